//! The last pass over the edges, which merges the small segments, and the numbering of what is left.
//!
//! A segment is *large* once it has the least size, and two large ones never merge. Suppose that every pixel down
//! to some row is in a large segment. The first edge that reaches a pixel of the next row then comes from above
//! and to its left, and takes that pixel's segment along if it is small. So the next row is all large too, and a
//! lone pixel just copies a label.

use std::ops::Range;

use super::edges::Edges;
use super::forest::Forest;
use crate::bits::set_bits;

const UNLABELLED: u32 = u32::MAX;

pub(super) fn label(mut forest: Forest, edges: &Edges, min_size: u32) -> Vec<u32> {
    let (width, pixels) = (edges.width, edges.height * edges.width);
    let settled = settle(&mut forest, edges, min_size);
    // With a least size of 1, a lone pixel is large.
    let joined = match min_size {
        1 => vec![u64::MAX; forest.joined.len()],
        _ => std::mem::take(&mut forest.joined),
    };
    // A root's entry holds its segment's label from the time when that is first seen.
    let (mut of_root, mut count) = (vec![UNLABELLED; pixels], 0);
    let mut label_of = |pixel, reached_from: Option<u32>| {
        let root = forest.root(pixel);
        if of_root[root] == UNLABELLED {
            let taken = reached_from.filter(|_| forest.size(root) < min_size);
            of_root[root] = taken.unwrap_or(count);
            count += u32::from(taken.is_none());
        }
        of_root[root]
    };
    let mut labels = Vec::with_capacity(pixels);
    labels.extend((0..settled).map(|pixel| label_of(pixel, None)));
    for start in (settled..pixels).step_by(width) {
        labels.push(labels[start - width]);
        labels.extend_from_within(start - width..start - 1);
        for_each_set(&joined, start..start + width, |pixel| {
            labels[pixel] = label_of(pixel, Some(labels[pixel]));
        });
    }
    labels
}

/// Takes the edges row by row until every pixel so far is in a large segment, and returns the number of those pixels.
fn settle(forest: &mut Forest, edges: &Edges, min_size: u32) -> usize {
    let pixels = edges.height * edges.width;
    let mut large = 0;
    for end in (edges.width..=pixels).step_by(edges.width) {
        let is_small = |&pixel: &usize| {
            let root = forest.root(pixel);
            forest.size(root) < min_size
        };
        large = (large..end).find(is_small).unwrap_or(end);
        if large == end {
            return end;
        }
        for slot in (4 * (end - edges.width)..4 * end).filter(|&slot| edges.exists(slot)) {
            let [a, b] = edges.ends(slot).map(|pixel| forest.root(pixel));
            if a != b && forest.size(a).min(forest.size(b)) < min_size {
                forest.merge(a, b);
            }
        }
    }
    pixels
}

#[inline(always)]
fn for_each_set(bits: &[u64], range: Range<usize>, mut visit: impl FnMut(usize)) {
    for first in (range.start / 64 * 64..range.end).step_by(64) {
        let from_start = u64::MAX << range.start.saturating_sub(first);
        let before_end = u64::MAX >> (first + 64).saturating_sub(range.end);
        set_bits(bits[first / 64] & from_start & before_end).for_each(|bit| visit(first + bit));
    }
}
