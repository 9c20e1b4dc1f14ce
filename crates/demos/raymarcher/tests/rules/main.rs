//! The lab's rules, without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod darkroom;
mod fields;
mod flight;
mod sculpting;

use glam::{Vec3, vec3};
use playback::{Game, Order, Rng, Run, Seat, Setup};
use raymarcher::rules::{Command, Lab};

fn setup(scene: &str, seed: u64) -> Setup {
    let mut setup = Setup::new::<Lab>(seed);
    setup.set_scene::<Lab>(scene).unwrap();
    setup
}

fn start(scene: &str, seed: u64) -> Run<Lab> {
    Run::new(setup(scene, seed))
}

fn scenes() -> impl Iterator<Item = &'static str> {
    Lab::SCENES.iter().map(|scene| scene.name)
}

fn worlds() -> impl Iterator<Item = &'static str> {
    scenes().filter(|&name| name != "studio")
}

fn give(run: &mut Run<Lab>, commands: &[Command]) {
    let orders: Vec<_> = commands.iter().map(|&command| Order { seat: Seat(0), command }).collect();
    run.advance(&[Seat(0)], &orders);
}

fn any_way(rng: &mut Rng) -> Vec3 {
    vec3(rng.between(-1.0, 1.0), rng.between(-1.0, 1.0), rng.between(-1.0, 1.0)).normalize()
}

/// Somewhere that a scene has things in.
fn any_place(lab: &Lab, rng: &mut Rng) -> Vec3 {
    let (side, top) = lab.world().map_or((4.0, 5.0), |world| (300.0, world.ceiling));
    vec3(
        rng.between(-side, side),
        rng.between(-side, side),
        top * rng.between(0.0, 1.0) * rng.between(0.0, 1.0),
    )
}
