//! Joins the trees on the two sides of a seam (Wilkinson and others, 2008).

use super::tree::{NONE, Node, region};

/// The two lists have the nodes of the pixels that face each other.
///
/// An edge appears at the higher of its two levels. It changes nothing if its ends are joined by then through
/// the pixels beside them, and that leaves few.
pub(super) fn join<'a>(node: impl Fn(u32) -> &'a Node + Copy, near: &[u32], far: &[u32]) {
    let levels =
        Vec::from_iter(near.iter().zip(far).map(|(&a, &b)| [node(a).level, node(b).level]));
    let straight = |n: usize| levels.get(n).map(|&[a, b]| a.max(b));
    for (n, &[a, b]) in levels.iter().enumerate() {
        if straight(n.wrapping_sub(1)).is_none_or(|before| before > a.max(b))
            && straight(n + 1).is_none_or(|after| after >= a.max(b))
        {
            connect(node, near[n], far[n]);
        }
        match levels.get(n + 1) {
            Some(&[c, d]) if a.max(d) < b.min(c) => connect(node, near[n], far[n + 1]),
            Some(&[c, d]) if b.max(c) < a.min(d) => connect(node, near[n + 1], far[n]),
            _ => {}
        }
    }
}

/// Merges the ancestors of two nodes into one line by level. Each gains the area of the last node that was
/// passed on the other line, until the lines meet.
fn connect<'a>(node: impl Fn(u32) -> &'a Node + Copy, a: u32, b: u32) {
    let level = |id: u32| if id == NONE { u32::MAX } else { node(id).level.into() };
    let (a, b) = (region(node, a), region(node, b));
    let (mut low, mut other) = if level(a) <= level(b) { (a, b) } else { (b, a) };
    let mut gain = 0;
    while low != other {
        // Of two nodes of one level the smaller becomes the alias, which keeps chains of aliases short.
        if level(low) == level(other) && node(low).area.get() > node(other).area.get() {
            (low, other) = (other, low);
        }
        let (own, area) = (node(low), node(low).area.get());
        let parent = region(node, own.parent.get());
        if level(parent) <= level(other) {
            own.area.set(area + gain);
            low = parent;
        } else {
            own.area.set(if level(low) == level(other) { 0 } else { area + gain });
            own.parent.set(other);
            (low, other, gain) = (other, parent, area);
        }
    }
}
