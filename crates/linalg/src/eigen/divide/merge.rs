//! Joins two solved halves.
//!
//! In their eigenvectors' basis the block is D + ρ·z·zᵀ, where z holds the components beside the
//! tear. After deflation, each root λ of the secular equation gives an eigenvector: the halves'
//! vectors combined with coefficients z / (d − λ). That combination is the cubic part. It skips
//! the deflated vectors, which stay where they are, and the half in which a vector is zero.

use std::ops::Range;

use cortexbench_simd::{Buffer, Cpu, Team, blocks, even_blocks, padded_stride};

use super::Block;
use super::deflate::{Pole, Support, deflate};
use super::secular::{Roots, consistent_z, solve_secular};
use crate::binade::binade;
use crate::eigen::Spectrum;
use crate::kernels::multiply::{MultiplyPanel, Strided, Update, panel_rows, panel_width};
use crate::kernels::pack::PackChosen;
use crate::kernels::secular::SecularVector;
use crate::{Error, Float};

/// Finds all the block's eigenvalues, and the vectors of at least those that `spectrum` chooses.
pub(super) fn merge<T: Float>(
    team: &mut Team<'_>,
    mut block: Block<'_, T>,
    spectrum: Spectrum,
) -> Result<(), Error> {
    let (rho, z) = rank_one_term(&block);
    let norm = T::max_magnitude(block.values).max(rho);
    // The whole matrix has norm 1 or more, which allows the floor.
    let tolerance = T::epsilon() * norm.max(T::epsilon());
    let poles = deflate(&mut block, rho, &z, tolerance);
    if poles.is_empty() {
        return Ok(());
    }

    let unit = T::nearest(binade(norm.widened()));
    let (scale, rho) = (unit.recip(), rho / unit);
    let positions: Vec<T> = poles.iter().map(|pole| block.values[pole.row] * scale).collect();
    let weights: Vec<T> = poles.iter().map(|pole| rho * pole.z * pole.z).collect();
    let roots = solve_secular(block.cpu, team, &positions, &weights)?;
    let z = consistent_z(block.cpu, team, &positions, &roots);
    let sources = Sources::pack(team, &block, &poles, &positions, &z);

    // The roots take over the poles' rows, in order, which leaves sorted runs for the next merge.
    let mut takes_root = vec![false; block.values.len()];
    poles.iter().for_each(|pole| takes_root[pole.row] = true);
    let root_rows = (0..takes_root.len()).filter(|&row| takes_root[row]);
    for (root, row) in root_rows.enumerate() {
        block.values[row] = (roots.origins[root] + roots.offsets[root]) * unit;
    }
    let mut wanted = vec![spectrum == Spectrum::All; block.values.len()];
    if spectrum != Spectrum::All {
        spectrum.choose(block.values).into_iter().for_each(|row| wanted[row] = true);
    }
    let rows = block.rows.chunks_mut(block.stride).enumerate().filter(|&(row, _)| takes_root[row]);
    let mut targets: Vec<Target<'_, T>> = rows
        .enumerate()
        .filter(|&(_, (row, _))| wanted[row])
        .map(|(root, (_, row))| Target { root, row: &mut row[block.offset..][..wanted.len()] })
        .collect();

    let group = targets.len().clamp(1, block.tuning.merge_group);
    team.for_each_with(
        targets.chunks_mut(group),
        || Buffer::zeros(group * (sources.coefficient_stride + sources.vector_stride)),
        |scratch, targets| sources.combine(&roots, targets, scratch),
    );
    Ok(())
}

/// Finds ρ and the unit vector z of the rank-one term.
fn rank_one_term<T: Float>(block: &Block<'_, T>) -> (T, Vec<T>) {
    let middle = block.middle();
    let coupling = block.couplings[middle - 1];
    let root_half = T::nearest(std::f64::consts::FRAC_1_SQRT_2);
    let components = block.rows.chunks(block.stride).enumerate().map(|(index, row)| {
        if index < middle {
            row[block.offset + middle - 1] * root_half
        } else {
            row[block.offset + middle] * root_half.copysign(coupling)
        }
    });
    (coupling.abs() + coupling.abs(), components.collect())
}

/// A root and the row for its eigenvector.
struct Target<'a, T> {
    root: usize,
    row: &'a mut [T],
}

/// The poles and their vectors, ordered by [`Support`] so that each half uses one run of them.
struct Sources<T> {
    cpu: Cpu,
    /// The most poles in one pass of the product.
    depth: usize,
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

impl<T: Float> Sources<T> {
    fn pack(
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
            depth: block.tuning.depth,
            positions: sorted_positions,
            z: sorted_z,
            halves,
            coefficient_stride: padded_stride::<T>(end),
            vector_stride: padded_stride::<T>(size),
        }
    }

    /// Forms the eigenvectors of a group of roots.
    fn combine(&self, roots: &Roots<T>, targets: &mut [Target<'_, T>], scratch: &mut [T]) {
        let (coefficients, vectors) = scratch.split_at_mut(targets.len() * self.coefficient_stride);
        for (target, out) in targets.iter().zip(coefficients.chunks_mut(self.coefficient_stride)) {
            let (origin, offset) = (roots.origins[target.root], roots.offsets[target.root]);
            self.cpu.run(SecularVector { poles: &self.positions, z: &self.z, origin, offset, out });
        }

        let width = panel_width::<T>(self.cpu);
        for half in &self.halves {
            for depth in even_blocks(0..half.poles.len(), self.depth) {
                let left = &coefficients[half.poles.start + depth.start..];
                let panels = panel_rows(&half.panels, (half.poles.len(), width), depth.clone());
                for ((right, upcoming), columns) in panels.zip(blocks(half.columns.clone(), width))
                {
                    self.cpu.run(MultiplyPanel {
                        rows: targets.len(),
                        depth: depth.len(),
                        columns: columns.len(),
                        left: Strided::row_major(left, self.coefficient_stride),
                        right,
                        right_stride: width,
                        upcoming,
                        update: Update::for_block_at(depth.start),
                        out: &mut vectors[columns.start..],
                        out_stride: self.vector_stride,
                    });
                }
            }
            for (target, vector) in targets.iter_mut().zip(vectors.chunks(self.vector_stride)) {
                let out = &mut target.row[half.columns.clone()];
                if half.poles.is_empty() {
                    out.fill(T::zero());
                } else {
                    out.copy_from_slice(&vector[half.columns.clone()]);
                }
            }
        }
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
