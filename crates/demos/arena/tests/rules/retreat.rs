//! The gunner's retreat, and the scene that shows it.

use arena::rules::body::Act;
use arena::rules::enemy::Kind::{Fighter, Gunner};
use arena::rules::moves::Move;
use arena::rules::retreat::{Ray, Search};
use arena::rules::terrain::Obstacle;
use arena::rules::yard::{Layout, TOUR};
use arena::rules::{Command, Crossing, Event};
use glam::{Vec2, vec2};
use playback::{Game, Rng, Setup};

use crate::support::Ring;

fn setup(made: &str) -> Result<Setup, String> {
    let mut setup = Setup::new::<Crossing>(1);
    setup.set_scene::<Crossing>("retreat").unwrap();
    setup.set_made::<Crossing>(made).map_err(|error| error.to_string())?;
    Ok(setup)
}

/// The scene with one of its own layouts, played until the gunner has searched.
fn searched(name: &str) -> (Ring, Vec<Ray>) {
    let setup = setup(&TOUR.iter().find(|it| it.0 == name).unwrap().1.write()).unwrap();
    let mut ring = Ring { game: Crossing::new(&setup), params: setup.params, events: Vec::new() };
    ring.until(|ring| ring.enemy().board.search.is_some());
    let rays = ring.enemy().board.search.unwrap().rays(&ring.game.terrain);
    (ring, rays)
}

#[test]
fn a_gunner_retreats_only_once_it_has_been_hit_and_its_stagger_has_ended() {
    let mut ring = Ring::new(&[(Gunner, vec2(0.0, -2.0))]);
    ring.wait(20);
    for _ in 0..3 {
        assert_eq!(ring.enemy().board.search, None);
        ring.game.hit(0, Move::Cut);
        ring.wait(20);
    }
    assert_eq!(ring.enemy().board.search, None);
    ring.until(|ring| !ring.enemy().is_reeling());
    assert_eq!(ring.until(|ring| ring.is_running("Run")), 1);
    ring.until(|ring| !ring.is_running("Run"));
    assert!((ring.enemy().body.at.length() - 7.0).abs() < 0.5);
}

#[test]
fn it_first_tries_the_point_behind_itself_on_a_circle_round_the_player() {
    let (ring, rays) = searched("Open ground");
    assert_eq!(rays.len(), 1);
    assert!(rays[0].point.distance(ring.game.hero.body.at + vec2(0.0, -7.0)) < 1e-4);
    assert_eq!(ring.enemy().board.goal, rays[0].point);
}

#[test]
fn a_blocked_ray_widens_the_angle_to_each_side() {
    let (ring, rays) = searched("Wall behind");
    let angles: Vec<_> = rays.iter().map(|ray| ray.angle).collect();
    assert_eq!(angles, [0.0, 15.0, -15.0, 30.0, -30.0, 45.0]);
    assert!(rays[..5].iter().all(|ray| matches!(ray.blocked, Some((_, Obstacle::Wall(_))))));
    assert!(rays.iter().all(|ray| (ray.point.distance(ring.game.hero.body.at) - 7.0).abs() < 1e-4));
}

#[test]
fn at_last_it_runs_to_behind_the_player() {
    let (mut ring, rays) = searched("Dead end");
    assert!(rays.last().is_some_and(|ray| ray.blocked.is_none() && ray.angle.abs() > 120.0));
    ring.until(|ring| ring.enemy().body.at.y > ring.game.hero.body.at.y + 4.0);
}

#[test]
fn with_no_way_out_it_stands_and_fights() {
    let (mut ring, rays) = searched("Boxed in");
    assert!(
        rays.len() == 24 && rays[23].angle == 180.0 && rays.iter().all(|ray| ray.blocked.is_some())
    );
    assert!(ring.is_running("Stand and fight") && ring.enemy().body.act == Act::Attack(Move::Club));
    ring.until(|ring| {
        ring.events.iter().any(|it| matches!(it, Event::Swung { attack: Move::Club, .. }))
    });
}

#[test]
fn the_barrier_blocks_a_ray_only_while_it_is_up() {
    let mut terrain = Ring::new(&[]).game.terrain;
    let search =
        Search { gunner: vec2(8.0, 0.0), player: vec2(6.0, 0.0), radius: 7.0, widen: 15.0 };
    assert!(matches!(search.rays(&terrain)[0].blocked, Some((_, Obstacle::Barrier))));
    terrain.closed = None;
    assert_eq!(search.retreat(&terrain, drop), Some(vec2(13.0, 0.0)));
}

#[test]
fn bodies_do_not_block_a_ray() {
    let mut ring = Ring::new(&[(Gunner, vec2(0.0, -2.0)), (Fighter, vec2(0.0, -5.0))]);
    ring.game.enemies[0].board.shaken = true;
    ring.wait(1);
    assert_eq!(ring.enemy().board.goal, vec2(0.0, -7.0));
}

#[test]
fn a_dragged_layout_travels_in_a_link() {
    let (mut ring, _) = searched("Wall behind");
    assert_eq!(ring.game.made(), "");
    let mut rng = Rng::new(4);
    for piece in 0..6 {
        let at = vec2(rng.between(-20.0, 20.0), rng.between(-20.0, 20.0));
        ring.order(&[Command::Place(piece, at), Command::Angle(piece, -35)]);
    }
    let opened = Crossing::new(&setup(&ring.game.made()).unwrap());
    assert_eq!(opened.terrain.walls, ring.game.terrain.walls);
    assert_eq!(opened.yard.unwrap().layout, ring.game.yard.unwrap().layout);
}

#[test]
fn a_released_layout_still_reads_however_it_is_spaced() {
    let released = "1.0.20.0.0.0.-26.0.-34.-12.120.62.50.130.-62.50.50";
    let layout = Layout::read(released).unwrap();
    assert_eq!(
        (layout.place(0), layout.place(3), layout.angles[1]),
        (Vec2::Y * 2.0, vec2(-3.4, -1.2), 120)
    );
    assert_eq!(Layout::read(&format!("\u{feff} {}\r\n", released.replace('.', " . "))), Ok(layout));
}

#[test]
fn a_bad_layout_is_refused_with_its_cause() {
    let good = TOUR[0].1.write();
    for (made, cause) in [
        (good.replacen('1', "2", 1), "not version 1"),
        (good[..18].to_owned(), "cut short"),
        (good.replace("-26", "-260"), "from -105 to 105, not “-260”"),
        (good.replace("120", "north"), "angle must be a whole number"),
        (good.repeat(2).replace("501.", "50."), "more than four walls"),
    ] {
        let refusal = setup(&made).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(Setup::new::<Crossing>(1).set_made::<Crossing>(&good).is_err());
}
