//! The eigenvectors: Q, and then every rotation of the QL iteration applied to it.
//!
//! Both act on each row of Z alone, so a work-item takes a strip of rows through a whole batch.

use cortexbench_core::{Call, Failure, Real, stage};
use cortexbench_textbook::ql::{descending_order, diagonalise};
use ndarray::{Array1, Array2};

use super::reduce::Reduced;
use super::{BLOCK, LANES, TRANSFER, cells};
use crate::queue::Queue;

/// One launch applies so many reflectors. A graphics driver ends a kernel that runs for too long.
const REFLECTORS: usize = 128;
const ROTATIONS: usize = 1 << 16;
const GROUP: usize = BLOCK / LANES;

/// Finds the eigenpairs in descending order, with a column for each vector.
pub(super) fn eigenpairs<T: Real>(
    queue: &Queue,
    Reduced { diagonal, off_diagonal, reflectors }: &mut Reduced<T>,
    call: &mut Call,
) -> Result<(Array1<T>, Array2<T>), Failure> {
    let (m, width) = reflectors.dim();
    let place = |row: usize, column: usize| (row / LANES * width + column) * LANES + row % LANES;
    let (z, reflectors) = call.stage(TRANSFER, || {
        let mut identity = vec![T::zero(); width * width];
        (0..m).for_each(|i| identity[place(i, i)] = T::one());
        Ok::<_, Failure>((queue.upload(&identity)?, queue.upload(cells(reflectors))?))
    })?;

    call.stage(stage::BACK_TRANSFORM, || {
        let kernel = queue.kernel("form_q")?;
        for start in (0..m).step_by(REFLECTORS).rev() {
            let end = m.min(start + REFLECTORS);
            let arguments =
                [(&z).into(), (&reflectors).into(), start.into(), end.into(), width.into()];
            queue.launch(&kernel, [width / LANES], [GROUP], &arguments)?;
        }
        queue.finish()
    })?;

    call.stage(stage::DIAGONALISE, || {
        let kernel = queue.kernel("rotate_columns")?;
        // The device works on one batch while the host finds the next.
        let launch = |Batch { ends, turns }: Batch<T>| {
            if ends.is_empty() {
                return Ok(());
            }
            let sweeps = ends.len();
            let (ends, turns) = (queue.upload(&ends)?, queue.upload(&turns)?);
            let arguments =
                [(&z).into(), (&ends).into(), (&turns).into(), sweeps.into(), width.into()];
            queue.launch(&kernel, [width / LANES], [GROUP], &arguments)
        };
        let (mut batch, mut launched) = (Batch::new(), Ok(()));
        diagonalise(diagonal, off_diagonal, |i, s, c| {
            batch.push(i as u32, s, c);
            if batch.turns.len() == ROTATIONS {
                let full = std::mem::replace(&mut batch, Batch::new());
                if launched.is_ok() {
                    launched = launch(full);
                }
            }
        })?;
        launched.and_then(|()| launch(batch))?;
        queue.finish()
    })?;

    call.stage(TRANSFER, || {
        let (z, order) = (queue.read(&z, width * width)?, descending_order(diagonal));
        let vectors = Array2::from_shape_fn((m, m), |(i, k)| z[place(i, order[k])]);
        Ok((order.iter().map(|&k| T::of(diagonal[k])).collect(), vectors))
    })
}

/// Rotations, as the kernel takes them.
struct Batch<T> {
    ends: Vec<[u32; 2]>,
    turns: Vec<[T; 2]>,
}

impl<T: Real> Batch<T> {
    fn new() -> Self {
        Self { ends: Vec::new(), turns: Vec::new() }
    }

    fn push(&mut self, i: u32, s: f64, c: f64) {
        match self.ends.last_mut() {
            Some([_, last]) if *last == i + 1 => *last = i,
            _ => self.ends.push([i + 1, i]),
        }
        self.turns.push([s, c].map(T::of));
    }
}
