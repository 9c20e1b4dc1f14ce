//! The autopilot: it makes the solver's moves, one at a time and slowly enough to follow.

use playback::{Bot, Params, Seat, Tick};

use crate::rules::{Command, Dive, Phase};

/// How long it looks at a new board.
const SURVEY: Tick = 70;
/// How long it shows off a draft before testing it.
const ADMIRE: Tick = 360;
/// It spreads a board's moves over about this long.
const WHOLE_BOARD: Tick = 2400;
/// The least and the most time that it takes over a move.
const A_MOVE: [Tick; 2] = [6, 36];

/// Plays by [`Solution::next_move`](crate::solver::Solution::next_move).
#[derive(Default)]
pub struct Fitter;

impl Bot<Dive> for Fitter {
    fn play(&mut self, dive: &Dive, _: &Params, _: Seat, commands: &mut Vec<Command>) {
        let Some(solution) = dive.puzzle.verdict.solution() else { return };
        let pause = (WHOLE_BOARD / dive.puzzle.par.max(1)).clamp(A_MOVE[0], A_MOVE[1]);
        match dive.phase {
            Phase::Drafting if dive.age >= ADMIRE => commands.push(Command::Restart),
            Phase::Playing if dive.age >= SURVEY && dive.idle >= pause => {
                commands.extend(solution.next_move(&dive.board).map(Command::Move));
            }
            _ => {}
        }
    }
}
