//! Joins the pixels into a forest, from the darkest up. A pixel's number is xH + y.

use cortexbench_probe::Scalar;

/// Marks a pixel that has not been reached, or that is the root of no region.
pub(super) const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) parent: u32,
    /// An ancestor, which path compression moves towards the root.
    shortcut: u32,
    /// Its place among the regions, if it is the root of one.
    pub(super) region: u32,
    pub(super) area: u32,
}

pub(super) struct Forest {
    pub(super) nodes: Vec<Node>,
    /// Each pixel that was put under another, in order.
    pub(super) joins: Vec<u32>,
    /// Each region's root, in the order in which they were completed.
    pub(super) regions: Vec<u32>,
}

/// The pixels' numbers by level and then by number, from a counting sort.
pub(super) fn sorted<T: Scalar>(levels: &[u8]) -> Vec<u32> {
    let _function = T::function("sort");
    let mut starts = [0; 257];
    for &level in T::each("so.L1", levels.iter()) {
        starts[usize::from(level) + 1] += 1;
    }
    (1..starts.len()).for_each(|level| starts[level] += starts[level - 1]);
    let mut order = vec![0; levels.len()];
    for (pixel, &level) in T::each("so.L2", levels.iter().enumerate()) {
        order[starts[usize::from(level)]] = pixel as u32;
        starts[usize::from(level)] += 1;
    }
    order
}

impl Forest {
    pub(super) fn grow<T: Scalar>(levels: &[u8], order: &[u32], height: usize) -> Self {
        let (_function, width) = (T::function("forest"), levels.len() / height);
        let unreached = Node { parent: NONE, shortcut: NONE, region: NONE, area: 1 };
        let (joins, regions) = (Vec::with_capacity(levels.len()), Vec::new());
        let mut forest = Self { nodes: vec![unreached; levels.len()], joins, regions };
        for &pixel in T::each("fo.L1", order.iter()) {
            forest.nodes[pixel as usize] = Node { parent: pixel, shortcut: pixel, ..unreached };
            let (x, y) = (pixel as usize / height, pixel as usize % height);
            for column in T::each("fo.L1.1", x.saturating_sub(1)..width.min(x + 2)) {
                for row in T::each("fo.L1.1.1", y.saturating_sub(1)..height.min(y + 2)) {
                    let neighbour = column * height + row;
                    if neighbour != pixel as usize && forest.nodes[neighbour].parent != NONE {
                        forest.unite(levels, pixel, neighbour as u32);
                    }
                }
            }
        }
        let last = forest.root(0);
        forest.record(last);
        forest
    }

    /// A root of the pixel's own level takes the pixel's tree. A lower one is a finished region, and goes under it.
    #[inline]
    fn unite(&mut self, levels: &[u8], pixel: u32, neighbour: u32) {
        let (own, other) = (self.root(pixel), self.root(neighbour));
        if own == other {
            return;
        }
        if levels[other as usize] == levels[pixel as usize] {
            self.join(own, other);
        } else {
            self.record(other);
            self.join(other, own);
        }
    }

    fn root(&mut self, pixel: u32) -> u32 {
        let mut root = pixel;
        while self.nodes[root as usize].shortcut != root {
            root = self.nodes[root as usize].shortcut;
        }
        let mut visited = pixel;
        while visited != root {
            visited = std::mem::replace(&mut self.nodes[visited as usize].shortcut, root);
        }
        root
    }

    fn join(&mut self, child: u32, parent: u32) {
        let node = &mut self.nodes[child as usize];
        (node.parent, node.shortcut) = (parent, parent);
        self.nodes[parent as usize].area += self.nodes[child as usize].area;
        self.joins.push(child);
    }

    fn record(&mut self, root: u32) {
        self.nodes[root as usize].region = self.regions.len() as u32;
        self.regions.push(root);
    }
}
