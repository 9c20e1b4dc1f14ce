//! The run: walking, working, and what guards and devices make of it.

use crate::support::{Trial, after, go, work};
use glam::ivec2;
use heist::rules::banks::Duty::{Post, Round};
use heist::rules::catalogue::Item::{Cash, Drill, Gold, Jammer, Keycard, Lockpick};
use heist::rules::catalogue::Member::{Juno, Moss, Pike, Wren};
use heist::rules::catalogue::{Decoy, Item, Member, Ware};
use heist::rules::facing::Facing;
use heist::rules::fixture::Snag;
use heist::rules::guard::State::{self, Investigate, Patrolling, Return, Search, Suspicious};
use heist::rules::night::{End, Watcher};
use heist::rules::plan::Cue;
use heist::rules::thief::Doing;
use heist::rules::tuning::DAWN;

fn end(trial: &Trial) -> End {
    trial.last().end.unwrap().0
}

/// The states that the guard goes through.
fn states(trial: &Trial) -> Vec<State> {
    let mut states: Vec<_> =
        trial.nights().iter().map(|night| night.guards[0].mind.state()).collect();
    states.dedup();
    states
}

#[test]
fn a_member_waits_and_then_takes_the_shortest_way_between_waypoints() {
    let trial = Trial::new(&["V#.", "..."], None).with(Wren, &[], &[after(2, go(2, 0))]);
    let cells = [[0, 0], [0, 0], [0, 0], [0, 1], [1, 1], [2, 1], [2, 0], [2, 0]];
    assert_eq!(trial.trail(), cells.map(Into::into));
}

#[test]
fn a_route_goes_round_a_locked_door_until_it_is_opened() {
    let rows = ["V.K..", ".###.", "....."];
    let round = Trial::new(&rows, None).with(Wren, &[], &[go(4, 1)]);
    let through = Trial::new(&rows, None).with(Wren, &[Keycard], &[work(2, 0), go(4, 1)]);
    assert_eq!([round, through].map(|trial| trial.trail().contains(&ivec2(2, 0))), [false, true]);
}

#[test]
fn each_lock_takes_its_own_tool_and_an_expert_is_faster() {
    let beats = |door: &str, member: Member, gear: &[Item]| {
        let nights = Trial::new(&[door], None).with(member, gear, &[work(1, 0)]).nights();
        let doings = || nights.iter().map(|night| night.crew.last().unwrap().doing);
        match doings().nth(1) {
            Some(Doing::Snagged(snag)) => Err(snag),
            _ => Ok(doings().filter(|doing| matches!(doing, Doing::Working(..))).count()),
        }
    };
    assert_eq!([Wren, Pike].map(|member| beats("VL", member, &[Lockpick])), [Ok(12), Ok(4)]);
    assert_eq!([Wren, Pike].map(|member| beats("VD", member, &[])), [Ok(8), Ok(16)]);
    assert_eq!([Wren, Pike].map(|member| beats("VS", member, &[Drill])), [Ok(14), Ok(28)]);
    assert_eq!([beats("VL", Wren, &[Drill]), beats("VK", Wren, &[Keycard])], [Ok(10), Ok(2)]);
    assert_eq!(beats("VK", Wren, &[Drill]), Err(Snag::Needs(Keycard)));
    assert_eq!(beats("VS", Wren, &[Lockpick]), Err(Snag::Needs(Drill)));
}

#[test]
fn a_lockpick_is_used_up_and_a_keycard_is_not() {
    let lane = [work(1, 0), work(2, 0), go(3, 0)];
    assert_eq!(
        end(&Trial::new(&["VLL."], None).with(Wren, &[Lockpick], &lane)),
        End::LockedOut(Wren)
    );
    assert_eq!(
        end(&Trial::new(&["VKK."], None).with(Wren, &[Keycard], &lane)),
        End::LeftBehind(Wren)
    );
}

#[test]
fn one_member_waits_at_a_door_until_another_opens_it() {
    let trial = Trial::new(&["V.L$"], None).with(Wren, &[], &[work(3, 0), go(0, 0)]).with(
        Pike,
        &[Lockpick],
        &[after(9, work(2, 0)), go(0, 0)],
    );
    assert_eq!(trial.nights()[5].crew[0].doing, Doing::Snagged(Snag::Locked));
    assert_eq!(end(&trial), End::Away);
}

#[test]
fn loot_has_weight_and_so_does_the_drill() {
    let haul = |member, gear: &[Item]| {
        let lane = [work(1, 0), work(2, 0), work(3, 0), go(0, 0)];
        let last = Trial::new(&["VGG$"], None).with(member, gear, &lane).last();
        [Gold, Cash].map(|item| last.crew.last().unwrap().pack.count(item))
    };
    assert_eq!([haul(Wren, &[]), haul(Wren, &[Drill]), haul(Moss, &[])], [[1, 0], [0, 1], [2, 1]]);
}

#[test]
fn the_crew_must_reach_the_loot_and_all_get_out_before_dawn() {
    let ends = |lane: &[_]| end(&Trial::new(&["V.$"], None).with(Wren, &[], lane));
    assert_eq!(ends(&[work(2, 0), go(0, 0)]), End::Away);
    assert_eq!(ends(&[work(2, 0)]), End::LeftBehind(Wren));
    assert_eq!(ends(&[go(2, 0), go(0, 0)]), End::EmptyHanded);
    assert_eq!(ends(&[work(2, 0), after(DAWN, go(0, 0))]), End::Dawn);
}

#[test]
fn a_guard_patrols_a_loop_at_half_the_crews_pace() {
    let trial = Trial::new(&["V#.....", "##....."], Some(Round(&[[2, 0], [6, 0], [6, 1], [2, 1]])));
    let nights = trial.with(Wren, &[], &[after(200, go(0, 0))]).nights();
    let places: Vec<_> = nights.iter().map(|night| night.guards[0].pose.halves).collect();
    assert!(places.windows(2).all(|pair| (pair[1] - pair[0]).abs().element_sum() <= 1));
    for corner in [[4, 0], [12, 0], [12, 2], [4, 2]] {
        assert!(places[..100].contains(&corner.into()) && places[100..].contains(&corner.into()));
    }
}

#[test]
fn a_guard_sees_ahead_but_not_behind_beyond_range_or_through_walls_and_doors() {
    let is_caught = |row: &str, facing, x| {
        let trial = Trial::new(&[row], Some(Post([7, 0], facing)));
        let lane = [go(x, 0), after(30, go(0, 0))];
        end(&trial.with(Wren, &[], &lane)) == End::Caught(Watcher::Guard(0), Wren)
    };
    assert!(is_caught("V.......", Facing::WEST, 3) && is_caught("V....t..", Facing::WEST, 3));
    assert!(is_caught("V.......", Facing::EAST, 6), "within arm's length");
    assert!(!is_caught("V.......", Facing::EAST, 5) && !is_caught("V.......", Facing::WEST, 1));
    assert!(!is_caught("V....#..", Facing::WEST, 3) && !is_caught("V....+..", Facing::WEST, 3));
}

#[test]
fn a_hiding_place_hides() {
    let ends = |row| {
        let trial = Trial::new(&[row], Some(Post([4, 0], Facing::WEST)));
        end(&trial.with(Wren, &[], &[work(1, 0), after(30, go(0, 0))]))
    };
    assert_eq!(
        [ends("Vh..."), ends("V....")],
        [End::EmptyHanded, End::Caught(Watcher::Guard(0), Wren)]
    );
}

#[test]
fn a_glimpse_makes_a_guard_suspect_investigate_search_and_return() {
    let lane = [go(1, 0), go(0, 0), after(120, go(0, 0))];
    let trial = Trial::new(&["V......"], Some(Post([6, 0], Facing::WEST))).with(Wren, &[], &lane);
    assert_eq!(states(&trial), [Patrolling, Suspicious, Investigate, Search, Return, Patrolling]);
    let nights = trial.nights();
    assert!(nights.iter().any(|night| night.guards[0].pose.cell() == ivec2(1, 0)));
    assert!(nights[1].guards[0].suspicion.percent() > 0 && nights[1].noticed);
    let last = &trial.last().guards[0];
    assert_eq!((last.pose.cell(), last.suspicion.percent()), (ivec2(6, 0), 0));
}

#[test]
fn a_guard_hears_a_drill_but_not_a_lockpick_nor_through_a_wall() {
    let is_heard = |row, tool| {
        let trial = Trial::new(&[row], Some(Post([7, 0], Facing::EAST)));
        states(&trial.with(Wren, &[tool], &[work(1, 0)])).contains(&Suspicious)
    };
    assert!(is_heard("VL......", Drill));
    assert!(!is_heard("VL......", Lockpick) && !is_heard("VL..#...", Drill));
}

#[test]
fn a_distraction_fires_at_its_time_and_draws_a_guard_to_its_place() {
    for decoy in Decoy::ALL {
        let trial = Trial::new(&["V#........"], Some(Post([9, 0], Facing::EAST)));
        let mut trial = trial.with(Wren, &[], &[after(200, go(0, 0))]);
        trial.desk.plan.cues[decoy as usize] = Some(Cue { cell: ivec2(3, 0), beat: 20 });
        assert_eq!(states(&trial), [Patrolling], "it has not been paid for");
        trial.desk.buy(Ware::Decoy(decoy)).unwrap();
        let guards: Vec<_> = trial.nights().into_iter().map(|mut n| n.guards.remove(0)).collect();
        assert_eq!(guards.iter().position(|guard| guard.mind.state() == Suspicious), Some(20));
        let searching = guards.iter().filter(|guard| guard.mind.state() == Search);
        assert!(searching.clone().all(|guard| guard.pose.cell() == ivec2(3, 0)));
        assert_eq!(searching.count() > 40, decoy == Decoy::Ringer, "a phone keeps them longer");
        assert_eq!(guards[200].pose.cell(), ivec2(9, 0));
    }
}

#[test]
fn a_camera_raises_the_alarm_unless_it_is_jammed_from_behind() {
    let lane = [work(1, 0), go(3, 0), after(40, go(0, 0))];
    let ends = |gear: &[Item]| end(&Trial::new(&["V>..."], None).with(Wren, gear, &lane));
    assert_eq!(
        [ends(&[]), ends(&[Jammer])],
        [End::Caught(Watcher::Device(0), Wren), End::EmptyHanded]
    );
}

#[test]
fn a_switch_keeps_the_beams_off_for_a_while_and_longer_for_the_electrician() {
    let is_caught = |member, wait| {
        let trial = Trial::new(&["!V=."], None).with(member, &[], &[work(0, 0), go(1, 0)]);
        let trial = trial.with(Wren, &[], &[after(wait, go(3, 0))]);
        end(&trial) == End::Caught(Watcher::Device(1), Wren)
    };
    assert_eq!([0, 10, 100].map(|wait| is_caught(Pike, wait)), [true, false, true]);
    assert_eq!([100, 130].map(|wait| is_caught(Juno, wait)), [false, true]);
}
