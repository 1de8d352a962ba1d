//! Starting a worker under callgrind, and reading what that wrote.
//!
//! The counters are cleared as the region begins, and are written out at each mark and at its end.
//! Unlike `--toggle-collect`, that takes in every thread.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use cortexbench_harness::Launch;
use cortexbench_results::TOTAL;
use indexmap::IndexMap;

use crate::Cache;
use crate::class::{Class, Mix};
use crate::code::Code;

const REGION: &str = "--dump-after=cortexbench_region";
const MARK: &str = "--dump-before=cortexbench_stage_mark";
/// OpenBLAS must choose among the kernels that valgrind can run. The C library must not copy or fill with
/// `rep`, which would count as an instruction and a branch for every byte.
const ENVIRONMENT: [&str; 3] = [
    "-u",
    "OPENBLAS_CORETYPE",
    "GLIBC_TUNABLES=glibc.cpu.x86_rep_stosb_threshold=0x7fffffffffff:glibc.cpu.x86_rep_movsb_threshold=0x7fffffffffff",
];
/// Left to itself, valgrind would take the machine's.
const INSTRUCTION_CACHE: &str = "--I1=32768,8,64";

/// The events that each count sums, in the order of the result file's columns.
const EVENTS: [&[&str]; 7] = [
    &["Ir"],
    &["Dr"],
    &["Dw"],
    &["D1mr", "D1mw"],
    &["DLmr", "DLmw"],
    &["Bc", "Bi"],
    &["Bcm", "Bim"],
];

pub(crate) type Events = [u64; EVENTS.len()];

/// The most instructions that may lie outside every file, as a share of all. They count as integer.
const MOST_UNKNOWN: f64 = 0.01;

/// What a call executed, or a part of it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) events: Events,
    /// The instructions that could be decoded.
    decoded: Mix,
}

impl Tally {
    /// The classes, which sum to the instructions, or `None` if too much of the code is unknown.
    pub(crate) fn mix(&self) -> Option<Mix> {
        let (all, mut mix) = (self.events[0], self.decoded);
        let unknown = all.checked_sub(mix.iter().sum())?;
        mix[Class::Integer as usize] += unknown;
        (unknown as f64 <= MOST_UNKNOWN * all as f64).then_some(mix)
    }

    fn add(&mut self, other: &Self) {
        let sums = self.events.iter_mut().chain(&mut self.decoded);
        sums.zip(other.events.iter().chain(&other.decoded)).for_each(|(sum, count)| *sum += count);
    }
}

pub(crate) fn version() -> anyhow::Result<String> {
    let output = Command::new("valgrind").arg("--version").output().context(
        "counts needs valgrind; install it, or run `cargo xtask counts --install-deps`. Starting it failed",
    )?;
    ensure!(
        output.status.success(),
        "valgrind does not run: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// Starts the worker under callgrind, which writes its counts to files in `folder`. The mix needs them
/// `by_address`.
pub(crate) fn wrap(
    launch: &Launch,
    [l1, ll]: [Cache; 2],
    by_address: bool,
    folder: &Path,
) -> Launch {
    let Launch::Command { program, arguments, environment } = launch else { return launch.clone() };
    // Options from the user's files or environment would change what is written.
    let fixed = "valgrind --command-line-only=yes --quiet --tool=callgrind --vgdb=no --trace-children=yes \
                 --cache-sim=yes --branch-sim=yes --dump-line=no --combine-dumps=yes \
                 --compress-strings=no --compress-pos=no --zero-before=cortexbench_region";
    // Valgrind takes a % in a path for a pattern.
    let folder = folder.to_string_lossy().replace('%', "%%");
    let chosen = [
        format!("--D1={}", l1.argument()),
        format!("--LL={}", ll.argument()),
        format!("--dump-instr={}", if by_address { "yes" } else { "no" }),
        format!("--callgrind-out-file={folder}/%p"),
        "--".to_owned(),
    ];
    let options = ENVIRONMENT
        .into_iter()
        .chain(fixed.split(' '))
        .chain([REGION, MARK, INSTRUCTION_CACHE])
        .map(str::to_owned)
        .chain(chosen);
    let arguments = options.map(OsString::from).chain([program.clone()]).chain(arguments.clone());
    Launch::Command {
        program: "env".into(),
        arguments: arguments.collect(),
        environment: environment.clone(),
    }
}

/// Adds the cure, if it was valgrind that gave up on the worker's debug information.
pub(crate) fn explain_crash(message: String) -> String {
    if !message.contains("debuginfo reader") {
        return message;
    }
    format!(
        "valgrind cannot read its debug information, as happens with clang's DWARF 5; compile it with \
         -gdwarf-4, or without -g ({message})"
    )
}

/// The last call's events, in all and for each stage. `marks` names the stage that each mark ended.
pub(crate) fn read(folder: &Path, marks: &[String]) -> anyhow::Result<IndexMap<String, Tally>> {
    let (mut pieces, mut code) = (Vec::new(), Code::default());
    for file in fs::read_dir(folder)? {
        pieces.extend(last_call(BufReader::new(File::open(file?.path())?), &mut code)?);
    }
    ensure!(
        !pieces.is_empty(),
        "it cannot be counted, since it called no function named cortexbench_region; build it with \
         cortexbench.h, and do not strip it"
    );
    ensure!(
        pieces.len() == marks.len() + 1,
        "it named {} marks, and made {}",
        marks.len(),
        pieces.len() - 1
    );
    let stages = marks.iter().map(String::as_str).zip(&pieces).filter(|(name, _)| !name.is_empty());
    let mut sums = IndexMap::<String, Tally>::new();
    for (name, piece) in pieces.iter().map(|piece| (TOTAL, piece)).chain(stages) {
        sums.entry(name.to_owned()).or_default().add(piece);
    }
    Ok(sums)
}

/// The tallies up to each of its marks, and then up to its end.
fn last_call(file: impl BufRead, code: &mut Code) -> anyhow::Result<Vec<Tally>> {
    let (mut finished, mut pieces) = (Vec::new(), Vec::new());
    let (mut trigger, mut names, mut decoded) = (String::new(), String::new(), Mix::default());
    let (mut class_at, mut lines) = (code.of_file(""), file.split(b'\n'));
    while let Some(line) = lines.next().transpose()? {
        let line = String::from_utf8_lossy(&line);
        let is_wanted = [REGION, MARK].contains(&trigger.as_str());
        if let Some(costs) = line.strip_prefix("0x") {
            let (address, count) =
                executions(costs).context("callgrind wrote a line of no known form")?;
            if is_wanted && let Some(class) = class_at(address) {
                decoded[class as usize] += count;
            }
        } else if line.starts_with("calls=") {
            // The next line has the callee's costs again.
            lines.next();
        } else if let Some(path) = line.strip_prefix("ob=").filter(|_| is_wanted) {
            drop(class_at);
            class_at = code.of_file(path);
        } else if let Some(text) = line.strip_prefix("desc: Trigger: ") {
            text.clone_into(&mut trigger);
        } else if let Some(text) = line.strip_prefix("events: ") {
            text.clone_into(&mut names);
        } else if let Some(text) = line.strip_prefix("totals: ").filter(|_| is_wanted) {
            pieces.push(Tally {
                events: events(&names, text)?,
                decoded: std::mem::take(&mut decoded),
            });
            if trigger == REGION {
                finished = std::mem::take(&mut pieces);
            }
        }
    }
    Ok(finished)
}

/// An instruction's address, and how often it ran. Zeros at the end of a line are left out.
fn executions(costs: &str) -> Option<(u64, u64)> {
    let mut fields = costs.split(' ');
    let address = u64::from_str_radix(fields.next()?, 16).ok()?;
    Some((address, fields.next().map_or(Ok(0), str::parse).ok()?))
}

fn events(names: &str, totals: &str) -> anyhow::Result<Events> {
    let counts: Vec<u64> = totals.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let named = || names.split_whitespace().zip(&counts);
    Ok(EVENTS.map(|wanted| {
        named().filter(|(name, _)| wanted.contains(name)).map(|(_, count)| count).sum()
    }))
}
