//! The library as a program uses it.

mod leading;

use cortexbench_pca::{Error, Float, Mode, Model, Pca, Warning};
use itertools::{Itertools, iproduct};
use ndarray::{Array1, Array2, ArrayView, Axis, Dimension, ShapeBuilder, array, s};
use proptest::prelude::*;

const MODES: [Mode; 3] = [Mode::Correlation, Mode::Covariance, Mode::Sscp];

/// Multiples of 1/8 with unequal spreads, which stay exact under large shifts.
fn data(rows: usize, columns: usize, seed: u64) -> Array2<f64> {
    let mut random = fastrand::Rng::with_seed(seed);
    Array2::from_shape_fn((rows, columns), |(_, j)| {
        f64::from(random.i8(..)) * (1 + j % 5) as f64 / 8.0
    })
}

fn times(a: &Array2<f64>, b: &Array2<f64>) -> Array2<f64> {
    Array2::from_shape_fn((a.nrows(), b.ncols()), |(i, j)| (&a.row(i) * &b.column(j)).sum())
}

/// The mode's matrix, by the textbook.
fn textbook(x: &Array2<f64>, mode: Mode) -> Array2<f64> {
    let centred = (x - x.mean_axis(Axis(0)).unwrap()) / (x.nrows() as f64 - 1.0).sqrt();
    let a = match mode {
        Mode::Correlation => centred / x.std_axis(Axis(0), 1.0),
        Mode::Covariance => centred,
        _ => x.clone(),
    };
    times(&a.t().to_owned(), &a)
}

#[track_caller]
fn assert_close<T: Float, D: Dimension>(
    found: ArrayView<T, D>,
    expected: ArrayView<f64, D>,
    tolerance: f64,
) {
    assert_eq!(found.shape(), expected.shape());
    let size = expected.fold(0.0, |size, value| value.abs().max(size));
    for (found, wanted) in found.iter().zip(expected) {
        assert!(
            (found.to_f64().unwrap() - wanted).abs() <= tolerance * size,
            "{found} for {wanted}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_shape_and_batching_decomposes_the_textbook_matrix(
        rows in 4_usize..60, columns in 1_usize..40, batch in 1_usize..50, mode in 0..3_usize, seed: u64,
    ) {
        let (x, pca) = (data(rows, columns, seed), Pca::new().mode(MODES[mode]));
        let mut shards = [0, 1].map(|_| pca.accumulator(columns).unwrap());
        for (index, rows) in x.axis_chunks_iter(Axis(0), batch).enumerate() {
            shards[index % 2].add(rows).unwrap();
        }
        let [mut merged, other] = shards;
        merged.merge(&other).unwrap();
        for model in [pca.fit(&x).unwrap(), pca.fit_accumulated(&merged).unwrap()] {
            let z = model.components().to_owned();
            let rebuilt = times(&(&z.t() * &model.eigenvalues()), &z);
            assert_close(rebuilt.view(), textbook(&x, MODES[mode]).view(), 1e-12);
            assert_close(times(&z, &z.t().to_owned()).view(), Array2::eye(rows.min(columns)).view(), 1e-12);
            prop_assert!(model.eigenvalues().iter().all(|&value| value >= 0.0));
            prop_assert!((model.explained_ratio().sum() - 1.0).abs() < 1e-12);
            let restored = model.inverse_transform(&model.transform(&x).unwrap()).unwrap();
            assert_close(restored.view(), x.view(), 1e-12);
        }
    }
}

#[test]
fn huge_means_cost_nothing_in_either_precision() {
    for (rows, mode) in iproduct!([4, 3000], [Mode::Correlation, Mode::Covariance]) {
        let (x, pca) = (data(rows, 5, 1), Pca::new().mode(mode).components(3));
        let plain = pca.fit(&x).unwrap();
        let (values, scores) = (plain.eigenvalues(), plain.transform(&x).unwrap());

        let shifted = &x + 1.7e12;
        let mut batches = pca.accumulator(5).unwrap();
        shifted.axis_chunks_iter(Axis(0), 7).for_each(|batch| batches.add(batch).unwrap());
        let model = pca.fit_accumulated(&batches).unwrap();
        assert_close(model.eigenvalues(), values, 1e-13);
        assert_close(model.transform(&shifted).unwrap().view(), scores.view(), 1e-11);

        let single = x.mapv(|value| (value + 9e5) as f32);
        let model = pca.fit(&single).unwrap();
        assert_close(model.eigenvalues(), values, 1e-5);
        assert_close(model.transform(&single).unwrap().view(), scores.view(), 1e-3);
    }
}

#[test]
fn units_change_no_correlation() {
    for rows in [4, 40] {
        let mut x = data(rows, 5, 2);
        x.slice_mut(s![..rows / 2, 1]).fill(0.0);
        let expected = Pca::new().fit(&x).unwrap();
        let double = &x * array![1e300, 1e-300, 1.0, 1e-170, 1e160];
        let mut batches = Pca::new().accumulator(5).unwrap();
        double.axis_chunks_iter(Axis(0), 10).for_each(|batch| batches.add(batch).unwrap());
        assert_close(
            Pca::new().fit_accumulated(&batches).unwrap().eigenvalues(),
            expected.eigenvalues(),
            1e-13,
        );
        let single = (&x * array![1e35, 1e-35, 1.0, 1e-22, 1e20]).mapv(|value| value as f32);
        assert_close(Pca::new().fit(&single).unwrap().eigenvalues(), expected.eigenvalues(), 1e-5);

        let covariance = Pca::new().mode(Mode::Covariance);
        assert!(matches!(covariance.fit(&double), Err(Error::Overflow(name)) if name == "V1"));
        assert!(matches!(covariance.fit(&(&x * 1e-200)), Err(Error::Underflow(_))));
        let tiny = &covariance.fit(&x).unwrap().eigenvalues() * 1e-280;
        assert_close(covariance.fit(&(&x * 1e-140)).unwrap().eigenvalues(), tiny.view(), 1e-13);
    }
}

#[test]
fn only_an_exactly_constant_column_is_constant() {
    for rows in [3, 500] {
        let mut x = data(rows, 4, 3);
        x.slice_mut(s![.., 1..3]).fill(0.1);
        x[[rows - 1, 2]] = 0.1_f64.next_up();
        let model = Pca::new().columns(["a", "b", "c", "d"]).fit(&x).unwrap();
        assert_eq!(model.warnings(), [Warning::ConstantColumns(vec!["b".to_owned()])]);
        assert_eq!(model.total_variance(), 3.0);
        assert!((model.eigenvalues().sum() - 3.0).abs() < 1e-12);
        assert!(model.components().slice(s![..3, 1]).iter().all(|&loading| loading == 0.0));
    }
    let flat = Pca::new().fit(&Array2::from_elem((5, 2), 7.0)).unwrap();
    assert_eq!(
        (flat.explained_ratio(), flat.components().to_owned()),
        (Array1::zeros(2), Array2::eye(2))
    );
}

#[test]
fn signs_survive_ties_row_order_and_layout() {
    for (columns, seed) in iproduct!([2, 6], 0..20) {
        let x = data(30, columns, seed);
        let mut reversed = Array2::zeros(x.dim().f());
        reversed.assign(&x.slice(s![..;-1, ..]));
        let [model, other] = [x, reversed].map(|x| Pca::new().fit(&x).unwrap());
        assert_close(other.components(), model.components(), 1e-9);
        assert!(columns > 2 || model.components().column(0).iter().all(|&first| first > 0.0));
    }
}

#[test]
fn a_share_keeps_the_fewest_components_that_reach_it() {
    for x in [data(50, 8, 4), data(8, 50, 4)] {
        let ratios = Pca::new().fit(&x).unwrap().explained_ratio();
        let three = ratios.slice(s![..3]).sum();
        let kept = |share| Pca::new().variance(share).fit(&x).unwrap().explained_ratio();
        assert_close(kept(three - 1e-9).view(), ratios.slice(s![..3]), 1e-12);
        let rank = x.ncols().min(x.nrows() - 1);
        assert_eq!([1e-9, three + 1e-9, 1.0].map(|share| kept(share).len()), [1, 4, rank]);
    }
}

#[test]
fn whitening_gives_unit_variance_and_leaves_out_noise() {
    let mut x = data(40, 4, 5);
    let sum = &x.column(0) + &x.column(1);
    x.column_mut(3).assign(&sum);
    for mode in MODES {
        let pca = Pca::new().mode(mode).whiten(true);
        let model = pca.fit(&x).unwrap();
        assert_eq!(model.warnings(), [Warning::DroppedComponents(1)]);
        let scores = model.transform(&x).unwrap();
        assert_close((textbook(&scores, Mode::Sscp) / 39.0).view(), Array2::eye(3).view(), 1e-12);
        assert_close(model.inverse_transform(&scores).unwrap().view(), x.view(), 1e-12);
        assert!(matches!(pca.components(4).fit(&x), Err(Error::WhiteningNoise(3))));
    }
}

#[test]
fn many_columns_need_no_square_matrix() {
    // The square would take 720 GB.
    let model = Pca::new().components(2).fit(&data(20, 300_000, 6)).unwrap();
    assert_eq!(model.components().dim(), (2, 300_000));
}

#[test]
fn mistakes_are_errors_and_lose_no_rows() {
    let (pca, mut x) = (Pca::new(), data(6, 2, 7));
    let model = pca.fit(&x).unwrap();
    let mut rows = pca.accumulator(2).unwrap();
    rows.add(&x).unwrap();
    let mut errors = vec![
        (pca.fit(x.slice(s![..1, ..])).err(), "at least 2 rows"),
        (pca.fit(x.slice(s![.., ..0])).err(), "at least 1 column"),
        (pca.clone().components(3).fit(&x).err(), "from 1 to 2"),
        (pca.clone().variance(f64::NAN).fit(&x).err(), "at most 1"),
        (pca.clone().columns(["a", "a"]).fit(&x).err(), "two columns"),
        (model.transform(x.t()).err(), "expected 2 columns, found 6"),
        (model.inverse_transform(&array![[f64::MAX, 0.0]]).err(), "overflows"),
    ];
    x[[1, 0]] = f64::NAN;
    for error in [
        pca.fit(&x).err(),
        model.transform(&x).err(),
        rows.add(&x).err(),
        rows.add(x.slice(s![..2, ..])).err(),
    ] {
        errors.push((error, "[1, 0] is NaN"));
    }
    for (error, message) in errors {
        assert!(error.unwrap().to_string().contains(message), "{message}");
    }
    assert_eq!(rows.rows(), 6);
}

#[test]
fn a_saved_model_loads_back_exactly() {
    fn round_trip<T: Float>(x: &Array2<T>) -> Vec<u8> {
        let (model, mut file) = (Pca::new().whiten(true).fit(x).unwrap(), Vec::new());
        model.save(&mut file).unwrap();
        assert_eq!(format!("{:?}", Model::<T>::load(&file[..]).unwrap()), format!("{model:?}"));
        file
    }
    let x = data(30, 5, 8) / 3.0;
    assert!(Model::<f64>::load(&round_trip(&x.mapv(|value| value as f32))[..]).is_ok());
    assert!(Model::<f32>::load(&round_trip(&x)[..]).is_err());
}

#[test]
fn format_1_loads_and_damage_is_named() {
    let file = include_str!("../fixtures/model-format-1.json");
    let model = Model::<f64>::load(file.as_bytes()).unwrap();
    assert_eq!(model.columns().iter().join(","), "width,height,shelf");
    // Fitted to (1, 10), (2, 30), (3, 20) beside a constant, so the correlation is ½.
    assert_close(model.eigenvalues(), array![1.5, 0.5].view(), 1e-15);
    let scores = model.transform(&array![[3.0, 30.0, 7.0]]).unwrap();
    assert_close(scores.view(), array![[2.0_f64.sqrt(), 0.0]].view(), 1e-15);

    let damaged = [
        (file.replace("\"format\":1", "\"format\":2"), "its format is 2"),
        (file.replace("\"width\",", ""), "disagree in length"),
        (file[..100].to_owned(), "EOF"),
        ("{\"format\":1}".to_owned(), "lacks the kind"),
    ];
    for (file, message) in damaged {
        assert!(
            Model::<f64>::load(file.as_bytes()).unwrap_err().to_string().contains(message),
            "{message}"
        );
    }
}
