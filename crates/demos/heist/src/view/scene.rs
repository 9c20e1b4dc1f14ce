//! One moment of the night, whether previewed or real.

use ai::perception::{Cone, ray};
use glam::{Vec2, vec2};
use stage::motion::turn;
use stage::paint::{Colour, Painter, Placement, Shape};

use super::palette::{self, CHALK, NIGHT, RED};
use super::{cones, figures};
use crate::rules::catalogue::{Intel, Item, Member};
use crate::rules::desk::Desk;
use crate::rules::fixture::{Kind, blackout};
use crate::rules::guard::State;
use crate::rules::night::{Night, Watcher};
use crate::rules::site::Site;
use crate::rules::thief::{Doing, Thief};
use crate::rules::tuning::Senses;

/// How far the crew can make out something that they were not told about.
const CREW_SIGHT: f32 = 6.0;

/// Some way from one beat to the next.
pub struct Scene<'a> {
    pub site: &'a Site,
    pub desk: &'a Desk,
    pub senses: Senses,
    pub before: &'a Night,
    pub night: &'a Night,
    /// From 0 at `before` to 1 at `night`.
    pub blend: f32,
    /// Whether what no card shows is hidden until the crew come across it.
    pub secretive: bool,
}

impl Scene<'_> {
    pub fn beat(&self) -> f32 {
        self.before.beat as f32 + self.blend * (self.night.beat - self.before.beat) as f32
    }

    /// A guard's cone, unless the planner has no way to know of it.
    pub fn guard(&self, number: usize) -> Option<Cone> {
        let [from, to] = [self.before, self.night].map(|night| night.guards.get(number));
        let (from, to) = (from?.cones(self.senses)[0], to?.cones(self.senses)[0]);
        let facing = from.facing.lerp(to.facing, self.blend).normalize_or(to.facing);
        let eye = from.eye.lerp(to.eye, self.blend);
        let met = self.night.guards[number].suspicion.percent() > 0;
        (met || self.shows(Intel::Guards, eye)).then_some(Cone { eye, facing, ..to })
    }

    pub fn thief_at(&self, index: usize) -> Vec2 {
        let place = |night: &Night| {
            let thief = &night.crew[index];
            let company = night.crew.iter().filter(|other| other.cell == thief.cell).count();
            let aside = match company {
                _ if thief.cell == self.site.van => Vec2::X * (0.5 * index as f32 - 0.65),
                1 => lane_offset(thief.member),
                _ => turn(0.125 + index as f32 / night.crew.len() as f32) * 0.33,
            };
            thief.cell.as_vec2() + aside
        };
        place(self.before).lerp(place(self.night), self.blend)
    }

    fn shows(&self, intel: Intel, at: Vec2) -> bool {
        let in_view = |thief: &Thief| {
            let (way, distance) = (at - thief.cell.as_vec2()).normalize_and_length();
            let clear = ray(&self.site.sight, thief.cell.as_vec2(), way, CREW_SIGHT);
            thief.cell != self.site.van && distance < clear + 0.75
        };
        !self.secretive || self.desk.knows(intel) || self.night.crew.iter().any(in_view)
    }

    fn camera(&self, number: usize) -> Option<Cone> {
        let fixture = self.site.fixtures[number];
        let filming =
            self.night.crew.iter().any(|t| t.seen_by == Some(Watcher::Device(number as u8)));
        let cone = self.site.camera(fixture, self.beat())?;
        (filming || self.shows(Intel::Cameras, fixture.cell.as_vec2())).then_some(cone)
    }

    pub fn draw_cones(&self, painter: &mut Painter) {
        let guards = self.night.guards.iter().enumerate();
        let guards = guards
            .filter_map(|(n, guard)| Some((self.guard(n)?, palette::guard(guard.mind.state()))));
        let live = (0..self.site.fixtures.len()).filter(|&n| !self.night.changes.is_done(n));
        let cameras = live.filter_map(|n| Some((self.camera(n)?, RED.mix(CHALK, 0.3))));
        cones::draw(self.site, &guards.chain(cameras).collect::<Vec<_>>(), painter);
    }

    pub fn draw_fixtures(&self, painter: &mut Painter) {
        let dark = self.night.changes.dark_until as f32 - self.beat();
        for (number, fixture) in self.site.fixtures.iter().enumerate() {
            let (at, done) = (fixture.cell.as_vec2(), self.before.changes.is_done(number));
            let camera = self.camera(number);
            if camera.is_none() && !self.shows(fixture.kind.intel(), at) {
                continue;
            }
            let axis = camera.filter(|_| !done).map_or(Vec2::X, |cone| cone.facing);
            let worked = self.night.crew.iter().any(|thief| self.target(thief) == Some(at));
            let spin = if worked { self.beat() / 10.0 } else { 0.0 };
            painter.place(Placement { axis, ..Placement::at(at) }, |painter| match fixture.kind {
                Kind::Door(lock) => figures::lock(lock, done, spin, painter),
                Kind::Camera(_) => figures::camera(done, painter),
                Kind::Beam => figures::beam(dark <= 0.0, painter),
                Kind::Switch => figures::switch(dark / blackout(Member::Juno) as f32, painter),
                Kind::Hide => figures::cupboard(painter),
                Kind::Loot(item) if !done => figures::loot(item, painter),
                Kind::Loot(_) => {}
            });
        }
        for (cue, _) in self.desk.plan.cues.iter().zip(self.desk.decoys).filter(|pair| pair.1) {
            cue.iter()
                .for_each(|cue| painter.place(Placement::at(cue.cell.as_vec2()), figures::decoy));
        }
        for &(cell, loudness) in &self.night.noises {
            for lag in [0.0, 0.5] {
                let spread = (self.beat() / 4.0 + lag).fract();
                let ring = Shape::circle(
                    cell.as_vec2(),
                    spread * f32::from(loudness) / 3.0,
                    CHALK.faded(0.8 - 0.8 * spread),
                );
                painter.add(ring.outline(0.06));
            }
        }
    }

    pub fn draw_guards(&self, painter: &mut Painter) {
        for (number, guard) in self.night.guards.iter().enumerate() {
            let Some(Cone { eye, facing, .. }) = self.guard(number) else { continue };
            let (state, moving) =
                (guard.mind.state(), guard.pose.halves != self.before.guards[number].pose.halves);
            let stride = if moving { self.beat() / 2.0 } else { 0.0 };
            let colour = palette::guard(state);
            painter.place(Placement { axis: facing, ..Placement::at(eye) }, |painter| {
                figures::guard(stride, colour, painter);
            });
            meter(eye, f32::from(guard.suspicion.percent()) / 100.0, RED, painter);
            match state {
                State::Patrolling | State::Return => {}
                _ if guard.suspicion.is_certain() => {
                    painter.label(eye - Vec2::Y * 0.95, 0.9, "!", colour)
                }
                _ => painter.label(eye - Vec2::Y * 0.95, 0.8, "?", colour),
            }
        }
    }

    pub fn draw_crew(&self, painter: &mut Painter) {
        for (index, thief) in self.night.crew.iter().enumerate() {
            self.draw_thief(index, thief, painter);
        }
    }

    fn draw_thief(&self, index: usize, thief: &Thief, painter: &mut Painter) {
        let (at, colour) = (self.thief_at(index), palette::member(thief.member));
        let moved = (thief.cell - self.before.crew[index].cell).as_vec2();
        let to_work = self.target(thief).map_or(Vec2::ZERO, |target| target - thief.cell.as_vec2());
        let axis = (moved + to_work).normalize_or(Vec2::NEG_Y);
        let (scale, opacity) = match thief.cell {
            cell if cell == self.site.van => (0.75, 1.0),
            cell if self.site.shelters(cell) => (0.8, 0.6),
            _ => (1.1, 1.0),
        };
        if let Some(eye) = thief.seen_by.and_then(|watcher| self.eye_of(watcher)) {
            painter.add(Shape::line(eye, at, 0.09, RED));
            painter.add(Shape::glow(at, 1.6, RED.light(0.7)));
            painter.add(Shape::circle(at, 0.72, RED).outline(0.09));
        }
        let stride = if moved == Vec2::ZERO { 0.0 } else { self.beat() };
        painter.place(Placement { origin: at, axis, scale, opacity }, |painter| {
            figures::thief(thief.member, stride, thief.pack.total(Item::worth) > 0, painter);
        });
        match thief.doing {
            Doing::Working(work, beats) if work.beats > 1 => {
                meter(at, (beats as f32 - 1.0 + self.blend) / work.beats as f32, colour, painter);
            }
            Doing::Snagged(_) => painter.label(at - Vec2::Y * 0.95, 0.8, "×", RED),
            _ => {}
        }
    }

    /// Where a watcher is.
    pub fn eye_of(&self, watcher: Watcher) -> Option<Vec2> {
        match watcher {
            Watcher::Guard(number) => self.guard(number.into()).map(|cone| cone.eye),
            Watcher::Device(number) => Some(self.site.fixtures[usize::from(number)].cell.as_vec2()),
        }
    }

    /// What a thief is working on.
    fn target(&self, thief: &Thief) -> Option<Vec2> {
        let step = self.desk.plan.lanes[thief.member as usize].get(usize::from(thief.step))?;
        matches!(thief.doing, Doing::Working(..)).then(|| step.to.as_vec2())
    }
}

/// Each member keeps to their own side of a cell, so that shared routes stay apart.
pub fn lane_offset(member: Member) -> Vec2 {
    [vec2(0.0, 0.0), vec2(0.15, 0.15), vec2(-0.15, -0.15), vec2(0.28, 0.28)][member as usize]
}

fn meter(at: Vec2, share: f32, colour: Colour, painter: &mut Painter) {
    if share > 0.0 {
        painter.add(Shape::circle(at, 0.64, NIGHT.faded(0.6)).outline(0.16));
        painter.add(Shape::arc(at, 0.64, 0.11, share, colour));
    }
}
