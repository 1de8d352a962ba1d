//! lda: the original's path, spoiled answers, and people's files.

use cortexbench_core::lda::Lda;
use cortexbench_core::sparse::Builder;
use itertools::{Itertools, iproduct};
use ndarray::{Axis, Slice};

use crate::answers::assert_close;
use crate::spoiled_answers::{assert_table_on, changed, scaled, zero};
use crate::support::{Sandbox, as_saved, expected_json, flattened, quoted, test_data, variants_of};

const CORPUS: &str = "2 0:9 1:7\n2 3:8 2:6\n0\n3 1:5 0:9 4:1\n2 2:9 3:9\n";

#[test]
fn every_variant_takes_the_originals_path() {
    let Some(data) = test_data() else { return };
    let folder = quoted(&data.join("cortexsuite/cortex/lda"));
    let upstream =
        |case| format!("est .1 3 {folder}/settings.txt {folder}/{case}/{case}_data.dat random out");
    let cases = [("small", upstream("small")), ("medium", upstream("medium"))];
    let runs = iproduct!(&cases, variants_of("lda"));
    for ((case, arguments), variant) in
        runs.filter(|((case, _), variant)| *variant != "naive" || *case == "small")
    {
        let command = format!("run lda {arguments} --variant {variant} --json --no-check");
        let (found, original) = (
            Sandbox::new().run(&command).exits(0).json(),
            expected_json(&data, &format!("lda-{case}")),
        );
        assert_eq!(found["inputs"]["values"]["shape"][0], original["pairs"]);
        assert_close(&flattened(&found["bounds"]), &flattened(&original["bounds"]), 1e-7, &command);
        assert_close(&flattened(&found["alpha"]), &flattened(&original["alpha"]), 1e-5, &command);
        let first_rows = flattened(&original["gamma_first_rows"]);
        assert_close(&flattened(&found["gamma"])[..first_rows.len()], &first_rows, 1e-5, &command);
    }
}

#[test]
fn spoiled_topics_fail_and_every_variant_passes() {
    let corpus = |documents: u32, words: u32, pairs: u32, count: f64| {
        let (mut random, mut builder) = (fastrand::Rng::with_seed(3), Builder::default());
        for document in 0..documents {
            let own = (0..random.u32(..=pairs)).map(|_| random.u32(..words / 2) * 2 + document % 2);
            builder.push(own.unique().map(|word| (word, count)));
        }
        builder.finish(words as usize)
    };
    let inputs = vec![
        ("few words", corpus(60, 8, 4, 3.0)),
        ("short documents", corpus(400, 300, 6, 2.0)),
        ("long documents", corpus(9, 900, 500, 1.0)),
        ("large counts", corpus(20, 40, 12, 1e5)),
    ];
    assert_table_on(&[&Lda::default()], variants_of("lda"), inputs, |_, answer| {
        vec![
            ("zero", zero(answer)),
            ("scaled bounds", scaled(answer, &["bounds"], 1.0001)),
            ("scaled alpha", scaled(answer, &["alpha"], 1.002)),
            ("scaled gamma", scaled(answer, &["gamma"], 1.002)),
            ("scaled beta", changed(answer, |answer| answer["log_beta"] += 0.002)),
            ("swapped", changed(answer, |answer| answer["log_beta"].invert_axis(Axis(0)))),
            (
                "stopped early",
                changed(answer, |a| a["bounds"].slice_axis_inplace(Axis(0), Slice::from(..-1))),
            ),
        ]
    });
}

#[test]
fn honest_variants_are_never_wrong_where_rounding_decides() {
    let sandbox = Sandbox::new();
    for (corpus, flags) in [
        ("1 0:10000000/1 1:7000000", ""),
        ("5 4:1 0:1 2:1 1:1 3:1/5 3:1 2:1 1:1 4:1 0:1", "--topics 20"),
        ("1 0:1/1 1:2", "--set alpha=1e-6"),
        ("2 0:1 1:2/2 2:1 3:3/1 0:2", "--set alpha=1e6"),
        ("2 6:265 0:365/3 1:498 5:190 6:973", "--set alpha=1e-6"),
        ("1 5:6421736/1 1:8879140/1 1:7474702", ""),
        ("1 2:753/1 5:749/1 4:877/1 1:155", "--topics 20 --set alpha=1e-6"),
    ] {
        sandbox.write("x.dat", corpus.replace('/', "\n"));
        sandbox.run(&format!("check --workload lda --input x.dat --threads 1 {flags}")).exits(0);
    }
}

#[test]
fn sweeps_end_where_each_round_needs_more_than_the_last() {
    let sandbox = Sandbox::new();
    sandbox.write("x.dat", "1 1:1000000000\n1 0:156313202\n2 1:1 0:1000000000\n1 1:977719989\n");
    let flags = "--topics 100 --set sweeps=-1 --threads 1 --timeout 120";
    sandbox.run(&format!("check --workload lda --input x.dat {flags}")).exits(0);
}

#[test]
fn a_corpus_as_people_save_it_gives_the_same_topics() {
    let sandbox = Sandbox::new();
    let topics = |file: &[u8]| {
        sandbox.write("x.dat", file);
        sandbox.run("run lda --input x.dat --topics 2 --json").exits(0).array::<Vec<f64>>("gamma")
    };
    let clean = topics(CORPUS.as_bytes());
    assert_eq!(clean.len(), 5);
    for file in as_saved(CORPUS).into_iter().chain([CORPUS.replace("2 0:9", "3 2:0 0:9.0").into()])
    {
        assert_eq!(topics(&file), clean);
    }
    sandbox.write("x.dat", CORPUS.replace("\n0\n", "\n\n"));
    assert!(
        sandbox.run("run lda --input x.dat").stderr.contains("blank lines, the first at line 3")
    );
}

#[test]
fn a_vocabulary_names_the_top_words_and_stays_text() {
    let sandbox = Sandbox::new();
    sandbox.write("x.dat", CORPUS);
    sandbox.write("words.txt", "cat\r\ndog\r\nbond\r\nstock\r\n\x1b[2Jnew york\r\n");
    let command = "run lda --input x.dat --topics 2 --vocabulary words.txt";
    let stdout = sandbox.run(command).exits(0).stdout;
    assert!(stdout.contains(": cat, dog, ") && stdout.contains(": stock, bond"), "{stdout}");
    assert!(stdout.contains("new york") && !stdout.contains('\x1b'));
    sandbox.write("words.txt", "cat\ndog\nbond\nstock\n\n");
    sandbox.run(command).refuses_with(&["has 4 words", "from 0 to 4"]);
}

#[test]
fn upstreams_settings_are_heeded() {
    let sandbox = Sandbox::new();
    sandbox.write("x.dat", CORPUS);
    sandbox.write("s.txt", "var max iter -1\r\nem max iter 3\r\nem convergence 0\r\nalpha fixed");
    let found = sandbox.run("run lda est 0.5 2 s.txt x.dat random out --json").exits(0).json();
    assert_eq!((flattened(&found["bounds"]).len(), flattened(&found["alpha"])), (4, vec![0.5]));
    assert!(!sandbox.path("out").exists());
    for (arguments, words) in [
        ("inf 0.5 2 s.txt x.dat random out", ["\"inf\"", "only est"]),
        ("est 0.5 2 s.txt x.dat seeded out", ["\"seeded\"", "only random"]),
        ("est 0.5 1 s.txt x.dat random out", ["K is \"1\"", "at least 2"]),
        ("est 0 2 s.txt x.dat random out", ["ALPHA is \"0\"", "from 1e-6"]),
        ("est 0.5 2 x.dat x.dat random out", ["x.dat: line 1", "var max iter"]),
        ("--input x.dat --precision f32", ["lda", "f64 alone"]),
    ] {
        sandbox.run(&format!("run lda {arguments}")).refuses_with(&words);
    }
}

#[test]
fn each_fault_in_a_corpus_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    for (line, cause) in [
        ("3 0:1 1:1", "pairs as 3, and has 2"),
        ("1 0:1 1:1", "pairs as 1, and has 2"),
        ("0:1 1:1", "starts with its number of pairs"),
        ("1 0:nan", "not a finite number"),
        ("1 0:0.37", "not a whole number"),
        ("1 0:-1", "not a whole number"),
        ("1 -1:1", "not a whole number"),
        ("1 7", "not a pair word:count"),
        ("1 4000000000:1", "cannot fit in memory"),
        ("1 99999999999999999999999:1", "cannot fit in memory"),
    ] {
        sandbox.write("x.dat", format!("{CORPUS}{line}\n"));
        sandbox.run("run lda --input x.dat").refuses_with(&["x.dat: line 6", cause]);
    }
    sandbox.write("x.dat", "0\n0\n");
    sandbox.run("run lda --input x.dat").refuses_with(&["no document with a word"]);
}

#[test]
fn tables_count_every_visit() {
    let sandbox = Sandbox::new();
    sandbox.write("x.dat", CORPUS);
    let settings = "--topics 2 --set rounds=2 --set sweeps=1";
    sandbox
        .run(&format!("tables --workload lda --input x.dat {settings} --rounds 1 --out out"))
        .exits(0);
    let (counts, visits) = (crate::tables::counts(&sandbox), 2 * 9);
    assert_eq!(
        ["in.L1.1", "in.L1.1.2", "bo.L1.1"].map(|label| counts[label]),
        [visits, 2 * visits, 2 * visits]
    );
}
