//! The HUD, the buttons and the endings.

use playback::{Game, Outcome};
use stage::ui::widgets::{button, stat};
use stage::ui::{Action, Node, el};
use stage::{Ending, Frame};

use super::controls::Hand;
use super::layout;
use crate::rules::{Advice, Command, Pond, SPARE};

/// What each button gives, by its id.
pub const BUTTONS: [(&str, Command); 3] =
    [("Undo", Command::Undo), ("Reset", Command::Reset), ("Hint", Command::Hint)];
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

fn stars(count: u32) -> String {
    (0..3).map(|star| if star < count { '★' } else { '☆' }).collect()
}

/// `4 Jan`, or the seed itself if it is not a date.
fn date(day: u64) -> String {
    let month = (day / 100 % 100).checked_sub(1).and_then(|month| MONTHS.get(month as usize));
    month
        .filter(|_| day / 10_000_000 == 2)
        .map_or(format!("#{day}"), |month| format!("{} {month}", day % 100))
}

pub fn hud(frame: &Frame<Pond>) -> Node {
    let (pond, puzzle) = (frame.game, &frame.game.puzzle);
    let used = puzzle.swaps.len();
    // One bead for each swap that is allowed, with the stars that finishing on it would earn.
    let bead = |index: usize| {
        el("i", "")
            .attr("data-stars", puzzle.stars_for(index + 1).to_string())
            .flag("data-used", index < used)
    };
    let beads = el("span", "beads").children((0..usize::from(puzzle.par + SPARE)).map(bead));
    let swaps = el("p", "stat")
        .children([el("span", "").text(format!("Swaps {used} · par {}", puzzle.par)), beads]);
    let (first, last) = match pond.day {
        Some(day) => {
            let best = frame.records.best("day");
            (
                stat("Daily", date(day)),
                stat("Best", stars(if u64::from(best / 10) == day { best % 10 } else { 0 })),
            )
        }
        None => (
            stat("Level", pond.level.to_string()),
            stat("Stars", (pond.stars + pond.earned()).to_string()),
        ),
    };
    el("div", "").children([first, swaps, last])
}

pub fn tools(frame: &Frame<Pond>, hand: &Hand, refused: Option<&'static str>) -> Node {
    let (pond, puzzle) = (frame.game, &frame.game.puzzle);
    let words = match (pond.advice, refused) {
        _ if pond.solved => "Every line is in bloom.".to_owned(),
        (_, Some(reason)) => reason.to_owned(),
        (Some(Advice::Swap(_, 1)), _) => "Swap the two marked pads to finish.".to_owned(),
        (Some(Advice::Swap(_, count)), _) => {
            format!("Swap the two marked pads. It can be done in {count} from here.")
        }
        (Some(Advice::Undo), _) => {
            "The search sees no way from here in the swaps that are left. Undo one.".to_owned()
        }
        _ if puzzle.left() <= 2 => format!(
            "{} left. Undo gives swaps back.",
            ["None", "One swap", "Two swaps"][usize::from(puzzle.left())]
        ),
        _ => pond.design().lesson.to_owned(),
    };
    // The pads are only a picture, so the cursor's is also given in words.
    let under = hand.cursor.and_then(|at| layout::cell(&puzzle.board, at)).map(|cell| {
        let ([row, column], pad) =
            (puzzle.board.lines_of(cell), puzzle.board.pads[usize::from(cell)]);
        let [row, column] = [row, column].map(|line| puzzle.board.excess(line));
        format!(
            "{} {}. Row off by {row}, column by {column}.",
            if pad.stone { "Stone" } else { "Pad" },
            pad.value
        )
    });
    let buttons = (0..).zip(BUTTONS).map(|(id, (label, command))| {
        let idle = if command == Command::Hint { pond.solved } else { puzzle.swaps.is_empty() };
        button("quiet", label, Action::Demo(id)).flag("aria-disabled", idle)
    });
    el("div", "").children([
        el("p", "word").attr("aria-live", "polite").text(words),
        el("p", "unseen").attr("aria-live", "polite").text(under.unwrap_or_default()),
        el("div", "thumb").children(buttons),
    ])
}

pub fn ending(pond: &Pond) -> Option<Ending<Command>> {
    let (puzzle, used) = (&pond.puzzle, pond.puzzle.swaps.len());
    let again = Some(("Try again".to_owned(), Command::Reset));
    let verdict = match used - usize::from(puzzle.par).min(used) {
        0 if puzzle.hinted => "the fewest possible, but a hint cost a star".to_owned(),
        0 => "and the search has proved that no fewer will do".to_owned(),
        _ => format!("where {} would have done", puzzle.par),
    };
    match pond.outcome() {
        Outcome::Playing => None,
        Outcome::Won => Some(Ending {
            title: stars(pond.earned()),
            summary: format!("In bloom after {used} swaps, {verdict}."),
            next: if pond.day.is_some() {
                again
            } else {
                Some(("Next pond".to_owned(), Command::Next))
            },
        }),
        Outcome::Lost => Some(Ending {
            title: "Out of swaps".to_owned(),
            summary: format!("This pond can be solved in {}.", puzzle.par),
            next: again,
        }),
    }
}
