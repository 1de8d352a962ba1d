//! Seeks a few patches of a person's pair far either way, whatever their brightness. The job finds a shift
//! for nearly every pixel of any pair, so only this can tell that the map would be wrong.

use anyhow::ensure;
use itertools::{Itertools, iproduct};
use ndarray::{Array1, Array3, Axis, s};

/// The patches along each axis, and a patch's side.
const PATCHES: usize = 20;
const SIDE: usize = 15;
/// A match is sure if every shift that is over `NEAR` pixels away costs so many times as much.
const MARGIN: i64 = 3;
const NEAR: usize = 4;
/// Fewer sure matches than this do not show the pair's shifts or its exposure.
const LEAST_MATCHES: usize = 20;
/// A smaller difference of the matches' greys than this hardly moves the least cost.
const EVEN_EXPOSURE: f64 = 8.0;

pub(super) struct Survey {
    patches: usize,
    /// The row of each sure match's corner, and its column in each picture.
    matches: Vec<(usize, [usize; 2])>,
}

impl Survey {
    pub(super) fn of(frames: &Array3<u8>) -> Self {
        let (_, height, width) = frames.dim();
        let spread = |side: usize| {
            let places = iproduct!(side.checked_sub(SIDE), 0..PATCHES);
            places.map(|(room, n)| n * room / PATCHES).dedup().collect_vec()
        };
        let corners = iproduct!(spread(height), spread(width)).collect_vec();
        let matches =
            corners.iter().filter_map(|&(y, x)| Some((y, [x, sure_match(frames, y, x)?])));
        Self { patches: corners.len(), matches: matches.collect() }
    }

    /// Refuses a pair that does not match, is the wrong way round, or has over a tenth of its matches
    /// beyond the shifts.
    pub(super) fn ensure_within(&self, shifts: usize) -> anyhow::Result<()> {
        let as_it_is = format!("--shifts {shifts} takes the pair as it is");
        let found = self.matches.iter().map(|&(_, [left, right])| left as isize - right as isize);
        let found = found.sorted().collect_vec();
        if found.len() < LEAST_MATCHES {
            // A few matches come about by chance in any pair, but those mostly lie out of range.
            let in_range =
                found.iter().filter(|shift| (-1..shifts as isize).contains(shift)).count();
            ensure!(
                in_range >= self.patches / 100 && 4 * in_range >= 3 * found.len(),
                "hardly any patch of the first picture has one match nearby in the same rows of the second, as a \
                 rectified stereo pair would have. {as_it_is}"
            );
            return Ok(());
        }
        let percentile = |percent: usize| found[found.len() * percent / 100];
        ensure!(
            percentile(50) >= -1 || percentile(90) > 0,
            "things lie further right in the second picture than in the first; name the left picture first. {as_it_is}"
        );
        ensure!(
            percentile(10) >= -1,
            "some things lie {} pixels further right in the second picture, and only shifts to the left are tried; \
             crop that much from the left of the second and the right of the first. {as_it_is}",
            -percentile(2)
        );
        ensure!(
            percentile(90) < shifts as isize,
            "the pair has shifts of {} pixels, and only {shifts} are tried; give --shifts {}",
            percentile(98),
            (percentile(98) as usize * 9 / 8).next_multiple_of(64)
        );
        Ok(())
    }

    /// Gives the right picture's matches the mean and the deviation of the left one's, if they are far from
    /// them. It says whether it did.
    pub(super) fn match_exposure(&self, frames: &mut Array3<u8>) -> bool {
        if self.matches.len() < LEAST_MATCHES {
            return false;
        }
        let [(mean, deviation), (own_mean, own_deviation)] = [0, 1].map(|k| {
            let patches = self
                .matches
                .iter()
                .map(|&(y, x)| frames.slice(s![k, y..y + SIDE, x[k]..x[k] + SIDE]));
            let greys = Array1::from_iter(patches.flatten().map(|&grey| f64::from(grey)));
            (greys.sum() / greys.len() as f64, greys.std(0.0))
        });
        let differs = own_deviation > 0.0
            && (mean - own_mean).hypot(deviation - own_deviation) >= EVEN_EXPOSURE;
        if differs {
            let matched =
                |grey: u8| mean + (f64::from(grey) - own_mean) * deviation / own_deviation;
            frames.index_axis_mut(Axis(0), 1).mapv_inplace(|grey| matched(grey).round() as u8);
        }
        differs
    }
}

/// Where the right picture has the left one's patch, if one place stands out within a third of the width.
/// The cost is the variance of the differences, which ignores brightness.
fn sure_match(frames: &Array3<u8>, y: usize, x: usize) -> Option<usize> {
    let width = frames.dim().2;
    let lefts = x.saturating_sub(width / 3)..(x + width / 3).min(width - SIDE) + 1;
    let mut sums = vec![[0; 2]; lefts.len()];
    for (i, j) in iproduct!(0..SIDE, 0..SIDE) {
        let (own, others) =
            (frames[[0, y + i, x + j]], frames.slice(s![1, y + i, lefts.start + j..]));
        for ([sum, squares], &other) in sums.iter_mut().zip(others.as_slice()?) {
            let difference = i32::from(own) - i32::from(other);
            (*sum, *squares) = (*sum + difference, *squares + difference * difference);
        }
    }
    let cost = |[sum, squares]: [i32; 2]| {
        (SIDE * SIDE) as i64 * i64::from(squares) - i64::from(sum).pow(2)
    };
    let costs = sums.into_iter().map(cost).collect_vec();
    let best = costs.iter().position_min()?;
    let rivals = costs.iter().enumerate().filter(|(n, _)| n.abs_diff(best) > NEAR);
    (*rivals.map(|(_, cost)| cost).min()? > MARGIN * costs[best]).then_some(lefts.start + best)
}
