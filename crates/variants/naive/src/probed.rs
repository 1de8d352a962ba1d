//! The solvers that are benchmarked, offered to an analysis.

use std::num::NonZeroUsize;

use cortexbench_core::kmeans::Kmeans;
use cortexbench_core::pca::Pca;
use cortexbench_core::spectral::Spectral;
use cortexbench_core::svd3::Svd3;
use cortexbench_core::{Call, Failure, Solvable, Workload};
use cortexbench_probe::{Probed, Scalar, Source};
use ndarray::ArrayView2;

use crate::{kmeans, pca, spectral, svd3};

enum Job {
    Pca(Pca),
    Svd3(Svd3),
    Kmeans(Kmeans),
    Spectral(Spectral),
}

/// A workload's labelled solver. This is for the `cortexbench` program, and is not stable.
pub fn probed(workload: &dyn Workload) -> Result<impl Probed + use<>, Failure> {
    let parameters = workload.parameters();
    match workload.name() {
        Pca::NAME => Ok(Job::Pca(Pca::from_parameters(&parameters)?)),
        Svd3::NAME => Ok(Job::Svd3(Svd3::from_parameters(&parameters)?)),
        Kmeans::NAME => Ok(Job::Kmeans(Kmeans::from_parameters(&parameters)?)),
        Spectral::NAME => Ok(Job::Spectral(Spectral::from_parameters(&parameters)?)),
        name => Err(format!("naive does not offer {name}").into()),
    }
}

impl Probed for Job {
    fn sources(&self) -> Vec<Source> {
        vec![
            pca::hot_loops::SOURCE,
            svd3::hot_loops::SOURCE,
            spectral::SOURCE,
            cortexbench_textbook::SOURCE,
        ]
    }

    fn run<T: Scalar>(&self, cells: &[T], columns: usize) -> Result<(), String> {
        let x = ArrayView2::from_shape((cells.len() / columns, columns), cells);
        let (x, call) = (x.map_err(|error| error.to_string())?, &mut Call::new(1));
        // An analysis also traces a tiny input.
        let fitting = |k: usize| NonZeroUsize::new(k.min(x.nrows())).ok_or("there are no rows");
        let solved = match self {
            Self::Pca(settings) => pca::solve(settings, x, call).map(discard),
            Self::Svd3(settings) => svd3::solve(settings, x, call).map(discard),
            Self::Kmeans(job) => {
                kmeans::solve(&Kmeans::new(fitting(job.k())?), x, call).map(discard)
            }
            Self::Spectral(job) => {
                spectral::solve(&Spectral::new(fitting(job.k())?), x, call).map(discard)
            }
        };
        solved.map_err(|error| error.to_string())
    }
}

/// Drops an answer, but keeps the compiler from dropping the work.
fn discard<A>(answer: A) {
    std::hint::black_box(answer);
}
