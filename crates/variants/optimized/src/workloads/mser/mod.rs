//! Builds a tree for each tile in cache, and joins the trees along the seams. Only the regions that are kept
//! get their moments.

mod moments;
mod seam;
mod select;
#[cfg(test)]
mod tests;
mod tile;
mod tree;

use cortexbench_core::mser::{Mser, MserOutput};
use cortexbench_core::pictures::Picture;
use cortexbench_core::{Call, Failure};
use cortexbench_linalg::Engine;
use cortexbench_simd::{Team, blocks};
use ndarray::s;

use self::tile::{Builder, TILE};
use self::tree::{Band, Tree};

/// The most rows of a band, which is a row of tiles.
const BAND: usize = 90;

pub(crate) fn solve(job: &Mser, image: &Picture, call: &mut Call) -> Result<MserOutput, Failure> {
    Ok(detect(&Engine::new()?.with_threads(call.threads()), job, image, call))
}

fn detect(engine: &Engine, job: &Mser, image: &Picture, call: &mut Call) -> MserOutput {
    engine.with_team(200.0 * image.len() as f64, |team| {
        let tree = call.stage("tree", || grow(engine, team, job, image));
        let kept = call.stage("select", || select::kept(team, &tree, job.delta, image.len()));
        MserOutput(call.stage("moments", || moments::measure(team, &tree, &kept)))
    })
}

/// The bands do not depend on the threads, so neither does the pixel that names a region.
fn grow(engine: &Engine, team: &mut Team<'_>, job: &Mser, image: &Picture) -> Tree {
    let (height, width) = image.dim();
    let rows = height.div_ceil(height.div_ceil(BAND).next_multiple_of(2));
    let shift = (rows * width).next_power_of_two().ilog2();
    let bands =
        blocks(0..height, rows).zip(0..).map(|(rows, n)| Band::new(n << shift, rows, width));
    let mut bands = Vec::from_iter(bands);
    team.for_each_with(bands.iter_mut(), Builder::new, |builder, band| {
        for columns in blocks(0..width, TILE) {
            builder.add_tile(engine.cpu(), job, image.slice(s![band.rows.clone(), columns]), band);
        }
        let node = |id: u32| &band.nodes[(id - band.first_id) as usize];
        for x in (TILE..width).step_by(TILE) {
            let side = |x: usize| Vec::from_iter((0..band.rows.len()).map(|y| band.node_at(y, x)));
            seam::join(node, &side(x - 1), &side(x));
        }
    });
    let tree = Tree { bands, shift };
    for pair in tree.bands.windows(2) {
        let side = |band: &Band, y: usize| Vec::from_iter((0..width).map(|x| band.node_at(y, x)));
        seam::join(|id| tree.node(id), &side(&pair[0], pair[0].rows.len() - 1), &side(&pair[1], 0));
    }
    tree
}
