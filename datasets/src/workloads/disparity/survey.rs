//! Seeks a few patches of a person's pair far either way. The job finds a shift for nearly every pixel
//! whether or not the true one is in its range, so only this can tell that the map would be wrong.

use anyhow::ensure;
use cortexbench_core::frames::Frames;
use itertools::{Itertools, iproduct};
use ndarray::s;

/// The patches along each axis, and a patch's side.
const PATCHES: usize = 20;
const SIDE: usize = 15;
/// A match is sure if every shift that is over `NEAR` pixels away costs so many times as much.
const MARGIN: u32 = 3;
const NEAR: usize = 4;
/// Fewer sure matches than this say nothing.
const LEAST_MATCHES: usize = 20;

/// Refuses a pair that is the wrong way round, or has over a tenth of its matches beyond the shifts.
pub(super) fn ensure_within(frames: &Frames, shifts: usize) -> anyhow::Result<()> {
    let (_, height, width) = frames.dim();
    let spread = |side: usize| {
        side.checked_sub(SIDE)
            .into_iter()
            .flat_map(|room| (0..PATCHES).map(move |n| n * room / PATCHES))
            .dedup()
    };
    let corners = iproduct!(spread(height), spread(width).collect_vec());
    let found = corners.filter_map(|(y, x)| sure_shift(frames, y, x)).sorted().collect_vec();
    if found.len() < LEAST_MATCHES {
        return Ok(());
    }
    let percentile = |percent: usize| found[found.len() * percent / 100];
    ensure!(
        percentile(90) >= 0 && (percentile(50) >= 0 || percentile(90) > 0),
        "things lie further right in the second picture than in the first; name the left picture first"
    );
    ensure!(
        percentile(10) >= -1,
        "some things lie {} pixels further right in the second picture, and only shifts to the left are tried; \
         crop that much from the left of the second and the right of the first, or take the pair as it is with --shifts {shifts}",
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

/// The shift of the left picture's patch with this corner, if one stands out within a third of the width.
fn sure_shift(frames: &Frames, y: usize, x: usize) -> Option<isize> {
    let width = frames.dim().2;
    let lefts = x.saturating_sub(width / 3)..(x + width / 3).min(width - SIDE) + 1;
    let mut costs = vec![0; lefts.len()];
    for (i, j) in iproduct!(0..SIDE, 0..SIDE) {
        let (own, others) =
            (frames[[0, y + i, x + j]], frames.slice(s![1, y + i, lefts.start + j..]));
        for (cost, other) in costs.iter_mut().zip(others.as_slice()?) {
            *cost += u32::from(own.abs_diff(*other)).pow(2);
        }
    }
    let best = costs.iter().position_min()?;
    let rival =
        costs.iter().enumerate().filter(|(n, _)| n.abs_diff(best) > NEAR).map(|(_, c)| c).min()?;
    (*rival > MARGIN * costs[best]).then(|| x as isize - (lefts.start + best) as isize)
}
