//! The recording of a run: keyframes and the inputs between them, in bounded memory.

use std::collections::VecDeque;

use crate::game::{Game, Order, Tick};
use crate::setup::Params;

/// What a recording may hold, by its own count. It is half of a demo's 64 MB, which leaves the
/// rest for the allocator's slack and the live game.
pub const HISTORY_BYTES: usize = 32 << 20;

/// Ticks between recent keyframes: close enough that scrubbing replays almost nothing.
const KEYFRAME_TICKS: Tick = 30;

/// A game at one tick.
#[derive(Clone)]
pub struct Moment<G> {
    pub tick: Tick,
    pub game: G,
    pub params: Params,
}

/// A keyframe, and what went in from then until the next one. Both lists are sorted by tick.
struct Stretch<G: Game> {
    keyframe: Box<Moment<G>>,
    orders: Vec<(Tick, Order<G::Command>)>,
    tunings: Vec<(Tick, Params)>,
}

impl<G: Game> Stretch<G> {
    fn bytes(&self) -> usize {
        let params = self.keyframe.params.heap_bytes();
        // A stretch counts twice because the queue that holds it grows by doubling.
        2 * size_of::<Self>()
            + size_of::<Moment<G>>()
            + self.keyframe.game.heap_bytes()
            + self.orders.capacity() * size_of::<(Tick, Order<G::Command>)>()
            + self.tunings.capacity() * size_of::<(Tick, Params)>()
            + params * (1 + self.tunings.len())
    }
}

/// When memory runs out, old keyframes are first thinned to [`Game::longest_replay`] apart. Only
/// when that is not enough is the start of the run forgotten.
pub struct History<G: Game> {
    /// Never empty.
    stretches: VecDeque<Stretch<G>>,
    /// How many of the oldest stretches cannot be thinned any further.
    thinned: usize,
    /// The size of every stretch but the last, which is still growing.
    closed_bytes: usize,
    budget: usize,
    longest_replay: Tick,
    end: Tick,
}

impl<G: Game> History<G> {
    pub fn new(start: &Moment<G>, budget: usize, longest_replay: Tick) -> Self {
        let stretches = VecDeque::new();
        let mut history = Self {
            stretches,
            thinned: 0,
            closed_bytes: 0,
            budget,
            longest_replay,
            end: start.tick,
        };
        history.open_stretch(start);
        history
    }

    pub fn start(&self) -> Tick {
        self.stretches[0].keyframe.tick
    }

    pub fn end(&self) -> Tick {
        self.end
    }

    pub fn bytes(&self) -> usize {
        self.closed_bytes + self.stretches.back().map_or(0, Stretch::bytes)
    }

    /// The last keyframe at or before `tick`.
    pub fn keyframe(&self, tick: Tick) -> &Moment<G> {
        &self.stretch(tick).keyframe
    }

    /// The orders that took the game from `tick` to the next.
    pub fn orders(&self, tick: Tick) -> impl Iterator<Item = Order<G::Command>> {
        at(&self.stretch(tick).orders, tick).iter().map(|&(_, order)| order)
    }

    /// The parameters, if they were changed while the game stood at `tick`.
    pub fn tuning(&self, tick: Tick) -> Option<&Params> {
        at(&self.stretch(tick).tunings, tick).last().map(|(_, params)| params)
    }

    /// Records that `orders` led to `now`, in place of whatever followed the tick before it.
    pub fn record(&mut self, orders: &[Order<G::Command>], now: &Moment<G>) {
        let given = now.tick - 1;
        let last = self.cut_after(given);
        last.orders.extend(orders.iter().map(|&order| (given, order)));
        let due = now.tick - last.keyframe.tick >= KEYFRAME_TICKS.min(self.longest_replay);
        self.end = now.tick;
        if due {
            self.open_stretch(now);
        }
        while self.bytes() > self.budget && self.stretches.len() > 1 {
            self.shed();
        }
    }

    /// Records a change of parameters at `now`, in place of whatever followed it.
    pub fn record_tuning(&mut self, now: &Moment<G>) {
        let last = self.cut_after(now.tick);
        last.tunings.pop_if(|(tick, _)| *tick == now.tick);
        last.tunings.push((now.tick, now.params.clone()));
    }

    fn stretch(&self, tick: Tick) -> &Stretch<G> {
        let after = self.stretches.partition_point(|stretch| stretch.keyframe.tick <= tick);
        &self.stretches[after.saturating_sub(1)]
    }

    fn open_stretch(&mut self, moment: &Moment<G>) {
        self.closed_bytes = self.bytes();
        let keyframe = Box::new(moment.clone());
        self.stretches.push_back(Stretch { keyframe, orders: Vec::new(), tunings: Vec::new() });
    }

    /// Forgets everything after `tick` and returns the stretch that now ends the recording.
    fn cut_after(&mut self, tick: Tick) -> &mut Stretch<G> {
        while self.stretches.pop_back_if(|stretch| stretch.keyframe.tick > tick).is_some() {
            self.closed_bytes -= self.stretches.back().map_or(0, Stretch::bytes);
        }
        self.thinned = self.thinned.min(self.stretches.len() - 1);
        self.end = tick;
        let last = self.stretches.back_mut().expect("the first keyframe is never cut");
        last.orders.truncate(last.orders.partition_point(|&(given, _)| given < tick));
        last.tunings.truncate(last.tunings.partition_point(|&(given, _)| given <= tick));
        last
    }

    /// Drops one keyframe: the oldest that a seek can do without, or else the very first.
    fn shed(&mut self) {
        while let Some(next) = self.stretches.get(self.thinned + 2) {
            let index = self.thinned;
            if next.keyframe.tick - self.stretches[index].keyframe.tick <= self.longest_replay {
                let mut dropped = self.stretches.remove(index + 1).expect("it precedes `next`");
                let kept = &mut self.stretches[index];
                self.closed_bytes -= kept.bytes() + dropped.bytes();
                kept.orders.append(&mut dropped.orders);
                kept.tunings.append(&mut dropped.tunings);
                self.closed_bytes += kept.bytes();
                return;
            }
            self.thinned += 1;
        }
        self.closed_bytes -= self.stretches.pop_front().map_or(0, |first| first.bytes());
        self.thinned = self.thinned.saturating_sub(1);
    }
}

/// The entries of a sorted list that belong to `tick`.
fn at<T>(entries: &[(Tick, T)], tick: Tick) -> &[(Tick, T)] {
    let from = entries.partition_point(|(given, _)| *given < tick);
    let to = entries.partition_point(|(given, _)| *given <= tick);
    &entries[from..to]
}
