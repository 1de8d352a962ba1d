//! `compare`, on a stored run and edited copies of it.

use itertools::Itertools;

use crate::support::Sandbox;

/// A sandbox that has one run twice, as `old` and as `new`.
fn twins() -> Sandbox {
    let sandbox = Sandbox::new();
    ["old", "new"].into_iter().for_each(|name| sandbox.copy_stored_run(name));
    sandbox
}

fn edit(sandbox: &Sandbox, file: &str, from: &str, to: &str) {
    assert!(sandbox.read(file).contains(from), "{from}");
    sandbox.write(file, sandbox.read(file).replace(from, to));
}

#[test]
fn a_slower_variant_fails_only_past_the_threshold() {
    let sandbox = twins();
    let same = sandbox.run("compare old new --fail-slower 0").exits(0);
    assert!(same.stderr.is_empty() && !same.stdout.contains("slower"));

    let slowed = |line: &str| match line.rsplit_once(',') {
        Some((start, seconds)) if line.contains("faer") => {
            format!("{start},{}", 10.0 * seconds.parse::<f64>().unwrap())
        }
        _ => line.to_owned(),
    };
    sandbox
        .write("new/samples.csv", sandbox.read("new/samples.csv").lines().map(slowed).join("\n"));
    for line in sandbox.run("compare old new").exits(0).stdout.lines() {
        assert_eq!(
            line.contains("faer"),
            line.contains("slower") && line.contains("10.0×"),
            "{line}"
        );
    }
    assert!(sandbox.run("compare old new --fail-slower 50%").exits(1).stderr.contains("faer on 1"));
    sandbox.run("compare old new --fail-slower 900").exits(0);
    assert!(sandbox.run("compare new old --fail-slower 0").exits(0).stdout.contains("faster"));
}

#[test]
fn a_variant_that_broke_is_a_regression() {
    let sandbox = twins();
    edit(&sandbox, "new/summary.csv", "faer,ok", "faer,wrong");
    assert!(
        sandbox.run("compare old new --fail-slower 1000").exits(1).stdout.contains("now fails")
    );
}

#[test]
fn differences_are_named_and_other_problems_are_not_paired() {
    let sandbox = twins();
    edit(&sandbox, "new/run.json", r#""cpu": ""#, r#""cpu": "other "#);
    assert!(sandbox.run("compare old new").exits(0).stderr.contains("the processor differs"));
    edit(&sandbox, "new/run.json", r#""mode": "R""#, r#""mode": "V""#);
    assert!(sandbox.run("compare old new").exits(1).stderr.contains("its parameters differ"));
    edit(&sandbox, "new/run.json", r#""input_hash": ""#, r#""input_hash": "0"#);
    assert!(sandbox.run("compare old new").exits(1).stderr.contains("its data differs"));
    edit(&sandbox, "new/run.json", r#""format": 1"#, r#""format": 2"#);
    assert!(sandbox.run("compare old new").exits(1).stderr.contains("its format is 2"));
}

#[test]
fn a_gate_that_cannot_tell_does_not_pass() {
    let keep = |sandbox: &Sandbox, file: &str, wanted: fn(&&str) -> bool| {
        sandbox.write(file, sandbox.read(file).lines().filter(wanted).join("\n"));
    };
    type Change<'a> = &'a dyn Fn(&Sandbox);
    let changes: [(Change<'_>, &str); 4] = [
        (
            &|sandbox| edit(sandbox, "new/summary.csv", "faer,ok", "faer,unavailable"),
            "now unavailable",
        ),
        (
            &|sandbox| edit(sandbox, "new/summary.csv", "faer,ok", "faer,unverified"),
            "now unverified",
        ),
        (
            &|sandbox| edit(sandbox, "new/run.json", r#""complete": true"#, r#""complete": false"#),
            "interrupted",
        ),
        (
            &|sandbox| {
                for file in ["new/samples.csv", "new/checks.csv", "new/summary.csv"] {
                    keep(sandbox, file, |line| !line.contains("faer"));
                }
            },
            "faer on 1 did not solve",
        ),
    ];
    for (change, cause) in changes {
        let sandbox = twins();
        change(&sandbox);
        sandbox.run("compare old new").exits(0);
        let stderr = sandbox.run("compare old new --fail-slower 1000").exits(1).stderr;
        assert!(stderr.contains(cause), "{stderr}");
    }

    let sandbox = Sandbox::new();
    sandbox.run("bench --case 9x3 --variant naive --rounds 1 --out run").exits(0);
    assert!(
        sandbox.run("compare run run --fail-slower 5").exits(1).stderr.contains("too few rounds")
    );
}

#[test]
fn a_file_that_is_cut_short_is_refused_by_name() {
    for (file, kept_lines) in [
        ("samples.csv", &[1, 200, 440, 468][..]),
        ("summary.csv", &[1, 7, 12]),
        ("checks.csv", &[1, 40]),
        ("run.json", &[0, 100]),
    ] {
        for &kept in kept_lines {
            let (sandbox, path) = (twins(), format!("new/{file}"));
            sandbox.write(&path, sandbox.read(&path).split_inclusive('\n').take(kept).join(""));
            for command in ["report new", "compare old new --fail-slower 1000"] {
                let stderr = sandbox.run(command).exits(1).stderr;
                assert!(stderr.contains(&format!("cannot read {path}")), "{kept}: {stderr}");
            }
        }
    }
}
