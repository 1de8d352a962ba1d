//! `run` on a person's own pictures.

use image::codecs::png::PngEncoder;
use image::{DynamicImage, GrayImage, ImageEncoder, Luma, Rgb, RgbImage, Rgba, RgbaImage};

use crate::support::{Row, Sandbox};

/// Squares of five pixels a side, seen from `left` on.
fn squares(left: u32, width: u32, height: u32) -> GrayImage {
    GrayImage::from_fn(width, height, |x, y| {
        Luma([fastrand::Rng::with_seed(((x + left) / 5 + y / 5 * 1000).into()).u8(..)])
    })
}

fn with_views(views: &[(&str, u32)]) -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("views")).unwrap();
    for (name, left) in views {
        squares(*left, 301, 90).save(sandbox.path(&format!("views/{name}.png"))).unwrap();
    }
    sandbox
}

fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap()
}

#[test]
fn any_format_depth_colour_and_turn_give_the_same_answer() {
    let (sandbox, grey) = (Sandbox::new(), squares(0, 61, 47));
    let coloured =
        |colour: fn(u8) -> [u8; 3]| RgbImage::from_fn(61, 47, |x, y| Rgb(colour(grey[(x, y)][0])));
    let whole = DynamicImage::from(grey.clone());
    let kinds: [(&str, DynamicImage); 6] = [
        ("grey.png", whole.clone()),
        ("grey.bmp", whole.clone()),
        ("deep.png", whole.to_luma16().into()),
        ("alpha.png", whole.to_rgba16().into()),
        ("green.bmp", coloured(|v| [!v, v, 7]).into()),
        ("red.png", coloured(|v| [v, 0, 0]).into()),
    ];
    kinds.iter().for_each(|(name, picture)| picture.save(sandbox.path(name)).unwrap());
    // This EXIF block has one entry, which says that the picture is to be turned a quarter clockwise.
    let mut encoder = PngEncoder::new(std::fs::File::create(sandbox.path("turned.png")).unwrap());
    encoder
        .set_exif_metadata(
            b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0".to_vec(),
        )
        .unwrap();
    whole.rotate270().write_with_encoder(encoder).unwrap();

    let moments = |file: &str| {
        sandbox.run(&format!("run mser {file} --json")).exits(0).array::<[f64; 5]>("moments")
    };
    let expected = moments("grey.png");
    assert!(expected.len() > 5);
    for file in kinds.iter().map(|(name, _)| *name).chain(["turned.png"]) {
        assert_eq!(moments(file), expected, "{file}");
    }
}

#[test]
fn a_dark_disc_on_a_transparent_ground_is_found_where_it_is() {
    let sandbox = Sandbox::new();
    let is_inside = |x: u32, y: u32| x.abs_diff(70).pow(2) + y.abs_diff(40).pow(2) <= 64;
    let disc = RgbaImage::from_fn(120, 90, |x, y| Rgba([0, 0, 0, 255 * u8::from(is_inside(x, y))]));
    DynamicImage::from(disc).blur(1.0).save(sandbox.path("disc.png")).unwrap();
    for (workload, radius) in [("mser", "long_radius"), ("sift", "radius")] {
        sandbox
            .run(&format!(
                "run {workload} disc.png --csv found.csv --picture found.png --overwrite"
            ))
            .exits(0);
        let is_disc = |row: &Row| {
            (number(row, "x") - 70.0).hypot(number(row, "y") - 40.0) < 1.5
                && (4.0..11.0).contains(&number(row, radius))
        };
        assert!(sandbox.rows("found.csv").iter().any(is_disc), "{}", sandbox.read("found.csv"));
        let drawn = image::open(sandbox.path("found.png")).unwrap().into_rgb8();
        assert!((74..82).any(|x| drawn[(x, 40)] == Rgb([255, 230, 0])), "{workload}");
    }
}

#[test]
fn a_pair_gives_its_shift_or_the_flag_that_would() {
    let sandbox = with_views(&[("left", 0), ("right", 9)]);
    squares(80, 301, 90).save(sandbox.path("far.png")).unwrap();
    for pair in ["views", "views/left.png views/right.png", "--input views"] {
        let stdout = sandbox
            .run(&format!("run disparity {pair} --picture map.png --csv map.csv --overwrite"))
            .exits(0)
            .stdout;
        assert!(stdout.contains("median shift of 9."), "{stdout}");
    }
    assert_eq!(image::open(sandbox.path("map.png")).unwrap().into_rgb8()[(150, 40)], Rgb([35; 3]));
    assert!(sandbox.read("map.csv").contains("\n150,40,9\n"));
    sandbox
        .run("run disparity views/right.png views/left.png")
        .refuses_with(&["left picture first"]);
    sandbox
        .run("run disparity views/left.png far.png")
        .refuses_with(&["80 pixels", "--shifts 128"]);
    let stdout = sandbox.run("run disparity views/left.png far.png --shifts 128").exits(0).stdout;
    assert!(stdout.contains("median shift of 80."), "{stdout}");
}

#[test]
fn a_pair_is_given_one_exposure_and_an_unrelated_one_is_refused() {
    let sandbox = with_views(&[("left", 0), ("unrelated", 400)]);
    let mut dim = squares(9, 301, 90);
    dim.iter_mut().for_each(|grey| *grey = *grey / 4 * 3);
    dim.save(sandbox.path("dim.png")).unwrap();
    let right_share = |flags: &str| {
        let run =
            sandbox.run(&format!("run disparity views/left.png dim.png --json {flags}")).exits(0);
        let shifts = run.array::<Vec<u32>>("disparity").concat();
        shifts.iter().filter(|&&shift| shift == 9).count() as f64 / shifts.len() as f64
    };
    assert!(right_share("") > 0.95 && right_share("--set match_exposure=false") < 0.7);
    sandbox.run("run disparity views").refuses_with(&["hardly any patch", "--shifts 64"]);
}

#[test]
fn a_jpeg_may_have_a_trailer_and_a_deep_picture_a_hot_spot() {
    let sandbox = Sandbox::new();
    let regions = |file: &str| {
        sandbox.run(&format!("run mser {file} --json")).exits(0).array::<[u32; 3]>("regions")
    };
    squares(0, 100, 80).save(sandbox.path("plain.jpg")).unwrap();
    let plain = std::fs::read(sandbox.path("plain.jpg")).unwrap();
    sandbox.write("video.jpg", [&plain[..], b"ftypmp42\xff\xda\x01\x02"].concat());
    assert_eq!(regions("video.jpg"), regions("plain.jpg"));
    // This one is cut short, and has an end marker only in a comment, as a thumbnail would.
    sandbox.write(
        "cut.jpg",
        [&plain[..2], b"\xff\xfe\0\x04\xff\xd9", &plain[2..plain.len() / 2]].concat(),
    );
    sandbox.run("run mser cut.jpg").refuses_with(&["cut short"]);

    let mut deep = DynamicImage::from(squares(0, 100, 80)).into_luma16();
    deep.iter_mut().for_each(|grey| *grey /= 64);
    deep.save(sandbox.path("clean.png")).unwrap();
    itertools::iproduct!(0..2, 0..2).for_each(|place| deep[place] = Luma([u16::MAX]));
    deep.save(sandbox.path("hot.png")).unwrap();
    assert!(regions("hot.png").len().abs_diff(regions("clean.png").len()) <= 2);
}

#[test]
fn points_that_wander_never_make_an_honest_answer_wrong() {
    let sandbox = with_views(&[("f0", 0), ("f1", 5), ("f2", 11), ("f3", 15), ("f4", 22)]);
    let flags = "--set candidates=20000 --set iterations=300 --variant naive,optimized --threads 1";
    sandbox.run(&format!("check --workload tracking --input views {flags}")).exits(0);
}

#[test]
fn tracks_follow_the_frames_in_their_numbers_order_and_end_where_they_slip() {
    let sandbox = with_views(&[("f9", 0), ("f10", 1), ("f11", 3), ("f12", 140), ("tracks", 0)]);
    let stdout =
        sandbox.run("run tracking views --csv tracks.csv --picture tracks.bmp").exits(0).stdout;
    assert!(stdout.contains("too far to follow"), "{stdout}");
    let rows = sandbox.rows("tracks.csv");
    assert!(rows.iter().filter(|row| row["frame"] == "2").count() > 10);
    for pair in rows.windows(2).filter(|pair| pair[0]["track"] == pair[1]["track"]) {
        let moved = number(&pair[0], "x") - number(&pair[1], "x");
        assert!((moved - number(&pair[1], "frame")).abs() < 1.0, "{pair:?}");
    }
}

#[test]
fn the_same_corner_in_two_pictures_has_one_descriptor() {
    let sandbox = with_views(&[("a", 0), ("b", 50)]);
    let [a, b] = ["a", "b"].map(|name| {
        let stderr = sandbox
            .run(&format!(
                "run stitch views/{name}.png --csv out.csv --picture out.png --overwrite"
            ))
            .exits(0)
            .stderr;
        assert!(stderr.contains("matches and blends nothing"), "{stderr}");
        sandbox.rows("out.csv")
    });
    let matches =
        itertools::iproduct!(&a, &b).filter(|(a, b)| a["d0"] == b["d0"] && a["d63"] == b["d63"]);
    assert!(matches.filter(|(a, b)| number(a, "x") - number(b, "x") == 50.0).count() > 10);
}

#[test]
fn each_fault_is_named() {
    let sandbox = with_views(&[("a", 0), ("b", 1), ("c", 2)]);
    GrayImage::from_pixel(50, 50, Luma([9])).save(sandbox.path("flat.png")).unwrap();
    squares(0, 12, 30).save(sandbox.path("narrow.png")).unwrap();
    sandbox.write("empty.png", "");
    sandbox.write("text.jpg", "1 2 3");
    for folder in ["none", "sim"] {
        std::fs::create_dir(sandbox.path(folder)).unwrap();
    }
    squares(0, 50, 50).save(sandbox.path("sim/1.bmp")).unwrap();
    sandbox.write("sim/expected_C.txt", "");
    for (command, message) in [
        ("sift flat.png", "flat.png: the picture is flat"),
        ("sift narrow.png", "12 wide and 30 high, and must have at least 16"),
        ("stitch narrow.png", "at least 40"),
        ("mser empty.png", "empty.png: the picture is cut short"),
        ("mser text.jpg", "text.jpg: the picture is cut short"),
        ("mser absent.png", "absent.png"),
        ("tracking absent", "absent: No such file"),
        ("mser none", "none has no BMP, JPEG or PNG"),
        ("mser views", r#"one picture, and was given "a.png", "b.png", "c.png""#),
        ("mser views/a.png views/b.png", "takes FOLDER|PICTURE"),
        ("mser views/a.png --set delta=256", "from 1 to 255"),
        ("mser views/a.png --set invert=maybe", "true or false"),
        ("mser views/a.png --precision f32", "f64 alone"),
        ("mser views/a.png --picture views/../views/a.png", "is not overwritten"),
        ("tracking views/a.png views/b.png --picture views/b.png", "is not overwritten"),
        ("tracking views/a.png", "two pictures or more"),
        ("tracking views/a.png narrow.png", "must have one size"),
        ("tracking views --window 5", "must be even"),
        ("disparity views", "two pictures"),
        ("disparity --case small --shifts 5000", "from 1 to 4096"),
        ("stitch sim", "does another job"),
        ("sift --case 100000x100000", "memory"),
    ] {
        sandbox.run(&format!("run {command}")).refuses_with(&[message]);
    }
}
