//! Sparks and sounds.

use stage::effects::{Burst, Effects};
use stage::sound::{Note, Wave};

use super::layout::Layout;
use super::palette;
use crate::rules::{Event, Lab};

const DAB: &[Note] = &[Note::new(Wave::Triangle, 220.0, 0.07, 0.12).gliding_to(150.0)];
const TICK: &[Note] = &[Note::new(Wave::Sine, 660.0, 0.05, 0.1)];
const BELL: &[Note] =
    &[Note::new(Wave::Sine, 523.3, 0.5, 0.16), Note::new(Wave::Sine, 784.0, 0.8, 0.13).after(0.1)];
const FOGHORN: &[Note] = &[Note::new(Wave::Triangle, 110.0, 0.7, 0.22).gliding_to(92.0)];

const DUST: Burst = Burst { count: 4, reach: 0.9, size: 0.09, seconds: 0.4 };
const FLARE: Burst = Burst { count: 22, reach: 3.2, size: 0.12, seconds: 0.9 };

pub fn react(event: Event, lab: &Lab, layout: &Layout, effects: &mut Effects) {
    let at = |lane, cell| layout.origin(lane) + layout.middle(cell);
    match event {
        Event::Painted(cell, terrain) => {
            for lane in 0..lab.lanes.len() {
                effects.burst(at(lane, cell), palette::terrain(terrain), DUST);
            }
            effects.play(DAB, 1.0 + f32::from(terrain.cost()) / 8.0, 0.0);
        }
        Event::Moved => effects.play(TICK, 0.75, 0.0),
        Event::Stepped => effects.play(TICK, 1.0, 0.0),
        Event::Finished(lane) if lab.lanes[lane].tally.cost.is_some() => {
            let (goal, tint) = (at(lane, lab.board.goal), palette::method(lab.lanes[lane].method));
            effects.ripple(goal, tint, 6.0, 1.0);
            effects.burst(goal, tint, FLARE);
            effects.play(BELL, 1.0 + lane as f32 / 4.0, 0.0);
        }
        Event::Finished(lane) => {
            effects.popup(at(lane, lab.board.goal), palette::H, "No path".to_owned());
            effects.play(FOGHORN, 1.0, 0.0);
        }
    }
}
