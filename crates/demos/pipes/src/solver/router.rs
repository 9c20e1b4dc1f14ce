//! Lights the lamps one by one, by a depth-first search that lays a route back to the light.
//!
//! It never chooses how a piece is turned. It only notes the faces that each cell *needs*, and
//! checks that some pose of the piece has them all, so a tee is free to branch later on.

use ai::distance::DistanceMap;
use ai::graph::{Graph, Node};

use super::lattice::Lattice;
use super::{Solution, Verdict, Wits};
use crate::rules::board::{Board, Mount, Place, Role};
use crate::rules::piece::{Face, Piece};

/// The leg of a cell that no route passes through.
const UNCLAIMED: u16 = 0;
/// The leg of a pump. Each lamp's route has a higher one than the last.
const PUMPS: u16 = 1;

/// How many retreats the first attempt is allowed.
const FIRST_PATIENCE: u32 = 4;

/// A cell of a route, with the ways on from it that are still to be tried.
struct Fork {
    at: Place,
    /// The best is last.
    untried: Vec<Face>,
    taken: Option<Face>,
}

/// A search for routes from every lamp to a pump.
pub struct Router {
    lattice: Lattice,
    wits: Wits,
    needs: Vec<Piece>,
    legs: Vec<u16>,
    forks: Vec<Fork>,
    /// For each face of each cell, the fewest pieces by which light could reach it from outside.
    reach: DistanceMap,
    /// Whether pipe has been taken up since it was measured. Laying more only makes it optimistic.
    stale: bool,
    /// How often each lamp has been cut off by the routes of others.
    grievances: Vec<u32>,
    /// After this many retreats it starts again. The gaps grow, so some attempt runs to its end.
    patience: u32,
    started: bool,
    /// How many cells it has backed out of.
    pub retreats: u32,
    pub(super) effort: u32,
}

fn node(place: Place, face: Face) -> Node {
    (place * 6 + face as usize) as Node
}

/// Every way that light could pass through the unclaimed cells, if each piece could be turned
/// afresh for each passage and the tray never ran out.
impl Graph for Router {
    fn node_count(&self) -> usize {
        self.needs.len() * 6
    }

    fn neighbours(&self, from: Node) -> impl Iterator<Item = Node> {
        let (place, inlet) = (from as usize / 6, Face::ALL[from as usize % 6]);
        let is_free = self.legs[place] == UNCLAIMED;
        let poses = self.lattice.poses[place].open(inlet);
        Face::ALL.into_iter().filter_map(move |outlet| {
            let passes = is_free && outlet != inlet && !poses.open(outlet).is_empty();
            let next = self.lattice.beyond(place, outlet).filter(|_| passes)?;
            Some(node(next, outlet.opposite()))
        })
    }
}

impl Router {
    pub(super) fn new(board: &Board, wits: Wits) -> Self {
        let mut legs = vec![UNCLAIMED; board.volume()];
        board.all(Role::Pump).for_each(|pump| legs[pump] = PUMPS);
        Self {
            lattice: Lattice::new(board),
            needs: vec![Piece::NONE; board.volume()],
            forks: Vec::new(),
            reach: DistanceMap::default(),
            stale: false,
            grievances: vec![0; board.volume()],
            patience: FIRST_PATIENCE,
            started: false,
            retreats: 0,
            effort: 0,
            wits,
            legs,
        }
    }

    /// The faces that each cell needs for the routes so far.
    pub fn needs(&self) -> &[Piece] {
        &self.needs
    }

    /// The cell that it is working on.
    pub fn head(&self) -> Option<Place> {
        self.forks.last().map(|fork| fork.at)
    }

    /// Whether a cell belongs to the route that is still looking for the light.
    pub fn is_searching(&self, place: Place) -> bool {
        self.head().is_some_and(|head| self.legs[head] == self.legs[place])
    }

    /// The fewest pieces by which light could reach a cell, as it last reckoned.
    pub fn distance(&self, place: Place) -> Option<u32> {
        let faces = Face::ALL.into_iter().filter(|&face| self.can_open(place, face));
        faces.filter_map(|face| self.reach.steps(node(place, face))).min()
    }

    /// Lays one more length of pipe, or takes one up.
    pub(super) fn step(&mut self) -> Option<Verdict> {
        if !std::mem::replace(&mut self.started, true) {
            return self.start_leg(PUMPS + 1);
        }
        if self.retreats >= self.patience && !self.forks.is_empty() {
            self.start_again();
            return None;
        }
        let Some(fork) = self.forks.last_mut() else { return Some(Verdict::Impossible) };
        let (at, way) = (fork.at, fork.untried.pop());
        if let Some(failed) = std::mem::replace(&mut fork.taken, way) {
            self.toggle_joint(at, failed);
            self.stale = true;
        }
        let Some(way) = way else {
            self.forks.pop();
            (self.legs[at], self.retreats) = (UNCLAIMED, self.retreats + 1);
            return None;
        };
        let next = self.toggle_joint(at, way);
        if !self.stock_goes_round([at, next]) {
            None
        } else if self.legs[next] == UNCLAIMED {
            self.enter(next, self.legs[at]);
            None
        } else {
            self.start_leg(self.legs[at] + 1)
        }
    }

    /// Takes up every route. An early one that blocks a late lamp would take an age to back out
    /// to, and this way that lamp goes first.
    fn start_again(&mut self) {
        self.forks.drain(..).for_each(|fork| self.legs[fork.at] = UNCLAIMED);
        self.needs.fill(Piece::NONE);
        self.patience += FIRST_PATIENCE + self.patience / 4;
        self.started = false;
    }

    /// Sets out from the unlit lamp that has been cut off most, or else from the farthest. If one
    /// is cut off now, it goes nowhere.
    fn start_leg(&mut self, leg: u16) -> Option<Verdict> {
        self.survey(leg);
        let unlit = self.lattice.board.all(Role::Lamp).filter(|&lamp| self.legs[lamp] == UNCLAIMED);
        let urgency = |&lamp: &Place| {
            let distance = self.distance(lamp);
            (distance.is_none(), self.grievances[lamp], distance)
        };
        let Some(lamp) = unlit.max_by_key(urgency) else {
            return Solution::new(&self.lattice, &self.needs).map(Verdict::Solvable);
        };
        if self.wits != Wits::SHARP || self.distance(lamp).is_some() {
            self.enter(lamp, leg);
        } else {
            self.grievances[lamp] += 1;
        }
        None
    }

    /// Claims a cell, and lists the ways on from it that could still reach the light.
    fn enter(&mut self, at: Place, leg: u16) {
        self.legs[at] = leg;
        if self.stale {
            self.survey(leg);
        }
        let mut ways: Vec<(u32, Face)> = Vec::new();
        for face in Face::ALL.into_iter().filter(|&face| self.can_open(at, face)) {
            let Some(next) = self.lattice.beyond(at, face) else { continue };
            let is_open = self.legs[next] != leg && self.can_open(next, face.opposite());
            let distance =
                if self.wits == Wits::SHARP { self.reach.steps(node(at, face)) } else { Some(0) };
            if let Some(distance) = distance.filter(|_| is_open) {
                ways.insert(ways.partition_point(|way| way.0 > distance), (distance, face));
            }
        }
        self.forks.push(Fork { at, untried: ways.iter().map(|way| way.1).collect(), taken: None });
    }

    /// Measures outwards from every spare arm of the legs before this one.
    fn survey(&mut self, leg: u16) {
        if self.wits != Wits::SHARP {
            return;
        }
        let mut outlets = Vec::new();
        for lit in (0..self.legs.len()).filter(|&place| (PUMPS..leg).contains(&self.legs[place])) {
            for face in Face::ALL.into_iter().filter(|&face| self.can_open(lit, face)) {
                outlets
                    .extend(self.lattice.beyond(lit, face).map(|next| node(next, face.opposite())));
            }
        }
        let mut reach = std::mem::take(&mut self.reach);
        reach.fill(self, outlets);
        self.effort += (self.legs.len() / 4 + reach.nearest_first().len()) as u32;
        (self.reach, self.stale) = (reach, false);
    }

    /// Whether a cell could open on to this face as well as those that it already needs.
    fn can_open(&self, place: Place, face: Face) -> bool {
        let need = self.needs[place];
        !need.opens(face) && !self.lattice.poses[place].open(face).covering(need).is_empty()
    }

    fn stock_goes_round(&mut self, changed: [Place; 2]) -> bool {
        let Lattice { board, stock, .. } = &self.lattice;
        changed.iter().all(|&place| board.cells[place].mount != Mount::Socket) || {
            self.effort += 16;
            stock.deal(&self.needs, false).is_some()
        }
    }

    /// Makes or breaks the joint at a face, and gives the cell beyond it.
    fn toggle_joint(&mut self, at: Place, face: Face) -> Place {
        let next = self.lattice.beyond(at, face).expect("a way leads to a cell");
        self.needs[at] = self.needs[at].toggled(face);
        self.needs[next] = self.needs[next].toggled(face.opposite());
        next
    }
}
