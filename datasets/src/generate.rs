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
    fill(shape, |random| (random.draw() >> 11) as f64 / (1_u64 << 53) as f64)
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
