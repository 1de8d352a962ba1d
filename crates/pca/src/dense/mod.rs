//! Leading components of dense rows, by products that centre the rows as they read them.

mod gram;
mod standardised;
mod survey;

use cortexbench_linalg::Krylov;
use ndarray::ArrayView2;

use self::standardised::Standardised;
use self::survey::Survey;
use crate::options::Keep;
use crate::solve::Fit;
use crate::{Engine, Error, Float, Model, Pca};

/// Gives its argument every row, in batches. Each call must give the same batches.
pub(crate) type Passes<'a, T> =
    dyn FnMut(&mut dyn FnMut(ArrayView2<'_, T>) -> Result<(), Error>) -> Result<(), Error> + 'a;

/// If the iteration gives up and the rows are given `whole`, their Gram matrix takes over.
pub(crate) fn fit<T: Float>(
    settings: &Pca,
    engine: Engine,
    columns: usize,
    passes: &mut Passes<'_, T>,
    krylov: Krylov,
    whole: Option<ArrayView2<'_, T>>,
) -> Result<Model<T>, Error> {
    let mut survey = Survey::new(columns);
    passes(&mut |batch| survey.add(engine, batch))?;
    let (rows, columns, squares) = survey.finish();
    let names = settings.check(rows, columns.len())?;
    let fit = Fit::new::<T>(settings, engine, names, rows, &columns, squares)?;
    let a = Standardised::new(engine, settings.mode, &columns, &fit.scaling);
    let found = fit.iterate(krylov, |block| {
        Ok(fit.active_rows(&a.gram_times(passes, fit.over_all_columns(block))?))
    });
    let leading = match (found, whole, settings.keep) {
        (Err(Error::NoConvergence), Some(x), Keep::Count(count)) => {
            gram::leading(&fit, &a, x, count)?
        }
        (found, ..) => found?,
    };
    fit.into_model(leading)
}
