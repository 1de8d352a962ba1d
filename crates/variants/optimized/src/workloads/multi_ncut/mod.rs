//! A weight is the root of a whole number below 2¹⁶, its *gap*, so a counting sort orders the edges. An edge
//! is known by its *slot*, which is four times its pixel plus its direction, and its ends are never stored.
//!
//! Nearly all of the time goes to the merges, whose order decides the result, so there are no threads.

mod edges;
mod forest;
mod sweep;
#[cfg(test)]
mod tests;

use cortexbench_core::multi_ncut::{MultiNcut, Segments};
use cortexbench_core::pictures::Picture;
use cortexbench_core::{Call, Failure, Quirks};
use cortexbench_linalg::Engine;
use ndarray::Array2;

use self::edges::Edges;
use self::forest::Forest;

pub(crate) fn solve(
    job: &MultiNcut,
    image: &Picture,
    call: &mut Call,
) -> Result<Segments, Failure> {
    Ok(segment(&Engine::new()?, job, image, call))
}

fn segment(engine: &Engine, job: &MultiNcut, image: &Picture, call: &mut Call) -> Segments {
    let (cpu, k) = (engine.cpu(), job.k as f32);
    let edges = call.stage("weigh", || Edges::new(cpu, image));
    // In the original's order, every threshold is still k while the edges are heavier than k. None of those merges.
    let order = call.stage("sort", || match job.quirks {
        Quirks::Keep => edges.descending_from(cpu, k),
        Quirks::Mend => edges.ascending(),
    });
    call.stage("merge", || {
        let mut forest = Forest::new(image.len(), k);
        let mut offer = |slot| forest.offer(edges.ends(slot), edges.weight(slot));
        order.into_iter().for_each(|slot| offer(slot as usize));
        if job.quirks == Quirks::Keep {
            (edges.first_repeated(cpu)..edges.slots())
                .filter(|&slot| edges.exists(slot))
                .for_each(offer);
        }
        let labels = sweep::label(forest, &edges, job.min_size as u32);
        Segments(Array2::from_shape_vec(image.dim(), labels).expect("each pixel has a label"))
    })
}
