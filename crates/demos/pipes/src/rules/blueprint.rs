//! A board as one line of text, for links and saves. `docs/pipes.md` has the format.

use super::board::{Board, Cell, Goal, LONGEST_SIDE, Mount, Role, TRAY};
use super::piece::Piece;

const VERSION: &str = "1";
const GOALS: [(&str, Goal); 2] = [("lamps", Goal::Lamps), ("fill", Goal::Fill)];
const WATER: char = '-';
const SOCKET: char = 'o';
/// The last part of a board that opens in the editor instead of in play.
const DRAFT: &str = "draft";
/// The letter before a piece's number. The last is for the tray, and only for it.
const KINDS: [(char, Role, Mount); 7] = [
    ('s', Role::Pipe, Mount::Swivel),
    ('w', Role::Pipe, Mount::Welded),
    ('p', Role::Pump, Mount::Welded),
    ('q', Role::Pump, Mount::Swivel),
    ('l', Role::Lamp, Mount::Welded),
    ('k', Role::Lamp, Mount::Swivel),
    ('t', Role::Pipe, Mount::Socket),
];

/// Writes a board whose sockets are all empty. Locks are left out.
pub fn write(board: &Board, draft: bool) -> String {
    let goal = GOALS[board.goal as usize].0;
    let [columns, rows, layers] = board.size();
    let mut text = format!("{VERSION}.{goal}.{columns}x{rows}x{layers}.");
    for (place, cell) in board.cells.iter().enumerate() {
        if place == board.volume() {
            text.push('.');
        }
        match KINDS.iter().find(|kind| (kind.1, kind.2) == (cell.role, cell.mount)) {
            Some((letter, ..)) if !cell.is_empty() => {
                text += &format!("{letter}{}", cell.piece.bits());
            }
            _ if place >= board.volume() => {}
            _ => text.push(if cell.is_water() { WATER } else { SOCKET }),
        }
    }
    // Mail and chat programs leave a final dot out of a link.
    let text = text.trim_end_matches('.');
    if draft { format!("{text}.{DRAFT}") } else { text.to_owned() }
}

/// Reads a board, and whether it is a draft. Case, spaces, line ends, a byte-order mark and a
/// final full stop are ignored.
pub fn read(text: &str) -> Result<(Board, bool), String> {
    let kept = text.chars().filter(|&letter| !letter.is_whitespace() && letter != '\u{feff}');
    let text: String = kept.map(|letter| letter.to_ascii_lowercase()).collect();
    let mut parts: Vec<&str> = text.trim_end_matches('.').split('.').collect();
    let draft = parts.pop_if(|last| *last == DRAFT).is_some();
    let (goal, size, cells, tray) = match parts[..] {
        [VERSION, goal, size, cells] => (goal, size, cells, ""),
        [VERSION, goal, size, cells, tray] => (goal, size, cells, tray),
        [VERSION, _, _, _, _, ..] => return Err("the board has too many parts".into()),
        [] | [""] | [VERSION, ..] => return Err("the board is cut short".into()),
        [other, ..] => return Err(format!("the board’s version is “{other:.12}”, not {VERSION}")),
    };
    let goal = GOALS.iter().find(|known| known.0 == goal);
    let goal = goal.ok_or("the board’s goal is neither “lamps” nor “fill”")?.1;
    let mut board = Board::new(read_size(size)?, goal);
    let (cells, tray, volume) = (read_cells(cells)?, read_cells(tray)?, board.volume());
    let is_loose = |cell: &Cell| cell.mount == Mount::Socket && !cell.is_empty();
    if cells.len() != volume {
        return Err(format!("a {size} board has {volume} cells, and this has {}", cells.len()));
    } else if cells.iter().any(is_loose) || !tray.iter().all(is_loose) {
        return Err("the tray holds only “t” pieces, and the board holds none".into());
    } else if tray.len() > TRAY {
        return Err(format!("the tray holds {TRAY} pieces, and this has {}", tray.len()));
    }
    board.cells[..volume].copy_from_slice(&cells);
    board.cells[volume..][..tray.len()].copy_from_slice(&tray);
    Ok((board, draft))
}

fn read_size(text: &str) -> Result<[u8; 3], String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    match text.split('x').map(side).collect::<Vec<_>>()[..] {
        [Some(columns), Some(rows), Some(layers)] => Ok([columns, rows, layers]),
        _ => Err(format!(
            "the board’s size is “{text:.20}”, and must be three sides from 1 to {LONGEST_SIDE}"
        )),
    }
}

fn read_cells(mut text: &str) -> Result<Vec<Cell>, String> {
    let mut cells = Vec::new();
    while let Some(letter) = text.chars().next() {
        let rest = &text[letter.len_utf8()..];
        let (number, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let kind = KINDS.iter().find(|kind| kind.0 == letter);
        cells.push(match (letter, kind, number.parse()) {
            (WATER, ..) if number.is_empty() => Cell::default(),
            (SOCKET, ..) if number.is_empty() => Cell::SOCKET,
            (_, Some(&(_, role, mount)), Ok(bits @ 1..64)) => {
                Cell::new(Piece::new(bits), role, mount)
            }
            (_, Some(_), _) => {
                return Err(format!(
                    "the piece “{letter}{number:.12}” needs a number from 1 to 63"
                ));
            }
            _ => return Err(format!("“{letter}{number:.12}” is not a kind of cell")),
        });
        text = after;
    }
    Ok(cells)
}
