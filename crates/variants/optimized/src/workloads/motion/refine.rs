//! The fraction of each lane's vector.
//!
//! With the gradients doubled, every sum is a whole number below 2²³, and so exact in `f32`. The
//! products of two sums are exact in `f64`.

use cortexbench_core::motion::SIDE;

use super::planes::{LANES, Lanes, Window};
use super::search::REACH;

/// Each lane's x, and each lane's y.
#[inline(always)]
pub(super) fn refine(
    Window(blocks): &Window<SIDE>,
    Window(window): &Window<REACH>,
    best: Lanes,
) -> [[f64; LANES]; 2] {
    let Window(patches) = &mut Window::<SIDE>::zeros();
    for lane in 0..LANES {
        let from_corner =
            &window.as_flattened()[best[lane] as usize..][..(SIDE - 1) * REACH + SIDE];
        for i in 0..SIDE {
            for j in 0..SIDE {
                patches[i][j][lane] = from_corner[i * REACH + j][lane];
            }
        }
    }

    let neighbours = |at: usize| {
        (at.saturating_sub(1), (at + 1).min(SIDE - 1), 1 + i16::from(at == 0 || at == SIDE - 1))
    };
    let [mut a, mut b, mut c, mut p, mut q] = [[0.0_f32; LANES]; 5];
    for i in 0..SIDE {
        for j in 0..SIDE {
            let ((above, below, down), (before, after, across)) = (neighbours(i), neighbours(j));
            for lane in 0..LANES {
                let x = f32::from(across * (patches[i][after][lane] - patches[i][before][lane]));
                let y = f32::from(down * (patches[below][j][lane] - patches[above][j][lane]));
                let z = f32::from(blocks[i][j][lane] - patches[i][j][lane]);
                a[lane] += x * x;
                b[lane] += x * y;
                c[lane] += y * y;
                p[lane] += z * x;
                q[lane] += z * y;
            }
        }
    }

    let [mut xs, mut ys] = [[0.0; LANES]; 2];
    for lane in 0..LANES {
        let [a, b, c, p, q] =
            [a[lane] as f64, b[lane] as f64, c[lane] as f64, p[lane] as f64, q[lane] as f64];
        let determinant = a * c - b * b;
        let scale = if determinant == 0.0 { 0.0 } else { 2.0 / determinant };
        let (top, left) = (best[lane] / REACH as i16, best[lane] % REACH as i16);
        xs[lane] = f64::from(left - SIDE as i16) + (c * p - b * q) * scale;
        ys[lane] = f64::from(top - SIDE as i16) + (a * q - b * p) * scale;
    }
    [xs, ys]
}
