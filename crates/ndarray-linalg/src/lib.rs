//! The variants on the system OpenBLAS: ndarray-linalg, and direct LAPACK calls. No other crate
//! links a system library, and this one does so only with its `openblas` feature.

#[cfg(feature = "openblas")]
#[expect(unsafe_code, reason = "foreign calls")]
mod openblas;
#[cfg(feature = "openblas")]
mod pca;

use cortexbench_core::Variant;

/// The `ndarray-linalg` variant.
pub fn variant() -> Variant {
    let variant = on_openblas("ndarray-linalg", "ndarray's product and eigh (?syev), on OpenBLAS");
    #[cfg(feature = "openblas")]
    let variant = variant.solves(pca::by_ndarray_linalg::<f32>, pca::by_ndarray_linalg::<f64>);
    variant
}

/// The `lapack` variant.
pub fn lapack_variant() -> Variant {
    let variant = on_openblas("lapack", "?syrk and ?syevd called directly, on OpenBLAS");
    #[cfg(feature = "openblas")]
    let variant = variant.solves(pca::by_lapack::<f32>, pca::by_lapack::<f64>);
    variant
}

#[cfg(feature = "openblas")]
fn on_openblas(name: &'static str, description: &'static str) -> Variant {
    Variant::new(name, description).threaded().on_start(openblas::start)
}

#[cfg(not(feature = "openblas"))]
fn on_openblas(name: &'static str, description: &'static str) -> Variant {
    Variant::new(name, description).threaded().unavailable(
        "built without OpenBLAS. Run `cargo xtask bench --install-deps`, or \
         `apt-get install libopenblas-dev pkg-config` and build with `--features openblas`",
    )
}
