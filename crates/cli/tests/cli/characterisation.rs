//! What `report` and `compare` make of counts whose groups and changes are known.

use std::path::Path;

use itertools::Itertools;

use crate::support::Sandbox;

const HEADER: &str = "workload,case,precision,threads,variant,stage,status,instructions,loads,stores,l1_misses,\
    ll_misses,branches,mispredictions,l1,ll,simd,mix_integer,mix_floating_point,mix_vector,mix_load,mix_store,\
    mix_branch,working_set_bytes";

/// A workload, its thousands of instructions, its percentages of floating point and of vectors, and its misses.
type Profile = (String, u64, u64, u64, u64);

/// Three kinds of three workloads each. In each kind, the one that ends in 1 lies between the others.
fn three_kinds() -> Vec<Profile> {
    let kinds = [("scalar", 50, 0, 10), ("vector", 0, 50, 10), ("=memory", 5, 5, 10_000)];
    let members = kinds.into_iter().cartesian_product(0..3);
    members
        .map(|((kind, scalar, vector, misses), k)| {
            (format!("{kind}{k}"), 100, scalar + k, vector, misses)
        })
        .collect()
}

fn write_counts(sandbox: &Sandbox, folder: &str, profiles: &[Profile]) {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/counts-format-1");
    let read = |file| std::fs::read_to_string(fixture.join(file)).unwrap();
    let mut manifest: serde_json::Value = serde_json::from_str(&read("counts.json")).unwrap();
    manifest["rows"] = serde_json::json!([profiles.len(), 0]);
    let rows = profiles.iter().map(|(name, thousands, scalar, vector, misses)| {
        let mix = [100 - scalar - vector, *scalar, *vector, 0, 0, 0].map(|share| share * 10 * thousands);
        let (mix, bytes) = (mix.iter().format(","), 64 * misses);
        format!("{name},small,f64,1,naive,total,ok,{thousands}000,0,0,{misses},{misses},0,0,,,avx2,{mix},{bytes}\n")
    });
    std::fs::create_dir(sandbox.path(folder)).unwrap();
    sandbox.write(&format!("{folder}/counts.json"), manifest.to_string());
    sandbox.write(&format!("{folder}/counts.csv"), format!("{HEADER}\n{}", rows.format("")));
    sandbox.write(&format!("{folder}/curve.csv"), read("curve.csv").lines().next().unwrap());
}

#[test]
fn planted_groups_are_found_with_their_middles() {
    let sandbox = Sandbox::new();
    write_counts(&sandbox, "counts", &three_kinds());
    sandbox.run("report counts --paper").exits(0);
    let rows = sandbox.rows("counts/likeness.csv");
    assert_eq!(rows.iter().map(|row| &row["group"]).join(""), "111222333");
    let chosen = rows.iter().filter(|row| row["weight"].starts_with("0.333"));
    assert_eq!(chosen.map(|row| &row["workload"]).join(" "), "scalar1 vector1 '=memory1");
    let paper = sandbox.read("counts/paper/paper.tex");
    for name in
        "classes mix misses working-set mispredictions likeness dendrogram representatives measures"
            .split(' ')
    {
        assert!(paper.contains(&format!("{{{name}-naive")), "{name}");
    }
    for (groups, expected) in [(2, 2), (50, 8)] {
        sandbox.run(&format!("report counts --groups {groups}")).exits(0);
        assert_eq!(
            sandbox.rows("counts/likeness.csv").iter().unique_by(|row| &row["group"]).count(),
            expected
        );
    }
}

#[test]
fn workloads_that_are_all_the_same_have_no_groups() {
    let sandbox = Sandbox::new();
    write_counts(
        &sandbox,
        "counts",
        &(0..5).map(|k| (format!("w{k}"), 100, 1, 2, 0)).collect_vec(),
    );
    sandbox.run("report counts").exits(0);
    assert!(!sandbox.path("counts/likeness.csv").exists());
}

#[test]
fn a_gate_on_counts_passes_only_what_did_not_grow() {
    let (sandbox, mut profiles) = (Sandbox::new(), three_kinds());
    write_counts(&sandbox, "before", &profiles);
    (profiles[0].1, profiles[1].1) = (103, 50);
    write_counts(&sandbox, "after", &profiles);
    write_counts(&sandbox, "fewer", &profiles[1..]);
    let stdout = sandbox.run("compare before after --fail-slower 4").exits(0).stdout;
    assert!(
        stdout.starts_with("Of 9 contestants: 1 longer; 1 shorter; 7 unchanged.")
            && stdout.contains("+3.0%")
    );
    let stderr = sandbox.run("compare before after --fail-slower 2").exits(1).stderr;
    assert!(stderr.contains("scalar0") && !stderr.contains("scalar1"));
    assert!(
        sandbox
            .run("compare before fewer --fail-slower 50")
            .exits(1)
            .stderr
            .contains("did not solve")
    );
}
