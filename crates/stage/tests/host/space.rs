//! The orbit camera and the meshes.

use glam::{Vec2, Vec3, Vec4Swizzles, vec2, vec3};
use playback::Rng;
use stage::camera::{Rect, Viewport};
use stage::motion::{scatter, turn};
use stage::paint::Colour;
use stage::space::{Instance, Mesh, Orbit, Role};

const VIEWPORT: Viewport = Viewport {
    size: vec2(800.0, 500.0),
    clear: Rect { min: vec2(0.0, 40.0), max: vec2(700.0, 400.0) },
};

/// Seeded orbits, each with a point of the screen.
fn cases() -> impl Iterator<Item = (Orbit, Vec2)> {
    let mut rng = Rng::new(4);
    (0..200).map(move |_| {
        let (yaw, pitch) = (rng.between(-1.0, 1.0), rng.between(0.11, 0.24));
        let (focus, distance) = (scatter(&mut rng, 50.0).extend(0.0), rng.between(10.0, 90.0));
        (
            Orbit { focus, yaw, pitch, distance, range: [5.0, 100.0] },
            VIEWPORT.clear.centre() + scatter(&mut rng, 180.0),
        )
    })
}

#[test]
fn a_click_lands_where_the_gpu_draws() {
    for (orbit, screen) in cases() {
        let lens = orbit.lens(VIEWPORT);
        let point = lens.ground(screen).extend(0.0);
        let clip = lens.to_clip() * point.extend(1.0);
        let drawn = (clip.xy() / clip.w * vec2(0.5, -0.5) + 0.5) * VIEWPORT.size;
        assert!(drawn.distance(screen) < 0.05 && clip.z.abs() < clip.w);
        assert!(lens.project(point).unwrap().0.distance(screen) < 0.05);
    }
}

#[test]
fn panning_zooming_and_pinching_keep_the_ground_under_the_pointer() {
    for (orbit, screen) in cases() {
        let (held, to) = (orbit.lens(VIEWPORT).ground(screen), screen + vec2(30.0, -20.0));
        let [mut panned, mut zoomed, mut pinched] = [orbit; 3];
        panned.pan(VIEWPORT, screen, to);
        zoomed.zoom(VIEWPORT, screen, 3.0);
        pinched.pinch(
            VIEWPORT,
            [screen - 40.0, screen + 40.0],
            [to - vec2(50.0, 55.0), to + vec2(50.0, 55.0)],
        );
        for (moved, under) in [(panned, to), (zoomed, screen), (pinched, to)] {
            assert!(moved.lens(VIEWPORT).ground(under).distance(held) < 0.01);
        }
        assert_eq!(zoomed.distance, (orbit.distance / 3.0).max(5.0));
    }
}

#[test]
fn with_no_yaw_the_screen_is_laid_out_like_the_map() {
    let orbit =
        Orbit { focus: Vec3::ZERO, yaw: 0.0, pitch: 0.15, distance: 30.0, range: [5.0, 100.0] };
    let offset = |point| orbit.lens(VIEWPORT).project(point).unwrap().0 - VIEWPORT.clear.centre();
    assert!(offset(Vec3::X).x > 0.0 && offset(Vec3::Y).y > 0.0 && offset(Vec3::Z).y < 0.0);
}

#[test]
fn every_face_of_a_solid_looks_outwards() {
    let (from, to) = (vec3(-1.0, -0.5, -1.0), vec3(1.0, 0.5, 1.0));
    let solids = [
        Mesh::new(Role::Solid, |mesh| {
            mesh.block(-Vec3::Z, Vec3::splat(2.0), Vec2::splat(0.5), Colour::WHITE)
        }),
        Mesh::new(Role::Solid, |mesh| mesh.rod(from, to, [1.0, 0.5], 5, Colour::WHITE)),
        Mesh::new(Role::Solid, |mesh| mesh.rod(-Vec3::Y, Vec3::Y, [1.0, 0.0], 3, Colour::WHITE)),
    ];
    for mesh in solids {
        for face in mesh.indices().chunks(3) {
            let [a, b, c] =
                [0, 1, 2].map(|corner| mesh.vertices()[usize::from(face[corner])].point);
            assert!((b - a).cross(c - a).dot(a) > 0.0);
        }
    }
}

#[test]
fn a_copy_faces_its_heading() {
    for heading in (0..16).map(|step| turn(step as f32 / 16.0)).chain([Vec2::NEG_X]) {
        let faced = Instance::at(Vec3::ZERO).facing(heading).turn * Vec3::X;
        assert!(faced.distance(heading.extend(0.0)) < 1e-3, "{heading}");
    }
}
