//! Which columns are read as numbers, and what each is called.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::Options;
use crate::error::{Problem, excerpt, listing};
use crate::notation::{Cell, Notation};
use crate::sample::Record;

/// Rows that show a column to be a counter.
const LEAST_COUNTED: usize = 5;

/// What a column holds in the sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Numbers,
    /// Numbers that go up by one.
    Counter,
    Text,
    /// At most one word, which may be an unknown way to say that a number is missing.
    Blank,
    /// Not a letter.
    Empty,
}

impl Kind {
    /// A few stray words leave a column numeric, so that they are reported.
    pub(crate) fn of<'a>(
        records: impl Iterator<Item = &'a Record<'a>>,
        column: usize,
        notation: &Notation,
    ) -> Self {
        let (mut words, mut numbers, mut written) = (HashSet::new(), 0, false);
        let (mut counts, mut previous) = (true, None);
        for text in records.filter_map(|record| record.cells.get(column)) {
            let cell = notation.read(text);
            if cell == Cell::Word {
                words.insert(text);
            }
            numbers += usize::from(cell.is_numeric());
            written |= !text.is_empty();
            counts &= matches!(cell, Cell::Number(value) if previous.replace(value).is_none_or(|before| value == before + 1.0));
        }
        match (numbers, words.len()) {
            _ if !written => Self::Empty,
            (0, 0 | 1) => Self::Blank,
            (numbers, words) if words > numbers => Self::Text,
            (LEAST_COUNTED.., _) if counts => Self::Counter,
            _ => Self::Numbers,
        }
    }

    pub(crate) fn is_numeric(self) -> bool {
        matches!(self, Self::Numbers | Self::Counter)
    }
}

#[derive(Clone)]
pub(crate) struct Found {
    /// `None` if there is no header.
    pub(crate) name: Option<String>,
    pub(crate) kind: Kind,
}

/// Columns of numbers that have no names.
pub(crate) fn unnamed(count: usize) -> Vec<Found> {
    vec![Found { name: None, kind: Kind::Numbers }; count]
}

pub(crate) struct Columns {
    names: Vec<String>,
    pub(crate) used: Vec<usize>,
    pub(crate) labels: Vec<usize>,
    /// Those that were set aside only for what the sample held, which the rest may contradict.
    pub(crate) guessed: Vec<(usize, Kind)>,
}

impl Columns {
    pub(crate) fn choose(
        found: Vec<Found>,
        options: &Options,
        notices: &mut Vec<String>,
    ) -> Result<Self, Problem> {
        // Spreadsheets, R and pandas leave the corner above the row names empty.
        let is_unnamed = |column: &Found| matches!(column.name.as_deref(), Some("" | "Unnamed: 0"));
        let row_names = found
            .iter()
            .position(|column| column.kind != Kind::Empty)
            .filter(|&j| is_unnamed(&found[j]));
        let is_padding = |j: usize| {
            found[j].kind == Kind::Empty && found[j].name.as_deref().is_none_or(str::is_empty)
        };
        let names = distinct_names(&found, row_names, notices);
        let index: HashMap<&String, usize> = names.iter().zip(0..).collect();
        let look_up = |wanted: &[String]| -> Result<Vec<usize>, Problem> {
            let unknown = |name: &String| Problem::UnknownColumn {
                name: excerpt(name),
                known: listing(&names),
            };
            wanted
                .iter()
                .unique()
                .map(|name| index.get(name).copied().ok_or_else(|| unknown(name)))
                .collect()
        };

        let excluded: HashSet<usize> = look_up(&options.exclude)?.into_iter().collect();
        let open = (0..found.len()).filter(|j| !excluded.contains(j) && Some(*j) != row_names);
        let (used, aside): (Vec<usize>, Vec<usize>) = match &options.columns {
            Some(wanted) => (look_up(wanted)?, Vec::new()),
            None => open.partition(|&j| found[j].kind.is_numeric()),
        };
        if used.is_empty() {
            return Err(Problem::NoNumbers);
        }
        let is_used: HashSet<&usize> = used.iter().collect();
        let labels = (0..found.len()).filter(|j| !is_used.contains(j) && !is_padding(*j)).collect();

        let mut tell = |what: &str, columns: Vec<usize>| {
            if !columns.is_empty() && options.columns.is_none() {
                notices.push(format!("{what}: {}", listing(columns.iter().map(|&j| &names[j]))));
            }
        };
        tell("set aside as row names", row_names.into_iter().collect());
        tell(
            "set aside, as they do not hold numbers",
            aside.iter().copied().filter(|&j| !is_padding(j)).collect(),
        );
        let counters = used.iter().copied().filter(|&j| found[j].kind == Kind::Counter);
        tell(
            "used, though they only count the rows (--exclude sets them aside)",
            counters.collect(),
        );
        let guessed = aside.into_iter().map(|j| (j, found[j].kind)).collect();
        Ok(Self { names, used, labels, guessed })
    }

    pub(crate) fn width(&self) -> usize {
        self.names.len()
    }

    /// And in the file's order.
    pub(crate) fn are_all_used(&self) -> bool {
        self.used.iter().copied().eq(0..self.width())
    }

    pub(crate) fn names(&self, columns: &[usize]) -> Vec<&str> {
        columns.iter().map(|&j| self.names[j].as_str()).collect()
    }

    pub(crate) fn describe(&self, column: usize) -> String {
        format!("column {} ({:?})", column + 1, excerpt(&self.names[column]))
    }
}

/// An unnamed column is `V` and its place, and a repeated name gets `.1`, `.2` and so on.
fn distinct_names(
    found: &[Found],
    row_names: Option<usize>,
    notices: &mut Vec<String>,
) -> Vec<String> {
    let given: HashSet<&str> = found.iter().filter_map(|column| column.name.as_deref()).collect();
    let (mut taken, mut repeats, mut renamed) = (HashSet::new(), HashMap::new(), Vec::new());
    let mut name_of = |(j, column): (usize, &Found)| {
        let own = column.name.clone().filter(|name| !name.is_empty());
        let stem = own.clone().unwrap_or_else(|| {
            if row_names == Some(j) { "name".to_owned() } else { format!("V{}", j + 1) }
        });
        let mut name = stem.clone();
        while (given.contains(name.as_str()) && own.as_ref() != Some(&name))
            || !taken.insert(name.clone())
        {
            let count = repeats.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
            name = format!("{stem}.{count}");
        }
        renamed.extend(own.filter(|own| *own != name).map(|_| name.clone()));
        name
    };
    let names = found.iter().enumerate().map(&mut name_of).collect();
    if !renamed.is_empty() {
        notices.push(format!("renamed, as their names were repeated: {}", listing(&renamed)));
    }
    names
}
