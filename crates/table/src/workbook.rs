//! Excel's `.xlsx`. One sheet is copied out as text, a line for each row, so that it meets the same
//! rules as any other table.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use itertools::Itertools;
use zip::ZipArchive;

use crate::columns::Found;
use crate::error::{Problem, excerpt, listing};
use crate::guarded::guarded;
use crate::limits::{LARGEST_UNPACKED, MOST_CELLS};
use crate::notation::is_number;
use crate::source::Source;
use crate::text::{Text, decimal_mark};
use crate::{Decimal, Delimiter, Options};

/// What stands for a formula that no spreadsheet has calculated.
pub(crate) const UNCALCULATED: &str = "=uncalculated";
/// The numbers typed as text that decide the decimal mark.
const JUDGED_CELLS: usize = 10_000;

type Workbook = Xlsx<BufReader<File>>;

fn fault(cause: impl ToString) -> Problem {
    Problem::Unreadable("workbook", cause.to_string())
}

pub(crate) fn is_workbook(archive: &ZipArchive<impl Read + Seek>) -> bool {
    archive.index_for_name("xl/workbook.xml").is_some()
}

/// Replaces the source by the text of a sheet, and surveys that.
pub(crate) fn survey(
    mut archive: ZipArchive<BufReader<File>>,
    source: &mut Source,
    options: &Options,
    notes: &mut Vec<String>,
) -> Result<(Text, Vec<Found>), Problem> {
    check_unpacked_size(&mut archive, options)?;
    let copy = || {
        let mut workbook = Xlsx::new(archive.into_inner()).map_err(fault)?;
        let (name, mut sheet) = chosen_sheet(&mut workbook, options.sheet.as_deref(), notes)?;
        let typed = sheet.typed_numbers.iter().map(|(line, j, text)| (*line, *j, text.as_str()));
        let decimal =
            options.decimal.map_or_else(|| decimal_mark(typed, Delimiter::Tab), |d| Ok(Some(d)))?;
        if decimal == Some(Decimal::Comma) {
            sheet = Sheet::copy(&mut workbook, &name, Decimal::Comma)?;
        }
        Ok((sheet.padded()?, decimal, workbook.merge_cells_by_sheet_name(&name).map_err(fault)?))
    };
    let (text, decimal, merges) = guarded(copy).unwrap_or_else(|| Err(fault("it is damaged")))?;
    *source = Source::of_file(text);
    let options =
        Options { delimiter: Some(Delimiter::Tab), decimal, encoding: None, ..options.clone() };
    let (mut text, found) = Text::survey(source, &options, notes)?;
    // A row that meets a merged cell is refused, so its corners are enough. The first holds the value.
    let corners = merges.iter().flat_map(|area| {
        let ((top, left), (bottom, right)) = (area.start, area.end);
        [(top, right), (bottom, left), (bottom, right)].into_iter().filter(|&at| at != area.start)
    });
    text.merged.extend(corners.map(|(row, column)| (row as usize + 1, column as usize)));
    Ok((text, found))
}

/// The sizes that the archive states are tested first, and then whether they are true.
fn check_unpacked_size(
    archive: &mut ZipArchive<BufReader<File>>,
    options: &Options,
) -> Result<(), Problem> {
    let mut total = 0_u64;
    for index in 0..archive.len() {
        total = total.saturating_add(archive.by_index_raw(index).map_err(fault)?.size());
    }
    if total > LARGEST_UNPACKED {
        let (size, limit) = (total >> 20, LARGEST_UNPACKED >> 20);
        let cause = format!("it unpacks to {size} MiB, and the limit is {limit} MiB");
        return Err(fault(cause + "; save the sheet as CSV"));
    }
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(fault)?;
        let size = part.size();
        // Only the shared strings are held whole.
        let is_held = part.name().is_ok_and(|name| name.contains("sharedStrings"));
        if let Some(room) = options.room.filter(|&room| is_held && (room as u64) < size / 2) {
            return Err(Problem::NoRoom(room));
        }
        if io::copy(&mut part.take(size + 1), &mut io::sink()).map_err(fault)? > size {
            return Err(fault("it unpacks to more than it states"));
        }
    }
    Ok(())
}

/// Finds a sheet by its name or number, or else takes the first that is visible and has rows of
/// numbers.
fn chosen_sheet(
    workbook: &mut Workbook,
    wanted: Option<&str>,
    notes: &mut Vec<String>,
) -> Result<(String, Sheet), Problem> {
    let sheets =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let all = sheets.clone().map(|sheet| sheet.name.clone()).collect_vec();
    let visible = sheets.filter(|sheet| sheet.visible == SheetVisible::Visible);
    let visible = visible.map(|sheet| sheet.name.clone()).collect_vec();
    let tried = match wanted {
        None => visible.iter().collect_vec(),
        Some(wanted) => {
            let named = all.iter().find(|name| name.trim().to_lowercase() == wanted.to_lowercase());
            let numbered = || visible.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
            let unknown =
                || Problem::UnknownSheet { name: excerpt(wanted), known: listing(&visible) };
            vec![named.or_else(numbered).ok_or_else(unknown)?]
        }
    };
    let mut chosen = None;
    for name in tried {
        let sheet = Sheet::copy(workbook, name, Decimal::Point)?;
        let has_numbers = sheet.rows_with_numbers >= 2;
        if has_numbers || chosen.is_none() {
            chosen = Some((name, sheet));
        }
        if has_numbers {
            break;
        }
    }
    let (name, sheet) =
        chosen.ok_or_else(|| fault("it has no visible sheet; name one with --sheet"))?;
    let others = visible.iter().filter(|&other| other != name && wanted.is_none()).collect_vec();
    notes.push(match &others[..] {
        [] => format!("reading sheet {name:?}"),
        others => format!("reading sheet {name:?}; --sheet picks another: {}", listing(others)),
    });
    Ok((name.clone(), sheet))
}

/// Lines that end with their last filled cell.
struct Sheet {
    text: File,
    columns: usize,
    rows_with_numbers: usize,
    /// The first numbers that were typed as text, with their lines and columns.
    typed_numbers: Vec<(usize, usize, String)>,
}

impl Sheet {
    fn copy(workbook: &mut Workbook, name: &str, decimal: Decimal) -> Result<Self, Problem> {
        let mut cells = workbook.worksheet_cells_reader(name).map_err(fault)?;
        let mut text = BufWriter::new(tempfile::tempfile()?);
        let (mut last, mut columns, mut last_with_number, mut rows_with_numbers) =
            (None, 0, None, 0);
        let mut typed_numbers = Vec::new();
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(fault)? {
            let is_uncalculated = cell.formula.is_some() && cell.value == DataRef::Empty;
            let formula = || is_uncalculated.then(|| UNCALCULATED.to_owned());
            let Some(spelled) = spelled(&cell.value, decimal).or_else(formula) else { continue };
            let place @ (row, column) = (cell.pos.0 as usize, cell.pos.1 as usize);
            columns = columns.max(column + 1);
            if (row + 1).saturating_mul(columns) > MOST_CELLS {
                return Err(Problem::TooManyCells);
            }
            let (last_row, last_column) = match last.replace(place) {
                Some(last) if last >= place => return Err(fault("its cells are out of order")),
                last => last.unwrap_or((0, 0)),
            };
            let tabs = if row == last_row { column - last_column } else { column };
            write!(text, "{}{}{spelled}", "\n".repeat(row - last_row), "\t".repeat(tabs))?;
            let is_stored = matches!(cell.value, DataRef::Int(_) | DataRef::Float(_));
            if is_stored || is_number(&spelled) {
                rows_with_numbers += usize::from(last_with_number.replace(row) != Some(row));
                let is_judged = !is_stored && typed_numbers.len() < JUDGED_CELLS;
                typed_numbers.extend(is_judged.then_some((row + 1, column, spelled)));
            }
        }
        let text = text.into_inner().map_err(io::Error::from)?;
        Ok(Self { text, columns, rows_with_numbers, typed_numbers })
    }

    /// Writes the text again with the same number of cells in every line.
    fn padded(mut self) -> Result<File, Problem> {
        self.text.rewind()?;
        let mut padded = BufWriter::new(tempfile::tempfile()?);
        for line in BufReader::new(self.text).lines() {
            let line = line?;
            let tabs = self.columns - 1 - line.matches('\t').count();
            writeln!(padded, "{line}{}", "\t".repeat(tabs))?;
        }
        Ok(padded.into_inner().map_err(io::Error::from)?)
    }
}

/// A date becomes text, so that its column is set aside.
fn spelled(value: &DataRef<'_>, decimal: Decimal) -> Option<String> {
    let quoted = |text: &str| {
        let text = text.replace(['\t', '\n', '\r', '\0'], " ");
        if text.contains('"') { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
    };
    let text = match value {
        DataRef::Empty => return None,
        DataRef::Int(value) => value.to_string(),
        DataRef::Float(value) if decimal == Decimal::Comma => value.to_string().replace('.', ","),
        DataRef::Float(value) => value.to_string(),
        DataRef::SharedString(text) => quoted(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            quoted(text)
        }
        DataRef::Bool(value) => value.to_string().to_uppercase(),
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            let seconds = (time.as_f64() * 86_400.0).round() as i64;
            format!("{}:{:02}:{:02}", seconds / 3600, seconds.abs() / 60 % 60, seconds.abs() % 60)
        }
        DataRef::DateTime(time) => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")
            }
        },
    };
    (!text.trim().is_empty()).then_some(text)
}
