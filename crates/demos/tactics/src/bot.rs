//! Plays either side, through the commands that a person has.

use ai::utility::Chooser;
use playback::{Bot, Params, Seat};

use crate::mind::{Mind, knobs};
use crate::rules::plan::Plan;
use crate::rules::turn::Doing;
use crate::rules::{Command, Job};

/// The House, or the crew's autopilot. It makes at most one decision a tick.
#[derive(Default)]
pub struct Player {
    chooser: Chooser<Plan>,
}

impl Bot<Job> for Player {
    fn play(&mut self, job: &Job, params: &Params, seat: Seat, commands: &mut Vec<Command>) {
        if seat.0 == job.side as u8
            && job.doing == Doing::Deciding
            && job.clock.saturating_sub(job.due) >= params.get(&knobs::PAUSE) as u32
            && let Some(id) = job.ready()
        {
            let known = job.known(job.side);
            let mind = Mind::of(&known.units[id], params);
            commands.push(Command::Play(mind.decide(&job.site, &known, id, &mut self.chooser)));
        }
    }
}
