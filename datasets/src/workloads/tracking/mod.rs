//! tracking's cases and its settings.

mod tracks;

use cortexbench_core::task::Task;
use cortexbench_core::tracking::Tracking;
use ndarray::Array3;

use crate::pictures::{Benchmark, Pictures, scene};
use crate::random::SplitMix64;
use crate::settings::whole_from;
use crate::{Argument, CaseDefinition, Definition, Export, QUIRKS, Reader, Setting, Settings};

/// The frames of a built-in case, and of all but one of upstream's sizes.
const FRAMES: usize = 4;

static WINDOW: Setting = Setting {
    key: "window",
    flag: Some("window"),
    short: None,
    value_name: "W",
    help: "An even number, half the side of the patch that is followed [default: 4]",
    is_for_files: false,
    normalise: |text| whole_from(2, text),
};

static CANDIDATES: Setting = Setting::by_key(
    "candidates",
    "N",
    "How many of the strongest pixels the corners are chosen from [default: 1600]",
    |text| whole_from(1, text),
);

static ITERATIONS: Setting = Setting {
    key: "iterations",
    help: "The most moves of a point on each level [default: 20]",
    ..CANDIDATES
};

/// The original's job is of no use, so this default is the same for every command.
static DIRECTION: Setting = Setting {
    help: "Step away from the match as the original does, or towards it [default: mend]",
    ..QUIRKS
};

const BENCHMARK: Benchmark = Benchmark {
    name: Tracking::NAME,
    pictures: Pictures::Sequence(|size| if size == "sqcif" { 2 } else { FRAMES }),
    sizes: [[480, 640], [1080, 1920], [2160, 3840]],
    description: "a seeded scene of squares, which moves by (−1.25, −0.75) a frame",
    generate,
    settings: |size| match size {
        "sim" => settings(2, 200, 2),
        "sqcif" => settings(8, 500, 15),
        "qcif" => settings(12, 400, 15),
        "cif" => settings(20, 500, 20),
        "vga" => settings(32, 400, 20),
        "fullhd" => settings(48, 500, 20),
        _ => Settings::default(),
    },
    refused_sizes: &[],
};

pub(crate) static DEFINITION: Definition = Definition {
    name: Tracking::NAME,
    description: "corners followed through frames",
    settings: &[&WINDOW, &CANDIDATES, &ITERATIONS, &DIRECTION],
    arguments: &[Argument::Path("FOLDER|PICTURE"), Argument::MorePaths("PICTURE…")],
    reader: &Reader {
        compiled_in: Some(|path| BENCHMARK.folders().compiled_in(path)),
        ..Reader::plain(|request| BENCHMARK.read(request))
    },
    exports: &[
        Export::picture("Draw the tracks on the first frame", tracks::draw),
        Export::csv("List each track's positions", tracks::list),
    ],
    describe: Some(tracks::describe),
    remark: None,
    cases: || BENCHMARK.cases(),
    of_shape: Some(|shape| BENCHMARK.of_shape(shape)),
    tiny: || BENCHMARK.seeded("tiny", [48, 64]),
    traced: || CaseDefinition {
        settings: settings(4, 200, 20),
        ..BENCHMARK.seeded("traced", [32, 40])
    },
    configure: |settings| {
        let mut job = Tracking::default();
        job.window = settings.get(&WINDOW).unwrap_or(job.window);
        job.candidates = settings.get(&CANDIDATES).unwrap_or(job.candidates);
        job.iterations = settings.get(&ITERATIONS).unwrap_or(job.iterations);
        job.quirks = settings.get(&DIRECTION).unwrap_or(job.quirks);
        Ok(Box::new(job))
    },
};

fn settings(window: usize, candidates: usize, iterations: usize) -> Settings {
    let settings = Settings::default().with(&WINDOW, window);
    settings.with(&CANDIDATES, candidates).with(&ITERATIONS, iterations)
}

/// Frame k samples the scene 3k quarters of a pixel down, and 5k across.
fn generate([height, width]: [usize; 2]) -> Array3<u8> {
    let scene = scene([height + 4, width + 4], &mut SplitMix64::new());
    let (greys, stride) = (scene.as_slice().expect("the layout is standard"), scene.ncols());
    Array3::from_shape_fn((FRAMES, height, width), |(k, y, x)| {
        let (corner, p, q) = ((y + 3 * k / 4) * stride + x + 5 * k / 4, 3 * k % 4, 5 * k % 4);
        let along = |at: usize| (4 - q) * usize::from(greys[at]) + q * usize::from(greys[at + 1]);
        (((4 - p) * along(corner) + p * along(corner + stride) + 8) / 16) as u8
    })
}
