//! The data flow of each labelled statement, read from a trace.

use std::fmt;

use cortexbench_probe::{Scope, Source};
use itertools::Itertools;

use crate::observed::Operation;
use crate::quote;
use crate::trace::{Id, Origin, Site, Trace};

/// How an operand moves from one iteration of its loop to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stride {
    Scalar,
    Step { rows: isize, columns: isize },
    Irregular,
}

impl Stride {
    pub(crate) const FIXED: Self = Self::Step { rows: 0, columns: 0 };

    pub(crate) fn of(trace: &Trace, site: &Site) -> Self {
        let pairs = trace.accesses[site].iter().tuple_windows();
        let successive = pairs.filter(|((then, _), (now, _))| then.execution == now.execution);
        let mut steps = successive.map(|((_, then), (_, now))| Self::Step {
            rows: now.row as isize - then.row as isize,
            columns: now.column as isize - then.column as isize,
        });
        steps.all_equal_value().unwrap_or(Self::Irregular)
    }

    /// The stride in elements, where the matrix has so many columns.
    pub(crate) fn elements(self, row_len: usize) -> Option<isize> {
        match self {
            Self::Step { rows, columns } => Some(rows * row_len as isize + columns),
            Self::Scalar | Self::Irregular => None,
        }
    }
}

impl fmt::Display for Stride {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match *self {
            Self::Scalar => "scalar",
            Self::FIXED => "one element",
            Self::Step { rows: 0, .. } => "along a row",
            Self::Step { columns: 0, .. } => "down a column",
            Self::Step { .. } => "diagonal",
            Self::Irregular => "irregular",
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Operand {
    pub(crate) label: &'static str,
    /// The text as the source has it.
    pub(crate) text: String,
    pub(crate) stride: Stride,
    /// Whether an earlier iteration of the same loop computed it.
    pub(crate) carried: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Expression {
    Operand(Operand),
    Operation(Operation, Vec<Expression>),
}

impl Expression {
    pub(crate) fn operands(&self) -> Vec<&Operand> {
        match self {
            Self::Operand(operand) => vec![operand],
            Self::Operation(_, terms) => terms.iter().flat_map(Self::operands).collect(),
        }
    }

    pub(crate) fn operations(&self) -> Vec<Operation> {
        match self {
            Self::Operand(_) => Vec::new(),
            Self::Operation(last, terms) => {
                terms.iter().flat_map(Self::operations).chain([*last]).collect()
            }
        }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bracketed = |term: &Self| match term {
            Self::Operand(_) => term.to_string(),
            Self::Operation(..) => format!("({term})"),
        };
        match self {
            Self::Operand(operand) => formatter.write_str(&operand.text),
            Self::Operation(operation, terms) => {
                let (symbol, mut terms) = (operation.symbol(), terms.iter().map(bracketed));
                let prefix = if terms.len() == 1 { symbol } else { "" };
                write!(formatter, "{prefix}{}", terms.join(&format!(" {symbol} ")))
            }
        }
    }
}

/// What one iteration needs of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Dependence {
    /// No iteration needs anything from another.
    ElementWise,
    /// A running sum, which a tree of adders could form in another order.
    Reduction,
    Recurrence,
}

impl Dependence {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::ElementWise => "element-wise",
            Self::Reduction => "reduction",
            Self::Recurrence => "recurrence",
        }
    }
}

pub(crate) struct Flow {
    pub(crate) statement: &'static str,
    pub(crate) scope: Scope,
    pub(crate) target: Operand,
    pub(crate) expression: Expression,
}

impl Flow {
    pub(crate) fn all(trace: &Trace, sources: &[Source]) -> Vec<Self> {
        let derive = |(&statement, results): (_, &Vec<Id>)| {
            // Only a loop's second iteration can show what the first left to it.
            let frame = |id: Id| trace.values[id].path.last();
            let execution = |id| frame(id).map(|frame| frame.execution);
            let mut pairs = results.iter().copied().tuple_windows();
            let (first, second) = pairs.find(|&(a, b)| execution(a) == execution(b))?;
            let reader = Reader { trace, sources, result: second };
            let expression = reader.expression(first, second);
            let carried = expression.operands().into_iter().find(|operand| operand.carried);
            let target = match trace.stores.get(&second) {
                Some(site) => reader.element(site),
                None => carried.cloned().unwrap_or_else(|| scalar("", None)),
            };
            let target = Operand { carried: false, ..target };
            Some(Self { statement, scope: frame(second)?.scope, target, expression })
        };
        trace.statements.iter().filter_map(derive).sorted_by_key(|flow| flow.statement).collect()
    }

    pub(crate) fn dependence(&self) -> Dependence {
        let carried = self.expression.operands().iter().filter(|operand| operand.carried).count();
        let is_sum = |term: &Expression| {
            let stays = matches!(self.target.stride, Stride::Scalar | Stride::FIXED);
            matches!(term, Expression::Operand(operand) if operand.carried && stays)
        };
        match (&self.expression, carried) {
            (_, 0) => Dependence::ElementWise,
            (Expression::Operation(Operation::Add, terms), 1) if terms.iter().any(is_sum) => {
                Dependence::Reduction
            }
            (Expression::Operation(Operation::Subtract, terms), 1) if is_sum(&terms[0]) => {
                Dependence::Reduction
            }
            _ => Dependence::Recurrence,
        }
    }
}

fn scalar(label: &'static str, text: Option<String>) -> Operand {
    let text = text.unwrap_or_else(|| "a scalar".to_owned());
    Operand { label, text, stride: Stride::Scalar, carried: false }
}

/// Reads back from a statement's result to the values that its iteration did not compute.
struct Reader<'a> {
    trace: &'a Trace,
    sources: &'a [Source],
    result: Id,
}

impl Reader<'_> {
    /// `before` is the same term one iteration earlier, where a carried scalar still has its name.
    fn expression(&self, before: Id, now: Id) -> Expression {
        let values = &self.trace.values;
        let path = &values[self.result].path;
        let iteration = |id: Id| values[id].path.last().map(|f| (f.execution, f.iteration));
        let operand = match (&values[before].origin, &values[now].origin) {
            (Origin::Computed(_, earlier), Origin::Computed(operation, terms))
                if iteration(now) == iteration(self.result) =>
            {
                let terms = earlier.iter().zip(terms).map(|(&a, &b)| self.expression(a, b));
                return Expression::Operation(*operation, terms.collect());
            }
            (_, Origin::Loaded(site, _)) => self.element(site),
            (Origin::Named(label, place, _), _) => {
                scalar(label, quote::variable(self.sources, place))
            }
            _ => scalar("", None),
        };
        let own_loop = path.last().map(|frame| frame.scope.label);
        Expression::Operand(Operand {
            carried: self.trace.carrier(now, path) == own_loop,
            ..operand
        })
    }

    fn element(&self, site: &Site) -> Operand {
        Operand {
            label: site.matrix,
            text: quote::element(self.sources, site.place).unwrap_or_else(|| site.matrix.into()),
            stride: Stride::of(self.trace, site),
            carried: false,
        }
    }
}
