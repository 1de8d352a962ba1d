//! Rows that arrive in batches.

use std::borrow::Cow;

use ndarray::{Array2, ArrayView2, AsArray, Axis, Ix2, arr2};

use crate::error::{check_columns, check_finite};
use crate::moments::{Column, Moments};
use crate::routines::routines;
use crate::{Engine, Error, Float};

/// What a fit needs to know of any number of rows, in memory that does not grow with them.
///
/// Rows are kept until they outnumber the m columns, and then summed into an m × m matrix.
///
/// ```
/// # use {cortexbench_pca::Pca, ndarray::array};
/// let pca = Pca::new();
/// let (mut first, mut second) = (pca.accumulator(2)?, pca.accumulator(2)?);
/// first.add(&array![[1.0_f64, 2.0], [2.0, 3.9]])?;
/// second.add(&array![[3.0, 6.2], [4.0, 7.8]])?;
/// first.merge(&second)?;
/// assert_eq!(pca.fit_accumulated(&first)?.rows(), 4);
/// # Ok::<(), cortexbench_pca::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Accumulator<T> {
    engine: Engine,
    summed: Option<Moments>,
    /// The rows that are not in the sums.
    kept: Array2<T>,
}

impl<T: Float> Accumulator<T> {
    pub(crate) fn new(engine: Engine, columns: usize) -> Self {
        Self { engine, summed: None, kept: Array2::zeros((0, columns)) }
    }

    /// Adds any number of rows.
    ///
    /// # Errors
    /// [`Error::WrongColumns`] or [`Error::NotFinite`]. None of the batch is added then.
    pub fn add<'a>(&mut self, batch: impl AsArray<'a, T, Ix2>) -> Result<(), Error> {
        let batch: ArrayView2<'_, T> = batch.into();
        check_columns(self.columns(), batch.ncols())?;
        if batch.nrows() > self.columns() {
            self.add_moments(Cow::Owned((routines().moments)(self.engine, batch)?));
            return Ok(());
        }
        check_finite(batch)?;
        if self.kept.nrows() + batch.nrows() <= self.columns() {
            self.kept.append(Axis(0), batch).expect("the columns agree");
            return Ok(());
        }
        // Nothing changes until the product is done, since it may be interrupted.
        let mut all = self.kept.clone();
        all.append(Axis(0), batch).expect("the columns agree");
        self.add_moments(Cow::Owned((routines().moments)(self.engine, all.view())?));
        self.kept = Array2::zeros((0, self.columns()));
        Ok(())
    }

    /// Adds the rows of another accumulator, so that shards can be summed apart.
    ///
    /// # Errors
    /// [`Error::WrongColumns`].
    pub fn merge(&mut self, other: &Self) -> Result<(), Error> {
        self.add(&other.kept)?;
        other.summed.iter().for_each(|moments| self.add_moments(Cow::Borrowed(moments)));
        Ok(())
    }

    /// The number of rows so far.
    pub fn rows(&self) -> usize {
        self.kept.nrows() + self.summed.as_ref().map_or(0, |moments| moments.rows)
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.kept.ncols()
    }

    /// Goes on at another SIMD level, or on another number of threads.
    pub fn set_engine(&mut self, engine: Engine) {
        self.engine = engine;
    }

    fn add_moments(&mut self, moments: Cow<'_, Moments>) {
        match &mut self.summed {
            Some(summed) => summed.merge(&moments),
            None => self.summed = Some(moments.into_owned()),
        }
    }

    pub(crate) fn kept(&self) -> ArrayView2<'_, T> {
        self.kept.view()
    }

    /// The moments of all the rows, or `None` while every row is kept.
    pub(crate) fn moments(&self, engine: Engine) -> Result<Option<Cow<'_, Moments>>, Error> {
        let Some(summed) = &self.summed else { return Ok(None) };
        if self.kept.is_empty() {
            return Ok(Some(Cow::Borrowed(summed)));
        }
        let mut all = (routines().moments)(engine, self.kept())?;
        all.merge(summed);
        Ok(Some(Cow::Owned(all)))
    }
}

impl From<Accumulator<f32>> for Accumulator<f64> {
    /// Widens the accumulator, so that more rows can be added in `f64`.
    fn from(Accumulator { engine, summed, kept }: Accumulator<f32>) -> Self {
        Self { engine, summed, kept: kept.mapv(f64::from) }
    }
}

/// All that an accumulator holds. This is for the Python package, and is not stable.
#[doc(hidden)]
#[derive(Debug)]
pub struct Sums<T> {
    /// The rows that are summed. With none, the next two are empty.
    pub rows: usize,
    /// Each row holds a column's unit, and the two parts of its mean in that unit.
    pub columns: Array2<f64>,
    /// The centred cross-products, in those units.
    pub scatter: Array2<f64>,
    /// The other rows.
    pub kept: Array2<T>,
}

#[doc(hidden)]
impl<T: Float> Accumulator<T> {
    pub fn to_sums(&self) -> Sums<T> {
        let none = Moments { rows: 0, columns: Vec::new(), scatter: Array2::zeros((0, 0)) };
        let Moments { rows, columns, scatter } = self.summed.clone().unwrap_or(none);
        let columns: Vec<_> =
            columns.iter().map(|&Column { unit, mean: [high, low] }| [unit, high, low]).collect();
        Sums { rows, columns: arr2(&columns), scatter, kept: self.kept.clone() }
    }

    pub fn from_sums(
        engine: Engine,
        Sums { rows, columns, scatter, kept }: Sums<T>,
    ) -> Result<Self, Error> {
        let summed = if rows == 0 { 0 } else { kept.ncols() };
        if columns.dim() != (summed, 3) || scatter.dim() != (summed, summed) {
            return Err(Error::BadModel("its sums disagree in shape".to_owned()));
        }
        let columns =
            columns.rows().into_iter().map(|row| Column { unit: row[0], mean: [row[1], row[2]] });
        let summed = (rows > 0).then(|| Moments { rows, columns: columns.collect(), scatter });
        Ok(Self { engine, summed, kept: kept.as_standard_layout().into_owned() })
    }
}
