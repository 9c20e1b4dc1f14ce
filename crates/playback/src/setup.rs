//! Everything that decides how a run starts: scene, seed and parameters.

use std::fmt;

use crate::game::Game;

/// One way to start a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    /// Its name in links and scripts. Released names never change.
    pub name: &'static str,
    /// Its name in menus.
    pub title: &'static str,
    /// What the visitor is trying to do, in a sentence.
    pub goal: &'static str,
}

/// When a change to a parameter is felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// On the next tick.
    Live,
    /// Only at the start, so changing it restarts the run.
    Restart,
    /// As `Restart`, and it is also progress: a visitor may start from any value that they have
    /// reached and still set records.
    Progress,
}

/// A number that a visitor can change with a slider, a link or a script.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Param {
    /// Its name in links and scripts. Released names never change.
    pub name: &'static str,
    /// Its name beside the slider.
    pub label: &'static str,
    /// Shown after the value.
    pub unit: &'static str,
    /// The lowest value.
    pub min: f32,
    /// The highest value.
    pub max: f32,
    /// The slider's step.
    pub step: f32,
    /// The value unless it is changed.
    pub default: f32,
    /// When a change is felt.
    pub effect: Effect,
    /// If it is a choice, the name of each value from 0 up.
    pub choices: &'static [&'static str],
}

impl Param {
    /// A live slider in steps of 1, from its lowest, default and highest values.
    pub const fn slider(
        name: &'static str,
        label: &'static str,
        unit: &'static str,
        [min, default, max]: [f32; 3],
    ) -> Self {
        Self { name, label, unit, min, max, step: 1.0, default, effect: Effect::Live, choices: &[] }
    }

    /// A live percentage in steps of 5, from its lowest, default and highest values.
    pub const fn percent(name: &'static str, label: &'static str, range: [f32; 3]) -> Self {
        Self { step: 5.0, ..Self::slider(name, label, "%", range) }
    }

    /// A live choice among named values, which are numbered from 0.
    pub const fn choice(
        name: &'static str,
        label: &'static str,
        choices: &'static [&'static str],
        default: u8,
    ) -> Self {
        Self {
            choices,
            ..Self::slider(name, label, "", [0.0, default as f32, (choices.len() - 1) as f32])
        }
    }
}

/// The value of each of a game's parameters.
#[derive(Clone, Debug, PartialEq)]
pub struct Params {
    declared: &'static [Param],
    values: Vec<f32>,
}

impl Params {
    /// The value of `param`.
    ///
    /// # Panics
    /// If the game does not declare it.
    pub fn get(&self, param: &Param) -> f32 {
        self.values[self.index(param.name).expect("the game declares this parameter")]
    }

    /// Sets a parameter by name, or says why not and changes nothing.
    pub fn set(&mut self, name: &str, value: f64) -> Result<(), SetupError> {
        let index = self.index(name).ok_or_else(|| SetupError::UnknownParam {
            name: name.to_owned(),
            known: self.declared.iter().map(|param| param.name).collect(),
        })?;
        let param = &self.declared[index];
        if !(param.min..=param.max).contains(&(value as f32)) {
            return Err(SetupError::OutOfRange(param));
        }
        self.values[index] = value as f32;
        Ok(())
    }

    /// Each parameter with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static Param, f32)> {
        self.declared.iter().zip(self.values.iter().copied())
    }

    /// The parameters that are not at their default.
    pub fn changed(&self) -> impl Iterator<Item = (&'static Param, f32)> {
        self.iter().filter(|&(param, value)| value != param.default)
    }

    fn index(&self, name: &str) -> Option<usize> {
        self.declared.iter().position(|param| param.name == name)
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        size_of_val(self.values.as_slice())
    }
}

/// How a run starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// One of the game's scenes.
    pub scene: &'static Scene,
    /// The source of all its randomness.
    pub seed: u64,
    /// The parameters at tick 0.
    pub params: Params,
    /// What a visitor made to start from, as [`Game::made`] wrote it; empty for the scene's own.
    pub made: String,
}

impl Setup {
    /// The default scene and parameters of `G`.
    pub fn new<G: Game>(seed: u64) -> Self {
        let values = G::PARAMS.iter().map(|param| param.default).collect();
        Self {
            scene: &G::SCENES[0],
            seed,
            params: Params { declared: G::PARAMS, values },
            made: String::new(),
        }
    }

    /// Chooses a scene of `G` by name, or says why not and changes nothing.
    pub fn set_scene<G: Game>(&mut self, name: &str) -> Result<(), SetupError> {
        self.scene = G::SCENES.iter().find(|scene| scene.name == name).ok_or_else(|| {
            let known = G::SCENES.iter().map(|scene| scene.name).collect();
            SetupError::UnknownScene { name: name.to_owned(), known }
        })?;
        Ok(())
    }

    /// Starts from something that a visitor made, or says why not and changes nothing.
    pub fn set_made<G: Game>(&mut self, made: &str) -> Result<(), SetupError> {
        if !made.is_empty() {
            G::check_made(self, made).map_err(SetupError::Made)?;
        }
        made.clone_into(&mut self.made);
        Ok(())
    }
}

/// Why a scene or parameter was refused.
#[derive(Clone, Debug, PartialEq)]
pub enum SetupError {
    /// The game has no such scene.
    UnknownScene {
        /// What was asked for.
        name: String,
        /// What there is.
        known: Vec<&'static str>,
    },
    /// The game has no such parameter.
    UnknownParam {
        /// What was asked for.
        name: String,
        /// What there is.
        known: Vec<&'static str>,
    },
    /// The value is outside this parameter's range, or is not a number.
    OutOfRange(&'static Param),
    /// The game cannot read what was made, for this reason.
    Made(String),
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownScene { name, known } => {
                write!(f, "there is no scene “{name:.40}”; the scenes are {}", known.join(", "))
            }
            Self::UnknownParam { name, known } => {
                write!(f, "there is no parameter “{name:.40}”; there are {}", known.join(", "))
            }
            Self::Made(reason) => f.write_str(reason),
            Self::OutOfRange(Param { name, min, max, .. }) => {
                write!(f, "“{name}” must be a number from {min} to {max}")
            }
        }
    }
}

impl std::error::Error for SetupError {}
