//! The loops that are built, and what each must compute.

use super::driver::{COSINE, M, N, SINE, input};

pub(super) struct Subject {
    pub(super) name: &'static str,
    /// The body of a function of `cells`, `n`, `m`, `s` and `c`. The modules `naive` and `ladder`
    /// hold those variants' loops.
    pub(super) call: &'static str,
    /// Its k-th iteration, from the cells before the loop to those after it.
    step: fn(&[f64], &mut [f64], usize),
}

const S: f64 = SINE as f64;
const C: f64 = COSINE as f64;

fn rotate(before: &[f64], after: &mut [f64], left: usize, right: usize) {
    after[left] = C * before[left] - S * before[right];
    after[right] = S * before[left] + C * before[right];
}

pub(super) const SUBJECTS: [Subject; 7] = [
    Subject {
        name: "co.L1.1.1",
        call: "let (c, a) = cells.split_at_mut(m * m); naive::sum_products(a, c, n, m, 0, 1)",
        step: |x, y, k| y[1] += x[(M + k) * M] * x[(M + k) * M + 1],
    },
    Subject {
        name: "tq.L1.1.1.1.1",
        call: "naive::rotate_columns(cells, n, m, 0, s, c)",
        step: |x, y, k| rotate(x, y, k * M, k * M + 1),
    },
    Subject {
        name: "tr.L1.1.1.1",
        call: "cells[0] += naive::row_times_column(cells, m, n, 1)",
        step: |x, y, k| y[0] += x[N * M + k] * x[k * M + 1],
    },
    Subject {
        name: "tr.L1.1.1.2",
        call: "naive::subtract_column(cells, n, m, 0, 1, s)",
        step: |x, y, k| y[k * M + 1] -= S * x[k * M],
    },
    Subject {
        name: "unit-stride/co.L1.1.1",
        call: "cells[2 * n] += ladder::Loops::<4, false>::ordered_dot(&cells[..n], &cells[n..])",
        step: |x, y, k| y[2 * N] += x[k] * x[N + k],
    },
    Subject {
        name: "unit-stride/tq.L1.1.1.1.1",
        call: "let (a, b) = cells.split_at_mut(n); ladder::Loops::<4, false>::rotate(a, b, s, c)",
        step: |x, y, k| rotate(x, y, k, N + k),
    },
    Subject {
        name: "unit-stride/tr.L1.1.1.2",
        call: "let (y, x) = cells.split_at_mut(n); ladder::Loops::<4, false>::add_scaled(y, s, x)",
        step: |x, y, k| y[k] += S * x[N + k],
    },
];

impl Subject {
    /// Whether these are the cells after one call. A sum may be taken in any order, but may not
    /// lose a term.
    pub(super) fn accepts(&self, cells: &[f64]) -> bool {
        let before: Vec<f64> = input().into_iter().map(f64::from).collect();
        let mut after = before.clone();
        (0..N).for_each(|k| (self.step)(&before, &mut after, k));
        let close = |(found, expected): (&f64, &f64)| {
            (found - expected).abs() <= 1e-5 * expected.abs().max(1.0)
        };
        cells.len() == after.len() && cells.iter().zip(&after).all(close)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_iteration_or_a_nan_is_wrong() {
        let before: Vec<f64> = input().into_iter().map(f64::from).collect();
        for subject in SUBJECTS {
            let mut after = before.clone();
            (0..N - 1).for_each(|k| (subject.step)(&before, &mut after, k));
            assert!(!subject.accepts(&after), "{}", subject.name);
            (subject.step)(&before, &mut after, N - 1);
            assert!(subject.accepts(&after));
            after[7] = f64::NAN;
            assert!(!subject.accepts(&after));
        }
    }
}
