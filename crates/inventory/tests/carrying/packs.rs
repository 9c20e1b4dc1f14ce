//! Carry limits, crafting and the hotbar.

use inventory::{Craftable, Hotbar, Item, Limits, Need, Pack, Refusal};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use self::Ware::{Arrow, Bow, Cord, Stick, Trap};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ware {
    Stick,
    Cord,
    Arrow,
    Bow,
    Trap,
}

const WARES: [Ware; 5] = [Stick, Cord, Arrow, Bow, Trap];

impl Item for Ware {
    fn weight(self) -> u32 {
        u32::from(self == Bow)
    }
    fn stack(self) -> u32 {
        [4, 9, 2, 1, 1][self as usize]
    }
    fn most(self) -> u32 {
        [10, 5, 5, 9, 2][self as usize]
    }
}

impl Craftable for Ware {
    fn is_material(self) -> bool {
        matches!(self, Stick | Cord)
    }
    fn recipe(self) -> &'static [(Self, u32)] {
        match self {
            Stick | Cord => &[],
            Arrow => &[(Stick, 1)],
            Bow => &[(Stick, 2), (Cord, 1)],
            Trap => &[(Stick, 1), (Cord, 2), (Arrow, 1)],
        }
    }
}

fn pack(contents: &[(Ware, u32)]) -> Pack<Ware> {
    let mut pack = Pack::new(Limits { slots: 4, weight: 0 }, Limits { slots: 4, weight: 2 });
    contents.iter().for_each(|&(ware, count)| assert_eq!(pack.pick_up(ware, count), 0));
    pack
}

#[test]
fn what_is_over_any_limit_is_left_over() {
    let mut pack = pack(&[]);
    assert_eq!(pack.pick_up(Stick, u32::MAX), u32::MAX - 10, "the most carried");
    assert_eq!(pack.pick_up(Bow, 3), 1, "the weight");
    assert_eq!(pack.pick_up(Arrow, 5), 1, "the slots");
    assert_eq!([pack.materials(), pack.personal()].map(|half| half.stacks().len()), [3, 4]);
}

#[test]
fn a_craft_that_cannot_finish_takes_nothing() {
    for (contents, ware, refusal) in [
        (&[(Stick, 2)][..], Bow, Refusal::TooFew),
        (&[(Stick, 1), (Arrow, 5)], Arrow, Refusal::TooMany),
        (&[(Stick, 2), (Cord, 1), (Bow, 2)], Bow, Refusal::TooHeavy),
        (&[(Stick, 1), (Bow, 2), (Trap, 2)], Arrow, Refusal::NoSlot),
        (&[(Stick, 1)], Cord, Refusal::NoRecipe),
    ] {
        let mut after = pack(contents);
        assert_eq!((after.can_craft(ware), after.craft(ware)), (Err(refusal), Err(refusal)));
        assert_eq!(after, pack(contents));
    }
}

#[test]
fn a_craft_may_use_the_slot_that_an_ingredient_leaves() {
    let mut pack = pack(&[(Stick, 1), (Cord, 3), (Arrow, 1), (Bow, 2), (Trap, 1)]);
    assert_eq!(pack.needs(Trap).nth(1), Some(Need { item: Cord, held: 3, needed: 2 }));
    assert_eq!(pack.craft(Trap), Ok(()));
    assert_eq!(WARES.map(|ware| pack.count(ware)), [0, 1, 0, 2, 2]);
}

#[test]
fn the_hotbar_goes_round_the_kinds_and_outlasts_them() {
    let (mut pack, mut hotbar) = (pack(&[(Arrow, 3), (Bow, 1), (Trap, 1)]), Hotbar::default());
    let cross = |hotbar: &Hotbar<_>, pack: &Pack<_>| {
        [-1, 0, 1].map(|step| hotbar.slot(pack.personal(), step))
    };
    assert_eq!(cross(&hotbar, &pack), [Trap, Arrow, Bow].map(Some));
    hotbar.turn(pack.personal(), 1);
    assert_eq!(cross(&hotbar, &pack), [Arrow, Bow, Trap].map(Some));
    pack.remove(Bow, 1).unwrap();
    assert_eq!(cross(&hotbar, &pack), [Trap, Arrow, Trap].map(Some));
    assert_eq!(cross(&hotbar, &self::pack(&[])), [None; 3]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(11), ..ProptestConfig::default() })]

    #[test]
    fn no_sequence_of_operations_makes_or_loses_an_item(
        operations in prop::collection::vec((0..3, 0..5usize, 0..7u32), 0..60),
    ) {
        let (mut pack, mut ground, mut ledger) = (pack(&[]), [12, 9, 3, 1, 1], [12, 9, 3, 1, 1]);
        for (operation, kind, count) in operations {
            let ware = WARES[kind];
            match operation {
                0 => {
                    let offered = count.min(ground[kind]);
                    ground[kind] -= offered - pack.pick_up(ware, offered);
                }
                1 => ground[kind] += pack.remove(ware, count).map_or(0, |()| count),
                _ if pack.craft(ware).is_ok() => {
                    ledger[kind] += 1;
                    ware.recipe().iter().for_each(|&(part, used)| ledger[part as usize] -= used);
                }
                _ => {}
            }
            prop_assert_eq!(WARES.map(|ware| pack.count(ware) + ground[ware as usize]), ledger);
            prop_assert!(WARES.iter().all(|&ware| pack.count(ware) <= ware.most()));
            let mut stacks = pack.materials().stacks().iter().chain(pack.personal().stacks());
            prop_assert!(stacks.all(|stack| (1..=stack.item.stack()).contains(&stack.count)));
        }
    }
}
