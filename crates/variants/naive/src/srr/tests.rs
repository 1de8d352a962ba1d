//! The order of the sweeps, which only an image that has not converged can show.

use std::path::PathBuf;

use cortexbench_datasets::{Settings, WORKLOADS};

use super::*;

#[test]
fn two_sweeps_give_the_originals_pixels() {
    let Some(data) = std::env::var_os("CORTEXBENCH_TEST_DATA").map(PathBuf::from) else {
        return eprintln!("skipped: it needs CORTEXBENCH_TEST_DATA");
    };
    let srr = WORKLOADS.iter().find(|workload| workload.name == Srr::NAME).unwrap();
    let small = srr.builtin(&(srr.cases)()[0], &Settings::default()).unwrap();
    let small = Srr::decode::<f64>(&small.input()).unwrap();
    let image = reconstruct::<f64>(&Srr::default(), small.frames.view(), &small.warps(), 2);

    let expected =
        std::fs::read_to_string(data.join("expected/srr-built-in-small.pixels")).unwrap();
    assert_eq!(expected.lines().count(), 144);
    for line in expected.lines() {
        let cells: Vec<f64> = line.split(' ').map(|cell| cell.parse().unwrap()).collect();
        assert!((image[[cells[0] as usize, cells[1] as usize]] - cells[3]).abs() < 1e-9, "{line}");
    }
}
