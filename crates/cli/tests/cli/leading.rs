//! `pca --components` on a table that is large enough to iterate, and the flags that go with it.

use ndarray::Array2;

use crate::support::{Outcome, Sandbox, normal};
use crate::user_tables::{assert_close, json};

/// A sandbox with `x.npy`, in which three patterns stand out of the noise.
fn with_table(rows: usize, columns: usize) -> Sandbox {
    let (sandbox, mut random) = (Sandbox::new(), fastrand::Rng::with_seed(1));
    let x = Array2::from_shape_fn((rows, columns), |(i, j)| {
        random.f64() + f64::from(i % 4 == j % 5) * (1 + i % 4) as f64
    });
    ndarray_npy::write_npy(sandbox.path("x.npy"), &x).unwrap();
    sandbox
}

#[test]
fn tolerance_precision_and_threads_are_heeded() {
    let sandbox = with_table(300, 9000);
    let fit =
        |flags: &str| json(&sandbox.run(&format!("pca x.npy --json {flags}")).exits(0).stdout);
    let (all, exact) = (fit(""), fit("--components 5"));
    assert!(all["residual"].is_null() && exact["residual"].as_f64().unwrap() < 1e-10);
    assert_close(&all["eigenvalues"], &exact["eigenvalues"], 1e-13);

    let loose = fit("--components 5 --tolerance 0.05 --threads 1");
    assert!(loose["residual"].as_f64().unwrap() <= 0.05);
    assert_eq!(loose, fit("--components 5 --tolerance 0.05 --threads 3"));
    assert_close(
        &exact["eigenvalues"],
        &fit("--components 3 --precision f32 --out out")["eigenvalues"],
        1e-5,
    );
    assert_eq!(json(&sandbox.read("out/model.json"))["precision"], "f32");

    let floor = sandbox.run("pca x.npy --components 1 --tolerance 1e-30").exits(0);
    assert!(
        floor.stderr.contains("above --tolerance") && floor.stdout.contains("largest residual")
    );
    for flags in [
        "--tolerance 0",
        "--tolerance -1",
        "--tolerance nan",
        "--tolerance x",
        "--threads 0",
        "--precision f16",
    ] {
        sandbox.run(&format!("pca x.npy {flags}")).exits(2);
    }
    assert!(sandbox.run("pca x.npy --components 301").exits(1).stderr.contains("from 1 to 300"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_table_too_large_to_hold_is_read_many_times() {
    let (sandbox, command) =
        (with_table(4000, 4000), "pca x.npy --json --components 2 --threads 1");
    let limited =
        Outcome::from(sandbox.command_after("ulimit -d 120000", command).output().unwrap())
            .exits(0);
    assert!(limited.stderr.contains("read many times"), "{}", limited.stderr);
    let held = json(&sandbox.run(command).exits(0).stdout);
    assert_close(&json(&limited.stdout)["eigenvalues"], &held["eigenvalues"], 1e-13);
}

#[test]
fn f32_says_what_it_cannot_hold() {
    let sandbox = Sandbox::new();
    let in_f32 = |x: Array2<f64>| {
        ndarray_npy::write_npy(sandbox.path("x.npy"), &x).unwrap();
        sandbox.run("pca x.npy --precision f32")
    };
    assert_eq!(in_f32(normal(50, 2)).exits(0).stderr, "");
    let lost = in_f32(normal(50, 2) + ndarray::array![0.0, 1e7]).exits(1).stderr;
    assert!(lost.contains(r#"spread of "V2";"#), "{lost}");
    assert!(in_f32(normal(50, 2) * 1e60).exits(1).stderr.contains("too large for f32"));
}
