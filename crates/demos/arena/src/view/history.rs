//! Undo for the `retreat` scene.

use crate::rules::Command;
use crate::rules::yard::Layout;

/// How many edits can be undone.
const DEPTH: usize = 100;

/// The layouts from before each edit, oldest first.
#[derive(Debug, Default)]
pub struct History(Vec<Layout>);

impl History {
    /// Called as an edit begins.
    pub fn note(&mut self, layout: Layout) {
        if self.0.last() != Some(&layout) {
            self.0.drain(..self.0.len().saturating_sub(DEPTH - 1));
            self.0.push(layout);
        }
    }

    pub fn can_undo(&self, now: &Layout) -> bool {
        self.0.iter().any(|layout| layout != now)
    }

    /// Gives the commands that lead back to the last layout that was different.
    pub fn undo(&mut self, now: &Layout, commands: &mut Vec<Command>) {
        let Some(was) = std::iter::from_fn(|| self.0.pop()).find(|was| was != now) else { return };
        let moved = (0..was.places.len()).filter(|&piece| was.places[piece] != now.places[piece]);
        commands.extend(moved.map(|piece| Command::Place(piece as u8, was.place(piece))));
        commands.extend((0..).zip(was.angles).map(|(wall, angle)| Command::Angle(wall, angle)));
    }
}
