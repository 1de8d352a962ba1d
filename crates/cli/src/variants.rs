//! The one list of compiled variants.

use cortexbench_core::Variant;

pub(crate) fn all() -> Vec<Variant> {
    let mut variants = vec![
        cortexbench_naive::variant(),
        cortexbench_optimized::variant(),
        cortexbench_ndarray_linalg::variant(),
        cortexbench_ndarray_linalg::lapack_variant(),
        cortexbench_faer::variant(),
        cortexbench_opencl::variant(),
    ];
    variants.extend(cortexbench_ladder::variants());
    variants
}
