//! Streams each tile of an octave through all its levels, four rows at a time. The last level is made only
//! where a keypoint needs it.

mod ring;
mod search;
mod smooth;
#[cfg(test)]
mod tests;
mod tile;

use cortexbench_core::pictures::Picture;
use cortexbench_core::sift::{LEVELS, Sift, SiftOutput, octaves, taps};
use cortexbench_core::{Call, Failure, Real};
use cortexbench_linalg::Engine;
use cortexbench_simd::Float;
use ndarray::{Array2, Axis};

use self::ring::{ROWS, TILE};
use self::tile::{Source, Tile, Workspace};

/// A band of fewer rows would spend most of its time on the rows around it.
const LEAST_BAND: usize = 64;

/// The taps of each level, from the middle one outwards.
type Taps<T> = [Vec<T>; LEVELS];

pub(crate) fn solve<T: Real + Float>(
    _: &Sift,
    image: &Picture,
    call: &mut Call,
) -> Result<SiftOutput<T>, Failure> {
    let engine = Engine::new()?.with_threads(call.threads());
    Ok(call.stage("smooth", || detect(&engine, image)))
}

fn detect<T: Float>(engine: &Engine, image: &Picture) -> SiftOutput<T> {
    let taps: Taps<T> = std::array::from_fn(|level| {
        let taps = taps(level);
        taps[taps.len() / 2..].iter().map(|&tap| T::nearest(tap)).collect()
    });
    let (mut source, mut keypoints) = (Source::doubled(engine.cpu(), image), Vec::new());
    engine.with_team(1000.0 * image.len() as f64, |team| {
        let mut workspaces = Vec::from_iter((0..team.size()).map(|_| Workspace::default()));
        for octave in 0..octaves(image.dim().into()) {
            let [height, width] = source.size();
            let mut half = Array2::zeros((height.div_ceil(2), width.div_ceil(2)));
            // The strips do not depend on the threads, so neither does the order of the keypoints.
            let strips = width.div_ceil(TILE);
            let bands =
                (1..=team.size()).find(|bands| (strips * bands).is_multiple_of(team.size()));
            let rows = height.div_ceil(bands.unwrap_or(1)).max(LEAST_BAND).next_multiple_of(ROWS);
            let columns = width.div_ceil(strips).next_multiple_of(2);
            let mut strips = Vec::from_iter(half.axis_chunks_iter_mut(Axis(1), columns / 2));
            let tiles = strips.iter_mut().enumerate().flat_map(|(i, strip)| {
                let bands = strip.axis_chunks_iter_mut(Axis(0), rows / 2).enumerate();
                bands.map(move |(j, half)| Tile {
                    rows: j * rows..height.min((j + 1) * rows),
                    columns: i * columns..width.min((i + 1) * columns),
                    half,
                    keypoints: Vec::new(),
                })
            });
            let mut tiles = Vec::from_iter(tiles);
            let share = tiles.len().div_ceil(team.size());
            team.for_each(tiles.chunks_mut(share).zip(&mut workspaces), |(tiles, workspace)| {
                tiles
                    .iter_mut()
                    .for_each(|tile| workspace.scan(engine.cpu(), &taps, &source, octave, tile));
            });
            keypoints.extend(tiles.into_iter().flat_map(|tile| tile.keypoints));
            source = Source::Smoothed(half);
        }
    });
    SiftOutput(keypoints)
}
