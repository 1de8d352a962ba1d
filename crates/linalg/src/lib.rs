//! A fast symmetric eigensolver, SVD and matrix products in pure Rust, for `f32` and `f64`.
//!
//! Everything is a method of [`Engine`], takes ndarray arrays or views of any layout, and returns
//! its errors as values. The SIMD level is chosen at run time.
//!
//! ```
//! use cortexbench_linalg::{Engine, Spectrum};
//! use ndarray::array;
//!
//! let x = array![[1.0_f64, 2.1], [2.0, 3.9], [3.0, 6.2], [4.0, 7.8]];
//! let engine = Engine::new()?.with_threads(2);
//!
//! let scatter = engine.scatter(&x)?;
//! let leading = engine.eigen(&scatter.matrix, Spectrum::Largest(1))?;
//! let scores = engine.project(&x, Some(&scatter.centre), &leading.vectors)?;
//!
//! // The scores' sum of squares is the eigenvalue.
//! assert!((scores.pow2().sum() - leading.values[0]).abs() < 1e-12);
//! # Ok::<(), cortexbench_linalg::Error>(())
//! ```

mod binade;
mod centre;
mod eigen;
mod engine;
mod envelope;
mod error;
mod finite;
mod gram;
mod gram_times;
#[cfg(all(feature = "inspect", target_arch = "x86_64"))]
mod inspect;
#[expect(unsafe_code, reason = "inner loops check their bounds once, outside")]
mod kernels;
mod krylov;
mod level;
mod multiply;
mod packed;
mod project;
mod routines;
mod sparse;
mod svd;
mod tuning;
#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "intrinsics")]
mod whole;

pub use centre::Centre;
pub use cortexbench_simd::Float;
pub use eigen::{Diagonalized, Eigen, Spectrum, Tridiagonal};
pub use engine::Engine;
#[doc(hidden)]
pub use envelope::{Cholesky, Envelope};
pub use error::Error;
pub use gram::Scatter;
pub use krylov::{Krylov, Leading};
pub use level::SimdLevel;
pub use svd::Svd;
#[doc(hidden)]
pub use tuning::Tuning;
