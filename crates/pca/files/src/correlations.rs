//! Pearson's correlation of each column with each component's scores.
//!
//! They are measured on the rows, since a model alone does not give them for covariances, for new rows or
//! for a column outside the fit.

use anyhow::Context;
use cortexbench_pca::{Engine, Mode};
use cortexbench_table::{AsideNumbers, Batch, SparseMatrix, Table, listing};
use itertools::Itertools;
use ndarray::{Array1, Array2, ArrayView2, Axis, concatenate, s};

use crate::{Model, Scoring};

/// A component is rounding error if its variance is below this share of its own columns' variances.
const LEAST_SHARE: f64 = 1e-11;

/// Columns that are kept out of the fit, and are then set against its components.
pub struct Supplementary {
    names: Vec<String>,
    numbers: AsideNumbers,
}

impl Supplementary {
    /// Reads columns that the table has set aside.
    ///
    /// # Errors
    /// If one is not among those, or does not hold numbers.
    pub fn read(table: &mut Table, names: Vec<String>) -> anyhow::Result<Self> {
        let labels = table.labels();
        let place = |name: &String| {
            let place = labels.iter().position(|label| label == name);
            place.with_context(|| format!("{} is in the fit", listing([name])))
        };
        let places: Vec<usize> = names.iter().map(place).try_collect()?;
        Ok(Self { numbers: table.read_aside(&places)?, names })
    }
}

/// The correlations of the model's columns, and then of the supplementary ones.
pub struct Correlations {
    pub(crate) names: Vec<String>,
    /// A row for each name, and a column for each component. It is NaN where either does not vary.
    pub(crate) values: Array2<f64>,
    /// Whether the components are uncorrelated, as they are on the centred rows of their own fit.
    pub(crate) are_of_unrelated_scores: bool,
}

/// Sums over the rows of a matrix, less its first row. No row is more than √n deviations from the mean, so
/// a large mean then costs no digits, and a constant has a variance of exactly 0.
struct Sums {
    first_row: Option<Array1<f64>>,
    values: Array1<f64>,
    squares: Array1<f64>,
}

impl Sums {
    fn new(columns: usize) -> Self {
        Self { first_row: None, values: Array1::zeros(columns), squares: Array1::zeros(columns) }
    }

    /// Adds some rows, of which there is at least one, and returns them as they were summed.
    fn add(&mut self, rows: Array2<f64>) -> Array2<f64> {
        let first_row = self.first_row.get_or_insert_with(|| rows.row(0).to_owned());
        let shifted = rows - &*first_row;
        self.values += &shifted.sum_axis(Axis(0));
        self.squares += &shifted.pow2().sum_axis(Axis(0));
        shifted
    }

    /// Each column's sum of squared deviations from its mean.
    fn deviations(&self, rows: usize) -> Array1<f64> {
        &self.squares - &self.values / rows as f64 * &self.values
    }
}

/// What the correlations of some columns with the scores need.
struct Pairing {
    rows: usize,
    columns: Sums,
    scores: Sums,
    products: Array2<f64>,
}

impl Pairing {
    fn new(columns: usize, components: usize) -> Self {
        let products = Array2::zeros((columns, components));
        Self { rows: 0, columns: Sums::new(columns), scores: Sums::new(components), products }
    }

    fn add(&mut self, values: Array2<f64>, scores: Array2<f64>, engine: &Engine) {
        if !values.is_empty() {
            self.rows += values.nrows();
            let (values, scores) = (self.columns.add(values), self.scores.add(scores));
            self.products += &engine.multiply(values.t(), &scores).expect("the rows agree");
        }
    }

    /// Takes all the rows at once. Only a column that has no gaps is shifted, so the zeros stay zeros.
    fn add_sparse(&mut self, matrix: &SparseMatrix, scores: Array2<f64>, model: &Model) {
        let (scores, mut entries) = (self.scores.add(scores), vec![(0, 0.0); matrix.cols()]);
        for (&value, (_, j)) in matrix {
            entries[j as usize] = (entries[j as usize].0 + 1, value);
        }
        self.rows = matrix.rows();
        for (&value, (i, j)) in matrix {
            let (j, (count, last)) = (j as usize, entries[j as usize]);
            let value = (value - if count == self.rows { last } else { 0.0 }) / model.scales()[j];
            self.columns.values[j] += value;
            self.columns.squares[j] += value * value;
            self.products.row_mut(j).scaled_add(value, &scores.row(i as usize));
        }
    }

    fn correlations(&self) -> Array2<f64> {
        let [x, y] = [&self.columns, &self.scores].map(|sums| sums.deviations(self.rows).sqrt());
        Array2::from_shape_fn(self.products.dim(), |(j, k)| {
            let expected = self.columns.values[j] / self.rows as f64 * self.scores.values[k];
            let correlation = (self.products[[j, k]] - expected) / x[j] / y[k];
            if correlation.is_finite() { correlation.clamp(-1.0, 1.0) } else { f64::NAN }
        })
    }
}

/// The correlations, while the rows get their scores.
pub(crate) struct Tally<'a> {
    model: &'a Model,
    engine: Engine,
    supplementary: Supplementary,
    fitted: Pairing,
    /// Each supplementary column has its own, over the rows in which it has a value.
    others: Vec<Pairing>,
    /// The scores of a sparse matrix, whose one batch has no values.
    sparse_scores: Option<Array2<f64>>,
}

impl<'a> Tally<'a> {
    pub(crate) fn new(model: &'a Model, mut supplementary: Supplementary) -> Self {
        // A power of two brings each column near 1 without rounding it, so that no square overflows.
        for mut column in supplementary.numbers.values.columns_mut() {
            let largest = column.fold(f64::MIN_POSITIVE, |most, x| x.abs().max(most));
            column /= 2_f64.powi((largest.log2() as i32).clamp(-1000, 1000));
        }
        let (components, columns) = model.components().dim();
        Self {
            model,
            engine: model.projection().engine,
            fitted: Pairing::new(columns, components),
            others: supplementary.names.iter().map(|_| Pairing::new(1, components)).collect(),
            supplementary,
            sparse_scores: None,
        }
    }

    pub(crate) fn add(&mut self, batch: &Batch, scores: &Array2<f64>) {
        if batch.values.ncols() == 0 {
            self.sparse_scores = Some(scores.clone());
        } else {
            let standardised = (&batch.values - &self.model.means()) / self.model.scales();
            self.fitted.add(standardised, scores.clone(), &self.engine);
        }
        let AsideNumbers { lines, values } = &self.supplementary.numbers;
        for (pairing, column) in self.others.iter_mut().zip(values.columns()) {
            let value = |(i, line)| Some((i, column[lines.binary_search(line).ok()?]));
            let present =
                batch.lines.iter().enumerate().filter_map(value).filter(|(_, x)| !x.is_nan());
            let (rows, values): (Vec<usize>, Vec<f64>) = present.unzip();
            let values = Array1::from(values).insert_axis(Axis(1));
            pairing.add(values, scores.select(Axis(0), &rows), &self.engine);
        }
    }

    pub(crate) fn finish(mut self, scoring: &Scoring<'_>) -> Correlations {
        if let Some((matrix, scores)) = scoring.table.sparse().zip(self.sparse_scores.take()) {
            self.fitted.add_sparse(&matrix, scores, self.model);
        }
        let (names, rows) = (&self.supplementary.names, self.fitted.rows);
        for (name, own) in names.iter().zip(&self.others).filter(|(_, own)| own.rows < rows) {
            scoring.host.note(format!(
                "the correlations of {} are over the {} of {rows} rows that have a value in it",
                listing([name]),
                own.rows
            ));
        }
        let parts =
            [&self.fitted].into_iter().chain(&self.others).map(Pairing::correlations).collect_vec();
        let parts = parts.iter().map(|part| part.view()).collect_vec();
        let mut values = concatenate(Axis(0), &parts).expect("the components agree");
        let [columns, scores] =
            [&self.fitted.columns, &self.fitted.scores].map(|sums| sums.deviations(rows));
        // Whitening has already dropped the components that are rounding error.
        for (k, loadings) in self.model.components().outer_iter().enumerate() {
            if !self.model.whitens()
                && scores[k] <= LEAST_SHARE * (loadings.pow2() * &columns).sum()
            {
                values.column_mut(k).fill(f64::NAN);
            }
        }
        let are_of_unrelated_scores = scoring.was_fitted && self.model.mode() != Mode::Sscp;
        Correlations {
            names: [self.model.columns(), names].concat(),
            values,
            are_of_unrelated_scores,
        }
    }
}

impl Correlations {
    /// The names and the correlations of the columns that follow the model's.
    pub(crate) fn supplementary(&self, model: &Model) -> (&[String], ArrayView2<'_, f64>) {
        let fitted = model.columns().len();
        (&self.names[fitted..], self.values.slice(s![fitted.., ..]))
    }
}
