//! The tree of regions, which threads share.
//!
//! In each pass a field is either only read, or written with values that do not depend on the order. So
//! relaxed atomics are enough.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use super::tile::{STRIDE, TILE};

/// The root has this as its parent.
pub(super) const NONE: u32 = u32::MAX;

/// A number that threads share.
#[derive(Default)]
pub(super) struct Shared(AtomicU32);

impl Shared {
    pub(super) fn new(value: u32) -> Self {
        Self(AtomicU32::new(value))
    }

    pub(super) fn get(&self) -> u32 {
        self.0.load(Relaxed)
    }

    pub(super) fn set(&self, value: u32) {
        self.0.store(value, Relaxed);
    }

    pub(super) fn raise_to(&self, value: u32) {
        if value > self.get() {
            self.0.fetch_max(value, Relaxed);
        }
    }
}

/// A region, or an alias: the part in one tile of a region that another node stands for.
pub(super) struct Node {
    /// An alias's parent has its own level.
    pub(super) parent: Shared,
    pub(super) area: Shared,
    pub(super) top: Shared,
    pub(super) bottom: Shared,
    /// The place in its tile of a pixel that equals its level.
    pub(super) place: u16,
    pub(super) level: u8,
    pub(super) is_unstable: AtomicBool,
}

impl Node {
    /// An alias has given its area away.
    pub(super) fn is_alias(&self) -> bool {
        self.area.get() == 0
    }
}

/// The region that a node stands for.
#[inline(always)]
pub(super) fn region<'a>(node: impl Fn(u32) -> &'a Node, id: u32) -> u32 {
    if id != NONE && node(id).is_alias() { past_aliases(node, id) } else { id }
}

/// Chains of aliases are halved on the way.
#[cold]
fn past_aliases<'a>(node: impl Fn(u32) -> &'a Node, mut id: u32) -> u32 {
    while node(id).is_alias() {
        let parent = node(id).parent.get();
        if node(parent).is_alias() {
            node(id).parent.set(node(parent).parent.get());
        }
        id = node(id).parent.get();
    }
    id
}

/// The nodes of a row of tiles. Within a tile, a node comes before its first parent.
pub(super) struct Band {
    pub(super) first_id: u32,
    pub(super) rows: Range<usize>,
    pub(super) width: usize,
    pub(super) nodes: Vec<Node>,
    /// Where each tile's nodes start.
    pub(super) starts: Vec<u32>,
    /// For each pixel, tile by tile and row by row, the place among its tile's nodes of the one that it equals.
    pub(super) labels: Vec<u16>,
}

impl Band {
    pub(super) fn new(first_id: u32, rows: Range<usize>, width: usize) -> Self {
        Self { first_id, rows, width, nodes: Vec::new(), starts: Vec::new(), labels: Vec::new() }
    }

    /// The labels of one row of one tile.
    pub(super) fn labels(&self, tile: usize, y: usize) -> &[u16] {
        let width = TILE.min(self.width - tile * TILE);
        &self.labels[tile * TILE * self.rows.len() + y * width..][..width]
    }

    pub(super) fn node_at(&self, y: usize, x: usize) -> u32 {
        self.first_id + self.starts[x / TILE] + u32::from(self.labels(x / TILE, y)[x % TILE])
    }

    /// The x and y of a pixel that equals the level of the band's node n.
    pub(super) fn pixel(&self, n: usize) -> [u32; 2] {
        let tile = self.starts.partition_point(|&start| start as usize <= n) - 1;
        let place = usize::from(self.nodes[n].place);
        [tile * TILE + place % STRIDE - 1, self.rows.start + place / STRIDE - 1].map(|at| at as u32)
    }
}

/// A node's id has its band above the bits of `shift`, and its place in that band in them.
pub(super) struct Tree {
    pub(super) bands: Vec<Band>,
    pub(super) shift: u32,
}

impl Tree {
    #[inline]
    pub(super) fn split(&self, id: u32) -> (usize, usize) {
        ((id >> self.shift) as usize, (id & ((1 << self.shift) - 1)) as usize)
    }

    #[inline]
    pub(super) fn node(&self, id: u32) -> &Node {
        let (band, n) = self.split(id);
        &self.bands[band].nodes[n]
    }

    /// The next larger region around a region.
    #[inline(always)]
    pub(super) fn parent(&self, node: &Node) -> Option<&Node> {
        let id = region(|id| self.node(id), node.parent.get());
        (id != NONE).then(|| self.node(id))
    }
}
