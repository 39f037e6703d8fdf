//! The three scrollers, as the shared pieces know them.

use super::engine::{Event, Kind, RuinRunner, Rules, ScrapJet, Scroller, TowerHop};
use crate::kits::realtime::play::{Lively, Variant};
use crate::model::Game;
use crate::play::Cue;

/// What is a scroller's own in [`Lively`].
pub trait Billed: Kind {
    const TITLE: &'static str;
    const VARIANTS: &'static [Variant];
    const IS_SEEDED: bool = true;
    /// Its commands in text mode.
    const MOVES: &'static str;
}

impl Billed for RuinRunner {
    const TITLE: &'static str = "Ruin Runner";
    const VARIANTS: &'static [Variant] = &[
        Variant::free("classic", "runner", "five levels"),
        Variant::premium("vault", "runner-vault", "a level of riches"),
    ];
    const IS_SEEDED: bool = false;
    const MOVES: &'static str = "Give l, r, jump or fire";
}

impl Billed for ScrapJet {
    const TITLE: &'static str = "Scrap Jet";
    const VARIANTS: &'static [Variant] = &[
        Variant::free("classic", "jet", "ever faster"),
        Variant::free("flap", "jet-flap", "gaps to thread"),
        Variant::premium("magnet", "jet-magnet", "with coin magnets"),
    ];
    const MOVES: &'static str = "Give jump to rise";
}

impl Billed for TowerHop {
    const TITLE: &'static str = "Tower Hop";
    const VARIANTS: &'static [Variant] = &[
        Variant::free("classic", "hop", "ever higher"),
        Variant::premium("rocket", "hop-rocket", "with rockets"),
    ];
    const MOVES: &'static str = "Give l, r or fire";
}

impl<K: Billed> Lively for Scroller<K> {
    const TITLE: &'static str = K::TITLE;
    const VARIANTS: &'static [Variant] = K::VARIANTS;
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

    fn cues(event: &Event) -> &'static [Cue] {
        match event {
            Event::Jumped => &[Cue::Jump],
            Event::Shot => &[Cue::Shot],
            Event::Collected => &[Cue::Treasure],
            Event::Gained(_) => &[Cue::Power],
            Event::GainedLife | Event::Checkpoint => &[Cue::Heal],
            Event::Hit => &[Cue::Hit],
            Event::Killed => &[Cue::Kill],
            Event::LostShield => &[Cue::Hurt],
            Event::LostLife => &[Cue::Death],
            Event::Level(_) | Event::Won => &[Cue::Won],
            Event::Lost => &[Cue::GameOver],
        }
    }
}
