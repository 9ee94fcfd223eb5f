//! Sixteen 16-bit words side by side in an AVX2 register, with operators that act on all of them.
//!
//! Operators cannot carry `#[target_feature]`, so they cannot call the instructions safely. They
//! rely instead on `Vector` being private to `lanes`, whose only entry point tests for AVX2.
#![expect(unsafe_code, reason = "vector instructions that are chosen at run time")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Mul, Not, Shl, Shr, Sub};

pub(super) const LANES: usize = 16;

/// One word for each lane, aligned for an AVX2 register.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Vector(pub(super) [u16; LANES]);

/// Calls an AVX2 intrinsic on `Vector`s. A shift's count follows a semicolon.
macro_rules! avx2 {
    ($instruction:ident($($vector:expr),* $(; $count:expr)?)) => {{
        // SAFETY: AVX2 is present, as the module's comment explains, and `Vector` and `__m256i` are
        // both 32 plain bytes.
        unsafe {
            transmute::<__m256i, Vector>($instruction(
                $(transmute::<Vector, __m256i>($vector)),* $(, _mm_cvtsi32_si128($count))?
            ))
        }
    }};
}

impl Vector {
    pub(super) const ZERO: Self = Self::splat(0);

    /// Returns a vector with `word` in every lane.
    #[inline(always)]
    pub(super) const fn splat(word: u16) -> Self {
        Self([word; LANES])
    }

    /// Returns all ones in the lanes that are zero, and zero in the others.
    #[inline(always)]
    pub(super) fn is_zero(self) -> Self {
        avx2!(_mm256_cmpeq_epi16(self, Self::ZERO))
    }

    /// Returns all ones in the lanes that have at most one bit set, and zero in the others.
    #[inline(always)]
    pub(super) fn is_lone(self) -> Self {
        (self & (self - Self::splat(1))).is_zero()
    }

    /// Returns a mask with two bits for each lane, which are both set if the lane is not zero.
    #[inline(always)]
    pub(super) fn lanes_set(self) -> u32 {
        // SAFETY: AVX2 is present, as the module's comment explains, and `Vector` and `__m256i` are
        // both 32 plain bytes.
        !unsafe { _mm256_movemask_epi8(transmute::<Self, __m256i>(self.is_zero())) }.cast_unsigned()
    }
}

/// Implements binary operators for `Vector`, one for each line of its input.
macro_rules! operators {
    ($($operator:ident $method:ident ($left:ident, $right:ident: $type:ty) $result:expr;)*) => {$(
        impl $operator<$type> for Vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $right: $type) -> Self {
                let $left = self;
                $result
            }
        }
    )*};
}

operators! {
    BitAnd bitand (a, b: Vector) avx2!(_mm256_and_si256(a, b));
    BitOr bitor (a, b: Vector) avx2!(_mm256_or_si256(a, b));
    Sub sub (a, b: Vector) avx2!(_mm256_sub_epi16(a, b));
    BitAnd bitand (a, mask: u16) avx2!(_mm256_and_si256(a, Vector::splat(mask)));
    Mul mul (a, factor: u16) avx2!(_mm256_mullo_epi16(a, Vector::splat(factor)));
    Shl shl (a, count: i32) avx2!(_mm256_sll_epi16(a; count));
    Shr shr (a, count: i32) avx2!(_mm256_srl_epi16(a; count));
}

impl Not for Vector {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        avx2!(_mm256_xor_si256(self, Self::splat(u16::MAX)))
    }
}

impl BitAndAssign for Vector {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for Vector {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
