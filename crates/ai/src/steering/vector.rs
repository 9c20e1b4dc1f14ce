//! A 2D vector for each lane.

use std::ops::{Add, Mul, Sub};

use glam::Vec2;

use super::{Four, Lanes};

/// Stands in for a length of zero, so that dividing by it gives zero and not NaN.
pub(super) const TINY: f32 = 1e-12;

/// A vector for each lane: all the x's in one register and all the y's in another. `From<Vec2>`
/// fills all the lanes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector<L = f32> {
    /// Across.
    pub x: L,
    /// Down.
    pub y: L,
}

impl<L: Lanes> Vector<L> {
    /// Asks for each lane's vector, from lane 0.
    #[inline(always)]
    pub fn gather(vector: impl Fn(usize) -> Vec2) -> Self {
        Self { x: L::gather(|lane| vector(lane).x), y: L::gather(|lane| vector(lane).y) }
    }

    /// The dot product.
    #[inline(always)]
    pub fn dot(self, other: Self) -> L {
        self.x * other.x + self.y * other.y
    }

    /// Its length.
    #[inline(always)]
    pub fn length(self) -> L {
        self.dot(self).sqrt()
    }

    /// The same direction at another length. Zero stays zero.
    #[inline(always)]
    pub fn resized(self, length: L) -> Self {
        self * (length / (self.length() + TINY.into()))
    }

    /// The same, shortened if it is longer than `length`.
    #[inline(always)]
    pub fn limited(self, length: L) -> Self {
        self * (length / (self.length() + TINY.into())).at_most(1.0.into())
    }

    /// A quarter turn, from x towards y.
    #[inline(always)]
    pub fn perp(self) -> Self {
        Self { x: L::from(0.0) - self.y, y: self.x }
    }

    /// Itself where `mask` says yes, and `other` elsewhere.
    #[inline(always)]
    pub fn or(self, mask: L::Mask, other: Self) -> Self {
        Self { x: self.x.or(mask, other.x), y: self.y.or(mask, other.y) }
    }

    /// Itself where `mask` says yes, and zero elsewhere.
    #[inline(always)]
    pub fn only(self, mask: L::Mask) -> Self {
        Self { x: self.x.only(mask), y: self.y.only(mask) }
    }
}

impl Vector<Four> {
    /// One lane's vector.
    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Vec2 {
        Vec2::new(self.x.as_array()[lane], self.y.as_array()[lane])
    }
}

impl<L: Lanes> Default for Vector<L> {
    #[inline(always)]
    fn default() -> Self {
        Vec2::ZERO.into()
    }
}

impl<L: Lanes> From<Vec2> for Vector<L> {
    #[inline(always)]
    fn from(vector: Vec2) -> Self {
        Self { x: vector.x.into(), y: vector.y.into() }
    }
}

impl From<Vector> for Vec2 {
    fn from(vector: Vector) -> Self {
        Self::new(vector.x, vector.y)
    }
}

impl<L: Lanes> Add for Vector<L> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<L: Lanes> Sub for Vector<L> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<L: Lanes> Mul<L> for Vector<L> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: L) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
