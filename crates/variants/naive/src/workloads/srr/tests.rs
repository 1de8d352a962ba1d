//! The order of the sweeps, which only an image that has not converged can show.

use cortexbench_datasets::{Settings, WORKLOADS};

use super::*;

#[test]
fn two_sweeps_give_the_originals_pixels() {
    let srr = WORKLOADS.iter().find(|workload| workload.name == Srr::NAME).unwrap();
    let small = srr.builtin(&(srr.cases)()[0], &Settings::default()).unwrap();
    let small = Srr::decode::<f64>(&small.input()).unwrap();
    let image = reconstruct::<f64>(&Srr::default(), small.frames.view(), &small.warps(), 2);

    // Each line has a row, a column, and the original program's pixel after 256 sweeps and after 2.
    let expected = include_str!("../../../fixtures/srr-small.pixels");
    assert_eq!(expected.lines().count(), 144);
    for line in expected.lines() {
        let cells: Vec<f64> = line.split(' ').map(|cell| cell.parse().unwrap()).collect();
        assert!((image[[cells[0] as usize, cells[1] as usize]] - cells[3]).abs() < 1e-9, "{line}");
    }
}
