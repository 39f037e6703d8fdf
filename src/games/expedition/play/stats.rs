//! A player's statistics, as the statistics page and text mode show them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::achievements::ACHIEVEMENTS;
use super::{Progress, unlocking_achievement};
use crate::games::expedition::engine::content::{Character, Entry, Ref, Relic};
use crate::games::expedition::engine::{Danger, Expedition, FLOOR_COUNT};
use crate::play::PlayerStore;
use crate::play::stats::{AchievementRow, StatsLine, achievement_lines, achievement_rows};
use crate::store::StoreResult;

/// How many causes of death are listed.
const TOP_CAUSES: usize = 5;

/// The names of the fields here are JSON keys, and scripts depend on them.
#[derive(Serialize)]
pub struct Stats {
    runs: u32,
    wins: u32,
    kills: u32,
    best_floor: u8,
    best_score: i64,
    max_danger: Danger,
    relics_found: usize,
    dailies: usize,
    characters: Vec<CharacterRow>,
    deaths: BTreeMap<String, u32>,
    achievements: Vec<AchievementRow>,
}

#[derive(Serialize)]
struct CharacterRow {
    id: Ref<Character>,
    unlocked: bool,
    runs: u32,
    wins: u32,
}

impl Stats {
    pub fn load(store: &PlayerStore) -> StoreResult<Self> {
        let progress: Progress = store.progress::<Expedition, _>()?;
        let character_row = |character: Ref<Character>| {
            let tally = progress.characters.get(&character.id).copied().unwrap_or_default();
            let unlocked = progress.has_unlocked(character);
            CharacterRow { id: character, unlocked, runs: tally.runs, wins: tally.wins }
        };
        Ok(Self {
            runs: progress.runs,
            wins: progress.wins,
            kills: progress.kills,
            best_floor: progress.best_floor,
            best_score: progress.best_score,
            max_danger: progress.max_danger,
            relics_found: progress.relics.len(),
            dailies: progress.dailies.len(),
            characters: Ref::all().map(character_row).collect(),
            achievements: achievement_rows(&ACHIEVEMENTS, &progress.achievements),
            deaths: progress.deaths,
        })
    }

    pub fn lines(&self) -> Vec<StatsLine> {
        use StatsLine::{Heading, Note, Text};
        let Self { runs, wins, kills, best_floor, best_score, max_danger, relics_found, .. } = self;
        let mut lines = vec![
            Text(format!(
                "Runs {runs}  Wins {wins}  Kills {kills}  Best score {best_score}  Dailies {}",
                self.dailies
            )),
            Text(format!(
                "Best floor {best_floor}/{FLOOR_COUNT}  Danger earned {max_danger}/{}  Relics found {relics_found}/{}",
                Danger::MAX,
                Relic::all().len()
            )),
            Text(String::new()),
            Heading("Character  Runs  Wins".into()),
        ];
        for CharacterRow { id: character, unlocked, runs, wins } in &self.characters {
            let row = format!("{:<9} {runs:>5} {wins:>5}", character.name);
            lines.push(match unlocking_achievement(*character).filter(|_| !unlocked) {
                Some(achievement) => Note(format!("{row}  To earn: {}", achievement.goal)),
                None => Text(row),
            });
        }

        let mut deaths: Vec<_> = self.deaths.iter().collect();
        deaths.sort_by_key(|&(_, count)| Reverse(count));
        if !deaths.is_empty() {
            let causes =
                deaths.iter().take(TOP_CAUSES).map(|(cause, count)| format!("{cause} {count}"));
            lines.extend([Text(String::new()), Heading("Killed by".into())]);
            lines.push(Text(causes.collect::<Vec<_>>().join(", ")));
        }

        lines.push(Text(String::new()));
        lines.extend(achievement_lines(&self.achievements));
        lines.push(Note("A run counts when it ends, unless it was assisted.".into()));
        lines
    }
}
