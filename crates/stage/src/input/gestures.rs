//! What a camera is worked with: fingers, the wheel and the mouse's other buttons.

use glam::Vec2;

use super::{Signal, Stroke, Tool};

/// A drag or a zoom. Every `Down` is followed by an `Up` or a `Cancel`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The mouse acted here with its right button held.
    Right(Stroke, Vec2),
    /// The same with its middle button.
    Middle(Stroke, Vec2),
    /// A lone finger acted here. A second finger cancels it.
    Finger(Stroke, Vec2),
    /// Two fingers moved.
    Pinch {
        /// Where they were.
        from: [Vec2; 2],
        /// Where they are.
        to: [Vec2; 2],
    },
    /// The wheel turned with the mouse here, by this many pixels towards the visitor.
    Wheel(Vec2, f32),
}

struct Contact {
    id: i32,
    tool: Tool,
    at: Vec2,
    /// Whether its strokes are still reported on their own.
    alone: bool,
}

impl Contact {
    fn gesture(&self, stroke: Stroke, to_world: &impl Fn(Vec2) -> Vec2) -> Option<Gesture> {
        let kind = match self.tool {
            Tool::Finger => Gesture::Finger,
            Tool::Middle => Gesture::Middle,
            Tool::Primary | Tool::Secondary => Gesture::Right,
        };
        self.alone.then(|| kind(stroke, to_world(self.at)))
    }
}

/// Knows which fingers and buttons are down.
#[derive(Default)]
pub struct Gestures {
    contacts: Vec<Contact>,
}

impl Gestures {
    /// The gestures that a signal amounts to, or `None` if it is not one for this to read.
    pub fn read(
        &mut self,
        signal: Signal,
        to_world: impl Fn(Vec2) -> Vec2,
    ) -> Option<Vec<Gesture>> {
        match signal {
            Signal::Wheel { at, by } => Some(vec![Gesture::Wheel(to_world(at), by.y)]),
            Signal::Pointer { id, tool, stroke: Stroke::Down, at } => {
                let mut gestures = Vec::new();
                let stale = self.contacts.extract_if(.., |contact| contact.id == id);
                gestures.extend(stale.filter_map(|old| old.gesture(Stroke::Cancel, &to_world)));
                if tool == Tool::Primary {
                    return None;
                }
                for other in &mut self.contacts {
                    gestures.extend(other.gesture(Stroke::Cancel, &to_world));
                    other.alone = false;
                }
                let contact = Contact { id, tool, at, alone: self.contacts.is_empty() };
                gestures.extend(contact.gesture(Stroke::Down, &to_world));
                self.contacts.push(contact);
                Some(gestures)
            }
            Signal::Pointer { id, stroke, at, .. } => {
                let index = self.contacts.iter().position(|contact| contact.id == id)?;
                let from = self.pair(&to_world);
                self.contacts[index].at = at;
                let pinch = from.zip(self.pair(&to_world)).filter(|_| stroke == Stroke::Move);
                let pinch = pinch.map(|(from, to)| Gesture::Pinch { from, to });
                let gesture = pinch.or(self.contacts[index].gesture(stroke, &to_world));
                if stroke != Stroke::Move {
                    self.contacts.remove(index);
                }
                Some(gesture.into_iter().collect())
            }
            Signal::Down(_) | Signal::Up(_) => None,
        }
    }

    /// Lets go of everything, as when focus is lost.
    pub fn release_all(&mut self, to_world: impl Fn(Vec2) -> Vec2) -> Vec<Gesture> {
        self.contacts.drain(..).filter_map(|held| held.gesture(Stroke::Cancel, &to_world)).collect()
    }

    fn pair(&self, to_world: &impl Fn(Vec2) -> Vec2) -> Option<[Vec2; 2]> {
        let [first, second] = self.contacts.first_chunk()?;
        Some([to_world(first.at), to_world(second.at)])
    }
}
