//! The size of an input, which is known before any of it is made or read.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::sparse::{EXTENT, VALUES};
use crate::{ElementType, Precision, Shape};

/// The name of the array, where an input is one matrix.
pub const MATRIX: &str = "x";

/// A description of more arrays than this names only the first.
const MOST_NAMED: usize = 6;

/// One array's type and size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ArrayShape {
    /// What it holds.
    #[serde(rename = "type")]
    pub element: ElementType,
    /// The length of each axis.
    pub shape: Vec<usize>,
}

/// The type and size of each array of an input, in the order of their names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Shapes(BTreeMap<String, ArrayShape>);

impl Shapes {
    /// Adds the type and size of one more array.
    #[must_use]
    pub fn with(mut self, name: &str, element: ElementType, shape: &[usize]) -> Self {
        self.0.insert(name.to_owned(), ArrayShape { element, shape: shape.to_vec() });
        self
    }

    /// Each array, after its name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &ArrayShape)> {
        self.0.iter().map(|(name, array)| (name.as_str(), array))
    }

    /// The axes of the named array, if it has so many.
    pub fn axes<const N: usize>(&self, name: &str) -> Option<[usize; N]> {
        self.0.get(name)?.shape[..].try_into().ok()
    }

    /// The shape of an input that is one matrix.
    pub fn matrix(&self) -> Option<Shape> {
        let [rows, columns] = self.axes(MATRIX).filter(|_| self.0.len() == 1)?;
        Shape::new(rows, columns).ok()
    }

    /// The shape and the entries of an input that has [sparse rows](crate::sparse).
    pub fn sparse(&self) -> Option<(Shape, usize)> {
        let ([rows, columns, _], [entries]) = (self.axes(EXTENT)?, self.axes(VALUES)?);
        Some((Shape::new(rows, columns).ok()?, entries))
    }

    /// The shape of an input that is one matrix, or has sparse rows.
    pub fn rows_and_columns(&self) -> Option<Shape> {
        self.matrix().or(self.sparse().map(|(shape, _)| shape))
    }

    /// The size of all the arrays, in a type that cannot overflow.
    pub fn bytes(&self, precision: Precision) -> f64 {
        let of_array = |ArrayShape { element, shape }: &ArrayShape| {
            shape.iter().fold(element.bytes(precision) as f64, |bytes, &axis| bytes * axis as f64)
        };
        self.0.values().map(of_array).sum()
    }
}

impl From<Shape> for Shapes {
    fn from(shape: Shape) -> Self {
        Self::default().with(MATRIX, ElementType::F64, &[shape.rows(), shape.columns()])
    }
}

impl fmt::Display for Shapes {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(shape) = self.matrix() {
            return shape.fmt(formatter);
        }
        if let Some((shape, entries)) = self.sparse() {
            return write!(formatter, "{shape} with {entries} entries");
        }
        let described = self.iter().map(|(name, array)| {
            let axes: Vec<String> = array.shape.iter().map(usize::to_string).collect();
            format!("{name} {}", axes.join(" × "))
        });
        match &described.collect::<Vec<_>>()[..] {
            [first, rest @ ..] if rest.len() >= MOST_NAMED => {
                write!(formatter, "{first} and {} more arrays", rest.len())
            }
            all => formatter.write_str(&all.join(", ")),
        }
    }
}
