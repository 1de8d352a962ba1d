//! The analysis for a paper, from the CSV files of its folder.

use std::collections::HashMap;

use cortexbench_report::canvas::single;
use cortexbench_report::document::{Table, Tone, or_blank};
use cortexbench_report::paper::Paper;
use cortexbench_report::units::{self, grouped, number, percent, times};
use cortexbench_results::{Folder, TOTAL};
use itertools::Itertools;

use super::tables::LABELS_DOMINATE;
use super::{csv, roofline};
use crate::Roofs;
use crate::profile::labels_dominate;

type Row = HashMap<String, String>;
/// A column of a file, its header in the table, and how its numbers are shown. With no way, it is text.
type Column = (&'static str, &'static str, Option<fn(f64) -> String>);

const COUNT: Option<fn(f64) -> String> = Some(|count| grouped(count as u64));

/// Does nothing for a folder that `tables` did not write.
pub fn add_to_paper(folder: &Folder, paper: &mut Paper) -> anyhow::Result<()> {
    if !folder.has(csv::FUNCTIONS) {
        return Ok(());
    }
    let is_slowed = is_slowed_by_labels(folder)?;
    let caveat = if is_slowed { LABELS_DOMINATE } else { "" };
    let mut add = |file: &str, caption: &str, columns: &[Column]| {
        let mut rows: Vec<Row> =
            folder.read_csv(file, &columns.iter().map(|column| column.0).collect_vec())?;
        // A stored folder may have these columns filled even so.
        for row in rows.iter_mut().filter(|_| is_slowed) {
            row.retain(|column, _| !["seconds", "time_share", "amdahl_bound"].contains(&&**column));
        }
        paper.table(file.trim_end_matches(".csv"), caption, table(&rows, columns));
        anyhow::Ok(rows)
    };
    add(
        csv::FUNCTIONS,
        &format!(
            "The hot functions of the original algorithm, with their shares of its time and of its floating-point operations.{caveat}"
        ),
        &[
            ("function", "function", None),
            ("seconds", "time", Some(units::seconds)),
            ("time_share", "share", Some(percent)),
            ("flops", "flops", COUNT),
            ("flops_share", "share", Some(percent)),
        ],
    )?;
    add(
        csv::LOOPS,
        "How often each loop's body runs.",
        &[("function", "function", None), ("loop", "loop", None), ("count", "count", COUNT)],
    )?;
    let hot_loops = add(
        csv::HOT_LOOPS,
        &format!(
            "Each hot loop's share of its function's time, its flops a byte, the iterations that could run at once, and the speedup if it took no time.{caveat}"
        ),
        &[
            ("loop", "loop", None),
            ("time_share", "share", Some(percent)),
            ("intensity", "flops/B", Some(number)),
            ("parallelism", "parallelism", Some(|mean| grouped(mean.round() as u64))),
            ("amdahl_bound", "Amdahl's bound", Some(times)),
        ],
    )?;
    add(
        csv::LADDER,
        "The time as each idea is added to the last.",
        &[
            ("idea", "idea", None),
            ("variant", "variant", None),
            ("threads", "threads", COUNT),
            ("median_s", "time", Some(units::seconds)),
        ],
    )?;
    // The first release kept no roofs.
    if folder.has(csv::ROOFS) {
        add_roofline(&folder.read_csv(csv::ROOFS, &csv::ROOF_COLUMNS)?, &hot_loops, paper)?;
    }
    Ok(())
}

fn is_slowed_by_labels(folder: &Folder) -> anyhow::Result<bool> {
    let functions: Vec<Row> = folder.read_csv(csv::FUNCTIONS, &["seconds"])?;
    let Some(labelled) = functions.iter().map(|row| value(row, "seconds")).sum() else {
        return Ok(true);
    };
    let ladder: Vec<Row> = folder.read_csv(csv::LADDER, &["stage", "median_s"])?;
    let original = ladder.iter().find(|row| row["stage"] == TOTAL);
    let unlabelled = original.and_then(|row| value(row, "median_s"));
    Ok(unlabelled.is_some_and(|seconds| labels_dominate(labelled, seconds)))
}

fn value(row: &Row, column: &str) -> Option<f64> {
    row.get(column)?.parse().ok()
}

/// Where a file has stages, of the whole job.
fn table(rows: &[Row], columns: &[Column]) -> Table {
    let words = columns.iter().take_while(|(.., show)| show.is_none()).count();
    let mut table = Table::new(words, columns.iter().map(|column| column.1));
    for row in rows.iter().filter(|row| row.get("stage").is_none_or(|stage| stage == TOTAL)) {
        let cell = |&(name, _, show): &Column| {
            show.map_or_else(|| row[name].clone(), |show| or_blank(value(row, name), show))
        };
        table.row(Tone::Plain, columns.iter().map(cell));
    }
    table
}

fn add_roofline(
    roofs: &[(usize, f64, f64)],
    hot_loops: &[Row],
    paper: &mut Paper,
) -> anyhow::Result<()> {
    let points = hot_loops.iter().filter_map(|row| {
        let by_lines = value(row, "flops_per_iteration")? / value(row, "line_bytes_per_iteration")?;
        Some((
            row["loop"].as_str(),
            value(row, "intensity")?,
            by_lines,
            value(row, "flops")? / value(row, "seconds")?,
        ))
    });
    let points = points.collect_vec();
    let Some(&(.., peak)) = roofs.first().filter(|_| !points.is_empty()) else { return Ok(()) };
    let roofs =
        Roofs { peak, bandwidths: roofs.iter().map(|&(bytes, rate, _)| (bytes, rate)).collect() };
    let svg =
        single(380, &roofline::legend(&points), |area| roofline::panel(area, &roofs, &points))?;
    let caption = "One core's roofline. A filled marker is a loop by the bytes that it uses, and a hollow one by the cache lines that it touches.";
    paper.figure("roofline", caption, svg);
    Ok(())
}
