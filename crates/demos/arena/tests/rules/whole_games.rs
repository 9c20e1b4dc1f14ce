//! From the bridge to the Provost.

use arena::bot::Duellist;
use arena::rules::hero::Deed;
use arena::rules::items::Item;
use arena::rules::terrain::{PLAZA, centre};
use arena::rules::{Command, Crossing, Event};
use glam::{Vec2, vec2};
use playback::{Bot, Game, Outcome, Rng, Seat, Setup};

use crate::support::Ring;

fn start(seed: u64, fight: u32) -> Ring {
    let mut setup = Setup::new::<Crossing>(seed);
    setup.params.set("fight", fight.into()).unwrap();
    Ring { game: Crossing::new(&setup), params: setup.params, events: Vec::new() }
}

/// Plays the bot's commands, or those of them that `keeps`, to an outcome.
fn play(ring: &mut Ring, keeps: impl Fn(Command) -> Option<Command>) -> Outcome {
    for _ in 0..36_000 {
        let mut commands = Vec::new();
        Duellist.play(&ring.game, &ring.params, Seat(0), &mut commands);
        ring.order(&commands.into_iter().filter_map(&keeps).collect::<Vec<_>>());
        if ring.game.outcome() != Outcome::Playing {
            break;
        }
    }
    ring.game.outcome()
}

/// Only runs at the enemy and presses attack.
fn mash(command: Command) -> Option<Command> {
    match command {
        Command::Steer(_) => Some(command),
        Command::Do(Deed::Light | Deed::Heavy, aim) => Some(Command::Do(Deed::Light, aim)),
        _ => None,
    }
}

#[test]
fn a_barrier_closes_each_of_three_encounters_and_a_finale() {
    let mut ring = start(1, 1);
    assert_eq!(play(&mut ring, Some), Outcome::Won);
    ring.events.retain(|event| matches!(event, Event::Closed | Event::Cleared));
    assert_eq!(ring.events, [Event::Closed, Event::Cleared].repeat(4));
}

#[test]
fn the_bot_goes_on_through_all_three_districts() {
    for seed in 0..6 {
        let mut ring = start(seed, 1);
        for district in 0..3 {
            assert_eq!(
                (play(&mut ring, Some), ring.game.district()),
                (Outcome::Won, district),
                "seed {seed}"
            );
            ring.order(&[Command::GoOn]);
        }
        assert_eq!(ring.game.outcome(), Outcome::Won);
    }
}

#[test]
fn mashing_one_button_wins_the_first_fight_but_not_the_district() {
    for seed in 0..10 {
        let mut ring = start(seed, 1);
        assert_eq!(play(&mut ring, mash), Outcome::Lost);
        assert!(ring.game.fight > 0);
    }
}

#[test]
fn a_loss_can_be_tried_again_for_half_the_score() {
    let mut ring = start(1, 1);
    play(&mut ring, mash);
    let (fight, score) = (ring.game.fight, ring.game.score);
    ring.order(&[Command::GoOn]);
    assert_eq!(
        (ring.game.outcome(), ring.game.fight, ring.game.score),
        (Outcome::Playing, fight, score / 2)
    );
    assert_eq!((ring.game.terrain.closed, ring.game.wave), (None, 0));
}

#[test]
fn random_commands_never_panic_or_put_anyone_off_the_map() {
    for seed in 0..12 {
        let (mut ring, mut rng) = (start(seed, seed as u32 + 1), Rng::new(seed));
        if seed % 4 == 0 {
            ring.game = Crossing::new(&Setup {
                scene: &Crossing::SCENES[1],
                ..Setup::new::<Crossing>(seed)
            });
        }
        for _ in 0..3000 {
            let wild = [Vec2::NAN, Vec2::INFINITY, Vec2::MAX, Vec2::ZERO, Vec2::splat(1e-30)];
            let tame = vec2(rng.between(-9.0, 9.0), rng.between(-12.0, 7.0));
            let way = wild.get(rng.below(30) as usize).copied().unwrap_or(tame);
            let (item, number) = (Item::PERSONAL[rng.below(5) as usize], rng.below(256) as u8);
            let commands = [
                Command::Steer(way),
                Command::Do([Deed::Light, Deed::Heavy, Deed::Dodge][usize::from(number) % 3], way),
                Command::Lock,
                Command::Browse(number < 20),
                Command::Use(item),
                Command::Discard(item),
                Command::Craft(item),
                Command::Bind(item),
                Command::Select(number as i8),
                Command::GoOn,
                Command::Place(number % 8, way),
                Command::Angle(number, i32::MIN + i32::from(number)),
                Command::Preset(number),
            ];
            ring.order(commands.get(rng.below(120) as usize).copied().as_slice());
            let middle = centre(ring.game.plaza());
            assert!(
                ring.game.hero.body.at.x.abs() < PLAZA
                    && ring.game.hero.body.facing.is_normalized()
            );
            assert!(ring.game.enemies.iter().all(|enemy| enemy.body.at.distance(middle) < PLAZA));
        }
    }
}
