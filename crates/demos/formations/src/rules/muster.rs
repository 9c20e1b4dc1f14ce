//! Putting a new formation on the field.

use std::collections::VecDeque;

use ai::fsm::Machine;
use glam::Vec2;
use playback::Tick;

use super::War;
use super::formation::{Formation, FormationId, Shape};
use super::routes::Goal;
use super::soldier::{Soldier, SoldierId};
use super::stance::Stance;
use super::troops::{Side, Troop};

/// A line is about this many times as wide as it is deep.
const LINE_ASPECT: f32 = 2.6;
/// The dead lie at least this long before their place in the list is reused.
const LIES_FOR: Tick = 900;

impl War {
    /// Puts a new formation on the map, in line, as near to a point as there is footing.
    pub fn muster(
        &mut self,
        side: Side,
        troop: Troop,
        count: u16,
        at: Vec2,
        facing: Vec2,
    ) -> FormationId {
        let id = self.formations.len() as FormationId;
        let footing = |cells| self.land.footing(side, at, cells);
        let at = footing(4).or_else(|| footing(96)).unwrap_or(at);
        let ranks = (f32::from(count) / LINE_ASPECT).sqrt().round().max(1.0) as u16;
        let mut formation = Formation {
            side,
            troop,
            members: vec![0; count.into()],
            mustered: count,
            shape: if troop == Troop::Riders { Shape::Wedge } else { Shape::Line },
            files: count.div_ceil(ranks),
            squeezed: None,
            middle: Vec2::ZERO,
            anchor: at,
            facing,
            pace: Vec2::ZERO,
            jostle: Vec2::ZERO,
            centre: at,
            radius: 0.0,
            post: at,
            post_facing: Some(facing),
            goal: Goal::at(at),
            detouring: false,
            hemmed: true,
            mind: Machine::new(Stance::Idle),
            target: None,
            ordered: false,
            closed: false,
            tasks: VecDeque::new(),
            interrupted: false,
            sighted: None,
            menace: None,
            wary: false,
            attacker: None,
            morale: 1.0,
            hurt: 0,
            pinned: 0,
            charge: 0,
            reloaded: 0,
            refuge: self.refuge(side, at, facing),
            band: 0,
        };
        formation.centre_slots();
        for index in 0..formation.members.len() {
            let slot = formation.slot(index);
            let slot = slot * self.clearance(side, at, formation.place(slot));
            let soldier = Soldier::new(id, troop, formation.place(slot), facing, slot);
            formation.members[index] = self.enlist(soldier);
        }
        self.formations.push(formation);
        id
    }

    fn enlist(&mut self, soldier: Soldier) -> SoldierId {
        let long_dead = self.fallen.pop_front_if(|&mut (_, when)| when + LIES_FOR < self.tick);
        let id = long_dead.map_or(self.soldiers.len() as SoldierId, |(id, _)| id);
        match self.soldiers.get_mut(id as usize) {
            Some(place) => *place = soldier,
            None => self.soldiers.push(soldier),
        }
        id
    }
}
