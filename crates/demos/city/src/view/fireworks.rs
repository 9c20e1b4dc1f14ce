//! Turns rockets into what the shaders draw: stars, trails, a flash and shock waves.

use glam::{Quat, Vec3, Vec4, vec2, vec3};
use stage::Frame;
use stage::film::Film;
use stage::motion::{ease_out, turn, wave};
use stage::paint::Colour;
use stage::space::{Instance, Lens, Mesh};

use super::cast::Cast;
use super::palette::{FIRES, LAMPLIGHT};
use crate::rules::rockets::{CLIMB, Rocket, Shell};
use crate::rules::tuning::{GRAVITY, SHOCK, TRAIL};
use crate::rules::{City, TICK};

/// The stars in a shell's outer ball and in its core, and the pieces of each one's trail.
pub const STARS: [usize; 2] = [130, 50];
const PIECES: usize = 5;
/// A shock wave's speed in metres a second, and the seconds until it has died.
pub const SHOCK_SPEED: f32 = 95.0;
pub const SHOCK_LIFE: f32 = 1.5;
/// The shaders have room for this many.
const MOST_SHOCKS: usize = 3;
const FLASH_LIFE: f32 = 2.0;
/// Many flashes together keep their colour, and are no brighter than this.
const BRIGHTEST_FLASH: f32 = 0.65;

/// How a shell's stars fly.
pub struct Recipe {
    /// Metres a second at the burst, the share of that which drag takes each second, and gravity.
    pub flight: Vec3,
    /// Seconds of trail.
    pub trail: f32,
    /// Seconds of life.
    life: f32,
    /// From 0 for a ball to 1 for a hoop.
    flatness: f32,
    glitter: f32,
}

pub fn recipe(shell: Shell, frame: &Frame<City>) -> Recipe {
    let [speed, drag, gravity, trail, life, flatness, glitter] = match shell {
        Shell::Peony => [56.0, 2.1, 5.0, 0.7, 2.7, 0.0, 0.0],
        Shell::Willow => [44.0, 1.7, 11.0, 1.7, 3.8, 0.0, 0.25],
        Shell::Ring => [62.0, 2.2, 3.0, 0.6, 2.5, 0.985, 0.0],
        Shell::Crackle => [62.0, 2.6, 6.0, 0.4, 3.2, 0.0, 1.0],
    };
    let share = |param| frame.params.get(param) / 100.0;
    let (flight, trail) = (vec3(speed, drag, gravity * share(&GRAVITY)), trail * share(&TRAIL));
    Recipe { flight, trail, life, flatness, glitter: if frame.calm { 0.0 } else { glitter } }
}

/// One ribbon for each star, marked with its direction. The directions lie on a golden spiral.
pub fn stars(mesh: &mut Mesh) {
    for (core, count) in STARS.into_iter().enumerate() {
        for star in (0..count).map(|star| star as f32) {
            let height = 1.0 - (2.0 * star + 1.0) / count as f32;
            let way = (turn(star * 0.381_966) * (1.0 - height * height).sqrt()).extend(height);
            let marks = way.extend((star * star * 0.137).fract());
            mesh.surface([PIECES, 1], |piece, side| {
                let corner =
                    vec3(piece as f32 / PIECES as f32, 2.0 * side as f32 - 1.0, core as f32);
                (corner, marks, Colour::WHITE)
            });
        }
    }
}

/// Seconds since a rocket burst, which are negative while it climbs.
pub fn age(rocket: &Rocket, frame: &Frame<City>) -> f32 {
    ((frame.game.tick - rocket.launched) as f32 - CLIMB as f32 + frame.blend - 1.0) * TICK
}

/// Where a rocket is at an age of up to 0.
pub fn climb(rocket: &Rocket, age: f32) -> Vec3 {
    let left = (-age / (CLIMB as f32 * TICK)).clamp(0.0, 1.0);
    let wobble = 0.5 * left * wave(left * 2.5);
    rocket.burst * vec3(1.0 - 0.3 * left, 1.0, 1.0 - left * left) + Vec3::X * wobble
}

fn colour(rocket: &Rocket) -> Colour {
    FIRES[if rocket.shell == Shell::Willow { 1 } else { usize::from(rocket.colour) }]
}

/// Adds the rockets' own trails to the cast, sets the flash and the shock waves, and returns the
/// bursts as `spark.vert` reads them.
pub fn stage(frame: &Frame<City>, lens: &Lens, cast: &mut Cast, film: &mut Film) -> Vec<Instance> {
    let shock = if frame.calm { 0.0 } else { frame.params.get(&SHOCK) / 100.0 };
    let (mut bursts, mut shocks, mut rings) = (Vec::new(), Vec::new(), Vec::new());
    let (mut flash, mut flash_at) = (Vec3::ZERO, Vec4::Z * 1e-3 + Vec4::W * 1e-5);
    for rocket in frame.game.rockets.iter().rev() {
        let (age, recipe, tint) = (age(rocket, frame), recipe(rocket.shell, frame), colour(rocket));
        for piece in
            (0..8).map(|piece| vec2(piece as f32, piece as f32 + 1.0) / 8.0).filter(|_| age < 0.5)
        {
            let ends = piece.to_array().map(|lag| climb(rocket, age - 0.5 * lag));
            cast.streak(ends, [0.55; 2], piece, LAMPLIGHT);
        }
        if age < 0.0 {
            continue;
        }
        let tilt = 0.25 * (rocket.launched % 7) as f32 - 0.75;
        let turn = Quat::from_xyzw(recipe.flatness, recipe.glitter, recipe.life, tilt);
        bursts.push(Instance {
            at: rocket.burst,
            scale: recipe.flight,
            turn,
            pose: vec2(age, recipe.trail),
            tint,
        });
        if !frame.calm {
            let strength = (1.0 - ease_out(age / FLASH_LIFE)) * (age * 12.0).min(1.0);
            flash += tint.channels().truncate() * strength * 0.9;
            flash_at += rocket.burst.extend(1.0) * strength;
            let glow = tint.faded(0.55 * strength);
            cast.lamps.extend((strength > 0.02).then(|| Instance {
                pose: vec2(26.0, 26.0),
                tint: glow,
                ..Instance::at(rocket.burst)
            }));
        }
        if age < SHOCK_LIFE && shocks.len() < MOST_SHOCKS {
            let (radius, left) = (age * SHOCK_SPEED, 1.0 - age / SHOCK_LIFE);
            shocks.push(rocket.burst.extend(radius));
            rings.extend(lens.project(rocket.burst).map(|(at, scale)| {
                let ring = vec3(at.x, lens.size.y - at.y, radius * scale) / lens.size.y;
                ring.extend(shock * left * left)
            }));
        }
    }
    // A shock wave that is not there is one that has already passed everything.
    shocks.resize(MOST_SHOCKS, Vec4::W * 1e4);
    film.set("flash", flash / (flash.max_element() / BRIGHTEST_FLASH).max(1.0));
    film.set("flashAt", flash_at / flash_at.w);
    film.set("shock", shock);
    film.set("shocks", &shocks[..]);
    film.set("rings", &rings[..]);
    bursts
}
