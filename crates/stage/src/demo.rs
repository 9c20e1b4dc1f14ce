//! What a demo declares. The host does the rest.

use glam::Vec2;
use playback::{Game, Params, Tick};

use crate::camera::{Camera, Rect, Viewport};
use crate::effects::Effects;
use crate::film::Film;
use crate::input::{Binding, Device, Hints, Input};
use crate::paint::{Colour, Painter};
use crate::saves::Records;
use crate::space::{Mesh, Space};
use crate::ui::{Excerpt, Node};

/// The commands of a demo's game.
pub type CommandOf<D> = <<D as Demo>::Game as Game>::Command;
/// The events of a demo's game.
pub type EventOf<D> = <<D as Demo>::Game as Game>::Event;

/// One overlay of the X-ray, as its legend shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer {
    /// A short name.
    pub name: &'static str,
    /// How to read it.
    pub legend: &'static str,
    /// Its key colour.
    pub colour: Colour,
}

/// All that a view may look at to draw one frame.
pub struct Frame<'a, G> {
    /// The state at the current tick.
    pub game: &'a G,
    /// The parameters at the current tick.
    pub params: &'a Params,
    /// How far to move things from the tick before (0) to the current one (1).
    pub blend: f32,
    /// Game time in seconds. It stops with a pause and goes back with a rewind.
    pub seconds: f32,
    /// Whether the X-ray is on.
    pub xray: bool,
    /// Whether the visitor has asked for reduced motion, which also means no flashing.
    pub calm: bool,
    /// Whether the bot has the visitor's seat.
    pub autopilot: bool,
    /// What the visitor last used.
    pub device: Device,
    /// The recent CPU time of a frame, in milliseconds.
    pub cpu_ms: f32,
    /// The visitor's bests in this scene.
    pub records: &'a Records,
    pub(crate) hidden_layers: &'a [&'static str],
}

impl<G> Frame<'_, G> {
    /// Whether to draw `layer`.
    pub fn shows(&self, layer: &Layer) -> bool {
        self.xray && !self.hidden_layers.contains(&layer.name)
    }
}

/// The dialog for a won or lost game.
pub struct Ending<C> {
    /// Its heading.
    pub title: String,
    /// A sentence on how it went.
    pub summary: String,
    /// A way to carry on with the same run: the button's label, and the command that it gives.
    pub next: Option<(String, C)>,
}

/// A game's view and controls. It never changes the game except through commands.
pub trait Demo: Default + 'static {
    /// The rules.
    type Game: Game;
    /// What a key, button or swipe can stand for.
    type Control: Copy + PartialEq;

    /// A lab is for experiments and has no ending. Taking over keeps what is on show, its autopilot
    /// is a tour, and an edit made during a pause shows at once.
    const LAB: bool = false;
    /// A game of orders instead of reflexes. Only input that gives a command takes over from the
    /// autopilot, a pause lasts through commands and shows them at once, and a click with the
    /// X-ray on goes to [`input`](Self::input) like any other.
    const DELIBERATE: bool = false;
    /// Whether the bot would give away an answer, so that a link to a game in hand opens without it.
    const PUZZLE: bool = false;
    /// Whether fingers, the wheel and the other mouse buttons arrive as [`Input::Gesture`].
    const GESTURES: bool = false;
    /// Whether it is drawn in 3D, by [`meshes`](Self::meshes) and [`model`](Self::model).
    const SOLID: bool = false;
    /// Whether it is drawn by shaders of its own, in [`shoot`](Self::shoot).
    const SHADED: bool = false;
    /// Whether the CSS in its `page/` folder places the HUD, the tools, the guide and `#clear`.
    const OWN_LAYOUT: bool = false;
    /// Whether it has a [`text_field`](crate::ui::widgets::text_field).
    const TYPING: bool = false;
    /// The scene, if any, whose seed is the date, so that everyone has the same game each day.
    const DAILY: Option<&'static str> = None;
    /// The scene, if any, that is an editor. The menu, and a link with `bot=0` and nothing made,
    /// go straight to the visitor's own [work](Self::work_in_hand) in it.
    const WORKSHOP: Option<&'static str> = None;
    /// How far the bot has already played when the demo opens, so that it opens on its best part.
    const OPENING: Tick = 0;
    /// Something [made](Game::made) for the opening demonstration to play, if the default scene
    /// starts too gently to open on. A visitor who takes over gets the scene's own start.
    const SHOWPIECE: &'static str = "";
    /// Which keys, buttons and swipes work each control. If no swipe is bound, a finger drags.
    const BINDINGS: &'static [Binding<Self::Control>];
    /// What each binding does, for the list in which a visitor changes keys: one of its keys, and a name.
    const KEY_NAMES: &'static [(&'static str, &'static str)] = &[];
    /// The controls in words, for each kind of device.
    const HINTS: Hints;
    /// The X-ray's overlays.
    const LAYERS: &'static [Layer];
    /// The source that the inspector may show. The site's build cuts it from the real files.
    const EXCERPTS: &'static [Excerpt];

    /// Turns one input into commands.
    fn input(
        &mut self,
        input: Input<Self::Control>,
        game: &Self::Game,
        commands: &mut Vec<CommandOf<Self>>,
    );

    /// The mouse is over this point of the world, or has left. It need not have taken over.
    /// Returns whether that changes the picture.
    fn hover(&mut self, _at: Option<Vec2>) -> bool {
        false
    }

    /// Called before each tick that a person plays, for controls that act over time.
    fn steer(&mut self, _game: &Self::Game, _commands: &mut Vec<CommandOf<Self>>) {}

    /// Called before each tick that will be seen, to note where things are moving from.
    fn remember(&mut self, game: &Self::Game);

    /// Called when the game has jumped to another moment, to drop whatever was in progress.
    fn reset(&mut self, game: &Self::Game);

    /// Turns an event into particles, sounds and shake.
    fn react(&mut self, event: &EventOf<Self>, game: &Self::Game, effects: &mut Effects);

    /// Whether an event is a setback: it is marked on the timeline, and can be watched again.
    fn is_setback(_event: &EventOf<Self>) -> bool {
        false
    }

    /// Whether the parameter or layer with this name means anything in this game's scene.
    fn uses(&self, _game: &Self::Game, _name: &str) -> bool {
        true
    }

    /// The goal in words, where the scene's own does not fit the game in hand.
    fn goal(&self, _game: &Self::Game) -> Option<&'static str> {
        None
    }

    /// The controls in words, where only some of them matter to the game in hand.
    fn hints(&self, _game: &Self::Game) -> Hints {
        Self::HINTS
    }

    /// The part of the world to keep in view, on a screen of this width over height.
    fn bounds(&mut self, _game: &Self::Game, _aspect: f32) -> Rect {
        Rect { min: Vec2::ZERO, max: Vec2::ONE }
    }

    /// A camera of the demo's own, in place of one that fits [`bounds`](Self::bounds). A demo in 3D
    /// gives [`Camera::SCREEN`], so that it paints and reads input in CSS pixels.
    fn camera(&mut self, _game: &Self::Game, _viewport: Viewport) -> Option<Camera> {
        None
    }

    /// Moves what follows real time and not the game's, such as a camera, even during a pause.
    /// Returns whether anything moved.
    fn animate(&mut self, _game: &Self::Game, _seconds: f32, _autopilot: bool) -> bool {
        false
    }

    /// A number that changes whenever the scenery or the meshes do.
    fn scenery_key(&self, _frame: &Frame<Self::Game>) -> u32 {
        0
    }

    /// Paints everything that stands still, over the whole `view`. The host keeps the picture
    /// until the camera or the key changes, so it can be as rich as it likes.
    fn scenery(&self, _frame: &Frame<Self::Game>, _view: Rect, _painter: &mut Painter) {}

    /// In 3D, every mesh that [`model`](Self::model) may place. The GPU keeps them until the key
    /// changes.
    fn meshes(&self, _frame: &Frame<Self::Game>) -> Vec<Mesh> {
        Vec::new()
    }

    /// In 3D, sets the camera and the light and places the meshes. What is drawn goes over them.
    fn model(&self, _frame: &Frame<Self::Game>, _space: &mut Space) {}

    /// With shaders of its own, lists the frame's passes. What is drawn goes over them.
    fn shoot(&self, _frame: &Frame<Self::Game>, _film: &mut Film) {}

    /// While a demo is fitting its own work to the frame rate, the share of full resolution that it
    /// wants for the canvas. Otherwise the host chooses.
    fn own_scale(&self) -> Option<f32> {
        None
    }

    /// Paints everything that moves, and the X-ray's layers.
    fn draw(&self, frame: &Frame<Self::Game>, painter: &mut Painter);

    /// The score, lives and the like.
    fn hud(&self, frame: &Frame<Self::Game>) -> Node;

    /// Brushes, choices and buttons that stay on screen beside the guide.
    fn tools(&self, _frame: &Frame<Self::Game>) -> Option<Node> {
        None
    }

    /// Reads a file from a [`file_button`](crate::ui::widgets::file_button). It may return
    /// something [made](Game::made) to restart from. An error is shown, and must change nothing.
    fn open_file(&mut self, name: &str, _text: &str) -> Result<Option<String>, String> {
        Err(format!("This demo cannot open {name}."))
    }

    /// Does a few milliseconds of the view's own work, once a frame and even during a pause.
    /// Returns whether there was any.
    fn work(&mut self) -> bool {
        false
    }

    /// Selects what is at a point for the inspector, and says whether anything was.
    fn pick(&mut self, game: &Self::Game, at: Vec2) -> bool;

    /// Answers a press of a button made with [`Action::Demo`](crate::ui::Action::Demo).
    fn press(&mut self, button: u32, game: &Self::Game, commands: &mut Vec<CommandOf<Self>>);

    /// Answers a move of a slider made with [`Action::Slide`](crate::ui::Action::Slide).
    fn slide(&mut self, _slider: u32, _value: f64, _commands: &mut Vec<CommandOf<Self>>) {}

    /// The [`text_field`](crate::ui::widgets::text_field) now holds `text`, and Enter may have been
    /// pressed in it.
    fn typed(
        &mut self,
        _text: &str,
        _entered: bool,
        _game: &Self::Game,
        _commands: &mut Vec<CommandOf<Self>>,
    ) {
    }

    /// The demo's part of the inspector.
    fn inspect(&self, frame: &Frame<Self::Game>) -> Node;

    /// Whether the inspector is holding the clock, as a debugger does at a breakpoint. It counts only
    /// while the X-ray is on.
    fn at_breakpoint(&self) -> bool {
        false
    }

    /// The dialog for the game's outcome. A lab has neither.
    fn ending(&self, _game: &Self::Game) -> Option<Ending<CommandOf<Self>>> {
        None
    }

    /// Whether nothing happens until the next order, so that a visitor who leaves needs no pause.
    fn can_wait(&self, _game: &Self::Game) -> bool {
        false
    }

    /// Something [made](Game::made) for the visitor to carry on from, if the demo keeps work between
    /// visits. It is saved after each tick with an event in it, unless the autopilot, a script or a
    /// link has had a hand in the run.
    fn work_in_hand(&self, _game: &Self::Game) -> Option<String> {
        None
    }

    /// Figures of which the highest is worth saving. One named after a
    /// [progress parameter](playback::Effect::Progress) lets the visitor continue from there.
    fn records(&self, _game: &Self::Game) -> Vec<(&'static str, u32)> {
        Vec::new()
    }
}
