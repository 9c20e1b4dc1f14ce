//! Settings, records and work in hand, kept as versioned JSON.
//!
//! Each change reads the stored document again before writing, so two tabs add to each other's
//! records. A document that cannot be read is never written over.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use vecmap::VecMap;

use crate::input::Keymap;
use crate::link::LARGEST_SEED;

const VERSION: u32 = 1;
const SETTINGS_KEY: &str = "glass-box:settings";

/// The storage refused.
#[derive(Clone, Copy, Debug)]
pub struct Refused;

/// Somewhere to keep text between visits.
pub trait Storage {
    /// The text under `key`, if there is any.
    fn read(&self, key: &str) -> Result<Option<String>, Refused>;
    /// Replaces the text under `key`.
    fn write(&mut self, key: &str, text: &str) -> Result<(), Refused>;
}

/// The visitor's best of each figure in one scene.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records(VecMap<String, u32>);

impl Records {
    /// The best so far, or 0.
    pub fn best(&self, name: &str) -> u32 {
        self.0.get(name).copied().unwrap_or(0)
    }

    fn raise(&mut self, name: &str, value: u32) {
        self.0.insert(name.to_owned(), value.max(self.best(name)));
    }
}

/// Shared by every demo.
#[derive(Default, Serialize, Deserialize)]
struct Settings {
    version: u32,
    muted: bool,
    /// In per cent, and 100 if it has never been set.
    #[serde(skip_serializing_if = "Option::is_none")]
    volume: Option<u32>,
}

/// One for each demo in which the visitor has changed a key.
#[derive(Default, Serialize, Deserialize)]
struct Keys {
    version: u32,
    keys: Keymap,
}

/// One for each demo.
#[derive(Default, Serialize, Deserialize)]
struct Progress {
    version: u32,
    scenes: VecMap<String, Records>,
}

/// What a visitor was in the middle of in one scene.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    /// The seed that it was made for.
    pub seed: u64,
    /// As [`Game::made`](playback::Game::made) writes it.
    pub made: String,
}

/// One for each scene of a demo that keeps work.
#[derive(Default, Serialize, Deserialize)]
struct Kept {
    version: u32,
    seed: u64,
    made: String,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

const BLOCKED: &str =
    "This browser blocks storage, so scores and settings last only for this visit.";
const FULL: &str =
    "This browser’s storage is full, so scores and settings last only for this visit.";
const UNREADABLE: &str = "Some saved data could not be read. It has been left as it is, and what \
                          would replace it lasts only for this visit.";

/// What is saved, and a copy that keeps working when saving does not.
pub struct Saves {
    storage: Box<dyn Storage>,
    progress_key: String,
    /// The key of a scene's work, less the scene's name.
    work_key: String,
    /// Work that could not be stored, by its scene.
    unsaved: Vec<(&'static str, Work)>,
    keys_key: String,
    settings: Settings,
    keys: Keymap,
    progress: Progress,
    trouble: Option<&'static str>,
    trouble_told: bool,
}

impl Saves {
    /// Loads the shared settings and the records of the demo `slug`.
    pub fn open(storage: Box<dyn Storage>, slug: &str) -> Self {
        let progress_key = format!("glass-box:{slug}:progress");
        let (settings, progress) = (load(&*storage, SETTINGS_KEY), load(&*storage, &progress_key));
        let keys_key = format!("glass-box:{slug}:keys");
        let keys = load_keys(&*storage, &keys_key);
        Self {
            trouble: progress
                .as_ref()
                .err()
                .or(settings.as_ref().err())
                .or(keys.as_ref().err())
                .copied(),
            keys: keys.unwrap_or_default(),
            keys_key,
            trouble_told: false,
            settings: settings.unwrap_or_default(),
            progress: progress.unwrap_or_default(),
            progress_key,
            work_key: format!("glass-box:{slug}:work:"),
            unsaved: Vec::new(),
            storage,
        }
    }

    /// Whether the visitor has turned the sound off.
    pub fn muted(&self) -> bool {
        self.settings.muted
    }

    /// Turns the sound off or on, for every demo.
    pub fn set_muted(&mut self, muted: bool) {
        self.change_settings(&|settings| settings.muted = muted);
    }

    /// The volume in per cent.
    pub fn volume(&self) -> u32 {
        self.settings.volume.unwrap_or(100).min(100)
    }

    /// Sets the volume, for every demo. Whoever does so wants to hear it.
    pub fn set_volume(&mut self, percent: u32) {
        self.change_settings(&|settings| {
            (settings.volume, settings.muted) = (Some(percent), false)
        });
    }

    fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings);
        let saved = load::<Settings>(&*self.storage, SETTINGS_KEY).and_then(|mut stored| {
            change(&mut stored);
            store(&mut *self.storage, SETTINGS_KEY, &Settings { version: VERSION, ..stored })
        });
        self.trouble = self.trouble.or(saved.err());
    }

    /// The visitor's keys in this demo.
    pub fn keys(&self) -> &Keymap {
        &self.keys
    }

    /// Replaces them.
    pub fn set_keys(&mut self, keys: Keymap) {
        let kept = Keys { version: VERSION, keys };
        let stored = load_keys(&*self.storage, &self.keys_key);
        let saved = stored.and_then(|_| store(&mut *self.storage, &self.keys_key, &kept));
        (self.keys, self.trouble) = (kept.keys, self.trouble.or(saved.err()));
    }

    /// The bests in `scene`.
    pub fn records(&self, scene: &str) -> &Records {
        static NONE: Records = Records(VecMap::new());
        self.progress.scenes.get(scene).unwrap_or(&NONE)
    }

    /// Raises the bests in `scene` to `figures`, wherever those are higher.
    pub fn record(&mut self, scene: &str, figures: &[(&str, u32)]) {
        let scenes = &mut self.progress.scenes;
        for &(name, value) in figures {
            scenes.entry(scene.to_owned()).or_default().raise(name, value);
        }
        let saved = load::<Progress>(&*self.storage, &self.progress_key).and_then(|stored| {
            for (scene, Records(bests)) in stored.scenes {
                let ours = self.progress.scenes.entry(scene).or_default();
                bests.iter().for_each(|(name, &value)| ours.raise(name, value));
            }
            self.progress.version = VERSION;
            store(&mut *self.storage, &self.progress_key, &self.progress)
        });
        self.trouble = self.trouble.or(saved.err());
    }

    /// The work last kept in `scene`, by any tab. Work that is not `readable` counts as corrupt.
    pub fn work(&mut self, scene: &str, readable: &dyn Fn(&str) -> bool) -> Option<Work> {
        let stored = self.load_work(scene, readable);
        self.trouble = self.trouble.or(stored.as_ref().err().copied());
        let unsaved = self.unsaved.iter().find(|(other, _)| *other == scene);
        unsaved.map(|(_, work)| work.clone()).or(stored.unwrap_or_default())
    }

    /// Whether [`work`](Self::work) would find any.
    pub fn has_work(&self, scene: &str, readable: &dyn Fn(&str) -> bool) -> bool {
        self.unsaved.iter().any(|(other, _)| *other == scene)
            || matches!(self.load_work(scene, readable), Ok(Some(_)))
    }

    /// Replaces the work in `scene`, unless what is there is not `readable`.
    pub fn keep(&mut self, scene: &'static str, work: Work, readable: &dyn Fn(&str) -> bool) {
        let kept = Kept { version: VERSION, seed: work.seed, made: work.made.clone() };
        let stored = self.load_work(scene, readable);
        let key = self.work_key.clone() + scene;
        let saved = stored.and_then(|_| store(&mut *self.storage, &key, &kept));
        self.trouble = self.trouble.or(saved.err());
        self.unsaved.retain(|(other, _)| *other != scene);
        self.unsaved.extend(saved.is_err().then_some((scene, work)));
    }

    fn load_work(
        &self,
        scene: &str,
        readable: &dyn Fn(&str) -> bool,
    ) -> Result<Option<Work>, &'static str> {
        match load(&*self.storage, &(self.work_key.clone() + scene))? {
            Kept { version: 0, .. } => Ok(None),
            Kept { seed, made, .. } if seed <= LARGEST_SEED && readable(&made) => {
                Ok(Some(Work { seed, made }))
            }
            _ => Err(UNREADABLE),
        }
    }

    /// What to tell the visitor, the first time that anything goes wrong and never again.
    pub fn take_trouble(&mut self) -> Option<&'static str> {
        let trouble = self.trouble.filter(|_| !self.trouble_told)?;
        self.trouble_told = true;
        Some(trouble)
    }
}

fn load<T: Default + DeserializeOwned>(
    storage: &dyn Storage,
    key: &str,
) -> Result<T, &'static str> {
    let Some(text) = storage.read(key).map_err(|Refused| BLOCKED)? else { return Ok(T::default()) };
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str(text) {
        Ok(Header { version: VERSION }) => serde_json::from_str(text).map_err(|_| UNREADABLE),
        _ => Err(UNREADABLE),
    }
}

fn load_keys(storage: &dyn Storage, key: &str) -> Result<Keymap, &'static str> {
    Some(load::<Keys>(storage, key)?.keys).filter(Keymap::is_sound).ok_or(UNREADABLE)
}

fn store(storage: &mut dyn Storage, key: &str, value: &impl Serialize) -> Result<(), &'static str> {
    let text = serde_json::to_string(value).expect("saves have only strings for keys");
    storage.write(key, &text).map_err(|Refused| FULL)
}
