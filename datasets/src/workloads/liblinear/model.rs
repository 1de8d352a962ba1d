//! A trained model: its file for LIBLINEAR, and its predictions.

use std::io::{BufWriter, Write};

use anyhow::Context;
use cortexbench_core::liblinear::{Examples, Liblinear, WEIGHTS, predict};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Arrays, Parameters};
use cortexbench_sheet::Sheet;
use itertools::Itertools;
use ndarray::{CowArray, Ix2};

use super::file::TestRows;
use crate::answer::matrix;
use crate::{Describe, Export, Rendering, Settings};

pub(super) const SAVE: Export = Export {
    flag: "model",
    help: "Save the model, for LIBLINEAR's predict",
    extensions: &[],
    rendering: Rendering::Streamed(save),
};

pub(super) const PREDICTIONS: Export =
    Export::sheet("csv", "List each test row's class, its prediction and its scores", list);

struct Model<'a> {
    /// The rows that it was trained on, and their classes.
    examples: Examples,
    weights: CowArray<'a, f64, Ix2>,
}

impl<'a> Model<'a> {
    fn of(input: &Input, answer: &'a Arrays) -> anyhow::Result<Self> {
        let examples = Liblinear::decode::<f64>(input)?;
        let shape = (examples.models(), examples.rows.shape().columns());
        let weights = matrix(answer, WEIGHTS).ok().filter(|weights| weights.dim() == shape);
        Ok(Self {
            examples,
            weights: weights.context("the answer has no weights of the right shape")?,
        })
    }

    fn training_rows(&self) -> TestRows {
        let Examples { rows, classes, class_of, .. } = &self.examples;
        TestRows {
            rows: rows.clone(),
            classes: class_of.iter().map(|&place| classes[place]).collect(),
        }
    }

    /// Each row's true class, its predicted one and its scores.
    fn classify(&self, test: &TestRows) -> impl Iterator<Item = (i32, i32, Vec<f64>)> {
        test.classes.iter().enumerate().map(move |(row, &class)| {
            let score =
                |k| test.rows.row(row).fold(0.0, |sum, (j, x)| sum + self.weights[[k, j]] * x);
            let scores = (0..self.weights.nrows()).map(score).collect_vec();
            (class, self.examples.classes[predict(&scores)], scores)
        })
    }
}

pub(super) fn describe(_: &Settings, _: &Parameters, input: &Input) -> anyhow::Result<Describe> {
    let input = input.clone();
    Ok(Box::new(move |answer| {
        let Some(test) = input.aside::<TestRows>() else { return Vec::new() };
        let Ok(model) = Model::of(&input, answer) else { return Vec::new() };
        let right = model.classify(test).filter(|(class, predicted, _)| class == predicted).count();
        let (rows, known) = (test.classes.len(), model.examples.classes.iter().counts());
        let accuracy = format!(
            "Test accuracy: {:.2}%, {right} of {rows} rows",
            100.0 * right as f64 / rows as f64
        );
        let unknown = test.classes.iter().filter(|class| !known.contains_key(class)).count();
        let unknown = (unknown > 0)
            .then(|| format!("Test rows of a class that no training row has: {unknown}"));
        [accuracy].into_iter().chain(unknown).collect()
    }))
}

/// A line for each column has its weight in each model, with digits that read back to the same bits.
fn save(input: &Input, answer: &Arrays, _: &str, file: &mut dyn Write) -> anyhow::Result<()> {
    let Model { examples, weights } = Model::of(input, answer)?;
    let (classes, mut file) = (examples.classes, BufWriter::new(file));
    writeln!(file, "solver_type L2R_L2LOSS_SVC_DUAL\nnr_class {}", classes.len())?;
    writeln!(
        file,
        "label {}\nnr_feature {}\nbias -1\nw",
        classes.iter().format(" "),
        weights.ncols()
    )?;
    for column in weights.columns() {
        writeln!(file, "{:?}", column.iter().format(" "))?;
    }
    Ok(file.flush()?)
}

/// Without test rows, it lists the training rows.
fn list(input: &Input, answer: &Arrays, _: &str, file: &mut dyn Write) -> anyhow::Result<()> {
    let model = Model::of(input, answer)?;
    let training = model.training_rows();
    let scores = model
        .examples
        .classes
        .iter()
        .take(model.weights.nrows())
        .map(|class| format!("score_{class}"));
    let mut sheet = Sheet::begin(
        file,
        ["row", "class", "predicted"].map(String::from).into_iter().chain(scores),
    )?;
    for (row, outcome) in (1_usize..).zip(model.classify(input.aside().unwrap_or(&training))) {
        sheet.row([row.to_string()], outcome)?;
    }
    Ok(sheet.finish()?)
}
