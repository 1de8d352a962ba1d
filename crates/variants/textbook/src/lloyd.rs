//! Lloyd's algorithm: every distance in every pass.

use std::hint::black_box;

use cortexbench_core::kmeans::{Kmeans, KmeansOutput, MAX_PASSES};
use cortexbench_probe::{Labelled, Scalar, Source};
use ndarray::ArrayView2;

/// This file.
pub const SOURCE: Source = Source { file: file!(), text: include_str!("lloyd.rs") };

/// Clusters the rows.
pub fn lloyd<T: Scalar>(kmeans: &Kmeans, x: ArrayView2<'_, T>) -> KmeansOutput<T> {
    let m = x.ncols();
    let mut centres: Vec<T> = kmeans.first_centres(x).into_iter().collect();
    let x = x.as_standard_layout();
    let data = x.as_slice().expect("the layout is standard");
    let mut labels = vec![usize::MAX; x.nrows()];
    for _ in 0..MAX_PASSES {
        if !assign(data, &centres, m, &mut labels) {
            break;
        }
        move_centres(data, &mut centres, m, &labels);
    }

    let _function = T::function("error");
    let errors = T::each("er.L1", data.chunks(m).zip(&labels)).map(|(point, label)| {
        point.iter().zip(&centres[label * m..]).map(|(&x, &c)| (x - c) * (x - c)).sum()
    });
    let error = errors.sum();
    KmeansOutput::new(labels.into(), error)
}

/// Returns whether any label changed.
#[inline(never)]
fn assign<T: Scalar>(data: &[T], centres: &[T], m: usize, labels: &mut [usize]) -> bool {
    let _function = T::function("assign");
    let _pass = T::branch("as.L1");
    let (data, centres) = (Labelled::new("as.m1", data, m), Labelled::new("as.m2", centres, m));
    let mut changed = false;
    for (h, label) in T::each("as.L1.1", labels.iter_mut().enumerate()) {
        let data = data.row(h);
        let (mut nearest, mut least) = (0, T::of(f64::INFINITY));
        for (i, centres) in T::each("as.L1.1.1", centres.rows_from(0)) {
            let mut distance = T::ZERO.named("as.s1");
            for j in T::each("as.L1.1.1.1", 0..m) {
                let step = data.get(h, j) - centres.get(i, j);
                distance = T::statement("K1", distance + step * step);
                // This emits no instruction. It keeps the loop rolled, as the original's is, where LLVM's
                // unrolling would cost a third more on points of two coordinates.
                black_box(());
            }
            if distance < least {
                (nearest, least) = (i, distance);
            }
        }
        changed |= std::mem::replace(label, nearest) != nearest;
    }
    changed
}

#[inline(never)]
fn move_centres<T: Scalar>(data: &[T], centres: &mut [T], m: usize, labels: &[usize]) {
    let _function = T::function("move");
    let mut counts = vec![0_usize; centres.len() / m];
    centres.fill(T::ZERO);
    for (point, &label) in T::each("mo.L1", data.chunks_exact(m).zip(labels)) {
        counts[label] += 1;
        for (sum, &x) in T::each("mo.L1.1", centres[label * m..][..m].iter_mut().zip(point)) {
            *sum += x;
        }
    }
    for (centre, count) in T::each("mo.L2", centres.chunks_mut(m).zip(counts)) {
        centre.iter_mut().for_each(|sum| *sum /= T::of(count.max(1) as f64));
    }
}
