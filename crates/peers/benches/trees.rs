//! One behaviour tree of eleven nodes, ticked by `ai` and by bonsai-bt.

use std::hint::black_box;

use ai::behaviour::{Memory, Node, Status, action, check, invert, selector, sequence};
use bonsai_bt::Behavior::{Action, Invert, Select, Sequence};
use bonsai_bt::{ActionArgs, BT, Event, UpdateArgs};
use figures::{Figure, Report, microseconds};

const AGENTS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Task {
    IsHurt,
    Flee,
    Sees,
    IsReloading,
    Aim,
    Shoot,
    Patrol,
}

/// What it senses is random, and each action takes `length` ticks.
#[derive(Clone, Debug, PartialEq)]
struct Guard {
    senses: u32,
    length: u32,
    worked: u32,
    done: [u32; 7],
}

impl Guard {
    fn sense(&mut self) {
        self.senses = self.senses.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    }

    fn holds(&self, task: Task) -> bool {
        match task {
            Task::IsHurt => self.senses >> 29 == 0,
            Task::Sees => self.senses >> 27 & 3 != 0,
            _ => self.senses >> 24 & 7 == 0,
        }
    }

    fn work(&mut self, task: Task) -> bool {
        self.worked += 1;
        let finished = self.worked == self.length;
        if finished {
            self.worked = 0;
            self.done[task as usize] += 1;
        }
        finished
    }
}

fn ours() -> impl Node<Guard> {
    let ask = |task| check("", move |guard: &Guard| guard.holds(task));
    let act = |task| action("", move |guard: &mut Guard, _| Status::until(guard.work(task)));
    let ready = invert("", ask(Task::IsReloading));
    let attack = sequence("", (ask(Task::Sees), ready, act(Task::Aim), act(Task::Shoot)));
    selector("", (sequence("", (ask(Task::IsHurt), act(Task::Flee))), attack, act(Task::Patrol)))
}

fn theirs(guard: Guard) -> BT<Task, Guard> {
    let ready = Invert(Box::new(Action(Task::IsReloading)));
    let attack = Sequence(vec![Action(Task::Sees), ready, Action(Task::Aim), Action(Task::Shoot)]);
    let flee = Sequence(vec![Action(Task::IsHurt), Action(Task::Flee)]);
    BT::new(Select(vec![flee, attack, Action(Task::Patrol)]), guard)
}

fn tick_theirs(tree: &mut BT<Task, Guard>, event: &Event) {
    use bonsai_bt::Status::{Failure, Success};
    tree.blackboard_mut().sense();
    tree.tick(event, &mut |args: ActionArgs<Event, Task>, guard: &mut Guard| match *args.action {
        task @ (Task::IsHurt | Task::Sees | Task::IsReloading) => {
            (if guard.holds(task) { Success } else { Failure }, args.dt)
        }
        task if guard.work(task) => (Success, args.dt),
        _ => bonsai_bt::RUNNING,
    });
    if tree.is_finished() {
        tree.reset_bt();
    }
}

fn main() {
    let (tree, event, mut figures) = (ours(), Event::from(UpdateArgs { dt: 1.0 }), Vec::new());
    for (id, label, work, length) in [
        ("deciding", "A tick that decides afresh", "deciding afresh", 1),
        ("running", "A tick when each action lasts 30", "mostly resuming", 30),
    ] {
        let guards = (0..AGENTS).map(|senses| Guard { senses, length, worked: 0, done: [0; 7] });
        let mut own: Vec<_> = guards.clone().map(|guard| (guard, Memory::<11>::new())).collect();
        let mut peer: Vec<_> = guards.map(theirs).collect();
        let tick_own = |own: &mut Vec<(Guard, Memory<11>)>| {
            for (guard, memory) in black_box(own) {
                guard.sense();
                memory.tick(&tree, guard);
            }
        };
        let tick_peer = |peer: &mut Vec<_>| {
            black_box(peer).iter_mut().for_each(|tree| tick_theirs(tree, &event));
        };
        for _ in 0..1000 {
            tick_own(&mut own);
            tick_peer(&mut peer);
        }
        assert!(own.iter().zip(&peer).all(|((guard, _), tree)| guard == tree.blackboard()));

        let each = 1000.0 / f64::from(AGENTS);
        let ours = microseconds(|| tick_own(&mut own)) * each;
        let theirs = microseconds(|| tick_peer(&mut peer)) * each;
        let time = Figure::new(id, label, ours, "ns").target("10× faster");
        let ratio = format!("Faster than the bonsai-bt crate, {work}");
        figures.push(time.peer("bonsai-bt", theirs));
        figures.push(Figure::new(&format!("{id}-ratio"), &ratio, theirs / ours, "×"));
    }
    let method = format!(
        "Native, one thread. {AGENTS} agents with random senses run one tree of 11 nodes, and the time is \
         for each. Both libraries are first checked to have done the same actions after 1,000 ticks. The \
         peer's time includes resetting a tree that has ended, which allocates. Its trees can be built \
         at run time, and ours cannot."
    );
    let (id, title) = ("trees".into(), "Behaviour trees".into());
    Report { id, title, method, figures, ..Report::default() }.print();
}
