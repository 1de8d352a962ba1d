//! Seeded inputs. They are part of the cases' definitions, so they never change.

use cortexbench_core::Shape;
use ndarray::Array2;

/// The generator of Steele, Lea and Flood (2014).
struct SplitMix64(u64);

impl SplitMix64 {
    fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// On [0, 1).
    fn uniform(&mut self) -> f64 {
        (self.draw() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Nearly normal, from additions alone, so that every platform has the same bits.
    fn bell(&mut self) -> f64 {
        (0..12).map(|_| self.uniform()).sum::<f64>() - 6.0
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.draw() % bound as u64) as usize
    }
}

fn fill(shape: Shape, mut cell: impl FnMut(&mut SplitMix64) -> f64) -> Array2<f64> {
    let mut random = SplitMix64(1);
    Array2::from_shape_simple_fn((shape.rows(), shape.columns()), || cell(&mut random))
}

/// 13% of the cells are whole numbers from 300 to 999, and the rest are zero.
pub(crate) fn sparse_counts(shape: Shape) -> Array2<f64> {
    fill(shape, |random| {
        let (chance, count) = (random.draw() % 100, 300 + random.draw() % 700);
        if chance < 13 { count as f64 } else { 0.0 }
    })
}

/// Uniform on [0, 1).
pub(crate) fn uniform(shape: Shape) -> Array2<f64> {
    fill(shape, SplitMix64::uniform)
}

/// So many percent of the cells are counts, each half as likely as the one before. The rows past
/// the rank repeat the first ones.
pub(crate) fn small_counts<const PERCENT: usize, const RANK: usize>(shape: Shape) -> Array2<f64> {
    let cells = fill(shape, |random| {
        let (chance, count) = (random.below(100), 1 + random.draw().trailing_zeros());
        if chance < PERCENT { count.into() } else { 0.0 }
    });
    Array2::from_shape_fn(cells.dim(), |(i, j)| cells[[i % RANK, j]])
}

/// Each row is from any of K blobs, with centres in the unit cube and a deviation of 0.04·m.
pub(crate) fn mixture<const K: usize>(shape: Shape) -> Array2<f64> {
    let (mut random, m) = (SplitMix64(1), shape.columns());
    let centres = Array2::from_shape_simple_fn((K, m), || random.uniform());
    let mut points = Array2::zeros((shape.rows(), m));
    for mut point in points.rows_mut() {
        let centre = centres.row(random.below(K));
        point.zip_mut_with(&centre, |x, centre| *x = centre + 0.04 * m as f64 * random.bell());
    }
    points
}

/// K blobs in the plane, one after another as in upstream's files. They have a deviation of 0.7,
/// and stand on distinct places of a 6 × 6 grid whose step is 4.5.
pub(crate) fn blobs<const K: usize>(shape: Shape) -> Array2<f64> {
    const SIDE: usize = 6;
    let (mut random, mut free) = (SplitMix64(1), Vec::from_iter(0..SIDE * SIDE));
    let places = [(); K].map(|()| free.remove(random.below(free.len())));
    Array2::from_shape_fn((shape.rows(), 2), |(i, axis)| {
        let place = places[i * K / shape.rows()];
        4.5 * [place % SIDE, place / SIDE][axis] as f64 + 0.7 * random.bell()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_large_case_has_its_defined_sum() {
        assert_eq!(sparse_counts(Shape::new(5000, 1059).unwrap()).sum(), 447_366_916.0);
    }

    #[test]
    fn uniform_cells_follow_their_definition() {
        let cells = uniform(Shape::new(100, 100).unwrap());
        assert!(cells.iter().all(|cell| (0.0..1.0).contains(cell)));
        assert_eq!([cells[[0, 0]], cells[[0, 1]]], [0.5665615751722809, 0.7457817572627011]);
    }
}
