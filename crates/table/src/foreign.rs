//! Formats that are not tables, known by their content so that none is read as one.

use itertools::Itertools;

use crate::error::Problem;

const AS_CSV: &str = "save the table as CSV, .xlsx, Parquet or .npy";
const AS_XLSX: &str = "save it as plain .xlsx or CSV";
const UNPACK: &str = "unpack it first, or pipe its content in";

/// The place and the bytes that mark a format, its name, and what to do.
const SIGNATURES: [(usize, &[u8], &str, &str); 19] = [
    (0, b"\xd0\xcf\x11\xe0", "an old or password-protected Excel workbook", AS_XLSX),
    (30, b"mimetypeapplication/vnd.oasis", "an OpenDocument file", AS_XLSX),
    (0, b"\x89HDF", "an HDF5 file, such as .h5 or .h5ad", AS_CSV),
    (0, b"ARROW1", "an Arrow or Feather file", AS_CSV),
    (0, b"MATLAB 5.0", "a MATLAB file", AS_CSV),
    (0, b"MATLAB 7.3", "a MATLAB file", AS_CSV),
    (0, b"SQLite format 3", "an SQLite database", AS_CSV),
    (0, b"X\n\0\0", "an R data file", AS_CSV),
    (0, b"RDX3\n", "an R data file", AS_CSV),
    (0, b"\x80\x04\x95", "a Python pickle", AS_CSV),
    (0, b"\x80\x05\x95", "a Python pickle", AS_CSV),
    (0, b"$FL2", "an SPSS file", AS_CSV),
    (0, b"<stata_dta>", "a Stata file", AS_CSV),
    (0, b"%PDF-", "a PDF document", AS_CSV),
    (0, b"\x28\xb5\x2f\xfd", "compressed with Zstandard", UNPACK),
    (0, b"\xfd7zXZ", "compressed with xz", UNPACK),
    (4, b"1AY&SY", "compressed with bzip2", UNPACK),
    (0, b"7z\xbc\xaf", "a 7-Zip archive", UNPACK),
    (257, b"ustar\0", "a tar archive", UNPACK),
];

/// The bytes that [`refuse_binary`] needs.
pub(crate) const SIGNATURE_BYTES: usize = 512;
const TRIAL_LINES: usize = 50;

/// `remedy` is the advice for any format that unpacking would not help.
pub(crate) fn refuse_binary(start: &[u8], remedy: Option<&'static str>) -> Result<(), Problem> {
    let has = |at: usize, magic| start.get(at..).is_some_and(|bytes| bytes.starts_with(magic));
    match SIGNATURES.into_iter().find(|&(at, magic, ..)| has(at, magic)) {
        Some((.., name, advice)) => {
            let advice = remedy.filter(|_| advice != UNPACK).unwrap_or(advice);
            Err(Problem::Foreign { name, advice })
        }
        None => Ok(()),
    }
}

pub(crate) fn refuse_text(text: &str) -> Result<(), Problem> {
    let filled = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let top = filled.clone().take(TRIAL_LINES).collect_vec();
    let data = filled.filter(|line| !line.starts_with(['#', '%']));
    let lines = data.clone().take(TRIAL_LINES).collect_vec();
    let opens =
        |start: &str| top.first().is_some_and(|line| line.to_lowercase().starts_with(start));
    let most =
        |test: fn(&str) -> bool| 2 * lines.iter().filter(|line| test(line)).count() > lines.len();
    let (name, advice) = match () {
        () if ["<?xml", "<!doctype", "<html", "<table"].into_iter().any(opens) => {
            ("XML or HTML", AS_CSV)
        }
        () if opens("##fileformat=vcf") => ("a VCF file", "export its genotypes as a table"),
        () if top.first().is_some_and(|line| opens_json(line)) || most(is_bracketed_row) => {
            ("JSON, or lists in brackets", AS_CSV)
        }
        () if most(has_index_value_pairs) => (
            "in the LIBSVM format, of index:value pairs",
            "save its matrix as Matrix Market or with scipy.sparse.save_npz",
        ),
        () if top.iter().any(|line| line.to_lowercase().contains("%%matrixmarket"))
            || are_triplets(data) =>
        {
            (
                "a Matrix Market file that does not open with its banner",
                "make its first line one such as %%MatrixMarket matrix coordinate real general",
            )
        }
        () => return Ok(()),
    };
    Err(Problem::Foreign { name, advice })
}

fn opens_json(line: &str) -> bool {
    matches!(line, "[" | "{")
        || ["[[", "[{", "{\"", "array(["].iter().any(|start| line.starts_with(start))
}

fn is_bracketed_row(line: &str) -> bool {
    line.starts_with(['[', '{']) && line.trim_end_matches(',').ends_with([']', '}'])
}

/// A label, and then nothing but `index:value`.
fn has_index_value_pairs(line: &str) -> bool {
    let is_pair = |word: &str| {
        word.split_once(':').is_some_and(|(index, value)| {
            (index == "qid" || index.parse::<u64>().is_ok()) && value.parse::<f64>().is_ok()
        })
    };
    let mut words =
        line.split_whitespace().take_while(|word| !word.starts_with('#')).skip(1).peekable();
    words.peek().is_some() && words.all(is_pair)
}

/// The rows, the columns and the number of entries, and then so many lines of two indices and a value.
fn are_triplets<'a>(mut lines: impl Iterator<Item = &'a str>) -> bool {
    const ENOUGH: usize = 1000;
    let three = |line: &'a str| line.split_whitespace().take(4).collect_array::<3>();
    let sizes = lines.next().and_then(three).map(|words| words.map(str::parse::<usize>));
    let Some([Ok(rows), Ok(columns), Ok(entries)]) = sizes else { return false };
    let is_index = |word: &str, size| word.parse().is_ok_and(|index| (1..=size).contains(&index));
    let mut places = std::collections::HashSet::new();
    let are_entries = lines.take(ENOUGH).all(|line| {
        three(line).is_some_and(|[i, j, _]| {
            is_index(i, rows) && is_index(j, columns) && places.insert((i, j))
        })
    });
    are_entries && entries > 3 && places.len() == entries.min(ENOUGH)
}
