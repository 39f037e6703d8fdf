//! The synthesiser, which turns one track of notes into samples.

use super::notes::{Track, Wave};

/// A note fades in over this time, so that its start does not click.
const ATTACK_SECONDS: f32 = 0.003;

/// The constants of the linear congruential generator that makes noise.
const NOISE_MULTIPLIER: u32 = 1_664_525;
const NOISE_INCREMENT: u32 = 1_013_904_223;

/// Whether a voice starts again after its last note.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    Once,
    Forever,
}

/// A track that is being played.
pub struct Voice {
    track: Track,
    repeat: Repeat,
    note_index: usize,
    seconds_into_note: f64,
    /// The position in the current cycle of the wave, from 0 to 1.
    phase: f32,
    /// The latest random number, for [`Wave::Noise`]. It changes once in each cycle.
    noise: u32,
}

impl Voice {
    pub fn new(track: Track, repeat: Repeat) -> Self {
        Self { track, repeat, note_index: 0, seconds_into_note: 0.0, phase: 0.0, noise: 1 }
    }

    /// Adds the voice's next samples to those in `samples`. Returns false if the track has ended.
    pub fn mix_into(&mut self, samples: &mut [f32], seconds_per_sample: f64) -> bool {
        for sample in samples {
            let Some(&note) = self.track.notes.get(self.note_index) else { return false };

            if let Some(hertz) = note.hertz {
                let elapsed = self.seconds_into_note as f32;
                let fraction_left = 1.0 - elapsed / note.seconds;
                let fade_in = (elapsed / ATTACK_SECONDS).min(1.0);
                let level = self.oscillate(hertz, fraction_left, seconds_per_sample as f32);
                // Each note fades out evenly over its whole length.
                *sample += level * self.track.loudness * fraction_left * fade_in;
            }

            self.seconds_into_note += seconds_per_sample;
            if self.seconds_into_note >= f64::from(note.seconds) {
                self.seconds_into_note -= f64::from(note.seconds);
                self.note_index += 1;
                if self.repeat == Repeat::Forever {
                    self.note_index %= self.track.notes.len();
                }
            }
        }
        true
    }

    /// Advances the wave by `seconds`, and returns its level, from -1 to 1. `fraction_left` is how
    /// much of the note is still to come.
    fn oscillate(&mut self, hertz: f32, fraction_left: f32, seconds: f32) -> f32 {
        let pitch_factor = match self.track.wave {
            // A kick drum starts two octaves above its note, and falls to it quickly.
            Wave::Kick => 1.0 + 3.0 * fraction_left.powi(8),
            _ => 1.0,
        };
        self.phase += hertz * pitch_factor * seconds;
        if self.phase >= 1.0 {
            self.phase %= 1.0;
            self.noise = self.noise.wrapping_mul(NOISE_MULTIPLIER).wrapping_add(NOISE_INCREMENT);
        }

        match self.track.wave {
            Wave::Square => (0.5 - self.phase).signum(),
            Wave::Saw => 2.0 * self.phase - 1.0,
            Wave::Triangle | Wave::Kick => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Noise => self.noise.cast_signed() as f32 / i32::MAX as f32,
        }
    }
}
