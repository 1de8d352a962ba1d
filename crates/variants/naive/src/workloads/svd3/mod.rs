//! The SVD of Golub and Reinsch (1970), on row-major storage with sums in `f64`.

pub(crate) mod hot_loops;
mod householder;
mod qr;

use cortexbench_core::svd3::{Svd3, Svd3Output};
use cortexbench_core::task::Input;
use cortexbench_core::{Call, Failure, Variant, stage};
use cortexbench_probe::{Scalar, Source};
use cortexbench_textbook::ql;
use ndarray::{Array1, Array2, ArrayView2};

use crate::original::{Original, on_matrix};

fn solve<T: Scalar>(
    _: &Svd3,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<Svd3Output<T>, Failure> {
    let is_wide = x.ncols() > x.nrows();
    let mut u = if is_wide { x.t() } else { x.view() }.as_standard_layout().into_owned();
    let mut reduced = call.stage(stage::BIDIAGONALISE, || householder::bidiagonalise(&mut u));
    let mut v = call.stage(stage::BACK_TRANSFORM, || {
        let v = householder::form_v(&u, &reduced.right_taus);
        householder::form_u(&mut u, &reduced.left_taus);
        v
    });
    let (d, e) = (&mut reduced.diagonal, &mut reduced.superdiagonal);
    call.stage(stage::DIAGONALISE, || qr::diagonalise(d, e, &mut u, &mut v))?;

    Ok(call.stage(stage::PROJECT, || {
        let _function = T::function("sort-and-scale");
        let order = ql::descending_order(d);
        let values: Array1<T> = order.iter().map(|&k| d[k]).collect();
        let sort = |a: Array2<T>| Array2::from_shape_fn(a.dim(), |(i, k)| a[[i, order[k]]]);
        let [u, v] = if is_wide { [v, u] } else { [u, v] }.map(sort);
        let (u_sigma, v_sigma) = (&u * &values, &v * &values);
        Svd3Output::new(values, u, v, u_sigma, v_sigma)
    }))
}

impl Original for Svd3 {
    const SOURCES: &[Source] = &[hot_loops::SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves(solve::<f32>, solve::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        on_matrix(self, input, solve::<T>)
    }
}
