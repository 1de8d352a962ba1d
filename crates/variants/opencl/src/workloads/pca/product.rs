//! The sizes of a product's tiles, and how a long sum is split.

use cortexbench_core::Failure;

use crate::runtime::{Kind, Layout, Memory, Queue};

/// What `product.cl` calls TILE, SLAB, ITEM_ROWS and ITEM_VECTORS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tiling {
    pub(super) tile: usize,
    pub(super) slab: usize,
    pub(super) item_rows: usize,
    pub(super) item_vectors: usize,
    /// The layout, whose vectors may have been shortened to fit a small tile.
    pub(super) layout: Layout,
}

/// A sum over rows that is split so that a product with few tiles still fills the device.
#[derive(Clone, Copy)]
pub(super) struct Parts {
    pub(super) count: usize,
    /// The rows of each but the last.
    pub(super) depth: usize,
}

impl Tiling {
    /// The largest tile that the device's groups and local memory allow.
    pub(super) fn of(layout: Layout) -> Self {
        // A GPU's item has 8 × 8 sums. A processor's sums fill half of its 16 or 32 vector registers.
        let (largest, slab_bytes, item_rows, item_columns) = match layout.kind {
            Kind::Gpu => (128, 64, 8, 8),
            Kind::Cpu if layout.lanes * layout.real_bytes >= 64 => (64, 128, 8, 2 * layout.lanes),
            Kind::Cpu => (64, 128, 4, 2 * layout.lanes),
        };
        let with_tile = |tile: usize, item_rows, item_columns: usize| {
            let lanes = layout.lanes.min(tile);
            let room = (layout.local_bytes / (4 * tile * layout.real_bytes)).max(1);
            Self {
                tile,
                slab: (slab_bytes / layout.real_bytes).min(tile).min(1 << room.ilog2()),
                item_rows,
                item_vectors: item_columns.min(tile) / lanes,
                layout: Layout { lanes, ..layout },
            }
        };
        // Each item copies a whole number of a slab's vectors.
        let fits = |tiling: &Self| {
            tiling.items() <= layout.item_limit.min(tiling.slab * tiling.tile / tiling.layout.lanes)
        };
        let tiles = [128, 64, 32, 16].into_iter().filter(|&tile| tile <= largest);
        let found = tiles.map(|tile| with_tile(tile, item_rows, item_columns)).find(fits);
        // One item can make the smallest tile alone.
        found.unwrap_or_else(|| with_tile(8, 8, 8))
    }

    /// The items of a group that makes one tile.
    fn items(&self) -> usize {
        self.tile * self.tile / (self.item_rows * self.item_vectors * self.layout.lanes)
    }

    /// Splits a sum of `depth` rows for so many tiles, into `fewest` parts or more.
    pub(super) fn parts(&self, depth: usize, tiles: usize, fewest: usize) -> Parts {
        // Two groups on each unit hide each other's reads. The floor gives small processors the same sums.
        let groups = (2 * self.layout.units).max(16);
        let count = (groups / tiles).min(depth / (4 * self.slab)).max(fewest).max(1);
        let part = depth.div_ceil(count).next_multiple_of(self.slab);
        Parts { count: depth.div_ceil(part), depth: part }
    }
}

impl Parts {
    /// Adds the parts, of `length` elements each, into the first.
    pub(super) fn add<T>(
        self,
        queue: &Queue,
        parts: &Memory<'_, T>,
        length: usize,
    ) -> Result<(), Failure> {
        if self.count == 1 {
            return Ok(());
        }
        queue.launch(
            "add_parts",
            [length.div_ceil(queue.layout.sweep())],
            &[parts, &length, &self.count],
        )
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    #[test]
    fn a_tile_fits_any_device() {
        let kinds =
            [(Kind::Gpu, 16), (Kind::Cpu, 8), (Kind::Cpu, 16), (Kind::Cpu, 32), (Kind::Cpu, 64)];
        for ((kind, vector_bytes), real_bytes, limit, local_bytes) in
            iproduct!(kinds, [4, 8], 0..=8, [1 << 10, 1 << 14, 1 << 15, 1 << 20])
        {
            let (lanes, item_limit) = (vector_bytes / real_bytes, 1 << limit);
            let layout = Layout {
                kind,
                real_bytes,
                lanes,
                item_limit,
                local_bytes,
                units: 1,
                rounds_correctly: true,
            };
            let tiling @ Tiling { tile, slab, .. } = Tiling::of(layout);
            assert_eq!(Tiling::of(tiling.layout), tiling);
            let slab_vectors = slab * tile / tiling.layout.lanes;
            assert!((1..=item_limit).contains(&tiling.items()), "{tiling:?}");
            assert!(slab_vectors.is_multiple_of(tiling.items()), "{tiling:?}");
            assert!(
                tile.is_multiple_of(slab) && 4 * slab * tile * real_bytes <= local_bytes,
                "{tiling:?}"
            );
        }
    }
}
