//! A log of sensors as text: a line of sizes, which may be left out, and then a row on each line.

use std::path::Path;

use anyhow::{bail, ensure};
use cortexbench_core::localization::{KINDS, Kind, READINGS, RECORD_LENGTH};
use cortexbench_core::task::Input;
use cortexbench_table::read_lines;
use itertools::Itertools;
use ndarray::{Ix1, Ix2};

use super::Record;
use crate::pairs::{finite, words};

const COLUMNS: usize = 5;
const ROW: &str = "a row has 5 numbers between spaces, which are a time, a kind and three readings";

/// There is `room` in memory for so many numbers.
pub(super) fn read(path: &Path, room: usize) -> anyhow::Result<Vec<Record>> {
    let (mut records, mut rows, mut stated_rows) = (Vec::<Record>::new(), 0, None);
    // This has the line and the time of a GPS record whose second row is still to come.
    let mut open = None;
    read_lines(path, |number, line| {
        let cells = words(line).map(|word| finite(word, "cell")).try_collect();
        let cells: Vec<f64> = cells.map_err(|cause| format!("{cause}; {ROW}"))?;
        match (&cells[..], records.last_mut()) {
            ([], _) => return Ok(()),
            (&[columns, count], None) if columns == COLUMNS as f64 && stated_rows.is_none() => {
                stated_rows = Some(count);
                return Ok(());
            }
            (&[time, kind, _, _, _], Some((_, readings))) if open.is_some() => {
                if open.take().is_some_and(|(_, since)| time >= since) && Kind::of(kind).is_some() {
                    return Err("this reads as a record, but a GPS record needs a second row, such as 0 0 0 9.5 21".to_owned());
                }
                readings[3..].copy_from_slice(&cells);
            }
            (&[time, kind, x, y, z], _) => {
                let unknown = || format!("the kind is {kind}, and must be 1, 2, 3 or 4");
                let kind = Kind::of(kind).ok_or_else(unknown)?;
                open = (kind == Kind::Gps).then_some((number, time));
                records.push((kind, [x, y, z, 0.0, 0.0, 0.0, 0.0, 0.0]));
            }
            _ => return Err(format!("there are {} numbers; {ROW}", cells.len())),
        }
        rows += 1;
        let fits = rows <= room / (2 * RECORD_LENGTH);
        fits.then_some(()).ok_or_else(|| "the log does not fit in memory".to_owned())
    })?;
    let path = path.display();
    ensure!(rows > 0, "{path}: there are no records");
    if let Some(stated) = stated_rows.filter(|&stated| stated != rows as f64) {
        bail!("{path}: the first line gives {stated} rows, but there are {rows}");
    }
    if let Some((line, _)) = open {
        bail!("{path}: the GPS record on line {line} lacks its second row");
    }
    Ok(records)
}

/// Each record's number stands for its time.
pub(super) fn write(input: &Input) -> anyhow::Result<String> {
    let (kinds, readings) = (input.array::<u32, Ix1>(KINDS)?, input.array::<f64, Ix2>(READINGS)?);
    let mut lines = Vec::new();
    for (t, (&kind, d)) in kinds.iter().zip(readings.rows()).enumerate() {
        lines.push(format!("{t} {kind} {}", d.iter().take(3).format(" ")));
        lines.extend((kind == Kind::Gps as u32).then(|| d.iter().skip(3).join(" ")));
    }
    Ok(format!("{COLUMNS} {}\n{}\n", lines.len(), lines.join("\n")))
}
