//! What `bench` stores, and what `report` makes of it.

use cortexbench_report::units;
use itertools::Itertools;

use crate::support::{DATA_FILES, Row, Sandbox, variants_of};

fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap()
}

fn stored_run() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy_stored_run("run");
    sandbox
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn later_calls_reuse_memory_and_the_first_still_shows_its_peak() {
    // The script notes the worker's page faults before each request.
    let script = r#"while read -r line; do
            [ -s worker ] && cut -d' ' -f10 /proc/$(cat worker)/stat >> faults; echo "$line"
        done | sh -c 'echo $$ > worker; exec "$PROGRAM" worker optimized'"#;
    let sandbox = Sandbox::new();
    sandbox.write("worker.sh", script);
    let flags = "--case 400x400 --precision f64 --threads 1 --rounds 4 --out run";
    sandbox
        .run(&format!("bench --variant optimized --external 'mine=sh worker.sh' {flags}"))
        .exits(0);

    let faults = sandbox.read("faults");
    let faults = faults.lines().map(|count| count.parse::<i64>().unwrap());
    let rises = faults.tuple_windows().map(|(before, after)| after - before).sorted().collect_vec();
    assert!(rises[rises.len() / 2] < 100, "{rises:?}");
    let two_matrices = 2.0 * 400.0 * 400.0 * 8.0;
    assert!(number(&sandbox.rows("run/summary.csv")[0], "peak_bytes") > two_matrices);
}

#[test]
fn a_run_has_the_documented_files_and_its_summary_follows_from_its_samples() {
    let sandbox = Sandbox::new();
    let stdout =
        sandbox.run("bench --case 60x12 --threads 1,2 --rounds 7 --out run").exits(0).stdout;
    assert!(!stdout.contains('\u{1b}'));
    let headers = [
        ("samples", "workload,case,precision,threads,variant,role,round,stage,calls,seconds"),
        ("checks", "workload,case,precision,threads,variant,check,value,limit,status"),
        (
            "summary",
            "workload,case,data,precision,threads,variant,status,samples,median_s,min_s,speedup,\
             speedup_low,speedup_high,peak_bytes",
        ),
    ];
    for (name, header) in headers {
        assert_eq!(sandbox.read(&format!("run/{name}.csv")).lines().next(), Some(header));
    }
    for plot in ["speedups", "stages", "accuracy"] {
        assert!(
            sandbox.read("run/report.html").contains(&sandbox.read(&format!("run/{plot}.svg")))
        );
        assert!(sandbox.read("run/report.md").contains(&format!("({plot}.svg)")));
    }

    let samples = sandbox.rows("run/samples.csv");
    let totals = samples.iter().filter(|row| row["stage"] == "total").collect_vec();
    assert!(totals.iter().all(|row| number(row, "seconds") >= 0.01));
    assert_eq!(totals.iter().filter(|row| row["role"] == "control").count(), 7);
    let times = |variant: &str, threads: &str| {
        let own = |row: &&&Row| {
            [&row["variant"], &row["threads"], &row["role"]] == [variant, threads, "contestant"]
        };
        totals
            .iter()
            .filter(own)
            .map(|row| number(row, "seconds") / number(row, "calls"))
            .collect_vec()
    };
    let summary = sandbox.rows("run/summary.csv");
    let passed = summary.iter().filter(|row| row["status"] == "ok").collect_vec();
    for variant in variants_of("pca") {
        let threads = passed.iter().filter(|row| row["variant"] == variant).count();
        assert_eq!(threads, if variant == "naive" { 1 } else { 2 }, "{variant}");
    }
    for row in passed {
        let own = times(&row["variant"], &row["threads"]);
        let ratios = times("naive", "1").into_iter().zip(&own).map(|(naive, own)| naive / own);
        let ratios = ratios.sorted_by(f64::total_cmp).collect_vec();
        let own = own.into_iter().sorted_by(f64::total_cmp).collect_vec();
        let stored = ["min_s", "median_s", "speedup_low", "speedup", "speedup_high"]
            .map(|column| number(row, column));
        assert_eq!(stored, [own[0], own[3], ratios[0], ratios[3], ratios[6]]);
    }
}

#[test]
fn without_naive_the_first_variant_named_is_the_baseline() {
    let sandbox = Sandbox::new();
    sandbox.write("x.csv", "a,b\n1,2\n3,7\n4,1\n");
    sandbox
        .run("bench --input x.csv --variant 'faer, optimized' --threads 1 --rounds 1 --out run")
        .exits(0);
    let faer = &sandbox.rows("run/summary.csv")[0];
    assert_eq!(
        [&faer["variant"], &faer["data"], &faer["speedup"], &faer["speedup_low"]],
        ["faer", "user", "1.0", ""]
    );
}

#[test]
fn no_run_overwrites_another() {
    let sandbox = stored_run();
    let before = sandbox.read("run/samples.csv");
    let bench = "bench --case 9x3 --variant naive --rounds 1";
    assert!(sandbox.run(&format!("{bench} --out run")).exits(1).stderr.contains("already holds"));
    assert_eq!(sandbox.read("run/samples.csv"), before);
    sandbox.run(bench).exits(0);
    sandbox.run(bench).exits(0);
    assert_eq!(sandbox.path("bench-results").read_dir().unwrap().count(), 2);
}

#[test]
fn a_run_of_format_1_opens_whole() {
    let sandbox = stored_run();
    insta::assert_snapshot!("terminal", sandbox.run("report run").exits(0).stdout);
    insta::assert_snapshot!("markdown", sandbox.read("run/report.md"));
    assert!(sandbox.read("run/sweep.svg").contains("measured peak"));
}

#[test]
fn a_later_format_is_refused() {
    let sandbox = stored_run();
    sandbox.write("run/run.json", r#"{"format": 2}"#);
    assert!(sandbox.run("report run").exits(1).stderr.contains("its format is 2"));
}

#[test]
fn a_run_that_contradicts_itself_is_refused() {
    for (file, from, to, cause) in [
        ("run/summary.csv", "faer", "Faer", "a case or variant that run.json lacks"),
        ("run/samples.csv", ",0.0", ",-0.0", "an impossible time"),
    ] {
        let sandbox = stored_run();
        sandbox.write(file, sandbox.read(file).replace(from, to));
        assert!(sandbox.run("report run").exits(1).stderr.contains(cause));
    }
}

#[test]
fn edited_files_give_a_report_with_their_text_as_text() {
    for seconds in ["0", "1e300", "1e-300"] {
        let sandbox = stored_run();
        for name in DATA_FILES.map(|name| format!("run/{name}")) {
            sandbox.write(&name, sandbox.read(&name).replace("faer", "<b>&"));
        }
        let spoil = |line: &str| match line.rsplit_once(',') {
            Some((start, _)) if line.contains("optimized") => format!("{start},{seconds}"),
            _ => line.to_owned(),
        };
        sandbox.write(
            "run/samples.csv",
            sandbox.read("run/samples.csv").lines().map(spoil).join("\r\n"),
        );
        sandbox.run("report run").exits(0);
        for name in ["report.html", "report.md", "stages.svg", "sweep.svg"] {
            let page = sandbox.read(&format!("run/{name}"));
            assert!(page.contains("&lt;b&gt;&amp;") && !page.contains("<b>"), "{name}");
        }
    }
}

#[test]
fn the_summary_takes_its_means_over_the_cases_that_each_column_names() {
    let sandbox = Sandbox::new();
    let flags = "--case 40x6,50x5 -k 2 --variant naive,optimized,faer --threads 1 --rounds 1";
    sandbox.run(&format!("bench --workload svd3,kmeans {flags} --out run")).exits(0);
    let rows = sandbox.rows("run/summary.csv");
    let entries = rows
        .iter()
        .map(|row| format!("{} {} {}", row["workload"], row["precision"], row["variant"]));
    assert_eq!(
        entries.unique().join(", "),
        "svd3 f32 naive, svd3 f32 optimized, svd3 f32 faer, kmeans f64 naive, kmeans f64 optimized"
    );
    let mean = |variant: &str, workloads: &[&str]| {
        let own = rows
            .iter()
            .filter(|row| row["variant"] == variant && workloads.contains(&&*row["workload"]));
        let speedups = own.map(|row| number(row, "speedup")).collect_vec();
        units::times(speedups.iter().product::<f64>().powf(1.0 / speedups.len() as f64))
    };
    let page = sandbox.read("run/report.md");
    let summary = page.split("## ").nth(1).unwrap();
    assert!(summary.starts_with("Suite summary") && summary.contains("(suite.svg)"), "{summary}");
    let line = |start: &str| {
        let line = summary.lines().find(|line| line.starts_with(&format!("| {start} |"))).unwrap();
        line.split('|').map(str::trim).skip(3).take(4).collect_vec()
    };
    assert_eq!(line("variant"), ["svd3 (2)", "kmeans (2)", "in common (2)", "all (4)"]);
    let [ours, theirs] = ["optimized", "faer"].map(|variant| mean(variant, &["svd3"]));
    let [kmeans, all] = [&["kmeans"][..], &["svd3", "kmeans"]].map(|set| mean("optimized", set));
    assert_eq!(line("optimized"), [&ours, &kmeans, &ours, &all]);
    assert_eq!(line("faer"), [&theirs, "", &theirs, ""]);
}

#[test]
fn a_group_of_many_workloads_is_summed_up_with_a_row_for_each() {
    let (sandbox, flags) = (Sandbox::new(), "--case 48x48 --threads 1 --rounds 1 --out run");
    let run =
        sandbox.run(&format!("bench --workload vision,sift --variant naive,optimized {flags}"));
    let (printed, rows) = (run.exits(0), sandbox.rows("run/summary.csv"));
    assert_eq!(rows.iter().map(|row| &row["workload"]).dedup().count(), 9);
    assert!(printed.stderr.contains("multi_ncut 48x48 f32 (9 of 9, "), "{}", printed.stderr);
    let page = sandbox.read("run/report.md");
    for row in rows.iter().filter(|row| row["variant"] == "optimized") {
        let (workload, speedup) = (&row["workload"], units::times(number(row, "speedup")));
        let line =
            printed.stdout.lines().find(|line| line.starts_with(&format!(" {workload} (1)")));
        assert!(line.unwrap().contains(&format!("optimized {speedup}")), "{}", printed.stdout);
        assert!(
            page.replace('\\', "").contains(&format!("| {workload} (1) | optimized | {speedup} |"))
        );
    }
    assert!(!printed.stdout.contains("median") && page.contains("| median |"));
    assert!(page.contains("(stages.svg)") && sandbox.path("run/stages.svg").exists());

    let checked =
        sandbox.run("check --workload cortex --case small --variant faer").exits(0).stderr;
    assert_eq!(
        checked.lines().filter_map(|line| line.split_once(" small ")).map(|own| own.0).join(" "),
        "pca svd3 spectral"
    );
    sandbox.run("check --workload vision --variant faer").refuses_with(&["faer"]);
    sandbox.run("check --workload visio").refuses_with(&["vision"]);
}
