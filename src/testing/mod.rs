//! Helpers for the unit tests of every layer.

pub mod counter;
pub mod mutations;
pub mod stores;

use std::fs;
use std::path::Path;

use proptest::test_runner::{Config, RngSeed};
use walkdir::WalkDir;

use crate::play::Sound;

/// Property tests run the same cases every time, and write nothing.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Every file of notes in the checkout whose folder has this name: `sounds` or `music`.
pub fn sounds_in(folder_name: &str) -> Vec<Sound> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut sounds = Vec::new();
    for top in ["assets", "src"] {
        for entry in WalkDir::new(root.join(top)).sort_by_file_name() {
            let path = entry.unwrap().into_path();
            if path.parent().unwrap().ends_with(folder_name) {
                sounds.push(Sound { notes: fs::read_to_string(path).unwrap().leak() });
            }
        }
    }
    assert!(!sounds.is_empty(), "no folder is named {folder_name}");
    sounds
}
