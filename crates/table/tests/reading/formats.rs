//! Workbooks, Parquet, `.npy` and code pages.

use super::*;

/// openpyxl wrote this, with a hidden sheet, one of text, one with a title, dates and a footer, and
/// one more.
const WORKBOOK: &[u8] = include_bytes!("../../fixtures/sheets.xlsx");
/// pandas wrote this, with an index, times and categories, in two row groups and every compression.
const PANDAS: &[u8] = include_bytes!("../../fixtures/pandas.parquet");
/// pyarrow wrote this, with dates, decimals, `u64`, lists, `f32` and truth values, with nulls.
const TYPES: &[u8] = include_bytes!("../../fixtures/types.parquet");
/// openpyxl wrote this, with numbers typed as text with a decimal comma, a merged number, and a
/// merged title.
const CELLS: &[u8] = include_bytes!("../../fixtures/cells.xlsx");
/// pyarrow wrote this, with 40 rows of two plain columns and a checksum on each page.
const CHECKSUMS: &[u8] = include_bytes!("../../fixtures/checksums.parquet");

fn labels(bytes: &[u8]) -> Vec<String> {
    let mut labels = Vec::new();
    let keep = |batch: Batch| -> Result<(), ReadError> {
        labels.extend(batch.labels.iter().map(|row| row.join("|")));
        Ok(())
    };
    open(bytes, &Options::default()).unwrap().read(true, keep).unwrap();
    labels
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut compressed = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    compressed.write_all(bytes).unwrap();
    compressed.finish().unwrap()
}

fn npy(array: &impl WriteNpyExt) -> Vec<u8> {
    let mut bytes = Vec::new();
    array.write_npy(&mut bytes).unwrap();
    bytes
}

#[test]
fn a_workbook_gives_its_first_visible_sheet_of_numbers() {
    let (values, told) = read_told(WORKBOOK, &Options::default()).unwrap();
    assert_eq!(values, clean());
    assert_has(&told, &["sheet \"Größen\"", "\"other\"", "\"when\"", "line 9"]);
    assert!(!told.contains("hidden"));
    assert_eq!(
        labels(WORKBOOK),
        ["x \"y\" z|2020-01-02", "\"w|2020-01-03", "|2020-01-04T12:30:00"]
    );
    let sheet =
        |name: &str| read_with(WORKBOOK, &with(|options| options.sheet = Some(name.to_owned())));
    assert_eq!(sheet("2"), Ok(clean()));
    assert_has(&sheet("Other").unwrap_err(), &["line 3", "\"v\"", "missing"]);
    assert_has(&sheet("absent").unwrap_err(), &["\"About\""]);
}

#[test]
fn typed_numbers_are_read_and_a_merged_number_is_refused() {
    let sheet =
        |name: &str| read_with(CELLS, &with(|options| options.sheet = Some(name.to_owned())));
    let values = Ok(array![[1.5, 2.25], [3.0, 5.75], [-0.5, 4.0]]);
    assert_eq!((&sheet("typed"), &sheet("title")), (&values, &values));
    assert_has(&sheet("merged").unwrap_err(), &["line 4", "\"a\"", "merged"]);
}

#[test]
fn a_workbook_that_states_too_large_a_size_is_refused() {
    let mut bytes = WORKBOOK.to_vec();
    let entry = memchr::memmem::find(&bytes, b"PK\x01\x02").unwrap();
    bytes[entry + 24..][..4].copy_from_slice(&3_000_000_000_u32.to_le_bytes());
    assert_has(&read(bytes).unwrap_err(), &["limit is 2048 MiB"]);
}

#[test]
fn parquet_sets_its_index_and_dates_aside() {
    let (values, told) = read_told(PANDAS, &Options::default()).unwrap();
    assert_eq!((&values, &read(gzipped(PANDAS)).unwrap()), (&clean(), &clean()));
    assert_has(&told, &["uses them): \"key\"", "\"when\", \"who\""]);
    assert_eq!(labels(PANDAS)[1..], ["2020-01-03T12:30:00|y|5", "2021-02-03T00:00:00||9"]);

    let mut options =
        with(|options| (options.na, options.missing) = (vec!["-999.9".to_owned()], Missing::Mean));
    assert_has(&read_with(TYPES, &options).unwrap_err(), &["\"big\"", "round", "--keep"]);
    options.keep = vec!["big".to_owned()];
    let (values, told) = read_told(TYPES, &options).unwrap();
    assert_eq!(
        values,
        array![[1.5, 2_f64.powi(64) - 2048.0, 1.0], [-3.25, 3.0, 2.5], [-0.875, 7.0, 4.0]]
    );
    assert_has(&told, &["\"day\", \"list\", \"flag\""]);
}

#[test]
fn parquet_with_a_flipped_bit_or_too_few_rows_stated_is_refused() {
    assert_eq!(read(CHECKSUMS).unwrap().nrows(), 40);
    let mut flipped = CHECKSUMS.to_vec();
    flipped[memchr::memmem::find(CHECKSUMS, &7.5_f64.to_le_bytes()).unwrap()] ^= 1;
    assert_has(&read(flipped).unwrap_err(), &["checksum"]);

    // Thrift writes a count of 40 as these two bytes: for the file, for each column and for their group.
    let counts = memchr::memmem::find_iter(CHECKSUMS, &[0x16, 2 * 40]).collect_vec();
    for halved in [&counts[..1], &counts[..]] {
        let mut bytes = CHECKSUMS.to_vec();
        halved.iter().for_each(|at| bytes[at + 1] = 2 * 20);
        assert_has(&read(bytes).unwrap_err(), &["rows", "states"]);
    }
}

#[test]
fn damage_is_an_error_or_harmless() {
    let mut random = fastrand::Rng::with_seed(1);
    for original in [WORKBOOK, PANDAS, TYPES] {
        assert!(read(&original[..original.len() - 30]).is_err());
        for _ in 0..150 {
            let mut bytes = original.to_vec();
            bytes[random.usize(..original.len())] = random.u8(..);
            assert!(read(bytes).iter().flatten().all(|value| value.is_finite()));
        }
    }
}

#[test]
fn npy_is_read_whole_and_exactly() {
    assert_eq!(read(npy(&clean()).repeat(2)).unwrap().nrows(), 6);
    assert_has(&read(npy(&array![[1, i64::MAX], [3, 4]])).unwrap_err(), &["\"V2\"", "round"]);
    let options =
        with(|options| (options.na, options.missing) = (vec!["-99.9".to_owned()], Missing::Drop));
    assert_eq!(
        read_with(npy(&array![[1.0_f32, -99.9], [3.0, 4.0]]), &options),
        Ok(array![[3.0, 4.0]])
    );
}

#[test]
fn a_bad_checksum_is_refused() {
    let long = Array2::from_shape_fn((3000, 3), |(i, j)| ((i * j) % 7) as f64);
    for content in [&npy(&long)[..], b"1,2\n3,5\n", PANDAS] {
        let mut bytes = gzipped(content);
        let checksum = bytes.len() - 8;
        bytes[checksum] ^= 1;
        assert_has(&read(bytes).unwrap_err(), &["checksum"]);
    }
}

#[test]
fn code_pages_are_read() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
    for (encoding, names) in [
        (WINDOWS_1252, ["Größe", "Débit m³"]),
        (WINDOWS_1250, ["Wysokość drzewa", "Długość gałęzi"]),
        (WINDOWS_1251, ["Температура", "Давление"]),
        (SHIFT_JIS, ["ポイントの高さ", "温度"]),
    ] {
        let text = format!("{}\r\n1,5;2\r\n3;5\r\n", names.join(";"));
        assert_eq!(open(encoding.encode(&text).0, &Options::default()).unwrap().columns(), names);
    }
    let options = with(|options| options.encoding = "utf-16le".parse().ok());
    let bytes = "1,2\n3,5".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    assert_eq!(read_with(bytes, &options), Ok(array![[1.0, 2.0], [3.0, 5.0]]));
}

#[test]
fn a_header_of_nested_brackets_is_refused_at_once() {
    let header = format!("{{'descr': '<f8', 'shape': {}{}}}\n", "[".repeat(200), "]".repeat(200));
    let length = (header.len() as u16).to_le_bytes();
    let file = [&b"\x93NUMPY\x01\0"[..], &length, header.as_bytes()].concat();
    assert!(read(file).unwrap_err().contains("nests too deeply"));
}
