//! Numbers that stand for one agent, or for several at once.

use std::ops::{Add, BitAnd, Div, Mul, Sub};

/// Four lanes in one 128-bit register.
pub type Four = wide::f32x4;

/// One number for each of some agents. It offers only operations that IEEE 754 defines exactly,
/// so every lane on every platform gives the same bits. `From<f32>` fills all the lanes.
pub trait Lanes:
    Copy + From<f32> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    /// A yes or no for each lane.
    type Mask: Copy + BitAnd<Output = Self::Mask>;

    /// Asks for each lane's number, from lane 0.
    fn gather(number: impl Fn(usize) -> f32) -> Self;

    /// Asks for several numbers from each lane at once, when they share the work of finding them.
    fn gather_each<const N: usize>(numbers: impl Fn(usize) -> [f32; N]) -> [Self; N];

    /// The square root.
    fn sqrt(self) -> Self;

    /// Where it is less than `limit`.
    fn below(self, limit: Self) -> Self::Mask;

    /// Itself where `mask` says yes, and `other` elsewhere.
    fn or(self, mask: Self::Mask, other: Self) -> Self;

    /// Itself where `mask` says yes, and zero elsewhere.
    fn only(self, mask: Self::Mask) -> Self;

    /// The lesser.
    #[inline(always)]
    fn at_most(self, limit: Self) -> Self {
        limit.or(limit.below(self), self)
    }

    /// The greater.
    #[inline(always)]
    fn at_least(self, limit: Self) -> Self {
        limit.or(self.below(limit), self)
    }
}

impl Lanes for f32 {
    type Mask = bool;

    #[inline(always)]
    fn gather(number: impl Fn(usize) -> f32) -> Self {
        number(0)
    }

    #[inline(always)]
    fn gather_each<const N: usize>(numbers: impl Fn(usize) -> [f32; N]) -> [Self; N] {
        numbers(0)
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        self.sqrt()
    }

    #[inline(always)]
    fn below(self, limit: Self) -> bool {
        self < limit
    }

    #[inline(always)]
    fn or(self, mask: bool, other: Self) -> Self {
        if mask { self } else { other }
    }

    #[inline(always)]
    fn only(self, mask: bool) -> Self {
        self.or(mask, 0.0)
    }
}

impl Lanes for Four {
    type Mask = Self;

    #[inline(always)]
    fn gather(number: impl Fn(usize) -> f32) -> Self {
        Self::from_array([number(0), number(1), number(2), number(3)])
    }

    #[inline(always)]
    fn gather_each<const N: usize>(numbers: impl Fn(usize) -> [f32; N]) -> [Self; N] {
        let [a, b, c, d] = [numbers(0), numbers(1), numbers(2), numbers(3)];
        let mut gathered = [Self::ZERO; N];
        for n in 0..N {
            gathered[n] = Self::from_array([a[n], b[n], c[n], d[n]]);
        }
        gathered
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        self.sqrt()
    }

    #[inline(always)]
    fn below(self, limit: Self) -> Self {
        self.simd_lt(limit)
    }

    #[inline(always)]
    fn or(self, mask: Self, other: Self) -> Self {
        mask.select(self, other)
    }

    #[inline(always)]
    fn only(self, mask: Self) -> Self {
        self & mask
    }

    // WebAssembly defines these two as exactly the comparisons above, in one instruction each.
    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn at_most(self, limit: Self) -> Self {
        std::arch::wasm32::f32x4_pmin(self.into(), limit.into()).into()
    }

    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn at_least(self, limit: Self) -> Self {
        std::arch::wasm32::f32x4_pmax(self.into(), limit.into()).into()
    }
}
