//! Particles, rising text, shake and sound: what a view makes of events. None of it is state that
//! the rules can see, so a rewind simply clears it.

use glam::{Vec2, vec2};
use playback::Rng;

use crate::motion::{ease_out, turn, wave};
use crate::paint::{Colour, Painter, Shape};
use crate::sound::{Cue, Note};

/// Bursts past this many live particles are thinned.
const MOST_PARTICLES: usize = 4096;
const POPUP_SECONDS: f32 = 1.1;
/// How much of its strength a shake loses in a second.
const SHAKE_DECAY: f32 = 1.6;

/// A spray of sparks. Each gets a random share of the speed, size and life.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    /// How many.
    pub count: u32,
    /// The furthest that one travels.
    pub reach: f32,
    /// The largest radius.
    pub size: f32,
    /// The longest life, in seconds.
    pub seconds: f32,
}

/// Something that follows a fixed course from its birth, so it needs no integration.
struct Mote {
    at: Vec2,
    colour: Colour,
    age: f32,
    life: f32,
    look: Look,
}

enum Look {
    Spark { travel: Vec2, size: f32 },
    Ring { radius: f32 },
    Flash { radius: f32 },
    Shard { travel: Vec2, size: f32 },
    Text(String),
}

/// Everything that is in the air.
pub struct Effects {
    motes: Vec<Mote>,
    cues: Vec<Cue>,
    shake: f32,
    rng: Rng,
}

impl Default for Effects {
    fn default() -> Self {
        Self { motes: Vec::new(), cues: Vec::new(), shake: 0.0, rng: Rng::new(0) }
    }
}

impl Effects {
    /// Throws sparks in every direction.
    pub fn burst(&mut self, at: Vec2, colour: Colour, burst: Burst) {
        self.throw(at, colour, burst, |travel, size| Look::Spark { travel, size });
    }

    /// Throws tumbling splinters of something that has broken.
    pub fn shatter(&mut self, at: Vec2, colour: Colour, burst: Burst) {
        self.throw(at, colour, burst, |travel, size| Look::Shard { travel, size });
    }

    /// Lights a ball of fire, white at first, unless the visitor has asked for reduced motion.
    pub fn flash(&mut self, at: Vec2, colour: Colour, radius: f32, seconds: f32) {
        self.spawn(at, colour, seconds, Look::Flash { radius });
    }

    fn throw(&mut self, at: Vec2, colour: Colour, burst: Burst, look: fn(Vec2, f32) -> Look) {
        for _ in 0..burst.count {
            let travel =
                turn(self.rng.between(0.0, 1.0)) * burst.reach * self.rng.between(0.25, 1.0);
            let size = burst.size * self.rng.between(0.5, 1.0);
            let life = burst.seconds * self.rng.between(0.5, 1.0);
            self.spawn(at, colour, life, look(travel, size));
        }
    }

    /// Sends out a ring of light.
    pub fn ripple(&mut self, at: Vec2, colour: Colour, radius: f32, seconds: f32) {
        self.spawn(at, colour, seconds, Look::Ring { radius });
    }

    /// Floats a few words upwards.
    pub fn popup(&mut self, at: Vec2, colour: Colour, text: String) {
        self.spawn(at, colour, POPUP_SECONDS, Look::Text(text));
    }

    /// Shakes the camera by up to `distance`, unless the visitor has asked for reduced motion.
    pub fn shake(&mut self, distance: f32) {
        self.shake = self.shake.max(distance);
    }

    /// Plays a sound, unless the demo is muted. See [`Cue`] for `pitch` and `pan`.
    pub fn play(&mut self, notes: &'static [Note], pitch: f32, pan: f32) {
        self.play_cue(Cue { notes, pitch, pan, loudness: 1.0 });
    }

    /// The same for a sound with a loudness of its own, such as a distant one.
    pub fn play_cue(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    fn spawn(&mut self, at: Vec2, colour: Colour, life: f32, look: Look) {
        if self.motes.len() < MOST_PARTICLES {
            self.motes.push(Mote { at, colour, age: 0.0, life, look });
        }
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.motes.is_empty() && self.shake == 0.0
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.shake = (self.shake - SHAKE_DECAY * seconds).max(0.0);
        self.motes.retain_mut(|mote| {
            mote.age += seconds;
            mote.age < mote.life
        });
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// How far the camera is thrown at this moment.
    pub(crate) fn jolt(&self) -> Vec2 {
        vec2(wave(self.shake * 17.0), wave(self.shake * 11.0)) * self.shake
    }

    /// A `calm` picture has no flashes.
    pub(crate) fn draw(&self, painter: &mut Painter, calm: bool) {
        painter.add_effects(|painter| self.draw_motes(painter, calm));
    }

    fn draw_motes(&self, painter: &mut Painter, calm: bool) {
        for Mote { at, colour, age, life, look } in &self.motes {
            let (spread, left) = (ease_out(age / life), 1.0 - age / life);
            match look {
                Look::Spark { travel, size } => {
                    let at = at + travel * spread;
                    painter.add(Shape::glow(at, size * 4.0, colour.light(0.5 * left)));
                    painter.add(Shape::circle(at, size * left, colour.mix(Colour::WHITE, 0.5)));
                }
                Look::Ring { radius } => {
                    let ring = Shape::circle(*at, radius * spread, colour.light(0.7 * left * left));
                    painter.add(ring.outline(0.02 * radius).blurred(0.06 * radius));
                }
                Look::Flash { .. } if calm => {}
                Look::Flash { radius } => {
                    let (radius, heat) = (radius * (0.4 + 0.6 * spread), left * left);
                    painter.add(Shape::glow(*at, radius, colour.light(left)));
                    painter.add(Shape::glow(*at, radius * 0.6, Colour::WHITE.light(heat)));
                }
                Look::Shard { travel, size } => {
                    let (at, spin) = (at + travel * spread, turn(travel.x + age * 2.0));
                    let (long, short) = (spin * size * left, spin.perp() * size * left * spin.x);
                    let corners = [at + long, at - long + short, at - short];
                    painter.add(Shape::facet(corners, colour.mix(Colour::BLACK, 0.4 * spin.y)));
                }
                Look::Text(text) => painter.label(at - Vec2::Y * spread, 1.1, text, *colour),
            }
        }
    }
}
