//! The programs and meshes, and the passes that make a frame of them.

use std::rc::Rc;

use glam::{Mat4, Vec3, Vec4, uvec2, vec3};
use stage::Frame;
use stage::film::{Coat, Film, Plate, Program, Size};
use stage::paint::Colour;
use stage::space::{Instance, Lens, Mesh, Orbit, Role};

use super::cast::{self, Cast};
use super::town::movers::MODELS;
use super::town::{Town, kit, land};
use super::{camera, daylight, fireworks, rooms, terms};
use crate::rules::City;
use crate::rules::tuning::{BANDS, BLINDS, DEPTH, GLASS, INK, LIT, RIM, SUN};

const fn plate(name: &'static str, share: f32, depth: bool) -> Plate {
    Plate { name, size: Size::Share(share), depth }
}

/// The shadow map's side, as a multiple of the canvas's longer one, and its limit.
const SHADOW_SIDE: [f32; 2] = [1.2, 2560.0];

const BRIGHT: Plate = plate("bright", 0.25, false);
const BLOOM: Plate = plate("bloom", 0.25, false);
const FEW_PIXELS: u32 = 380_000;
const NOTHING: Option<Colour> = Some(Colour::CLEAR);

macro_rules! glsl {
    ($file:literal) => {
        include_str!(concat!("shaders/", $file))
    };
}

/// What one frame is of.
pub struct Shot<'a> {
    pub frame: &'a Frame<'a, City>,
    pub town: &'a Town,
    pub deck: Option<&'a Rc<Mesh>>,
    pub lens: Lens,
    pub orbit: Orbit,
    pub hour: f32,
    /// How many times the canvas's width the city is drawn at.
    pub oversize: f32,
    /// Where the split view's divider is.
    pub split: Option<f32>,
}

pub struct Studio {
    /// For meshes and for buildings: to draw them, and to cast their shadows.
    painted: [Rc<Program>; 2],
    shadowed: [Rc<Program>; 2],
    ink: Rc<Program>,
    sea: Rc<Program>,
    /// For lamps, streaks and sparks.
    glows: [Rc<Program>; 3],
    bright: Rc<Program>,
    bloom: Rc<Program>,
    finish: Rc<Program>,
    models: [Rc<Mesh>; MODELS.len()],
    walls: Rc<Mesh>,
    /// The sea's grid, fine and coarse.
    water: [Rc<Mesh>; 2],
    card: Rc<Mesh>,
    stars: Rc<Mesh>,
    furniture: Vec<Vec4>,
}

impl Default for Studio {
    fn default() -> Self {
        let (world, terms, toon) = (glsl!("world.glsl"), glsl!("terms.glsl"), glsl!("toon.glsl"));
        let (waves, ribbon, glow) = (glsl!("waves.glsl"), glsl!("ribbon.glsl"), glsl!("glow.frag"));
        let (solid, facade) = (glsl!("solid.vert"), glsl!("facade.vert"));
        let meshes = |coat, vertex: &[&str], fragment: &[&str]| {
            Program::on_meshes(
                &[world, &vertex.concat()],
                &[world, terms, &fragment.concat()],
                coat,
            )
        };
        let screen = |coat, fragment| Program::on_screen(&[world, terms, fragment], coat);
        let mesh = |build: fn(&mut Mesh)| Rc::new(Mesh::new(Role::Solid, build));
        Self {
            painted: [
                meshes(Coat::Solid, &[solid], &[toon, glsl!("solid.frag")]),
                meshes(Coat::Solid, &[facade], &[toon, glsl!("room.glsl"), glsl!("facade.frag")]),
            ],
            shadowed: [solid, facade]
                .map(|vertex| meshes(Coat::Solid, &[vertex], &[glsl!("shadow.frag")])),
            ink: screen(Coat::Solid, glsl!("ink.frag")),
            sea: meshes(
                Coat::Solid,
                &[waves, glsl!("sea.vert")],
                &[toon, waves, glsl!("sea.frag")],
            ),
            glows: [
                meshes(Coat::Glass, &[glsl!("lamp.vert")], &[glsl!("lamp.frag")]),
                meshes(Coat::Glass, &[ribbon, glsl!("streak.vert")], &[glow]),
                meshes(Coat::Glass, &[ribbon, glsl!("spark.vert")], &[glow]),
            ],
            bright: screen(Coat::Paint, glsl!("bright.frag")),
            bloom: screen(Coat::Paint, glsl!("bloom.frag")),
            finish: screen(Coat::Paint, glsl!("final.frag")),
            models: MODELS.map(mesh),
            walls: mesh(kit::walls),
            water: [mesh(|fine| land::sea(fine, 140)), mesh(|coarse| land::sea(coarse, 52))],
            card: mesh(kit::card),
            stars: mesh(fireworks::stars),
            furniture: rooms::furniture(),
        }
    }
}

impl Studio {
    /// Lists the frame's passes.
    pub fn shoot(&self, shot: &Shot, film: &mut Film) {
        let (frame, once) = (shot.frame, [Instance::at(Vec3::ZERO)]);
        let mut cast = Cast::new(frame, shot.town, daylight::night(shot.hour));
        let bursts = fireworks::stage(frame, &shot.lens, &mut cast, film);
        let scale = frame.params.get(&DEPTH) / 100.0;
        let buildings: Vec<_> =
            shot.town.buildings.iter().map(|each| each.instance(scale)).collect();
        let solids = |film: &mut Film, [meshes, facades]: &[Rc<Program>; 2]| {
            for (model, copies) in self.models.iter().zip(&cast.copies) {
                film.meshes(meshes, model, copies);
            }
            for mesh in shot.deck.into_iter().chain(&shot.town.meshes) {
                film.meshes(meshes, mesh, &once);
            }
            // Last, so that no hidden pixel traces a room.
            film.meshes(facades, &self.walls, &buildings);
        };
        let glows = |film: &mut Film| {
            film.meshes(&self.glows[0], &self.card, &cast.lamps);
            film.meshes(&self.glows[1], &self.card, &cast.streaks);
            film.meshes(&self.glows[2], &self.stars, &bursts);
        };
        let sun_view = self.set_uniforms(shot, film);
        film.set("wakes", &cast.wakes[..]);

        let side = film.canvas.pixels.max_element() as f32 * SHADOW_SIDE[0] * shot.oversize;
        let side = side.clamp(64.0, SHADOW_SIDE[1]) as u32;
        let size = Size::Pixels(uvec2(side, side * 2 / 3));
        film.onto(Plate { name: "shadow", size, depth: true }, NOTHING);
        film.set("view", sun_view);
        set_camera(film, &shot.lens, false);
        solids(film, &self.shadowed);

        // Flipping the picture as well as the world keeps each face's front in front.
        let view = shot.lens.to_clip();
        let flip = |axes: Vec3| Mat4::from_diagonal(axes.extend(1.0));
        film.onto(plate("mirror", 0.5 * shot.oversize, true), NOTHING);
        film.set("view", flip(vec3(1.0, -1.0, 1.0)) * view * flip(vec3(1.0, 1.0, -1.0)));
        set_camera(film, &shot.lens, true);
        solids(film, &self.painted);
        glows(film);

        film.onto(plate("land", shot.oversize, true), NOTHING);
        film.set("view", view);
        set_camera(film, &shot.lens, false);
        solids(film, &self.painted);

        film.onto(plate("lit", shot.oversize, true), NOTHING);
        film.cover(&self.ink);
        // Triangles of a few pixels each would cost more than they show.
        let coarse = film.canvas.pixels.element_product() < FEW_PIXELS;
        film.meshes(&self.sea, &self.water[usize::from(coarse)], &once);
        glows(film);

        film.onto(BRIGHT, None);
        film.cover(&self.bright);
        film.onto(BLOOM, None);
        film.cover(&self.bloom);
        film.onto_canvas();
        film.cover(&self.finish);
    }

    /// Sets what every pass shares, and returns the sun's view.
    fn set_uniforms(&self, shot: &Shot, film: &mut Film) -> Mat4 {
        let (frame, params) = (shot.frame, shot.frame.params);
        let (sea, seconds) = cast::moment(frame);
        let sunward = daylight::sunward(shot.hour, params.get(&SUN));
        daylight::set(film, shot.hour, daylight::storm(params));
        for (name, param) in
            [("lightsOn", LIT), ("blinds", BLINDS), ("glass", GLASS), ("rim", RIM), ("ink", INK)]
        {
            film.set(name, params.get(&param) / 100.0);
        }
        film.set("bands", params.get(&BANDS));
        film.set("cuts", &terms::cuts(frame, shot.split)[..]);
        film.set("seconds", seconds);
        film.set("sunward", sunward);
        film.set("waves", &sea.waves[..]);
        film.set("swing", sea.swing);
        film.set("furniture", &self.furniture[..]);
        film.set("openings", &rooms::OPENINGS[..]);
        film.set("depthRange", camera::DEPTHS);
        film.set("screenHeight", shot.lens.size.y);

        // The sun sees a box round the focus, which grows and moves in steps so that its texels
        // do not crawl.
        let reach = 20.0 * (1.5 + shot.orbit.distance / 26.0).ceil().min(13.0);
        let centre = ((shot.orbit.focus + shot.lens.forward * reach * 0.25) / 10.0).round() * 10.0;
        let right = sunward.cross(Vec3::Z).normalize();
        let height = reach * (0.5 + 0.5 * sunward.z);
        let along = |axis: Vec3, half: f32| axis.extend(-axis.dot(centre)) / half;
        let rows =
            [along(right, reach), along(right.cross(sunward), height), along(-sunward, 500.0)];
        let sun_view = Mat4::from_cols(rows[0], rows[1], rows[2], Vec4::W).transpose();
        film.set("sunView", sun_view);
        film.set("sunBox", vec3(reach, height, 0.0) * 2.0);
        sun_view
    }
}

/// Tells the shaders where the camera is, or where its reflection in the sea is.
fn set_camera(film: &mut Film, lens: &Lens, mirrored: bool) {
    let flip = vec3(1.0, 1.0, if mirrored { -1.0 } else { 1.0 });
    let half = lens.size / 2.0 / lens.focal;
    film.set("mirrored", mirrored);
    film.set("eye", lens.eye * flip);
    film.set("forward", lens.forward * flip);
    film.set("ahead", lens.ray(lens.size / 2.0) * flip);
    film.set("rightward", lens.right * half.x);
    film.set("upward", -lens.down * half.y * flip);
}
