//! A number that tells an observer what is done with it.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, Neg, Sub, SubAssign};

use cortexbench_probe::{Event, Mark, Scalar};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Root,
    Exponential,
    Logarithm,
    HyperbolicTangent,
    /// Setting or clearing a sign, which is no flop.
    Sign,
}

impl Operation {
    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "−",
            Self::Multiply => "×",
            Self::Divide => "÷",
            Self::Root => "√",
            Self::Exponential => "exp",
            Self::Logarithm => "ln",
            Self::HyperbolicTangent => "tanh",
            Self::Sign => "±",
        }
    }
}

/// Keeps its findings in a thread-local, as a number has no room for a reference.
pub(crate) trait Observer: Copy + 'static {
    /// What each number carries beside its value.
    type Tag: Copy;
    /// The tag of an input or a constant.
    const GIVEN: Self::Tag;

    fn event(event: Event);
    fn operation(operation: Operation, operands: &[Self::Tag]) -> Self::Tag;
    fn mark(tag: Self::Tag, mark: Mark) -> Self::Tag;
}

#[derive(Clone, Copy)]
pub(crate) struct Observed<F, O: Observer> {
    value: F,
    tag: O::Tag,
}

impl<F, O: Observer> Observed<F, O> {
    pub(crate) const fn given(value: F) -> Self {
        Self { value, tag: O::GIVEN }
    }

    #[inline(always)]
    fn result(value: F, operation: Operation, operands: &[O::Tag]) -> Self {
        Self { value, tag: O::operation(operation, operands) }
    }
}

impl<F: Scalar, O: Observer> Scalar for Observed<F, O> {
    type Wide = Observed<f64, O>;

    const ZERO: Self = Self::given(F::ZERO);
    const ONE: Self = Self::given(F::ONE);

    fn of(value: f64) -> Self {
        Self::given(F::of(value))
    }

    fn widen(self) -> f64 {
        self.value.widen()
    }

    fn wide(self) -> Self::Wide {
        Observed { value: self.value.widen(), tag: self.tag }
    }

    fn narrow(wide: Self::Wide) -> Self {
        Self { value: F::of(wide.value), tag: wide.tag }
    }

    fn exp(self) -> Self {
        Self::result(self.value.exp(), Operation::Exponential, &[self.tag])
    }

    fn ln(self) -> Self {
        Self::result(self.value.ln(), Operation::Logarithm, &[self.tag])
    }

    fn tanh(self) -> Self {
        Self::result(self.value.tanh(), Operation::HyperbolicTangent, &[self.tag])
    }

    fn abs(self) -> Self {
        Self::result(self.value.abs(), Operation::Sign, &[self.tag])
    }

    fn sqrt(self) -> Self {
        Self::result(self.value.sqrt(), Operation::Root, &[self.tag])
    }

    fn copysign(self, sign: Self) -> Self {
        Self::result(self.value.copysign(sign.value), Operation::Sign, &[self.tag, sign.tag])
    }

    #[inline(always)]
    fn observe(event: Event) {
        O::event(event);
    }

    #[inline(always)]
    fn marked(self, mark: Mark) -> Self {
        Self { tag: O::mark(self.tag, mark), ..self }
    }
}

macro_rules! arithmetic {
    ($($trait:ident $method:ident $operation:ident $(, $assign:ident $in_place:ident)?;)*) => {$(
        impl<F: Scalar, O: Observer> $trait for Observed<F, O> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let value = self.value.$method(other.value);
                Self::result(value, Operation::$operation, &[self.tag, other.tag])
            }
        }

        $(impl<F: Scalar, O: Observer> $assign for Observed<F, O> {
            #[inline(always)]
            fn $in_place(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    )*};
}

arithmetic! {
    Add add Add, AddAssign add_assign;
    Sub sub Subtract, SubAssign sub_assign;
    Mul mul Multiply;
    Div div Divide, DivAssign div_assign;
}

impl<F: Scalar, O: Observer> Neg for Observed<F, O> {
    type Output = Self;

    fn neg(self) -> Self {
        Self::result(-self.value, Operation::Sign, &[self.tag])
    }
}

impl<F: Scalar, O: Observer> Sum for Observed<F, O> {
    /// Starts from −0, as the sum of floats does.
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::of(-0.0), Add::add)
    }
}

impl<F: Scalar, O: Observer> PartialEq for Observed<F, O> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<F: Scalar, O: Observer> PartialOrd for Observed<F, O> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.value.partial_cmp(&other.value)
    }
}
