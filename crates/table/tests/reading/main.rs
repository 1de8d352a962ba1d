//! Every way of saving a table gives the same numbers, or a message that names the cause.

mod formats;
mod rows;

use std::io::Write;
use std::path::Path;

use cortexbench_table::*;
use itertools::Itertools;
use ndarray::{Array2, array};
use ndarray_npy::WriteNpyExt;

/// The reader takes a text in chunks of so many bytes, and the first decides the layout.
const CHUNK: usize = 1 << 20;
const MOST_COLUMNS: usize = 1_000_000;

fn open(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Table, String> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes.as_ref()).unwrap();
    Table::open(file.path(), options).map_err(|error| error.to_string())
}

fn read_with(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Array2<f64>, String> {
    open(bytes, options)?.to_array().map_err(|error| error.to_string())
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Array2<f64>, String> {
    read_with(bytes, &Options::default())
}

/// The numbers, and all that was said of them.
fn read_told(bytes: impl AsRef<[u8]>, options: &Options) -> Result<(Array2<f64>, String), String> {
    let mut table = open(bytes, options)?;
    let values = table.to_array().map_err(|error| error.to_string())?;
    Ok((values, table.take_notes().iter().join("\n")))
}

fn with(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

#[track_caller]
fn assert_has(text: &str, words: &[&str]) {
    assert!(words.iter().all(|word| text.contains(word)), "{words:?} in {text}");
}

fn clean() -> Array2<f64> {
    array![[1.5, -2.0, 1200.25], [3.0, 4.25, 7.0], [0.5, 6.0, 2.0]]
}

#[test]
fn resavings_read_alike() {
    let files = [
        "1.5,-2,1200.25\n3,4.25,7\n0.5,6,2",
        "\u{feff}a,b,c\r\n1.5,-2,1200.25\r\n\r\n3,4.25,7\r\n,,\r\n.5,6,2\r\n",
        "a,b,c\r1.5,-2,1200.25\r3,4.25,7\r0.5,6,2\r",
        "  1.5   -2\t1200.25 \n3 4.25 7\n\n0.5 6 2\n",
        "# saved by numpy, 3 rows\n# a b c\n1.5e0 -2.0E+00 1200.25\n3 4.25 +7\n5.0D-01 6. 2\n",
        "Größe;b;c\n1,5;−2;1.200,25\n3;4,25;7\n0,5;6;2\n",
        "a;b;c;\n1,5;-2;1\u{a0}200,25;\n3;4,25;7;\n0,5;6;2;\n",
        "a b c\n1,5 -2 1200,25\n3 4,25 7\n0,5 6 2\n",
        "first one\t\"b\tb\"\tc, cm\n1,5\t-2\t1200,25\n3\t4,25\t7\n0,5\t6\t2\n",
        "a, \"b, \"\"x\"\"\" , c\n 1.5 , -2, \"1,200.25\"\n\"3\",4.25,7\n0.5,6,2\n",
        "a,b,c\n\"1,5\",-2,\"1200,25\"\n3,\"4,25\",7\n\"0,5\",6,2\n",
        "sep=;\na;b;c\n1.5;-2;1'200.25\n3;4.25;7\n0.5;6;2\n",
        "Survey 2020\n\nTable 1, part 2\na,b,c\n1.5,-2,1200.25\n3,4.25,7\n0.5,6,2\n",
        "Survey,,\n2020,,\n,,\na,b,c\ncm,cm,kg\n1.5,-2,1200.25\n3,4.25,7\n0.5,6,2\n",
        "Survey of 2020\n1.5,-2,1200.25\n3,4.25,7\n0.5,6,2\n",
        "Survey,,\n1.5,-2,1200.25\n3,4.25,7\n0.5,6,2\n",
        ",a,b,c\n0,1.5,-2,1200.25\n1,3,4.25,7\n2,0.5,6,2\n",
        ",0,1,2\n0,1.5,-2,1200.25\n1,3,4.25,7\n2,0.5,6,2\n",
        ",,,\n,a,b,c\n,1.5,-2,1200.25\n,3,4.25,7\n,0.5,6,2\n",
        "\"a\" \"b\" \"c\"\n\"1\" 1.5 -2 1200.25\n\"2\" 3 4.25 7\n\"3\" 0.5 6 2\n",
        "a\tb\tc\nx y\t1.5\t-2\t1200.25\nz\t3\t4.25\t7\nw\t0.5\t6\t2\n",
        "a,who,b,when,2020\n1.5,\"O\nNeil\",-2,2020-01-02,1200.25\n3,5\" nail,4.25,01.02.2020,7\n0.5,NA,6,12:30,2\n",
        "x,1.5,-2,1200.25\ny,3,4.25,7\nz,0.5,6,2\n",
        "|a|b|c|\n|1.5|-2|1200.25|\n|3|4.25|7|\n|0.5|6|2|\n",
        "NA,a,a\n1.5,-2,1200.25\n3,4.25,7\n0.5,6,2\n",
        // Lines that are not rows.
        "a,b,c\n1.5,-2,1200.25 # checked\n# said, \"no\n#9,9,9\n3,4.25,7,# too\n// x\n% y\n0.5,6,2\n",
        "id,a,b,c\n# q,9,9,9\nx,1.5,-2,1200.25\n  # r,8,8,8\ny,3,4.25,7\n#N/A,0.5,6,2\n",
        "id,a,b,c\n#1,1.5,-2,1200.25\n#2,3,4.25,7\n#3,0.5,6,2\n",
        "who,a,b,c\n@x,1.5,-2,1200.25\ny,3,4.25,7\n!z,0.5,6,2\n",
        "@relation r\n@attribute a numeric\n@attribute b real\n@attribute c real\n@data\n1.5,-2,1200.25\n3,4.25,7\n0.5,6,2\n",
        "a,b,c\n1.5,-2,1200.25\n3,4.25,7\n0.5,6,2\n\nSource: Office, 2020\n(3 rows)\nNote: in kg,,\n",
        "n;a;b;c\nx;1,5;-2;1200,25\ny;3;4,25;7\nz;0,5;6;2\n;;;\nQuelle: Amt;;;\n© Amt 2020\n",
        "1.5 -2 1200.25\n3 4.25 7\n0.5 6 2\nData from the survey of 2020\n",
        "| a | b | c |\n|---|--:|--:|\n| 1.5 | -2 | 1200.25 |\n| 3 | 4.25 | 7 |\n| 0.5 | 6 | 2 |\n",
        "3 3\nx 1.5 -2 1200.25\n# 3 4.25 7\n\" 0.5 6 2\n",
        "3 3\n1.5 -2 1200.25\n3 4.25 7\n0.5 6 2\n",
        "#1.2\n3\t3\nName\tNote\ta\tb\tc\nx\tp\t1.5\t-2\t1200.25\ny\tq\t3\t4.25\t7\nz\tr\t0.5\t6\t2\n",
        "\u{feff}Title\na,b,c\n1.5,-2,1200.25\n\u{feff}Title\na,b,c\n3,4.25,7\n\"a\",\"b\",\"c\"\n0.5,6,2\n",
        ",0,1,2\n0,1.5,-2,1200.25\n,0,1,2\n0,3,4.25,7\n1,0.5,6,2\n",
        "```\nn a b c\nx\0 1.5 -2 1200.25\ny 3 4.25 7\nz 0.5 6 2\n[3 rows of numbers]\n```",
        // Headers.
        "u,u,v\nmean,sd,mean\n1.5,-2,1200.25\n3,4.25,7\n0.5,6,2\n",
        ",u,u,v\n,mean,sd,mean\nsite,,,\n7,1.5,-2,1200.25\n9,3,4.25,7\n8,0.5,6,2\n",
        ",u,u,v\nyear,2019,2020,2019\nsite,,,\nx,1.5,-2,1200.25\ny,3,4.25,7\nz,0.5,6,2\n",
        "a\tb\tc\n70\t1.5\t-2\t1200.25\n9\t3\t4.25\t7\n31\t0.5\t6\t2\n",
        // Amounts.
        "a,b,c\n1.5%,($2.00),\"US$ 1,200.25\"\n3 %,$4.25,US$7\n.5%,$6,US$2\n",
        "a;b;c\n1,50 €;2,00- zł;CHF 1'200,25\n3 €;4,25 zł;CHF 7\n0,50 €;6 zł;CHF 2\n",
        "n,a,b,c\nTOP 10,MAD 1.50,-₹2,Rs.1200.25\nSKU 12,MAD 3.00,₹4.25,Rs. 7\nUSD-1,MAD 0.50,₹6,Rs 2\n",
        // Quotes and tabs.
        "n\ta\tb\tc\n\"big\t1.5\t-2\t1200.25\n\"x\" y\t3\t4.25\t7\n5\"\t0.5\t6\t2\n",
        "a,b,c,n\n1.5,-2,1200.25,\"open\n3,4.25,7,shut\"\n0.5,6,2,\"two\nlines, 3\"\n",
        "name\t\ta\tb\tc\nNew York\t1.5\t-2\t1200.25\nRome\t\t3\t\t4.25\t7\nOslo\t\t0.5\t6\t2\n",
    ];
    let misread =
        files.iter().map(|file| (file, read(file))).filter(|(_, found)| *found != Ok(clean()));
    assert_eq!(misread.collect_vec(), []);
}

#[test]
fn other_containers_read_alike() {
    let text = "a\tb\tc\r\n1.5\t-2\t1200.25\r\n3\t4.25\t7\r\n0.5\t6\t2\r\n";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut files: Vec<Vec<u8>> = vec![text.into(), utf16, Vec::new(), Vec::new()];
    clean().write_npy(&mut files[2]).unwrap();
    let by_columns = clean().t().as_standard_layout().mapv(|value| value as f32).reversed_axes();
    by_columns.write_npy(&mut files[3]).unwrap();
    for file in files {
        let mut compressed = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        compressed.write_all(&file).unwrap();
        let compressed = compressed.finish().unwrap();
        assert_eq!([read(&file), read(&compressed)], [Ok(clean()), Ok(clean())]);
        assert!(read(&compressed[..compressed.len() - 12]).is_err());
    }
}

#[test]
fn faults_are_named_with_their_place_and_their_flag() {
    let files: &[(&[u8], &[&str])] = &[
        (b"", &["no data rows"]),
        (b"a,b\n", &["no data rows"]),
        (b"a,b\nx,y\nz,w\n", &["no column holds numbers"]),
        (b"a,b\n1,2\n\n\n3,\n", &["line 5", "\"b\"", "missing value", "--missing"]),
        (b"a,b\n1,2\n3,five\n", &["line 3", "column 2", "\"five\"", "--na", "--exclude"]),
        (b"a,b,c\nfoo,bar,1\n1,2,3\n4,5,7\n", &["line 2", "\"foo\""]),
        (b"1 x\n3 4\n", &["line 1", "\"x\"", "--header"]),
        (b"a,b\n1,2\n3,1e999\n", &["line 3", "not a finite"]),
        (b"a,b\n1,<2\n3,<4\n", &["line 2", "\"<2\""]),
        (b"1,2\r\n3,4,5", &["line 2", "expected 2", "found 3"]),
        (b"a,b\n1,5,2,5\n3,5,4,5\n", &["line 1", "2 names", "4 cells"]),
        (b"a;b\n1,234;5\n6;7\n", &["line 2", "--decimal"]),
        (b"a;b\n1,5;2,5\n3.5;4\n", &["line 3", "--decimal"]),
        (b"0,1,2\n1.5,7,3\n2,2,9\n", &["line 1", "--header"]),
        (b"land,1990,2000\nx,1,2\ny,5,3\n", &["line 1", "--header"]),
        (b"a,b\n1,2\n\"3,4\n5,6\n", &["line 3", "quote"]),
        (b"a,b\n1,2\ncaf\xe9,3\n", &["line 3", "\"café\""]),
        (b"a\0,\0b\0\n\x001\0,\x002\0", &["line 1", "--encoding"]),
        (b"n,k,a,b\nx,p,1,2\ny,q,3,4\nz,r,5", &["line 4", "expected 4", "--drop-rows 4"]),
        (b"n,a,b\nx,1,2\nNew York,,\nz,5,6\n", &["line 3", "missing value"]),
        (b"a,b\n1,2\nb,a\n3,4\n", &["line 3", "\"b\" is not a number"]),
        (b"a,b\n70,1.5,2\n9,3,4\n", &["line 1", "--header yes"]),
        (b"gene,0,1,4,24\ng1,2.5,1,7.5,3\ng2,4,1.5,2,2.5\ng3,8,0.5,3,1\n", &["line 1", "--header"]),
        (b"1 1:2.5 3:4\n-1 2:7\n", &["LIBSVM"]),
        (b"[1,2,3,4],\n[5,6,7,9],\n", &["JSON"]),
        (b"% c\n3 3 4\n1 1 2.5\n2 1 4\n3 2 1\n3 3 8\n", &["Matrix Market"]),
        (b"\x89HDF\r\n\x1a\n", &["HDF5"]),
    ];
    for &(file, words) in files {
        let found = read(file).expect_err(&String::from_utf8_lossy(file));
        assert!(words.iter().all(|word| found.contains(word)), "{found}");
    }
}

#[test]
fn flags_settle_what_the_file_leaves_open() {
    let with = |change: fn(&mut Options), file: &str| {
        let mut options = Options::default();
        change(&mut options);
        read_with(file, &options).unwrap()
    };
    let file = "1,234;5\n6;7\n";
    assert_eq!(with(|options| options.decimal = Some(Decimal::Comma), file)[[0, 0]], 1.234);
    assert_eq!(with(|options| options.decimal = Some(Decimal::Point), file)[[0, 0]], 1234.0);
    let file = "0,1,2\n1.5,7,3\n2,2,9\n";
    assert_eq!(with(|options| options.header = Some(true), file).nrows(), 2);
    assert_eq!(with(|options| options.header = Some(false), file).nrows(), 3);
    assert_eq!(with(|options| options.skip = 2, file), array![[2.0, 2.0, 9.0]]);
    assert_eq!(
        with(|options| options.delimiter = Some(Delimiter::Tab), "1,5\n2,5"),
        array![[1.5], [2.5]]
    );
    let file = "a,b,c\n1,2,x\n4,5,6\n";
    assert_eq!(
        with(|options| options.columns = split_list("b, a"), file),
        array![[2.0, 1.0], [5.0, 4.0]]
    );
    assert_eq!(
        with(|options| options.exclude = vec!["c".into()], file),
        array![[1.0, 2.0], [4.0, 5.0]]
    );
}

#[test]
fn missing_values_are_dropped_or_filled() {
    let file = "a,b\nNA,?\n1,-999.0\n2,4\n6,8\n";
    let options =
        |missing| Options { missing, na: vec!["-999".into(), "?".into()], ..Options::default() };
    assert_eq!(read_with(file, &options(Missing::Drop)), Ok(array![[2.0, 4.0], [6.0, 8.0]]));
    assert_eq!(
        read_with(file, &options(Missing::Mean)),
        Ok(array![[3.0, 6.0], [1.0, 6.0], [2.0, 4.0], [6.0, 8.0]])
    );
}

#[test]
fn what_is_set_aside_is_named() {
    let mut table = open(
        "Title\n,id,x,x,kind\nr,1,2,3,u\ns,2,5,1,v\nt,3,1,1,u\nu,4,0,2,u\nv,5,1,1,v\n",
        &Options::default(),
    )
    .unwrap();
    assert_eq!((table.columns(), table.labels()), (vec!["x", "x.1"], vec!["name", "id", "kind"]));
    table.to_array().unwrap();
    let notes = table.take_notes().iter().join("\n");
    assert_has(&notes, &["line 1 (\"Title\")", "\"x.1\"", "\"name\", \"id\"", "numbers: \"kind\""]);
}

#[test]
fn chunks_end_anywhere_in_a_record() {
    let row =
        |i: usize| format!("\"a \"\"b\"\"\r\n{}, c\", {i},5\" x{}\r\n", "-".repeat(900), i % 7);
    let rows = 2 * CHUNK / 900;
    let body = (0..rows).map(row).join("");
    for shift in [0, 1, 2, 3, 5, 8, 13, 400] {
        let file = format!("name,value,note\r\n{}{body}", " ".repeat(shift));
        let options = with(|options| options.keep = vec!["value".to_owned()]);
        assert!(read_with(&file, &options).unwrap().into_iter().eq((0..rows).map(|i| i as f64)));
        let found = read_with(file + "x,y,z", &options).unwrap_err();
        assert!(found.contains(&format!("line {}, column 2", 2 * rows + 2)), "{found}");
    }
}

#[test]
fn the_rest_of_a_file_cannot_silently_contradict_its_start() {
    let start = |row: &str| format!("a;b;c\n{}", row.repeat(3 * CHUNK / row.len()));
    assert!(read(start("1000000;2000000;?\n") + "1;2;3\n").unwrap_err().contains("--columns"));
    assert!(read(start("1000000;2000000;3\n") + "1,234;2;3\n").unwrap_err().contains("--decimal"));
}

#[test]
fn limits_are_enforced() {
    assert!(read("1,".repeat(MOST_COLUMNS + 1)).unwrap_err().contains("1000000 columns"));
    let endless = Table::open(Path::new("/dev/zero"), &Options::default());
    assert!(endless.err().unwrap().to_string().contains("32 MiB"));
}

#[test]
fn no_jumble_of_a_tables_letters_panics() {
    let pieces = [
        "1", "2.5", "3,5", "a", "é", ",", ";", "\t", " ", "\"", "\n", "\r", "# ", "NA", "-",
        "\n\n", "#", "@", "$", "(", ")", "%", "Total", "SD", "\u{feff}", "0,1,2", "\n,",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..6000 {
        let file = (0..random.usize(..40)).map(|_| pieces[random.usize(..pieces.len())]).join("");
        let options = Options {
            missing: Missing::Mean,
            summary_rows: [None, Some(SummaryRows::Drop)][random.usize(..2)],
            transpose: random.usize(..8) == 0,
            header: [None, Some(true), Some(false)][random.usize(..3)],
            ..Options::default()
        };
        assert!(
            read_with(&file, &options).iter().flatten().all(|value| value.is_finite()),
            "{file:?}"
        );
    }
}

#[test]
fn a_last_row_of_totals_is_never_taken_for_data() {
    let rows = "p,1,10\nq,2,30\nr,4,20\ns,8,50\n";
    let long = rows.repeat(CHUNK / 16);
    let files = [
        format!("{rows}Total,15,110\n\n"),
        format!("{rows}Yhteensä,15,110"),
        format!("{rows}Mean:,3.75,27.5"),
        format!("{long},{},{}", 15 * CHUNK / 16, 110 * CHUNK / 16),
    ];
    for file in files {
        assert!(read(&file).unwrap_err().contains("--last-row summary"));
        let [data, summary] = [LastRow::Data, LastRow::Summary].map(|last_row| {
            read_with(&file, &Options { last_row: Some(last_row), ..Options::default() }).unwrap()
        });
        assert_eq!(summary.nrows(), data.nrows() - 1);
        assert_eq!(summary.rows().into_iter().next_back().unwrap(), array![8.0, 50.0]);
    }
}

#[test]
fn a_table_past_the_room_in_memory_is_refused() {
    let read = |room| {
        let options = Options { room: Some(room), ..Options::default() };
        open(b"1,2\n3,5\n", &options).unwrap().to_array().map_err(|error| error.to_string())
    };
    assert!(read(4).is_ok());
    assert!(read(3).unwrap_err().contains("fit in the available memory"));
}
