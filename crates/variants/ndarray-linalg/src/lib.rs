//! The variants on the system OpenBLAS: ndarray-linalg, and direct LAPACK calls. No other crate
//! links a system library, and this one does so only with its `openblas` feature.

mod absent;
#[cfg(feature = "openblas")]
#[expect(unsafe_code, reason = "foreign calls")]
mod openblas;
#[cfg(feature = "openblas")]
mod workloads;

use cortexbench_core::Variant;
use cortexbench_core::pca::Pca;
use cortexbench_core::spectral::Spectral;
use cortexbench_core::svd3::Svd3;

/// Offers each workload by a refusal, which its solver replaces if this build has one.
macro_rules! on_openblas {
    ($name:literal, $description:literal, $($workload:ty: $module:ident::$solver:ident),*) => {{
        let variant = Variant::new($name, $description).threaded()
            $(.solves::<$workload>(absent::refuse, absent::refuse))*;
        #[cfg(feature = "openblas")]
        let variant = variant.on_start(openblas::start)
            $(.solves::<$workload>(workloads::$module::$solver, workloads::$module::$solver))*;
        if cfg!(feature = "openblas") { variant } else { variant.unavailable(absent::REASON) }
    }};
}

/// The `ndarray-linalg` variant.
pub fn variant() -> Variant {
    on_openblas!(
        "ndarray-linalg",
        "ndarray's product, eigh (?syev), svddc (?gesdd) and LOBPCG, on OpenBLAS",
        Pca: pca::by_ndarray_linalg,
        Svd3: svd3::solve,
        Spectral: spectral::by_ndarray_linalg
    )
}

/// The `lapack` variant. It leaves out svd3, where `ndarray-linalg` already makes the best call.
pub fn lapack_variant() -> Variant {
    on_openblas!(
        "lapack",
        "?syrk, ?syevd and ?syevr called directly, on OpenBLAS",
        Pca: pca::by_lapack,
        Spectral: spectral::by_lapack
    )
}
