//! localization: the original's sums, lazy answers, and a person's logs.

use cortexbench_core::localization::{
    ATTITUDE, KINDS, Localization, PARTICLE_LENGTH, POSITION, VELOCITY,
};
use ndarray::{Axis, Ix1};

use super::sd_vbs::{folder, loop_count, original_result, seeded, solved};
use crate::spoiled_answers::{assert_table_on, changed, scaled};
use crate::support::{Sandbox, as_saved, quoted, test_data, variants_of};

const LOG: &str = "5 5\n0 4 10 20 30\n0 0 0 9.5 21\n1 3 0.1 0 9.6\n2 2 0.01 0 0\n3 1 1 0 0\n";

/// The original's file has a line for each of q, v and x. It sums that group after each record, and then again.
#[test]
fn naive_has_the_originals_sums() {
    let Some(data) = test_data() else { return };
    for size in ["test", "sim_fast", "sim", "sqcif", "qcif", "cif"] {
        let folder = folder(&data, "localization", size);
        let command = format!("run localization {} --variant naive --json", quoted(&folder));
        let run = Sandbox::new().run(&command).exits(0);
        let means = run.array::<[f64; PARTICLE_LENGTH]>("means");
        let (count, expected) = (run.array::<u32>("parents").len(), original_result(&folder));
        assert_eq!(expected.len(), 3 * (means.len() + 1), "{size}");
        for (line, group) in expected.chunks(means.len() + 1).zip([ATTITUDE, VELOCITY, POSITION]) {
            let largest = line.iter().fold(0.0, |largest, sum| sum.abs().max(largest));
            for (mean, sum) in means.iter().zip(line) {
                let found = count as f64 * mean[group.clone()].iter().sum::<f64>();
                assert!((found - sum).abs() <= 1e-4 * largest, "{size}: {found} for {sum}");
            }
        }
    }
}

#[test]
fn lazy_filters_fail() {
    let mut job = Localization::default();
    job.particles = 300;
    let inputs =
        [("short", 9), ("long", 210)].map(|(kind, n)| (kind, seeded("localization", [n, 1])));
    assert_table_on(&[&job], variants_of("localization"), inputs.into(), |input, answer| {
        let with_kind = |record: usize, kind| {
            let mut kinds = input.array::<u32, Ix1>(KINDS).unwrap().into_owned();
            kinds[record] = kind;
            solved(&job, &input.clone().with(KINDS, kinds))
        };
        let mut driftless = job;
        driftless.drift = 0.0;
        vec![
            ("a turn left out", with_kind(4, 1)),
            ("an acceleration left out", with_kind(5, 1)),
            ("no drift", solved(&driftless, input)),
            ("one parent", changed(answer, |answer| answer["parents"][[1]] += 1.0)),
            ("reversed", changed(answer, |answer| answer["particles"].invert_axis(Axis(0)))),
            ("scaled", scaled(answer, &["means"], 1.001)),
        ]
    });
}

#[test]
fn a_log_gives_its_last_position_however_it_was_saved() {
    let sandbox = Sandbox::new();
    sandbox.write("log.txt", LOG);
    let run = sandbox.run("run localization log.txt --csv means.csv --export-input out").exits(0);
    assert!(run.stderr.contains("cannot locate anything"), "{}", run.stderr);
    assert!(run.stdout.contains("1 odometer, 1 gyroscope, 1 accelerometer, 1 GPS"));
    let x: f32 = sandbox.rows("means.csv")[3]["x"].parse().unwrap();
    assert!(run.stdout.contains(&format!("Last mean position: {x:.1}, ")), "{}", run.stdout);
    let means = |file: &str| {
        sandbox.run(&format!("run localization {file} --json")).exits(0).json()["means"].take()
    };
    let expected = means("log.txt");
    assert_eq!(means("out/input.txt"), expected);
    for text in as_saved(LOG).into_iter().chain([LOG[4..].into()]) {
        sandbox.write("saved.txt", text);
        assert_eq!(means("saved.txt"), expected);
    }
}

#[test]
fn a_long_log_of_one_sensor_makes_no_variant_wrong() {
    let sandbox = Sandbox::new();
    for kind in [2, 3] {
        sandbox.write("log.txt", format!("0 {kind} 0.3 0 0\n").repeat(1500));
        let flags = "--set particles=300 --threads 1";
        let stdout = sandbox
            .run(&format!("check --workload localization --input log.txt {flags}"))
            .exits(0)
            .stdout;
        assert!(stdout.contains("answers are right"), "{stdout}");
    }
    sandbox.write("log.txt", "0 2 0.011 -0.007 -0.001\n".repeat(30_000));
    sandbox.run("run localization log.txt").refuses_with(&["unverified", "fewer particles"]);
}

#[test]
fn each_fault_is_named() {
    let sandbox = Sandbox::new();
    for (log, flags, message) in [
        ("5 1\n0 7 1 2 3", "", "line 2: the kind is 7"),
        ("5 2\n0 1 1 2 3\n0 4 1 2 3", "", "the GPS record on line 3 lacks its second row"),
        ("0 4 1 2 3\n1 2 0 0 0", "", "line 2: this reads as a record"),
        ("0,1,1,2,3", "", "between spaces"),
        (LOG, "--set k=3", "--set k is for kmeans"),
        ("0 1 1 2", "", "a row has 5 numbers"),
        ("5 2\n0 1 1 2 3", "", "gives 2 rows, but there are 1"),
        ("5 0\n", "", "there are no records"),
        ("5 1\n0 2 1e9 0 0", "", "record 1 has the reading 1e9, past the limit of 1e4"),
        (LOG, "--set particles=200000", "from 1 to 100000"),
        (LOG, "--set interval=-1", "from 0.0001 to 1"),
        (LOG, "--precision f64", "f32 alone"),
    ] {
        sandbox.write("log.txt", log);
        sandbox.run(&format!("run localization log.txt {flags}")).refuses_with(&[message]);
    }
}

/// Of the first six records, four resample.
#[test]
fn tables_count_the_hot_loop() {
    assert_eq!(loop_count("localization", "6x20", "re.L2.2"), 4 * 20 * 20);
}
