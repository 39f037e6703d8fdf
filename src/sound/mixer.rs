//! Turns notes into samples.

use super::notes::{self, Track, Wave};
use crate::play::Sound;

/// How long the device stays open after the last sound, in seconds.
const LINGER: f32 = 1.0;
/// A cue that comes again sooner than this is not doubled.
const ECHO: f32 = 0.06;
const MOST_EFFECTS: usize = 16;
/// A note takes this long to swell, so that it does not click.
const ATTACK: f32 = 0.003;

#[derive(Default)]
pub struct Mixer {
    volume: f32,
    tune: Option<Sound>,
    /// `None` until it is first heard, so that the drawing thread never reads notes.
    music: Option<Vec<Voice>>,
    effects: Vec<Effect>,
    lingering: f32,
    smoothed: f32,
}

struct Effect {
    cue: Sound,
    age: f32,
    voices: Option<Vec<Voice>>,
}

struct Voice {
    track: Track,
    loops: bool,
    note: usize,
    /// In seconds, into the note.
    time: f64,
    phase: f32,
    noise: u32,
}

impl Mixer {
    pub fn set(&mut self, tune: Option<Sound>, volume: u8) {
        // The ear hears ratios, so even steps must grow.
        self.volume = (f32::from(volume) / 100.0).powi(2);
        let tune = tune.filter(|_| volume > 0);
        if std::mem::replace(&mut self.tune, tune) != tune {
            self.music = None;
        }
    }

    pub fn play(&mut self, cue: Sound) {
        if !self.effects.iter().any(|it| it.cue == cue && it.age < ECHO) {
            self.effects.drain(..self.effects.len().saturating_sub(MOST_EFFECTS - 1));
            self.effects.push(Effect { cue, age: 0.0, voices: None });
        }
    }

    pub fn is_done(&self) -> bool {
        self.tune.is_none() && self.effects.is_empty() && self.lingering <= 0.0
    }

    pub fn render(&mut self, samples: &mut [f32], rate: u32) {
        let (step, seconds) = (1.0 / f64::from(rate), samples.len() as f32 / rate as f32);
        let is_sounding = self.tune.is_some() || !self.effects.is_empty();
        self.lingering = if is_sounding { LINGER } else { self.lingering - seconds };
        samples.fill(0.0);
        if let Some(tune) = self.tune {
            self.music
                .get_or_insert_with(|| voices(tune, true))
                .retain_mut(|it| it.add_to(samples, step));
        }
        self.effects.retain_mut(|effect| {
            let sounding = effect.voices.get_or_insert_with(|| voices(effect.cue, false));
            sounding.retain_mut(|it| it.add_to(samples, step));
            effect.age += seconds;
            !sounding.is_empty()
        });
        for sample in samples {
            // Smoothing takes the edge off square waves. The curve nears 1, and so never clips.
            self.smoothed += (*sample - self.smoothed) * 0.6;
            *sample =
                0.95 * self.volume * self.smoothed / (1.0 + self.smoothed * self.smoothed).sqrt();
        }
    }
}

fn voices(sound: Sound, loops: bool) -> Vec<Voice> {
    notes::tracks(sound)
        .into_iter()
        .map(|track| Voice { track, loops, note: 0, time: 0.0, phase: 0.0, noise: 1 })
        .collect()
}

impl Voice {
    /// Returns whether it has more to play.
    fn add_to(&mut self, samples: &mut [f32], step: f64) -> bool {
        for sample in samples {
            let Some(&note) = self.track.notes.get(self.note) else { return false };
            if let Some(hertz) = note.hertz {
                let left = 1.0 - self.time as f32 / note.seconds;
                *sample += self.oscillate(hertz, left, step as f32)
                    * self.track.loudness
                    * left
                    * (self.time as f32 / ATTACK).min(1.0);
            }
            self.time += step;
            if self.time >= note.seconds.into() {
                (self.note, self.time) = (self.note + 1, self.time - f64::from(note.seconds));
                self.note %= if self.loops { self.track.notes.len() } else { usize::MAX };
            }
        }
        true
    }

    /// `left` is how much of the note is still to come.
    fn oscillate(&mut self, hertz: f32, left: f32, step: f32) -> f32 {
        let drop =
            if matches!(self.track.wave, Wave::Kick) { 1.0 + 3.0 * left.powi(8) } else { 1.0 };
        self.phase += hertz * drop * step;
        if self.phase >= 1.0 {
            self.phase %= 1.0;
            self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        }
        match self.track.wave {
            Wave::Square => (0.5 - self.phase).signum(),
            Wave::Saw => 2.0 * self.phase - 1.0,
            Wave::Triangle | Wave::Kick => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Noise => self.noise as i32 as f32 / i32::MAX as f32,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::sounds_in;

    fn peak(mixer: &mut Mixer, seconds: f32) -> f32 {
        let mut samples = vec![0.0; (8_000.0 * seconds) as usize];
        mixer.render(&mut samples, 8_000);
        samples.into_iter().map(f32::abs).fold(0.0, f32::max)
    }

    fn loudest(tune: Option<Sound>) -> Mixer {
        let mut mixer = Mixer::default();
        mixer.set(tune, 100);
        mixer
    }

    #[test]
    fn every_cue_is_heard_and_ends() {
        for cue in sounds_in("sounds") {
            let mut mixer = loudest(None);
            mixer.play(cue);
            assert!(peak(&mut mixer, 4.0) > 0.03 && !mixer.is_done(), "{cue:?}");
            assert!(peak(&mut mixer, LINGER) < 1e-6 && mixer.is_done(), "{cue:?}");
        }
    }

    #[test]
    fn every_tune_loops_until_it_is_muted() {
        for tune in sounds_in("music") {
            let mut mixer = loudest(Some(tune));
            assert!(
                [30.0, 2.0].iter().all(|&seconds| peak(&mut mixer, seconds) > 0.05),
                "{tune:?}"
            );
            mixer.set(Some(tune), 0);
            assert!(peak(&mut mixer, LINGER) == 0.0 && mixer.is_done());
        }
    }

    #[test]
    fn everything_at_once_does_not_clip() {
        let effects = sounds_in("sounds");
        for music in sounds_in("music") {
            let mut mixer = loudest(Some(music));
            let peaks = (0..200).map(|_| {
                for effect in effects.repeat(50) {
                    mixer.play(effect);
                }
                peak(&mut mixer, 0.02)
            });
            assert!((0.7..0.95).contains(&peaks.fold(0.0, f32::max)));
        }
    }
}
