//! The tour: it paints walls, takes them away and moves goals, through the visitor's own commands.

use glam::{IVec2, Vec2};
use playback::{Bot, Params, Seat, Tick};

use crate::rules::plan::Kind;
use crate::rules::{Brush, Command, Crowd};

/// The tour repeats after this many ticks, with everything back where it began.
const LAP_TICKS: Tick = 1_800;

/// What the tour holds during a gesture.
#[derive(Clone, Copy)]
enum Hand {
    Paint(Brush),
    Goal(u8),
}

/// From one tick to another, draws a hand from one point to another on the plan at its default size.
struct Gesture([Tick; 2], Hand, [f32; 2], [f32; 2]);

const WALL: Hand = Hand::Paint(Brush::Wall);
const RESTORE: Hand = Hand::Paint(Brush::Restore);

const EVACUATION: &[Gesture] = &[
    Gesture([180, 220], WALL, [26.0, 17.0], [36.0, 17.0]),
    Gesture([420, 460], WALL, [119.0, 22.0], [119.0, 32.0]),
    Gesture([660, 690], RESTORE, [26.0, 17.0], [36.0, 17.0]),
    Gesture([780, 960], Hand::Goal(3), [4.0, 67.0], [63.0, 67.0]),
    Gesture([1_140, 1_170], RESTORE, [119.0, 22.0], [119.0, 32.0]),
    Gesture([1_440, 1_620], Hand::Goal(3), [63.0, 67.0], [4.0, 67.0]),
];
const BOTTLENECK: &[Gesture] = &[
    Gesture([480, 520], Hand::Paint(Brush::Clear), [60.0, 18.0], [70.0, 18.0]),
    Gesture([780, 820], Hand::Paint(Brush::Clear), [60.0, 54.0], [70.0, 54.0]),
    Gesture([1_020, 1_060], WALL, [76.0, 33.0], [76.0, 39.0]),
    Gesture([1_400, 1_430], RESTORE, [76.0, 33.0], [76.0, 39.0]),
    Gesture([1_500, 1_530], RESTORE, [60.0, 18.0], [70.0, 18.0]),
    Gesture([1_600, 1_630], RESTORE, [60.0, 54.0], [70.0, 54.0]),
];
const CROSSING: &[Gesture] = &[
    Gesture([900, 960], WALL, [52.0, 36.0], [68.0, 44.0]),
    Gesture([1_500, 1_560], RESTORE, [52.0, 36.0], [68.0, 44.0]),
];
const FLOCK: &[Gesture] = &[
    Gesture([240, 420], Hand::Goal(0), [72.0, 48.0], [104.0, 40.0]),
    Gesture([600, 660], WALL, [70.0, 40.0], [70.0, 56.0]),
    Gesture([720, 960], Hand::Goal(0), [104.0, 40.0], [40.0, 56.0]),
    Gesture([1_320, 1_380], RESTORE, [70.0, 40.0], [70.0, 56.0]),
    Gesture([1_440, 1_620], Hand::Goal(0), [40.0, 56.0], [72.0, 48.0]),
];
const HUNT: &[Gesture] = &[
    Gesture([480, 660], Hand::Goal(1), [106.0, 22.0], [80.0, 40.0]),
    Gesture([1_320, 1_500], Hand::Goal(1), [80.0, 40.0], [106.0, 22.0]),
];
const SIDE_BY_SIDE: &[Gesture] = &[
    Gesture([300, 380], WALL, [6.0, 72.0], [20.0, 78.0]),
    Gesture([540, 620], WALL, [48.0, 40.0], [62.0, 34.0]),
    Gesture([840, 900], RESTORE, [6.0, 72.0], [20.0, 78.0]),
    Gesture([1_000, 1_100], Hand::Goal(0), [36.0, 12.0], [14.0, 16.0]),
    Gesture([1_300, 1_360], RESTORE, [48.0, 40.0], [62.0, 34.0]),
    Gesture([1_560, 1_660], Hand::Goal(0), [14.0, 16.0], [36.0, 12.0]),
];

/// The autopilot.
#[derive(Default)]
pub struct Tour;

impl Bot<Crowd> for Tour {
    fn play(&mut self, game: &Crowd, _: &Params, _: Seat, commands: &mut Vec<Command>) {
        let gestures = match game.plan.kind {
            Kind::Evacuation => EVACUATION,
            Kind::Bottleneck => BOTTLENECK,
            Kind::Crossing => CROSSING,
            Kind::Flock => FLOCK,
            Kind::Hunt => HUNT,
            Kind::SideBySide => SIDE_BY_SIDE,
        };
        let now = game.tick % LAP_TICKS;
        for &Gesture([start, end], hand, from, to) in gestures {
            let cell = |tick: Tick| -> IVec2 {
                let done = (tick - start) as f32 / (end - start) as f32;
                (Vec2::from(from).lerp(to.into(), done) * game.plan.scale).as_ivec2()
            };
            // A goal moves in strides, since each one rebuilds the field.
            let stride = game.plan.scale.max(1.0) as Tick * 2;
            match hand {
                _ if !(start..end).contains(&now) => {}
                Hand::Paint(brush) => {
                    commands.push(Command::Paint(brush, cell(now), cell(now + 1)))
                }
                Hand::Goal(goal) if (end - now - 1).is_multiple_of(stride) => {
                    commands.push(Command::MoveGoal(goal, cell(now + 1)));
                }
                Hand::Goal(_) => {}
            }
        }
    }
}
