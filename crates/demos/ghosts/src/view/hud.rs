//! The score, the endings and the records.

use playback::{Game, Outcome, TICKS_PER_SECOND};
use stage::ui::widgets::{pips, stat, thousands};
use stage::ui::{Node, el};
use stage::{Ending, Frame};

use crate::rules::board::Board;
use crate::rules::mind::Tactics;
use crate::rules::tuning::LEVEL;
use crate::rules::{Chase, Command};

const SCORE: &str = "score";

pub fn board_name(board: &Board) -> &'static str {
    match board.tactics {
        Tactics::Surround => "The pack",
        Tactics::Classic => "Classic",
    }
}

/// The heading over a board, when there are two.
pub fn tally(board: &Board) -> String {
    let result = match board.outcome() {
        Outcome::Playing => "",
        Outcome::Won => " · cleared",
        Outcome::Lost => " · out",
    };
    format!("{} · caught {}{result}", board_name(board), board.catches)
}

pub fn hud(frame: &Frame<Chase>) -> Node {
    let (board, best) = (&frame.game.boards[0], frame.records.best(SCORE));
    el("div", "")
        .child(stat("Score", thousands(board.score)))
        .child(pips("Lives", board.lives))
        .child(stat("Level", board.level.0.to_string()))
        .child(stat("Sparks", board.food.left().to_string()))
        .maybe((best > 0).then(|| stat("Best", thousands(best))))
}

pub fn ending(game: &Chase) -> Ending<Command> {
    let (board, won) = (&game.boards[0], game.outcome() == Outcome::Won);
    let (level, score) = (board.level.0, thousands(board.score));
    let title = if won { format!("Level {level} cleared") } else { "Lights out".to_owned() };
    let summary = match game.boards.get(1) {
        Some(classic) => format!(
            "Catches in {} seconds: the pack {}, the classic spirits {}.",
            board.chase_ticks / TICKS_PER_SECOND,
            board.catches,
            classic.catches
        ),
        None if won => format!("{score} points so far, and the night is getting harder."),
        None => {
            format!("{score} points, with {} left to gather on level {level}.", board.food.left())
        }
    };
    let next = (won && game.boards.len() == 1)
        .then(|| (format!("Level {}", level + 1), Command::NextLevel));
    Ending { title, summary, next }
}

pub fn records(game: &Chase) -> Vec<(&'static str, u32)> {
    let board = &game.boards[0];
    let reached = board.level.0 + u32::from(board.outcome() == Outcome::Won);
    if board.score == 0 { Vec::new() } else { vec![(SCORE, board.score), (LEVEL.name, reached)] }
}
