//! Chebyshev iteration in `f32`, refined in the input's precision.
//!
//! A's eigenvalues are known to lie in [2.5, 6.5], so the steps are fixed in advance and need no dot
//! product. Each pixel's arithmetic is therefore the same however the rows are shared out. Eight
//! steps divide the residual by 55,000, which `f32` can do, and three such passes reach 64·ε in `f64`.
//! The mended job has a wider spectrum, and takes three times the steps.

mod operator;
mod right_side;
mod spread;
#[cfg(test)]
mod tests;

use cortexbench_core::srr::{SCALE, Srr, SrrData, SrrOutput, Warp};
use cortexbench_core::{Call, Failure, Quirks, Real};
use cortexbench_linalg::Engine;
use cortexbench_simd::{Cpu, Float, Team};
use cortexbench_textbook::frames::Start;
use itertools::izip;
use ndarray::{Array2, ArrayView3};

use self::operator::Operator;
use self::right_side::{Sample, right_side};
use self::spread::{Bands, window_sums};

/// The work of one pixel, over all the steps.
const FLOPS_A_PIXEL: f64 = 800.0;

pub(crate) fn solve<T: Real + Float>(
    srr: &Srr,
    data: &SrrData<T>,
    call: &mut Call,
) -> Result<SrrOutput<T>, Failure> {
    let engine = Engine::new()?.with_threads(call.threads());
    Ok(SrrOutput::new(reconstruct(&engine, srr, data, call)))
}

fn reconstruct<T: Real + Float>(
    engine: &Engine,
    srr: &Srr,
    data: &SrrData<T>,
    call: &mut Call,
) -> Array2<T> {
    if srr.quirks == Quirks::Keep {
        return solve_system(engine, srr, data.frames.view(), &data.warps(), call);
    }
    let start = call.stage("start", || Start::new(data, srr.warps(data)));
    let correction = solve_system(engine, srr, start.misfits.view(), &start.warps, call);
    start.finish(correction)
}

fn solve_system<T: Real + Float>(
    engine: &Engine,
    srr: &Srr,
    frames: ArrayView3<'_, impl Sample>,
    warps: &[Warp],
    call: &mut Call,
) -> Array2<T> {
    let ((_, height, width), cpu) = (frames.dim(), engine.cpu());
    let (height, width) = (SCALE * height, SCALE * width);
    let image = engine.with_team(FLOPS_A_PIXEL * (height * width) as f64, |team| {
        let bands = Bands::new(height, width, team.size());
        let h = call.stage("right-side", || right_side(cpu, team, bands, frames, warps));
        call.stage("solve", || {
            let (passes, steps) = if size_of::<T>() == size_of::<f32>() { (1, 9) } else { (3, 8) };
            let steps = if srr.quirks == Quirks::Keep { steps } else { 3 * steps };
            let exact = Operator::<T>::new(srr, warps, bands);
            let mut correction = Correction::new(srr, Operator::new(srr, warps, bands));
            let mut f = vec![T::zero(); h.len()];
            for pass in 0..passes {
                correction.start(cpu, team, &h, (pass > 0).then_some((&exact, &f)));
                correction.iterate(cpu, team, steps);
                correction.add_to(cpu, team, &mut f);
            }
            f
        })
    });
    Array2::from_shape_vec((height, width), image).expect("it has a number for each pixel")
}

/// The iteration for A·d = r, where r is the residual so far.
struct Correction {
    operator: Operator<f32>,
    /// The middle of A's spectrum.
    centre: f64,
    /// The residual r, divided by `centre`.
    residual: Vec<f32>,
    before: Vec<f32>,
    current: Vec<f32>,
}

impl Correction {
    fn new(srr: &Srr, operator: Operator<f32>) -> Self {
        let (damping, data_weight) = srr.weights();
        let [residual, before, current] = [(); 3].map(|()| vec![0.0; operator.bands.pixels()]);
        Self { operator, centre: damping + data_weight / 2.0, residual, before, current }
    }

    /// Forms r = h − A·f, or h where there is no f yet, and takes the first step from d = 0.
    fn start<T: Float>(
        &mut self,
        cpu: Cpu,
        team: &mut Team<'_>,
        h: &[T],
        product: Option<(&Operator<T>, &[T])>,
    ) {
        let Self { operator: Operator { bands, damping, .. }, centre, residual, before, current } =
            self;
        let (width, damping, scale) =
            (bands.width, T::nearest(*damping), T::nearest(1.0 / *centre));
        let tasks = izip!(bands.split(residual), bands.split(before), bands.split(current));
        team.for_each(tasks, |((rows, residual), (_, before), (_, current))| {
            let (h, first) = (&h[rows.start * width..], rows.start);
            match product {
                Some((a, f)) => a.for_each_row(
                    cpu,
                    f,
                    rows,
                    #[inline(always)]
                    |y, spread| {
                        let at = (y - first) * width;
                        for (r, &h, &f, sum) in izip!(
                            &mut residual[at..][..width],
                            &h[at..],
                            &f[y * width..],
                            window_sums(spread)
                        ) {
                            *r = ((h - damping * f - sum) * scale).widened() as f32;
                        }
                    },
                ),
                None => cpu.vectorize(
                    #[inline(always)]
                    || {
                        residual
                            .iter_mut()
                            .zip(h)
                            .for_each(|(r, &h)| *r = (h * scale).widened() as f32);
                    },
                ),
            }
            before.fill(0.0);
            current.copy_from_slice(residual);
        });
    }

    /// dₖ₊₁ = dₖ₋₁ + ω·(dₖ − dₖ₋₁ + (r − A·dₖ) / centre), up to d of so many steps (Golub and Varga, 1961).
    fn iterate(&mut self, cpu: Cpu, team: &mut Team<'_>, steps: usize) {
        let Self { operator, residual, before, current, .. } = self;
        // The radius is half the width of the spectrum, as a share of its centre.
        let (centre, radius) = (self.centre, 1.0 - operator.damping / self.centre);
        let (width, mut omega) = (operator.bands.width, 2.0);
        for _ in 1..steps {
            omega = 1.0 / (1.0 - radius * radius * omega / 4.0);
            let [of_before, of_current, of_residual, of_sum] =
                [1.0 - omega, omega * radius, omega, omega / centre].map(|x| x as f32);
            team.for_each(operator.bands.split(before), |(rows, band)| {
                let first = rows.start;
                operator.for_each_row(
                    cpu,
                    current,
                    rows,
                    #[inline(always)]
                    |y, spread| {
                        let (row, at) = (&mut band[(y - first) * width..][..width], y * width);
                        for (next, &d, &r, sum) in
                            izip!(row, &current[at..], &residual[at..], window_sums(spread))
                        {
                            *next = (of_before * *next + of_current * d)
                                + (of_residual * r - of_sum * sum);
                        }
                    },
                );
            });
            std::mem::swap(before, current);
        }
    }

    fn add_to<T: Float>(&self, cpu: Cpu, team: &mut Team<'_>, f: &mut [T]) {
        let bands = self.operator.bands;
        team.for_each(bands.split(f), |(rows, band)| {
            let terms = &self.current[rows.start * bands.width..];
            cpu.vectorize(
                #[inline(always)]
                || {
                    band.iter_mut().zip(terms).for_each(|(f, &d)| *f += T::nearest(d.into()));
                },
            );
        });
    }
}
