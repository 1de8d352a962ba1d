//! `pca` on Matrix Market and `.npz` files, and on tables that have a variable in each row.

use std::io::{Cursor, Write};

use itertools::Itertools;
use ndarray::{Array1, arr1};
use ndarray_npy::{WritableElement, WriteNpyExt};

use crate::support::Sandbox;
use crate::user_tables::{assert_close, json};

const GENERAL: &str = "%%MatrixMarket matrix coordinate real general\n";
/// The matrix that `TABLE` is.
const ENTRIES: &str = "4 3 4\n1 1 2\n3 1 -1.5\n2 3 4\n3 2 7\n";
const TABLE: &str = "V1,V2,V3\n2,0,0\n0,0,4\n-1.5,7,0\n0,0,0\n";

/// Raw cross-products tell any two matrices apart.
#[track_caller]
fn assert_reads_as(content: impl AsRef<[u8]>, flags: &str, table: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("found", content);
    sandbox.write("expected", table);
    let [found, expected] = [format!("found {flags}"), "expected --header yes".to_owned()]
        .map(|file| json(&sandbox.run(&format!("pca {file} --mode sscp --json")).exits(0).stdout));
    assert_eq!(
        [&found["rows_used"], &found["columns"]],
        [&expected["rows_used"], &expected["columns"]]
    );
    assert_close(&found["eigenvalues"], &expected["eigenvalues"], 1e-13);
    assert_close(&found["components"][0], &expected["components"][0], 1e-12);
}

#[test]
fn every_kind_of_matrix_market_file_is_expanded() {
    let file = |kind: &str, body: &str| format!("%%MatrixMarket matrix {kind}\n{body}");
    let untidy = "\u{feff}%%matrixmarket MATRIX Coordinate Real General\r\n% é\r\n\r\n 4\t3  6\r\n3 2 1e1\r\n\
                  % between\r\n1e+00 1 +2.0D0 \r\n\r\n3 2 -3\r\n2\t3\t4\r\n4 1 0\r\n3 1 -1.5";
    for content in [
        GENERAL.to_owned() + ENTRIES,
        untidy.to_owned(),
        file("array real general", "4 3\n2\n0\n-1.5\n0\n0\n0\n7\n0\n0\n4\n0\n0\n"),
    ] {
        assert_reads_as(content, "", TABLE);
    }
    assert_reads_as(
        file("coordinate real general", "3 4 4\n1 1 2\n1 3 -1.5\n3 2 4\n2 3 7\n"),
        "--transpose",
        TABLE,
    );
    let symmetric = "V1,V2,V3\n5,2,0\n2,0,3\n0,3,0\n";
    for (kind, body, table) in [
        ("coordinate integer symmetric", "3 3 3\n1 1 5\n2 1 2\n2 3 3\n", symmetric),
        ("array real symmetric", "3 3\n5\n2\n0\n0\n3\n0\n", symmetric),
        (
            "coordinate pattern symmetric",
            "3 3 3\n1 1\n2 1\n2 1\n",
            "V1,V2,V3\n1,2,0\n2,0,0\n0,0,0\n",
        ),
    ] {
        assert_reads_as(file(kind, body), "", table);
    }
    // A whole skew matrix has its eigenvalues in pairs, and so no one first component.
    for (layout, body) in
        [("coordinate", "3 3 3\n2 1 2\n3 2 3\n3 1 1\n"), ("array", "3 3\n2\n1\n3\n")]
    {
        let content = file(&format!("{layout} real skew-symmetric"), body);
        assert_reads_as(content, "--exclude V2", "V1,V3\n0,-1\n2,-3\n1,0\n");
    }
    assert_reads_as(
        GENERAL.to_owned() + ENTRIES,
        "--exclude V2 --last-row summary",
        "V1,V3\n2,0\n0,4\n-1.5,0\n",
    );
}

fn npy<T: WritableElement + Clone>(values: &[T]) -> Vec<u8> {
    let mut bytes = Vec::new();
    arr1(values).write_npy(&mut bytes).unwrap();
    bytes
}

/// The sparse `.npz` file of a 4 × 3 matrix with these arrays.
fn npz(format: &str, arrays: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let known = [("format", npy(format.as_bytes())), ("shape", npy(&[4_i64, 3]))];
    for (name, bytes) in known.iter().chain(arrays) {
        zip.start_file(format!("{name}.npy"), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn csr(starts: &[i32], indices: &[i64], values: &[f32]) -> Vec<u8> {
    npz("csr", &[("indptr", npy(starts)), ("indices", npy(indices)), ("data", npy(values))])
}

#[test]
fn npz_entries_may_be_unsorted_and_repeated() {
    assert_reads_as(
        csr(&[0, 1, 2, 5, 5], &[0, 2, 1, 0, 1], &[2.0, 4.0, 3.0, -1.5, 4.0]),
        "",
        TABLE,
    );
    // Their sum does not fit their type.
    let coo =
        [("row", npy(&[3, 0, 3])), ("col", npy(&[1, 2, 1])), ("data", npy(&[200_u8, 1, 100]))];
    assert_reads_as(npz("coo", &coo), "", "V1,V2,V3\n0,0,1\n0,0,0\n0,0,0\n0,300,0\n");
}

#[test]
fn each_fault_refuses_with_its_cause() {
    let mtx = |body: &str| format!("{GENERAL}{body}").into_bytes();
    let whole = csr(&[0, 1, 1, 1, 1], &[0], &[1.0]);
    let mut dense = Vec::new();
    Array1::<f64>::zeros(3).write_npy(&mut dense).unwrap();
    for (content, message) in [
        (mtx("4 3 1\n0 1 2\n"), r#"line 3 of this Matrix Market file: "0" is no row from 1 to 4"#),
        (mtx("4 3 1\n1 4 2\n"), r#""4" is no column from 1 to 3"#),
        (mtx("4 3 1\n1 1 nan\n"), "not a finite number"),
        (mtx("4 3 1\n1 1 1,500\n"), "not a finite number"),
        (mtx("4 3 1\n1 1\n"), "not a row, a column and a value"),
        (mtx("4 3 1999999999\n1 1 2\n"), "promises 1999999999 entries, and the file ends after 1"),
        (mtx("4 3 1\n1 1 2\n2 2 2\n"), "the file holds more"),
        (mtx("4 3 99999999999999999999999\n"), "the limit is"),
        (mtx("4000000000000 3 1\n1 1 2\n"), "the limits for a sparse matrix"),
        (mtx("4 1000001 1\n1 1 2\n"), "the limits for a sparse matrix"),
        (mtx("1000000 1000000 1\n1 1 2\n"), "--components"),
        (mtx("4 -3 1\n"), "not the numbers of rows"),
        (mtx("% nothing\n"), "ends before"),
        (mtx("0 3 0\n"), "at least 2 rows"),
        (mtx("4 3 2\n1 1 1e308\n1 1 1e308\n"), "row 1, column 1 of the file is inf"),
        (
            GENERAL
                .replace("real", "complex")
                .into_bytes()
                .into_iter()
                .chain(*b"1 1 0\n")
                .collect(),
            "\"complex\"",
        ),
        (
            format!("{}2 2 2\n1 2 1\n2 1 1\n", GENERAL.replace("general", "symmetric"))
                .into_bytes(),
            "both are",
        ),
        (csr(&[0, 1, 1, 1, 1], &[3], &[1.0]), "indices holds 3, which is out of range"),
        (csr(&[0, 1, 1, 1, 1], &[-1], &[1.0]), "indices holds -1"),
        (csr(&[0, 1, 1, 1, 9], &[0], &[1.0]), "promises 9 entries"),
        (csr(&[0, 1, 0, 1, 1], &[0], &[1.0]), "rise from 0"),
        (csr(&[0, 1, 1, 1, 1], &[0], &[f32::NAN]), "is NaN"),
        (npz("csr", &[("indptr", dense[..dense.len() - 8].to_vec())]), "promises 3 numbers"),
        (npz("dia", &[]), ".tocsr()"),
        (whole[..whole.len() - 30].to_vec(), "cut short"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("x", content);
        let stderr = sandbox.run("pca x").exits(1).stderr;
        assert!(stderr.contains(message), "{message}: {stderr}");
    }
}

#[test]
fn a_sparse_file_gets_the_scores_of_its_table() {
    let sandbox = Sandbox::new();
    sandbox.write("x.mtx", GENERAL.to_owned() + ENTRIES);
    sandbox.write("x.csv", TABLE);
    sandbox.run("pca x.mtx --components 2 --out out --color-by V3").exits(0);
    let [sparse, dense] = ["x.mtx", "x.csv"].map(|file| {
        json(
            &sandbox
                .run(&format!("pca {file} --model out/model.json --exclude V3 --json"))
                .exits(0)
                .stdout,
        )
    });
    let written = sandbox.rows("out/scores.csv");
    for (i, row) in written.iter().enumerate() {
        assert_close(&sparse["scores"][i], &dense["scores"][i], 1e-12);
        assert_close(
            &json(&format!("[{},{}]", row["PC1"], row["PC2"])),
            &dense["scores"][i],
            1e-12,
        );
    }
    assert_eq!(written.len(), 4);
    let [sparse, dense] = ["x.mtx", "x.csv"]
        .map(|file| sandbox.run(&format!("run pca --input {file} --json")).exits(0));
    assert_eq!(sparse.eigenvalues(), dense.eigenvalues());
}

#[test]
fn a_transposed_table_keeps_its_names() {
    let turned = "gene,note,a,b,c,d,skipped\nV1,x,2,0,-1.5,0,9\nV2,y,0,0,7,0,9\nother,z,1,1,2,3,9\nV3,w,0,4,0,0,9\n";
    assert_reads_as(turned, "--transpose --exclude skipped,other", TABLE);
    let sandbox = Sandbox::new();
    sandbox.write("x.csv", turned.replace("7", "NA"));
    assert!(sandbox.run("pca x.csv --transpose").exits(1).stderr.contains("line 3, column 5"));
    sandbox.run("pca x.csv --transpose --missing drop --out out").exits(0);
    assert_eq!(
        sandbox.rows("out/scores.csv").iter().map(|row| &row["name"]).join(" "),
        "a b d skipped"
    );
}
