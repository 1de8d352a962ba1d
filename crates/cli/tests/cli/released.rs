//! What was stored by a release still works. The stored run is also read in `runs`, the counts in
//! `counts`, and the model and the pickle with the `pca` crate and the Python package.

use std::path::Path;

use crate::support::{Outcome, Sandbox};

#[test]
fn an_input_that_a_release_exported_still_drives_a_worker() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/exported-protocol-1");
    let sandbox = Sandbox::new();
    let requests = std::fs::read_to_string(fixture.join("requests.jsonl")).unwrap();
    let save = serde_json::json!({"do": "save", "folder": sandbox.path("")});
    sandbox.write("requests", format!("{requests}{save}\n"));
    let requests = std::fs::File::open(sandbox.path("requests")).unwrap();
    let replies =
        sandbox.command("worker optimized").current_dir(&fixture).stdin(requests).output();
    Outcome::from(replies.unwrap()).exits(0);
    let saved = std::fs::read(sandbox.path("labels")).unwrap();
    let labels: Vec<f64> = saved.as_chunks().0.iter().copied().map(f64::from_ne_bytes).collect();
    assert_eq!(labels, [1.0, 0.0, 1.0, 0.0, 0.0]);
}

#[test]
fn a_new_run_pairs_with_the_released_one() {
    let sandbox = Sandbox::new();
    sandbox.copy_stored_run("old");
    sandbox.run("bench --case sweep-32 --variant naive --rounds 1 --out new").exits(0);
    let outcome = sandbox.run("compare old new").exits(0);
    assert!(outcome.stdout.contains("sweep-32") && !outcome.stderr.contains("is left out"));
}
