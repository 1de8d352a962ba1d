//! The result comes first, and goes into a paper.

use itertools::Itertools;

use crate::support::{DATA_FILES, Row, Sandbox};

fn stored_run() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy_stored_run("run");
    sandbox
}

#[test]
fn the_means_are_those_of_the_summary() {
    let sandbox = stored_run();
    sandbox.run("report run --paper").exits(0);
    let means = sandbox.rows("run/paper/geomeans.csv");
    let mean = means.iter().find(|row| row["variant"] == "optimized").unwrap();
    let summary = sandbox.rows("run/summary.csv");
    let own = summary
        .iter()
        .filter(|row| row["variant"] == "optimized" && !row["case"].starts_with("sweep"));
    let speedups: Vec<f64> = own.map(|row| row["speedup"].parse().unwrap()).collect();
    let expected = speedups.iter().product::<f64>().powf(1.0 / speedups.len() as f64);
    assert!((mean["geomean"].parse::<f64>().unwrap() / expected - 1.0).abs() < 1e-9, "{mean:?}");

    let table = sandbox.read("run/paper/speedups.tex");
    assert!(["\\toprule", "\\midrule", "\\bottomrule"].iter().all(|rule| table.contains(rule)));
    let figures =
        std::fs::read_dir(sandbox.path("run/paper")).unwrap().map(|entry| entry.unwrap().path());
    let figures: Vec<_> = figures.filter(|path| path.extension().unwrap() == "pdf").collect();
    assert!(!figures.is_empty());
    for figure in figures {
        let pdf = String::from_utf8_lossy(&std::fs::read(&figure).unwrap()).into_owned();
        assert!(pdf.contains("/MediaBox [0 0 237.") && pdf.contains("/FontFile2"), "{figure:?}");
    }
}

#[test]
fn another_baseline_has_a_folder_of_its_own() {
    let sandbox = stored_run();
    sandbox.run("report run").exits(0);
    let before = sandbox.read("run/report.md");
    sandbox.run("report run --paper --baseline faer").exits(0);
    assert_eq!(sandbox.read("run/report.md"), before);
    let means = sandbox.rows("run/over-faer/paper/geomeans.csv");
    let mean = |variant: &str| {
        means.iter().find(|row| row["variant"] == variant).unwrap()["geomean"]
            .parse::<f64>()
            .unwrap()
    };
    let over_naive = sandbox.rows("run/summary.csv")[2]["speedup"].parse::<f64>().unwrap();
    assert!(mean("faer") == 1.0 && (mean("naive") * over_naive - 1.0).abs() < 0.01);
    sandbox.run("report run --baseline mine").refuses_with(&["no results here", "optimized"]);
}

#[test]
fn names_stay_text_in_latex_and_in_the_means() {
    let sandbox = stored_run();
    for file in DATA_FILES.map(|file| format!("run/{file}")) {
        sandbox.write(&file, sandbox.read(&file).replace("faer", "=a_b&c$%"));
    }
    sandbox.run("report run --paper").exits(0);
    assert!(sandbox.read("run/paper/speedups.tex").contains(r"=a\_b\&c\$\%"));
    assert!(sandbox.read("run/paper/geomeans.csv").contains(",'=a_b"));
}

#[test]
fn an_edited_file_is_kept_and_the_others_are_renewed() {
    let sandbox = stored_run();
    sandbox.run("report run --paper").exits(0);
    sandbox.write("run/paper/paper.tex", "my own words");
    for file in DATA_FILES.map(|file| format!("run/{file}")) {
        sandbox.write(&file, sandbox.read(&file).replace("faer", "renamed"));
    }
    assert!(sandbox.run("report run --paper").exits(0).stderr.contains("paper.tex was edited"));
    assert_eq!(sandbox.read("run/paper/paper.tex"), "my own words");
    assert!(sandbox.read("run/paper/speedups.tex").contains("renamed"));
}

#[test]
fn a_failure_opens_the_terminal_and_both_pages() {
    let sandbox = Sandbox::new();
    let flags =
        "--case 40x6,80x6 --variant naive,optimized --threads 1,2 --rounds 1 --external bad=false";
    let stdout = sandbox.run(&format!("bench {flags} --out run")).exits(1).stdout;
    let opening = "bad crashed on 2 cases; on 1 thread, ";
    assert!(stdout.starts_with(opening), "{stdout}");
    assert!(sandbox.read("run/report.md").lines().nth(2).unwrap().contains(opening));
    assert!(
        sandbox
            .read("run/report.html")
            .contains(&format!("</h1>\n<p class=\"headline bad\">{opening}"))
    );
    assert!(
        ["sizes", "threads"]
            .iter()
            .all(|kind| sandbox.read(&format!("run/scaling-{kind}.svg")).contains("optimized"))
    );
    let stdout = sandbox.run("compare run run").exits(0).stdout;
    assert!(stdout.starts_with("Of 10 contestants: none has clearly changed."), "{stdout}");
}

#[test]
fn a_folder_of_tables_has_its_own_too() {
    let sandbox = Sandbox::new();
    let stdout = sandbox.run("tables --case 50x21 --rounds 1 --out out").exits(0).stdout;
    let opening = if stdout.contains("instrumentation") { "naive does " } else { "naive spends " };
    assert!(stdout.starts_with(opening), "{stdout}");
    sandbox.run("report out --paper").exits(0);
    assert!(sandbox.read("out/paper/loops.tex").contains("corcol & co.L1.1.1 & 10,500 \\\\"));
    assert!(sandbox.read("out/paper/ladder.tex").contains("unit stride"));

    // Times that the labels distort are left out, even where a stored folder has them.
    let rows = sandbox.rows("out/functions.csv");
    let header = rows[0].keys().sorted().collect_vec();
    let cells = |row: &Row| {
        header.iter().map(|&key| if key == "seconds" { "0.125" } else { &row[key] }).join(",")
    };
    sandbox.write(
        "out/functions.csv",
        format!("{}\n{}", header.iter().join(","), rows.iter().map(cells).join("\n")),
    );
    for (unlabelled_seconds, has_times) in [("1e-9", false), ("1e9", true)] {
        let header = "idea,variant,threads,status,stage,median_s";
        let row = format!("the original,naive,1,ok,total,{unlabelled_seconds}");
        sandbox.write("out/ladder.csv", format!("{header}\n{row}\n"));
        sandbox.run("report out --paper").exits(0);
        assert_eq!(sandbox.read("out/paper/functions.tex").contains("125"), has_times);
    }
}
