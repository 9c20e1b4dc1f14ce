//! Sounds, described as data and synthesised when they are played.

/// The shape of an oscillator, from the softest to the harshest. Noise is a band of hiss round the
/// note's pitch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Sawtooth,
    Noise,
}

/// One plucked note. A sound is a slice of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Its timbre.
    pub wave: Wave,
    /// Its pitch at the start and at the end, in hertz.
    pub hertz: [f32; 2],
    /// Seconds from the start of the sound.
    pub delay: f32,
    /// Seconds until it has died away.
    pub length: f32,
    /// From 0 to 1.
    pub gain: f32,
}

impl Note {
    /// A note of one pitch that starts at once.
    pub const fn new(wave: Wave, hertz: f32, length: f32, gain: f32) -> Self {
        Self { wave, hertz: [hertz; 2], delay: 0.0, length, gain }
    }

    /// Slides to another pitch as it plays.
    pub const fn gliding_to(self, hertz: f32) -> Self {
        Self { hertz: [self.hertz[0], hertz], ..self }
    }

    /// Starts `seconds` later.
    pub const fn after(self, seconds: f32) -> Self {
        Self { delay: seconds, ..self }
    }
}

/// A sound to play now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// Its notes.
    pub notes: &'static [Note],
    /// Multiplies every frequency.
    pub pitch: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// Multiplies every gain.
    pub loudness: f32,
}
