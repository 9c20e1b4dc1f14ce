//! The passes of a frame: the marched world, the rasterised meshes, and the two laid together.

use std::rc::Rc;

use glam::{UVec2, Vec2, Vec4, uvec2, vec2};
use stage::Frame;
use stage::film::{Film, Plate, Program, Size};
use stage::paint::Colour;
use stage::space::Lens;

use super::darkroom::{Darkroom, Job, SAMPLES};
use super::exposure::{Dots, Exposure};
use super::mood::MOODS;
use super::programs::{BLOCK, Programs, Tracer};
use super::xray;
use crate::field::TILE;
use crate::rules::Lab;
use crate::rules::tuning::{DETAIL, ORIGIN, STRIDE, TOLERANCE, TRACER};

/// The sharp picture has no more pixels than this, however dense the screen.
const MOST_PIXELS: f32 = 2.4e6;
/// Where in a pixel each sample falls.
const JITTERS: [Vec2; SAMPLES as usize] =
    [vec2(0.0, 0.0), vec2(0.25, -0.4), vec2(-0.4, -0.1), vec2(0.15, 0.4)];
/// Nothing in the studio is higher than this, in metres.
const STUDIO_CEILING: f32 = 36.0;

/// What the GPU holds from one frame to the next.
#[derive(Default)]
pub struct Passes {
    pub programs: Programs,
    pub darkroom: Darkroom,
    dots: Dots,
    /// The tracer, the canvas and every uniform that the picture was traced with.
    pub tracer: Option<Rc<Tracer>>,
    traced_on: (UVec2, u32),
    traced_with: Vec<f32>,
}

impl Passes {
    /// Brings the marched picture up to date, as far as this frame can afford.
    pub fn march(&mut self, frame: &Frame<Lab>, lens: &Lens, film: &mut Film) {
        let tracer = self.programs.tracer(&frame.game.field, frame.params.get(&TRACER) == 1.0);
        set_world(frame, lens, film);
        let whole = film.canvas.full.as_vec2();
        let full = (whole * (MOST_PIXELS / whole.element_product()).sqrt().min(1.0))
            .max(Vec2::ONE)
            .as_uvec2();

        let recompiled =
            self.tracer.replace(Rc::clone(&tracer)).is_none_or(|last| !Rc::ptr_eq(&last, &tracer));
        let changed = recompiled
            || self.traced_on != (full, film.canvas.era)
            || self.traced_with != film.floats();
        self.traced_on = (full, film.canvas.era);
        film.floats().clone_into(&mut self.traced_with);

        let (draft, sharp) = (plate("draft", full), plate("sharp", full));
        let samples = [None, Some(1), Some(SAMPLES)][frame.params.get(&DETAIL) as usize];
        let (onto, size, [from, to], sample) = match self.darkroom.plan(full, changed, samples) {
            Some(Job::Draft(size)) => (draft, size, [0, size.y], 0),
            Some(Job::Strip { from, to, sample }) => {
                (if sample == 0 { sharp } else { draft }, full, [from, to], sample)
            }
            None => return,
        };
        let (from, to, jitter) = (uvec2(0, from), uvec2(size.x, to), JITTERS[sample as usize]);
        let exposure = Exposure::new(lens, size, [from, to], jitter, xray::panes(frame, lens));
        let march = if frame.xray { &tracer.opened } else { &tracer.march };
        if tracer.plain {
            exposure.begin(onto, film);
            film.cover(march);
        } else {
            self.shortcut(&exposure, onto, [&tracer.cones, march], film);
        }
        if sample > 0 {
            film.set("share", 1.0 / (sample + 1) as f32);
            film.onto(sharp, None);
            film.within(from, to, None);
            film.cover(&self.programs.average);
        }
    }

    /// Traces a cone down each block and a ray through each of its corners. Only the blocks that turn
    /// out to be busy get a ray for every pixel, and those start where their cone stopped.
    fn shortcut(
        &self,
        exposure: &Exposure,
        onto: Plate,
        [cones, march]: [&Rc<Program>; 2],
        film: &mut Film,
    ) {
        let coarse = |name| plate(name, (self.darkroom.full + BLOCK - 1) / BLOCK + 1);
        exposure.coarse(0.0).begin(coarse("cones"), film);
        film.cover(cones);

        let corners = exposure.coarse(-0.5);
        corners.begin(coarse("corners"), film);
        self.dots.cover(corners.area, 0.0, march, film);

        exposure.begin(onto, film);
        self.dots.cover(exposure.area, -1.0, &self.programs.spread, film);
        self.dots.cover(exposure.area, 1.0, march, film);
    }

    /// Rasterises what `props` draws, and lays it into the marched picture on the canvas.
    pub fn compose(&self, lens: &Lens, film: &mut Film, props: impl FnOnce(&mut Film)) {
        // A GPU with time to spare smooths the meshes' edges, unless the pixels are too small to see.
        let fine = film.canvas.pixels.x as f32 > 1.5 * lens.size.x;
        let density = if self.darkroom.afforded() > 0.5 && !fine { 2.0 } else { 1.0 };
        film.set("to_clip", lens.to_clip());
        film.set("viewer", lens.eye);
        film.onto(
            Plate { name: "props", size: Size::Share(density), depth: true },
            Some(Colour::CLEAR),
        );
        props(film);

        let Darkroom { draft, full, .. } = self.darkroom;
        for (name, size) in [("in_draft", draft.as_vec2()), ("in_sharp", full.as_vec2())] {
            let whole = padded(full).as_vec2();
            film.set(name, Vec4::from((size / whole, (size - 0.5) / whole)));
        }
        film.set("sharpened", self.darkroom.sharpened());
        film.set("taps", density * density);
        film.onto_canvas();
        film.cover(&self.programs.compose);
    }
}

/// Sets everything that the marched picture depends on.
fn set_world(frame: &Frame<Lab>, lens: &Lens, film: &mut Film) {
    let (lab, setting) = (frame.game, frame.game.setting());
    let (tile, fixed) = (setting.tile.as_vec2(), frame.params.get(&ORIGIN) == 1.0);
    film.set("tile", if fixed { Vec2::ZERO } else { tile });
    film.set("eye", if fixed { lens.eye + (tile * TILE).extend(0.0) } else { lens.eye });
    film.set("knobs", &*setting.knobs);
    film.set("forward", lens.forward);
    film.set("depth_range", lens.depth_range());
    film.set("ceiling", lab.world().map_or(STUDIO_CEILING, |world| world.ceiling));
    film.set("stride", frame.params.get(&STRIDE) / 100.0);
    film.set("tolerance", frame.params.get(&TOLERANCE) / 100.0);
    film.set("slice", xray::slice(frame, lens));
    // These two are set again for each pass. Here they only show whether the picture has changed.
    film.set("panes", xray::panes(frame, lens).extend(frame.params.get(&DETAIL)));
    film.set("corner", lens.ray(Vec2::ZERO));
    MOODS[usize::from(lab.scene)].apply(frame.params, film);
}

/// A plate that holds a picture of this size in whole blocks.
fn plate(name: &'static str, size: UVec2) -> Plate {
    Plate { name, size: Size::Pixels(padded(size)), depth: true }
}

fn padded(size: UVec2) -> UVec2 {
    size.map(|side| side.next_multiple_of(BLOCK))
}
