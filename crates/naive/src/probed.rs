//! The solvers that are benchmarked, offered to an analysis.

use cortexbench_core::pca::Pca;
use cortexbench_core::{Call, Failure, Solvable, Workload};
use cortexbench_probe::{Probed, Scalar, Source};
use ndarray::ArrayView2;

use crate::pca;

enum Job {
    Pca(Pca),
}

/// A workload's labelled solver. This is for the `cortexbench` program, and is not stable.
pub fn probed(workload: &dyn Workload) -> Result<impl Probed + use<>, Failure> {
    let parameters = workload.parameters();
    match workload.name() {
        Pca::NAME => Ok(Job::Pca(Pca::from_parameters(&parameters)?)),
        name => Err(format!("naive does not offer {name}").into()),
    }
}

impl Probed for Job {
    fn sources(&self) -> Vec<Source> {
        vec![pca::hot_loops::SOURCE]
    }

    fn run<T: Scalar>(&self, cells: &[T], columns: usize) -> Result<(), String> {
        let x = ArrayView2::from_shape((cells.len() / columns, columns), cells);
        let (x, call) = (x.map_err(|error| error.to_string())?, &mut Call::new(1));
        let solved = match self {
            Self::Pca(settings) => pca::solve(settings, x, call).map(discard),
        };
        solved.map_err(|error| error.to_string())
    }
}

/// Drops an answer, but keeps the compiler from dropping the work.
fn discard<A>(answer: A) {
    std::hint::black_box(answer);
}
