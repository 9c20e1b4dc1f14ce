//! Set-ups as text, for the part of an address after `#`.
//!
//! `docs/formats.md` describes the format.

use std::fmt::{self, Write};

use playback::{Game, Setup, SetupError, Tick};

const VERSION: u32 = 1;
/// The longest link that is read, in bytes.
pub const LONGEST: usize = 65_536;
/// The largest seed, which is the largest whole number that JavaScript holds exactly.
pub const LARGEST_SEED: u64 = (1 << 53) - 1;

/// A link may start as far in as this many of the longest seeks, so that it opens promptly.
const REPLAYS_AHEAD: Tick = 6;

/// What a link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The scene, seed and parameters.
    pub setup: Setup,
    /// Whether to open with the X-ray on.
    pub xray: bool,
    /// How many ticks the bot plays before it is shown.
    pub at: Tick,
    /// Whether the bot goes on playing. An experiment in a lab is spoilt by its tour.
    pub bot: bool,
}

/// Why a link was refused.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    /// It has more than [`LONGEST`] bytes.
    TooLong,
    /// It has no version, so it is cut short or not a link to a demo.
    NoVersion,
    /// It was made by a later release.
    Newer(u32),
    /// This key appears twice.
    Repeated(String),
    /// The seed is not a whole number in range.
    BadSeed,
    /// `at` is not a whole number up to this.
    BadTick(Tick),
    /// This key is neither 0 nor 1.
    BadSwitch(String),
    /// The game refused its scene or a parameter.
    Setup(SetupError),
}

impl Link {
    /// Reads a link to the game `G`, with or without its `#`. One with no seed gets `seed`.
    pub fn parse<G: Game>(text: &str, seed: u64) -> Result<Self, LinkError> {
        if text.len() > LONGEST {
            return Err(LinkError::TooLong);
        }
        let clean = |text: &str| text.trim().to_ascii_lowercase();
        let text = text.trim().trim_start_matches('#');
        let pairs = || form_urlencoded::parse(text.as_bytes()).map(|(k, v)| (clean(&k), clean(&v)));
        match pairs().find(|(key, _)| key == "v").and_then(|(_, version)| version.parse().ok()) {
            None | Some(0) => return Err(LinkError::NoVersion),
            Some(VERSION) => {}
            Some(newer) => return Err(LinkError::Newer(newer)),
        }

        let mut link = Self { setup: Setup::new::<G>(seed), xray: false, at: 0, bot: true };
        let mut seen = Vec::new();
        for (key, value) in pairs() {
            if seen.contains(&key) {
                return Err(LinkError::Repeated(key));
            }
            match (key.as_str(), value.as_str()) {
                ("v" | "at" | "made", _) => {}
                ("scene", name) => link.setup.set_scene::<G>(name).map_err(LinkError::Setup)?,
                ("seed", seed) => {
                    let seed = seed.parse().ok().filter(|&seed| seed <= LARGEST_SEED);
                    link.setup.seed = seed.ok_or(LinkError::BadSeed)?;
                }
                ("xray", "0" | "1") => link.xray = value == "1",
                ("bot", "0" | "1") => link.bot = value == "1",
                ("xray" | "bot", _) => return Err(LinkError::BadSwitch(key)),
                (name, value) => {
                    let value = decimal(value).unwrap_or(f32::NAN);
                    link.setup.params.set(name, value.into()).map_err(LinkError::Setup)?;
                }
            }
            seen.push(key);
        }
        // Last, because what these may hold depends on the scene.
        if let Some((_, tick)) = pairs().find(|(key, _)| key == "at") {
            let most = G::longest_replay(&link.setup) * REPLAYS_AHEAD;
            link.at = tick.parse().ok().filter(|&at| at <= most).ok_or(LinkError::BadTick(most))?;
        }
        if let Some((_, made)) = pairs().find(|(key, _)| key == "made") {
            link.setup.set_made::<G>(&made).map_err(LinkError::Setup)?;
        }
        Ok(link)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "v={VERSION}&scene={}&seed={}", self.setup.scene.name, self.setup.seed)?;
        for (param, value) in self.setup.params.changed() {
            write!(f, "&{}={value}", param.name)?;
        }
        if !self.setup.made.is_empty() {
            write!(f, "&made={}", self.setup.made)?;
        }
        if self.at > 0 {
            write!(f, "&at={}", self.at)?;
        }
        if !self.bot {
            f.write_str("&bot=0")?;
        }
        if self.xray { f.write_str("&xray=1") } else { Ok(()) }
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("This link cannot be opened: ")?;
        match self {
            Self::TooLong => write!(f, "it is longer than {LONGEST} characters"),
            Self::NoVersion => write!(f, "it has no version (v={VERSION}), so it may be cut short"),
            Self::Newer(version) => write!(f, "its version, {version}, is newer than this site"),
            Self::Repeated(key) => write!(f, "it gives “{key}” twice"),
            Self::BadSeed => write!(f, "“seed” must be a whole number from 0 to {LARGEST_SEED}"),
            Self::BadTick(most) => write!(f, "“at” must be a whole number from 0 to {most}"),
            Self::BadSwitch(key) => write!(f, "“{key}” must be 0 or 1"),
            Self::Setup(error) => error.fmt(f),
        }?;
        f.write_char('.')
    }
}

impl std::error::Error for LinkError {}

/// Reads a number such as `-0.25` or `1e4`. `str::parse` would add 13 KB of tables to every
/// download, to round correctly more digits than a slider has.
fn decimal(text: &str) -> Option<f32> {
    let (number, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let fraction = fraction.bytes().all(|digit| digit.is_ascii_digit()).then_some(fraction)?;
    let fraction = &fraction[..fraction.len().min(12)];
    let digits: i64 = [whole, fraction].concat().parse().ok()?;
    let exponent = i32::from(exponent.parse::<i8>().ok()?) - fraction.len() as i32;
    let power: f64 = (0..exponent.abs()).map(|_| 10.0).product();
    Some(if exponent < 0 { digits as f64 / power } else { digits as f64 * power } as f32)
}
