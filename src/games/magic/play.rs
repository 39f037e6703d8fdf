//! Magic Simulation, as the shared pieces know it.

use super::engine::{Event, Magic, Rules};
use crate::kits::realtime::play::{RealTimeInfo, RuleSet};
use crate::model::Game;
use crate::play::SoundId;

impl RealTimeInfo for Magic {
    const TITLE: &'static str = "Magic Simulation";
    const RULE_SETS: &'static [RuleSet] = &[
        RuleSet::free("classic", "magic", "ever more of them"),
        RuleSet::free("sparse", "magic-sparse", "fewer and tougher"),
        RuleSet::premium("octagon", "magic-octagon", "with no corners"),
    ];
    const IS_TIMED: bool = true;

    fn setup(variant: &str) -> Option<Rules> {
        Rules::named(variant)
    }

    fn counters(&self) -> Vec<(&'static str, i64)> {
        vec![("health", self.view().health().into()), ("kills", self.view().kills().into())]
    }

    fn cues(event: &Event) -> &'static [SoundId] {
        match event {
            Event::Gained(_) => &[SoundId::Power],
            Event::Hit => &[SoundId::Hit],
            Event::Killed(_) => &[SoundId::Kill],
            Event::Hurt(_) => &[SoundId::Hurt],
            Event::Died => &[SoundId::Death, SoundId::GameOver],
        }
    }
}
