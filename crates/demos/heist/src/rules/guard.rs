//! A guard: what they notice, what they make of it, and where they go.

use ai::fsm::{Chart, Machine, Transition};
use ai::perception::{Cone, Suspicion};
use glam::IVec2;
use serde::Serialize;

use self::State::{Alarm, Investigate, Patrolling, Return, Search, Suspicious};
use super::facing::Facing;
use super::patrol::{Patrol, Pose, strides};
use super::site::Site;
use super::tuning::{ARMS_LENGTH, Beat, EVIDENCE, FADE, SEARCH, STARE, Senses};

/// What a guard is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum State {
    /// Walking the round, or standing at a post.
    Patrolling,
    /// Stopped, and staring at something.
    Suspicious,
    /// Walking over to it.
    Investigate,
    /// Looking round where it was.
    Search,
    /// Walking back to the round.
    Return,
    /// Sure of a thief.
    Alarm,
}

/// All that a guard's state machine may know.
pub struct Cues {
    certain: bool,
    sees: bool,
    hears: bool,
    /// Whether what they hear is somewhere other than where they were going.
    elsewhere: bool,
    arrived: bool,
    beats: Beat,
}

type Row = Transition<State, Cues>;

/// Every guard's mind.
pub const MIND: Chart<State, Cues> = Chart {
    states: &[
        (Patrolling, "Patrol"),
        (Suspicious, "Suspect"),
        (Investigate, "Go look"),
        (Search, "Search"),
        (Return, "Return"),
        (Alarm, "Alarm"),
    ],
    transitions: &[
        Row::new(&[Suspicious], Alarm, "that is a thief", |c| c.certain),
        Row::new(&[Patrolling, Investigate, Search, Return], Suspicious, "something moved", |c| {
            c.sees
        }),
        Row::new(&[Patrolling, Return], Suspicious, "there was a noise", |c| c.hears),
        Row::new(&[Suspicious], Investigate, "it needs a look", |c| !c.sees && c.beats >= STARE),
        Row::new(&[Investigate], Search, "this is the place", |c| c.arrived),
        Row::new(&[Search], Investigate, "there was another noise", |c| c.elsewhere),
        Row::new(&[Search], Return, "it was nothing", |c| !c.hears && c.beats >= SEARCH),
        Row::new(&[Return], Patrolling, "the round goes on", |c| c.arrived),
    ],
};

/// One guard during a night.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Guard {
    /// Their place in [`MIND`].
    pub mind: Machine<State>,
    /// Where they are.
    pub pose: Pose,
    /// How sure they are.
    pub suspicion: Suspicion,
    /// The last place where they saw or heard something.
    pub interest: IVec2,
    /// How far round the patrol they had got.
    place: u32,
    /// The rest of a walk off the round, last pose first.
    errand: Vec<Pose>,
}

impl Guard {
    /// At the start of a patrol.
    pub fn new(patrol: &Patrol) -> Self {
        let (pose, mind) = (patrol.poses[0], Machine::new(Patrolling));
        let suspicion = Suspicion::default();
        Self { mind, pose, suspicion, interest: pose.cell(), place: 0, errand: Vec::new() }
    }

    /// What they look at, and the ring in which they notice anything at all.
    pub fn cones(&self, senses: Senses) -> [Cone; 2] {
        let (eye, facing) = (self.pose.point(), self.pose.facing.vector());
        [(senses.width, senses.range), (360.0, ARMS_LENGTH)]
            .map(|(degrees, range)| Cone::new(eye, facing, degrees, range))
    }

    /// How near a cell is if they can see it, from 0 to 1.
    pub fn sees(&self, site: &Site, senses: Senses, cell: IVec2) -> Option<f32> {
        self.cones(senses).iter().find_map(|cone| cone.sees(&site.sight, cell))
    }

    /// One beat of walking and turning.
    pub fn walk(&mut self, patrol: &Patrol) {
        let here = self.pose;
        let next = match self.mind.state() {
            Patrolling => {
                self.place = (self.place + 1) % patrol.poses.len() as u32;
                patrol.poses[self.place as usize]
            }
            Investigate | Return => self.errand.pop().unwrap_or(here),
            Search => Pose { facing: here.facing.turned(2), ..here },
            Suspicious | Alarm => {
                let facing = Facing::of(self.interest.as_vec2() - here.point());
                Pose { facing: facing.unwrap_or(here.facing), ..here }
            }
        };
        self.pose = Pose { facing: here.facing.towards(next.facing), ..next };
    }

    /// Takes in what was seen, with its nearness, and what was heard.
    pub fn think(
        &mut self,
        site: &Site,
        patrol: &Patrol,
        seen: Option<(IVec2, f32)>,
        heard: Option<IVec2>,
    ) {
        self.suspicion.update(seen.map_or(0, |(_, nearness)| evidence(nearness)), FADE);
        let cues = Cues {
            certain: self.suspicion.is_certain(),
            sees: seen.is_some(),
            hears: heard.is_some(),
            elsewhere: heard.is_some_and(|cell| cell != self.interest),
            arrived: self.errand.is_empty(),
            beats: self.mind.updates_in_state(),
        };
        if self.mind.state() != Investigate || cues.sees {
            self.interest = seen.map(|(cell, _)| cell).or(heard).unwrap_or(self.interest);
        }
        let goal = match self.mind.update(&MIND, &cues) {
            Some(Investigate) => self.interest,
            Some(Return) => patrol.poses[self.place as usize].cell(),
            _ => return,
        };
        self.errand = strides(&site.floor, self.pose.halves, goal);
        self.errand.reverse();
    }
}

/// The suspicion that one beat's sight of a thief adds.
pub fn evidence(nearness: f32) -> u8 {
    let [far, near] = EVIDENCE;
    (far + (near - far) * nearness) as u8
}
