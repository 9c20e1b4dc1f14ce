//! How enemies fly. Nothing sets a position: a leg asks for forces, and mass does the rest.

use ai::spline::Spline;
use ai::steering::{
    Behaviour, Body, Forces, Neighbours, anticipate, arrive, evade, follow_leader, follow_spline,
    head, pursue, seek,
};
use glam::Vec2;
use hecs::Entity;
use playback::Params;

use super::Sortie;
use super::components::{Attitude, Craft, Hull, Motion};
use super::plan::{Leg, Pilot};
use super::systems::Context;
use super::tuning::{Handling, SPEED, TICK, in_field};
use crate::levels::routes::Route;

/// How hard a pilot corrects its velocity, for each unit that it is wrong.
const RESPONSE: f32 = 6.0;
/// How far an evader keeps from what it fears.
pub const EVADE_RANGE: f32 = 17.0;
/// An evader's fear and its wish to be at its post, as multiples of the response.
const FEAR: f32 = 2.2;
const HOMESICKNESS: f32 = 0.35;
/// Craft on one plane push apart within this distance, and by this weight.
const ELBOW_ROOM: f32 = 6.0;
const SEPARATION: f32 = 45.0;
/// A wingman can fly this much faster than its class, to regain its station.
const CATCH_UP: f32 = 1.45;
/// The share of the way to its new heading and bank that a craft turns in a tick.
const TURN: f32 = 0.14;
/// How much of the way between the planes it goes in a tick.
const SINK: f32 = 0.02;
/// How far outside the field a craft that is leaving is forgotten.
const GONE: f32 = 9.0;
/// What a squadron does when its leader is shot down.
const REVENGE: &[Leg] = &[Leg::Pursue(1.6)];

/// All that a pilot can see.
pub struct Airspace<'a> {
    /// Every enemy.
    pub crafts: Vec<Craft>,
    /// The sliders.
    pub handling: Handling,
    /// The player's ship.
    pub quarry: Body,
    /// What evaders fear: the sight, or in the steering scene the ship itself.
    pub threat: Body,
    drawn: Option<&'a Spline>,
}

impl<'a> Airspace<'a> {
    /// As the game stands.
    pub fn of(game: &'a Sortie, params: &Params) -> Self {
        let ship = game.ship.motion;
        let feared = if game.range().is_some() { ship.at } else { game.ship.sight() };
        Self {
            crafts: game.world.crafts(),
            handling: params.into(),
            quarry: ship.body(SPEED),
            threat: Motion { at: feared, ..ship }.body(SPEED),
            drawn: game.range().map(|range| &range.path),
        }
    }

    /// The forces on a craft: one or two from its leg, and one that keeps it off its neighbours.
    pub fn forces(&self, craft: &Craft) -> Forces {
        let Handling { arrival, lead, prediction, .. } = self.handling;
        let (body, pilot, mut forces) = (self.body(craft), &craft.pilot, Forces::default());
        let mut want = |behaviour, weight, force| forces.add(behaviour, weight * RESPONSE, force);
        let goal = self.goal(craft).unwrap_or(craft.motion.at).into();
        match craft.leg() {
            Leg::Path(route) => {
                let path = self.path(route, pilot);
                want(Behaviour::FollowPath, 1.0, follow_spline(&body, path, pilot.progress, lead));
            }
            Leg::Hold(..) | Leg::Dock => want(Behaviour::Arrive, 1.0, arrive(&body, goal, arrival)),
            Leg::Seek(_) => want(Behaviour::Seek, 1.0, seek(&body, goal)),
            Leg::Pursue(_) => want(Behaviour::Pursue, 1.0, pursue(&body, &self.quarry, prediction)),
            Leg::Evade(..) => {
                want(Behaviour::Flee, FEAR, evade(&body, &self.threat, prediction, EVADE_RANGE));
                want(Behaviour::Arrive, HOMESICKNESS, arrive(&body, goal, arrival));
            }
            Leg::Follow(_) => {
                let leader = self.leader(pilot).map_or(body, |leader| self.body(leader));
                want(Behaviour::Arrive, 1.0, follow_leader(&body, &leader, goal, arrival));
            }
            Leg::Leave(way) => want(Behaviour::Seek, 1.0, head(&body, way.into())),
            Leg::Dive | Leg::Climb => {}
        }
        forces.add(Behaviour::Separation, SEPARATION, self.neighbours(craft).separation());
        forces
    }

    /// What a craft's engines can make of its forces. The heavier it is, the wider it turns.
    pub fn acceleration(&self, craft: &Craft) -> Vec2 {
        Vec2::from(self.forces(craft).total()).clamp_length_max(self.agility(craft))
    }

    /// The point that a craft's leg is about, if it has one.
    pub fn goal(&self, craft: &Craft) -> Option<Vec2> {
        let pilot = &craft.pilot;
        match craft.leg() {
            Leg::Path(route) => {
                Some(self.path(route, pilot).at(pilot.progress + self.handling.lead))
            }
            Leg::Hold(post, _) | Leg::Evade(post, _) => Some(pilot.place(post)),
            Leg::Dock | Leg::Seek(_) => Some(self.quarry.position.into()),
            Leg::Pursue(_) => {
                let Body { position, speed, .. } = self.body(craft);
                Some(anticipate(&self.quarry, position, speed, self.handling.prediction).into())
            }
            Leg::Follow(station) => {
                self.leader(pilot).map(|it| it.motion.at + it.attitude.heading.rotate(station))
            }
            Leg::Leave(_) | Leg::Dive | Leg::Climb => None,
        }
    }

    /// The spline of a route, as this pilot flies it.
    pub fn path(&self, route: Route, pilot: &Pilot) -> &'a Spline {
        self.drawn.unwrap_or_else(|| route.spline(pilot.mirrored))
    }

    /// A craft as steering sees it.
    pub fn body(&self, craft: &Craft) -> Body {
        let spare = if matches!(craft.leg(), Leg::Follow(_)) { CATCH_UP } else { 1.0 };
        craft.motion.body(craft.hull.class.design().speed * self.handling.pace * spare)
    }

    /// Where an evader expects its threat to be.
    pub fn feared(&self, craft: &Craft) -> Vec2 {
        anticipate(&self.threat, craft.motion.at.into(), SPEED, self.handling.prediction).into()
    }

    /// The most that a craft can accelerate.
    pub fn agility(&self, craft: &Craft) -> f32 {
        let design = craft.hull.class.design();
        design.thrust / (design.mass * self.handling.mass)
    }

    fn leader(&self, pilot: &Pilot) -> Option<&Craft> {
        self.crafts.iter().find(|craft| Some(craft.id) == pilot.leader)
    }

    fn neighbours(&self, craft: &Craft) -> Neighbours {
        let mut near = Neighbours::of(&self.body(craft), ELBOW_ROOM, 0.0);
        for other in self.crafts.iter().filter(|it| it.hull.is_deep() == craft.hull.is_deep()) {
            near.offer(other.motion.at, other.motion.velocity);
        }
        near
    }

    /// Keeps a pilot's place in its plan.
    fn navigate(&self, craft: &Craft) -> Pilot {
        let (mut pilot, at) =
            (Pilot { ticks: craft.pilot.ticks + 1, ..craft.pilot }, craft.motion.at);
        let finished = match craft.leg() {
            Leg::Path(route) => {
                let path = self.path(route, &pilot);
                pilot.progress = path.progress(at, pilot.progress, self.handling.lead + 1.0);
                path.ends_by(pilot.progress)
            }
            Leg::Hold(_, seconds)
            | Leg::Seek(seconds)
            | Leg::Pursue(seconds)
            | Leg::Evade(_, seconds) => pilot.ticks as f32 * TICK >= seconds,
            Leg::Follow(_) if self.leader(&pilot).is_none() => {
                pilot.switch_to(if in_field(at, -GONE / 2.0) { REVENGE } else { &[] });
                false
            }
            leg @ (Leg::Dive | Leg::Climb) => {
                pilot.diving = leg == Leg::Dive;
                true
            }
            Leg::Dock | Leg::Follow(_) | Leg::Leave(_) => false,
        };
        if finished {
            pilot.switch_to(&pilot.plan[1..]);
        }
        pilot
    }

    /// A craft points the way that it is going, unless it is broadside to the player, and rolls
    /// towards whichever side its engines are pushing it.
    fn attitude(&self, craft: &Craft, acceleration: Vec2) -> Attitude {
        let (Attitude { heading, bank }, velocity) = (craft.attitude, craft.motion.velocity);
        let course = velocity / self.body(craft).speed;
        let wanted = match craft.hull.class.design().hovers {
            true => Vec2::Y + course * 0.15,
            false => course + heading * 0.05,
        };
        let heading = heading.lerp(wanted, TURN).normalize_or(heading);
        let push = heading.perp_dot(acceleration) / self.agility(craft);
        Attitude { heading, bank: bank + (push - bank) * TURN }
    }
}

impl Craft {
    /// What it is doing.
    pub fn leg(&self) -> Leg {
        self.pilot.leg(self.attitude.heading)
    }
}

pub(super) fn steer(game: &mut Sortie, context: &mut Context) -> usize {
    let airspace = Airspace::of(game, context.params);
    let decide = |craft: &Craft| {
        let (mut next, acceleration) = (*craft, airspace.acceleration(craft));
        next.motion.accelerate(acceleration, airspace.body(craft).speed);
        (next.attitude, next.pilot) =
            (airspace.attitude(craft, acceleration), airspace.navigate(craft));
        next
    };
    // Everyone decides from the same picture before anyone moves, so their order cannot matter.
    let decided: Vec<_> = airspace.crafts.iter().map(decide).collect();
    let mut gone: Vec<Entity> = Vec::new();
    let query = game.world.query_mut::<(&mut Motion, &mut Attitude, &mut Pilot, &mut Hull)>();
    for ((motion, attitude, pilot, hull), next) in query.into_iter().zip(&decided) {
        (*motion, *attitude, *pilot) = (next.motion, next.attitude, next.pilot);
        hull.depth = (hull.depth + if pilot.diving { SINK } else { -SINK }).clamp(0.0, 1.0);
        hull.unhurt = hull.unhurt.saturating_add(1);
        if matches!(next.leg(), Leg::Leave(_)) && !in_field(motion.at, GONE) {
            gone.push(next.id);
        }
    }
    game.world.remove_all(&gone);
    decided.len()
}
