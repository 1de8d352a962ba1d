//! The costs of all the senones that any node has, a byte for each in a vector.

use std::array::from_fn;

use cortexbench_core::sphinx::{GAUSSIANS, KEPT, Mixtures, SAVINGS, STREAMS, Shortlist};
use cortexbench_simd::{ByteKernel, ByteSimd, CACHE_LINE, Cpu};

/// Each of a stream's three ⊕ takes off up to 7, so this is added first. It raises every token's cost alike. A
/// term that saturates is too far above the first to count.
const BIAS: u8 = (KEPT as u8 - 1) * SAVINGS[0];

/// A frame's costs. Any 16-bit number is a place in them, so no lookup needs a test.
#[repr(align(64))]
pub(super) struct Costs(pub(super) [u16; 1 << 16]);

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line([u8; CACHE_LINE]);

/// The weights of the senones that are in use.
pub(super) struct Weights {
    /// A row for each stream's each Gaussian.
    lines: Vec<Line>,
    row_length: usize,
}

impl Weights {
    /// `senones` are the model's numbers of the senones, in the order of their costs.
    pub(super) fn new(mixtures: &Mixtures, senones: &[u16]) -> Self {
        let mut lines = Vec::new();
        for (stream, gaussian) in itertools::iproduct!(0..STREAMS, 0..=u8::MAX) {
            let all = mixtures.weights(stream, gaussian);
            let line =
                |own: &[u16]| from_fn(|n| own.get(n).map_or(0, |&own| all[usize::from(own)]));
            lines.extend(senones.chunks(CACHE_LINE).map(line).map(Line));
        }
        Self { lines, row_length: senones.len().div_ceil(CACHE_LINE) }
    }

    pub(super) fn score(&self, cpu: Cpu, frame: &[Shortlist; STREAMS], costs: &mut Costs) {
        cpu.run_on_bytes(Frame { weights: self, frame, costs });
    }
}

struct Frame<'a> {
    weights: &'a Weights,
    frame: &'a [Shortlist; STREAMS],
    costs: &'a mut Costs,
}

impl ByteKernel for Frame<'_> {
    #[inline(always)]
    fn run<S: ByteSimd>(self, simd: S) {
        let Weights { lines, row_length } = self.weights;
        let savings = simd.staircase(&SAVINGS);
        let mut terms = [[(&lines[..0], simd.splat(0)); KEPT]; STREAMS];
        for (stream, Shortlist { gaussians, gaps, .. }) in self.frame.iter().enumerate() {
            for j in 0..KEPT {
                let row = stream * GAUSSIANS + usize::from(gaussians[j]);
                terms[stream][j] =
                    (&lines[row * row_length..][..*row_length], simd.splat(gaps[j] + BIAS));
            }
        }
        let costs = &mut self.costs.0.as_chunks_mut::<CACHE_LINE>().0[..*row_length];
        for line in 0..*row_length {
            for first in (0..CACHE_LINE).step_by(S::LANES) {
                let mut sums = [simd.splat(0); STREAMS];
                for (sum, terms) in sums.iter_mut().zip(&terms) {
                    for (j, &(row, gap)) in terms.iter().enumerate() {
                        let term = simd.saturating_add(simd.load(&row[line].0[first..]), gap);
                        let [least, most] = simd.ordered(*sum, term);
                        let saving = simd.look_up(savings, simd.subtract(most, least));
                        *sum = if j == 0 { term } else { simd.subtract(least, saving) };
                    }
                }
                simd.store_sums(sums, &mut costs[line][first..]);
            }
        }
    }
}
