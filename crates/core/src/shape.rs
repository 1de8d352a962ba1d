//! The size of a matrix.

use std::fmt;
use std::str::FromStr;

use crate::Refusal;

/// The size of a matrix with at least one row and one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    rows: usize,
    columns: usize,
}

impl Shape {
    /// A shape of so many rows and columns.
    ///
    /// # Errors
    /// If either is zero.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Refusal> {
        if rows == 0 || columns == 0 {
            let reason = format!("the shape {rows} × {columns} is empty; both must be at least 1");
            return Err(Refusal::new(reason));
        }
        Ok(Self { rows, columns })
    }

    /// The number of rows, n.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns, m.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// The number of cells, n·m, in a type that cannot overflow.
    pub fn cells(self) -> f64 {
        self.rows as f64 * self.columns as f64
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} × {}", self.rows, self.columns)
    }
}

impl FromStr for Shape {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let sizes = text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| {
            Some((rows.trim().parse().ok()?, columns.trim().parse().ok()?))
        });
        let (rows, columns) =
            sizes.ok_or_else(|| Refusal::new("a shape is ROWSxCOLS, such as 1593x256"))?;
        Self::new(rows, columns)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_parse_as_people_type_them() {
        for text in ["12x3", "12X3", "12 × 3", " 12 x 3 "] {
            assert_eq!(text.parse(), Shape::new(12, 3));
        }
        for text in ["0x3", "3x0", "-1x3", "12", "12x3x4", "1e3x2", "99999999999999999999x1"] {
            assert!(text.parse::<Shape>().is_err(), "{text}");
        }
    }
}
