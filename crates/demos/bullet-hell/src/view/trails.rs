//! Where lasers and craft have just been.

use glam::Vec2;
use hecs::Entity;
use stage::Frame;
use stage::paint::{Colour, Painter, Shape};

use super::palette::{CHALK, GLEAM, MINT};
use super::shown;
use crate::rules::Sortie;
use crate::rules::components::Laser;
use crate::rules::tuning::in_field;

/// How many ticks each kind of trail lasts.
const LASER_TICKS: usize = 20;
const WAKE_TICKS: usize = 30;
const LESSON_TICKS: usize = 200;
/// A wake is drawn in pieces this many ticks long.
const WAKE_STRIDE: usize = 5;

struct Trail {
    id: Entity,
    laser: bool,
    /// The oldest first. Each tick that its maker is gone, it loses one.
    points: Vec<Vec2>,
    /// The most points that it holds.
    length: usize,
    /// The tick of its last point.
    fed: u32,
}

#[derive(Default)]
pub struct Trails {
    trails: Vec<Trail>,
    clock: u32,
}

impl Trails {
    pub fn follow(&mut self, game: &Sortie) {
        if std::mem::replace(&mut self.clock, game.clock) + 1 != game.clock {
            self.trails.clear();
        }
        let wake = if game.range().is_some() { LESSON_TICKS } else { WAKE_TICKS };
        for craft in
            game.world.crafts().iter().filter(|craft| !craft.hull.class.design().is_flagship())
        {
            self.extend(craft.id, craft.motion.at, false, wake);
        }
        for (id, motion, Laser { .. }) in game.world.all() {
            self.extend(id, motion.at, true, LASER_TICKS);
        }
        self.trails.retain_mut(|trail| {
            if trail.points.len() > trail.length || trail.fed != game.clock {
                trail.points.remove(0);
            }
            !trail.points.is_empty()
        });
    }

    fn extend(&mut self, id: Entity, at: Vec2, laser: bool, length: usize) {
        /// Further than anything flies in a tick: a new world has given the handle to another.
        const JUMP: f32 = 3.0;
        let fed = self.clock;
        let continues = |trail: &&mut Trail| {
            trail.id == id && trail.points.last().is_some_and(|last| last.distance(at) < JUMP)
        };
        match self.trails.iter_mut().find(continues) {
            Some(trail) => {
                trail.points.push(at);
                trail.fed = fed;
            }
            None => self.trails.push(Trail { id, laser, points: vec![at], length, fed }),
        }
    }

    pub fn draw_wakes(&self, painter: &mut Painter) {
        for trail in self.trails.iter().filter(|trail| !trail.laser) {
            for end in (WAKE_STRIDE..trail.points.len()).rev().step_by(WAKE_STRIDE) {
                let (from, to) = (trail.points[end - WAKE_STRIDE], trail.points[end]);
                let light = CHALK.light(0.2 * end as f32 / trail.length as f32);
                if in_field(to, 0.0) {
                    let size = Vec2::new(from.distance(to), 0.22);
                    painter.add(Shape::rect(from.midpoint(to), size, 0.0, light).along(to - from));
                }
            }
        }
    }

    pub fn draw_lasers(&self, frame: &Frame<Sortie>, painter: &mut Painter) {
        let flying = frame.game.world.all::<Laser>();
        for trail in self.trails.iter().filter(|trail| trail.laser) {
            let head = flying.iter().find(|laser| laser.0 == trail.id).map(|it| shown(it.1, frame));
            let mut last = trail.points[0];
            for (index, &point) in trail.points[1..].iter().chain(&head).enumerate() {
                let heat = (index + 1) as f32 / trail.length as f32;
                painter.add(
                    Shape::line(last, point, 0.9 * heat, GLEAM.light(0.35 * heat)).blurred(0.7),
                );
                let core = MINT.mix(Colour::WHITE, heat * heat).faded(2.0 * heat);
                painter.add(Shape::line(last, point, 0.06 + 0.26 * heat, core));
                last = point;
            }
            if let Some(head) = head {
                painter.add(Shape::glow(head, 2.2, GLEAM.light(0.9)));
            }
        }
    }
}
