//! From sums, rows or products to the eigenpairs of AᵀA, and from those to a model.

use cortexbench_linalg::{self as linalg, Eigen, Krylov, Spectrum, Svd};
use itertools::Itertools;
use ndarray::{Array1, Array2, ArrayView2, ArrayViewMut1, Axis, s};

use crate::moments::{Column, Moments, two_sum};
use crate::options::Keep;
use crate::scaling::Scaling;
use crate::{Engine, Error, Float, Mode, Model, Pca, narrow, widen};

/// Decomposes the m × m matrix AᵀA, always in `f64`. Each of its sums is accurate in its own columns' units,
/// while an eigensolver's errors are in the units of the largest column.
pub(crate) fn from_moments<T: Float>(
    settings: &Pca,
    engine: Engine,
    names: Vec<String>,
    moments: &Moments,
) -> Result<Model<T>, Error> {
    let Moments { rows, columns, scatter } = moments;
    let fit = Fit::new::<T>(settings, engine, names, *rows, columns, scatter.diag().to_vec())?;
    // Raw cross-products are the scatter plus n·μμᵀ.
    let root_rows = if settings.mode == Mode::Sscp { (*rows as f64).sqrt() } else { 0.0 };
    let terms = fit.scaling.active.iter();
    let terms =
        terms.map(|&(j, factor)| (j, factor, root_rows * columns[j].mean.iter().sum::<f64>()));
    let terms = terms.collect_vec();
    let mut products = Array2::<f64>::zeros((terms.len(), terms.len()));
    for (mut out, &(i, left, mean_i)) in products.rows_mut().into_iter().zip(&terms) {
        let row = scatter.row(i);
        for (out, &(j, right, mean_j)) in out.iter_mut().zip(&terms) {
            *out = (row[j] + mean_i * mean_j) * left * right;
        }
    }
    let kept = settings.reports_residual().then(|| products.mapv(narrow::<T>));
    let Eigen { values, vectors, .. } = fit.leading::<T, _>(products)?;
    let (values, vectors) = (values.mapv(narrow), vectors.mapv(narrow));
    let products = kept.map(|matrix| engine.multiply(&matrix, &vectors)).transpose()?;
    fit.into_model(Pairs::measured(values, vectors, products))
}

/// Fits n ≤ m rows. With U the leading eigenvectors of the n × n matrix A·Aᵀ, the components are
/// the left singular vectors of Aᵀ·U. Dividing its columns by their lengths would lose their
/// orthogonality.
pub(crate) fn from_few_rows<T: Float>(
    settings: &Pca,
    engine: Engine,
    names: Vec<String>,
    x: ArrayView2<'_, T>,
) -> Result<Model<T>, Error> {
    let (columns, squares): (Vec<_>, _) = x.columns().into_iter().map(Column::of).unzip();
    let fit = Fit::new::<T>(settings, engine, names, x.nrows(), &columns, squares)?;
    let transposed = Array2::from_shape_fn((fit.scaling.active.len(), x.nrows()), |(k, i)| {
        let (j, factor) = fit.scaling.active[k];
        let [high, low] = if settings.mode == Mode::Sscp { [0.0; 2] } else { columns[j].mean };
        narrow::<T>((widen(x[[i, j]]) / columns[j].unit - high - low) * factor)
    });
    let pairs = match settings.keep {
        Keep::All => fit.singular_pairs(transposed)?,
        _ => {
            let leading = fit.leading::<T, _>(engine.gram(&transposed)?)?;
            fit.pairs_of(
                &transposed,
                engine.svd(&engine.multiply(&transposed, &leading.vectors)?)?,
            )?
        }
    };
    fit.into_model(pairs)
}

/// Eigenpairs of AᵀA, descending. The vectors have a row for each column that contributes.
pub(crate) struct Pairs<T> {
    pub(crate) values: Array1<T>,
    vectors: Array2<T>,
    /// ‖AᵀA·v − λ·v‖, if it was measured.
    residuals: Option<Array1<T>>,
}

impl<T: Float> Pairs<T> {
    /// `products` is AᵀA times the vectors.
    pub(crate) fn measured(
        values: Array1<T>,
        vectors: Array2<T>,
        products: Option<Array2<T>>,
    ) -> Self {
        let residuals = products
            .map(|products| (products - &vectors * &values).pow2().sum_axis(Axis(0)).sqrt());
        Self { values, vectors, residuals }
    }

    /// Keeps at most so many pairs.
    pub(crate) fn first(self, count: usize) -> Self {
        let count = count.min(self.values.len());
        Self {
            values: self.values.slice_move(s![..count]),
            vectors: self.vectors.slice_move(s![.., ..count]),
            residuals: self.residuals.map(|residuals| residuals.slice_move(s![..count])),
        }
    }
}

impl Pairs<f64> {
    pub(crate) fn narrowed<T: Float>(self) -> Pairs<T> {
        let residuals = self.residuals.map(|residuals| residuals.mapv(narrow));
        Pairs { values: self.values.mapv(narrow), vectors: self.vectors.mapv(narrow), residuals }
    }
}

pub(crate) struct Fit<'a> {
    pub(crate) settings: &'a Pca,
    pub(crate) engine: Engine,
    names: Vec<String>,
    pub(crate) rows: usize,
    columns: &'a [Column],
    squares: Vec<f64>,
    pub(crate) scaling: Scaling,
}

impl<'a> Fit<'a> {
    pub(crate) fn new<T: Float>(
        settings: &'a Pca,
        engine: Engine,
        names: Vec<String>,
        rows: usize,
        columns: &'a [Column],
        squares: Vec<f64>,
    ) -> Result<Self, Error> {
        let scaling = Scaling::new::<T>(settings.mode, rows, columns, &squares, &names)?;
        Ok(Self { settings, engine, names, rows, columns, squares, scaling })
    }

    /// The wanted eigenpairs, or as many of them as there are. The data was in `T`.
    fn leading<T: Float, P: Float>(&self, products: Array2<P>) -> Result<Eigen<P>, Error> {
        let (order, reduced) = (products.nrows(), self.engine.tridiagonalize(&products)?);
        drop(products);
        let count = match self.settings.keep {
            Keep::All => order,
            Keep::Count(count) => count.min(order),
            Keep::Share(share) => {
                let values = reduced.eigenvalues(Spectrum::Largest(order))?;
                self.count_for_share(&values.mapv(|value| narrow::<T>(widen(value))), share)
            }
        };
        Ok(reduced.diagonalize(Spectrum::Largest(count))?.back_transform())
    }

    /// The fewest of these descending eigenvalues that reach a share, or all that are above the noise.
    pub(crate) fn count_for_share<T: Float>(&self, values: &Array1<T>, share: f64) -> usize {
        // A sum that falls short of the share only by rounding is enough.
        let wanted = share * self.scaling.trace * (1.0 - 8.0 * widen(T::epsilon()));
        let before = values
            .iter()
            .scan(0.0, |sum, &value| Some(std::mem::replace(sum, *sum + widen(value))));
        before.take(self.above_noise(values)).take_while(|&sum| sum < wanted).count()
    }

    /// The wanted pairs, or as many as there are, from products with AᵀA.
    pub(crate) fn iterate<T: Float>(
        &self,
        krylov: Krylov,
        multiply: impl FnMut(ArrayView2<'_, T>) -> Result<Array2<T>, Error>,
    ) -> Result<Pairs<T>, Error> {
        let order = self.scaling.active.len();
        match self.engine.leading(order, krylov.at_most(order), multiply) {
            Ok(found) => Ok(Pairs {
                values: found.values,
                vectors: found.vectors,
                residuals: Some(found.residuals),
            }),
            Err(Error::Linalg(linalg::Error::NoConvergence)) => Err(Error::NoConvergence),
            Err(error) => Err(error),
        }
    }

    /// Keeps the rows of the columns that contribute.
    pub(crate) fn active_rows<T: Float>(&self, block: &Array2<T>) -> Array2<T> {
        let mut active = Array2::zeros((self.scaling.active.len(), block.ncols()));
        active
            .rows_mut()
            .into_iter()
            .zip(&self.scaling.active)
            .for_each(|(mut row, &(j, _))| row.assign(&block.row(j)));
        active
    }

    /// Gives a block a row of zeros for each column that contributes nothing.
    pub(crate) fn over_all_columns<T: Float>(&self, block: ArrayView2<'_, T>) -> Array2<T> {
        let mut all = Array2::zeros((self.columns.len(), block.ncols()));
        self.scaling
            .active
            .iter()
            .zip(block.rows())
            .for_each(|(&(j, _), row)| all.row_mut(j).assign(&row));
        all
    }

    /// All the pairs, from Aᵀ.
    pub(crate) fn singular_pairs<T: Float>(
        &self,
        transposed: Array2<T>,
    ) -> Result<Pairs<T>, Error> {
        self.pairs_of(&transposed, self.engine.svd(&transposed)?)
    }

    fn pairs_of<T: Float>(
        &self,
        transposed: &Array2<T>,
        Svd { u, values, .. }: Svd<T>,
    ) -> Result<Pairs<T>, Error> {
        let products =
            || self.engine.multiply(transposed, &self.engine.multiply(transposed.t(), &u)?);
        let products = self.settings.reports_residual().then(products).transpose()?;
        Ok(Pairs::measured(values.pow2(), u, products))
    }

    /// How many of these descending eigenvalues exceed the rounding error of the largest.
    fn above_noise<T: Float>(&self, values: &Array1<T>) -> usize {
        let noise = narrow::<T>(self.rows.min(self.columns.len()).max(100) as f64) * T::epsilon();
        values.iter().take_while(|&&value| value > noise * values[0]).count()
    }

    pub(crate) fn into_model<T: Float>(self, pairs: Pairs<T>) -> Result<Model<T>, Error> {
        let Pairs { values, vectors, residuals } = pairs;
        let Pca { mode, keep, whiten, .. } = *self.settings;
        let wanted = match keep {
            Keep::All => self.rows.min(self.columns.len()),
            Keep::Count(count) => count,
            Keep::Share(_) => values.len().max(1),
        };
        let count = if whiten { self.above_noise(&values) } else { wanted };
        if count == 0 || (count < wanted && matches!(keep, Keep::Count(_))) {
            return Err(Error::WhiteningNoise(count));
        }
        let variance =
            |k| values.get(k).map_or(0.0, |&value| self.scaling.variance(widen(value).max(0.0)));
        let residual = residuals.filter(|_| self.settings.reports_residual()).map(|residuals| {
            let distinct = self.above_noise(&values);
            let ratio = |k: usize| widen(residuals[k] / values[if k < distinct { k } else { 0 }]);
            (0..count.min(values.len())).map(ratio).fold(0.0, f64::max)
        });
        let (means, mean_remainders) =
            self.columns.iter().map(split_mean::<T>).unzip::<_, _, Vec<_>, Vec<_>>();
        Ok(Model {
            engine: self.engine,
            mode,
            whiten,
            rows: self.rows,
            means: means.into(),
            mean_remainders: mean_remainders.into(),
            scales: (0..self.columns.len()).map(|j| self.scale(j)).try_collect()?,
            eigenvalues: (0..count).map(|k| narrow(variance(k))).collect(),
            total_variance: narrow(self.scaling.variance(self.scaling.trace)),
            components: self.components(&vectors, count),
            constant_columns: self.idle_columns().collect(),
            dropped_components: wanted - count,
            residual,
            is_single: size_of::<T>() == size_of::<f32>(),
            columns: self.names,
        })
    }

    fn idle_columns(&self) -> impl Iterator<Item = usize> {
        let is_idle = |j: &usize| self.scaling.active.binary_search_by_key(j, |&(j, _)| j).is_err();
        (0..self.columns.len()).filter(is_idle)
    }

    fn scale<T: Float>(&self, j: usize) -> Result<T, Error> {
        if self.settings.mode != Mode::Correlation || self.squares[j] <= 0.0 {
            return Ok(T::one());
        }
        match narrow::<T>(
            (self.squares[j] / (self.rows as f64 - 1.0)).sqrt() * self.columns[j].unit,
        ) {
            deviation if deviation.is_infinite() => Err(Error::Overflow(self.names[j].clone())),
            deviation if deviation.is_zero() => Err(Error::Underflow(self.names[j].clone())),
            deviation => Ok(deviation),
        }
    }

    /// The vectors as rows over all columns, and after them a unit vector for each constant column.
    fn components<T: Float>(&self, vectors: &Array2<T>, count: usize) -> Array2<T> {
        let is_strict = self.settings.has_strict_signs;
        let tie = if is_strict { T::epsilon() * narrow(32.0) } else { T::epsilon().sqrt() };
        let mut components = Array2::zeros((count, self.columns.len()));
        for (mut component, vector) in components.rows_mut().into_iter().zip(vectors.columns()) {
            self.scaling
                .active
                .iter()
                .zip(vector)
                .for_each(|(&(j, _), &value)| component[j] = value);
            fix_sign(component, tie);
        }
        (vectors.ncols()..count)
            .zip(self.idle_columns())
            .for_each(|place| components[place] = T::one());
        components
    }
}

/// The mean rounded to `T`, and what that left out.
fn split_mean<T: Float>(column: &Column) -> (T, T) {
    let [high, low] = two_sum(column.mean[0], column.mean[1]).map(|part| part * column.unit);
    let rounded = narrow::<T>(high);
    (rounded, narrow(high - widen(rounded) + low))
}

fn fix_sign<T: Float>(mut component: ArrayViewMut1<'_, T>, tie: T) {
    let largest = component.fold(T::zero(), |largest, value| largest.max(value.abs()));
    let tied = largest * (T::one() - tie);
    if component.iter().find(|value| value.abs() >= tied).is_some_and(|&first| first < T::zero()) {
        // Unlike negation, this leaves no −0.
        component.mapv_inplace(|value| T::zero() - value);
    }
}
