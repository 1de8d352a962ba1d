//! A convolution as three matrix products. P has a row for each cell of each image, with a 1 for the bias
//! and then the inputs that the cell sees. With W the kernel and D the sums' errors, the sums are P·W, the
//! gradient is Pᵀ·D, and the patches' errors are D·Wᵀ.
//!
//! The maps' weights start 26 apart, so term 26a + b of map m is weight 26(m + a) + b. The weights are kept
//! as 26 rows, and then each row of W is a stretch of one of them.

use cortexbench_core::cnn::{KERNEL_SIDE, LAYERS, Layer};
use cortexbench_simd::{Buffer, Float, MAX_LANES, Simd, Vector};

use super::sheet::{Sheet, stride_of};
use super::{BATCH, Pass};

/// A product's rows are padded to a multiple of this.
const TALLEST_TILE: usize = 10;

pub(super) struct Convolution<T, const DEPTH: usize> {
    weights: Buffer<T>,
    pub(super) rates: Buffer<T>,
    gradients: Buffer<T>,
    patches: Buffer<T>,
    /// It holds W, and later its gradient.
    kernel: Buffer<T>,
    /// It holds the sums, and later D.
    sums: Buffer<T>,
    /// The weights in their own order, which is Wᵀ with rows that overlap.
    flat: Buffer<T>,
    patch_errors: Buffer<T>,
}

impl<T: Float, const DEPTH: usize> Convolution<T, DEPTH> {
    const LAYER: Layer = LAYERS[DEPTH];
    const PERIOD: usize = Self::LAYER.stride;
    const TERMS: usize = 1 + Self::LAYER.fan_in();
    const ROWS: usize = BATCH * Self::LAYER.cells();
    const PATCH: usize = Self::TERMS.next_multiple_of(MAX_LANES);
    /// The distance between two of the 26 rows.
    const STRIDE: usize =
        (Self::LAYER.maps + Self::TERMS / Self::PERIOD).next_multiple_of(MAX_LANES) + MAX_LANES;
    /// The inputs that a cell sees in one row of the layer below.
    const RUN: usize = KERNEL_SIDE * Self::LAYER.input_maps;

    /// Where the 26 rows have the layer's n-th weight.
    fn place(n: usize) -> usize {
        n % Self::PERIOD * Self::STRIDE + n / Self::PERIOD
    }

    pub(super) fn new(all: &[T]) -> Self {
        let [mut weights, rates, gradients] =
            [(); 3].map(|()| Buffer::zeros(Self::PERIOD * Self::STRIDE));
        let own = &all[Self::LAYER.weights()];
        own.iter().enumerate().for_each(|(n, &weight)| weights[Self::place(n)] = weight);
        let [rows, terms] =
            [Self::ROWS, Self::TERMS].map(|count| count.next_multiple_of(TALLEST_TILE));
        let width = Self::LAYER.maps.next_multiple_of(MAX_LANES);
        Self {
            weights,
            rates,
            gradients,
            patches: Buffer::zeros(rows * Self::PATCH),
            kernel: Buffer::zeros(terms * width),
            sums: Buffer::zeros(rows * width),
            flat: Buffer::zeros(own.len() + Self::PERIOD + MAX_LANES),
            patch_errors: Buffer::zeros(if DEPTH == 0 { 0 } else { rows * Self::PATCH }),
        }
    }

    pub(super) fn save(&self, all: &mut [T]) {
        for (n, weight) in all[Self::LAYER.weights()].iter_mut().enumerate() {
            *weight = self.weights[Self::place(n)];
        }
    }

    /// Visits each row of P with the place of its first input in the sheet below, and the place of its first
    /// map in its own sheet.
    #[inline(always)]
    fn for_each_cell(mut visit: impl FnMut(usize, usize, usize)) {
        let Layer { side, maps, input_side, input_maps, .. } = Self::LAYER;
        let strides = [Self::LAYER.inputs(), Self::LAYER.neurons()].map(stride_of);
        for image in 0..BATCH {
            for y in 0..side {
                for x in 0..side {
                    let (cell, corner) = (y * side + x, 2 * (y * input_side + x) * input_maps);
                    let row = image * side * side + cell;
                    visit(row, image * strides[0] + corner, image * strides[1] + cell * maps);
                }
            }
        }
    }

    #[inline(always)]
    fn gather_patches(&mut self, inputs: &[T]) {
        let (patches, input_row) =
            (&mut *self.patches, Self::LAYER.input_side * Self::LAYER.input_maps);
        Self::for_each_cell(
            #[inline(always)]
            |row, corner, _| {
                let patch = &mut patches[row * Self::PATCH..][..Self::TERMS];
                let seen = &inputs[corner..][..(KERNEL_SIDE - 1) * input_row + Self::RUN];
                patch[0] = T::one();
                for (i, run) in patch[1..].chunks_exact_mut(Self::RUN).enumerate() {
                    run.copy_from_slice(&seen[i * input_row..][..Self::RUN]);
                }
            },
        );
    }

    #[inline(always)]
    pub(super) fn forward<S: Simd<T>>(&mut self, simd: S, below: &Sheet<T>, own: &mut Sheet<T>) {
        let (maps, width) = (Self::LAYER.maps, Self::LAYER.maps.next_multiple_of(S::LANES));
        self.gather_patches(&below.outputs);
        for (term, row) in self.kernel.chunks_exact_mut(width).take(Self::TERMS).enumerate() {
            row.copy_from_slice(&self.weights[Self::place(term)..][..width]);
        }
        let (patches, kernel) = ((&*self.patches, [Self::PATCH, 1]), (&*self.kernel, width));
        multiply(simd, [Self::ROWS, Self::TERMS, width], patches, kernel, &mut self.sums);
        let (sums, outputs) = (&*self.sums, &mut *own.outputs);
        Self::for_each_cell(
            #[inline(always)]
            |row, _, first| outputs[first..][..maps].copy_from_slice(&sums[row * width..][..maps]),
        );
        own.activate(simd);
    }

    #[inline(always)]
    pub(super) fn backward<S: Simd<T>>(
        &mut self,
        simd: S,
        pass: Pass,
        below: &mut Sheet<T>,
        own: &mut Sheet<T>,
    ) {
        let (maps, width) = (Self::LAYER.maps, Self::LAYER.maps.next_multiple_of(S::LANES));
        let (errors, d) = (own.errors_of_sums(), &mut *self.sums);
        Self::for_each_cell(
            #[inline(always)]
            |row, _, first| {
                let (d, errors) = (&mut d[row * width..][..width], &errors[first..][..maps]);
                for at in (0..maps).step_by(S::LANES) {
                    simd.load_padded(&errors[at..]).store(&mut d[at..]);
                }
            },
        );
        if DEPTH > 0 {
            self.pass_errors_down(simd, pass, &mut below.errors);
        }
        if pass == Pass::Curvature {
            self.patches.iter_mut().for_each(|input| *input = *input * *input);
        }

        let (patches, d) = ((&*self.patches, [1, Self::PATCH]), (&*self.sums, width));
        multiply(simd, [Self::TERMS, Self::ROWS, width], patches, d, &mut self.kernel);
        self.gradients.fill(T::zero());
        for (term, row) in self.kernel.chunks_exact(width).take(Self::TERMS).enumerate() {
            add(simd, &mut self.gradients[Self::place(term)..][..width], row);
        }
        for at in (0..Self::PERIOD * Self::STRIDE).step_by(S::LANES) {
            let gradients = simd.load(&self.gradients[at..]);
            pass.apply(simd, gradients, &mut self.weights[at..], &mut self.rates[at..]);
        }
    }

    #[inline(always)]
    fn pass_errors_down<S: Simd<T>>(&mut self, simd: S, pass: Pass, below: &mut [T]) {
        let weights = &self.weights[..Self::PERIOD * Self::STRIDE];
        let periods = self.flat.chunks_exact_mut(Self::PERIOD);
        for (column, flat) in (0..Self::STRIDE).zip(periods) {
            (0..Self::PERIOD).for_each(|row| flat[row] = weights[row * Self::STRIDE + column]);
        }
        if pass == Pass::Curvature {
            self.flat.iter_mut().for_each(|weight| *weight = *weight * *weight);
        }
        let (maps, width) = (Self::LAYER.maps, Self::LAYER.fan_in().next_multiple_of(S::LANES));
        let d = (&*self.sums, [maps.next_multiple_of(S::LANES), 1]);
        let transposed = (&self.flat[1..], Self::PERIOD);
        multiply(simd, [Self::ROWS, maps, width], d, transposed, &mut self.patch_errors);

        let (patches, input_row) =
            (&*self.patch_errors, Self::LAYER.input_side * Self::LAYER.input_maps);
        below.fill(T::zero());
        Self::for_each_cell(
            #[inline(always)]
            |row, corner, _| {
                for (i, run) in patches[row * width..][..width].chunks_exact(Self::RUN).enumerate()
                {
                    add(simd, &mut below[corner + i * input_row..], run);
                }
            },
        );
    }
}

/// Adds the terms to the first sums, which must have room for whole vectors.
#[inline(always)]
fn add<T: Float, S: Simd<T>>(simd: S, sums: &mut [T], terms: &[T]) {
    for at in (0..terms.len()).step_by(S::LANES) {
        (simd.load(&sums[at..]) + simd.load_padded(&terms[at..])).store(&mut sums[at..]);
    }
}

/// Multiplies `rows` × `depth` by `depth` × `width`, where the width is whole vectors.
#[inline(always)]
fn multiply<T: Float, S: Simd<T>>(
    simd: S,
    shape @ [_, _, width]: [usize; 3],
    left: (&[T], [usize; 2]),
    right: (&[T], usize),
    out: &mut [T],
) {
    let (vectors, widest) = (width / S::LANES, if S::REGISTERS >= 32 { 4 } else { 2 });
    for first in (0..vectors / widest).map(|panel| panel * widest) {
        match widest {
            4 => multiply_panel::<T, S, 5, 4>(simd, shape, first, left, right, out),
            _ => multiply_panel::<T, S, 5, 2>(simd, shape, first, left, right, out),
        }
    }
    match vectors % widest {
        0 => {}
        1 => multiply_panel::<T, S, TALLEST_TILE, 1>(simd, shape, vectors - 1, left, right, out),
        2 => multiply_panel::<T, S, 5, 2>(simd, shape, vectors - 2, left, right, out),
        _ => multiply_panel::<T, S, 5, 3>(simd, shape, vectors - 3, left, right, out),
    }
}

/// Computes the product's columns from the vector `first` on.
#[inline(always)]
fn multiply_panel<T: Float, S: Simd<T>, const ROWS: usize, const VECTORS: usize>(
    simd: S,
    [rows, depth, width]: [usize; 3],
    first: usize,
    (left, strides): (&[T], [usize; 2]),
    (right, stride): (&[T], usize),
    out: &mut [T],
) {
    let (column, zeros) = (first * S::LANES, [[simd.splat(T::zero()); VECTORS]; ROWS]);
    for top in (0..rows).step_by(ROWS) {
        let tile = simd.add_tile(
            zeros,
            depth,
            (&left[top * strides[0]..], strides),
            (&right[column..], stride),
        );
        let out = &mut out[top * width + column..][..(ROWS - 1) * width + VECTORS * S::LANES];
        for (row, sums) in tile.into_iter().enumerate() {
            for (vector, sums) in sums.into_iter().enumerate() {
                sums.store(&mut out[row * width + vector * S::LANES..]);
            }
        }
    }
}
