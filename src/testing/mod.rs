//! Helpers that unit tests anywhere in the crate can use.

pub mod counter;
pub mod image_terminal;
pub mod mutations;
pub mod stores;

use std::fs;
use std::path::Path;

use proptest::test_runner::{Config, RngSeed};
use walkdir::WalkDir;

use crate::play::Sound;

/// Returns the configuration for a property test with this many cases. The random seed is fixed,
/// so every run tries the same cases, and failures are not written to a file.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Loads every sound in the source tree whose folder is named `folder_name`, which is `sounds` for
/// the sound effects or `music` for the music.
pub fn sounds_in(folder_name: &str) -> Vec<Sound> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut sounds = Vec::new();
    for top_folder in ["assets", "src"] {
        for entry in WalkDir::new(root.join(top_folder)).sort_by_file_name() {
            let path = entry.unwrap().into_path();
            if path.parent().unwrap().ends_with(folder_name) {
                sounds.push(Sound { notes: fs::read_to_string(path).unwrap().leak() });
            }
        }
    }
    assert!(!sounds.is_empty(), "no folder is named {folder_name}");
    sounds
}
