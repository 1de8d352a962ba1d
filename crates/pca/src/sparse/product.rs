//! A compressed matrix S, or its transpose, times a dense block.
//!
//! The block is taken eight columns at a time, so that each of its rows is one cache line. An entry
//! then costs one line of the block, wherever its index points. The indices are cut into tiles, whose
//! lines stay in the L2 cache while many of S's lines pass.
//!
//! Tiles and shards depend on the matrix alone, so the number of threads changes no sum.

use std::borrow::Cow;
use std::ops::Range;

use cortexbench_simd::{Buffer, Kernel, Simd, Team, Vector, prefetch};
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis, s};
use sprs::{CsMatViewI, SpIndex};

use crate::{Engine, Float};

const WIDTH: usize = 8;
/// The most indices in a tile, unless its segments would then have fewer entries than this on average.
const TILE: usize = 4096;
const LEAST_SEGMENT: usize = 24;
/// The lines of one task of S·B.
const LINES: usize = 1024;
/// Sᵀ·B has at least so many tasks, if S has enough entries to repay adding their sums.
const TASKS: usize = 8;
/// What an entry costs, in flops at the rate of a dense product.
const COST: f64 = 100.0;

type Row = [f64; WIDTH];

/// The rows of a CSR matrix, or the columns of a CSC one. A segment is a line's entries in one tile.
pub(super) struct Lines<'a, T: Clone, I> {
    indices: &'a [I],
    values: Cow<'a, [T]>,
    count: usize,
    length: usize,
    tile: usize,
    /// A row for each tile says where each line's segment starts. A last row says where the lines
    /// end.
    starts: Array2<usize>,
}

impl<'a, T: Float, I: SpIndex> Lines<'a, T, I> {
    /// `values` replace the matrix's own.
    pub(super) fn new<P: SpIndex>(
        x: CsMatViewI<'a, T, I, P>,
        values: Option<Cow<'a, [T]>>,
    ) -> Self {
        let (count, length) = (x.outer_dims(), x.inner_dims());
        let tiles = length.div_ceil(TILE).min(x.nnz() / (LEAST_SEGMENT * count).max(1)).max(1);
        let tile = length.div_ceil(tiles).max(1);
        let mut starts = Array2::zeros((length.div_ceil(tile) + 1, count));
        for (line, mut starts) in x.indptr().iter_outer_sz().zip(starts.columns_mut()) {
            for (number, start) in starts.iter_mut().enumerate() {
                let is_before = |index: &I| index.index() < number * tile;
                *start = line.start + x.indices()[line.clone()].partition_point(is_before);
            }
        }
        let (_, indices, own) = x.into_raw_storage();
        Self { indices, values: values.unwrap_or(own.into()), count, length, tile, starts }
    }

    pub(super) fn times(
        &self,
        engine: Engine,
        block: ArrayView2<'_, f64>,
        is_transposed: bool,
    ) -> Array2<f64> {
        let rows = if is_transposed { self.length } else { self.count };
        let shards = if is_transposed { self.shards() } else { 1 };
        let mut product = Array2::zeros((rows, block.ncols()));
        let (mut input, mut sums) =
            (Buffer::zeros(block.nrows() * WIDTH), Buffer::zeros(shards * rows * WIDTH));
        engine.with_team(COST * self.indices.len() as f64, |team| {
            let parts = block
                .axis_chunks_iter(Axis(1), WIDTH)
                .zip(product.axis_chunks_iter_mut(Axis(1), WIDTH));
            for (part, mut out) in parts.filter(|_| rows > 0) {
                let padded = ArrayViewMut2::from_shape((part.nrows(), WIDTH), &mut input[..]);
                padded.expect("it has that length").slice_mut(s![.., ..part.ncols()]).assign(&part);
                sums.fill(0.0);
                let (input, output) = (input.as_chunks().0, sums.as_chunks_mut().0);
                if is_transposed {
                    self.scatter(engine, team, input, output);
                } else {
                    self.gather(engine, team, input, output);
                }
                for shard in sums.chunks(rows * WIDTH) {
                    let padded =
                        ArrayView2::from_shape((rows, WIDTH), shard).expect("it has that length");
                    out += &padded.slice(s![.., ..part.ncols()]);
                }
            }
        });
        product
    }

    fn tiles(&self) -> usize {
        self.starts.nrows() - 1
    }

    fn shards(&self) -> usize {
        let affordable = self.indices.len() / (LEAST_SEGMENT * self.length).max(1);
        TASKS.div_ceil(self.tiles().max(1)).min(affordable).max(1)
    }

    fn gather(&self, engine: Engine, team: &mut Team<'_>, input: &[Row], output: &mut [Row]) {
        team.for_each(output.chunks_mut(LINES).enumerate(), |(task, output)| {
            let lines = task * LINES..task * LINES + output.len();
            for tile in 0..self.tiles() {
                engine.cpu().run(Gather {
                    segments: self.segments(tile, lines.clone()),
                    input,
                    output,
                });
            }
        });
    }

    /// Each shard of the lines has sums of its own.
    fn scatter(&self, engine: Engine, team: &mut Team<'_>, input: &[Row], output: &mut [Row]) {
        let shards = output.len() / self.length;
        let tasks = output.chunks_mut(self.length).enumerate().flat_map(|(shard, sums)| {
            sums.chunks_mut(self.tile).enumerate().map(move |(tile, output)| (shard, tile, output))
        });
        team.for_each(tasks, |(shard, tile, output)| {
            let lines = shard * self.count / shards..(shard + 1) * self.count / shards;
            let (segments, first) = (self.segments(tile, lines.clone()), tile * self.tile);
            engine.cpu().run(Scatter { segments, input: &input[lines], first, output });
        });
    }

    fn segments(&self, tile: usize, lines: Range<usize>) -> Segments<'_, T, I> {
        let row = |tile| &self.starts.row(tile).to_slice().expect("it is row-major")[lines.clone()];
        Segments {
            indices: self.indices,
            values: &self.values,
            starts: row(tile),
            ends: row(tile + 1),
        }
    }
}

/// The entries that some lines have in one tile.
struct Segments<'a, T, I> {
    indices: &'a [I],
    values: &'a [T],
    starts: &'a [usize],
    ends: &'a [usize],
}

impl<T, I> Segments<'_, T, I> {
    /// Segments lie far apart, so a later one is asked for now.
    #[inline(always)]
    fn get(&self, line: usize) -> (&[I], &[T]) {
        const AHEAD: usize = 2;
        if let Some(&start) = self.starts.get(line + AHEAD) {
            for entry in (start..self.ends[line + AHEAD].min(start + 128)).step_by(8) {
                prefetch(self.indices.as_ptr().wrapping_add(entry));
                prefetch(self.values.as_ptr().wrapping_add(entry));
            }
        }
        let entries = self.starts[line]..self.ends[line];
        (&self.indices[entries.clone()], &self.values[entries])
    }
}

/// output[line] += Σ value·input[index]
struct Gather<'a, T, I> {
    segments: Segments<'a, T, I>,
    input: &'a [Row],
    output: &'a mut [Row],
}

impl<T: Float, I: SpIndex> Kernel<f64> for Gather<'_, T, I> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<f64>>(self, simd: S) {
        /// Entries take turns at so many sums, so that none waits for the one before.
        const TURNS: usize = 4;
        for (line, out) in self.output.iter_mut().enumerate() {
            let (indices, values) = self.segments.get(line);
            let (indices, values) = (indices.as_chunks::<TURNS>(), values.as_chunks::<TURNS>());
            let mut sums = [[simd.splat(0.0); WIDTH]; TURNS];
            for (indices, values) in indices.0.iter().zip(values.0) {
                for turn in 0..TURNS {
                    add_row(
                        simd,
                        &mut sums[turn],
                        values[turn],
                        &self.input[indices[turn].index()],
                    );
                }
            }
            for (index, &value) in indices.1.iter().zip(values.1) {
                add_row(simd, &mut sums[0], value, &self.input[index.index()]);
            }
            for (v, out) in out.chunks_exact_mut(S::LANES).enumerate() {
                (simd.load(out) + ((sums[0][v] + sums[1][v]) + (sums[2][v] + sums[3][v])))
                    .store(out);
            }
        }
    }
}

/// Only as many of the sums are used as a row has vectors.
#[inline(always)]
fn add_row<T: Float, S: Simd<f64>>(simd: S, sums: &mut [S::Vector; WIDTH], value: T, row: &Row) {
    for v in 0..WIDTH / S::LANES {
        sums[v] = sums[v].add_product(simd.splat(value.widened()), simd.load(&row[v * S::LANES..]));
    }
}

/// output[index − first] += value·input[line]
struct Scatter<'a, T, I> {
    segments: Segments<'a, T, I>,
    input: &'a [Row],
    first: usize,
    output: &'a mut [Row],
}

impl<T: Float, I: SpIndex> Kernel<f64> for Scatter<'_, T, I> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<f64>>(self, simd: S) {
        for (line, &row) in self.input.iter().enumerate() {
            let (indices, values) = self.segments.get(line);
            for (index, value) in indices.iter().zip(values) {
                let (out, value) =
                    (&mut self.output[index.index() - self.first], simd.splat(value.widened()));
                for (out, row) in out.chunks_exact_mut(S::LANES).zip(row.chunks_exact(S::LANES)) {
                    simd.load(out).add_product(value, simd.load(row)).store(out);
                }
            }
        }
    }
}
