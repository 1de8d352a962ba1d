//! Running out of memory as an error rather than an abort.
//!
//! The memory guard refuses a job by an estimate. This is for what the estimate misses.

use std::alloc::{GlobalAlloc, Layout, System};

#[cfg(target_os = "linux")]
const HUGE_PAGE: usize = 2 << 20;

#[global_allocator]
static ALLOCATOR: ExitWhenFull = ExitWhenFull;

struct ExitWhenFull;

// SAFETY: every call goes to the system's allocator unchanged, and nothing here unwinds.
unsafe impl GlobalAlloc for ExitWhenFull {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, old: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        or_exit(unsafe { System.realloc(old, layout, size) })
    }

    unsafe fn dealloc(&self, old: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(old, layout) }
    }
}

#[inline]
fn or_exit(memory: *mut u8) -> *mut u8 {
    const MESSAGE: &str =
        "error: out of memory; use a smaller input, or raise the limit (ulimit -v)\n";
    if memory.is_null() {
        // SAFETY: the pointer and the length are one string's. Neither call allocates.
        unsafe {
            libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len());
            libc::_exit(1);
        }
    }
    memory
}

/// glibc reserves 64 MiB of address space for each thread, which `ulimit -v` counts as used.
pub(crate) fn share_arenas_if_limited() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if let [Some(_), _] = cortexbench_harness::limits_of_process() {
        // SAFETY: it only sets a parameter of the allocator.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}

/// Makes glibc keep up to 64 MiB that was freed, unless memory is limited. Each step of an iteration would
/// otherwise give its blocks back to the system, and take their page faults again.
pub(crate) fn keep_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if cortexbench_harness::limits_of_process() == [None; 2] {
        // SAFETY: they only set parameters of the allocator.
        unsafe {
            libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 20);
            libc::mallopt(libc::M_TRIM_THRESHOLD, 64 << 20);
        }
    }
}

/// Asks for huge pages under memory that is about to be filled, which spares most of its page faults.
pub(crate) fn prefer_huge_pages(start: *mut u8, bytes: usize) {
    #[cfg(target_os = "linux")]
    {
        let skipped = start.align_offset(HUGE_PAGE).min(bytes);
        let length = (bytes - skipped) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the advice changes no memory's content, and the kernel checks the range.
        unsafe { libc::madvise(start.wrapping_add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
    #[cfg(not(target_os = "linux"))]
    let _ = (start, bytes);
}

/// Maps the pages under memory as a first write would, but changes none of it. Linux does so from 5.14 on.
pub(crate) fn map_pages(address: usize, bytes: usize) {
    // Each call locks the address space, so a long one would keep other threads from allocating.
    #[cfg(target_os = "linux")]
    for page in (address.next_multiple_of(HUGE_PAGE)..(address + bytes).saturating_sub(HUGE_PAGE))
        .step_by(HUGE_PAGE)
    {
        let page = std::ptr::without_provenance_mut(page);
        // SAFETY: the advice changes no memory's content, and the kernel refuses a range that is not mapped.
        if unsafe { libc::madvise(page, HUGE_PAGE, libc::MADV_POPULATE_WRITE) } != 0 {
            break;
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = (address, bytes);
}
