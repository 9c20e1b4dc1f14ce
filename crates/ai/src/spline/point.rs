//! What a spline can be made of.

use std::ops::{Add, Mul, Sub};

use glam::{Vec2, Vec3};

/// A point of a plane or of space.
pub trait Point: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<f32, Output = Self> {
    /// The dot product.
    fn dot(self, other: Self) -> f32;

    /// From this point (0) to `other` (1), and on beyond either.
    fn lerp(self, other: Self, share: f32) -> Self;

    /// The square of the distance to `other`.
    fn distance_squared(self, other: Self) -> f32 {
        (self - other).dot(self - other)
    }

    /// The distance to `other`.
    fn distance(self, other: Self) -> f32 {
        self.distance_squared(other).sqrt()
    }
}

macro_rules! point {
    ($vector:ty) => {
        impl Point for $vector {
            fn dot(self, other: Self) -> f32 {
                <$vector>::dot(self, other)
            }

            fn lerp(self, other: Self, share: f32) -> Self {
                <$vector>::lerp(self, other, share)
            }
        }
    };
}

point!(Vec2);
point!(Vec3);
