//! The ways of writing a number, and of writing that there is none.

use crate::Decimal;
use crate::amounts::Amount;
use crate::workbook::UNCALCULATED;

/// These spell a missing value, in any letter case.
const MISSING: [&str; 10] = ["", "na", "n/a", "#n/a", "<na>", "nan", "-nan", "null", "none", "\\n"];
/// These can group digits, as can whichever of the point and the comma is not the decimal mark.
const GROUP_MARKS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];
const DECORATIONS: [char; 13] = ['%', '$', '€', '£', '¥', '(', ')', '<', '>', '~', '*', '\'', '-'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cell {
    Number(f64),
    Missing,
    Infinite,
    /// It is evidently meant as a number, such as `<12`, so it does not make its column text.
    Unreadable,
    Word,
}

impl Cell {
    pub(crate) fn is_numeric(self) -> bool {
        matches!(self, Self::Number(_) | Self::Infinite | Self::Unreadable)
    }
}

#[derive(Clone)]
pub(crate) struct Notation {
    /// The decimal mark, or `None` while nothing has shown it. Until then only a point is read, and
    /// no comma.
    decimal: Option<Decimal>,
    missing_words: Vec<String>,
    missing_numbers: Vec<f64>,
}

impl Notation {
    pub(crate) fn new(decimal: Option<Decimal>, na: &[String]) -> Self {
        let value = |token: &String| plain(token).or_else(|| number(token, Decimal::Comma));
        // A table of `f32` values may be written with all the digits of their rounding.
        let is_whole = |code: f64| code.fract() == 0.0 && code.abs() < 1e15;
        let with_rounded = |code| [code, if is_whole(code) { code } else { (code as f32).into() }];
        let missing_numbers = na.iter().filter_map(value).flat_map(with_rounded).collect();
        Self { decimal, missing_words: na.to_vec(), missing_numbers }
    }

    /// The decimal mark, unless some number stands for a missing value.
    pub(crate) fn plain_mark(&self) -> Option<u8> {
        let mark = if self.decimal == Some(Decimal::Comma) { b',' } else { b'.' };
        self.missing_numbers.is_empty().then_some(mark)
    }

    #[inline]
    pub(crate) fn read(&self, text: &str) -> Cell {
        let value = self.value(text);
        match value {
            Some(value) if self.missing_numbers.contains(&value) => Cell::Missing,
            Some(value) if value.is_finite() => Cell::Number(value),
            _ => self.read_other(text, value.is_some()),
        }
    }

    /// Whether [`Self::read`] gives a number, without the cost of telling what else it is.
    pub(crate) fn reads_as_number(&self, text: &str) -> bool {
        self.value(text)
            .is_some_and(|value| value.is_finite() && !self.missing_numbers.contains(&value))
    }

    #[inline]
    fn value(&self, text: &str) -> Option<f64> {
        match self.decimal {
            None if text.contains(',') => None,
            decimal => number(text, decimal.unwrap_or(Decimal::Point)),
        }
    }

    #[cold]
    fn read_other(&self, text: &str, is_infinite: bool) -> Cell {
        let bare = text
            .trim_matches(|letter: char| DECORATIONS.contains(&letter) || letter.is_whitespace());
        if MISSING.iter().any(|word| word.eq_ignore_ascii_case(text))
            || self.missing_words.iter().any(|word| word == text)
        {
            Cell::Missing
        } else if is_infinite {
            Cell::Infinite
        } else if let Some((before, _)) =
            text.split_once(" #").filter(|(before, _)| is_number(before.trim()))
        {
            self.read(before.trim())
        } else if is_number(text)
            || text == UNCALCULATED
            || (!bare.is_empty() && bare.split_whitespace().all(is_number))
        {
            Cell::Unreadable
        } else {
            Cell::Word
        }
    }
}

/// Whether the text is a number with either decimal mark.
pub(crate) fn is_number(text: &str) -> bool {
    number(text, Decimal::Point).or_else(|| number(text, Decimal::Comma)).is_some()
}

#[inline]
fn plain(text: &str) -> Option<f64> {
    text.parse().ok().filter(|value: &f64| !value.is_nan())
}

/// The value, which may be infinite.
#[inline]
pub(crate) fn number(text: &str, decimal: Decimal) -> Option<f64> {
    bare_number(text, decimal).or_else(|| {
        let amount = Amount::of(text)?;
        bare_number(amount.digits, decimal)
            .map(|value| if amount.is_negative { -value } else { value })
    })
}

#[inline]
fn bare_number(text: &str, decimal: Decimal) -> Option<f64> {
    match decimal {
        Decimal::Point => plain(text).or_else(|| respelled(text, '.', ',')),
        Decimal::Comma if text.ends_with(',') => None,
        Decimal::Comma => respelled(text, ',', '.'),
    }
}

/// Reads thousands separators, a typographic minus and Fortran's exponent.
fn respelled(text: &str, mark: char, other: char) -> Option<f64> {
    let is_group_mark = |letter: char| letter == other || GROUP_MARKS.contains(&letter);
    let unsigned = text.trim_start_matches(['+', '-', '−']);
    if !unsigned.starts_with(|letter: char| letter.is_ascii_digit() || letter == mark) {
        return plain(text);
    }
    let (whole, rest) =
        unsigned.split_at(unsigned.find([mark, 'e', 'E', 'd', 'D']).unwrap_or(unsigned.len()));
    if whole.contains(is_group_mark) {
        let mut groups = whole.split(is_group_mark);
        let leads = groups
            .next()
            .is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'));
        // In India all groups but the last have two digits.
        let ends = groups.next_back().is_some_and(|last| last.len() == 3);
        let size = groups.clone().next().map_or(3, str::len);
        let is_grouped = size == 3 || (size == 2 && mark == '.' && whole.contains(','));
        if !leads || !ends || !is_grouped || !groups.all(|group| group.len() == size) {
            return None;
        }
    }
    // Without a decimal mark, `3D1` is more likely a code than Fortran.
    let is_fortran = rest.starts_with(mark);
    let letters =
        text.chars().filter(|&letter| !is_group_mark(letter)).map(|letter| match letter {
            '−' => '-',
            'd' | 'D' if is_fortran => 'e',
            letter if letter == mark => '.',
            letter => letter,
        });
    let mut spelled = String::with_capacity(text.len());
    spelled.extend(letters);
    plain(&spelled).filter(|_| !rest.contains(is_group_mark))
}
