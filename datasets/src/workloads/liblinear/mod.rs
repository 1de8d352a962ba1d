//! liblinear's cases, and its files.

mod file;
mod model;

use cortexbench_core::ElementType;
use cortexbench_core::liblinear::{LABELS, Liblinear, PENALTIES};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Shape, sparse};
use itertools::Itertools;
use ndarray::Array1;

use crate::matrix::shape;
use crate::random::{Lottery, SplitMix64};
use crate::settings::real_within;
use crate::{Argument, CaseDefinition, Definition, QUIRKS, Reader, Setting, Upstream};

/// What a sparse row draws.
const PICKS: usize = 36;
/// `ROWSxCOLS` is dense up to so many columns.
const WIDEST_DENSE: usize = 2000;
const SMALL: Dense = Dense { offset: -2.0, scale: 0.2, threshold: 2.25 };
const MEDIUM: Dense = Dense { offset: 0.0, scale: 1.0 / 64.0, threshold: 0.0 };

static PENALTY: Setting =
    Setting::penalty("The price of a training row inside the margin [default: 1]", |text| {
        real_within(PENALTIES, "C", text)
    });

pub(crate) static DEFINITION: Definition = Definition {
    name: Liblinear::NAME,
    description: "linear SVM",
    settings: &[&PENALTY, &file::TEST, &QUIRKS],
    arguments: &[Argument::Path("FILE")],
    reader: &Reader {
        reads_tables: false,
        read: file::read,
        write: Some(file::write),
        compiled_in: None,
    },
    exports: &[model::SAVE, model::PREDICTIONS],
    describe: Some(model::describe),
    remark: None,
    cases,
    of_shape: Some(|shape| match format!("{}x{}", shape.rows(), shape.columns()) {
        name if shape.columns() <= WIDEST_DENSE => {
            // A row has about the length of medium's.
            Dense { scale: 0.7 / (shape.columns() as f64).sqrt(), ..MEDIUM }.case(&name, shape)
        }
        name => sparse_case(&name, shape, shape.rows().saturating_mul(PICKS)),
    }),
    tiny: || SMALL.case("tiny", shape(300, 123)),
    traced: || case("traced", shape(11, 7), 51, "sines of squares, with gaps", sines),
    configure: |settings| {
        let mut job = Liblinear::default();
        job.penalty = settings.get(&PENALTY).unwrap_or(job.penalty);
        Ok(Box::new(job))
    },
};

fn cases() -> Vec<CaseDefinition> {
    let upstream = |name| Upstream::of_file(format!("cortex/liblinear/data/{name}"), file::read);
    vec![
        SMALL.case("small", shape(1994, 123)).mirroring(upstream("100M/crime_scale")),
        MEDIUM.case("medium", shape(4000, 2000)).mirroring(upstream("10B/epsilon")),
        sparse_case("large", shape(100_000, 250_000), 3_539_345).mirroring(upstream("100B/kdda")),
    ]
}

fn case(
    name: &str,
    shape: Shape,
    entries: usize,
    description: &'static str,
    generate: impl Fn(Shape) -> Input + 'static,
) -> CaseDefinition {
    let shapes = sparse::shapes(shape, entries).with(LABELS, ElementType::F64, &[shape.rows()]);
    CaseDefinition::new(name, shapes, description, move || generate(shape))
}

/// `row` adds a row, and returns whether its label is 1 or 0.
fn examples(shape: Shape, mut row: impl FnMut(&mut sparse::Builder) -> bool) -> Input {
    let mut builder = sparse::Builder::default();
    let labels = Array1::from_shape_simple_fn(shape.rows(), || f64::from(row(&mut builder)));
    builder.finish(shape.columns()).with(LABELS, labels)
}

/// Noisy mixtures of eight factors, of which the first decides the label.
#[derive(Clone, Copy)]
struct Dense {
    offset: f64,
    scale: f64,
    threshold: f64,
}

impl Dense {
    fn case(self, name: &str, shape: Shape) -> CaseDefinition {
        let entries = shape.rows().saturating_mul(shape.columns());
        case(name, shape, entries, "seeded dense rows on eight factors", move |shape| {
            self.rows(shape)
        })
    }

    fn rows(self, shape: Shape) -> Input {
        let mut random = SplitMix64::new();
        let loadings = (0..shape.columns()).map(|_| [(); 8].map(|()| random.bell())).collect_vec();
        examples(shape, |builder| {
            let factors = [(); 8].map(|()| random.bell());
            let label = factors[0] + random.bell() / 2.0 > self.threshold;
            builder.push((0..).zip(&loadings).map(|(column, loadings)| {
                let mixture: f64 = loadings.iter().zip(factors).map(|(a, b)| a * b).sum();
                (column, self.scale * (self.offset + mixture / 3.0 + random.bell()))
            }));
            label
        })
    }
}

/// Rows of ones, whose columns follow Zipf's law, and whose labels follow a noisy linear model.
fn sparse_case(name: &str, shape: Shape, entries: usize) -> CaseDefinition {
    case(name, shape, entries, "seeded sparse rows of ones", |shape| {
        let mut random = SplitMix64::new();
        let truth = (0..shape.columns()).map(|_| random.bell()).collect_vec();
        let lottery = Lottery::new((0..shape.columns()).map(|column| 1.0 / (column + 10) as f64));
        examples(shape, |builder| {
            let picks = [(); PICKS].map(|()| lottery.pick(&mut random));
            builder.push(picks.iter().sorted().dedup().map(|&column| (column as u32, 1.0)));
            picks.iter().map(|&column| truth[column]).sum::<f64>() + 6.0 * random.bell() > -9.0
        })
    })
}

/// The gaps keep a trace from taking the columns for consecutive ones.
fn sines(shape: Shape) -> Input {
    examples(shape, |builder| {
        let row = builder.rows();
        let columns = (0..shape.columns()).filter(|column| !(row + column).is_multiple_of(3));
        let cell = |column: usize| ((row * shape.columns() + column + 1).pow(2) as f64).sin();
        builder.push(columns.map(|column| (column as u32, cell(column))));
        row.is_multiple_of(2)
    })
}
