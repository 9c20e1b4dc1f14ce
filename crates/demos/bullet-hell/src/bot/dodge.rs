//! Scores each way that the ship could go, by flying it through the forecast.

use ai::sweep::Mover;
use glam::Vec2;

use super::forecast::{Forecast, SLICE};
use crate::rules::ship::{Ship, Stick, confine};
use crate::rules::tuning::{HITBOX, SPEED, TICK, bearing};

/// Directions tried, as on a keyboard. Each is tried at full speed and in focus.
const DIRECTIONS: u32 = 8;
/// Each is also tried as a nudge, a sidestep and a run, of this many slices.
const HOLDS: [usize; 3] = [1, 3, 6];
/// The gap that it likes to leave. It is well inside the graze ring, so it grazes.
const BERTH: f32 = 1.0;
/// What a hit costs, and the closest miss, in units of distance from the goal.
const HIT: f32 = 3000.0;
const NEAR_MISS: f32 = 45.0;
/// Each slice counts for this much of the one before, since there is time to think again.
const DISCOUNT: f32 = 0.74;
/// What it costs to reverse at full speed, which keeps the flight smooth.
const JERK: f32 = 1.6;

/// One way to go: hold the stick for a while, then stop.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// How to hold it.
    pub stick: Stick,
    /// Where the ship ends up.
    pub end: Vec2,
    /// The part of its cost that comes from threats.
    pub risk: f32,
    /// Its whole cost.
    pub cost: f32,
    /// Whether the ship is hit before it can decide again.
    pub doomed: bool,
}

/// Every choice, with its cost.
pub fn weigh(ship: &Ship, forecast: &Forecast, goal: Vec2, caution: f32) -> Vec<Choice> {
    let (berth, at) = (BERTH * caution, ship.motion.at);
    let in_reach = |(slice, threats): (usize, &Vec<Mover>)| {
        let flown = (slice + 1).min(HOLDS[HOLDS.len() - 1]) as f32 * SLICE as f32 * SPEED * TICK;
        let reach = Mover { from: at, travel: Vec2::ZERO, radius: flown + HITBOX };
        let shielded = (slice as u32 + 1) * SLICE < ship.shield;
        threats.iter().filter(|it| !shielded && reach.clearance(it) < berth).copied().collect()
    };
    let near: Vec<Vec<Mover>> = forecast.slices.iter().enumerate().map(in_reach).collect();

    let mut choices = vec![rehearse(ship, Stick::new(Vec2::ZERO, true), 0, &near, goal, berth)];
    for direction in 0..DIRECTIONS {
        for focus in [false, true] {
            let stick = Stick::new(bearing(direction as f32 / DIRECTIONS as f32), focus);
            choices.extend(HOLDS.map(|hold| rehearse(ship, stick, hold, &near, goal, berth)));
        }
    }
    choices
}

/// Flies the ship's own hitbox at its own speed, past each slice's threats.
fn rehearse(
    ship: &Ship,
    stick: Stick,
    hold: usize,
    slices: &[Vec<Mover>],
    goal: Vec2,
    berth: f32,
) -> Choice {
    let stride = stick.velocity() * TICK * SLICE as f32;
    let (mut at, mut weight, mut doomed) = (ship.motion.at, 1.0, false);
    let (mut risk, mut astray) = (0.0, 0.0);
    for (slice, threats) in slices.iter().enumerate() {
        let next = if slice < hold { confine(at + stride) } else { at };
        let hitbox = Mover { from: at, travel: next - at, radius: HITBOX };
        for gap in threats.iter().map(|threat| hitbox.clearance(threat)).filter(|&gap| gap < berth)
        {
            let closeness = 1.0 - gap / berth;
            risk += weight * if gap <= 0.0 { HIT } else { NEAR_MISS * closeness * closeness };
            doomed |= gap <= 0.0 && slice == 0;
        }
        astray += next.distance(goal) / slices.len() as f32;
        (at, weight) = (next, weight * DISCOUNT);
    }
    let jerk = JERK * stick.velocity().distance(ship.stick.velocity()) / (2.0 * SPEED);
    Choice { stick, end: at, risk, cost: risk + astray + jerk, doomed }
}
