//! The camera and the page's moments, without a browser.

use arena::rules::enemy::Kind;
use arena::rules::{Crossing, Event};
use arena::view::Cordon;
use glam::{Vec2, vec2};
use playback::{Run, Setup};
use stage::Demo;
use stage::camera::{Rect, Viewport};

#[test]
fn the_camera_keeps_everyone_in_the_fight_on_screen() {
    for (size, top, bottom) in
        [(vec2(1280.0, 756.0), 44.0, 64.0), (vec2(390.0, 760.0), 104.0, 200.0)]
    {
        let clear = Rect { min: Vec2::Y * top, max: size - Vec2::Y * bottom };
        let (mut view, mut run) =
            (Cordon::default(), Run::<Crossing>::new(Setup::new::<Crossing>(5)));
        let (screen, mut seen, mut missed) = (Rect { min: Vec2::ZERO, max: size }, 0, 0);
        for _ in 0..6000 {
            run.autoplay(1);
            let game = run.game();
            view.camera(game, Viewport { size, clear });
            view.animate(game, 1.0 / 60.0, true);
            let lens = view.lens(game);
            let shows = |at: Vec2| {
                lens.project(at.extend(1.0)).is_some_and(|(point, _)| screen.contains(point))
            };
            assert!(shows(game.hero.body.at), "the player, at tick {}", run.tick());
            for enemy in game.foes().filter(|enemy| enemy.board.alert) {
                seen += 1;
                missed += u32::from(!shows(enemy.body.at));
            }
        }
        assert!(seen > 5000 && missed == 0, "{missed} of {seen}");
    }
}

#[test]
fn the_link_to_a_thinking_gunner_shows_it_hit_once_and_running() {
    assert!(include_str!("../../page/page.md").contains("seed=6&fight=3&at=730&"));
    let mut setup = Setup::new::<Crossing>(6);
    setup.params.set("fight", 3.0).unwrap();
    let mut run = Run::<Crossing>::new(setup);
    run.autoplay(730);
    let gunner = |game: &Crossing| *game.foes().find(|enemy| enemy.kind == Kind::Gunner).unwrap();
    let first = gunner(run.game()).id;
    run.autoplay(120);
    let (game, now) = (run.game(), gunner(run.game()));
    let hits =
        game.recent.iter().filter(|(_, it)| matches!(it, Event::Hit { id, .. } if *id == first));
    assert_eq!((now.id, hits.count(), now.board.shaken), (first, 1, true));
    assert!(now.board.search.unwrap().retreat(&game.terrain, drop).is_some());
}
