//! Our side of `scripts/pca_benchmark.py`. It reads a row-major matrix of little-endian `f64`, and
//! for each line of standard input, `f32` or `f64`, prints the seconds of a fit and the eigenvalues.

use std::error::Error;
use std::time::Instant;

use cortexbench_pca::{Float, Mode, Pca};
use itertools::Itertools;
use ndarray::Array2;

fn time<T: Float>(pca: &Pca, x: &Array2<T>) -> Result<String, Box<dyn Error>> {
    let start = Instant::now();
    let model = pca.fit(x)?;
    Ok(format!("{} {}", start.elapsed().as_secs_f64(), model.eigenvalues().iter().format(" ")))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (file, columns, components) = std::env::args()
        .skip(1)
        .collect_tuple()
        .ok_or("usage: time_fit FILE COLUMNS COMPONENTS")?;
    let cells =
        std::fs::read(file)?.as_chunks().0.iter().copied().map(f64::from_le_bytes).collect_vec();
    let columns: std::num::NonZeroUsize = columns.parse()?;
    let double = Array2::from_shape_vec((cells.len() / columns, columns.get()), cells)?;
    let single = double.mapv(|value| value as f32);
    let pca = Pca::new().mode(Mode::Covariance).components(components.parse()?);
    for line in std::io::stdin().lines() {
        println!("{}", if line? == "f32" { time(&pca, &single) } else { time(&pca, &double) }?);
    }
    Ok(())
}
