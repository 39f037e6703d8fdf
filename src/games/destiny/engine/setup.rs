//! Everything about a battle that is fixed before its first turn.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::level::{BaseReward, are_valid_waves};

use super::validate::{FieldError, Validator, is_valid_text};
use super::{Character, Content, Level, Rules, Scenery, TEAM_SIZE, Tier, is_default, percent_of};
use crate::model::{Dice, Seed};

/// A battle is lost at the end of this turn, even if its level has no limit.
const MAX_TURNS: u16 = 999;
/// A battle with more waves than this may need more turns than come before overtime.
const MAX_WAVES_OF_SHORT_BATTLE: usize = 3;

/// The team, the enemies and the rules of one battle.
///
/// It has its own copy of every number that the battle uses, so a save or a replay does not depend
/// on the [`Content`]. The fields without a comment are copied from the [`Level`].
///
/// The checksum covers this type as it is serialized, so the keys and the order of the fields must
/// not change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    #[serde(rename = "level")]
    pub level_id: String,
    #[serde(rename = "name")]
    pub level_name: String,
    pub scene: Scenery,
    /// A hash of all the other fields, which reveals a save that was edited.
    #[serde(rename = "proof")]
    checksum: Seed,
    /// True for the daily challenge.
    #[serde(rename = "daily", default, skip_serializing_if = "is_default")]
    pub is_daily: bool,
    /// True for one side of a [duel](super::duel), which is never stored as a battle.
    #[serde(skip)]
    pub is_duel: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) energy: u16,
    might: u16,
    growth: u8,
    #[serde(rename = "stars")]
    pub star_turns: [u16; 2],
    #[serde(rename = "limit")]
    pub turn_limit: Option<u16>,
    waves: Vec<Vec<String>>,
    #[serde(rename = "bounty")]
    pub(super) reward: BaseReward,
    /// The rules as they were when the battle began.
    #[serde(rename = "terms")]
    pub rules: Rules,
    /// The heroes from front to back, with their levels, items and skills applied.
    pub team: Vec<Character>,
    /// Every enemy that appears in `waves`, by id, before `might` is applied.
    #[serde(rename = "foes")]
    enemies: BTreeMap<String, Character>,
}

impl Setup {
    pub fn new(content: &Content, level: &Level, team: Vec<Character>) -> Self {
        let enemies = level.waves.iter().flatten().filter_map(|id| content.character(id));
        let mut setup = Self {
            level_id: level.id.clone(),
            level_name: level.name.clone(),
            scene: level.scene,
            checksum: Seed::new(0),
            is_daily: false,
            is_duel: false,
            energy: level.energy,
            might: level.might,
            growth: level.growth,
            star_turns: level.star_turns,
            turn_limit: level.turn_limit,
            waves: level.waves.clone(),
            reward: level.reward.clone(),
            rules: content.rules,
            team,
            enemies: enemies.map(|enemy| (enemy.id.clone(), enemy.clone())).collect(),
        };
        setup.checksum = setup.compute_checksum();
        setup
    }

    /// Returns the setup of a duel, as the player of `team` sees it.
    pub(super) fn for_duel(
        scene: Scenery,
        rules: Rules,
        team: &[Character],
        rivals: &[Character],
    ) -> Self {
        Self {
            level_id: "duel".into(),
            level_name: "Duel".into(),
            scene,
            checksum: Seed::new(0),
            is_daily: false,
            is_duel: true,
            energy: 0,
            might: 100,
            growth: 0,
            star_turns: [0, 0],
            turn_limit: None,
            waves: vec![rivals.iter().map(|hero| hero.id.clone()).collect()],
            reward: BaseReward { coins: 0, experience: 0, shards: 0, energy: 0, loot: None },
            rules,
            team: team.to_vec(),
            enemies: rivals.iter().map(|hero| (hero.id.clone(), hero.clone())).collect(),
        }
    }

    /// Marks the setup as that of a daily challenge.
    pub(super) fn into_daily(mut self) -> Self {
        self.is_daily = true;
        self.checksum = self.compute_checksum();
        self
    }

    /// Hashes the setup's JSON. The dice serve as the hash function, because their output is the
    /// same on every platform and in every release.
    fn compute_checksum(&self) -> Seed {
        let without_checksum = Self { checksum: Seed::new(0), ..self.clone() };
        let json = serde_json::to_vec(&without_checksum).unwrap_or_default();
        let bytes: Vec<u64> = json.into_iter().map(u64::from).collect();
        Seed::new(Dice::new(Seed::new(0), &bytes).bits())
    }

    /// Returns true if the setup has not been edited since the game created it.
    pub fn is_intact(&self) -> bool {
        self.checksum == self.compute_checksum()
    }

    /// Returns a number that identifies the battle with this setup and this seed. Editing the setup
    /// changes the number.
    pub fn battle_id(&self, seed: Seed) -> Seed {
        Seed::new(Dice::new(seed, &[self.compute_checksum().get()]).bits())
    }

    /// Returns true if the waves repeat for ever.
    pub fn is_endless(&self) -> bool {
        self.growth > 0
    }

    /// Returns true if the battle's score enters a table. `Auto` may not play such a battle.
    pub fn is_ranked(&self) -> bool {
        self.is_endless() || self.is_daily
    }

    /// Returns true if the count of turns before overtime starts again with each wave.
    pub(super) fn has_overtime_by_wave(&self) -> bool {
        let is_long = self.wave_count().is_none_or(|count| count > MAX_WAVES_OF_SHORT_BATTLE);
        is_long && self.rules.turns_before_overtime > 0
    }

    /// Returns true if any wave has a boss.
    pub fn has_boss(&self) -> bool {
        self.enemies.values().any(|enemy| enemy.tier == Tier::Boss)
    }

    /// Returns the number of waves, or `None` if they repeat for ever.
    pub fn wave_count(&self) -> Option<usize> {
        if self.is_endless() { None } else { Some(self.waves.len()) }
    }

    /// Returns true if there is a wave with this index, counting from 0.
    pub(super) fn has_wave(&self, index: u16) -> bool {
        self.is_endless() || usize::from(index) < self.waves.len()
    }

    /// Returns the number of turns after which the battle is lost.
    pub(super) fn max_turns(&self) -> u16 {
        self.turn_limit.unwrap_or(MAX_TURNS).min(MAX_TURNS)
    }

    /// Returns the enemies of a wave, with their health and power scaled for that wave.
    pub(super) fn enemies_of_wave(&self, index: u16) -> Vec<Character> {
        let mut might = u32::from(self.might);
        for _ in 0..index {
            might = percent_of(might, 100 + u32::from(self.growth));
        }

        let ids = &self.waves[usize::from(index) % self.waves.len()];
        ids.iter().map(|id| self.enemies[id].clone().scaled(might, might)).collect()
    }

    /// Checks that a battle can be played with this setup, which may have come from a file.
    pub(super) fn validate(&self) -> Result<(), FieldError> {
        for hero in &self.team {
            hero.validate("setup.team")?;
        }
        for enemy in self.enemies.values() {
            enemy.validate("setup.foes")?;
        }

        let fields = Validator::new("setup");
        fields.require("level", is_valid_text(&self.level_id, 1..=16), "1 to 16 characters")?;
        fields.require("name", is_valid_text(&self.level_name, 1..=24), "1 to 24 characters")?;
        fields.require("team", (1..=TEAM_SIZE).contains(&self.team.len()), "1 to 3 characters")?;
        let has_valid_waves = are_valid_waves(&self.waves, &self.enemies);
        fields.require("waves", has_valid_waves, "1 to 50 lists of 1 to 3 of the foes")
    }
}
