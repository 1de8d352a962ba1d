//! Replays the job, which is all in whole numbers, and holds both arrays to the replay's.

use ndarray::Array2;

use super::{INCREMENT, MULTIPLIER, SOURCES, STATE_BITS, Texture, TextureSynthesis};
use crate::check::{if_well_formed, shaped};
use crate::pictures::{IMAGE, Picture};
use crate::stopping::heed;
use crate::{Arrays, Check, Judge};

/// A row and a column.
type Place = [usize; 2];

struct Generator {
    state: u64,
    reach: usize,
    sides: Place,
}

impl Generator {
    /// Draws a valid place, along this axis first.
    fn draw(&mut self, first_axis: usize) -> Place {
        let mut place = [0; 2];
        for axis in [first_axis, 1 - first_axis] {
            self.state =
                self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT) % (1 << STATE_BITS);
            let choices = (self.sides[axis] - 2 * self.reach) as u64;
            place[axis] = self.reach + ((self.state * choices) >> STATE_BITS) as usize;
        }
        place
    }

    fn validated(&mut self, place: Place) -> Place {
        let is_invalid =
            |&axis: &usize| !(self.reach..self.sides[axis] - self.reach).contains(&place[axis]);
        [1, 0].into_iter().find(is_invalid).map_or(place, |axis| self.draw(axis))
    }
}

/// Offsets are counted from the top left of a pixel's surroundings, so the pixel itself is at (r, r).
pub(super) fn replay(job: &TextureSynthesis, sample: &Picture) -> Texture {
    let (sides, r): (Place, _) = (sample.dim().into(), job.reach());
    let ([height, width], side) = (sides.map(|side| side * job.scale), 2 * r + 1);
    let greys = sample.as_slice().expect("the layout is standard");
    let mut generator = Generator { state: 0, reach: r, sides };
    let mut sources = Array2::from_shape_simple_fn((height, width), || generator.draw(1));
    let mut image = sources.mapv(|place| sample[place]);
    let [rows, columns] =
        [height, width].map(|n| Vec::from_iter((n - r..2 * n + r).map(|at| at % n)));
    // This holds the last pixel for which each source was tried.
    let (mut tried, mut pixel) = (Array2::<usize>::zeros(sides), 0);
    let mut surroundings = Array2::zeros((side, side));
    for (y, is_full) in job.visits(height) {
        let before = |i| if i == r { r } else { side };
        let is_compared = |&i: &usize| i <= r || is_full && job.compares_below(y, i - r, height);
        let lengths =
            (0..side).filter(is_compared).map(|i| (i, if is_full { side } else { before(i) }));
        let compared = Vec::from_iter(lengths);
        for x in 0..width {
            heed();
            pixel += 1;
            for &(i, length) in &compared {
                (0..length)
                    .for_each(|j| surroundings[[i, j]] = image[[rows[y + i], columns[x + j]]]);
            }
            let (own, mut best) =
                (surroundings.as_slice().expect("it was made so"), (u32::MAX, [0; 2]));
            for i in (0..if is_full { side } else { r + 1 }).rev() {
                for j in 0..before(i) {
                    let [p, q] = sources[[rows[y + i], columns[x + j]]];
                    let place @ [p, q] = generator.validated([p + r - i, q + r - j]);
                    if std::mem::replace(&mut tried[place], pixel) == pixel {
                        continue;
                    }
                    let cost = compared.iter().try_fold(0, |cost, &(a, length)| {
                        let pairs = greys[(p + a - r) * sides[1] + q - r..][..length]
                            .iter()
                            .zip(&own[a * side..]);
                        let cost = cost
                            + pairs.map(|(a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
                        (cost < best.0).then_some(cost)
                    });
                    best = cost.map_or(best, |cost| (cost, place));
                }
            }
            (sources[[y, x]], image[[y, x]]) = (best.1, sample[best.1]);
        }
    }
    Texture::new(sources.mapv(|[p, q]| (p * sides[1] + q) as u32), image)
}

impl Judge for Texture {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let parts =
            shaped(answer, SOURCES, self.image.dim()).zip(shaped(answer, IMAGE, self.image.dim()));
        if_well_formed(answer, parts, |(sources, image)| {
            vec![
                Check::exact(SOURCES, &sources, &self.sources),
                Check::exact(IMAGE, &image, &self.image),
            ]
        })
    }
}
