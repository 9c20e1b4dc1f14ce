//! Plays cues through WebAudio, with an oscillator or a band of noise for each note.

use playback::Rng;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioNode, AudioParam, AudioScheduledSourceNode, BiquadFilterType,
    OscillatorType,
};

use crate::sound::{Cue, Note, Wave};

/// Notes past this many at once are dropped.
const VOICES: usize = 24;
const ATTACK_SECONDS: f64 = 0.006;
/// The loop of noise, which lasts about a second.
const NOISE_SAMPLES: u32 = 48_000;
const SILENCE: f32 = 0.0005;

pub struct Speaker {
    context: AudioContext,
    /// A compressor, so that a pile of notes cannot clip.
    output: AudioNode,
    noise: AudioBuffer,
    /// When each sounding note ends.
    endings: Vec<f64>,
}

impl Speaker {
    pub fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let output = context.create_dynamics_compressor()?;
        output.connect_with_audio_node(&context.destination())?;
        let noise = context.create_buffer(1, NOISE_SAMPLES, context.sample_rate())?;
        let mut rng = Rng::new(0);
        let hiss: Vec<_> = (0..NOISE_SAMPLES).map(|_| rng.between(-1.0, 1.0)).collect();
        noise.copy_to_channel(&hiss, 0)?;
        Ok(Self { context, output: output.into(), noise, endings: Vec::new() })
    }

    /// Browsers start sound only during a gesture, so this is called in each one.
    pub fn wake(&self) {
        let _ = self.context.resume();
    }

    /// The node that every sound goes through.
    pub fn output(&self) -> JsValue {
        self.output.clone().into()
    }

    pub fn play(&mut self, cue: Cue) -> Result<(), JsValue> {
        let now = self.context.current_time();
        self.endings.retain(|&ending| ending > now);
        for note in cue.notes.iter().take(VOICES.saturating_sub(self.endings.len())) {
            let ending = self.pluck(note, cue, now + f64::from(note.delay))?;
            self.endings.push(ending);
        }
        Ok(())
    }

    fn pluck(&self, note: &Note, cue: Cue, start: f64) -> Result<f64, JsValue> {
        let end = start + f64::from(note.length);
        let (source, voice, frequency) = self.voice(note.wave)?;
        frequency.set_value_at_time(note.hertz[0] * cue.pitch, start)?;
        frequency.exponential_ramp_to_value_at_time(note.hertz[1] * cue.pitch, end)?;

        let envelope = self.context.create_gain()?;
        let gain = envelope.gain();
        gain.set_value_at_time(0.0, start)?;
        gain.linear_ramp_to_value_at_time(note.gain * cue.loudness, start + ATTACK_SECONDS)?;
        gain.exponential_ramp_to_value_at_time(SILENCE, end)?;

        let panner = self.context.create_stereo_panner()?;
        panner.pan().set_value(cue.pan.clamp(-1.0, 1.0));
        voice
            .connect_with_audio_node(&envelope)?
            .connect_with_audio_node(&panner)?
            .connect_with_audio_node(&self.output)?;
        source.start_with_when(start)?;
        source.stop_with_when(end)?;
        Ok(end)
    }

    /// What to start, where its sound comes out, and its pitch.
    fn voice(
        &self,
        wave: Wave,
    ) -> Result<(AudioScheduledSourceNode, AudioNode, AudioParam), JsValue> {
        let shape = match wave {
            Wave::Sine => OscillatorType::Sine,
            Wave::Triangle => OscillatorType::Triangle,
            Wave::Square => OscillatorType::Square,
            Wave::Sawtooth => OscillatorType::Sawtooth,
            Wave::Noise => {
                let (hiss, band) =
                    (self.context.create_buffer_source()?, self.context.create_biquad_filter()?);
                hiss.set_buffer(Some(&self.noise));
                hiss.set_loop(true);
                band.set_type(BiquadFilterType::Bandpass);
                hiss.connect_with_audio_node(&band)?;
                return Ok((hiss.into(), band.clone().into(), band.frequency()));
            }
        };
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(shape);
        Ok((oscillator.clone().into(), oscillator.clone().into(), oscillator.frequency()))
    }
}
