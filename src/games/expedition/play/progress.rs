//! What lasts from one run to the next: statistics, achievements, and what they have unlocked.
//!
//! A run counts when it ends, unless it was assisted or edited.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::achievements::ACHIEVEMENTS;
use crate::games::expedition::engine::content::{Character, Ref};
use crate::games::expedition::engine::{Cause, Danger, Event, Expedition, Prize, Setup};
use crate::model::{Game, Record};
use crate::play::PlayerStore;
use crate::play::stats::{Earned, HasAchievements, RecentGames, increase};
use crate::store::{Id, Saved, StoreResult};

/// One player's progress. The names of the fields are the keys of its file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub runs: u32,
    pub wins: u32,
    pub kills: u32,
    pub best_floor: u8,
    pub best_score: i64,
    /// The highest danger that the start screen offers.
    pub max_danger: Danger,
    /// By the character's id.
    pub characters: BTreeMap<String, CharacterTotals>,
    /// How many runs each enemy or hazard has ended, by its id.
    pub deaths: BTreeMap<String, u32>,
    /// The ids of the relics that the player has ever had.
    pub relics: BTreeSet<String>,
    pub achievements: Earned,
    /// The days whose daily run the player has finished.
    pub dailies: BTreeSet<NaiveDate>,
    recent: RecentGames,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CharacterTotals {
    pub runs: u32,
    pub wins: u32,
}

/// What matters about one finished run.
#[derive(Clone, Default)]
pub struct RunFacts {
    pub setup: Setup,
    pub killed_by: Option<Cause>,
    pub score: i64,
    pub last_floor: u8,
    pub kills: u16,
    pub relics: Vec<&'static str>,
    pub lairs_left: usize,
    pub most_treasures: u16,
    pub bosses_killed: u8,
    pub pit_kills: usize,
    /// How many enemies were killed by other enemies' attacks.
    pub friendly_kills: usize,
    pub most_kills_in_a_turn: usize,
    /// How many floors were left before the player was first hurt.
    pub unhurt_floors: usize,
    pub daily: Option<NaiveDate>,
}

impl RunFacts {
    /// Finds the facts by playing the run again.
    pub fn of(record: &Record<Expedition>) -> Self {
        let mut facts = Self { setup: *record.setup(), ..Self::default() };
        let mut run = record.start();
        let mut was_hurt = false;
        for &action in record.actions() {
            let mut kills = 0;
            for event in run.act(action).unwrap_or_default() {
                match event {
                    Event::PlayerHurt { .. } => was_hurt = true,
                    Event::Killed { cause, .. } => {
                        kills += 1;

                        facts.pit_kills += usize::from(cause == Cause::Pit);
                        facts.friendly_kills += usize::from(matches!(cause, Cause::Attack(_)));
                    }
                    _ => {}
                }
            }
            facts.most_kills_in_a_turn = facts.most_kills_in_a_turn.max(kills);
            facts.most_treasures = facts.most_treasures.max(run.view().hero.treasures);
            if !was_hurt {
                facts.unhurt_floors = run.view().route.len();
            }
        }

        let view = run.view();
        let exits_before_last = view.route.split_last().map_or(&[][..], |(_, before)| before);
        Self {
            killed_by: view.hero.killed_by,
            score: view.points(),
            last_floor: view.floor.number,
            kills: view.hero.kills,
            bosses_killed: view.hero.bosses_killed,
            relics: view.hero.relics().iter().map(|relic| relic.get().id.as_str()).collect(),
            lairs_left: exits_before_last.iter().filter(|&&prize| prize == Prize::Lair).count(),
            ..facts
        }
    }

    pub fn is_win(&self) -> bool {
        self.killed_by.is_none()
    }
}

/// Adds a finished run to its player's progress, and returns the achievements that it earned.
pub fn record_run(
    store: &PlayerStore,
    replay: &Saved<Expedition>,
) -> StoreResult<Vec<&'static str>> {
    let facts = RunFacts { daily: replay.daily, ..RunFacts::of(&replay.record) };
    store.update_progress(replay, |progress: &mut Progress| {
        progress.add(replay.id, &facts, replay.when.date_naive())
    })
}

impl HasAchievements for Progress {
    fn earned_mut(&mut self) -> &mut Earned {
        &mut self.achievements
    }
}

impl Progress {
    /// Reads the progress of whoever is playing. A failure leaves a notice.
    pub fn load(store: &PlayerStore) -> Self {
        store.progress_or_default::<Expedition, _>()
    }

    pub fn has_unlocked(&self, character: Ref<Character>) -> bool {
        character.unlocked_by.as_ref().is_none_or(|id| self.achievements.contains_key(id))
    }

    /// Counts a run, unless it has been counted. Returns the names of the achievements it earned.
    pub fn add(&mut self, id: Id, run: &RunFacts, today: NaiveDate) -> Vec<&'static str> {
        if !self.recent.insert(id) {
            return Vec::new();
        }

        let win = u32::from(run.is_win());
        let tally = self.characters.entry(run.setup.character.id.clone()).or_default();
        increase(&mut tally.runs, 1);
        increase(&mut tally.wins, win);
        increase(&mut self.runs, 1);
        increase(&mut self.wins, win);
        increase(&mut self.kills, run.kills.into());
        self.best_floor = self.best_floor.max(run.last_floor);
        self.best_score = self.best_score.max(run.score);
        self.relics.extend(run.relics.iter().map(|&id| id.to_owned()));
        self.dailies.extend(run.daily);

        match run.killed_by {
            Some(cause) => increase(self.deaths.entry(cause.id().into()).or_default(), 1),
            // A flag can start a run at any danger, but the levels are still earned one by one.
            None if run.setup.danger >= self.max_danger => {
                self.max_danger = self.max_danger.next().unwrap_or(Danger::MAX);
            }
            None => {}
        }

        self.award(&ACHIEVEMENTS, run, today)
    }
}
