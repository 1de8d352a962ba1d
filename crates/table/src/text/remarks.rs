//! Lines among or below the rows that are not rows: a footer, a note of the source, a rule.

use std::borrow::Cow;

use crate::notation::is_number;

const NOTE_WORDS: &str = "source sources note notes footnote footnotes copyright © quelle fuente fonte bron anmerkung nota";
/// So many words are a sentence, not a label.
const SENTENCE_WORDS: usize = 6;

/// Whether a line is a remark, given that it could not be read as a row of `width` cells with
/// numbers in the `numeric` ones. A row that is only malformed is no remark, so it stays an error.
/// Nor is one that `has_only_gaps` and fills several cells, however long its label.
pub(super) fn is_remark(
    text: &str,
    cells: &[Cow<'_, str>],
    width: usize,
    numeric: &[usize],
    has_only_gaps: bool,
) -> bool {
    let Some(first) = cells.iter().find(|cell| !cell.is_empty()) else { return false };
    let numbers = cells.iter().filter(|cell| is_number(cell)).count();
    let placed =
        numeric.iter().filter(|&&j| cells.get(j).is_some_and(|cell| is_number(cell))).count();
    let words = text
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| word.starts_with(char::is_alphabetic))
        .count();
    match () {
        () if is_rule(text) => true,
        () if is_number(first) && (cells.len() == width || numbers > 1) || words == 0 => false,
        () if is_bracketed(text.trim()) && words > numbers => true,
        () if opens_a_note(first) => 2 * placed <= numeric.len(),
        () if has_only_gaps && cells.iter().filter(|cell| !cell.is_empty()).count() > 1 => false,
        () if cells.len() == width => placed == 0 && is_prose(first),
        () if numbers == 0 => true,
        () => {
            numbers < numeric.len()
                && (is_prose(first)
                    || (words >= 3 * numbers
                        && (cells.len() > width || !text.contains([',', ';', '\t', '|']))))
        }
    }
}

/// Whether the text is a rule, such as `-----` or `|---|:--:|`.
fn is_rule(text: &str) -> bool {
    ["---", "===", "___", "***", "```"].iter().any(|run| text.contains(run))
        && text.chars().all(|letter| "-=_*`+|:,; \t".contains(letter))
}

/// Whether the text is a note in brackets, such as `[24 rows x 4 columns]`.
fn is_bracketed(text: &str) -> bool {
    let inside = text.strip_prefix(['[', '(']).and_then(|text| text.strip_suffix([']', ')']));
    inside.is_some_and(|inside| !inside.contains(['[', '(']))
}

fn opens_a_note(cell: &str) -> bool {
    let word = cell.split([' ', ':']).next().unwrap_or(cell).to_lowercase();
    NOTE_WORDS.split(' ').any(|known| known == word)
        && (cell.contains([':', '©']) || cell.split(' ').count() > 2)
}

fn is_prose(cell: &str) -> bool {
    let words = cell.split_whitespace().count();
    cell.contains(": ")
        || cell.ends_with(':')
        || words >= SENTENCE_WORDS
        || (words >= 3 && cell.ends_with('.'))
        || (words >= 2 && cell.starts_with(['*', '†', '(']))
}

/// Takes out the empty cells of a line in which extra tabs line up just so many.
pub(super) fn close_up(cells: &mut Vec<Cow<'_, str>>, width: usize) -> bool {
    let is_spread = cells.iter().skip(width).any(|cell| !cell.is_empty())
        && cells.iter().filter(|cell| !cell.is_empty()).count() == width;
    if is_spread {
        cells.retain(|cell| !cell.is_empty());
    }
    is_spread
}
