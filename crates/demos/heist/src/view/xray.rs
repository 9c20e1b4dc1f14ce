//! The X-ray's layers.

use ai::spacetime::Sweep;
use glam::{IVec2, Vec2};
use stage::paint::{Colour, Painter, Shape};
use stage::{Frame, Layer};

use super::board::Board;
use super::palette::{self, AMBER, CHALK, CYAN, MINT, RED};
use super::scene::Scene;
use crate::rules::Heist;
use crate::rules::guard::MIND;
use crate::rules::tuning::{ARMS_LENGTH, BEATS_PER_SECOND, Beat};

/// How far ahead the danger layer looks.
const HORIZON: Beat = 4 * BEATS_PER_SECOND;
/// The loudness that the hearing layer is drawn for when all is quiet: the drill's.
const SAMPLE_NOISE: u8 = 8;

pub const SEARCH: Layer = Layer {
    name: "Search",
    legend: "Everywhere a thief could be at this moment without ever having been seen. \
             While the mastermind thinks, this is its own wave.",
    colour: CYAN,
};
const DANGER: Layer = Layer {
    name: "Danger over time",
    legend: "Cells that will be watched in the next four seconds: the larger the square, the \
             sooner.",
    colour: RED,
};
const SIGHT: Layer = Layer {
    name: "Cones",
    legend: "The cells that each guard and camera really sees, and the ring in which a \
             guard notices anyone.",
    colour: AMBER,
};
const HEARING: Layer = Layer {
    name: "Hearing",
    legend: "How a noise spreads round corners. In silence, where the chosen guard would hear \
             a drill from.",
    colour: MINT,
};
const MINDS: Layer = Layer {
    name: "Minds",
    legend: "Each guard’s state, and what they are going to look at.",
    colour: CHALK,
};
pub const LAYERS: &[Layer] = &[SEARCH, DANGER, SIGHT, HEARING, MINDS];

fn tile(cell: IVec2, size: f32, colour: Colour) -> Shape {
    Shape::rect(cell.as_vec2(), Vec2::splat(size), 0.1, colour)
}

/// A search's wave on one beat. Its newest cells are brightest, and later legs are whiter.
pub fn wave(board: &Board, sweep: &Sweep, beat: Beat, colour: Colour, painter: &mut Painter) {
    for cell in board.site.floor.cells() {
        if let Some(leg) = sweep.leg_at(cell, beat) {
            let fresh = sweep.leg_at(cell, beat.wrapping_sub(1)) != Some(leg);
            let colour = colour.mix(CHALK, 0.35 * leg as f32);
            painter.add(tile(cell, 0.9, colour.faded(if fresh { 0.7 } else { 0.3 })));
        }
    }
}

/// The layers that lie under the figures.
pub fn under(
    board: &Board,
    scene: &Scene,
    subject: usize,
    frame: &Frame<Heist>,
    painter: &mut Painter,
) {
    let (site, beat) = (scene.site, scene.night.beat);
    if frame.shows(&DANGER) {
        let (timetable, _) = board.reach();
        for cell in board.site.floor.cells().filter(|&cell| board.site.floor.is_open(cell)) {
            if let Some(wait) = (0..HORIZON).find(|wait| !timetable.is_safe(cell, beat + wait)) {
                let soon = 1.0 - wait as f32 / HORIZON as f32;
                painter.add(tile(cell, 0.12 + 0.4 * soon, RED.faded(0.35 + 0.3 * soon)));
            }
        }
    }
    if frame.shows(&SIGHT) {
        let night = if scene.secretive { board.rehearsal.at(beat) } else { scene.night };
        for cone in night.cones(&board.site, scene.senses) {
            cone.each_cell(&board.site.sight, |cell| {
                if board.site.floor.is_open(cell) {
                    painter.add(tile(cell, 0.86, AMBER.faded(0.7)).outline(0.04));
                }
            });
        }
        for cone in (0..site.patrols.len()).filter_map(|number| scene.guard(number)) {
            painter.add(Shape::circle(cone.eye, ARMS_LENGTH, AMBER).outline(0.035));
        }
    }
    if frame.shows(&HEARING) {
        let listener =
            scene.guard(subject).map(|_| (scene.night.guards[subject].pose.cell(), SAMPLE_NOISE));
        for &(source, loudness) in scene
            .night
            .noises
            .iter()
            .chain(listener.iter().filter(|_| scene.night.noises.is_empty()))
        {
            let earshot = board.site.earshot(source, loudness, scene.senses);
            for cell in site.floor.cells().filter(|&cell| earshot.reaches(cell)) {
                let radius = 0.08 + 0.03 * f32::from(earshot.volume(cell).min(10));
                painter.add(Shape::circle(cell.as_vec2(), radius, MINT.faded(0.6)).outline(0.035));
            }
        }
    }
}

/// The layer that lies over them.
pub fn over(scene: &Scene, subject: usize, frame: &Frame<Heist>, painter: &mut Painter) {
    for (number, guard) in scene.night.guards.iter().enumerate() {
        let Some(cone) = scene.guard(number) else { continue };
        let state = guard.mind.state();
        if number == subject {
            painter.add(Shape::circle(cone.eye, 0.75, CHALK).outline(0.06));
        }
        if frame.shows(&MINDS) {
            let label = MIND.states[state as usize].1;
            painter.label(
                cone.eye + Vec2::Y * 1.05,
                0.42,
                label,
                palette::guard(state).mix(CHALK, 0.5),
            );
            if palette::guard(state) != AMBER {
                painter.add(Shape::line(cone.eye, guard.interest.as_vec2(), 0.04, CHALK));
            }
        }
    }
}
