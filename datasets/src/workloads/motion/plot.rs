//! The blocks' forward vectors, in a panel for each frame.

use anyhow::{Context, ensure};
use cortexbench_core::frames::{COUNT, FRAMES};
use cortexbench_core::motion::{BLOCKS, MOTION, SIDE, VOTES, blocks_along};
use cortexbench_core::task::Input;
use cortexbench_core::{AnyArray, Arrays, Parameters};
use ndarray::{Ix2, Ix4};

use crate::{Export, Rendering};

pub(super) const PLOT: Export = Export {
    flag: "plot",
    help: "Plot the blocks' vectors",
    extensions: &["svg"],
    rendering: Rendering::Whole(render),
};

/// The panels on a side, and the longest side of one.
const PANELS: usize = 4;
const PANEL: f64 = 300.0;
const MARGIN: f64 = 26.0;
/// The most blocks that are drawn along a side.
const MOST_BLOCKS: usize = 24;
/// A block's vector is marked if it is further than so many pixels from its frame's.
const STRAY: f64 = 1.0;

const STYLE: &str = "text{font:14px sans-serif;fill:#222}rect{fill:#f4f4f2}\
    path{fill:none;stroke-linecap:round;stroke-width:1.2}.tails{stroke:#222;stroke-width:2.4}\
    .usual{stroke:#0072b2}.stray{stroke:#d55e00}";

fn render(_: &Parameters, input: &Input, answer: &Arrays, _: &str) -> anyhow::Result<Vec<u8>> {
    let [_, height, width] = input.shapes().axes(FRAMES).context("the input has no frames")?;
    let array =
        |name: &str| answer.get(name).map(AnyArray::widened).context("the answer lacks an array");
    let (blocks, motion) = (
        array(BLOCKS)?.into_dimensionality::<Ix4>()?,
        array(MOTION)?.into_dimensionality::<Ix2>()?,
    );
    let votes = array(VOTES).ok();
    let (down, across) = (blocks_along(height), blocks_along(width));
    let is_whole = blocks.dim() == (COUNT, 2, down * across, 2) && motion.dim() == (COUNT, 2);
    ensure!(is_whole, "the answer's arrays have the wrong shapes");

    let (scale, step) = (PANEL / height.max(width) as f64, down.max(across).div_ceil(MOST_BLOCKS));
    let (panel_width, panel_height) = (scale * width as f64, scale * height as f64);
    let panel = |k: usize| {
        let [mut tails, mut usual, mut stray] = [(); 3].map(|()| String::new());
        for (row, column) in
            itertools::iproduct!((0..down).step_by(step), (0..across).step_by(step))
        {
            if votes.as_ref().and_then(|votes| votes.get([k, 0, row * across + column]))
                == Some(&0.0)
            {
                continue;
            }
            let vector = [0, 1].map(|axis: usize| blocks[[k, 0, row * across + column, axis]]);
            let [x, y] = [column, row].map(|place| scale * SIDE as f64 * (place as f64 + 1.5));
            // Nothing limits a vector, so a long one is cut to the search's reach.
            let stretch = scale * step as f64 / (vector[0].hypot(vector[1]) / SIDE as f64).max(1.0);
            let is_stray = (vector[0] - motion[[k, 0]]).hypot(vector[1] - motion[[k, 1]]) > STRAY;
            let lines = if is_stray { &mut stray } else { &mut usual };
            *lines +=
                &format!("M{x:.1} {y:.1}l{:.1} {:.1}", stretch * vector[0], stretch * vector[1]);
            tails += &format!("M{x:.1} {y:.1}h0");
        }
        let left = MARGIN + (k % PANELS) as f64 * (PANEL + MARGIN);
        let top = 3.0 * MARGIN + (k / PANELS) as f64 * (panel_height + 1.5 * MARGIN);
        format!(
            r#"<g transform="translate({left:.0} {top:.0})"><text y="-6">frame {k}: ({:.2}, {:.2})</text><rect width="{panel_width:.1}" height="{panel_height:.1}"/><path class="usual" d="{usual}"/><path class="stray" d="{stray}"/><path class="tails" d="{tails}"/></g>"#,
            motion[[k, 0]],
            motion[[k, 1]],
        )
    };
    let thinning = match step {
        1 => String::new(),
        _ => format!(
            " One block in {step} is drawn on each axis, with its line {step} times as long."
        ),
    };
    let page_width = MARGIN + PANELS as f64 * (PANEL + MARGIN);
    let page_height = 2.5 * MARGIN + PANELS as f64 * (panel_height + 1.5 * MARGIN);
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {page_width:.0} {page_height:.0}"><style>{STYLE}</style>
<rect width="100%" height="100%" style="fill:white"/>
<text x="{MARGIN}" y="20">From each block's centre to where frame 0 shows it, cut at {SIDE} pixels. x runs right and y down.</text>
<text x="{MARGIN}" y="40">Orange lines differ from their frame's vector by over {STRAY} pixel.{thinning}</text>
{}
</svg>
"#,
        (0..COUNT).map(panel).collect::<Vec<_>>().join("\n"),
    );
    Ok(svg.into_bytes())
}
