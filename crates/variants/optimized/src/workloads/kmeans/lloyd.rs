//! Lloyd's algorithm, with the same passes as the plain one and far less arithmetic.
//!
//! `assign` skips the distances that bounds already decide, and `sums` follows only the points
//! that change cluster. The points are cut into shards by the shape alone.

use cortexbench_linalg::{Engine, Float};
use ndarray::{Array1, Array2, ArrayView2};

use super::assign::{Assign, Centres, Shard, WIDE_POINTS};

const MOST_SHARDS: usize = 8;
/// The least points that a shard has for each cluster.
const SHARD_CLUSTER: usize = 16;

/// Each row's cluster and the squared error, from the given centres. Ties go to the lowest
/// centre, and an empty cluster to the origin. No square may overflow.
pub(super) fn lloyd<T: Float>(
    engine: &Engine,
    x: ArrayView2<'_, T>,
    centres: &Array2<T>,
    max_passes: usize,
) -> (Array1<usize>, T) {
    let ((n, m), k, cpu) = (x.dim(), centres.nrows(), engine.cpu());
    let x = x.as_standard_layout();
    let mut centres = Centres {
        rows: centres.iter().copied().collect(),
        columns: m,
        drifts: vec![T::zero(); k],
        slack: T::nearest((m + max_passes) as f64) * T::epsilon(),
    };
    let is_narrow = m < WIDE_POINTS;
    let mut labels = vec![0; n];
    let rows = n.div_ceil((n / k / SHARD_CLUSTER).clamp(1, MOST_SHARDS));
    let mut shards: Vec<Shard<'_, T>> = (x.as_slice().expect("the layout is standard"))
        .chunks(rows * m)
        .zip(labels.chunks_mut(rows))
        .map(|(points, labels)| Shard::new(points, labels, k, if is_narrow { 1 } else { k }))
        .collect();

    // The bounds leave about ten plain passes' worth of work.
    engine.with_team(30.0 * x.len() as f64 * k as f64, |team| {
        for _ in 0..max_passes {
            team.for_each(shards.iter_mut(), |shard| {
                cpu.run(Assign { shard, centres: &centres });
            });
            if !shards.iter().any(|shard| shard.changed) {
                break;
            }
            cpu.vectorize(
                #[inline(always)]
                || move_to_means(&mut centres, &shards),
            );
        }
        team.for_each(shards.iter_mut(), |shard| shard.measure_error(cpu, &centres));
    });
    let error = T::nearest(shards.iter().map(|shard| shard.error).sum());
    (labels.into(), error)
}

#[inline(always)]
fn move_to_means<T: Float>(centres: &mut Centres<T>, shards: &[Shard<'_, T>]) {
    let mut sum = vec![T::zero(); centres.columns];
    for (cluster, centre) in centres.rows.chunks_mut(centres.columns).enumerate() {
        sum.fill(T::zero());
        let count: usize = shards.iter().map(|shard| shard.sums.add_to(&mut sum, cluster)).sum();
        let mut squares = 0.0;
        for (coordinate, &sum) in centre.iter_mut().zip(&sum) {
            let mean = sum / T::nearest(count.max(1) as f64);
            squares += (mean - *coordinate).widened().powi(2);
            *coordinate = mean;
        }
        centres.drifts[cluster] = T::nearest(squares.sqrt()) * (T::one() + centres.slack);
    }
}
