//! The bot, which has only the player's command.

use std::f32::consts::TAU;

use glam::Vec2;
use playback::{Bot, Params, Seat};

use crate::rules::{Chase, Command, RADIUS, SPEED};

const HEADINGS: u8 = 32;
/// The seconds ahead at which it judges a heading.
const FORESIGHT: [f32; 3] = [0.05, 0.15, 0.3];
/// A hunter further off than this is no worry.
const WARY: f32 = 2.2;

/// Tries every heading and takes the one that costs least.
#[derive(Default)]
pub struct Gatherer;

/// A heading costs the way left to the spark, and much more for passing near a hunter.
fn cost(chase: &Chase, heading: Vec2) -> f32 {
    let after =
        |seconds: f32| (chase.runner.at + heading * SPEED * seconds).clamp_length_max(RADIUS);
    let gaps = FORESIGHT.iter().flat_map(|&seconds| {
        let hunters = chase.hunters.iter();
        hunters.map(move |hunter| after(seconds).distance(hunter.at + hunter.velocity * seconds))
    });
    let danger: f32 = gaps.map(|gap| (WARY - gap).max(0.0)).map(|near| near * near).sum();
    let left = FORESIGHT.map(|seconds| after(seconds).distance(chase.spark));
    left.into_iter().fold(f32::MAX, f32::min) + danger
}

impl Bot<Chase> for Gatherer {
    fn play(&mut self, chase: &Chase, _: &Params, _: Seat, commands: &mut Vec<Command>) {
        let headings =
            (0..HEADINGS).map(|step| Vec2::from_angle(TAU * f32::from(step) / f32::from(HEADINGS)));
        let best = headings.min_by(|&a, &b| cost(chase, a).total_cmp(&cost(chase, b)));
        commands.extend(best.map(Command::Head));
    }
}
