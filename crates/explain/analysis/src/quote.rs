//! The source text at a place that the running code reported.

use std::panic::Location;

use cortexbench_probe::Source;
use itertools::Itertools;

/// The place's line and those after it.
fn lines_from(sources: &[Source], place: &Location<'_>) -> impl Iterator<Item = &'static str> {
    let source = sources.iter().find(|source| source.file == place.file());
    source.map_or("", |source| source.text).lines().skip(place.line() as usize - 1)
}

/// The block that opens on the place's line, as rustfmt lays it out.
pub(crate) fn block(sources: &[Source], place: &Location<'_>) -> Option<String> {
    let first = lines_from(sources, place).next()?;
    let indent = &first[..first.len() - first.trim_start().len()];
    let lines = lines_from(sources, place).map(|line| line.strip_prefix(indent).unwrap_or(line));
    Some(lines.take_while_inclusive(|line| *line != "}").join("\n"))
}

/// Writes `a[i][j]` for the `a.get(i, j)` or `a.set(i, j, …)` whose method is at the place.
pub(crate) fn element(sources: &[Source], place: &Location<'_>) -> Option<String> {
    let line = lines_from(sources, place).next()?;
    let (before, call) = line.split_at(line.char_indices().nth(place.column() as usize - 1)?.0);
    let in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let matrix = before.strip_suffix('.')?.rsplit(|letter| !in_name(letter)).next()?;
    let (row, column) = call.split_once('(')?.1.split([',', ')']).map(str::trim).next_tuple()?;
    Some(format!("{matrix}[{row}][{column}]"))
}

/// The variable of the `let` on the place's line.
pub(crate) fn variable(sources: &[Source], place: &Location<'_>) -> Option<String> {
    let (binding, _) = lines_from(sources, place).next()?.split_once('=')?;
    binding.split_whitespace().next_back().map(str::to_owned)
}
