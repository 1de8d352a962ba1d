//! The checker's tree of regions, by flooding with a queue for each level (Salembier, Oliveras and
//! Garrido, 1998). No variant here builds it so.

use ndarray::{Array2, ArrayView2};

use crate::stopping::heed;

const UNSEEN: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Node {
    pub(super) level: usize,
    pub(super) parent: Option<u32>,
    pub(super) children: Vec<u32>,
    pub(super) area: u32,
    pub(super) moments: [u64; 5],
}

/// The regions, and for each pixel the smallest that holds it.
pub(super) fn flood(levels: ArrayView2<'_, u8>) -> (Vec<Node>, Array2<u32>) {
    let mut flood = Flood {
        levels,
        nodes: Vec::new(),
        node_at: Array2::from_elem(levels.dim(), UNSEEN),
        queues: vec![Vec::new(); 256],
        open: [None; 256],
    };
    let mut level = Some(flood.reach([0, 0]));
    while let Some(current) = level {
        level = match flood.queues[current].last() {
            Some(&pixel) => Some(flood.spread(pixel, current)),
            None => flood.close(current),
        };
    }
    (flood.nodes, flood.node_at)
}

struct Flood<'a> {
    levels: ArrayView2<'a, u8>,
    nodes: Vec<Node>,
    node_at: Array2<u32>,
    /// The y and x of the pixels that have been reached, and may have neighbours that have not.
    queues: Vec<Vec<[usize; 2]>>,
    /// The region of each level that the water has touched but not yet filled.
    open: [Option<u32>; 256],
}

impl Flood<'_> {
    /// Adds a pixel to the open region of its level, and returns that level.
    fn reach(&mut self, pixel @ [y, x]: [usize; 2]) -> usize {
        let level = usize::from(self.levels[pixel]);
        let index = *self.open[level].get_or_insert_with(|| {
            self.nodes.push(Node { level, ..Node::default() });
            self.nodes.len() as u32 - 1
        });
        let [x, y] = [x as u64, y as u64];
        self.nodes[index as usize].add(1, [x, y, x * x, x * y, y * y]);
        self.node_at[pixel] = index;
        self.queues[level].push(pixel);
        level
    }

    /// Reaches a pixel's neighbours, and returns the level to go on from. Water runs into a lower
    /// neighbour at once, so the pixel then stays in its queue.
    fn spread(&mut self, [y, x]: [usize; 2], level: usize) -> usize {
        let (height, width) = self.levels.dim();
        let place = self.queues[level].len() - 1;
        for row in y.saturating_sub(1)..height.min(y + 2) {
            for column in x.saturating_sub(1)..width.min(x + 2) {
                if self.node_at[[row, column]] == UNSEEN {
                    let reached = self.reach([row, column]);
                    if reached < level {
                        return reached;
                    }
                }
            }
        }
        self.queues[level].swap_remove(place);
        level
    }

    /// Gives a region that is full to its parent, and returns the parent's level.
    fn close(&mut self, level: usize) -> Option<usize> {
        heed();
        let child = self.open[level].take()?;
        let parent = self.open[level..].iter().find_map(|&node| node)?;
        let Node { area, moments, .. } = self.nodes[child as usize];
        self.nodes[child as usize].parent = Some(parent);
        let parent = &mut self.nodes[parent as usize];
        parent.add(area, moments);
        parent.children.push(child);
        Some(parent.level)
    }
}

impl Node {
    fn add(&mut self, area: u32, moments: [u64; 5]) {
        self.area += area;
        self.moments.iter_mut().zip(moments).for_each(|(sum, term)| *sum += term);
    }
}
