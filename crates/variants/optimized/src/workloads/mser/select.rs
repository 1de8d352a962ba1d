//! Finds the regions that are kept, in three passes over the bands.

use std::iter::successors;
use std::sync::atomic::Ordering::Relaxed;

use cortexbench_core::mser::{has_fit_area, stands_apart, variation};
use cortexbench_simd::Team;

use super::tree::{Band, Node, Tree};

/// The ids of the regions that are kept.
pub(super) fn kept(team: &mut Team<'_>, tree: &Tree, delta: usize, pixels: usize) -> Vec<u32> {
    team.for_each(tree.bands.iter(), |band| {
        regions(band).for_each(|node| measure_growth(tree, node, delta))
    });
    team.for_each(tree.bands.iter(), |band| {
        regions(band).for_each(|node| compare_with_parent(tree, node))
    });
    let mut kept = vec![Vec::new(); tree.bands.len()];
    team.for_each(tree.bands.iter().zip(&mut kept), |(band, kept)| {
        let is_stable = |node: &Node| !node.is_unstable.load(Relaxed);
        for (node, id) in band.nodes.iter().zip(band.first_id..) {
            let area = node.area.get();
            if is_stable(node) & has_fit_area(area, pixels) {
                // An ancestor that is large enough settles it, stable or not, since those above it are larger.
                let ancestors = successors(tree.parent(node), |node| tree.parent(node));
                if !ancestors.take_while(|up| !stands_apart(area, up.area.get())).any(is_stable) {
                    kept.push(id);
                }
            }
        }
    });
    kept.concat()
}

fn regions(band: &Band) -> impl Iterator<Item = &Node> {
    band.nodes.iter().filter(|node| !node.is_alias())
}

/// Finds a region's top, and offers its area as a bottom. It is a component at every threshold from its own
/// level to just below its parent's.
#[inline]
fn measure_growth(tree: &Tree, node: &Node, delta: usize) {
    let (area, reach) = (node.area.get(), usize::from(node.level) + delta);
    let (mut top, mut above) = (area, tree.parent(node));
    let end = above.map_or(0, |parent| usize::from(parent.level) + delta);
    while let Some(ancestor) = above.filter(|ancestor| usize::from(ancestor.level) < end) {
        if usize::from(ancestor.level) <= reach {
            top = ancestor.area.get();
        }
        if usize::from(ancestor.level) >= reach {
            ancestor.bottom.raise_to(area);
        }
        above = tree.parent(ancestor);
    }
    node.top.set(top);
}

/// Of a region and its parent, at most one can be stable.
#[inline]
fn compare_with_parent(tree: &Tree, node: &Node) {
    let of = |node: &Node| variation(node.top.get(), node.bottom.get(), node.area.get());
    let parent = tree.parent(node).unwrap_or(node);
    std::hint::select_unpredictable(of(node) < of(parent), parent, node)
        .is_unstable
        .store(true, Relaxed);
}
