//! PCA by a tiled Gram product, Householder reduction, and divide and conquer. Between the upload and the
//! answer, the host only launches kernels.

mod divide;
mod gram;
mod product;
mod reduce;

use cortexbench_core::pca::{Mode, PROJECTIONS, Pca, PcaOutput, SMALL_DEVIATION, SMALL_EIGENVALUE};
use cortexbench_core::task::{MATRIX, Shapes, Task};
use cortexbench_core::{Call, Details, Failure, Precision, Real, Setup, stage};
use ndarray::{Array2, ArrayView2, s};

use self::gram::Gram;
use self::product::Tiling;
use crate::runtime::{Layout, Memory, Queue, Source};

const FILES: [&str; 5] = [
    include_str!("product.cl"),
    include_str!("gram.cl"),
    include_str!("reduce.cl"),
    include_str!("divide.cl"),
    include_str!("project.cl"),
];

fn source(layout: Layout) -> Source {
    let tiling = Tiling::of(layout);
    // The f32 that is nearest to this limit lies above it.
    let is_single = layout.real_bytes == size_of::<f32>();
    let small_eigenvalue =
        if is_single { (SMALL_EIGENVALUE as f32).next_down().into() } else { SMALL_EIGENVALUE };
    Source::new(tiling.layout, &FILES)
        .define("TILE", tiling.tile)
        .define("SLAB", tiling.slab)
        .define("ITEM_ROWS", tiling.item_rows)
        .define("ITEM_VECTORS", tiling.item_vectors)
        .define("STEP_ROWS", reduce::STEP_ROWS)
        .define("PROJECTIONS", PROJECTIONS)
        .define_real("SMALL_DEVIATION", SMALL_DEVIATION)
        .define_real("SMALL_EIGENVALUE", small_eigenvalue)
}

pub(crate) fn prepare(pca: &Pca, shapes: &Shapes, setup: &Setup) -> Result<Details, Failure> {
    fn rehearse<T: Real>(pca: &Pca, shape: [usize; 2], setup: &Setup) -> Result<Details, Failure> {
        Queue::of::<T>(source)?
            .rehearse(Pca::NAME, setup, |call| solve(pca, Array2::<T>::zeros(shape).view(), call))
    }
    let shape = shapes.axes(MATRIX).ok_or("the input is not a matrix")?;
    match setup.precision {
        Precision::F32 => rehearse::<f32>(pca, shape, setup),
        _ => rehearse::<f64>(pca, shape, setup),
    }
}

/// The sizes of one call. Each stage is a method, which only launches its kernels.
struct Job<'a> {
    queue: &'a Queue,
    tiling: Tiling,
    mode: Mode,
    n: usize,
    m: usize,
    /// These are n and m with their padding.
    height: usize,
    width: usize,
}

pub(crate) fn solve<T: Real>(
    pca: &Pca,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<PcaOutput<T>, Failure> {
    let queue = &*Queue::of::<T>(source)?;
    let (tiling, (n, m)) = (Tiling::of(queue.layout), x.dim());
    let (height, width) = (n.next_multiple_of(tiling.slab), m.next_multiple_of(tiling.tile));
    let job = Job { queue, tiling, mode: pca.mode, n, m, height, width };

    let x = queue.upload(x.as_slice().ok_or("the input is not row-major")?, call)?;
    let a = queue.stage(stage::STANDARDISE, || job.standardise(x))?;
    let Gram { c, unit, scaled } = queue.stage(stage::GRAM, || job.gram(&a))?;
    let (tridiagonal, reflectors) =
        queue.stage(stage::TRIDIAGONALISE, || job.tridiagonalise(scaled))?;
    let (scaled_values, vectors) =
        queue.stage(stage::DIAGONALISE, || job.diagonalise(tridiagonal))?;
    queue.stage(stage::BACK_TRANSFORM, || job.back_transform(reflectors, &vectors))?;

    let (values, leading) = (queue.allocate(m)?, queue.allocate::<T>(2 * PROJECTIONS * width)?);
    let (by_rows, by_columns) =
        (queue.allocate(n * PROJECTIONS)?, queue.allocate(m * PROJECTIONS)?);
    queue.stage(stage::PROJECT, || {
        queue.launch(
            "take_leading",
            [width.div_ceil(queue.layout.group())],
            &[&scaled_values, &unit, &vectors, &values, &leading, &m, &width],
        )?;
        queue.launch("project", [n], &[&a, &leading, &0, &by_rows, &width])?;
        queue.launch("project", [m], &[&c, &leading, &PROJECTIONS, &by_columns, &width])
    })?;

    let mut download = |memory: &Memory<'_, T>, shape: [usize; 2], [rows, columns]: [usize; 2]| {
        let padded = Array2::from_shape_vec(shape, queue.download(memory, call)?)?;
        Ok::<_, Failure>(padded.slice_move(s![..rows, ..columns]))
    };
    let vectors = download(&vectors, [width, width], [m, m])?;
    let by_rows = download(&by_rows, [n, PROJECTIONS], [n, m.min(PROJECTIONS)])?;
    let by_columns = download(&by_columns, [m, PROJECTIONS], [m, m.min(PROJECTIONS)])?;
    Ok(PcaOutput::new(queue.download(&values, call)?.into(), vectors, by_rows, by_columns))
}

impl Job<'_> {
    /// The tiles along a side of C.
    fn tiles(&self) -> usize {
        self.width / self.tiling.tile
    }
}
