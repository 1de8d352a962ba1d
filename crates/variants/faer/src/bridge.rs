//! Between a call's threads and arrays, and faer's.

use cortexbench_core::{Call, Real};
use faer::{MatMut, Par};
use ndarray::{Array1, Array2, Axis};

/// Runs `work` on the call's threads.
pub(crate) fn with_threads<R: Send>(
    call: &mut Call,
    work: impl FnOnce(Par, &mut Call) -> R + Send,
) -> R {
    match call.threads() {
        1 => work(Par::Seq, call),
        // From inside the pool, faer's many short parallel sections need no hand-over.
        threads => rayon::scope(|_| work(Par::rayon(threads), call)),
    }
}

/// Lets faer write straight into a zeroed ndarray. Its columns are aligned as faer's own are.
pub(crate) fn new_array<T: Real>(
    rows: usize,
    columns: usize,
    fill: impl FnOnce(MatMut<'_, T>),
) -> Array2<T> {
    const ALIGN: usize = 64;
    let lanes = ALIGN / size_of::<T>();
    let stride = rows.next_multiple_of(lanes);
    let mut storage = vec![T::zero(); stride * columns + lanes];
    let start = storage.as_ptr().align_offset(ALIGN);
    let used = start..start + stride * columns;
    let padded = MatMut::from_column_major_slice_mut(&mut storage[used.clone()], stride, columns);
    fill(padded.subrows_mut(0, rows));
    Array1::from(storage)
        .slice_axis_move(Axis(0), used.into())
        .into_shape_with_order((columns, stride))
        .expect("the length is columns × stride")
        .slice_axis_move(Axis(1), (0..rows).into())
        .reversed_axes()
}
