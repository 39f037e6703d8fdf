//! Magic Simulation, as the shared pieces know it.

use super::engine::{Event, Magic, Rules};
use crate::kits::realtime::play::{Lively, Variant};
use crate::model::Game;
use crate::play::Cue;

impl Lively for Magic {
    const TITLE: &'static str = "Magic Simulation";
    const VARIANTS: &'static [Variant] = &[
        Variant::free("classic", "magic", "ever more of them"),
        Variant::free("sparse", "magic-sparse", "fewer and tougher"),
        Variant::premium("octagon", "magic-octagon", "with no corners"),
    ];
    const IS_TIMED: bool = true;

    fn setup(variant: &str) -> Option<Rules> {
        Rules::named(variant)
    }

    fn counters(&self) -> Vec<(&'static str, i64)> {
        vec![("health", self.view().health().into()), ("kills", self.view().kills().into())]
    }

    fn cues(event: &Event) -> &'static [Cue] {
        match event {
            Event::Gained(_) => &[Cue::Power],
            Event::Hit => &[Cue::Hit],
            Event::Killed(_) => &[Cue::Kill],
            Event::Hurt(_) => &[Cue::Hurt],
            Event::Died => &[Cue::Death, Cue::GameOver],
        }
    }
}
