//! Labelled functions, loops and branches.

use std::marker::PhantomData;
use std::panic::Location;

use super::{Event, Scalar};

/// What a label names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScopeKind {
    /// A function of the original program.
    Function,
    /// A loop.
    Loop,
    /// The body of an `if`.
    Branch,
}

/// A labelled part of the code.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    /// What it is.
    pub kind: ScopeKind,
    /// Its label.
    pub label: &'static str,
    /// Where the label stands.
    pub place: &'static Location<'static>,
}

/// Ends a scope when it drops.
#[must_use]
pub struct Guard<T: Scalar> {
    executions: u64,
    listener: PhantomData<T>,
}

impl<T: Scalar> Guard<T> {
    #[inline(always)]
    #[track_caller]
    pub(super) fn enter(kind: ScopeKind, label: &'static str, executions: u64) -> Self {
        T::observe(Event::Enter(Scope { kind, label, place: Location::caller() }));
        Self { executions, listener: PhantomData }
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
    pub(super) guard: Guard<T>,
    pub(super) items: I,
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
