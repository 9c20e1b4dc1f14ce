//! Puts everything that moves on a board, smoothed between ticks.

use glam::{Vec2, vec2};
use playback::TICKS_PER_SECOND;
use stage::Frame;
use stage::motion::{ease_out, wave};
use stage::paint::{Painter, Placement, Shape};

use super::layout::{SIZE, middle, point};
use super::palette::{MOON, SPARK};
use super::props;
use super::spirits::{self, Mood};
use crate::rules::Chase;
use crate::rules::board::{Board, Phase};
use crate::rules::food::Morsel;
use crate::rules::ghost::Ghost;
use crate::rules::maze::{BONUS, Tile};
use crate::rules::mind::State;

/// The share of a turn that a figure makes in each tick.
const TURN_RATE: f32 = 0.4;
/// Frightened ghosts flicker for this long before they recover.
const WARNING_SECONDS: f32 = 2.0;

/// Where a figure was a tick ago, and the way that it has turned to so far.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    at: Vec2,
    facing: Vec2,
}

impl Pose {
    /// Where to draw a figure that is now at `at`. A jump, as through the tunnel, is not smoothed.
    fn towards(self, at: Vec2, blend: f32) -> Vec2 {
        if self.at.distance_squared(at) > 1.0 { at } else { self.at.lerp(at, blend) }
    }
}

/// The player's pose and the ghosts'.
#[derive(Clone, Copy, Debug)]
pub struct Cast {
    player: Pose,
    ghosts: [Pose; 4],
}

impl Cast {
    pub fn of(board: &Board) -> Self {
        let ghost = |ghost: Ghost| Pose {
            at: point(ghost.position()),
            facing: ghost.stride().map_or(Vec2::ZERO, |stride| stride.heading.step().as_vec2()),
        };
        let facing = board.player.heading.step().as_vec2();
        Self {
            player: Pose { at: point(board.player.position), facing },
            ghosts: board.ghosts.map(ghost),
        }
    }

    /// Notes where everyone is before a tick, and lets them turn a little further.
    pub fn follow(&mut self, board: &Board) {
        let before = std::mem::replace(self, Self::of(board));
        let turn = before.player.facing.angle_to(self.player.facing) * TURN_RATE;
        self.player.facing = before.player.facing.rotate(Vec2::from_angle(turn)).normalize();
        for (ghost, before) in self.ghosts.iter_mut().zip(before.ghosts) {
            ghost.facing = before.facing.lerp(ghost.facing, TURN_RATE);
        }
    }

    pub fn ghost_at(&self, ghost: &Ghost, blend: f32) -> Vec2 {
        self.ghosts[ghost.spirit as usize].towards(point(ghost.position()), blend)
    }

    pub fn draw(&self, board: &Board, frame: &Frame<Chase>, painter: &mut Painter) {
        let through =
            board.phase.length().map_or(1.0, |ticks| board.phase_ticks as f32 / ticks as f32);
        for ghost in &board.ghosts {
            let presence = match board.phase {
                Phase::Caught(catcher) if catcher != ghost.spirit => {
                    1.0 - 0.75 * ease_out(through * 2.0)
                }
                Phase::Cleared | Phase::Won => 1.0 - ease_out(through * 2.0),
                _ => 1.0,
            };
            let bob = wave(frame.seconds * 1.3 + ghost.spirit as u8 as f32 * 0.3) * 0.07;
            let at = self.ghost_at(ghost, frame.blend) + Vec2::Y * (bob - 0.08);
            let gaze = self.ghosts[ghost.spirit as usize].facing;
            painter.place(
                Placement { opacity: presence * daylight(at), ..Placement::at(at) },
                |painter| {
                    spirits::draw(
                        ghost.spirit,
                        mood(board, ghost, frame),
                        gaze,
                        frame.seconds,
                        painter,
                    );
                },
            );
        }
        self.draw_player(board, through, frame, painter);
    }

    fn draw_player(
        &self,
        board: &Board,
        through: f32,
        frame: &Frame<Chase>,
        painter: &mut Painter,
    ) {
        let at = self.player.towards(point(board.player.position), frame.blend);
        let (spin, scale) = match board.phase {
            Phase::Caught(_) | Phase::Lost => (through * through * 14.0, 1.0 - through * through),
            Phase::Cleared => {
                (ease_out(through) * std::f32::consts::TAU, 1.0 + 0.4 * wave(through / 2.0))
            }
            _ => (0.0, 1.0),
        };
        let axis = self.player.facing.rotate(Vec2::from_angle(spin));
        painter.place(
            Placement { origin: at, axis, scale: scale * 1.12, opacity: daylight(at) },
            |painter| {
                props::firefly(frame.seconds, painter);
            },
        );
        if board.phase == Phase::Ready {
            let ring =
                Shape::circle(at, 1.2 + 3.0 * (1.0 - ease_out(through * 1.5)), SPARK.light(0.8));
            painter.add(ring.outline(0.08));
            painter.label(point(BONUS), 1.2, format!("Level {} · ready", board.level.0), SPARK);
        } else if board.phase == Phase::Playing && board.player.wish != board.player.heading {
            // The buffered turn, so that a key or swipe shows at once even before there is a gap.
            let wish = board.player.wish.step().as_vec2();
            painter.add(Shape::taper(at + wish * 1.1, at + wish * 1.45, 0.19, 0.02, SPARK));
        }
        if board.waves.fright > 0 && matches!(board.phase, Phase::Playing | Phase::Gulp) {
            let left = board.waves.fright as f32 / board.level.fright() as f32;
            painter.add(Shape::arc(at, 1.15, 0.11, left, MOON.faded(0.85)));
        }
    }
}

/// The sparks, moonflowers and bonus.
pub fn draw_food(board: &Board, seconds: f32, painter: &mut Painter) {
    for tile in Tile::all() {
        let at = middle(tile);
        match board.food.at(tile) {
            Some(Morsel::Dot) => {
                props::spark(at, wave(seconds * 0.5 + at.dot(vec2(0.07, 0.11))), painter)
            }
            Some(Morsel::Pill) => props::moonflower(at, seconds, painter),
            None => {}
        }
    }
    if board.bonus_ticks > 0 {
        let scale = ease_out(board.bonus_ticks as f32 / TICKS_PER_SECOND as f32);
        let at = point(BONUS) + Vec2::Y * 0.08 * wave(seconds);
        painter.place(Placement { scale, ..Placement::at(at) }, |painter| {
            props::bonus(board.level.bonus_item(), painter);
        });
    }
}

/// Figures fade into the dark at the tunnel's mouths.
fn daylight(at: Vec2) -> f32 {
    (at.x.min(SIZE.x - at.x) / 1.2).clamp(0.0, 1.0)
}

fn mood(board: &Board, ghost: &Ghost, frame: &Frame<Chase>) -> Mood {
    let warning = 1.0 - board.waves.fright as f32 / (WARNING_SECONDS * TICKS_PER_SECOND as f32);
    match ghost.state() {
        State::Return => Mood::Eaten,
        _ if ghost.frightened && warning < 0.0 => Mood::Frightened(0.0),
        _ if ghost.frightened && frame.calm => Mood::Frightened(0.7 + 0.3 * warning),
        _ if ghost.frightened => Mood::Frightened(0.5 + wave(warning * 5.0)),
        State::Chase => Mood::Fierce,
        _ => Mood::Roaming,
    }
}
