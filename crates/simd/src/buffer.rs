//! Working memory that starts on a cache line, so that no vector load straddles two.

use std::ops::{Deref, DerefMut, Range};

use crate::Element;

/// The bytes of a cache line.
pub const CACHE_LINE: usize = 64;

/// A slice that starts on a cache line.
pub struct Buffer<T> {
    storage: Vec<T>,
    aligned: Range<usize>,
}

impl<T: Element> Buffer<T> {
    /// A buffer of so many zeros.
    pub fn zeros(len: usize) -> Self {
        let storage = vec![T::zero(); len + CACHE_LINE / size_of::<T>()];
        let start = storage.as_ptr().addr().wrapping_neg() % CACHE_LINE / size_of::<T>();
        Self { storage, aligned: start..start + len }
    }

    /// The first `width` elements of each row, where rows are `stride` apart. They are moved together in
    /// the buffer's own memory.
    pub fn into_rows(self, stride: usize, width: usize) -> Vec<T> {
        let (Self { mut storage, aligned }, mut len) = (self, 0);
        for start in aligned.step_by(stride) {
            storage.copy_within(start..start + width, len);
            len += width;
        }
        storage.truncate(len);
        storage
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.storage[self.aligned.clone()]
    }
}

impl<T> DerefMut for Buffer<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.storage[self.aligned.clone()]
    }
}

/// A stride of at least `len` elements: an odd number of cache lines, so that successive rows
/// fall into different cache sets.
pub fn padded_stride<T>(len: usize) -> usize {
    let line = CACHE_LINE / size_of::<T>();
    (len.div_ceil(line) | 1) * line
}

/// Cuts `range` into pieces of `size`. The last may be shorter.
#[inline]
pub fn blocks(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    let end = range.end;
    range.step_by(size).map(move |start| start..end.min(start + size))
}

/// Cuts `range` into the fewest pieces of at most `limit`, all of nearly one length.
#[inline]
pub fn even_blocks(range: Range<usize>, limit: usize) -> impl Iterator<Item = Range<usize>> {
    let count = range.len().div_ceil(limit).max(1);
    let size = range.len().div_ceil(count).max(1);
    blocks(range, size)
}
