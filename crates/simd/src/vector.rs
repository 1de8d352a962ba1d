//! The few vector operations that the kernels need.
//!
//! A kernel is written once, against [`Simd`] and [`Vector`]. A value of a `Simd` type proves that
//! the processor has its instructions, and vectors come only from such a value, so their
//! arithmetic is safe.

use std::ops::{Add, Div, Mul, Sub};
use std::sync::atomic::AtomicU32;

use crate::Element;

/// The lanes of the widest vector: AVX-512 in `f32`.
pub const MAX_LANES: usize = 16;

/// An instruction set that the processor is known to have.
pub trait Simd<T>: Copy {
    /// A register of elements.
    type Vector: Vector<T>;
    /// The elements in a vector.
    const LANES: usize;
    /// The vector registers that the instruction set has.
    const REGISTERS: usize;

    /// The value in every lane.
    fn splat(self, value: T) -> Self::Vector;

    /// # Safety
    /// `source` must be valid for reading `LANES` elements.
    unsafe fn read(self, source: *const T) -> Self::Vector;

    /// The first `LANES` elements.
    #[inline(always)]
    fn load(self, source: &[T]) -> Self::Vector {
        // SAFETY: the slice is cut to `LANES` elements.
        unsafe { self.read(source[..Self::LANES].as_ptr()) }
    }

    /// Loads up to `LANES` elements, and fills the other lanes with zeros.
    #[inline(always)]
    fn load_padded(self, source: &[T]) -> Self::Vector
    where
        T: Element,
    {
        let mut lanes = [T::zero(); MAX_LANES];
        for (index, lane) in lanes[..Self::LANES].iter_mut().enumerate() {
            *lane = source.get(index).copied().unwrap_or(T::zero());
        }
        self.load(&lanes)
    }

    /// One register tile of a matrix product.
    ///
    /// # Safety
    /// The operands must cover `ROWS` rows, `VECTORS` vectors and their depth, which is not zero.
    #[inline(always)]
    unsafe fn tile<const ROWS: usize, const VECTORS: usize>(
        self,
        operands: TileOperands<T>,
    ) -> [[Self::Vector; VECTORS]; ROWS]
    where
        T: Element,
    {
        // SAFETY: the caller vouches for the operands.
        unsafe { outer_products(self, operands) }
    }

    /// Adds one register tile of a matrix product to `sums`. The bounds are checked once, before the loop.
    #[inline(always)]
    fn add_tile<const ROWS: usize, const VECTORS: usize>(
        self,
        sums: [[Self::Vector; VECTORS]; ROWS],
        depth: usize,
        (left, [left_row_stride, left_column_stride]): (&[T], [usize; 2]),
        (right, right_stride): (&[T], usize),
    ) -> [[Self::Vector; VECTORS]; ROWS]
    where
        T: Element,
    {
        let span = |count: usize, stride: usize| count.saturating_sub(1).saturating_mul(stride);
        let last = span(ROWS, left_row_stride).saturating_add(span(depth, left_column_stride));
        assert!(last < left.len());
        assert!(span(depth, right_stride).saturating_add(VECTORS * Self::LANES) <= right.len());
        let operands = TileOperands {
            depth,
            left: left.as_ptr(),
            left_row_stride,
            left_column_stride,
            right: right.as_ptr(),
            right_stride,
            upcoming: std::ptr::null(),
            upcoming_stride: 0,
        };
        // SAFETY: the assertions show that both slices cover the tile.
        unsafe { add_outer_products(self, sums, operands) }
    }

    /// Reads the first atomics with one instruction, if there is one for that.
    #[inline(always)]
    fn load_atomics(self, _: &[AtomicU32]) -> Option<Self::Vector> {
        None
    }

    /// Overwrites the first atomics with one instruction, and says whether there is one for that.
    #[inline(always)]
    fn store_atomics(self, _: &[AtomicU32], _: Self::Vector) -> bool {
        false
    }
}

/// A register of elements, with arithmetic lane by lane.
pub trait Vector<T>:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    /// Computes self + a·b.
    fn add_product(self, a: Self, b: Self) -> Self;
    /// Computes self − a·b.
    fn sub_product(self, a: Self, b: Self) -> Self;
    /// The square root of each lane.
    fn sqrt(self) -> Self;
    /// The sum of the lanes.
    fn sum(self) -> T;
    /// The larger of each pair of lanes, none of which may be NaN.
    fn max(self, other: Self) -> Self;
    /// The smaller of each pair of lanes, none of which may be NaN.
    fn min(self, other: Self) -> Self;
    /// A bit for each lane, from the lowest, which is set where self ≥ other.
    fn at_least(self, other: Self) -> u32;

    /// # Safety
    /// `target` must be valid for writing a whole vector.
    unsafe fn write(self, target: *mut T);

    /// Overwrites the start of `target`.
    #[inline(always)]
    fn store(self, target: &mut [T]) {
        let lanes = size_of::<Self>() / size_of::<T>();
        // SAFETY: the slice is cut to a whole vector.
        unsafe { self.write(target[..lanes].as_mut_ptr()) }
    }
}

/// A computation and its operands, compiled once for each instruction set.
///
/// `run` and all that it calls must be `#[inline(always)]`: only code inlined into the dispatching
/// function is compiled with that function's target features.
pub trait Kernel<T> {
    /// Its result.
    type Output;
    /// Computes, with this instruction set.
    fn run<S: Simd<T>>(self, simd: S) -> Self::Output;
}

/// Some rows of the left operand, and some whole vectors of each row of the right one. Strides are
/// in elements.
#[derive(Clone, Copy)]
pub struct TileOperands<T> {
    /// The terms of each sum.
    pub depth: usize,
    /// The first element of the left operand.
    pub left: *const T,
    /// The distance from one of the left operand's rows to the next.
    pub left_row_stride: usize,
    /// The distance from one of the left operand's columns to the next.
    pub left_column_stride: usize,
    /// The first element of the right operand.
    pub right: *const T,
    /// The distance from one of the right operand's rows to the next.
    pub right_stride: usize,
    /// Memory that a later tile reads. A tile may fetch it into the L2 cache, and never reads it.
    pub upcoming: *const T,
    /// How much of it to fetch with each term.
    pub upcoming_stride: usize,
}

/// Σ over k of column k of the left operand, broadcast, times row k of the right one.
///
/// # Safety
/// The operands must cover `ROWS` rows, `VECTORS` vectors and their depth.
#[inline(always)]
pub(crate) unsafe fn outer_products<
    T: Element,
    S: Simd<T>,
    const ROWS: usize,
    const VECTORS: usize,
>(
    simd: S,
    operands: TileOperands<T>,
) -> [[S::Vector; VECTORS]; ROWS] {
    // SAFETY: the caller vouches for the operands.
    unsafe { add_outer_products(simd, [[simd.splat(T::zero()); VECTORS]; ROWS], operands) }
}

/// # Safety
/// As for [`outer_products`].
#[inline(always)]
unsafe fn add_outer_products<T: Element, S: Simd<T>, const ROWS: usize, const VECTORS: usize>(
    simd: S,
    mut sums: [[S::Vector; VECTORS]; ROWS],
    operands: TileOperands<T>,
) -> [[S::Vector; VECTORS]; ROWS] {
    let TileOperands { mut left, mut right, .. } = operands;
    // Not unrolled: the compiler would hoist the loads and spill the sums.
    for _ in 0..operands.depth {
        let mut row = [simd.splat(T::zero()); VECTORS];
        for (j, vector) in row.iter_mut().enumerate() {
            // SAFETY: the caller vouches for the right operand.
            *vector = unsafe { simd.read(right.add(j * S::LANES)) };
        }
        for (i, sums) in sums.iter_mut().enumerate() {
            // SAFETY: the caller vouches for the left operand.
            let factor = simd.splat(unsafe { *left.add(i * operands.left_row_stride) });
            for j in 0..VECTORS {
                sums[j] = sums[j].add_product(factor, row[j]);
            }
        }
        left = left.wrapping_add(operands.left_column_stride);
        right = right.wrapping_add(operands.right_stride);
    }
    sums
}
