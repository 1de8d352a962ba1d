//! The original's solver, with each of its roundings, on a kernel matrix.

use ndarray::{Array2, Zip};

use super::{DIVISOR, MOST_PASSES, Model, Rows, TOLERANCE};
use crate::Real;
use crate::stopping::heed;

/// The original's models, when it computes in `T`.
pub(super) fn replay<T: Real>(rows: &Rows<f64>, penalty: f64) -> Vec<Model<f64>> {
    let kernel = kernel_matrix(rows.train.mapv(T::of));
    let model = |class| {
        let (y, zeros) = (rows.signs(class).map(T::of).collect(), vec![T::zero(); kernel.nrows()]);
        let (a, e, b) = (zeros.clone(), zeros, T::zero());
        let mut solver = Solver { kernel: &kernel, penalty: T::of(penalty), y, a, e, b };
        solver.solve();
        Model { alphas: solver.a.into_iter().map(T::widen).collect(), offset: solver.b.widen() }
    };
    (0..rows.classes).map(model).collect()
}

/// Each dot product is summed in the order of the features.
fn kernel_matrix<T: Real>(train: Array2<T>) -> Array2<T> {
    let features = train.t().as_standard_layout().into_owned();
    let mut kernel = Array2::zeros([train.nrows(); 2]);
    for (mut dots, row) in kernel.rows_mut().into_iter().zip(train.rows()) {
        heed();
        for (&own, others) in row.iter().zip(features.rows()) {
            Zip::from(&mut dots).and(others).for_each(|dot: &mut T, &other| *dot += own * other);
        }
    }
    kernel.mapv_into(|dot| T::of(dot.widen() * dot.widen() * dot.widen() / DIVISOR))
}

/// The names are those of the workload's page.
struct Solver<'a, T> {
    kernel: &'a Array2<T>,
    penalty: T,
    y: Vec<T>,
    a: Vec<T>,
    e: Vec<T>,
    b: T,
}

impl<T: Real> Solver<'_, T> {
    fn solve(&mut self) {
        let mut is_full = true;
        for _ in 0..MOST_PASSES {
            let mut has_moved = false;
            for i in 0..self.a.len() {
                has_moved |= (is_full || self.is_free(i)) && self.examine(i);
            }
            if is_full && !has_moved {
                return;
            }
            is_full = !is_full && !has_moved;
        }
    }

    fn is_inside(&self, weight: T) -> bool {
        weight > T::zero() && weight < self.penalty
    }

    fn is_free(&self, i: usize) -> bool {
        self.is_inside(self.a[i])
    }

    fn error(&self, i: usize) -> T {
        if self.is_free(i) {
            return self.e[i];
        }
        heed();
        let terms = self.a.iter().zip(&self.y).zip(self.kernel.row(i));
        let terms = terms.filter(|((a, _), _)| **a > T::zero());
        terms.fold(T::zero(), |sum, ((&a, &y), &k)| sum + a * y * k) - self.b - self.y[i]
    }

    fn examine(&mut self, i: usize) -> bool {
        let (count, error, tau) = (self.a.len(), self.error(i), T::of(TOLERANCE));
        let r = self.y[i] * error;
        if !(r < -tau && self.a[i] < self.penalty || r > tau && self.a[i] > T::zero()) {
            return false;
        }
        let first = (0..count).rfind(|&j| self.is_free(j) && self.e[j] != error);
        first.is_some_and(|j| self.step(i, j))
            || (count - 2..count).any(|j| self.is_free(j) && self.step(i, j))
            || (0..count).any(|j| self.step(i, j))
    }

    /// The new weight of row j, unless the bounds leave it no room.
    fn best_weight(&self, [i, j]: [usize; 2], [error_i, error_j]: [T; 2]) -> Option<T> {
        let (k, c, zero, two) = (self.kernel, self.penalty, T::zero(), T::of(2.0));
        let (sum, difference) = (self.a[i] + self.a[j], self.a[i] - self.a[j]);
        let (low, high) = match self.y[i] == self.y[j] {
            true => (zero.max(sum - c), c.min(sum)),
            false => (zero.max(-difference), c.min(c - difference)),
        };
        let eta = two * k[[i, j]] - k[[i, i]] - k[[j, j]];
        let slope = self.y[j] * (error_i - error_j) - eta * self.a[j];
        let [at_low, at_high] = [low, high].map(|t| eta / two * t * t + slope * t);
        (low != high).then(|| match T::of(TOLERANCE) {
            _ if eta < zero => {
                (self.a[j] + self.y[j] * (error_j - error_i) / eta).max(low).min(high)
            }
            tau if at_low > at_high + tau => low,
            tau if at_low < at_high - tau => high,
            _ => self.a[j],
        })
    }

    fn step(&mut self, i: usize, j: usize) -> bool {
        let (errors, tau) = ([self.error(i), self.error(j)], T::of(TOLERANCE));
        let Some(mut z) = self.best_weight([i, j], errors).filter(|_| i != j) else { return false };
        if (z - self.a[j]).abs() < tau * (z + self.a[j] + tau) {
            self.a[j] = z;
            return false;
        }
        let (k, s) = (self.kernel, self.y[i] * self.y[j]);
        let unbounded = self.a[i] - s * (z - self.a[j]);
        let w = unbounded.max(T::zero()).min(self.penalty);
        z += s * (unbounded - w);
        let (t1, t2) = (self.y[i] * (w - self.a[i]), self.y[j] * (z - self.a[j]));
        let [b1, b2] = [(errors[0], i), (errors[1], j)]
            .map(|(error, m)| self.b + error + t1 * k[[i, m]] + t2 * k[[j, m]]);
        let b = match [w, z].map(|weight| self.is_inside(weight)) {
            [true, _] => b1,
            [_, true] => b2,
            _ => (b1 + b2) / T::of(2.0),
        };
        if self.is_free(i) {
            for (m, e) in self.e.iter_mut().enumerate() {
                *e = *e + t1 * k[[i, m]] + t2 * k[[j, m]] - (b - self.b);
            }
            (self.e[i], self.e[j]) = (T::zero(), T::zero());
        }
        (self.a[i], self.a[j], self.b) = (w, z, b);
        true
    }
}
