//! The work on one tile.

use cortexbench_probe::{Labelled, Scalar, Source};

pub(super) const SOURCE: Source = Source { file: file!(), text: include_str!("hot_loops.rs") };

/// The pixels of a tile, and also the number of frames.
pub(super) const TILE: usize = 16;

pub(super) type Tile<T> = [T; TILE];
/// A row-major square matrix on tiles.
pub(super) type Block<T> = [T; TILE * TILE];

pub(super) fn product<T: Scalar>(block: &Block<T>, tile: &Tile<T>) -> Tile<T> {
    let _function = T::function("products");
    let block = Labelled::new("pr.m1", &block[..], TILE);
    let tile = Labelled::new("pr.m2", &tile[..], TILE);
    let mut result = [T::ZERO; TILE];
    for i in T::each("pr.L1", 0..TILE) {
        let mut sum = T::ZERO.named("pr.s1");
        for j in T::each("pr.L1.1", 0..TILE) {
            sum = T::statement("R1", sum + block.get(i, j) * tile.get(0, j));
        }
        result[i] = sum;
    }
    result
}

/// One forward pass on `block`·`tile` = `side`, after each row is divided by its diagonal.
pub(super) fn gauss_seidel<T: Scalar>(mut block: Block<T>, mut side: Tile<T>, tile: &mut Tile<T>) {
    let _function = T::function("gauss-seidel");
    let mut block = Labelled::new("gs.m1", &mut block[..], TILE);
    let mut tile = Labelled::new("gs.m2", &mut tile[..], TILE);
    for i in T::each("gs.L1", 0..TILE) {
        let diagonal = block.get(i, i).named("gs.s1");
        for j in T::each("gs.L1.1", 0..TILE) {
            block.set(i, j, T::statement("R2", block.get(i, j) / diagonal));
        }
        side[i] /= diagonal;
        block.set(i, i, T::ZERO);
    }
    for i in T::each("gs.L2", 0..TILE) {
        let mut rest = side[i].named("gs.s2");
        for j in T::each("gs.L2.1", 0..TILE) {
            rest = T::statement("R3", rest - block.get(i, j) * tile.get(0, j));
        }
        tile.set(0, i, rest);
    }
}
