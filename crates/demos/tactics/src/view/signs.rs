//! What floats over the diorama: rain, lamps, health, tracers and numbers.

use glam::{Vec2, vec2};
use playback::Rng;
use stage::motion::{ease_out, wave};
use stage::paint::{Colour, Painter, Shape};

use super::models::lamps::lamp;
use super::palette::{self, GOLD, ICE, IVORY, LAMP, MINT, NIGHT, SCARLET};
use super::scene::{FLIGHT_MS, Scene};
use crate::rules::cell::{Cell, HEIGHT, SIDES, WIDTH};
use crate::rules::event::{Event, Means};
use crate::rules::site::Cover;
use crate::rules::unit::{Side, Stance, State, UnitId};

const RAINDROPS: u32 = 260;
/// The height of a health bar, and of a gun.
pub const HEAD: f32 = 1.95;
pub const CHEST: f32 = 0.8;

impl Scene<'_> {
    /// A size for text, in pixels.
    pub fn lettering(&self) -> f32 {
        (self.rig.scale() * 0.32).clamp(11.0, 18.0)
    }

    /// Haloes round the lamps, and rain wherever there is no roof.
    pub fn atmosphere(&self, painter: &mut Painter) {
        let (rig, mut rng) = (self.rig, Rng::new(3));
        for cell in Cell::all() {
            if let Some((colour, strength, height @ 0.6..)) = lamp(self.site, cell) {
                painter.add(Shape::glow(
                    rig.point(cell.point(), height),
                    rig.scale() * 1.1,
                    colour.light(strength * 0.6),
                ));
            }
        }
        for _ in 0..RAINDROPS {
            let at = vec2(rng.between(-4.0, 25.0), rng.between(-3.0, 17.0));
            let fall = (rng.between(0.0, 1.0) + if self.calm { 0.0 } else { self.seconds * 1.3 })
                .fract()
                * 1.3;
            if !b" :~xv".contains(&self.site.tile(Cell(at.x.round() as i8, at.y.round() as i8))) {
                continue;
            }
            let along =
                |fall: f32| rig.point(at + Vec2::X * 0.5 * (1.0 - fall), 3.0 * (1.0 - fall));
            let ripple = vec2(0.9, 0.6) * (fall - 0.95) * rig.scale() * 0.6;
            painter.add(match fall {
                ..1.0 => Shape::line(along(fall - 0.2), along(fall), 1.0, ICE.light(0.26 * fall)),
                _ => Shape::ellipse(along(1.0), ripple, ICE.light(1.3 - fall)).outline(1.0),
            });
        }
    }

    /// Letters along the south edge and numbers along the east, which name the tiles.
    pub fn coordinates(&self, painter: &mut Painter) {
        let mut mark = |at: Vec2, name: String| {
            painter.label(self.rig.point(at, 0.0), 10.0, name, Colour::hex(0x8c_88a8))
        };
        (1..WIDTH).for_each(|x| {
            mark(Cell(x, HEIGHT).point() - Vec2::Y * 0.3, char::from(b'a' + x as u8).into())
        });
        (1..HEIGHT - 1)
            .for_each(|y| mark(Cell(WIDTH, y).point() - Vec2::X * 0.2, (y as u32 + 1).to_string()));
    }

    /// Health over every head, and a pointer over every job.
    pub fn badges(&self, painter: &mut Painter) {
        let (size, board) = (self.lettering(), &self.board);
        for cell in Cell::all().filter(|&cell| board.job_at(self.site, cell).is_some()) {
            let tip = self.rig.point(cell.point(), 1.0 + 0.1 * wave(self.seconds));
            let name = ["DESK", "SAFE", "SWITCHBOARD"][usize::from(self.site.tile(cell) - b'A')];
            painter.label(tip - Vec2::Y * size * 1.6, size * 0.8, name, GOLD);
            painter.add(Shape::facet(
                [tip, tip + vec2(-0.6, -1.0) * size, tip + vec2(0.6, -1.0) * size],
                GOLD,
            ));
        }
        if board.alarm {
            for way_in in self.site.find(b"e") {
                painter.label(
                    self.rig.point(way_in.point(), 0.0),
                    size * 0.7,
                    "more guards",
                    SCARLET.mix(IVORY, 0.4),
                );
            }
        }
        if board.may_leave(self.site) {
            for exit in self.site.find(b"x").iter().take(1) {
                painter.label(self.rig.point(exit.point() + 0.5, 0.2), size, "ESCAPE", MINT);
            }
        }
        for (id, unit) in board.units.iter().enumerate().filter(|(_, unit)| unit.is_up()) {
            let word = match unit.stance {
                _ if self.remembered >> id & 1 == 1 => "last seen",
                Stance::Asleep => "z z",
                Stance::Overwatch => "overwatch",
                _ if unit.alert && !board.alarm => "!",
                _ => "",
            };
            self.health(id, 0.0, painter);
            if !word.is_empty() {
                let (at, size) = if word == "!" {
                    (self.above(id, HEAD) - Vec2::Y * size * 1.3, size * 2.0)
                } else {
                    (self.above(id, 0.0) + Vec2::Y * size, size * 0.7)
                };
                painter.label(at, size, word, palette::team(unit.side).mix(IVORY, 0.4));
            }
        }
    }

    /// A unit's health as pips, with the last so many marked as at stake.
    pub fn health(&self, id: UnitId, at_stake: f32, painter: &mut Painter) {
        let (unit, pip) = (&self.board.units[id], self.lettering() * 0.42);
        let (at, full) = (self.above(id, HEAD), f32::from(unit.kit().health));
        painter.add(Shape::rect(at, vec2(full * pip + 3.0, pip + 3.0), 2.0, NIGHT.faded(0.9)));
        for index in 0..unit.kit().health {
            let left = f32::from(unit.health) - f32::from(index);
            let colour = match left {
                ..=0.0 => IVORY.faded(0.15),
                _ if left <= at_stake => GOLD.mix(Colour::WHITE, 0.5),
                _ => palette::team(unit.side),
            };
            let x = (f32::from(index) + 0.5 - full / 2.0) * pip;
            painter.add(Shape::rect(at + Vec2::X * x, vec2(pip - 1.2, pip), 0.5, colour));
        }
        for action in (0..unit.actions).filter(|_| unit.side == Side::Crew) {
            painter.add(Shape::circle(
                at + vec2((f32::from(action) - 0.5) * 1.4, -1.4) * pip,
                pip * 0.45,
                GOLD,
            ));
        }
    }

    /// A shield on each side of a tile that has cover: half filled, or full.
    pub fn shields(&self, cell: Cell, painter: &mut Painter) {
        let size = self.lettering() * 0.5;
        for side in SIDES {
            let (cover, at) = (
                self.site.cover(cell + side),
                self.rig.point(cell.point() + side.point() * 0.62, 0.4),
            );
            let mut shield = |size: f32, top: f32, colour| {
                painter.add(Shape::rect(
                    at + Vec2::Y * size * (0.3 - top / 2.0),
                    vec2(2.0, top) * size,
                    0.0,
                    colour,
                ));
                painter.add(Shape::facet(
                    [vec2(-1.0, 0.3), vec2(1.0, 0.3), vec2(0.0, 1.3)].map(|it| at + it * size),
                    colour,
                ));
            };
            if cover != Cover::None {
                shield(size + 2.5, 1.3, NIGHT);
                shield(size + 1.0, 1.3, IVORY);
                shield(size - 0.5, 1.3, NIGHT);
                shield(size - 0.5, if cover == Cover::Full { 1.3 } else { 0.2 }, ICE);
            }
        }
    }

    /// Tracers, and the words that rise from what has just happened.
    pub fn action(&self, painter: &mut Painter) {
        let mut headline = None;
        for (age, event) in self.recent().filter(|(age, _)| *age < 1100.0) {
            let (id, words, colour) = match event {
                Event::Attacked(who, whom, means, hit) => {
                    self.tracer(who.into(), whom.into(), means, hit, age, painter);
                    match means {
                        _ if !hit => (whom, "Miss".to_owned(), IVORY),
                        Means::Bandage => (whom, "Patched up".to_owned(), MINT),
                        Means::Overwatch => (who, "Overwatch!".to_owned(), IVORY),
                        _ => continue,
                    }
                }
                Event::Hurt(who, damage) => (who, format!("−{damage}"), GOLD),
                Event::Left(who) => (who, "Away!".to_owned(), MINT),
                Event::Turn(Side::Crew) | Event::Alarm | Event::Completed(_) => {
                    let (words, colour) = match event {
                        Event::Alarm => ("ALARM", SCARLET),
                        Event::Completed(_) => ("Objective complete", MINT),
                        _ => ("Crew’s turn", ICE),
                    };
                    let clear = self.rig.viewport.clear;
                    let top =
                        vec2(clear.centre().x, clear.min.y + 26.0 + 8.0 * ease_out(age / 400.0));
                    headline.get_or_insert((top, words, colour));
                    continue;
                }
                _ => continue,
            };
            if self.board.units[usize::from(id)].state != State::Absent {
                let at = self.above(id.into(), HEAD + 0.4 + 0.9 * ease_out(age / 1100.0));
                painter.label(at, self.lettering() * 1.35, words, colour);
            }
        }
        if let Some((at, words, colour)) = headline {
            painter.add(Shape::rect(at, vec2(250.0, 38.0), 19.0, NIGHT.faded(0.85)).blurred(10.0));
            painter.label(at, 22.0, words, colour);
        }
    }

    fn tracer(
        &self,
        who: UnitId,
        whom: UnitId,
        means: Means,
        hit: bool,
        age: f32,
        painter: &mut Painter,
    ) {
        let (from, scale) = (self.above(who, CHEST), self.rig.scale());
        let to = self.above(whom, if hit { CHEST } else { 2.0 * CHEST });
        let to = if hit { to } else { from.lerp(to, 1.3) };
        let (flown, left) = ((age / FLIGHT_MS).min(1.0), (1.0 - age / 520.0).max(0.0));
        let colour = match means {
            Means::Fist => return,
            Means::Dart | Means::Bandage => MINT,
            _ if self.board.units[who].side == Side::House => SCARLET.mix(LAMP, 0.3),
            _ => LAMP,
        };
        let (muzzle, head) =
            (from + (to - from).clamp_length_max(scale * 0.6), from.lerp(to, flown));
        painter.add(
            Shape::line(muzzle, head, scale * 0.16, colour.light(left * 0.7)).blurred(scale * 0.2),
        );
        painter.add(Shape::line(
            muzzle.lerp(head, 1.0 - left),
            head,
            scale * 0.05,
            Colour::WHITE.light(left),
        ));
        if !self.calm {
            painter.add(Shape::glow(muzzle, scale * 1.3, colour.light(left * left)));
        }
    }
}
