//! The formats of settings and progress, and what happens when storage fails.

use crate::support::Shelf;
use stage::saves::Saves;

const PROGRESS: &str = "glass-box:toy:progress";
const SETTINGS: &str = "glass-box:settings";

fn open(shelf: &Shelf) -> Saves {
    Saves::open(Box::new(shelf.clone()), "toy")
}

fn holding(key: &str, text: &str) -> Shelf {
    let shelf = Shelf::default();
    shelf.items.borrow_mut().insert(key.into(), text.into());
    shelf
}

#[test]
fn version_1_opens_whole() {
    let saves =
        open(&holding(PROGRESS, r#"{"version":1,"scenes":{"hall":{"claps":12,"level":3}}}"#));
    assert_eq!([saves.records("hall").best("claps"), saves.records("hall").best("level")], [12, 3]);
    assert!(open(&holding(SETTINGS, r#"{"version":1,"muted":true}"#)).muted());
    assert!(
        open(&holding(SETTINGS, "\u{feff}{\r\n  \"muted\": true,\r\n  \"version\": 1\r\n}\r\n"))
            .muted()
    );
}

#[test]
fn two_tabs_add_to_each_others_records() {
    let shelf = Shelf::default();
    let (mut first, mut second) = (open(&shelf), open(&shelf));
    first.record("hall", &[("claps", 9), ("level", 2)]);
    second.record("hall", &[("claps", 4), ("level", 5)]);
    first.record("yard", &[("claps", 1)]);
    let stored = &shelf.items.borrow()[PROGRESS];
    assert_eq!(
        stored,
        r#"{"version":1,"scenes":{"hall":{"claps":9,"level":5},"yard":{"claps":1}}}"#
    );
}

#[test]
fn what_cannot_be_read_is_never_written_over() {
    for key in [PROGRESS, SETTINGS] {
        for text in [
            "",
            "{\"version\":1,",
            "[]",
            "null",
            r#"{"version":2,"scenes":{},"muted":false}"#,
            r#"{"version":1}"#,
        ] {
            let shelf = holding(key, text);
            let mut saves = open(&shelf);
            assert!(saves.take_trouble().unwrap().contains("could not be read"), "{text}");
            saves.record("hall", &[("claps", 3)]);
            saves.set_muted(true);
            assert_eq!(shelf.items.borrow()[key], text);
            assert_eq!(shelf.items.borrow().len(), 2, "the other document is still saved");
            assert_eq!(saves.take_trouble(), None);
        }
    }
}

#[test]
fn blocked_or_full_storage_is_reported_once_and_records_last_for_the_visit() {
    let blocked = Shelf { blocked: true, ..Shelf::default() };
    for (shelf, cause) in [(blocked, "blocks"), (Shelf { full: true, ..Shelf::default() }, "full")]
    {
        let mut saves = open(&shelf);
        saves.record("hall", &[("claps", 3)]);
        assert!(saves.take_trouble().unwrap().contains(cause));
        saves.record("hall", &[("claps", 4)]);
        assert_eq!((saves.take_trouble(), saves.records("hall").best("claps")), (None, 4));
    }
}
