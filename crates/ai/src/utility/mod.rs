//! Utility decisions: score everything that an agent could do, and do the best.
//!
//! Each [`Consideration`] reads one input from 0 to 1, passes it through a [`Curve`], and yields a
//! factor. A candidate's score is its priority times all of its factors, so one bad enough answer
//! outweighs any number of good ones. Nothing here knows about turns or time: decide once a turn or
//! once a frame, and give the current action a little extra priority to stop an agent dithering.
//!
//! ```
//! use ai::utility::{Chooser, Consideration, Curve, Scorer};
//!
//! #[derive(Clone, Copy)]
//! enum Input { Hunger, Distance }
//!
//! let eat = Scorer::new([
//!     Consideration { input: Input::Hunger, curve: Curve::RISING.steepened(3.0), weight: 1.0 },
//!     Consideration { input: Input::Distance, curve: Curve::FALLING, weight: 0.5 },
//! ]);
//! let mut chooser = Chooser::default();
//! chooser.watch(true);
//! for (meal, distance) in [("far pie", 0.9), ("near apple", 0.2)] {
//!     chooser.weigh(meal, 1.0, &eat, |input| match input {
//!         Input::Hunger => 0.8,
//!         Input::Distance => distance,
//!     });
//! }
//! chooser.weigh("nap", 0.3, &Scorer::<Input>::new([]), |_| 0.0);
//! assert_eq!(chooser.best(), Some(&"near apple"));
//!
//! let ranking: Vec<_> = chooser.report().iter().map(|verdict| verdict.candidate).collect();
//! assert_eq!(ranking, ["near apple", "far pie", "nap"]);
//! assert_eq!(chooser.report()[1].readings[1].input, 0.9);
//! ```

mod curve;

pub use self::curve::Curve;

/// One question to ask about a candidate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Consideration<I> {
    /// What to measure. It is handed back to the caller, who answers from 0 to 1.
    pub input: I,
    /// How much each answer is liked.
    pub curve: Curve,
    /// The share of the score that the worst answer takes away: 0 to ignore it, and 1 for a veto.
    pub weight: f32,
}

/// What one consideration made of one candidate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    /// What was measured.
    pub input: f32,
    /// The curve's height there.
    pub response: f32,
    /// What the score was multiplied by, after compensation and weight.
    pub factor: f32,
}

/// The considerations for one kind of action.
#[derive(Clone, Debug, PartialEq)]
pub struct Scorer<I> {
    considerations: Vec<Consideration<I>>,
    /// How much of what a response lacks is made up to it.
    allowance: f32,
}

impl<I: Copy> Scorer<I> {
    /// Scores by these, with weights clamped between 0 and 1. Put cheap and decisive ones first.
    ///
    /// A product shrinks with every factor, which would punish an action for being well thought
    /// about. So each response is raised, by more the more considerations there are that have any
    /// weight. A response of 0 or 1 stays as it is.
    pub fn new(considerations: impl IntoIterator<Item = Consideration<I>>) -> Self {
        let clamped =
            |it: Consideration<I>| Consideration { weight: it.weight.clamp(0.0, 1.0), ..it };
        let considerations: Vec<_> = considerations.into_iter().map(clamped).collect();
        let count = considerations.iter().filter(|it| it.weight > 0.0).count();
        Self { considerations, allowance: 1.0 - 1.0 / count.max(1) as f32 }
    }

    /// The same with no compensation for their number.
    pub fn uncompensated(self) -> Self {
        Self { allowance: 0.0, ..self }
    }

    /// Its considerations, in the order of a verdict's readings.
    pub fn considerations(&self) -> &[Consideration<I>] {
        &self.considerations
    }

    #[inline]
    fn read(&self, consideration: &Consideration<I>, input: f32) -> Reading {
        let response = consideration.curve.at(input);
        let compensated = response + (1.0 - response) * self.allowance * response;
        Reading { input, response, factor: 1.0 - consideration.weight * (1.0 - compensated) }
    }
}

/// How one candidate fared.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict<C> {
    /// What could be done.
    pub candidate: C,
    /// Its priority times every factor.
    pub score: f32,
    /// One for each of its considerations.
    pub readings: Vec<Reading>,
}

/// Keeps the best of the candidates that it is shown. Of equals, the first wins.
#[derive(Clone, Debug)]
pub struct Chooser<C> {
    best: Option<C>,
    to_beat: f32,
    watched: bool,
    report: Vec<Verdict<C>>,
}

impl<C> Default for Chooser<C> {
    fn default() -> Self {
        Self { best: None, to_beat: 0.0, watched: false, report: Vec::new() }
    }
}

impl<C: Clone> Chooser<C> {
    /// Whether to keep a [`report`](Self::report). It never changes what is chosen.
    pub fn watch(&mut self, watched: bool) {
        self.watched = watched;
    }

    /// Forgets the last decision, to start another.
    pub fn begin(&mut self) {
        (self.best, self.to_beat) = (None, 0.0);
        self.report.clear();
    }

    /// Scores a candidate, asking `measure` for each input.
    ///
    /// No factor is above 1, so a score can only fall. Unless it is watched, it stops asking as soon
    /// as the candidate cannot win, and allocates nothing.
    #[inline]
    pub fn weigh<I: Copy>(
        &mut self,
        candidate: C,
        priority: f32,
        scorer: &Scorer<I>,
        mut measure: impl FnMut(I) -> f32,
    ) {
        let mut score = priority;
        if self.watched {
            score = self.record(&candidate, priority, scorer, &mut measure);
        } else {
            for consideration in scorer.considerations.iter().filter(|it| it.weight > 0.0) {
                if score <= self.to_beat {
                    return;
                }
                score *= scorer.read(consideration, measure(consideration.input)).factor;
            }
        }
        if score > self.to_beat {
            (self.best, self.to_beat) = (Some(candidate), score);
        }
    }

    /// The winner so far, unless nothing has scored above 0.
    pub fn best(&self) -> Option<&C> {
        self.best.as_ref()
    }

    /// Every candidate that was weighed while it was watched, best first.
    pub fn report(&self) -> &[Verdict<C>] {
        &self.report
    }

    #[cold]
    fn record<I: Copy>(
        &mut self,
        candidate: &C,
        priority: f32,
        scorer: &Scorer<I>,
        measure: &mut dyn FnMut(I) -> f32,
    ) -> f32 {
        let readings = scorer.considerations.iter().map(|it| scorer.read(it, measure(it.input)));
        let readings: Vec<_> = readings.collect();
        let score = readings.iter().fold(priority, |score, reading| score * reading.factor);
        let rank = self.report.partition_point(|other| other.score >= score);
        self.report.insert(rank, Verdict { candidate: candidate.clone(), score, readings });
        score
    }
}
