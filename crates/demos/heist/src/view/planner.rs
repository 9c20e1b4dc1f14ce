//! What the planner has picked up, chosen and scrubbed to. None of it is the rules' business.

use glam::IVec2;

use super::board::{Board, Span};
use super::words;
use crate::rules::catalogue::{Decoy, Intel, Member, Ware};
use crate::rules::desk::Card;
use crate::rules::night::End;
use crate::rules::plan::{Cue, Edit};
use crate::rules::tuning::{BEATS_PER_SECOND, Beat, DAWN};
use crate::rules::{Command, Event, Heist, Phase};

/// How many times faster than life the preview plays a new step.
const CATCH_UP: f32 = 5.0;

/// A part of the desk. A wide screen always shows the plan, beside one of the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drawer {
    #[default]
    Intel,
    Crew,
    Phone,
    Plan,
}

#[derive(Default)]
pub struct Planner {
    pub board: Board,
    /// The open drawer, and the last one other than the plan.
    pub drawer: Drawer,
    pub beside: Drawer,
    /// The card in hand.
    pub held: Option<Intel>,
    /// The distraction that the next click places.
    pub placing: Option<Decoy>,
    /// Whose lane is being planned, and which of its steps is chosen.
    pub member: Member,
    pub step: usize,
    /// The distraction that is chosen instead of a step.
    pub decoy: Option<Decoy>,
    /// Whether the next waypoint goes before the chosen step instead of at the end.
    pub inserting: bool,
    /// The cell under the mouse, the finger or the keyboard's reticle.
    pub pointer: Option<IVec2>,
    /// The beat that the preview shows.
    pub cursor: f32,
    /// The beat that it is playing towards, and how many times faster than life.
    pub playing: Option<(Beat, f32)>,
    /// Where the cursor was before the mastermind's search took it over.
    parked: Option<f32>,
    /// Why the last command was refused, or the last run failed.
    pub remark: Option<String>,
}

impl Planner {
    /// With nothing in hand, and the preview at the end of Wren's lane.
    pub fn of(game: &Heist) -> Self {
        let mut planner = Self { board: Board::new(&game.known, game), ..Self::default() };
        planner.choose(Member::Wren, usize::MAX);
        planner.open_next();
        planner
    }

    /// Brings the board up to date, and lets go of anything that is no longer there.
    pub fn sync(&mut self, game: &Heist) -> bool {
        let stale = !self.board.is_of(&game.known, game);
        if stale {
            self.board = Board::new(&game.known, game);
            let desk = &game.desk;
            self.held.take_if(|card| desk.cards[*card as usize] != Card::Loose);
            self.placing.take_if(|decoy| !desk.decoys[*decoy as usize]);
            self.decoy.take_if(|decoy| !desk.decoys[*decoy as usize]);
            if !desk.has(Ware::Hire(self.member)) {
                self.member = Member::Wren;
            }
            self.step = self.step.min(self.board.lane(self.member).len().saturating_sub(1));
        }
        stale
    }

    /// Plays the preview on, and says whether it moved.
    pub fn animate(&mut self, game: &Heist, seconds: f32) -> bool {
        if let Phase::Thinking(mind) = &game.phase {
            self.parked.get_or_insert(self.cursor);
            self.scrub(mind.sweep().map_or(0, |(_, sweep)| sweep.step()));
        } else if let Some(cursor) = self.parked.take() {
            self.cursor = cursor;
            return true;
        }
        let Some((goal, speed)) = self.playing else { return false };
        self.cursor = (self.cursor + seconds * speed * BEATS_PER_SECOND as f32).min(goal as f32);
        self.playing.take_if(|_| self.cursor >= goal as f32);
        true
    }

    pub fn scrub(&mut self, beat: Beat) {
        (self.cursor, self.playing) = (beat.min(DAWN) as f32, None);
    }

    pub fn open(&mut self, drawer: Drawer) {
        self.drawer = drawer;
        if drawer != Drawer::Plan {
            self.beside = drawer;
        }
    }

    /// Opens the drawer with the next thing to do in it.
    pub fn open_next(&mut self) {
        let desk = &self.board.desk;
        self.open(match desk.next_advised() {
            _ if desk.cards.contains(&Card::Loose) => Drawer::Intel,
            Some(_) if !desk.plan.is_empty() => Drawer::Plan,
            Some(Ware::Intel(_)) => Drawer::Intel,
            Some(Ware::Hire(_) | Ware::Gear(..)) => Drawer::Crew,
            Some(Ware::Decoy(_)) => Drawer::Phone,
            None => Drawer::Plan,
        });
    }

    pub fn span(&self) -> Option<Span> {
        self.board.spans[self.member as usize]
            .get(self.step)
            .copied()
            .filter(|_| self.decoy.is_none())
    }

    pub fn cue(&self) -> Option<(Decoy, Cue)> {
        self.decoy.and_then(|decoy| Some((decoy, self.board.desk.plan.cues[decoy as usize]?)))
    }

    /// Chooses a step, or the last if there are fewer, and shows its trouble or else its end.
    pub fn choose(&mut self, member: Member, step: usize) {
        let last = self.board.lane(member).len().saturating_sub(1);
        (self.member, self.step, self.decoy, self.placing) = (member, step.min(last), None, None);
        self.scrub(self.span().map_or(0, |span| span.trouble.unwrap_or(span.marks[3])));
    }

    /// Where in the lane the next waypoint goes.
    pub fn insertion(&self) -> usize {
        if self.inserting { self.step } else { self.board.lane(self.member).len() }
    }

    /// What a click on a cell means.
    pub fn click(&self, cell: IVec2) -> Command {
        Command::Edit(match self.placing {
            Some(decoy) => {
                let old = self.board.desk.plan.cues[decoy as usize];
                Edit::Cue(
                    decoy,
                    Cue { cell, beat: old.map_or(self.cursor as Beat, |cue| cue.beat) },
                )
            }
            None => {
                let (member, index) = (self.member, self.insertion());
                Edit::Insert(member, index as u8, self.board.step_to(member, index, cell))
            }
        })
    }

    /// The chosen step's wait, or the chosen distraction's time.
    pub fn delay(&self) -> Option<Beat> {
        let wait = self.span().map(|_| self.board.lane(self.member)[self.step].wait);
        wait.or(self.cue().map(|(_, cue)| cue.beat))
    }

    /// The command that changes that.
    pub fn set_delay(&self, beats: Beat) -> Option<Command> {
        let wait = self.span().map(|_| Edit::Wait(self.member, self.step as u8, beats));
        let cue = self.cue().map(|(decoy, cue)| Edit::Cue(decoy, Cue { beat: beats, ..cue }));
        wait.or(cue).map(Command::Edit)
    }

    /// Follows what has just happened, so that its result is on show.
    pub fn follow(&mut self, event: Event, game: &Heist) {
        self.sync(game);
        match event {
            Event::Did(Command::Back) => self.open(Drawer::Plan),
            Event::Did(command) => {
                self.remark = None;
                self.show(command);
            }
            Event::Refused(refusal) => self.remark = words::refusal(&self.board, refusal),
            Event::Planned => {
                self.parked = None;
                self.choose(self.member, 0);
                self.scrub(0);
            }
            Event::Beat | Event::Ended(End::Away) => {}
            Event::Ended(end) => {
                let beat = game.end().map_or(0, |(_, beat)| beat);
                self.remark =
                    Some(words::end(&game.site, end, beat).1 + " The plan is as you left it.");
                if let Some((member, step)) = self.board.culprit() {
                    self.choose(member, step);
                }
                self.scrub(beat);
            }
        }
    }

    fn show(&mut self, command: Command) {
        match command {
            Command::Buy(Ware::Decoy(decoy)) => self.placing = Some(decoy),
            Command::Buy(Ware::Intel(_)) | Command::Pin(..) => self.open_next(),
            Command::Buy(ware) if self.board.desk.bank().advice.contains(&ware) => self.open_next(),
            Command::Edit(Edit::Insert(member, index, _)) => {
                self.choose(member, index.into());
                let (start, end) =
                    (self.span().map_or(0, |span| span.marks[0]), self.cursor as Beat);
                (self.cursor, self.playing) = (start as f32, Some((end, CATCH_UP)));
                (self.inserting, self.drawer) = (false, Drawer::Plan);
                // Only within the lane, so that the next click still plans for the same member.
                let culprit = self.board.culprit().filter(|&(who, _)| who == member);
                self.step = culprit.map_or(self.step, |(_, step)| step);
            }
            Command::Edit(Edit::Cue(decoy, cue)) => {
                (self.decoy, self.placing, self.drawer) = (Some(decoy), None, Drawer::Plan);
                self.scrub(cue.beat);
            }
            Command::Edit(Edit::Wait(member, index, _)) => self.choose(member, index.into()),
            Command::Edit(_) | Command::Undo | Command::Redo => {
                self.choose(self.member, usize::MAX)
            }
            Command::Mastermind | Command::Go => self.open(Drawer::Plan),
            _ => {}
        }
    }
}
