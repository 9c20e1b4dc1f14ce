//! How a formation gets about: its anchor follows the route, and its slots hang from the anchor.

use ai::steering::slide;
use glam::{IVec2, Vec2};

use super::footwork::turn_towards;
use super::formation::{Formation, FormationId, Shape};
use super::orders::Target;
use super::routes::Goal;
use super::stance::{AT_POST, Stance};
use super::troops::Side;
use super::{SECONDS, War};

/// It wheels this many radians a tick, or far slower when it is pinned in a melee.
const WHEEL: f32 = 0.022;
const PINNED_WHEEL: f32 = 0.003;
/// The share of its speed at which it can pull out of a melee.
const PINNED_SPEED: f32 = 0.5;
/// For a turn whose cosine is below this it does not wheel, but turns about and re-forms.
const ABOUT_TURN: f32 = 0.6;
/// The anchor slows as its soldiers fall behind, and crawls when they are this far back.
const LEASH: f32 = 3.5;
/// It looks for a narrow place this far beyond its front rank.
const LOOK_AHEAD: f32 = 3.0;
/// A moving target's field is kept until the target is this far from where the field leads.
const STALE_GOAL: f32 = 3.0;
/// A slot is kept this far from whatever cuts it off.
const ELBOW_ROOM: f32 = 0.35;

impl Formation {
    /// Its speed on the march, in cells a second.
    pub fn speed(&self) -> f32 {
        let haste = match (self.stance(), self.shape) {
            (Stance::Rout, _) | (_, Shape::Column) => 1.25,
            (_, Shape::Square) => 0.6,
            _ => 1.0,
        };
        self.troop.traits().speed * haste
    }
}

impl War {
    /// The share of a straight walk that one side can take while keeping clear of obstacles.
    pub(super) fn clearance(&self, side: Side, from: Vec2, to: Vec2) -> f32 {
        let short_of =
            |share: f32| (share - ELBOW_ROOM / from.distance(to).max(ELBOW_ROOM)).max(0.0);
        self.land.cast(side, from, to).map_or(1.0, |hit| short_of(hit.share))
    }

    /// Where a formation's anchor is making for.
    pub fn destination(&self, own: &Formation) -> Vec2 {
        match own.target {
            Some(Target::Formation(id)) => self.formation(id).anchor,
            Some(Target::Building(id)) => self.building(id).plot.nearest(own.anchor),
            None => own.post,
        }
    }

    /// Decides between walking straight and following a flow field.
    pub(super) fn find_way(&mut self, index: usize) {
        let own = &self.formations[index];
        let to = self.destination(own);
        let goal = match own.target {
            Some(Target::Building(id)) => Goal(self.building(id).plot.grown(1)),
            Some(_)
                if own.goal.0.size == IVec2::ONE
                    && own.goal.0.centre().distance(to) < STALE_GOAL
                    && self.land.cast(own.side, own.goal.0.centre(), to).is_none() =>
            {
                own.goal
            }
            _ => Goal::at(to),
        };
        let hit = self.land.cast(own.side, own.anchor, to);
        let detouring = hit.is_some_and(|hit| self.quarry_on(own, hit.cell).is_none());
        let own = &mut self.formations[index];
        (own.goal, own.detouring) = (goal, detouring);
    }

    /// The way that a formation's route runs from a point.
    fn heading(&self, own: &Formation, from: Vec2) -> Vec2 {
        let straight = (self.destination(own) - from).normalize_or_zero();
        if !own.detouring {
            return straight;
        }
        match self.field(own).sample(from.as_ivec2()) {
            Some((way, _)) => way.normalize_or(straight),
            None => Vec2::ZERO,
        }
    }

    /// Narrows a formation to the tightest place from its rear to a little way along its route,
    /// and lets it spread again when there is none.
    pub(super) fn squeeze(&mut self, index: usize) {
        let own = &self.formations[index];
        let (spacing, files) = (own.troop.traits().spacing, own.full_files());
        let width = f32::from(files) * spacing;
        // Measured along the grid, as walls run: a slanting ray could miss both sides of a gate.
        let room = |at: Vec2, heading: Vec2| {
            let across = Vec2::AXES[heading.abs().min_position()] * width;
            let beside =
                |side: Vec2| self.land.cast(own.side, at, at + side).map_or(1.0, |hit| hit.share);
            (beside(across) + beside(-across)) * width
        };
        let mut tightest = width;
        if own.hemmed && own.pace != Vec2::ZERO && own.stance() != Stance::Attack {
            let half_depth = -own.slot(own.members.len() - 1).x.min(0.0);
            let ahead = (half_depth + LOOK_AHEAD).min(own.anchor.distance(self.destination(own)));
            let mut at = own.anchor;
            for _ in 0..=ahead as u32 {
                let heading = self.heading(own, at);
                tightest = tightest.min(room(at, heading));
                at += slide(self.land.ground(own.side), at, heading * 0.95);
            }
            let behind =
                (1..=half_depth as u32).map(|cells| own.anchor - own.facing * cells as f32);
            for at in behind.take_while(|&at| self.land.is_open(own.side, at)) {
                tightest = tightest.min(room(at, own.facing));
            }
        }
        let fits = ((tightest / spacing) as u16).max(2);
        let squeezed =
            (tightest < width && fits < files).then(|| fits.min(own.squeezed.unwrap_or(fits)));
        let own = &mut self.formations[index];
        if std::mem::replace(&mut own.squeezed, squeezed) != squeezed {
            own.re_form(&mut self.soldiers);
        }
    }

    /// Moves and turns a formation's anchor for a tick.
    pub(super) fn march(&mut self, index: usize) {
        let own = &self.formations[index];
        let to_go = self.destination(own) - own.anchor;
        let away_from =
            |id: FormationId| (own.centre - self.formation(id).centre).normalize_or_zero();
        let heading = match own.stance() {
            Stance::Attack => Vec2::ZERO,
            Stance::Withdraw => self.way_out(own, own.menace.map_or(Vec2::ZERO, away_from)),
            _ if to_go.length() < AT_POST / 2.0 => Vec2::ZERO,
            _ => self.heading(own, own.anchor),
        };
        let lag = (own.anchor - own.centre).dot(heading);
        let entangled = self.tick < own.pinned && own.stance() != Stance::Rout;
        let speed = own.speed()
            * if entangled { PINNED_SPEED } else { 1.0 }
            * (1.3 - 1.3 * lag / LEASH).clamp(0.15, 1.0);
        // A friend in the way turns it aside, and slows it only a little.
        let against = own.jostle.dot(heading).min(0.0);
        let aside = heading.perp() * against.abs().copysign(own.jostle.dot(heading.perp()));
        let jostle = if own.is_in_melee() || own.stance() == Stance::Idle {
            Vec2::ZERO
        } else {
            own.jostle + (aside - heading * against) * 0.4
        };
        let stride =
            (heading + jostle).clamp_length_max(1.0) * (speed * SECONDS).min(to_go.length());
        let step = slide(self.land.ground(own.side), own.anchor, stride);

        // The last few steps to a post are taken without turning.
        let settling = own.target.is_none() && to_go.length() < 2.0;
        let wanted = match own.stance() {
            Stance::Attack => to_go.try_normalize(),
            _ if settling => own.post_facing,
            _ => heading.try_normalize(),
        };
        let own = &mut self.formations[index];
        (own.anchor, own.pace) = (own.anchor + step, step / SECONDS);
        if own.stance() == Stance::March && heading == Vec2::ZERO {
            // The way has been shut, so this is as far as it gets.
            own.post = own.anchor;
        }
        let Some(wanted) = wanted else { return };
        let pinned = self.tick < own.pinned && own.target.is_some();
        if wanted.dot(own.facing) < ABOUT_TURN && !pinned && !own.is_in_melee() {
            own.facing = wanted;
            own.re_form(&mut self.soldiers);
        } else {
            let wheel = if pinned { PINNED_WHEEL } else { WHEEL };
            own.facing = turn_towards::<f32>(own.facing.into(), wanted.into(), wheel).into();
        }
    }

    /// The most open of a few ways that lead away from a menace.
    fn way_out(&self, own: &Formation, away: Vec2) -> Vec2 {
        const GALLOP: f32 = 8.0;
        let ways =
            [0.0, 0.8, -0.8, 3.0, -3.0].map(|veer| (away + away.perp() * veer).normalize_or_zero());
        let merit = |way: &Vec2| {
            let open = self.clearance(own.side, own.anchor, own.anchor + *way * GALLOP);
            (open * (3.0 + way.dot(away) + 0.5 * way.dot(own.facing))).to_bits()
        };
        ways.into_iter().max_by_key(merit).unwrap_or(away)
    }
}
