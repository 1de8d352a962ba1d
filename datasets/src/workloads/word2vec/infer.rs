//! The cases of inference, a person's questions, and their answers.

use std::collections::HashMap;
use std::io::IsTerminal;
use std::path::Path;

use anyhow::{bail, ensure};
use cortexbench_core::task::{Input, Shapes, Task};
use cortexbench_core::word2vec::{COSINES, QUESTIONS, VECTORS, WORDS, Word2vecInfer};
use cortexbench_core::{ElementType, Parameters};
use cortexbench_table::{excerpt, read_lines};
use itertools::Itertools;
use ndarray::{Array2, Ix2};

use super::{ranking, spellings, vector_files, with_spellings};
use crate::random::SplitMix64;
use crate::{Argument, CaseDefinition, Definition, Describe, Reader, Request, Settings};

const CLUSTERS: usize = 64;
/// `run` shows so many words of each answer.
const SHOWN: usize = 10;
/// It answers only so many of a built-in case's questions.
const SHOWN_BUILT_IN: usize = 3;

pub(crate) static DEFINITION: Definition = Definition {
    name: Word2vecInfer::NAME,
    description: "nearest words and analogies",
    settings: &[],
    arguments: &[Argument::Path("VECTORS"), Argument::MorePaths("QUESTIONS")],
    reader: &Reader::plain(read),
    exports: &[],
    describe: Some(describe),
    remark: None,
    cases: || {
        let sizes = [("small", 3000, 200), ("medium", 10_000, 500), ("large", 30_000, 1000)];
        let default = |(name, words, questions)| CaseDefinition {
            is_default: true,
            ..seeded(name, [words, 100], questions)
        };
        sizes.map(default).into()
    },
    of_shape: Some(|shape| {
        let size @ [words, entries] = [shape.rows(), shape.columns()];
        seeded(&format!("{words}x{entries}"), size, 100)
    }),
    tiny: || seeded("tiny", [500, 100], 60),
    traced: || seeded("traced", [53, 7], 3),
    configure: |_| Ok(Box::new(Word2vecInfer::default())),
};

pub(super) fn shapes(size: [usize; 2], questions: usize) -> Shapes {
    let shapes = Shapes::default().with(VECTORS, ElementType::F64, &size);
    shapes.with(QUESTIONS, ElementType::U32, &[questions, 3])
}

fn seeded(name: &str, size @ [words, entries]: [usize; 2], questions: usize) -> CaseDefinition {
    CaseDefinition::new(name, shapes(size, questions), "seeded vectors in clusters", move || {
        let mut random = SplitMix64::new();
        let centres = Array2::from_shape_simple_fn((CLUSTERS, entries), || random.bell());
        let vectors = Array2::from_shape_fn(size, |(i, j)| {
            (256.0 * (centres[[i % CLUSTERS, j]] + 2.0 * random.bell())).floor() / 256.0
        });
        let questions = Array2::from_shape_simple_fn((questions, 3), || random.below(words) as u32);
        Input::default().with(VECTORS, vectors).with(QUESTIONS, questions)
    })
}

fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    let path = match request.more_paths {
        [] => Path::new("-"),
        [path] => path,
        _ => bail!(
            "the questions come from one file or from standard input, as in: echo king | cortexbench run …"
        ),
    };
    let vectors = vector_files::read(request)?;
    if path == Path::new("-") && std::io::stdin().is_terminal() {
        (request.notify)("type one word or three on each line, and then Ctrl-D".to_owned());
    }
    let questions = Array2::from(read_questions(path, &vectors.words, request)?);
    let entries = Array2::from_shape_vec((vectors.words.len(), vectors.size), vectors.entries)?;
    let input = Input::default().with(VECTORS, entries).with(QUESTIONS, questions);
    Ok(with_spellings(input, vectors.words.iter().map(Vec::as_slice)))
}

fn read_questions(
    path: &Path,
    words: &[Vec<u8>],
    request: &Request<'_>,
) -> anyhow::Result<Vec<[u32; 3]>> {
    // Of two like words, the first counts.
    let numbered = words.iter().enumerate().map(|(number, word)| (&word[..], number as u32));
    let (numbers, mut questions): (HashMap<_, _>, _) = (numbered.rev().collect(), Vec::new());
    let number_of = |word: &str| {
        numbers.get(word.as_bytes()).copied().ok_or_else(|| {
            let has_lower = numbers.contains_key(word.to_lowercase().as_bytes());
            let hint = if has_lower { ", though it has one in lower case" } else { "" };
            format!("{:?} has no vector{hint}", excerpt(word))
        })
    };
    let question_of = |text: &str| match text.split_whitespace().collect_vec()[..] {
        [word] => Ok([number_of(word)?; 3]),
        [a, b, c] => Ok([number_of(a)?, number_of(b)?, number_of(c)?]),
        _ => Err("a question is one word, or three for \"a is to b as c is to what?\"".to_owned()),
    };
    read_lines(path, |line, text| {
        match question_of(text) {
            Ok(question) => questions.push(question),
            Err(_) if text.is_empty() => {}
            Err(cause) => (request.notify)(format!("line {line} has no answer, since {cause}")),
        }
        Ok(())
    })?;
    ensure!(!questions.is_empty(), "there is no question whose words all have vectors");
    Ok(questions)
}

fn describe(_: &Settings, _: &Parameters, input: &Input) -> anyhow::Result<Describe> {
    let (questions, shapes) = (input.array::<u32, Ix2>(QUESTIONS)?, input.shapes());
    let is_built_in = shapes.iter().count() == 2;
    let spellings = spellings(input, shapes.axes::<2>(VECTORS).unwrap_or_default()[0]);
    Ok(Box::new(move |answer| {
        let Some((words, cosines)) = answer.get(WORDS).zip(answer.get(COSINES)) else {
            return Vec::new();
        };
        let all = words.values().map(|word| word as usize).zip(cosines.values()).collect_vec();
        let answers =
            questions.outer_iter().zip(all.chunks((all.len() / questions.nrows()).max(1)));
        let lines = answers.map(|(question, best)| {
            let [a, b, c] =
                [0, 1, 2].map(|n| String::from_utf8_lossy(&spellings[question[n] as usize]));
            let best = ranking(&spellings, best.iter().copied().take(SHOWN));
            if a == b && b == c {
                format!("Nearest to {c}: {best}")
            } else {
                format!("{a} is to {b} as {c} is to: {best}")
            }
        });
        lines.take(if is_built_in { SHOWN_BUILT_IN } else { usize::MAX }).collect()
    }))
}
