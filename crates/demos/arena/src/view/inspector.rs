//! The chosen enemy's tree, its blackboard, and the code behind them.

use ai::behaviour::State;
use stage::Frame;
use stage::ui::widgets::{button, listing, readings, section, tinted};
use stage::ui::{Excerpt, Node, el};

use super::buttons::Button;
use super::palette::NEON;
use super::tree::tree;
use crate::rules::body::Act;
use crate::rules::enemy::{Enemy, Kind};
use crate::rules::retreat::Search;
use crate::rules::{Crossing, trees};

const RETREAT: Excerpt = Excerpt("src/rules/retreat.rs#retreat");
/// Each kind's tree, and then the retreat.
pub const EXCERPTS: &[Excerpt] = &[
    Excerpt("src/rules/trees.rs#fighter"),
    Excerpt("src/rules/trees.rs#bearer"),
    Excerpt("src/rules/trees.rs#gunner"),
    Excerpt("src/rules/trees.rs#provost"),
    RETREAT,
];

/// How a search came out, in words.
pub fn verdict(search: &Search, game: &Crossing) -> String {
    let rays = search.rays(&game.terrain);
    match rays.last().filter(|ray| ray.blocked.is_none()) {
        Some(_) if rays.len() == 1 => "straight back".to_owned(),
        Some(ray) => format!("ray {}, at {}°", rays.len(), ray.angle.abs() as u32),
        None => format!("none in {} rays", rays.len()),
    }
}

/// An enemy that is `gone` is shown dimmed, as it last stood.
pub fn inspect(enemy: &Enemy, gone: bool, frame: &Frame<Crossing>) -> Node {
    let (board, build, game) = (&enemy.board, enemy.kind.build(), frame.game);
    let yes = |so: bool| if so { "yes" } else { "no" }.to_owned();
    let of = |part: f32, whole: f32| format!("{} of {}", part.ceil() as u32, whole.ceil() as u32);
    let stagger = match enemy.body.act {
        Act::Stagger(length) => {
            format!("{} ticks, hit {}", length.saturating_sub(enemy.body.ticks), board.staggers)
        }
        _ => yes(false),
    };
    // A blow or another's alarm alerts it too, so suspicion matters only until then.
    let alert = if board.alert {
        yes(true)
    } else {
        format!("no, {}% suspicious", board.suspicion.percent())
    };
    let mut facts = vec![
        ("Health", of(enemy.body.health, enemy.vigour)),
        ("Alert", alert),
        ("Holds a turn", yes(board.has_turn)),
        ("Stagger", stagger),
    ];
    facts.extend((build.guard > 0.0).then(|| ("Guard", of(enemy.guard, build.guard))));
    let gunner = enemy.kind == Kind::Gunner;
    if gunner {
        let way_out = board
            .search
            .map_or("sought after a stagger".to_owned(), |search| verdict(&search, game));
        facts.extend([("Shaken", yes(board.shaken)), ("Way out", way_out)]);
    }
    let next =
        game.yard.is_none().then(|| button("chip", "Next enemy", Button::NextEnemy.action()));
    let mut entries = trees::report(enemy);
    let note = match entries[0].state {
        _ if gone => Some("No enemy is standing. The next one’s tree will be here."),
        State::Untried if game.yard.is_some() => Some("The tree starts when the blow lands."),
        _ => None,
    };
    let mind =
        section(build.name).maybe(next).child(tree(&mut entries, note)).attr("data-part", "mind");
    let board = section("Blackboard")
        .attr("data-part", "board")
        .child(readings(facts))
        .child(listing("Its tree, as written", EXCERPTS[enemy.kind as usize]))
        .maybe(gunner.then(|| listing("How it retreats", RETREAT)));
    tinted(el("div", ""), NEON).flag("data-gone", gone).children([mind, board])
}
