//! The HUD, the tools and the inspector.

use playback::{Param, Scene};
use stage::Frame;
use stage::paint::Colour;
use stage::ui::widgets::{
    button, chip, choice, listing, range, readings, row, section, stat, thousands, tinted,
};
use stage::ui::{Action, Excerpt, Node, el};

use super::xray::March;
use super::{ACCENT, LevelSet};
use crate::field::TILE;
use crate::rules::clay::{DIALS, FORMS, GLAZES, Lump, MODES, MOST_LUMPS};
use crate::rules::tuning::{BLEND, FAR, ORIGIN, PARAMS, SCENES, SUN, TOLERANCE, TRACER, TWIST};
use crate::rules::{Command, Lab};

const TRACE: Excerpt = Excerpt("src/view/shaders/trace.glsl#trace");
const AVOID: Excerpt = Excerpt("crates/ai/src/flock.rs#avoid");
pub const EXCERPTS: &[Excerpt] = &[TRACE, AVOID];

/// What a button does. Its id is this times 256, plus which of its kind it is.
#[derive(Clone, Copy)]
enum Press {
    Cruise,
    Add,
    Next,
    Mode,
    Glaze,
    Dial,
    Remove,
    Clear,
}

impl Press {
    const ALL: [Self; 8] = [
        Self::Cruise,
        Self::Add,
        Self::Next,
        Self::Mode,
        Self::Glaze,
        Self::Dial,
        Self::Remove,
        Self::Clear,
    ];

    fn id(self, which: usize) -> u32 {
        (self as u32) << 8 | which as u32
    }

    fn chip(self, which: usize, label: &'static str, chosen: bool) -> Node {
        chip(label, ACCENT, chosen, self.id(which))
    }

    fn button(self, which: usize, label: &'static str) -> Node {
        button("chip", label, Action::Demo(self.id(which)))
    }
}

fn scenes(lab: &Lab) -> Node {
    let scene = |(index, scene): (u8, &Scene)| {
        button("chip", scene.title, Action::Scene)
            .attr("value", index.to_string())
            .flag("aria-pressed", index == lab.scene)
    };
    el("div", "chips scenes").children((0..).zip(SCENES).map(scene))
}

impl LevelSet {
    pub(super) fn answer(&mut self, id: u32, lab: &Lab, commands: &mut Vec<Command>) {
        let (which, count) = ((id & 255) as usize, lab.lumps.len());
        match Press::ALL[(id >> 8) as usize] {
            Press::Cruise => self.hands.cruising ^= true,
            Press::Add => {
                // Half sunk in what faces the camera, so that carving or trimming shows at once.
                let lump = Lump::new(FORMS[which].0, (count % 4) as u8);
                let facing = lab.pick(self.ray(self.lens.centre)).filter(|mark| mark.part > 0);
                let centre = facing.map_or(self.orbit.focus, |mark| mark.at);
                commands.push(Command::Shape(u8::MAX, lump.moved_to(centre)));
                (self.chosen, self.dial) = (Some(count), 0);
            }
            Press::Next => {
                self.chosen = self.chosen.map_or(0, |index| index + 1).checked_rem(count)
            }
            Press::Mode => self.reshape(lab, commands, |lump| lump.mode = MODES[which].0),
            Press::Glaze => self.reshape(lab, commands, |lump| lump.glaze = which as u8),
            Press::Dial => self.dial = which,
            Press::Remove => self.remove(commands),
            Press::Clear => commands.push(Command::Clear),
        }
    }

    pub(super) fn gauges(&self, frame: &Frame<Lab>) -> Node {
        let (lab, passes) = (frame.game, self.passes.borrow());
        let darkroom = &passes.darkroom;
        let band = darkroom.sharpened();
        let size = |size: glam::UVec2| format!("{}×{}", size.x, size.y);
        let progress = match band.y - band.x {
            0.0 => stat("Draft", size(darkroom.draft)),
            share @ ..1.0 => stat("Sharpening", format!("{}%", (share * 100.0) as u32)),
            _ if darkroom.spent > 0.0 => stat("Sharp in", format!("{:.1} s", darkroom.spent)),
            _ => stat("Sharp", size(darkroom.full)),
        };
        let place = match lab.world() {
            Some(_) => {
                let metres =
                    f64::from(lab.tile.x) * f64::from(TILE) + f64::from(lab.pilot.position.x);
                let side = if metres < 0.0 { "West" } else { "East" };
                stat(side, format!("{} m", thousands(metres.abs() as u32)))
            }
            None => stat("Shapes", format!("{} of {MOST_LUMPS}", lab.lumps.len())),
        };
        el("div", "").flag("aria-busy", darkroom.is_busy()).children([place, progress])
    }

    pub(super) fn panel(&self, frame: &Frame<Lab>) -> Node {
        let lab = frame.game;
        if lab.world().is_none() {
            return self.workbench(lab);
        }
        let slider = |param| {
            let index = PARAMS.iter().position(|known| known == param).unwrap_or_default();
            stage::host::slider(index, param, frame.params.get(param))
        };
        let changed = |param: &Param| frame.params.get(param) != param.default;
        let mut sliders = if super::has_shaping(lab) { vec![&BLEND, &TWIST] } else { vec![&SUN] };
        // A setting that spoils the picture on purpose is shown and explained wherever it came from.
        sliders.extend(changed(&TOLERANCE).then_some(&TOLERANCE));
        let note = if changed(&ORIGIN) {
            Some("With a fixed origin, floats run out of digits far from home.")
        } else {
            (frame.params.get(&TOLERANCE) > 2.0 * TOLERANCE.default)
                .then_some("Blocks with edges in them are being blended, not traced.")
        };
        let travel = [&FAR, &ORIGIN].into_iter().filter(|_| changed(&FAR) || changed(&ORIGIN));
        let dials = el("div", "dials")
            .child(Press::Cruise.chip(0, "Cruise", self.hands.cruising))
            .children(sliders.into_iter().map(slider))
            .children([&TRACER].into_iter().chain(travel).map(|param| choice(param, frame.params)));
        el("div", "flight")
            .children([scenes(lab), dials])
            .maybe(note.map(|note| el("p", "note").text(note)))
    }

    fn workbench(&self, lab: &Lab) -> Node {
        let room = lab.lumps.len() < MOST_LUMPS;
        let forms =
            FORMS.iter().enumerate().map(|(which, (_, name))| Press::Add.button(which, name));
        let forms = forms.map(|form| if room { form } else { form.attr("disabled", "") });
        let mut bench = el("div", "workbench").child(row("New shape", forms));
        bench =
            match self.chosen.zip(self.held(lab)) {
                Some((index, lump)) => bench.child(self.settings(index, lump)),
                None => bench.child(el("p", "note").text(
                    "Drag a part of the sculpture to move it, or the floor to turn round it.",
                )),
            };
        let last = if self.held(lab).is_some() {
            Press::Remove.button(0, "Remove")
        } else {
            Press::Clear.button(0, "Clear all")
        };
        bench
            .child(el("div", "chips").children([Press::Next.button(0, "Next shape"), last]))
            .child(self.listing())
    }

    fn settings(&self, index: usize, lump: &Lump) -> Node {
        let modes = MODES
            .iter()
            .enumerate()
            .map(|(which, &(mode, name))| Press::Mode.chip(which, name, lump.mode == mode));
        let glazes = GLAZES.iter().enumerate().map(|(which, &(name, hex))| {
            let swatch =
                button("swatch", "", Action::Demo(Press::Glaze.id(which))).attr("aria-label", name);
            tinted(swatch, Colour::hex(hex)).flag("aria-pressed", usize::from(lump.glaze) == which)
        });
        let tabs = DIALS.iter().enumerate().filter(|&(which, _)| lump.feels(which));
        let dial = if lump.feels(self.dial) { self.dial } else { 0 };
        let tabs = tabs.map(|(which, &(name, ..))| Press::Dial.chip(which, name, which == dial));
        let ((name, unit, least, most), value) = (DIALS[dial], lump.dials[dial]);
        let range = range(name, [least, most, 1, value].map(f32::from), Action::Slide(dial as u32));
        let effect = [
            "joins those before it",
            "is cut out of those before it",
            "keeps only what is inside it",
        ][lump.mode as usize];
        el("div", "settings").children([
            el("h2", "").text(format!("{} {} {effect}", FORMS[lump.form as usize].1, index + 1)),
            el("div", "chips").children(modes),
            el("div", "chips").children(glazes),
            el("div", "chips dials").children(tabs),
            el("label", "dial").children([range, el("b", "").text(format!("{value}{unit}"))]),
        ])
    }

    /// The GLSL that the GPU is running.
    fn listing(&self) -> Node {
        let glsl = self
            .passes
            .borrow()
            .tracer
            .as_ref()
            .map(|tracer| tracer.glsl.clone())
            .unwrap_or_default();
        let summary =
            el("summary", "").text(format!("Generated GLSL, {} lines", glsl.lines().count()));
        el("details", "code glsl")
            .children([summary, el("pre", "").attr("tabindex", "0").text(glsl)])
    }

    pub(super) fn readout(&self, frame: &Frame<Lab>) -> Node {
        let (lab, march) = (frame.game, March::new(self.ray(self.aim()), frame));
        let met = march.hit.map(|along| lab.field.part_at(march.ray.at(along), &lab.setting()));
        let met = match (met, lab.world()) {
            (None, _) => "the sky".to_owned(),
            (Some(part), Some(world)) => world.parts[part].to_owned(),
            (Some(0), None) => "the floor".to_owned(),
            (Some(part), None) => format!("shape {part}"),
        };
        let metres = |length: f32| format!("{length:.1} m");
        let ray = readings([
            ("It meets", met),
            ("After", march.hit.map_or("–".to_owned(), metres)),
            ("Samples", march.spheres.len().to_string()),
            (
                "Strides taken back",
                march.spheres.iter().filter(|sphere| sphere.wasted).count().to_string(),
            ),
        ]);
        let (near, urges) = lab.mind(&lab.birds[0], frame.params, &mut lab.probe());
        let pull = |urge: glam::Vec3| format!("{:.1} m/s²", urge.length());
        let bird = readings([
            (
                "Nearest surface",
                near.map_or("out of range".to_owned(), |near| metres(near.distance)),
            ),
            ("Up the gradient", pull(urges.avoidance)),
            ("To its goal", pull(urges.seek)),
            ("Separation", pull(urges.separation)),
            ("With the others", pull(urges.company)),
        ]);

        tinted(el("div", ""), ACCENT).children([
            section("The ray through the cross").children([
                el("p", "note").text("Point at the picture to choose another. This one starts at the eye; the fast tracer starts each ray where its cone stopped."),
                ray,
                listing("How the GPU steps", TRACE),
                self.listing(),
            ]),
            section("The ringed bird").children([bird, listing("How it turns from a wall", AVOID)]),
        ])
    }
}
