//! disparity's cases, its settings and its depth map.

mod survey;

use anyhow::Context;
use cortexbench_core::disparity::{DISPARITY, Disparity};
use cortexbench_core::frames::FRAMES;
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Arrays, Parameters};
use itertools::Itertools;
use ndarray::{Array2, Array3, Ix2};

use self::survey::Survey;
use crate::pictures::{
    Benchmark, Canvas, Pictures, RED, add_layer, csv, is_upstream_folder, scene,
};
use crate::random::SplitMix64;
use crate::settings::{true_or_false, whole_from};
use crate::{
    Argument, CaseDefinition, Definition, Describe, Export, Reader, Request, Setting, Settings,
};

/// The built-in shifts are below this.
const DEEPEST: usize = 64;

static WINDOW: Setting = Setting {
    key: "window",
    flag: Some("window"),
    short: None,
    value_name: "W",
    help: "An even number, one more than the side of the square that is compared [default: 8]",
    is_for_files: false,
    normalise: |text| whole_from(2, text),
};

static SHIFTS: Setting = Setting {
    key: "shifts",
    flag: Some("shifts"),
    short: None,
    value_name: "D",
    help: "The number of shifts that are tried, from 0 [default: 64]",
    is_for_files: false,
    normalise: |text| whole_from(1, text),
};

static EXPOSURE: Setting = Setting {
    key: "match_exposure",
    flag: None,
    short: None,
    value_name: "true|false",
    help: "Give your right picture the brightness and the contrast of the left one [default: true]",
    is_for_files: true,
    normalise: true_or_false,
};

const BENCHMARK: Benchmark = Benchmark {
    name: Disparity::NAME,
    pictures: Pictures::Pair,
    sizes: [[288, 352], [720, 1280], [1080, 1920]],
    description: "a seeded scene of squares, seen twice with a seeded depth",
    generate,
    settings: |size| match size {
        "test" => settings(2, 1),
        "sim_fast" => settings(4, 4),
        "sim" => settings(4, 8),
        _ => Settings::default(),
    },
    refused_sizes: &[],
};

pub(crate) static DEFINITION: Definition = Definition {
    name: Disparity::NAME,
    description: "depth from a stereo pair",
    settings: &[&WINDOW, &SHIFTS, &EXPOSURE],
    arguments: &[Argument::Path("FOLDER|LEFT"), Argument::MorePaths("RIGHT")],
    reader: &Reader {
        compiled_in: Some(|path| BENCHMARK.folders().compiled_in(path)),
        ..Reader::plain(read)
    },
    exports: &[
        Export::picture("Draw the depth map", draw),
        Export::csv("List each pixel's shift", list),
    ],
    describe: Some(describe),
    remark: None,
    cases: || BENCHMARK.cases(),
    of_shape: Some(|shape| BENCHMARK.of_shape(shape)),
    tiny: || BENCHMARK.seeded("tiny", [72, 88]),
    traced: || CaseDefinition { settings: settings(4, 5), ..BENCHMARK.seeded("traced", [6, 9]) },
    configure: |settings| {
        let default = Disparity::default();
        let window = settings.get(&WINDOW).unwrap_or(default.window);
        Ok(Box::new(Disparity::new(window, settings.get(&SHIFTS).unwrap_or(default.shifts))))
    },
};

fn settings(window: usize, shifts: usize) -> Settings {
    Settings::default().with(&WINDOW, window).with(&SHIFTS, shifts)
}

fn generate(size @ [height, width]: [usize; 2]) -> Array3<u8> {
    let mut random = SplitMix64::new();
    let scene = scene([height, width + DEEPEST], &mut random);
    let [shifts, noise] = [(60, DEEPEST), (1, 4)].map(|(side, bound)| {
        let mut layer = Array2::zeros(size);
        add_layer(&mut layer, side, bound, &mut random);
        layer
    });
    Array3::from_shape_fn((2, height, width), |(k, y, x)| match k {
        0 => scene[[y, x + DEEPEST - usize::from(shifts[[y, x]])]] + noise[[y, x]],
        _ => scene[[y, x + DEEPEST]],
    })
}

/// A person's pair is given one exposure, and must fit the default shifts if nobody chose others.
fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    let input = BENCHMARK.read(request)?;
    if is_upstream_folder(request.path) {
        return Ok(input);
    }
    let mut frames = Disparity::decode::<f64>(&input)?.into_owned();
    let survey = Survey::of(&frames);
    if !request.settings.has(&SHIFTS) {
        survey.ensure_within(Disparity::default().shifts)?;
    }
    if request.settings.get(&EXPOSURE).unwrap_or(true) && survey.match_exposure(&mut frames) {
        (request.notify)(format!(
            "the right picture is given the left one's exposure ({}=false leaves it)",
            EXPOSURE.name()
        ));
    }
    Ok(Input::default().with(FRAMES, frames))
}

/// Each pixel's shift, unless it has no match.
fn map_of(job: Disparity, answer: &Arrays) -> anyhow::Result<Array2<Option<usize>>> {
    let map = answer.get(DISPARITY).context("the answer has no disparity")?.widened();
    Ok(map.into_dimensionality::<Ix2>()?.mapv(|d| Some(d as usize).filter(|&d| d < job.shifts)))
}

fn describe(_: &Settings, parameters: &Parameters, _: &Input) -> anyhow::Result<Describe> {
    let job = Disparity::from_parameters(parameters)?;
    Ok(Box::new(move |answer| {
        let map = map_of(job, answer).unwrap_or_default();
        let shifts = map.iter().flatten().sorted_unstable().collect_vec();
        let median = shifts.get(shifts.len() / 2).map(|d| format!(", with a median shift of {d}"));
        let (matched, all) = (shifts.len(), map.len());
        vec![format!("{matched} of the {all} pixels have a match{}.", median.unwrap_or_default())]
    }))
}

fn draw(
    parameters: &Parameters,
    _: &Input,
    answer: &Arrays,
    extension: &str,
) -> anyhow::Result<Vec<u8>> {
    let job = Disparity::from_parameters(parameters)?;
    let map = map_of(job, answer)?;
    let mut canvas =
        Canvas::of_greys(map.mapv(|d| (255 * d.unwrap_or(0) / job.shifts) as u8).view());
    for ((y, x), _) in map.indexed_iter().filter(|(_, shift)| shift.is_none()) {
        canvas.paint([x as u32, y as u32], RED);
    }
    canvas.encode(extension)
}

fn list(parameters: &Parameters, _: &Input, answer: &Arrays, _: &str) -> anyhow::Result<Vec<u8>> {
    let map = map_of(Disparity::from_parameters(parameters)?, answer)?;
    Ok(csv("x,y,disparity", map.indexed_iter().filter_map(|((y, x), &d)| Some([x, y, d?]))))
}
