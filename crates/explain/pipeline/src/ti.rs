//! The software-pipeline blocks of a listing from TI's C6000 compiler.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::Itertools;

use crate::schedule::{Disqualified, Line, Loop, Schedule, Unit, Width};

const MAX_BYTES: u64 = 64 << 20;
const TITLE: &str = "SOFTWARE PIPELINE INFORMATION";
const CARRIED_BOUND: &str = "Loop Carried Dependency Bound";
const RESOURCE_BOUND: &str = "Partitioned Resource Bound";
const UNPARTITIONED_BOUND: &str = "Unpartitioned Resource Bound";
/// Each load is listed with the bytes that it moves. The unsigned forms add a U.
const LOADS: [(&str, usize); 6] =
    [("LDB", 1), ("LDH", 2), ("LDW", 4), ("LDNW", 4), ("LDDW", 8), ("LDNDW", 8)];

pub(crate) fn read(path: &Path) -> anyhow::Result<Vec<Loop>> {
    let read = || {
        let mut bytes = Vec::new();
        let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(File::open(path)?);
        decoded.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_BYTES, "a listing may have {} MiB", MAX_BYTES >> 20);
        parse(&String::from_utf8_lossy(&bytes))
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn parse(listing: &str) -> anyhow::Result<Vec<Loop>> {
    let listing = listing.replace("\r\n", "\n");
    let lines = listing.split(['\n', '\r']).map(|line| line.split_whitespace().join(" "));
    let lines = lines.collect_vec();
    let starts = lines.iter().positions(|line| comment(line) == Some(TITLE)).collect_vec();
    ensure!(
        !starts.is_empty(),
        "it has no {TITLE} block. The compiler writes them with -O2 or -O3 into the .asm file that -k keeps"
    );
    let sections = starts.into_iter().chain([lines.len()]).tuple_windows();
    let loops = sections.map(|(start, end)| {
        parse_loop(&lines[start + 1..end], start + 1)
            .with_context(|| format!("the block at line {}", start + 1))
    });
    loops.collect()
}

/// The text of a line of a block.
fn comment(line: &str) -> Option<&str> {
    line.strip_prefix(";*").map(str::trim)
}

/// `lines` run from below a block's title to the next title.
fn parse_loop(lines: &[String], title_line: usize) -> anyhow::Result<Loop> {
    let comments = lines.iter().filter(|line| !line.is_empty()).map_while(|line| comment(line));
    let comments = comments.collect_vec();
    // A register table has rules of its own, which hold a '+'.
    let is_rule = |line: &&str| line.starts_with("----") && !line.contains('+');
    let Some(end) = comments.iter().position(is_rule) else {
        bail!("it is cut off before its closing rule");
    };
    let block = Block(&comments[..end]);
    let name = match (block.field("Loop found in file"), block.field("Loop source line")) {
        (Some(file), Some(line)) => format!("{file}:{line}"),
        (None, Some(line)) => format!("source line {line}"),
        _ => format!("listing line {title_line}"),
    };
    if let Some(reason) = block.field("Disqualified loop") {
        let schedule = Err(block.disqualified(reason));
        return Ok(Loop { name, code: Vec::new(), schedule, measured: None, share: None });
    }
    let code = kernel(lines);
    let schedule =
        block.schedule(&code)?.ok_or_else(|| block.disqualified("No schedule was found"));
    Ok(Loop { name, code, schedule, measured: None, share: None })
}

struct Block<'a>(&'a [&'a str]);

impl Block<'_> {
    fn field(&self, key: &str) -> Option<&str> {
        self.0.iter().find_map(|line| Some(line.strip_prefix(key)?.split_once(':')?.1.trim()))
    }

    fn number(&self, key: &str) -> anyhow::Result<f64> {
        let text = self.field(key).with_context(|| format!("it has no {key}"))?;
        let number = text.trim_end_matches('x').parse::<u32>();
        number.ok().map(f64::from).with_context(|| format!("{key} is {text:?}, not a whole number"))
    }

    fn disqualified(&self, reason: &str) -> Disqualified {
        Disqualified {
            reason: reason.to_owned(),
            carried_bound: self.number(CARRIED_BOUND).ok(),
            resource_bound: self.number(RESOURCE_BOUND).or(self.number(UNPARTITIONED_BOUND)).ok(),
        }
    }

    /// The loop's schedule, or `None` if the compiler's search failed.
    fn schedule(&self, code: &[Line]) -> anyhow::Result<Option<Schedule>> {
        const UNROLL: &str = "Loop Unroll Multiple";
        let carried_bound = self.number(CARRIED_BOUND)?;
        let resource_bound = self.number(RESOURCE_BOUND)?;
        let unroll = if self.field(UNROLL).is_some() { self.number(UNROLL)? } else { 1.0 };
        ensure!(unroll > 0.0, "{UNROLL} is 0");
        let rows = self.partition()?;
        let Some(found) = self.0.iter().rfind(|line| line.contains("Schedule found")) else {
            return Ok(None);
        };
        let numbers = found.split([' ', '=']).filter_map(|word| word.parse::<u32>().ok());
        let Some((ii @ 1.., in_flight)) = numbers.collect_tuple() else {
            bail!("{found:?} does not give ii and the iterations in parallel");
        };
        let loads = load_width(code);
        let may_load = loads.is_some() || code.is_empty();
        let units = rows.iter().flat_map(|(name, sides)| {
            ["A", "B"].into_iter().zip(*sides).map(move |(side, busy)| Unit {
                name: format!("{name} {side}"),
                busy,
                multiplying: if name.starts_with(".M") { busy } else { 0.0 },
                loads: may_load && (name.starts_with(".D") || name.starts_with(".T")),
            })
        });
        Ok(Some(Schedule {
            carried_bound,
            carrier: None,
            resource_bound,
            unrolled_bound: rows.iter().map(|(_, [a, b])| a.midpoint(*b)).fold(0.0, f64::max),
            ii: ii.into(),
            unroll: Some(unroll),
            in_flight: Some(in_flight),
            loads,
            arithmetic: None,
            strided: false,
            indirect: false,
            units: units.collect(),
        }))
    }

    /// Each resource's cycles on the two sides. Rows of operations that either of several units can
    /// take are left out, since the `Bound` rows sum them up.
    fn partition(&self) -> anyhow::Result<Vec<(String, [f64; 2])>> {
        let rows = self.0.iter().skip_while(|line| !line.contains("A-side")).skip(1);
        let rows = rows.take_while(|line| !line.starts_with("Searching"));
        let rows = rows.filter(|line| !line.is_empty() && !line.contains(" ops")).map(|line| {
            let cycles = |word: &str| word.trim_end_matches('*').parse::<u32>().ok().map(f64::from);
            let row = line.rsplitn(3, ' ').collect_tuple().and_then(|(b, a, name)| {
                Some((name.trim_end_matches(" units").to_owned(), [cycles(a)?, cycles(b)?]))
            });
            row.with_context(|| format!("{line:?} does not give the cycles of both sides"))
        });
        let rows: Vec<_> = rows.try_collect()?;
        ensure!(!rows.is_empty(), "it has no Resource Partition");
        Ok(rows)
    }
}

/// The instructions below `PIPED LOOP KERNEL`. A `^` in a comment marks the carried chain.
fn kernel(lines: &[String]) -> Vec<Line> {
    let body = lines.iter().skip_while(|line| !line.contains("PIPED LOOP KERNEL")).skip(1);
    let body = body.take_while(|line| !line.starts_with(";*") && !line.contains("PIPED LOOP"));
    let instructions = body.filter_map(|line| {
        let (text, remark) = line.split_once(';').unwrap_or((line, ""));
        let is_instruction = !text.is_empty() && !text.starts_with(['.', '$']);
        let (text, on_chain) = (text.trim().to_owned(), remark.contains('^'));
        is_instruction.then(|| Line { text, on_chain, ..Line::default() })
    });
    instructions.collect()
}

fn load_width(code: &[Line]) -> Option<Width> {
    let words = code.iter().flat_map(|line| line.text.split([' ', '|', ']']));
    let bytes = |word: &str| LOADS.iter().find(|(name, _)| word.trim_end_matches('U') == *name);
    let used = words.filter_map(bytes).map(|&(_, bytes)| bytes).max()?;
    Some(Width { used, possible: 8 })
}
