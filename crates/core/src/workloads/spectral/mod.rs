//! Spectral clustering of the rows of a matrix, as CortexSuite's `spectral` defines it.
//!
//! Wᵢⱼ = exp(−‖xᵢ − xⱼ‖²) off the diagonal, D holds its row sums, and L = I − D^−½·W·D^−½. The
//! eigenvectors of L's k smallest eigenvalues are the embedding, whose rows [`Kmeans`] labels.

mod judge;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;

use ndarray::{ArcArray2, Array1, Array2};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::kmeans::{Kmeans, named_labels};
use crate::magnitudes::admit_squares;
use crate::reference::{rows_of, squared_distance};
use crate::task::{Input, MATRIX, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Real, Refusal, stage};

/// The workload, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spectral {
    k: NonZeroUsize,
}

impl Spectral {
    /// The workload that finds k clusters.
    pub fn new(k: NonZeroUsize) -> Self {
        Self { k }
    }

    /// The number of eigenpairs, and of clusters.
    pub fn k(&self) -> usize {
        self.k.get()
    }

    /// The last step, on the embedding.
    pub fn kmeans(&self) -> Kmeans {
        Kmeans::new(self.k)
    }
}

/// The answer. Its arrays may have any layout.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpectralOutput<T> {
    /// The k smallest, ascending.
    pub eigenvalues: Array1<T>,
    /// Each point's cluster, from 0.
    pub labels: Array1<usize>,
    /// The n × k eigenvectors, by which the rest is checked.
    pub embedding: Array2<T>,
}

impl<T> SpectralOutput<T> {
    /// An answer from its parts.
    pub fn new(eigenvalues: Array1<T>, labels: Array1<usize>, embedding: Array2<T>) -> Self {
        Self { eigenvalues, labels, embedding }
    }
}

const EIGENVALUES: &str = "eigenvalues";
const EMBEDDING: &str = "embedding";

impl<T: Real> From<SpectralOutput<T>> for Arrays {
    fn from(output: SpectralOutput<T>) -> Self {
        Self::from([
            named(EIGENVALUES, output.eigenvalues),
            named_labels(&output.labels),
            named(EMBEDDING, output.embedding),
        ])
    }
}

impl Task for Spectral {
    const NAME: &'static str = "spectral";
    type Data<T: Real> = ArcArray2<T>;
    type Output<T: Real> = SpectralOutput<T>;

    fn decode<T: Real>(input: &Input) -> Result<ArcArray2<T>, Refusal> {
        input.array(MATRIX)
    }

    fn precision(&self) -> Precision {
        Precision::F64
    }

    /// The count is for half the distances, the reduction of L, and k vectors.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let Some(shape) = shapes.matrix() else { return Cost::default() };
        let (n, k) = (shape.rows() as f64, self.k().min(shape.rows()) as f64);
        let reduction = 4.0 / 3.0 * n * n * n;
        Cost {
            flops: 1.5 * n * shape.cells() + reduction + 2.0 * n * n * k,
            stage_flops: vec![(stage::TRIDIAGONALISE, reduction)],
            output_elements: n * (k + 1.0) + k,
            working_elements: 6.0 * n * n,
            ..Cost::default()
        }
    }

    /// Each point needs a weight that has not underflowed, even in part: L divides by their sum. With more
    /// connected parts than clusters, 0 is an eigenvalue more than k times, and any k of its vectors would do.
    fn admit(&self, input: &Input, precision: Precision) -> Result<(), Refusal> {
        let x = Self::decode::<f64>(input)?;
        self.kmeans().admit_count(x.nrows())?;
        if x.nrows() == 1 {
            return Err(Refusal::new(
                "point 1 is isolated, as it is the only one; a graph needs two",
            ));
        }
        admit_squares(x.view(), precision)?;
        let x = input.rounded(precision).widened_matrix()?;
        let (points, reach) =
            (rows_of(x.view()), |precision: Precision| -precision.smallest().ln());
        let nearest_other = |i: usize| {
            let others = points[..i].iter().chain(&points[i + 1..]);
            others.map(|other| squared_distance(points[i], other)).fold(f64::INFINITY, f64::min)
        };
        let nearest: Vec<f64> = (0..points.len()).into_par_iter().map(nearest_other).collect();
        let Some(i) = nearest.iter().position(|&square| square >= reach(precision)) else {
            let (parts, k) = (connected_parts(&points, &nearest), self.k());
            let reason = format!(
                "the graph has {parts} connected parts, which is more than the {k} clusters, so any labels \
                 would be arbitrary; ask for {parts} or more, or scale the data down"
            );
            return if parts > k { Err(Refusal::new(reason)) } else { Ok(()) };
        };
        let f64_helps = nearest.iter().all(|&square| square < reach(Precision::F64));
        Err(Refusal::new(format!(
            "point {} (counting from 1, among the rows that are used) is isolated, at ({}{}): no other lies within {:.1} of it, so its \
             weights exp(−distance²) underflow {precision}; {}remove it, or scale the data down",
            i + 1,
            points[i].iter().take(3).map(|x| format!("{x:?}")).collect::<Vec<_>>().join(", "),
            if points[i].len() > 3 { ", …" } else { "" },
            reach(precision).sqrt(),
            if f64_helps { "use --precision f64, " } else { "" },
        )))
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        Ok(Box::new(judge::SpectralJudge::new(*self, input.widened_matrix()?, input.precision())))
    }
}

/// `nearest` has each point's squared distance to its nearest other. A weight links two points unless it
/// is under 10⁻¹⁴ of the largest of each, and so moves no eigenvalue by more than rounding does.
fn connected_parts(points: &[&[f64]], nearest: &[f64]) -> usize {
    let (mut unreached, mut parts, reach) = (Vec::from_iter(0..points.len()), 0, -1e-14_f64.ln());
    while let Some(start) = unreached.pop() {
        let mut frontier = vec![start];
        while let Some(i) = frontier.pop() {
            let is_linked = |&mut j: &mut usize| {
                squared_distance(points[i], points[j]) < nearest[i].max(nearest[j]) + reach
            };
            frontier.extend(unreached.extract_if(.., is_linked));
        }
        parts += 1;
    }
    parts
}
