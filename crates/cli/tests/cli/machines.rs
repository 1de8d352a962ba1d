//! Limits and signals, as other people's machines and schedulers have them.

use std::io::Write;
use std::process::Stdio;
use std::sync::atomic::AtomicBool;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Outcome, Sandbox, await_until};

#[test]
#[cfg(target_os = "linux")]
fn a_job_past_a_limit_of_the_process_is_refused_and_one_within_it_runs() {
    let sandbox = Sandbox::new();
    sandbox.write("wide.txt", (0..6000).map(|i| format!("{i} ")).collect::<String>());
    for limit in ["ulimit -v", "ulimit -d"] {
        let run = |arguments| {
            let mut command = sandbox.command_after(&format!("{limit} 1000000"), arguments);
            Outcome::from(command.env("OPENBLAS_NUM_THREADS", "1").output().unwrap())
        };
        for arguments in
            ["run pca --case 300000x500", "bench --input wide.txt", "pipeline --case 300000x1000"]
        {
            let stderr = run(arguments).exits(1).stderr;
            assert!(stderr.contains(&format!("is available under {limit}")), "{stderr}");
        }
        run("check --case 2000x100 --variant naive,optimized --threads 2").exits(0);
    }
}

/// A simulator's emulation of system calls answers so.
#[test]
#[cfg(target_os = "linux")]
fn a_system_that_cannot_tell_its_limits_has_none() {
    let sandbox = Sandbox::new();
    let source = r#"#include <errno.h>
        int getrlimit(int resource, void *limits) { errno = EINVAL; return -1; }
        int getrlimit64(int resource, void *limits) { errno = EINVAL; return -1; }"#;
    let mut command = with_library(&sandbox, source, "run kmeans --case 300x2 -k 2");
    Outcome::from(command.output().unwrap()).exits(0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named_and_leaves_no_half_result() {
    // Writes fail on any file whose path has the word in $FULL.
    let source = r#"#define _GNU_SOURCE
        #include <errno.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        #include <sys/syscall.h>
        #include <unistd.h>
        ssize_t write(int file, const void *bytes, size_t length) {
            char link[40], path[4096] = "";
            snprintf(link, sizeof link, "/proc/self/fd/%d", file);
            if (readlink(link, path, sizeof path - 1) > 0 && strstr(path, getenv("FULL"))) {
                errno = ENOSPC;
                return -1;
            }
            return syscall(SYS_write, file, bytes, length);
        }"#;
    let bench = "bench --case 40x6 --variant optimized --threads 1 --rounds 1 --out result";
    for (full, arguments, named, absent) in [
        ("scores.csv", "pca x.csv --out result", "result/scores.csv", "result"),
        ("input.txt", "run pca --case 9x3 --export-input result", "to result", "result"),
        ("summary.csv", bench, "summary.csv", "result/run.json"),
        ("/scratch/", "pca x.csv --scores", "TMPDIR", "result"),
        ("/scratch/", "pca x.csv --scores --json", "TMPDIR", "result"),
        ("/scratch/", bench, "TMPDIR", "result/report.html"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("x.csv", "a,b\n1,2\n3,5\n4,4\n");
        std::fs::create_dir(sandbox.path("scratch")).unwrap();
        let mut command = with_library(&sandbox, source, arguments);
        let output = command.env("FULL", full).env("TMPDIR", sandbox.path("scratch")).output();
        Outcome::from(output.unwrap()).refuses_with(&[named]);
        assert!(!sandbox.path(absent).exists(), "{arguments}");
    }
}

/// The program, with these C functions in place of the system's.
#[cfg(target_os = "linux")]
fn with_library(sandbox: &Sandbox, source: &str, arguments: &str) -> std::process::Command {
    sandbox.write("stand-in.c", source);
    let prelude = r#"cc -shared -fPIC stand-in.c -o stand-in.so || exit 9; export LD_PRELOAD="$PWD/stand-in.so""#;
    sandbox.command_after(prelude, arguments)
}

#[test]
fn accelerate_is_told_its_threads() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "worker.sh",
        r#"echo $VECLIB_MAXIMUM_THREADS > threads; exec "$PROGRAM" worker optimized"#,
    );
    sandbox.run("run pca --case 9x3 --threads 3 --external 'mine=sh worker.sh'").exits(0);
    assert_eq!(sandbox.read("threads"), "3\n");
}

#[test]
fn a_hang_up_ends_the_program_unless_it_is_ignored() {
    // The tests may themselves run under nohup. Once they catch the signal, no child inherits that.
    static HUNG_UP: AtomicBool = AtomicBool::new(false);
    signal_hook::flag::register(signal_hook::consts::SIGHUP, &HUNG_UP).unwrap();
    for (prelude, code) in [("trap '' HUP", 0), (":", 130)] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command_after(prelude, "pca --out result");
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // Once more has gone in than a pipe holds, the program is reading, with its handlers set.
        let mut table = child.stdin.take().unwrap();
        table.write_all("1,2\n3,5\n4,4\n".repeat(20_000).as_bytes()).unwrap();
        kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
        if code != 0 {
            await_until("the draft is gone", || sandbox.path("").read_dir().unwrap().count() == 0);
            child.wait().unwrap();
        }
        drop(table);
        Outcome::from(child.wait_with_output().unwrap()).exits(code);
        assert_eq!(sandbox.path("result/scores.csv").exists(), code == 0);
    }
}

#[test]
fn control_characters_in_a_table_stay_text() {
    let sandbox = Sandbox::new();
    sandbox.write("x.csv", "name,a\u{1b}[2J,b\u{9b}\nx\u{1b}]0;t\u{7},1,2\ny\u{202e},3,5\nz,4,4\n");
    let commands = [
        "--out out --color-by name",
        "--json",
        "--model out/model.json",
        "--model out/model.json --json",
    ];
    let outputs = commands.map(|flags| sandbox.run(&format!("pca x.csv {flags}")).exits(0));
    assert!(outputs[2].stdout.contains(r"x\u{1b}]0;t\u{7},"), "{}", outputs[2].stdout);
    assert_eq!(outputs[1].array::<String>("columns"), ["a\u{1b}[2J", "b\u{9b}"]);
    let files = ["pca.html", "biplot.svg", "scores.csv", "loadings.csv"];
    let files = files.map(|name| sandbox.read(&format!("out/{name}")));
    for text in
        outputs.into_iter().flat_map(|outcome| [outcome.stdout, outcome.stderr]).chain(files)
    {
        assert!(!text.contains(['\u{7}', '\u{1b}', '\u{9b}', '\u{202e}']), "{text}");
    }
}
