//! Leading components by iteration, of dense and sparse data, against the direct fit of them all.

use cortexbench_pca::sprs::CsMat;
use cortexbench_pca::{Engine, Error, Float, Mode, Model, Pca};
use itertools::iproduct;
use ndarray::{Array2, ArrayView2, Axis, ShapeBuilder, s};

const MODES: [Mode; 3] = [Mode::Correlation, Mode::Covariance, Mode::Sscp];

/// Multiples of 1/8, which stay exact under large shifts. A few patterns stand out of the noise.
fn data(rows: usize, columns: usize, density: f64) -> Array2<f64> {
    let mut random = fastrand::Rng::with_seed(1);
    Array2::from_shape_fn((rows, columns), |(i, j)| {
        let signal = if i % 7 == j % 11 { 100 + 30 * (i % 7) as i16 } else { 0 };
        f64::from(random.f64() < density) * f64::from(random.i16(1..60) + signal) / 8.0
    })
}

fn sparse<T: Float + num_traits::Signed>(x: &Array2<T>) -> CsMat<T> {
    CsMat::csr_from_dense(x.view(), T::zero())
}

/// This always iterates, however small the table.
fn in_passes<T: Float>(
    pca: &Pca,
    count: usize,
    x: ArrayView2<'_, T>,
    rows: usize,
) -> Result<Model<T>, Error> {
    pca.fit_in_passes(x.ncols(), count, &mut |visit| {
        x.axis_chunks_iter(Axis(0), rows).try_for_each(visit)
    })
}

/// `all` has every component, so it gives the true residuals.
#[track_caller]
fn assert_leads<T: Float>(found: &Model<T>, all: &Model<f64>, tolerance: f64) {
    let (exact, rounding) = (all.eigenvalues(), 300.0 * T::epsilon().to_f64().unwrap());
    let components = found.components().mapv(|x| x.to_f64().unwrap());
    let coordinates = Engine::new().unwrap().multiply(&components, all.components().t()).unwrap();
    for (k, along) in coordinates.rows().into_iter().enumerate() {
        let value = found.eigenvalues()[k].to_f64().unwrap() / exact[0];
        let limit = tolerance * value + rounding;
        assert!(
            (value - exact[k] / exact[0]).abs() <= limit,
            "{}: value {k} is {value}",
            all.mode()
        );
        let residual = ((&exact / exact[0] - value) * along).pow2().sum().sqrt();
        assert!(residual <= limit, "{}: residual {k} is {residual:e}", all.mode());
        assert!(found.residual().is_none_or(|reported| residual <= reported * value + rounding));
    }
    assert!(
        (found.total_variance().to_f64().unwrap() / all.total_variance() - 1.0).abs() <= rounding
    );
    assert_eq!(found.warnings(), all.warnings());
}

#[test]
fn dense_rows_of_any_layout_batching_and_offset_give_the_leading_components() {
    for (shape, mode) in iproduct!([(500, 260), (90, 600)], MODES) {
        let (mut x, pca) = (data(shape.0, shape.1, 1.0), Pca::new().mode(mode));
        x.column_mut(3).fill(0.1);
        x.column_mut(5).mapv_inplace(|value| value + if mode == Mode::Sscp { 0.0 } else { 1e6 });
        let all = pca.fit(&x).unwrap();
        let mut by_columns = Array2::zeros(shape.f());
        by_columns.assign(&x);
        for (x, rows) in [(x.view(), 1000), (by_columns.view(), 1000), (x.slice(s![..;-1, ..]), 37)]
        {
            assert_leads(&in_passes(&pca, 6, x, rows).unwrap(), &all, 0.0);
        }
        assert_leads(&in_passes(&pca, 4, x.mapv(|x| x as f32).view(), 200).unwrap(), &all, 0.0);
        let loose = in_passes(&pca.tolerance(0.01), 8, x.view(), 1000).unwrap();
        assert!(loose.residual().unwrap() <= 0.01);
        assert_leads(&loose, &all, 0.01);
    }
}

#[test]
fn a_large_fit_iterates_by_itself_with_the_same_bits_on_any_threads() {
    let (x, pca) = (data(1300, 1100, 1.0), Pca::new().components(3).tolerance(1e-3));
    let [one, three] =
        [1, 3].map(|threads| pca.clone().engine(Engine::new().unwrap().with_threads(threads)));
    let dense = one.fit(&x).unwrap();
    // The direct method would have reached rounding error.
    assert!((1e-12..1e-3).contains(&dense.residual().unwrap()));
    assert_eq!(dense.components(), three.fit(&x).unwrap().components());
    for matrix in [sparse(&x), sparse(&x).to_csc()] {
        let [one, three] = [&one, &three].map(|pca| pca.fit_sparse(matrix.view()).unwrap());
        assert_eq!(one.components(), three.components());
    }
}

#[test]
fn a_flat_spectrum_goes_on_with_the_gram_matrix_of_the_shorter_side() {
    // Passes over these rows would give up long before they reached rounding error.
    let mut random = fastrand::Rng::with_seed(2);
    for (shape, mode) in iproduct!([(960, 910), (300, 13_000)], MODES) {
        let mut x = Array2::from_shape_simple_fn(shape, || random.f64() - 0.5);
        x.column_mut(3).fill(if mode == Mode::Sscp { 0.0 } else { 0.1 });
        x.column_mut(5).mapv_inplace(|value| value + if mode == Mode::Sscp { 0.0 } else { 1e6 });
        let pca = Pca::new().mode(mode);
        let (all, leading) = (pca.fit(&x).unwrap(), pca.components(4));
        let found = leading.fit(&x).unwrap();
        assert_leads(&found, &all, 0.0);
        if mode == Mode::Correlation {
            let alone = leading.clone().engine(Engine::new().unwrap().with_threads(1));
            assert_eq!(alone.fit(&x).unwrap().components(), found.components());
            let units = Array2::from_shape_fn((1, shape.1), |(_, j)| [1e300, 1e-300, 1.0][j % 3]);
            assert_leads(&leading.fit(&(&x * &units)).unwrap(), &all, 0.0);
        }
        if mode == Mode::Sscp {
            assert_leads(&leading.fit(&x.mapv(|x| x as f32)).unwrap(), &all, 0.0);
        }
    }
}

#[test]
fn sparse_rows_and_columns_give_what_their_dense_copy_does() {
    for ((rows, columns, density), mode) in
        iproduct!([(400, 250, 0.05), (40, 9000, 0.1), (9, 4, 0.5)], MODES)
    {
        let (mut x, pca) = (data(rows, columns, density), Pca::new().mode(mode));
        x.row_mut(1).fill(0.0);
        x.column_mut(0).fill(0.0);
        x.column_mut(1).fill(0.1);
        x.column_mut(2).mapv_inplace(|value| value + if mode == Mode::Sscp { 0.0 } else { 1.7e9 });
        let all = pca.fit(&x).unwrap();
        for matrix in [sparse(&x), sparse(&x).to_csc()] {
            let few = pca.clone().components(2).fit_sparse(matrix.view()).unwrap();
            assert_leads(&few, &all, 0.0);
            let scores = few.transform(&x).unwrap();
            let errors = few.transform_sparse(matrix.view()).unwrap() - &scores;
            assert!(errors.pow2().sum() <= 1e-26 * scores.pow2().sum());
            assert_leads(&pca.fit_sparse(matrix.view()).unwrap(), &all, 0.0);
        }
        let pca = pca.variance(0.3);
        let by_share = pca.fit_sparse(sparse(&x).view()).unwrap();
        assert_eq!(by_share.eigenvalues().len(), pca.fit(&x).unwrap().eigenvalues().len());
        assert_leads(&by_share, &all, 0.0);
    }
}

#[test]
fn a_slice_of_a_sparse_matrix_in_f32_is_fitted() {
    let (x, pca) = (data(400, 450, 0.05), Pca::new().mode(Mode::Covariance));
    let matrix = sparse(&x.mapv(|x| x as f32));
    let found = pca.clone().components(5).fit_sparse(matrix.slice_outer(100..)).unwrap();
    assert_leads(&found, &pca.fit(x.slice(s![100.., ..])).unwrap(), 0.0);
}

#[test]
fn units_do_not_matter_to_correlations() {
    let (x, pca) = (data(300, 220, 0.3), Pca::new().components(3));
    let all = Pca::new().fit(&x).unwrap();
    let units = Array2::from_shape_fn((1, 220), |(_, j)| [1e300, 1e-300, 1.0][j % 3]);
    assert_leads(&in_passes(&pca, 3, (&x * &units).view(), 100).unwrap(), &all, 0.0);
    assert_leads(&pca.fit_sparse(sparse(&(x * units)).view()).unwrap(), &all, 0.0);
}

#[test]
fn repeated_eigenvalues_and_components_past_the_rank_are_right() {
    // One-hot columns of 40 equal groups have one eigenvalue 39 times.
    let hot = Array2::from_shape_fn((400, 700), |(i, j)| {
        f64::from(j == i % 40) * 9.0 + f64::from(j == 40 + i) * 0.5
    });
    let rank_two =
        Array2::from_shape_fn((300, 400), |(i, j)| ((i % 3) * (j % 5) + (i % 2) * (j % 3)) as f64);
    let pca = Pca::new().mode(Mode::Covariance);
    for (x, count) in [(hot, 42), (rank_two, 7)] {
        let all = pca.fit(&x).unwrap();
        let sparse_fit = pca.clone().components(count).fit_sparse(sparse(&x).view()).unwrap();
        for found in [sparse_fit, in_passes(&pca, count, x.view(), 1000).unwrap()] {
            assert_leads(&found, &all, 0.0);
            assert!(found.residual().unwrap() < 1e-10);
        }
    }
    let nothing = pca.components(2).fit_sparse(CsMat::<f64>::zero((5, 3)).view()).unwrap();
    assert_eq!(nothing.eigenvalues().to_vec(), [0.0; 2]);
}

#[test]
fn bad_settings_and_values_are_refused() {
    let mut x = data(20, 300, 1.0);
    for tolerance in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert!(matches!(Pca::new().tolerance(tolerance).fit(&x), Err(Error::Tolerance(_))));
    }
    let too_many = Pca::new().components(21).fit_sparse(sparse(&x).view());
    assert!(matches!(too_many, Err(Error::ComponentCount { wanted: 21, most: 20 })));
    x[[4, 270]] = f64::INFINITY;
    for refused in
        [Pca::new().fit_sparse(sparse(&x).to_csc().view()), in_passes(&Pca::new(), 2, x.view(), 20)]
    {
        assert!(matches!(refused, Err(Error::NotFinite { row: 4, column: 270 })));
    }
}

#[test]
fn nearly_equal_leading_eigenvalues_converge() {
    let (order, cluster) = (900, 60);
    let value = |j: usize| match j.checked_sub(cluster) {
        None => 2.0 - 1e-9 * j as f64,
        Some(rest) => 1.0 - rest as f64 / (order - cluster) as f64,
    };
    let x = Array2::from_diag(&ndarray::Array1::from_shape_fn(order, |j| value(j).sqrt()));
    let pca = Pca::new().mode(Mode::Covariance);
    let (all, leading) = (pca.fit(&x).unwrap(), pca.components(5));
    assert_leads(&leading.fit_sparse(sparse(&x).view()).unwrap(), &all, 1e-11);
    assert_leads(&in_passes(&leading, 5, x.view(), order).unwrap(), &all, 1e-11);
}

#[test]
fn a_tall_sparse_matrix_of_few_columns_needs_no_memory_for_each_row() {
    let (x, pca) = (data(5000, 3, 0.05), Pca::new().mode(Mode::Covariance));
    let (all, leading) = (pca.fit(&x).unwrap(), pca.components(1));
    for matrix in [sparse(&x), sparse(&x).to_csc()] {
        assert_leads(&leading.fit_sparse(matrix.view()).unwrap(), &all, 1e-12);
    }
    assert!(leading.working_bytes::<f64>(30_000_000, 3, true) < 1e7);
}
