//! cnn: lazy answers, and a person's images.

use cortexbench_core::cnn::{CnnInfer, CnnTrain, IMAGES, LABELS, PROBES, WEIGHTS};
use cortexbench_core::task::Input;
use image::{GrayImage, Luma};
use ndarray::{Array1, Array3, Axis, Ix1, Ix3, s};

use super::sd_vbs::{built_in, loop_count, solved};
use crate::spoiled_answers::{assert_table_on, changed, scaled};
use crate::support::{Sandbox, flattened, gzipped};

fn parts(input: &Input) -> (Array3<u8>, Array1<u8>) {
    let images = input.array::<u8, Ix3>(IMAGES).unwrap().to_owned();
    (images, input.array::<u8, Ix1>(LABELS).unwrap().to_owned())
}

#[test]
fn lazy_training_fails() {
    let mut job = CnnTrain::default();
    job.batch = 4;
    let inputs = vec![("small", built_in("cnn-train", "small"))];
    assert_table_on(&[&job], vec!["naive", "optimized"], inputs, |input, answer| {
        let (images, labels) = parts(input);
        let shorter = input.clone().with(IMAGES, images.slice(s![..39, .., ..]).to_owned());
        let shorter = solved(&job, &shorter.with(LABELS, labels.slice(s![..39]).to_owned()));
        let start = input.array::<f64, Ix1>(WEIGHTS).unwrap();
        let frozen = changed(answer, |answer| {
            answer["weights"].slice_mut(s![..156]).assign(&start.slice(s![..156]));
        });
        vec![
            (
                "no last image",
                changed(answer, |answer| answer["weights"] = shorter["weights"].clone()),
            ),
            (
                "other probes",
                solved(&job, &input.clone().with(PROBES, Array3::<f64>::zeros((1, 29, 29)))),
            ),
            ("a frozen first layer", frozen),
            ("another batch", changed(answer, |answer| answer["batch"].fill(2.0))),
            ("too large a batch", changed(answer, |answer| answer["batch"].fill(8.0))),
            ("losses that excuse every image", scaled(answer, &["losses"], 0.001)),
        ]
    });
}

#[test]
fn lazy_scores_fail() {
    let inputs = vec![("small", built_in("cnn-infer", "small"))];
    assert_table_on(&[&CnnInfer::default()], vec!["naive", "optimized"], inputs, |_, answer| {
        vec![
            ("a coarse tanh", scaled(answer, &["scores"], 1.0001)),
            ("another class", changed(answer, |answer| answer["classes"][[7]] += 1.0)),
        ]
    });
}

fn idx<'a>(axes: &[u32], bytes: impl IntoIterator<Item = &'a u8>) -> Vec<u8> {
    let header = [0x800 + axes.len() as u32].into_iter().chain(axes.iter().copied());
    header.flat_map(u32::to_be_bytes).chain(bytes.into_iter().copied()).collect()
}

/// It has 600 images to train on, and 600 others to test on.
fn sandbox_of_clothes() -> (Sandbox, Array3<u8>) {
    let (sandbox, (images, labels)) = (Sandbox::new(), parts(&built_in("cnn-infer", "medium")));
    for (name, half) in [("train", 0..600), ("test", 600..1200)] {
        sandbox.write(name, idx(&[600, 28, 28], images.slice(s![half.clone(), .., ..])));
        sandbox.write(&format!("{name}-labels"), gzipped(&idx(&[600], labels.slice(s![half]))));
    }
    (sandbox, images)
}

#[test]
fn trained_weights_classify_other_images() {
    let (sandbox, _) = sandbox_of_clothes();
    let stdout = sandbox.run("run cnn-train train train-labels --save w.npy").exits(0).stdout;
    assert!(
        stdout.contains("each tenth") && stdout.contains("Accuracy on the training"),
        "{stdout}"
    );
    let right = |flags: &str| {
        sandbox
            .run(&format!("run cnn-infer test test-labels --csv out.csv --overwrite {flags}"))
            .exits(0);
        sandbox.rows("out.csv").iter().filter(|row| row["label"] == row["predicted"]).count()
    };
    let (own, built_in) = (right("--weights w.npy"), right(""));
    assert!(330 < own && own < built_in, "{own} and {built_in} of 600");
}

#[test]
fn images_on_which_batches_diverge_are_learnt_by_default() {
    let (sandbox, (images, labels)) = (Sandbox::new(), parts(&built_in("cnn-infer", "medium")));
    let boots = Vec::from_iter((0..labels.len()).filter(|&image| labels[image] == 9).take(64));
    sandbox.write("images", idx(&[64, 28, 28], &images.select(Axis(0), &boots)));
    sandbox.write("labels", idx(&[64], &[9; 64]));
    assert!(sandbox.run("run cnn-train images labels").exits(0).stdout.contains("64 of 64"));
    sandbox.run("run cnn-train images labels --set batch=4").refuses_with(&["quality"]);
}

#[test]
fn a_picture_has_its_class_on_either_background() {
    let (sandbox, images) = sandbox_of_clothes();
    let image = images.index_axis(Axis(0), 0);
    let scores = |file: &str| {
        flattened(&sandbox.run(&format!("run cnn-infer {file} --json")).exits(0).json()["scores"])
    };
    sandbox.write("one", idx(&[1, 28, 28], image));
    for flip in [0, 255] {
        let picture =
            GrayImage::from_fn(28, 28, |x, y| Luma([image[[y as usize, x as usize]] ^ flip]));
        picture.save(sandbox.path("boot.png")).unwrap();
        sandbox.write("flipped", idx(&[1, 28, 28], picture.as_raw()));
        assert_eq!([scores("boot.png"), scores("flipped")], [scores("one"), scores("one")]);
    }
    assert!(
        sandbox.run("run cnn-infer boot.png").exits(0).stdout.contains("Class 9 (boot): 1 of 1")
    );
}

#[test]
fn upstreams_files_give_their_first_images() {
    let (sandbox, _) = sandbox_of_clothes();
    std::fs::create_dir_all(sandbox.path("cortex/cnn")).unwrap();
    for part in ["train", "t10k"] {
        for (from, to) in [("train", "images.idx3"), ("train-labels", "labels.idx1")] {
            std::fs::copy(
                sandbox.path(from),
                sandbox.path(&format!("cortex/cnn/{part}-{to}-ubyte")),
            )
            .unwrap();
        }
    }
    for (workload, array) in [("cnn-train", "losses"), ("cnn-infer", "classes")] {
        let run = |flags| {
            sandbox
                .run(&format!("run {workload} --case small --json {flags}"))
                .exits(0)
                .array::<f64>(array)
        };
        assert_eq!(run("--upstream ."), run(""));
    }
    sandbox.run("run cnn-train --case full --upstream .").refuses_with(&["600 images", "60000"]);
}

#[test]
fn each_fault_is_named() {
    let (sandbox, pixels) = (Sandbox::new(), [7; 2 * 784]);
    sandbox.write("images", idx(&[2, 28, 28], &pixels));
    sandbox.write("labels", idx(&[2], &[0, 9]));
    GrayImage::new(30, 28).save(sandbox.path("wide.png")).unwrap();
    GrayImage::from_pixel(28, 28, Luma([128])).save(sandbox.path("grey.png")).unwrap();
    for (content, arguments, message) in [
        (vec![], "train file labels", "file: it is empty or cut short"),
        (b"label,pixel1\n".to_vec(), "train file labels", "IDX format"),
        (idx(&[2, 28, 28], &pixels[1..]), "train file labels", "after 1567 of 1568 bytes"),
        (idx(&[1, 28, 28], &pixels), "infer file", "more than the 1 items"),
        (idx(&[0, 28, 28], &[]), "infer file", "it has 0 images"),
        (idx(&[2, 14, 56], &pixels), "infer file", "14 × 56"),
        (idx(&[u32::MAX, 28, 28], &pixels), "train file labels", "memory"),
        (idx(&[2], &[0, 10]), "train images file", "label 2 is 10"),
        (idx(&[3], &[0; 3]), "infer images file", "3 labels, and there are 2 images"),
        (
            b"1\n5\n2\n".to_vec(),
            "infer images --weights file",
            "not a file that cnn-train --save writes",
        ),
        (vec![], "train labels images", "name the images first"),
        (vec![], "train images", "takes IMAGES LABELS"),
        (vec![], "infer wide.png", "scale it to 28 × 28"),
        (vec![], "infer grey.png", "grey or transparent"),
    ] {
        sandbox.write("file", content);
        sandbox.run(&format!("run cnn-{arguments}")).refuses_with(&[message]);
    }
}

#[test]
fn tables_count_the_hot_loop() {
    let connections = 6 * 169 * 25 + 50 * 25 * 150 + 100 * 1250 + 10 * 100;
    assert_eq!(loop_count("cnn-train", "small", "ba.L1.1.1"), 40 * connections);
}
