//! Coloured lines on a grey picture, and its file.

use std::f64::consts::TAU;
use std::io::Cursor;

use anyhow::Context;
use cortexbench_core::frames::FRAMES;
use cortexbench_core::pictures::IMAGE;
use cortexbench_core::task::Input;
use image::{ImageFormat, Rgb, RgbImage};
use itertools::{Itertools, iproduct};
use ndarray::{ArrayView2, Axis, Ix3};

pub(crate) const YELLOW: Rgb<u8> = Rgb([255, 230, 0]);
pub(crate) const SKY: Rgb<u8> = Rgb([0, 200, 255]);
pub(crate) const ORANGE: Rgb<u8> = Rgb([255, 120, 0]);
pub(crate) const RED: Rgb<u8> = Rgb([255, 0, 0]);

/// Lines are a pixel thicker for each so many pixels of the shorter side, so that they show on a screen.
const SIDE_PER_THICKNESS: u32 = 1100;
/// An ellipse is drawn as so many lines.
const ARCS: u32 = 48;

/// A position's x and y.
pub(crate) type Point = [f64; 2];

pub(crate) struct Canvas(RgbImage);

impl Canvas {
    pub(crate) fn of_greys(greys: ArrayView2<'_, u8>) -> Self {
        let (width, height) = (greys.ncols() as u32, greys.nrows() as u32);
        Self(RgbImage::from_fn(width, height, |x, y| Rgb([greys[[y as usize, x as usize]]; 3])))
    }

    /// The colours come in row order, and `shape` is the height and the width.
    pub(crate) fn of_colours(
        shape: &[usize],
        colours: impl Iterator<Item = Rgb<u8>>,
    ) -> anyhow::Result<Self> {
        let &[height, width] = shape else { anyhow::bail!("the answer is no picture") };
        let bytes = colours.flat_map(|Rgb(channels)| channels).collect();
        Ok(Self(
            RgbImage::from_vec(width as u32, height as u32, bytes).context("pixels are missing")?,
        ))
    }

    /// An input's picture, or its first frame.
    pub(crate) fn of_input(input: &Input) -> anyhow::Result<Self> {
        Ok(match input.array(IMAGE) {
            Ok(image) => Self::of_greys(image.view()),
            Err(_) => Self::of_greys(input.array::<u8, Ix3>(FRAMES)?.index_axis(Axis(0), 0)),
        })
    }

    /// Colours one pixel, if the picture has it.
    pub(crate) fn paint(&mut self, [x, y]: [u32; 2], colour: Rgb<u8>) {
        if let Some(pixel) = self.0.get_pixel_mut_checked(x, y) {
            *pixel = colour;
        }
    }

    /// Joins each point to the next.
    pub(crate) fn path(&mut self, points: impl IntoIterator<Item = Point>, colour: Rgb<u8>) {
        let longest = self.0.width().max(self.0.height());
        let thickness = 1 + self.0.width().min(self.0.height()) / SIDE_PER_THICKNESS;
        for ([x0, y0], [x1, y1]) in points.into_iter().tuple_windows() {
            // The limit keeps a wild position in an unchecked answer from taking for ever.
            let steps = ((x1 - x0).hypot(y1 - y0).ceil() as u32).clamp(1, 2 * longest);
            for (step, i, j) in iproduct!(0..=steps, 0..thickness, 0..thickness) {
                let share = f64::from(step) / f64::from(steps);
                let place = [(x0, x1, i), (y0, y1, j)].map(|(from, to, aside)| {
                    (from + share * (to - from) + f64::from(aside) - f64::from(thickness / 2))
                        .round()
                });
                if place.iter().all(|&at| at >= 0.0) {
                    self.paint(place.map(|at| at as u32), colour);
                }
            }
        }
    }

    /// Draws the ellipse with these two radii, of which the first is turned by `angle` from x towards y.
    pub(crate) fn ellipse(&mut self, [x, y]: Point, radii: [f64; 2], angle: f64, colour: Rgb<u8>) {
        let (sine, cosine) = angle.sin_cos();
        let points = (0..=ARCS).map(|arc| {
            let (q, p) = (TAU * f64::from(arc) / f64::from(ARCS)).sin_cos();
            let (p, q) = (p * radii[0], q * radii[1]);
            [x + p * cosine - q * sine, y + p * sine + q * cosine]
        });
        self.path(points, colour);
    }

    pub(crate) fn circle(&mut self, centre: Point, radius: f64, colour: Rgb<u8>) {
        self.ellipse(centre, [radius; 2], 0.0, colour);
    }

    /// The content of a file with this extension.
    pub(crate) fn encode(self, extension: &str) -> anyhow::Result<Vec<u8>> {
        let mut file = Cursor::new(Vec::new());
        let format = ImageFormat::from_extension(extension).context("no such format")?;
        self.0.write_to(&mut file, format)?;
        Ok(file.into_inner())
    }
}
