//! A number that can be watched.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, Neg, Sub, SubAssign};
use std::panic::Location;

use super::{Access, Each, Guard, Scope, ScopeKind};

/// Something that the labelled code did.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// It entered a scope.
    Enter(Scope),
    /// It began an iteration of the innermost scope, which is a loop.
    Iterate,
    /// It left the innermost scope, whose body ran so many times.
    Leave(u64),
    /// It labelled a matrix with so many columns.
    Matrix(&'static str, usize),
}

/// Something that the labelled code said of a value.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    /// It is the scalar with this label.
    Named(&'static str, &'static Location<'static>),
    /// It is the result of the statement with this label.
    Statement(&'static str),
    /// It was read from a matrix.
    Loaded(Access),
    /// It is being written to a matrix.
    Stored(Access),
}

/// The arithmetic that labelled code may use, and its labels.
pub trait Scalar:
    Copy
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + AddAssign
    + SubAssign
    + DivAssign
    + Sum
    + 'static
{
    /// The type in which long sums are taken: `f64`, with the same listener.
    type Wide: Scalar;

    /// Zero.
    const ZERO: Self;
    /// One.
    const ONE: Self;

    /// The nearest value.
    fn of(value: f64) -> Self;
    /// The same value as an `f64`.
    fn widen(self) -> f64;
    /// The same value, for a wide sum.
    fn wide(self) -> Self::Wide;
    /// The nearest value to a wide one.
    fn narrow(value: Self::Wide) -> Self;
    /// The magnitude.
    fn abs(self) -> Self;
    /// The square root.
    fn sqrt(self) -> Self;
    /// The exponential.
    fn exp(self) -> Self;
    /// The magnitude, with another's sign.
    fn copysign(self, sign: Self) -> Self;

    /// Tells the listener, if there is one.
    #[inline(always)]
    fn observe(_: Event) {}

    /// The same value, after telling the listener.
    #[inline(always)]
    fn marked(self, _: Mark) -> Self {
        self
    }

    /// Labels the work until the guard drops as a function's.
    #[inline(always)]
    #[track_caller]
    fn function(label: &'static str) -> Guard<Self> {
        Guard::enter(ScopeKind::Function, label, 1)
    }

    /// Labels the work until the guard drops as a branch that was taken.
    #[inline(always)]
    #[track_caller]
    fn branch(label: &'static str) -> Guard<Self> {
        Guard::enter(ScopeKind::Branch, label, 1)
    }

    /// Labels a loop.
    #[inline(always)]
    #[track_caller]
    fn each<I: Iterator>(label: &'static str, items: I) -> Each<Self, I> {
        Each { guard: Guard::enter(ScopeKind::Loop, label, 0), items }
    }

    /// Labels a statement by its result. The loop around a labelled statement is a hot loop.
    #[inline(always)]
    fn statement(label: &'static str, result: Self) -> Self {
        result.marked(Mark::Statement(label))
    }

    /// Labels a scalar, in a `let` on a line of its own.
    #[inline(always)]
    #[track_caller]
    fn named(self, label: &'static str) -> Self {
        self.marked(Mark::Named(label, Location::caller()))
    }
}

macro_rules! impl_scalar {
    ($($float:ty),*) => {$(
        impl Scalar for $float {
            type Wide = f64;

            const ZERO: Self = 0.0;
            const ONE: Self = 1.0;

            #[inline(always)]
            fn of(value: f64) -> Self {
                value as $float
            }

            #[inline(always)]
            fn widen(self) -> f64 {
                self.into()
            }

            #[inline(always)]
            fn wide(self) -> f64 {
                self.into()
            }

            #[inline(always)]
            fn narrow(value: f64) -> Self {
                value as $float
            }

            #[inline(always)]
            fn exp(self) -> Self {
                self.exp()
            }

            #[inline(always)]
            fn abs(self) -> Self {
                self.abs()
            }

            #[inline(always)]
            fn sqrt(self) -> Self {
                self.sqrt()
            }

            #[inline(always)]
            fn copysign(self, sign: Self) -> Self {
                self.copysign(sign)
            }
        }
    )*};
}

impl_scalar!(f32, f64);
