//! Passes over a table's rows. The first one also looks for what would spoil a result.

use itertools::Itertools;
use ndarray::Array2;

use crate::batch::{self, Means};
use crate::codes::{self, Codes};
use crate::error::{Fault, Problem, first_few};
use crate::findings::{Findings, Reason};
use crate::format::Format;
use crate::gaps::Gaps;
use crate::summaries::{Role, Search, Summary};
use crate::{Batch, LastRow, Missing, ReadError, Request, SummaryRows, Table, check_room};

/// The rows that a column is judged by, unless they would be more cells than this.
const JUDGED_ROWS: usize = 1000;
const JUDGED_CELLS: usize = 1 << 21;
/// The summaries that a message names.
const NAMED_SUMMARIES: usize = 8;

/// Takes a batch, and returns whether the pass is to go on.
type Visit<'a> = dyn FnMut(Batch) -> bool + 'a;

/// Makes a pass that ends at the first failure of `visit`. The pass does not know that failure's
/// type, so it is compiled only once.
pub(crate) fn until_failure<E: From<ReadError>>(
    mut visit: impl FnMut(Batch) -> Result<(), E>,
    pass: impl FnOnce(&mut Visit<'_>) -> Result<(), ReadError>,
) -> Result<(), E> {
    let mut failure = None;
    pass(&mut |batch| visit(batch).map_err(|error| failure = Some(error)).is_ok())?;
    failure.map_or(Ok(()), Err)
}

impl Table {
    /// Gives `visit` every row, in order.
    pub fn read<E: From<ReadError>>(
        &mut self,
        with_labels: bool,
        visit: impl FnMut(Batch) -> Result<(), E>,
    ) -> Result<(), E> {
        until_failure(visit, |visit| self.read_while(with_labels, visit))
    }

    /// Gives `visit` the rows for as long as it returns true.
    fn read_while(&mut self, with_labels: bool, visit: &mut Visit<'_>) -> Result<(), ReadError> {
        let missing = self.options.missing;
        if missing == Missing::Mean && self.means.is_none() {
            let mut means = Means::new(self.columns.used.len());
            self.pass(false, &mut |batch| {
                means.add(&batch);
                true
            })?;
            let means = means.finish().map_err(|j| Problem::NoValues(self.columns()[j].to_owned()));
            self.means = Some(means.map_err(|problem| problem.in_file(&self.path))?);
        }
        let means = self.means.clone();
        self.pass(with_labels, &mut |mut batch| {
            match (missing, &means) {
                (Missing::Drop, _) => batch.retain(|batch, i| !batch.values.row(i).is_any_nan()),
                (Missing::Mean, Some(means)) => batch.fill(means),
                (Missing::Zero, _) => batch.fill(&vec![0.0; batch.values.ncols()]),
                _ => {}
            }
            visit(batch)
        })
    }

    /// The whole table's numbers.
    pub fn to_array(&mut self) -> Result<Array2<f64>, ReadError> {
        let (mut cells, path, room) = (Vec::new(), self.path.clone(), self.options.room);
        let check = |cells| check_room(cells, room).map_err(|problem| problem.in_file(&path));
        check(self.stated_rows().unwrap_or(0).saturating_mul(self.columns.used.len()))?;
        self.read(false, |batch| {
            check(cells.len() + batch.values.len()).map(|()| cells.extend(batch.values))
        })?;
        if cells.is_empty() {
            return Err(Problem::NoCompleteRows.in_file(&path));
        }
        Ok(batch::matrix(cells, self.columns.used.len()))
    }

    /// The rows on these lines, by place and label, and the flag that would leave them out.
    pub fn name_rows(&self, lines: &[usize]) -> Result<(String, Option<String>), ReadError> {
        let lines = lines.iter().copied().sorted().collect_vec();
        let labels = self.labels_of(&lines)?;
        let name = |(k, &line): (usize, _)| self.format.name_row(line, labels[k].as_deref());
        let flag = match self.format {
            Format::Sparse(_) => None,
            Format::Transposed(_) => Some("their names to --exclude".to_owned()),
            _ => Some(format!("--drop-rows {}", lines.iter().join(","))),
        };
        Ok((lines.iter().enumerate().map(name).join(", "), flag))
    }

    /// The first label of each of these lines, which are in order.
    fn labels_of(&self, lines: &[usize]) -> Result<Vec<Option<String>>, ReadError> {
        let mut labels = vec![None; lines.len()];
        if lines.is_empty() || self.columns.labels.is_empty() || self.format.is_sparse() {
            return Ok(labels);
        }
        for batch in self.batches(true, true) {
            let batch = batch?;
            for (line, row) in batch.lines.iter().zip(batch.labels) {
                if let Ok(place) = lines.binary_search(line) {
                    labels[place] = row.into_iter().find(|label| !label.is_empty());
                }
            }
            if batch.lines.last() >= lines.last() {
                break;
            }
        }
        Ok(labels)
    }

    /// Each column's first values. A fault ends them early, and the first pass reports it.
    pub(crate) fn first_values(&self) -> Vec<Vec<f64>> {
        let mut columns = vec![Vec::new(); self.columns.used.len()];
        let mut left = JUDGED_ROWS.min(JUDGED_CELLS / columns.len());
        for batch in self.batches(false, true).map_while(Result::ok) {
            for (i, row) in batch.values.rows().into_iter().enumerate().take(left) {
                let mut words = batch.summary_words.iter();
                let is_data = words.all(|(at, word)| *at != i || word.role < Role::Total);
                let cells =
                    columns.iter_mut().zip(row).filter(|(_, value)| is_data && !value.is_nan());
                cells.for_each(|(column, &value)| column.push(value));
            }
            left = left.saturating_sub(batch.lines.len());
            if left == 0 {
                break;
            }
        }
        columns
    }

    /// Reads the table once, with NaN for each missing value if those are allowed. It ends
    /// early if `visit` says so.
    pub(crate) fn pass(
        &mut self,
        with_labels: bool,
        visit: &mut Visit<'_>,
    ) -> Result<(), ReadError> {
        self.drop_summaries()?;
        let (width, mut rows) = (self.columns.used.len(), 0);
        let mut search = self.seeks_summaries.then(|| Search::new(width));
        let mut watch =
            (!self.was_watched).then(|| (Findings::default(), Codes::new(width), Gaps::new(width)));
        for batch in self.batches(with_labels, false) {
            let mut batch = batch?;
            search.iter_mut().for_each(|search| search.add(&batch));
            if let Some((findings, codes, gaps)) = &mut watch {
                findings.merge(std::mem::take(&mut batch.findings));
                codes.add(&batch);
                if matches!(self.options.missing, Missing::Drop | Missing::Mean) {
                    let rows = batch.values.rows().into_iter().zip(&batch.lines);
                    for (row, &line) in rows.filter(|(row, _)| row.is_any_nan()) {
                        gaps.add(row);
                        findings.add(Reason::Gap, || self.format.name_row(line, None));
                    }
                }
            }
            rows += batch.values.nrows();
            if !batch.values.is_empty() && !visit(batch) {
                return Ok(());
            }
        }
        if rows == 0 {
            return Err(Problem::NoRows.in_file(&self.path));
        }
        if let Some(search) = search {
            let last_line = search.last_line;
            self.refuse_summaries(&search.finish(self.options.last_row), last_line)?;
        }
        if let Some((findings, codes, gaps)) = watch {
            self.refuse_codes(&codes)?;
            findings.report(&mut self.notes);
            self.notes.extend(gaps.note(self.options.missing, rows, &self.columns()));
        }
        (self.seeks_summaries, self.was_watched) = (false, true);
        Ok(())
    }

    pub(crate) fn refuse_codes(&self, codes: &Codes) -> Result<(), ReadError> {
        let Some((k, code)) = codes.first(&self.options.not_na) else { return Ok(()) };
        let (row, column) = (self.format.name_row(code.line, None), self.columns.used[k]);
        let place = format!("{row}, {}", self.columns.describe(column));
        let fault = Fault::Code(codes::spelled(code.value));
        Err(Problem::Cell { place, fault }.in_file(&self.path))
    }

    /// A `lenient` pass takes whatever a summary has in place of a number as missing.
    pub(crate) fn batches(
        &self,
        with_labels: bool,
        lenient: bool,
    ) -> impl Iterator<Item = Result<Batch, ReadError>> {
        let allow_missing = lenient || self.options.missing != Missing::Error;
        let request = Request {
            columns: &self.columns,
            with_labels,
            allow_missing,
            keeps_empty_rows: self.options.missing == Missing::Zero,
            lenient,
            dropped: &self.dropped,
        };
        let mut rows = 0;
        self.format.batches(&self.source, request).map(move |batch| {
            let mut batch = batch.map_err(|problem| problem.in_file(&self.path))?;
            batch.numbers = (rows + 1..).take(batch.values.nrows()).collect();
            batch.progress = self.source.progress();
            rows += batch.numbers.len();
            if !self.dropped.is_empty() {
                batch.retain(|batch, i| !self.dropped.contains(batch.lines[i]));
            }
            Ok(batch)
        })
    }

    /// Drops the summaries once, if the options ask for that. A summary may stand above the rows that
    /// show it to be one, so this takes a pass of its own.
    pub(crate) fn drop_summaries(&mut self) -> Result<(), ReadError> {
        let must_drop = self.options.summary_rows == Some(SummaryRows::Drop)
            || self.options.last_row == Some(LastRow::Summary);
        if !must_drop || !self.seeks_summaries {
            return Ok(());
        }
        let mut search = Search::new(self.columns.used.len());
        self.batches(false, true)
            .process_results(|batches| batches.for_each(|batch| search.add(&batch)))?;
        let (last_line, found) = (search.last_line, search.finish(self.options.last_row));
        if self.options.last_row == Some(LastRow::Summary) {
            self.dropped.extend([last_line]);
        }
        self.seeks_summaries = false;
        if self.options.summary_rows == Some(SummaryRows::Drop) && !found.is_empty() {
            self.notes.push(format!("left out as summaries: {}", self.name_summaries(&found)));
            self.dropped.extend(found.iter().map(|summary| summary.line));
        }
        self.refuse_summaries(&found, last_line)
    }

    fn refuse_summaries(&self, found: &[Summary], last_line: usize) -> Result<(), ReadError> {
        let (subject, advice) = match found {
            _ if found.is_empty() || self.options.summary_rows.is_some() => return Ok(()),
            [only] if only.line == last_line && !matches!(self.format, Format::Transposed(_)) => (
                "the last row looks like totals or means of the others",
                "--last-row summary to leave it out, or --last-row data",
            ),
            _ => (
                "some rows look like totals, means or tallies of the others",
                "--summary-rows drop to leave them out, or --summary-rows keep",
            ),
        };
        let message = format!("{subject}: {}; give {advice}", self.name_summaries(found));
        Err(Problem::Summaries(message).in_file(&self.path))
    }

    fn name_summaries(&self, summaries: &[Summary]) -> String {
        let shown = &summaries[..summaries.len().min(NAMED_SUMMARIES)];
        // A fault in the file would have ended the search, so none is lost here.
        let labels = self.labels_of(&shown.iter().map(|summary| summary.line).collect_vec());
        let names = shown.iter().zip(labels.unwrap_or_default()).map(|(summary, label)| {
            self.format.name_row(summary.line, summary.label().or(label.as_deref()))
        });
        first_few(&names.collect_vec(), summaries.len())
    }
}
