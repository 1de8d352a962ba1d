//! A workload's input: named arrays of reals, bytes or indices.

use std::any::Any;
use std::collections::BTreeMap;

use ndarray::{ArcArray, Array, Dimension, IxDyn};

use super::{ArrayShape, ElementType, MATRIX, Shapes};
use crate::matrix::Elements;
use crate::{Matrix, Precision, Refusal};

/// An array in standard (row-major) layout.
#[derive(Clone, Debug, PartialEq)]
enum AnyArray {
    F32(ArcArray<f32, IxDyn>),
    F64(ArcArray<f64, IxDyn>),
    U8(ArcArray<u8, IxDyn>),
    U32(ArcArray<u32, IxDyn>),
}

/// Evaluates an expression for whichever type the array has.
macro_rules! for_any {
    ($any:expr, $array:ident => $body:expr) => {
        match $any {
            AnyArray::F32($array) => $body,
            AnyArray::F64($array) => $body,
            AnyArray::U8($array) => $body,
            AnyArray::U32($array) => $body,
        }
    };
}

/// `f64`, `u8` or `u32`: what an input is made from. The trait is sealed.
#[expect(private_bounds, reason = "the private supertrait is the seal")]
pub trait Element: Wrap {}

trait Wrap: Clone {
    fn wrap(array: ArcArray<Self, IxDyn>) -> AnyArray;
}

macro_rules! impl_element {
    ($($element:ty => $variant:ident),*) => {$(
        impl Element for $element {}

        impl Wrap for $element {
            fn wrap(array: ArcArray<Self, IxDyn>) -> AnyArray {
                AnyArray::$variant(array)
            }
        }
    )*};
}

impl_element!(f64 => F64, u8 => U8, u32 => U32);

/// Named arrays, and the precision to solve them in. A clone shares their memory.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    arrays: BTreeMap<String, AnyArray>,
    precision: Precision,
}

impl Default for Input {
    /// No arrays yet, in `f64`.
    fn default() -> Self {
        Self { arrays: BTreeMap::new(), precision: Precision::F64 }
    }
}

impl Input {
    /// With one more array, of any layout. Its reals are rounded to this input's precision.
    #[must_use]
    pub fn with<E: Element>(mut self, name: &str, array: Array<E, impl Dimension>) -> Self {
        let array = if array.is_standard_layout() {
            array
        } else {
            array.as_standard_layout().into_owned()
        };
        let array = E::wrap(array.into_dyn().into_shared()).rounded(self.precision);
        self.arrays.insert(name.to_owned(), array);
        self
    }

    /// The inverse of [`Self::bytes`]. `None` if a length does not fit its shape.
    pub fn from_bytes<'a>(
        arrays: impl IntoIterator<Item = (&'a str, &'a ArrayShape, Vec<u8>)>,
        precision: Precision,
    ) -> Option<Self> {
        fn cast<E: bytemuck::Pod>(bytes: &[u8], shape: &[usize]) -> Option<ArcArray<E, IxDyn>> {
            let is_whole = bytes.len().is_multiple_of(size_of::<E>());
            ArcArray::from_shape_vec(shape, bytemuck::pod_collect_to_vec(bytes))
                .ok()
                .filter(|_| is_whole)
        }
        let decode =
            |(name, ArrayShape { element, shape }, bytes): (&str, &ArrayShape, Vec<u8>)| {
                let array = match element {
                    ElementType::F32 => AnyArray::F32(cast(&bytes, shape)?),
                    ElementType::F64 => AnyArray::F64(cast(&bytes, shape)?),
                    ElementType::U8 => AnyArray::U8(cast(&bytes, shape)?),
                    ElementType::U32 => AnyArray::U32(cast(&bytes, shape)?),
                };
                Some((name.to_owned(), array.rounded(precision)))
            };
        Some(Self { arrays: arrays.into_iter().map(decode).collect::<Option<_>>()?, precision })
    }

    /// The same with its reals in a precision. Bytes and indices stay as they are.
    #[must_use]
    pub fn rounded(&self, precision: Precision) -> Self {
        let arrays =
            self.arrays.iter().map(|(name, array)| (name.clone(), array.rounded(precision)));
        Self { arrays: arrays.collect(), precision }
    }

    /// The precision of its reals, and of the answer.
    pub fn precision(&self) -> Precision {
        self.precision
    }

    /// Each array's type and size.
    pub fn shapes(&self) -> Shapes {
        self.arrays.iter().fold(Shapes::default(), |shapes, (name, any)| {
            shapes.with(name, any.element(), for_any!(any, array => array.shape()))
        })
    }

    /// Each array's elements in row-major order and this machine's byte order, in the order of
    /// [`Self::shapes`].
    pub fn bytes(&self) -> impl Iterator<Item = &[u8]> {
        const LAYOUT: &str = "every constructor gives the standard layout";
        self.arrays.values().map(
            |any| for_any!(any, array => bytemuck::cast_slice(array.as_slice().expect(LAYOUT))),
        )
    }

    /// The named array, without a copy. It is in standard layout.
    ///
    /// # Errors
    /// If there is none of this type and number of axes.
    pub fn array<E: Clone + 'static, D: Dimension>(
        &self,
        name: &str,
    ) -> Result<ArcArray<E, D>, Refusal> {
        let found = self.arrays.get(name).and_then(|any| {
            let array: &dyn Any = for_any!(any, array => array);
            array.downcast_ref::<ArcArray<E, IxDyn>>()?.clone().into_dimensionality().ok()
        });
        found.ok_or_else(|| {
            let element = std::any::type_name::<E>();
            Refusal::new(format!(
                "the input has no array {name:?} of {element} with the right axes"
            ))
        })
    }

    /// The input of a [`Workload`](crate::Workload).
    pub(crate) fn matrix(&self) -> Result<Matrix, Refusal> {
        Ok(Matrix(match self.precision {
            Precision::F32 => Elements::F32(self.array(MATRIX)?),
            Precision::F64 => Elements::F64(self.array(MATRIX)?),
        }))
    }
}

impl From<Matrix> for Input {
    fn from(matrix: Matrix) -> Self {
        let precision = matrix.precision();
        let array = match matrix.0 {
            Elements::F32(x) => AnyArray::F32(x.into_dyn()),
            Elements::F64(x) => AnyArray::F64(x.into_dyn()),
        };
        Self { arrays: BTreeMap::from([(MATRIX.to_owned(), array)]), precision }
    }
}

impl AnyArray {
    fn element(&self) -> ElementType {
        match self {
            Self::F32(_) => ElementType::F32,
            Self::F64(_) => ElementType::F64,
            Self::U8(_) => ElementType::U8,
            Self::U32(_) => ElementType::U32,
        }
    }

    fn rounded(&self, precision: Precision) -> Self {
        match (self, precision) {
            (Self::F64(reals), Precision::F32) => Self::F32(reals.mapv(|x| x as f32).into_shared()),
            (Self::F32(reals), Precision::F64) => Self::F64(reals.mapv(f64::from).into_shared()),
            _ => self.clone(),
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
    }

    #[test]
    fn only_reals_are_rounded() {
        let input = sparse_rows().rounded(Precision::F32);
        assert_eq!(input.array::<u32, Ix1>("columns").unwrap()[1], 16_777_217);
        assert_eq!(input.array::<f32, Ix1>("values").unwrap()[0], 0.1_f32);
        assert!(input.array::<f64, Ix1>("values").is_err());
        assert!(input.array::<u32, Ix2>("columns").is_err());
        assert_eq!(input.shapes().bytes(Precision::F32), 40.0);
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
