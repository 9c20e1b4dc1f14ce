//! The score, the endings and the records.

use playback::{Game, Outcome};
use stage::ui::widgets::{pips, stat, thousands};
use stage::ui::{Node, el};
use stage::{Ending, Frame};

use crate::rules::score::Score;
use crate::rules::tuning::{CHAIN_TICKS, STAGE};
use crate::rules::{Command, Mode, Sortie};

const SCORE: &str = "score";
/// The chain's fuse shortens in this many steps, so that the page changes less often than the game.
const FUSE_STEPS: u32 = 10;

pub fn hud(frame: &Frame<Sortie>) -> Node {
    let (game, best) = (frame.game, frame.records.best(SCORE));
    match &game.mode {
        Mode::Campaign(director) => el("div", "")
            .child(stat("Score", thousands(game.score.points)))
            .child(chain(&game.score))
            .child(pips("Lives", game.ship.lives))
            .child(pips("Bombs", game.ship.bombs))
            .child(stat("Graze", thousands(game.score.grazes)))
            .child(stat("Stage", director.stage.to_string()))
            .maybe((best > 0).then(|| stat("Best", thousands(best)))),
        Mode::Range(range) => el("div", "lesson").child(el("p", "").text(range.lesson().caption)),
        Mode::Storm => el("div", "")
            .child(stat("Bullets", thousands(game.bullets.len() as u32)))
            .child(stat("CPU a frame", format!("{:.1} ms", frame.cpu_ms))),
    }
}

fn chain(score: &Score) -> Node {
    let fuse = if score.chain > 0 { score.fuse } else { 0 };
    let left = (fuse * FUSE_STEPS).div_ceil(CHAIN_TICKS) * 100 / FUSE_STEPS;
    let fuse = el("i", "fuse").attr("style", format!("width:{left}%"));
    stat("Chain", format!("{} ×{}", score.chain, score.multiplier())).child(fuse)
}

pub fn ending(game: &Sortie) -> Option<Ending<Command>> {
    let (director, score) = (game.director()?, &game.score);
    let summary = format!(
        "{} points. Best chain: {}. Grazes: {}.",
        thousands(score.points),
        score.longest,
        thousands(score.grazes)
    );
    let (title, next) = match game.outcome() {
        Outcome::Won if director.has_next() => (
            format!("Stage {} cleared", director.stage),
            Some((format!("Stage {}", director.stage + 1), Command::NextStage)),
        ),
        Outcome::Won => ("The rings are free".to_owned(), None),
        _ => ("Shot down".to_owned(), None),
    };
    Some(Ending { title, summary, next })
}

pub fn records(game: &Sortie) -> Vec<(&'static str, u32)> {
    let Some(director) = game.director().filter(|_| game.score.points > 0) else {
        return Vec::new();
    };
    let reached = director.stage + u32::from(director.is_cleared() && director.has_next());
    vec![(SCORE, game.score.points), (STAGE.name, reached)]
}
