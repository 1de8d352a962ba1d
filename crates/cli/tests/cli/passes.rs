//! `passes`, on the real compilers.

use cortexbench_pipeline::llvm::Tool;
use itertools::Itertools;

use crate::support::{Sandbox, has_pocl, requires};

#[test]
fn every_pipeline_of_rustc_is_checked_and_explained() {
    let sandbox = Sandbox::new();
    let command = "passes --compiler rustc --rounds 1 --pipeline 'function(sroa, gvn)' --out out";
    let report = sandbox.run(command).exits(0).stdout;
    assert!(
        report.contains("reorder floating-point") && report.contains("vectorized loop"),
        "{report}"
    );

    let header = "compiler,configuration,loop,status,compile_s,median_s\n";
    assert!(sandbox.read("out/passes.csv").starts_with(header));
    let rows = sandbox.rows("out/passes.csv");
    assert_eq!(rows.iter().map(|row| &row["configuration"]).unique().count(), 8);
    for row in rows.iter().filter(|row| row["status"] != "unavailable") {
        assert!(row["status"] == "ok" && row["median_s"].parse::<f64>().unwrap() > 0.0, "{row:?}");
    }

    let page = sandbox.read("out/passes.md");
    let ran = |name: &str| page.lines().find_map(|line| line.strip_prefix(&format!("- {name}: ")));
    assert!(ran("function(sroa,gvn)").unwrap().starts_with("sroa, gvn"));
    assert!(ran("O3").unwrap().contains(" licm,"));
    assert!(ran("O3-no-licm").is_none_or(|ran| ran.contains(" gvn,") && !ran.contains(" licm,")));
}

#[test]
fn a_wrong_pass_name_is_refused_and_nothing_is_written() {
    let sandbox = Sandbox::new();
    let stderr = sandbox.run("passes --pipeline 'function(lcim)' --out out").exits(2).stderr;
    assert!(stderr.contains("unknown function pass 'lcim'"), "{stderr}");
    assert_eq!(sandbox.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn pocl_turns_barriers_into_loops_and_a_replaced_method_is_not_raced() {
    if !has_pocl() || !requires(Tool::find("llvm-dis").is_ok(), "LLVM") {
        return;
    }
    let sandbox = Sandbox::new();
    // Small groups are quicker to replicate.
    let command = "passes --compiler pocl --case 40x20 --rounds 2 --out out";
    let report = sandbox.run_with(&[("POCL_MAX_WORK_GROUP_SIZE", "2")], command).exits(0).stdout;
    // Two rounds give a range, which can show no winner.
    assert!(report.starts_with("PoCL's default") && report.contains("range "), "{report}");
    let counts = |ir: &str| {
        let mut rows = report.lines().map(|line| line.split_whitespace().collect_vec());
        let row = rows.find(|row| row.starts_with(&["gram", ir])).unwrap();
        [row[3], row[4]].map(|count| count.parse::<u32>().unwrap())
    };
    assert_eq!(counts("before"), [2, 0]);
    assert!(matches!(counts("loopvec-generic"), [0, (1..)]));
    assert!(report.contains("65,504 rows: PoCL built 1-1-1-goffs0-smallgrid,"), "{report}");
    assert!(report.contains("65,536 rows: PoCL built 1-1-1-goffs0,"));

    // A work-group of unknown size cannot be replicated.
    let rows = sandbox.rows("out/passes.csv");
    assert!(rows.iter().any(|row| row["status"] == "replaced"));
    assert!(rows.iter().all(|row| row["median_s"].is_empty() == (row["status"] == "replaced")));
}
