//! From cues to the speakers.
//!
//! The device is opened by a thread of its own when there is first something to hear, and closed
//! again after a silence, so a quiet game is fully idle. If it fails, the game is simply silent.

#[cfg(any(windows, target_os = "macos", feature = "cpal"))]
mod device;
mod mixer;
mod notes;
#[cfg(all(unix, not(target_os = "macos")))]
mod pulse;

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use mixer::Mixer;

use crate::play::{Sound, lock};

/// How long a device that has failed is left alone.
const RETRY: Duration = Duration::from_secs(10);

/// Each plays until the mixer has fallen silent. The first that works is used.
const OUTPUTS: &[fn(&Speaker) -> anyhow::Result<()>] = &[
    #[cfg(all(unix, not(target_os = "macos")))]
    pulse::play,
    #[cfg(any(windows, target_os = "macos", feature = "cpal"))]
    device::play,
];

#[derive(Clone, Default)]
pub struct Speaker(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    mixer: Mixer,
    is_open: bool,
    failed_at: Option<Instant>,
}

impl Speaker {
    pub fn play(&self, cue: Sound) {
        self.change(|mixer| mixer.play(cue));
    }

    /// Sets the music, and the volume of everything from 0 to 100.
    pub fn set(&self, (tune, volume): (Option<Sound>, u8)) {
        self.change(|mixer| mixer.set(tune, volume));
    }

    fn change(&self, change: impl FnOnce(&mut Mixer)) {
        let mut state = lock(&self.0);
        if state.failed_at.is_some_and(|at| at.elapsed() < RETRY) {
            return;
        }
        change(&mut state.mixer);
        if !state.is_open && !state.mixer.is_done() {
            let speaker = self.clone();
            state.is_open = thread::Builder::new().spawn(move || speaker.run()).is_ok();
        }
    }

    fn run(&self) {
        loop {
            let has_played = OUTPUTS.iter().any(|play| play(self).is_ok());
            let mut state = lock(&self.0);
            if !has_played {
                (state.mixer, state.failed_at) = (Mixer::default(), Some(Instant::now()));
            }
            // A cue may have come while the device was closing.
            state.is_open = !state.mixer.is_done();
            if !state.is_open {
                break;
            }
        }
    }

    /// Fills `samples`, and returns whether there is any reason to go on.
    fn render(&self, samples: &mut [f32], rate: u32) -> bool {
        let mixer = &mut lock(&self.0).mixer;
        mixer.render(samples, rate);
        !mixer.is_done()
    }
}
