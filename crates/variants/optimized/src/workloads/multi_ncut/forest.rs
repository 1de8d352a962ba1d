//! The segments, as a union-find by size that halves its paths.

pub(super) struct Forest {
    parents: Vec<u32>,
    /// Only a root's size and threshold are kept up.
    sizes: Vec<u32>,
    thresholds: Vec<f32>,
    k: f32,
    /// A bit for each pixel, which is set once it is not alone.
    pub(super) joined: Vec<u64>,
}

impl Forest {
    pub(super) fn new(pixels: usize, k: f32) -> Self {
        Self {
            parents: (0..pixels as u32).collect(),
            sizes: vec![1; pixels],
            thresholds: vec![k; pixels],
            k,
            joined: vec![0; pixels.div_ceil(64)],
        }
    }

    /// Most pixels are within two steps of their root, so those steps are taken without a test.
    #[inline(always)]
    pub(super) fn root(&mut self, pixel: usize) -> usize {
        let mut at = pixel;
        loop {
            let grandparent = self.parents[self.parents[at] as usize];
            self.parents[at] = grandparent;
            at = grandparent as usize;
            if self.parents[at] == grandparent {
                return at;
            }
        }
    }

    #[inline(always)]
    pub(super) fn size(&self, root: usize) -> u32 {
        self.sizes[root]
    }

    /// Merges two roots, and returns the new one.
    #[inline(always)]
    pub(super) fn merge(&mut self, a: usize, b: usize) -> usize {
        let (size_a, size_b) = (self.sizes[a], self.sizes[b]);
        let root = std::hint::select_unpredictable(size_a < size_b, b, a);
        (self.parents[a ^ b ^ root], self.sizes[root]) = (root as u32, size_a + size_b);
        for pixel in [a, b] {
            self.joined[pixel / 64] |= 1 << (pixel % 64);
        }
        root
    }

    /// Merges an edge's two segments if its weight is within both their thresholds.
    #[inline(always)]
    pub(super) fn offer(&mut self, [a, b]: [usize; 2], weight: f32) {
        let (a, b) = (self.root(a), self.root(b));
        if (a != b) & (weight <= self.thresholds[a]) & (weight <= self.thresholds[b]) {
            let root = self.merge(a, b);
            self.thresholds[root] = weight + self.k / self.sizes[root] as f32;
        }
    }
}
