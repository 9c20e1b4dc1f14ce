//! Files that a visitor opens.

use playback::Setup;

use super::Host;
use crate::Demo;

/// The largest file that is read, in bytes.
pub const LARGEST_FILE: u32 = 64_000_000;

impl<D: Demo> Host<D> {
    /// Says whether a file of this size may be read, with a notice if not.
    pub fn admits_file(&mut self, name: &str, bytes: f64) -> bool {
        let fits = bytes <= LARGEST_FILE.into();
        if !fits {
            self.warn(format!(
                "{name} is larger than the limit of {} MB.",
                LARGEST_FILE / 1_000_000
            ));
        }
        fits
    }

    /// Hands a file to the demo; `None` if it could not be read. A refusal changes nothing.
    pub fn open_file(&mut self, name: &str, text: Option<&str>) {
        let text = text.ok_or_else(|| format!("{name} could not be read."));
        match text.and_then(|text| self.demo.open_file(name, text)) {
            Ok(made) => {
                if let Some(made) = made {
                    self.start(Setup { made, ..self.setup() });
                }
                self.take_the_controls();
                self.pause = None;
            }
            Err(message) => self.warn(message),
        }
    }
}
