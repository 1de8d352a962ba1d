//! srr's cases, in upstream's sizes, and its files.

mod picture;
mod upstream;
mod vectors;

use std::path::PathBuf;

use anyhow::Context;
use cortexbench_core::ElementType;
use cortexbench_core::frames::{COUNT, FRAMES};
use cortexbench_core::motion::{self, Motion};
use cortexbench_core::srr::{Srr, VECTORS};
use cortexbench_core::task::{Input, Task};
use ndarray::{Array2, Array3, arr2};

use crate::frames::{self, FIRST_SIXTEEN, NUMBERS, Numbers, Scene, Sequence};
use crate::{Argument, CaseDefinition, Definition, QUIRKS, Reader, Request, Setting};

static VECTORS_FILE: Setting = Setting::file(
    "vectors",
    "A line \"x y\" for each frame [default: the folder's vectors.txt, or motion's estimate]",
);

static READER: Reader = Reader::plain(read);

pub(crate) static DEFINITION: Definition = Definition {
    name: Srr::NAME,
    description: "super-resolution",
    settings: &[&NUMBERS, &VECTORS_FILE, &QUIRKS],
    arguments: &[Argument::Path("FOLDER")],
    reader: &READER,
    exports: &[picture::PICTURE],
    describe: None,
    remark: None,
    cases,
    of_shape: Some(|shape| {
        let size @ [height, width] = [shape.rows(), shape.columns()];
        seeded(&format!("{height}x{width}"), size)
    }),
    tiny: || seeded("tiny", [3, 3]),
    traced: || seeded("traced", [3, 4]),
    configure: |settings| Ok(Box::new(Srr::new(settings.get(&QUIRKS).unwrap_or_default()))),
};

fn input(frames: Array3<u8>, vectors: Array2<f64>) -> Input {
    Input::default().with(FRAMES, frames).with(VECTORS, vectors)
}

fn seeded(name: &str, size: [usize; 2]) -> CaseDefinition {
    let shapes = frames::shapes(size).with(VECTORS, ElementType::F64, &[COUNT, 2]);
    CaseDefinition::new(name, shapes, frames::DESCRIPTION, move || {
        let Scene { frames, vectors } = Scene::new(size);
        input(frames, vectors)
    })
}

fn cases() -> Vec<CaseDefinition> {
    let case = |sequence: Sequence, numbers: Numbers, compiled_in: upstream::Vectors| {
        let read = move |request: &Request<'_>| {
            let file = request.settings.get::<PathBuf>(&VECTORS_FILE);
            let vectors = file.map_or(Ok(arr2(&compiled_in)), |file| vectors::read(&file))?;
            Ok(input(frames::read(request, Some(numbers))?, vectors))
        };
        seeded(sequence.case, sequence.size).mirroring(sequence.upstream("srr", read))
    };
    let alpacas = [0, 1, 2, 3, 19, 5, 6, 7, 8, 9, 10, 11, 20, 13, 14, 15];
    let large = case(frames::LARGE, FIRST_SIXTEEN, upstream::LARGE);
    vec![
        case(frames::SMALL, FIRST_SIXTEEN, upstream::SMALL),
        case(frames::MEDIUM, alpacas, upstream::MEDIUM),
        CaseDefinition { is_too_slow_for_baseline: true, ..large },
    ]
}

fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    let frames = frames::read(request, None)?;
    let beside = request.path.join("vectors.txt");
    let file = match request.settings.get::<PathBuf>(&VECTORS_FILE) {
        // A link to nowhere is a fault to report, not an absent file.
        None if beside.symlink_metadata().is_err() => return with_estimate(request, frames),
        named => named.unwrap_or(beside),
    };
    Ok(input(frames, vectors::read(&file)?))
}

fn with_estimate(request: &Request<'_>, frames: Array3<u8>) -> anyhow::Result<Input> {
    let (input, folder) = (Input::default().with(FRAMES, frames), request.path.display());
    let vectors =
        motion::estimate(Motion::new(request.settings.get(&QUIRKS).unwrap_or_default()), &input)
            .with_context(|| {
                format!("{folder} has no vectors.txt, and motion cannot estimate them")
            })?;
    (request.notify)(format!(
        "{folder} has no vectors.txt, so the vectors are motion's estimate, which is not timed"
    ));
    Ok(input.with(VECTORS, vectors))
}
