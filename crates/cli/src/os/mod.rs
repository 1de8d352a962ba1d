//! What the program needs from the operating system that safe Rust has no way to ask for.

mod allocator;
mod exit;
mod sampler;
mod signals;

pub(crate) use allocator::{
    keep_freed_memory, map_pages, prefer_huge_pages, share_arenas_if_limited,
};
pub(crate) use exit::exit_if_limited;
pub(crate) use sampler::sample;
pub(crate) use signals::on_interruption;
