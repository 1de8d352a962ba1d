//! The Matrix Market exchange format (Boisvert, Pozo and Remington, 1996).

use std::collections::HashSet;
use std::io::Read;

use itertools::{Itertools, izip};

use super::entries::Entries;
use super::{SparseMatrix, check_room, check_size};
use crate::error::{Problem, excerpt};
use crate::limits::MOST_ENTRIES;
use crate::lines::{Chunk, Lines, decoded, whole_lines};
use crate::records::line_ends;
use crate::source::Source;
use crate::{Decimal, Options, decimal, notation};

/// Some writers put one % before it, and some two.
const BANNER: &str = "%matrixmarket";

#[derive(Clone, Copy)]
struct Header {
    /// Whether each entry has its place. If not, the file lists every value, column by column.
    has_places: bool,
    /// Whether each entry has a value. If not, every entry is 1.
    has_values: bool,
    /// What an entry is multiplied by across the diagonal, if only one triangle is given.
    mirror: Option<f64>,
    shape: [usize; 2],
    entries: usize,
    /// The line that gives the size.
    line: usize,
}

pub(super) fn is_start_of(source: &Source) -> Result<bool, Problem> {
    let mut start = Vec::new();
    decoded(source)?.take(64).read_to_end(&mut start)?;
    Ok(after_banner(&String::from_utf8_lossy(&start)).is_some())
}

fn after_banner(line: &str) -> Option<String> {
    let line = line.trim_start().to_lowercase().replacen("%%", "%", 1);
    line.strip_prefix(BANNER).map(str::to_owned)
}

pub(super) fn read(source: &Source, options: &Options) -> Result<SparseMatrix, Problem> {
    let header = Header::read(source)?;
    check_size(header.shape, options)?;
    let miscounted = |found: &str| {
        fault(header.line, format!("it promises {} entries, and {found}", header.entries))
    };
    let mut entries = Entries::default();
    let lines = Lines::starting_at(source, header.line + 1)?;
    for part in lines.parsed(false, whole_lines, move |chunk| header.parse(chunk)) {
        entries.append(&part?);
        if entries.values.len() > header.entries {
            return Err(miscounted("the file holds more"));
        }
        check_room(entries.values.len(), options)?;
    }
    if entries.values.len() < header.entries {
        return Err(miscounted(&format!("the file ends after {}", entries.values.len())));
    }
    if !header.has_places {
        entries = header.place(entries.values);
    }
    if let Some(factor) = header.mirror {
        mirror(&mut entries, factor).map_err(|cause| fault(1, cause))?;
    }
    Ok(entries.compress(header.shape))
}

fn fault(line: usize, cause: impl Into<String>) -> Problem {
    Problem::MatrixMarket { line, cause: cause.into() }
}

fn is_comment_or_blank(line: &[u8]) -> bool {
    matches!(line.trim_ascii_start(), [] | [b'%', ..])
}

impl Header {
    fn read(source: &Source) -> Result<Self, Problem> {
        let (mut lines, mut banner) = (Lines::starting_at(source, 1)?, None);
        while let Some(chunk) = lines.next_chunk(whole_lines)? {
            for (line, bytes) in lines_of(&chunk) {
                let text = String::from_utf8_lossy(bytes);
                match &banner {
                    None => banner = after_banner(&text),
                    Some(_) if is_comment_or_blank(bytes) => {}
                    Some(banner) => return Self::new(banner, &text, line),
                }
            }
        }
        Err(fault(lines.line - 1, "the file ends before the line that gives its size"))
    }

    fn new(banner: &str, size: &str, line: usize) -> Result<Self, Problem> {
        let unknown = |word: &str, known| {
            fault(1, format!("it says {:?}, and must say {known}", excerpt(word.trim())))
        };
        let ["matrix", layout, field, symmetry] = banner.split_whitespace().collect_vec()[..]
        else {
            return Err(unknown(banner, "four words, such as matrix coordinate real general"));
        };
        let has_places = match layout {
            "coordinate" => true,
            "array" => false,
            _ => return Err(unknown(layout, "coordinate or array")),
        };
        let has_values = match field {
            "real" | "double" | "integer" | "unsigned-integer" => true,
            "pattern" if has_places => false,
            _ => return Err(unknown(field, "real, integer or, with coordinates, pattern")),
        };
        let mirror = match symmetry {
            "general" => None,
            "symmetric" | "hermitian" => Some(1.0),
            "skew-symmetric" => Some(-1.0),
            _ => return Err(unknown(symmetry, "general, symmetric or skew-symmetric")),
        };
        let numbers: Option<Vec<usize>> = size.split_whitespace().map(whole_number).collect();
        let refuse = |cause: String| Err(fault(line, cause));
        let (shape, entries) = match (numbers.as_deref(), mirror) {
            (Some(&[rows, columns, ..]), Some(_)) if rows != columns => {
                return refuse(format!("a {symmetry} matrix is square, not {rows} × {columns}"));
            }
            (Some(&[rows, columns, entries]), _) if has_places => ([rows, columns], entries),
            (Some(&[rows, columns]), None) if !has_places => {
                ([rows, columns], rows.saturating_mul(columns))
            }
            (Some(&[order, _]), Some(factor)) if !has_places => {
                let other =
                    if factor > 0.0 { order.saturating_add(1) } else { order.saturating_sub(1) };
                ([order; 2], order.saturating_mul(other) / 2)
            }
            _ => {
                let wanted =
                    if has_places { "rows, columns and entries" } else { "rows and columns" };
                return refuse(format!(
                    "{:?} is not the numbers of {wanted}",
                    excerpt(size.trim())
                ));
            }
        };
        if entries > MOST_ENTRIES {
            return refuse(format!(
                "it promises {entries} entries, and the limit is {MOST_ENTRIES}"
            ));
        }
        Ok(Self { has_places, has_values, mirror, shape, entries, line })
    }

    /// Parses a chunk's entries. In a file without places they have only their values.
    fn parse(&self, chunk: &Chunk) -> Result<Entries, Problem> {
        let (mut entries, text, mut at) =
            (Entries::default(), String::from_utf8_lossy(&chunk.bytes), 0);
        for line in chunk.line.. {
            if let Some(end) = self.plain_entry(&text, at, &mut entries) {
                at = end;
                continue;
            }
            let Some(length) = line_ends(&text.as_bytes()[at..]).next() else { break };
            if !is_comment_or_blank(&text.as_bytes()[at..at + length]) {
                self.any_entry(&text[at..at + length], &mut entries)
                    .map_err(|cause| fault(line, cause))?;
            }
            at += length;
        }
        Ok(entries)
    }

    /// Reads `row column value` with single spaces, and returns where the next line starts.
    #[inline]
    fn plain_entry(&self, text: &str, mut at: usize, entries: &mut Entries) -> Option<usize> {
        let (bytes, mut place) = (text.as_bytes(), [0; 2]);
        if !(self.has_places && self.has_values) {
            return None;
        }
        for (index, size) in place.iter_mut().zip(self.shape) {
            let (number, length) = decimal::leading_index(bytes.get(at..)?)?;
            if bytes[at + length] != b' ' || !(1..=size).contains(&(number as usize)) {
                return None;
            }
            (*index, at) = (number - 1, at + length + 1);
        }
        let (value, length) = decimal::leading(text, at, b'.', b'\n')?;
        entries.push(place[0], place[1], value);
        Some(at + length + 1 + usize::from(bytes[at + length..].starts_with(b"\r\n")))
    }

    fn any_entry(&self, line: &str, entries: &mut Entries) -> Result<(), String> {
        let index = |word: &str, axis: usize| {
            let (name, size) = (["row", "column"][axis], self.shape[axis]);
            let number = whole_number(word).filter(|number| (1..=size).contains(number));
            let outside = || format!("{:?} is no {name} from 1 to {size}", excerpt(word));
            number.map(|number| number as u32 - 1).ok_or_else(outside)
        };
        let value = |word: &str| {
            let number = notation::number(word, Decimal::Point).filter(|_| !word.contains(','));
            let unreadable = || format!("{:?} is not a finite number", excerpt(word));
            number.filter(|number| number.is_finite()).ok_or_else(unreadable)
        };
        match (&line.split_whitespace().collect_vec()[..], self.has_places, self.has_values) {
            (&[i, j, x], true, true) => entries.push(index(i, 0)?, index(j, 1)?, value(x)?),
            (&[i, j], true, false) => entries.push(index(i, 0)?, index(j, 1)?, 1.0),
            (words, false, _) => {
                words.iter().try_for_each(|x| value(x).map(|x| entries.values.push(x)))?
            }
            (_, _, has_values) => {
                let wanted =
                    if has_values { "a row, a column and a value" } else { "a row and a column" };
                return Err(format!("{:?} is not {wanted}", excerpt(line.trim())));
            }
        }
        Ok(())
    }

    /// Gives an array's values their places.
    fn place(&self, values: Vec<f64>) -> Entries {
        let [rows, columns] = self.shape.map(|size| size as u32);
        let first_row = |j| self.mirror.map_or(0, |factor| j + u32::from(factor < 0.0));
        let places = (0..columns).flat_map(|j| (first_row(j)..rows).map(move |i| (i, j)));
        let mut entries = Entries::default();
        for ((i, j), value) in places.zip(values).filter(|&(_, value)| value != 0.0) {
            entries.push(i, j, value);
        }
        entries
    }
}

/// R writes a round number as 1e+05.
fn whole_number(word: &str) -> Option<usize> {
    let as_float = || word.parse::<f64>().ok().filter(|x| *x >= 0.0 && x.fract() == 0.0);
    word.parse().ok().or_else(|| as_float().map(|x| x as usize))
}

fn lines_of(chunk: &Chunk) -> impl Iterator<Item = (usize, &[u8])> {
    let bounds = [0].into_iter().chain(line_ends(&chunk.bytes)).tuple_windows();
    (chunk.line..).zip(bounds.map(|(start, end)| &chunk.bytes[start..end]))
}

/// Adds the other triangle. An entry that the file gives on both sides could be meant once or twice.
fn mirror(entries: &mut Entries, factor: f64) -> Result<(), String> {
    let places = || izip!(&entries.rows, &entries.columns).map(|(&i, &j)| (i, j));
    let above: HashSet<_> = places().filter(|(i, j)| i < j).collect();
    if let Some((i, j)) = places().find(|&(i, j)| i > j && above.contains(&(j, i))) {
        let (i, j) = (i + 1, j + 1);
        return Err(format!(
            "it says that one triangle is given, but ({i}, {j}) and ({j}, {i}) both are; make it say general"
        ));
    }
    for at in 0..entries.values.len() {
        let (row, column) = (entries.rows[at], entries.columns[at]);
        if row != column {
            entries.push(column, row, factor * entries.values[at]);
        }
    }
    Ok(())
}
