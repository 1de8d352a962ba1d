//! Each pixel needs the draws of the last, so there are no threads. Its candidates are listed a row of
//! neighbours to a vector, and each one's surroundings lie together in memory.
//!
//! A source is counted from the first valid one, so that one unsigned comparison tests its row or its column.

mod bands;
mod canvas;
mod generator;
mod narrow;
#[cfg(test)]
mod tests;
mod wide;

use cortexbench_core::pictures::Picture;
use cortexbench_core::texture_synthesis::{Texture, TextureSynthesis};
use cortexbench_core::{Call, Failure};
use cortexbench_linalg::Engine;
use itertools::Itertools;

use self::bands::Bands;
use self::canvas::Canvas;
use self::generator::Generator;
use self::narrow::Narrow;
use self::wide::Visit;

/// A source's row and column.
type Source = [u16; 2];

pub(crate) fn solve(
    job: &TextureSynthesis,
    sample: &Picture,
    call: &mut Call,
) -> Result<Texture, Failure> {
    Ok(grow(&Engine::new()?, job, sample, call))
}

fn grow(engine: &Engine, job: &TextureSynthesis, sample: &Picture, call: &mut Call) -> Texture {
    let (cpu, r) = (engine.cpu(), job.reach());
    let generator = &mut Generator::new([sample.nrows(), sample.ncols()].map(|side| side - 2 * r));
    let mut canvas = call.stage("scatter", || Canvas::scattered(job, sample, generator));
    call.stage("grow", || {
        for (is_full, visits) in &job.visits(canvas.height).chunk_by(|&(_, is_full)| is_full) {
            if r == 1 && !is_full {
                let narrow = Narrow::new(sample);
                visits.for_each(|(y, _)| narrow.visit(&mut canvas, generator, y));
                continue;
            }
            let bands = &mut Bands::new(sample, r, if is_full { 2 * r + 1 } else { r + 1 });
            for (y, _) in visits {
                cpu.run_on_words(Visit { job, bands, canvas: &mut canvas, generator, y, is_full });
            }
        }
        canvas.finish(cpu)
    })
}
