//! Workers that misbehave become rows, and leave nothing behind.

use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Outcome, Row, Sandbox, await_until};

const REAL: &str = r#""$PROGRAM" worker naive"#;
const WRONG_LATER: &str = r#"*shapes*) [ $seen ] && line='cortexbench:{"shapes":{}}'; seen=1;;"#;

/// A real worker whose requests pass through a shell `case` on `$line`.
fn with_requests(arms: &str) -> String {
    format!(r#"while read -r line; do case "$line" in {arms} esac; echo "$line"; done | {REAL}"#)
}

/// A script that passes a real worker's replies through these arms of a shell's `case`.
fn with_replies(arms: &str) -> String {
    format!(r#"{REAL} | while read -r line; do case "$line" in {arms} esac; echo "$line"; done"#)
}

/// Races the script, as `mine`, against `optimized`.
fn race(script: &str, status: &str) -> (Sandbox, String) {
    race_for(3, script, status)
}

fn race_for(rounds: u32, script: &str, status: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox.write("worker.sh", script);
    let flags = format!("--case 40x6 --threads 1 --rounds {rounds} --timeout 2 --out run");
    let outcome =
        sandbox.run(&format!("bench --variant optimized --external 'mine=sh worker.sh' {flags}"));
    let stdout = outcome.exits(i32::from(status != "ok")).stdout;
    let [ours, mine]: [Row; 2] = sandbox.rows("run/summary.csv").try_into().unwrap();
    assert_eq!((&*ours["status"], &*ours["samples"]), ("ok", &*rounds.to_string()), "{stdout}");
    assert_eq!(mine["status"], status, "{stdout}");
    assert_eq!(mine["speedup"].is_empty(), status != "ok");
    (sandbox, stdout)
}

/// A zombie counts as ended: in a container, nothing may reap it.
pub(crate) fn await_end(sandbox: &Sandbox, pid_file: &str) {
    let stat = format!("/proc/{}/stat", sandbox.read(pid_file).trim());
    await_until("the worker has ended", || {
        std::fs::read_to_string(&stat).ok().is_none_or(|stat| stat.contains(") Z "))
    });
}

#[test]
fn stray_output_is_harmless() {
    race(&format!("echo hello; printf 'cortexbench: starting\\nno line end'; exec {REAL}"), "ok");
}

#[test]
fn a_crash_shows_its_last_words() {
    let (_, stdout) = race("echo 'out of cheese' >&2; kill -SEGV $$", "crashed");
    assert!(stdout.contains("out of cheese") && stdout.contains("SIGSEGV"), "{stdout}");
}

#[test]
fn a_crash_among_the_rounds_forfeits_the_times() {
    race(&with_requests("*run*) n=$((n+1)); [ $n -gt 7 ] && exit;;"), "crashed");
}

#[test]
fn a_hang_times_out_and_its_children_end_too() {
    let (sandbox, _) = race(&with_requests("*run*) sleep 600 & echo $! > pid; wait;;"), "timeout");
    await_end(&sandbox, "pid");
}

#[test]
fn an_answer_to_another_question_is_wrong_and_untimed() {
    let (sandbox, _) =
        race(&with_requests(r#"*load*) line=$(echo "$line" | sed 's/"R"/"S"/');;"#), "wrong");
    assert!(sandbox.rows("run/samples.csv").iter().all(|row| row["variant"] != "mine"));
    let failed = |row: &Row| row["check"] == "residual" && row["status"] == "wrong";
    assert!(sandbox.rows("run/checks.csv").iter().any(failed));
}

#[test]
fn an_answer_that_goes_wrong_later_is_caught() {
    race(&with_replies(WRONG_LATER), "wrong");
}

#[test]
fn no_worker_has_more_than_five_rounds() {
    let (sandbox, _) = race_for(11, &format!("echo >> starts; exec {REAL}"), "ok");
    let samples = sandbox.rows("run/samples.csv");
    let has_control =
        samples.iter().any(|row| row["variant"] == "mine" && row["role"] == "control");
    assert_eq!(sandbox.read("starts").lines().count(), if has_control { 6 } else { 3 });
}

#[test]
fn a_worker_is_checked_before_it_is_replaced() {
    let script = format!("[ -e first ] && exec {REAL}; touch first; {}", with_replies(WRONG_LATER));
    race_for(6, &script, "wrong");
}

#[test]
fn replies_that_break_the_protocol_are_crashes() {
    let replies = [
        r#"*calls*) line='cortexbench:{"calls":0,"seconds":0}';;"#,
        r#"*calls*) line='cortexbench:{"calls":1,"seconds":-1}';;"#,
        r#"*calls*) line='cortexbench:{"calls":1,"seconds":1e-6,"stages":{"=1+1":0}}';;"#,
        r#"*calls*) line='cortexbench:{"calls":';;"#,
        r#"*shapes*) line='cortexbench:{"shapes":{"eigenvalues":[99999999999,99999999999]}}';;"#,
    ];
    for reply in replies {
        race(&with_replies(reply), "crashed");
    }
}

#[test]
fn times_that_cannot_be_true_are_implausible() {
    let reply = |json: &str| with_replies(&format!("*calls*) line='cortexbench:{json}';;"));
    let edit = |kind: &str, from: &str, to: &str| {
        format!(r#"*{kind}*) line=$(echo "$line" | sed 's/{from}/{to}/');;"#)
    };
    // A call from a cache takes a nanosecond.
    let cached = r#"*calls*) [ $seen ] && sleep 0.02 && line='cortexbench:{"calls":20000000,"seconds":0.02}'; seen=1;;"#;
    let slow = r#"*calls*) sleep 0.8;;"#;
    for (script, cause) in [
        (reply(r#"{"calls":1,"seconds":1e9}"#), "by the wall clock"),
        (reply(r#"{"calls":1,"seconds":1e-5}"#), "min_seconds asked for"),
        (with_replies(&edit("calls", r#""calls":\([0-9]*\)"#, r#""calls":\100"#)), "100 calls"),
        (with_replies(slow), "by the wall clock"),
        (with_replies(cached), "reading the input"),
    ] {
        let (_, stdout) = race(&script, "implausible");
        assert!(stdout.contains(cause), "{stdout}");
    }
}

#[test]
fn a_worker_has_time_to_finish_after_its_input_closes() {
    let (sandbox, _) = race(&format!("{REAL}; sleep 0.3; echo done > profile"), "ok");
    assert_eq!(sandbox.read("profile"), "done\n");
}

#[test]
fn a_workers_words_stay_text() {
    let script = r#"read l; printf '%s\n' 'cortexbench:{"error":"<script>x</script> [a](b) | \u001b[2J"}'; read l"#;
    let (sandbox, stdout) = race(script, "crashed");
    assert!(!stdout.contains('\u{1b}'));
    for page in ["run/report.html", "run/report.md"].map(|name| sandbox.read(name)) {
        assert!(page.contains("&lt;script&gt;") && !page.contains("<script"));
        assert!(!page.contains('\u{1b}'));
    }
    assert!(sandbox.read("run/report.md").contains(r"\[a\](b) \|"));
}

#[test]
fn a_workers_details_stay_text() {
    let sandbox = Sandbox::new();
    let details = r#"'cortexbench:{"details":{"a\u0007":"\u001b[2J \u009b"}}'"#;
    // `echo` would expand the backslashes.
    let script = with_replies(&format!(r#"*details*) printf '%s\n' {details}; continue;;"#));
    sandbox.write("worker.sh", script);
    for (flag, shown) in [("", "a :  [2J"), ("--json", r"\u001b[2J \u009b")] {
        let command = format!("run pca --case 9x3 --variant scipy {flag}");
        let outcome = sandbox.run_with(&[("CORTEXBENCH_SCIPY", "sh worker.sh")], &command);
        let stdout = outcome.exits(0).stdout;
        assert!(
            stdout.contains(shown) && !stdout.contains(['\u{7}', '\u{1b}', '\u{9b}']),
            "{stdout}"
        );
    }
}

#[test]
fn ctrl_c_keeps_the_samples_checks_the_last_answers_and_ends_the_workers() {
    let sandbox = Sandbox::new();
    let stall = "*run*) n=$((n+1)); [ $n -gt 8 ] && { sleep 600 & echo $! > p; mv p pid; wait; };;";
    // If it is the fastest, a second process is its control, which must not be the one that stalls.
    sandbox.write("stalls.sh", format!("mkdir first || exec {REAL}; {}", with_requests(stall)));
    sandbox.write("rots.sh", with_replies(WRONG_LATER));
    let mut command = sandbox.command(
        "bench --case 40x6,50x6 --variant optimized --external 'stalls=sh stalls.sh' \
         --external 'rots=sh rots.sh' --threads 1 --out run",
    );
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    await_until("the worker stalls", || sandbox.path("pid").exists());
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();

    assert!(
        Outcome::from(child.wait_with_output().unwrap()).exits(130).stdout.contains("interrupted")
    );
    await_end(&sandbox, "pid");
    let summary = sandbox.rows("run/summary.csv");
    let outcomes = summary.iter().map(|row| (&*row["status"], row["samples"] != "0"));
    assert_eq!(
        outcomes.collect::<Vec<_>>(),
        [("ok", true), ("unverified", true), ("wrong", false)]
    );
    sandbox.run("report run").exits(0);
}

#[test]
fn a_worker_may_decline_some_workloads_but_not_all() {
    let sandbox = Sandbox::new();
    sandbox.write("worker.sh", r#"exec "$PROGRAM" worker faer"#);
    let flags = "--case 9x3 -k 2 --variant naive --external 'mine=sh worker.sh' --threads 1";
    let stdout = sandbox.run(&format!("check --workload svd3,kmeans {flags}")).exits(0).stdout;
    assert_eq!(stdout.matches("mine").count(), 1, "{stdout}");
    let outcome = sandbox.run(&format!("check --workload kmeans {flags}")).exits(1);
    assert!(outcome.stderr.contains("mine offers none"));
}

#[test]
fn a_checked_call_of_seconds_is_the_first_round() {
    let sandbox = Sandbox::new();
    let slow =
        r#"*calls*) sleep 2.6; echo >> calls; line='cortexbench:{"calls":1,"seconds":2.55}';;"#;
    sandbox.write("worker.sh", with_replies(slow));
    let flags = "--case 9x3 --variant naive --external 'mine=sh worker.sh' --threads 1";
    sandbox.run(&format!("bench {flags} --quick --out run")).exits(0);
    assert_eq!(sandbox.read("calls"), "\n");
    let mine = &sandbox.rows("run/summary.csv")[1];
    assert_eq!([&mine["samples"], &mine["median_s"]], ["1", "2.55"]);
}
