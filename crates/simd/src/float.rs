//! The element types.

use std::any::Any;
use std::fmt::{Debug, Display};
use std::iter::Sum;

use num_traits::NumAssign;

/// The arithmetic of `f32` and `f64`. Its names differ from those of `core`'s `Real`, so that a
/// type can be bounded by both.
pub trait Element:
    num_traits::Float + NumAssign + Sum + Debug + Display + Send + Sync + 'static
{
    /// The nearest value.
    fn nearest(value: f64) -> Self;
    /// Converts the value to `f64`, which is exact.
    fn widened(self) -> f64;
    /// The largest magnitude, which is not finite if any of the values is not.
    fn max_magnitude(values: &[Self]) -> Self;
}

macro_rules! impl_element {
    ($float:ty, $signed:ty) => {
        impl Element for $float {
            #[inline(always)]
            fn nearest(value: f64) -> Self {
                value as $float
            }

            #[inline(always)]
            fn widened(self) -> f64 {
                self.into()
            }

            /// Magnitudes order like their bits, NaN above infinity, and integer maxima vectorise.
            #[inline(always)]
            fn max_magnitude(values: &[Self]) -> Self {
                let mut largest: $signed = 0;
                for value in values {
                    largest = largest.max(value.abs().to_bits().cast_signed());
                }
                Self::from_bits(largest.cast_unsigned())
            }
        }
    };
}

impl_element!(f32, i32);
impl_element!(f64, i64);

/// Picks the wanted one of two values, of which one is for `f32` and one for `f64`.
///
/// A crate that keeps its routines in two such statics compiles them once. Its generic functions
/// then only look them up, so their users compile almost nothing.
#[inline]
pub fn in_precision<R: Any>(both: [&'static dyn Any; 2]) -> &'static R {
    both.into_iter().find_map(<dyn Any>::downcast_ref).expect("the precisions are f32 and f64")
}
