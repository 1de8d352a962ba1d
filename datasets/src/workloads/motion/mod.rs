//! motion's cases, in upstream's sizes, and its files.

mod plot;

use cortexbench_core::frames::FRAMES;
use cortexbench_core::motion::{MOTION, Motion};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{AnyArray, Arrays};
use itertools::Itertools;

use crate::frames::{self, FIRST_SIXTEEN, NUMBERS, Numbers, Scene, Sequence};
use crate::{Argument, CaseDefinition, Definition, QUIRKS, Reader, Request};

static READER: Reader = Reader::plain(|request| read(request, None));

pub(crate) static DEFINITION: Definition = Definition {
    name: Motion::NAME,
    description: "motion estimation",
    settings: &[&NUMBERS, &QUIRKS],
    arguments: &[Argument::Path("FOLDER")],
    reader: &READER,
    exports: &[plot::PLOT],
    describe: Some(|_, _, _| Ok(Box::new(describe))),
    remark: None,
    cases,
    of_shape: Some(|shape| {
        let size @ [height, width] = [shape.rows(), shape.columns()];
        seeded(&format!("{height}x{width}"), size)
    }),
    tiny: || seeded("tiny", [30, 35]),
    traced: || seeded("traced", [15, 25]),
    configure: |settings| Ok(Box::new(Motion::new(settings.get(&QUIRKS).unwrap_or_default()))),
};

fn seeded(name: &str, size: [usize; 2]) -> CaseDefinition {
    let input = move || Input::default().with(FRAMES, Scene::new(size).frames);
    CaseDefinition::new(name, frames::shapes(size), frames::DESCRIPTION, input)
}

fn cases() -> Vec<CaseDefinition> {
    let case = |sequence: Sequence, numbers: Numbers| {
        let upstream =
            sequence.upstream("motion-estimation", move |request| read(request, Some(numbers)));
        seeded(sequence.case, sequence.size).mirroring(upstream)
    };
    let alpacas = [0, 25, 30, 1, 8, 38, 16, 7, 32, 19, 21, 28, 33, 13, 20, 41];
    vec![
        case(frames::SMALL, FIRST_SIXTEEN),
        case(frames::MEDIUM, alpacas),
        case(frames::LARGE, FIRST_SIXTEEN),
    ]
}

fn read(request: &Request<'_>, default: Option<Numbers>) -> anyhow::Result<Input> {
    Ok(Input::default().with(FRAMES, frames::read(request, default)?))
}

fn describe(answer: &Arrays) -> Vec<String> {
    let vectors = answer.get(MOTION).into_iter().flat_map(AnyArray::values).tuples().enumerate();
    let lines = vectors.map(|(k, (x, y))| format!("{k:5} {x:9.4} {y:9.4}"));
    ["frame         x         y".to_owned()].into_iter().chain(lines).collect()
}
