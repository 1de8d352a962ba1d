//! The moments of the kept regions.
//!
//! A pixel's owner is the smallest kept region that holds it. Runs of pixels with one owner are summed in
//! closed form, and each region then passes its sums on to its own owner.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use cortexbench_core::mser::Region;
use cortexbench_simd::Team;

use super::tile::TILE;
use super::tree::{Band, NONE, Shared, Tree};

/// The count of some pixels, and then their Σx, Σy, Σx², Σxy and Σy².
type Sums = [u64; 6];

/// Each node's owner, once it is known. Kept region n is owner n + 1, and the last owner stands for none.
struct Owners<'a> {
    tree: &'a Tree,
    known: Vec<Vec<Shared>>,
    nobody: u32,
}

impl Owners<'_> {
    fn slot(&self, id: u32) -> &Shared {
        let (band, n) = self.tree.split(id);
        &self.known[band][n]
    }

    /// Walks up to a node whose owner is known, and tells those on the way.
    #[inline]
    fn of(&self, start: u32) -> u32 {
        let parent = |id: u32| self.tree.node(id).parent.get();
        let mut end = start;
        while end != NONE && self.slot(end).get() == 0 {
            end = parent(end);
        }
        let (owner, mut id) = (if end == NONE { self.nobody } else { self.slot(end).get() }, start);
        while id != NONE && self.slot(id).get() == 0 {
            self.slot(id).set(owner);
            id = parent(id);
        }
        owner
    }
}

pub(super) fn measure(team: &mut Team<'_>, tree: &Tree, kept: &[u32]) -> Vec<Region> {
    let unknown = |band: &Band| band.nodes.iter().map(|_| Shared::default()).collect();
    let owners = Owners {
        tree,
        known: tree.bands.iter().map(unknown).collect(),
        nobody: kept.len() as u32 + 1,
    };
    kept.iter().zip(1..).for_each(|(&id, owner)| owners.slot(id).set(owner));

    let totals = Vec::from_iter((0..=owners.nobody).map(|_| <[AtomicU64; 6]>::default()));
    let scratch = || vec![Sums::default(); totals.len()];
    team.for_each_with(tree.bands.iter().zip(&owners.known), scratch, |sums, (band, known)| {
        for (n, node) in band.nodes.iter().enumerate().rev() {
            if known[n].get() == 0 {
                // Most parents lie later in the same band, and so are known by now.
                let parent = node.parent.get();
                let near = known.get(parent.wrapping_sub(band.first_id) as usize).map(Shared::get);
                known[n].set(near.filter(|&owner| owner != 0).unwrap_or_else(|| owners.of(parent)));
            }
        }
        for owner in sum_runs(band, known, sums) {
            for (total, sum) in totals[owner].iter().zip(std::mem::take(&mut sums[owner])) {
                total.fetch_add(sum, Relaxed);
            }
        }
    });

    let mut totals = Vec::from_iter(totals.into_iter().map(|sums| sums.map(AtomicU64::into_inner)));
    let mut by_level =
        Vec::from_iter(kept.iter().zip(1..).map(|(&id, owner)| (tree.node(id).level, id, owner)));
    by_level.sort_by_key(|&(level, ..)| level);
    for (_, id, owner) in by_level {
        let (sums, around): (Sums, _) =
            (totals[owner], owners.of(tree.node(id).parent.get()) as usize);
        totals[around].iter_mut().zip(sums).for_each(|(total, sum)| *total += sum);
    }
    let region = |(&id, &[area, moments @ ..]): (&u32, &Sums)| {
        let (band, n) = tree.split(id);
        Region {
            pixel: tree.bands[band].pixel(n),
            area: area as u32,
            moments: moments.map(|sum| sum as f64),
        }
    };
    kept.iter().zip(&totals[1..]).map(region).collect()
}

/// Adds each of a band's pixels to its owner's sums, and returns the owners that have any.
fn sum_runs(band: &Band, owners: &[Shared], sums: &mut [Sums]) -> Vec<usize> {
    let (mut touched, mut runs) = (Vec::new(), [(0, 0); 256]);
    for (tile, &start) in band.starts.iter().enumerate() {
        let owners = &owners[start as usize..];
        for (row, y) in band.rows.clone().enumerate() {
            let (labels, mut count, mut last) = (band.labels(tile, row), 0_u8, 0);
            for (x, &label) in labels.iter().enumerate() {
                let owner = owners[usize::from(label)].get();
                runs[usize::from(count)] = (x as u32, owner);
                count += u8::from(owner != last);
                last = owner;
            }
            runs[usize::from(count)].0 = labels.len() as u32;
            for pair in runs[..=usize::from(count)].windows(2) {
                let (x, n, y) = (
                    (tile * TILE) as u64 + u64::from(pair[0].0),
                    u64::from(pair[1].0 - pair[0].0),
                    y as u64,
                );
                // These are the sums of i and of i², for i below n.
                let (first, second) = (n * (n - 1) / 2, n * (n - 1) * (2 * n - 1) / 6);
                let across = n * x + first;
                let terms =
                    [n, across, n * y, x * (across + first) + second, across * y, n * y * y];
                let sums = &mut sums[pair[0].1 as usize];
                if sums[0] == 0 {
                    touched.push(pair[0].1 as usize);
                }
                sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
            }
        }
    }
    touched
}
