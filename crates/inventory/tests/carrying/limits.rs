//! Stack, slot and weight limits.

use inventory::{Inventory, Item, Limits, Refusal};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Its weight, and how many stack.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Thing(u32, u32);

impl Item for Thing {
    fn weight(self) -> u32 {
        self.0
    }
    fn stack(self) -> u32 {
        self.1
    }
}

const FEATHER: Thing = Thing(0, 5);
const BOLT: Thing = Thing(1, 3);
const ANVIL: Thing = Thing(9, 1);
const THINGS: [Thing; 3] = [FEATHER, BOLT, ANVIL];
const LIMITS: Limits = Limits { slots: 3, weight: 12 };

fn counts(bag: &Inventory<Thing>) -> Vec<u32> {
    bag.stacks().iter().map(|stack| stack.count).collect()
}

#[test]
fn a_full_stack_spills_into_a_new_slot_and_an_emptied_one_frees_it() {
    let mut bag = Inventory::new(LIMITS);
    bag.add(BOLT, 2).unwrap();
    bag.add(FEATHER, 1).unwrap();
    bag.add(BOLT, 2).unwrap();
    assert_eq!(counts(&bag), [3, 1, 1]);
    bag.remove(BOLT, 2).unwrap();
    assert_eq!(counts(&bag), [2, 1]);
}

#[test]
fn a_refusal_names_its_limit_and_changes_nothing() {
    let mut bag = Inventory::new(LIMITS);
    bag.add(ANVIL, 1).unwrap();
    let before = bag.clone();
    assert_eq!(bag.add(BOLT, 4), Err(Refusal::TooHeavy));
    assert_eq!(bag.add(FEATHER, 11), Err(Refusal::NoSlot));
    assert_eq!(bag.add(ANVIL, u32::MAX), Err(Refusal::TooHeavy));
    assert_eq!(bag.remove(ANVIL, 2), Err(Refusal::TooFew));
    assert_eq!(bag, before);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn a_change_succeeds_exactly_when_plain_counts_would_fit(
        changes in prop::collection::vec((0..3usize, -6..7i32), 0..40),
    ) {
        let (mut bag, mut model) = (Inventory::new(LIMITS), [0; 3]);
        for (kind, change) in changes {
            let mut wanted = model;
            wanted[kind] += change;
            let pairs = || THINGS.iter().zip(wanted).map(|(thing, n)| (thing, n.max(0) as u32));
            let slots: u32 = pairs().map(|(thing, n)| n.div_ceil(thing.1)).sum();
            let weight: u32 = pairs().map(|(thing, n)| n * thing.0).sum();
            let fits = wanted[kind] >= 0 && slots <= LIMITS.slots && weight <= LIMITS.weight;
            let apply = if change < 0 { Inventory::remove } else { Inventory::add };
            prop_assert_eq!(apply(&mut bag, THINGS[kind], change.unsigned_abs()).is_ok(), fits);
            if fits {
                model = wanted;
                prop_assert_eq!((bag.stacks().len() as u32, bag.weight()), (slots, weight));
            }
            prop_assert_eq!(THINGS.map(|thing| bag.count(thing) as i32), model);
        }
    }
}
