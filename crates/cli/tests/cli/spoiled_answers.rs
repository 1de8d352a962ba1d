//! The table of spoiled answers. On each kind of input, in each precision, every variant's answer
//! passes the checks, and every spoiled copy of a right one fails.

use cortexbench_core::kmeans::{Kmeans, KmeansOutput};
use cortexbench_core::pca::{Mode, Pca};
use cortexbench_core::spectral::Spectral;
use cortexbench_core::svd3::Svd3;
use cortexbench_core::task::{AnyTask, Input, MATRIX};
use cortexbench_core::{Judge, Precision};
use itertools::{Itertools, iproduct};
use ndarray::{Array1, Array2, Axis};

use crate::client::{Client, Saved, as_arrays, as_saved};
use crate::support::{normal, variants_of};

type Inputs = Vec<(&'static str, Array2<f64>)>;
pub(crate) type Spoiled = Vec<(&'static str, Saved)>;

fn low_rank(rows: usize, columns: usize, rank: usize) -> Array2<f64> {
    let (left, right) = (normal(rows, rank), normal(columns + 1, rank));
    Array2::from_shape_fn((rows, columns), |(i, j)| (&left.row(i) * &right.row(j + 1)).sum())
}

fn matrices() -> Inputs {
    vec![
        ("tiny", normal(3, 2)),
        ("tall", normal(30_000, 3)),
        ("wide", normal(20, 130)),
        (
            "wide, some columns flat",
            normal(20, 130) * Array1::from_shape_fn(130, |j| [0.0, 1e-3, 1.0][(j % 30).min(2)])
                + 5.0,
        ),
        ("square", normal(120, 120)),
        ("offset", normal(3000, 4) + 1000.0),
        ("low-rank", low_rank(300, 40, 3)),
        ("counts", normal(20_000, 4).mapv(|value| (2.0 * value).abs().floor())),
        ("a million rows", normal(1_000_000, 2)),
    ]
}

pub(crate) fn verdict(judge: &dyn Judge, answer: &Saved) -> (&'static str, Option<String>) {
    let checks = judge.check(&as_arrays(answer));
    match (judge.explain(&checks), judge.explain_doubt(&checks)) {
        (None, None) => ("ok", None),
        (None, doubt) => ("unverified", doubt),
        (fault, _) => ("wrong", fault),
    }
}

fn as_input(x: &Array2<f64>) -> Input {
    Input::default().with(MATRIX, x.clone())
}

fn assert_table(
    workloads: &[&dyn AnyTask],
    variants: Vec<&'static str>,
    inputs: Inputs,
    spoil: impl Fn(&Array2<f64>, &Saved) -> Spoiled,
) {
    let inputs = inputs.iter().map(|(kind, x)| (*kind, as_input(x))).collect();
    assert_table_on(workloads, variants, inputs, |input, answer| {
        spoil(&input.array(MATRIX).unwrap().into_owned(), answer)
    });
}

/// `spoil` is given the input and the answer of `optimized`.
pub(crate) fn assert_table_on(
    workloads: &[&dyn AnyTask],
    variants: Vec<&'static str>,
    inputs: Vec<(&str, Input)>,
    spoil: impl Fn(&Input, &Saved) -> Spoiled,
) {
    let mut clients = variants.into_iter().map(Client::new).collect_vec();
    let mut faults = Vec::new();
    for (&workload, (kind, x), precision) in
        iproduct!(workloads, &inputs, [Precision::F32, Precision::F64])
            .filter(|(workload, _, precision)| workload.has_precision(*precision))
    {
        let place = format!("{kind}, {precision}, {:?}", workload.parameters());
        workload.admit(x, precision).expect(&place);
        let input = x.rounded(precision);
        let judge = workload.judge(&input).unwrap();
        let mut expect = |status: &str, name: &str, answer: &Saved| {
            let found = verdict(&*judge, answer);
            faults.extend((found.0 != status).then(|| format!("{place}: {name} is {found:?}")));
        };
        let ours = clients[1].solve(workload, &input);
        for client in &mut clients {
            let answer = client.solve(workload, &input);
            expect("ok", client.variant, &answer);
            let is_agreed = !judge
                .compare(&as_arrays(&ours), &as_arrays(&answer))
                .iter()
                .any(|check| check.failed());
            assert!(is_agreed, "{place}: {} disagrees", client.variant);
        }
        spoil(x, &ours).iter().for_each(|(name, answer)| expect("wrong", name, answer));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

pub(crate) fn changed(answer: &Saved, change: impl FnOnce(&mut Saved)) -> Saved {
    let mut answer = answer.clone();
    change(&mut answer);
    answer
}

pub(crate) fn scaled(answer: &Saved, names: &[&str], factor: f64) -> Saved {
    changed(answer, |answer| names.iter().for_each(|&name| answer[name] *= factor))
}

pub(crate) fn zero(answer: &Saved) -> Saved {
    changed(answer, |answer| answer.values_mut().for_each(|array| array.fill(0.0)))
}

/// Turns the first and the last column of each array into each other, which keeps them orthonormal.
/// A small angle is what an iteration leaves that stops early.
fn turned(answer: &Saved, names: &[&str], angle: f64) -> Saved {
    let (sine, cosine) = angle.sin_cos();
    changed(answer, |answer| {
        for &name in names {
            for mut row in answer[name].rows_mut() {
                let (end, first) = (row.len() - 1, row[0]);
                row[0] = cosine * first + sine * row[end];
                row[end] = cosine * row[end] - sine * first;
            }
        }
    })
}

/// The smallest scaling that the docs promise to catch at this size.
fn slightly(x: &Array2<f64>) -> f64 {
    if x.nrows().max(x.ncols()) > 5000 { 1.005 } else { 1.001 }
}

const SWAP: f64 = std::f64::consts::FRAC_PI_2;

#[test]
fn pca() {
    let [r, v] = [Mode::Correlation, Mode::Covariance].map(Pca::new);
    assert_table(&[&r, &v], variants_of("pca"), matrices(), |x, answer| {
        // The column projections follow, so that the eigenvalues alone are at fault.
        let values_times = |factor: f64| {
            scaled(
                &scaled(answer, &["eigenvalues"], factor),
                &["column_projections"],
                factor.powf(-0.5),
            )
        };
        vec![
            ("zero", zero(answer)),
            ("scaled", values_times(1.03)),
            ("slightly scaled", values_times(slightly(x))),
            ("scaled scores", scaled(answer, &["row_projections"], 1.01)),
            ("swapped", turned(answer, &["eigenvectors"], SWAP)),
            ("stopped early", turned(answer, &["eigenvectors"], 0.02)),
        ]
    });
}

#[test]
fn svd3() {
    let mut inputs = matrices();
    inputs.push(("very wide", normal(3, 30_000)));
    assert_table(&[&Svd3::default()], variants_of("svd3"), inputs, |x, answer| {
        let values = ["singular_values", "u_sigma", "v_sigma"];
        let with_vectors_turned = |angle| {
            changed(&turned(answer, &["u"], angle), |answer| {
                answer["u_sigma"] = &answer["u"] * &answer["singular_values"];
            })
        };
        vec![
            ("zero", zero(answer)),
            ("zero values", scaled(answer, &values, 0.0)),
            ("scaled", scaled(answer, &values, 1.03)),
            ("slightly scaled", scaled(answer, &values, slightly(x))),
            ("swapped", with_vectors_turned(SWAP)),
            ("stopped early", with_vectors_turned(0.02)),
        ]
    });
}

/// Nearly all of each of these spectra is rounding noise, on which an iteration can stall or leave
/// disorder.
#[test]
fn every_variant_passes_on_a_rank_far_below_the_size() {
    let periodic = Array2::from_shape_fn((7, 150), |(i, j)| ((i + j) % 3) as f64);
    let binary = normal(7, 150).mapv(|value| f64::from(value > 0.0));
    let wide = vec![
        ("periodic", periodic),
        ("binary", binary),
        ("constant", Array2::ones((7, 150)) * 1.1),
    ];
    assert_table(&[&Pca::new(Mode::Covariance)], variants_of("pca"), wide, |_, _| Vec::new());
    let square =
        vec![("rank 1", low_rank(300, 260, 1)), ("constant", Array2::ones((300, 260)) * 1.1)];
    assert_table(&[&Svd3::default()], variants_of("svd3"), square, |_, _| Vec::new());
}

fn four() -> Kmeans {
    Kmeans::new(4.try_into().unwrap())
}

/// These labels, with their true error.
fn clustering(x: &Array2<f64>, labels: Array1<usize>) -> Saved {
    let clusters = (0..x.nrows()).into_group_map_by(|&i| labels[i]).into_values();
    let errors = clusters.map(|rows| {
        let points = x.select(Axis(0), &rows) - x.row(rows[0]);
        (&points - &points.mean_axis(Axis(0)).unwrap()).pow2().sum()
    });
    let error = errors.sum::<f64>();
    as_saved(KmeansOutput::new(labels, error))
}

fn first_pass(x: &Array2<f64>) -> Array1<usize> {
    let centres = four().first_centres(x.view());
    x.map_axis(Axis(1), |point| {
        let squares = (&centres - &point).pow2().sum_axis(Axis(1));
        squares.iter().position_min_by(|a, b| a.total_cmp(b)).unwrap()
    })
}

fn spoiled_clusterings(x: &Array2<f64>, answer: &Saved) -> Spoiled {
    let labels: Array1<usize> = answer["labels"].iter().map(|&label| label as usize).collect();
    let mut traded = labels.clone();
    let ends = x.column(0).into_iter().position_minmax_by(|a, b| a.total_cmp(b));
    let (low, _) = ends.into_option().unwrap();
    traded.swap(low, labels.iter().position(|&label| label != labels[low]).unwrap());
    vec![
        ("zero", zero(answer)),
        ("one cluster", clustering(x, Array1::zeros(x.nrows()))),
        ("scaled", scaled(answer, &["error"], 1.03)),
        ("swapped clusters", clustering(x, labels.mapv(|label| label ^ 1))),
        ("swapped points", clustering(x, traded)),
        ("stopped early", clustering(x, first_pass(x))),
    ]
}

#[test]
fn kmeans() {
    let inputs = vec![
        ("tall", normal(30_000, 3)),
        ("wide", low_rank(80, 300, 4) + normal(80, 300)),
        ("square", low_rank(120, 120, 5) + normal(120, 120)),
        ("offset", normal(6000, 2) + 1000.0),
        ("low-rank", low_rank(300, 40, 2)),
    ];
    assert_table(&[&four()], variants_of("kmeans"), inputs, spoiled_clusterings);
}

#[test]
fn spectral() {
    let inputs = vec![
        ("tall", normal(400, 2) * 1.5),
        ("sparse", Array2::from_shape_fn((400, 1), |(i, _)| i as f64 / 8.0) + normal(400, 2) * 0.3),
        ("wide", low_rank(40, 200, 3) * 0.06),
        ("square", low_rank(60, 60, 4) * 0.1),
        ("offset", normal(320, 2) + 1000.0),
        ("low-rank", low_rank(200, 12, 1) * 0.5),
    ];
    let spectral = Spectral::new(4.try_into().unwrap());
    assert_table(&[&spectral], variants_of("spectral"), inputs, |_, answer| {
        let labels = |change: fn(f64) -> f64| changed(answer, |a| a["labels"].mapv_inplace(change));
        vec![
            ("zero", zero(answer)),
            ("one cluster", labels(|_| 0.0)),
            ("scaled", scaled(answer, &["eigenvalues"], 1.1)),
            ("scaled vectors", scaled(answer, &["embedding"], 1.0005)),
            ("swapped", turned(answer, &["embedding"], SWAP)),
            ("swapped clusters", labels(|label| f64::from(label as u8 ^ 1))),
            ("stopped early", turned(answer, &["embedding"], 0.1)),
        ]
    });
}

#[test]
fn far_from_the_origin_no_spoiled_clustering_passes() {
    let mut ours = Client::new("optimized");
    for (offset, precision, one_pass) in [
        (1e12, Precision::F64, "wrong"),
        (1e5, Precision::F32, "unverified"),
        (1e14, Precision::F64, "unverified"),
    ] {
        let x = normal(6000, 2) + offset;
        let input = as_input(&x).rounded(precision);
        let judge = four().judge(&input).unwrap();
        let spoiled = spoiled_clusterings(&x, &ours.solve(&four(), &input));
        for (name, answer) in spoiled.iter().filter(|(name, _)| !name.starts_with("swapped")) {
            let (status, reason) = verdict(&*judge, answer);
            assert_ne!(status, "ok", "{name} at {offset}");
            if *name == "stopped early" {
                assert_eq!(status, one_pass, "at {offset}");
                assert_eq!(reason.unwrap().contains("f64"), precision == Precision::F32);
            }
        }
    }
}
