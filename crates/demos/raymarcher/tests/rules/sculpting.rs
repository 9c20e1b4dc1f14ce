use glam::{Vec3, vec3};
use playback::{Game, Run};
use raymarcher::field::Ray;
use raymarcher::rules::clay::{FORMS, Form, Lump, MOST_LUMPS, Mode, TEAPOT};
use raymarcher::rules::{Command, Lab};

use crate::{give, setup, start};

fn ball(mode: Mode, x: f32) -> Lump {
    Lump { mode, dials: [100, 0, 100, 0, 0, 0], ..Lump::new(Form::Ball, 0) }
        .moved_to(vec3(x, 0.0, 3.0))
}

fn sculpted(lumps: &[Lump]) -> Run<Lab> {
    let mut run = start("studio", 1);
    let added = lumps.iter().map(|&lump| Command::Shape(u8::MAX, lump));
    give(&mut run, &[Command::Clear].into_iter().chain(added).collect::<Vec<_>>());
    run
}

fn opened(made: &str) -> Result<Vec<Lump>, String> {
    let mut setup = setup("studio", 1);
    setup.set_made::<Lab>(made).map_err(|error| error.to_string())?;
    Ok(Lab::new(&setup).lumps)
}

#[test]
fn a_lump_adds_to_carves_or_trims_those_before_it() {
    let solid = |mode| {
        let mut probe = sculpted(&[ball(Mode::Add, -0.5), ball(mode, 0.5)]).game().probe();
        [-1.0, 0.0, 1.0].map(|x| probe.distance(vec3(x, 0.0, 3.0)) < 0.0)
    };
    assert_eq!(
        [Mode::Add, Mode::Carve, Mode::Trim].map(solid),
        [[true; 3], [true, false, false], [false, true, false]]
    );
}

#[test]
fn a_ray_picks_the_lump_that_it_meets_even_if_that_is_a_hole() {
    let run = sculpted(&[ball(Mode::Add, -0.5), ball(Mode::Carve, 0.5)]);
    let part = |x: f32| {
        run.game().pick(Ray { from: vec3(x, 0.0, 3.0), way: Vec3::X * -x.signum() }).unwrap().part
    };
    assert_eq!([part(-9.0), part(9.0)], [1, 2]);
}

#[test]
fn dragging_and_dials_change_the_field_but_not_its_shader() {
    let mut run = start("studio", 1);
    let (glsl, setting) = (run.game().field.glsl(true), run.game().setting());
    let moved = Lump { glaze: 3, ..TEAPOT[0].moved_to(vec3(1.0, 2.0, 3.0)) };
    give(&mut run, &[Command::Shape(0, moved), Command::Turn(2, 1, 80)]);
    assert_eq!(run.game().field.glsl(true), glsl);
    assert_ne!(run.game().setting(), setting);
    assert!(run.game().probe().distance(vec3(1.0, 2.0, 3.0)) < 0.0);
    give(&mut run, &[Command::Shape(0, Lump { mode: Mode::Carve, ..moved })]);
    assert_ne!(run.game().field.glsl(true), glsl);
}

#[test]
fn a_full_sculpture_survives_a_link_and_takes_no_more() {
    let lumps = (0..MOST_LUMPS + 3)
        .map(|n| Lump::new(FORMS[n % 4].0, n as u8 % 6).moved_to(Vec3::splat(n as f32 / 7.0)));
    let lab = sculpted(&lumps.collect::<Vec<_>>()).game().clone();
    assert_eq!(lab.lumps.len(), MOST_LUMPS);
    assert_eq!(opened(&lab.made()), Ok(lab.lumps));
    assert_eq!(opened(&sculpted(&[]).game().made()), Ok(Vec::new()));
}

#[test]
fn version_one_opens_however_it_is_typed() {
    let lump =
        Lump { mode: Mode::Carve, dials: [80, 20, 150, 30, 45, 60], ..Lump::new(Form::Box, 2) };
    for text in [
        "1.box-carve-2-500-500-380-80-20-150-30-45-60",
        "1. Box - CARVE-2-500-500-380-80-20-150-30-45-60\r\n",
    ] {
        assert_eq!(opened(text), Ok(vec![lump]));
    }
}

#[test]
fn a_bad_sculpture_is_refused_with_its_cause() {
    let good = ".ball-add-0-500-500-380-60-35-100-0-0-0";
    for (text, cause) in [
        (format!("2{good}"), "version"),
        (format!("1{good}.ball-add-0-500"), "shape 2 "),
        (format!("1{}", good.replace("60", "251")), "shape 1 "),
        (format!("1{}", good.replace("ball", "cone")), "shape 1 "),
        (format!("1{}", good.repeat(MOST_LUMPS + 1)), "up to 48"),
    ] {
        assert!(opened(&text).unwrap_err().contains(cause), "{text}");
    }
    assert!(setup("arcades", 1).set_made::<Lab>("1").is_err());
}

#[test]
fn the_tour_gives_a_visitor_their_sculpture_back() {
    let lumps = [ball(Mode::Add, -0.5), ball(Mode::Carve, 0.5)];
    let mut run = sculpted(&lumps);
    run.autoplay(500);
    assert_eq!(run.game().lumps.len(), 3);
    run.autoplay(700);
    assert_eq!(run.game().lumps, lumps);
}
