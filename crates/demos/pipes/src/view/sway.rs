//! How far each piece still is from where the rules have already put it.

use glam::{Quat, Vec3};

use super::geometry::rotation;
use crate::rules::piece::Turn;

/// The share of the way that is made up in a second, were it not for the slowing down.
const EAGERNESS: f32 = 13.0;

/// What is added to a piece as it is drawn. It eases to nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sway {
    /// A rotation about its middle.
    pub turn: Quat,
    /// A shift.
    pub shift: Vec3,
    /// How much larger it is.
    pub swell: f32,
    /// How far it has been peeled away, from 0 to 1.
    pub peeled: f32,
}

impl Sway {
    /// The bits have just turned, so the piece starts from that far back.
    pub fn lag(&mut self, turn: Turn) {
        self.turn *= rotation(turn.axis, -f32::from(turn.quarters));
    }

    /// Lets time pass, and says whether it moved.
    pub fn ease(&mut self, seconds: f32, peeled: bool) -> bool {
        let rest = Self { peeled: f32::from(peeled), ..Self::default() };
        if *self == rest {
            return false;
        }
        let left = 1.0 / (1.0 + seconds * EAGERNESS);
        self.turn = rest.turn.lerp(self.turn, left);
        (self.shift, self.swell) = (self.shift * left, self.swell * left);
        self.peeled = rest.peeled + (self.peeled - rest.peeled) * left;
        let gaps =
            [self.turn.xyz().length(), self.shift.length(), self.swell, self.peeled - rest.peeled];
        if gaps.iter().all(|gap| gap.abs() < 0.002) {
            *self = rest;
        }
        true
    }
}
