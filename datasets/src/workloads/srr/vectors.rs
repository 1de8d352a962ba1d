//! A file with a line `x y` for each frame.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use cortexbench_core::frames::COUNT;
use cortexbench_core::srr::LONGEST_VECTOR;
use cortexbench_table::excerpt;
use encoding_rs_io::DecodeReaderBytes;
use itertools::Itertools;
use ndarray::Array2;

const MOST_BYTES: usize = 64 << 10;

pub(super) fn read(path: &Path) -> anyhow::Result<Array2<f64>> {
    let read = || {
        let mut bytes = Vec::new();
        DecodeReaderBytes::new(File::open(path)?)
            .take(MOST_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MOST_BYTES, "it is past the limit of {} KiB", MOST_BYTES >> 10);
        parse(&String::from_utf8_lossy(&bytes))
    };
    read().with_context(|| path.display().to_string())
}

/// Blank lines, comments after `#` and a header `x y` are passed over.
fn parse(text: &str) -> anyhow::Result<Array2<f64>> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut vectors = Vec::new();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let line = line.split('#').next().unwrap_or_default();
        match &cells(line)[..] {
            [] => {}
            [x, y] if vectors.is_empty() && (x.to_owned() + y).eq_ignore_ascii_case("xy") => {}
            [x, y] => {
                let vector = component(x).and_then(|x| Ok([x, component(y)?]));
                vectors.push(vector.with_context(|| format!("line {number}"))?);
            }
            _ => bail!("line {number}: {:?} is not two numbers, x and y", excerpt(line)),
        }
    }
    let count = vectors.len();
    ensure!(count == COUNT, "it has {count} vectors, and needs one for each of the {COUNT} frames");
    Ok(vectors.into())
}

/// A comma is a decimal mark if the line has two cells without it, and if not it separates them.
fn cells(line: &str) -> Vec<String> {
    let split = |separators: &[char]| {
        let cells =
            line.split(|letter: char| letter.is_whitespace() || separators.contains(&letter));
        cells.filter(|cell| !cell.is_empty()).map(|cell| cell.replace(',', ".")).collect_vec()
    };
    let by_commas = split(&[';', '"', ',']);
    let has_decimal_commas = by_commas.len() > 2 && !line.contains(", ");
    if has_decimal_commas { split(&[';', '"']) } else { by_commas }
}

fn component(cell: &str) -> anyhow::Result<f64> {
    let value: f64 = cell
        .replace('−', "-")
        .parse()
        .ok()
        .with_context(|| format!("{:?} is not a number", excerpt(cell)))?;
    ensure!(value.is_finite(), "{:?} is not a finite number", excerpt(cell));
    ensure!(
        value.abs() <= LONGEST_VECTOR,
        "{value:e} is past the limit of {LONGEST_VECTOR} pixels"
    );
    Ok(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vectors_are_read_as_people_save_them() {
        for (top, line) in [
            ("", "0.5 -1.25\n"),
            ("\u{feff}x,y\r\n", "0.5,-1.25\r\n"),
            ("# shifts\r", " 5e-1\t-1.25 # a note\r\r"),
            ("\"X\";\"Y\"\n", "0,5;−1,25\n"),
            ("", "\"0,5\" \"-1,25\"\n"),
            ("", "+.5, -1.25,\n"),
        ] {
            let vectors = parse(&(top.to_owned() + &line.repeat(COUNT))).unwrap();
            assert!(vectors.rows().into_iter().all(|row| row.to_vec() == [0.5, -1.25]), "{line}");
        }
    }

    #[test]
    fn faults_are_named() {
        for (last, message) in [
            ("", "it has 15 vectors"),
            ("0 0\n0 0", "it has 17 vectors"),
            ("0 NaN", "line 16: \"NaN\" is not a finite"),
            ("1e999 0", "not a finite"),
            ("1e7 0", "past the limit"),
            ("0", "not two numbers"),
            ("1,2,3", "not two numbers"),
            ("1, 2,3", "not two numbers"),
            ("x y", "\"x\" is not a number"),
        ] {
            let found = format!("{:#}", parse(&("0 0\n".repeat(15) + last)).unwrap_err());
            assert!(found.contains(message), "{found}");
        }
    }
}
