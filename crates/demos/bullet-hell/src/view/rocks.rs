//! Asteroids that tumble past at every depth, and dust that shows the ship's speed. They are a
//! function of the game's time, so they rewind with it.

use glam::{Quat, Vec2, Vec3, vec2, vec3};
use playback::Rng;
use stage::Frame;
use stage::camera::Rect;
use stage::motion::{turn, wave};
use stage::paint::{Painter, Shape};

use super::palette::{Sky, VOID};
use super::{mesh, shown};
use crate::rules::Sortie;
use crate::rules::tuning::{FIELD, in_field};

const ROCKS: u32 = 64;
const DUST: u32 = 46;
/// They are spread this far to each side of the field, and go round a belt this long.
const SPREAD: f32 = 42.0;
const BELT: f32 = 150.0;
/// How fast the nearest rock passes, and how far it slides for each unit that the ship goes across.
const SCROLL: f32 = 9.0;
const SLIDE: f32 = 0.14;

/// The faces of an icosahedron, anticlockwise from outside.
#[rustfmt::skip]
const FACES: [[u8; 3]; 20] = [
    [0, 11, 5], [0, 5, 1], [0, 1, 7], [0, 7, 10], [0, 10, 11],
    [1, 5, 9], [5, 11, 4], [11, 10, 2], [10, 7, 6], [7, 1, 8],
    [3, 9, 4], [3, 4, 2], [3, 2, 6], [3, 6, 8], [3, 8, 9],
    [4, 9, 5], [2, 4, 11], [6, 2, 10], [8, 6, 7], [9, 8, 1],
];

struct Rock {
    start: Vec2,
    /// From 0, far away, to 1, just under the lower plane.
    nearness: f32,
    corners: [Vec3; 12],
    axis: Vec3,
    /// In turns a second.
    spin: f32,
}

impl Rock {
    /// An icosahedron, squashed and dented.
    fn new(nearness: f32, rng: &mut Rng) -> Self {
        let mut any = |low, high| rng.between(low, high);
        let size = (0.35 + 1.7 * nearness * nearness) * any(0.55, 1.1);
        let shape = vec3(any(0.9, 1.3), any(0.7, 1.0), any(0.6, 0.9)) * size;
        let corners = std::array::from_fn(|n| {
            let [short, long] = [[-1.0, 1.0][n % 2], [1.618, -1.618][n / 2 % 2]];
            let corner = [vec3(short, long, 0.0), vec3(0.0, short, -long), vec3(long, 0.0, short)];
            (corner[n / 4] + vec3(any(-0.3, 0.3), any(-0.3, 0.3), any(-0.3, 0.3))) * shape
        });
        Self {
            start: vec2(any(-SPREAD, FIELD.x + SPREAD), any(0.0, BELT)),
            nearness,
            corners,
            axis: turn(any(0.0, 1.0)).extend(any(-1.0, 1.0)).normalize(),
            spin: any(0.03, 0.12) / size.sqrt(),
        }
    }
}

/// From the furthest to the nearest.
pub struct Rocks(Vec<Rock>);

impl Default for Rocks {
    fn default() -> Self {
        let mut rng = Rng::new(11);
        Self((0..ROCKS).map(|n| Rock::new((n + 1) as f32 / ROCKS as f32, &mut rng)).collect())
    }
}

impl Rocks {
    pub fn draw(&self, sky: &Sky, view: Rect, frame: &Frame<Sortie>, painter: &mut Painter) {
        let across = shown(frame.game.ship.motion, frame).x - FIELD.x / 2.0;
        let seconds = if frame.calm { frame.seconds * 0.25 } else { frame.seconds };
        let place = |start: Vec2, pace: f32| {
            let along = (start.y + seconds * SCROLL * pace) % BELT;
            vec2(start.x - across * SLIDE * pace.min(1.0), along - (BELT - FIELD.y) / 2.0)
        };
        for rock in &self.0 {
            let at = place(rock.start, 0.15 + 0.85 * rock.nearness * rock.nearness);
            if !view.grown(5.0).contains(at) {
                continue;
            }
            let half = turn(seconds * rock.spin / 2.0);
            let tumble = Quat::from_vec4((rock.axis * half.y).extend(half.x));
            let corners = rock.corners.map(|corner| tumble * corner);
            let outside = ((at.x - FIELD.x / 2.0).abs() - FIELD.x / 2.0).clamp(0.0, 4.0) / 4.0;
            let light = sky.brightness * (0.42 + 0.3 * rock.nearness) * (1.0 - 0.45 * outside);
            let stone = VOID.mix(sky.ring, light);
            for face in FACES.map(|face| face.map(|corner| corners[usize::from(corner)])) {
                if (face[1] - face[0]).cross(face[2] - face[0]).z > 0.0 {
                    painter.add(mesh::facet(at, face, stone));
                }
            }
        }

        let mut rng = Rng::new(5);
        for _ in 0..DUST {
            let start = vec2(rng.between(0.0, FIELD.x), rng.between(0.0, BELT));
            let pace = rng.between(2.0, 6.0);
            let at = place(start, pace);
            if in_field(at, 0.0) && !frame.calm {
                let glint = sky.bands[0].light((0.16 + 0.06 * wave(at.y / 20.0)) * sky.brightness);
                painter.add(Shape::line(at, at - Vec2::Y * pace * 0.55, 0.09, glint));
            }
        }
    }
}
