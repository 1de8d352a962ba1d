//! Finds the kept regions on the checker's own tree. The answer must name exactly those.

use std::collections::{HashMap, HashSet};
use std::iter::successors;

use ndarray::{Array2, ArrayView2};

use super::flood::{Node, flood};
use super::{MOMENTS, REGIONS, has_fit_area, stands_apart, variation};
use crate::check::{if_well_formed, shaped};
use crate::pictures::places::{indices, listed};
use crate::stopping::heed;
use crate::{Arrays, Check, Judge};

pub(super) struct MserJudge {
    /// The smallest region that holds each pixel, whose level is the pixel's.
    node_at: Array2<u32>,
    /// The area and the moments of each region that is kept.
    kept: HashMap<u32, (f64, [f64; 5])>,
}

impl MserJudge {
    pub(super) fn new(levels: ArrayView2<'_, u8>, delta: usize) -> Self {
        let (nodes, node_at) = flood(levels);
        let node = |index: u32| &nodes[index as usize];
        let ancestors = |index: u32| successors(node(index).parent, move |&up| node(up).parent);
        let all = 0..nodes.len() as u32;
        let variations = Vec::from_iter(all.clone().map(|index| {
            heed();
            let Node { level, area, .. } = *node(index);
            let top = ancestors(index).take_while(|&up| node(up).level <= level + delta).last();
            let bottom = level.checked_sub(delta).map_or(0, |to| largest_at(&nodes, index, to));
            variation(node(top.unwrap_or(index)).area, bottom, area)
        }));
        let is_below = |a: u32, b: u32| variations[a as usize] < variations[b as usize];
        let is_stable = Vec::from_iter(all.clone().map(|index| {
            node(index).parent.is_some_and(|parent| is_below(index, parent))
                && !node(index).children.iter().any(|&child| is_below(child, index))
        }));
        let kept = all.filter(|&index| {
            let area = node(index).area;
            let around = || ancestors(index).find(|&up| is_stable[up as usize]);
            is_stable[index as usize]
                && has_fit_area(area, levels.len())
                && stands_apart(area, around().map_or(levels.len() as u32, |up| node(up).area))
        });
        let sums = |node: &Node| (node.area.into(), node.moments.map(|sum| sum as f64));
        Self { kept: kept.map(|index| (index, sums(node(index)))).collect(), node_at }
    }
}

/// The largest area of a component inside a region, at a threshold.
fn largest_at(nodes: &[Node], index: u32, threshold: usize) -> u32 {
    let Node { level, area, children, .. } = &nodes[index as usize];
    if *level <= threshold {
        return *area;
    }
    children.iter().map(|&child| largest_at(nodes, child, threshold)).max().unwrap_or(0)
}

impl Judge for MserJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let (height, width) = self.node_at.dim();
        let parts = listed(answer, REGIONS, 3)
            .and_then(|regions| Some((shaped(answer, MOMENTS, [regions.nrows(), 5])?, regions)));
        if_well_formed(answer, parts, |(moments, regions)| {
            let right =
                regions.rows().into_iter().zip(moments.rows()).filter_map(|(row, moments)| {
                    let [x, y] = indices(row, [width, height])?;
                    let (index, (area, sums)) = self.kept.get_key_value(&self.node_at[[y, x]])?;
                    (row[2] == *area && moments.iter().eq(sums)).then_some(index)
                });
            let right = HashSet::<&u32>::from_iter(right).len();
            vec![Check::count(REGIONS, regions.nrows() + self.kept.len() - 2 * right)]
        })
    }
}
