//! What the view hands to the GPU.

use city::rules::City;
use city::view::Saltlight;
use playback::Game;
use stage::Demo;
use stage::film::Step;

use crate::support::{Drawer, frames, visit};

#[test]
fn every_uniform_of_every_pass_is_given_finite_numbers() {
    for scene in City::SCENES {
        let mut host =
            visit(&Drawer::default(), &format!("v=1&scene={}&at=300&xray=1", scene.name));
        let film = host.picture().film;
        assert!(film.floats().iter().all(|number| number.is_finite()));
        for (index, step) in film.steps().iter().enumerate() {
            let (Step::Cover(program) | Step::Meshes(program, ..)) = step else { continue };
            for uniform in program.uniforms().iter().filter(|uniform| uniform.floats > 0) {
                // The host sets the first, and the second is empty when no shock wave shows.
                let optional = ["resolution", "rings"].contains(&uniform.name);
                let given = film.value(uniform.name, index).len();
                assert!(optional || given >= uniform.floats * uniform.count, "{}", uniform.name);
            }
        }
    }
}

#[test]
fn the_shaders_number_their_terms_as_the_xray_does() {
    let shader = include_str!("../../src/view/shaders/terms.glsl");
    for (term, layer) in Saltlight::LAYERS[1..18].iter().enumerate() {
        let name = layer.name.replace(" wave", "").to_uppercase();
        assert!(
            [',', ';'].iter().any(|end| shader.contains(&format!(" {name} = {term}{end}"))),
            "{name}"
        );
    }
}

#[test]
fn the_longest_and_the_shortest_tracks_can_be_drawn() {
    let zigzag: String =
        (0..64).map(|n| format!(".{}-{}-{}", n % 2 * 6000, n * 90, 40 + n % 3 * 600)).collect();
    for points in [&zigzag, ".9-9-99.9-9-99.9-9-99"] {
        for kind in ["road.open", "rail.loop", "rail.open"] {
            let mut host = visit(
                &Drawer::default(),
                &format!("v=1&scene=spline&xray=1&made=1.{kind}{points}"),
            );
            frames(&mut host, 2);
            assert!(host.link().contains(points));
            assert!(host.picture().film.instances().iter().all(|copy| copy.at.is_finite()));
            host.ui();
        }
    }
}
