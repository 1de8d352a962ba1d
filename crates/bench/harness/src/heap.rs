//! Makes glibc's allocator treat every worker alike.
//!
//! glibc gives freed memory back to the system by two thresholds, which rise with the largest block
//! that the process has freed. A call's page faults would thus depend on what ran before it.

/// These fix both thresholds at the highest that glibc raises them to, 32 and 64 MiB.
pub(crate) const THRESHOLDS: [(&str, &str); 2] =
    [("MALLOC_MMAP_THRESHOLD_", "33554432"), ("MALLOC_TRIM_THRESHOLD_", "67108864")];

/// Gives freed memory back, so that a call which reuses it still shows in the resident set.
pub(crate) fn release_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "a foreign call")]
    // SAFETY: it touches no memory that is in use.
    unsafe {
        libc::malloc_trim(0);
    }
}
