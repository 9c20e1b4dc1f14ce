//! Health, score, the buttons for thumbs, and the words that guide and end a game.

use playback::{Game, Outcome};
use stage::input::Device;
use stage::ui::widgets::{button, instant, stat, thousands};
use stage::ui::{Node, el};
use stage::{Ending, Frame};

use super::buttons::Button;
use super::controls::{Control, Controls};
use super::hotbar::hotbar;
use super::inspector::verdict;
use super::sparks::recent;
use crate::rules::enemy::Kind;
use crate::rules::hero::Deed;
use crate::rules::items::{OVERDRIVE, PLATING};
use crate::rules::levels::{DISTRICTS, ENCOUNTERS};
use crate::rules::tuning::HEALTH;
use crate::rules::yard::TOUR;
use crate::rules::{Command, Crossing, Event};

fn meter(class: &'static str, name: &'static str, share: f32) -> Node {
    let percent = (share.clamp(0.0, 1.0) * 100.0).ceil() as u32;
    let meter = el("i", class).attr("role", "meter").attr("aria-label", name);
    meter.attr("aria-valuenow", percent.to_string()).attr("style", format!("--share:{percent}%"))
}

pub fn hud(frame: &Frame<Crossing>) -> Node {
    let (game, hero) = (frame.game, &frame.game.hero);
    if let Some(yard) = &game.yard {
        let (player, gunner) = game.yard_posts(&yard.layout);
        return el("div", "yard").child(stat(
            "Preview of the way out",
            verdict(&game.search_from(gunner, player), game),
        ));
    }
    let encounter = &ENCOUNTERS[game.plaza()];
    let place = format!("{} · {} of 4", encounter.name, game.plaza() + 1);
    let boost = |class, name, share: f32| {
        meter(class, name, share).maybe((share > 0.0).then(|| el("small", "").text(name)))
    };
    let vitals = el("div", "vitals").children([
        el("span", "").text(place),
        meter("health", "Health", hero.body.health / HEALTH),
        boost("plating", "Plating", hero.plating / PLATING),
        boost("overdrive", "Overdrive", hero.overdrive as f32 / OVERDRIVE as f32),
    ]);
    let provost =
        game.foes().find(|enemy| enemy.kind == Kind::Provost && enemy.board.alert).map(|it| {
            el("div", "provost").children([
                el("span", "").text("The Provost"),
                meter("health", "Its health", it.body.health / it.vigour),
                meter("overdrive", "Its ward", it.guard / it.kind.build().guard),
            ])
        });
    let banner = recent(frame).find_map(|(event, _)| match event {
        Event::Closed => Some(encounter.name.to_owned()),
        Event::Reinforced => Some(format!("Wave {} of {}", game.wave + 1, encounter.waves.len())),
        Event::Cleared => Some("Barrier down".to_owned()),
        _ => None,
    });
    let chain = (game.chain > 1)
        .then(|| el("p", "chain").child(el("b", "").text(game.chain.to_string())).text(" hits"));
    let tally = el("div", "tally").child(stat("Score", thousands(game.score))).maybe(chain);
    let banner = banner.filter(|_| provost.is_none()).map(|words| el("p", "banner").text(words));
    el("div", "").child(vitals).child(tally).maybe(provost).maybe(banner)
}

pub fn tools(controls: &Controls, frame: &Frame<Crossing>) -> Node {
    let (game, thumbs) = (frame.game, frame.device == Device::Touch);
    let tools = el("div", "").flag("data-touch", thumbs).flag("data-playing", !frame.autopilot);
    if let Some(yard) = &game.yard {
        let preset = |(index, (name, layout))| {
            button("chip", name, Button::Preset(index).action())
                .flag("aria-pressed", layout == yard.layout)
        };
        let undo = button("chip", "Undo", Button::Undo.action())
            .flag("aria-disabled", !controls.history.can_undo(&yard.layout));
        let presets = el("div", "chips presets").children((0..).zip(TOUR).map(preset)).child(undo);
        return tools.maybe((!frame.autopilot).then_some(presets));
    }
    let playing = !frame.autopilot && !game.browsing;
    tools
        .child(hotbar(frame))
        .maybe((thumbs && playing).then(|| pad(controls.thumb.is_some())))
        .maybe((game.browsing && !frame.autopilot).then(|| controls.satchel.window(frame)))
}

/// The right thumb's buttons, and a ring that shows the left thumb where to start.
fn pad(steering: bool) -> Node {
    let buttons = [
        (Control::Act(Deed::Light), "Attack"),
        (Control::Act(Deed::Heavy), "Heavy"),
        (Control::Act(Deed::Dodge), "Dodge"),
        (Control::Lock, "Lock"),
    ];
    let buttons =
        buttons.map(|(control, name)| instant(button("", name, Button::Control(control).action())));
    el("div", "pad")
        .flag("data-steering", steering)
        .children([el("i", "").text("Drag to run"), el("div", "").children(buttons)])
}

/// The one thing that is most worth knowing now.
pub fn advice(game: &Crossing) -> Option<&'static str> {
    let facing = |kind| game.foes().any(|enemy| enemy.kind == kind && enemy.guard_down == 0);
    Some(match game.terrain.closed {
        _ if game.yard.is_some() => return None,
        None if game.enemies.is_empty() => "The Provost is down.",
        None if game.plaza() == 0 => "Run north, through four barriers, to the Provost.",
        // A run that starts at a later fight has collected nothing yet.
        None if game.score == 0 && game.enemies.iter().any(|it| it.kind == Kind::Provost) => {
            "The Provost is just north of here. Heavy attacks break its ward."
        }
        None if game.score == 0 => "The guards are just north of here. Strike before they see you.",
        None => "Open the inventory to craft, and then follow the arrows north.",
        _ if game.foes().any(|enemy| !enemy.board.alert) => {
            "They have not seen you. A first blow does double damage."
        }
        _ if facing(Kind::Provost) => {
            "Heavy attacks break the Provost’s ward. Then it staggers like anyone else."
        }
        _ if facing(Kind::Bearer) => {
            "A shield blocks from the front. Dodge behind it, or break it with a heavy attack."
        }
        _ if facing(Kind::Gunner) => "A gunner runs once its stagger ends. Back it against a wall.",
        _ => "Three attacks make a combo, and any hit interrupts. Dodge out of the orange.",
    })
}

pub fn ending(game: &Crossing) -> Ending<Command> {
    let (district, score) = (game.district() as usize, thousands(game.score));
    let (title, summary, next) = match (game.outcome(), DISTRICTS.get(district + 1)) {
        (Outcome::Lost, _) => (
            format!("Fallen at {}", ENCOUNTERS[game.plaza()].name),
            format!("You had {score} points. Trying again costs half of them."),
            Some("Try this fight again".to_owned()),
        ),
        (_, Some(next)) => (
            format!("{} is free", DISTRICTS[district]),
            format!("{score} points. The next district’s guards are tougher, quicker and more."),
            Some(format!("On to {next}")),
        ),
        (_, None) => (
            "The cordon is broken".to_owned(),
            format!("All three districts, for {score} points."),
            None,
        ),
    };
    Ending { title, summary, next: next.map(|label| (label, Command::GoOn)) }
}
