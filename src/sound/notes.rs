//! Parses the text files that describe sound effects and music.
//!
//! Each line is a track, and the tracks play together:
//!
//! ```text
//! WAVE  LOUDNESS  MILLISECONDS  :  STEPS
//! square 24 55 : B5 E6 - -
//! ```
//!
//! The loudness is from 0 to 100, and each step lasts the given number of milliseconds. A step is a
//! note such as `C#4`, a rest (`.`), or a hold (`-`), which makes the note before it a step longer.
//! A note fades out while it lasts.
//!
//! In music each track loops by itself, so tracks of different lengths keep combining in new ways.

use crate::play::Sound;

/// The shape of a track's wave, which gives the track its tone.
#[derive(Clone, Copy)]
pub enum Wave {
    Square,
    Saw,
    Triangle,
    /// Random levels. A higher note changes level more often, and so sounds brighter.
    Noise,
    /// A kick drum: a triangle wave whose pitch drops.
    Kick,
}

/// A series of notes that are played one after another with the same wave.
pub struct Track {
    pub wave: Wave,
    /// From 0 to 1.
    pub loudness: f32,
    pub notes: Vec<Note>,
}

/// A note or a rest.
#[derive(Clone, Copy)]
pub struct Note {
    /// The pitch, or `None` for a rest.
    pub hertz: Option<f32>,
    pub seconds: f32,
}

/// Parses the tracks of a sound. A line that is not a valid track is skipped.
pub fn parse_tracks(sound: Sound) -> Vec<Track> {
    sound.notes.lines().filter_map(parse_track).collect()
}

fn parse_track(line: &str) -> Option<Track> {
    let mut words = line.split_whitespace();
    let wave = parse_wave(words.next()?)?;
    let loudness_percent: f32 = words.next()?.parse().ok()?;
    let step_milliseconds: f32 = words.next()?.parse().ok()?;
    let _colon = words.next();

    let step_seconds = step_milliseconds / 1_000.0;
    let mut notes: Vec<Note> = Vec::new();
    for step in words {
        match step {
            "-" => notes.last_mut()?.seconds += step_seconds,
            "." => notes.push(Note { hertz: None, seconds: step_seconds }),
            name => notes.push(Note { hertz: Some(parse_pitch(name)?), seconds: step_seconds }),
        }
    }
    Some(Track { wave, loudness: loudness_percent / 100.0, notes })
}

fn parse_wave(name: &str) -> Option<Wave> {
    match name {
        "square" => Some(Wave::Square),
        "saw" => Some(Wave::Saw),
        "triangle" => Some(Wave::Triangle),
        "noise" => Some(Wave::Noise),
        "kick" => Some(Wave::Kick),
        _ => None,
    }
}

/// Returns the frequency in hertz of a note such as `C#4`, whose last character is its octave.
fn parse_pitch(note: &str) -> Option<f32> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    /// The ratio between the frequencies of neighbouring notes: the twelfth root of 2.
    const SEMITONE_RATIO: f32 = 1.059_463_1;
    const A4_HERTZ: f32 = 440.0;
    const A4_SEMITONES_ABOVE_C0: i32 = 57;

    let (name, octave) = note.split_at_checked(note.len().checked_sub(1)?)?;
    let semitone = NAMES.iter().position(|&known| known == name)? as i32;
    let octave: i32 = octave.parse().ok()?;

    let semitones_above_c0 = 12 * octave + semitone;
    Some(A4_HERTZ * SEMITONE_RATIO.powi(semitones_above_c0 - A4_SEMITONES_ABOVE_C0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::sounds_in;

    #[test]
    fn every_line_of_every_sound_is_a_track_with_notes() {
        for sound in sounds_in("sounds").into_iter().chain(sounds_in("music")) {
            for line in sound.notes.lines() {
                assert!(parse_track(line).is_some_and(|track| !track.notes.is_empty()), "{line}");
            }
        }
    }

    #[test]
    fn notes_are_in_tune() {
        for (note, hertz) in [("A4", 440.0), ("A2", 110.0), ("C4", 262.0), ("C#5", 554.0)] {
            assert_eq!(parse_pitch(note).unwrap().round(), hertz, "{note}");
        }
    }
}
