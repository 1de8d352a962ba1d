//! svm's cases, its setting, and its predictions.

mod digits;
mod examples;

use cortexbench_core::svm::{
    ALPHAS, CLASSES, LABELS, LARGEST_PENALTY, SCORES, Svm, TEST, TEST_CLASSES, TRAIN,
};
use cortexbench_core::task::{Input, Shapes, Task};
use cortexbench_core::{Arrays, ElementType, Parameters, Quirks};
use itertools::Itertools;
use ndarray::{Array1, Array2, ArrayRef2, ArrayView1, Ix1, s};

use crate::answer::matrix;
use crate::matrix::images::central_squares;
use crate::matrix::{fill, shape};
use crate::pictures::csv;
use crate::settings::finite;
use crate::{
    Argument, CaseDefinition, Definition, Describe, Export, QUIRKS, Reader, Request, Setting,
    Settings,
};

/// The features and the classes of the default cases.
const FEATURES: usize = 256;
const KINDS_OF_IMAGE: usize = 10;

static PENALTY: Setting =
    Setting::penalty("The price of a training row inside the margin [default: 0.05]", finite);

pub(crate) static DEFINITION: Definition = Definition {
    name: Svm::NAME,
    description: "kernel SVM",
    settings: &[&PENALTY, &QUIRKS],
    arguments: &[Argument::Path("FOLDER|TRAIN"), Argument::MorePaths("TEST")],
    reader: &Reader::plain(read),
    exports: &[Export::csv("List each test row's class, its prediction and its scores", list)],
    describe: Some(describe),
    remark: Some(|parameters, input, answer| {
        remark(parameters, input, answer).into_iter().collect()
    }),
    cases: || digits::FOLDERS.cases([100, 300, 800], images, digits::read),
    of_shape: Some(|shape| {
        let size @ [rows, features] = [shape.rows(), shape.columns()];
        uniform(&format!("{rows}x{features}"), size)
    }),
    tiny: || images("tiny", 20),
    traced: || uniform("traced", [7, 41]),
    configure: |settings| {
        let mut job = Svm::default();
        job.penalty = settings.get(&PENALTY).unwrap_or(job.penalty);
        job.quirks = settings.get(&QUIRKS).unwrap_or_default();
        Ok(Box::new(job))
    },
};

/// Rows, and the number by which the user knows each one's class.
type Examples = (Array2<f64>, Vec<i32>);

fn shapes([train, test]: [usize; 2], features: usize, classes: usize) -> Shapes {
    Shapes::default()
        .with(TRAIN, ElementType::F64, &[train, features])
        .with(LABELS, ElementType::U32, &[train])
        .with(CLASSES, ElementType::I32, &[classes])
        .with(TEST, ElementType::F64, &[test, features])
        .with(TEST_CLASSES, ElementType::I32, &[test])
}

/// The classes take their places in the order in which they first appear.
fn input((train, train_classes): Examples, (test, test_classes): Examples) -> Input {
    let classes = train_classes.iter().copied().unique().collect_vec();
    let places: std::collections::HashMap<_, u32> = classes.iter().zip(0..).collect();
    Input::default()
        .with(TRAIN, train)
        .with(LABELS, Array1::from_iter(train_classes.iter().map(|class| places[class])))
        .with(TEST, test)
        .with(TEST_CLASSES, Array1::from(test_classes))
        .with(CLASSES, Array1::from(classes))
}

/// The first half of the rows trains. A row's class is the first nearest of the first few rows.
fn labelled_by_nearest(rows: &Array2<f64>, classes: usize) -> Input {
    let nearest = |row: ArrayView1<'_, f64>| {
        let distances = rows.rows().into_iter().take(classes).map(|own| (&own - &row).pow2().sum());
        distances.position_min_by(f64::total_cmp).unwrap_or(0) as i32
    };
    let half = rows.nrows() / 2;
    let [train, test] = [s![..half, ..], s![half.., ..]].map(|part| {
        (rows.slice(part).to_owned(), rows.slice(part).outer_iter().map(nearest).collect())
    });
    input(train, test)
}

fn images(name: &str, rows: usize) -> CaseDefinition {
    let shapes = shapes([rows; 2], FEATURES, KINDS_OF_IMAGE);
    CaseDefinition::new(name, shapes, "the centres of Fashion-MNIST's images", move || {
        let pixels = central_squares(shape(2 * rows, FEATURES));
        labelled_by_nearest(&((pixels - 128.0) / 128.0), KINDS_OF_IMAGE)
    })
}

fn uniform(name: &str, [rows, features]: [usize; 2]) -> CaseDefinition {
    let classes = rows.min(3);
    CaseDefinition::new(
        name,
        shapes([rows; 2], features, classes),
        "seeded uniform rows",
        move || {
            let rows = fill(shape(2 * rows, features), |random| 2.0 * random.uniform() - 1.0);
            labelled_by_nearest(&rows, classes)
        },
    )
}

fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    match request.more_paths {
        [] if request.path.is_dir() => digits::read(request),
        [] => {
            (request.notify)("there is no TEST file, so the training rows are scored".to_owned());
            examples::read(request, None)
        }
        [test] => examples::read(request, Some(test)),
        _ => anyhow::bail!("svm takes one file to train on, and one to test on"),
    }
}

/// The class of each row's first highest score.
fn predict(classes: ArrayView1<'_, i32>, scores: &ArrayRef2<f64>) -> Vec<i32> {
    let best = |row: ArrayView1<'_, f64>| {
        classes.iter().zip(row).min_by(|a, b| b.1.total_cmp(a.1)).map_or(0, |(&class, _)| class)
    };
    scores.outer_iter().map(best).collect()
}

fn describe(_: &Settings, _: &Parameters, input: &Input) -> anyhow::Result<Describe> {
    let (classes, truth) =
        (input.array::<i32, Ix1>(CLASSES)?, input.array::<i32, Ix1>(TEST_CLASSES)?);
    Ok(Box::new(move |answer| {
        let Some((alphas, scores)) = matrix(answer, ALPHAS).ok().zip(matrix(answer, SCORES).ok())
        else {
            return Vec::new();
        };
        let predictions = predict(classes.view(), &scores);
        let right = predictions.iter().zip(&truth).filter(|(a, b)| a == b).count();
        let percent = 100.0 * right as f64 / truth.len() as f64;
        let accuracy = format!("Accuracy: {percent:.2}%, {right} of {} rows", truth.len());
        let models = classes.iter().zip(alphas.outer_iter()).map(|(class, alphas)| {
            let count = alphas.iter().filter(|&&alpha| alpha > 0.0).count();
            let own = truth.iter().zip(&predictions).filter(|(truth, _)| *truth == class);
            let (right, all) = (own.clone().filter(|(a, b)| a == b).count(), own.count());
            format!("Class {class}: {right} of {all} rows right, {count} support vectors")
        });
        [accuracy].into_iter().chain(models).collect()
    }))
}

fn remark(parameters: &Parameters, input: &Input, answer: &Arrays) -> Option<String> {
    let (job, alphas) = (Svm::from_parameters(parameters).ok()?, matrix(answer, ALPHAS).ok()?);
    if job.quirks == Quirks::Keep {
        return Some(
            "the original's job asks for no optimum; --quirks mend solves to it".to_owned(),
        );
    }
    let labels = input.array::<u32, Ix1>(LABELS).ok()?;
    let is_held_back = |(alphas, class): (ArrayView1<'_, f64>, u32)| {
        let own = alphas.iter().zip(&labels).filter(|&(_, &label)| label == class);
        2 * own.clone().filter(|&(&alpha, _)| alpha >= job.penalty).count() > own.count()
    };
    let larger = (100.0 * job.penalty).min(LARGEST_PENALTY);
    (larger > job.penalty && alphas.outer_iter().zip(0..).any(is_held_back)).then(|| {
        format!(
            "the penalty holds back most rows of a class, so a larger one may classify better, as in --set penalty={larger}"
        )
    })
}

fn list(_: &Parameters, input: &Input, answer: &Arrays, _: &str) -> anyhow::Result<Vec<u8>> {
    let (classes, truth) =
        (input.array::<i32, Ix1>(CLASSES)?, input.array::<i32, Ix1>(TEST_CLASSES)?);
    let scores = matrix(answer, SCORES)?;
    let rows = itertools::izip!(1.., truth, predict(classes.view(), &scores), scores.outer_iter());
    let lines = rows.map(|(row, class, predicted, scores)| {
        [format!("{row},{class},{predicted},{}", scores.iter().map(|&s| s as f32).format(","))]
    });
    let names =
        classes.iter().format_with(",", |class, write| write(&format_args!("score_{class}")));
    Ok(csv(&format!("row,class,predicted,{names}"), lines))
}
