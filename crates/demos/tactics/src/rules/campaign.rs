//! Progress and settings, as they are saved and linked.

use serde::Serialize;

use super::missions::MISSIONS;

const VERSION: &str = "1";

/// What outlasts a mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Campaign {
    /// The mission in hand, from 1.
    pub mission: u8,
    /// The furthest that may be played.
    pub reached: u8,
    /// How the visitor likes it.
    pub settings: Settings,
}

/// The visitor's choices, each from 1 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Settings {
    /// How well the House shoots.
    pub difficulty: u8,
    /// How fast everything is shown.
    pub speed: u8,
}

impl Settings {
    /// The middle of each.
    pub const USUAL: Self = Self { difficulty: 2, speed: 2 };

    /// Whether each is in its range.
    pub fn is_valid(self) -> bool {
        (1..=3).contains(&self.difficulty) && (1..=3).contains(&self.speed)
    }
}

impl Campaign {
    /// As text: the version, the mission, the furthest mission, the difficulty and the speed.
    pub fn write(self) -> String {
        let Self { mission, reached, settings: Settings { difficulty, speed } } = self;
        format!("{VERSION}.{mission}.{reached}.{difficulty}.{speed}")
    }

    /// Reads what [`write`](Self::write) wrote, or says what is wrong with it.
    pub fn read(text: &str) -> Result<Self, String> {
        let mut parts = text.trim_start_matches('\u{feff}').split('.').map(str::trim_ascii);
        if parts.next() != Some(VERSION) {
            return Err("the campaign is not of version 1".to_owned());
        }
        let mut part = |name: &str, least: u8, most: u8| {
            let number = parts.next().and_then(|part| part.parse().ok());
            number
                .filter(|number| (least..=most).contains(number))
                .ok_or_else(|| format!("the campaign’s {name} must be from {least} to {most}"))
        };
        let mission = part("mission", 1, MISSIONS.len() as u8)?;
        let reached = part("furthest mission", mission, MISSIONS.len() as u8)?;
        let settings =
            Settings { difficulty: part("difficulty", 1, 3)?, speed: part("speed", 1, 3)? };
        match parts.next() {
            None => Ok(Self { mission, reached, settings }),
            Some(_) => Err("the campaign has more than five parts".to_owned()),
        }
    }
}
