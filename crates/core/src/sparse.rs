//! The input of the workloads on sparse data: compressed rows.

use ndarray::{ArcArray1, Array1, Array3};

use crate::ElementType;
use crate::task::{Input, Shapes};
use crate::{Refusal, Shape};

/// The name of the array that has the place of each row's first entry, and then the number of entries.
pub const STARTS: &str = "starts";
/// The name of the array that has each entry's column, from 0.
pub const INDICES: &str = "indices";
/// The name of the array that has each entry's value.
pub const VALUES: &str = "values";
/// The name of an empty array of bytes whose shape is rows × columns × 0.
pub const EXTENT: &str = "extent";

const LAYOUT: &str = "an input's arrays have the standard layout";

/// Rows of entries, each with a column that exists.
#[derive(Clone, Debug)]
pub struct SparseRows {
    starts: ArcArray1<u32>,
    indices: ArcArray1<u32>,
    values: ArcArray1<f64>,
    shape: Shape,
}

impl SparseRows {
    /// Takes the rows from an input.
    ///
    /// # Errors
    /// If its arrays are not compressed rows.
    pub fn decode(input: &Input) -> Result<Self, Refusal> {
        let malformed = || Refusal::new("the input's arrays are not compressed rows");
        let (shape, entries) = input.shapes().sparse().ok_or_else(malformed)?;
        let (starts, indices) = (input.array(STARTS)?, input.array(INDICES)?);
        let rows = Self { starts, indices, values: input.array(VALUES)?, shape };
        let starts = rows.starts();
        let is_sound = starts.len() == shape.rows() + 1
            && starts.is_sorted()
            && [starts[0], starts[shape.rows()]].map(|start| start as usize) == [0, entries]
            && rows.indices().len() == entries
            && rows.indices().iter().all(|&index| (index as usize) < shape.columns());
        is_sound.then_some(rows).ok_or_else(malformed)
    }

    /// The rows and the columns.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The place of each row's first entry, and then the number of entries.
    #[inline]
    pub fn starts(&self) -> &[u32] {
        self.starts.as_slice().expect(LAYOUT)
    }

    /// Each entry's column, from 0.
    #[inline]
    pub fn indices(&self) -> &[u32] {
        self.indices.as_slice().expect(LAYOUT)
    }

    /// Each entry's value.
    #[inline]
    pub fn values(&self) -> &[f64] {
        self.values.as_slice().expect(LAYOUT)
    }

    /// The places of a row's entries.
    #[inline]
    pub fn span(&self, row: usize) -> std::ops::Range<usize> {
        self.starts[row] as usize..self.starts[row + 1] as usize
    }

    /// A row's entries, as columns with their values.
    #[inline]
    pub fn row(&self, row: usize) -> impl ExactSizeIterator<Item = (usize, f64)> + Clone {
        let (indices, values) = (&self.indices()[self.span(row)], &self.values()[self.span(row)]);
        indices.iter().zip(values).map(|(&index, &value)| (index as usize, value))
    }
}

/// Collects rows for an [`Input`].
#[derive(Clone, Debug, Default)]
pub struct Builder {
    ends: Vec<u32>,
    indices: Vec<u32>,
    values: Vec<f64>,
}

impl Builder {
    /// Adds a row of columns with their values.
    ///
    /// # Panics
    /// Past `u32::MAX` entries in all.
    pub fn push(&mut self, row: impl IntoIterator<Item = (u32, f64)>) {
        for (index, value) in row {
            self.indices.push(index);
            self.values.push(value);
        }
        self.ends.push(self.values.len().try_into().expect("an entry's place fits 32 bits"));
    }

    /// The rows so far.
    pub fn rows(&self) -> usize {
        self.ends.len()
    }

    /// The entries so far.
    pub fn entries(&self) -> usize {
        self.values.len()
    }

    /// Lowers every column by one, for a file whose indices turned out to count from 1.
    ///
    /// # Panics
    /// If there is a column 0.
    pub fn count_from_zero(&mut self) {
        self.indices
            .iter_mut()
            .for_each(|index| *index = index.checked_sub(1).expect("no index is 0"));
    }

    /// The input with so many columns.
    pub fn finish(self, columns: usize) -> Input {
        Input::default()
            .with(EXTENT, Array3::<u8>::zeros((self.rows(), columns, 0)))
            .with(STARTS, Array1::from_iter([0].into_iter().chain(self.ends)))
            .with(INDICES, Array1::from(self.indices))
            .with(VALUES, Array1::from(self.values))
    }
}

/// The shapes of an input of sparse rows with so many entries.
pub fn shapes(shape: Shape, entries: usize) -> Shapes {
    Shapes::default()
        .with(EXTENT, ElementType::U8, &[shape.rows(), shape.columns(), 0])
        .with(STARTS, ElementType::U32, &[shape.rows().saturating_add(1)])
        .with(INDICES, ElementType::U32, &[entries])
        .with(VALUES, ElementType::F64, &[entries])
}

/// The rows, the columns and the entries, in a type that cannot overflow.
pub(crate) fn size(shapes: &Shapes) -> [f64; 3] {
    let size = shapes.sparse().map(|(shape, entries)| [shape.rows(), shape.columns(), entries]);
    size.unwrap_or_default().map(|count| count as f64)
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn only_sound_rows_are_decoded() {
        let mut builder = Builder::default();
        builder.push([]);
        builder.push([(4, 0.5), (1, 2.0)]);
        let input = builder.clone().finish(5);
        assert_eq!(input.shapes(), shapes(Shape::new(2, 5).unwrap(), 2));
        let rows = SparseRows::decode(&input).unwrap();
        assert_eq!(rows.row(1).collect::<Vec<_>>(), [(4, 0.5), (1, 2.0)]);

        assert!(SparseRows::decode(&builder.finish(4)).is_err());
        for starts in [array![0_u32, 3, 2], array![0, 1, 3], array![1, 1, 2], array![0, 2]] {
            assert!(SparseRows::decode(&input.clone().with(STARTS, starts)).is_err());
        }
    }
}
