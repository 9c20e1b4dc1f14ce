//! The meter between noticing something and being sure of it.

/// How sure an agent is that something is wrong, in whole per cent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Suspicion(u8);

impl Suspicion {
    const CERTAIN: u8 = 100;

    /// Rises by the `evidence` of one update, or falls by `fade` if there is none. Certainty lasts.
    pub fn update(&mut self, evidence: u8, fade: u8) {
        if evidence > 0 {
            self.0 = self.0.saturating_add(evidence).min(Self::CERTAIN);
        } else if !self.is_certain() {
            self.0 = self.0.saturating_sub(fade);
        }
    }

    /// From 0 to 100.
    pub fn percent(self) -> u8 {
        self.0
    }

    /// Whether the meter is full.
    pub fn is_certain(self) -> bool {
        self.0 == Self::CERTAIN
    }
}
