use glam::{IVec2, Vec3, vec3};
use playback::Rng;
use raymarcher::field::{Field, Ray, Setting, Shape, TILE, Term, ball, block, ring, rod, twist};

use crate::{any_place, any_way, scenes, start, worlds};

/// The distance to a shape that hangs far above the ground.
fn distance(build: impl FnOnce(Term) -> Shape, at: Vec3) -> f32 {
    let up = Vec3::Z * 100.0;
    let field = Field::record(|p| [matt(p.pick("z")), build(p - up)]);
    field.probe(&Setting::default()).distance(at + up)
}

fn matt(distance: Term) -> Shape {
    Shape::new(0, distance, Vec3::ONE)
}

#[track_caller]
fn near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 1e-4, "{found} is not {expected}");
}

#[test]
fn primitives_give_true_distances() {
    near(distance(|p| matt(ball(p, 1.0)), vec3(3.0, 4.0, 0.0)), 4.0);
    near(distance(|p| matt(block(p, Vec3::ONE)), vec3(4.0, 5.0, 0.5)), 5.0);
    near(distance(|p| matt(block(p, Vec3::ONE)), vec3(0.0, 0.75, 0.0)), -0.25);
    near(distance(|p| matt(ring(p, 3.0, 0.5)), vec3(0.0, 0.0, 4.0)), 4.5);
    near(distance(|p| matt(rod(p, 2.0, 0.5)), vec3(3.0, 0.0, -6.0)), 4.5);
}

#[test]
fn union_subtraction_and_intersection_keep_the_right_parts() {
    let inside = |join: fn(Shape, Shape) -> Shape| {
        let pair = |p: Term| join(matt(ball(p + Vec3::X, 1.5)), matt(ball(p - Vec3::X, 1.5)));
        [-2.0, 0.0, 2.0].map(|x| distance(pair, Vec3::X * x) < 0.0)
    };
    assert_eq!(inside(Shape::union), [true, true, true]);
    assert_eq!(inside(Shape::subtract), [true, false, false]);
    assert_eq!(inside(Shape::intersect), [false, true, false]);
}

#[test]
fn a_blend_bridges_a_gap_and_leaves_the_rest_alone() {
    let pair = |p: Term| matt(ball(p + Vec3::X, 0.9)).blend(matt(ball(p - Vec3::X, 0.9)), 0.8);
    near(distance(pair, Vec3::ZERO), 0.1 - 0.8 / 4.0);
    near(distance(pair, Vec3::X * 3.0), 1.1);
}

#[test]
fn a_twist_turns_a_plank_as_it_rises() {
    let plank = |p| matt(block(twist(p, std::f32::consts::FRAC_PI_2.into()), vec3(2.0, 0.2, 5.0)));
    let inside = [vec3(1.5, 0.0, 0.0), vec3(1.5, 0.0, 1.0), vec3(0.0, 1.5, 1.0)]
        .map(|at| distance(plank, at) < 0.0);
    assert_eq!(inside, [true, false, true]);
}

#[test]
fn no_field_claims_room_that_is_not_there() {
    let mut rng = Rng::new(1);
    for scene in scenes() {
        let lab = start(scene, 3).game().clone();
        let mut probe = lab.probe();
        for _ in 0..20_000 {
            let at = any_place(&lab, &mut rng);
            let room = probe.distance(at).max(0.0);
            let within = at + any_way(&mut rng) * room * 0.98;
            assert!(room == 0.0 || probe.distance(within) > -1e-3, "{scene} at {at}");
        }
    }
}

#[test]
fn bounds_never_overstate_and_are_exact_near_a_surface() {
    let mut rng = Rng::new(2);
    for scene in scenes() {
        let lab = start(scene, 4).game().clone();
        let (mut probe, mut skipped) = (lab.probe(), 0);
        for _ in 0..20_000 {
            let at = any_place(&lab, &mut rng);
            let (rough, exact) = (probe.roughly(at, 1.0), probe.distance(at));
            assert!(
                rough <= exact + 1e-4 && (rough > 1.0 || rough == exact),
                "{scene} at {at}: {rough}, {exact}"
            );
            skipped += u32::from(rough != exact);
        }
        assert!(skipped > 100, "{scene} used a bound {skipped} times");
    }
}

#[test]
fn nothing_is_above_a_ceiling() {
    let mut rng = Rng::new(3);
    for scene in worlds() {
        let lab = start(scene, 5).game().clone();
        let (mut probe, ceiling) = (lab.probe(), lab.world().unwrap().ceiling);
        assert!(
            (0..20_000).all(|_| probe.distance(any_place(&lab, &mut rng).with_z(ceiling)) > 0.0),
            "{scene}"
        );
    }
}

#[test]
fn tiles_meet_exactly_and_differ_even_a_million_kilometres_out() {
    let mut rng = Rng::new(4);
    for scene in worlds() {
        let lab = start(scene, 6).game().clone();
        let probe = |tile| lab.field.probe(&Setting { tile, ..lab.setting() });
        let far = IVec2::new(3_906_250, -77);
        let (mut here, mut next, mut differing) = (probe(far), probe(far + 1), 0);
        for _ in 0..2_000 {
            let at = any_place(&lab, &mut rng);
            let seam = here.distance(at) - next.distance(at - vec3(TILE, TILE, 0.0));
            assert!(seam.abs() < 2e-3, "{scene} at {at}: {seam}");
            differing += u32::from((here.distance(at) - next.distance(at)).abs() > 0.1);
        }
        assert!(differing > 200, "{scene} repeats");
    }
}

#[test]
fn long_strides_find_the_same_surfaces_in_fewer_steps() {
    let mut rng = Rng::new(5);
    let lab = start("uplands", 7).game().clone();
    let (mut probe, mut steps) = (lab.probe(), [0, 0]);
    for _ in 0..500 {
        let ray = Ray { from: lab.pilot.position, way: any_way(&mut rng) };
        let [short, long] = [0, 1].map(|which| {
            ray.trace(&mut probe, 200.0, [1.0, 2.0][which], &mut |_| steps[which] += 1)
        });
        if let Some((short, long)) = short.zip(long) {
            // A ray that only grazes a crag may count as a hit for one and not the other, but none goes through.
            let mut between = (0..=20).map(|part| short + (long - short) * part as f32 / 20.0);
            assert!(
                between.all(|along| probe.distance(ray.at(along)) > -0.02),
                "{short} and {long}"
            );
        }
    }
    assert!(steps[1] * 10 < steps[0] * 9, "{steps:?}");
}

#[test]
fn the_shader_names_what_is_shared_and_branches_only_if_bounded() {
    let field = Field::record(|p| {
        let centred = p - Vec3::Z;
        [matt(p.pick("z")), Shape::within(ball(centred, 2.0), || matt(ring(centred, 1.5, 0.5)))]
    });
    let expected = "float things(vec3 p, float margin) {
    vec3 v1 = p - vec3(0.0, 0.0, 1.0);
    float v2 = length(v1) - 2.0;
    if (v2 <= margin) {
        float v3 = length(vec2(length(v1.xy) - 1.5, v1.z)) - 0.5;
        v2 = v3;
    }
    return v2;
}";
    assert!(field.glsl(true).contains(expected), "{}", field.glsl(true));
    assert!(!field.glsl(false).contains("if ("));
}
