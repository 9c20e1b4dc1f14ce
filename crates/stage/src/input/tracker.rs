//! Held controls, swipes, taps and plain drags.

use glam::Vec2;

use super::{Binding, Direction, Input, Signal, Source, Stroke, Tool};

/// A finger must travel this many CSS pixels to swipe, and less than this to tap.
const SWIPE_PIXELS: f32 = 16.0;
/// A wheel or trackpad must report this much in one event to count as a swipe.
const WHEEL_PIXELS: f32 = 8.0;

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
            Signal::Wheel { by, .. } => self.swipe(Direction::of(by, WHEEL_PIXELS)),
            Signal::Pointer { id, tool, stroke, at } => {
                if stroke == Stroke::Down {
                    self.contacts.retain(|contact| contact.id != id);
                    let second = tool == Tool::Finger && !self.contacts.is_empty();
                    if second && self.binds(Source::SecondFinger) {
                        return self.tap(Some(Source::SecondFinger));
                    }
                    let mut sources = self.bindings.iter().flat_map(|binding| binding.sources);
                    let swipes = tool == Tool::Finger
                        && sources.any(|source| matches!(source, Source::Swipe(_)));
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
        self.tap(direction.map(Source::Swipe))
    }

    /// Presses and releases at once.
    fn tap(&self, source: Option<Source>) -> Vec<Input<C>> {
        let bound = source.and_then(|source| self.find(source));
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
