//! Replays the job with a library's sort, and holds the labels to the replay's.

use std::collections::HashMap;

use ndarray::Array2;
use rayon::slice::ParallelSliceMut;

use super::{DIRECTIONS, LABELS, MultiNcut, Segments};
use crate::check::{if_well_formed, shaped};
use crate::pictures::Picture;
use crate::pictures::filter::{ACROSS, BINOMIAL, DOWN, ringed, widened};
use crate::stopping::heed;
use crate::{Arrays, Check, Judge, Quirks};

/// Its two pixels, and its weight.
type Edge = ([u32; 2], f32);

fn edges(image: &Picture) -> Vec<Edge> {
    let blurred = ringed(&ringed(&widened(image.view()), &BINOMIAL, ACROSS), &BINOMIAL, DOWN);
    let squares = blurred.mapv(|grey| grey as f32 * grey as f32);
    let (mut edges, place) =
        (Vec::with_capacity(4 * image.len()), |(y, x)| (y * image.ncols() + x) as u32);
    for ((y, x), own) in squares.indexed_iter() {
        heed();
        for [down, across] in DIRECTIONS {
            let other = (y.wrapping_add_signed(down), x.wrapping_add_signed(across));
            if let Some(square) = squares.get(other) {
                edges.push(([place((y, x)), place(other)], (own - square).abs().floor().sqrt()));
            }
        }
    }
    edges
}

struct Forest {
    parents: Vec<u32>,
    sizes: Vec<u32>,
}

impl Forest {
    fn root(&mut self, pixel: u32) -> usize {
        heed();
        let mut at = pixel as usize;
        while self.parents[at] as usize != at {
            self.parents[at] = self.parents[self.parents[at] as usize];
            at = self.parents[at] as usize;
        }
        at
    }

    /// Returns the new root.
    fn merge(&mut self, a: usize, b: usize) -> usize {
        let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
        self.parents[small] = large as u32;
        self.sizes[large] += self.sizes[small];
        large
    }
}

pub(super) fn replay(job: &MultiNcut, image: &Picture) -> Segments {
    let (edges, pixels, k) = (edges(image), image.len(), job.k as f32);
    let mut listed = edges.clone();
    match job.quirks {
        Quirks::Mend => listed.par_sort_by_key(|(_, weight)| weight.to_bits()),
        Quirks::Keep => {
            listed.par_sort_by_key(|(_, weight)| !weight.to_bits());
            let positive = listed.partition_point(|&(_, weight)| weight > 0.0);
            listed[positive..].copy_from_slice(&edges[positive..]);
        }
    }
    let mut forest = Forest { parents: (0..pixels as u32).collect(), sizes: vec![1; pixels] };
    let mut thresholds = vec![k; pixels];
    for (ends, weight) in listed {
        let [a, b] = ends.map(|pixel| forest.root(pixel));
        if a != b && weight <= thresholds[a] && weight <= thresholds[b] {
            let root = forest.merge(a, b);
            thresholds[root] = weight + k / forest.sizes[root] as f32;
        }
    }
    for (ends, _) in edges {
        let [a, b] = ends.map(|pixel| forest.root(pixel));
        if a != b && (forest.sizes[a].min(forest.sizes[b]) as usize) < job.min_size {
            forest.merge(a, b);
        }
    }
    let mut labels = HashMap::new();
    Segments(Array2::from_shape_fn(image.dim(), |(y, x)| {
        let next = labels.len() as u32;
        *labels.entry(forest.root((y * image.ncols() + x) as u32)).or_insert(next)
    }))
}

impl Judge for Segments {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        if_well_formed(answer, shaped(answer, LABELS, self.0.dim()), |labels| {
            vec![Check::exact(LABELS, &labels, &self.0)]
        })
    }
}
