//! A workload's input: one row-major matrix, in either precision.

use std::fmt;
use std::str::FromStr;

use ndarray::{ArcArray2, Array2, ArrayView2};

use crate::{Precision, Refusal};

/// The size of a matrix with at least one row and one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    rows: usize,
    columns: usize,
}

impl Shape {
    pub(crate) const SINGLE: Self = Self { rows: 1, columns: 1 };

    /// # Errors
    /// If either is zero.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Refusal> {
        if rows == 0 || columns == 0 {
            let reason = format!("the shape {rows} × {columns} is empty; both must be at least 1");
            return Err(Refusal::new(reason));
        }
        Ok(Self { rows, columns })
    }

    /// n.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// m.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// n·m, in a type that cannot overflow.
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

/// A matrix in standard (row-major) layout.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix(pub(crate) Elements);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Elements {
    F32(ArcArray2<f32>),
    F64(ArcArray2<f64>),
}

impl Matrix {
    /// Rounds the values to a precision.
    pub fn rounded(values: ArrayView2<'_, f64>, precision: Precision) -> Self {
        let values = values.as_standard_layout();
        Self(match precision {
            Precision::F32 => Elements::F32(values.mapv(|value| value as f32).into_shared()),
            Precision::F64 => Elements::F64(values.into_owned().into_shared()),
        })
    }

    /// The inverse of [`Self::bytes`], or `None` if the length does not fit the shape.
    pub fn from_bytes(bytes: &[u8], shape: Shape, precision: Precision) -> Option<Self> {
        fn cast<T: bytemuck::Pod>(bytes: &[u8], shape: Shape) -> Option<ArcArray2<T>> {
            let elements = bytemuck::pod_collect_to_vec(bytes);
            ArcArray2::from_shape_vec((shape.rows, shape.columns), elements).ok()
        }
        Some(Self(match precision {
            Precision::F32 => Elements::F32(cast(bytes, shape)?),
            Precision::F64 => Elements::F64(cast(bytes, shape)?),
        }))
    }

    /// The elements row by row, in this machine's byte order.
    pub fn bytes(&self) -> &[u8] {
        const LAYOUT: &str = "every constructor gives the standard layout";
        match &self.0 {
            Elements::F32(x) => bytemuck::cast_slice(x.as_slice().expect(LAYOUT)),
            Elements::F64(x) => bytemuck::cast_slice(x.as_slice().expect(LAYOUT)),
        }
    }

    /// The elements' precision.
    pub fn precision(&self) -> Precision {
        match self.0 {
            Elements::F32(_) => Precision::F32,
            Elements::F64(_) => Precision::F64,
        }
    }

    /// X in `f64`.
    pub(crate) fn widened(&self) -> Array2<f64> {
        match &self.0 {
            Elements::F32(x) => x.mapv(f64::from),
            Elements::F64(x) => x.to_owned(),
        }
    }

    /// Xᵀ in `f64` and in standard layout, so that each column of X is contiguous.
    pub(crate) fn widened_transpose(&self) -> Array2<f64> {
        match &self.0 {
            Elements::F32(x) => Array2::from_shape_fn(x.t().dim(), |(j, i)| x[[i, j]].into()),
            Elements::F64(x) => x.t().as_standard_layout().into_owned(),
        }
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

    #[test]
    fn bytes_are_row_major_whatever_the_source_layout() {
        let values = ndarray::array![[1.0, 3.0], [2.0, 4.0]];
        let matrix = Matrix::rounded(values.t(), Precision::F32);
        assert_eq!(bytemuck::cast_slice::<u8, f32>(matrix.bytes()), [1.0, 2.0, 3.0, 4.0]);
        let read =
            |rows| Matrix::from_bytes(matrix.bytes(), Shape::new(rows, 2).ok()?, Precision::F32);
        assert_eq!(read(2).as_ref(), Some(&matrix));
        assert_eq!(read(3), None);
    }
}
