//! sphinx: every stage against its expected values, spoiled transcripts, and a person's recordings and models.

use std::path::{Path, PathBuf};

use cortexbench_core::Precision;
use cortexbench_core::sphinx::{self, Sphinx, array};
use cortexbench_core::task::{Input, Task};
use cortexbench_datasets::{Request, Settings};
use hound::{SampleFormat, WavSpec, WavWriter};
use itertools::Itertools;
use ndarray::{Axis, IxDyn};
use serde_json::json;

use super::sd_vbs::{built_in, loop_count};
use crate::client::{Client, Saved, as_saved as saved};
use crate::contract::definition;
use crate::spoiled_answers::{assert_table_on, changed};
use crate::support::{
    Outcome, Sandbox, as_saved, expected_json, flattened, quoted, test_data, variants_of,
};

const HEARD: &str = "\ngo forward ten meters\n  0.46 to   0.64 s  go\n";

fn upstream() -> Option<PathBuf> {
    Some(test_data()?.join("cortexsuite/cortex/sphinx"))
}

fn read_upstream(folder: &Path, size: &str) -> Input {
    let request = Request {
        path: &folder.join(size).join("audio.raw"),
        more_paths: &[&folder.join("language_model/turtle")],
        is_upstream_format: true,
        is_upstreams: true,
        shape: None,
        table: &Default::default(),
        keeps_labels: false,
        settings: &Settings::default(),
        room: usize::MAX,
        ensure_fits: &|_| Ok(()),
        notify: &|_| (),
    };
    (definition("sphinx").reader.read)(&request).unwrap()
}

fn sum(input: &Input, name: &str) -> f64 {
    let of_bytes = || input.array::<u8, IxDyn>(name).map(|own| own.mapv(f64::from).sum());
    let of_indices = || input.array::<u32, IxDyn>(name).map(|own| own.mapv(f64::from).sum());
    let of_reals = input.array::<f64, IxDyn>(name).map(|own| own.sum());
    of_reals.or_else(|_| of_indices()).or_else(|_| of_bytes()).unwrap()
}

#[test]
fn the_built_in_cases_have_their_sums_nodes_and_costs() {
    let cases = [("small", 16_911_060.0, 2154, 97_524), ("medium", 24_780_627.0, 115_190, 115_857)];
    for (case, audio, nodes, cost) in cases {
        let input = built_in("sphinx", case);
        assert_eq!(
            [sum(&input, array::AUDIO), sum(&input, array::WEIGHTS)],
            [audio, 404_097_930.0]
        );
        let speech = Sphinx::decode::<f64>(&input).unwrap();
        assert_eq!(
            (speech.model.nodes.all.len(), sphinx::replay(&speech).unwrap().1),
            (nodes, cost)
        );
    }
    assert_eq!(sum(&built_in("sphinx", "large"), array::AUDIO), 124_609_543.0);
}

#[test]
fn every_stage_has_its_expected_values_on_upstreams_files() {
    let Some((data, folder)) = test_data().zip(upstream()) else { return };
    for size in ["small", "medium"] {
        let (input, expected) =
            (read_upstream(&folder, size), expected_json(&data, &format!("sphinx-{size}")));
        for (name, value) in expected["model"]["sums"].as_object().unwrap() {
            assert!((sum(&input, name) / value.as_f64().unwrap() - 1.0).abs() < 1e-6, "{name}");
        }
        let speech = Sphinx::decode::<f64>(&input).unwrap();
        let features = sphinx::features(speech.samples());
        let shortlists = sphinx::shortlists(&speech.gaussians, &features);
        for probe in expected["probes"].as_array().unwrap() {
            let frame = probe["frame"].as_u64().unwrap() as usize;
            let mut pairs =
                features[frame].as_flattened().iter().zip_eq(flattened(&probe["features"]));
            assert!(pairs.all(|(found, wanted)| (found - wanted).abs() < 1e-4), "frame {frame}");
            assert_eq!(
                json!(shortlists[frame].map(|own| own.gaussians).concat()),
                probe["gaussians"]
            );
            assert_eq!(json!(shortlists[frame].map(|own| own.gaps).concat()), probe["d"]);
        }
        let (transcript, cost) = sphinx::replay(&speech).unwrap();
        let (entries, ends): (Vec<u32>, Vec<u32>) = transcript.segments.iter().copied().unzip();
        assert_eq!(
            json!([entries, ends, cost]),
            json!(["entries", "ends", "cost"].map(|key| &expected[key]))
        );
        for (variant, precision) in
            itertools::iproduct!(["naive", "optimized"], [Precision::F32, Precision::F64])
        {
            let answer = Client::new(variant).solve(&Sphinx::default(), &input.rounded(precision));
            assert_eq!(answer, saved(transcript.clone()), "{variant} on {size} in {precision}");
        }
    }
}

#[test]
fn honest_transcripts_pass_and_spoiled_ones_fail() {
    let spoil = |_: &Input, answer: &Saved| {
        let spoiled = |change: &dyn Fn(&mut Saved)| changed(answer, change);
        let without = |own: &mut Saved, place| {
            own.values_mut().for_each(|list| list.remove_index(Axis(0), place))
        };
        let later = |own: &mut Saved| {
            own["ends"].iter_mut().take(answer["ends"].len() - 1).for_each(|end| *end += 6.0)
        };
        vec![
            ("another word", spoiled(&|own| own["entries"][1] = 6.0)),
            ("a word dropped", spoiled(&|own| without(own, 2))),
            ("nothing but silence", spoiled(&|own| own["entries"].fill(0.0))),
            ("late ends", spoiled(&later)),
            ("an early stop", spoiled(&|own| without(own, answer["ends"].len() - 1))),
            ("an unknown entry", spoiled(&|own| own["entries"][1] = 1e6)),
            ("a word of two frames", spoiled(&|own| own["ends"][1] = answer["ends"][0] + 2.0)),
            ("half a frame", spoiled(&|own| own["ends"][1] += 0.5)),
        ]
    };
    let inputs = vec![("small", built_in("sphinx", "small"))];
    assert_table_on(&[&Sphinx::default()], variants_of("sphinx"), inputs, spoil);
}

#[test]
fn each_gaussian_scores_each_stream_of_each_frame() {
    assert_eq!(loop_count("sphinx", "small", "ga.L1"), 884 * 3 * 256);
}

/// A sandbox that has upstream's model as `turtle` and its medium recording as `go.raw`, and those samples.
fn with_turtle() -> Option<(Sandbox, Vec<f32>)> {
    let (sandbox, folder) = (Sandbox::new(), quoted(&upstream()?));
    let copy = format!(
        "cp -R {folder}/language_model/turtle . && chmod -R u+w . && cat {folder}/medium/audio.raw >go.raw"
    );
    Outcome::from(sandbox.command_after(&copy, "--version").output().unwrap()).exits(0);
    let bytes = std::fs::read(sandbox.path("go.raw")).unwrap();
    Some((sandbox, bytes.as_chunks().0.iter().map(|&own| i16::from_le_bytes(own).into()).collect()))
}

fn write_wave(
    sandbox: &Sandbox,
    [channels, rate, bits]: [u32; 3],
    samples: impl IntoIterator<Item = f32>,
) {
    let sample_format = if bits == 32 { SampleFormat::Float } else { SampleFormat::Int };
    let spec = WavSpec {
        channels: channels as u16,
        sample_rate: rate,
        bits_per_sample: bits as u16,
        sample_format,
    };
    let mut writer = WavWriter::create(sandbox.path("go.wav"), spec).unwrap();
    for sample in samples.into_iter().map(|own| own / 32768.0) {
        match sample_format {
            SampleFormat::Float => writer.write_sample(sample).unwrap(),
            SampleFormat::Int => {
                writer.write_sample((sample * (1 << (bits - 1)) as f32) as i32).unwrap()
            }
        }
    }
}

#[test]
fn a_recording_in_any_form_has_the_same_words() {
    let Some((sandbox, samples)) = with_turtle() else { return };
    let hears = |file: &str, words: &str| {
        let run = sandbox.run(&format!("run sphinx {file} turtle")).exits(0);
        assert!(run.stdout.contains(words), "{}", run.stdout);
        run.stderr
    };
    hears("go.raw", HEARD);
    hears(&quoted(&upstream().unwrap().join("small/audio.wav")), "\ngo\n");
    write_wave(&sandbox, [2, 16_000, 24], samples.iter().flat_map(|&own| [0.0, own]));
    assert!(hears("go.wav", HEARD).contains("2 channels"));
    write_wave(&sandbox, [1, 48_000, 32], samples.iter().flat_map(|&own| [own; 3]));
    assert!(hears("go.wav", HEARD).contains("48000 Hz"));

    let mut piped =
        sandbox.command_after("cat go.wav | \"$PROGRAM\" run sphinx - turtle; exit", "");
    assert!(Outcome::from(piped.output().unwrap()).exits(0).stdout.contains(HEARD));

    let silence = vec![0.0; 48_000];
    write_wave(&sandbox, [1, 16_000, 16], [&silence[..], &samples, &silence].concat());
    for variant in ["naive", "optimized"] {
        hears(
            &format!("--variant {variant} go.wav"),
            "\ngo forward ten meters\n  3.46 to   3.64 s  go\n",
        );
    }
    assert!(
        !sandbox
            .run("run sphinx go.wav turtle --quirks keep")
            .exits(0)
            .stdout
            .contains("ten meters")
    );
}

#[test]
fn a_bad_recording_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    let refuses = |file: &str, words: &[&str]| {
        sandbox
            .run(&format!("run sphinx '{file}' absent"))
            .refuses_with(&[&[file], words].concat());
    };
    let files: [(&str, &[u8], &str); 6] = [
        ("empty.raw", &[], "at least 560"),
        ("flat.raw", &[7; 2000], "all equal"),
        ("odd.raw", &[7; 2001], "odd number"),
        ("long.raw", &vec![0; 9_600_002], "five minutes"),
        ("my song.mp3", b"ID3\x04", "ffmpeg -i 'my song.mp3'"),
        ("cut.wav", b"RIFF\x24\x10\0\0WAVEfmt ", "shorter than its header"),
    ];
    for (file, bytes, cause) in files {
        sandbox.write(file, bytes);
        refuses(file, &[cause]);
    }
    write_wave(&sandbox, [1, 4000, 16], [0.0, 9.0].repeat(900));
    refuses("go.wav", &["4000 Hz", "ffmpeg"]);
}

const ARPA: &str = "\\data\\\nngram 1=6\nngram 2=2\nngram 3=1\n\n\\1-grams:\n-99 <s> -0.3\n-0.7 </s>\n-0.7 ten\n\
    -0.7 go -0.3\n-0.7 meters\n-0.7 forward\n\n\\2-grams:\n-0.3 go forward\n-0.3 <s> go 0\n\n\\3-grams:\n\
    -0.2 <s> go forward\n\n\\end\\\n";

#[test]
fn text_files_are_read_as_people_save_them() {
    let Some((sandbox, _)) = with_turtle() else { return };
    let dictionary = sandbox.read("turtle/model.dict");
    for (arpa, dictionary) in
        as_saved(ARPA).into_iter().zip(as_saved(&dictionary)).filter(|(own, _)| own[0] != b'#')
    {
        sandbox.write("turtle/model.DMP", arpa);
        sandbox.write("turtle/model.dict", dictionary);
        assert!(sandbox.run("run sphinx go.raw turtle").exits(0).stdout.contains(HEARD));
    }
}

#[test]
fn another_kind_of_model_is_refused_by_its_file() {
    let Some((sandbox, _)) = with_turtle() else { return };
    let bytes = |name: &str| std::fs::read(sandbox.path(&format!("turtle/{name}"))).unwrap();
    let mut tied = bytes("model/means");
    let counts = tied.windows(7).position(|own| own == b"endhdr\n").unwrap() + 11;
    tied[counts] = 42;
    let settings = sandbox.read("turtle/model/feat.params");
    let files: [(&str, Vec<u8>, &str); 12] = [
        (
            "model/feat.params",
            settings.replace("-nfilt 20", "-nfilt 25").into(),
            "-nfilt is \"25\"",
        ),
        ("model/feat.params", settings.replace("-agc none\n", "").into(), "lacks -agc"),
        ("model/means", tied, "codebooks is 42"),
        ("model/mdef", b"0.3\n42 n_base\n".into(), "pocketsphinx_mdef_convert"),
        ("model/sendump", bytes("model/sendump")[..99_999].into(), "cut short"),
        ("model.dict", b"go G OW1\n".into(), "\"OW1\" is none of the model's phones"),
        ("model.dict", b"GO G OW\n".into(), "capitals"),
        ("model.DMP", b"Trie Language Model\x03".into(), "pocketsphinx_lm_convert"),
        ("model.DMP", ARPA.replace("\\end\\", "").into(), "cut short"),
        ("model.DMP", ARPA.replace("ngram 3", "ngram 4").into(), "4-grams"),
        ("model.DMP", ARPA.replace("<s> go forward", "go ten go").into(), "no 2-gram"),
        ("model.DMP", ARPA.replace("</s>", "a").into(), "lacks the word </s>"),
    ];
    for (name, content, cause) in files {
        let (path, whole) = (format!("turtle/{name}"), bytes(name));
        sandbox.write(&path, content);
        sandbox.run("run sphinx go.raw turtle").refuses_with(&[name, cause]);
        sandbox.write(&path, whole);
    }
}
