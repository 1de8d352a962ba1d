//! `pipeline`, on assembly and listings whose bounds are known.

use std::path::Path;

use cortexbench_pipeline::llvm::Tool;
use serde_json::{Value, json};

use crate::support::{Outcome, PROGRAM, Sandbox, quoted, requires};

const KNOWN: &str = "pipeline --binary loops.o --mcpu skylake --json --symbol";

/// A sandbox that holds `loops.o`, unless LLVM is absent.
fn assembled() -> Option<Sandbox> {
    let assembler = Tool::find("llvm-mc").ok();
    requires(assembler.is_some(), "LLVM");
    let sandbox = Sandbox::new();
    let object = sandbox.path("loops.o");
    let arguments = ["-triple=x86_64-linux-gnu", "-filetype=obj", "-o", object.to_str().unwrap()];
    assembler?.run(arguments, include_str!("../loops/loops.s")).unwrap();
    Some(sandbox)
}

fn loops(outcome: Outcome) -> Vec<Value> {
    let mut report: Value = serde_json::from_str(&outcome.exits(0).stdout).unwrap();
    serde_json::from_value(report["loops"].take()).unwrap()
}

#[track_caller]
fn assert_has(report: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&report[key], value, "{key} of {report:#}");
    }
}

fn listing(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/ti-listings");
    std::fs::read_to_string(folder.join(name).with_extension("asm")).unwrap()
}

fn read_listing(text: impl AsRef<[u8]>) -> Outcome {
    let sandbox = Sandbox::new();
    sandbox.write("listing.asm", text);
    sandbox.run("pipeline --ti listing.asm --json")
}

#[test]
fn fixed_assembly_has_its_known_bounds() {
    let Some(sandbox) = assembled() else { return };
    let expected = json!({
        "strided_dot": {"ii": 4.0, "chain": ["addss xmm0, xmm1"], "unroll": null, "advice": "break-dependency"},
        "strided_dot --flops 2": {"cycles_per_iteration": 4.0, "carried_through": "accumulator"},
        "sum_from_memory": {"carried_bound": 8.0, "unroll": 16.0, "load_bytes": 32, "cycles_per_iteration": 0.5},
        "tile": {"carried_bound": 4.0, "resource_bound": 6.0, "advice": "at-limit"},
        "swapped_sums": {"carried_bound": 5.0},
        "recurrence": {"carried_bound": 10.0, "carried_through": "memory", "advice": "break-dependency"},
        "shift": {"carried_bound": 1.0, "unroll": 1.0, "advice": "vectorize"},
        "cleared_sum": {"carried_through": "counter", "measured_cycles_per_iteration": null},
        "list": {"carried_bound": 5.0, "carried_through": "pointer"},
        "bytes": {"resource_bound": 4.0, "unroll": 8.0, "advice": "widen-loads"},
        "row_pointers": {"unroll": 1.0, "cycles_per_iteration": 4.0, "advice": "break-dependency"},
        "indexed": {"unroll": 1.0, "advice": "indirect-access"},
        "indexed_twice": {"unroll": 2.0},
        "widened_sum": {"unroll": 2.0},
        "gathered": {"unroll": null},
        "histogram": {"unroll": 1.0, "advice": "indirect-access"},
        "calling": {"ii": null, "advice": "inline-call", "reason": "Loop contains a call"},
        "branching": {"ii": null},
        "switch": {"ii": null},
        "strided_dot --flops 3": {"unroll": null},
        "global_sum": {"carried_bound": 10.0, "carried_through": "memory"},
        "integers": {"unroll": 8.0},
        "wide": {"ii": null, "reason": "Loop uses 64-byte vectors, which skylake lacks"},
    });
    for (symbol, expected) in expected.as_object().unwrap() {
        let [report] = &loops(sandbox.run(&format!("{KNOWN} {symbol}")))[..] else {
            panic!("{symbol} has one loop");
        };
        assert_has(report, expected.clone());
    }
}

#[test]
fn only_innermost_natural_loops_count() {
    let Some(sandbox) = assembled() else { return };
    let found = loops(sandbox.run(&format!("{KNOWN} nest --out result")));
    assert_eq!(found.iter().map(|report| &report["unroll"]).collect::<Vec<_>>(), [8.0, 1.0]);
    assert!(
        sandbox.read("result/pipeline.html").contains("^ vaddps ymm0, ymm0, ymmword ptr [rdi]")
    );
    let again = sandbox.run(&format!("{KNOWN} nest --out result")).exits(1);
    assert!(again.stderr.contains("already holds"));
}

#[test]
fn what_cannot_be_analysed_is_named() {
    let Some(sandbox) = assembled() else { return };
    let [object, stripped] = ["loops.o", "stripped.o"].map(|name| sandbox.path(name));
    let strip = ["--strip-all".as_ref(), object.as_os_str(), stripped.as_os_str()];
    Tool::find("llvm-objcopy").unwrap().run(strip, "").unwrap();
    sandbox.write("text", "no code");
    for (arguments, cause) in [
        ("loops.o --symbol flat --mcpu skylake", "flat has no loop"),
        ("loops.o --symbol dot --mcpu skylake", "it has strided_dot"),
        ("loops.o --symbol tile --mcpu zen99", "no model of a processor called \"zen99\""),
        ("stripped.o --symbol tile --mcpu skylake", "is stripped"),
        ("text --symbol tile --mcpu skylake", "not an ELF or Mach-O binary"),
    ] {
        let stderr = sandbox.run(&format!("pipeline --binary {arguments}")).exits(1).stderr;
        assert!(stderr.contains(cause), "{stderr}");
    }
    let without_tools = sandbox.run_with(&[("PATH", "")], &format!("{KNOWN} tile"));
    assert!(without_tools.exits(1).stderr.contains("llvm-19"));

    std::os::unix::fs::symlink("/bin/false", sandbox.path("llvm-mca")).unwrap();
    let path = sandbox.path("");
    let broken = sandbox.run_with(&[("PATH", path.to_str().unwrap())], &format!("{KNOWN} tile"));
    assert!(broken.exits(1).stderr.contains("is installed, but does not run"));
}

#[test]
#[cfg(target_arch = "x86_64")]
fn the_suite_is_found_in_the_running_program() {
    let Some(sandbox) = assembled() else { return };
    let other = loops(sandbox.run("pipeline --mcpu knl --json --out other"));
    let named = |name: &str| other.iter().find(|report| report["name"] == name).unwrap();
    for name in ["co.L1.1.1", "simd/tq.L1.1.1.1.1", "optimized/gram", "restrict/without"] {
        assert_has(named(name), json!({"measured_cycles_per_iteration": null}));
    }
    // A debug build keeps this loop's shape, though not the others'.
    assert_has(named("restrict/with"), json!({"carried_through": "counter"}));
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn a_workloads_loops_are_sampled_in_kernels_that_the_processor_has() {
    let Some(sandbox) = assembled() else { return };
    let found = loops(
        sandbox.run("pipeline --workload pca --case 3000x64 --mcpu skylake --json --out out"),
    );
    // The Gram product is most of this job.
    let hottest = found[0]["name"].as_str().unwrap();
    assert!(hottest.starts_with("naive/") && hottest.contains("sum_products"), "{hottest}");
    assert!(found[0]["share"].as_f64() > Some(0.5));
    assert!(found.iter().any(|report| report["name"].as_str().unwrap().starts_with("optimized/")));
    assert!(!sandbox.read("out/pipeline.json").contains("lacks"));
}

#[test]
#[cfg(target_arch = "x86_64")]
fn copies_of_a_generic_function_are_told_apart() {
    let Some(sandbox) = assembled() else { return };
    let command =
        format!("pipeline --mcpu skylake --json --binary {} --symbol", quoted(PROGRAM.as_ref()));
    let choices = sandbox.run(&format!("{command} pca::hot_loops::rotate_columns")).exits(1).stderr;
    for copy in ["rotate_columns::<f32>", "rotate_columns::<f64>", "Tracer"] {
        assert!(choices.contains(copy), "{choices}");
    }
    assert!(
        !loops(sandbox.run(&format!("{command} 'pca::hot_loops::rotate_columns::<f64>'")))
            .is_empty()
    );
}

#[test]
#[cfg(target_arch = "x86_64")]
fn every_loop_stays_within_its_cells() {
    use cortexbench_probe::Size;
    for (rows, columns) in [(64, 64), (64, 1059), (5000, 65), (257, 143)] {
        let size = Size { rows, columns };
        let mut loops = cortexbench_naive::hot_loops(size);
        loops.extend(cortexbench_ladder::hot_loops(size).unwrap());
        loops.extend(cortexbench_optimized::hot_loops(size).unwrap());
        let mut cells = vec![1.0; size.cells().max(6 << 10)];
        for hot in loops {
            assert!((hot.cached)(&mut cells[..2 << 10]) < (hot.cached)(&mut cells[..6 << 10]));
            let call = hot.at_size.unwrap();
            let steps = (0..columns * columns).step_by(columns * columns / 200 + 1);
            assert!(steps.chain(0..500).all(|k| call(&mut cells[..size.cells()], k) > 0));
        }
    }
}

#[test]
fn ti_listings_give_the_worked_examples() {
    for (name, cycles, advice) in [
        ("dependent", 11.0, "break-dependency"),
        ("unbalanced", 2.0, "unroll"),
        ("load-bound", 1.5, "widen-loads"),
        ("at-the-limit", 1.0, "at-limit"),
    ] {
        let expected = json!({"cycles_per_iteration": cycles, "advice": advice});
        assert_has(&loops(read_listing(listing(name)))[0], expected);
    }
    let missed = listing("load-bound").replace("ii = 3 ", "ii = 9 ");
    assert_has(&loops(read_listing(missed))[0], json!({"advice": "ease-scheduling"}));
    let call = json!({"ii": null, "reason": "Loop contains a call"});
    assert_has(&loops(read_listing(listing("dependent")))[1], call);
}

#[test]
fn a_tied_bound_limits_a_c6000_loop_and_a_far_ii_is_the_schedulers() {
    for (name, carried, ii, advice) in [
        ("unbalanced", 2, "2 ", "break-dependency"),
        ("unbalanced", 1, "2 ", "unroll"),
        ("unbalanced", 4, "5 ", "break-dependency"),
        ("unbalanced", 4, "12 ", "ease-scheduling"),
    ] {
        let text = listing(name)
            .replace("Bound(^) : 0", &format!("Bound(^) : {carried}"))
            .replace("ii = 2 ", &format!("ii = {ii}"));
        let expected = json!({"carried_bound": f64::from(carried), "advice": advice});
        assert_has(&loops(read_listing(text))[0], expected);
    }
}

#[test]
fn a_disqualified_loop_keeps_its_bounds_and_gets_its_remedy() {
    let whole = listing("dependent");
    let bounds = &whole[..whole.find(";*      Resource Partition").unwrap()];
    for (reason, advice) in [
        ("Loop carried dependency bound too large", json!("break-dependency")),
        ("Loop contains control code", json!("simplify-control")),
        ("Cannot allocate machine registers", json!("ease-scheduling")),
        ("Cannot identify trip counter", json!("count-trips")),
        ("Software pipelining disabled", json!("enable-pipelining")),
        ("Something else", json!(null)),
    ] {
        let text = format!("{bounds};*      Disqualified loop: {reason}\n;*-----*\n");
        let expected = json!({
            "carried_bound": 10.0, "resource_bound": 2.0, "ii": null, "reason": reason, "advice": advice,
        });
        assert_has(&loops(read_listing(text))[0], expected);
    }
}

#[test]
fn a_listing_as_the_compiler_really_writes_it() {
    let real = listing("unbalanced")
        .replace("wsum.c", r"C:\Users\me\wsum.c")
        .replace(
            ";*      .T address",
            ";*      Long read paths              1        0\n\
             ;*      Logical  ops (.LS)           0        0     (.L or .S unit)\n\
             ;*      Bound(.L .S .LS)             1        1\n\
             ;*      .T address",
        )
        .replace(
            ";*      Done",
            ";*      Register Usage Table:\n;*          +-----+\n;*          |--+--|\n;*      Done",
        );
    let failed = listing("dependent").replace("ii = 11 Schedule found", "ii = 11 Did not find");
    let text = (real + &failed).replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        let found = loops(read_listing(bytes));
        let name = r"C:\Users\me\wsum.c:8";
        assert_has(&found[0], json!({"name": name, "advice": "unroll", "load_bytes": 2}));
        assert_has(&found[1], json!({"ii": null, "reason": "No schedule was found"}));
        assert_has(&found[1], json!({"carried_bound": 10.0, "advice": "ease-scheduling"}));
    }
}

#[test]
fn a_broken_listing_refuses_with_its_cause() {
    let whole = listing("load-bound");
    for (text, cause) in [
        ("int main() {}", "has no SOFTWARE PIPELINE INFORMATION block"),
        (&whole[..whole.find("Done").unwrap()], "line 2: it is cut off"),
        (&whole.replace(": 2x", ": 0x"), "Loop Unroll Multiple is 0"),
        (&whole.replace("3*       3*", "3*"), "does not give the cycles of both sides"),
        (&whole.replace("Loop Carried", "Loop"), "has no Loop Carried Dependency Bound"),
    ] {
        let stderr = read_listing(text).exits(1).stderr;
        assert!(stderr.contains(cause), "{stderr}");
    }
}
