//! The Gram product of sparse rows. The dense strips are written out from the same lists.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use cortexbench_simd::{Buffer, Team, blocks};
use ndarray::{ArrayView2, ArrayViewMut2, Axis};

use super::lists::Lists;
use super::{LISTED_CELLS, strip_shape};
use crate::gram::Partial;
use crate::kernels::sparse::STRIP_ROWS;
use crate::{Engine, Float};

/// Adds the products and the sums of the shifted rows. Counts in `f64` are multiplied in `f32`, at twice the
/// rate, for as long as that is exact.
pub(crate) fn add_gram<T: Float>(
    engine: &Engine,
    team: &mut Team<'_>,
    x: ArrayView2<'_, T>,
    shift: &[T],
    partial: &mut Partial<'_, T>,
) {
    let (mut narrow, mut own) = (Vec::<Lists<f32>>::new(), Vec::<Lists<T>>::new());
    let mut is_narrow = size_of::<T>() > size_of::<f32>();
    for rows in x.axis_chunks_iter(Axis(0), (LISTED_CELLS / x.ncols()).max(4 * STRIP_ROWS)) {
        is_narrow = is_narrow && list(engine, team, rows, shift, &mut narrow);
        if is_narrow {
            multiply(engine, team, &narrow, partial);
        } else {
            list(engine, team, rows, shift, &mut own);
            multiply(engine, team, &own, partial);
        }
    }
}

/// Lists each block. It gives up, and returns false, if `E` is narrower than `T` and would round.
fn list<T: Float, E: Float>(
    engine: &Engine,
    team: &mut Team<'_>,
    rows: ArrayView2<'_, T>,
    shift: &[T],
    lists: &mut Vec<Lists<E>>,
) -> bool {
    let (cpu, (depth, _), is_usable) =
        (engine.cpu, strip_shape::<E>(engine), AtomicBool::new(true));
    lists.resize_with(rows.nrows().div_ceil(depth), Lists::empty);
    team.for_each(lists.iter_mut().zip(rows.axis_chunks_iter(Axis(0), depth)), |(lists, block)| {
        if is_usable.load(Relaxed) {
            let is_exact = lists.fill(cpu, block, shift);
            let is_narrower = size_of::<E>() < size_of::<T>();
            is_usable
                .fetch_and(!is_narrower || (is_exact && lists.have_exact_products(cpu)), Relaxed);
        }
    });
    is_usable.into_inner()
}

fn multiply<T: Float, E: Float>(
    engine: &Engine,
    team: &mut Team<'_>,
    lists: &[Lists<E>],
    Partial { triangle, sums }: &mut Partial<'_, T>,
) {
    let (cpu, m, (depth, width)) = (engine.cpu, sums.len(), strip_shape::<E>(engine));
    let mut triangle =
        ArrayViewMut2::from_shape((m, triangle.len() / m), triangle).expect("it has m rows");
    let tasks = blocks(0..m, width)
        .zip(triangle.axis_chunks_iter_mut(Axis(1), width))
        .zip(sums.chunks_mut(width));
    let scratch = || (Buffer::zeros(STRIP_ROWS * width), Buffer::zeros(m * width));
    team.for_each_with(tasks, scratch, |(strip, products), ((columns, mut out), sums)| {
        let products = &mut products[..(m - columns.start) * width];
        products.fill(T::zero());
        for lists in lists {
            let dense = &mut strip[..depth * width];
            dense.fill(E::zero());
            for (column, ((rows, values), total)) in
                lists.columns(columns.clone()).zip(&mut *sums).enumerate()
            {
                let mut sum = 0.0;
                for (&row, &value) in rows.iter().zip(values) {
                    dense[usize::from(row) * width + column] = value;
                    sum += value.widened();
                }
                *total += sum;
            }
            lists.multiply(cpu, columns.start, strip, products);
        }
        for (row, products) in
            out.rows_mut().into_iter().skip(columns.start).zip(products.chunks(width))
        {
            cpu.add_scaled(
                row.into_slice().expect("the triangle is row-major"),
                T::one(),
                products,
            );
        }
    });
}
