//! A number that can be watched, and the scopes that it opens.

use std::iter::Sum;
use std::marker::PhantomData;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, Neg, Sub, SubAssign};
use std::panic::Location;

use super::{Event, Mark, Scope, ScopeKind};

/// The arithmetic that labelled code may use, and its labels.
pub trait Scalar:
    Copy
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + AddAssign
    + SubAssign
    + DivAssign
    + Sum
    + 'static
{
    /// The type in which long sums are taken: `f64`, with the same observer.
    type Wide: Scalar;

    /// Zero.
    const ZERO: Self;
    /// One.
    const ONE: Self;

    /// The nearest value.
    fn of(value: f64) -> Self;
    /// Converts the value to `f64`, which is exact.
    fn widen(self) -> f64;
    /// Converts the value to the type of a wide sum.
    fn wide(self) -> Self::Wide;
    /// The nearest value to a wide one.
    fn narrow(value: Self::Wide) -> Self;
    /// The magnitude.
    fn abs(self) -> Self;
    /// The square root.
    fn sqrt(self) -> Self;
    /// The exponential.
    fn exp(self) -> Self;
    /// The natural logarithm.
    fn ln(self) -> Self;
    /// The hyperbolic tangent.
    fn tanh(self) -> Self;
    /// The magnitude, with another's sign.
    fn copysign(self, sign: Self) -> Self;

    /// Tells the observer, if there is one.
    #[inline(always)]
    fn observe(_: Event) {}

    /// Tells the observer of a mark, and returns the value.
    #[inline(always)]
    fn marked(self, _: Mark) -> Self {
        self
    }

    /// Labels the work until the guard drops as a function's.
    #[inline(always)]
    #[track_caller]
    fn function(label: &'static str) -> Guard<Self> {
        Guard::enter(ScopeKind::Function, label, 1)
    }

    /// Labels the work until the guard drops as a branch that was taken.
    #[inline(always)]
    #[track_caller]
    fn branch(label: &'static str) -> Guard<Self> {
        Guard::enter(ScopeKind::Branch, label, 1)
    }

    /// Labels a loop.
    #[inline(always)]
    #[track_caller]
    fn each<I: Iterator>(label: &'static str, items: I) -> Each<Self, I> {
        Each { guard: Guard::enter(ScopeKind::Loop, label, 0), items }
    }

    /// Labels a statement by its result. The loop around a labelled statement is a hot loop.
    #[inline(always)]
    fn statement(label: &'static str, result: Self) -> Self {
        result.marked(Mark::Statement(label))
    }

    /// Labels a scalar, in a `let` on a line of its own.
    #[inline(always)]
    #[track_caller]
    fn named(self, label: &'static str) -> Self {
        self.marked(Mark::Named(label, Location::caller()))
    }
}

macro_rules! impl_scalar {
    ($($float:ty),*) => {$(
        impl Scalar for $float {
            type Wide = f64;

            const ZERO: Self = 0.0;
            const ONE: Self = 1.0;

            #[inline(always)]
            fn of(value: f64) -> Self {
                value as $float
            }

            #[inline(always)]
            fn widen(self) -> f64 {
                self.into()
            }

            #[inline(always)]
            fn wide(self) -> f64 {
                self.into()
            }

            #[inline(always)]
            fn narrow(value: f64) -> Self {
                value as $float
            }

            #[inline(always)]
            fn exp(self) -> Self {
                self.exp()
            }

            #[inline(always)]
            fn ln(self) -> Self {
                self.ln()
            }

            #[inline(always)]
            fn tanh(self) -> Self {
                self.tanh()
            }

            #[inline(always)]
            fn abs(self) -> Self {
                self.abs()
            }

            #[inline(always)]
            fn sqrt(self) -> Self {
                self.sqrt()
            }

            #[inline(always)]
            fn copysign(self, sign: Self) -> Self {
                self.copysign(sign)
            }
        }
    )*};
}

impl_scalar!(f32, f64);

/// Ends a scope when it drops.
#[must_use]
pub struct Guard<T: Scalar> {
    executions: u64,
    observer: PhantomData<T>,
}

impl<T: Scalar> Guard<T> {
    #[inline(always)]
    #[track_caller]
    fn enter(kind: ScopeKind, label: &'static str, executions: u64) -> Self {
        T::observe(Event::Enter(Scope { kind, label, place: Location::caller() }));
        Self { executions, observer: PhantomData }
    }
}

impl<T: Scalar> Drop for Guard<T> {
    #[inline(always)]
    fn drop(&mut self) {
        T::observe(Event::Leave(self.executions));
    }
}

/// The items of a labelled loop.
pub struct Each<T: Scalar, I> {
    guard: Guard<T>,
    items: I,
}

impl<T: Scalar, I: Iterator> Iterator for Each<T, I> {
    type Item = I::Item;

    #[inline(always)]
    fn next(&mut self) -> Option<I::Item> {
        let item = self.items.next()?;
        self.guard.executions += 1;
        T::observe(Event::Iterate);
        Some(item)
    }
}
