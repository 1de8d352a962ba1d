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

mod buffer;
mod centre;
mod eigen;
mod engine;
mod error;
mod finite;
mod float;
mod gram;
mod graph;
#[cfg(all(feature = "inspect", target_arch = "x86_64"))]
mod inspect;
#[expect(unsafe_code, reason = "inner loops check their bounds once, outside")]
mod kernels;
mod lloyd;
mod multiply;
mod project;
#[expect(unsafe_code, reason = "intrinsics")]
mod simd;
mod svd;
#[expect(unsafe_code, reason = "a job is lent to threads that outlive it")]
mod team;
#[cfg(test)]
mod tests;
mod tuning;

pub use centre::Centre;
pub use eigen::{Diagonalized, Eigen, Spectrum, Tridiagonal};
pub use engine::Engine;
pub use error::Error;
pub use float::Float;
pub use gram::Scatter;
#[doc(hidden)]
pub use graph::Laplacian;
pub use simd::SimdLevel;
pub use svd::Svd;
