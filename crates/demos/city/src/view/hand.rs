//! The visitor's hand: a pointer, fingers, keys or a gamepad.

use glam::{Vec2, Vec3, vec3};
use stage::input::{Gesture, Input, Stroke};
use stage::space::Lens;

use super::camera::Rig;
use super::controls::Control;
use super::reach;
use crate::rules::rockets::Shell;
use crate::rules::track::{Edit, KNOTS};
use crate::rules::tuning::Topic;
use crate::rules::{City, Command};

/// A press this many CSS pixels from a handle takes hold of it.
const REACH: f32 = 24.0;
/// The chosen point's height arrow stands this far from it on the screen.
pub const ARROW: Vec2 = Vec2::new(0.0, -38.0);
/// The arrow and the slider raise a point to this many metres.
pub const HIGHEST: f32 = 60.0;
/// A press that moves less than this is a click.
const SLOP: f32 = 6.0;
/// CSS pixels a second that a held key turns the camera, and metres a tick that one moves a point.
const TURN_SPEED: f32 = 260.0;
const NUDGE: f32 = 0.4;
/// A rocket bursts at least this high.
const LOWEST_BURST: f32 = 30.0;

#[derive(Clone, Copy, Debug)]
enum Grip {
    /// Pressed here, and not yet moved.
    Undecided(Vec2),
    Camera,
    /// The chosen point, held this far from its middle on the screen.
    Point(Vec2),
    /// Its arrow: the height that the top of the screen stands for, and the metres in a CSS pixel.
    Arrow(f32, f32),
    Divider,
}

#[derive(Debug, Default)]
pub struct Hand {
    /// The index of the chosen control point.
    pub chosen: u8,
    /// The kind of rocket, or `None` for each in turn.
    pub shell: Option<Shell>,
    /// The share of the way across the screen that the split view's divider is.
    pub split: Option<f32>,
    /// Whether the press in hand has picked something for the inspector, and so fires no rocket.
    pub inspecting: bool,
    grip: Option<Grip>,
    last: Vec2,
    looking: Vec3,
    nudging: Vec3,
    fired: usize,
}

/// The index of the control point under a point of the screen.
pub fn point_at(city: &City, lens: &Lens, at: Vec2) -> Option<u8> {
    let gap = |point| lens.project(point).map_or(f32::MAX, |(seen, _)| seen.distance(at));
    let gaps = (0..).zip(city.track.points().into_iter().map(gap));
    gaps.filter(|&(_, gap)| gap < REACH).min_by(|a, b| a.1.total_cmp(&b.1)).map(|near| near.0)
}

/// The place under a point of the screen at a height. Near the horizon it stops short.
fn level_with(lens: &Lens, at: Vec2, height: f32) -> Vec3 {
    let (ray, drop) = (lens.ray(at), height - lens.eye.z);
    let slope = (ray.z * drop.signum()).max(drop.abs() / 600.0).max(1e-4);
    (lens.eye + ray * drop.abs() / slope).with_z(height)
}

impl Hand {
    /// The chosen point's index and place. After a deletion or a rewind it may be the last.
    pub fn point(&self, city: &City) -> (u8, Vec3) {
        let points = city.track.points();
        let index = self.chosen.min(points.len() as u8 - 1);
        (index, points[usize::from(index)])
    }

    pub fn input(
        &mut self,
        input: Input<Control>,
        rig: &mut Rig,
        lens: &Lens,
        city: &City,
    ) -> Option<Command> {
        match input {
            Input::Drag(stroke, at) | Input::Gesture(Gesture::Finger(stroke, at)) => {
                return self.stroke(stroke, at, rig, lens, city);
            }
            Input::Gesture(Gesture::Right(stroke, at) | Gesture::Middle(stroke, at)) => {
                let last = std::mem::replace(&mut self.last, at);
                if stroke == Stroke::Move {
                    rig.slide(city, at - last);
                }
            }
            Input::Gesture(Gesture::Pinch { from, to }) => {
                rig.slide(city, to[0].midpoint(to[1]) - from[0].midpoint(from[1]));
                rig.zoom(city, to[0].distance(to[1]).max(1.0) / from[0].distance(from[1]).max(1.0));
            }
            Input::Gesture(Gesture::Wheel(_, pixels)) => rig.zoom(city, 1.0 - pixels / 900.0),
            Input::Press(Control::Look(way)) => self.looking += way,
            Input::Release(Control::Look(way)) => self.looking -= way,
            Input::Press(Control::Nudge(way)) => self.nudging += way,
            Input::Release(Control::Nudge(way)) => self.nudging -= way,
            Input::Press(control) => return self.press(control, lens, city),
            Input::Release(_) | Input::Tap(_) => {}
        }
        None
    }

    /// What a key or an on-screen button does at once.
    pub fn press(&mut self, control: Control, lens: &Lens, city: &City) -> Option<Command> {
        let (index, count) = (self.point(city).0, city.track.knots.len() as u8);
        match control {
            Control::Act if city.topic != Topic::Spline => {
                let across = 0.2 + 0.6 * (self.fired as f32 * 0.382 + 0.5).fract();
                Some(self.launch(lens, lens.size * Vec2::new(across, 0.27)))
            }
            _ if city.topic != Topic::Spline => None,
            Control::Act => {
                let spline = city.route.path.spline();
                let ends = spline.knot_distances();
                let start = ends[usize::from(index)];
                let end = ends.get(usize::from(index) + 1).copied().unwrap_or(start + 40.0);
                self.insert(city, index + 1, spline.at(start.midpoint(end)))
            }
            Control::Delete => Some(Command::Edit(Edit::Delete(index))),
            _ => {
                self.chosen = (index + 1) % count;
                None
            }
        }
    }

    /// Turns the camera while a key is held, and says whether one is.
    pub fn look(&self, rig: &mut Rig, city: &City, seconds: f32) -> bool {
        if self.looking != Vec3::ZERO {
            rig.circle(city, self.looking.truncate() * TURN_SPEED * seconds);
            rig.zoom(city, 1.0 + self.looking.z * seconds);
        }
        self.looking != Vec3::ZERO
    }

    /// Moves the chosen point while a key is held.
    pub fn nudge(&self, lens: impl FnOnce() -> Lens, city: &City) -> Option<Command> {
        (self.nudging != Vec3::ZERO && city.topic == Topic::Spline).then(|| {
            let (index, point) = self.point(city);
            let step =
                lens().right.truncate().rotate(self.nudging.truncate()).extend(self.nudging.z);
            Command::Edit(Edit::Move(index, point + step * NUDGE))
        })
    }

    pub fn let_go(&mut self) {
        self.grip = None;
    }

    fn on_divider(&self, lens: &Lens, at: Vec2) -> bool {
        self.split.is_some_and(|split| (split * lens.size.x - at.x).abs() < REACH)
    }

    fn on_arrow(&self, city: &City, lens: &Lens, at: Vec2) -> Option<Grip> {
        let point = self.point(city).1;
        let (middle, scale) = lens.project(point).filter(|_| city.topic == Topic::Spline)?;
        let near = (middle + ARROW).distance(at) < REACH * 0.75;
        near.then(|| Grip::Arrow(point.z + at.y / scale, 1.0 / scale))
    }

    fn stroke(
        &mut self,
        stroke: Stroke,
        at: Vec2,
        rig: &mut Rig,
        lens: &Lens,
        city: &City,
    ) -> Option<Command> {
        let last = std::mem::replace(&mut self.last, at);
        match (stroke, self.grip) {
            (Stroke::Down, _) if rig.riding => rig.ride(city, false),
            (Stroke::Down, _) if let Some(grip) = self.on_arrow(city, lens, at) => {
                self.grip = Some(grip);
            }
            (Stroke::Down, _) => {
                let point = point_at(city, lens, at).filter(|_| city.topic == Topic::Spline);
                self.chosen = point.unwrap_or(self.chosen);
                self.grip = Some(match point.and(lens.project(self.point(city).1)) {
                    Some((middle, _)) => Grip::Point(middle - at),
                    None if self.on_divider(lens, at) => Grip::Divider,
                    None => Grip::Undecided(at),
                });
            }
            (Stroke::Move, Some(Grip::Undecided(start))) if at.distance(start) > SLOP => {
                self.grip = Some(Grip::Camera);
                rig.circle(city, at - start);
            }
            (Stroke::Move, Some(Grip::Camera)) => rig.circle(city, at - last),
            (Stroke::Move, Some(Grip::Divider)) => {
                self.split = Some((at.x / lens.size.x).clamp(0.02, 0.98))
            }
            (Stroke::Move, Some(Grip::Point(offset))) => {
                let (index, point) = self.point(city);
                let under = level_with(lens, at + offset, point.z);
                let to = reach::over_the_harbour(lens.eye, under, point);
                return reach::towards(&city.track, index, to).map(Command::Edit);
            }
            (Stroke::Move, Some(Grip::Arrow(top, rate))) => {
                let (index, point) = self.point(city);
                let height = (top - at.y * rate).min(HIGHEST.max(point.z));
                return Some(Command::Edit(Edit::Raise(index, height)));
            }
            (Stroke::Move, _) => {}
            (Stroke::Up, Some(Grip::Undecided(_))) => {
                self.grip = None;
                return if city.topic == Topic::Spline {
                    self.add(city, lens, at)
                } else {
                    (!std::mem::take(&mut self.inspecting)).then(|| self.launch(lens, at))
                };
            }
            (Stroke::Up | Stroke::Cancel, _) => (self.grip, self.inspecting) = (None, false),
        }
        None
    }

    /// Adds a point under the pointer, where it makes the shortest detour.
    fn add(&mut self, city: &City, lens: &Lens, at: Vec2) -> Option<Command> {
        let (points, closed) = (city.track.points(), city.track.closed);
        let detour = |index: usize| {
            let last = points.len() - 1;
            let ends = match index {
                0 => [0, 0],
                _ if index > last => [last, if closed { 0 } else { last }],
                _ => [index - 1, index],
            };
            let [before, after] = ends.map(|end| points[end]);
            let place = level_with(lens, at, before.z.midpoint(after.z));
            let place = reach::over_the_harbour(lens.eye, place, before);
            let round = place.distance(before) + place.distance(after) - before.distance(after);
            (if ends[0] == ends[1] { round / 2.0 } else { round }, index, place)
        };
        let options = (usize::from(closed)..=points.len()).map(detour);
        let (_, index, place) = options.min_by(|a, b| a.0.total_cmp(&b.0))?;
        self.insert(city, index as u8, place)
    }

    fn insert(&mut self, city: &City, index: u8, at: Vec3) -> Option<Command> {
        (city.track.knots.len() < KNOTS[1]).then(|| {
            self.chosen = index;
            Command::Edit(Edit::Insert(index, at))
        })
    }

    /// Aims a rocket along the pointer's ray, at about the distance of the middle of the bay.
    fn launch(&mut self, lens: &Lens, at: Vec2) -> Command {
        let depth = (vec3(10.0, 10.0, 50.0) - lens.eye).dot(lens.forward).clamp(90.0, 320.0);
        let burst = lens.eye + lens.ray(at) * depth;
        self.fired += 1;
        let shell = self.shell.unwrap_or(Shell::ALL[(self.fired - 1) % Shell::ALL.len()].0);
        Command::Launch(burst.with_z(burst.z.max(LOWEST_BURST)), shell)
    }
}
