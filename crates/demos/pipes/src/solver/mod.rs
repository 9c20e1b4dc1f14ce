//! Decides whether a board can be solved, a step at a time so that it can be watched.
//!
//! A board with lamps to light goes to the [`Router`], and one to fill goes to the [`Sieve`]. Both
//! are complete: given the effort, they find a solution or prove that there is none. Both look only
//! at what each piece could become, so no move that a player makes changes their answer.

mod clusters;
mod lattice;
mod router;
mod sieve;
mod solution;
mod stock;

pub use self::router::Router;
pub use self::sieve::Sieve;
pub use self::solution::Solution;
use crate::rules::board::{Board, Goal, Role};

/// Whether a solver looks ahead. One that does not is just as right, and much slower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wits(pub bool);

impl Wits {
    /// It does.
    pub const SHARP: Self = Self(true);
}

/// What a solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is this solution, and perhaps others.
    Solvable(Solution),
    /// There is this way to fill the board, and no other.
    Unique(Solution),
    /// There is this way to fill it, and at least one more.
    Ambiguous(Solution),
    /// There is no pump.
    NoPump,
    /// There is no lamp.
    NoLamp,
    /// Every possibility has been ruled out.
    Impossible,
    /// It ran out of effort first.
    Unknown,
}

impl Verdict {
    /// A solution, if one was found.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solvable(found) | Self::Unique(found) | Self::Ambiguous(found) => Some(found),
            _ => None,
        }
    }
}

/// How a board is being searched.
pub enum Method {
    /// By laying routes.
    Router(Router),
    /// By ruling poses out.
    Sieve(Sieve),
}

/// A search in progress.
pub struct Solver {
    /// Its state.
    pub method: Method,
    /// How many steps it has taken.
    pub steps: u32,
    /// Its answer, once it has one.
    pub verdict: Option<Verdict>,
}

impl Solver {
    /// Ready to start on a board.
    pub fn new(board: &Board, wits: Wits) -> Self {
        let lacks = |role| board.all(role).next().is_none();
        let verdict = match board.goal {
            _ if lacks(Role::Pump) => Some(Verdict::NoPump),
            Goal::Lamps if lacks(Role::Lamp) => Some(Verdict::NoLamp),
            _ => None,
        };
        let method = match board.goal {
            Goal::Lamps => Method::Router(Router::new(board, wits)),
            Goal::Fill => Method::Sieve(Sieve::new(board, wits)),
        };
        Self { method, steps: 0, verdict }
    }

    /// Takes one step, unless it has finished.
    pub fn step(&mut self) {
        if self.verdict.is_none() {
            self.steps += 1;
            self.verdict = match &mut self.method {
                Method::Router(router) => router.step(),
                Method::Sieve(sieve) => sieve.step(),
            };
        }
    }

    /// The work so far, roughly in cells looked at. It stands in for a clock, which would give
    /// different answers on different machines.
    pub fn effort(&self) -> u32 {
        self.steps
            + match &self.method {
                Method::Router(router) => router.effort,
                Method::Sieve(sieve) => sieve.effort,
            }
    }

    /// Works until it has an answer, or has spent this much [effort](Self::effort).
    pub fn finish(mut self, effort: u32) -> Verdict {
        while self.verdict.is_none() && self.effort() < effort {
            self.step();
        }
        match (self.verdict, self.method) {
            (Some(verdict), _) => verdict,
            (None, Method::Sieve(Sieve { found: Some(found), .. })) => Verdict::Solvable(found),
            (None, _) => Verdict::Unknown,
        }
    }
}
