//! The HUD, the tools and the inspector.

use stage::Frame;
use stage::paint::Colour;
use stage::ui::widgets::{
    button, chip, choice, readings, row, section, source, stat, thousands, tinted,
};
use stage::ui::{Action, Excerpt, Node, el};

use super::xray::March;
use super::{ACCENT, LevelSet};
use crate::field::TILE;
use crate::rules::clay::{DIALS, FORMS, GLAZES, Lump, MODES, MOST_LUMPS};
use crate::rules::tuning::{BLEND, FAR, PARAMS, TRACER, TWIST};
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

impl LevelSet {
    pub(super) fn answer(&mut self, id: u32, lab: &Lab, commands: &mut Vec<Command>) {
        let (which, count) = ((id & 255) as usize, lab.lumps.len());
        match Press::ALL[(id >> 8) as usize] {
            Press::Cruise => self.hands.cruising ^= true,
            Press::Add => {
                // Towards the camera, where it cannot be hidden by what is there already.
                let lump = Lump::new(FORMS[which].0, (count % 4) as u8);
                let centre = self.orbit.focus - self.lens.forward * 2.0 - self.lens.down * 0.6;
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
        let size = if darkroom.sharpened() > 0.0 { darkroom.full } else { darkroom.draft };
        let place = match lab.world() {
            Some(_) => {
                let metres =
                    f64::from(lab.tile.x) * f64::from(TILE) + f64::from(lab.pilot.position.x);
                let side = if metres < 0.0 { "West" } else { "East" };
                stat(side, format!("{} m", thousands(metres.abs() as u32)))
            }
            None => stat("Shapes", format!("{} of {MOST_LUMPS}", lab.lumps.len())),
        };
        el("div", "")
            .flag("aria-busy", darkroom.is_busy())
            .children([place, stat("Rays", format!("{}×{}", size.x, size.y))])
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
        let shaping = [&BLEND, &TWIST].into_iter().filter(|_| super::has_shaping(lab)).map(slider);
        el("div", "flight")
            .child(row("Camera", [Press::Cruise.chip(0, "Fly on", self.hands.cruising)]))
            .children([choice(&TRACER, frame.params), choice(&FAR, frame.params)])
            .children(shaping)
    }

    fn workbench(&self, lab: &Lab) -> Node {
        let room = lab.lumps.len() < MOST_LUMPS;
        let forms =
            FORMS.iter().enumerate().map(|(which, (_, name))| Press::Add.button(which, name));
        let forms = forms.map(|form| if room { form } else { form.attr("disabled", "") });
        let mut bench = el("div", "workbench").child(row("New shape", forms));
        bench = match self.chosen.zip(self.held(lab)) {
            Some((index, lump)) => bench.child(self.settings(index, lump)),
            None => bench.child(
                el("p", "note")
                    .text("Drag any part of the sculpture, or the floor to turn round it."),
            ),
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
        let range = el("input", "")
            .attr("type", "range")
            .attr("aria-label", name)
            .on(Action::Slide(dial as u32));
        let range = [("min", least), ("max", most), ("value", value)]
            .into_iter()
            .fold(range, |range, (key, number)| range.attr(key, number.to_string()));
        el("div", "settings").children([
            el("h2", "").text(format!("Shape {}: {}", index + 1, FORMS[lump.form as usize].1)),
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
            ("Out of the crush", pull(urges.separation)),
            ("With the others", pull(urges.company)),
        ]);
        let code = |title, excerpt| {
            el("details", "code").children([el("summary", "").text(title), source(excerpt)])
        };
        tinted(el("div", ""), ACCENT).children([
            section("The ray through the cross").children([
                el("p", "note").text("Click the picture to choose another."),
                ray,
                code("How the GPU steps", TRACE),
                self.listing(),
            ]),
            section("The first bird").children([bird, code("How it turns from a wall", AVOID)]),
        ])
    }
}
