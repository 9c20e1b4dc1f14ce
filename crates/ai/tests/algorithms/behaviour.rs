//! Behaviour trees.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};

use ai::behaviour::Status::{Failure, Running, Success};
use ai::behaviour::{
    Kind, Memory, Node, State, Status, action, check, cooldown, finally, invert, parallel, race,
    repeat, selector, sequence, timeout, wait, when,
};

thread_local!(static ALLOCATIONS: Cell<u32> = const { Cell::new(0) });

struct Tally;

#[expect(unsafe_code, reason = "the system's allocator does the work")]
unsafe impl GlobalAlloc for Tally {
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.with(|count| count.update(|count| count + 1));
        unsafe { System.alloc(layout) }
    }
}

#[global_allocator]
static TALLY: Tally = Tally;

#[derive(Clone, Default)]
struct Agent {
    alarm: bool,
    log: String,
}

/// Writes its name on each tick, and ends as `result` on the last.
fn task(name: &'static str, ticks: u32, result: Status) -> impl Node<Agent> {
    action(name, move |agent: &mut Agent, age| {
        agent.log += name;
        if age + 1 < ticks { Running } else { result }
    })
}

fn tidy(mark: &'static str, child: impl Node<Agent>) -> impl Node<Agent> {
    finally(mark, move |agent: &mut Agent| agent.log += mark, child)
}

fn alarmed(child: impl Node<Agent>) -> impl Node<Agent> {
    when("alarm", |agent: &Agent| agent.alarm, child)
}

/// Ticks once for each character of `alarms`, with the alarm on for a `!`. Each tick's log ends with
/// `+` for success, `-` for failure or a space.
fn play(tree: impl Node<Agent>, alarms: &str) -> String {
    let (mut agent, mut memory) = (Agent::default(), Memory::<16>::new());
    for alarm in alarms.chars() {
        agent.alarm = alarm == '!';
        let status = memory.tick(&tree, &mut agent);
        agent.log.push(['+', '-', ' '][status as usize]);
    }
    agent.log
}

#[test]
fn a_sequence_resumes_where_it_was_and_stops_at_a_failure() {
    let steps = (task("a", 1, Success), task("b", 2, Success), task("c", 1, Success));
    assert_eq!(play(sequence("", steps), "...."), "ab bc+ab bc+");
    assert_eq!(play(sequence("", (task("a", 2, Failure), task("b", 1, Success))), ".."), "a a-");
}

#[test]
fn a_selector_takes_the_first_that_does_not_fail_and_does_not_retry_the_others() {
    let options = (task("a", 1, Failure), task("b", 2, Success), task("c", 1, Success));
    assert_eq!(play(selector("", options), ".."), "ab b+");
    assert_eq!(play(selector("", (task("a", 2, Failure), task("b", 1, Failure))), ".."), "a ab-");
}

#[test]
fn a_parallel_waits_for_all_and_a_failure_aborts_the_rest() {
    assert_eq!(
        play(parallel("", (task("a", 1, Success), task("b", 3, Success))), "..."),
        "ab b b+"
    );
    let doomed = (tidy("~", task("a", 9, Success)), task("b", 2, Failure));
    assert_eq!(play(parallel("", doomed), ".."), "ab ab~-");
}

#[test]
fn a_race_ends_with_its_first_finisher() {
    let runners = (task("a", 2, Success), tidy("~", task("b", 9, Failure)));
    assert_eq!(play(race("", runners), ".."), "ab a~+");
}

#[test]
fn an_interruption_cleans_up_from_the_inside_before_the_new_branch_starts() {
    let both = parallel("", (tidy("1", task("a", 9, Success)), tidy("2", task("b", 9, Success))));
    let tree = selector("", (alarmed(task("X", 2, Success)), tidy("3", both)));
    assert_eq!(play(tree, "..!!."), "ab ab 123X X+ab ");
}

#[test]
fn an_aborted_branch_starts_again_from_its_beginning() {
    let chore = sequence("", (task("a", 1, Success), task("b", 9, Success)));
    assert_eq!(play(selector("", (alarmed(task("X", 1, Success)), chore)), "..!."), "ab b X+ab ");
}

#[test]
fn a_guard_that_stops_holding_aborts_its_own_child() {
    let tree = selector("", (alarmed(tidy("~", task("X", 9, Success))), task("a", 9, Success)));
    assert_eq!(play(tree, "!!."), "X X ~a ");
}

#[test]
fn a_check_does_not_interrupt() {
    let asked = sequence("", (check("", |agent: &Agent| agent.alarm), task("X", 1, Success)));
    assert_eq!(play(selector("", (asked, task("a", 2, Success))), ".!!"), "a a+X+");
}

#[test]
fn clean_up_runs_once_however_its_child_ends() {
    assert_eq!(play(tidy("~", task("a", 2, Success)), ".."), "a a~+");
    assert_eq!(play(tidy("~", task("a", 1, Failure)), "."), "a~-");
    let (tree, mut agent) = (tidy("~", task("a", 9, Success)), Agent::default());
    let mut memory = Memory::<2>::new();
    memory.tick(&tree, &mut agent);
    memory.abort(&tree, &mut agent);
    memory.abort(&tree, &mut agent);
    assert_eq!(agent.log, "a~");
}

#[test]
fn decorators_invert_repeat_limit_and_ration() {
    assert_eq!(play(invert("", task("a", 2, Success)), ".."), "a a-");
    assert_eq!(play(repeat("", alarmed(task("a", 1, Success))), "!!."), "a a -");
    assert_eq!(play(timeout("", 2, tidy("~", task("a", 9, Success))), "...."), "a a ~-a ");
    assert_eq!(play(cooldown("", 3, task("a", 1, Success)), "....."), "a+--a+-");
    assert_eq!(play(wait("", 2), "..."), "  +");
}

#[test]
fn a_guard_under_a_cooldown_interrupts_only_when_both_allow_it() {
    let rationed = cooldown("", 3, alarmed(task("X", 1, Success)));
    assert_eq!(play(selector("", (rationed, task("a", 9, Success))), ".!!!!"), "a X+a a X+");
}

fn busy() -> impl Node<Agent> {
    let subtree = || tidy("~", sequence("chore", (task("a", 2, Success), wait("rest", 1))));
    let mixed = race("race", (repeat("again", subtree()), timeout("limit", 7, wait("long", 99))));
    selector("root", (alarmed(subtree()), mixed))
}

#[test]
fn a_copy_of_a_memory_plays_on_the_same_and_hashes_the_same() {
    let (tree, mut agent, mut memory) = (busy(), Agent::default(), Memory::<16>::new());
    for _ in 0..3 {
        memory.tick(&tree, &mut agent);
    }
    let (before, mut copy, mut twin) = (memory, memory, agent.clone());
    for _ in 0..9 {
        assert_eq!(memory.tick(&tree, &mut agent), copy.tick(&tree, &mut twin));
    }
    let hasher = RandomState::new();
    assert_eq!((agent.log, hasher.hash_one(memory)), (twin.log, hasher.hash_one(copy)));
    assert_ne!(before, memory);
}

#[test]
fn a_tick_allocates_nothing() {
    let (tree, mut memory) = (busy(), Memory::<16>::new());
    let mut agent = Agent { alarm: false, log: String::with_capacity(10_000) };
    let before = ALLOCATIONS.get();
    for tick in 0..1000 {
        agent.alarm = tick % 23 > 17;
        memory.tick(&tree, &mut agent);
    }
    assert_eq!(ALLOCATIONS.get(), before);
    assert!(agent.log.contains('~') && !memory.report(&tree).is_empty());
    assert!(ALLOCATIONS.get() > before, "a report does allocate, so the count works");
}

#[test]
fn a_report_gives_the_shape_and_how_each_node_last_stood() {
    let tree = selector("root", (alarmed(task("X", 9, Success)), task("a", 9, Success)));
    let (mut agent, mut memory) = (Agent::default(), Memory::<4>::new());
    for alarm in [false, false, true, true] {
        agent.alarm = alarm;
        memory.tick(&tree, &mut agent);
    }
    let report = memory.report(&tree);
    let rows: Vec<_> =
        report.iter().map(|it| (it.name, it.kind, it.depth, it.state, it.ticks)).collect();
    let expected = [
        ("root", Kind::Selector, 0, State::Running, 3),
        ("alarm", Kind::When, 1, State::Running, 1),
        ("X", Kind::Action, 2, State::Running, 1),
        ("a", Kind::Action, 1, State::Aborted, 1),
    ];
    assert_eq!(rows, expected);
}
