//! Notices changes to what the site is built from, by looking at it twice a second.

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, SystemTime};

use crate::files;

const INTERVAL: Duration = Duration::from_millis(500);

pub struct Watcher {
    places: Vec<PathBuf>,
    seen: Vec<(PathBuf, u64, Option<SystemTime>)>,
}

impl Watcher {
    /// Watches these files, and everything in these folders, from now on.
    pub fn new(places: Vec<PathBuf>) -> Self {
        let mut watcher = Self { places, seen: Vec::new() };
        watcher.look();
        watcher
    }

    /// Returns once something has changed, and has stopped changing.
    pub fn wait(&mut self) {
        for changing in [false, true] {
            thread::sleep(INTERVAL);
            while self.look() == changing {
                thread::sleep(INTERVAL);
            }
        }
    }

    /// Whether anything has changed since the last look.
    fn look(&mut self) -> bool {
        let describe = |path: PathBuf| {
            let file = path.metadata().ok()?;
            Some((path, file.len(), file.modified().ok()))
        };
        let now: Vec<_> =
            self.places.iter().flat_map(|place| files::all(place)).filter_map(describe).collect();
        std::mem::replace(&mut self.seen, now) != self.seen
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_sees_a_file_added_changed_and_removed_but_not_an_editors_hidden_one() {
        let folder = files::scratch();
        let mut watcher = Watcher::new(vec![folder.clone()]);
        let mut sees = |name, text| {
            files::write(&folder.join(name), text).unwrap();
            watcher.look()
        };
        assert_eq!(
            [sees("a/b.md", "1"), sees("a/b.md", "12"), sees("a/.b.swp", "1")],
            [true, true, false]
        );
        files::remove(&folder.join("a")).unwrap();
        assert_eq!([watcher.look(), watcher.look()], [true, false]);
    }
}
