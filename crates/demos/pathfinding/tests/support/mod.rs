//! What the tests share.

#![allow(dead_code, reason = "each test file uses a part of this")]

use pathfinding_lab::rules::{Command, Lab};
use playback::{Order, Run, Seat, Setup};

pub fn setup(scene: &str, seed: u64) -> Setup {
    let mut setup = Setup::new::<Lab>(seed);
    setup.set_scene::<Lab>(scene).unwrap();
    setup
}

pub fn run(scene: &str, seed: u64) -> Run<Lab> {
    Run::new(setup(scene, seed))
}

/// A scene on a board from a link.
pub fn run_on(scene: &str, made: &str) -> Run<Lab> {
    let mut setup = setup(scene, 0);
    setup.set_made::<Lab>(made).unwrap();
    Run::new(setup)
}

/// Plays one tick as the visitor.
pub fn give(run: &mut Run<Lab>, commands: &[Command]) {
    let orders: Vec<_> = commands.iter().map(|&command| Order { seat: Seat(0), command }).collect();
    run.advance(&[Seat(0)], &orders);
}

/// Waits for every lane to finish.
pub fn finish(run: &mut Run<Lab>) {
    for _ in 0..5_000 {
        give(run, &[]);
        if run.game().is_done() {
            return;
        }
    }
    panic!("the searches did not finish");
}
