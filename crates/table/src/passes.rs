//! Passes over a table's rows. The first one also looks for what would spoil a result.

use itertools::Itertools;
use ndarray::Array2;

use crate::batch::{self, Means};
use crate::error::Problem;
use crate::findings::Findings;
use crate::format::Format;
use crate::notices::{SHOWN, first_few};
use crate::summaries::{Search, Summaries, Summary};
use crate::suspects::{self, Codes};
use crate::{Batch, LastRow, Missing, Notice, ReadError, Request, SummaryRows, Table, check_room};

impl Table {
    /// Gives `visit` every row, in order. Returns how many there are, with those that are dropped for
    /// a missing value.
    pub fn read<E: From<ReadError>>(
        &mut self,
        with_labels: bool,
        mut visit: impl FnMut(Batch) -> Result<(), E>,
    ) -> Result<usize, E> {
        let missing = self.options.missing;
        if missing == Missing::Mean && self.means.is_none() {
            let mut means = Means::new(self.columns.used.len());
            self.pass(false, |batch| -> Result<(), ReadError> {
                means.add(&batch);
                Ok(())
            })?;
            let means = means.finish().map_err(|j| Problem::NoValues(self.columns()[j].to_owned()));
            self.means = Some(means.map_err(|problem| problem.in_file(&self.path))?);
        }
        let means = self.means.clone();
        self.pass(with_labels, |mut batch| {
            match (missing, &means) {
                (Missing::Drop, _) => batch.drop_incomplete_rows(),
                (Missing::Mean, Some(means)) => batch.fill(means),
                (Missing::Zero, _) => batch.fill(&vec![0.0; batch.values.ncols()]),
                _ => {}
            }
            visit(batch)
        })
    }

    /// The whole table's numbers.
    pub fn to_array(&mut self) -> Result<Array2<f64>, ReadError> {
        let (mut cells, path, room) = (Vec::new(), self.path.clone(), self.room());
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
        let names = lines
            .iter()
            .zip(&labels)
            .map(|(&line, label)| self.format.name_row(line, label.as_deref()));
        let flag = match self.format {
            Format::Sparse(_) => None,
            Format::Transposed(_) => Some("their names to --exclude".to_owned()),
            _ => Some(format!("--drop-rows {}", lines.iter().join(","))),
        };
        Ok((names.format(", ").to_string(), flag))
    }

    /// The first label of each of these lines, which are in order.
    fn labels_of(&self, lines: &[usize]) -> Result<Vec<Option<String>>, ReadError> {
        let mut labels = vec![None; lines.len()];
        if lines.is_empty()
            || self.columns.labels.is_empty()
            || matches!(self.format, Format::Sparse(_))
        {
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

    /// With NaN for each missing value, if those are allowed. Returns the number of rows.
    pub(crate) fn pass<E: From<ReadError>>(
        &mut self,
        with_labels: bool,
        mut visit: impl FnMut(Batch) -> Result<(), E>,
    ) -> Result<usize, E> {
        let must_drop = self.options.summary_rows == Some(SummaryRows::Drop)
            || self.options.last_row == Some(LastRow::Summary);
        if must_drop && self.seeks_summaries {
            self.drop_summaries()?;
        }
        let (width, mut rows) = (self.columns.used.len(), 0);
        let mut search = self.seeks_summaries.then(|| Search::new(width));
        let mut watch = (!self.was_watched).then(|| Watch::new(width));
        for batch in self.batches(with_labels, false) {
            let mut batch = batch?;
            search.iter_mut().for_each(|search| search.add(&batch));
            watch.iter_mut().for_each(|watch| watch.add(&mut batch, self));
            rows += batch.values.nrows();
            if !batch.values.is_empty() {
                visit(batch)?;
            }
        }
        if rows == 0 {
            return Err(Problem::NoRows.in_file(&self.path).into());
        }
        if let Some(search) = search {
            self.refuse_or_warn(&search.finish(self.options.last_row))?;
        }
        let notices = watch.map(|watch| watch.notices(self));
        self.notices.extend(notices.into_iter().flatten());
        (self.seeks_summaries, self.was_watched) = (false, true);
        Ok(rows)
    }

    /// A `lenient` pass takes whatever a summary has in place of a number as missing.
    fn batches(
        &self,
        with_labels: bool,
        lenient: bool,
    ) -> impl Iterator<Item = Result<Batch, ReadError>> {
        let allow_missing = lenient || self.options.missing != Missing::Error;
        let request = Request {
            columns: &self.columns,
            with_labels,
            allow_missing,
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

    /// A summary may stand above the rows that show it to be one, so this takes a pass of its own.
    fn drop_summaries(&mut self) -> Result<(), ReadError> {
        let mut search = Search::new(self.columns.used.len());
        self.batches(false, true)
            .process_results(|batches| batches.for_each(|batch| search.add(&batch)))?;
        let mut found = search.finish(self.options.last_row);
        if self.options.last_row == Some(LastRow::Summary) {
            self.dropped = self.dropped.with([found.last_line]);
        }
        if self.options.summary_rows == Some(SummaryRows::Drop) {
            let named = std::mem::take(if found.sure.is_empty() {
                &mut found.doubtful
            } else {
                &mut found.sure
            });
            if !named.is_empty() {
                self.notices.push(Notice::note(format!(
                    "left out as summaries: {}",
                    self.name_summaries(&named)
                )));
            }
            self.dropped = self.dropped.with(named.iter().map(|summary| summary.line));
        }
        self.seeks_summaries = false;
        self.refuse_or_warn(&found)
    }

    fn refuse_or_warn(&mut self, found: &Summaries) -> Result<(), ReadError> {
        let Summaries { sure, doubtful, last_line } = found;
        if self.options.summary_rows == Some(SummaryRows::Keep) {
            return Ok(());
        }
        if !sure.is_empty() {
            let is_last_alone = sure.len() == 1
                && sure[0].line == *last_line
                && !matches!(self.format, Format::Transposed(_));
            let (subject, advice) = match is_last_alone {
                true => (
                    "the last row looks like totals or means of the others",
                    "--last-row summary to leave it out, or --last-row data",
                ),
                false => (
                    "some rows look like totals, means or tallies of the others",
                    "--summary-rows drop to leave them out, or --summary-rows keep",
                ),
            };
            let message = format!("{subject}: {}; give {advice}", self.name_summaries(sure));
            return Err(Problem::Summaries(message).in_file(&self.path));
        }
        if !doubtful.is_empty() {
            let lines = doubtful.iter().map(|summary| summary.line).format(",");
            let flag = match self.options.summary_rows {
                Some(_) if doubtful.len() <= 20 => format!("--drop-rows {lines}"),
                Some(_) => "--drop-rows".to_owned(),
                None => "--summary-rows drop".to_owned(),
            };
            self.notices.push(Notice::warning(format!(
                "used, though they are labelled like summaries ({flag} leaves them out): {}",
                self.name_summaries(doubtful)
            )));
        }
        Ok(())
    }

    fn name_summaries(&self, summaries: &[Summary]) -> String {
        let unnamed = summaries.iter().take(SHOWN).filter(|summary| summary.label().is_none());
        // A fault in the file would have ended the search, so none is lost here.
        let mut labels = self
            .labels_of(&unnamed.map(|summary| summary.line).collect_vec())
            .unwrap_or_default()
            .into_iter();
        let names = summaries.iter().map(|summary| {
            let label = summary.label().map(str::to_owned).or_else(|| labels.next().flatten());
            self.format.name_row(summary.line, label.as_deref())
        });
        first_few(names, summaries.len())
    }
}

/// What the first pass keeps an eye on.
struct Watch {
    findings: Findings,
    codes: Codes,
    /// Once the first rows have been judged, what they showed.
    identifiers: Option<Option<Notice>>,
}

impl Watch {
    fn new(columns: usize) -> Self {
        Self { findings: Findings::default(), codes: Codes::new(columns), identifiers: None }
    }

    fn add(&mut self, batch: &mut Batch, table: &Table) {
        self.findings.merge(std::mem::take(&mut batch.findings));
        // The codes of a transposed table were sought in its file.
        if !matches!(table.format, Format::Transposed(_)) {
            self.codes.add(batch.values.view());
        }
        if table.options.columns.is_none() && !batch.values.is_empty() {
            let judge = || {
                suspects::identifiers(
                    batch.values.view(),
                    &table.columns(),
                    &table.columns.are_padded,
                )
            };
            self.identifiers.get_or_insert_with(judge);
        }
    }

    fn notices(self, table: &Table) -> Vec<Notice> {
        let (mut notices, names) = (Vec::new(), table.columns());
        self.findings.report(&names, &mut notices);
        notices.extend(self.identifiers.flatten());
        self.codes.report(&names, &mut notices);
        notices
    }
}
