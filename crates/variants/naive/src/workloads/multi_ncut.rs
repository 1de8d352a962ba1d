//! The edges are sorted by selection, which takes nearly all of the time, and merged by union-find with ranks.

use cortexbench_core::multi_ncut::{DIRECTIONS, MultiNcut, Segments};
use cortexbench_core::pictures::Picture;
use cortexbench_core::task::Input;
use cortexbench_core::{Call, Failure, Quirks, Variant};
use cortexbench_probe::{Scalar, Source};
use ndarray::Array2;

use crate::original::{Original, on_pictures};
use crate::pictures::Plane;
use crate::pictures::filter::{self, blur};

struct Graph<T> {
    /// Each edge's two pixels.
    ends: Vec<[usize; 2]>,
    weights: Vec<T>,
}

#[derive(Clone, Copy)]
struct Node {
    parent: usize,
    rank: u32,
    size: usize,
}

struct Forest(Vec<Node>);

fn solve<T: Scalar>(
    job: &MultiNcut,
    image: &Picture,
    call: &mut Call,
) -> Result<Segments, Failure> {
    let graph = call.stage("weigh", || connect(&blur(&Plane::<T>::of_greys(image.view()))));
    let mut order = Vec::from_iter(0..graph.weights.len());
    let column = Plane { height: order.len(), width: 1, cells: graph.weights.clone() };
    call.stage("sort", || match job.quirks {
        Quirks::Keep => sort::<T, false>(column, &mut order),
        Quirks::Mend => sort::<T, true>(column, &mut order),
    });
    let labels = call.stage("merge", || segment(job, &graph, &order, image.len()).labels::<T>());
    Ok(Segments(Array2::from_shape_vec(image.dim(), labels)?))
}

fn connect<T: Scalar>(blurred: &Plane<T>) -> Graph<T> {
    let (_function, width) = (T::function("connect"), blurred.width);
    let mut graph = Graph { ends: Vec::new(), weights: Vec::new() };
    for y in T::each("co.L1", 0..blurred.height) {
        for x in T::each("co.L1.1", 0..width) {
            for [down, across] in DIRECTIONS {
                let (row, column) = (y.wrapping_add_signed(down), x.wrapping_add_signed(across));
                if row < blurred.height && column < width {
                    let (own, other) = (blurred[[y, x]], blurred[[row, column]]);
                    let gap = (own * own - other * other).abs();
                    graph.ends.push([y * width + x, row * width + column]);
                    graph.weights.push(T::of(gap.widen().floor()).sqrt());
                }
            }
        }
    }
    graph
}

/// Each place takes the best edge that is left. The original's scan starts from the place's own edge, which the
/// place thus keeps once all the weights are zero.
#[inline(never)]
fn sort<T: Scalar, const ASCENDS: bool>(mut weights: Plane<T>, order: &mut [usize]) {
    let (_function, spent) =
        (T::function("sort"), T::of(if ASCENDS { f64::INFINITY } else { 0.0 }));
    for place in T::each("so.L1", 0..weights.height) {
        let mut best = if ASCENDS { spent } else { weights[[place, 0]] };
        for (edge, row) in T::each("so.L1.1", weights.labelled("so.m1").rows_from(0)) {
            let weight = row.get(edge, 0);
            let is_better = if ASCENDS { weight < best } else { weight > best };
            if is_better {
                (best, order[place]) = (weight, edge);
            }
        }
        weights[[order[place], 0]] = spent;
    }
}

fn segment<T: Scalar>(job: &MultiNcut, graph: &Graph<T>, order: &[usize], pixels: usize) -> Forest {
    let (_function, k) = (T::function("segment"), T::of(job.k));
    let mut forest = Forest((0..pixels).map(|parent| Node { parent, rank: 0, size: 1 }).collect());
    let mut thresholds = vec![k; pixels];
    for &edge in T::each("se.L1", order.iter()) {
        let ([a, b], weight) =
            (graph.ends[edge].map(|pixel| forest.find(pixel)), graph.weights[edge]);
        if a != b && weight <= thresholds[a] && weight <= thresholds[b] {
            let root = forest.join(a, b);
            thresholds[root] = weight + k / T::of(forest.0[root].size as f64);
        }
    }
    for ends in T::each("se.L2", graph.ends.iter()) {
        let [a, b] = ends.map(|pixel| forest.find(pixel));
        if a != b && (forest.0[a].size < job.min_size || forest.0[b].size < job.min_size) {
            forest.join(a, b);
        }
    }
    forest
}

impl Forest {
    fn find(&mut self, pixel: usize) -> usize {
        let mut root = pixel;
        while self.0[root].parent != root {
            root = self.0[root].parent;
        }
        self.0[pixel].parent = root;
        root
    }

    /// Returns the new root.
    fn join(&mut self, a: usize, b: usize) -> usize {
        let (lower, root) = if self.0[a].rank > self.0[b].rank { (b, a) } else { (a, b) };
        self.0[lower].parent = root;
        self.0[root].size += self.0[lower].size;
        self.0[root].rank += u32::from(self.0[lower].rank == self.0[root].rank);
        root
    }

    fn labels<T: Scalar>(mut self) -> Vec<u32> {
        let _function = T::function("label");
        let (mut of_root, mut count) = (vec![None; self.0.len()], 0);
        let labels = T::each("la.L1", 0..self.0.len()).map(|pixel| {
            *of_root[self.find(pixel)].get_or_insert_with(|| {
                count += 1;
                count - 1
            })
        });
        labels.collect()
    }
}

impl Original for MultiNcut {
    const SOURCES: &[Source] =
        &[Source { file: file!(), text: include_str!("multi_ncut.rs") }, filter::SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task_in_f32(solve::<f32>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        on_pictures(self, input, solve::<T>)
    }
}
