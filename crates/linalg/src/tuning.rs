//! Every block size and threshold. They suit a 32 KiB L1 and a 512 KiB L2 cache, the smallest in
//! current desktop and server cores.
//!
//! Whatever sets the order of a sum depends on the shape alone, never on the number of threads.

pub(crate) struct Tuning {
    /// The most terms that a register tile sums before it is written out.
    pub(crate) depth: usize,
    /// The bytes of rows that are projected together, and stay in the L2 cache.
    pub(crate) resident_bytes: usize,
    /// The most rows of a general product in one task.
    pub(crate) product_rows: usize,
    /// A stage takes on another thread for each so many flops.
    pub(crate) flops_per_thread: usize,
    /// The most partial Gram matrices, and the bytes that they may take.
    pub(crate) gram_shards: usize,
    pub(crate) gram_shard_bytes: usize,
    /// The provisional centre is the mean of one row in so many.
    pub(crate) centre_sampling: usize,
    /// The least bytes of triangle in one part of a sweep, and the most parts.
    pub(crate) sweep_part_bytes: usize,
    pub(crate) sweep_parts: usize,
    /// A triangle of more bytes than this is updated for so many reflectors at a time.
    pub(crate) cached_triangle_bytes: usize,
    pub(crate) backlog: usize,
    /// The largest tridiagonal matrix that is solved by QL iteration rather than divided.
    pub(crate) leaf: usize,
    /// The eigenvectors of a merge that are formed together.
    pub(crate) merge_group: usize,
    /// Reflectors in a compact-WY block, for matrices up to each order.
    pub(crate) reflector_blocks: [(usize, usize); 3],
    /// The strips of eigenvectors that share a pass, over reflectors of up to so many bytes.
    pub(crate) strips_per_pass: [(usize, usize); 3],
    /// The cache lines across a Krylov block, and across a narrow one.
    pub(crate) krylov_block_lines: usize,
    pub(crate) narrow_block_lines: usize,
    /// The blocks of a Krylov basis, beside two vectors for each pair.
    pub(crate) krylov_blocks: usize,
}

pub(crate) const TUNING: Tuning = Tuning {
    depth: 256,
    resident_bytes: 256 << 10,
    product_rows: 128,
    flops_per_thread: 2_000_000,
    gram_shards: 16,
    gram_shard_bytes: 2 << 20,
    centre_sampling: 16,
    sweep_part_bytes: 128 << 10,
    sweep_parts: 8,
    // Lower in tests, so that matrices of several hundred rows take both paths.
    cached_triangle_bytes: if cfg!(test) { 1 << 20 } else { 16 << 20 },
    backlog: 24,
    leaf: 16,
    merge_group: 48,
    reflector_blocks: [(500, 16), (1500, 32), (usize::MAX, 64)],
    strips_per_pass: [(1 << 20, 1), (8 << 20, 3), (usize::MAX, 4)],
    krylov_block_lines: 3,
    narrow_block_lines: 1,
    krylov_blocks: 10,
};

/// The value of the first row of a table of (limit, value) whose limit is not passed.
pub(crate) fn look_up(table: [(usize, usize); 3], size: usize) -> usize {
    table.into_iter().find(|&(limit, _)| size <= limit).unwrap_or(table[2]).1
}
