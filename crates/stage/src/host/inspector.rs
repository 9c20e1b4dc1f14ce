//! The X-ray's panel: the demo's own readings, then layers, sliders and timing.

use playback::Param;

use super::Host;
use crate::ui::widgets::{button, choice, range, readings, section, tinted};
use crate::ui::{Action, Node, el};
use crate::{Demo, Layer};

impl<D: Demo> Host<D> {
    pub(super) fn inspector(&self) -> Node {
        let frame = self.frame();
        let layer = |(index, layer): (usize, &Layer)| {
            let switch = el("button", "layer").attr("type", "button").on(Action::Layer(index));
            tinted(switch, layer.colour)
                .flag("aria-pressed", frame.shows(layer))
                .children([el("b", "").text(layer.name), el("span", "").text(layer.legend)])
        };
        let params = self.run.params();
        let control = |(index, (param, value)): (usize, (&Param, f32))| {
            if param.choices.is_empty() {
                slider(index, param, value)
            } else {
                choice(param, params)
            }
        };
        let reset =
            params.changed().next().map(|_| button("quiet", "Reset sliders", Action::ResetSliders));
        let run = readings([
            ("CPU time a frame", format!("{:.1} ms", self.cpu_ms)),
            ("Frame rate", format!("{:.0} fps", self.frames_per_second)),
            ("Tick", self.run.tick().to_string()),
            ("Seed", self.run.setup().seed.to_string()),
            ("Recording", format!("{} KB", self.run.recorded_bytes() / 1000)),
        ]);
        let uses = |name| self.demo.uses(self.run.game(), name);
        let layers = D::LAYERS.iter().enumerate().filter(|(_, layer)| uses(layer.name)).map(layer);
        let controls =
            params.iter().enumerate().filter(|(_, (param, _))| uses(param.name)).map(control);
        let parts = [
            ("Inspect", el("div", "").child(self.demo.inspect(&frame))),
            ("Layers", section("Layers").children(layers)),
            ("Sliders", section("Change the algorithm").children(controls).maybe(reset)),
            ("Timing", section("This run").child(run)),
        ];
        let jumps = parts.iter().map(|&(name, _)| button("", name, Action::Reveal(name)));
        el("aside", "inspector")
            .attr("aria-label", "X-ray")
            .child(el("div", "jumps").children(jumps))
            .children(parts.map(|(name, part)| part.attr("id", name)))
    }
}

/// The slider for the parameter with this index. A demo may also put it among its tools.
pub fn slider(index: usize, param: &Param, value: f32) -> Node {
    let shown = format!("{value}{}", param.unit);
    let range = range(param.label, [param.min, param.max, param.step, value], Action::Tune(index))
        .attr("aria-valuetext", shown.clone());
    el("label", "slider").children([
        el("span", "").text(param.label),
        el("b", "").text(shown),
        range,
    ])
}
