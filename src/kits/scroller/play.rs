//! The three scrollers, as the shared pieces know them.

use super::engine::{Event, Kind, RuinRunner, Rules, ScrapJet, Scroller, TowerHop};
use crate::kits::realtime::play::{RealTimeInfo, RuleSet};
use crate::model::Game;
use crate::play::SoundId;

/// What is a scroller's own in [`RealTimeInfo`].
pub trait Billed: Kind {
    const TITLE: &'static str;
    const RULE_SETS: &'static [RuleSet];
    const IS_SEEDED: bool = true;
    /// Its commands in text mode.
    const MOVES: &'static str;
}

impl Billed for RuinRunner {
    const TITLE: &'static str = "Ruin Runner";
    const RULE_SETS: &'static [RuleSet] = &[
        RuleSet::free("classic", "runner", "five levels"),
        RuleSet::premium("vault", "runner-vault", "a level of riches"),
    ];
    const IS_SEEDED: bool = false;
    const MOVES: &'static str = "Give l, r, jump or fire";
}

impl Billed for ScrapJet {
    const TITLE: &'static str = "Scrap Jet";
    const RULE_SETS: &'static [RuleSet] = &[
        RuleSet::free("classic", "jet", "ever faster"),
        RuleSet::free("flap", "jet-flap", "gaps to thread"),
        RuleSet::premium("magnet", "jet-magnet", "with coin magnets"),
    ];
    const MOVES: &'static str = "Give jump to rise";
}

impl Billed for TowerHop {
    const TITLE: &'static str = "Tower Hop";
    const RULE_SETS: &'static [RuleSet] = &[
        RuleSet::free("classic", "hop", "ever higher"),
        RuleSet::premium("rocket", "hop-rocket", "with rockets"),
    ];
    const MOVES: &'static str = "Give l, r or fire";
}

impl<K: Billed> RealTimeInfo for Scroller<K> {
    const TITLE: &'static str = K::TITLE;
    const RULE_SETS: &'static [RuleSet] = K::RULE_SETS;
    const IS_TIMED: bool = false;
    const IS_SEEDED: bool = K::IS_SEEDED;

    fn setup(variant: &str) -> Option<Rules> {
        K::rules(variant)
    }

    fn counters(&self) -> Vec<(&'static str, i64)> {
        let (state, can_kill) = (&self.view().state, self.view().rules.player().shot.is_some());
        let always = [
            ("lives", state.lives.into()),
            ("points", state.points.into()),
            ("gold", state.gold.into()),
        ];
        always.into_iter().chain(can_kill.then_some(("kills", state.kills.into()))).collect()
    }

    fn cues(event: &Event) -> &'static [SoundId] {
        match event {
            Event::Jumped => &[SoundId::Jump],
            Event::Shot => &[SoundId::Shot],
            Event::Collected => &[SoundId::Treasure],
            Event::Gained(_) => &[SoundId::Power],
            Event::GainedLife | Event::Checkpoint => &[SoundId::Heal],
            Event::Hit => &[SoundId::Hit],
            Event::Killed => &[SoundId::Kill],
            Event::LostShield => &[SoundId::Hurt],
            Event::LostLife => &[SoundId::Death],
            Event::Level(_) | Event::Won => &[SoundId::Won],
            Event::Lost => &[SoundId::GameOver],
        }
    }
}
