//! Gathering, building, training, upkeep and refusals.

use crate::support::Drill;
use formations::rules::buildings::Work::{Barracks, Camp, Farm, Gate, Keep, Tower, Wall};
use formations::rules::orders::Command::{Build, Order, PullDown, Queue, Train};
use formations::rules::orders::{LONGEST_QUEUE, Refusal, Target, Task};
use formations::rules::town::{Goods, MOST_FORMATIONS};
use formations::rules::troops::{Side, Troop};
use glam::{Vec2, vec2};
use playback::StateHash;

/// A point so many cells east and south of the keep.
fn at(east: f32, south: f32) -> Vec2 {
    vec2(48.0 + east, 48.0 + south)
}

/// The first chapter's bare keep, with full stores.
fn rich() -> Drill {
    let mut drill = Drill::scene("campaign");
    drill.war.town.stock = Goods::splat(9000.0);
    drill.play(1);
    drill
}

#[test]
fn farms_give_food_and_camps_give_the_wood_or_stone_beside_them() {
    for (good, work, place) in
        [(0, Farm, at(8.0, 0.0)), (1, Camp, at(-10.0, 8.0)), (2, Camp, at(11.0, 8.0))]
    {
        let (mut with, mut without) = (rich(), rich());
        assert_eq!(with.command(Build(work, place)), None);
        without.play(1);
        assert_eq!(with.war.town.stock, without.war.town.stock - work.plans().price);
        [&mut with, &mut without].into_iter().for_each(|drill| drill.play(600));
        let gained = with.war.town.stock + work.plans().price - without.war.town.stock;
        assert!(gained[good] > 8.0 && gained.abs().element_sum() < gained[good] + 0.1, "{gained}");
    }
}

#[test]
fn a_tower_expands_the_territory() {
    let mut drill = rich();
    assert_eq!(drill.command(Build(Farm, at(26.0, 0.0))), Some(Refusal::OutsideTerritory));
    assert_eq!(drill.command(Build(Tower, at(18.0, 0.0))), None);
    assert_eq!(drill.command(Build(Farm, at(26.0, 0.0))), None);
}

#[test]
fn a_tower_shoots_at_the_horde() {
    let mut drill = Drill::new();
    drill.raise(Tower, 20.0, 40.0);
    let (near, far) =
        (drill.theirs(Troop::Riders, 31.0, 40.0), drill.theirs(Troop::Riders, 20.0, 56.0));
    let whole = drill.health(far);
    drill.play(600);
    assert!(drill.health(near) < whole && drill.health(far) == whole);
}

#[test]
fn a_barracks_trains_each_kind_in_turn_and_they_need_upkeep() {
    let mut drill = rich();
    assert_eq!(drill.command(Train(Troop::Archers)), Some(Refusal::NoBarracks));
    drill.command(Build(Barracks, at(-8.0, 2.0)));
    let income = drill.war.town.income.x;
    Troop::TRAINED.into_iter().for_each(|troop| assert_eq!(drill.command(Train(troop)), None));
    drill.until(|drill| drill.war.town.recruits.is_empty());
    assert!(drill.war.tick > Troop::TRAINED.iter().map(|it| it.traits().training - 60).sum());
    drill.play(600);
    let army: Vec<_> = drill.war.army(Side::Keep).skip(1).map(|(_, it)| it.troop).collect();
    assert_eq!(army, Troop::TRAINED);
    assert!(drill.war.town.income.x < income - 1.5);
    assert!(
        (1..5).all(|one| (0..one).all(|other| drill.gap(one, other) > 4.0)),
        "each has its own ground"
    );
}

#[test]
fn hunger_drains_morale_until_there_is_food() {
    let mut drill = rich();
    drill.war.town.stock.x = 0.0;
    (0..3_u8).for_each(|row| _ = drill.ours(Troop::Riders, 60.0, 40.0 + 9.0 * f32::from(row)));
    drill.play(1500);
    assert!(drill.war.town.is_starving() && drill.get(0).morale < 0.2);
    drill.command(Build(Farm, at(-8.0, 2.0)));
    drill.play(1500);
    assert!(drill.get(0).morale > 0.9);
}

#[test]
fn a_gate_replaces_walls_and_turns_to_fit_them() {
    let mut drill = rich();
    drill.wall(58, 40..56);
    assert_eq!(drill.command(Build(Gate, vec2(58.5, 48.5))), None);
    assert!((47..50).all(|y| drill.war.work_on((58, y).into()) == Some(Gate)));
    assert_eq!(drill.war.town.count(Wall), 13);
}

#[test]
fn a_gate_goes_back_exactly_where_one_fell() {
    let mut drill = Drill::new();
    drill.wall(40, 30..50);
    let (gate, horde) = (drill.raise(Gate, 40.5, 40.5), drill.theirs(Troop::Swordsmen, 48.0, 40.0));
    drill.tell(horde, Task::Attack(Target::Building(gate)));
    drill.until(|drill| !drill.war.building(gate).stands());
    assert_eq!(drill.war.plot_for(Gate, vec2(39.2, 41.9)), drill.war.building(gate).plot);
}

#[test]
fn pulling_down_gives_back_half() {
    let mut drill = rich();
    let before = drill.war.town.stock;
    drill.command(Build(Tower, at(9.0, 0.0)));
    assert_eq!(drill.command(PullDown(at(9.0, 0.0))), None);
    assert_eq!(
        (drill.war.town.count(Tower), drill.war.town.stock),
        (0, before - Tower.plans().price / 2.0)
    );
}

#[test]
fn an_impossible_order_or_placement_is_refused_and_costs_nothing() {
    let mut drill = rich();
    drill.command(Build(Barracks, at(-8.0, 2.0)));
    let horde = drill.theirs(Troop::Riders, 62.0, 38.0);
    drill.war.town.stock = Goods::new(45.0, 50.0, 2.0);
    for (command, why) in [
        (Train(Troop::Spearmen), Refusal::NoFood),
        (Train(Troop::Archers), Refusal::NoWood),
        (Build(Wall, at(9.0, 0.0)), Refusal::NoStone),
        (Train(Troop::HorseArchers), Refusal::NotYours),
        (Build(Keep, at(9.0, 0.0)), Refusal::NotYours),
        (Build(Farm, at(0.0, 0.0)), Refusal::Occupied),
        (Build(Farm, at(-16.0, 8.0)), Refusal::RoughGround),
        (Build(Farm, at(0.0, 30.0)), Refusal::OutsideTerritory),
        (Build(Farm, Vec2::NAN), Refusal::OutsideTerritory),
        (Build(Camp, at(0.0, -8.0)), Refusal::NothingToGather),
        (Build(Farm, at(11.0, -8.0)), Refusal::EnemyNear),
        (PullDown(at(0.0, 0.0)), Refusal::KeepStays),
        (PullDown(at(9.0, 0.0)), Refusal::NothingThere),
        (Order(0, Task::to(at(-25.0, 24.0))), Refusal::NoWay),
        (Order(0, Task::to(vec2(-9.0, 1e30))), Refusal::NoWay),
        (Order(0, Task::Attack(Target::Formation(0))), Refusal::NoEnemy),
        (Order(0, Task::Attack(Target::Building(0))), Refusal::NoEnemy),
        (Order(horde, Task::to(at(9.0, 0.0))), Refusal::NotYours),
        (Order(999, Task::to(at(9.0, 0.0))), Refusal::NotYours),
    ] {
        let mut untouched =
            Drill { war: drill.war.clone(), params: drill.params.clone(), events: Vec::new() };
        untouched.play(1);
        assert_eq!(drill.command(command), Some(why), "{command:?}");
        assert_eq!(StateHash::of(&drill.war), StateHash::of(&untouched.war), "{command:?}");
    }
}

#[test]
fn a_move_to_a_place_that_is_walled_off_is_refused() {
    let mut drill = Drill::new();
    drill.wall(40, 0..80);
    let ours = drill.ours(Troop::Riders, 20.0, 40.0);
    assert_eq!(drill.command(Order(ours, Task::to(vec2(60.0, 40.0)))), Some(Refusal::NoWay));
}

#[test]
fn the_army_and_a_queue_of_orders_have_the_limits_that_their_refusals_state() {
    let mut drill = rich();
    drill.command(Build(Barracks, at(-8.0, 2.0)));
    let trained = (0..).take_while(|_| drill.command(Train(Troop::Spearmen)).is_none()).count();
    let queued =
        (0..).take_while(|_| drill.command(Queue(0, Task::to(at(9.0, 30.0)))).is_none()).count();
    assert_eq!((trained + 1, queued - 1), (MOST_FORMATIONS, LONGEST_QUEUE));
    assert!(Refusal::ArmyFull.words().contains(&MOST_FORMATIONS.to_string()));
    assert!(Refusal::QueueFull.words().contains(&LONGEST_QUEUE.to_string()));
}
