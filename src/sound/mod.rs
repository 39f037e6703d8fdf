//! Plays sound effects and music.
//!
//! Sounds are text files of [`notes`]. A [`voice`] synthesises each track of a sound, the [`mixer`]
//! adds the voices together, and a back end sends the samples to the speakers.
//!
//! An audio thread opens the device when there is first something to hear, and closes it again
//! after a silence, so a quiet game is fully idle. If the device fails, the game is simply silent.

#[cfg(any(windows, target_os = "macos", feature = "cpal"))]
mod device;
mod mixer;
mod notes;
#[cfg(all(unix, not(target_os = "macos")))]
mod pulse;
mod voice;

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use mixer::Mixer;

use crate::play::Sound;
use crate::store::lock;

/// After every back end has failed, sounds are ignored for this long before they are tried again.
const RETRY_DELAY: Duration = Duration::from_secs(10);

/// The back ends, in the order in which they are tried. Each one opens its device, plays until the
/// mixer is idle, and closes the device.
const BACKENDS: &[fn(&Speaker) -> anyhow::Result<()>] = &[
    #[cfg(all(unix, not(target_os = "macos")))]
    pulse::play,
    #[cfg(any(windows, target_os = "macos", feature = "cpal"))]
    device::play,
];

/// A handle for playing sounds. Its methods never wait for the device, and its clones share one
/// mixer.
#[derive(Clone, Default)]
pub struct Speaker(Arc<Mutex<SpeakerState>>);

/// The state that the drawing thread shares with the audio thread.
#[derive(Default)]
struct SpeakerState {
    mixer: Mixer,
    is_thread_running: bool,
    /// The last time that no back end worked.
    failed_at: Option<Instant>,
}

impl Speaker {
    /// Plays a sound once, on top of anything else that is playing.
    pub fn play_effect(&self, sound: Sound) {
        self.update_mixer(|mixer| mixer.play_effect(sound));
    }

    /// Sets the music to loop, and the volume of all sound, from 0 to 100.
    pub fn set_music_and_volume(&self, music: Option<Sound>, volume: u8) {
        self.update_mixer(|mixer| mixer.set_music_and_volume(music, volume));
    }

    /// Changes the mixer, and starts the audio thread if there is then something to play.
    fn update_mixer(&self, update: impl FnOnce(&mut Mixer)) {
        let mut state = lock(&self.0);
        if state.failed_at.is_some_and(|failed_at| failed_at.elapsed() < RETRY_DELAY) {
            return;
        }
        update(&mut state.mixer);

        if !state.is_thread_running && !state.mixer.is_idle() {
            let speaker = self.clone();
            let thread = thread::Builder::new().spawn(move || speaker.play_until_idle());
            state.is_thread_running = thread.is_ok();
        }
    }

    /// The body of the audio thread.
    fn play_until_idle(&self) {
        loop {
            let has_played = BACKENDS.iter().any(|play| play(self).is_ok());

            let mut state = lock(&self.0);
            if !has_played {
                state.mixer = Mixer::default();
                state.failed_at = Some(Instant::now());
            }
            // A new sound may have started while the device was closing. If so, open it again.
            if state.mixer.is_idle() {
                state.is_thread_running = false;
                return;
            }
        }
    }

    /// Fills `samples` with the next mono samples. Returns false once the device should be closed.
    fn render(&self, samples: &mut [f32], sample_rate: u32) -> bool {
        let mut state = lock(&self.0);
        state.mixer.render(samples, sample_rate);
        !state.mixer.is_idle()
    }
}
