//! The solvers that are benchmarked, offered to an analysis.

use cortexbench_core::Failure;
use cortexbench_core::task::{Case, Input};
use cortexbench_probe::{Analysis, Probed, Scalar, Source};

use crate::original::Original;
use crate::workloads::{Visitor, visit_all};

/// A workload's labelled solver, with its settings and input.
struct Program<W> {
    workload: W,
    input: Input,
    is_traced: bool,
}

impl<W: Original> Probed for Program<W> {
    fn sources(&self) -> Vec<Source> {
        W::SOURCES.to_vec()
    }

    fn prepare<T: Scalar>(&self) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        self.workload.prepare::<T>(&self.input, self.is_traced)
    }
}

fn analyse_as<W: Original, A: Analysis>(
    [case, traced]: [&Case; 2],
    analysis: A,
) -> Result<A::Output, Failure> {
    let program = |case: &Case, is_traced| {
        let workload = W::from_parameters(&case.workload.parameters())?;
        Ok::<_, Failure>(Program { workload, input: case.input(), is_traced })
    };
    Ok(analysis.analyse(&program(case, false)?, &program(traced, true)?))
}

/// Analyses the solver of a case, given its workload's traced case. This is for the `cortexbench`
/// program, and is not stable.
pub fn analyse<A: Analysis>(case: &Case, traced: &Case, analysis: A) -> Result<A::Output, Failure> {
    let mut search = Search { name: case.workload.name(), found: None };
    visit_all(&mut search);
    let analyse = search.found.ok_or_else(|| format!("naive does not offer {}", search.name))?;
    analyse([case, traced], analysis)
}

type Analyse<A> = fn([&Case; 2], A) -> Result<<A as Analysis>::Output, Failure>;

/// Finds the analysis of the workload that has a name.
struct Search<A: Analysis> {
    name: &'static str,
    found: Option<Analyse<A>>,
}

impl<A: Analysis> Visitor for Search<A> {
    fn visit<W: Original>(&mut self) {
        if W::NAME == self.name {
            self.found = Some(analyse_as::<W, A>);
        }
    }
}
