//! The solvers that are benchmarked, offered to an analysis.

use cortexbench_core::Failure;
use cortexbench_core::task::{Case, Input, Task};
use cortexbench_probe::{Analysis, Probed, Scalar, Source};

use crate::traceable::Traceable;

/// A workload's labelled solver, with its settings and input.
struct Program<W> {
    workload: W,
    input: Input,
    is_traced: bool,
}

impl<W: Traceable> Probed for Program<W> {
    fn sources(&self) -> Vec<Source> {
        W::SOURCES.to_vec()
    }

    fn prepare<T: Scalar>(&self) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        self.workload.prepare::<T>(&self.input, self.is_traced)
    }
}

fn analyse_as<W: Traceable, A: Analysis>(
    [case, tiny]: [&Case; 2],
    analysis: A,
) -> Result<A::Output, Failure> {
    let program = |case: &Case, is_traced| {
        let workload = W::from_parameters(&case.workload.parameters())?;
        Ok::<_, Failure>(Program { workload, input: case.input(), is_traced })
    };
    Ok(analysis.analyse(&program(case, false)?, &program(tiny, true)?))
}

/// Analyses the solver of a case, given its workload's tiny case. This is for the `cortexbench`
/// program, and is not stable.
pub fn analyse<A: Analysis>(case: &Case, tiny: &Case, analysis: A) -> Result<A::Output, Failure> {
    type Analyse<A> = fn([&Case; 2], A) -> Result<<A as Analysis>::Output, Failure>;
    fn of<W: Traceable, A: Analysis>() -> (&'static str, Analyse<A>) {
        (<W as Task>::NAME, analyse_as::<W, A>)
    }
    let workloads = [
        of::<cortexbench_core::pca::Pca, A>(),
        of::<cortexbench_core::svd3::Svd3, A>(),
        of::<cortexbench_core::kmeans::Kmeans, A>(),
        of::<cortexbench_core::spectral::Spectral, A>(),
        of::<cortexbench_core::srr::Srr, A>(),
        of::<cortexbench_core::motion::Motion, A>(),
        of::<cortexbench_core::lda::Lda, A>(),
        of::<cortexbench_core::liblinear::Liblinear, A>(),
        of::<cortexbench_core::rbm::Rbm, A>(),
    ];
    let name = case.workload.name();
    let found = workloads.into_iter().find(|&(known, _)| known == name);
    let (_, analyse) = found.ok_or_else(|| format!("naive does not offer {name}"))?;
    analyse([case, tiny], analysis)
}
