//! Folders of frames as people have them, and what the vision workloads' tests share.

use std::path::Path;

use cortexbench_core::frames::COUNT;
use image::{DynamicImage, GrayImage, Luma};
use ndarray::Array3;

use crate::support::{Sandbox, numbers};

pub(crate) fn expected(data: &Path, name: &str) -> Vec<f64> {
    numbers(&std::fs::read_to_string(data.join("expected").join(name)).unwrap())
}

/// Stacks of each kind, whose shorter side is `side`.
pub(crate) fn stacks(side: usize) -> Vec<(&'static str, Array3<u8>)> {
    let mut random = fastrand::Rng::with_seed(3);
    let mut noise =
        |height, width| Array3::from_shape_simple_fn((COUNT, height, width), || random.u8(..));
    let stripes = |(k, _, column): (usize, usize, usize)| ((column + k) % 4 * 85) as u8;
    vec![
        ("square", noise(side, side)),
        ("tall", noise(3 * side + 1, side)),
        ("wide", noise(side, 7 * side + 2)),
        ("offset", noise(side + 1, side + 7).mapv(|grey| 252 + grey % 4)),
        ("black and white", noise(side + 2, side + 5).mapv(|grey| grey % 2 * 255)),
        ("stripes", Array3::from_shape_fn((COUNT, side, side + 6), stripes)),
    ]
}

/// Frame k of a texture that moves a pixel to the left with each odd frame.
pub(crate) fn picture(k: u32, width: u32, height: u32) -> DynamicImage {
    let grey = |x: u32, y: u32| fastrand::Rng::with_seed((x + k % 2 + 1000 * y).into()).u8(..);
    GrayImage::from_fn(width, height, |x, y| Luma([grey(x, y)])).into()
}

/// The folder `clip`, with `f0.bmp` to `f15.bmp` and `vectors.txt`.
pub(crate) fn with_clip() -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("clip")).unwrap();
    for k in 0..16 {
        picture(k, 21, 16).into_rgb8().save(sandbox.path(&format!("clip/f{k}.bmp"))).unwrap();
    }
    sandbox.write("clip/vectors.txt", "0 0\n1 0\n".repeat(8));
    sandbox
}

#[test]
fn pictures_of_any_kind_give_the_same_frames() {
    let sandbox = with_clip();
    let image = |arguments: &str| {
        sandbox.run(&format!("run srr {arguments} --json")).exits(0).array::<Vec<f64>>("image")
    };
    std::fs::create_dir(sandbox.path("my clip")).unwrap();
    for k in 0..16 {
        let grey = picture(k, 21, 16);
        let kinds =
            [grey.to_rgba8().into(), grey.to_luma16().into(), grey.to_luma_alpha8().into(), grey];
        let path = sandbox.path(&format!("my clip/2024 take_{:04}.PNG", k + 1));
        kinds[k as usize % 4].save(path).unwrap();
    }
    sandbox.write("my clip/._2024 take_0003.PNG", "a resource fork");
    sandbox.write("my clip/notes 3.txt", "no picture");
    let utf16 = "\u{feff}x\ty\r\n".to_owned() + &"0\t0\r\n1,0\t0,0\r\n".repeat(8);
    sandbox.write("v.txt", utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(image("'my clip/' --frames 1-16 --vectors v.txt"), image("--input clip"));
}

#[test]
fn each_fault_names_its_file_and_its_cause() {
    let cut = |sandbox: &Sandbox, file: &str| {
        let bytes = std::fs::read(sandbox.path(file)).unwrap();
        sandbox.write(file, &bytes[..bytes.len() - 70]);
    };
    let save = |sandbox: &Sandbox, file: &str, width, height| {
        picture(0, width, height).save(sandbox.path(file)).unwrap();
    };
    let remove = |sandbox: &Sandbox| std::fs::remove_file(sandbox.path("clip/f7.bmp")).unwrap();
    let enlarge = |sandbox: &Sandbox| {
        let mut bytes = std::fs::read(sandbox.path("clip/f0.bmp")).unwrap();
        bytes[18..26].copy_from_slice([20_000_u32.to_le_bytes(); 2].as_flattened());
        sandbox.write("clip/f0.bmp", bytes);
    };
    type Spoil<'a> = &'a dyn Fn(&Sandbox);
    let faults: [(Spoil<'_>, &str); 10] = [
        (&remove, "clip: frame 7 is missing"),
        (
            &|s| save(s, "clip/g07.png", 21, 16),
            r#"frame 7 is doubled: the names "f7.bmp", "g07.png""#,
        ),
        (&|s| save(s, "clip/f7.bmp", 16, 21), "f7.bmp: it is 16 wide and 21 high, but clip/f0.bmp"),
        (&enlarge, "f0.bmp: it is 20000 wide and 20000 high, and the limit"),
        (&|s| cut(s, "clip/f7.bmp"), "f7.bmp: the picture is cut short"),
        (&|s| s.write("clip/f7.bmp", ""), "f7.bmp: the picture is cut short"),
        (
            &|s| {
                remove(s);
                save(s, "clip/f7.png", 21, 16);
                cut(s, "clip/f7.png");
            },
            "f7.png: the picture is cut short",
        ),
        (&|s| s.write("clip/f7.bmp", b"GIF89a"), "f7.bmp: it is not a BMP, JPEG or PNG"),
        (&|s| s.write("clip/vectors.txt", "0 0\n"), "vectors.txt: it has 1 vectors"),
        (
            &|s| s.write("clip/vectors.txt", "0 0\n0 inf\n"),
            r#"vectors.txt: line 2: "inf" is not a finite"#,
        ),
    ];
    for (spoil, message) in faults {
        let sandbox = with_clip();
        spoil(&sandbox);
        let stderr = sandbox.run("run srr clip").exits(1).stderr;
        assert!(stderr.contains(message), "{message}: {stderr}");
    }
}

#[test]
fn mistaken_flags_are_named() {
    let sandbox = with_clip();
    for (command, code, message) in [
        ("run srr", 2, "takes FOLDER"),
        ("run srr clip/f0.bmp", 1, "f0.bmp cannot be read as a folder"),
        ("run srr clip --frames 0-3", 2, "16 frames"),
        ("run srr clip --vectors absent.txt", 1, "absent.txt"),
        ("run srr clip --picture out.gif", 2, ".bmp or .png"),
        ("run srr clip --picture absent/out.png", 1, "folder is absent"),
        ("run srr clip --picture clip/../clip/f3.bmp", 1, "is not overwritten"),
        ("run srr --input clip --skip 1", 2, "reads no table"),
        ("run srr --case small --vectors clip/vectors.txt", 2, "built in"),
        ("run srr --case 4000000000x4000000000", 1, "memory"),
        ("run pca --case 9x3 --picture out.png", 2, "pca has no --picture"),
        ("bench --input clip --frames 0-15", 2, "--frames is for srr"),
    ] {
        let outcome = sandbox.run(command).exits(code);
        assert!(outcome.stderr.contains(message), "{command}: {}", outcome.stderr);
        assert_eq!(outcome.stdout, "", "{command}");
    }
}
