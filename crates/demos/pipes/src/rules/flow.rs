//! Ignition: which pieces the pumps reach, and the light travelling to them.

use ai::distance::DistanceMap;
use ai::graph::{Graph, Node};
use serde::Serialize;

use super::board::{Board, Goal, Place, Role};
use super::piece::Face;

/// The charge of a piece that is lit from end to end.
pub const FULL: u8 = 240;
/// What a piece that is cut off loses each tick.
const DRAIN: u8 = 20;

impl Graph for Board {
    fn node_count(&self) -> usize {
        self.cells.len()
    }

    fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> {
        let faces = self.cells[node as Place].piece.faces();
        faces.filter_map(move |face| self.joined(node as Place, face)).map(|next| next as Node)
    }
}

/// The light in one place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Light {
    /// How many pieces it is from a pump, if one reaches it.
    pub steps: Option<u16>,
    /// The face that the flow comes in by, or last did. A pump has none.
    pub inlet: Option<Face>,
    /// How far the flow has got through it, up to [`FULL`].
    pub charge: u8,
}

/// The light in every place.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Flow {
    /// By [`Place`].
    pub lights: Vec<Light>,
    /// Whether it has stopped spreading and draining.
    pub settled: bool,
}

impl Flow {
    /// The flow through a board, before any of it has travelled.
    pub fn new(board: &Board) -> Self {
        let mut flow = Self::default();
        flow.ignite(board);
        flow
    }

    /// Spreads from every pump at once. It keeps a queue and does not recurse, so no length of
    /// pipe can overflow the stack.
    pub fn ignite(&mut self, board: &Board) {
        let reach = DistanceMap::new(board, board.all(Role::Pump).map(|pump| pump as Node));
        let steps = |place: Place| reach.steps(place as Node).map(|steps| steps as u16);
        self.lights.resize(board.cells.len(), Light::default());
        for (place, light) in self.lights.iter_mut().enumerate() {
            light.steps = steps(place);
            if light.steps.is_some() {
                let feeds = |next| steps(next) < light.steps;
                let mut faces = Face::ALL.into_iter();
                light.inlet = faces.find(|&face| board.joined(place, face).is_some_and(feeds));
            }
        }
        self.settled = false;
    }

    /// Lets the light travel for a tick, and reports each place that it has just filled.
    pub fn travel(&mut self, board: &Board, speed: u8, mut filled: impl FnMut(Place)) {
        if std::mem::replace(&mut self.settled, true) {
            return;
        }
        let was_full: Vec<bool> = self.lights.iter().map(|light| light.charge == FULL).collect();
        for (place, light) in self.lights.iter_mut().enumerate() {
            let upstream = light.inlet.and_then(|face| board.beyond(place, face));
            let fed = light.steps.is_some() && upstream.is_none_or(|feeder| was_full[feeder]);
            let charge = match fed {
                true => light.charge.saturating_add(speed).min(FULL),
                false => light.charge.saturating_sub(DRAIN),
            };
            if std::mem::replace(&mut light.charge, charge) != charge {
                self.settled = false;
                if charge == FULL {
                    filled(place);
                }
            }
        }
    }

    /// Whether a pump reaches this place.
    pub fn reaches(&self, place: Place) -> bool {
        self.lights[place].steps.is_some()
    }

    /// Each open end that the flow pours out of.
    pub fn leaks(&self, board: &Board) -> Vec<(Place, Face)> {
        let mut leaks = Vec::new();
        for place in (0..board.volume()).filter(|&place| self.reaches(place)) {
            let open = board.cells[place].piece.faces();
            leaks.extend(
                open.filter(|&face| board.joined(place, face).is_none()).map(|face| (place, face)),
            );
        }
        leaks
    }

    /// How many of the pieces that the goal counts are reached, and how many there are.
    pub fn progress(&self, board: &Board) -> [usize; 2] {
        let mut tally = [0, 0];
        for (place, cell) in board.cells.iter().enumerate() {
            if !cell.is_empty() && (board.goal == Goal::Fill || cell.role == Role::Lamp) {
                tally = [tally[0] + usize::from(self.reaches(place)), tally[1] + 1];
            }
        }
        tally
    }

    /// Whether the board meets its goal.
    pub fn wins(&self, board: &Board) -> bool {
        let [reached, wanted] = self.progress(board);
        // Without a loop, every piece but a pump accounts for exactly one joint: its inlet.
        let is_forest = || {
            let arms: u32 = board.cells.iter().map(|cell| cell.piece.arms()).sum();
            arms as usize == 2 * (wanted - board.all(Role::Pump).count())
        };
        wanted > 0 && reached == wanted && (board.goal == Goal::Lamps || is_forest())
    }
}
