//! PCA by a tiled Gram product, Householder reduction and QL iteration. The host keeps the scalar
//! recurrences and the quadratic steps, in f64.

mod columns;
mod compile;
mod gram;
mod reduce;
mod vectors;

use std::cell::OnceCell;

use cortexbench_core::pca::{Mode, PROJECTIONS, Pca, PcaOutput, SMALL_EIGENVALUE};
use cortexbench_core::{Call, Failure, Real, stage};
use ndarray::{Array1, Array2, ArrayView2, Zip};

use self::columns::Columns;
pub(crate) use self::compile::compile;
use crate::queue::Queue;

/// The side of a work-group's block of C. Rows are padded to a multiple of it.
const BLOCK: usize = 64;
/// The rows in local memory. Two blocks of them in f64 are the 32 KiB that every device has.
const DEPTH: usize = 32;
const LANES: usize = 16;
/// Moving whole matrices to and from the device. Smaller transfers are part of their stage.
const TRANSFER: &str = "transfer";

thread_local! {
    /// There is one queue for f32, and one for f64.
    static QUEUES: [OnceCell<Queue>; 2] = const { [OnceCell::new(), OnceCell::new()] };
}

pub(crate) fn solve<T: Real>(
    pca: &Pca,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<PcaOutput<T>, Failure> {
    QUEUES.with(|queues| {
        let cell = &queues[usize::from(size_of::<T>() == size_of::<f64>())];
        if cell.get().is_none() {
            let options = format!("-DBLOCK={BLOCK} -DDEPTH={DEPTH}");
            cell.set(Queue::build::<T>(include_str!("kernels.cl"), &options)?).ok();
        }
        solve_on(cell.get().expect("it was just built"), pca.mode, x, call)
    })
}

fn solve_on<T: Real>(
    queue: &Queue,
    mode: Mode,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<PcaOutput<T>, Failure> {
    let m = x.ncols();
    let columns = call.stage(stage::STANDARDISE, || Columns::of(x, mode));
    let mut c = gram::cross_products(queue, x, &columns, call)?;
    if mode == Mode::Correlation {
        c.diag_mut().iter_mut().take(m).for_each(|value| *value = T::one());
    }
    let mut reduced = reduce::tridiagonalise(queue, &c, m, call)?;
    let (values, vectors) = vectors::eigenpairs(queue, &mut reduced, call)?;

    Ok(call.stage(stage::PROJECT, || {
        let leading = vectors.columns().into_iter().take(PROJECTIONS);
        let leading: Vec<Array1<f64>> = leading.map(|vector| vector.mapv(T::widen)).collect();
        let by_columns = Array2::from_shape_fn((m, leading.len()), |(i, k)| {
            let product: f64 = c.row(i).iter().zip(&leading[k]).map(|(c, z)| c.widen() * z).sum();
            let value = values[k].widen();
            T::of(if value > SMALL_EIGENVALUE { product / value.sqrt() } else { 0.0 })
        });
        let mut by_rows = Array2::zeros((x.nrows(), leading.len()));
        Zip::from(by_rows.rows_mut()).and(x.rows()).for_each(|mut projections, row| {
            let mut sums = [0.0; PROJECTIONS];
            for (j, value) in columns.standardised(row).enumerate() {
                sums.iter_mut().zip(&leading).for_each(|(sum, z)| *sum += value * z[j]);
            }
            projections.iter_mut().zip(sums).for_each(|(out, sum)| *out = T::of(sum));
        });
        PcaOutput::new(values, vectors, by_rows, by_columns)
    }))
}

fn cells<T>(matrix: &Array2<T>) -> &[T] {
    matrix.as_slice().expect("every matrix here is made in row-major order")
}
