//! Mixes the music and the sound effects into one stream of samples.

use super::notes;
use super::voice::{Repeat, Voice};
use crate::play::Sound;

/// How long the device stays open after the last sound has ended.
const LINGER_SECONDS: f32 = 1.0;
/// An effect is not started again until it has played for this long.
const MIN_REPEAT_SECONDS: f32 = 0.06;
/// When this many effects are playing, a new one replaces the oldest.
const MAX_EFFECTS: usize = 16;
/// How far the low-pass filter's output moves towards each new sample, from 0 to 1.
const LOW_PASS_FACTOR: f32 = 0.6;
/// The level that the output approaches, but never reaches, at full volume.
const MAX_LEVEL: f32 = 0.95;

/// The sounds that are playing, and how far each one has got.
///
/// A sound's notes are parsed when it is first rendered. That happens on the audio thread, so
/// starting a sound costs the drawing thread almost nothing.
#[derive(Default)]
pub struct Mixer {
    /// The factor, from 0 to 1, by which every sample is multiplied.
    gain: f32,
    music: Option<Sound>,
    /// It is `None` until the music is first rendered.
    music_voices: Option<Vec<Voice>>,
    /// The effects that are playing, with the oldest first.
    effects: Vec<PlayingEffect>,
    /// How much more silence to render before the mixer is idle.
    linger_seconds_left: f32,
    /// The latest output of the low-pass filter.
    filtered: f32,
}

/// A sound effect that has been started and has not ended.
struct PlayingEffect {
    sound: Sound,
    seconds_played: f32,
    /// It is `None` until the effect is first rendered.
    voices: Option<Vec<Voice>>,
}

impl Mixer {
    /// Sets the music to loop, and the volume of all sound, from 0 to 100. If the same music is
    /// playing already, it is not restarted.
    pub fn set_music_and_volume(&mut self, music: Option<Sound>, volume: u8) {
        // The ear hears ratios, so squaring makes the steps of volume sound more even.
        self.gain = (f32::from(volume) / 100.0).powi(2);

        // Muted music is stopped, which lets the device close.
        let music = if volume > 0 { music } else { None };
        if self.music != music {
            self.music = music;
            self.music_voices = None;
        }
    }

    /// Starts a sound effect, unless the same one has only just started.
    pub fn play_effect(&mut self, sound: Sound) {
        let has_just_started = self
            .effects
            .iter()
            .any(|effect| effect.sound == sound && effect.seconds_played < MIN_REPEAT_SECONDS);
        if has_just_started {
            return;
        }
        if self.effects.len() == MAX_EFFECTS {
            self.effects.remove(0);
        }
        self.effects.push(PlayingEffect { sound, seconds_played: 0.0, voices: None });
    }

    /// Returns true if nothing has played for a while, so the device can be closed.
    pub fn is_idle(&self) -> bool {
        !self.is_playing() && self.linger_seconds_left <= 0.0
    }

    fn is_playing(&self) -> bool {
        self.music.is_some() || !self.effects.is_empty()
    }

    /// Fills `samples` with the next mono samples, which are between -1 and 1.
    pub fn render(&mut self, samples: &mut [f32], sample_rate: u32) {
        let seconds_per_sample = 1.0 / f64::from(sample_rate);
        let seconds = samples.len() as f32 / sample_rate as f32;
        if self.is_playing() {
            self.linger_seconds_left = LINGER_SECONDS;
        } else {
            self.linger_seconds_left -= seconds;
        }

        // Add every voice to the samples, and drop the voices and effects that have ended.
        samples.fill(0.0);
        if let Some(music) = self.music {
            let voices = self.music_voices.get_or_insert_with(|| voices_of(music, Repeat::Forever));
            voices.retain_mut(|voice| voice.mix_into(samples, seconds_per_sample));
        }
        self.effects.retain_mut(|effect| {
            let voices = effect.voices.get_or_insert_with(|| voices_of(effect.sound, Repeat::Once));
            voices.retain_mut(|voice| voice.mix_into(samples, seconds_per_sample));
            effect.seconds_played += seconds;
            !voices.is_empty()
        });

        self.filter_and_limit(samples);
    }

    /// Softens the mixed samples, and scales them to the volume.
    fn filter_and_limit(&mut self, samples: &mut [f32]) {
        for sample in samples {
            // The low-pass filter makes square waves less harsh.
            self.filtered += (*sample - self.filtered) * LOW_PASS_FACTOR;
            // x / sqrt(1 + x²) stays between -1 and 1, so no number of voices can clip.
            let level = self.filtered;
            *sample = MAX_LEVEL * self.gain * level / (1.0 + level * level).sqrt();
        }
    }
}

/// Parses a sound, and returns a voice for each of its tracks.
fn voices_of(sound: Sound, repeat: Repeat) -> Vec<Voice> {
    notes::parse_tracks(sound).into_iter().map(|track| Voice::new(track, repeat)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::sounds_in;

    const SAMPLE_RATE: u32 = 8_000;

    /// Renders the next `seconds` of sound, and returns the level of the loudest sample.
    fn render_peak(mixer: &mut Mixer, seconds: f32) -> f32 {
        let mut samples = vec![0.0; (SAMPLE_RATE as f32 * seconds) as usize];
        mixer.render(&mut samples, SAMPLE_RATE);
        samples.into_iter().map(f32::abs).fold(0.0, f32::max)
    }

    fn mixer_at_full_volume(music: Option<Sound>) -> Mixer {
        let mut mixer = Mixer::default();
        mixer.set_music_and_volume(music, 100);
        mixer
    }

    #[test]
    fn every_effect_is_audible_and_ends() {
        for effect in sounds_in("sounds") {
            let mut mixer = mixer_at_full_volume(None);
            mixer.play_effect(effect);
            assert!(render_peak(&mut mixer, 4.0) > 0.03, "{effect:?}");
            assert!(!mixer.is_idle(), "{effect:?}");

            assert!(render_peak(&mut mixer, LINGER_SECONDS) < 1e-6, "{effect:?}");
            assert!(mixer.is_idle(), "{effect:?}");
        }
    }

    #[test]
    fn all_music_loops_until_it_is_muted() {
        for music in sounds_in("music") {
            let mut mixer = mixer_at_full_volume(Some(music));
            assert!(render_peak(&mut mixer, 30.0) > 0.05, "{music:?}");
            assert!(render_peak(&mut mixer, 2.0) > 0.05, "{music:?}");

            mixer.set_music_and_volume(Some(music), 0);
            assert_eq!(render_peak(&mut mixer, LINGER_SECONDS), 0.0);
            assert!(mixer.is_idle());
        }
    }

    #[test]
    fn everything_at_once_does_not_clip() {
        let effects = sounds_in("sounds");
        for music in sounds_in("music") {
            let mut mixer = mixer_at_full_volume(Some(music));
            let mut peak: f32 = 0.0;
            for _ in 0..200 {
                for effect in effects.repeat(50) {
                    mixer.play_effect(effect);
                }
                peak = peak.max(render_peak(&mut mixer, 0.02));
            }
            assert!((0.7..0.95).contains(&peak));
        }
    }
}
