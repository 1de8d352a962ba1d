//! Arrays that keep their own element type, of which inputs and answers are made.

use std::any::Any;

use indexmap::IndexMap;
use ndarray::{ArcArray, Array, CowArray, Dimension, IxDyn};
use serde::{Deserialize, Serialize};

use crate::Precision;

/// An answer's arrays under their names. Those that a worker saved are all in `f64`.
pub type Arrays = IndexMap<String, AnyArray>;

/// Names one array of an answer.
pub(crate) fn named<E: Element>(name: &str, array: Array<E, impl Dimension>) -> (String, AnyArray) {
    (name.to_owned(), array.into())
}

/// A type that an array can hold: `f32`, `f64`, `u8`, `i16`, `i32` or `u32`. The trait is sealed.
#[expect(private_bounds, reason = "the private supertrait is the seal")]
pub trait Element: Wrap {}

trait Wrap: Copy + 'static {
    fn wrap(array: ArcArray<Self, IxDyn>) -> AnyArray;
}

/// Declares everything that has a case for each element type.
macro_rules! element_types {
    ($($(#[$doc:meta])* $variant:ident($element:ident),)*) => {
        /// The type of an array's elements.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum ElementType {
            $($(#[$doc])* $variant,)*
        }

        #[derive(Clone, Debug, PartialEq)]
        enum Elements {
            $($variant(ArcArray<$element, IxDyn>),)*
        }

        $(
            impl Element for $element {}

            impl Wrap for $element {
                fn wrap(array: ArcArray<Self, IxDyn>) -> AnyArray {
                    AnyArray(Elements::$variant(array))
                }
            }
        )*

        impl ElementType {
            /// The type's name in the protocol and in result files.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($element),)*
                }
            }

            fn own_bytes(self) -> usize {
                match self {
                    $(Self::$variant => size_of::<$element>(),)*
                }
            }
        }

        impl AnyArray {
            /// Reads row-major elements in this machine's byte order, if their number fits the shape.
            pub(crate) fn from_bytes(element: ElementType, shape: &[usize], bytes: &[u8]) -> Option<Self> {
                let is_whole = bytes.len().is_multiple_of(element.own_bytes());
                let array = match element {
                    $(ElementType::$variant => {
                        let elements = bytemuck::pod_collect_to_vec(bytes);
                        $element::wrap(ArcArray::from_shape_vec(shape, elements).ok()?)
                    })*
                };
                is_whole.then_some(array)
            }

            /// The elements' bytes, if the array is in standard layout.
            pub(crate) fn bytes(&self) -> Option<&[u8]> {
                match &self.0 {
                    $(Elements::$variant(array) => array.as_slice().map(bytemuck::cast_slice),)*
                }
            }

            /// The type of its elements.
            pub fn element(&self) -> ElementType {
                match self.0 {
                    $(Elements::$variant(_) => ElementType::$variant,)*
                }
            }

            /// The length of each axis.
            pub fn shape(&self) -> &[usize] {
                match &self.0 {
                    $(Elements::$variant(array) => array.shape(),)*
                }
            }

            /// Its elements in row-major order, each as the `f64` of the same value.
            pub fn values(&self) -> Box<dyn ExactSizeIterator<Item = f64> + '_> {
                match &self.0 {
                    $(Elements::$variant(array) => Box::new(array.iter().copied().map(f64::from)),)*
                }
            }

            /// Counts the elements that are infinite or NaN.
            pub(crate) fn count_not_finite(&self) -> usize {
                match &self.0 {
                    $(Elements::$variant(array) => {
                        array.fold(0, |count, &x| count + usize::from(!f64::from(x).is_finite()))
                    })*
                }
            }

            fn widened_copy(&self) -> Array<f64, IxDyn> {
                match &self.0 {
                    $(Elements::$variant(array) => array.mapv(f64::from),)*
                }
            }

            fn as_any(&self) -> &dyn Any {
                match &self.0 {
                    $(Elements::$variant(array) => array,)*
                }
            }
        }
    };
}

element_types! {
    /// Reals in single precision.
    F32(f32),
    /// Reals in double precision.
    F64(f64),
    /// Bytes, such as pixels.
    U8(u8),
    /// Short integers, such as samples of sound.
    I16(i16),
    /// Integers, such as class labels.
    I32(i32),
    /// Indices.
    U32(u32),
}

impl ElementType {
    /// The size of one element, once reals are rounded to a precision.
    pub(crate) fn bytes(self, precision: Precision) -> usize {
        match self {
            Self::F32 | Self::F64 => precision.bytes(),
            _ => self.own_bytes(),
        }
    }
}

/// An array of any [`Element`] type, axes and layout. A clone shares its memory.
#[derive(Clone, Debug, PartialEq)]
pub struct AnyArray(Elements);

impl<E: Element, D: Dimension> From<Array<E, D>> for AnyArray {
    fn from(array: Array<E, D>) -> Self {
        E::wrap(array.into_dyn().into_shared())
    }
}

impl AnyArray {
    /// The array itself, without a copy, if it has this element type and number of axes.
    pub fn typed<E: Element, D: Dimension>(&self) -> Option<ArcArray<E, D>> {
        self.as_any().downcast_ref::<ArcArray<E, IxDyn>>()?.clone().into_dimensionality().ok()
    }

    /// Converts the values to `f64`, which holds those of every element type exactly. An array that
    /// is in `f64` already is not copied.
    pub fn widened(&self) -> CowArray<'_, f64, IxDyn> {
        match &self.0 {
            Elements::F64(reals) => reals.view().into(),
            _ => self.widened_copy().into(),
        }
    }

    /// The values in `f32` and in standard layout, if there are so many axes. An array that is so already
    /// is not copied.
    pub fn narrowed<D: Dimension>(&self) -> Option<ArcArray<f32, D>> {
        self.typed().filter(|array| array.is_standard_layout()).or_else(|| {
            let values = self.values().map(|value| value as f32).collect();
            ArcArray::from_shape_vec(self.shape(), values).ok()?.into_dimensionality().ok()
        })
    }

    /// Converts reals to a precision, and leaves integers as they are.
    pub(crate) fn rounded(&self, precision: Precision) -> Self {
        match (&self.0, precision) {
            (Elements::F64(reals), Precision::F32) => reals.mapv(|x| x as f32).into(),
            (Elements::F32(reals), Precision::F64) => reals.mapv(f64::from).into(),
            _ => self.clone(),
        }
    }
}
