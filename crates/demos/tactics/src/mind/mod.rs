//! How a unit chooses its plan: list every move and act, try each out, and weigh the results.
//!
//! Nothing here is given the [`Job`](crate::rules::Job). It gets a board as one side knows it, which
//! has no dice in it and no enemy that is not known of.

pub mod forecast;
mod guess;
pub mod knobs;
mod nearest;

use ai::utility::{Chooser, Consideration, Curve, Scorer};
use playback::Params;

use self::forecast::Forecast;
use crate::rules::board::Board;
use crate::rules::plan::{Act, Plan};
use crate::rules::site::Site;
use crate::rules::unit::{Unit, UnitId};

/// How many things are measured about each plan.
pub const INPUTS: usize = 6;

/// Something that is measured about a plan, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// The health that it takes from the enemy, or gives back to friends.
    Damage,
    /// The chance that it puts an enemy down.
    Knockout,
    /// The share of its health that it can expect to lose, on the way and in reply, or takes from a friend.
    Danger,
    /// How good a shot it leaves for next turn.
    Angle,
    /// How much nearer it gets to the goal.
    Progress,
    /// The chance that it gives the crew away.
    Noise,
}

impl Input {
    /// Each, in order.
    pub const ALL: [Self; INPUTS] =
        [Self::Damage, Self::Knockout, Self::Danger, Self::Angle, Self::Progress, Self::Noise];
}

/// How a side decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// It weighs what each plan leads to when it is played out.
    Simulating,
    /// It weighs the same plans by rules of thumb.
    Guessing,
    /// It shoots the nearest enemy, or walks until it can.
    Nearest,
}

/// One unit's way of thinking.
#[derive(Clone, Debug, PartialEq)]
pub struct Mind {
    /// Where its inputs come from.
    pub method: Method,
    /// What it makes of them.
    pub scorer: Scorer<Input>,
}

impl Mind {
    /// The mind that the parameters give a unit.
    pub fn of(unit: &Unit, params: &Params) -> Self {
        let scorer = Scorer::new(Input::ALL.map(|input| {
            let [weight, midpoint, steepness] = knobs::of(unit.role, input)
                .map(|index| params.iter().nth(index).map_or(0.0, |it| it.1));
            let falls = matches!(input, Input::Danger | Input::Noise);
            let curve = Curve { falls, midpoint: midpoint / 100.0, steepness };
            Consideration { input, curve, weight: weight / 100.0 }
        }));
        let method = [Method::Simulating, Method::Guessing, Method::Nearest]
            [params.get(&knobs::METHOD[unit.side as usize]) as usize];
        let compensates = params.get(&knobs::COMPENSATION) >= 1.0;
        Self { method, scorer: if compensates { scorer } else { scorer.uncompensated() } }
    }

    /// The best plan for a unit, on the board as its side knows it.
    pub fn decide(
        &self,
        site: &Site,
        known: &Board,
        id: UnitId,
        chooser: &mut Chooser<Plan>,
    ) -> Plan {
        let mut forecast = Forecast::new(site, known, id);
        chooser.begin();
        if self.method == Method::Nearest {
            return forecast.shoot_the_nearest();
        }
        for plan in forecast.candidates() {
            let inputs = match self.method {
                Method::Simulating => forecast.simulate(plan),
                _ => forecast.guess(plan),
            };
            chooser.weigh(plan, 1.0, &self.scorer, |input| inputs[input as usize]);
        }
        let stay = Plan { unit: id as u8, to: known.units[id].at, act: Act::Hunker };
        chooser.best().copied().unwrap_or(stay)
    }
}
