//! Every static program, under qemu. `docs/solo.md` says how to run this.

use std::path::Path;
use std::process::{Command, Output};

/// gem5 emulates or ignores each of these.
const SYSTEM_CALLS: [&str; 21] = [
    "arch_prctl",
    "brk",
    "clock_gettime",
    "close",
    "exit_group",
    "getrandom",
    "lseek",
    "madvise",
    "mmap",
    "mprotect",
    "mremap",
    "munmap",
    "openat",
    "prlimit64",
    "read",
    "rseq",
    "set_robust_list",
    "set_tid_address",
    "uname",
    "write",
    "futex",
];

fn succeed(program: &str, arguments: &str, folder: &Path) -> Output {
    let output = Command::new(program)
        .args(arguments.split_whitespace())
        .current_dir(folder)
        .output()
        .unwrap();
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    output
}

#[test]
#[ignore = "it builds both variants in release, and needs qemu-user and an installed cortexbench"]
fn each_program_is_small_right_and_makes_only_gem5s_calls() {
    let (root, scratch) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), tempfile::tempdir().unwrap());
    let target = std::env::var("SOLO_TARGET").unwrap_or("x86_64-unknown-linux-gnu".to_owned());
    let qemu = format!("qemu-{}", target.split('-').next().unwrap().trim_end_matches("gc"));
    let (here, program) = (scratch.path(), scratch.path().join("solo"));
    for variant in ["naive", "optimized"] {
        for answers in root.join("crates/cli/tests/answers").read_dir().unwrap() {
            let workload = answers.unwrap().path().file_stem().unwrap().display().to_string();
            let build = format!(
                "solo {workload} --variant {variant} --target {target} --out {}",
                program.display()
            );
            succeed(env!("CARGO_BIN_EXE_xtask"), &build, &root);
            let (job, input) =
                (format!("run {workload} --case tiny"), format!("{workload}-{variant}"));
            succeed("cortexbench", &format!("{job} --export-input {input}"), here);
            let trace = succeed(&qemu, &format!("-strace ./solo {input} answer"), here).stderr;
            let trace = String::from_utf8_lossy(&trace);
            for call in trace.lines().filter_map(|line| line.split([' ', '(']).nth(1)) {
                assert!(SYSTEM_CALLS.contains(&call) || call == "Unknown", "{input}: {trace}");
            }
            // qemu has no name for rseq before version 8.
            let mut unknown = trace.lines().filter(|line| line.contains("Unknown syscall"));
            assert!(
                unknown.all(|line| line.ends_with(" 334") || line.ends_with(" 293")),
                "{trace}"
            );
            assert!(!trace.contains("/proc") && !trace.contains("/sys"), "{input}: {trace}");
            let verdict = succeed("cortexbench", &format!("{job} --answer answer"), here).stdout;
            assert!(String::from_utf8_lossy(&verdict).contains("passes the checks."), "{input}");
            let bytes = program.metadata().unwrap().len();
            println!("{input}: {bytes} bytes");
            assert!(bytes < 3_000_000, "{input} has {bytes} bytes");
        }
    }
}
