//! The tree of one tile.
//!
//! Pixels are taken by level and then in row order. One with no earlier neighbour starts a basin, and any
//! other joins the basin of such a neighbour. Only where its earlier neighbours do not all touch can it
//! unite basins. So most pixels need one look at a union-find of basins, and no branch.

use std::sync::LazyLock;

use cortexbench_core::mser::Mser;
use cortexbench_simd::Cpu;
use ndarray::ArrayView2;

use super::tree::{Band, NONE, Node, Shared};

/// The length of a row with its border.
pub(super) const STRIDE: usize = 256;
/// The most columns of a tile.
pub(super) const TILE: usize = STRIDE - 2;

/// The rows and columns to each neighbour. The first four come earlier in row order.
const NEIGHBOURS: [[isize; 2]; 8] =
    [[0, -1], [-1, 0], [-1, -1], [-1, 1], [0, 1], [1, 0], [1, -1], [1, 1]];
/// The border's level, which is above any pixel's.
const BORDER: i16 = 256;

/// A tile has fewer than 2¹⁶ places, basins and nodes, so a `u16` indexes this with no test of bounds.
struct Table<T>(Box<[T; 1 << 16]>);

impl<T: Copy + Default> Table<T> {
    fn new() -> Self {
        Self(vec![T::default(); 1 << 16].try_into().ok().expect("the length fits"))
    }
}

impl<T> std::ops::Index<u16> for Table<T> {
    type Output = T;

    fn index(&self, index: u16) -> &T {
        &self.0[usize::from(index)]
    }
}

impl<T> std::ops::IndexMut<u16> for Table<T> {
    fn index_mut(&mut self, index: u16) -> &mut T {
        &mut self.0[usize::from(index)]
    }
}

/// For each set of earlier neighbours, the step to one of each group that touch, and then zeros.
static STEPS: LazyLock<[[i16; 4]; 256]> = LazyLock::new(|| {
    let touch = |a: usize, b: usize| {
        (0..2).all(|axis| NEIGHBOURS[a][axis].abs_diff(NEIGHBOURS[b][axis]) <= 1)
    };
    std::array::from_fn(|set| {
        let (mut left, mut steps) = (Vec::from_iter((0..8).filter(|n| set >> n & 1 == 1)), [0; 4]);
        for step in &mut steps {
            let Some(&first) = left.first() else { break };
            *step = (NEIGHBOURS[first][0] * STRIDE as isize + NEIGHBOURS[first][1]) as i16;
            let mut group = vec![first];
            while let Some(member) = group.pop() {
                group.extend(left.extract_if(.., |&mut other| touch(member, other)));
            }
        }
        steps
    })
});

/// A pixel's place, and above it the set of its earlier neighbours. As one word it takes one store.
#[derive(Clone, Copy, Default)]
struct Pixel(u32);

impl Pixel {
    fn place(self) -> u16 {
        self.0 as u16
    }

    fn earlier(self) -> usize {
        usize::from((self.0 >> 16) as u8)
    }
}

/// A node of the tile. Node 0 stands for none, and takes the writes that a branch would otherwise skip.
#[derive(Clone, Copy, Default)]
struct Draft {
    parent: u16,
    area: u16,
    place: u16,
    level: u8,
}

#[derive(Clone, Copy, Default)]
struct Basin {
    /// The older basin that it was united with, or itself.
    link: u16,
    /// Its newest node.
    node: u16,
}

/// The working memory of one thread.
pub(super) struct Builder {
    levels: Table<i16>,
    order: Table<Pixel>,
    basin_at: Table<u16>,
    node_at: Table<u16>,
    basins: Table<Basin>,
    drafts: Table<Draft>,
    saddles: Table<Pixel>,
    /// The basins that were united with older ones at the current level.
    absorbed: Vec<u16>,
}

impl Builder {
    pub(super) fn new() -> Self {
        Self {
            levels: Table::new(),
            order: Table::new(),
            basin_at: Table::new(),
            node_at: Table::new(),
            basins: Table::new(),
            drafts: Table::new(),
            saddles: Table::new(),
            absorbed: Vec::new(),
        }
    }

    pub(super) fn add_tile(
        &mut self,
        cpu: Cpu,
        job: &Mser,
        greys: ArrayView2<'_, u8>,
        band: &mut Band,
    ) {
        let ends = cpu.vectorize(
            #[inline(always)]
            || self.sort(job, greys),
        );
        let (mut start, mut basins, mut nodes) = (0, 0, 1);
        for (level, end) in (0..=u8::MAX).zip(ends) {
            if start < end {
                basins = self.drain(start..end, basins);
                nodes = self.fill(start..end, level, nodes);
            }
            start = end;
        }
        self.export(nodes, greys.dim(), band);
    }

    /// Sorts the pixels by counting, and returns where each level ends.
    #[inline(always)]
    fn sort(&mut self, job: &Mser, greys: ArrayView2<'_, u8>) -> [u16; 256] {
        let (height, width) = greys.dim();
        let (levels, mut counts) = (&mut self.levels.0[..(height + 2) * STRIDE], [[0_u16; 256]; 2]);
        levels.fill(BORDER);
        for (greys, row) in greys.rows().into_iter().zip(levels.chunks_exact_mut(STRIDE).skip(1)) {
            let greys = greys.to_slice().expect("a row is contiguous");
            row[1..]
                .iter_mut()
                .zip(greys)
                .for_each(|(level, &grey)| *level = job.level(grey).into());
            // Two tables of counts keep a run of one level from waiting on itself.
            let (pairs, odd) = row[1..=width].as_chunks::<2>();
            for &[a, b] in pairs {
                counts[0][usize::from(a as u8)] += 1;
                counts[1][usize::from(b as u8)] += 1;
            }
            odd.iter().for_each(|&level| counts[0][usize::from(level as u8)] += 1);
        }
        let mut next = [0; 256];
        for level in 1..256 {
            next[level] = next[level - 1] + counts[0][level - 1] + counts[1][level - 1];
        }
        for y in 1..=height {
            let (near, mut sets) = (&levels[(y - 1) * STRIDE..][..3 * STRIDE], [0_i16; TILE]);
            for (x, set) in sets.iter_mut().enumerate() {
                for (n, [i, j]) in NEIGHBOURS.into_iter().enumerate() {
                    let other = near[(1 + i) as usize * STRIDE + x + (1 + j) as usize];
                    *set |= i16::from(other < near[STRIDE + x + 1] + i16::from(n < 4)) << n;
                }
            }
            for ((&set, &level), place) in
                sets[..width].iter().zip(&near[STRIDE + 1..]).zip(y * STRIDE + 1..)
            {
                let next = &mut next[usize::from(level as u8)];
                self.order[*next] = Pixel((set as u32) << 16 | place as u32);
                *next += 1;
            }
        }
        next
    }

    /// Gives each pixel of a level a basin, and unites the basins that meet. It returns the number of basins.
    fn drain(&mut self, pixels: std::ops::Range<u16>, mut basins: u16) -> u16 {
        let (steps, mut saddles) = (&*STEPS, 0);
        for n in pixels {
            let pixel = self.order[n];
            let (place, [first, second, ..]) = (pixel.place(), steps[pixel.earlier()]);
            // A pixel with no earlier neighbour has a step of 0, and so reads the new basin back.
            (self.basins[basins], self.basin_at[place]) = (Basin { link: basins, node: 0 }, basins);
            self.basin_at[place] = self.basin_at[place.wrapping_add_signed(first)];
            basins += u16::from(first == 0);
            self.saddles[saddles] = pixel;
            saddles += u16::from(second != 0);
        }
        for n in 0..saddles {
            let (place, earlier) = (self.saddles[n].place(), self.saddles[n].earlier());
            let mut own = root(&mut self.basins, self.basin_at[place]);
            for &step in steps[earlier][1..].iter().take_while(|&&step| step != 0) {
                let other = root(&mut self.basins, self.basin_at[place.wrapping_add_signed(step)]);
                if other != own {
                    self.absorbed.push(own.max(other));
                    self.basins[own.max(other)].link = own.min(other);
                    own = own.min(other);
                }
            }
        }
        basins
    }

    /// Makes a node for each component that has pixels of the level. It returns the number of nodes.
    fn fill(&mut self, pixels: std::ops::Range<u16>, level: u8, first: u16) -> u16 {
        let mut nodes = first;
        for n in pixels {
            let place = self.order[n].place();
            let basin = root(&mut self.basins, self.basin_at[place]);
            let old = self.basins[basin].node;
            let is_new = old < first;
            let node = std::hint::select_unpredictable(is_new, nodes, old);
            self.drafts[nodes] = Draft { parent: 0, area: 0, place, level };
            self.drafts[old].parent = node;
            self.drafts[node].area += 1;
            (self.basins[basin].node, self.basin_at[place], self.node_at[place]) =
                (node, basin, node - 1);
            nodes += u16::from(is_new);
        }
        for basin in self.absorbed.drain(..) {
            let united = root(&mut self.basins, basin);
            self.drafts[self.basins[basin].node].parent = self.basins[united].node;
        }
        nodes
    }

    fn export(&mut self, nodes: u16, (height, width): (usize, usize), band: &mut Band) {
        if band.starts.is_empty() {
            band.labels.reserve_exact(height * band.width);
            band.nodes.reserve(usize::from(nodes) * band.width.div_ceil(TILE) * 5 / 4);
        }
        band.starts.push(band.nodes.len() as u32);
        let first_id = band.first_id + band.nodes.len() as u32;
        band.nodes.extend((1..nodes).map(|n| {
            let Draft { parent, area, place, level } = self.drafts[n];
            let is_root = n + 1 == nodes;
            if !is_root {
                self.drafts[parent].area += area;
            }
            Node {
                parent: Shared::new(if is_root { NONE } else { first_id + u32::from(parent) - 1 }),
                area: Shared::new(area.into()),
                top: Shared::default(),
                bottom: Shared::default(),
                place,
                level,
                is_unstable: false.into(),
            }
        }));
        for y in 1..=height {
            band.labels.extend_from_slice(&self.node_at.0[y * STRIDE + 1..][..width]);
        }
    }
}

/// The oldest basin of a component. Most paths have at most two links, which are followed with no branch.
#[inline(always)]
fn root(basins: &mut Table<Basin>, start: u16) -> u16 {
    let mut root = basins[basins[start].link].link;
    while basins[root].link != root {
        let next = basins[basins[root].link].link;
        (basins[root].link, root) = (next, next);
    }
    basins[start].link = root;
    root
}
