//! Joins two solved halves.
//!
//! In their eigenvectors' basis the block is D + ρ·z·zᵀ, where z holds the components beside the
//! tear. After deflation, each root λ of the secular equation gives an eigenvector: the halves'
//! vectors combined with coefficients z / (d − λ). That combination is the cubic part, and
//! [`Sources`] forms it. The deflated vectors stay where they are.

use cortexbench_simd::Team;

use super::Block;
use super::deflate::deflate;
use super::secular::{consistent_z, solve_secular};
use super::sources::{Sources, Target};
use crate::binade::binade;
use crate::eigen::Spectrum;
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
        .map(|(root, (_, row))| Target {
            origin: roots.origins[root],
            offset: roots.offsets[root],
            row: &mut row[block.offset..][..wanted.len()],
        })
        .collect();

    let group = sources.group_len().min(targets.len()).max(1);
    team.for_each_with(
        targets.chunks_mut(group),
        || sources.scratch(group),
        |scratch, targets| sources.combine(targets, scratch),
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
