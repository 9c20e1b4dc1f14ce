//! What `window.demo` can do. `docs/scripting.md` is the contract.

use playback::{Game, Outcome, Setup, Tick};
use serde::{Deserialize, Serialize};
use vecmap::VecMap;

use super::{Host, Pause, Practice, Take};
use crate::Demo;
use crate::link::{LARGEST_SEED, Link};

/// The most ticks in one step: over four hours of play.
pub const LONGEST_STEP: Tick = 1_000_000;

/// What to change in a restart. Whatever is left out stays as it is.
#[derive(Debug, Default, Deserialize)]
pub struct Restart {
    /// A whole number up to [`LARGEST_SEED`].
    pub seed: Option<f64>,
    /// A scene's name.
    pub scene: Option<String>,
    /// The parameters that differ from their defaults.
    pub params: Option<VecMap<String, f64>>,
}

/// Where the game stands.
#[derive(Debug, PartialEq, Serialize)]
pub struct Status {
    /// Ticks played.
    pub tick: Tick,
    /// The fingerprint of the state.
    pub hash: String,
    /// The scene's name.
    pub scene: &'static str,
    /// Whether the bot has the visitor's seat.
    pub autopilot: bool,
    /// How the game stands.
    pub outcome: Outcome,
    /// The game's own figures.
    pub stats: VecMap<String, f64>,
}

fn whole(name: &str, value: f64, most: u64) -> Result<u64, String> {
    let fits = value.fract() == 0.0 && (0.0..=most as f64).contains(&value);
    fits.then_some(value as u64)
        .ok_or_else(|| format!("{name} must be a whole number from 0 to {most}"))
}

impl<D: Demo> Host<D> {
    /// Goes back to tick 0, or says why not and changes nothing.
    pub fn restart(&mut self, changes: &Restart) -> Result<(), String> {
        let mut setup = self.setup();
        if changes.seed.is_some() || changes.scene.is_some() {
            setup.made.clear();
        }
        if let Some(seed) = changes.seed {
            setup.seed = whole("seed", seed, LARGEST_SEED)?;
        }
        if let Some(scene) = &changes.scene {
            setup.set_scene::<D::Game>(scene).map_err(|error| error.to_string())?;
        }
        if let Some(params) = &changes.params {
            setup.params = Setup::new::<D::Game>(0).params;
            for (name, &value) in params {
                setup.params.set(name, value).map_err(|error| error.to_string())?;
            }
        }
        self.start(setup);
        self.scripted();
        Ok(())
    }

    /// Stops or starts the clock.
    pub fn set_paused(&mut self, paused: bool) {
        self.end_clip(Take::Discard);
        self.pause = paused.then_some(Pause::Script);
    }

    /// Gives the visitor's seat to the bot, or takes it back.
    pub fn set_autopilot(&mut self, on: bool) {
        self.end_clip(Take::Discard);
        (self.autopilot, self.showing_off) = (on, false);
        self.captured |= !on;
    }

    /// Shows or hides the X-ray.
    pub fn set_xray(&mut self, on: bool) {
        self.xray = on;
    }

    /// Pauses, then plays up to `ticks` at once, stopping early at an outcome.
    pub fn step(&mut self, ticks: f64) -> Result<(), String> {
        let ticks = whole("ticks", ticks, LONGEST_STEP.into())?;
        self.set_paused(true);
        self.scripted();
        self.fast_forward(ticks as Tick);
        Ok(())
    }

    /// Goes to the recorded tick nearest to `tick`.
    pub fn seek(&mut self, tick: f64) -> Result<(), String> {
        if tick.is_nan() {
            return Err("tick must be a number".to_owned());
        }
        self.scripted();
        self.go_to(tick as Tick);
        Ok(())
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        let mut stats = VecMap::new();
        for (name, figure) in self.run.game().stats() {
            stats.insert(name.to_owned(), figure);
        }
        Status {
            tick: self.run.tick(),
            hash: self.run.hash().to_string(),
            scene: self.run.setup().scene.name,
            autopilot: self.autopilot,
            outcome: self.outcome(),
            stats,
        }
    }

    /// The address of the current set-up.
    pub fn link(&self) -> String {
        // What the bot alone has made is not worth sending: it will make the same again.
        let drafted = self.own_work && D::WORKSHOP == Some(self.run.setup().scene.name);
        let setup =
            if D::LAB || self.touched || drafted { self.setup_as_made() } else { self.setup() };
        let bot = self.autopilot || !D::PUZZLE;
        format!("{}#{}", self.address, Link { setup, xray: self.xray, at: 0, bot })
    }

    /// Shows the set-up in a link, playing itself. A bad link gets a notice and changes nothing.
    pub fn open(&mut self, link: &str) {
        let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
        if fragment.is_empty() {
            return;
        }
        // A link to the daily scene means today's, unless it gives a seed.
        let parse = |seed| Link::parse::<D::Game>(fragment, seed);
        let daily = D::DAILY.is_some()
            && parse(0).is_ok_and(|link| D::DAILY == Some(link.setup.scene.name));
        match parse(if daily { self.today } else { self.run.setup().seed }) {
            Ok(Link { setup, xray, at, bot }) => {
                self.save_records();
                self.leave();
                // A tour would paint over what the link's sender made.
                let autopilot = bot && (!D::LAB || setup.made.is_empty());
                let todays = daily && setup.seed == self.today && setup.made.is_empty();
                // With nothing made, a link to the editor holds nobody else's work.
                let blank = D::WORKSHOP == Some(setup.scene.name) && setup.made.is_empty();
                (self.xray, self.opening) = (xray, at);
                if blank && !bot {
                    self.enter_workshop(setup);
                } else {
                    self.start(setup);
                    self.practice = (!todays && !blank).then_some(Practice::Link);
                    (self.autopilot, self.showing_off) = (autopilot, true);
                    self.fast_forward(at);
                }
                self.notice = None;
                self.pause.take_if(|pause| *pause != Pause::Script);
            }
            Err(error) => self.warn(error.to_string()),
        }
    }

    fn scripted(&mut self) {
        self.end_clip(Take::Discard);
        self.showing_off = false;
        self.forfeit(Practice::Script);
        if self.pause.is_some() {
            self.pause = Some(Pause::Script);
        }
    }
}
