//! The bar under the picture.

use playback::{Game, TICKS_PER_SECOND, Tick};

use super::{Host, SPEEDS, Settings};
use crate::Demo;
use crate::ui::{Action, Node, Text, el};

/// Icons, as SVG paths stroked on a 20×20 grid.
mod icon {
    pub const PLAY: &str = "M6 4l10 6-10 6z";
    pub const PAUSE: &str = "M7 4v12M13 4v12";
    pub const BACK: &str = "M5 5v10M15 5l-7 5 7 5z";
    pub const ON: &str = "M15 5v10M5 5l7 5-7 5z";
    pub const NEW: &str = "M4 4h12v12H4zM10 7v6M7 10h6";
    pub const BOT: &str = "M4 7h12v9H4zM10 7V3M7.5 11v1M12.5 11v1";
    pub const XRAY: &str = "M2 10q8-11 16 0-8 11-16 0zM10 8a2 2 0 1 0 .01 0";
    pub const SOUND: &str = "M3 8h3l4-4v12l-4-4H3zM13 7.5q2 2.5 0 5M15.5 5q4 5 0 10";
    pub const MUTED: &str = "M3 8h3l4-4v12l-4-4H3zM13.5 8l4 4M17.5 8l-4 4";
    pub const LINK: &str =
        "M7.5 12.5l5-5M9 6l2-2a3.5 3.5 0 0 1 5 5l-2 2M11 14l-2 2a3.5 3.5 0 0 1-5-5l2-2";
    pub const CLIP: &str = "M2.5 6h10v8h-10zM12.5 9l5-3v8l-5-3";
    pub const SETTINGS: &str = "M3 6h14M3 14h14M7 3.5v5M13 11.5v5";
    pub const ABOUT: &str = "M10 2.5a7.5 7.5 0 1 0 .01 0M10 9.5v4M10 6.5v.1";
    pub const FULL: &str = "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4";
}

impl<D: Demo> Host<D> {
    pub(super) fn toolbar(&self) -> Node {
        let (tick, recorded) = (self.run.tick(), self.run.recorded());
        let timeline = el("input", "")
            .attr("type", "range")
            .attr("aria-label", "Timeline")
            .attr("title", "Drag to rewind")
            .attr("aria-valuetext", clock(tick))
            .attr("min", recorded.start().to_string())
            .attr("max", recorded.end().to_string())
            .attr("value", tick.to_string())
            .on(Action::Seek);
        let span = (recorded.end() - recorded.start()).max(1) as f32;
        let marks = self.setbacks.iter().filter(|tick| recorded.contains(tick)).map(|tick| {
            el("i", "")
                .attr("style", format!("--at:{:.3}", (tick - recorded.start()) as f32 / span))
        });
        let timeline = el("div", "timeline").child(timeline).children(marks);
        let about = el("a", "tool about").attr("href", format!("../../projects/{}/", self.slug));
        let scenes = D::Game::SCENES;
        let scene = scenes.iter().position(|scene| scene == self.run.setup().scene);
        let speed = SPEEDS.iter().position(|&speed| speed == self.speed);
        let (pause, pause_icon) =
            if self.pause.is_some() { ("Resume", icon::PLAY) } else { ("Pause", icon::PAUSE) };
        let sound_icon = if self.is_audible() { icon::SOUND } else { icon::MUTED };
        let named = |tool: Node, name| tool.child(el("span", "").text(name));

        let time = el("div", "time").children([
            tool(pause, pause_icon, Action::Pause),
            tool("Step back", icon::BACK, Action::StepBack),
            tool("Step forward", icon::ON, Action::StepOn),
            timeline,
            el("span", "clock").text(clock(tick)),
            list(
                "Speed",
                SPEEDS.iter().map(|speed| format!("{speed}×").into()),
                speed,
                Action::Speed,
            ),
            tool("Sound", sound_icon, Action::Sound).flag("aria-pressed", self.is_audible()),
            tool("Settings", icon::SETTINGS, Action::Settings)
                .flag("aria-expanded", self.settings != Settings::Closed),
        ]);
        let modes = el("div", "modes")
            .child(list(
                "Scene",
                scenes.iter().map(|scene| scene.title.into()),
                scene,
                Action::Scene,
            ))
            .child(
                named(tool("X-ray", icon::XRAY, Action::Xray), "X-ray")
                    .flag("aria-pressed", self.xray),
            )
            .child(
                named(tool("Autopilot", icon::BOT, Action::Autopilot), "Autopilot")
                    .flag("aria-pressed", self.autopilot),
            )
            .child(tool(
                if D::LAB { "Start afresh" } else { "New game" },
                icon::NEW,
                Action::NewGame,
            ))
            .child(tool("Copy link", icon::LINK, Action::CopyLink))
            .child(
                tool("Save clip", icon::CLIP, Action::Clip)
                    .flag("data-filming", self.clip.is_some()),
            )
            .maybe(self.can_fullscreen.then(|| tool("Fullscreen", icon::FULL, Action::Fullscreen)))
            .child(pictured(about, "How it works", icon::ABOUT));
        el("div", "toolbar")
            .attr("role", "group")
            .attr("aria-label", "Playback")
            .children([time, modes])
    }
}

fn clock(tick: Tick) -> String {
    let seconds = tick / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn tool(name: &'static str, icon: &'static str, action: Action) -> Node {
    pictured(el("button", "tool").attr("type", "button").on(action), name, icon)
}

fn pictured(control: Node, name: &'static str, icon: &'static str) -> Node {
    let picture = el("svg", "").attr("viewBox", "0 0 20 20").attr("aria-hidden", "true");
    control
        .attr("aria-label", name)
        .attr("title", name)
        .child(picture.child(el("path", "").attr("d", icon)))
}

fn list(
    name: &'static str,
    choices: impl Iterator<Item = Text>,
    chosen: Option<usize>,
    action: Action,
) -> Node {
    let option =
        |(index, text): (usize, Text)| el("option", "").attr("value", index.to_string()).text(text);
    el("select", "")
        .attr("aria-label", name)
        .attr("title", name)
        .attr("value", chosen.unwrap_or(0).to_string())
        .children(choices.enumerate().map(option))
        .on(action)
}
