//! A frame with each row split by the column modulo 5, so that the same pixel of neighbouring blocks
//! lies in neighbouring lanes.

use cortexbench_core::motion::SIDE;
use cortexbench_simd::Cpu;

/// The blocks that are sought together.
pub(super) const LANES: usize = 16;

pub(super) type Lanes = [i16; LANES];

/// A square of N × N pixels for each of the blocks.
#[repr(align(64))]
pub(super) struct Window<const N: usize>(pub(super) [[Lanes; N]; N]);

impl<const N: usize> Window<N> {
    pub(super) fn zeros() -> Self {
        Self([[[0; LANES]; N]; N])
    }
}

pub(super) struct Planes {
    /// The greys are ordered by row, then by the column modulo 5, then by block. Spare lanes are
    /// zero.
    greys: Vec<u8>,
    stride: usize,
}

impl Planes {
    pub(super) fn new(cpu: Cpu, frame: &[u8], width: usize) -> Self {
        let stride = width / SIDE + LANES;
        let mut greys = vec![0; frame.len() / width * SIDE * stride];
        cpu.vectorize(
            #[inline(always)]
            || {
                for (row, planes) in frame.chunks(width).zip(greys.chunks_mut(SIDE * stride)) {
                    for (phase, plane) in planes.chunks_mut(stride).enumerate() {
                        for (grey, block) in plane.iter_mut().zip(row.as_chunks::<SIDE>().0) {
                            *grey = block[phase];
                        }
                    }
                }
            },
        );
        Self { greys, stride }
    }

    /// The first lane's square has its corner so many blocks down and across.
    #[inline(always)]
    pub(super) fn copy_to<const N: usize>(
        &self,
        window: &mut Window<N>,
        down: usize,
        across: usize,
    ) {
        for (i, row) in window.0.iter_mut().enumerate() {
            for (j, lanes) in row.iter_mut().enumerate() {
                let plane = (SIDE * down + i) * SIDE + j % SIDE;
                let greys = &self.greys[plane * self.stride + across + j / SIDE..][..LANES];
                for lane in 0..LANES {
                    lanes[lane] = greys[lane].into();
                }
            }
        }
    }
}
