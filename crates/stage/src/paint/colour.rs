//! Colours.

use std::fmt;

use bytemuck::{Pod, Zeroable};
use glam::Vec4;

/// An sRGB colour with its opacity already multiplied in. That lets paint and light share one
/// draw call: light is a colour that covers nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Colour([u8; 4]);

impl Colour {
    /// Black.
    pub const BLACK: Self = Self::hex(0);
    /// Nothing at all.
    pub const CLEAR: Self = Self([0; 4]);
    /// White.
    pub const WHITE: Self = Self::hex(0xff_ffff);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// The same, with its opacity multiplied by a factor from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        Self([0; 4]).mix(self, opacity)
    }

    /// The same as a light of the given strength, which adds to whatever is behind it.
    pub fn light(self, strength: f32) -> Self {
        let Self([red, green, blue, _]) = self.faded(strength);
        Self([red, green, blue, 0])
    }

    /// Its red, green, blue and opacity, each from 0 to 1.
    pub fn channels(self) -> Vec4 {
        Vec4::from_array(self.0.map(f32::from)) / 255.0
    }

    /// The same channels with another opacity, which a mesh reads as something else.
    pub(crate) fn with_fourth(self, fourth: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], fourth])
    }

    /// From this colour (0) to `other` (1).
    pub fn mix(self, other: Self, t: f32) -> Self {
        let t = (t.clamp(0.0, 1.0) * 256.0) as u32;
        let mix = |from: u8, to: u8| ((u32::from(from) * (256 - t) + u32::from(to) * t) >> 8) as u8;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel])))
    }
}

/// As CSS, ignoring opacity.
impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }
}
