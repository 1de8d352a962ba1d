//! Without OpenBLAS the variants still say which workloads they offer, and refuse each.

use cortexbench_core::task::Task;
use cortexbench_core::{Call, Failure, Real};
use ndarray::ArrayView2;

pub(crate) const REASON: &str = "built without OpenBLAS. Run `cargo xtask bench --install-deps`, or \
    `apt-get install libopenblas-dev pkg-config` and build with `--features openblas`";

pub(crate) fn refuse<W: Task, T: Real>(
    _: &W,
    _: ArrayView2<'_, T>,
    _: &mut Call,
) -> Result<W::Output<T>, Failure> {
    Err(REASON.into())
}
