//! What is drawn, checked through the host with no browser.

use bullet_hell::view::Ringfall;
use glam::{Vec2, vec2};
use stage::camera::{Rect, Viewport};
use stage::host::{Host, Restart, Venue};
use stage::input::Device;
use stage::paint::Shape;

use crate::venue::{Shelf, venue};

fn host(scene: &str) -> Host<Ringfall> {
    let mut host = Host::new(Venue {
        entropy: 1,
        device: Device::Touch,
        calm: true,
        ..venue(&Shelf::default())
    });
    host.restart(&Restart { scene: Some(scene.to_owned()), ..Restart::default() }).unwrap();
    let size = vec2(800.0, 500.0);
    host.fit(Viewport { size, clear: Rect { min: Vec2::ZERO, max: size } });
    host
}

fn shapes(host: &mut Host<Ringfall>) -> Vec<Shape> {
    host.picture().painter.shapes().to_vec()
}

#[test]
fn bullets_and_the_hitbox_are_drawn_over_every_explosion() {
    let mut host = host("normal");
    host.step(3100.0).unwrap();
    host.set_paused(false);
    let kills = host.status().stats["kills"];
    while host.status().stats["kills"] == kills {
        host.elapse(1.0 / 60.0);
    }
    host.set_paused(true);
    let exploding = shapes(&mut host);
    // A step of no ticks clears the effects and nothing else.
    host.step(0.0).unwrap();
    let plain = shapes(&mut host);
    let on_top = 3 * (host.status().stats["bullets"] as usize + 1);
    assert!(on_top > 30 && exploding.len() > plain.len());
    assert_eq!(exploding[exploding.len() - on_top..], plain[plain.len() - on_top..]);
}

#[test]
fn every_scene_can_be_drawn_and_inspected_all_the_way_through() {
    for (scene, frames) in [("hard", 200), ("steering", 80), ("stress", 2)] {
        let mut host = host(scene);
        for frame in 0..frames {
            host.set_xray(frame % 2 == 0);
            host.step(41.0).unwrap();
            host.set_paused(false);
            host.elapse(0.05);
            assert!(!format!("{:?}{:?}", shapes(&mut host), host.ui()).contains("NaN"));
        }
    }
}
