//! Every value of a run on a small input: what made it, from what, and in which iteration.

use std::cell::RefCell;
use std::collections::HashSet;
use std::panic::Location;
use std::rc::Rc;

use cortexbench_probe::{Access, Event, Mark, Probed, Scope};
use indexmap::IndexMap;

use crate::observed::{Observed, Observer, Operation};

/// An index into [`Trace::values`].
pub(crate) type Id = usize;

/// One iteration of one execution of a scope.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) scope: Scope,
    pub(crate) execution: usize,
    pub(crate) iteration: usize,
}

/// The open scopes, outermost first.
pub(crate) type Path = Rc<[Frame]>;

pub(crate) enum Origin {
    Given,
    Computed(Operation, Vec<Id>),
    Named(&'static str, &'static Location<'static>, Id),
    Loaded(Site, Id),
}

pub(crate) struct Value {
    pub(crate) origin: Origin,
    pub(crate) path: Path,
}

/// A read or write in the source, with the scope that it ran in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Site {
    pub(crate) scope: &'static str,
    pub(crate) matrix: &'static str,
    pub(crate) place: &'static Location<'static>,
}

#[derive(Default)]
pub(crate) struct Trace {
    pub(crate) values: Vec<Value>,
    /// The results of each labelled statement.
    pub(crate) statements: IndexMap<&'static str, Vec<Id>>,
    /// Where each value that was stored went.
    pub(crate) stores: IndexMap<Id, Site>,
    pub(crate) accesses: IndexMap<Site, Vec<(Frame, Access)>>,
    /// The way to each scope, in the order of first entry.
    pub(crate) scopes: Vec<Vec<Scope>>,
    /// The loops in which an iteration used what an earlier one computed.
    pub(crate) carrying: HashSet<&'static str>,
    path: Path,
    executions: usize,
}

impl Trace {
    pub(crate) fn record(traced: &impl Probed) -> anyhow::Result<Self> {
        Self::start();
        let run = traced.prepare::<Observed<f64, Tracer>>().map_err(anyhow::Error::from_boxed)?;
        run().map_err(anyhow::Error::from_boxed)?;
        Ok(Self::finish())
    }

    fn start() {
        let given = Value { origin: Origin::Given, path: Path::default() };
        TRACE.set(Self { values: vec![given], ..Self::default() });
    }

    fn finish() -> Self {
        TRACE.take()
    }

    /// The loop, if any, in an earlier iteration of which a value that is used at `path` was computed.
    pub(crate) fn carrier(&self, mut id: Id, path: &[Frame]) -> Option<&'static str> {
        while let Origin::Named(.., source) | Origin::Loaded(_, source) = self.values[id].origin {
            id = source;
        }
        let shared = self.values[id].path.iter().zip(path);
        let mut shared = shared.take_while(|(then, now)| then.execution == now.execution);
        shared.find(|(then, now)| then.iteration != now.iteration).map(|(_, now)| now.scope.label)
    }

    fn add(&mut self, origin: Origin) -> Id {
        self.values.push(Value { origin, path: Rc::clone(&self.path) });
        self.values.len() - 1
    }

    fn access(&mut self, access: Access) -> Site {
        let frame = self.path.last().copied();
        let scope = frame.map_or("", |frame| frame.scope.label);
        let site = Site { scope, matrix: access.label, place: access.place };
        self.accesses.entry(site).or_default().extend(frame.map(|frame| (frame, access)));
        site
    }

    fn note(&mut self, event: Event) {
        let mut path = self.path.to_vec();
        match (event, path.last_mut()) {
            (Event::Enter(scope), _) => {
                self.executions += 1;
                path.push(Frame { scope, execution: self.executions, iteration: 0 });
                let labels = || path.iter().map(|frame| frame.scope.label);
                if !self.scopes.iter().any(|known| known.iter().map(|s| s.label).eq(labels())) {
                    self.scopes.push(path.iter().map(|frame| frame.scope).collect());
                }
            }
            (Event::Iterate, Some(frame)) => frame.iteration += 1,
            (Event::Leave(_), _) => drop(path.pop()),
            _ => {}
        }
        self.path = path.into();
    }
}

thread_local! {
    static TRACE: RefCell<Trace> = RefCell::default();
}

/// Its functions stay out of line, or each operation of every solver would compile a copy of them.
#[derive(Clone, Copy)]
struct Tracer;

impl Observer for Tracer {
    type Tag = Id;
    const GIVEN: Id = 0;

    #[inline(never)]
    fn event(event: Event) {
        TRACE.with_borrow_mut(|trace| trace.note(event));
    }

    #[inline(never)]
    fn operation(operation: Operation, operands: &[Id]) -> Id {
        TRACE.with_borrow_mut(|trace| {
            for &operand in operands {
                trace.carrying.extend(trace.carrier(operand, &trace.path));
            }
            trace.add(Origin::Computed(operation, operands.to_vec()))
        })
    }

    #[inline(never)]
    fn mark(id: Id, mark: Mark) -> Id {
        TRACE.with_borrow_mut(|trace| match mark {
            Mark::Named(label, place) => trace.add(Origin::Named(label, place, id)),
            Mark::Loaded(access) => {
                let site = trace.access(access);
                trace.add(Origin::Loaded(site, id))
            }
            Mark::Stored(access) => {
                let site = trace.access(access);
                trace.stores.insert(id, site);
                id
            }
            Mark::Statement(label) => {
                trace.statements.entry(label).or_default().push(id);
                id
            }
        })
    }
}
