//! The inventory, the hotbar and crafting, as the game uses them.

use arena::rules::enemy::Kind::Bearer;
use arena::rules::items::Item::{self, Cell, Gel, Patch, Plating, Prism, Pulse, Scrap, Wire};
use arena::rules::supplies::Pile;
use arena::rules::{Command, Event};
use glam::{Vec2, vec2};
use inventory::{Craftable, Need};
use playback::Rng;

use crate::support::Ring;

const MATERIALS: [Item; 5] = [Scrap, Wire, Gel, Cell, Prism];

/// A fight whose one enemy is kept staggering.
fn lull() -> Ring {
    let mut ring = Ring::new(&[(Bearer, vec2(0.0, -9.0))]);
    ring.game.enemies[0].board.hit = Some(u32::MAX);
    ring.wait(30);
    ring
}

fn drop_at(ring: &mut Ring, item: Item, count: u32, at: Vec2) {
    ring.game.piles.push(Pile { item, count, at, since: 0, spurned: false });
}

#[test]
fn sixteen_slots_are_for_materials_and_sixteen_are_personal() {
    let pack = lull().game.pack;
    for (half, materials) in [(pack.materials(), true), (pack.personal(), false)] {
        assert_eq!(half.limits().slots, 16);
        assert!(
            !half.stacks().is_empty()
                && half.stacks().iter().all(|it| it.item.is_material() == materials)
        );
    }
}

#[test]
fn materials_only_show_their_amounts() {
    let mut ring = lull();
    let before = (ring.game.pack.clone(), ring.game.hotbar);
    ring.order(&[Command::Use(Gel), Command::Discard(Gel), Command::Bind(Gel)]);
    assert_eq!((ring.game.pack, ring.game.hotbar), before);
    assert_eq!(ring.events, [Event::Refused(Gel); 3]);
}

#[test]
fn each_item_has_its_own_stack_and_limit_and_the_rest_stays_on_the_ground() {
    let mut ring = lull();
    drop_at(&mut ring, Patch, 9, Vec2::ZERO);
    drop_at(&mut ring, Prism, 9, Vec2::ZERO);
    ring.wait(1);
    let stacks = |half: &inventory::Inventory<Item>, item| -> Vec<_> {
        half.stacks().iter().filter(|it| it.item == item).map(|it| it.count).collect()
    };
    assert_eq!(stacks(ring.game.pack.personal(), Patch), [3, 2]);
    assert_eq!(stacks(ring.game.pack.materials(), Prism), [2, 2, 2]);
    assert_eq!(ring.game.piles.iter().map(|pile| pile.count).collect::<Vec<_>>(), [6, 3]);
}

#[test]
fn using_an_item_spends_it_unless_it_would_do_nothing() {
    let mut ring = lull();
    ring.order(&[Command::Use(Patch)]);
    assert_eq!(ring.game.pack.count(Patch), 2);
    ring.game.hero.body.health = 10.0;
    ring.order(&[Command::Use(Patch)]);
    assert_eq!((ring.game.pack.count(Patch), ring.game.hero.body.health), (1, 50.0));
}

#[test]
fn what_is_discarded_lies_there_until_the_player_leaves_and_comes_back() {
    let mut ring = lull();
    ring.order(&[Command::Discard(Pulse)]);
    ring.wait(60);
    assert_eq!((ring.game.pack.count(Pulse), ring.game.piles.len()), (0, 1));
    for at in [Vec2::X * 5.0, Vec2::ZERO] {
        ring.game.hero.body.at = at;
        ring.wait(1);
    }
    assert_eq!((ring.game.pack.count(Pulse), ring.game.piles.len()), (1, 0));
}

#[test]
fn bind_sets_the_top_slot_and_the_others_follow_the_selected_item() {
    let mut ring = lull();
    let cross = |ring: &Ring| {
        [-1, 0, 1].map(|step| ring.game.hotbar.slot(ring.game.pack.personal(), step).unwrap())
    };
    assert_eq!(cross(&ring), [Patch, Pulse, Plating]);
    ring.order(&[Command::Bind(Pulse), Command::Select(1)]);
    assert_eq!((ring.game.hotbar.bound, cross(&ring)), (Some(Pulse), [Pulse, Plating, Patch]));
}

#[test]
fn each_recipe_is_one_to_three_materials_in_the_items_own_data() {
    for item in Item::PERSONAL {
        let recipe = item.data().recipe;
        assert!(
            (1..=3).contains(&recipe.len()) && recipe.iter().all(|(part, _)| part.is_material())
        );
    }
    let needs: Vec<_> = lull().game.pack.needs(Pulse).collect();
    assert_eq!(
        needs,
        [Need { item: Scrap, held: 2, needed: 2 }, Need { item: Cell, held: 0, needed: 1 }]
    );
}

#[test]
fn a_refused_use_has_a_reason() {
    let mut ring = lull();
    ring.order(&[Command::Use(Patch)]);
    assert_eq!(ring.events, [Event::Refused(Patch)]);
    assert_eq!(ring.game.objection_to(Patch), Some("Health is full"));
    ring.game.hero.body.health -= 1.0;
    assert_eq!(ring.game.objection_to(Patch), None);
    ring.game.pack.remove(Patch, 2).unwrap();
    assert_eq!(ring.game.objection_to(Patch), Some("None left"));
}

#[test]
fn a_craft_that_cannot_finish_takes_nothing() {
    let mut ring = lull();
    ring.game.pack.pick_up(Patch, 3);
    let before = ring.game.pack.clone();
    ring.order(&[Command::Craft(Pulse), Command::Craft(Patch)]);
    assert_eq!((ring.game.pack, ring.events), (before, [Pulse, Patch].map(Event::Refused).into()));
}

#[test]
fn the_fight_waits_while_the_inventory_is_open() {
    let mut ring = Ring::new(&[(Bearer, vec2(0.0, -9.0))]);
    ring.order(&[Command::Browse(true), Command::Craft(Patch)]);
    ring.wait(100);
    assert_eq!((ring.enemy().body.at, ring.game.pack.count(Patch)), (vec2(0.0, -9.0), 3));
}

#[test]
fn no_sequence_of_commands_makes_or_loses_an_item() {
    let all: Vec<_> = MATERIALS.into_iter().chain(Item::PERSONAL).collect();
    let census = |ring: &Ring| -> Vec<u32> {
        let lying =
            |item| ring.game.piles.iter().filter(move |it| it.item == item).map(|it| it.count);
        all.iter().map(|&item| ring.game.pack.count(item) + lying(item).sum::<u32>()).collect()
    };
    for seed in 0..20 {
        let (mut ring, mut rng, mut crafts) = (lull(), Rng::new(seed), 0);
        all.iter().for_each(|&item| {
            drop_at(&mut ring, item, rng.below(40), Vec2::X * rng.between(0.0, 6.0))
        });
        let mut ledger = census(&ring);
        for _ in 0..400 {
            let command =
                rng.pick([Command::Use, Command::Discard, Command::Craft].into_iter()).unwrap();
            (ring.game.hero.body.at, ring.game.hero.body.health) =
                (Vec2::X * rng.between(0.0, 6.0), 50.0);
            ring.order(&[command(all[rng.below(10) as usize])]);
            for event in ring.events.drain(..) {
                match event {
                    Event::Used(item) => ledger[item as usize] -= 1,
                    Event::Crafted(item) => {
                        item.recipe()
                            .iter()
                            .for_each(|&(part, count)| ledger[part as usize] -= count);
                        ledger[item as usize] += 1;
                        crafts += 1;
                    }
                    _ => {}
                }
            }
            assert_eq!(census(&ring), ledger);
        }
        assert!(crafts > 0);
    }
}

#[test]
fn after_a_fight_the_loot_that_fits_flies_to_the_player() {
    let mut ring = lull();
    ring.game.pack.pick_up(Gel, 99);
    drop_at(&mut ring, Cell, 1, Vec2::X * 9.0);
    drop_at(&mut ring, Gel, 1, Vec2::X * 9.0);
    ring.wait(60);
    assert_eq!(ring.game.pack.count(Cell), 0);
    ring.game.wave = 2;
    ring.game.enemies.clear();
    ring.wait(60);
    assert_eq!((ring.game.pack.count(Cell), ring.game.piles[0].at), (1, Vec2::X * 9.0));
}
