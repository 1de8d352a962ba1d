//! The bounds and running sums change no label.

use ndarray::{Array1, Array2, Axis, array, s};
use proptest::prelude::*;

use super::lloyd;
use crate::testing::{engines, property_config};

fn plain(x: &Array2<f64>, mut centres: Array2<f64>, passes: usize) -> (Array1<usize>, f64) {
    let mut labels = Array1::zeros(x.nrows());
    for _ in 0..passes {
        labels = x.map_axis(Axis(1), |point| {
            let squares = (&centres - &point).pow2().sum_axis(Axis(1));
            (0..squares.len()).min_by(|&a, &b| squares[a].total_cmp(&squares[b])).unwrap()
        });
        for (cluster, mut centre) in centres.rows_mut().into_iter().enumerate() {
            let members: Vec<usize> = (0..x.nrows()).filter(|&i| labels[i] == cluster).collect();
            centre.assign(
                &(x.select(Axis(0), &members).sum_axis(Axis(0)) / members.len().max(1) as f64),
            );
        }
    }
    let error = (x - centres.select(Axis(0), labels.as_slice().unwrap())).pow2().sum();
    (labels, error)
}

#[track_caller]
fn assert_matches(x: &Array2<f64>, centres: Array2<f64>, passes: usize) {
    let (labels, error) = plain(x, centres.clone(), passes);
    for engine in engines() {
        let found = lloyd(&engine, x.view(), &centres, passes);
        assert_eq!(found.0, labels);
        assert!((found.1 - error).abs() <= 1e-12 * error, "{} for {error}", found.1);
        assert_eq!(lloyd(&engine.with_threads(3), x.view(), &centres, passes), found);
    }
}

proptest! {
    #![proptest_config(property_config())]

    #[test]
    fn any_cloud_gets_the_plain_labels(
        n in 40_usize..400, m in 1_usize..70, k in 1_usize..40, passes in 1_usize..25, seed: u64,
    ) {
        // Spreads that fall with the coordinate give the bounds something to skip.
        let mut random = fastrand::Rng::with_seed(seed);
        let x = Array2::from_shape_fn((n, m), |(_, j)| (random.f64() - 0.5) * 0.5_f64.powi(j as i32));
        assert_matches(&x, x.slice(s![..k, ..]).to_owned(), passes);
    }
}

/// Narrow and wide points take different paths.
fn on_a_line(points: &[f64], m: usize) -> Array2<f64> {
    Array2::from_shape_fn((points.len(), m), |(i, j)| if j == 0 { points[i] } else { 0.0 })
}

#[test]
fn a_tie_goes_to_the_lowest_centre_and_an_empty_cluster_to_the_origin() {
    for (engine, m) in engines().into_iter().flat_map(|engine| [(engine, 1), (engine, 40)]) {
        let labels = |points: &[f64], centres: &[f64]| {
            lloyd(&engine, on_a_line(points, m).view(), &on_a_line(centres, m), 9).0
        };
        assert_eq!(labels(&[0.0, 1.0, 2.0], &[2.0, 0.0]), array![1, 0, 0]);
        // In the second pass, 2 is as far from 0 as from its own centre at 4.
        assert_eq!(labels(&[0.0, 2.0, 6.0], &[0.0, 2.0]), array![0, 0, 1]);
        assert_eq!(labels(&[8.0, 8.0, 1.0], &[8.0, 8.0]), array![0, 0, 1]);
    }
}
