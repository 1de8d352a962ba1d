//! Which columns and cells of a table are measurements, and the flags that say otherwise.

use itertools::Itertools;

use crate::support::{Outcome, Sandbox};

const ROWS: usize = 40;

type Cells = fn(usize) -> String;

/// A sandbox with `x.csv`, whose first column has this name and these cells.
fn with_column(name: &str, mut cell: impl FnMut(usize) -> String) -> Sandbox {
    let sandbox = Sandbox::new();
    let rows = (0..ROWS).map(|i| format!("{},{}.5,{}.25", cell(i), i * i % 17, i * 7 % 13));
    sandbox.write("x.csv", format!("{name},x,y\n{}", rows.format("\n")));
    sandbox
}

fn fit(sandbox: &Sandbox, flags: &str) -> Outcome {
    sandbox.run(&format!("pca x.csv --json {flags}"))
}

fn width(sandbox: &Sandbox, flags: &str) -> usize {
    fit(sandbox, flags).exits(0).eigenvalues().len()
}

fn shuffled(i: usize) -> usize {
    i * 29 % 41
}

#[test]
fn ids_and_dates_are_set_aside_unless_they_are_named() {
    let cases: [(&str, Cells); 8] = [
        ("k", |i| (i + 1).to_string()),
        ("k", |i| format!("{:04}", shuffled(i))),
        ("Subject No.", |i| shuffled(i).to_string()),
        ("patientID", |i| (i / 3 * 7 + 100).to_string()),
        ("userid", |i| (i / 3 * 7 + 100).to_string()),
        ("Year", |i| (2000 + i % 5).to_string()),
        ("visit_date", |i| (45_000 + shuffled(i)).to_string()),
        ("time", |i| (i as f64 * 0.02).to_string()),
    ];
    for (name, cell) in cases {
        let sandbox = with_column(name, cell);
        let found = fit(&sandbox, "").exits(0).json();
        assert!(found["columns"][0] == "x" && found["notes"].to_string().contains(name), "{found}");
        for flags in [format!("--keep '{name}'"), format!("--columns '{name},x,y'")] {
            assert_eq!(width(&sandbox, &flags), 3, "{name}");
        }
    }
}

#[test]
fn a_column_that_could_be_either_is_refused() {
    let cells: [Cells; 3] = [
        |i| (i as f64 * 0.02).to_string(),
        |i| (500 + shuffled(i)).to_string(),
        |i| (1_700_000_000 + 61 * shuffled(i)).to_string(),
    ];
    for cell in cells {
        let sandbox = with_column("k", cell);
        fit(&sandbox, "").refuses_with(&["--exclude \"k\"", "--keep \"k\""]);
        assert_eq!([width(&sandbox, "--exclude k"), width(&sandbox, "--keep k")], [2, 3]);
    }
}

#[test]
fn ordinary_columns_go_through_whole() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..6 {
        let uniform = (0..ROWS).map(|_| random.f64()).collect_vec();
        let sorted = uniform.iter().copied().sorted_by(f64::total_cmp).collect_vec();
        let columns: [(&str, &dyn Fn(usize) -> f64); 9] = [
            ("visits", &|i| (8.0 * uniform[i] - 5.0).max(0.0).floor()),
            ("height", &|i| (1500.0 + 400.0 * sorted[i]).round() / 10.0),
            ("age", &|i| (20.0 + 50.0 * sorted[i]).floor()),
            ("income", &|i| (100.0 / uniform[i].powi(2)).round()),
            ("acid", &|i| if i == 9 { 412.7 } else { uniform[i] }),
            ("Sample_1", &|i| (1e5 * uniform[i].powi(3)).floor()),
            ("Week 2", &|i| (20.0 * uniform[i]).floor()),
            ("lipid", &|i| (20.0 * uniform[i]).floor()),
            ("UV index", &|i| (11.0 * uniform[i]).floor()),
        ];
        for (name, value) in columns {
            let found = fit(&with_column(name, |i| value(i).to_string()), "").exits(0).json();
            assert!(found["columns"][0] == name && found["rows_used"] == ROWS, "{found}");
        }
    }
}

#[test]
fn a_code_is_refused_and_each_flag_settles_it() {
    for code in ["-9999", "-999.9", "9999", "-99", "-200", "1e20", "-32768", "-999.9000244140625"] {
        let cell = |i: usize| if i % 4 == 1 { code.to_owned() } else { (i % 11 * 3).to_string() };
        let sandbox = with_column("k", cell);
        let message = fit(&sandbox, "").exits(1).stderr;
        assert!(message.contains("line 3"), "{message}");
        let value = message.split_once("--na=").expect(code).1.split(' ').next().unwrap();
        let rows = |flags: String| fit(&sandbox, &flags).exits(0).json()["rows_used"].take();
        assert_eq!(rows(format!("--na={value} --missing drop")), 30);
        assert_eq!(rows(format!("--not-na={value}")), ROWS);
    }
}

#[test]
fn a_surveys_codes_are_refused() {
    for (code, least) in [(98, 1), (77, 1), (-8, 1), (-9, 0), (-1, 18)] {
        let values = if least > 1 { 31 } else { 5 };
        let cell =
            |i: usize| (if i % 9 == 1 { code } else { least + i as i32 * 7 % values }).to_string();
        fit(&with_column("k", cell), "").refuses_with(&["line 3", &format!("--na={code} ")]);
    }
}

#[test]
fn the_rows_that_have_gaps_are_named() {
    let sandbox = with_column("k", |i| if i == 6 { "NA".to_owned() } else { (i % 9).to_string() });
    for command in ["pca x.csv --missing mean", "run kmeans --input x.csv -k 2 --missing drop"] {
        let notes = sandbox.run(&format!("{command} --json")).exits(0).json()["notes"].to_string();
        assert!(notes.contains("missing in: line 8"), "{notes}");
    }
}

#[test]
fn points_that_may_group_thousands_are_asked_about() {
    let sandbox = Sandbox::new();
    sandbox.write("x.csv", "a\tb\n6.767\t4.636\n621\t4.661\n8.667\t7.539\n");
    fit(&sandbox, "").refuses_with(&["line 2", "--decimal"]);
    sandbox.write("x.csv", "a\tb\n6.767\t463\n6.211\t466\n8.667\t753\n");
    assert_eq!(width(&sandbox, ""), 2);
}

#[test]
fn a_total_may_have_a_ratio_among_its_sums() {
    let sandbox = Sandbox::new();
    let rows = "place,a,b,ratio\np,10,20,0.5\nq,30,40,0.75\nr,12,60,0.2\n";
    sandbox.write("x.csv", format!("{rows}All regions,52,120,0.43\n"));
    fit(&sandbox, "").refuses_with(&["line 5", "--last-row"]);
    sandbox.write("x.csv", format!("{rows}All Saints,25,50,0.5\n"));
    assert_eq!(fit(&sandbox, "").exits(0).json()["rows_used"], 4);
}

#[test]
fn a_cell_that_is_not_what_it_seems_is_refused() {
    for (usual, odd, cause) in [("$", "€5", "unit"), ("", "9007199254740993", "round")] {
        let cell = |i: usize| if i == 6 { odd.to_owned() } else { format!("{usual}{}", i % 9) };
        let sandbox = with_column("k", cell);
        fit(&sandbox, "").refuses_with(&["line 8", cause, "--keep"]);
        assert_eq!(width(&sandbox, "--keep k"), 3);
    }
    let sandbox = with_column("who", |i| if i == 6 { "#7".to_owned() } else { format!("p{i}") });
    fit(&sandbox, "").refuses_with(&["line 8", "--comment '#'", "--comment none"]);
    for (flags, rows) in [("--comment '#'", ROWS - 1), ("--comment none", ROWS)] {
        assert_eq!(fit(&sandbox, flags).exits(0).json()["rows_used"], rows);
    }
}

#[test]
fn the_colour_is_no_part_of_the_fit_and_the_page_says_so() {
    let sandbox = with_column("group", |i| (i % 3).to_string());
    assert_eq!(width(&sandbox, "--color-by group --out a"), 2);
    assert!(sandbox.read("a/pca.html").contains("as it colours the plot"));
    assert_eq!(width(&sandbox, "--color-by group --keep group --out b"), 3);
}

#[test]
fn a_model_with_an_id_in_its_fit_still_gives_its_scores() {
    let sandbox = with_column("sample_id", |i| (i + 1).to_string());
    let scores = sandbox.run("pca x.csv --keep sample_id --scores --out out").exits(0).stdout;
    assert_eq!(sandbox.run("pca x.csv --model out/model.json").exits(0).stdout, scores);
}
