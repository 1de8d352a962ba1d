//! A column that names the biplot's points, or colours them.

use std::borrow::Cow;

use cortexbench_table::{Batch, Table, listing};
use itertools::Itertools;

/// The table has no column of the name that was given.
#[derive(Debug, thiserror::Error)]
#[error("there is no column {name:?}; the columns are {known}")]
pub struct UnknownColumn {
    name: String,
    known: String,
}

/// One of a table's columns, whether or not it is in the fit.
pub struct Column {
    pub(crate) name: String,
    place: Place,
}

enum Place {
    Label(usize),
    Value(usize),
    /// A column of a sparse matrix, whose one batch has no values.
    Sparse(Vec<f64>),
}

impl Column {
    /// Looks a column up by its name.
    ///
    /// # Errors
    /// If the table has none of that name.
    pub fn find(table: &Table, name: &str) -> Result<Self, UnknownColumn> {
        let by_value = |j| match table.sparse() {
            Some(x) => {
                Place::Sparse((0..x.rows()).map(|i| x.get(i, j).map_or(0.0, |&x| x)).collect())
            }
            None => Place::Value(j),
        };
        let among = |names: Vec<&str>| names.into_iter().position(|known| known == name);
        let place = among(table.labels())
            .map(Place::Label)
            .or_else(|| among(table.columns()).map(by_value));
        let name = name.to_owned();
        match place {
            Some(place) => Ok(Self { name, place }),
            None => Err(UnknownColumn { name, known: listing(table.names()) }),
        }
    }

    /// The first column of names, judged by some rows: the first of words that is no mere category, or else
    /// the first of whole numbers that all differ. Of two such, it is not the one that colours the points.
    pub(crate) fn of_names(
        labels: &[String],
        batch: &Batch,
        colours: Option<&Self>,
    ) -> Option<Self> {
        let cells = |j: usize| batch.labels.iter().map(move |row| row[j].as_str());
        let has_words = |j: usize| {
            2 * cells(j)
                .filter(|cell| cell.contains(char::is_alphabetic) && cell.parse::<f64>().is_err())
                .count()
                > batch.labels.len()
        };
        let has_ids =
            |j: usize| cells(j).all_unique() && cells(j).all(|cell| !cell.contains(['.', ',']));
        let is_colour = |j: usize| colours.is_some_and(|column| column.name == labels[j]);
        let candidates =
            (0..labels.len()).filter(|&j| has_words(j) || (has_ids(j) && !is_colour(j)));
        let distinct = |j: usize| cells(j).unique().count();
        let most = (0..labels.len()).filter(|&j| has_words(j)).map(distinct).max().unwrap_or(0);
        let is_category = |j: usize| 2 * distinct(j) <= most;
        let best = candidates.min_by_key(|&j| (!has_words(j), is_category(j), is_colour(j)))?;
        Some(Self { name: labels[best].clone(), place: Place::Label(best) })
    }

    /// Its text in a row of a batch.
    pub(crate) fn cell<'a>(&self, batch: &'a Batch, row: usize) -> Cow<'a, str> {
        match &self.place {
            Place::Label(j) => batch.labels[row][*j].as_str().into(),
            Place::Value(j) => batch.values[[row, *j]].to_string().into(),
            Place::Sparse(values) => values[row].to_string().into(),
        }
    }

    /// The number that one of its [cells](Self::cell) stands for.
    pub(crate) fn number_in(&self, cell: &str, table: &Table) -> Option<f64> {
        match self.place {
            Place::Label(_) => table.number_in(cell),
            _ => cell.parse().ok(),
        }
    }
}
