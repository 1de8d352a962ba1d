//! X to A, and A to C = AᵀA.

use cortexbench_core::{Call, Failure, Real, stage};
use ndarray::{Array2, ArrayView2};

use super::columns::Columns;
use super::{BLOCK, DEPTH, LANES, TRANSFER};
use crate::queue::Queue;

/// C, padded with zeros to whole blocks.
pub(super) fn cross_products<T: Real>(
    queue: &Queue,
    x: ArrayView2<'_, T>,
    columns: &Columns,
    call: &mut Call,
) -> Result<Array2<T>, Failure> {
    let (n, m) = x.dim();
    let (height, width) = (n.next_multiple_of(DEPTH), m.next_multiple_of(BLOCK));
    let (a, c) = (queue.allocate::<T>(height * width)?, queue.allocate::<T>(width * width)?);
    let x = call.stage(TRANSFER, || {
        queue.upload(x.as_standard_layout().as_slice().expect("the layout is standard"))
    })?;
    call.stage(stage::STANDARDISE, || {
        let columns = queue.upload(&columns.narrowed::<T>())?;
        let arguments = [(&x).into(), (&columns).into(), (&a).into(), n.into(), m.into()];
        queue.launch(&queue.kernel("standardise")?, [width, height], [BLOCK, 1], &arguments)?;
        queue.finish()
    })?;
    call.stage(stage::GRAM, || {
        let lower = (0..(width / BLOCK) as u32).flat_map(|i| (0..=i).map(move |j| [i, j]));
        let (lower, group) = (lower.collect::<Vec<_>>(), [BLOCK / LANES, BLOCK / 4]);
        let (grid, blocks) = ([lower.len() * group[0], group[1]], queue.upload(&lower)?);
        let arguments = [(&a).into(), (&blocks).into(), (&c).into(), height.into(), width.into()];
        queue.launch(&queue.kernel("gram")?, grid, group, &arguments)?;
        queue.finish()
    })?;
    let lower = call.stage(TRANSFER, || queue.read(&c, width * width))?;
    let mirrored = |(i, j): (usize, usize)| lower[i.max(j) * width + i.min(j)];
    Ok(call.stage(stage::GRAM, || Array2::from_shape_fn((width, width), mirrored)))
}
