//! Text is DOM. This describes it in Rust, for one piece of code to keep the page in step.
//!
//! The builders are never inlined: they are called hundreds of times, and size is what counts.
//!
//! There is no way to write markup: text stays text, whoever supplied it.

mod machine;
pub mod widgets;

use std::borrow::Cow;

pub use self::machine::machine;

/// A fixed or computed string.
pub type Text = Cow<'static, str>;

/// An item of a demo's source, as `FILE#ITEM` with the file relative to the demo's crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Excerpt(pub &'static str);

/// What a button, slider or list does. Sliders and lists also pass their value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The obvious next step: take over, resume, or go on from an ending.
    Confirm,
    /// A new game with a new seed.
    NewGame,
    /// A new game from the saved progress.
    Continue,
    /// Pause or resume.
    Pause,
    /// One tick back.
    StepBack,
    /// One tick on.
    StepOn,
    /// A few seconds back.
    Rewind,
    /// Watch the run-up to the last setback again, with the X-ray on.
    Review,
    /// Scroll the inspector to the part with this id.
    Reveal(&'static str),
    /// In a lab, go back to just before the visitor's last edit.
    Undo,
    /// Go to the tick given as the value.
    Seek,
    /// Choose the speed whose index is the value.
    Speed,
    /// Choose the scene whose index is the value.
    Scene,
    /// Set the parameter with this index to the value.
    Tune(usize),
    /// Set the choice with this name to this one of its values.
    Choose(&'static str, u8),
    /// Hand the chosen files to the demo.
    OpenFiles,
    /// Put every slider back.
    ResetSliders,
    /// Switch the autopilot.
    Autopilot,
    /// Switch the X-ray.
    Xray,
    /// Switch the X-ray's layer with this index.
    Layer(usize),
    /// Switch the sound.
    Sound,
    /// Enter or leave fullscreen.
    Fullscreen,
    /// Copy a link to the set-up.
    CopyLink,
    /// Film the last seconds of the run, or stop filming and save them.
    Clip,
    /// Open or close the settings.
    Settings,
    /// Set the volume to the value, in per cent.
    Volume,
    /// Give the job of this usual key to the next key pressed.
    Rebind(&'static str),
    /// Put every key back.
    UsualKeys,
    /// Close the notice.
    Dismiss,
    /// One of the demo's own buttons.
    Demo(u32),
    /// One of the demo's own sliders.
    Slide(u32),
}

/// What kind of DOM node a [`Node`] is.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// An element with this tag.
    Element(&'static str),
    /// Plain text.
    Text(Text),
    /// Highlighted source, which the site's build put in the page.
    Excerpt(Excerpt),
}

/// A piece of the page.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// What it is.
    pub kind: Kind,
    /// Its attributes.
    pub attributes: Vec<(&'static str, Text)>,
    /// What it does when it is used.
    pub action: Option<Action>,
    /// What it holds.
    pub children: Vec<Node>,
}

impl From<Kind> for Node {
    fn from(kind: Kind) -> Self {
        Self { kind, attributes: Vec::new(), action: None, children: Vec::new() }
    }
}

/// An element with a tag and, unless it is empty, a class.
#[inline(never)]
pub fn el(tag: &'static str, class: &'static str) -> Node {
    let node = Node::from(Kind::Element(tag));
    if class.is_empty() { node } else { node.attr("class", class) }
}

impl Node {
    /// Sets an attribute.
    #[inline(never)]
    pub fn attr(mut self, name: &'static str, value: impl Into<Text>) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    /// Sets an attribute to `true` or `false`, as ARIA states are written.
    #[inline(never)]
    pub fn flag(self, name: &'static str, on: bool) -> Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    /// Makes it do something.
    #[inline(never)]
    pub fn on(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    /// Adds text.
    #[inline(never)]
    pub fn text(self, text: impl Into<Text>) -> Self {
        self.child(Kind::Text(text.into()).into())
    }

    /// Adds a child.
    #[inline(never)]
    pub fn child(mut self, child: Node) -> Self {
        self.children.push(child);
        self
    }

    /// Adds a child or holds its place, so that its siblings keep their focus and scroll.
    #[inline(never)]
    pub fn maybe(self, child: Option<Node>) -> Self {
        self.child(child.unwrap_or_else(|| Kind::Text("".into()).into()))
    }

    /// Adds children.
    #[inline(never)]
    pub fn children(mut self, children: impl IntoIterator<Item = Node>) -> Self {
        self.children.extend(children);
        self
    }
}
