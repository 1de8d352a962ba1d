//! A number for each lane, with arithmetic lane by lane. A pack spans several SIMD registers.

use std::ops::{Add, Div, Mul, Sub};

/// `FUSED` says that the processor has a fused multiply-add.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Pack<const L: usize, const FUSED: bool>(pub(super) [f64; L]);

impl<const L: usize, const FUSED: bool> From<f64> for Pack<L, FUSED> {
    #[inline(always)]
    fn from(value: f64) -> Self {
        Self([value; L])
    }
}

impl<const L: usize, const FUSED: bool> Pack<L, FUSED> {
    #[inline(always)]
    fn zip(mut self, other: impl Into<Self>, function: impl Fn(f64, f64) -> f64) -> Self {
        let other = other.into();
        for lane in 0..L {
            self.0[lane] = function(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub(super) fn map_bits(self, function: impl Fn(u64) -> u64) -> Self {
        self.zip(self, |x, _| f64::from_bits(function(x.to_bits())))
    }

    /// The larger of each pair of lanes, which must hold no NaN.
    #[inline(always)]
    pub(super) fn max(self, other: impl Into<Self>) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    /// Computes self·factor + term.
    #[inline(always)]
    pub(super) fn mul_add(mut self, factor: impl Into<Self>, term: impl Into<Self>) -> Self {
        let (factor, term) = (factor.into(), term.into());
        for lane in 0..L {
            let (a, b, c) = (self.0[lane], factor.0[lane], term.0[lane]);
            self.0[lane] = if FUSED { a.mul_add(b, c) } else { a * b + c };
        }
        self
    }

    /// Evaluates a polynomial whose coefficients run from the highest power down.
    #[inline(always)]
    pub(super) fn polynomial<const N: usize>(self, coefficients: [f64; N]) -> Self {
        let mut sum = Self::from(coefficients[0]);
        for &coefficient in &coefficients[1..] {
            sum = sum.mul_add(self, coefficient);
        }
        sum
    }
}

macro_rules! lane_by_lane {
    ($($name:ident::$method:ident),*) => {$(
        impl<const L: usize, const FUSED: bool, O: Into<Self>> $name<O> for Pack<L, FUSED> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: O) -> Self {
                self.zip(other, f64::$method)
            }
        }
    )*};
}

lane_by_lane!(Add::add, Sub::sub, Mul::mul, Div::div);
