//! Each cluster's sum of points, kept up as points come and go.
//!
//! A sum carries its own rounding error (Knuth's two-sum), so a far point that passes through a
//! cluster leaves no trace.

use cortexbench_simd::Float;

pub(super) struct Sums<T> {
    sums: Vec<T>,
    errors: Vec<T>,
    counts: Vec<usize>,
}

impl<T: Float> Sums<T> {
    pub(super) fn new(clusters: usize, columns: usize) -> Self {
        let [sums, errors] = [(); 2].map(|()| vec![T::zero(); clusters * columns]);
        Self { sums, errors, counts: vec![0; clusters] }
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, cluster: usize, point: &[T]) {
        self.counts[cluster] += 1;
        self.accumulate(cluster, point, T::one());
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, cluster: usize, point: &[T]) {
        self.counts[cluster] -= 1;
        self.accumulate(cluster, point, -T::one());
    }

    #[inline(always)]
    fn accumulate(&mut self, cluster: usize, point: &[T], sign: T) {
        let first = cluster * point.len();
        let cells = self.sums[first..].iter_mut().zip(&mut self.errors[first..]);
        for ((sum, error), &value) in cells.zip(point) {
            let (before, term) = (*sum, sign * value);
            *sum = before + term;
            let absorbed = *sum - before;
            *error += (before - (*sum - absorbed)) + (term - absorbed);
        }
    }

    /// Adds a cluster's sum to `total`, and returns its count.
    #[inline(always)]
    pub(super) fn add_to(&self, total: &mut [T], cluster: usize) -> usize {
        if self.counts[cluster] > 0 {
            let first = cluster * total.len();
            let cells = self.sums[first..].iter().zip(&self.errors[first..]);
            total.iter_mut().zip(cells).for_each(|(total, (&sum, &error))| *total += sum + error);
        }
        self.counts[cluster]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_far_point_leaves_no_trace() {
        let (mut sums, mut total) = (Sums::new(1, 1), [0.0]);
        [0.25, 1e30, 0.5].into_iter().for_each(|point| sums.insert(0, &[point]));
        sums.remove(0, &[1e30]);
        assert_eq!((sums.add_to(&mut total, 0), total), (2, [0.75]));
    }
}
