//! The contract between a game and whatever runs it.
//!
//! A [`Game`] is a cloneable state that commands advance at 60 Hz. A [`Run`] plays one and records
//! it, so that it can go back to any tick. Nothing here touches a browser: the same set-up and
//! commands give the same [`StateHash`] natively and in wasm.

mod clock;
mod game;
mod hash;
mod history;
mod rng;
mod run;
mod setup;

pub use clock::{Clock, TICKS_PER_SECOND};
pub use game::{Bot, Game, Order, Outcome, Seat, Tick};
pub use hash::StateHash;
pub use history::HISTORY_BYTES;
pub use rng::Rng;
pub use run::Run;
pub use setup::{Effect, Param, Params, Scene, Setup, SetupError};
