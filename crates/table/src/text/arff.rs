//! Weka's ARFF, which declares each column's name and type above the data.

use itertools::Itertools;

use crate::columns::{Found, Kind};
use crate::records::line_ends;

/// The columns that the text declares, and its number of lines up to `@data`.
pub(super) fn declarations(text: &str) -> Option<(Vec<Found>, usize)> {
    let mut found = Vec::new();
    let lines = [0].into_iter().chain(line_ends(text.as_bytes())).tuple_windows();
    for (line, count) in lines.map(|(start, end)| text[start..end].trim()).zip(1..) {
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match &*keyword.to_lowercase() {
            "@data" => return Some((found, count)).filter(|(found, _)| !found.is_empty()),
            "@attribute" => found.push(attribute(rest.trim_start())?),
            other if other.is_empty() || other.starts_with(['%', '@']) => {}
            _ => return None,
        }
    }
    None
}

fn attribute(text: &str) -> Option<Found> {
    let (name, kind) = match text.strip_prefix(['\'', '"']) {
        Some(quoted) => quoted.split_once(&text[..1])?,
        None => text.split_once(|letter: char| letter.is_whitespace() || letter == '{')?,
    };
    let kind = kind.trim_start().to_lowercase();
    let is_number = ["numeric", "real", "integer"].iter().any(|word| kind.starts_with(word));
    Some(Found::new(
        Some(name.to_owned()),
        if is_number { Kind::Numbers } else { Kind::Identifier },
    ))
}
