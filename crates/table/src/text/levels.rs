//! A header of two lines, as pandas writes one, and as spreadsheets do with merged cells.

use itertools::Itertools;

use super::guess::Guess;
use super::sample::Record;
use crate::notation::is_number;

pub(super) struct Levels {
    /// The columns' joined names, such as `height.mean`.
    pub(super) names: Vec<String>,
    /// The first columns that hold pandas's index.
    pub(super) index_width: usize,
    /// The places of the upper line, and of the first record below the header.
    pub(super) upper: usize,
    pub(super) end: usize,
}

impl Levels {
    /// `header` is the place of the line that is most like a header.
    pub(super) fn find(records: &[Record<'_>], header: usize, guess: &Guess<'_>) -> Option<Self> {
        let as_lower =
            header.checked_sub(1).and_then(|upper| Self::at(records, upper, true, guess));
        as_lower.or_else(|| Self::at(records, header, false, guess))
    }

    fn at(
        records: &[Record<'_>],
        place: usize,
        is_lower_wordy: bool,
        guess: &Guess<'_>,
    ) -> Option<Self> {
        let [upper, lower, next, ..] = records.get(place..)? else { return None };
        if [upper, lower].iter().any(|record| record.cells.len() != guess.width || record.commented)
        {
            return None;
        }
        // A merged cell's text is in the first of its columns.
        let groups = upper.cells.iter().scan("", |group, cell| {
            *group = if cell.is_empty() { group } else { cell };
            Some(*group)
        });
        let groups = groups.collect_vec();
        let has_repeats = |names: Vec<&str>| !guess.numeric.iter().map(|&j| names[j]).all_unique();
        // pandas gives the name of its index a third line.
        let index_width = next.filled_width();
        let names_index = next.cells.len() == guess.width
            && index_width < guess.width
            && next.cells[..index_width].iter().all(|name| !name.is_empty() && !is_number(name))
            && upper.cells[1..index_width.max(1)].iter().all(|cell| cell.is_empty());
        let index_width = if names_index { index_width } else { 0 };
        let is_lower_a_level = match is_lower_wordy {
            true => {
                has_repeats(lower.cells.iter().map(|cell| &**cell).collect())
                    || names_index && lower.cells[0].is_empty()
            }
            false => {
                lower.cells[0].is_empty() && !next.cells[0].is_empty()
                    || names_index && has_repeats(groups.clone())
            }
        };
        let name = |j: usize| match (groups[j], &*lower.cells[j]) {
            _ if j < index_width => next.cells[j].to_string(),
            (_, "") => upper.cells[j].to_string(),
            (group, own) if group.is_empty() || guess.numeric.binary_search(&j).is_err() => {
                own.to_owned()
            }
            (group, own) => format!("{group}.{own}"),
        };
        if !is_lower_a_level || !(has_repeats(groups.clone()) || names_index) {
            return None;
        }
        let names = (0..guess.width).map(name).collect_vec();
        let are_distinct = !has_repeats(names.iter().map(String::as_str).collect());
        are_distinct.then_some(Self {
            names,
            index_width,
            upper: place,
            end: place + 2 + usize::from(names_index),
        })
    }
}
