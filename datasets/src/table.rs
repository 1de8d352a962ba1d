//! A table of numbers with a row on each line, under an optional line of names.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use ndarray::Array2;

use crate::ReadError;
use crate::error::{Fault, Problem, parse_number};

const LIMIT_GIB: u64 = 1;

/// Reads a table whose cells are separated by semicolons, commas, tabs or spaces.
pub fn read_table(path: &Path) -> Result<Array2<f64>, ReadError> {
    read_text(path).and_then(|text| parse(&text)).map_err(|problem| problem.in_file(path))
}

fn read_text(path: &Path) -> Result<String, Problem> {
    let (file, limit) = (File::open(path)?, LIMIT_GIB << 30);
    if file.metadata()?.len() > limit {
        return Err(Problem::TooLarge(LIMIT_GIB));
    }
    // A pipe has no length to ask for.
    match std::io::read_to_string(file.take(limit + 1)) {
        Ok(text) if text.len() as u64 > limit => Err(Problem::TooLarge(LIMIT_GIB)),
        Err(error) if error.kind() == ErrorKind::InvalidData => Err(Problem::NotText),
        text => Ok(text?),
    }
}

fn parse(text: &str) -> Result<Array2<f64>, Problem> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    // The last line is data whatever the first is, so no name can mislead.
    let last = text.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
    let mut table = Table::default();
    match [b';', b'\t', b','].into_iter().find(|&mark| last.trim().as_bytes().contains(&mark)) {
        Some(delimiter) => {
            let mut format = csv::ReaderBuilder::new();
            format.has_headers(false).flexible(true).delimiter(delimiter);
            let mut reader = format.from_reader(text.as_bytes());
            let mut record = csv::StringRecord::new();
            while reader.read_record(&mut record)? {
                // The reader now stands after the record's line end, if it has one.
                let end = reader.position();
                let ended = text.as_bytes()[..end.byte() as usize].ends_with(b"\n");
                table.add(end.line() - u64::from(ended), record.iter().collect())?;
            }
        }
        None => {
            for (line, number) in text.lines().zip(1..) {
                table.add(number, line.split_whitespace().collect())?;
            }
        }
    }
    let columns = table.columns.ok_or(Problem::Empty)?;
    let shape = (table.cells.len() / columns, columns);
    Ok(Array2::from_shape_vec(shape, table.cells).expect("every row has the same length"))
}

#[derive(Default)]
struct Table {
    started: bool,
    columns: Option<usize>,
    cells: Vec<f64>,
}

impl Table {
    fn add(&mut self, line: u64, cells: Vec<&str>) -> Result<(), Problem> {
        let numbers: Vec<_> = cells.iter().map(|cell| parse_number(cell.trim())).collect();
        if numbers.iter().all(|number| matches!(number, Err(Fault::Empty))) {
            return Ok(());
        }
        let first = !std::mem::replace(&mut self.started, true);
        if first && numbers.iter().all(|number| matches!(number, Err(Fault::NotANumber(_)))) {
            return Ok(());
        }
        let (found, expected) = (cells.len(), *self.columns.get_or_insert(cells.len()));
        if found != expected {
            return Err(Problem::Ragged { line, found, expected });
        }
        for (number, column) in numbers.into_iter().zip(1..) {
            self.cells.push(number.map_err(|fault| Problem::Cell { line, column, fault })?);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn tables_as_people_save_them_read_alike() {
        let files = [
            "1 2.5\n3 4\n",
            "  1   2.5 \r\n\r\n3 4",
            "\u{feff}width,\"height; cm\"\r\n1,2.5\r\n\"3\", 4\r\n,\r\n",
            "a;b\n1;2.5\n3;4\n\n\n",
            "first one\tsecond\r1\t2.5\r3\t4\r",
        ];
        for file in files {
            assert_eq!(parse(file).unwrap(), array![[1.0, 2.5], [3.0, 4.0]], "{file:?}");
        }
    }

    #[test]
    fn faults_are_named_with_their_place() {
        let files = [
            ("", "there are no numbers"),
            ("a,b\n", "there are no numbers"),
            ("1,2\n\n\n3,\n", "line 4, column 2: the cell is empty"),
            ("1,2\r\n3,4,5", "line 2 has 3 cells"),
            (
                "a;b\n1,5;2\n",
                "line 2, column 1: \"1,5\" is not a number; write decimals with a point",
            ),
            ("1 x\n3 4\n", "line 1, column 2: \"x\" is not a number"),
            ("nan inf\n3 4\n", "line 1, column 1: \"nan\" is not a finite number"),
        ];
        for (file, message) in files {
            let found = parse(file).unwrap_err().to_string();
            assert!(found.contains(message), "{found}");
        }
    }

    #[test]
    fn a_file_past_the_limit_is_refused_unread() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len((LIMIT_GIB << 30) + 1).unwrap();
        assert!(read_table(file.path()).unwrap_err().to_string().contains("at most 1 GiB"));
    }
}
