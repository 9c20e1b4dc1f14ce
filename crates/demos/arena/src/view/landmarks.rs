//! What tells one plaza from another. It all stands outside the barrier, on the far side from the camera.

use glam::{Vec2, Vec3, vec2, vec3};
use stage::motion::turn;

use super::cast::Finish::{Armour, Neon, Paving, Stone};
use super::cast::{Cast, Form, Glow};
use super::palette::{BONE, CONCRETE, ICE, INK, MINT, NEON, PAVING, STEEL};
use crate::rules::terrain::{PLAZA, centre};

pub fn build(cast: &mut Cast) {
    for (plaza, landmark) in [tram, stalls, mast].into_iter().enumerate() {
        for bearing in [0.63, 0.87] {
            let out = turn(bearing);
            let at = centre(plaza) + out * (PLAZA + 3.2);
            cast.block(at.extend(-1.0), vec3(5.4, 9.0, 0.96), out, (PAVING, Paving));
            landmark(at, out, cast);
        }
    }
    for rail in [-2.2, -0.9, 0.9, 2.2] {
        let at = centre(0) + Vec2::Y * (rail - 1.2);
        cast.block(
            at.extend(0.0),
            vec3(2.0 * PLAZA, 0.16, 0.03),
            Vec2::X,
            (INK.mix(PAVING, 0.5), Stone),
        );
    }
    for spoke in 0..12 {
        let way = turn(spoke as f32 / 12.0);
        let inlay = (PAVING.mix(NEON, 0.25), Neon);
        cast.block((centre(3) + way * 5.75).extend(0.0), vec3(5.7, 0.06, 0.02), way, inlay);
    }
    gate(centre(3) - Vec2::Y * (PLAZA + 5.0), cast);
}

/// A derailed car, half off its platform.
fn tram(at: Vec2, out: Vec2, cast: &mut Cast) {
    let (along, up) = (out.perp().extend(0.12), (out * 0.25).extend(0.97));
    let mut part = |from: f32, to: f32, height: f32, girth: Vec2, form, paint| {
        let ends = [from, to].map(|length| at.extend(0.2) + along * length + up * height);
        cast.bone(form, ends, girth, up, paint);
    };
    part(-3.6, 3.0, 1.1, vec2(2.1, 2.2), Form::Block, (CONCRETE, Stone));
    part(3.0, 4.6, 1.1, vec2(2.1, 2.2), Form::Limb, (STEEL, Stone));
    part(-3.5, 2.9, 0.6, vec2(0.1, 2.26), Form::Block, (NEON, Neon));
    part(-2.0, 1.0, 2.25, vec2(0.3, 1.2), Form::Block, (STEEL, Stone));
    for (window, lit) in [(-3.2, false), (-2.0, true), (-0.8, false), (0.4, false), (1.6, true)] {
        let paint = if lit { (ICE, Neon) } else { (INK, Stone) };
        part(window, window + 1.0, 1.45, vec2(0.7, 2.26), Form::Block, paint);
    }
}

/// Three counters under tilted panes, with their signs still on.
fn stalls(at: Vec2, out: Vec2, cast: &mut Cast) {
    for (shift, colour, height) in [(-2.9, MINT, 2.3), (0.0, ICE, 2.9), (2.9, NEON, 1.9)] {
        let at = at + out.perp() * shift;
        cast.block(at.extend(0.0), vec3(1.4, 2.2, 1.0), out, (STEEL, Stone));
        cast.block(at.extend(0.7), vec3(1.46, 1.8, 0.1), out, (colour, Neon));
        cast.block((at + out * 0.8).extend(0.0), vec3(0.2, 2.2, height), out, (INK, Stone));
        let eaves =
            [(at + out).extend(height), (at - out * 1.2).extend(height + 0.5 - shift * 0.2)];
        cast.bone(Form::Block, eaves, vec2(0.08, 2.5), Vec3::Z, (colour.mix(STEEL, 0.6), Armour));
        cast.decal(Glow::Spot, at - out, out, 2.6, Vec2::ZERO, colour.light(0.25));
    }
}

/// A lattice with a beacon, and the dish that fell from it.
fn mast(at: Vec2, out: Vec2, cast: &mut Cast) {
    let corner = |leg: u8, level: u8| {
        let height = f32::from(level) * 1.8;
        (at + out.perp() * 2.0 + turn(f32::from(leg) / 3.0) * (1.5 - height * 0.14)).extend(height)
    };
    for (leg, level) in (0..15).map(|strut| (strut % 3, strut / 3)) {
        for (to, girth) in [(leg, 0.18), (leg + 1, 0.09)] {
            let ends = [corner(leg, level), corner(to, level + 1)];
            cast.bone(Form::Block, ends, Vec2::splat(girth), Vec3::X, (CONCRETE, Stone));
        }
    }
    cast.block(corner(0, 5), Vec3::splat(0.4), out, (NEON, Neon));
    let (hub, axis) = ((at - out.perp() * 2.0).extend(1.3), (-out * 0.7).extend(0.7));
    for (form, length, width, paint) in [
        (Form::Drum, 0.2, 3.8, (BONE.mix(STEEL, 0.4), Stone)),
        (Form::Drum, 0.24, 2.9, (STEEL, Stone)),
        (Form::Spike, 2.0, 0.3, (ICE, Neon)),
    ] {
        cast.bone(form, [hub, hub + axis * length], Vec2::splat(width), Vec3::Z, paint);
    }
}

/// A broken ring that stands behind the last plaza.
fn gate(at: Vec2, cast: &mut Cast) {
    let point = |segment: u8, radius: f32| {
        let round = turn(f32::from(segment) / 20.0) * radius;
        vec3(at.x + round.x, at.y, round.y + 2.0)
    };
    for segment in (0..20).filter(|segment| !(6..8).contains(segment)) {
        for (radius, girth, paint) in
            [(9.0, vec2(2.4, 1.8), (STEEL, Stone)), (8.0, vec2(0.5, 0.2), (NEON, Neon))]
        {
            cast.bone(
                Form::Block,
                [segment, segment + 1].map(|end| point(end, radius)),
                girth,
                Vec3::Y,
                paint,
            );
        }
    }
}
