//! rbm's cases, in upstream's sizes, and its files.

mod ratings;

use std::io::Write;

use anyhow::Context;
use cortexbench_core::rbm::{PREDICTIONS, Rbm};
use cortexbench_core::task::{Input, MATRIX, Task};
use cortexbench_core::{Arrays, Shape};
use cortexbench_sheet::Sheet;
use itertools::Itertools;
use ndarray::{ArcArray2, Array2, Ix2};

use self::ratings::{LAYOUT, read};
use crate::matrix::{self, shape};
use crate::names::Names;
use crate::random::SplitMix64;
use crate::settings::whole_from;
use crate::{
    Argument, CaseDefinition, Definition, Export, Reader, Request, Setting, Settings, Upstream,
};

const DEFAULT_EPOCHS: usize = 20;

static EPOCHS: Setting = Setting {
    key: "epochs",
    flag: Some("epochs"),
    short: None,
    value_name: "EPOCHS",
    help: "The passes over the users [default: the case's, or 20]",
    is_for_files: false,
    normalise: |text| whole_from(1, text),
};

pub(crate) static DEFINITION: Definition = Definition {
    name: Rbm::NAME,
    description: "Boltzmann machine",
    settings: &[&EPOCHS, &LAYOUT],
    arguments: &[
        Argument::Path("FILE"),
        Argument::Size("USERS"),
        Argument::Size("MOVIES"),
        Argument::Required(&EPOCHS),
    ],
    reader: &Reader { reads_tables: true, read, write: Some(matrix::write), compiled_in: None },
    exports: &[Export::sheet(
        "csv",
        "List each user's rating of each movie, and its prediction",
        list,
    )],
    describe: Some(|_, _, input| {
        let ratings = input.array(MATRIX)?;
        Ok(Box::new(move |answer| describe(&ratings, answer).into_iter().collect()))
    }),
    remark: None,
    cases,
    of_shape: Some(|shape| {
        seeded(&format!("{}x{}", shape.rows(), shape.columns()), shape, DEFAULT_EPOCHS)
    }),
    tiny: || seeded("tiny", shape(8, 8), 20),
    traced: || seeded("traced", shape(3, 4), 2),
    configure: |settings| Ok(Box::new(Rbm::new(settings.get(&EPOCHS).unwrap_or(DEFAULT_EPOCHS)))),
};

fn cases() -> Vec<CaseDefinition> {
    let case = |name, side, epochs| {
        let shape = shape(side, side);
        let read = move |request: &Request<'_>| read(&Request { shape: Some(shape), ..*request });
        seeded(name, shape, epochs).mirroring(Upstream::of_file("cortex/rbm/data.txt", read))
    };
    let large = CaseDefinition { is_too_slow_for_baseline: true, ..case("large", 100, 200) };
    vec![case("small", 10, 20), case("medium", 100, 20), large]
}

fn seeded(name: &str, shape: Shape, epochs: usize) -> CaseDefinition {
    let case = matrix::case(name, shape, "seeded ratings, 11% of them absent", ratings);
    CaseDefinition { settings: Settings::default().with(&EPOCHS, epochs), ..case }
}

/// A rating follows the user's kindness, the movie's quality, and how well their tastes match.
fn ratings(shape: Shape) -> Array2<f64> {
    let mut random = SplitMix64::new();
    let movies = (0..shape.columns()).map(|_| [random.bell(), random.bell()]).collect_vec();
    let mut ratings = Array2::zeros((shape.rows(), shape.columns()));
    for user in ratings.rows_mut() {
        let (kindness, taste) = (random.bell(), random.bell());
        for (rating, [quality, kind]) in user.into_iter().zip(&movies) {
            let liking = 4.2 + (kindness + quality + taste * kind) / 2.0 + random.bell();
            *rating = if random.uniform() < 0.11 { 0.0 } else { liking.floor().clamp(1.0, 5.0) };
        }
    }
    ratings
}

fn describe(ratings: &ArcArray2<f64>, answer: &Arrays) -> Option<String> {
    let rated =
        ratings.iter().zip(answer.get(PREDICTIONS)?.values()).filter(|(rating, _)| **rating > 0.0);
    let errors = rated.map(|(rating, prediction)| prediction - rating).collect_vec();
    let (count, exact) = (errors.len(), errors.iter().filter(|&&error| error == 0.0).count());
    let root = (errors.iter().map(|error| error * error).sum::<f64>() / count as f64).sqrt();
    (count > 0).then(|| {
        format!("Of the {count} ratings that it trained on, it predicts {exact} exactly, with a root mean square error of {root:.3}")
    })
}

/// The rating is empty where the user gave none.
fn list(input: &Input, answer: &Arrays, _: &str, file: &mut dyn Write) -> anyhow::Result<()> {
    let (ratings, names) = (input.array::<f64, Ix2>(MATRIX)?, Names::of(input));
    let predictions = answer.get(PREDICTIONS).context("the answer has no predictions")?.values();
    let movie = names.column_heading.as_deref().unwrap_or("item");
    let mut sheet = Sheet::begin(file, names.header([movie, "rating", "predicted"]))?;
    for (((user, movie), &rating), prediction) in ratings.indexed_iter().zip(predictions) {
        let texts = names.row(user).into_iter().chain([names.column(movie)]);
        sheet.row(texts, ((rating > 0.0).then_some(rating as u8), prediction as u8))?;
    }
    Ok(sheet.finish()?)
}
