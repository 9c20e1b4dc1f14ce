//! What a player can ask for, and what comes of it.

use super::board::{Board, Cell, Place};
use super::flow::Flow;
use super::moves::{Move, Refusal};
use super::tuning::AIR_A_HINT;
use super::workshop::Edit;
use super::{Dive, Mode, Phase, Puzzle};

/// What a player or the bot can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Makes a move. In the editor, a turn changes the draft.
    Move(Move),
    /// Takes back the last move or edit.
    Undo,
    /// Makes it again.
    Redo,
    /// Spends air to be shown how one piece should go.
    Hint,
    /// Starts this board again. From the editor, it starts a test.
    Restart,
    /// After a win, goes on to the next board.
    Next,
    /// Goes back to the editor from a test.
    Draft,
    /// Changes the draft.
    Edit(Edit),
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A move was made, undone or redone.
    Moved(Move),
    /// A command came to nothing.
    Refused(Refusal),
    /// The light has filled this piece.
    Lit(Place),
    /// A hint was given.
    Hinted,
    /// The draft changed.
    Edited,
    /// A board began.
    Began,
    /// The goal is met, and the light has got everywhere.
    Blazed,
    /// A second of the last of the air has gone.
    Gasped,
    /// All of it has.
    Drowned,
}

impl Dive {
    pub(super) fn obey(
        &mut self,
        command: Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match (command, self.phase) {
            (Command::Restart, _) => self.begin(Phase::Playing, events),
            (Command::Draft, _) if self.mode == Mode::Editor => self.begin(Phase::Drafting, events),
            (Command::Next, Phase::Blazing(_)) if self.leads_on() => {
                self.advance();
                self.begin(Phase::Playing, events);
            }
            (_, Phase::Playing) => self.play(command, events)?,
            (_, Phase::Drafting) => self.draft(command, events)?,
            _ => return Err(Refusal::Pointless),
        }
        Ok(())
    }

    fn play(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let mut make = |board: &mut Board, step: Move| {
            step.make(board);
            events.push(Event::Moved(step));
            step.reversed()
        };
        match command {
            Command::Move(step) => {
                step.check(&self.board)?;
                self.moves.note(make(&mut self.board, step));
                self.tally.moves += u32::from(!matches!(step, Move::Lock(_)));
            }
            Command::Undo | Command::Redo => {
                let make = |step| make(&mut self.board, step);
                self.moves.travel(command == Command::Undo, make).ok_or(Refusal::Pointless)?;
            }
            Command::Hint => return self.give_hint(events),
            _ => return Err(Refusal::Pointless),
        }
        self.flow.ignite(&self.board);
        self.hint = self.hint.filter(|_| self.hinted_move().is_some());
        if self.flow.wins(&self.board) {
            self.phase = Phase::Filling;
        }
        Ok(())
    }

    fn give_hint(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let solution = self.puzzle.verdict.solution().ok_or(Refusal::NoSolution)?;
        if self.hint.is_none() {
            self.hint = Some(solution.next_wrong(&self.board).ok_or(Refusal::Pointless)?);
            self.air -= self.air.saturating_sub(AIR_A_HINT).min(AIR_A_HINT);
            self.tally.hints += 1;
        }
        events.push(Event::Hinted);
        Ok(())
    }

    fn draft(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (edit, event) = match command {
            Command::Edit(edit) => (edit, Event::Edited),
            // A designer may turn even what is welded.
            Command::Move(step @ Move::Turn(place, turn)) => {
                let cell = *self.board.cells.get(place).ok_or(Refusal::Empty)?;
                let turned = Cell { piece: cell.piece.turned(turn), ..cell };
                (Edit::Put(place, turned), Event::Moved(step))
            }
            Command::Undo | Command::Redo => {
                let swap = |other| std::mem::replace(&mut self.board, other);
                self.drafts.travel(command == Command::Undo, swap).ok_or(Refusal::Pointless)?;
                self.redraft(Event::Edited, events);
                return Ok(());
            }
            _ => return Err(Refusal::Pointless),
        };
        let edited = edit.apply(&self.board, &mut self.rng)?;
        self.drafts.note(std::mem::replace(&mut self.board, edited));
        self.redraft(event, events);
        Ok(())
    }

    fn redraft(&mut self, event: Event, events: &mut Vec<Event>) {
        if self.puzzle.board.size() == self.board.size() {
            self.flow.ignite(&self.board);
        } else {
            self.flow = Flow::new(&self.board);
        }
        self.puzzle = Puzzle::new(self.board.clone());
        self.age = 0;
        events.push(event);
    }
}
