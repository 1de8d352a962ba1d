//! CSV files in which a user's text stays text.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

use std::borrow::Cow;
use std::collections::HashSet;
use std::io::Write;

use serde::Serialize;

/// A file whose rows each have some text, and then some numbers. Every method fails if it cannot write.
pub struct Sheet<'a>(csv::Writer<&'a mut dyn Write>);

impl<'a> Sheet<'a> {
    /// Writes the header. A name that is taken gets `.1`, `.2` and so on, as when a table is read.
    pub fn begin(
        writer: &'a mut dyn Write,
        header: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> csv::Result<Self> {
        let mut format = csv::WriterBuilder::new();
        let mut sheet = format.has_headers(false).buffer_capacity(1 << 16).from_writer(writer);
        let mut taken = HashSet::new();
        sheet.write_record(header.into_iter().map(|name| {
            let stem = inert(name.as_ref());
            let mut names =
                [stem.to_string()].into_iter().chain((1..).map(|n| format!("{stem}.{n}")));
            names.find(|name| taken.insert(name.clone())).expect("the names never end")
        }))?;
        Ok(Self(sheet))
    }

    /// Writes a row. Its numbers may be a list or a tuple, and `None` leaves a cell empty.
    pub fn row(
        &mut self,
        texts: impl IntoIterator<Item = impl AsRef<str>>,
        numbers: impl Serialize,
    ) -> csv::Result<()> {
        for text in texts {
            self.0.write_field(&*inert(text.as_ref()))?;
        }
        self.0.serialize(numbers)
    }

    /// Writes what is still held back.
    pub fn finish(mut self) -> std::io::Result<()> {
        self.0.flush()
    }
}

/// Whether a terminal or an XML parser would act on a character, or it would reorder the text.
pub fn is_control(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula.
fn inert(text: &str) -> Cow<'_, str> {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@'])
        && !text.parse().is_ok_and(f64::is_finite);
    let text = with_visible_controls(text);
    if is_formula { format!("'{text}").into() } else { text }
}

/// Spells out what a terminal would act on, as `\u{1b}`. A cell keeps its tabs and line ends.
fn with_visible_controls(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    let mut visible = String::new();
    for (place, letter) in text.char_indices() {
        let is_spacing = matches!(letter, '\t' | '\n') || text[place..].starts_with("\r\n");
        if is_control(letter) && !is_spacing {
            visible.extend(letter.escape_unicode());
        } else {
            visible.push(letter);
        }
    }
    visible.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_and_names_stay_distinct() {
        let mut file = Vec::new();
        let mut sheet = Sheet::begin(&mut file, ["=a", "b", "b", "b"]).unwrap();
        sheet.row(["@SUM(A1)", "x,\u{1b}y"], (Some(-0.5), None::<f64>)).unwrap();
        sheet.row(["-7", "007"], [1, 2]).unwrap();
        sheet.finish().unwrap();
        let expected = "'=a,b,b.1,b.2\n'@SUM(A1),\"x,\\u{1b}y\",-0.5,\n-7,007,1,2\n";
        assert_eq!(String::from_utf8(file).unwrap(), expected);
    }
}
