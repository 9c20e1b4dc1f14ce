//! Where everything that moves is in one frame.

use glam::{Quat, Vec2, Vec3, Vec4, vec2, vec3};
use playback::Params;
use stage::Frame;
use stage::motion::{turn, wave};
use stage::paint::Colour;
use stage::space::Instance;

use super::daylight;
use super::palette::{BRIGHTS, CORAL, CREAM, FIRES, GOLD, LAMPLIGHT, TEAL};
use super::terms::{self, DECK, LAMPS, TRAFFIC};
use super::town::movers::{BULB, GONDOLAS, MODELS, Model};
use super::town::strand::{AXLE, BEACON, WHEEL};
use super::town::{Town, skyway};
use crate::rules::boats::{FLEET, Hull};
use crate::rules::route::Route;
use crate::rules::sea::Sea;
use crate::rules::tuning::{GAP, SPACING, TRAIL};
use crate::rules::{City, TICK, coast};

/// Metres from one of the track's piers to the next.
const PIER_GAP: f32 = 24.0;
/// A tail light's trail has this many pieces, each this many ticks long.
const TAIL: [f32; 2] = [4.0, 13.0];
const BALLOONS: [(Vec3, Colour); 3] = [
    (vec3(-59.0, 20.0, 17.0), CORAL),
    (vec3(-150.0, 60.0, 30.0), GOLD),
    (vec3(-84.0, -34.0, 62.0), TEAL),
];
/// How far below its waterline a hull is drawn, so that a trough between its probes shows no keel.
const DRAUGHT: f32 = 0.35;
/// The drops of a storm's spray, and the seconds from one breaker to the next.
const DROPS: u16 = 400;
const BREAKER: f32 = 2.6;
const GULLS: usize = 14;

#[derive(Default)]
pub struct Cast {
    pub copies: [Vec<Instance>; MODELS.len()],
    /// As `lamp.vert` reads them.
    pub lamps: Vec<Instance>,
    /// As `streak.vert` reads them.
    pub streaks: Vec<Instance>,
    /// Each moving boat's stern, and the way that its wake runs.
    pub wakes: Vec<Vec4>,
    night: f32,
}

/// How far along the track each lamp stands.
pub fn lamp_distances(route: &Route, params: &Params) -> Vec<f32> {
    let gap = params.get(&GAP);
    if params.get(&SPACING) < 1.0 { route.lamps(gap) } else { route.lamps_by_span(gap) }
}

/// The sea and the time in seconds, at the moment that a frame shows.
pub fn moment(frame: &Frame<City>) -> (Sea, f32) {
    (frame.game.sea.after(frame.blend - 1.0), frame.seconds - TICK)
}

impl Cast {
    pub fn new(frame: &Frame<City>, town: &Town, night: f32) -> Self {
        let mut cast = Self { night, ..Self::default() };
        let (sea, seconds) = moment(frame);
        town.lamps.iter().for_each(|&bulb| cast.lamp(bulb, [8.5, 2.4], LAMPLIGHT));
        cast.boats(&sea, seconds);
        cast.spray(daylight::storm(frame.params), seconds);
        cast.fair(seconds);
        cast.track(frame);
        if !terms::removes(frame, &TRAFFIC) {
            cast.traffic(frame);
        }
        cast
    }

    fn put(&mut self, model: Model, instance: Instance) {
        self.copies[model as usize].push(instance);
    }

    /// A light with a reach and a halo, which is out by day.
    fn lamp(&mut self, at: Vec3, pose: [f32; 2], colour: Colour) {
        if self.night > 0.15 {
            let tint = colour.faded(self.night * 1.2 - 0.18);
            self.lamps.push(Instance { pose: pose.into(), tint, ..Instance::at(at) });
        }
    }

    /// A piece of a trail: its ends, their widths, and how far along the whole trail each is.
    pub fn streak(&mut self, ends: [Vec3; 2], widths: [f32; 2], along: Vec2, tint: Colour) {
        let turn = Quat::from_xyzw(widths[0], widths[1], 0.0, 0.0);
        self.streaks.push(Instance { at: ends[0], scale: ends[1], turn, pose: along, tint });
    }

    fn boats(&mut self, sea: &Sea, seconds: f32) {
        for (index, boat) in FLEET.iter().enumerate() {
            let float = boat.float(sea, seconds);
            let (model, masthead) = match boat.hull {
                Hull::Yacht => (Model::Yacht, vec3(0.8, 0.0, 11.5)),
                Hull::Tug => (Model::Tug, vec3(1.4, 0.0, 6.0)),
                Hull::Buoy => (Model::Buoy, vec3(0.0, 0.0, 2.8)),
            };
            let tint = BRIGHTS[(index + 5) % 3];
            self.put(
                model,
                Instance { turn: float.turn, tint, ..Instance::at(float.at - Vec3::Z * DRAUGHT) },
            );
            self.lamp(float.at + float.turn * masthead, [7.0, 1.8], LAMPLIGHT);
            if boat.hull != Hull::Buoy {
                let (stern, heading) = (float.probes[1].truncate(), boat.course(seconds).1);
                self.wakes.push(stern.extend(-heading.x).extend(-heading.y));
            }
        }
    }

    /// Breakers on the lighthouse's rocks, in ten plumes. Each drop is thrown up and falls back.
    fn spray(&mut self, storm: f32, seconds: f32) {
        for drop in (0..DROPS).filter(|_| storm > 0.0) {
            let (plume, drop) = (f32::from(drop % 10), f32::from(drop));
            let age = (seconds / BREAKER + plume * 0.37 + 0.2 * (drop * 0.571).fract()).fract();
            let rock = (coast::SKERRY + vec2(3.0, 1.0) + turn(plume / 10.0) * 15.0).extend(0.0);
            let thrown = (turn(drop * 0.382) * 6.0).extend(14.0 + 34.0 * (drop * 0.213).fract());
            let at = |age: f32| rock + thrown * vec3(age, age, age * (1.0 - age) * storm);
            let tint = CREAM.faded(storm * (1.0 - age) * (0.8 - 0.5 * self.night));
            self.streak([at(age), at(age - 0.09)], [0.45 + 1.1 * age; 2], Vec2::Y, tint);
        }
    }

    fn fair(&mut self, seconds: f32) {
        let spin = seconds / 50.0;
        let turned = Quat::from_rotation_y(-spin.fract() * std::f32::consts::TAU);
        self.put(Model::Wheel, Instance { turn: turned, ..Instance::at(AXLE) });
        self.lamp(AXLE, [27.0, 6.0], FIRES[4].faded(0.6));
        for gondola in 0..GONDOLAS {
            let round = turn(spin + gondola as f32 / GONDOLAS as f32) * WHEEL;
            let (at, tint) = (AXLE + vec3(round.x, 0.0, round.y), BRIGHTS[gondola % BRIGHTS.len()]);
            self.put(Model::Gondola, Instance { tint, ..Instance::at(at) });
        }
        for (anchor, tint) in BALLOONS {
            let drift =
                turn(seconds / 37.0 + anchor.z).extend(wave(seconds / 11.0 + anchor.x / 7.0));
            self.put(Model::Balloon, Instance { tint, ..Instance::at(anchor + drift * 1.6) });
            self.lamp(anchor + drift * 1.6 + Vec3::Z * 4.0, [11.0, 2.5], LAMPLIGHT);
        }
        let gulls = if self.night < 0.8 { GULLS } else { 0 };
        for gull in (0..gulls).map(|gull| gull as f32) {
            let round = turn(seconds / (21.0 + gull) + gull * 0.37);
            let at =
                (vec2(44.0, 92.0) + round * (16.0 + 2.5 * gull)).extend(17.0 + gull * 5.0 % 17.0);
            let scale = vec3(1.0, 1.0, 0.3 + 1.3 * wave(seconds * 1.3 + gull * 0.3) + 1e-3);
            self.put(Model::Gull, Instance { scale, ..Instance::at(at).facing(round.perp()) });
        }
        self.lamp(BEACON, [9.0, 7.0], CREAM);
        for way in [1.0, -1.0] {
            let end = BEACON + (turn(seconds / 14.0) * 130.0 * way).extend(0.0);
            let beam = LAMPLIGHT.faded(0.9 * self.night - 0.45);
            self.streak([BEACON, end], [1.2, 11.0], Vec2::Y, beam);
        }
    }

    fn track(&mut self, frame: &Frame<City>) {
        let route = &frame.game.route;
        if !terms::removes(frame, &DECK) {
            for distance in route.lamps(PIER_GAP) {
                let top = route.path.at(distance).across(vec2(0.0, -0.9));
                let foot = top.with_z(coast::ground(top.truncate()).max(-3.0) - 1.0);
                let scale = vec3(1.0, 1.0, (top.z - foot.z).max(0.1));
                self.put(Model::Pier, Instance { scale, ..Instance::at(foot) });
            }
        }
        if !terms::removes(frame, &LAMPS) {
            for distance in lamp_distances(route, frame.params) {
                let place = route.path.at(distance);
                let at = place.across(vec2(skyway::verge(route), 0.0));
                let post = Instance { at, ..skyway::riding(&place) };
                self.put(Model::Lamp, post);
                self.lamp(at + post.turn * BULB, [8.5, 1.9], LAMPLIGHT);
            }
        }
    }

    fn traffic(&mut self, frame: &Frame<City>) {
        let (city, pace) = (frame.game, frame.game.pace(frame.params));
        let ago = |ticks: f32| {
            let lap = city.lap + pace * (frame.blend - 1.0 - ticks);
            city.route.traffic(lap - lap.floor())
        };
        let mut places = ago(0.0);
        let model = if city.track.rail { Model::Carriage } else { Model::Car };
        for (index, place) in places.iter().enumerate() {
            self.put(
                model,
                Instance { tint: BRIGHTS[index % BRIGHTS.len()], ..skyway::riding(place) },
            );
            self.lamp(place.at + place.forward * 4.0 + place.up, [3.4, 0.5], CREAM.faded(0.7));
        }
        if city.track.rail || self.night < 0.5 {
            return;
        }
        let [pieces, ticks] = TAIL;
        let (ticks, red) =
            (ticks * frame.params.get(&TRAIL) / 100.0, FIRES[0].faded(2.0 * self.night - 1.0));
        for piece in (0..pieces as u8).map(f32::from) {
            let earlier = ago((piece + 1.0) * ticks);
            for pair in places.iter().zip(&earlier) {
                let ends = [pair.0, pair.1].map(|car| car.at - car.forward * 1.9 + car.up * 0.8);
                self.streak(ends, [0.7; 2], vec2(piece, piece + 1.0) / pieces, red);
            }
            places = earlier;
        }
    }
}
