//! A signal or the timeout ends a checker or a simulation, and leaves nothing behind but the results so far.

use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::c_header::compile;
use crate::counts::TWO_PASSES;
use crate::faulty_workers::await_end;
use crate::support::{Outcome, Sandbox, await_until, has_program};

/// The replay of each would take hours.
const ENDLESS: [&str; 2] = [
    "--workload lda --case large --topics 200 --set tolerance=0 --set rounds=100000",
    "--workload rbm --case large --epochs 100000000",
];

/// Its temporary files go into `tmp`, and it takes one simulation at a time.
fn start(sandbox: &Sandbox, arguments: &str) -> Child {
    std::fs::create_dir(sandbox.path("tmp")).unwrap();
    let mut command = sandbox.command(arguments);
    command.env("TMPDIR", sandbox.path("tmp")).env("RAYON_NUM_THREADS", "1");
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn temporary_files(sandbox: &Sandbox) -> usize {
    sandbox.path("tmp").read_dir().unwrap().count()
}

fn await_exit(child: Child) -> Outcome {
    let waiter = std::thread::spawn(|| child.wait_with_output().unwrap());
    await_until("the program has ended", || waiter.is_finished());
    waiter.join().unwrap().into()
}

#[test]
fn a_replay_heeds_the_timeout() {
    for job in ENDLESS {
        let command = format!("check {job} --variant optimized --threads 1 --timeout 0.5");
        let stdout = await_exit(start(&Sandbox::new(), &command)).exits(1).stdout;
        assert!(stdout.contains("timeout"), "{stdout}");
    }
}

#[test]
fn a_replay_heeds_a_signal() {
    for (job, signal) in ENDLESS.into_iter().zip([Signal::INT, Signal::TERM]) {
        let sandbox = Sandbox::new();
        let child = start(&sandbox, &format!("check {job} --variant optimized --threads 1"));
        await_until("the input is written", || temporary_files(&sandbox) > 0);
        kill_process(Pid::from_child(&child), signal).unwrap();
        await_exit(child).exits(130);
        assert_eq!(temporary_files(&sandbox), 0);
    }
}

#[test]
fn counts_that_are_interrupted_twice_are_saved_and_end_valgrind() {
    if !has_program("valgrind") {
        return;
    }
    let sandbox = Sandbox::new();
    // The worker for the second case stalls, under valgrind.
    let stall = "    static void solve(cb_call *call) {\n\
        if (cb_length(call, \"x\", 0) > 50) {\n\
            FILE *pid = fopen(\"p\", \"w\"); fprintf(pid, \"%d\", getpid()); fclose(pid);\n\
            rename(\"p\", \"pid\"); for (;;) sleep(1);\n\
        }";
    let source = TWO_PASSES
        .replace("static void solve(cb_call *call) {", &format!("#include <unistd.h>\n{stall}"));
    compile(&sandbox, "cc", &source);
    let command = "counts --workload kmeans --case 50x1,60x1 -k 1 --variant c --external c=./worker --out out";
    let child = start(&sandbox, command);
    await_until("the worker stalls", || sandbox.path("pid").exists());
    (0..2).for_each(|_| kill_process(Pid::from_child(&child), Signal::TERM).unwrap());

    assert!(await_exit(child).exits(130).stdout.contains("interrupted"));
    await_end(&sandbox, "pid");
    assert_eq!(temporary_files(&sandbox), 0);
    let rows = sandbox.rows("out/counts.csv");
    assert!(
        !rows.is_empty() && rows.iter().all(|row| row["case"] == "50x1" && row["status"] == "ok")
    );
    sandbox.run("report out").exits(0);
}
