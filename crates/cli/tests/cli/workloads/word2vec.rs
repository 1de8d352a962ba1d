//! word2vec: the original's bits, lazy answers, and a person's text and vectors.

use std::process::Command;

use cortexbench_core::task::Task;
use cortexbench_core::word2vec::{TOKENS, Word2vecInfer, Word2vecTrain};
use itertools::Itertools;
use ndarray::{Ix1, Ix2, s};

use super::sd_vbs::{built_in, loop_count, seeded, solved};
use crate::client::Client;
use crate::spoiled_answers::{assert_table_on, changed, scaled, verdict};
use crate::support::{
    Outcome, Sandbox, expected_json, flattened, gzipped, peer_command, quoted, requires, test_data,
    variants_of,
};

fn vector_bits(run: &Outcome) -> u32 {
    let entries = flattened(&run.json()["vectors"]).into_iter();
    entries.fold(0, |sum, entry| sum.wrapping_add((entry as f32).to_bits()))
}

#[test]
fn naive_has_the_originals_bits() {
    let (sandbox, flags) = (Sandbox::new(), "--variant naive --quirks keep --no-check --json");
    let run = sandbox.run("run word2vec-train --case small --variant naive --json").exits(0);
    assert_eq!(vector_bits(&run), 1_599_491_599);
    let Some(data) = test_data() else { return };
    let text = quoted(&data.join("networks/pride.txt.gz"));
    let one_line = format!("gunzip <{text} | tr '\\n' ' ' >one-line");
    for (name, file) in [("pride", &*text), ("pride-one-line", "one-line")] {
        let mut command =
            sandbox.command_after(&one_line, &format!("run word2vec-train -train {file} {flags}"));
        let run = Outcome::from(command.output().unwrap()).exits(0);
        assert_eq!(
            vector_bits(&run),
            expected_json(&data, &format!("word2vec-train-{name}"))["vector_bits"]
        );
    }
}

#[test]
fn lazy_training_fails() {
    let (job, input) = (Word2vecTrain::default(), built_in("word2vec-train", "medium"));
    let input = input.rounded(job.precision());
    let (judge, mut optimized) = (job.judge(&input).unwrap(), Client::new("optimized"));
    let mut status = |change: fn(&mut Word2vecTrain), input| {
        let mut job = job;
        change(&mut job);
        verdict(&*judge, &optimized.solve(&job, input)).0
    };
    let tokens = input.array::<u32, Ix1>(TOKENS).unwrap();
    let cut = input.clone().with(TOKENS, tokens.slice(s![..tokens.len() / 8 * 7]).to_owned());
    assert_eq!(status(|_| (), &input), "ok");
    let lazy = [
        status(|job| job.iter = 4, &input),
        status(|job| (job.iter, job.alpha) = (4, 0.0625), &input),
        status(|job| (job.iter, job.alpha) = (2, 0.125), &input),
        status(|job| job.negative = 4, &input),
        status(|job| job.window = 3, &input),
        status(|_| (), &cut),
    ];
    assert_eq!(lazy, ["wrong"; 6]);
}

#[test]
fn lazy_searches_fail() {
    let inputs = vec![("many", seeded("word2vec-infer", [500, 33]))];
    assert_table_on(
        &[&Word2vecInfer::default()],
        variants_of("word2vec-infer"),
        inputs,
        |input, answer| {
            let own = f64::from(input.array::<u32, Ix2>("questions").unwrap()[[0, 2]]);
            let mut hidden = input.array::<f64, Ix2>("vectors").unwrap().to_owned();
            hidden.row_mut(answer["words"][[0, 0]] as usize).mapv_inplace(|entry| -entry);
            let without_best =
                solved(&Word2vecInfer::default(), &input.clone().with("vectors", hidden));
            let missed = changed(answer, |answer| {
                for name in ["words", "cosines"] {
                    answer[name].slice_mut(s![0, ..]).assign(&without_best[name].slice(s![0, ..]));
                }
            });
            vec![
                ("a missed word", missed),
                ("coarse cosines", scaled(answer, &["cosines"], 1.0001)),
                ("a word of the question", changed(answer, |answer| answer["words"][[0, 0]] = own)),
                (
                    "a word twice",
                    changed(answer, |answer| answer["words"][[0, 1]] = answer["words"][[0, 0]]),
                ),
                ("no such word", changed(answer, |answer| answer["words"][[0, 0]] = 500.0)),
            ]
        },
    );
}

const TOPICS: [[&str; 4]; 3] = [
    ["cat", "dog", "mouse", "horse"],
    ["rouge", "bleu", "écru", "doré"],
    ["東京", "京都", "大阪", "🗼"],
];
/// Short vectors of every word are quick to train.
const TRAIN: &str = "run word2vec-train -size 10 -sample 0 -iter 2 --threads 1 -train";

/// Each line keeps to one topic.
fn text(lines: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    (0..lines)
        .map(|line| (0..9).map(|_| TOPICS[line % 3][random.usize(..4)]).join(" ") + "\n")
        .collect()
}

#[test]
fn a_text_gives_the_same_vectors_however_it_was_saved() {
    let (sandbox, text) = (Sandbox::new(), text(60));
    let vectors = |content: &[u8]| {
        sandbox.write("text", content);
        sandbox.run(&format!("{TRAIN} text -output vectors --overwrite")).exits(0);
        sandbox.read("vectors")
    };
    let expected = vectors(text.as_bytes());
    assert!(
        expected.starts_with("13 10\n</s> 0.040027 0.044194 ") && expected.contains("\n東京 "),
        "{expected}"
    );
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spaces = text.replacen(' ', "\u{a0}", 9).replacen(' ', "\u{3000}\t", 9);
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r \r"),
        format!("\u{feff}{}", text.trim_end()),
        spaces,
    ];
    for saved in texts.map(String::into_bytes).into_iter().chain([utf16, gzipped(text.as_bytes())])
    {
        assert_eq!(vectors(&saved), expected);
    }
    // The 98th byte is inside a letter.
    let long = format!("a{}b", "é".repeat(60));
    assert!(
        vectors(text.replace("cat", &long).as_bytes()).contains(&format!("\na{} ", "é".repeat(48)))
    );
}

fn trained() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("text", text(600));
    let run = sandbox.run(&format!(
        "{TRAIN} text -output vectors.bin -binary 1 -cbow 1 -threads 9 --save vectors.txt"
    ));
    assert!(run.exits(0).stdout.contains("passes the checks.\n\nLoss: "));
    sandbox
}

fn assert_knows_the_topics(sandbox: &Sandbox, vectors: &str) {
    sandbox.write("questions", "écru\n\nunicorn\r\ncat dog 東京\n");
    let mut command =
        sandbox.command_after("exec <questions", &format!("run word2vec-infer {vectors}"));
    let run = Outcome::from(command.output().unwrap()).exits(0);
    assert!(run.stderr.contains("line 3 has no answer, since \"unicorn\""), "{}", run.stderr);
    for (opening, topic) in
        [("Nearest to écru: ", TOPICS[1]), ("cat is to dog as 東京 is to: ", TOPICS[2])]
    {
        let line =
            run.stdout.lines().find_map(|line| line.strip_prefix(opening)).expect(&run.stdout);
        assert!(
            line.split(' ').step_by(2).take(3).all(|word| topic.contains(&word)),
            "{vectors}: {line}"
        );
    }
}

#[test]
fn saved_vectors_answer_questions_in_every_form() {
    let sandbox = trained();
    let text = sandbox.read("vectors.txt");
    let odd_words = format!("<pad>{}\n. . .{}\n", " 0".repeat(10), " 1 -1".repeat(5));
    sandbox.write("glove", text.split_once('\n').unwrap().1.replace(" \n", "\r") + &odd_words);
    sandbox.run(&format!("{TRAIN} text -output vectors.gz")).exits(0);
    assert!(std::fs::read(sandbox.path("vectors.gz")).unwrap().starts_with(b"\x1f\x8b"));
    sandbox.write("windows", gzipped(format!("\u{feff}{}", text.replace('\n', "\r\n")).as_bytes()));
    for vectors in ["vectors.txt", "vectors.bin", "vectors.gz", "glove", "windows"] {
        assert_knows_the_topics(&sandbox, vectors);
    }
}

#[test]
fn gensim_loads_our_vectors_and_we_load_its() {
    let Some(worker) = peer_command("gensim") else {
        requires(false, "gensim");
        return;
    };
    let script = "from gensim.models import KeyedVectors as K
text, binary = K.load_word2vec_format('vectors.txt'), K.load_word2vec_format('vectors.bin', binary=True)
assert text.index_to_key == binary.index_to_key and abs(text['🗼'] - binary['🗼']).max() < 1e-6
text.save_word2vec_format('theirs.txt')
text.save_word2vec_format('theirs.bin', binary=True)";
    let (sandbox, mut python) = (trained(), Command::new(&shlex::split(&worker).unwrap()[0]));
    Outcome::from(python.args(["-c", script]).current_dir(sandbox.path("")).output().unwrap())
        .exits(0);
    assert_knows_the_topics(&sandbox, "theirs.txt");
    assert_knows_the_topics(&sandbox, "theirs.bin");
}

#[test]
fn a_repetitive_text_is_learnt_and_a_diverging_rate_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("text", "the quick brown fox jumps over the lazy dog\n".repeat(3000));
    assert!(sandbox.run("run word2vec-train -train text").exits(0).stdout.contains("Loss: "));
    let Some(data) = test_data() else { return };
    let text = quoted(&data.join("networks/pride.txt.gz"));
    let command = format!("run word2vec-train -train {text} -alpha 0.5 -iter 1 -window 20");
    sandbox.run(&command).refuses_with(&["at an alpha of 0.5, training ends with a higher loss"]);
}

#[test]
fn an_answer_that_racing_threads_spoil_is_found_again_on_one() {
    if !requires(std::thread::available_parallelism().unwrap().get() > 1, "two cores") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("text", text(600));
    let spoil = r#"/"threads":1[,}]/!s/"alpha":0.05/"alpha":0.0001/"#;
    sandbox.write("worker", format!(r#"sed -u '{spoil}' | "$PROGRAM" worker optimized"#));
    let command = "run word2vec-train -train text -size 10 -sample 0 --external 'mine=sh worker'";
    let run = sandbox.run(command).exits(0);
    assert!(
        run.stderr.contains("again on one") && run.stdout.contains("1 thread"),
        "{}",
        run.stderr
    );
    sandbox.run(&format!("{command} --threads 2")).refuses_with(&["is wrong"]);
}

#[test]
fn each_fault_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("text", text(9));
    sandbox.write("vectors", "4 2\na 1 0\nb 0 1\nc 1 1\nd 2 1\n");
    sandbox.write("question", "a\n");
    let (list, cut) = ("yes\nno\n".repeat(9), b"4 2\na \0\0\x80\x3f\0\0\x80\x3f\nb \0\0");
    for (content, arguments, message) in [
        (&b""[..], "train -train file", "fewer than two words occur 5 times"),
        (list.as_bytes(), "train -train file", "no line has two words"),
        (b"a b\ncaf\xe9 au lait\n", "train -train file", "line 2 is not UTF-8"),
        (b"a b\xe6", "train -train file", "line 1 is not UTF-8"),
        (b"%PDF-1.7", "train -train file", "a PDF document"),
        (b"", "train -train text -cbow 0", "skip-grams"),
        (b"", "train -train text -hs 1", "hierarchical softmax"),
        (b"", "train -train text -classes 500", "clusters"),
        (b"", "train -train text -save-vocab x", "no option -save-vocab"),
        (b"", "train -train text -size", "-size needs a value"),
        (b"", "train -train text -output a -output b", "-output is given twice"),
        (b"", "train -train text -negative 0", "at least 1"),
        (b"", "train -train text -alpha 9", "alpha is 9"),
        (b"", "train -train text -output text", "is not overwritten"),
        (b"", "train -train text -output .", "plain file"),
        (b"", "infer file question", "it has 0 vectors"),
        (cut, "infer file question", "cut short in vector 2"),
        (b"5 1\na 1\nb 2\nc 3\nd 4\n", "infer file question", "its first line says 5"),
        (
            b"4 2\na 1 2\nb 2\n",
            "infer file question",
            "vector 2, of \"b\", has 1 numbers, and not 2",
        ),
        (b"4 2\na 1 2 3\n", "infer file question", "has 3 numbers, and not 2"),
        (b"4 2\na nan 0\n", "infer file question", "is not finite"),
        (b"4 2\na 1,5 0\n", "infer file question", "\"1,5\", which is no number"),
        (b"99999999999 300\n", "infer file question", "memory"),
        (b"a b\n", "infer vectors file", "since a question is one word, or three"),
        (b"A\n", "infer vectors file", "has one in lower case"),
        (b"", "train -train text --save z --save-binary ./z", "two outputs"),
    ] {
        sandbox.write("file", content);
        sandbox.run(&format!("run word2vec-{arguments}")).refuses_with(&[message]);
    }
}

#[test]
fn tables_count_the_hot_loops() {
    assert_eq!(loop_count("word2vec-train", "small", "le.L2"), 36_773 * 100);
}
