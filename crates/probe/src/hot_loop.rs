//! A compiled loop, offered to an analysis of its machine code.

/// The rows and columns of a case's input.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    /// The number of rows, n.
    pub rows: usize,
    /// The number of columns, m.
    pub columns: usize,
}

impl Size {
    /// The fewest rows and columns that a loop need handle.
    pub const MIN: usize = 64;

    /// Room for an n × m matrix and an m × m one, with padding.
    pub fn cells(self) -> usize {
        (self.rows + self.columns + 4 * Self::MIN) * (self.columns + Self::MIN)
    }
}

/// What one iteration of the source does, by which a compiled body's are counted.
#[derive(Clone, Copy, Debug)]
pub enum Iteration {
    /// An iteration is so many arithmetic operations. A multiply-add is two.
    Operations(usize),
    /// It loads so many bytes from places that are a row apart from the last iteration's.
    StridedBytes(usize),
}

/// The calls below run on cells that start on a cache line, and return their iterations.
type Cached = Box<dyn Fn(&mut [f32]) -> usize>;
type AtSize = Box<dyn Fn(&mut [f32], usize) -> usize>;

/// A function with one hot loop, in `f32`.
pub struct HotLoop {
    /// Its name in a report.
    pub name: String,
    /// The address of the function.
    pub code: usize,
    /// What an iteration does.
    pub iteration: Iteration,
    /// The main loop does a multiple of so many iterations at a time.
    pub group: usize,
    /// One call that stays within some kibibytes of cells, and is longer the more there are.
    pub cached: Cached,
    /// The k-th of a run of calls that walks [`Size::cells`] as the solver walks its matrices.
    pub at_size: Option<AtSize>,
}

impl HotLoop {
    /// A loop that is timed in the cache.
    pub fn new(
        name: impl Into<String>,
        code: *const (),
        iteration: Iteration,
        cached: impl Fn(&mut [f32]) -> usize + 'static,
    ) -> Self {
        let (name, cached) = (name.into(), Box::new(cached));
        Self { name, code: code.addr(), iteration, group: 1, cached, at_size: None }
    }

    /// Tells its main loop from others that do only part of the work.
    #[must_use]
    pub fn in_groups_of(self, group: usize) -> Self {
        Self { group, ..self }
    }

    /// Has it timed at a case's size too.
    #[must_use]
    pub fn at_size(self, call: impl Fn(&mut [f32], usize) -> usize + 'static) -> Self {
        Self { at_size: Some(Box::new(call)), ..self }
    }
}
