//! The whole game, with no thought for screens.

pub mod board;
pub mod campaign;
pub mod cell;
pub mod cheat;
pub mod event;
mod game;
pub mod intel;
pub mod mission;
pub mod missions;
pub mod plan;
pub mod reach;
pub mod shot;
pub mod site;
mod stealth;
pub mod tuning;
pub mod turn;
pub mod unit;

use std::rc::Rc;

use ai::chance::Dice;
use playback::{Game, Outcome, Rng};
use serde::Serialize;

use self::board::Board;
use self::campaign::{Campaign, Settings};
use self::cheat::Cheat;
use self::event::Event;
use self::intel::Intel;
use self::mission::Mission;
use self::missions::MISSIONS;
use self::plan::Plan;
use self::site::Site;
use self::tuning::HOUSE_EDGE;
use self::turn::Doing;
use self::unit::{Side, State, Unit, UnitId};

/// What either seat can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Moves and acts with one unit.
    Play(Plan),
    /// Gives up the rest of the turn.
    EndTurn,
    /// Changes the settings.
    Set(Settings),
    /// Starts a mission that has been reached, from 1.
    Start(u8),
    /// Breaks the rules.
    Cheat(Cheat),
}

/// A plan that was chosen, with all that was known at the time, so that it can be weighed again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Decision {
    /// The board as its side knew it.
    pub board: Board,
    /// What was chosen.
    pub plan: Plan,
    /// When.
    pub round: u32,
}

/// The dice that count.
#[derive(Clone, Debug, Serialize)]
pub struct Luck(pub Rng);

impl Dice for Luck {
    fn roll(&mut self, chance: f32) -> bool {
        self.0.between(0.0, 1.0) < chance
    }
}

/// One mission in play.
#[derive(Clone, Serialize)]
pub struct Job {
    /// Where it is, which follows from the mission and the seed.
    #[serde(skip)]
    pub site: Rc<Site>,
    /// The truth.
    pub board: Board,
    /// What each side knows of it.
    pub intel: [Intel; 2],
    /// What neither knows.
    pub dice: Luck,
    /// Progress and settings.
    pub campaign: Campaign,
    /// Whose turn it is.
    pub side: Side,
    /// The crew's turns so far, from 1.
    pub round: u32,
    /// What is being played out.
    pub doing: Doing,
    /// Milliseconds of animation so far, which run faster or slower with the speed setting.
    pub clock: u32,
    /// When the next beat is due, or when the wait for an order began.
    pub due: u32,
    /// The last moments' events, each with its time.
    pub echoes: Vec<(u32, Event)>,
    /// The latest decisions, oldest first.
    pub log: Vec<Decision>,
    /// How many there have been in all.
    pub decisions: u32,
    /// Whether a cheat has been used in this run.
    pub cheated: bool,
    /// A bit for each parameter that was not at its default when the run began.
    pub retuned: u64,
    /// Whether a cheat shows the crew every guard.
    revealed: bool,
    /// The House's turns since the alarm.
    siege: u32,
    seed: u64,
}

impl Job {
    /// The start of any mission.
    pub fn start(mission: &'static Mission, campaign: Campaign, seed: u64) -> Self {
        let (site, mut board) = (Site::new(mission, seed), Board::default());
        let crew = mission.crew.iter().zip(b"1234".map(|digit| site.find(&[digit])[0]));
        let crew = crew.map(|(&role, at)| Unit::new(role, Side::Crew, at));
        let guards = mission.guards.iter().map(|&(role, at, end)| {
            let facing = if at == end { cell::SIDES[0] } else { (end - at).heading() };
            Unit { facing, beat: [end, at], actions: 0, ..Unit::new(role, Side::House, at) }
        });
        board.units.iter_mut().zip(crew.chain(guards)).for_each(|(slot, unit)| *slot = unit);
        (board.alarm, board.lead) = (mission.waves.is_empty(), board.units[0].at);
        let mut job = Self {
            site: Rc::new(site),
            board,
            intel: Default::default(),
            dice: Luck(Rng::new(seed)),
            campaign,
            side: Side::Crew,
            round: 1,
            doing: Doing::Deciding,
            clock: 0,
            due: 0,
            echoes: Vec::new(),
            log: Vec::new(),
            decisions: 0,
            cheated: false,
            retuned: 0,
            revealed: false,
            siege: 0,
            seed,
        };
        job.take_stock();
        job
    }

    /// The board as a side believes it to be.
    pub fn known(&self, side: Side) -> Board {
        self.intel[side as usize].board(&self.board, side)
    }

    /// The first unit whose turn it is and who has an action left.
    pub fn ready(&self) -> Option<UnitId> {
        self.board.standing(self.side).find(|(_, unit)| unit.actions > 0).map(|(id, _)| id)
    }

    /// Whether a unit would take an order now.
    pub fn can_act(&self, id: UnitId) -> bool {
        let free = |unit: &Unit| unit.is_up() && unit.side == self.side && unit.actions > 0;
        self.doing == Doing::Deciding && self.board.units.get(id).is_some_and(free)
    }

    /// Whether anyone is between tiles.
    pub fn is_walking(&self) -> bool {
        matches!(self.doing, Doing::Walking(..) | Doing::Patrolling(_))
    }

    /// Whether this is the even fight, which has no stealth, no fog and no way out.
    pub fn is_skirmish(&self) -> bool {
        self.site.mission.waves.is_empty()
    }

    /// One star for the job, one for completing all its objectives, and one for the whole crew.
    pub fn stars(&self) -> u32 {
        let thorough = self.board.done.count_ones() as usize == self.site.mission.objectives.len();
        let stars = 1 + u32::from(thorough) + u32::from(self.board.crew(State::Down) == 0);
        if self.outcome() == Outcome::Won { stars } else { 0 }
    }

    /// The campaign to carry on from: this mission, or after a win the next.
    pub fn onward(&self) -> Campaign {
        let Campaign { mission, reached, settings } = self.campaign;
        let won = self.outcome() == Outcome::Won && !self.is_skirmish();
        let mission = if won { mission % MISSIONS.len() as u8 + 1 } else { mission };
        Campaign { mission, reached: reached.max(mission), settings }
    }

    /// Lets each side see what has changed.
    pub fn take_stock(&mut self) {
        self.board.edge = HOUSE_EDGE[usize::from(self.campaign.settings.difficulty - 1)];
        for side in [Side::Crew, Side::House] {
            let all_seeing = self.is_skirmish() || (self.revealed && side == Side::Crew);
            self.intel[side as usize].update(&self.site, &self.board, side, all_seeing);
        }
        // A lead that has gone cold sends the House to watch the crew's way out.
        let (board, site) = (&mut self.board, &self.site);
        if board.alarm && board.standing(Side::House).any(|(_, it)| it.at.distance(board.lead) <= 1)
        {
            board.lead = site.find(b"x").first().copied().unwrap_or(board.lead);
        }
    }

    fn is_decided(&self) -> bool {
        self.board.crew(State::Up) == 0 || (self.is_skirmish() && self.board.done != 0)
    }
}
