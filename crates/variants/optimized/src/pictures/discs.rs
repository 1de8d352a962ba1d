//! Discs of one radius, each of which covers the weaker pixels within it.
//!
//! A disc is listed in every cell of a grid that it may touch. So a pixel is tested against one short
//! list, a vector at a time.

use cortexbench_simd::{Float, MAX_LANES, Simd, Vector};

pub(crate) struct Discs<T> {
    radius: u32,
    /// A cell's side is 2 to this power.
    shift: u32,
    /// The last row and column of cells.
    last: [u32; 2],
    /// The first page of each cell's list, in row order, and then the pages that lists overflowed into.
    pages: Vec<Page<T>>,
    links: Vec<Link>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Page<T> {
    x: [T; MAX_LANES],
    y: [T; MAX_LANES],
    /// The most that each disc covers, which is −∞ in an empty place.
    cover: [T; MAX_LANES],
}

/// How full a page is, and the next page of its list or 0.
#[derive(Clone, Copy, Default)]
struct Link {
    filled: u32,
    next: u32,
}

impl<T: Float> Page<T> {
    fn empty() -> Self {
        let zeros = [T::zero(); MAX_LANES];
        Self { x: zeros, y: zeros, cover: [T::neg_infinity(); MAX_LANES] }
    }
}

impl<T: Float> Discs<T> {
    /// No discs yet, on a picture of this height and width. `cell` is a power of two.
    pub(crate) fn new(size: [usize; 2], radius: usize, cell: usize) -> Self {
        let last = size.map(|side| ((side - 1) / cell) as u32);
        let cells = (last[0] as usize + 1) * (last[1] as usize + 1);
        let (pages, links) = (vec![Page::empty(); cells], vec![Link::default(); cells]);
        Self { radius: radius as u32, shift: cell.ilog2(), last, pages, links }
    }

    #[inline(always)]
    pub(crate) fn cover<S: Simd<T>>(&self, simd: S, [x, y]: [u32; 2], strength: T) -> bool {
        let mut page = ((y >> self.shift) * (self.last[1] + 1) + (x >> self.shift)) as usize;
        let splat = |value: u32| simd.splat(T::nearest((value as i32).into()));
        let (x, y, square) = (splat(x), splat(y), splat(self.radius * self.radius));
        loop {
            let (Page { x: xs, y: ys, cover }, mut covering) = (&self.pages[page], 0);
            for lane in (0..MAX_LANES).step_by(S::LANES) {
                let (p, q) = (simd.load(&xs[lane..]) - x, simd.load(&ys[lane..]) - y);
                covering |= square.at_least((p * p).add_product(q, q))
                    & simd.load(&cover[lane..]).at_least(simd.splat(strength));
            }
            if covering != 0 {
                return true;
            }
            page = self.links[page].next as usize;
            if page == 0 {
                return false;
            }
        }
    }

    pub(crate) fn add(&mut self, [x, y]: [u32; 2], cover: T) {
        let [rows, columns] = [(y, self.last[0]), (x, self.last[1])].map(|(at, last)| {
            at.saturating_sub(self.radius) >> self.shift
                ..last.min((at + self.radius) >> self.shift) + 1
        });
        for row in rows {
            for column in columns.clone() {
                let page = self.page_with_room((row * (self.last[1] + 1) + column) as usize);
                let (place, entries) = (self.links[page].filled as usize, &mut self.pages[page]);
                (entries.x[place], entries.y[place]) = (T::nearest(x.into()), T::nearest(y.into()));
                entries.cover[place] = cover;
                self.links[page].filled += 1;
            }
        }
    }

    fn page_with_room(&mut self, mut page: usize) -> usize {
        while self.links[page].filled as usize == MAX_LANES {
            if self.links[page].next == 0 {
                self.links[page].next = self.pages.len() as u32;
                self.pages.push(Page::empty());
                self.links.push(Link::default());
            }
            page = self.links[page].next as usize;
        }
        page
    }
}
