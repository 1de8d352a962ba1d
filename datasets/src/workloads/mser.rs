//! mser's cases, its settings, and its regions as ellipses.

use cortexbench_core::mser::{MOMENTS, Mser, REGIONS};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Arrays, Parameters};

use crate::pictures::{Benchmark, Canvas, YELLOW, csv, rows};
use crate::settings::{true_or_false, whole_from};
use crate::{Argument, Definition, Describe, Export, Reader, Setting, Settings};

static DELTA: Setting = Setting::by_key(
    "delta",
    "N",
    "The greys over which a region must be stable [default: 2]",
    |text| whole_from(1, text),
);

static INVERT: Setting = Setting::by_key(
    "invert",
    "true|false",
    "Seek bright regions, and not dark ones [default: false]",
    true_or_false,
);

const BENCHMARK: Benchmark =
    Benchmark::on_scene(Mser::NAME, [[480, 640], [1080, 1920], [2160, 3840]]);

pub(crate) static DEFINITION: Definition = Definition {
    name: Mser::NAME,
    description: "maximally stable regions",
    settings: &[&DELTA, &INVERT],
    arguments: &[Argument::Path("FOLDER|PICTURE")],
    reader: &Reader::plain(|request| BENCHMARK.read(request)),
    exports: &[
        Export::picture("Draw each region's ellipse", draw),
        Export::csv("List the regions", list),
    ],
    describe: Some(describe),
    remark: None,
    cases: || BENCHMARK.cases(),
    of_shape: Some(|shape| BENCHMARK.of_shape(shape)),
    tiny: || BENCHMARK.seeded("tiny", [144, 176]),
    traced: || BENCHMARK.seeded("traced", [24, 32]),
    configure: |settings| {
        let delta = settings.get(&DELTA).unwrap_or(Mser::default().delta);
        Ok(Box::new(Mser::new(delta, settings.get(&INVERT).unwrap_or(false))))
    },
};

/// The ellipse of two standard deviations around a region's centre.
struct Ellipse {
    centre: [f64; 2],
    radii: [f64; 2],
    /// The turn of the longer radius, from x towards y.
    angle: f64,
}

fn regions(answer: &Arrays) -> anyhow::Result<impl Iterator<Item = ([f64; 3], Ellipse)>> {
    let pairs = rows::<3>(answer, REGIONS)?.into_iter().zip(rows::<5>(answer, MOMENTS)?);
    Ok(pairs.map(|(region @ [_, _, area], moments)| {
        let [x, y, xx, xy, yy] = moments.map(|sum| sum / area);
        let (a, b, c) = (xx - x * x, xy - x * y, yy - y * y);
        let spread = ((a - c) / 2.0).hypot(b);
        let radii = [spread, -spread].map(|by| 2.0 * ((a + c) / 2.0 + by).max(0.0).sqrt());
        (region, Ellipse { centre: [x, y], radii, angle: (2.0 * b).atan2(a - c) / 2.0 })
    }))
}

fn describe(_: &Settings, parameters: &Parameters, _: &Input) -> anyhow::Result<Describe> {
    let (kind, hint) = match Mser::from_parameters(parameters)?.invert {
        true => ("Bright", ""),
        false => ("Dark", " --set invert=true finds the bright ones."),
    };
    Ok(Box::new(move |answer| {
        vec![format!("{kind} regions: {}.{hint}", regions(answer).map_or(0, Iterator::count))]
    }))
}

fn draw(
    _: &Parameters,
    input: &Input,
    answer: &Arrays,
    extension: &str,
) -> anyhow::Result<Vec<u8>> {
    let mut canvas = Canvas::of_input(input)?;
    for (_, Ellipse { centre, radii, angle }) in regions(answer)? {
        canvas.ellipse(centre, radii, angle, YELLOW);
    }
    canvas.encode(extension)
}

fn list(_: &Parameters, _: &Input, answer: &Arrays, _: &str) -> anyhow::Result<Vec<u8>> {
    let lines =
        regions(answer)?.map(|([p, q, area], Ellipse { centre: [x, y], radii: [a, b], angle })| {
            [format!("{x:.3},{y:.3},{area},{a:.3},{b:.3},{:.2},{p},{q}", angle.to_degrees())]
        });
    Ok(csv("x,y,area,long_radius,short_radius,degrees,pixel_x,pixel_y", lines))
}
