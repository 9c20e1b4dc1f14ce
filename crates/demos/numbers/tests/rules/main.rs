//! The rules and the view, without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod par;
mod play;
mod saves;
#[path = "../../../../stage/tests/support/mod.rs"]
mod venue;

use numbers::rules::{Command, Pond};
use playback::{Order, Run, Seat, Setup};

/// Rows 1 2 3, 4 5 6 and 7 8 9 with a stone for the 9, after swapping 1 with 2 and 5 with 8.
const POND: &str = "1.1.0.0.213-486-75s9.106-115-124-112-115-118.";

fn opened(made: &str) -> Result<Run<Pond>, String> {
    let mut setup = Setup::new::<Pond>(1);
    setup.set_made::<Pond>(made).map_err(|error| error.to_string())?;
    Ok(Run::new(setup))
}

fn give(run: &mut Run<Pond>, commands: &[Command]) {
    for &command in commands {
        run.advance(&[Seat(0)], &[Order { seat: Seat(0), command }]);
    }
}

fn wait(run: &mut Run<Pond>) {
    (0..100).for_each(|_| run.advance(&[Seat(0)], &[]));
}
