//! Response curves: how much an agent likes each value of an input.

/// A curve from (0, 0) to (1, 1), or from (0, 1) to (1, 0).
///
/// Two numbers reach a line, a bow either way, an S and nearly a step, with every shape between, so
/// a designer can drag one into another. It is a ratio of lines, which is the same on every platform.
///
/// ```
/// use ai::utility::Curve;
///
/// assert_eq!(Curve::RISING.at(0.25), 0.25);
/// let cliff = Curve::FALLING.through(0.25).steepened(20.0);
/// assert_eq!(cliff.at(0.25), 0.5);
/// assert!(cliff.at(0.1) > 0.95 && cliff.at(0.5) < 0.05);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// Whether more is worse.
    pub falls: bool,
    /// The input that gets a response of a half. It is kept between 0.01 and 0.99.
    pub midpoint: f32,
    /// How sharply it turns there: 0 for not at all, and about 20 for a step.
    pub steepness: f32,
}

impl Curve {
    /// A straight line up.
    pub const RISING: Self = Self { falls: false, midpoint: 0.5, steepness: 0.0 };
    /// A straight line down.
    pub const FALLING: Self = Self { falls: true, ..Self::RISING };

    /// Bows it, to pass through a half at this input.
    pub const fn through(self, midpoint: f32) -> Self {
        Self { midpoint, ..self }
    }

    /// Makes an S of it.
    pub const fn steepened(self, steepness: f32) -> Self {
        Self { steepness, ..self }
    }

    /// The response, from 0 to 1. The input is clamped to the same range, and NaN counts as 0.
    #[inline]
    pub fn at(self, input: f32) -> f32 {
        let input = if input > 0.0 { input.min(1.0) } else { 0.0 };
        let (midpoint, steepness) = (self.midpoint.clamp(0.01, 0.99), self.steepness.max(0.0));
        // How far the input is past the midpoint, out of `span`.
        let past = input - midpoint;
        let span = input * (1.0 - midpoint) + midpoint * (1.0 - input);
        let swing = 0.5 * past * (1.0 + steepness) / (span + steepness * past.abs());
        (0.5 + if self.falls { -swing } else { swing }).clamp(0.0, 1.0)
    }
}
