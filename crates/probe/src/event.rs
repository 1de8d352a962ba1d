//! What labelled code reports to an observer.

use std::panic::Location;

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

/// One read or write of a labelled matrix.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    /// The matrix's label.
    pub label: &'static str,
    /// The element's row.
    pub row: usize,
    /// The element's column.
    pub column: usize,
    /// Where the access stands in the source.
    pub place: &'static Location<'static>,
}

/// Something that the labelled code did.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// It entered a scope.
    Enter(Scope),
    /// It began an iteration of the innermost scope, which is a loop.
    Iterate,
    /// It left the innermost scope, whose body ran so many times.
    Leave(u64),
    /// It labelled a matrix with so many columns.
    Matrix(&'static str, usize),
}

/// Something that the labelled code said of a value.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    /// It is the scalar with this label.
    Named(&'static str, &'static Location<'static>),
    /// It is the result of the statement with this label.
    Statement(&'static str),
    /// It was read from a matrix.
    Loaded(Access),
    /// It is being written to a matrix.
    Stored(Access),
}
