//! The corners, from sliding sums and a list that is kept sorted by insertion.

use cortexbench_core::tracking::{SPACING, TRACE_FLOOR, Tracking};
use cortexbench_probe::Scalar;

use crate::pictures::Plane;
use crate::pictures::filter::product;

/// The corners' x and y, from the strongest down.
pub(super) fn choose<T: Scalar>(job: &Tracking, gradients: &[Plane<T>; 2]) -> Vec<[u32; 2]> {
    let mut corners = Vec::<[u32; 2]>::new();
    for (_, [x, y]) in strongest(job, &strengths(gradients, job.window)) {
        let square = |a: u32, b: u32| (a.abs_diff(b) as usize).pow(2);
        if corners.iter().all(|&[p, q]| square(p, x) + square(q, y) > SPACING * SPACING) {
            corners.push([x, y]);
        }
    }
    corners
}

/// λ, whose last addition and division are in `f64` as in C.
fn strengths<T: Scalar>([x, y]: &[Plane<T>; 2], window: usize) -> Plane<T> {
    let [a, b, c] = [[x, x], [x, y], [y, y]].map(|[p, q]| window_sums(&product(p, q), window));
    let _function = T::function("strengths");
    let mut strengths = Plane::zeros(a.size());
    for n in T::each("st.L1", 0..a.cells.len()) {
        let (a, b, c) = (a.cells[n], b.cells[n], c.cells[n]);
        let trace = (a + c).wide() + T::Wide::of(TRACE_FLOOR);
        strengths.cells[n] = T::narrow((a * c - b * b).wide() / trace);
    }
    strengths
}

/// The sums over offsets −w/2 … w/2 − 1 on both axes.
#[inline(never)]
fn window_sums<T: Scalar>(source: &Plane<T>, window: usize) -> Plane<T> {
    let _function = T::function("window sums");
    let ([height, width], mut sums) = (source.size(), Plane::zeros(source.size()));
    let mut line = vec![T::ZERO; height.max(width) + window];
    let rows = source.cells.chunks_exact(width).zip(sums.cells.chunks_exact_mut(width));
    for (terms, sums) in T::each("ws.L1", rows) {
        line[window / 2..][..width].copy_from_slice(terms);
        let mut sum: T = line[..window].iter().copied().sum();
        for (cell, (&entering, &leaving)) in
            T::each("ws.L1.1", sums.iter_mut().zip(line[window..].iter().zip(&line)))
        {
            *cell = sum;
            sum += entering - leaving;
        }
    }
    line.fill(T::ZERO);
    for x in T::each("ws.L2", 0..width) {
        line[window / 2..]
            .iter_mut()
            .zip(sums.cells.chunks_exact(width))
            .for_each(|(term, row)| *term = row[x]);
        let mut sum: T = line[..window].iter().copied().sum();
        let column = sums.cells.chunks_exact_mut(width).map(|row| &mut row[x]);
        for (cell, (&entering, &leaving)) in
            T::each("ws.L2.1", column.zip(line[window..].iter().zip(&line)))
        {
            *cell = sum;
            sum += entering - leaving;
        }
    }
    sums
}

/// The N largest positive λ within the margins, with ties in row order.
#[inline(never)]
fn strongest<T: Scalar>(job: &Tracking, strengths: &Plane<T>) -> Vec<(T, [u32; 2])> {
    let _function = T::function("strongest");
    let (margin, last) = (job.window, job.candidates - 1);
    let mut list = vec![(T::ZERO, [0; 2]); job.candidates];
    for y in T::each("sg.L1", margin..strengths.height.saturating_sub(margin)) {
        for x in T::each("sg.L1.1", margin..strengths.width.saturating_sub(margin)) {
            let strength = strengths[[y, x]];
            if strength > list[last].0 {
                let mut place = last;
                while place > 0 && strength > list[place - 1].0 {
                    list[place] = list[place - 1];
                    place -= 1;
                }
                list[place] = (strength, [x as u32, y as u32]);
            }
        }
    }
    list.retain(|&(strength, _)| strength > T::ZERO);
    list
}
