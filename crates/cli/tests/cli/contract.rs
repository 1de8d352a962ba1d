//! What every workload must keep to. The table is `WORKLOADS`, so a new workload is tested once it is
//! listed there and has its answer in `tests/answers`.

use std::path::Path;

use cortexbench_core::task::{Case, Input};
use cortexbench_core::{Precision, Shape};
use cortexbench_datasets::{CaseDefinition, Definition, Settings, WORKLOADS, benchmark_of};
use itertools::{Itertools, iproduct};
use ndarray::Axis;
use serde::Deserialize;

use crate::client::{Client, Saved};
use crate::spoiled_answers::{changed, verdict, zero};
use crate::support::{digest, listing, requires, variants_of};

/// No side is a multiple of a vector's length.
const ODD_SHAPES: [[usize; 2]; 2] = [[17, 19], [37, 15]];
/// This is added to both sides of a shape that a workload refuses as too small.
const GROWTH: usize = 32;

/// Values that an array of a case's answer must have, from a source other than the variants.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Expected {
    case: String,
    array: String,
    values: Vec<f64>,
    /// Each value's place in row-major order. By default they are the first values.
    places: Option<Vec<usize>>,
    /// The values are those of this summary of the array, as where its rows may come in any order.
    summary: Option<Summary>,
    /// The error that is allowed, as a share of the largest of the values.
    tolerance: f64,
    /// Only this variant must have them, as where other solvers may stop at other points.
    variant: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Summary {
    Sum,
    ColumnSums,
    LeastAndGreatest,
    Digest,
}

/// The workers are started once, and serve every workload.
#[derive(Default)]
struct Workers(Vec<Client>);

impl Workers {
    fn of(&mut self, variant: &'static str) -> &mut Client {
        if self.0.iter().all(|client| client.variant != variant) {
            self.0.push(Client::new(variant));
        }
        self.0.iter_mut().find(|client| client.variant == variant).unwrap()
    }
}

pub(crate) fn definition(name: &str) -> &'static Definition {
    WORKLOADS.iter().find(|workload| workload.name == name).unwrap()
}

pub(crate) fn named_case(workload: &Definition, name: &str) -> Case {
    let case = (workload.cases)().into_iter().find(|case| case.name == name);
    let case = case.unwrap_or_else(|| panic!("{} has no case {name}", workload.name));
    workload.builtin(&case, &Settings::default()).unwrap()
}

/// The traced case and the odd shapes, which all have the traced case's settings.
fn little_cases(workload: &Definition) -> Vec<Case> {
    let traced = (workload.traced)();
    let case = |defined: CaseDefinition| workload.builtin(&defined, &traced.settings).unwrap();
    let odd = iproduct!(workload.of_shape, ODD_SHAPES).map(|(of_shape, [rows, columns])| {
        let [own, grown] =
            [0, GROWTH].map(|by| case(of_shape(Shape::new(rows + by, columns + by).unwrap())));
        if own.workload.admit(&own.input(), own.workload.precision()).is_ok() { own } else { grown }
    });
    odd.chain([case(traced.clone())]).collect()
}

/// The case's input in each precision that its workload has.
fn inputs(case: &Case) -> Vec<Input> {
    let input = case.input();
    let precisions = [Precision::F32, Precision::F64].into_iter();
    let admitted = precisions.filter(|&precision| case.workload.has_precision(precision));
    let admitted = admitted.inspect(|&precision| case.workload.admit(&input, precision).unwrap());
    admitted.map(|precision| input.rounded(precision)).collect()
}

fn place_of(case: &Case, input: &Input) -> String {
    format!("{} {} in {}", case.workload.name(), case.name, input.precision())
}

#[test]
fn every_variant_that_needs_no_gpu_takes_part() {
    let absent = listing().lines().filter(|line| line.contains(" unavailable "));
    let absent = absent.filter_map(|line| line.split_whitespace().next());
    let absent = absent.filter(|&name| name != "torch-cuda").join(", ");
    requires(absent.is_empty(), &absent);
}

#[test]
fn each_has_its_page() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/workloads");
    for Definition { name, .. } in WORKLOADS {
        let page = format!("{}.md", benchmark_of(name));
        assert!(docs.join(&page).exists(), "docs/workloads/{page} is missing");
    }
}

#[test]
fn each_variant_passes_on_the_traced_and_odd_shapes() {
    let mut workers = Workers::default();
    for case in WORKLOADS.iter().flat_map(|workload| little_cases(workload)) {
        for input in inputs(&case) {
            let judge = case.workload.judge(&input).unwrap();
            for variant in variants_of(case.workload.name()) {
                let answer = workers.of(variant).solve(&*case.workload, &input);
                let place = place_of(&case, &input);
                assert_eq!(verdict(&*judge, &answer), ("ok", None), "{variant} on {place}");
            }
        }
    }
}

#[test]
fn zeros_a_nan_a_wrong_shape_and_a_missing_array_are_wrong() {
    let mut optimized = Client::new("optimized");
    for workload in WORKLOADS {
        // An empty list cannot be spoiled.
        let mut is_full = |case: &Case| {
            let answer = optimized.solve(&*case.workload, &inputs(case)[0]);
            answer.values().all(|array| !array.is_empty())
        };
        let case =
            little_cases(workload).into_iter().find(|case| is_full(case)).expect(workload.name);
        for input in inputs(&case) {
            let answer = optimized.solve(&*case.workload, &input);
            let judge = case.workload.judge(&input).unwrap();
            for (fault, spoiled) in malformed_copies(&answer) {
                let place = place_of(&case, &input);
                assert_eq!(verdict(&*judge, &spoiled).0, "wrong", "{fault}, on {place}");
            }
        }
    }
}

fn malformed_copies(answer: &Saved) -> Vec<(String, Saved)> {
    let of_array = |name: &String| {
        let with_nan = changed(answer, |copy| *copy[name].last_mut().unwrap() = f64::NAN);
        let with_axis = changed(answer, |copy| copy[name].insert_axis_inplace(Axis(0)));
        let without = changed(answer, |copy| drop(copy.shift_remove(name)));
        let cut = (answer[name].ndim() > 0)
            .then(|| changed(answer, |copy| copy[name].remove_index(Axis(0), 0)));
        let faults = [("a NaN in", with_nan), ("another axis in", with_axis), ("no", without)];
        let faults = faults.into_iter().chain(cut.map(|cut| ("a row too few in", cut)));
        faults.map(|(fault, copy)| (format!("{fault} {name}"), copy)).collect_vec()
    };
    answer.keys().flat_map(of_array).chain([("zeros".to_owned(), zero(answer))]).collect()
}

#[test]
fn optimized_gives_the_same_bits_on_any_number_of_threads() {
    let mut optimized = Client::new("optimized");
    let cases = WORKLOADS.iter().map(|workload| named_case(workload, "small"));
    for case in cases.filter(|case| !case.workload.threads_race()) {
        for input in inputs(&case) {
            let mut answers = [1, 2, 3].into_iter().map(|threads| {
                optimized.threads = threads;
                optimized.solve(&*case.workload, &input)
            });
            assert!(answers.all_equal(), "{}", place_of(&case, &input));
        }
    }
}

/// Every variant solves the small case. Only `optimized` solves a larger one, unless another is named.
#[test]
fn each_variant_has_the_committed_answers() {
    let mut workers = Workers::default();
    for workload in WORKLOADS {
        let file = format!("{}/tests/answers/{}.json", env!("CARGO_MANIFEST_DIR"), workload.name);
        let all: Vec<Expected> =
            serde_json::from_slice(&std::fs::read(&file).expect(&file)).unwrap();
        assert!(all.iter().any(|expected| expected.case == "small" && expected.variant.is_none()));
        for (name, expected) in all.iter().into_group_map_by(|expected| &expected.case) {
            let case = named_case(workload, name);
            let input = case.input().rounded(case.workload.precision());
            for variant in variants_of(workload.name) {
                let applies = |expected: &&&Expected| match &expected.variant {
                    Some(named) => named == variant,
                    None => name == "small" || variant == "optimized",
                };
                let own = expected.iter().filter(applies).collect_vec();
                if !own.is_empty() {
                    let answer = workers.of(variant).solve(&*case.workload, &input);
                    let place = format!("{variant} on {}", place_of(&case, &input));
                    own.iter().for_each(|expected| expected.assert_in(&answer, &place));
                }
            }
        }
    }
}

impl Expected {
    fn assert_in(&self, answer: &Saved, place: &str) {
        let array = &answer[&self.array];
        let found = match self.summary {
            None => array.iter().copied().collect(),
            Some(Summary::Sum) => vec![array.sum()],
            Some(Summary::Digest) => digest(array.iter().copied()).to_vec(),
            Some(Summary::ColumnSums) => array.sum_axis(Axis(0)).into_iter().collect(),
            Some(Summary::LeastAndGreatest) => {
                <[f64; 2]>::from(array.iter().copied().minmax().into_option().unwrap()).to_vec()
            }
        };
        let places = self.places.clone().unwrap_or_else(|| (0..self.values.len()).collect());
        let largest = self.values.iter().fold(0.0, |largest, value| value.abs().max(largest));
        assert!(largest > 0.0, "{place}: the values of {} say nothing", self.array);
        for (i, value) in places.into_iter().zip_eq(&self.values) {
            let is_close = (found[i] - value).abs() <= self.tolerance * largest;
            assert!(is_close, "{place}: {}[{i}] is {}, not {value}", self.array, found[i]);
        }
    }
}
