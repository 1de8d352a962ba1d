//! The hot loops of a solver, from samples of where it was.

use std::cmp::Reverse;
use std::collections::HashMap;

use cortexbench_report::units::percent;
use itertools::Itertools;

use crate::binary::Function;
use crate::llvm::Tool;
use crate::running::Running;
use crate::schedule::Loop;
use crate::x86::{InnerLoop, Model, inner_loops};

/// A loop is reported if it has this share of the samples.
const LEAST_SHARE: f64 = 0.02;
const MOST_LOOPS: usize = 10;
const MOST_FILES: usize = 3;
/// A loop is named after its innermost line in one of these. The other crates only wrap its instructions.
/// Each has the start of such a name.
const SOLVERS: [(&str, &str); 5] = [
    ("variants/naive/src/", ""),
    ("variants/optimized/src/", ""),
    ("variants/textbook/src/", "textbook/"),
    ("crates/linalg/src/", "linalg/"),
    ("crates/core/src/", "core/"),
];

/// Where a variant was, at even intervals, as it solved a case in this process.
pub struct Profile {
    /// The variant's name.
    pub variant: String,
    /// The address of the next instruction at each interval.
    pub samples: Vec<usize>,
}

impl Profile {
    /// The hottest innermost loops, and a sentence on the rest of the time.
    pub(crate) fn hot_loops(
        &self,
        program: &Running,
        model: &Model,
    ) -> anyhow::Result<(Vec<Loop>, String)> {
        let hits = self.samples.iter().map(|&address| program.in_file(address)).counts();
        let share = |samples: usize| samples as f64 / self.samples.len() as f64;
        let (mut functions, mut outside) = (HashMap::<u64, (&Function, usize)>::new(), 0);
        for (&address, samples) in &hits {
            match program.binary.around(address) {
                Some(function) => {
                    functions.entry(function.address).or_insert((function, 0)).1 += samples
                }
                None => outside += samples,
            }
        }
        let mut found = Vec::new();
        for &(function, _) in
            functions.values().filter(|(_, samples)| share(*samples) >= LEAST_SHARE)
        {
            for inner in inner_loops(&program.binary.disassemble(function)?) {
                let own = share(inner.body.iter().filter_map(|i| hits.get(&i.decoded.ip())).sum());
                found.extend((own >= LEAST_SHARE).then_some((own, function, inner)));
            }
        }
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        found.truncate(MOST_LOOPS);

        let mut loops = Vec::<Loop>::new();
        let mut copies = HashMap::<String, usize>::new();
        for (own, function, inner) in &found {
            let place = source_line(program, inner)?
                .unwrap_or_else(|| format!("{}+{:#x}", function.name, inner.offset));
            // A line that is compiled several times gives several loops.
            let copy = *copies.entry(place.clone()).and_modify(|copy| *copy += 1).or_insert(1);
            let suffix = if copy > 1 { format!("#{copy}") } else { String::new() };
            let name = format!("{}/{place}{suffix}", self.variant);
            loops.push(Loop { share: Some(*own), ..inner.report(name, model, None) });
        }
        let is_listed = |address: &u64| {
            found.iter().flat_map(|(.., inner)| &inner.body).any(|i| i.decoded.ip() == *address)
        };
        let rest = hits
            .iter()
            .filter(|(address, _)| {
                !is_listed(address) && program.binary.around(**address).is_some()
            })
            .collect_vec();
        let lines = solver_lines(program, rest.iter().map(|(address, _)| **address))?;
        let files = lines.iter().zip(&rest).filter_map(|(line, (_, samples))| {
            Some((line.as_ref()?.rsplit_once(':')?.0, **samples))
        });
        let files = files
            .into_grouping_map()
            .sum()
            .into_iter()
            .filter(|&(_, samples)| share(samples) >= LEAST_SHARE);
        let files =
            files.sorted_by_key(|&(file, samples)| (Reverse(samples), file)).take(MOST_FILES);
        let files = files
            .map(|(file, samples)| format!("{} in {file}", percent(share(samples))))
            .join(", ");
        let remark = format!(
            "{} spends {} of its time in these loops, and {} in libraries such as the C library. \
             The rest is in cooler loops and outside innermost ones{}{files}.",
            self.variant,
            percent(found.iter().fold(0.0, |sum, (own, ..)| sum + own)),
            percent(share(outside)),
            if files.is_empty() { "" } else { ", with " },
        );
        Ok((loops, remark))
    }
}

/// The line of a solver that most of the loop comes from.
fn source_line(program: &Running, inner: &InnerLoop) -> anyhow::Result<Option<String>> {
    let lines =
        solver_lines(program, inner.body.iter().map(|instruction| instruction.decoded.ip()))?;
    let counts = lines.into_iter().flatten().counts().into_iter();
    Ok(counts.max_by_key(|(line, count)| (*count, line.clone())).map(|(line, _)| line))
}

/// Each address's innermost line in a solver, if the program has line tables.
fn solver_lines(
    program: &Running,
    addresses: impl Iterator<Item = u64>,
) -> anyhow::Result<Vec<Option<String>>> {
    let addresses: String = addresses.map(|address| format!("{address:#x}\n")).collect();
    let arguments = [
        "--inlines".as_ref(),
        "--functions=none".as_ref(),
        "--obj".as_ref(),
        program.binary.path().as_os_str(),
    ];
    let stacks = Tool::find("llvm-symbolizer")?.run(arguments, addresses)?;
    Ok(stacks.split_terminator("\n\n").map(|stack| stack.lines().find_map(solver_line)).collect())
}

/// Shortens `…/crates/variants/naive/src/workloads/pca/tred2.rs:61:9` to `pca/tred2.rs:61`.
fn solver_line(frame: &str) -> Option<String> {
    let (_, line, file) = frame.rsplitn(3, ':').collect_tuple()?;
    let (start, path) =
        SOLVERS.iter().find_map(|(folder, start)| Some((start, file.rsplit_once(folder)?.1)))?;
    (line != "0").then(|| format!("{start}{}:{line}", path.trim_start_matches("workloads/")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_solvers_own_lines_name_a_loop() {
        for (frame, expected) in [
            ("/a/crates/variants/naive/src/workloads/pca/tred2.rs:61:9", Some("pca/tred2.rs:61")),
            ("/a/crates/variants/textbook/src/lloyd.rs:7:1", Some("textbook/lloyd.rs:7")),
            ("/a/crates/linalg/src/kernels/tile.rs:12:0", Some("linalg/kernels/tile.rs:12")),
            ("/a/crates/linalg/src/kernels/tile.rs:0:0", None),
            ("/a/crates/simd/src/x86.rs:30:5", None),
            ("??:0:0", None),
        ] {
            assert_eq!(solver_line(frame).as_deref(), expected);
        }
    }
}
