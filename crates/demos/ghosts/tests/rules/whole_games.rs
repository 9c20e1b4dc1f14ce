//! Whole games: the bot, a player who does nothing, and one who does anything.

use crate::support::run;
use ghosts::rules::geometry::Heading;
use ghosts::rules::{Chase, Command};
use ghosts::view::Hedgelight;
use glam::{Vec2, vec2};
use playback::{Game, Order, Outcome, Rng, Seat};
use stage::camera::{Rect, Viewport};
use stage::host::{Host, Venue};
use stage::input::{Device, Signal, Source, Stroke, Tool};
use stage::ui::Action;

use crate::venue::{Shelf, venue};

#[test]
fn the_bot_wins_at_least_7_of_any_10_seeds() {
    let won: Vec<_> = (0..100)
        .map(|seed| run("surround", seed * 7919).autoplay(36_000) == Outcome::Won)
        .collect();
    assert!(won.iter().filter(|&&won| !won).count() <= 3);
}

#[test]
fn a_player_who_does_nothing_loses() {
    for seed in 0..10 {
        let mut run = run("surround", seed);
        (0..10_000).for_each(|_| run.advance(&[Seat(0)], &[]));
        assert_eq!(run.game().outcome(), Outcome::Lost);
    }
}

#[test]
fn the_pack_catches_the_bot_more_often_than_the_classic_ghosts() {
    let catches = |scene| -> u32 {
        let game = |seed| {
            let mut run = run(scene, seed);
            run.autoplay(36_000);
            run.game().boards[0].catches
        };
        (0..100).map(game).sum()
    };
    assert!(catches("surround") > catches("classic") * 3 / 2);
}

#[test]
fn side_by_side_goes_from_level_to_level_until_one_board_is_out_of_lives() {
    let mut run = run("side-by-side", 3);
    let outcome = run.autoplay(200_000);
    let [pack, classic] = &run.game().boards[..] else { panic!("there are two boards") };
    assert!(pack.level.0 > 1 && classic.level.0 > 1);
    assert_eq!(outcome == Outcome::Lost, pack.lives == 0);
    assert_eq!(outcome == Outcome::Won, pack.lives > 0 && classic.lives == 0);
    assert_ne!(outcome, Outcome::Playing);
}

#[test]
fn random_commands_and_sliders_never_panic_and_always_rewind() {
    for seed in 0..30 {
        let mut rng = Rng::new(seed);
        let mut run = run(Chase::SCENES[seed as usize % 3].name, seed);
        let mut hashes = Vec::new();
        for _ in 0..4_000 {
            if rng.below(100) == 0 {
                let param = rng.pick(Chase::PARAMS.iter()).unwrap();
                let value =
                    rng.pick([param.min, param.max, param.min.midpoint(param.max)].into_iter());
                run.tune(param.name, value.unwrap().into()).unwrap();
            }
            let command = Heading::ALL
                .get(rng.below(5) as usize)
                .map_or(Command::NextLevel, |&h| Command::Turn(h));
            let order =
                (rng.below(6) == 0).then_some(Order { seat: Seat(rng.below(3) as u8), command });
            run.advance(if seed % 2 == 0 { &[Seat(0)] } else { &[] }, order.as_slice());
            hashes.push(run.hash());
        }
        for _ in 0..20 {
            run.seek(1 + rng.below(4_000));
            assert_eq!(run.hash(), hashes[run.tick() as usize - 1]);
        }
    }
}

#[test]
fn the_view_draws_every_frame_of_a_visitor_who_presses_everything() {
    let mut host = Host::<Hedgelight>::new(Venue {
        entropy: 3,
        device: Device::Touch,
        ..venue(&Shelf::default())
    });
    let mut rng = Rng::new(3);
    for _ in 0..12_000 {
        let at = vec2(rng.between(-50.0, 900.0), rng.between(-50.0, 900.0));
        let index = rng.below(Chase::PARAMS.len() as u32) as usize;
        let param = Chase::PARAMS[index];
        let keys = [
            "ArrowUp", "KeyA", "KeyS", "KeyD", "Enter", "Enter", "Escape", "KeyX", "KeyR",
            "Period", "Space",
        ];
        match rng.below(400) {
            0 => host.act(Action::Scene, rng.below(3).into()),
            1 => host.act(Action::Tune(index), rng.between(param.min, param.max).into()),
            2 => host.act(Action::Seek, rng.below(3_000).into()),
            3..=8 => host.set_autopilot(true),
            9..=10 => host.click(at),
            11..=12 => host.act(Action::Demo(rng.below(4)), 0.0),
            13..=16 => {
                let stroke =
                    rng.pick([Stroke::Down, Stroke::Move, Stroke::Up].into_iter()).unwrap();
                let tool = [Tool::Finger, Tool::Primary][rng.below(2) as usize];
                host.signal(Signal::Pointer { id: 0, tool, stroke, at });
            }
            17..=36 => {
                let key = Source::Key(rng.pick(keys.into_iter()).unwrap());
                host.signal(Signal::Down(key));
                host.signal(Signal::Up(key));
            }
            _ => {}
        }
        host.elapse(0.1);
        let size = at.abs();
        host.fit(Viewport { size, clear: Rect { min: Vec2::ZERO, max: size } });
        assert!(host.picture().painter.shapes().len() > 20);
        assert!(!host.ui().children.is_empty());
    }
}
