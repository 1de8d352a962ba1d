//! The original's solver, with its quirks. The names are those of the workload's page.

use cortexbench_core::svm::{Model, TOLERANCE};
use cortexbench_probe::{Scalar, Source};
use ndarray::ArcArray2;

use super::kernel::{expansion, kernel};

pub(super) const SOURCE: Source = Source { file: file!(), text: include_str!("original.rs") };

struct Machine<'a, T> {
    x: &'a ArcArray2<T>,
    y: Vec<T>,
    penalty: T,
    a: Vec<T>,
    errors: Vec<T>,
    b: T,
}

pub(super) fn train<T: Scalar>(x: &ArcArray2<T>, y: Vec<T>, penalty: T, passes: usize) -> Model<T> {
    let (_function, count) = (T::function("train"), y.len());
    let (a, errors) = (vec![T::ZERO; count], vec![T::ZERO; count]);
    let (mut machine, mut is_full) = (Machine { x, y, penalty, a, errors, b: T::ZERO }, true);
    for _ in T::each("ta.L1", 0..passes) {
        let mut steps = 0;
        for i in T::each("ta.L1.1", 0..count) {
            if is_full || machine.is_free(machine.a[i]) {
                steps += usize::from(machine.examine(i));
            }
        }
        match (is_full, steps) {
            (true, 0) => break,
            (true, _) => is_full = false,
            (false, _) => is_full = steps == 0,
        }
    }
    Model { alphas: machine.a, offset: machine.b }
}

pub(super) fn clamp<T: Scalar>(value: T, low: T, high: T) -> T {
    match value {
        _ if value < low => low,
        _ if value > high => high,
        _ => value,
    }
}

impl<T: Scalar> Machine<'_, T> {
    fn k(&self, i: usize, j: usize) -> T {
        kernel((self.x, i), (self.x, j))
    }

    fn is_free(&self, weight: T) -> bool {
        T::ZERO < weight && weight < self.penalty
    }

    fn error(&self, i: usize) -> T {
        match self.is_free(self.a[i]) {
            true => self.errors[i],
            false => expansion(self.x, &self.a, &self.y, (self.x, i)) - self.b - self.y[i],
        }
    }

    fn examine(&mut self, i: usize) -> bool {
        let (_function, count) = (T::function("examine"), self.a.len());
        let (error, tau) = (self.error(i), T::of(TOLERANCE));
        let wants_more = self.y[i] * error < -tau && self.a[i] < self.penalty;
        let wants_less = self.y[i] * error > tau && self.a[i] > T::ZERO;
        if !wants_more && !wants_less {
            return false;
        }
        let mut partner = None;
        for j in T::each("em.L1", 0..count) {
            if self.is_free(self.a[j]) && self.errors[j] != error {
                partner = Some(j);
            }
        }
        partner.is_some_and(|j| self.step(i, j))
            || T::each("em.L2", count - 2..count)
                .any(|j| self.is_free(self.a[j]) && self.step(i, j))
            || T::each("em.L3", 0..count).any(|j| self.step(i, j))
    }

    fn step(&mut self, i: usize, j: usize) -> bool {
        if i == j {
            return false;
        }
        let (_function, tau, two) = (T::function("step"), T::of(TOLERANCE), T::of(2.0));
        let (error_i, error_j) = (self.error(i), self.error(j));
        let ([a_i, a_j], [y_i, y_j]) = ([self.a[i], self.a[j]], [self.y[i], self.y[j]]);
        let (s, c) = (y_i * y_j, self.penalty);
        let g = a_i + s * a_j;
        let ends = if s > T::ZERO { [g - c, g] } else { [-g, c - g] };
        let low = if ends[0] > T::ZERO { ends[0] } else { T::ZERO };
        let high = if ends[1] < c { ends[1] } else { c };
        if low == high {
            return false;
        }

        let (k_ii, k_ij, k_jj) = (self.k(i, i), self.k(i, j), self.k(j, j));
        let eta = two * k_ij - k_ii - k_jj;
        let f = |t: T| eta / two * t * t + (y_j * (error_i - error_j) - eta * a_j) * t;
        let mut z = if eta < T::ZERO {
            clamp(a_j + y_j * (error_j - error_i) / eta, low, high)
        } else if f(low) > f(high) + tau {
            low
        } else if f(low) < f(high) - tau {
            high
        } else {
            a_j
        };
        if (z - a_j).abs() < tau * (z + a_j + tau) {
            self.a[j] = z;
            return false;
        }

        let mut w = a_i - s * (z - a_j);
        if w < T::ZERO {
            (z, w) = (z + s * w, T::ZERO);
        } else if w > c {
            (z, w) = (z + s * (w - c), c);
        }
        let (t1, t2) = (y_i * (w - a_i), y_j * (z - a_j));
        let b1 = self.b + error_i + t1 * k_ii + t2 * k_ij;
        let b2 = self.b + error_j + t1 * k_ij + t2 * k_jj;
        let b = if self.is_free(w) {
            b1
        } else if self.is_free(z) {
            b2
        } else {
            (b1 + b2) / two
        };
        if self.is_free(a_i) {
            let change = b - self.b;
            for m in T::each("st.L1", 0..self.a.len()) {
                self.errors[m] = self.errors[m] + t1 * self.k(i, m) + t2 * self.k(j, m) - change;
            }
            (self.errors[i], self.errors[j]) = (T::ZERO, T::ZERO);
        }
        (self.a[i], self.a[j], self.b) = (w, z, b);
        true
    }
}
