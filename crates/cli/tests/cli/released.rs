//! What was written against a release keeps working. The stored run is in `runs`, and the stored
//! model and variant are with the `pca` crate and `xtask`.

use std::path::Path;

use itertools::Itertools;

use crate::support::{Sandbox, quoted, requires};

fn fixture(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

#[test]
fn the_released_worker_races_on_its_workloads_and_declines_the_rest() {
    let Ok(scipy) = std::env::var("CORTEXBENCH_SCIPY") else {
        requires(false, "SciPy");
        return;
    };
    let python = quoted(shlex::split(&scipy).unwrap()[0].as_ref());
    let worker = format!("old={python} {}", quoted(&fixture("worker-protocol-1.py")));
    let flags = "--quick --rounds 1 --threads 1 --variant optimized --out run";
    let sandbox = Sandbox::new();
    sandbox.run(&format!("bench {flags} --external {}", quoted(worker.as_ref()))).exits(0);
    let rows = sandbox.rows("run/summary.csv").into_iter().filter(|row| row["variant"] == "old");
    let found = rows.map(|row| format!("{} {}", row["workload"], row["status"])).join(", ");
    assert_eq!(found, "pca ok, svd3 ok, kmeans ok, spectral ok");
}

#[test]
fn a_new_run_pairs_with_the_released_one() {
    let sandbox = Sandbox::new();
    sandbox.copy_stored_run("old");
    sandbox.run("bench --case sweep-32 --variant naive --rounds 1 --out new").exits(0);
    let outcome = sandbox.run("compare old new").exits(0);
    assert!(outcome.stdout.contains("sweep-32") && !outcome.stderr.contains("is left out"));
}
