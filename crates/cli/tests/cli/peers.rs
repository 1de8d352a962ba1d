//! A lead is over a peer at its best.

use itertools::Itertools;

use crate::support::{Sandbox, as_text, normal, requires};

fn lead_lines(report: &str) -> Vec<String> {
    let table = report.split("The fastest variant against the next").nth(1).unwrap();
    let lines = table.lines().filter(|line| line.starts_with(" pca "));
    lines.map(|line| line.split_whitespace().join(" ")).collect()
}

#[test]
fn a_peer_counts_at_its_best_number_of_threads() {
    let sandbox = Sandbox::new();
    sandbox.copy_stored_run("run");
    // On a second thread, optimized is twice as fast and faer half as fast.
    for file in ["run/samples.csv", "run/summary.csv", "run/checks.csv"] {
        let text = sandbox.read(file);
        let twins = [("optimized", 2.0), ("faer", 0.5)].into_iter().flat_map(|(variant, gain)| {
            let own = text.lines().filter(move |line| line.contains(&format!(",1,{variant},")));
            own.filter(|line| !line.contains("control")).map(move |line| {
                let mut cells =
                    line.replace("f32,1,", "f32,2,").split(',').map(String::from).collect_vec();
                let time = if file.contains("samples") { 9 } else { 8 };
                if let Ok(seconds) = cells[time].parse::<f64>() {
                    cells[time] = (seconds / gain).to_string();
                }
                cells.join(",")
            })
        });
        sandbox.write(file, text.lines().map(String::from).chain(twins).join("\n"));
    }
    let leads = lead_lines(&sandbox.run("report run").exits(0).stdout);
    assert!(leads[2].starts_with("pca sweep-32, f32 optimized faer 1 2.01×"), "{leads:?}");
    assert!(leads[3].starts_with("pca sweep-32, f32 optimized faer (on 1) 2 4.02×"), "{leads:?}");
}

#[test]
fn a_lead_over_narrower_kernels_is_marked_wherever_it_is_shown() {
    for (details, is_marked) in [
        (r#"{"kernel": "Haswell"}"#, true),
        (r#"{"blas": "OpenBLAS 0.3.21 DYNAMIC_ARCH Prescott MAX_THREADS=64"}"#, true),
        (r#"{"simd": "portable"}"#, true),
        (r#"{"kernel": "SkylakeX"}"#, false),
    ] {
        let sandbox = Sandbox::new();
        sandbox.copy_stored_run("run");
        let mut manifest: serde_json::Value =
            serde_json::from_str(&sandbox.read("run/run.json")).unwrap();
        let variants = manifest["variants"].as_array_mut().unwrap();
        let peer = variants.iter_mut().find(|variant| variant["name"] == "faer").unwrap();
        peer["details"] = serde_json::from_str(details).unwrap();
        sandbox.write("run/run.json", manifest.to_string());

        let stdout = sandbox.run("report run").exits(0).stdout;
        assert!(
            lead_lines(&stdout).iter().all(|line| line.contains("×†") == is_marked),
            "{stdout}"
        );
        assert_eq!(stdout.contains("narrower than the processor's avx512"), is_marked);
        for file in ["report.md", "report.html", "speedups.svg", "sweep.svg"] {
            assert_eq!(sandbox.read(&format!("run/{file}")).contains('†'), is_marked, "{file}");
        }
    }
}

#[test]
fn openblas_on_old_kernels_is_marked() {
    if requires(cfg!(all(feature = "openblas", target_arch = "x86_64")), "OpenBLAS") {
        let command = "bench --case 40x6 --variant optimized,lapack --threads 1 --rounds 1";
        let outcome = Sandbox::new().run_with(&[("OPENBLAS_CORETYPE", "Nehalem")], command);
        let stdout = outcome.exits(0).stdout;
        assert!(stdout.contains("lapack: † ran on OpenBLAS's Nehalem kernels"), "{stdout}");
        assert!(!stdout.contains("as fast as lapack"), "{stdout}");
    }
}

#[test]
fn scipys_lanczos_misses_no_repeated_eigenvalue() {
    if requires(std::env::var_os("CORTEXBENCH_SCIPY").is_some(), "SciPy") {
        // Six distant copies of one blob have each of its eigenvalues six times.
        let blob = (normal(60, 2) * 64.0).round() / 64.0;
        let x = ndarray::Array2::from_shape_fn((360, 2), |(i, j)| {
            blob[[i % 60, j]] + (i / 60 * 32) as f64
        });
        let sandbox = Sandbox::new();
        sandbox.write("x.txt", as_text(&x));
        let command = "run spectral --input x.txt -k 12 --variant scipy --json";
        let values = sandbox.run(command).exits(0).eigenvalues();
        assert!(
            values[5] < 1e-12 && values[6] > 1e-3 && values[11] - values[6] < 1e-12,
            "{values:?}"
        );
    }
}
