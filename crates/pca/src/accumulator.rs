//! Rows that arrive in batches.

use std::borrow::Cow;

use ndarray::{Array2, ArrayView2, AsArray, Axis, Ix2};

use crate::error::{check_columns, check_finite};
use crate::moments::Moments;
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
            self.add_moments(Cow::Owned(Moments::of(self.engine, batch)?));
            return Ok(());
        }
        check_finite(batch)?;
        self.kept.append(Axis(0), batch).expect("the columns agree");
        if self.kept.nrows() > self.columns() {
            self.add_moments(Cow::Owned(Moments::of(self.engine, self.kept.view())?));
            self.kept = Array2::zeros((0, self.columns()));
        }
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

    fn add_moments(&mut self, moments: Cow<'_, Moments>) {
        match &mut self.summed {
            Some(summed) => summed.merge(&moments),
            None => self.summed = Some(moments.into_owned()),
        }
    }

    pub(crate) fn kept(&self) -> ArrayView2<'_, T> {
        self.kept.view()
    }

    /// Those of all the rows, or `None` while every row is kept.
    pub(crate) fn moments(&self) -> Result<Option<Cow<'_, Moments>>, Error> {
        let Some(summed) = &self.summed else { return Ok(None) };
        if self.kept.is_empty() {
            return Ok(Some(Cow::Borrowed(summed)));
        }
        let mut all = Moments::of(self.engine, self.kept())?;
        all.merge(summed);
        Ok(Some(Cow::Owned(all)))
    }
}
