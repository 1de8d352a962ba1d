//! `counts` finds what a program is known to execute.

use std::os::unix::fs::PermissionsExt;

use crate::c_header::compile;
use crate::support::{Row, Sandbox, has_program, quoted};

/// A right kmeans for k = 1, which reads its input twice and then runs a loop of known length.
pub(crate) const TWO_PASSES: &str = r#"
    #include "cortexbench.h"
    static void solve(cb_call *call) {
        const volatile double *x = cb_input_f64(call, "x");
        size_t n = cb_length(call, "x", 0);
        double mean = 0, error = 0;
        cb_stage(call, "first");
        for (size_t i = 0; i < n; i++) mean += x[i];
        cb_stage(call, "second");
        mean /= (double)n;
        for (size_t i = 0; i < n; i++) {
            double step = x[i] - mean;
            error += step * step;
        }
        cb_stage(call, NULL);
        cb_output_u8(call, "labels", cb_vector(n));
        *cb_output_f64(call, "error", cb_scalar()) = error * (getenv("SPOIL") ? 2 : 1);
    }
    int main(void) {
        cb_offer offers[] = {{"kmeans", NULL, solve}};
        return cb_serve(offers, 1);
    }"#;

fn count(rows: &[Row], variant: &str, stage: &str, column: &str) -> f64 {
    rows.iter().find(|row| row["variant"] == variant && row["stage"] == stage).unwrap()[column]
        .parse()
        .unwrap()
}

#[test]
fn a_pass_over_memory_has_its_loads_and_misses() {
    if !has_program("valgrind") {
        return;
    }
    let (sandbox, numbers, lines) = (Sandbox::new(), 100_000.0, 12_500.0);
    compile(&sandbox, "cc", TWO_PASSES);
    let command = "counts --workload kmeans --case 100000x1 -k 1 --variant c --external c=./worker";
    let counts = |flags: &str, out: &str| {
        sandbox.run(&format!("{command} {flags} --out {out}")).exits(0);
        sandbox.rows(&format!("{out}/counts.csv"))
    };
    let (cold, warm) =
        (counts("--curve 4K,512K,1M", "cold"), counts("--warm --l1 48K,12,64", "warm"));
    for (rows, stage, column, expected) in [
        (&cold, "second", "loads", numbers),
        (&cold, "second", "branches", numbers),
        (&cold, "second", "stores", 0.0),
        (&cold, "first", "ll_misses", lines),
        (&cold, "second", "l1_misses", lines),
        (&cold, "second", "ll_misses", 0.0),
        (&cold, "second", "mix_load", numbers),
        (&cold, "second", "mix_floating_point", 3.0 * numbers),
        (&cold, "second", "mix_branch", numbers),
        (&cold, "second", "mix_vector", 0.0),
        (&warm, "first", "ll_misses", 0.0),
        (&warm, "second", "loads", numbers),
    ] {
        let found = count(rows, "c", stage, column);
        assert!((found - expected).abs() < 300.0, "{stage} has {found} {column}");
    }
    // The input of 800 kB overflows a last level of 256K, and a warm cache hides it.
    for rows in [&cold, &warm, &counts("--ll 256K,16,64", "cramped")] {
        assert!((8e5..9.2e5).contains(&count(rows, "c", "total", "working_set_bytes")));
    }
    assert!(
        sandbox.run("compare cold cramped --fail-slower 0").exits(0).stdout.contains("1 unchanged")
    );
    assert_eq!(warm[0]["l1"], "49152,12,64");
    for (folder, has_curve) in [("cold", true), ("warm", false)] {
        sandbox.run(&format!("report {folder} --paper")).exits(0);
        assert_eq!(
            sandbox.read(&format!("{folder}/paper/paper.tex")).contains("curve-"),
            has_curve
        );
    }
    // The input of 800 kB is read twice. The labels add 100 kB, unless the system has cleared them.
    let curve = sandbox.rows("cold/curve.csv");
    assert_eq!(curve.len(), 5);
    for point in curve {
        let passes = if point["bytes"].parse::<f64>().unwrap() < 8e5 { 2.0 } else { 1.0 };
        assert!(
            (passes * lines..passes * lines + 2000.0).contains(&point["misses"].parse().unwrap()),
            "{point:?}"
        );
    }

    sandbox.run(&format!("{command} --out cold")).refuses_with(&["already holds counts.json"]);
    let outcome = sandbox.run_with(&[("SPOIL", "1")], &format!("{command} --out spoiled")).exits(1);
    assert!(outcome.stdout.starts_with("c has no counts (wrong)"));
    assert_eq!(sandbox.rows("spoiled/counts.csv")[0]["instructions"], "");
    compile(&sandbox, "cc -s", TWO_PASSES);
    assert!(
        sandbox
            .run(&format!("{command} --out stripped"))
            .exits(1)
            .stdout
            .contains("no function named cortexbench_region")
    );
}

/// faer works on a thread of its own.
#[test]
fn a_compiled_variant_is_counted_on_every_thread() {
    if !has_program("valgrind") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.run("counts --case 400x30 --variant optimized,faer --out out").exits(0);
    let rows = sandbox.rows("out/counts.csv");
    for variant in ["optimized", "faer"] {
        let stages = rows.iter().filter(|row| row["variant"] == variant && row["stage"] != "total");
        let staged: f64 = stages.map(|row| row["instructions"].parse::<f64>().unwrap()).sum();
        let total = count(&rows, variant, "total", "instructions");
        assert!(
            staged > 400.0 * 30.0 * 30.0 / 16.0 && staged <= total,
            "{variant}: {staged} of {total}"
        );
        assert!(count(&rows, variant, "total", "ll_misses") > 400.0 * 30.0 / 16.0);
    }
    for row in rows {
        let classes = row.iter().filter(|(column, _)| column.starts_with("mix_"));
        let sum: u64 = classes.map(|(_, count)| count.parse::<u64>().unwrap()).sum();
        assert_eq!(sum.to_string(), row["instructions"]);
    }
}

#[test]
fn what_cannot_be_counted_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    let command = "counts --case 9x3 --out out";
    sandbox
        .run_with(&[("PATH", "")], &format!("{command} --variant naive"))
        .refuses_with(&["needs valgrind"]);
    sandbox.run(&format!("{command} --l1 48K,8,64")).refuses_with(&["power of two"]);
    sandbox.run(&format!("{command} --ll 16K,8,64")).refuses_with(&["smaller than --l1"]);
    sandbox
        .run_with(&[("CORTEXBENCH_SCIPY", "python3")], &format!("{command} --variant scipy"))
        .refuses_with(&["scipy cannot be counted", "Python"]);
    assert!(!sandbox.path("out").exists());
}

#[test]
fn counts_of_format_1_open_and_are_no_run() {
    let sandbox = Sandbox::new();
    let fixture =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/counts-format-1");
    for file in ["counts.json", "counts.csv", "curve.csv"] {
        std::fs::copy(fixture.join(file), sandbox.path(file)).unwrap();
    }
    let stdout = sandbox.run("report . --paper").exits(0).stdout;
    let rows = sandbox.rows("counts.csv");
    let ratio = count(&rows, "naive", "total", "instructions")
        / count(&rows, "optimized", "total", "instructions");
    assert!(
        stdout
            .starts_with(&format!("naive executes {ratio:.2}× as many instructions as optimized")),
        "{stdout}"
    );
    assert!(
        sandbox.read("paper/counts-naive.tex").contains("\\toprule")
            && sandbox.path("paper/mix-naive.pdf").exists()
    );
    sandbox.run(&format!("compare . {} --fail-slower 0", quoted(&fixture))).exits(0);
    sandbox.copy_stored_run("run");
    sandbox.run("compare run .").refuses_with(&["run holds no results of counts"]);
    sandbox.write("curve.csv", sandbox.read("curve.csv").lines().next().unwrap());
    sandbox.run("report .").refuses_with(&["curve.csv has 0 rows"]);
}

#[test]
fn debug_information_that_valgrind_cannot_read_is_named_with_its_cure() {
    let sandbox = Sandbox::new();
    let script = r#"#!/bin/sh
        [ "$1" = --version ] && { echo valgrind-3.19.0; exit; }
        echo "==7== Valgrind: debuginfo reader: Possibly corrupted debuginfo file." >&2
        exit 1"#;
    sandbox.write("valgrind", script);
    std::fs::set_permissions(sandbox.path("valgrind"), PermissionsExt::from_mode(0o755)).unwrap();
    let command = "counts --case 9x3 --variant naive --out out";
    let path = format!("{}:{}", sandbox.path("").display(), std::env::var("PATH").unwrap());
    let outcome = sandbox.run_with(&[("PATH", &path)], command);
    assert!(outcome.exits(1).stdout.contains("-gdwarf-4"));
}
