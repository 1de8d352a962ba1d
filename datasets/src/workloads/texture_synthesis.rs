//! texture_synthesis's cases, its settings, and its texture in the sample's colours.

use anyhow::Context;
use cortexbench_core::task::{Input, Shapes, Task};
use cortexbench_core::texture_synthesis::{COLOURS, SAMPLE, SOURCES, TextureSynthesis};
use cortexbench_core::{Arrays, Parameters};
use image::Rgb;
use ndarray::{Ix2, Ix3};

use crate::frames::first_frame;
use crate::pictures::{Benchmark, Canvas, Pictures};
use crate::settings::whole_from;
use crate::{
    Argument, CaseDefinition, Definition, Describe, Export, Reader, Request, Setting, Settings,
};

static SCALE: Setting = Setting::by_key(
    "scale",
    "N",
    "The texture's sides are so many times the sample's [default: the case's, or 10]",
    |text| whole_from(1, text),
);

static WINDOW: Setting = Setting {
    key: "window",
    flag: Some("window"),
    short: None,
    value_name: "N",
    help: "The side of the surroundings that are compared [default: the case's, or 3]",
    is_for_files: false,
    normalise: |text| whole_from(2, text),
};

const BENCHMARK: Benchmark = Benchmark {
    pictures: Pictures::Sample,
    generate: first_frame,
    settings: |size| match size {
        "test" => settings(2, 2),
        "sim_fast" => settings(2, 3),
        "sim" => settings(3, 2),
        "sqcif" => settings(6, 2),
        "qcif" => settings(10, 2),
        "vga" => settings(20, 3),
        "fullhd" => settings(20, 15),
        _ => settings(10, 3),
    },
    ..Benchmark::on_scene(TextureSynthesis::NAME, [[96, 96], [48, 48], [48, 48]])
};

pub(crate) static DEFINITION: Definition = Definition {
    name: TextureSynthesis::NAME,
    description: "a texture grown from a sample",
    settings: &[&SCALE, &WINDOW],
    arguments: &[Argument::Path("FOLDER|PICTURE")],
    reader: &Reader {
        compiled_in: Some(|path| BENCHMARK.folders().compiled_in(path)),
        ..Reader::plain(read)
    },
    exports: &[Export::picture("Paint the texture in the sample's colours", draw)],
    describe: Some(describe),
    remark: None,
    cases: || {
        let cases =
            BENCHMARK.cases().into_iter().zip([settings(8, 3), settings(12, 9), settings(10, 15)]);
        cases.map(|(case, settings)| CaseDefinition { settings, ..case }).collect()
    },
    of_shape: Some(|shape| BENCHMARK.of_shape(shape)),
    tiny: || CaseDefinition { settings: settings(4, 3), ..BENCHMARK.seeded("tiny", [32, 32]) },
    traced: || CaseDefinition { settings: settings(1, 5), ..BENCHMARK.seeded("traced", [8, 11]) },
    configure: |settings| {
        let mut job = TextureSynthesis::default();
        job.scale = settings.get(&SCALE).unwrap_or(job.scale);
        job.window = settings.get(&WINDOW).unwrap_or(job.window);
        Ok(Box::new(job))
    },
};

fn settings(scale: usize, window: usize) -> Settings {
    Settings::default().with(&SCALE, scale).with(&WINDOW, window)
}

fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    let remedy = "the texture would be too large; crop the sample, or lower --set scale";
    let ensure_fits = &|shapes: &Shapes| (request.ensure_fits)(shapes).context(remedy);
    BENCHMARK.read(&Request { ensure_fits, ..*request })
}

fn describe(_: &Settings, parameters: &Parameters, input: &Input) -> anyhow::Result<Describe> {
    let (job, sample) =
        (TextureSynthesis::from_parameters(parameters)?, input.array::<u8, Ix2>(SAMPLE)?);
    let (width, height) = (job.scale * sample.ncols(), job.scale * sample.nrows());
    let line = format!("The texture is {width} wide and {height} high, and tiles.");
    Ok(Box::new(move |_| vec![line.clone()]))
}

fn draw(
    _: &Parameters,
    input: &Input,
    answer: &Arrays,
    extension: &str,
) -> anyhow::Result<Vec<u8>> {
    let palette: Vec<_> = match input.array::<u8, Ix3>(COLOURS) {
        Ok(colours) => {
            colours.rows().into_iter().map(|own| Rgb([own[0], own[1], own[2]])).collect()
        }
        Err(_) => input.array::<u8, Ix2>(SAMPLE)?.iter().map(|&grey| Rgb([grey; 3])).collect(),
    };
    let sources = answer.get(SOURCES).context("the answer has no sources")?;
    let colour = |source: f64| palette.get(source as usize).copied().unwrap_or(Rgb([0; 3]));
    Canvas::of_colours(sources.shape(), sources.values().map(colour))?.encode(extension)
}
