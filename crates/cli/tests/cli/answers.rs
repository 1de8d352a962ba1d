//! Every variant gives the right numbers.

use cortexbench_linalg::SimdLevel;
use itertools::{Itertools, iproduct};

use crate::support::{Outcome, Sandbox, compiled_variants_of, quoted, test_data, variants_of};

#[track_caller]
pub(crate) fn assert_close(found: &[f64], expected: &[f64], tolerance: f64, context: &str) {
    assert_eq!(found.len(), expected.len(), "{context}");
    for (found, wanted) in found.iter().zip(expected) {
        assert!(
            (found - wanted).abs() <= tolerance * expected[0].abs(),
            "{context}: {found} for {wanted}"
        );
    }
}

#[test]
fn upstream_small_has_lapacks_eigenvalues() {
    let Some(data) = test_data() else { return };
    let checkout = quoted(&data.join("cortexsuite"));
    let sandbox = Sandbox::new();
    for (mode, variant) in iproduct!(["R", "V", "S"], variants_of("pca")) {
        let expected =
            std::fs::read_to_string(data.join(format!("expected/pca-small-{mode}.eigenvalues")));
        let expected = expected.unwrap().lines().map(|line| line.parse().unwrap()).collect_vec();
        let ways = [
            (format!("{checkout}/cortex/pca/small.data 1593 256 {}", mode.to_lowercase()), 1e-4),
            (format!("--case small --upstream {checkout} --mode {mode} --precision f64"), 1e-9),
        ];
        for (way, tolerance) in ways {
            let command = format!("run pca {way} --variant {variant} --json");
            assert_close(
                &sandbox.run(&command).exits(0).eigenvalues(),
                &expected,
                tolerance,
                &command,
            );
        }
    }
}

#[test]
fn each_simd_level_passes_the_checks() {
    for level in SimdLevel::supported() {
        let sandbox = Sandbox::new();
        let mut command =
            sandbox.command("check --case small --variant optimized,faer --precision f32,f64");
        let outcome =
            Outcome::from(command.env("CORTEXBENCH_SIMD", level.name()).output().unwrap());
        assert!(outcome.exits(0).stdout.contains(level.name()));
    }
}

#[test]
fn awkward_inputs_pass_in_every_mode() {
    let tables = [
        "7",
        "1 2 3 4 5",
        "1\n2\n4",
        "0 0\n0 0",
        "0.1 3\n0.1 3\n0.1 3",
        "0 0 4 0 0\n0 0 0 0 0",
        "1 5 1 0\n2 5 2 0.001\n4 5 4 0",
        "1 0 0\n0 1 0\n0 0 1\n1 0 0\n0 1 0\n0 0 1",
    ];
    let sandbox = Sandbox::new();
    let variants = compiled_variants_of("pca").into_iter();
    let variants = variants.chain(["unit-stride", "simd", "blocked"]).join(",");
    for (table, mode) in iproduct!(tables, ["R", "V", "S"]) {
        sandbox.write("x.txt", table);
        let flags = format!("--mode {mode} --precision f32,f64 --threads 1 --variant {variants}");
        sandbox.run(&format!("check --input x.txt {flags}")).exits(0);
    }
}

#[test]
fn naive_in_f32_is_called_wrong_where_the_means_dwarf_the_spread() {
    let sandbox = Sandbox::new();
    let rows = (0..2000).map(|i| format!("{} {}\n", 1_000_000 + i % 7, 1_000_000 + i * i % 11));
    sandbox.write("x.txt", rows.collect::<String>());
    let outcome = sandbox.run("check --input x.txt --variant naive").exits(1);
    assert!(outcome.stdout.contains("wrong") && outcome.stdout.contains("--precision f64"));
    assert!(
        sandbox.run("run pca x.txt 2000 2 V --variant naive").exits(1).stderr.contains("is wrong")
    );
    sandbox.run("check --input x.txt --variant naive --precision f64").exits(0);
    sandbox.run("check --input x.txt --variant optimized").exits(0);
}
