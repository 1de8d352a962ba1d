//! Implements the vector traits from a table of `std::arch` intrinsics.

macro_rules! operator {
    ($vector:ident, $operator:ident, $method:ident, $intrinsic:ident) => {
        impl std::ops::$operator for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: a vector exists only where its instruction set was detected.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    };
}

macro_rules! vector {
    (
        $vector:ident($register:ty): $float:ty, $simd:ty, registers: $registers:literal,
        splat: $splat:ident, read: $read:ident, write: $write:ident,
        add: $add:ident, sub: $sub:ident, mul: $mul:ident, div: $div:ident, sqrt: $sqrt:ident,
        add_product: $add_product:expr, sub_product: $sub_product:expr, sum: $sum:expr,
        max: $max:ident, min: $min:ident, at_least: $at_least:expr,
        $(load_padded: $load_padded:expr,)? $(tile: $tile:path, rows: $rows:literal,)?
        $(atomics: $atomics:ident,)?
    ) => {
        #[derive(Clone, Copy)]
        pub struct $vector($register);

        crate::intrinsics::operator!($vector, Add, add, $add);
        crate::intrinsics::operator!($vector, Sub, sub, $sub);
        crate::intrinsics::operator!($vector, Mul, mul, $mul);
        crate::intrinsics::operator!($vector, Div, div, $div);

        impl crate::Simd<$float> for $simd {
            type Vector = $vector;
            const LANES: usize = size_of::<$register>() / size_of::<$float>();
            const REGISTERS: usize = $registers;

            #[inline(always)]
            fn splat(self, value: $float) -> $vector {
                // SAFETY: `self` proves the instruction set.
                $vector(unsafe { $splat(value) })
            }

            #[inline(always)]
            unsafe fn read(self, source: *const $float) -> $vector {
                // SAFETY: `self` proves the instruction set, and the caller the address.
                $vector(unsafe { $read(source) })
            }

            $(
                #[inline(always)]
                fn load_padded(self, source: &[$float]) -> $vector {
                    // SAFETY: `self` proves the instruction set.
                    $vector(unsafe { $load_padded(source) })
                }
            )?

            $(
                #[inline(always)]
                fn load_atomics(self, source: &[std::sync::atomic::AtomicU32]) -> Option<$vector> {
                    // SAFETY: `self` proves the instruction set.
                    Some($vector(unsafe { crate::shared::$atomics::load(source) }))
                }

                #[inline(always)]
                fn store_atomics(self, target: &[std::sync::atomic::AtomicU32], vector: $vector) -> bool {
                    // SAFETY: `self` proves the instruction set.
                    unsafe { crate::shared::$atomics::store(target, vector.0) };
                    true
                }
            )?

            $(
                #[inline(always)]
                unsafe fn tile<const ROWS: usize, const VECTORS: usize>(
                    self,
                    operands: crate::TileOperands<$float>,
                ) -> [[$vector; VECTORS]; ROWS] {
                    // SAFETY: `self` proves the instruction set, and the caller the operands.
                    unsafe {
                        if (ROWS, VECTORS) != ($rows, 3) {
                            return crate::vector::outer_products(self, operands);
                        }
                        let sums = $tile(operands);
                        std::array::from_fn(|i| std::array::from_fn(|j| $vector(sums[i][j])))
                    }
                }
            )?
        }

        impl crate::Vector<$float> for $vector {
            #[inline(always)]
            fn add_product(self, a: Self, b: Self) -> Self {
                // SAFETY: a vector exists only where its instruction set was detected.
                Self(unsafe { $add_product(a.0, b.0, self.0) })
            }

            #[inline(always)]
            fn sub_product(self, a: Self, b: Self) -> Self {
                // SAFETY: as above.
                Self(unsafe { $sub_product(a.0, b.0, self.0) })
            }

            #[inline(always)]
            fn sqrt(self) -> Self {
                // SAFETY: as above.
                Self(unsafe { $sqrt(self.0) })
            }

            #[inline(always)]
            fn sum(self) -> $float {
                // SAFETY: as above.
                unsafe { $sum(self.0) }
            }

            #[inline(always)]
            fn max(self, other: Self) -> Self {
                // SAFETY: as above.
                Self(unsafe { $max(self.0, other.0) })
            }

            #[inline(always)]
            fn min(self, other: Self) -> Self {
                // SAFETY: as above.
                Self(unsafe { $min(self.0, other.0) })
            }

            #[inline(always)]
            fn at_least(self, other: Self) -> u32 {
                // SAFETY: as above.
                (unsafe { $at_least(self.0, other.0) }) as u32
            }

            #[inline(always)]
            unsafe fn write(self, target: *mut $float) {
                // SAFETY: as above, and the caller vouches for the address.
                unsafe { $write(target, self.0) }
            }
        }
    };
}

pub(crate) use {operator, vector};
