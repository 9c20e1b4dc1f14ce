//! Losing heart, running, and finding it again.

use glam::Vec2;
use playback::{TICKS_PER_SECOND, Tick};

use super::formation::Formation;
use super::stance::Stance;
use super::troops::Side;
use super::{Event, War};

/// Morale returns at this rate a second, once nobody has been hurt for a while.
const RECOVERY: f32 = 0.05;
const CALM_AFTER: Tick = 4 * TICKS_PER_SECOND;
/// The defenders stop running with this much.
const RALLY: f32 = 0.5;
/// What it costs to see friends run within so many cells.
const PANIC: f32 = 0.1;
const PANIC_RADIUS: f32 = 9.0;
/// Hunger drains morale at this rate a second, down to a level at which the first losses break it.
const HUNGER: f32 = 0.04;
const STARVED: f32 = 0.15;
/// Those who run off the field are gone once they are this near to their refuge.
const ESCAPED: f32 = 2.0;
/// In open battle the broken are gone once they have run this far.
const FLIGHT: f32 = 30.0;

impl Formation {
    pub(super) fn has_rallied(&self) -> bool {
        self.morale >= RALLY
    }
}

impl War {
    /// Where a formation that starts here will run: to the keep, or back the way that it came.
    pub(super) fn refuge(&self, side: Side, at: Vec2, facing: Vec2) -> Vec2 {
        let keep = self.keep().filter(|_| side == Side::Keep).map(|keep| keep.plot.centre());
        let behind = (at - facing * FLIGHT).clamp(Vec2::splat(2.0), self.land.extent() - 2.0);
        self.land.footing(side, keep.map_or(behind, |keep| keep + Vec2::Y * 4.0), 8).unwrap_or(at)
    }

    pub(super) fn rout(&mut self, index: usize, events: &mut Vec<Event>) {
        let own = &mut self.formations[index];
        own.tasks.clear();
        (own.target, own.morale, own.post, own.post_facing) = (None, 0.0, own.refuge, None);
        let (side, at) = (own.side, own.centre);
        for friend in self.formations.iter_mut().filter(|other| other.side == side) {
            if friend.stance() != Stance::Rout && friend.centre.distance(at) < PANIC_RADIUS {
                friend.morale -= PANIC;
            }
        }
        events.push(Event::Broke(side, at));
        self.find_way(index);
    }

    /// One second of rest or hunger. Only those with a keep to run to ever rally.
    pub(super) fn take_heart(&mut self) {
        let has_keep = self.keep().is_some();
        for own in &mut self.formations {
            let (at_home, running) =
                (has_keep && own.side == Side::Keep, own.stance() == Stance::Rout);
            if at_home && !running && self.town.is_starving() {
                own.morale = (own.morale - HUNGER).max(STARVED.min(own.morale));
            } else if running && !at_home {
                let stuck = own.pace == Vec2::ZERO;
                if stuck || own.anchor.distance(own.refuge) < ESCAPED {
                    for id in own.members.drain(..) {
                        self.soldiers[id as usize].health = 0;
                        self.fallen.push_front((id, 0));
                    }
                }
            } else if self.tick > own.hurt + CALM_AFTER {
                // The fewer are left, the less heart they find.
                let most = RALLY + (1.0 - RALLY) * own.strength() / f32::from(own.mustered);
                own.morale = (own.morale.max(0.0) + RECOVERY).min(most);
            }
        }
    }
}
