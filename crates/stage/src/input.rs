//! One path for keys, pointers, touches, wheels and gamepads.
//!
//! The browser layer reports [`Signal`]s. A [`Tracker`] turns them into the [`Input`]s that a demo
//! reads, and can let go of everything at once, so nothing ever sticks.

use glam::Vec2;

/// A finger must travel this many CSS pixels to swipe, and less than this to tap.
const SWIPE_PIXELS: f32 = 16.0;
/// A wheel or trackpad must report this much in one event to count as a swipe.
const WHEEL_PIXELS: f32 = 8.0;

/// A swipe, or a push of a d-pad or the left stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Left,
    Down,
    Right,
}

impl Direction {
    /// The nearest direction to `vector`, if it is at least `threshold` along either axis.
    pub fn of(vector: Vec2, threshold: f32) -> Option<Self> {
        let direction = match vector.x.abs() > vector.y.abs() {
            true if vector.x < 0.0 => Self::Left,
            true => Self::Right,
            false if vector.y < 0.0 => Self::Up,
            false => Self::Down,
        };
        (vector.abs().max_element() >= threshold).then_some(direction)
    }
}

/// Something that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source<'a> {
    /// A key, by its `KeyboardEvent.code`, which is its place rather than its letter.
    Key(&'a str),
    /// A gamepad button, by its index in the standard mapping.
    Button(u8),
    /// A gamepad's d-pad or left stick.
    Pad(Direction),
    /// A swipe of a finger or a trackpad. It is pressed and released at once.
    Swipe(Direction),
}

/// What works one of a demo's controls.
#[derive(Clone, Copy, Debug)]
pub struct Binding<C> {
    /// The control.
    pub control: C,
    /// Any of these presses it.
    pub sources: &'static [Source<'static>],
}

/// What the visitor last used, which decides the hints that they see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Device {
    KeysAndMouse,
    Touch,
    Gamepad,
}

/// The controls in words: pairs of what to press and what it does.
#[derive(Clone, Copy, Debug)]
pub struct Hints {
    /// For a keyboard and mouse.
    pub keys: &'static [(&'static str, &'static str)],
    /// For a touch screen.
    pub touch: &'static [(&'static str, &'static str)],
    /// For a gamepad.
    pub gamepad: &'static [(&'static str, &'static str)],
}

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// It was pressed.
    Down,
    /// It moved.
    Move,
    /// It was released.
    Up,
    /// The browser took it away.
    Cancel,
}

/// A raw report from a device.
#[derive(Clone, Copy, Debug)]
pub enum Signal<'a> {
    /// A key or button went down.
    Down(Source<'a>),
    /// It came up.
    Up(Source<'a>),
    /// A mouse, pen or finger acted.
    Pointer {
        /// Which one.
        id: i32,
        /// Whether it is a finger.
        touch: bool,
        /// What it did.
        stroke: Stroke,
        /// Where, in CSS pixels from the canvas's corner.
        at: Vec2,
    },
    /// A wheel or trackpad scrolled by this many pixels.
    Wheel(Vec2),
}

/// What a demo reads. Points are in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<C> {
    /// A control was pressed.
    Press(C),
    /// Nothing holds it any longer.
    Release(C),
    /// A held mouse or pen acted here, or a finger if the demo binds no swipe. Every `Down` is
    /// followed by an `Up` or a `Cancel`.
    Drag(Stroke, Vec2),
    /// A finger touched here and lifted without swiping.
    Tap(Vec2),
}

struct Contact {
    id: i32,
    swipes: bool,
    /// Where a finger's next swipe is measured from, or where a mouse last was.
    anchor: Vec2,
    swiped: bool,
}

/// Knows what is held.
pub struct Tracker<C: 'static> {
    bindings: &'static [Binding<C>],
    held: Vec<(Source<'static>, C)>,
    contacts: Vec<Contact>,
}

impl<C: Copy + PartialEq> Tracker<C> {
    /// With nothing held.
    pub fn new(bindings: &'static [Binding<C>]) -> Self {
        Self { bindings, held: Vec::new(), contacts: Vec::new() }
    }

    /// Whether the demo has a use for `source`.
    pub fn binds(&self, source: Source) -> bool {
        self.find(source).is_some()
    }

    /// The inputs that a signal amounts to. `to_world` maps a point of the screen.
    pub fn read(&mut self, signal: Signal, to_world: impl Fn(Vec2) -> Vec2) -> Vec<Input<C>> {
        match signal {
            Signal::Down(source) => {
                let fresh = self.find(source).filter(|pair| !self.held.contains(pair));
                self.held.extend(fresh);
                fresh.map(|(_, control)| Input::Press(control)).into_iter().collect()
            }
            Signal::Up(source) => {
                let Some(index) = self.held.iter().position(|&(held, _)| held == source) else {
                    return Vec::new();
                };
                self.release(index).into_iter().collect()
            }
            Signal::Wheel(delta) => self.swipe(Direction::of(delta, WHEEL_PIXELS)),
            Signal::Pointer { id, touch, stroke, at } => {
                if stroke == Stroke::Down {
                    self.contacts.retain(|contact| contact.id != id);
                    let mut sources = self.bindings.iter().flat_map(|binding| binding.sources);
                    let swipes = touch && sources.any(|source| matches!(source, Source::Swipe(_)));
                    self.contacts.push(Contact { id, swipes, anchor: at, swiped: false });
                }
                self.follow(id, stroke, at, to_world(at))
            }
        }
    }

    /// Lets go of everything, as when focus is lost.
    pub fn release_all(&mut self, to_world: impl Fn(Vec2) -> Vec2) -> Vec<Input<C>> {
        let drags = self.contacts.drain(..).filter(|contact| !contact.swipes);
        let mut inputs: Vec<_> =
            drags.map(|c| Input::Drag(Stroke::Cancel, to_world(c.anchor))).collect();
        while !self.held.is_empty() {
            inputs.extend(self.release(0));
        }
        inputs
    }

    fn find(&self, source: Source) -> Option<(Source<'static>, C)> {
        self.bindings.iter().find_map(|binding| {
            let bound = binding.sources.iter().find(|&&bound| bound == source)?;
            Some((*bound, binding.control))
        })
    }

    fn release(&mut self, index: usize) -> Option<Input<C>> {
        let (_, control) = self.held.remove(index);
        self.held.iter().all(|&(_, other)| other != control).then_some(Input::Release(control))
    }

    fn swipe(&self, direction: Option<Direction>) -> Vec<Input<C>> {
        let bound = direction.and_then(|direction| self.find(Source::Swipe(direction)));
        bound
            .map_or(Vec::new(), |(_, control)| vec![Input::Press(control), Input::Release(control)])
    }

    fn follow(&mut self, id: i32, stroke: Stroke, at: Vec2, world: Vec2) -> Vec<Input<C>> {
        let Some(index) = self.contacts.iter().position(|contact| contact.id == id) else {
            return Vec::new();
        };
        let contact = &mut self.contacts[index];
        let swipe = Direction::of(at - contact.anchor, SWIPE_PIXELS);
        let inputs = if !contact.swipes {
            contact.anchor = at;
            vec![Input::Drag(stroke, world)]
        } else if swipe.is_some() && stroke != Stroke::Cancel {
            // Measuring afresh from here lets one unbroken drag make turn after turn.
            (contact.anchor, contact.swiped) = (at, true);
            self.swipe(swipe)
        } else if stroke == Stroke::Up && !contact.swiped {
            vec![Input::Tap(world)]
        } else {
            Vec::new()
        };
        if matches!(stroke, Stroke::Up | Stroke::Cancel) {
            self.contacts.remove(index);
        }
        inputs
    }
}
