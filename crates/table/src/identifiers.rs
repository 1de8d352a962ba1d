//! Columns whose numbers name or date their rows, and so measure nothing.

use itertools::Itertools;

/// Each list holds words of a column's name, in lower case.
const IDS: &str = "id idx uid uuid barcode zip zipcode postcode fips unnamed pid hhid subjid";
const DATES: &str = "date datetime timestamp unixtime datum fecha";
const YEARS: &str = "year yr jahr année año";
/// These name what is numbered, as in `Subject No.`.
const NUMBERED: &str = "subject participant patient sample record case row year quarter month week \
                        weekday day hour";
/// These too may have `id` joined on, as in `userid`.
const HOLDERS: &str = "user student customer person employee product item movie order site";
/// These may also end the name of a measurement, as in `UV index`.
const NUMBERS: &str = "no nr number code index key serial pos position start end epoch";

/// Fewer rows than this show no form, except that of a row counter near the table's left edge.
const FEWEST_ROWS: usize = 10;
const FEWEST_COUNTED: usize = 5;

pub(crate) enum Verdict {
    Measurement,
    Identifier,
    /// The column could be either, and this is why.
    Doubtful(&'static str),
}

/// The start of one column.
pub(crate) struct Column<'a> {
    pub(crate) name: &'a str,
    /// Its place among the columns that hold numbers, from 0.
    pub(crate) place: usize,
    /// The values that are present, in order.
    pub(crate) values: Vec<f64>,
    pub(crate) has_leading_zeros: bool,
    /// Whether every other column of numbers has fractions.
    pub(crate) is_among_fractions: bool,
}

impl Column<'_> {
    pub(crate) fn verdict(&self) -> Verdict {
        let words = words_of(self.name);
        let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
        let has = |list| words.iter().any(|word| is_in(list, word));
        // `Sample 3` and `day7` name what was measured on one occasion.
        let has_digit = self.name.contains(|letter: char| letter.is_ascii_digit());
        let is_numbering = |w: &String| !has_digit && (is_in(NUMBERED, w) || is_in(NUMBERS, w));
        let stem = words.last().and_then(|word| word.strip_suffix("id"));
        let Some((low, high)) = self.values.iter().copied().minmax().into_option() else {
            return Verdict::Measurement;
        };
        let is_whole = self.values.iter().all(|value| value.fract() == 0.0);
        let is_distinct = is_whole
            && self.values.len() >= FEWEST_ROWS
            && self.values.iter().map(|value| value.to_bits()).all_unique();
        let ends_in_numbering = is_distinct && words.last().is_some_and(is_numbering);
        let form = self.form(is_distinct, [low, high]);

        let is_id = has(IDS)
            || stem.is_some_and(|stem| is_in(NUMBERED, stem) || is_in(HOLDERS, stem))
            || (words.first().is_some_and(|first| is_in(NUMBERED, first))
                && words.iter().all(is_numbering))
            || (ends_in_numbering && words.len() == 1)
            || (is_distinct && self.has_leading_zeros);
        // Day numbers, YYYYMMDD and Unix times are all large beside their spread.
        let is_date = (has(DATES) && (words.len() == 1 || (low > 1e4 && high < 2.0 * low)))
            || (has(YEARS) && is_whole && low >= 1500.0 && high <= 2200.0);
        let name_agrees = form.is_some() && (has("time") || words.iter().any(is_numbering));
        match form {
            _ if (is_id && is_whole) || is_date || name_agrees || self.counts_rows() => {
                Verdict::Identifier
            }
            Some(form) => Verdict::Doubtful(form),
            None if ends_in_numbering => Verdict::Doubtful("numbers its rows, by its name"),
            None => Verdict::Measurement,
        }
    }

    fn steps(&self) -> impl Iterator<Item = f64> {
        self.values.iter().tuple_windows().map(|(before, after)| after - before)
    }

    fn counts_rows(&self) -> bool {
        self.values.len() >= if self.place < 2 { FEWEST_COUNTED } else { FEWEST_ROWS }
            && [0.0, 1.0].contains(&self.values[0])
            && self.steps().all(|step| step == 1.0)
    }

    /// What the values alone show that measurements seldom do.
    fn form(&self, is_distinct: bool, [low, high]: [f64; 2]) -> Option<&'static str> {
        let count = self.values.len() as f64;
        let step = (self.values[self.values.len() - 1] - self.values[0]) / (count - 1.0);
        let digits = |value: f64| value.log10().floor();
        let holds_times = |unit: f64| low >= 1e9 * unit && high < 2.2e9 * unit;
        Some(match () {
            () if self.has_leading_zeros => "has leading zeros",
            () if self.values.len() < FEWEST_ROWS => return None,
            () if self.steps().all(|own| (own / step - 1.0).abs() < 0.02) => "moves in even steps",
            () if !is_distinct => return None,
            // n draws from r values all differ with a chance under exp(−n(n − 1)/2r), here 10⁻⁶.
            () if count * (count - 1.0) > 28.0 * (high - low + 1.0) => "never repeats a number",
            () if [1.0, 1e3, 1e6, 1e9].into_iter().any(holds_times) => "could hold Unix times",
            () if self.place == 0 && self.is_among_fractions && digits(low) == digits(high) => {
                "comes first, with distinct whole numbers of one length"
            }
            () => return None,
        })
    }
}

/// A name's runs of letters, which also end before a capital, as in `patientID`.
fn words_of(name: &str) -> Vec<String> {
    let letters = name.chars().collect_vec();
    let runs = letters.chunk_by(|a, b| {
        a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
    });
    runs.filter(|run| run[0].is_alphabetic())
        .map(|run| String::from_iter(run).to_lowercase())
        .collect()
}
