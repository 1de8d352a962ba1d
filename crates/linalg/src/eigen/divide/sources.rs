//! A merge's eigenvectors, as combinations of the halves' vectors.
//!
//! A product skips the half in which a vector is zero. For a group of neighbouring roots, the share of the
//! far poles is [interpolated](super::interpolate), so only the near ones cost a term for each root.

use std::ops::Range;

use cortexbench_simd::{Buffer, Cpu, Team, blocks, even_blocks, padded_stride};

use super::Block;
use super::deflate::{Pole, Support};
use super::interpolate::{Nodes, node_count};
use crate::kernels::multiply::{MultiplyPanel, Strided, Update, panel_width};
use crate::kernels::pack::PackChosen;
use crate::kernels::secular::SecularVector;
use crate::{Float, Tuning};

/// The root origin + offset, and the row for its eigenvector.
pub(super) struct Target<'a, T> {
    pub(super) origin: T,
    pub(super) offset: T,
    pub(super) row: &'a mut [T],
}

/// The poles and their vectors, ordered by [`Support`] so that each half uses one range of them.
pub(super) struct Sources<T> {
    cpu: Cpu,
    tuning: &'static Tuning,
    /// The poles of each support, which ascend.
    runs: [Range<usize>; 3],
    /// The positions are padded to whole vectors, with poles far from any root that have no weight.
    positions: Vec<T>,
    z: Vec<T>,
    halves: [Half<T>; 2],
    coefficient_stride: usize,
    vector_stride: usize,
}

/// Some columns of the vectors that are not zero there, packed.
struct Half<T> {
    columns: Range<usize>,
    poles: Range<usize>,
    panels: Buffer<T>,
}

/// A thread's memory. The coefficients and the vectors have a row for each root, or each node.
pub(super) struct Scratch<T> {
    root_coefficients: Buffer<T>,
    node_coefficients: Buffer<T>,
    root_vectors: Buffer<T>,
    /// These are one panel wide.
    node_vectors: Buffer<T>,
}

impl<T: Float> Sources<T> {
    pub(super) fn pack(
        team: &mut Team<'_>,
        block: &Block<'_, T>,
        poles: &[Pole<T>],
        positions: &[T],
        z: &[T],
    ) -> Self {
        let mut order: Vec<usize> = Vec::with_capacity(poles.len());
        let [first_end, both_end, end] =
            [Support::First, Support::Both, Support::Second].map(|support| {
                order.extend((0..poles.len()).filter(|&i| poles[i].support == support));
                order.len()
            });
        let padded = end.next_multiple_of(block.cpu.lanes::<T>());
        let (mut sorted_positions, mut sorted_z) =
            (vec![T::nearest(1e3); padded], vec![T::zero(); padded]);
        for (place, &i) in order.iter().enumerate() {
            (sorted_positions[place], sorted_z[place]) = (positions[i], z[i].copysign(poles[i].z));
        }

        let rows: Vec<usize> = order.iter().map(|&i| poles[i].row).collect();
        let (middle, size) = (block.middle(), block.values.len());
        let halves = [(0..middle, 0..both_end), (middle..size, first_end..end)]
            .map(|(columns, poles)| Half::pack(team, block, &rows, columns, poles));
        Self {
            cpu: block.cpu,
            tuning: block.tuning,
            runs: [0..first_end, first_end..both_end, both_end..end],
            positions: sorted_positions,
            z: sorted_z,
            halves,
            coefficient_stride: padded_stride::<T>(end),
            vector_stride: padded_stride::<T>(size),
        }
    }

    /// The roots that are best formed together. A root costs a term for about each pole of its group,
    /// and its share of the nodes, which cost a term for each pole of a half.
    pub(super) fn group_len(&self) -> usize {
        let balance = (node_count::<T>() * self.positions.len() / 2).isqrt();
        balance.next_multiple_of(8).max(self.tuning.merge_group)
    }

    pub(super) fn scratch(&self, roots: usize) -> Scratch<T> {
        Scratch {
            root_coefficients: Buffer::zeros(roots * self.coefficient_stride),
            node_coefficients: Buffer::zeros(node_count::<T>() * self.coefficient_stride),
            root_vectors: Buffer::zeros(roots * self.vector_stride),
            node_vectors: Buffer::zeros(node_count::<T>() * panel_width::<T>(self.cpu)),
        }
    }

    /// Forms the eigenvectors of a group of consecutive roots.
    pub(super) fn combine(&self, targets: &mut [Target<'_, T>], scratch: &mut Scratch<T>) {
        let roots = Vec::from_iter(targets.iter().map(|target| (target.origin, target.offset)));
        let squares = self.coefficients(roots.iter().copied(), &mut scratch.root_coefficients);
        let nodes = Nodes::around(&roots).filter(|nodes| self.gains_by(nodes, roots.len()));
        let weights = nodes.as_ref().map(|nodes| {
            self.coefficients(nodes.points(), &mut scratch.node_coefficients);
            nodes.weights(&roots)
        });
        for (half, runs) in self.halves.iter().zip(self.runs.windows(2)) {
            let (mut near, mut far) = (Vec::new(), Vec::new());
            for run in runs {
                let within = nodes.as_ref().map_or(run.clone(), |nodes| self.near(nodes, run));
                far.extend([run.start..within.start, within.end..run.end]);
                near.push(within);
            }
            self.combine_half(half, roots.len(), [&near, &far], weights.as_deref(), scratch);
        }
        let vectors = scratch.root_vectors.chunks(self.vector_stride);
        for ((target, vector), squares) in targets.iter_mut().zip(vectors).zip(squares) {
            let scale = T::nearest(squares.widened().sqrt().recip());
            self.cpu.vectorize(
                #[inline(always)]
                || target.row.iter_mut().zip(vector).for_each(|(to, &from)| *to = scale * from),
            );
        }
    }

    /// Writes z / (d − λ) for each λ, and returns the sums of their squares.
    fn coefficients(&self, points: impl Iterator<Item = (T, T)>, rows: &mut [T]) -> Vec<T> {
        let (poles, z) = (&self.positions[..], &self.z[..]);
        let rows = points.zip(rows.chunks_mut(self.coefficient_stride));
        rows.map(|((origin, offset), out)| {
            self.cpu.run(SecularVector { poles, z, origin, offset, out })
        })
        .collect()
    }

    fn near(&self, nodes: &Nodes<T>, run: &Range<usize>) -> Range<usize> {
        let within = nodes.near(&self.positions[run.clone()]);
        run.start + within.start..run.start + within.end
    }

    /// Whether interpolation saves a fifth of the far poles' terms. Each of its own serves both halves.
    fn gains_by(&self, nodes: &Nodes<T>, roots: usize) -> bool {
        let far: usize = self.runs.iter().map(|run| run.len() - self.near(nodes, run).len()).sum();
        5 * node_count::<T>() * (far + 2 * roots) < 4 * far * roots
    }

    fn combine_half(
        &self,
        half: &Half<T>,
        roots: usize,
        [near, far]: [&[Range<usize>]; 2],
        weights: Option<&[T]>,
        scratch: &mut Scratch<T>,
    ) {
        let Scratch { root_coefficients, node_coefficients, root_vectors, node_vectors } = scratch;
        if half.poles.is_empty() {
            let rows = root_vectors.chunks_mut(self.vector_stride);
            return rows.for_each(|row| row[half.columns.clone()].fill(T::zero()));
        }
        let width = panel_width::<T>(self.cpu);
        let panels = half.panels.chunks(half.poles.len() * width);
        let upcoming = panels.clone().skip(1).chain([&[][..]]);
        for ((panel, upcoming), columns) in
            panels.zip(upcoming).zip(blocks(half.columns.clone(), width))
        {
            let terms =
                |coefficients, ranges| self.terms(half, coefficients, ranges, panel, upcoming);
            let mut of_nodes = Sum::new(node_count::<T>(), columns.len(), node_vectors, width);
            terms(node_coefficients, far).for_each(|term| of_nodes.add(self.cpu, term));
            let weights = weights.filter(|_| of_nodes.is_started);
            let interpolated = weights.map(|weights| Term {
                depth: node_count::<T>(),
                left: Strided::row_major(weights, node_count::<T>()),
                right: node_vectors,
                upcoming: &[],
            });
            let out = &mut root_vectors[columns.start..];
            let mut of_roots = Sum::new(roots, columns.len(), out, self.vector_stride);
            for term in interpolated.into_iter().chain(terms(root_coefficients, near)) {
                of_roots.add(self.cpu, term);
            }
        }
    }

    /// The products of the coefficients with one panel, for some ranges of the poles.
    fn terms<'a>(
        &self,
        half: &Half<T>,
        coefficients: &'a [T],
        ranges: &'a [Range<usize>],
        panel: &'a [T],
        upcoming: &'a [T],
    ) -> impl Iterator<Item = Term<'a, T>> + use<'a, T> {
        let (width, first) = (panel_width::<T>(self.cpu), half.poles.start);
        let (stride, depth) = (self.coefficient_stride, self.tuning.depth);
        ranges.iter().flat_map(move |range| even_blocks(range.clone(), depth)).map(move |poles| {
            let rows = (poles.start - first) * width..(poles.end - first) * width;
            Term {
                depth: poles.len(),
                left: Strided::row_major(&coefficients[poles.start..], stride),
                right: &panel[rows.clone()],
                upcoming: upcoming.get(rows).unwrap_or_default(),
            }
        })
    }
}

/// A product whose right operand is one panel wide.
struct Term<'a, T> {
    depth: usize,
    left: Strided<'a, T>,
    right: &'a [T],
    upcoming: &'a [T],
}

/// A sum of such products, of which the first overwrites `out`.
struct Sum<'a, T> {
    rows: usize,
    columns: usize,
    out: &'a mut [T],
    out_stride: usize,
    is_started: bool,
}

impl<'a, T: Float> Sum<'a, T> {
    fn new(rows: usize, columns: usize, out: &'a mut [T], out_stride: usize) -> Self {
        Self { rows, columns, out, out_stride, is_started: false }
    }

    fn add(&mut self, cpu: Cpu, Term { depth, left, right, upcoming }: Term<'_, T>) {
        let Self { rows, columns, out_stride, .. } = *self;
        let update = if self.is_started { Update::Add } else { Update::Assign };
        let (right_stride, out) = (panel_width::<T>(cpu), &mut *self.out);
        cpu.run(MultiplyPanel {
            rows,
            depth,
            columns,
            left,
            right,
            right_stride,
            upcoming,
            update,
            out,
            out_stride,
        });
        self.is_started = true;
    }
}

impl<T: Float> Half<T> {
    fn pack(
        team: &mut Team<'_>,
        block: &Block<'_, T>,
        rows: &[usize],
        columns: Range<usize>,
        poles: Range<usize>,
    ) -> Self {
        let width = panel_width::<T>(block.cpu);
        let panel_len = poles.len() * width;
        let mut panels = Buffer::zeros(columns.len().div_ceil(width) * panel_len);
        let tasks = panels.chunks_mut(panel_len.max(1)).zip(blocks(columns.clone(), width));
        team.for_each(tasks, |(panel, columns)| {
            block.cpu.run(PackChosen {
                matrix: &block.rows[block.offset + columns.start..],
                stride: block.stride,
                rows: &rows[poles.clone()],
                columns: columns.len(),
                panel,
            });
        });
        Self { columns, poles, panels }
    }
}
