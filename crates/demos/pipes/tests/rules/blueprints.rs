use pipes::rules::blueprint::{read, write};
use pipes::rules::board::{Cell, Goal, Mount, Role};
use pipes::rules::generator::generate;
use pipes::rules::piece::Piece;
use playback::Rng;

/// Every kind of cell, as version 1 first wrote it.
const RELEASED: &str = "1.lamps.2x2x2.s3w5p2q7l8k63o-.t12t7";

#[test]
fn a_released_blueprint_still_means_the_same() {
    use {Mount::*, Role::*};
    let (board, draft) = read(RELEASED).unwrap();
    let expected = [
        (3, Pipe, Swivel),
        (5, Pipe, Welded),
        (2, Pump, Welded),
        (7, Pump, Swivel),
        (8, Lamp, Welded),
        (63, Lamp, Swivel),
        (0, Pipe, Socket),
        (0, Pipe, Welded),
        (12, Pipe, Socket),
        (7, Pipe, Socket),
    ];
    assert_eq!(
        board.cells[..10],
        expected.map(|(bits, role, mount)| Cell::new(Piece::new(bits), role, mount))
    );
    assert_eq!((write(&board, false).as_str(), draft), (RELEASED, false));
}

#[test]
fn a_link_holds_the_board_itself() {
    for (goal, draft) in [(Goal::Lamps, false), (Goal::Fill, true), (Goal::Fill, false)] {
        let board = generate([8, 7, 6], goal, &mut Rng::new(6));
        let text = write(&board, draft);
        assert!(text.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-')));
        assert_eq!(read(&text), Ok((board, draft)));
    }
}

#[test]
fn case_spaces_line_ends_a_byte_order_mark_and_a_full_stop_do_not_matter() {
    let typed = "\u{feff} 1.LAMPS. 2 x 2 x 2 .\r\nS3 w5\r\np2 q7\r\n\tl8 k63 o - . T12 t7.\r\n";
    assert_eq!(read(typed), read(RELEASED));
}

#[test]
fn a_broken_or_oversized_board_is_refused_with_its_cause() {
    let huge = format!("1.lamps.8x8x8.{}", "s3".repeat(30_000));
    for (text, cause) in [
        ("", "cut short"),
        ("1.lamps.2x1x1", "cut short"),
        ("2.lamps.2x1x1.p2l8", "version is “2”"),
        ("1.win.2x1x1.p2l8", "goal"),
        ("1.lamps.9x1x1.p2l8", "from 1 to 8"),
        ("1.lamps.0x1x1.p2", "from 1 to 8"),
        ("1.lamps.99999999999x1x1.p2", "from 1 to 8"),
        ("1.lamps.2x1.p2l8", "three sides"),
        ("1.lamps.2x1x1.p2", "has 2 cells, and this has 1"),
        (&huge, "has 512 cells, and this has 30000"),
        ("1.lamps.2x1x1.p2l64", "“l64” needs a number from 1 to 63"),
        ("1.lamps.2x1x1.p2l", "“l” needs a number"),
        ("1.lamps.2x1x1.p2é8", "“é8” is not a kind of cell"),
        ("1.lamps.2x1x1.p2t8", "only “t” pieces"),
        ("1.lamps.2x1x1.p2l8.p1", "only “t” pieces"),
        ("1.lamps.2x1x1.p2l8.t1t1t1t1t1t1t1", "holds 6 pieces, and this has 7"),
        ("1.lamps.2x1x1.p2l8.t1.t1", "too many parts"),
    ] {
        let refusal = read(text).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
