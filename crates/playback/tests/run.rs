//! Recording and rewinding, on a toy game whose state depends on everything that ever went in.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use playback::{Bot, Game, Order, Outcome, Param, Params, Run, Scene, Seat, Setup, Tick};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::Serialize;

const GAIN: Param = Param::slider("gain", "Gain", "", [0.0, 1.0, 9.0]);

thread_local! {
    static TICKS_PLAYED: Cell<u32> = const { Cell::new(0) };
    static ALLOCATED: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static COUNTING: Counting = Counting;

#[expect(unsafe_code, reason = "it only counts what it passes to the system's allocator")]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get() + layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        ALLOCATED.set(ALLOCATED.get() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Its seed is also the size of its ballast.
#[derive(Clone, Serialize)]
struct Mixer {
    mix: u64,
    ballast: Vec<u8>,
}

#[derive(Default)]
struct Echo;

impl Bot<Mixer> for Echo {
    fn play(&mut self, game: &Mixer, _: &Params, _: Seat, commands: &mut Vec<u8>) {
        commands.extend(game.mix.is_multiple_of(3).then_some(game.mix as u8));
    }
}

const LONGEST_REPLAY: Tick = 120;

impl Game for Mixer {
    type Command = u8;
    type Event = ();
    type Bot = Echo;
    const SCENES: &'static [Scene] = &[Scene { name: "only", title: "", goal: "" }];
    const PARAMS: &'static [Param] = &[GAIN];

    fn longest_replay(_: &Setup) -> Tick {
        LONGEST_REPLAY
    }

    fn new(setup: &Setup) -> Self {
        Self { mix: 1, ballast: vec![0; setup.seed as usize] }
    }

    fn tick(&mut self, orders: &[Order<u8>], params: &Params, _: &mut Vec<()>) {
        TICKS_PLAYED.set(TICKS_PLAYED.get() + 1);
        let inputs =
            orders.iter().map(|order| u64::from(order.command) + 300 * u64::from(order.seat.0));
        for input in inputs.chain([params.get(&GAIN) as u64]) {
            self.mix = (self.mix ^ input).wrapping_mul(0x100_0000_01b3).rotate_left(5);
        }
    }

    fn outcome(&self) -> Outcome {
        Outcome::Playing
    }

    fn stats(&self) -> Vec<(&'static str, f64)> {
        Vec::new()
    }

    fn seats(&self) -> u8 {
        2
    }

    fn heap_bytes(&self) -> usize {
        self.ballast.len()
    }
}

fn give(run: &mut Run<Mixer>, command: u8) {
    run.advance(&[Seat(0)], &[Order { seat: Seat(0), command }]);
}

#[derive(Clone, Debug)]
enum Move {
    Play(u8, u32),
    Tune(u8),
    Seek(proptest::sample::Index),
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let one = prop_oneof![
        (0..3_u8, 1..200_u32).prop_map(|(command, ticks)| Move::Play(command, ticks)),
        (0..9_u8).prop_map(Move::Tune),
        any::<proptest::sample::Index>().prop_map(Move::Seek),
    ];
    proptest::collection::vec(one, 1..40)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_seek_finds_the_state_that_was_there(moves in moves(), budget in 2_000..40_000_usize) {
        let mut run = Run::<Mixer>::with_budget(Setup::new::<Mixer>(100), budget);
        let now = |run: &Run<Mixer>| (run.hash(), run.params().get(&GAIN));
        let mut seen = vec![now(&run)];
        for step in moves {
            match step {
                Move::Play(command, ticks) => for _ in 0..ticks {
                    give(&mut run, command);
                    if seen.get(run.tick() as usize).is_none_or(|then| then.0 != run.hash()) {
                        seen.truncate(run.tick() as usize);
                        seen.push(now(&run));
                    }
                },
                Move::Tune(gain) => {
                    run.tune("gain", gain.into()).unwrap();
                    seen.truncate(run.tick() as usize);
                    seen.push(now(&run));
                }
                Move::Seek(index) => {
                    let ticks: Vec<_> = run.recorded().collect();
                    run.seek(*index.get(&ticks));
                    prop_assert_eq!(run.tick(), *index.get(&ticks));
                }
            }
            prop_assert_eq!(now(&run), seen[run.tick() as usize]);
            prop_assert_eq!(*run.recorded().end() as usize, seen.len() - 1);
        }
    }
}

#[test]
fn the_future_is_kept_until_the_orders_differ() {
    let mut run = Run::<Mixer>::new(Setup::new::<Mixer>(0));
    (0..100).for_each(|_| give(&mut run, 1));
    run.seek(40);
    give(&mut run, 1);
    assert_eq!(run.recorded(), 0..=100);
    give(&mut run, 2);
    assert_eq!(run.recorded(), 0..=42);
}

#[test]
fn a_long_run_of_a_large_game_stays_under_64_mb_and_seeks_replay_little() {
    let before = ALLOCATED.get();
    let mut run = Run::<Mixer>::new(Setup::new::<Mixer>(50_000));
    for _ in 0..200_000 {
        give(&mut run, 1);
        assert!(ALLOCATED.get() - before < 64_000_000);
    }
    let recorded = run.recorded();
    assert!(*recorded.start() > 0, "the run was long enough to forget its start");
    assert!(recorded.clone().count() > 70_000, "keyframes were thinned before any was forgotten");
    for tick in recorded.rev().step_by(997) {
        TICKS_PLAYED.set(0);
        run.seek(tick);
        assert!(TICKS_PLAYED.get() <= LONGEST_REPLAY);
    }
}

#[test]
fn a_tiny_game_with_many_orders_is_bounded_too() {
    let (before, budget) = (ALLOCATED.get(), 200_000);
    let mut run = Run::<Mixer>::with_budget(Setup::new::<Mixer>(0), budget);
    for tick in 0..100_000 {
        give(&mut run, 1);
        run.tune("gain", f64::from(tick % 9)).unwrap();
        assert!(ALLOCATED.get() - before < 2 * budget as isize);
    }
}

#[test]
fn bots_play_only_the_seats_without_people() {
    let hash = |people: &[Seat]| {
        let mut run = Run::<Mixer>::new(Setup::new::<Mixer>(0));
        (0..50).for_each(|_| run.advance(people, &[]));
        run.hash()
    };
    let mut untouched = Mixer::new(&Setup::new::<Mixer>(0));
    (0..50).for_each(|_| untouched.tick(&[], &Setup::new::<Mixer>(0).params, &mut Vec::new()));
    assert_eq!(hash(&[Seat(0), Seat(1)]), playback::StateHash::of(&untouched));
    assert_ne!(hash(&[Seat(0)]), hash(&[Seat(1)]));
}

#[test]
fn a_bad_parameter_is_refused_and_changes_nothing() {
    let mut run = Run::<Mixer>::new(Setup::new::<Mixer>(0));
    for value in [-1.0, 10.0, f64::NAN, f64::INFINITY] {
        assert_eq!(
            run.tune("gain", value).unwrap_err().to_string(),
            "“gain” must be a number from 0 to 9"
        );
    }
    assert!(run.tune("pain", 1.0).unwrap_err().to_string().contains("there are gain"));
    assert_eq!(run.params().changed().count(), 0);
}
