//! The Gram product, the scatter matrix and projections, against ndarray's own product.

use ndarray::{Array2, Axis, array, s};
use proptest::prelude::*;

use super::families::random;
use super::measures::{narrow, one_norm, widen};
use super::times::Times;
use super::{engines, property_config};
use cortexbench_linalg::{Centre, Engine, Error, Float, SimdLevel};

fn centred(x: &Array2<f64>) -> Array2<f64> {
    let once = x - &x.mean_axis(Axis(0)).unwrap();
    &once - &once.mean_axis(Axis(0)).unwrap()
}

fn assert_close<T: Float>(found: &Array2<T>, exact: &Array2<f64>, size: f64) {
    assert_eq!(found.dim(), exact.dim());
    let error = one_norm(&(widen(found) - exact));
    assert!(error <= 16.0 * T::epsilon().widened() * size, "{:?}: {error} of {size}", exact.dim());
}

fn assert_projects<T: Float>(
    engine: Engine,
    x: &Array2<T>,
    centre: Option<&Centre<T>>,
    a: &Array2<f64>,
) {
    let directions = narrow::<T>(&random(x.ncols(), 1 + x.nrows() % 7, 9));
    let along = widen(&directions);
    let scores = engine.project(x, centre, &directions).unwrap();
    assert_close(&scores, &a.times(&along), one_norm(&a.abs().times(&along.abs())));
}

fn assert_raw_products<T: Float>(x: &Array2<T>) {
    let a = widen(x);
    let exact = a.t().times(&a);
    for engine in engines() {
        assert_close(&engine.gram(x).unwrap(), &exact, one_norm(&exact));
        assert_projects(engine, x, None, &a);
    }
}

fn assert_centred_products<T: Float>(x: &Array2<T>) {
    let a = centred(&widen(x));
    let exact = a.t().times(&a);
    for engine in engines() {
        let found = engine.scatter(x).unwrap();
        assert_close(&found.matrix, &exact, one_norm(&exact));
        assert_eq!(found.matrix, found.matrix.t());
        assert_projects(engine, x, Some(&found.centre), &a);
    }
}

fn assert_products_in_both_precisions(x: &Array2<f64>) {
    assert_raw_products(x);
    assert_centred_products(x);
    assert_raw_products(&narrow::<f32>(x));
    assert_centred_products(&narrow::<f32>(x));
}

#[test]
fn every_width_and_height_to_past_the_largest_block() {
    for size in 1..=crate::TUNING.depth + 4 {
        assert_products_in_both_precisions(&random(11, size, 1));
        assert_products_in_both_precisions(&random(size, 11, 2));
    }
}

#[test]
fn several_shards_and_cache_blocks() {
    for (rows, columns) in [(20_000, 30), (1100, 401), (300, 777)] {
        assert_products_in_both_precisions(&random(rows, columns, 3));
    }
}

#[test]
fn means_that_dwarf_the_spread_cost_no_accuracy() {
    assert_centred_products(&narrow::<f32>(&(random(3000, 20, 4) + 1e6)));
    assert_centred_products(&(random(3000, 20, 4) + 1.7e12));
}

#[test]
fn an_unrepresentative_sample_costs_little_accuracy() {
    let mut x = random(4096, 9, 5);
    x.slice_mut(s![..;16, ..]).mapv_inplace(|value| value + 1e3);
    let x = narrow::<f32>(&x);
    let a = centred(&widen(&x));
    let exact = a.t().times(&a);
    assert_close(
        &Engine::new().unwrap().scatter(&x).unwrap().matrix,
        &exact,
        16.0 * one_norm(&exact),
    );
}

#[test]
fn constant_columns_give_exact_zeros() {
    let mut x = narrow::<f32>(&random(1000, 5, 6));
    x.column_mut(2).fill(0.1);
    let scatter = Engine::new().unwrap().scatter(&x).unwrap();
    assert!(scatter.matrix.row(2).iter().all(|&value| value == 0.0));
    assert_eq!(scatter.centre.means()[2], 0.1);
}

#[test]
fn threads_and_layout_do_not_change_a_bit() {
    let inputs = [
        random(300, 250, 7),
        random(5000, 250, 7),
        whole(1100, 250),
        whole(5000, 70),
        thinned(random(900, 500, 7), 0.05),
    ];
    for (engine, x) in engines().into_iter().flat_map(|e| inputs.iter().map(move |x| (e, x))) {
        let x = narrow::<f32>(x);
        let column_major = x.t().as_standard_layout().into_owned().reversed_axes();
        let all = |engine: Engine, x: &Array2<f32>| {
            let scatter = engine.scatter(x).unwrap();
            let scores =
                engine.project(x, Some(&scatter.centre), scatter.matrix.slice(s![.., ..4]));
            (engine.gram(x).unwrap(), scores.unwrap(), scatter)
        };
        let expected = all(engine, &x);
        assert!(all(engine, &column_major) == expected);
        for threads in [2, 3, 8] {
            assert!(all(engine.with_threads(threads), &x) == expected);
        }
    }
}

fn whole(rows: usize, columns: usize) -> Array2<f64> {
    (random(rows, columns, 8) * 900.0 + 5000.0).round()
}

/// At each level that has the integer path, it must take so many rows.
fn assert_integer_rows(x: &Array2<f64>, expected: usize) {
    for level in SimdLevel::supported() {
        let engine = Engine::for_level(level).unwrap();
        let has_path = engine.scatter(&array![[1.0]]).unwrap().integer_rows == 1;
        assert!(has_path || level != SimdLevel::Avx2);
        if has_path {
            assert_integer_rows_on(engine, x, expected);
        }
    }
}

fn assert_integer_rows_on(engine: Engine, x: &Array2<f64>, expected: usize) {
    // Shifting by a row keeps the products and their sums exact, which centring would not.
    let shifted = x - &x.row(0);
    let sums = shifted.sum_axis(Axis(0)).insert_axis(Axis(0));
    let exact = shifted.t().times(&shifted) - sums.t().times(&sums) / x.nrows() as f64;

    let (double, single) = (engine.scatter(x).unwrap(), engine.scatter(&narrow::<f32>(x)).unwrap());
    assert_eq!([double.integer_rows, single.integer_rows], [expected; 2]);
    assert_close(&double.matrix, &exact, one_norm(&exact));
    assert_close(&single.matrix, &exact, one_norm(&exact));
    assert_projects(engine, x, Some(&double.centre), &centred(x));
}

#[test]
fn whole_numbers_at_every_width() {
    let shapes = (1..=100).map(|columns| (20 + columns % 7, columns));
    for (rows, columns) in shapes.chain([(513, 49), (1025, 200), (20_001, 30)]) {
        assert_integer_rows(&whole(rows, columns), rows);
    }
}

#[test]
fn tiny_whole_numbers_on_both_sides_of_the_largest_byte() {
    for (largest, rows) in
        [1.0, 7.0, 8.0].into_iter().flat_map(|l| [(l, 1), (l, 42), (l, 383), (l, 1536)])
    {
        assert_integer_rows(&(random(rows, 53, 1) * largest).round(), rows);
        // One sign for the whole of a block makes the largest sums.
        let sign = |i: usize| if i < rows / 2 { largest } else { -largest };
        assert_integer_rows(&Array2::from_shape_fn((rows, 17), |(i, _)| sign(i)), rows);
    }
}

/// Keeps about this share of the cells.
fn thinned(mut x: Array2<f64>, density: f64) -> Array2<f64> {
    let mut random = fastrand::Rng::with_seed(3);
    x.mapv_inplace(|value| if random.f64() < density { value } else { 0.0 });
    x
}

fn assert_sparse_scatter<T: Float>(x: &Array2<T>) {
    // Centring would turn the zeros into equal terms, which all round the same way.
    let mut shifted = widen(x);
    for mut column in
        shifted.columns_mut().into_iter().filter(|column| column.iter().all(|&x| x != 0.0))
    {
        column -= column[0];
    }
    let sums = shifted.sum_axis(Axis(0)).insert_axis(Axis(0));
    let exact = shifted.t().times(&shifted) - sums.t().times(&sums) / x.nrows() as f64;
    for engine in engines() {
        let found = engine.scatter(x).unwrap();
        assert!(found.is_sparse, "{:?}", x.dim());
        assert_close(&found.matrix, &exact, one_norm(&exact));
        assert_projects(engine, x, Some(&found.centre), &centred(&widen(x)));
    }
}

fn assert_sparse_products(x: &Array2<f64>) {
    assert_raw_products(x);
    assert_sparse_scatter(x);
    assert_sparse_scatter(&narrow::<f32>(x));
}

#[test]
fn sparse_rows_of_odd_shapes() {
    for (rows, columns) in [(64, 513), (97, 577), (700, 641)] {
        assert_sparse_products(&thinned(random(rows, columns, 1), 0.03));
    }
    assert_sparse_products(&Array2::zeros((40, 600)));
}

#[test]
fn sparse_rows_may_have_dense_and_constant_columns() {
    let mut x = thinned(random(500, 600, 1), 0.03);
    x.column_mut(7).assign(&(&random(500, 1, 2).column(0) + 1e5));
    x.column_mut(599).fill(0.1);
    assert_sparse_products(&x);
    let scatter = Engine::new().unwrap().scatter(&x).unwrap();
    assert!(scatter.matrix.row(599).iter().all(|&value| value == 0.0));
    x[[498, 300]] = f64::NAN;
    assert_eq!(
        Engine::new().unwrap().scatter(&x).unwrap_err(),
        Error::NotFinite { row: 498, column: 300 }
    );
}

#[test]
fn sparse_counts_are_exact_whether_or_not_f32_holds_their_sums() {
    // Each last row is past the first that are listed together.
    for last in [3.0, 4097.0, 0.5, 1.0 + 2.0_f64.powi(-25)] {
        let mut x = thinned((random(7100, 600, 1) * 300.0).round(), 0.01);
        x[[7099, 5]] = last;
        let mut exact = Array2::<f64>::zeros((600, 600));
        for row in x.rows() {
            let cells = Vec::from_iter(row.indexed_iter().filter(|(_, value)| **value != 0.0));
            for ((i, a), (j, b)) in cells.iter().flat_map(|&a| cells.iter().map(move |&b| (a, b))) {
                exact[[i, j]] += a * b;
            }
        }
        let found = Engine::new().unwrap().gram(&x).unwrap();
        assert!((found - exact).iter().all(|error| error.abs() < 1e-8), "{last}");
    }
}

#[test]
fn integer_sums_stop_short_of_overflow() {
    // The sampled rows alternate in sign too, so the shift is zero.
    let signs = Array2::from_shape_fn((512, 50), |(i, _)| if i & 16 == 0 { 1.0 } else { -1.0 });
    assert_integer_rows(&(&signs * 2047.0), 512);
    assert_integer_rows(&(&signs * 2048.0), 0);
    assert_integer_rows(&(&signs * 2.0_f64.powi(32)), 0);
}

#[test]
fn a_late_fraction_or_nan_leaves_the_integer_path() {
    // At every level, so many rows are two blocks.
    let mut x = whole(768, 300);
    // The sample of the rows, which chooses the first path, does not hold this one.
    x[[766, 299]] += 0.5;
    assert_integer_rows(&x, 384);
    x[[767, 299]] = f64::NAN;
    let error = Engine::new().unwrap().scatter(&x).unwrap_err();
    assert_eq!(error, Error::NotFinite { row: 767, column: 299 });
}

#[test]
fn bad_operands_are_errors() {
    let engine = Engine::new().unwrap();
    let x = array![[1.0, 2.0], [3.0, f32::NAN]];
    assert_eq!(engine.gram(&x).unwrap_err(), Error::NotFinite { row: 1, column: 1 });
    assert_eq!(engine.scatter(&x).unwrap_err(), Error::NotFinite { row: 1, column: 1 });
    assert_eq!(engine.gram(&array![[1e30_f32]]).unwrap_err(), Error::Overflow);
    let mismatch = engine.project(&x, None, &Array2::ones((3, 1))).unwrap_err();
    assert_eq!(mismatch, Error::ShapeMismatch { expected: 2, found: 3 });
}

#[test]
fn empty_matrices_give_empty_or_zero_products() {
    let engine = Engine::new().unwrap();
    assert_eq!(
        engine.scatter(&Array2::<f64>::ones((0, 2))).unwrap().matrix,
        Array2::<f64>::zeros((2, 2))
    );
    assert_eq!(engine.gram(&Array2::<f64>::ones((2, 0))).unwrap().dim(), (0, 0));
}

proptest! {
    #![proptest_config(property_config())]

    #[test]
    fn any_shape_and_offset(rows in 1..700_usize, columns in 1..110_usize, mean in -50.0..50.0, seed: u64) {
        assert_products_in_both_precisions(&(random(rows, columns, seed) + mean));
    }
}

#[test]
fn accuracy_does_not_depend_on_the_order_of_the_rows() {
    // Column i of this matrix is shifted by more than 1 only if row i is among those that are sampled.
    let centre =
        Engine::new().unwrap().scatter(&(Array2::<f64>::eye(512) * 1.5 + 1.0)).unwrap().centre;
    let shifted = centre.parts().enumerate().filter(|(_, (shift, _))| *shift != 1.0);
    let sampled: Vec<usize> = shifted.map(|(i, _)| i).collect();
    assert_eq!(sampled.len(), 32);
    let orders: [&dyn Fn(usize) -> bool; 3] =
        [&|i| i % 16 == 0, &|i| i < 32, &|i| sampled.contains(&i)];
    for (is_raised, low) in orders.into_iter().flat_map(|order| [(order, 0.0), (order, 0.9)]) {
        // In the second form, the raised rows alone are whole numbers.
        let high = if low == 0.0 { 1.1 } else { 1.0 };
        let x = Array2::from_shape_fn((512, 4), |(i, _)| if is_raised(i) { high } else { low });
        let x = narrow::<f32>(&x);
        let a = centred(&widen(&x));
        let exact = a.t().times(&a);
        for engine in engines() {
            // Equal terms all round the same way, which costs up to a quarter of a block's depth.
            assert_close(&engine.scatter(&x).unwrap().matrix, &exact, 4.0 * one_norm(&exact));
        }
    }
}
