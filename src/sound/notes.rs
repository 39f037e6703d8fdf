//! Reads a file of notes.
//!
//! Each line is a track, and the tracks play together:
//!
//! ```text
//! WAVE  LOUDNESS  MILLISECONDS  :  STEPS
//! square 24 55 : B5 E6 - -
//! ```
//!
//! The loudness is from 0 to 100, and each step lasts the given milliseconds. A step is a note such
//! as `C#4`, a rest (`.`), or a hold of the note before (`-`). A note fades while it lasts. In music
//! each track loops by itself, so tracks of different lengths keep combining in new ways.

use crate::play::Sound;

#[derive(Clone, Copy)]
pub enum Wave {
    Square,
    Saw,
    Triangle,
    Noise,
    /// A drum, whose pitch drops.
    Kick,
}

pub struct Track {
    pub wave: Wave,
    pub loudness: f32,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy)]
pub struct Note {
    /// A rest has none.
    pub hertz: Option<f32>,
    pub seconds: f32,
}

pub fn tracks(sound: Sound) -> Vec<Track> {
    sound.notes.lines().filter_map(track).collect()
}

fn track(line: &str) -> Option<Track> {
    let mut words = line.split_whitespace();
    let wave = match words.next()? {
        "square" => Wave::Square,
        "saw" => Wave::Saw,
        "triangle" => Wave::Triangle,
        "noise" => Wave::Noise,
        "kick" => Wave::Kick,
        _ => return None,
    };
    let (loudness, step) =
        (words.next()?.parse::<f32>().ok()? / 100.0, words.next()?.parse::<f32>().ok()? / 1_000.0);
    let mut notes: Vec<Note> = Vec::new();
    for word in words.skip(1) {
        match word {
            "-" => notes.last_mut()?.seconds += step,
            "." => notes.push(Note { hertz: None, seconds: step }),
            name => notes.push(Note { hertz: Some(hertz(name)?), seconds: step }),
        }
    }
    Some(Track { wave, loudness, notes })
}

fn hertz(name: &str) -> Option<f32> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    const SEMITONE: f32 = 1.059_463_1;
    let (letter, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
    let above_c0 =
        NAMES.iter().position(|&it| it == letter)? as i32 + 12 * octave.parse::<i32>().ok()?;
    Some(440.0 * SEMITONE.powi(above_c0 - 57))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_track_reads_and_notes_are_in_tune() {
        for line in crate::testing::sounds_in("sounds")
            .iter()
            .chain(&crate::testing::sounds_in("music"))
            .flat_map(|sound| sound.notes.lines())
        {
            assert!(track(line).is_some_and(|it| !it.notes.is_empty()), "{line}");
        }
        assert_eq!(
            ["A4", "A2", "C4", "C#5"].map(|it| hertz(it).unwrap().round()),
            [440.0, 110.0, 262.0, 554.0]
        );
    }
}
