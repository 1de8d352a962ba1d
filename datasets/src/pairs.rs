//! What the LIBSVM and LDA-C formats share: a line is a number, and then `index:value` pairs.

use cortexbench_core::sparse::{Builder, SparseRows};
use cortexbench_table::excerpt;
use itertools::Itertools;

/// A line's words, up to any comment.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split_once('#').map_or(line, |(data, _)| data).split_whitespace()
}

/// `what` names it in a message.
pub(crate) fn finite(text: &str, what: &str) -> Result<f64, String> {
    match text.parse::<f64>() {
        Ok(value) if value.is_finite() => Ok(value),
        Ok(_) => Err(format!("the {what} {:?} is not a finite number", excerpt(text))),
        Err(_) => Err(format!("the {what} {:?} is not a number", excerpt(text))),
    }
}

/// The limit on the columns, and so on an index.
#[derive(Clone, Copy)]
pub(crate) struct MostColumns(u64);

impl MostColumns {
    /// The limit for a model with so many numbers for each column, where `room` numbers fit in
    /// memory.
    pub(crate) fn new(room: usize, numbers_per_column: usize) -> Self {
        Self(((room / numbers_per_column) as u64).min(i32::MAX as u64))
    }

    /// The index as it is written, and the value. `names` are those of the two parts.
    pub(crate) fn pair(
        self,
        word: &str,
        [index_name, value_name]: [&str; 2],
    ) -> Result<(u32, f64), String> {
        let (index, value) = word.split_once(':').ok_or_else(|| {
            format!("{:?} is not a pair {index_name}:{value_name}", excerpt(word))
        })?;
        let is_digits = !index.is_empty() && index.bytes().all(|byte| byte.is_ascii_digit());
        match index.parse::<u64>() {
            Ok(index) if index < self.0 => Ok((index as u32, finite(value, value_name)?)),
            _ if is_digits => Err(format!(
                "the {index_name} {} is so large that the model cannot fit in memory, which has room \
                 for {} columns; number them consecutively",
                excerpt(index),
                self.0
            )),
            _ => Err(format!(
                "the {index_name} in {:?} is not a whole number from 0 up",
                excerpt(word)
            )),
        }
    }
}

/// Adds a row, if there is room for it among so many numbers.
pub(crate) fn push(builder: &mut Builder, row: &[(u32, f64)], room: usize) -> Result<(), String> {
    let most = (room / 2).min(i32::MAX as usize);
    if builder.rows() + builder.entries() + row.len() > most {
        return Err(format!("the file has more than the {most} entries that fit in memory"));
    }
    builder.push(row.iter().copied());
    Ok(())
}

/// A line for each row, after its `first` number. The indices count from `origin`.
pub(crate) fn write(rows: &SparseRows, origin: usize, first: impl Fn(usize) -> i64) -> String {
    let line = |row| {
        let pairs = rows.row(row).map(|(column, value)| format!(" {}:{value}", column + origin));
        format!("{}{}\n", first(row), pairs.format(""))
    };
    (0..rows.shape().rows()).map(line).collect()
}
