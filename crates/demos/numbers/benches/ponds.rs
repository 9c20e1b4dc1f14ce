//! Proving Stillbloom's pars, beside the `pathfinding` crate's searches with the same estimate.

use ai::deepening::Limits;
use figures::{Figure, Report, microseconds};
use numbers::rules::board::{Board, Swap};
use numbers::rules::levels::Level;
use numbers::rules::seams::Seams;
use pathfinding::prelude::{astar, idastar};
use playback::Rng;

const BOARDS: u64 = 20;

/// The pads and each seam's debt, so that the peer too mends its estimate instead of counting afresh.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position([i8; 32], [i8; 12]);

/// The length of the solution that the peer finds, by IDA* or by A*.
fn peer(board: &Board, deepening: bool) -> u32 {
    let (seams, swaps) = (Seams::new(board, true), board.swaps());
    let loose = || board.pads.iter().filter(|pad| !pad.stone).map(|pad| pad.value);
    let widest = (loose().max().unwrap_or(1) - loose().min().unwrap_or(0)).unsigned_abs();
    let needs: [u32; 129] = std::array::from_fn(|debt| (debt as u32).div_ceil(widest.into()));
    let seam = |&Swap(a, b): &Swap| {
        (a.into(), b.into(), board.lines_of(a)[usize::from(b - a == 1)].into())
    };
    let moves: Vec<(usize, usize, usize)> = swaps.iter().map(seam).collect();
    let start = Position(
        std::array::from_fn(|cell| board.pads.get(cell).map_or(0, |pad| pad.value)),
        std::array::from_fn(|line| seams.debt(line as u8) as i8),
    );
    let next = |&position: &Position| {
        moves.iter().filter(move |&&(a, b, _)| position.0[a] != position.0[b]).map(
            move |&(a, b, seam)| {
                let Position(mut pads, mut debts) = position;
                debts[seam] -= pads[a] - pads[b];
                pads.swap(a, b);
                (Position(pads, debts), 1)
            },
        )
    };
    let estimate = |position: &Position| {
        position.1.iter().map(|debt| needs[usize::from(debt.unsigned_abs())]).sum()
    };
    let solved = |position: &Position| position.1 == [0; 12];
    let found = if deepening {
        idastar(&start, next, estimate, solved)
    } else {
        astar(&start, next, estimate, solved)
    };
    found.expect("a dealt board has a solution").1
}

fn main() {
    let (mut figures, mut gain) = (Vec::new(), f64::INFINITY);
    for (id, number) in [("small", 3), ("middling", 14), ("prove", 24)] {
        let level = Level::numbered(number);
        let boards: Vec<_> = (0..BOARDS).map(|seed| level.deal(&mut Rng::new(seed))).collect();
        let time = |solve: &dyn Fn(&Board) -> u32| {
            microseconds(|| {
                assert!(boards.iter().all(|board| solve(board) == u32::from(level.par)))
            }) / BOARDS as f64
        };
        let ours = time(&|board| {
            Seams::new(board, true).search(Limits::default()).1.map_or(0, |line| line.len() as u32)
        });
        let [ida, a_star] = [true, false].map(|deepening| time(&|board| peer(board, deepening)));
        if id == "prove" {
            gain = ida.min(a_star) / ours;
        }
        let figure = Figure::new(id, &format!("Proving a par of {}", level.par), ours, "µs")
            .target("2× faster");
        figures.push(figure.peer("pathfinding’s IDA*", ida).peer("pathfinding’s A*", a_star));
    }
    let deal = microseconds(|| {
        (0..BOARDS).map(|seed| Level::numbered(24).deal(&mut Rng::new(seed))).collect::<Vec<_>>()
    });
    figures.push(Figure::new("gain", "Faster than the better peer, on the last level", gain, "×"));
    figures.push(Figure::new(
        "deal",
        "Dealing the last level",
        deal / 1000.0 / BOARDS as f64,
        "ms",
    ));
    let method = format!(
        "Native. The mean over {BOARDS} dealt boards of levels 3, 14 and 24, including set-up. The peer has the same estimate and \
         skips swaps of equal pads, but cannot be told to try unrelated swaps in one order. The dealer keeps only boards that our \
         search proves within 60,000 positions, which favours it."
    );
    Report {
        id: "ponds".into(),
        title: "Stillbloom: proving par".into(),
        method,
        figures,
        ..Report::default()
    }
    .print();
}
