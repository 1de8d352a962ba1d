//! Lloyd's algorithm, with every distance in every pass. The host reads one word after every few passes.

use cortexbench_core::kmeans::{Kmeans, KmeansOutput, MAX_PASSES};
use cortexbench_core::task::{MATRIX, Shapes, Task};
use cortexbench_core::{Call, Details, Failure, Precision, Real, Setup, stage};
use ndarray::{Array2, ArrayView2};

use crate::runtime::{Kind, Layout, Queue, Source};

/// The passes that are launched before the host asks whether the labels have settled.
const PASSES_AT_ONCE: usize = 8;
/// The points and the centres whose distances a team finds together.
const POINTS: usize = 4;
const CENTRES: usize = 4;
/// A GPU's reads coalesce over so many items.
const WARP: usize = 32;

/// The items that share a point's columns.
fn team(layout: &Layout, columns: usize) -> usize {
    if columns < WARP { 1 } else { layout.group().min(WARP) }
}

/// The columns that one item sums. A processor's compiler makes vectors of them.
fn span(layout: &Layout) -> usize {
    match layout.kind {
        Kind::Gpu => 1,
        Kind::Cpu => 128,
    }
}

fn source(layout: Layout, columns: usize) -> Source {
    let mut layout = layout.scalar_on_gpu(128);
    if columns < 2 * layout.lanes {
        layout.lanes = 1;
    }
    Source::new(layout, &[include_str!("kernels.cl")])
        .define("TEAM", team(&layout, columns))
        .define("SPAN", span(&layout))
        .define("POINTS", POINTS)
        .define("CENTRES", CENTRES)
}

pub(crate) fn prepare(kmeans: &Kmeans, shapes: &Shapes, setup: &Setup) -> Result<Details, Failure> {
    fn rehearse<T: Real>(
        kmeans: &Kmeans,
        [n, m]: [usize; 2],
        setup: &Setup,
    ) -> Result<Details, Failure> {
        let queue = Queue::of::<T>(|layout| source(layout, m))?;
        queue.rehearse(Kmeans::NAME, setup, |call| {
            solve(kmeans, Array2::<T>::zeros((n, m)).view(), call)
        })
    }
    let shape = shapes.axes(MATRIX).ok_or("the input is not a matrix")?;
    match setup.precision {
        Precision::F32 => rehearse::<f32>(kmeans, shape, setup),
        _ => rehearse::<f64>(kmeans, shape, setup),
    }
}

pub(crate) fn solve<T: Real>(
    kmeans: &Kmeans,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<KmeansOutput<T>, Failure> {
    let ((n, m), k) = (x.dim(), kmeans.k());
    let queue = Queue::of::<T>(|layout| source(layout, m))?;
    let layout = &queue.layout;
    // Runs of √n rows make both sums equally long. With k rows or more, their sums take no more room than x.
    let run_rows = n.isqrt().max(k);
    let runs = n.div_ceil(run_rows);
    let teams = layout.group() / team(layout, m);
    let span_groups = (k * m.div_ceil(span(layout))).div_ceil(layout.group());

    let centres = queue.upload(&Vec::from_iter(kmeans.first_centres(x)), call)?;
    let x = queue.upload(x.as_slice().ok_or("the input is not row-major")?, call)?;
    let (labels, errors) = (queue.filled(n, 0_u32)?, queue.allocate::<T>(n)?);
    queue.stage(stage::CLUSTER, || {
        let (sums, counts) = (queue.allocate::<T>(runs * k * m)?, queue.allocate::<u32>(runs * k)?);
        let (stamps, changes) = (queue.filled(runs * k, 0_u32)?, queue.filled(MAX_PASSES + 1, 0)?);
        for pass in 1..=MAX_PASSES {
            queue.launch(
                "assign",
                [n.div_ceil(teams * POINTS)],
                &[&x, &centres, &labels, &stamps, &changes, &pass, &n, &m, &k, &run_rows],
            )?;
            queue.launch(
                "sum_clusters",
                [span_groups, runs],
                &[&x, &labels, &stamps, &sums, &counts, &pass, &n, &m, &k, &run_rows],
            )?;
            queue.launch(
                "move_centres",
                [span_groups],
                &[&sums, &counts, &changes, &centres, &pass, &m, &k, &runs],
            )?;
            if pass % PASSES_AT_ONCE == 0 && queue.peek(&changes, pass)? == 0 {
                break;
            }
        }
        queue.launch("measure", [n.div_ceil(teams)], &[&x, &centres, &labels, &errors, &n, &m])
    })?;

    let labels = queue.download(&labels, call)?.into_iter().map(|label| label as usize).collect();
    let error = queue.download(&errors, call)?.into_iter().map(T::widen).sum();
    Ok(KmeansOutput::new(labels, T::of(error)))
}
