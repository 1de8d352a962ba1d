//! What the workloads on one matrix share: its files, and cases of it.

mod error;
pub(crate) mod images;
pub(crate) mod stream;

use anyhow::ensure;
use cortexbench_core::Shape;
use cortexbench_core::task::{Input, MATRIX};
use cortexbench_table::Table;
use itertools::Itertools;
use ndarray::{Array2, Ix2};

use crate::names::Names;
use crate::random::SplitMix64;
use crate::{CaseDefinition, Reader, Request, Upstream};

pub(crate) static READER: Reader =
    Reader { reads_tables: true, read, write: Some(write), compiled_in: None };

pub(crate) fn write(input: &Input) -> anyhow::Result<String> {
    let x = input.array::<f64, Ix2>(MATRIX)?;
    Ok(x.rows().into_iter().map(|row| row.iter().join(" ") + "\n").collect())
}

fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    let values = match request.shape {
        Some(shape) => stream::read_stream(request, shape, |_| None)?,
        None if request.is_upstream_format => {
            stream::read_headed_stream(request.path, request.room)?
        }
        None => {
            let mut table = Table::open(request.path, request.table)?;
            let input = read_table(&mut table, request);
            table.take_notes().into_iter().for_each(request.notify);
            return input;
        }
    };
    Ok(Input::default().with(MATRIX, values))
}

fn read_table(table: &mut Table, request: &Request<'_>) -> anyhow::Result<Input> {
    let (values, mut names) = (table.to_array()?, Names::default());
    if request.keeps_labels {
        names = Names::of_table(table.labels(), request.table.may_drop_rows());
        let (path, mut held) = (table.path().display().to_string(), values.len());
        let mut rows = 0;
        table.read(true, |batch| {
            (rows, held) = (rows + batch.numbers.len(), held + names.add(&batch));
            ensure!(
                held <= request.room,
                "{path}: the columns that are set aside do not fit in memory"
            );
            Ok(())
        })?;
        ensure!(rows == values.nrows(), "{path} changed while it was being read");
    }
    names.columns = table.columns().into_iter().map(String::from).collect();
    Ok(Input::default().with(MATRIX, values).with_aside(names))
}

pub(crate) fn shape(rows: usize, columns: usize) -> Shape {
    Shape::new(rows, columns).expect("no case is empty")
}

pub(crate) type Generate = fn(Shape) -> Array2<f64>;

pub(crate) fn case(
    name: impl Into<String>,
    shape: Shape,
    description: &'static str,
    generate: Generate,
) -> CaseDefinition {
    let input = move || Input::default().with(MATRIX, generate(shape));
    CaseDefinition::new(name, shape.into(), description, input)
}

/// Describes one of upstream's files. If no shape is given, the file opens with its own.
pub(crate) fn upstream(path: String, shape: Option<Shape>) -> Upstream {
    Upstream::of_file(path, move |request| read(&Request { shape, ..*request }))
}

pub(crate) fn uniform_case(shape: Shape) -> CaseDefinition {
    case(format!("{}x{}", shape.rows(), shape.columns()), shape, "seeded uniform numbers", uniform)
}

/// The sides are unequal, so that a row's length cannot be mistaken for a column's. Sines of squares
/// have no structure that would let a solver skip work.
pub(crate) fn traced_case() -> CaseDefinition {
    case("traced", shape(11, 7), "sines of squares", |shape| {
        let cell = |(i, j): (usize, usize)| ((i * shape.columns() + j + 1).pow(2) as f64).sin();
        Array2::from_shape_fn((shape.rows(), shape.columns()), cell)
    })
}

/// Fills a matrix row by row.
pub(crate) fn fill(shape: Shape, mut cell: impl FnMut(&mut SplitMix64) -> f64) -> Array2<f64> {
    let mut random = SplitMix64::new();
    Array2::from_shape_simple_fn((shape.rows(), shape.columns()), || cell(&mut random))
}

/// A matrix that is uniform on [0, 1).
fn uniform(shape: Shape) -> Array2<f64> {
    fill(shape, SplitMix64::uniform)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uniform_cells_follow_their_definition() {
        let cells = uniform(Shape::new(100, 100).unwrap());
        assert!(cells.iter().all(|cell| (0.0..1.0).contains(cell)));
        assert_eq!([cells[[0, 0]], cells[[0, 1]]], [0.5665615751722809, 0.7457817572627011]);
    }
}
