//! The passes that turn a cast into a picture: shadows, solids, glows, bloom and smoothing.

use std::rc::Rc;

use glam::{Mat4, UVec2, Vec2, Vec3, Vec4, vec2, vec3};
use stage::Frame;
use stage::film::{Coat, Film, Plate, Program, Size};
use stage::motion::turn;
use stage::paint::Colour;
use stage::space::{Instance, Mesh, Role};

use super::cast::{Cast, FORMS};
use super::palette::WEATHER;
use super::scenery::Scenery;
use super::sparks;
use crate::rules::Crossing;
use crate::rules::terrain::{PLAZA, centre};

/// Towards the moon, which is to the west and a little behind the camera.
const MOON: Vec3 = vec3(-0.79, 0.26, 0.555);
/// Shadows are cast this many metres each way from the middle of the picture.
const SHADOW_REACH: f32 = 26.0;
/// Beyond this many bands of the city, the fog hides everything.
const BANDS_AHEAD: usize = 4;
const BARRIER_HEIGHT: f32 = 3.0;

const FLAT: &str = "out vec4 pixel; void main() { pixel = vec4(0.45, 0.68, 0.85, 1); }";

const SCENE: Plate = Plate { name: "scene", size: Size::Share(1.0), depth: true };
const EMBERS: Plate = Plate { name: "embers", size: Size::Share(0.25), depth: false };
const HAZE: Plate = Plate { name: "haze", size: Size::Share(0.125), depth: false };

pub struct Studio {
    forms: [Rc<Mesh>; 4],
    square: Rc<Mesh>,
    fence: Rc<Mesh>,
    caster: Rc<Program>,
    outline: Rc<Program>,
    solid: Rc<Program>,
    glow: Rc<Program>,
    /// The sky, two passes of bloom, and the print.
    screens: [Rc<Program>; 4],
}

impl Default for Studio {
    fn default() -> Self {
        let white = Colour::WHITE;
        let mesh = |build: &dyn Fn(&mut Mesh)| Rc::new(Mesh::new(Role::Ground, build));
        let (place, air) = (include_str!("shaders/place.vert"), include_str!("shaders/air.glsl"));
        let spread = include_str!("shaders/bloom.frag");
        let screen = |pieces: &[&str]| Program::on_screen(pieces, Coat::Paint);
        let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
        let post = |column: usize, row: usize| {
            let round = column as f32 / 64.0;
            (turn(round).extend(row as f32 * BARRIER_HEIGHT), Vec4::X * round, white)
        };
        Self {
            forms: FORMS.map(|form| mesh(&|it| form.build(white, it))),
            square: mesh(&|it| it.sheet(&corners.map(|corner| corner.extend(0.0)), white)),
            fence: mesh(&|it| it.surface([64, 1], post)),
            caster: Program::on_meshes(&[place], &[FLAT], Coat::Solid),
            outline: Program::on_meshes(&[place], &[FLAT], Coat::Paint),
            solid: Program::on_meshes(
                &[place],
                &[air, include_str!("shaders/solid.frag")],
                Coat::Solid,
            ),
            glow: Program::on_meshes(
                &["#define GLOW", place],
                &[include_str!("shaders/glow.frag")],
                Coat::Glass,
            ),
            screens: [
                screen(&[air, include_str!("shaders/sky.frag")]),
                screen(&[
                    "uniform sampler2D scene;\n#define FROM scene\n#define ABOVE 0.62",
                    spread,
                ]),
                screen(&[
                    "uniform sampler2D embers;\n#define FROM embers\n#define ABOVE 0.0",
                    spread,
                ]),
                screen(&[include_str!("shaders/print.frag")]),
            ],
        }
    }
}

/// From space to the shadow map. It moves by whole texels, so that edges do not crawl.
fn to_shadow(middle: Vec3, texels: f32) -> Mat4 {
    let across = MOON.cross(Vec3::Z).normalize();
    let row = |axis: Vec3, reach: f32| {
        let shift = (axis.dot(middle) / reach * texels / 2.0).round() * 2.0 / texels;
        (axis / reach).extend(-shift)
    };
    let (x, y) = (row(across, SHADOW_REACH), row(MOON.cross(across), SHADOW_REACH * 0.8));
    Mat4::from_cols(x, y, row(-MOON, 70.0), Vec4::W).transpose()
}

impl Studio {
    pub fn shoot(
        &self,
        frame: &Frame<Crossing>,
        city: &Scenery,
        [player, cast]: [&Cast; 2],
        film: &mut Film,
    ) {
        let (lens, game) = (&cast.lens, frame.game);
        let solids = |film: &mut Film, program, cast: &Cast| {
            self.forms
                .iter()
                .zip(&cast.solids)
                .for_each(|(form, copies)| film.meshes(program, form, copies));
        };
        let texels = if film.canvas.pixels.max_element() > 1000 { 2048 } else { 1024 };
        let (middle, in_place) =
            (lens.eye + lens.forward * (lens.distance + 3.0), [Instance::at(Vec3::ZERO)]);
        let shadow = to_shadow(middle, texels as f32);
        let plate = Plate { name: "shadow", size: Size::Pixels(UVec2::splat(texels)), depth: true };
        film.onto(plate, Some(Colour::WHITE));
        film.set("to_clip", shadow);
        solids(film, &self.caster, player);
        solids(film, &self.caster, cast);
        city.round(middle, 1).for_each(|band| film.meshes(&self.caster, band, &in_place));

        let corner = lens.ray(lens.size * Vec2::Y);
        let rays = [corner, lens.ray(lens.size) - corner, lens.ray(Vec2::ZERO) - corner];
        let weather = WEATHER[game.district() as usize];
        let barrier = sparks::barrier(frame);
        film.set("to_clip", lens.to_clip());
        film.set("to_shadow", shadow);
        film.set("eye", lens.eye.extend(lens.distance));
        film.set("moon", MOON);
        film.set("rays", rays.as_slice());
        film.set("weather", weather.map(Colour::channels).as_slice());
        film.set("lamps", cast.lamps.as_slice());
        film.set("cordon", centre(barrier.0).extend(PLAZA).extend(barrier.1));
        film.set("seconds", frame.seconds);
        film.set("pain", sparks::pain(frame));

        let [sky, embers, haze, print] = &self.screens;
        film.onto(SCENE, Some(Colour::BLACK));
        film.cover(sky);
        solids(film, &self.solid, cast);
        city.round(middle, BANDS_AHEAD).for_each(|band| film.meshes(&self.solid, band, &in_place));
        // The player is painted flat over everything, and then lit wherever nothing is in front.
        solids(film, &self.outline, player);
        solids(film, &self.solid, player);
        film.meshes(&self.glow, &self.fence, &cast.barriers);
        film.meshes(&self.glow, &self.square, &cast.glows);
        for (plate, program) in [(EMBERS, embers), (HAZE, haze)] {
            film.onto(plate, None);
            film.cover(program);
        }
        film.onto_canvas();
        film.cover(print);
    }
}
