//! Labels for the functions, loops and data of numerical code.
//!
//! Such code is generic over [`Scalar`]. For `f32` and `f64` every label is an empty function, and
//! compiles to nothing. An analysis runs the same source on a number type that records what is done with it.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod event;
mod hot_loop;
mod labelled;
mod scalar;

pub use event::{Access, Event, Mark, Scope, ScopeKind};
pub use hot_loop::{HotLoop, Iteration, Size};
pub use labelled::Labelled;
pub use scalar::{Each, Guard, Scalar};

/// A source file, so that an analysis can quote the code that it saw run.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    /// Its `file!()`.
    pub file: &'static str,
    /// Its content.
    pub text: &'static str,
}

/// This crate's own files, so that labelled code can be built without cargo.
pub const SOURCES: [Source; 5] = {
    macro_rules! sources {
        ($($file:literal),*) => { [$(Source { file: $file, text: include_str!($file) }),*] };
    }
    sources!("lib.rs", "hot_loop.rs", "labelled.rs", "scalar.rs", "event.rs")
};

/// A labelled computation, with its input.
pub trait Probed {
    /// The files that hold its labelled statements.
    fn sources(&self) -> Vec<Source>;

    /// Converts the input to `T`. Each call of the result then computes, and drops the answer.
    ///
    /// # Errors
    /// If the input is not the computation's. A call fails if there is no answer.
    fn prepare<T: Scalar>(&self) -> Result<impl Fn() -> Result<(), Failure>, Failure>;
}

/// Why a computation gave no answer.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Something that is done with a labelled computation, whatever its type.
pub trait Analysis {
    /// What it finds.
    type Output;

    /// `traced` is the same computation on an input that is small enough to trace.
    fn analyse(self, program: &impl Probed, traced: &impl Probed) -> Self::Output;
}
