//! Which columns are read as numbers, and what each is called.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::error::{Problem, excerpt, listing};
use crate::notation::{Cell, Notation};
use crate::{Missing, Options};

/// What a column holds in the sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Numbers,
    /// Whole numbers, some of which start with a needless zero.
    Padded,
    /// Row names, IDs, dates or categories, whether or not they are written as numbers.
    Identifier,
    Text,
    /// One word, which may be an unknown way to say that a number is missing.
    Blank,
    /// Nothing but missing values.
    Gaps,
    /// The column holds no text at all.
    Empty,
}

impl Kind {
    /// A few stray words leave a column numeric, so that they are reported.
    pub(crate) fn of<'a>(cells: impl Iterator<Item = &'a str>, notation: &Notation) -> Self {
        let (mut words, mut numbers, mut written) = (HashSet::new(), 0, false);
        let (mut are_digits, mut is_padded) = (true, false);
        for text in cells {
            let cell = notation.read(text);
            if cell == Cell::Word {
                words.insert(text);
            }
            numbers += usize::from(cell.is_numeric());
            written |= !text.is_empty();
            are_digits = are_digits && text.bytes().all(|byte| byte.is_ascii_digit());
            is_padded |= text.len() > 2 && text.starts_with('0');
        }
        match (numbers, words.len()) {
            _ if !written => Self::Empty,
            (0, 0) => Self::Gaps,
            (0, 1) => Self::Blank,
            (numbers, words) if words > numbers => Self::Text,
            _ if are_digits && is_padded => Self::Padded,
            _ => Self::Numbers,
        }
    }

    pub(crate) fn is_numeric(self) -> bool {
        matches!(self, Self::Numbers | Self::Padded)
    }
}

#[derive(Clone)]
pub(crate) struct Found {
    /// The column's name, if there is a header.
    pub(crate) name: Option<String>,
    /// The lower level alone of a header of two. The column may also be asked for by this name.
    pub(crate) short_name: Option<String>,
    pub(crate) kind: Kind,
}

impl Found {
    pub(crate) fn new(name: Option<String>, kind: Kind) -> Self {
        Self { name, short_name: None, kind }
    }
}

/// Columns of numbers that have no names.
pub(crate) fn unnamed(count: usize) -> Vec<Found> {
    vec![Found::new(None, Kind::Numbers); count]
}

#[derive(Clone, Default)]
pub(crate) struct Columns {
    pub(crate) names: Vec<String>,
    pub(crate) used: Vec<usize>,
    pub(crate) labels: Vec<usize>,
    /// The columns that the user vouches for.
    pub(crate) kept: HashSet<usize>,
    /// Whether the user chose those that are used.
    are_named: bool,
    /// The columns that were set aside only for what the sample held, which the rest may
    /// contradict.
    pub(crate) guessed: Vec<(usize, Kind)>,
}

impl Columns {
    pub(crate) fn choose(
        found: &[Found],
        options: &Options,
        notes: &mut Vec<String>,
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
        let names = distinct_names(found, row_names, notes);
        let short = found.iter().map(|column| Found::new(column.short_name.clone(), column.kind));
        let has_levels = found.iter().any(|column| column.short_name.is_some());
        let short_names = if has_levels { names_of(&short.collect_vec()) } else { Vec::new() };
        let index: HashMap<&String, usize> =
            short_names.iter().zip(0..).chain(names.iter().zip(0..)).collect();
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
        let kept: HashSet<usize> = look_up(&options.keep)?.into_iter().collect();
        let kind = |j: usize| match found[j].kind {
            _ if kept.contains(&j) => Kind::Numbers,
            _ if Some(j) == row_names => Kind::Identifier,
            Kind::Gaps | Kind::Empty
                if options.missing == Missing::Zero && found[j].name.as_deref() != Some("") =>
            {
                Kind::Numbers
            }
            kind => kind,
        };
        let open = (0..found.len()).filter(|j| !excluded.contains(j));
        let (used, aside): (Vec<usize>, Vec<usize>) = match &options.columns {
            Some(wanted)
                if options.is_for_model && found.iter().all(|column| column.name.is_none()) =>
            {
                let open = open.map(|j| (j, kind(j))).collect_vec();
                (places_for_model(wanted, &open)?, Vec::new())
            }
            Some(wanted) => (look_up(wanted)?, Vec::new()),
            None => open.partition(|&j| kind(j).is_numeric()),
        };
        if used.is_empty() {
            return Err(Problem::NoNumbers);
        }
        let is_used: HashSet<&usize> = used.iter().collect();
        let labels = (0..found.len()).filter(|j| !is_used.contains(j) && !is_padding(*j)).collect();

        let (identifiers, aside): (Vec<usize>, Vec<usize>) =
            aside.into_iter().partition(|&j| kind(j) == Kind::Identifier);
        let wordy = aside.iter().copied().filter(|&j| !is_padding(j)).collect();
        let reasons = [
            "as row names, IDs, dates or categories (--keep uses them)",
            "as they do not hold numbers",
        ];
        for (why, columns) in
            reasons.iter().zip([identifiers, wordy]).filter(|(_, list)| !list.is_empty())
        {
            notes
                .push(format!("set aside, {why}: {}", listing(columns.iter().map(|&j| &names[j]))));
        }
        let guessed = aside.into_iter().map(|j| (j, found[j].kind)).collect();
        Ok(Self { names, used, labels, kept, are_named: options.columns.is_some(), guessed })
    }

    /// The same file's columns, with only these in use.
    pub(crate) fn only(&self, used: Vec<usize>) -> Self {
        Self { used, labels: Vec::new(), are_named: true, guessed: Vec::new(), ..self.clone() }
    }

    /// Whether the user wants a column's integers even if `f64` must round them.
    pub(crate) fn may_round(&self, column: usize) -> bool {
        self.are_named || self.kept.contains(&column)
    }

    pub(crate) fn width(&self) -> usize {
        self.names.len()
    }

    /// Whether every column is used, and in the file's order.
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

/// The columns of a file without names that a model's columns stand for. `open` are those that are not
/// excluded.
fn places_for_model(wanted: &[String], open: &[(usize, Kind)]) -> Result<Vec<usize>, Problem> {
    let numeric = open.iter().filter(|(_, kind)| kind.is_numeric()).map(|&(j, _)| j).collect_vec();
    let refusal =
        |advice| Problem::ModelWidth { found: numeric.len(), expected: wanted.len(), advice };
    let place = |name: &String| name.strip_prefix('V')?.parse::<usize>().ok()?.checked_sub(1);
    let Some(places) = wanted.iter().map(place).collect::<Option<Vec<usize>>>() else {
        return Err(refusal("they are matched by name, so give the file a header"));
    };
    let sorted = places.iter().copied().sorted().collect_vec();
    if numeric.len() == places.len() {
        return Ok(places
            .iter()
            .map(|place| numeric[sorted.partition_point(|other| other < place)])
            .collect());
    }
    // The fit's own layout: its places are here, and any other numbers lie in the gaps that it left.
    let is_here = |place: &usize| {
        open.binary_search_by_key(place, |&(j, _)| j).is_ok_and(|k| open[k].1 != Kind::Text)
    };
    match sorted.iter().all(is_here) && numeric.last() <= sorted.last() {
        true => Ok(places),
        false if numeric.len() > places.len() => {
            Err(refusal("give the others to --exclude, as V1, V2 and so on"))
        }
        false => Err(refusal("some are absent")),
    }
}

pub(crate) fn names_of(found: &[Found]) -> Vec<String> {
    distinct_names(found, None, &mut Vec::new())
}

/// An unnamed column is `V` and its place, and a repeated name gets `.1`, `.2` and so on.
fn distinct_names(
    found: &[Found],
    row_names: Option<usize>,
    notes: &mut Vec<String>,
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
        notes.push(format!("renamed, as their names were repeated: {}", listing(&renamed)));
    }
    names
}
