//! What the rungs share. A, Q and Z are all stored transposed, as row-major slices, so that each
//! column that `naive` walks down is a row here.

use cortexbench_core::pca::{Mode, PROJECTIONS, Pca, PcaOutput, SMALL_DEVIATION, SMALL_EIGENVALUE};
use cortexbench_core::{Call, Failure, stage};
use cortexbench_textbook::ql::{NoConvergence, descending_order};
use ndarray::{Array2, ArrayView2};

use crate::kernels::Kernels;
use crate::loops::Element;

/// The three steps that blocking reorders.
pub(crate) trait Rung<T: Element> {
    /// The columns of Q that take each reflector together.
    const COLUMNS_TOGETHER: usize;

    fn kernels(&self) -> &Kernels<T>;

    /// The lower triangle of C, from m columns of n elements.
    fn cross_products(&self, columns: &[T], n: usize, m: usize) -> Vec<T>;

    /// Runs the QL iteration, and rotates the rows of `vectors`.
    fn diagonalise(&self, d: &mut [T], e: &mut [T], vectors: &mut [T])
    -> Result<(), NoConvergence>;
}

pub(crate) fn solve<T: Element, R: Rung<T>>(
    rung: &R,
    pca: &Pca,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<PcaOutput<T>, Failure> {
    let ((n, m), kernels) = (x.dim(), rung.kernels());
    let columns = call.stage(stage::STANDARDISE, || standardise(kernels, x, pca.mode));
    let c = call.stage(stage::GRAM, || {
        let mut c = rung.cross_products(&columns, n, m);
        for i in 0..m {
            (0..i).for_each(|j| c[j * m + i] = c[i * m + j]);
            if pca.mode == Mode::Correlation {
                c[i * m + i] = T::ONE;
            }
        }
        c
    });
    let mut reduced = call.stage(stage::TRIDIAGONALISE, || Reduced::new(kernels, c.clone(), m));
    let mut z = call.stage(stage::BACK_TRANSFORM, || reduced.form_q(kernels, R::COLUMNS_TOGETHER));
    let Reduced { d, e, .. } = &mut reduced;
    call.stage(stage::DIAGONALISE, || rung.diagonalise(d, e, &mut z))?;
    Ok(call.stage(stage::PROJECT, || project(kernels, &columns, &c, d, &z)))
}

/// The columns of A, one after another.
fn standardise<T: Element>(kernels: &Kernels<T>, x: ArrayView2<'_, T>, mode: Mode) -> Vec<T> {
    let n = x.nrows();
    let mut columns = x.t().as_standard_layout().into_owned().into_raw_vec_and_offset().0;
    if mode == Mode::SumsOfSquares {
        return columns;
    }
    let (count, ones) = (T::of(n as f64), vec![T::ONE; n]);
    for column in columns.chunks_mut(n) {
        kernels.add_scaled(column, -(kernels.dot(column, &ones) / count), &ones);
        if mode == Mode::Correlation {
            let deviation = (kernels.dot(column, column) / count).sqrt();
            let deviation = if deviation.widen() > SMALL_DEVIATION { deviation } else { T::ONE };
            column.iter_mut().for_each(|value| *value /= count.sqrt() * deviation);
        }
    }
    columns
}

/// C = Q·T·Qᵀ. Q is the product of the reflectors I − u·uᵀ/h, where u starts row i of `a`.
struct Reduced<T> {
    a: Vec<T>,
    /// Each row's h, or zero where it needed no reflector.
    h: Vec<T>,
    d: Vec<T>,
    e: Vec<T>,
}

impl<T: Element> Reduced<T> {
    fn new(kernels: &Kernels<T>, mut a: Vec<T>, m: usize) -> Self {
        let (mut h, mut e, mut p) = (vec![T::ZERO; m], vec![T::ZERO; m], vec![T::ZERO; m]);
        for i in (1..m).rev() {
            let (above, row) = a.split_at_mut(i * m);
            let u = &mut row[..i];
            let scale: T = u.iter().map(|value| value.abs()).sum();
            if i == 1 || scale == T::ZERO {
                e[i - 1] = u[i - 1];
                continue;
            }
            u.iter_mut().for_each(|value| *value /= scale);
            let (squares, last) = (kernels.dot(u, u), u[i - 1]);
            let image = -squares.sqrt().copysign(last);
            (e[i - 1], h[i], u[i - 1]) = (scale * image, squares - last * image, last - image);
            reflect(kernels, above, u, h[i], &mut p[..i]);
        }
        Self { d: a.iter().step_by(m + 1).copied().collect(), a, h, e }
    }

    /// The columns of Q. Each is a unit vector that has taken every later reflector.
    fn form_q(&self, kernels: &Kernels<T>, together: usize) -> Vec<T> {
        let m = self.d.len();
        let mut q = vec![T::ZERO; m * m];
        q.iter_mut().step_by(m + 1).for_each(|diagonal| *diagonal = T::ONE);
        let together = together.min(m);
        for (block, first) in q.chunks_mut(together * m).zip((0..).step_by(together)) {
            for i in (first + 1..m).filter(|&i| self.h[i] != T::ZERO) {
                let u = &self.a[i * m..][..i];
                for column in block.chunks_mut(m).take(i - first) {
                    let g = kernels.dot(u, &column[..i]);
                    kernels.add_scaled(&mut column[..i], -g / self.h[i], u);
                }
            }
        }
        q
    }
}

/// A ← A − u·qᵀ − q·uᵀ on the triangle, with p = A·u/h and q = p − (uᵀp / 2h)·u. Each row also
/// stands for the column that mirrors it.
fn reflect<T: Element>(kernels: &Kernels<T>, a: &mut [T], u: &[T], h: T, p: &mut [T]) {
    let m = a.len() / u.len();
    for (j, row) in a.chunks(m).enumerate() {
        p[j] = kernels.dot(&row[..=j], &u[..=j]);
        kernels.add_scaled(&mut p[..j], u[j], &row[..j]);
    }
    p.iter_mut().for_each(|value| *value /= h);
    kernels.add_scaled(p, -(kernels.dot(p, u) / (h + h)), u);
    for (j, row) in a.chunks_mut(m).enumerate() {
        kernels.subtract_two(&mut row[..=j], u[j], p, p[j], u);
    }
}

fn project<T: Element>(
    kernels: &Kernels<T>,
    columns: &[T],
    c: &[T],
    values: &[T],
    z: &[T],
) -> PcaOutput<T> {
    let (m, order) = (values.len(), descending_order(values));
    let times_leading = |columns: &[T], weight: &dyn Fn(T) -> T| {
        let len = columns.len() / m;
        let mut products = vec![T::ZERO; PROJECTIONS.min(m) * len];
        for (product, &k) in products.chunks_mut(len).zip(&order) {
            for (column, &factor) in columns.chunks(len).zip(&z[k * m..]) {
                kernels.add_scaled(product, factor * weight(values[k]), column);
            }
        }
        from_columns(products, len)
    };
    let by_root =
        |value: T| if value.widen() > SMALL_EIGENVALUE { T::ONE / value.sqrt() } else { T::ZERO };
    PcaOutput::new(
        order.iter().map(|&k| values[k]).collect(),
        from_columns(order.iter().map(|&k| &z[k * m..][..m]).collect::<Vec<_>>().concat(), m),
        times_leading(columns, &|_| T::ONE),
        times_leading(c, &by_root),
    )
}

fn from_columns<T>(columns: Vec<T>, len: usize) -> Array2<T> {
    let transposed = Array2::from_shape_vec((columns.len() / len, len), columns);
    transposed.expect("the columns are whole").reversed_axes()
}
