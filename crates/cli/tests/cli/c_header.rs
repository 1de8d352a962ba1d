//! Variants in C and C++, built on the header that the program prints.

use std::process::Command;

use crate::support::{Sandbox, has_program};

pub(crate) const KMEANS: &str = include_str!("../../examples/kmeans.c");

/// Builds `./worker`, with every warning an error.
pub(crate) fn compile(sandbox: &Sandbox, compiler: &str, source: &str) {
    sandbox.write("cortexbench.h", sandbox.run("header").exits(0).stdout);
    sandbox.write("worker.c", source);
    let flags = format!("{compiler} -O2 -Wall -Wextra -Wpedantic -Werror worker.c -o worker");
    let mut words = flags.split(' ');
    let output = Command::new(words.next().unwrap())
        .args(words)
        .current_dir(sandbox.path(""))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn the_example_races_and_its_command_is_recorded() {
    let sandbox = Sandbox::new();
    compile(&sandbox, r#"cc -std=c99 -DCB_FLAGS="-O2""#, KMEANS);
    std::fs::create_dir(sandbox.path("a \"b\"\\\té")).unwrap();
    let flags = "--workload kmeans,svd3 --case 300x4 -k 5 --variant naive --threads 1 --rounds 2";
    let awkward = sandbox.path("a \"b\"\\\té");
    sandbox
        .run_with(
            &[("TMPDIR", awkward.to_str().unwrap())],
            &format!("bench {flags} --external c=./worker --out run"),
        )
        .exits(0);
    let rows = sandbox.rows("run/summary.csv");
    let own: Vec<_> = rows.iter().filter(|row| row["variant"] == "c").collect();
    assert!(own.len() == 1 && own[0]["status"] == "ok");
    assert!(sandbox.rows("run/samples.csv").iter().any(|row| row["stage"] == "assign"));
    let manifest: serde_json::Value = serde_json::from_str(&sandbox.read("run/run.json")).unwrap();
    let record = manifest["variants"]
        .as_array()
        .unwrap()
        .iter()
        .find(|record| record["name"] == "c")
        .unwrap();
    assert!(record["command"] == "./worker" && record["details"]["flags"] == "-O2");
    let compiler = record["details"]["compiler"].as_str().unwrap();
    assert!(
        compiler.contains('.') && (compiler.starts_with("gcc ") || compiler.starts_with("clang "))
    );
    let command = "run kmeans --case small --external c=./worker";
    assert!(sandbox.run(command).exits(0).stdout.contains("passes the checks"));
    sandbox.run(&format!("{command} --precision f32")).refuses_with(&["in f64 alone"]);
}

#[test]
fn every_type_of_input_and_output_passes_through_cpp() {
    if !has_program("c++") {
        return;
    }
    let source = r#"
        #include <algorithm>
        #include "cortexbench.h"
        template <class T> void echo(cb_call *call, const char *name, const T *from, T *to) {
            std::copy(from, from + cb_length(call, name, 0), to);
        }
        int main() {
            cb_offer offers[] = {
                {"lda", nullptr, [](cb_call *call) {
                    cb_shape pairs = cb_vector(cb_length(call, "values", 0));
                    echo(call, "indices", cb_input_u32(call, "indices"), cb_output_u32(call, "a", pairs));
                    echo(call, "values", cb_input_f64(call, "values"), cb_output_f64(call, "b", pairs));
                    double *c = cb_output_f64(call, "c", cb_vector(3));
                    c[0] = cb_number(call, "estimates_alpha", 1) + cb_number(call, "alpha", 9);
                    c[1] = cb_number(call, "sweeps", 20), c[2] = cb_length(call, "extent", 1);
                }},
                {"motion", nullptr, [](cb_call *call) {
                    cb_shape shape = {4, {1, 1, 1, 1}};
                    *cb_output_u8(call, "a", shape) = cb_input_u8(call, "frames")[0] | 255;
                }},
                {"pca", [](cb_call *call) {
                    *cb_output_f32(call, "a", cb_scalar()) = cb_input_f32(call, "x")[1] * cb_is(call, "mode", "V");
                }, [](cb_call *call) { cb_input_f32(call, "x"); }},
            };
            return cb_serve(offers, 3);
        }"#;
    let sandbox = Sandbox::new();
    compile(&sandbox, "c++ -x c++ -std=c++11", source);
    sandbox.write("x.dat", "2 7:3 1:4\n");
    sandbox.write("x.txt", "1 2.5\n3 5\n");
    let run = |arguments: &str| {
        sandbox.run(&format!("run {arguments} --external c=./worker --no-check --json"))
    };
    let found = run("lda --input x.dat --set alpha=0.25 --set alpha-mode=fixed").exits(0).json();
    assert_eq!(
        ["a", "b", "c"].map(|name| found[name].to_string()),
        ["[7,1]", "[3,4]", "[0.25,20,8]"]
    );
    assert!(found["details"]["flags"].as_str().unwrap().starts_with("-O1 or higher"));
    assert_eq!(run("motion --case small").exits(0).json()["a"].to_string(), "[[[[255]]]]");
    assert_eq!(run("pca x.txt 2 2 V").exits(0).json()["a"], 2.5);
    run("pca x.txt 2 2 --precision f64").refuses_with(&[r#""x" is of f64, not of f32"#]);
}
