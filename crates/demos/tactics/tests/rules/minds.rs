//! What the utility AI makes of small positions.

use tactics::mind::forecast::{FULL_DAMAGE, Forecast};
use tactics::mind::{Input, Mind};
use tactics::rules::Job;
use tactics::rules::plan::{Act, Plan};
use tactics::rules::site::Cover;
use tactics::rules::unit::Role::{Boss, Doc, Doorman};
use tactics::rules::unit::{Role, Side, Stance, Unit};

use crate::support::{GUARD, at, choice, fight, params};

fn simulate(job: &Job, to: &str, act: Act) -> [f32; 6] {
    Forecast::new(&job.site, &job.board, GUARD.into()).simulate(Plan {
        unit: GUARD,
        to: at(to),
        act,
    })
}

#[test]
fn a_simulated_shot_is_worth_exactly_its_odds() {
    let mut job = fight(&[('t', "e6")], &[(Doc, "d6")], &[(Doorman, "h6")]);
    job.board.units[0].health = 2;
    let inputs = simulate(&job, "h6", Act::Shoot(0));
    assert_eq!(inputs[Input::Knockout as usize], 0.5);
    assert_eq!(inputs[Input::Damage as usize], 0.5 * 2.0 / FULL_DAMAGE);
    // In the future where Doc is down, he does not shoot back.
    let idle = simulate(&job, "h6", Act::Overwatch);
    assert_eq!(inputs[Input::Danger as usize], idle[Input::Danger as usize] / 2.0);
}

#[test]
fn a_simulation_counts_the_overwatch_on_the_way() {
    let mut job = fight(&[], &[(Doc, "d6")], &[(Doorman, "h6")]);
    job.board.units[4].health = 2;
    let free = simulate(&job, "h4", Act::Shoot(0))[Input::Damage as usize];
    job.board.units[0].stance = Stance::Overwatch;
    // Doc hits seven times in ten, and then there is no shot.
    let watched = simulate(&job, "h4", Act::Shoot(0))[Input::Damage as usize];
    assert!((watched - 0.3 * free).abs() < 1e-5, "{watched} {free}");
}

#[test]
fn flanking_emerges() {
    let job = fight(&[('p', "g6")], &[(Doc, "f6")], &[(Boss, "i2")]);
    let cover = |from| job.site.cover_against(at("f6"), from);
    let plan = choice(&job, &job.board, GUARD, &[]);
    assert_eq!(
        (cover(at("i2")), cover(plan.to), plan.act),
        (Cover::Full, Cover::None, Act::Shoot(0))
    );
}

#[test]
fn only_simulation_can_tell_a_flank_from_a_shot_into_cover() {
    let job = fight(&[('p', "g6")], &[(Doc, "f6")], &[(Boss, "i2")]);
    let mut forecast = Forecast::new(&job.site, &job.board, GUARD.into());
    let plans = ["i2", "f2"].map(|to| Plan { unit: GUARD, to: at(to), act: Act::Shoot(0) });
    let [front, flank] = plans.map(|plan| forecast.guess(plan)[Input::Damage as usize]);
    assert_eq!(front, flank);
    let [front, flank] = plans.map(|plan| forecast.simulate(plan)[Input::Damage as usize]);
    assert!(flank > 3.0 * front);
}

#[test]
fn focused_fire_emerges() {
    let mut job = fight(&[], &[(Doc, "e5"), (Doc, "d8")], &[(Doorman, "h6")]);
    for wounded in [0, 1] {
        [job.board.units[wounded].health, job.board.units[1 - wounded].health] = [3, 7];
        assert_eq!(choice(&job, &job.board, GUARD, &[]).act, Act::Shoot(wounded as u8));
    }
}

#[test]
fn it_shoots_from_cover_that_faces_the_enemy() {
    let job = fight(&[('t', "h5")], &[(Doc, "d6")], &[(Doorman, "j7")]);
    let plan = choice(&job, &job.board, GUARD, &[]);
    assert_eq!((plan.to, plan.act), (at("i5"), Act::Shoot(0)));
}

#[test]
fn a_weight_or_a_curve_changes_the_choice() {
    let job = fight(&[('t', "h5")], &[(Doc, "d6")], &[(Doorman, "j7")]);
    let usual = choice(&job, &job.board, GUARD, &[]);
    assert_ne!(choice(&job, &job.board, GUARD, &[("steady-danger", 0.0)]), usual);
    assert_ne!(choice(&job, &job.board, GUARD, &[("mid-danger", 95.0)]), usual);
    assert_eq!(choice(&job, &job.board, GUARD, &[("wary-danger", 0.0)]), usual);
}

#[test]
fn personalities_differ_only_in_their_weights() {
    let mind = |role| Mind::of(&Unit::new(role, Side::House, at("b2")), &params(&[]));
    let minds = Role::STAFF.map(mind);
    for pair in minds.windows(2) {
        let [a, b] = [0, 1].map(|index| pair[index].scorer.considerations());
        assert!(a != b && a.iter().zip(b).all(|(a, b)| (a.input, a.curve) == (b.input, b.curve)));
    }
}
