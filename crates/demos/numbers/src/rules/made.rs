//! A game in progress as text, for links and saves. `docs/numbers.md` describes the format.

use ai::deepening::{Limits, Verdict};

use super::board::{Board, LONGEST_SIDE, Pad, Swap};
use super::seams::Seams;
use super::{LAST_LEVEL, Puzzle, SPARE};

const VERSION: &str = "1";
/// The longest par, and the most positions that may be looked at to prove it.
const LIMITS: Limits = Limits { moves: 30, positions: 5_000_000, trust: 100 };
const DAMAGED: &str = "the pond is cut short or damaged";
/// Added to a sum so that it is never negative.
const BIAS: i16 = 100;

/// The level, the stars so far, and the puzzle unless it is still to be dealt.
pub type Saved = (u32, u32, Option<Puzzle>);

pub fn write(level: u32, stars: u32, puzzle: Option<&Puzzle>) -> String {
    let Some(puzzle) = puzzle else { return format!("{VERSION}.{level}.{stars}") };
    let mut start = puzzle.board.clone();
    puzzle.swaps.iter().rev().for_each(|&swap| start.swap(swap));
    let pad = |pad: &Pad| {
        let marks =
            [(pad.stone, "s"), (pad.value < 0, "n")].map(|(on, mark)| if on { mark } else { "" });
        format!("{}{}", marks.concat(), pad.value.abs())
    };
    let rows: Vec<String> =
        start.pads.chunks(start.width.into()).map(|row| row.iter().map(pad).collect()).collect();
    let targets: Vec<_> =
        start.targets.iter().map(|&sum| (i16::from(sum) + BIAS).to_string()).collect();
    let swaps: Vec<_> = puzzle.swaps.iter().map(|Swap(a, b)| format!("{a}x{b}")).collect();
    let [rows, targets, swaps] = [rows, targets, swaps].map(|list| list.join("-"));
    format!("{VERSION}.{level}.{stars}.{}.{rows}.{targets}.{swaps}", u8::from(puzzle.hinted))
}

pub fn read(text: &str) -> Result<Saved, &'static str> {
    let text: String = text.split_ascii_whitespace().collect::<String>().to_ascii_lowercase();
    let parts: Vec<&str> = text.split('.').collect();
    if parts[0] != VERSION {
        return Err("the pond is not in a version that this release reads");
    }
    let [_, level, stars, ref rest @ ..] = parts[..] else { return Err(DAMAGED) };
    let level = level
        .parse()
        .ok()
        .filter(|level| (1..=LAST_LEVEL).contains(level))
        .ok_or("the level is out of range")?;
    let stars =
        stars.parse().ok().filter(|&stars| stars <= 3 * level).ok_or("there are too many stars")?;
    match *rest {
        [] => Ok((level, stars, None)),
        [hinted @ ("0" | "1"), rows, targets, swaps] => {
            Ok((level, stars, Some(puzzle(board(rows, targets)?, hinted == "1", swaps)?)))
        }
        _ => Err(DAMAGED),
    }
}

/// The par is proved again, so that no link can claim a false one.
fn puzzle(board: Board, hinted: bool, swaps: &str) -> Result<Puzzle, &'static str> {
    let par = match Seams::new(&board, true).search(LIMITS).0.verdict {
        Verdict::Solved(line) if line.is_empty() => return Err("the pond is solved already"),
        Verdict::Solved(line) => line.len() as u8,
        Verdict::Impossible | Verdict::Unknown => {
            return Err("the search finds no way to solve the pond");
        }
    };
    let mut puzzle = Puzzle { board, par, swaps: Vec::new(), hinted };
    for swap in swaps.split('-').filter(|swap| !swap.is_empty()) {
        let cells = swap.split_once('x').and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
        let swap = cells.and_then(|(a, b)| puzzle.board.swap_of(a, b));
        let swap = swap.filter(|_| puzzle.swaps.len() < usize::from(par + SPARE));
        puzzle.play(swap.ok_or("one of the swaps is not allowed")?);
    }
    Ok(puzzle)
}

fn board(rows: &str, targets: &str) -> Result<Board, &'static str> {
    let rows: Vec<Vec<Pad>> =
        rows.split('-').map(row).collect::<Option<_>>().ok_or("a pad is damaged")?;
    let (width, height) = (rows[0].len(), rows.len());
    if [width, height].iter().any(|side| !(2..=LONGEST_SIDE.into()).contains(side)) {
        return Err("a pond has from 2 to 6 pads each way");
    }
    if rows.iter().any(|row| row.len() != width) {
        return Err("the pond’s rows differ in length");
    }
    let target = |sum: &str| {
        sum.parse::<u8>().ok().map(|sum| i16::from(sum) - BIAS).filter(|sum| sum.abs() <= 54)
    };
    let targets: Vec<i16> =
        targets.split('-').map(target).collect::<Option<_>>().ok_or("a sum is damaged")?;
    let (pads, sums) = (rows.concat(), targets.split_at_checked(height));
    let total: i16 = pads.iter().map(|pad| i16::from(pad.value)).sum();
    let add_up = |sums: &[i16]| sums.iter().sum::<i16>() == total;
    if !sums
        .is_some_and(|(rows, columns)| columns.len() == width && add_up(rows) && add_up(columns))
    {
        return Err("the sums do not fit the pads");
    }
    Ok(Board { width: width as u8, pads, targets: targets.iter().map(|&sum| sum as i8).collect() })
}

fn row(text: &str) -> Option<Vec<Pad>> {
    let pad = |text: &str| {
        let (stone, text) = text.strip_prefix('s').map_or((false, text), |rest| (true, rest));
        let (sign, digit) = text.strip_prefix('n').map_or((1, text), |rest| (-1, rest));
        Some(Pad { value: sign * digit.parse::<i8>().ok().filter(|_| digit.len() == 1)?, stone })
    };
    text.split_inclusive(|letter: char| letter.is_ascii_digit()).map(pad).collect()
}
