//! The tracks as a person gets them.
//!
//! The job loses a point only at an edge or on a flat patch, and goes on with one that has slipped off its
//! corner. So a track ends here at the first step after which its patch looks different.

use cortexbench_core::frames::Frames;
use cortexbench_core::task::{Input, Task};
use cortexbench_core::tracking::{FOLLOWED, TRACKS, Tracking};
use cortexbench_core::{Arrays, Parameters, Quirks};
use itertools::{Itertools, iproduct};
use ndarray::Array1;

use crate::pictures::{Canvas, ORANGE, Point, SKY, YELLOW, csv, rows};
use crate::{Describe, Settings};

/// Two patches show the same thing if their correlation is at least this.
const LEAST_CORRELATION: f64 = 0.9;
/// A compared patch reaches so many pixels from its point.
const REACH: i32 = 10;

struct Track {
    /// Its position in each frame, from the first.
    points: Vec<Point>,
    has_slipped: bool,
}

fn tracks(job: Tracking, frames: &Frames, answer: &Arrays) -> anyhow::Result<Vec<Track>> {
    let (positions, followed) = (rows::<2>(answer, TRACKS)?, rows::<1>(answer, FOLLOWED)?);
    let track = |(n, &[steps]): (usize, &[f64; 1])| {
        let all = positions.iter().skip(n).step_by(followed.len());
        let mut points = all.take((steps as usize).min(frames.dim().0)).copied().collect_vec();
        let patches = points.iter().enumerate().map(|(k, &point)| patch(frames, k, point));
        let slip = patches.tuple_windows().position(|(a, b)| (a * b).sum() < LEAST_CORRELATION);
        let slip = slip.filter(|_| job.quirks == Quirks::Mend);
        points.truncate(slip.map_or(usize::MAX, |last| last + 1));
        Track { points, has_slipped: slip.is_some() }
    };
    Ok(followed.iter().enumerate().map(track).collect())
}

/// The greys around a point, less their mean and of length 1. Each is the mean of a square of 2 pixels
/// a side, which calms noise.
fn patch(frames: &Frames, k: usize, [x, y]: Point) -> Array1<f64> {
    let (_, height, width) = frames.dim();
    let overlaps = |at: f64, side: usize| {
        let (first, part) = ((at - 0.5).floor(), (at - 0.5).rem_euclid(1.0));
        [(0.0, 1.0 - part), (1.0, 1.0), (2.0, part)]
            .map(|(n, weight)| (((first + n) as usize).min(side - 1), weight))
    };
    let greys = Array1::from_iter(iproduct!(-REACH..=REACH, -REACH..=REACH).map(|(i, j)| {
        let pixels =
            iproduct!(overlaps(y + f64::from(i), height), overlaps(x + f64::from(j), width));
        pixels
            .map(|((row, p), (column, q))| p * q * f64::from(frames[[k, row, column]]))
            .sum::<f64>()
    }));
    let centred = &greys - greys.sum() / greys.len() as f64;
    &centred / centred.pow2().sum().sqrt().max(f64::MIN_POSITIVE)
}

fn read(parameters: &Parameters, input: &Input) -> anyhow::Result<(Tracking, Frames)> {
    Ok((Tracking::from_parameters(parameters)?, Tracking::decode::<f64>(input)?))
}

pub(super) fn describe(
    _: &Settings,
    parameters: &Parameters,
    input: &Input,
) -> anyhow::Result<Describe> {
    let (job, frames) = read(parameters, input)?;
    Ok(Box::new(move |answer| {
        let tracks = tracks(job, &frames, answer).unwrap_or_default();
        let mut lines = vec![
            format!("Corners: {}. These are the median moves into each frame:", tracks.len()),
            "frame    points         x         y".to_owned(),
        ];
        for k in 1..frames.dim().0 {
            match median_move(&tracks, k) {
                Ok((points, [x, y])) => lines.push(format!("{k:5} {points:9} {x:9.3} {y:9.3}")),
                Err(cause) => {
                    lines.push(format!("From frame {k} on there is no median, since {cause}."));
                    break;
                }
            }
        }
        let slipped = tracks.iter().filter(|track| track.has_slipped).count();
        lines.extend((slipped > 0).then(|| format!(
            "Tracks that are cut where their patches stop matching: {slipped}. tracking follows about 3 pixels a frame, so shrink frames that move more."
        )));
        lines
    }))
}

/// The points that reach frame k, and their median move into it.
fn median_move(tracks: &[Track], k: usize) -> Result<(usize, Point), &'static str> {
    let pairs = tracks.iter().filter_map(|track| track.points.get(k - 1..=k)).collect_vec();
    let slipped = tracks.iter().filter(|track| track.has_slipped && track.points.len() == k);
    // The points that are left are then the slowest, and their median is not the frame's.
    if slipped.count() > pairs.len() {
        return Err("most points changed, or moved too far to follow");
    }
    let [x, y] = [0, 1].map(|axis| {
        let moves = pairs.iter().map(|pair| pair[1][axis] - pair[0][axis]);
        moves.sorted_by(f64::total_cmp).nth(pairs.len() / 2)
    });
    let median =
        x.zip(y).ok_or("every point is on a flat patch, or too near an edge for the window")?;
    Ok((pairs.len(), median.into()))
}

pub(super) fn draw(
    parameters: &Parameters,
    input: &Input,
    answer: &Arrays,
    extension: &str,
) -> anyhow::Result<Vec<u8>> {
    let ((job, frames), mut canvas) = (read(parameters, input)?, Canvas::of_input(input)?);
    for Track { points, .. } in tracks(job, &frames, answer)? {
        let colour = if points.len() == frames.dim().0 { SKY } else { ORANGE };
        points.iter().take(1).for_each(|&start| canvas.circle(start, 3.0, colour));
        canvas.path(points, YELLOW);
    }
    canvas.encode(extension)
}

pub(super) fn list(
    parameters: &Parameters,
    input: &Input,
    answer: &Arrays,
    _: &str,
) -> anyhow::Result<Vec<u8>> {
    let (job, frames) = read(parameters, input)?;
    let lines = tracks(job, &frames, answer)?.into_iter().enumerate().flat_map(|(n, track)| {
        let points = track.points.into_iter().enumerate();
        points.map(move |(k, [x, y])| [format!("{n},{k},{x:.3},{y:.3}")])
    });
    Ok(csv("track,frame,x,y", lines))
}
