//! Leading components from the Gram matrix of the shorter side, for spectra that take many products.

use cortexbench_linalg::{self as linalg, Eigen, Spectrum, Svd};
use ndarray::{Array1, Array2, ArrayView2};

use super::standardised::Standardised;
use crate::solve::{Fit, Pairs};
use crate::{Error, Float};

/// The residuals are measured against the rows themselves.
pub(super) fn leading<T: Float>(
    fit: &Fit<'_>,
    a: &Standardised<T>,
    x: ArrayView2<'_, T>,
    count: usize,
) -> Result<Pairs<T>, Error> {
    let (values, vectors) = if x.nrows() > x.ncols() {
        let mut gram = a.gram_of_columns(x)?;
        if fit.scaling.active.len() < x.ncols() {
            gram = fit.active_rows(&gram);
            gram = fit.active_rows(&gram.reversed_axes());
        }
        eigenpairs(fit, gram, count)?
    } else {
        // With U the eigenvectors of A·Aᵀ, the components are the left singular vectors of Aᵀ·U.
        let (_, u) = eigenpairs(fit, a.gram_of_rows(x), count)?;
        let Svd { u, values, .. } =
            fit.engine.svd(&fit.active_rows(&a.transposed_times(x, u.view())))?;
        (values.pow2(), u)
    };
    let products = a.gram_times(&mut |visit| visit(x), fit.over_all_columns(vectors.view()))?;
    Ok(Pairs::measured(values, vectors, Some(fit.active_rows(&products))))
}

fn eigenpairs<T: Float>(
    fit: &Fit<'_>,
    gram: Array2<T>,
    count: usize,
) -> Result<(Array1<T>, Array2<T>), Error> {
    let (engine, order) = (fit.engine, gram.nrows());
    let (krylov, may_be_direct) = fit.settings.iteration_on_gram::<T>(count, order);
    match engine.leading(order, krylov, |block| engine.multiply(&gram, block)) {
        Ok(found) => Ok((found.values, found.vectors)),
        Err(linalg::Error::NoConvergence) if may_be_direct => {
            let Eigen { values, vectors, .. } =
                engine.eigen(&gram, Spectrum::Largest(count.min(order)))?;
            Ok((values, vectors))
        }
        Err(linalg::Error::NoConvergence) => Err(Error::NoConvergence),
        Err(error) => Err(error.into()),
    }
}
