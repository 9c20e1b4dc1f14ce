//! Bolts, loot, sparks and shock waves. Each is worked out from the state and its recent events, so it
//! can be paused and scrubbed like the rest.

use glam::{Vec2, Vec3, vec2, vec3};
use playback::Rng;
use stage::Frame;
use stage::motion::{ease_out, turn, wave};
use stage::paint::Colour;
use stage::space::Instance;

use super::cast::{Cast, Finish, Form, Glow, spin};
use super::figures::shown;
use super::palette::{EMBER, GOLD, ICE, NEON, of_item};
use super::telegraph;
use crate::rules::body::Body;
use crate::rules::moves::Move;
use crate::rules::supplies::FLIGHT;
use crate::rules::terrain::{PLAZA, SPACING, centre, plaza_at};
use crate::rules::tuning::{BOLT_SPEED, HEALTH, TICK};
use crate::rules::{Crossing, Event, Impact};

const CHEST: f32 = 1.35;

/// Each recent event and its age in ticks, newest first.
pub fn recent<'a>(frame: &'a Frame<Crossing>) -> impl Iterator<Item = (Event, f32)> + 'a {
    let age = |tick: u32| (frame.game.clock - tick) as f32 + frame.blend;
    frame.game.recent.iter().rev().map(move |&(tick, event)| (event, age(tick)))
}

/// Which plaza's barrier to draw, and how far it has risen.
pub fn barrier(frame: &Frame<Crossing>) -> (usize, f32) {
    let change = recent(frame).find(|(event, _)| matches!(event, Event::Closed | Event::Cleared));
    let moved = change.map_or(1.0, |(_, age)| ease_out(age / 40.0));
    let game = frame.game;
    (plaza_at(game.hero.body.at), if game.terrain.closed.is_some() { moved } else { 1.0 - moved })
}

/// How red the edges of the picture are.
pub fn pain(frame: &Frame<Crossing>) -> f32 {
    let wound = recent(frame).find(|(event, _)| matches!(event, Event::Hurt { .. }) && !frame.calm);
    let low = 0.5 - 1.6 * frame.game.hero.body.health / HEALTH;
    wound.map_or(0.0, |(_, age)| 1.0 - age / 26.0).max(low).max(0.0)
}

/// How far the latest blows throw the camera, in metres.
pub fn shake(frame: &Frame<Crossing>) -> Vec3 {
    let jolt = |(event, age): (Event, f32)| {
        let (way, force) = match event {
            Event::Hit { way, impact: Impact::Kill | Impact::Break, .. } => (way, 0.2),
            Event::Hit { way, damage, .. } => (way, 0.05 + 0.004 * damage as f32),
            Event::Hurt { way, .. } => (way, 0.25),
            Event::Swung { attack: Move::Slam | Move::Pulse, .. } => (Vec2::Y, 0.3),
            _ => return Vec3::ZERO,
        };
        way.extend(0.5) * force * wave(age / 5.0) * (1.0 - age / 14.0).max(0.0)
    };
    if frame.calm {
        Vec3::ZERO
    } else {
        recent(frame).map(jolt).sum::<Vec3>().clamp_length_max(0.35)
    }
}

pub fn draw(frame: &Frame<Crossing>, cast: &mut Cast) {
    let game = frame.game;
    let (plaza, risen) = barrier(frame);
    if risen > 0.0 {
        let (scale, pose) = (vec3(PLAZA, PLAZA, f32::from(Glow::Barrier as u8)), Vec2::X * risen);
        let fence = Instance {
            scale,
            pose,
            tint: NEON.light(risen),
            ..Instance::at(centre(plaza).extend(0.0))
        };
        cast.barriers.push(fence);
    }
    game.enemies.iter().for_each(|enemy| telegraph::draw(enemy, frame, cast));
    for bolt in &game.bolts {
        let early = if game.freeze > 0 || game.browsing { 0.0 } else { 1.0 - frame.blend };
        let at = (bolt.at - bolt.heading * BOLT_SPEED * TICK * early).extend(CHEST);
        cast.streak(at - bolt.heading.extend(0.0) * 1.8, at, 0.14, EMBER.light(1.0));
        cast.spot(at, 0.55, EMBER.light(1.0));
        cast.decal(Glow::Spot, at.truncate(), Vec2::X, 0.9, Vec2::ZERO, EMBER.light(0.5));
    }
    for pile in &game.piles {
        let (colour, flown) =
            (of_item(pile.item), ((game.clock - pile.since) as f32 / FLIGHT as f32).min(1.0));
        let at = pile
            .at
            .extend(0.5 + 1.3 * wave(flown / 2.0) + 0.07 * wave(frame.seconds * 0.6 + pile.at.x));
        for tip in [0.26, -0.26] {
            let front = turn(frame.seconds * 0.3).extend(0.0);
            cast.bone(
                Form::Spike,
                [at, at + Vec3::Z * tip],
                Vec2::splat(0.22),
                front,
                (colour, Finish::Neon),
            );
        }
        cast.decal(Glow::Ring, pile.at, Vec2::X, 0.4 * flown, Vec2::X * 0.4, colour.light(0.6));
    }
    let hero = shown(&game.hero.body, frame).0;
    if game.hero.is_evading() {
        let Body { facing, ticks, .. } = game.hero.body;
        let wake = facing * (ticks as f32 * 0.22).min(2.2);
        for (side, height) in [(-0.35, 0.5), (0.0, 1.1), (0.35, 0.7)] {
            let head = hero + facing.perp() * side;
            cast.streak((head - wake).extend(height), head.extend(height), 0.07, NEON.light(0.7));
        }
    }
    if game.hero.plating > 0.0 {
        cast.sprite(Glow::Ring, hero.extend(1.1), 1.25, Vec2::X * 0.3, ICE.light(0.16));
    }
    if let Some(enemy) = game.locked() {
        cast.decal(
            Glow::Ring,
            shown(&enemy.body, frame).0,
            Vec2::X,
            enemy.body.radius + 0.55,
            Vec2::X * 0.2,
            NEON.light(1.0),
        );
    }
    if game.terrain.closed.is_none() && !game.enemies.is_empty() {
        signpost(game, frame.seconds, cast);
    }
    for (event, age) in recent(frame).filter(|&(_, age)| age < 40.0) {
        aftermath(event, age, frame, cast);
    }
    motes(frame.seconds, cast);
}

/// Chevrons that run up the bridge to the next fight.
fn signpost(game: &Crossing, seconds: f32, cast: &mut Cast) {
    for step in [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0] {
        let tip = centre(game.plaza()) + Vec2::Y * (SPACING - PLAZA - step * 2.2);
        let light = NEON.light(0.6 + 0.4 * wave(seconds - step / 7.0));
        for side in [-0.8, 0.8] {
            cast.streak((tip + vec2(side, 0.8)).extend(0.1), tip.extend(0.1), 0.1, light);
        }
    }
}

fn aftermath(event: Event, age: f32, frame: &Frame<Crossing>, cast: &mut Cast) {
    let mut wave = |at: Vec2, radius: f32, colour: Colour| {
        let (spread, left) = (ease_out(age / 24.0), (1.0 - age / 28.0).max(0.0));
        cast.decal(
            Glow::Ring,
            at,
            Vec2::X,
            radius * spread,
            Vec2::X * 0.45 * left,
            colour.light(left),
        );
    };
    let (at, way, colour, count) = match event {
        Event::Hit { at, way, impact: Impact::Block, .. } => (at - way * 0.8, -way, GOLD, 9),
        Event::Hit { at, way, impact: Impact::Wound, damage, .. } => {
            (at, way, ICE, 6 + damage.min(40) / 2)
        }
        Event::Hit { at, way, impact, .. } => {
            let colour = if impact == Impact::Kill { EMBER } else { GOLD };
            wave(at, 2.6, colour);
            (at, way, colour, 30)
        }
        Event::Hurt { at, way } => (at, way, EMBER, 16),
        Event::Spent(at) => (at, Vec2::ZERO, EMBER, 6),
        Event::Swung { at, facing, attack: Move::Cleave | Move::Crush } => {
            return wave(at + facing * 2.0, 1.9, ICE);
        }
        Event::Swung { at, attack: attack @ (Move::Slam | Move::Pulse), .. } => {
            return wave(at, attack.blow().reach, if attack == Move::Slam { EMBER } else { ICE });
        }
        Event::Rolled(at) => return wave(at, 1.0, ICE.faded(0.4)),
        Event::Evaded(at) => return wave(at, 2.0, NEON),
        Event::Alarm(at) => return wave(at, 5.0, EMBER.faded(0.5)),
        Event::Used(item) => return wave(frame.game.hero.body.at, 1.8, of_item(item)),
        _ => return,
    };
    let (origin, heat) = (at.extend(CHEST), (1.0 - age / 10.0).max(0.0));
    if heat > 0.0 && !frame.calm {
        cast.spot(
            origin - cast.lens.forward * 0.8,
            0.35 + count as f32 * 0.012,
            colour.light(0.55 * heat),
        );
        cast.lamp(origin, colour, 1.8 * heat);
    }
    let mut rng = Rng::new(at.x.to_bits().into());
    for spark in 0..count {
        let throw = (way * 2.2 + turn(rng.between(0.0, 1.0)) * rng.between(0.6, 2.4))
            .extend(rng.between(-0.4, 2.2));
        let life = rng.between(14.0, 38.0);
        let place = |age: f32| {
            let point = origin + throw * ease_out(age / life) - Vec3::Z * (age * age * 0.0016);
            point.with_z(point.z.abs())
        };
        let left = 1.0 - age / life;
        if left > 0.0 && spark >= 22 {
            let tumble = spin(throw.normalize_or(Vec3::X), age * 0.06);
            cast.solid(
                Form::Spike,
                place(age),
                Vec3::splat(0.4 * left),
                tumble,
                (colour, Finish::Armour),
            );
        } else if left > 0.0 {
            cast.streak(
                place(age - 2.5),
                place(age),
                0.02 + 0.035 * left,
                colour.light(left * 2.0),
            );
        }
    }
}

/// Ash that drifts through the air round the camera.
fn motes(seconds: f32, cast: &mut Cast) {
    let (mut rng, room) = (Rng::new(3), vec3(36.0, 36.0, 9.0));
    let corner = (cast.lens.eye + cast.lens.forward * cast.lens.distance).with_z(2.0) - room / 2.0;
    for _ in 0..36 {
        let seed = vec3(rng.between(0.0, 1.0), rng.between(0.0, 1.0), rng.between(0.0, 1.0));
        let share =
            (seed + (vec3(0.9, 0.2, 0.3 + seed.x * 0.3) * seconds - corner) / room).fract_gl();
        let colour = if seed.y > 0.6 { NEON } else { ICE };
        cast.spot(corner + share * room, 0.09, colour.light(0.8 * wave(share.z / 2.0)));
    }
}
