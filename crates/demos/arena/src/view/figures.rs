//! Hangs armour on a pose. Each kind has a silhouette of its own: horns and two blades, a tower
//! shield, a wide hat and a long rifle, or a crown and a maul.

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3, vec2, vec3};
use stage::Frame;
use stage::motion::{ease_out, wave};
use stage::paint::Colour;
use stage::space::Instance;

use super::cast::Finish::{Armour, Neon};
use super::cast::Form::{Block, Drum, Limb, Spike};
use super::cast::{Cast, Form, Glow, Paint, basis, spin};
use super::palette::{BONE, EMBER, GOLD, ICE, INK, NEON, STEEL};
use super::pose::{Arc, PIVOT, Pose, gait, joint};
use crate::rules::Crossing;
use crate::rules::body::{Act, Body};
use crate::rules::enemy::{Enemy, Kind};
use crate::rules::tuning::{ARRIVAL, FADE, RUN_SPEED};

const HIP: f32 = 0.95;
const DARK: Paint = (INK, Armour);

/// A kind's height as a multiple of the model's, its breadth, and the colour of its plates.
pub fn look(kind: Option<Kind>) -> (f32, f32, Colour) {
    match kind {
        None => (1.12, 1.0, BONE),
        Some(Kind::Fighter) => (1.1, 1.0, Colour::hex(0xc2_3b35)),
        Some(Kind::Bearer) => (1.2, 1.45, Colour::hex(0xb9_8a3c)),
        Some(Kind::Gunner) => (1.2, 0.78, Colour::hex(0x3f_9a86)),
        Some(Kind::Provost) => (2.15, 1.3, Colour::hex(0x8f_2f4e)),
    }
}

/// Where to draw a body between two ticks, and for how many ticks it has been acting.
pub fn shown(body: &Body, frame: &Frame<Crossing>) -> (Vec2, f32) {
    let still = frame.game.freeze > 0 || frame.game.browsing;
    let early = if still { 0.0 } else { 1.0 - frame.blend };
    (body.at - body.step * early, (body.ticks as f32 - early).max(0.0))
}

/// Places parts given in a figure's own coordinates.
struct Rig<'a> {
    cast: &'a mut Cast,
    origin: Vec3,
    turn: Quat,
    size: f32,
    /// Parts thin away to nothing as a figure arrives or vanishes.
    solidity: f32,
}

impl Rig<'_> {
    fn world(&self, point: Vec3) -> Vec3 {
        self.origin + self.turn * point * self.size
    }

    #[inline(never)]
    fn part(&mut self, form: Form, from: Vec3, to: Vec3, girth: [f32; 2], paint: Paint) {
        let (ends, girth) = ([self.world(from), self.world(to)], Vec2::from(girth) * self.size);
        self.cast.bone(form, ends, girth * self.solidity, self.turn * vec3(1.0, 0.0, 0.02), paint);
    }

    fn limb(&mut self, root: Vec3, end: Vec3, length: f32, bend: Vec3, girth: f32, plate: Paint) {
        let middle = joint(root, end, length, bend);
        self.part(Limb, root, middle, [girth; 2], DARK);
        self.part(Limb, middle + (middle - end) * 0.12, end, [girth * 1.05; 2], plate);
    }
}

/// Draws the player, or else an enemy.
pub fn draw(enemy: Option<&Enemy>, frame: &Frame<Crossing>, cast: &mut Cast) {
    let (body, kind) =
        (enemy.map_or(&frame.game.hero.body, |it| &it.body), enemy.map(|it| it.kind));
    let ((at, ticks), (size, breadth, colour)) = (shown(body, frame), look(kind));
    let pose = Pose::of(body, kind, ticks, frame.seconds);
    let heading = Instance::at(Vec3::ZERO).facing(body.facing).turn;
    let turn = heading * spin(Vec3::Z, pose.whirl) * spin(Vec3::Y, pose.tumble);
    let axle = Vec3::Z * size * if body.act == Act::Dodge { 0.55 } else { 0.15 };
    let solidity = match body.act {
        Act::Arrive => ease_out(ticks / ARRIVAL as f32 * 2.0 - 1.0),
        Act::Fallen if enemy.is_some() => ease_out((1.0 - ticks / FADE as f32) * 1.5),
        _ => 1.0,
    };
    let struck = matches!(body.act, Act::Stagger(_) | Act::Fallen) && !frame.calm;
    cast.flash = if struck { (1.0 - ticks / 4.0).max(0.0) * 0.5 } else { 0.0 };
    cast.decal(
        Glow::Spot,
        at,
        Vec2::X,
        body.radius * 2.6 * solidity,
        Vec2::ZERO,
        Colour::BLACK.faded(0.9),
    );
    let rig = &mut Rig { cast, origin: at.extend(0.0) + axle - turn * axle, turn, size, solidity };

    let light = match enemy {
        None if frame.game.hero.overdrive > 0 => GOLD,
        None => ICE,
        Some(_) => EMBER,
    };
    let (plate, lit) = ((colour, Armour), (light, Neon));
    let hips = Vec3::Z * (HIP - pose.crouch);
    let spine = vec3(pose.lean, 0.0, 0.52).normalize();
    let neck = hips + spine * 0.56;
    let (across, lift) = (spin(Vec3::Z, pose.twist) * Vec3::Y, Vec3::Z * (-pose.crouch).max(0.0));
    let travel = (heading.inverse() * body.pace.extend(0.0) / RUN_SPEED).clamp_length_max(1.0);
    for (side, hand) in [(1.0, pose.hand), (-1.0, pose.off_hand)] {
        let (cycle, effort) = (gait(body) * side, travel.length().sqrt());
        let stride = travel.normalize_or_zero() * cycle.x * 0.5 + Vec3::Z * cycle.y.max(0.0) * 0.3;
        let planted = vec3(-side * pose.stance * (1.0 - effort), side * 0.17 * breadth, 0.06);
        let foot = planted + stride * effort + lift;
        rig.limb(
            hips + Vec3::Y * side * 0.11 * breadth,
            foot,
            0.48,
            vec3(1.0, side * 0.3, 0.0),
            0.18 * breadth,
            plate,
        );
        rig.part(Limb, foot - Vec3::X * 0.08, foot + Vec3::X * 0.22, [0.11, 0.14], DARK);
        let shoulder = neck - spine * 0.08 + across * side * 0.25 * breadth;
        rig.limb(shoulder, hand, 0.33, vec3(-0.6, side, -0.6), 0.13 * breadth, plate);
        let tip = shoulder + across * side * 0.17 * breadth;
        match kind {
            Some(Kind::Fighter | Kind::Provost) => {
                rig.part(Spike, shoulder - spine * 0.08, tip + spine * 0.36, [0.24; 2], plate)
            }
            _ => rig.part(
                Limb,
                shoulder - across * side * 0.08,
                tip,
                [0.26 * breadth, 0.19 * breadth],
                plate,
            ),
        }
    }
    rig.part(Limb, hips - spine * 0.12, hips + spine * 0.2, [0.26 * breadth, 0.36 * breadth], DARK);
    let (chest, front) =
        ([neck, hips + spine * 0.14].map(|end| rig.world(end)), turn * across.cross(Vec3::Z));
    rig.cast.bone(Limb, chest, vec2(0.32, 0.48) * breadth * size * solidity, front, plate);
    let (chin, crown) = (neck + vec3(0.04, 0.0, 0.04), neck + vec3(0.07, 0.0, 0.31));
    rig.part(Limb, crown, chin, [0.27, 0.24], if kind.is_none() { plate } else { DARK });
    let eyes = chin.lerp(crown, 0.55) + Vec3::X * 0.06;
    rig.part(Block, eyes, eyes + Vec3::Z * 0.06, [0.2, 0.25], lit);

    let (hand, blade) = (pose.hand, pose.blade.normalize_or(Vec3::X));
    let along = |length: f32| hand + blade * length;
    match kind {
        None => {
            rig.part(Block, along(-0.22), along(0.14), [0.07; 2], DARK);
            rig.part(Limb, along(0.14), along(1.25), [0.07, 0.13], lit);
            rig.part(Spike, along(1.25), along(1.5), [0.045, 0.085], lit);
            rig.part(
                Spike,
                crown - Vec3::Z * 0.04,
                crown + vec3(-0.34, 0.0, 0.14),
                [0.16, 0.07],
                plate,
            );
            scarf(
                neck,
                travel + heading.inverse() * body.momentum.extend(0.0) * 0.08,
                frame.seconds,
                rig,
            );
            rig.cast.lamp(rig.world(along(0.7)) + Vec3::Z * 0.5, light, 2.2);
        }
        Some(Kind::Fighter) => {
            rig.part(Spike, along(-0.15), along(1.25), [0.08, 0.17], lit);
            rig.part(
                Spike,
                pose.off_hand,
                pose.off_hand + vec3(0.65, -0.3, 0.2),
                [0.07, 0.14],
                lit,
            );
            for side in [-1.0, 1.0] {
                rig.part(
                    Spike,
                    crown + vec3(0.0, side * 0.08, -0.08),
                    crown + vec3(0.16, side * 0.3, 0.36),
                    [0.11; 2],
                    (BONE, Armour),
                );
            }
        }
        Some(Kind::Bearer) => {
            rig.part(Block, along(-0.1), along(0.5), [0.07; 2], DARK);
            rig.part(Limb, along(0.78), along(0.48), [0.24; 2], (STEEL, Armour));
            shield(pose.off_hand, enemy.is_some_and(|it| it.guard > 0.0), plate, rig);
        }
        Some(Kind::Gunner) => {
            rig.part(Limb, along(-0.3), along(0.6), [0.17, 0.11], DARK);
            rig.part(Block, along(0.6), along(1.35), [0.06; 2], (STEEL, Armour));
            rig.part(Block, along(1.2), along(1.42), [0.09; 2], lit);
            rig.part(Drum, crown - Vec3::Z * 0.04, crown, [0.8; 2], plate);
            rig.part(Spike, crown, crown + Vec3::Z * 0.22, [0.5; 2], plate);
            rig.part(
                Limb,
                hips - vec3(0.08, 0.0, 0.5) - travel * 0.25,
                hips + spine * 0.1,
                [0.42, 0.5],
                plate,
            );
        }
        Some(Kind::Provost) => {
            rig.part(Block, along(-0.5), along(1.3), [0.07; 2], DARK);
            rig.part(Block, along(1.2), along(1.55), [0.36, 0.5], (STEEL, Armour));
            rig.part(Block, along(1.33), along(1.42), [0.39, 0.53], lit);
            rig.part(
                Limb,
                vec3(-0.5, 0.0, 0.25) - travel * 0.3,
                neck - Vec3::X * 0.2,
                [0.06, 1.0],
                plate,
            );
            for prong in [-0.2, -0.1, 0.0, 0.1, 0.2_f32] {
                let root = crown + vec3(0.04, prong * 0.6, -0.03);
                rig.part(
                    Spike,
                    root,
                    root + vec3(0.0, prong, 0.42 - prong.abs()),
                    [0.07; 2],
                    (GOLD, Neon),
                );
            }
        }
    }
    rig.turn = heading;
    trail(body, ticks, light, rig);
    cast.flash = 0.0;
}

/// It hangs when the player stands, and streams out behind when they move.
fn scarf(neck: Vec3, travel: Vec3, seconds: f32, rig: &mut Rig) {
    let mut from = neck + vec3(-0.12, 0.0, 0.02);
    rig.part(Block, neck - Vec3::Z * 0.03, neck + Vec3::Z * 0.07, [0.34, 0.36], (NEON, Armour));
    for link in [0.0, 1.0, 2.0, 3.0, 4.0] {
        let flutter = wave(seconds * 1.6 - link * 0.22) * (0.25 + 0.1 * link);
        let to = from
            + (vec3(-0.7, 0.25 + flutter, flutter * 0.6 - 0.6) - travel * 2.0)
                .normalize_or(-Vec3::X)
                * 0.24;
        rig.part(Block, from, to, [0.04, 0.24 - 0.03 * link], (NEON, Armour));
        from = to;
    }
}

/// Its edges are lit while it holds. A broken one trails at its bearer's side.
fn shield(hand: Vec3, whole: bool, plate: Paint, rig: &mut Rig) {
    let (middle, up) = if whole {
        (hand + Vec3::X * 0.1, Vec3::Z)
    } else {
        (vec3(0.0, -0.75, 0.45), vec3(0.8, 0.0, 0.5))
    };
    rig.part(Block, middle - up * 0.85, middle + up * 0.65, [0.12, 0.72], (STEEL, Armour));
    for side in [-1.0, 1.0] {
        let wing = middle + vec3(-0.05, side * 0.46, 0.0);
        rig.part(Limb, wing + up * 0.55, wing - up * 0.75, [0.12, 0.28], plate);
        let edge = middle + Vec3::Y * side * 0.33;
        rig.part(
            Block,
            edge - up * 0.8,
            edge + up * 0.68,
            [0.16, 0.05],
            if whole { (GOLD, Neon) } else { DARK },
        );
    }
}

/// The arc that the blade has come through in the last few ticks.
fn trail(body: &Body, ticks: f32, light: Colour, rig: &mut Rig) {
    let Act::Attack(attack) = body.act else { return };
    let Some(arc) = Arc::of(attack) else { return };
    let (head, tail) = (arc.angle(ticks), arc.angle(ticks - 8.0));
    if (head - tail).abs() > 0.005 {
        let plane = rig.turn * basis(Vec3::X.cross(arc.side), Vec3::X);
        let (middle, sweep) =
            (rig.world(PIVOT), vec2(head, (head - tail).clamp(-0.95, 0.95)) * TAU);
        let radius = Vec2::splat(attack.blow().reach.min(2.3 * rig.size));
        rig.cast.glow(Glow::Crescent, middle, radius, plane, sweep, light.light(1.0));
    }
}
