//! Whatever rewinds: the hour, the tour, the sea, the track and the rockets.

pub mod boats;
pub mod coast;
pub mod made;
pub mod rockets;
pub mod route;
pub mod sea;
pub mod sights;
pub mod track;
pub mod tuning;

use std::rc::Rc;

use glam::Vec3;
use playback::{Game, Order, Outcome, Param, Params, Rng, Scene, Setup, TICKS_PER_SECOND, Tick};
use serde::Serialize;

use self::boats::FLEET;
use self::rockets::{BURN, CLIMB, Rocket, Shell};
use self::route::{Framing, Route};
use self::sea::Sea;
use self::sights::{FLIGHT, SIGHTS};
use self::track::{Edit, Track};
use self::tuning::{FRAMES, HOURS, ROCKETS, SPEED, TIME, Topic};

/// The seconds in a tick.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The spline tool's hour, which is light enough to work by.
const WORKING_HOUR: f32 = 13.5;
/// The barges hold their fire between these hours.
const DAYLIGHT: [f32; 2] = [5.0, 19.0];

/// What a visitor or the tour can do. The visitor's camera is the view's own affair.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Sets out for the sight with this index, and for its hour.
    Visit(u8),
    /// Sends up a rocket to burst here.
    Launch(Vec3, Shell),
    /// Changes the track.
    Edit(Edit),
}

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A rocket went up.
    Launched,
    /// It burst.
    Burst(Shell),
    /// The track changed.
    Edited(Edit),
}

/// The tour's way from one sight to another.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Journey {
    /// The index of the sight that it left.
    pub from: u8,
    /// The index of the one that it is bound for, or at.
    pub to: u8,
    /// The tick on which it left.
    pub since: Tick,
}

/// The city at one tick.
#[derive(Clone, Debug, Serialize)]
pub struct City {
    /// What its buildings follow from.
    pub seed: u64,
    /// The scene.
    pub topic: Topic,
    /// Ticks played.
    pub tick: Tick,
    /// The time of day, from 0 to 24.
    pub hour: f32,
    /// Where the tour is.
    pub journey: Journey,
    /// The waves.
    pub sea: Sea,
    /// The road or railway.
    pub track: Track,
    /// How far the traffic has gone, as a share of twice the track's length.
    pub lap: f32,
    /// The fireworks in the air, oldest first.
    pub rockets: Vec<Rocket>,
    /// What follows from the track.
    #[serde(skip)]
    pub route: Rc<Route>,
    /// How much of the wait for the barges' next rocket has passed.
    fuse: f32,
    rng: Rng,
}

impl City {
    /// Seconds played.
    pub fn seconds(&self) -> f32 {
        self.tick as f32 * TICK
    }

    /// The share of a [`lap`](Self::lap) that traffic covers in a tick.
    pub fn pace(&self, params: &Params) -> f32 {
        params.get(&SPEED) * TICK / (2.0 * self.route.length()).max(1.0)
    }

    fn obey(&mut self, command: Command, events: &mut Vec<Event>) {
        match command {
            Command::Visit(to) if usize::from(to) < SIGHTS.len() => {
                self.journey = Journey { from: self.journey.to, to, since: self.tick };
            }
            Command::Launch(at, shell) if at.is_finite() => {
                if self.rockets.len() == rockets::MOST {
                    self.rockets.remove(0);
                }
                let burst = at.clamp(rockets::SKY[0], rockets::SKY[1]);
                let colour = self.rng.below(rockets::COLOURS) as u8;
                self.rockets.push(Rocket { burst, launched: self.tick, shell, colour });
                events.push(Event::Launched);
            }
            Command::Edit(edit) => {
                let before = self.track.clone();
                self.track.apply(edit);
                events.extend((self.track != before).then_some(Event::Edited(edit)));
            }
            Command::Visit(_) | Command::Launch(..) => {}
        }
    }

    /// Follows the sliders, which may have moved.
    fn tune(&mut self, params: &Params) {
        self.sea.tune(params);
        let framing = Framing::ALL[params.get(&FRAMES) as usize];
        if self.route.track != self.track || self.route.framing != framing {
            self.route = Rc::new(Route::new(&self.track, framing));
        }
        let Journey { from, to, since } = self.journey;
        let [from, to] = [from, to].map(|sight| SIGHTS[usize::from(sight)].hour);
        let flown = coast::smooth((self.tick - since) as f32 / FLIGHT as f32);
        let chosen = (params.get(&TIME) as usize).checked_sub(1).map(|choice| HOURS[choice]);
        let chosen = chosen.or((self.topic == Topic::Spline).then_some(WORKING_HOUR));
        self.hour = chosen.unwrap_or(clock(from + hours_between(from, to) * flown));
    }

    fn run_the_display(&mut self, params: &Params, events: &mut Vec<Event>) {
        if !(DAYLIGHT[0]..DAYLIGHT[1]).contains(&self.hour) {
            self.fuse += params.get(&ROCKETS) * TICK / 60.0;
        }
        if self.fuse >= 1.0 {
            self.fuse = self.rng.between(-0.6, 0.6);
            let launch = Command::Launch(rockets::aim(&mut self.rng), Shell::any(&mut self.rng));
            self.obey(launch, events);
        }
        self.rockets.retain(|rocket| self.tick - rocket.launched < CLIMB + BURN);
        let bursting = self.rockets.iter().filter(|rocket| self.tick - rocket.launched == CLIMB);
        events.extend(bursting.map(|rocket| Event::Burst(rocket.shell)));
    }
}

/// Any number of hours as a time of day.
pub fn clock(hours: f32) -> f32 {
    hours - (hours / 24.0).floor() * 24.0
}

/// The hours from one time of day to another, by the shorter way. Of two long ways it goes forward.
pub fn hours_between(from: f32, to: f32) -> f32 {
    clock(to - from + 10.0) - 10.0
}

impl Game for City {
    type Command = Command;
    type Event = Event;
    type Bot = crate::bot::Guide;

    const SCENES: &'static [Scene] = tuning::SCENES;
    const PARAMS: &'static [Param] = tuning::PARAMS;

    fn new(setup: &Setup) -> Self {
        let scene = Self::SCENES.iter().position(|scene| scene == setup.scene);
        let topic = Topic::ALL[scene.unwrap_or_default()];
        let (track, sight) = (made::read(&setup.made).unwrap_or_default(), sights::opening(topic));
        let mut city = Self {
            seed: setup.seed,
            topic,
            tick: 0,
            hour: 0.0,
            journey: Journey { from: sight, to: sight, since: 0 },
            sea: Sea::default(),
            route: Rc::new(Route::new(&track, Framing::default())),
            track,
            lap: 0.0,
            rockets: Vec::new(),
            fuse: 0.9,
            rng: Rng::new(setup.seed),
        };
        city.tune(&setup.params);
        city
    }

    fn tick(&mut self, orders: &[Order<Command>], params: &Params, events: &mut Vec<Event>) {
        self.tick += 1;
        orders.iter().for_each(|order| self.obey(order.command, events));
        self.tune(params);
        self.sea = self.sea.after(1.0);
        self.lap = (self.lap + self.pace(params)).fract();
        self.run_the_display(params, events);
    }

    fn outcome(&self) -> Outcome {
        Outcome::Playing
    }

    fn stats(&self) -> Vec<(&'static str, f64)> {
        let bow = FLEET[0].float(&self.sea, self.seconds()).probes[0];
        let rest = self.sea.source(bow.truncate());
        let stats = [
            ("hour", self.hour),
            ("sight", self.journey.to.into()),
            ("rockets", self.rockets.len() as f32),
            ("points", self.track.knots.len() as f32),
            ("length", self.route.length()),
            ("twist", self.route.path.twist().to_degrees()),
            ("bowX", bow.x),
            ("bowY", bow.y),
            ("bowZ", bow.z),
            ("restX", rest.x),
            ("restY", rest.y),
            ("exposure", coast::exposure(rest)),
        ];
        stats.map(|(name, value)| (name, value.into())).to_vec()
    }

    fn made(&self) -> String {
        if self.track == Track::default() { String::new() } else { made::write(&self.track) }
    }

    fn check_made(_: &Setup, text: &str) -> Result<(), String> {
        made::read(text).map(drop)
    }

    fn heap_bytes(&self) -> usize {
        let route = self.route.path.frames().len() * size_of::<[Vec3; 4]>();
        size_of_val(&*self.track.knots) + size_of_val(&*self.rockets) + route
    }
}
