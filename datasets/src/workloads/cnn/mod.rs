//! cnn's two workloads: their cases, their files, and what `run` shows.

mod files;
mod lessons;

use anyhow::{Context, bail};
use cortexbench_core::cnn::{
    CLASS_COUNT, CLASSES, CnnInfer, CnnTrain, IMAGE_SIDE, IMAGES, LABELS, LARGEST_BATCH, LOSSES,
    SCORES, WEIGHT_COUNT, WEIGHTS,
};
use cortexbench_core::task::{Input, Shapes, Task};
use cortexbench_core::{Arrays, ElementType, Parameters};
use image::ImageFormat;
use itertools::{Itertools, izip};
use ndarray::{Array1, Array3, Ix1};
use ndarray_npy::WriteNpyExt;

use crate::matrix::images::{first_labels, first_pixels};
use crate::pictures::{csv, rows};
use crate::settings::whole_from;
use crate::{
    Argument, CaseDefinition, Definition, Describe, Export, Reader, Rendering, Request, Setting,
    Settings, Upstream,
};

/// Each weight of the built-in model is one of these signed bytes over 128.
const MODEL: &[u8; WEIGHT_COUNT] = include_bytes!("../../../data/fashion.weights");
/// The classes that the built-in model knows.
const CLOTHES: [&str; CLASS_COUNT] =
    ["top", "trousers", "pullover", "dress", "coat", "sandal", "shirt", "sneaker", "bag", "boot"];
const DESCRIPTION: &str = "Fashion-MNIST's test images";
/// The built-in images, and those of upstream's training file.
const ALL_IMAGES: [usize; 2] = [10_000, 60_000];

static BATCH: Setting = Setting::by_key(
    "batch",
    "B",
    "The most images that share an update [default: 4 for a case, and 1 for your own files]",
    |text| whole_from(1, text),
);

static WEIGHTS_FILE: Setting = Setting {
    key: "weights",
    flag: Some("weights"),
    short: None,
    value_name: "FILE.npy",
    help: "Weights that cnn-train saved [default: a model of Fashion-MNIST's clothes]",
    is_for_files: true,
    normalise: |text| Ok(text.to_owned()),
};

pub(crate) static TRAIN: Definition = Definition {
    name: CnnTrain::NAME,
    description: "training a convolutional network",
    settings: &[&BATCH],
    arguments: &[Argument::Path("IMAGES"), Argument::SecondPath("LABELS")],
    reader: &Reader::plain(|request| {
        let [labels] = request.more_paths else {
            bail!(
                "cnn-train takes a file of images and a file of labels: run cnn-train IMAGES LABELS"
            );
        };
        let images = files::read_images(request.path, None, request, lessons::shapes)?;
        Ok(lessons::input(files::read_labels(labels, images.dim().0, false)?, &images))
    }),
    exports: &[Export {
        flag: "save",
        help: "Keep the trained weights for cnn-infer",
        extensions: &["npy"],
        rendering: Rendering::Streamed(|_, answer, _, file| {
            Ok(Array1::from_iter(answer[WEIGHTS].values()).write_npy(file)?)
        }),
    }],
    describe: Some(|_, _, _| Ok(Box::new(|answer| Vec::from_iter(describe_losses(answer))))),
    remark: None,
    cases: || {
        let sizes = [("small", 40), ("medium", 400), ("large", 4000)];
        let default = sizes
            .map(|(name, count)| training_case(name, count).mirroring(upstream_training(count)));
        let upstream = Some(upstream_training(ALL_IMAGES[1]));
        default
            .into_iter()
            .chain([CaseDefinition { upstream, ..training_case("full", ALL_IMAGES[0]) }])
            .collect()
    },
    of_shape: None,
    tiny: || training_case("tiny", 1),
    traced: || training_case("traced", 1),
    configure: |settings| {
        let mut job = CnnTrain::default();
        job.batch = settings.get(&BATCH).unwrap_or(job.batch);
        Ok(Box::new(job))
    },
};

pub(crate) static INFER: Definition = Definition {
    name: CnnInfer::NAME,
    description: "classifying pictures with it",
    settings: &[&WEIGHTS_FILE],
    arguments: &[Argument::Path("IMAGES"), Argument::MorePaths("LABELS")],
    reader: &Reader::plain(read_pictures),
    exports: &[Export::csv("List each image's class and its scores", list)],
    describe: Some(describe_classes),
    remark: None,
    cases: || {
        let case = |(name, count)| {
            inference_case(name, count).mirroring(upstream(
                "t10k",
                count,
                inference_shapes,
                |labels, images, request| {
                    Ok(pictures(weights(request)?, images).with(LABELS, Array1::from(labels)))
                },
            ))
        };
        [("small", 120), ("medium", 1200), ("large", ALL_IMAGES[0])].map(case).into()
    },
    of_shape: None,
    tiny: || inference_case("tiny", 5),
    traced: || inference_case("traced", 2),
    configure: |_| Ok(Box::new(CnnInfer::default())),
};

fn inference_shapes(count: usize) -> Shapes {
    Shapes::default()
        .with(WEIGHTS, ElementType::F64, &[WEIGHT_COUNT])
        .with(IMAGES, ElementType::U8, &[count, IMAGE_SIDE, IMAGE_SIDE])
        .with(LABELS, ElementType::U8, &[count])
}

fn built_in_images(count: usize) -> Array3<u8> {
    let pixels = first_pixels(count * IMAGE_SIDE * IMAGE_SIDE);
    Array3::from_shape_vec((count, IMAGE_SIDE, IMAGE_SIDE), pixels).expect("they are whole images")
}

fn built_in_weights() -> Array1<f64> {
    MODEL.iter().map(|byte| f64::from(byte.cast_signed()) / 128.0).collect()
}

fn pictures(weights: Array1<f64>, images: Array3<u8>) -> Input {
    Input::default().with(WEIGHTS, weights).with(IMAGES, images)
}

fn training_case(name: &str, count: usize) -> CaseDefinition {
    let generate = move || lessons::input(first_labels(count), &built_in_images(count));
    CaseDefinition {
        settings: Settings::default().with(&BATCH, LARGEST_BATCH),
        ..CaseDefinition::new(name, lessons::shapes(count), DESCRIPTION, generate)
    }
}

fn inference_case(name: &str, count: usize) -> CaseDefinition {
    CaseDefinition::new(name, inference_shapes(count), DESCRIPTION, move || {
        pictures(built_in_weights(), built_in_images(count))
            .with(LABELS, Array1::from(first_labels(count)))
    })
}

/// The first images of upstream's `train` or `t10k` files, which `finish` makes an input of.
fn upstream(
    part: &'static str,
    count: usize,
    shapes: fn(usize) -> Shapes,
    finish: fn(Vec<u8>, Array3<u8>, &Request<'_>) -> anyhow::Result<Input>,
) -> Upstream {
    Upstream::of_file(format!("cortex/cnn/{part}-images.idx3-ubyte"), move |request| {
        let images = files::read_images(request.path, Some(count), request, shapes)?;
        let labels = request.path.with_file_name(format!("{part}-labels.idx1-ubyte"));
        finish(files::read_labels(&labels, count, true)?, images, request)
    })
}

fn upstream_training(count: usize) -> Upstream {
    upstream("train", count, lessons::shapes, |labels, images, _| {
        Ok(lessons::input(labels, &images))
    })
}

fn weights(request: &Request<'_>) -> anyhow::Result<Array1<f64>> {
    let Some(path) = request.settings.get::<String>(&WEIGHTS_FILE) else {
        (request.notify)(
            "the built-in model knows only Fashion-MNIST's clothes; --weights names another"
                .to_owned(),
        );
        return Ok(built_in_weights());
    };
    files::read_weights(path.as_ref())
}

fn read_pictures(request: &Request<'_>) -> anyhow::Result<Input> {
    let images = files::read_images_or_picture(request, inference_shapes)?;
    let labels = match request.more_paths {
        [] => None,
        [labels] if ImageFormat::from_path(labels).is_err() => {
            Some(files::read_labels(labels, images.dim().0, false)?)
        }
        _ => bail!(
            "cnn-infer takes one picture or one file of images, and at most one file of labels"
        ),
    };
    let input = pictures(weights(request)?, images);
    Ok(labels.into_iter().fold(input, |input, labels| input.with(LABELS, Array1::from(labels))))
}

fn describe_losses(answer: &Arrays) -> Option<String> {
    let losses = answer.get(LOSSES)?.values().collect_vec();
    let ends = (0..=10).map(|tenth| tenth * losses.len() / 10).dedup().tuple_windows();
    let means =
        ends.map(|(start, end)| losses[start..end].iter().sum::<f64>() / (end - start) as f64);
    Some(format!("Mean loss in each tenth of the training: {:.3}", means.format(", ")))
}

fn describe_classes(
    settings: &Settings,
    _: &Parameters,
    input: &Input,
) -> anyhow::Result<Describe> {
    let (labels, are_clothes) = (input.array::<u8, Ix1>(LABELS).ok(), !settings.has(&WEIGHTS_FILE));
    let name = move |class: usize| match CLOTHES.get(class).filter(|_| are_clothes) {
        Some(name) => format!("Class {class} ({name})"),
        None => format!("Class {class}"),
    };
    Ok(Box::new(move |answer| {
        let classes = answer.get(CLASSES).into_iter().flat_map(|classes| classes.values());
        let classes = classes.map(|class| class as usize).collect_vec();
        let accuracy = labels.as_ref().map(|labels| {
            let right = labels.iter().zip(&classes).filter(|&(&a, &b)| usize::from(a) == b).count();
            let percent = 100.0 * right as f64 / labels.len() as f64;
            format!("Accuracy: {percent:.2}%, {right} of {}", labels.len())
        });
        let counts = classes.iter().sorted().dedup_with_count();
        let counts =
            counts.map(|(count, &class)| format!("{}: {count} of {}", name(class), classes.len()));
        accuracy.into_iter().chain(counts).collect()
    }))
}

fn list(_: &Parameters, input: &Input, answer: &Arrays, _: &str) -> anyhow::Result<Vec<u8>> {
    let labels = input.array::<u8, Ix1>(LABELS).ok();
    let classes = answer.get(CLASSES).context("the answer has no classes")?.values();
    let lines =
        izip!(0.., classes, rows::<CLASS_COUNT>(answer, SCORES)?).map(|(image, class, scores)| {
            let label = labels.as_ref().and_then(|labels| labels.get(image)).into_iter().format("");
            [format!(
                "{},{label},{class},{}",
                image + 1,
                scores.iter().map(|&s| s as f32).format(",")
            )]
        });
    let names = (0..CLASS_COUNT).map(|class| format!("score_{class}")).join(",");
    Ok(csv(&format!("image,label,predicted,{names}"), lines))
}
