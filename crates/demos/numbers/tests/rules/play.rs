use numbers::rules::board::Swap;
use numbers::rules::{Advice, Command, Event, Pond, SPARE};
use playback::{Game, Outcome, Rng, Run, Setup};

use crate::{POND, give, opened, wait};

const SOLUTION: [Command; 2] = [Command::Swap(0, 1), Command::Swap(7, 4)];
/// Three swaps of one row's pads, done twice, leave it as it was.
const DAWDLE: [Command; 6] = [
    Command::Swap(3, 4),
    Command::Swap(4, 5),
    Command::Swap(3, 4),
    Command::Swap(4, 5),
    Command::Swap(3, 4),
    Command::Swap(4, 5),
];

#[test]
fn meeting_every_sum_in_par_wins_three_stars() {
    let mut run = opened(POND).unwrap();
    give(&mut run, &SOLUTION[..1]);
    assert_eq!(run.events(), [Event::Moved(Swap(0, 1)), Event::Bloomed(3), Event::Bloomed(4)]);
    give(&mut run, &SOLUTION[1..]);
    wait(&mut run);
    assert_eq!((run.game().outcome(), run.game().earned()), (Outcome::Won, 3));
    give(&mut run, &[Command::Next]);
    assert_eq!(
        (run.game().outcome(), run.game().level, run.game().stars),
        (Outcome::Playing, 2, 3)
    );
}

#[test]
fn extra_swaps_cost_stars() {
    let puzzle = opened(POND).unwrap().game().puzzle.clone();
    assert_eq!([2, 3, 4, 5, 7].map(|swaps| puzzle.stars_for(swaps)), [3, 2, 2, 1, 1]);
}

#[test]
fn only_neighbouring_pads_swap() {
    let mut run = opened(POND).unwrap();
    for (a, b) in [(0, 4), (2, 3), (7, 8), (0, 0), (6, 9), (255, 254)] {
        give(&mut run, &[Command::Swap(a, b)]);
        assert_eq!(run.events(), [Event::Refused(a)]);
    }
    assert_eq!(run.game().made(), POND);
}

#[test]
fn undo_reset_and_sliding_back_each_give_the_swap_back() {
    for back in [Command::Undo, Command::Reset, Command::Swap(4, 3)] {
        let mut run = opened(POND).unwrap();
        give(&mut run, &[Command::Swap(3, 4), back]);
        assert_eq!(run.game().made(), POND);
    }
}

#[test]
fn the_last_swap_loses_and_the_pond_can_be_tried_again() {
    let mut run = opened(POND).unwrap();
    give(&mut run, &DAWDLE);
    give(&mut run, &SOLUTION);
    assert_eq!(run.game().puzzle.swaps.len(), 2 + usize::from(SPARE));
    wait(&mut run);
    assert_eq!(run.game().outcome(), Outcome::Lost);
    give(&mut run, &[Command::Reset]);
    assert_eq!((run.game().outcome(), run.game().made().as_str()), (Outcome::Playing, POND));
}

#[test]
fn a_hint_gives_a_best_swap_or_says_to_undo_and_costs_the_third_star() {
    let mut run = opened(POND).unwrap();
    give(&mut run, &[Command::Hint]);
    assert_eq!(run.game().advice, Some(Advice::Swap(Swap(0, 1), 2)));
    give(&mut run, &DAWDLE);
    give(&mut run, &[Command::Hint]);
    assert_eq!(run.game().advice, Some(Advice::Undo));
    give(&mut run, &[Command::Reset]);
    give(&mut run, &SOLUTION);
    assert_eq!(run.game().earned(), 2);
}

#[test]
fn the_bot_finishes_whatever_a_player_leaves_at_any_level() {
    let mut rng = Rng::new(1);
    for level in 1..=24 {
        let mut setup = Setup::new::<Pond>(level);
        setup.params.set("level", level as f64).unwrap();
        let mut run = Run::<Pond>::new(setup);
        for _ in 0..SPARE - 1 {
            let Swap(a, b) = rng.pick(run.game().puzzle.board.swaps().into_iter()).unwrap();
            give(&mut run, &[Command::Swap(a, b)]);
        }
        assert_eq!(run.autoplay(3_000), Outcome::Won, "level {level}");
    }
}

#[test]
fn random_commands_never_panic_and_every_position_can_be_saved() {
    let (mut rng, mut run) = (Rng::new(2), Run::<Pond>::new(Setup::new::<Pond>(2)));
    for _ in 0..4_000 {
        let [a, b] = [(); 2].map(|()| rng.below(14) as u8);
        let choices = [Command::Undo, Command::Reset, Command::Hint, Command::Next];
        give(
            &mut run,
            &[choices.get(rng.below(40) as usize).copied().unwrap_or(Command::Swap(a, b))],
        );
        assert_eq!(opened(&run.game().made()).unwrap().game().puzzle, run.game().puzzle);
    }
}
