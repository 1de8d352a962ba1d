//! The block sizes and thresholds that an [`Engine`](crate::Engine) works by.
//!
//! Whatever sets the order of a sum depends on these and the shape alone, never on the number of
//! threads. The sizes of register tiles and of the eigensolver's leaves are constants, beside the
//! code that is compiled for them.

/// The sizes that suit a processor's caches. This is for the project's own crates, and is not stable.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The most terms that a register tile sums before it is written out.
    pub depth: usize,
    /// The bytes of rows that are projected together, and stay in the L2 cache.
    pub resident_bytes: usize,
    /// The most rows of a general product in one task.
    pub product_rows: usize,
    /// A stage takes on another thread for each so many flops.
    pub flops_per_thread: usize,
    /// The most partial Gram matrices that are summed apart.
    pub gram_shards: usize,
    /// The bytes that those partial matrices may take together.
    pub gram_shard_bytes: usize,
    /// The bytes of the dense strip that sparse columns are multiplied by, which stays in the L1 cache.
    pub strip_bytes: usize,
    /// The least bytes of triangle in one part of a sweep.
    pub sweep_part_bytes: usize,
    /// The most parts that a sweep is cut into.
    pub sweep_parts: usize,
    /// A triangle of more bytes than this is updated for several reflectors at a time.
    pub cached_triangle_bytes: usize,
    /// The number of reflectors in such an update.
    pub backlog: usize,
    /// The fewest eigenvectors of a merge that are formed together.
    pub merge_group: usize,
    /// Each pair gives an order, and the reflectors in a compact-WY block for matrices up to it.
    pub reflector_blocks: [(usize, usize); 3],
    /// Each pair gives some bytes of reflectors, and the strips of eigenvectors that share a pass
    /// over up to so many.
    pub strips_per_pass: [(usize, usize); 3],
}

impl Tuning {
    /// These suit a 32 KiB L1 and a 512 KiB L2 cache, the smallest in current desktop and server cores.
    pub const DEFAULT: Self = Self {
        depth: 256,
        resident_bytes: 256 << 10,
        product_rows: 128,
        flops_per_thread: 2_000_000,
        gram_shards: 16,
        gram_shard_bytes: 2 << 20,
        strip_bytes: 24 << 10,
        sweep_part_bytes: 128 << 10,
        sweep_parts: 16,
        cached_triangle_bytes: 16 << 20,
        backlog: 24,
        merge_group: 48,
        reflector_blocks: [(500, 16), (1500, 32), (usize::MAX, 64)],
        strips_per_pass: [(1 << 20, 1), (8 << 20, 3), (usize::MAX, 4)],
    };
}

/// The value of the first row of a table of (limit, value) whose limit is not passed.
pub(crate) fn look_up(table: [(usize, usize); 3], size: usize) -> usize {
    table.into_iter().find(|&(limit, _)| size <= limit).unwrap_or(table[2]).1
}
