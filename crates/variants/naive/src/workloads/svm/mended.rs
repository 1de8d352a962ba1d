//! The solver for the mended job, which takes the pair that violates the optimum's conditions most (Keerthi
//! and others, 2001) until the duality gap is small. It works on cᵢ = aᵢ·yᵢ, and on gᵢ = yᵢ − Σcⱼ·kᵢⱼ.

use cortexbench_core::svm::{MENDED_GAP, Model};
use cortexbench_probe::Scalar;
use ndarray::ArcArray2;

use super::kernel::kernel;
use super::original::clamp;

const MOST_STEPS: usize = 10_000_000;

pub(super) fn train<T: Scalar>(x: &ArcArray2<T>, y: Vec<T>, penalty: T) -> Model<T> {
    let (_function, rows) = (T::function("mend"), 0..y.len());
    let high = Vec::from_iter(y.iter().map(|&y| if y > T::ZERO { penalty } else { T::ZERO }));
    let low = Vec::from_iter(high.iter().map(|&high| high - penalty));
    let (mut c, mut g, mut b) = (vec![T::ZERO; y.len()], y.clone(), T::ZERO);
    for _ in T::each("me.L1", 0..MOST_STEPS) {
        let can_rise = rows.clone().filter(|&m| c[m] < high[m]);
        let can_fall = rows.clone().filter(|&m| c[m] > low[m]);
        let i = can_rise.reduce(|best, m| if g[m] > g[best] { m } else { best });
        let j = can_fall.reduce(|best, m| if g[m] < g[best] { m } else { best });
        let (i, j) = i.zip(j).expect("the weights sum to zero, and both signs have rows");
        b = -(g[i] + g[j]) / T::of(2.0);

        let half_square = rows.clone().map(|m| c[m] * (y[m] - g[m])).sum::<T>() / T::of(2.0);
        let slacks = rows.clone().map(|m| y[m] * (g[m] + b)).filter(|&slack| slack > T::ZERO);
        let primal = half_square + penalty * slacks.sum();
        let dual = c.iter().map(|&c| c.abs()).sum::<T>() - half_square;
        if primal - dual <= T::of(MENDED_GAP / 10.0) * primal {
            break;
        }

        let differences = rows.clone().map(|m| kernel((x, i), (x, m)) - kernel((x, j), (x, m)));
        let differences = Vec::from_iter(differences);
        let best = (g[i] - g[j]) / (differences[i] - differences[j]).abs();
        let step = clamp(clamp(best, T::ZERO, high[i] - c[i]), T::ZERO, c[j] - low[j]);
        (c[i], c[j]) = (clamp(c[i] + step, low[i], high[i]), clamp(c[j] - step, low[j], high[j]));
        g.iter_mut().zip(differences).for_each(|(g, difference)| *g -= step * difference);
    }
    Model { alphas: c.into_iter().map(T::abs).collect(), offset: b }
}
