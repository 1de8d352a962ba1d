//! The inner loops, compiled for each instruction set and chosen at run time.

use cortexbench_linalg::{Engine, Error};

use crate::loops::{Element, Loops, Rotation, STRIP_VECTORS, TILE};

type Rows<'a, T> = [&'a [T]; TILE];
type SubtractTwo<T> = unsafe fn(&mut [T], T, &[T], T, &[T]);

/// Functions that this processor can run.
#[derive(Clone, Copy)]
pub(crate) struct Kernels<T> {
    lanes: usize,
    dot: unsafe fn(&[T], &[T]) -> T,
    add_scaled: unsafe fn(&mut [T], T, &[T]),
    subtract_two: SubtractTwo<T>,
    rotate: unsafe fn(&mut [T], &mut [T], T, T),
    dot_tile: unsafe fn(Rows<'_, T>, Rows<'_, T>) -> [[T; TILE]; TILE],
    sweep: unsafe fn(&mut [T], &[Rotation<T>]),
}

/// Where the hot ones' machine code is.
pub(crate) struct Code {
    pub(crate) dot: *const (),
    pub(crate) add_scaled: *const (),
    pub(crate) rotate: *const (),
    pub(crate) dot_tile: *const (),
    pub(crate) sweep: *const (),
}

/// The table for vectors of `$bytes`, with `$attribute` on each function.
macro_rules! compile {
    (#[$attribute:meta] $bytes:literal, fused: $fused:expr, dot: $dot:ident) => {{
        macro_rules! function {
            ($name:ident $parameters:tt $arguments:tt -> $output:ty) => {{
                #[$attribute]
                fn $name<T: Element, const N: usize> $parameters -> $output {
                    Loops::<N, { $fused }>::$name $arguments
                }
                if size_of::<T>() == 4 { $name::<T, { $bytes / 4 }> } else { $name::<T, { $bytes / 8 }> }
            }};
        }
        Kernels {
            lanes: $bytes / size_of::<T>(),
            dot: function!($dot(a: &[T], b: &[T])(a, b) -> T),
            add_scaled: function!(add_scaled(y: &mut [T], f: T, x: &[T])(y, f, x) -> ()),
            subtract_two: function!(
                subtract_two(y: &mut [T], f: T, a: &[T], g: T, b: &[T])(y, f, a, g, b) -> ()
            ),
            rotate: function!(rotate(a: &mut [T], b: &mut [T], s: T, c: T)(a, b, s, c) -> ()),
            dot_tile: function!(
                dot_tile(a: Rows<'_, T>, b: Rows<'_, T>)(a, b) -> [[T; TILE]; TILE]
            ),
            sweep: function!(sweep(strip: &mut [T], all: &[Rotation<T>])(strip, all) -> ()),
        }
    }};
}

impl<T: Element> Kernels<T> {
    /// `naive`'s arithmetic, for the instruction set that `naive` is compiled for.
    pub(crate) fn scalar() -> Self {
        compile!(#[inline(never)] 16, fused: false, dot: ordered_dot)
    }

    /// The kernels for the SIMD level that `optimized` uses. An engine has only a level that can
    /// run here.
    pub(crate) fn widest() -> Result<Self, Error> {
        Ok(match Engine::new()?.level() {
            #[cfg(target_arch = "x86_64")]
            cortexbench_linalg::SimdLevel::Avx512 => {
                compile!(#[target_feature(enable = "avx512f")] 64, fused: true, dot: dot)
            }
            #[cfg(target_arch = "x86_64")]
            cortexbench_linalg::SimdLevel::Avx2 => {
                compile!(#[target_feature(enable = "avx2,fma")] 32, fused: true, dot: dot)
            }
            _ => compile!(#[inline(never)] 16, fused: cfg!(target_arch = "aarch64"), dot: dot),
        })
    }

    pub(crate) fn code(&self) -> Code {
        Code {
            dot: self.dot as _,
            add_scaled: self.add_scaled as _,
            rotate: self.rotate as _,
            dot_tile: self.dot_tile as _,
            sweep: self.sweep as _,
        }
    }

    /// The elements in a row of the strips that [`Self::sweep`] takes.
    pub(crate) fn strip_width(&self) -> usize {
        STRIP_VECTORS * self.lanes
    }

    pub(crate) fn dot(&self, a: &[T], b: &[T]) -> T {
        // SAFETY: the constructors choose functions that this processor can run.
        unsafe { (self.dot)(a, b) }
    }

    pub(crate) fn add_scaled(&self, y: &mut [T], factor: T, x: &[T]) {
        // SAFETY: as in `dot`.
        unsafe { (self.add_scaled)(y, factor, x) }
    }

    pub(crate) fn subtract_two(&self, y: &mut [T], f: T, a: &[T], g: T, b: &[T]) {
        // SAFETY: as in `dot`.
        unsafe { (self.subtract_two)(y, f, a, g, b) }
    }

    pub(crate) fn rotate(&self, left: &mut [T], right: &mut [T], s: T, c: T) {
        // SAFETY: as in `dot`.
        unsafe { (self.rotate)(left, right, s, c) }
    }

    pub(crate) fn dot_tile(&self, a: Rows<'_, T>, b: Rows<'_, T>) -> [[T; TILE]; TILE] {
        // SAFETY: as in `dot`.
        unsafe { (self.dot_tile)(a, b) }
    }

    pub(crate) fn sweep(&self, strip: &mut [T], rotations: &[Rotation<T>]) {
        // SAFETY: as in `dot`.
        unsafe { (self.sweep)(strip, rotations) }
    }
}
