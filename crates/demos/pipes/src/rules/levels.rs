//! The twelve rooms of the station.

use playback::Rng;

use super::board::{Board, Cell, Goal, Mount, Place, Role, Size};
use super::flow::Flow;
use super::generator::{add_decoys, generate, join, lift_out, scramble};
use super::piece::{Face, Piece};

/// One room.
pub struct Level {
    /// What it is called.
    pub name: &'static str,
    /// What is new in it, or worth knowing.
    pub lesson: &'static str,
    /// Columns, rows and layers.
    pub size: Size,
    layout: Layout,
}

enum Layout {
    /// Runs of pipe that each end in a lamp, and a number of decoys. A run starts at a column, row
    /// and layer, which is a pump unless a pipe is already there, and goes up, right, down, left,
    /// forward and back. A capital welds the piece that it reaches, and `?` puts it in the tray.
    Runs(&'static [&'static str], usize),
    /// Runs with no decoys, where the piece in this place always starts the same way round.
    Posed(&'static [&'static str], Place, Piece),
    /// A board to fill, grown from this seed.
    Fill(u64),
}

use Layout::{Fill, Posed, Runs};

/// In the order that they are played.
#[rustfmt::skip]
pub const LEVELS: [Level; 12] = [
    Level { name: "Airlock", size: [5, 3, 1],
        lesson: "Click or tap the pieces to turn them, until the blue light reaches the lamp.",
        layout: Runs(&["010 rurddrruu"], 0) },
    Level { name: "Pump room", size: [5, 4, 1],
        lesson: "A tee splits the flow. Some of these pieces lead nowhere.",
        layout: Runs(&["030 ruuurRdr", "110 lu", "120 rdrur"], 3) },
    Level { name: "Stores", size: [5, 4, 1],
        lesson: "Drag pieces from the tray into the silver frames.",
        layout: Runs(&["000 rd?ldd?rru?ur?urddd"], 1) },
    Level { name: "Mess deck", size: [5, 4, 1],
        lesson: "Here every piece must be lit, and nothing may leak. Start at the edges.",
        layout: Fill(3) },
    Level { name: "Crawlway", size: [3, 2, 2],
        lesson: "Now there is depth. Choose a piece, then drag it or press one of its arrows.",
        // The elbows stand clear of each other, and the first has an arm at the tail of its arrow.
        layout: Posed(&["010 rurFd"], 4, Piece::NONE.with(Face::Left).with(Face::Back)) },
    Level { name: "Sick bay", size: [3, 3, 2],
        lesson: "Drag the water to look round the back.",
        layout: Runs(&["020 ufrurbd", "111 dRb"], 0) },
    Level { name: "Wet lab", size: [4, 3, 2],
        lesson: "Pieces from the tray turn every way too.",
        layout: Runs(&["000 dr?fdr?bRufu?lb", "111 ul"], 2) },
    Level { name: "Battery hold", size: [3, 2, 2],
        lesson: "Light every piece. Lock the ones that you are sure of.",
        layout: Fill(5) },
    Level { name: "Moon pool", size: [3, 3, 3],
        lesson: "Two pumps. Peel the near layers away to reach the middle.",
        layout: Runs(&["020 fur?ubl", "111 fuL", "222 ubbu", "211 d?lb"], 3) },
    Level { name: "Sonar mast", size: [3, 4, 3],
        lesson: "Only one piece in the tray is a tee. Find the socket that needs it.",
        layout: Runs(&["131 ulu?frU?rb", "121 rb?ul?ul", "112 drd", "021 bd"], 5) },
    Level { name: "Ballast tank", size: [3, 3, 3],
        lesson: "Light every piece. A corner has only three neighbours.",
        layout: Fill(8) },
    Level { name: "The well", size: [4, 4, 4],
        lesson: "Something has followed the light down. Peel the near layers away, and be quick.",
        layout: Runs(&[
            "030 rfur?uFulbb", "221 bdRu", "212 r?dbuub", "033 urU?lubb", "123 dr?bl", "113 rru",
        ], 9) },
];

/// The index of the first room with depth.
pub const FIRST_SOLID: u8 = 4;

/// What the bot plays until a visitor takes over.
pub const SHOWPIECE: &str =
    "1.fill.3x3x3.s9s10k16s7k32s6s44s6s34s3s10s12s38k1k4s48s6s9k2q48s19k1s24s13k4s34s40";

impl Level {
    /// The room with every route joined up, unless it is one to fill.
    fn lay_out(&self) -> Board {
        let (runs, decoys) = match self.layout {
            Runs(runs, decoys) => (runs, decoys),
            Posed(runs, ..) => (runs, 0),
            Fill(seed) => return generate(self.size, Goal::Fill, &mut Rng::new(seed)),
        };
        let mut board = Board::new(self.size, Goal::Lamps);
        let mut loose = Vec::new();
        for run in runs.iter().map(|run| run.as_bytes()) {
            let start = [run[0], run[1], run[2]].map(|digit| digit - b'0');
            let mut place = board.place(start).expect("a run starts on the board");
            if board.cells[place].is_empty() {
                board.cells[place].role = Role::Pump;
            }
            for step in &run[4..] {
                match b"urdlfb".iter().position(|face| face.eq_ignore_ascii_case(step)) {
                    Some(face) => place = join(&mut board, place, Face::ALL[face]),
                    None => loose.push(place),
                }
                if step.is_ascii_lowercase() {
                    board.cells[place].mount = Mount::Swivel;
                }
            }
            board.cells[place] = Cell::new(board.cells[place].piece, Role::Lamp, Mount::Welded);
        }
        // Out of order, so that the tray does not give the sockets away.
        let mut rng = Rng::new(decoys as u64);
        while !loose.is_empty() {
            lift_out(&mut board, loose.swap_remove(rng.below(loose.len() as u32) as usize));
        }
        add_decoys(&mut board, decoys, &mut rng);
        board
    }

    /// The room as a player finds it. Only the way that its pieces face is left to chance.
    pub fn board(&self, rng: &mut Rng) -> Board {
        let laid = self.lay_out();
        loop {
            let mut board = laid.clone();
            scramble(&mut board, rng);
            if let Posed(_, place, piece) = self.layout {
                board.cells[place].piece = piece;
            }
            if !Flow::new(&board).wins(&board) {
                return board;
            }
        }
    }
}
