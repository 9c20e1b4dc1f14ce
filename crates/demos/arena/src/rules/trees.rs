//! Each enemy's behaviour tree, and the subtrees that they share.

use ai::behaviour::{
    Entry, Node, action, check, cooldown, finally, parallel, race, repeat, selector, sequence,
    timeout, wait, when,
};

use super::enemy::{Enemy, Kind};
use super::mind::Mind;
use super::moves::Move;

/// The first branch of every tree, so a hit interrupts anything.
fn stagger<'a>() -> impl Node<Mind<'a>> {
    when("Hit", Mind::is_reeling, action("Stagger", Mind::reel))
}

/// Walks from place to place until it is sure of the player, and then tells the others.
fn patrol<'a>() -> impl Node<Mind<'a>> {
    let round = sequence("Round", (action("Walk", Mind::stroll), wait("Pause", 50)));
    let search = race("Search", (action("Watch", Mind::watch), repeat("Patrol", round)));
    when("Unaware", Mind::is_unaware, sequence("Detect", (search, action("Alarm", Mind::alarm))))
}

/// Holds one of the turns to attack, and gives it back however the attack ends.
fn in_turn<'a>(attack: impl Node<Mind<'a>>) -> impl Node<Mind<'a>> {
    let turn = sequence("Attack", (action("Take turn", Mind::take_turn), attack));
    when("Its turn", Mind::is_next, finally("Give turn back", Mind::end_turn, turn))
}

fn strike<'a>(name: &'static str, attack: Move) -> impl Node<Mind<'a>> {
    action(name, move |mind: &mut Mind, ticks| mind.strike(attack, ticks))
}

/// Closes to within a move's reach, or gives up after three seconds, and then makes it.
fn melee<'a>(name: &'static str, attack: Move) -> impl Node<Mind<'a>> {
    let approach = action("Close in", move |mind: &mut Mind, _| mind.close_in(attack));
    sequence("Melee", (timeout("3 s", 180, approach), strike(name, attack)))
}

fn fighter<'a>() -> impl Node<Mind<'a>> {
    let leap = sequence("Leap", (check("Room", Mind::can_leap), strike("Thrust", Move::Thrust)));
    let attack = selector("Choose", (cooldown("7 s", 420, leap), melee("Slash", Move::Slash)));
    selector("Fighter", (stagger(), patrol(), in_turn(attack), action("Circle", Mind::circle)))
}

fn bearer<'a>() -> impl Node<Mind<'a>> {
    let steps = (action("Face player", Mind::face), action("Advance", Mind::advance));
    let attack = in_turn(melee("Bash", Move::Bash));
    selector("Shield bearer", (stagger(), patrol(), attack, parallel("Block", steps)))
}

fn gunner<'a>() -> impl Node<Mind<'a>> {
    let run = timeout("3 s", 180, action("Run", Mind::flee));
    let retreat = sequence("Retreat", (action("Find a way out", Mind::find_way_out), run));
    let escape = selector("Escape", (retreat, strike("Stand and fight", Move::Club)));
    let shoot =
        sequence("Fire", (check("Clear shot", Mind::has_shot), strike("Shoot", Move::Shot)));
    selector(
        "Gunner",
        (
            stagger(),
            patrol(),
            when("Shaken", Mind::is_shaken, finally("Calm down", Mind::calm_down, escape)),
            in_turn(shoot),
            action("Reposition", Mind::reposition),
        ),
    )
}

fn provost<'a>() -> impl Node<Mind<'a>> {
    let fan = sequence("Fire", (check("Far", Mind::is_far), strike("Barrage", Move::Barrage)));
    let slam = sequence("Crush", (check("Near", Mind::is_near), strike("Slam", Move::Slam)));
    let choices =
        (cooldown("4 s", 240, fan), cooldown("6 s", 360, slam), melee("Sweep", Move::Sweep));
    let attack = in_turn(selector("Choose", choices));
    selector("Provost", (stagger(), patrol(), attack, action("Circle", Mind::circle)))
}

/// Evaluates an expression with `$tree` as the tree of a kind. Each tree is a type of its own.
macro_rules! with_tree {
    ($kind:expr, |$tree:ident| $body:expr) => {
        with_tree!($kind, $tree, $body, Fighter fighter Bearer bearer Gunner gunner Provost provost)
    };
    ($kind:expr, $tree:ident, $body:expr, $($variant:ident $build:ident)+) => {
        match $kind {
            $(Kind::$variant => {
                let $tree = &$build();
                $body
            })+
        }
    };
}

/// Ticks an enemy's tree, or aborts it if the enemy has fallen.
pub fn think(mind: &mut Mind) {
    let mut memory = mind.me.memory;
    with_tree!(mind.me.kind, |tree| if mind.me.body.is_present() {
        memory.tick(tree, mind);
    } else {
        memory.abort(tree, mind);
    });
    mind.me.memory = memory;
}

/// An enemy's tree, and how each node last stood.
pub fn report(enemy: &Enemy) -> Vec<Entry> {
    with_tree!(enemy.kind, |tree| enemy.memory.report(tree))
}
