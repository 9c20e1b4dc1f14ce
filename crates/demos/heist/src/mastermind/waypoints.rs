//! Turns a route with a cell for each beat into the few steps that a person would have clicked.

use ai::spacetime::Timetable;
use glam::IVec2;

use crate::rules::plan::Step;
use crate::rules::site::Site;
use crate::rules::thief;
use crate::rules::tuning::Beat;

/// The bank, and where it is safe to be in it.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub known: &'a Site,
    pub timetable: &'a Timetable,
}

/// Steps that end where and when `route` does, and then work on the fixture at `target`.
///
/// A straight run is always walked as planned. A corner is left out whenever the crew's own A*
/// gets to the next one as soon, and as safely.
pub fn steps(
    ground: Ground,
    is_locked: &dyn Fn(IVec2, Beat) -> bool,
    route: &[IVec2],
    start: Beat,
    target: Option<IVec2>,
) -> Vec<Step> {
    let serves = |from: usize, to: usize, step: Step| {
        let beat = start + from as Beat + 1;
        let path = thief::route(ground.known, &|cell| is_locked(cell, beat), route[from], step);
        path.is_some_and(|path| {
            (path.len(), path.last()) == (to - from, Some(&route[to]))
                && path.iter().zip(beat..).all(|(&cell, beat)| ground.timetable.is_safe(cell, beat))
        })
    };
    let (mut steps, mut wait) = (Vec::<Step>::new(), 0);
    // Where along the route the last step set off, unless there has been a wait since.
    let mut set_off = None;
    let mut at = 0;
    while at + 1 < route.len() {
        let way = route[at + 1] - route[at];
        let end = at + route[at..].windows(2).take_while(|pair| pair[1] - pair[0] == way).count();
        let step = Step { wait, to: route[end], act: false };
        match (steps.last_mut(), set_off) {
            _ if way == IVec2::ZERO => (wait, set_off) = ((end - at) as Beat, None),
            (Some(last), Some(from)) if serves(from, end, step) => last.to = step.to,
            _ => {
                steps.push(step);
                (wait, set_off) = (0, Some(at));
            }
        }
        at = end;
    }
    if let Some(to) = target {
        let work = Step { wait, to, act: true };
        let walk = steps.pop_if(|_| set_off.is_some_and(|from| serves(from, at, work)));
        steps.push(Step { wait: walk.map_or(wait, |walk| walk.wait), ..work });
    }
    steps
}
