//! A workload's input: named arrays of reals or integers.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use ndarray::{ArcArray, ArcArray2, Array, Array2, Dimension};

use super::{ArrayShape, MATRIX, Shapes};
use crate::{AnyArray, Element, Precision, Real, Refusal};

/// Named arrays, and the precision to solve them in. A clone shares their memory.
#[derive(Clone, Debug)]
pub struct Input {
    arrays: BTreeMap<String, AnyArray>,
    precision: Precision,
    aside: Option<Arc<dyn Any + Send + Sync>>,
}

impl PartialEq for Input {
    /// What is set aside is no part of the job, and is not compared.
    fn eq(&self, other: &Self) -> bool {
        (&self.arrays, self.precision) == (&other.arrays, other.precision)
    }
}

impl Default for Input {
    /// An input in `f64` that has no arrays yet.
    fn default() -> Self {
        Self { arrays: BTreeMap::new(), precision: Precision::F64, aside: None }
    }
}

impl Input {
    /// Adds an array of any layout. Its reals are rounded to this input's precision.
    #[must_use]
    pub fn with<E: Element>(mut self, name: &str, array: Array<E, impl Dimension>) -> Self {
        let array = if array.is_standard_layout() {
            array
        } else {
            array.as_standard_layout().into_owned()
        };
        let array = AnyArray::from(array).rounded(self.precision);
        self.arrays.insert(name.to_owned(), array);
        self
    }

    /// Keeps what only a person needs of the input's files, such as the rows' names. No worker is sent it.
    #[must_use]
    pub fn with_aside(self, aside: impl Any + Send + Sync) -> Self {
        Self { aside: Some(Arc::new(aside)), ..self }
    }

    /// What [`Self::with_aside`] was given, if it has this type.
    pub fn aside<A: Any>(&self) -> Option<&A> {
        self.aside.as_ref()?.downcast_ref()
    }

    /// Reads what [`Self::bytes`] gives, or returns `None` if a length does not fit its shape.
    pub fn from_bytes<'a>(
        arrays: impl IntoIterator<Item = (&'a str, &'a ArrayShape, Vec<u8>)>,
        precision: Precision,
    ) -> Option<Self> {
        let decode = |(name, array, bytes): (&str, &ArrayShape, Vec<u8>)| {
            let array = AnyArray::from_bytes(array.element, &array.shape, &bytes)?;
            Some((name.to_owned(), array.rounded(precision)))
        };
        Some(Self {
            arrays: arrays.into_iter().map(decode).collect::<Option<_>>()?,
            precision,
            aside: None,
        })
    }

    /// Converts the reals to a precision. Integers stay as they are.
    #[must_use]
    pub fn rounded(&self, precision: Precision) -> Self {
        let arrays =
            self.arrays.iter().map(|(name, array)| (name.clone(), array.rounded(precision)));
        Self { arrays: arrays.collect(), precision, aside: self.aside.clone() }
    }

    /// The precision of its reals, and of the answer.
    pub fn precision(&self) -> Precision {
        self.precision
    }

    /// Each array's type and size.
    pub fn shapes(&self) -> Shapes {
        self.arrays.iter().fold(Shapes::default(), |shapes, (name, any)| {
            shapes.with(name, any.element(), any.shape())
        })
    }

    /// Each array's elements in row-major order and this machine's byte order, in the order of
    /// [`Self::shapes`].
    pub fn bytes(&self) -> impl Iterator<Item = &[u8]> {
        const LAYOUT: &str = "every constructor gives the standard layout";
        self.arrays.values().map(|array| array.bytes().expect(LAYOUT))
    }

    /// The named array, without a copy. It is in standard layout.
    ///
    /// # Errors
    /// If there is none of this type and number of axes.
    pub fn array<E: Element, D: Dimension>(&self, name: &str) -> Result<ArcArray<E, D>, Refusal> {
        self.arrays.get(name).and_then(AnyArray::typed).ok_or_else(|| {
            let element = std::any::type_name::<E>();
            Refusal::new(format!(
                "the input has no array {name:?} of {element} with the right axes"
            ))
        })
    }

    /// A copy in `f64` of the array [`MATRIX`], for a checker to work on.
    pub(crate) fn widened_matrix(&self) -> Result<Array2<f64>, Refusal> {
        Ok(match self.precision {
            Precision::F32 => self.array::<f32, _>(MATRIX)?.mapv(f64::from),
            Precision::F64 => self.array::<f64, _>(MATRIX)?.to_owned(),
        })
    }

    /// The transpose of [`Self::widened_matrix`] in standard layout, so that each column is contiguous.
    pub(crate) fn widened_transpose(&self) -> Result<Array2<f64>, Refusal> {
        fn transposed<T: Real>(x: ArcArray2<T>) -> Array2<f64> {
            Array2::from_shape_fn(x.t().dim(), |(j, i)| x[[i, j]].widen())
        }
        match self.precision {
            Precision::F32 => self.array(MATRIX).map(transposed::<f32>),
            Precision::F64 => self.array(MATRIX).map(transposed::<f64>),
        }
    }
}

#[cfg(test)]
mod tests {
    use ndarray::{Ix1, Ix2, array};

    use super::*;

    /// Compressed rows with labels. The index is one that f32 would round.
    fn sparse_rows() -> Input {
        Input::default()
            .with("starts", array![0_u32, 2, 3])
            .with("columns", array![0_u32, 16_777_217, 5])
            .with("values", array![0.1, 2.0, -3.0])
            .with("labels", array![[1_u8, 0], [2, 3]].reversed_axes())
            .with("sound", array![i16::MIN, 7])
            .with("topics", array![-16_777_217_i32])
    }

    #[test]
    fn only_reals_are_rounded() {
        let input = sparse_rows().rounded(Precision::F32);
        assert_eq!(input.array::<u32, Ix1>("columns").unwrap()[1], 16_777_217);
        assert_eq!(input.array::<f32, Ix1>("values").unwrap()[0], 0.1_f32);
        assert_eq!(input.array::<i32, Ix1>("topics").unwrap()[0], -16_777_217);
        assert_eq!(input.array::<i16, Ix1>("sound").unwrap()[0], i16::MIN);
        assert!(input.array::<f64, Ix1>("values").is_err());
        assert!(input.array::<u32, Ix2>("columns").is_err());
        assert_eq!(input.shapes().bytes(Precision::F32), 48.0);
    }

    #[test]
    fn bytes_are_row_major_and_give_the_input_back() {
        let input = sparse_rows().rounded(Precision::F32);
        assert_eq!(input.bytes().nth(1).unwrap(), [1, 2, 0, 3]);
        let shapes = input.shapes();
        let read = |cut: usize| {
            let arrays = shapes.iter().zip(input.bytes());
            let arrays = arrays.map(|((name, shape), bytes)| (name, shape, bytes[cut..].to_vec()));
            Input::from_bytes(arrays, Precision::F32)
        };
        assert_eq!([read(0), read(1)], [Some(input.clone()), None]);
    }
}
