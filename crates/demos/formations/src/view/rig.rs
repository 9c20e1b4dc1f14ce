//! The camera: the player's to move, and a director's while the bot plays.

use glam::{Vec2, vec2};
use playback::Tick;
use stage::camera::Viewport;
use stage::space::{Lens, Orbit};

use crate::rules::formation::{Formation, FormationId};
use crate::rules::stance::Stance;
use crate::rules::troops::Side;
use crate::rules::{Mission, War};

/// The keys pan by this share of the camera's distance a second, and turn by this many turns.
const PAN_SPEED: f32 = 0.8;
const TURN_SPEED: f32 = 0.25;
/// The share of the way to its goal that the camera goes in a second, when directed and when sent.
const DRIFT: f32 = 0.7;
const GLIDE: f32 = 7.0;
/// If more ticks than this pass between frames, the director cuts instead of panning.
const CUT: Tick = 40;

pub struct Rig {
    pub orbit: Orbit,
    pub viewport: Viewport,
    /// What the held keys ask for: right and down, and a turn.
    pub push: (Vec2, f32),
    /// Whom the director is watching.
    pub subject: Option<FormationId>,
    /// Where it is gliding to.
    goal: Option<Orbit>,
    /// Whether the visitor has moved it since the bot last took over.
    handled: bool,
    /// The game, its tick, and whether the bot had it, in the last frame.
    last: Option<((Mission, u64, Vec2), Tick, bool)>,
}

impl Default for Rig {
    fn default() -> Self {
        let orbit = Orbit {
            focus: glam::Vec3::ZERO,
            yaw: 0.0,
            pitch: 0.13,
            distance: 50.0,
            range: [9.0, 130.0],
        };
        Self {
            orbit,
            viewport: Viewport::default(),
            push: (Vec2::ZERO, 0.0),
            subject: None,
            goal: None,
            handled: false,
            last: None,
        }
    }
}

impl Rig {
    pub fn lens(&self) -> Lens {
        self.orbit.lens(self.viewport)
    }

    /// Lets the visitor move the camera, and keeps it over the map.
    pub fn handle(&mut self, war: &War, movement: impl FnOnce(&mut Orbit, Viewport)) {
        (self.handled, self.goal) = (true, None);
        movement(&mut self.orbit, self.viewport);
        self.orbit.focus =
            self.orbit.focus.truncate().clamp(Vec2::ZERO, war.land.extent()).extend(0.0);
    }

    pub fn glide_to(&mut self, at: Vec2) {
        (self.handled, self.goal) = (true, Some(Orbit { focus: at.extend(0.0), ..self.orbit }));
    }

    /// Lets some real time pass, and says whether the camera moved. `aloof` keeps the director far
    /// enough back for the X-ray, and `pinned` is a formation that he must watch.
    pub fn animate(
        &mut self,
        war: &War,
        seconds: f32,
        autopilot: bool,
        aloof: bool,
        pinned: Option<FormationId>,
    ) -> bool {
        let (before, game) = (self.orbit, (war.mission, war.seed, war.land.extent()));
        let last = self.last.replace((game, war.tick, autopilot));
        let same_game = last.is_some_and(|(was, ..)| was == game);
        let jumped = last.is_none_or(|(_, tick, _)| tick.abs_diff(war.tick) > CUT);
        let changed_hands = last.is_some_and(|(.., bot)| bot != autopilot);
        if !same_game || (changed_hands && jumped) {
            (self.orbit, self.goal, self.handled, self.subject) =
                (overview(war), None, false, None);
        } else if changed_hands {
            let raised = Orbit { focus: self.orbit.focus, ..overview(war) };
            self.goal = (!autopilot && !self.handled).then_some(raised);
            self.handled = false;
        }

        if self.push != (Vec2::ZERO, 0.0) {
            let (pan, turn) = self.push;
            self.handle(war, |orbit, _| {
                orbit.focus += (stage::motion::turn(orbit.yaw).rotate(pan)
                    * PAN_SPEED
                    * orbit.distance
                    * seconds)
                    .extend(0.0);
                orbit.yaw += turn * TURN_SPEED * seconds;
            });
        }
        let directing = autopilot && !self.handled;
        if directing {
            self.subject = pinned.or_else(|| thick_of_it(war, self.subject.filter(|_| !jumped)));
            self.goal = Some(self.shot(war, aloof));
        }
        if let Some(goal) = self.goal {
            let there = goal.focus.distance(self.orbit.focus)
                + (goal.distance - self.orbit.distance).abs()
                < 0.05;
            let cut = there || (directing && (jumped || !same_game));
            self.orbit.approach(
                &goal,
                if cut { 1.0 } else { (seconds * if directing { DRIFT } else { GLIDE }).min(1.0) },
            );
            if cut {
                (self.orbit, self.goal) = (goal, None);
            }
        }
        self.orbit != before
    }

    /// A low view of the subject from outside the town, so that the keep stands behind the fight.
    fn shot(&self, war: &War, aloof: bool) -> Orbit {
        let whole = overview(war);
        let Some(own) = self.subject.map(|id| war.formation(id)) else {
            return Orbit { pitch: 0.09, yaw: 0.06, distance: whole.distance * 0.8, ..whole };
        };
        let at = own
            .target
            .and_then(|it| war.locate(it, own.centre))
            .map_or(own.centre, |to| own.centre + (to - own.centre).clamp_length_max(5.0) / 2.0);
        let (yaw, distance, lean) = match war.keep() {
            Some(keep) => {
                let out = at - keep.plot.centre();
                // To the nearest quarter turn, and then a little aside.
                let quarter = if out.x.abs() > out.y.abs() {
                    -0.25 * out.x.signum()
                } else {
                    0.25 - 0.25 * out.y.signum()
                };
                (quarter + 0.1, 33.0, -out.clamp_length_max(2.5))
            }
            None => (0.17, 52.0, Vec2::ZERO),
        };
        let (pitch, distance) = if aloof { (0.14, distance * 1.2) } else { (0.082, distance) };
        Orbit { focus: (at + lean).extend(0.0), yaw, pitch, distance, ..whole }
    }
}

/// The view that a player starts with.
fn overview(war: &War) -> Orbit {
    let extent = war.land.extent();
    let distance = if war.keep().is_some() { 56.0 } else { extent.x * 0.6 };
    let range = [9.0, (extent.x * 1.4).max(130.0)];
    Orbit {
        focus: (extent / 2.0 + vec2(0.0, 1.0)).extend(0.0),
        distance,
        range,
        ..Rig::default().orbit
    }
}

/// The formation with the most going on round it. The one in view is kept until another has far more.
fn thick_of_it(war: &War, held: Option<FormationId>) -> Option<FormationId> {
    let middle = war.land.extent() / 2.0;
    let stir = |&(id, own): &(FormationId, &Formation)| {
        let near = war
            .steady(Side::Keep)
            .filter(|(_, other)| other.centre.distance_squared(own.centre) < 140.0);
        let fighting = if own.stance() == Stance::Attack { 2.0 } else { 1.0 };
        let loyalty = if held == Some(id) { 3.0 } else { 1.0 };
        ((1.0 + near.count() as f32) * fighting * loyalty * own.strength().sqrt()
            / (40.0 + own.centre.distance(middle)))
        .to_bits()
    };
    war.steady(Side::Horde).max_by_key(stir).map(|(id, _)| id)
}
