//! The score, the endings and the records.

use playback::{Game, Outcome};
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
    let times = if board.catches == 1 { "catch" } else { "catches" };
    format!("{}: {} {times}, level {}", board_name(board), board.catches, board.level.0)
}

pub fn hud(frame: &Frame<Chase>) -> Node {
    let (board, best) = (&frame.game.boards[0], frame.records.best(SCORE));
    if let Some(classic) = frame.game.boards.get(1) {
        let lives = [pips("Lives, pack", board.lives), pips("Lives, classic", classic.lives)];
        return el("div", "").children(lives);
    }
    el("div", "")
        .child(stat("Score", thousands(board.score)))
        .child(pips("Lives", board.lives))
        .child(stat("Level", board.level.0.to_string()))
        .child(stat("To go", board.food.left().to_string()))
        .maybe((best > 0).then(|| stat("Best", thousands(best))))
}

pub fn ending(game: &Chase) -> Ending<Command> {
    let (board, won) = (&game.boards[0], game.outcome() == Outcome::Won);
    let (level, score) = (board.level.0, thousands(board.score));
    if let Some(classic) = game.boards.get(1) {
        let title =
            if won { "The classic ghosts got there first" } else { "The pack got there first" };
        return Ending {
            title: title.to_owned(),
            summary: format!("{}. {}.", tally(board), tally(classic)),
            next: None,
        };
    }
    if won {
        Ending {
            title: format!("Level {level} cleared"),
            summary: format!("{score} points so far, and the night is getting harder."),
            next: Some((format!("Level {}", level + 1), Command::NextLevel)),
        }
    } else {
        let summary =
            format!("{score} points, with {} sparks to go on level {level}.", board.food.left());
        Ending { title: "Lights out".to_owned(), summary, next: None }
    }
}

pub fn records(game: &Chase) -> Vec<(&'static str, u32)> {
    let board = &game.boards[0];
    let reached = board.level.0 + u32::from(board.outcome() == Outcome::Won);
    if board.score == 0 { Vec::new() } else { vec![(SCORE, board.score), (LEVEL.name, reached)] }
}
