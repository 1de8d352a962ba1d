//! A remark when a few rows make a leading component.
//!
//! Such rows lie far from the centre. So the reading pass keeps the furthest rows, and only those are
//! scored once the components are known.

use cortexbench_pca::Mode;
use cortexbench_report::units::percent;
use cortexbench_table::{Batch, SparseMatrix, Table};
use itertools::Itertools;
use ndarray::{Array1, ArrayView1, Zip};

use crate::Model;

const LEADING_COMPONENTS: usize = 3;
/// "A few" is at most so many rows, and one in so many.
const MOST_ROWS: usize = 20;
const ROWS_FOR_EACH: usize = 5;
/// Each must lie this many of the other rows' deviations from them, and more where those are few.
const LEAST_DEVIATIONS: f64 = 6.0;
const FEWEST_OTHERS: usize = 4;
/// The rows that are kept fill so many cells, within these bounds.
const KEPT_CELLS: usize = 1 << 17;
const KEPT_ROWS: [usize; 2] = [2 * MOST_ROWS, 500];
/// The centre and the spread come from the first rows, and then from one in so many.
const FIRST_ROWS: usize = 64;
const SAMPLING_STEP: usize = 16;

pub(crate) struct Outliers {
    spread: Spread,
    /// The rows that are kept, each with its line.
    kept: Vec<(usize, Array1<f64>)>,
    /// The distance that a row must pass to be kept.
    threshold: f64,
    seen: usize,
}

impl Outliers {
    pub(crate) fn new(columns: usize, mode: Mode) -> Self {
        let [means, squares] = [(); 2].map(|()| Array1::zeros(columns));
        Self {
            spread: Spread { mode, rows: 0.0, means, squares },
            kept: Vec::new(),
            threshold: 0.0,
            seen: 0,
        }
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::new(self.spread.means.len(), self.spread.mode);
    }

    pub(crate) fn add(&mut self, batch: &Batch) {
        for (row, number) in batch.values.rows().into_iter().zip(self.seen..) {
            if number < FIRST_ROWS || number % SAMPLING_STEP == 0 {
                self.spread.add(row);
            }
        }
        self.seen += batch.lines.len();
        let (mut weights, most) = (
            self.spread.weights(),
            (KEPT_CELLS / self.spread.means.len()).clamp(KEPT_ROWS[0], KEPT_ROWS[1]),
        );
        for (row, &line) in batch.values.rows().into_iter().zip(&batch.lines) {
            if self.spread.distance(row, &weights) < self.threshold {
                continue;
            }
            self.kept.push((line, row.to_owned()));
            if self.kept.len() == 2 * most {
                self.keep_furthest(most, &mut weights);
            }
        }
    }

    fn keep_furthest(&mut self, count: usize, weights: &mut Array1<f64>) {
        // A column that is rarely not zero would otherwise make every such row look infinitely far.
        let mut spread = self.spread.clone();
        self.kept.iter().for_each(|(_, row)| spread.add(row.view()));
        Zip::from(&mut self.spread.squares).and(&spread.squares).for_each(|own, &wider| {
            *own = if *own == 0.0 { wider } else { *own };
        });
        *weights = self.spread.weights();
        let measured =
            self.kept.drain(..).map(|kept| (self.spread.distance(kept.1.view(), weights), kept));
        let furthest = measured.k_largest_by(count, |a, b| a.0.total_cmp(&b.0)).collect_vec();
        self.threshold = furthest[count - 1].0.next_up();
        self.kept = furthest.into_iter().map(|(_, kept)| kept).collect();
    }

    /// Names the outliers of the first component that has any.
    pub(crate) fn remark(&self, model: &Model, table: &Table) -> anyhow::Result<Option<String>> {
        let (shares, sparse) = (model.explained_ratio(), table.sparse());
        for k in (0..shares.len().min(LEADING_COMPONENTS)).take_while(|&k| shares[k] > 1e-6) {
            let axis = Axis::new(model, k);
            let found = match &sparse {
                Some(matrix) => dominant_rows((1..).zip(axis.sparse_scores(matrix)), model),
                None => dominant_rows(
                    self.kept.iter().map(|(line, row)| (*line, axis.score(row.view()))),
                    model,
                ),
            };
            let Some((lines, share)) = found else {
                continue;
            };
            let (rows, flag) = table.name_rows(&lines)?;
            let (carry, them) =
                if lines.len() == 1 { ("carries", "it") } else { ("carry", "them") };
            let advice =
                flag.map_or(String::new(), |flag| format!("; to leave {them} out, give {flag}"));
            let share = percent(share.min(1.0));
            return Ok(Some(format!(
                "{rows} alone {carry} {share} of PC{}'s variance{advice}",
                k + 1
            )));
        }
        Ok(None)
    }
}

/// The running mean and sum of squares of each column (Welford, 1962).
#[derive(Clone)]
struct Spread {
    mode: Mode,
    rows: f64,
    means: Array1<f64>,
    squares: Array1<f64>,
}

impl Spread {
    fn add(&mut self, row: ArrayView1<'_, f64>) {
        self.rows += 1.0;
        let share = self.rows.recip();
        Zip::from(row).and(&mut self.means).and(&mut self.squares).for_each(
            |&value, mean, squares| {
                let step = value - *mean;
                *mean += step * share;
                *squares += step * (value - *mean);
            },
        );
    }

    /// One over each variance. Where the fit does not scale, a row that is far in the table's own units
    /// counts too.
    fn weights(&self) -> Array1<f64> {
        let weight = |squares: f64| (self.rows / squares).min(1e200);
        let unscaled = if self.mode == Mode::Correlation {
            0.0
        } else {
            weight(self.squares.mean().unwrap_or(0.0))
        };
        self.squares.mapv(|squares| weight(squares) + unscaled)
    }

    fn distance(&self, row: ArrayView1<'_, f64>, weights: &Array1<f64>) -> f64 {
        const LANES: usize = 8;
        let term = |value: f64, mean: f64, weight: f64| (value - mean) * (value - mean) * weight;
        let (Some(row), Some(means), Some(weights)) =
            (row.as_slice(), self.means.as_slice(), weights.as_slice())
        else {
            return Zip::from(row)
                .and(&self.means)
                .and(weights)
                .fold(0.0, |sum, &x, &mean, &weight| sum + term(x, mean, weight));
        };
        let [row, means, weights] = [row, means, weights].map(<[f64]>::as_chunks::<LANES>);
        let mut sums = [0.0; LANES];
        for (row, means, weights) in itertools::izip!(row.0, means.0, weights.0) {
            (0..LANES).for_each(|lane| sums[lane] += term(row[lane], means[lane], weights[lane]));
        }
        let rest = itertools::izip!(row.1, means.1, weights.1)
            .map(|(&x, &mean, &weight)| term(x, mean, weight));
        sums.into_iter().chain(rest).sum()
    }
}

/// One component, scaled so that the squares of all the rows' scores sum to 1.
struct Axis {
    centre: Array1<f64>,
    weights: Array1<f64>,
}

impl Axis {
    fn new(model: &Model, k: usize) -> Self {
        let is_centred = model.mode() != Mode::Sscp;
        let divisor = if is_centred { model.rows() as f64 - 1.0 } else { 1.0 };
        let length = model.eigenvalues()[k].sqrt() * divisor.sqrt();
        let weights = &model.components().row(k) / &model.scales() / length;
        Self { centre: &model.means() * f64::from(is_centred), weights }
    }

    fn score(&self, row: ArrayView1<'_, f64>) -> f64 {
        ((&row - &self.centre) * &self.weights).sum()
    }

    fn sparse_scores(&self, matrix: &SparseMatrix) -> Vec<f64> {
        let mut scores = vec![-(&self.centre * &self.weights).sum(); matrix.rows()];
        for (outer, entries) in matrix.outer_iterator().enumerate() {
            if matrix.is_csr() {
                scores[outer] +=
                    entries.iter().map(|(j, value)| value * self.weights[j]).sum::<f64>();
            } else {
                entries.iter().for_each(|(i, value)| scores[i] += value * self.weights[outer]);
            }
        }
        scores
    }
}

/// The most of the furthest rows that have over half of the sum of squares, and stand apart from all
/// the others. With them, their share.
fn dominant_rows(
    scores: impl Iterator<Item = (usize, f64)>,
    model: &Model,
) -> Option<(Vec<usize>, f64)> {
    let (rows, mode) = (model.rows(), model.mode());
    let most = (rows / ROWS_FOR_EACH).clamp(1, MOST_ROWS).min(rows.saturating_sub(FEWEST_OTHERS));
    let furthest =
        scores.k_largest_by(most + 1, |a, b| a.1.abs().total_cmp(&b.1.abs())).collect_vec();
    (1..=furthest.len().min(most)).rev().find_map(|count| {
        let (few, others) = (&furthest[..count], (rows - count) as f64);
        let share: f64 = few.iter().map(|(_, score)| score * score).sum();
        // Centred scores sum to zero, so the few move the others' mean the opposite way.
        let mean = if mode == Mode::Sscp {
            0.0
        } else {
            -few.iter().map(|(_, score)| score).sum::<f64>() / others
        };
        // The floor is for rounding, which is all that is left where the others are equal.
        let deviation = ((1.0 - share - others * mean * mean).max(1e-6) / (others - 1.0)).sqrt();
        let gap = deviation * (LEAST_DEVIATIONS + 30.0 / others);
        let stand_apart = few.iter().all(|(_, score)| (score - mean).abs() >= gap);
        // Leaving out only some of several rows that are equally far would change little.
        let least = gap.max((few[count - 1].1 - mean).abs() / 2.0);
        let are_all = furthest.get(count).is_none_or(|(_, next)| (next - mean).abs() < least);
        (share > 0.5 && stand_apart && are_all)
            .then(|| (few.iter().map(|&(line, _)| line).collect(), share))
    })
}
