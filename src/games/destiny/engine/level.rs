//! Levels: the enemies, rewards and dialogue of each battle in the game.

use std::collections::BTreeMap;
use std::iter;

use serde::{Deserialize, Serialize};

use super::validate::{FieldError, Validator, is_valid_text};
use super::{Character, Content, TEAM_SIZE, is_default};

/// The id of the level whose waves never stop.
pub const ENDLESS: &str = "endless";

const MAX_WAVES: usize = 50;

/// A line of dialogue: the id of the character who speaks, and what they say.
pub type DialogueLine = (String, String);

/// A level as a built-in or imported file defines it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    /// The key of the level's table in its file.
    #[serde(skip)]
    pub id: String,
    pub name: String,
    pub scene: Scenery,
    /// The id of the level that must be won first.
    #[serde(rename = "needs")]
    pub required_level: Option<String>,
    #[serde(default, rename = "premium")]
    pub needs_premium: bool,
    /// The energy that a battle costs.
    pub energy: u16,
    /// The enemies' health and power, as a percentage of normal.
    pub might: u16,
    /// How much stronger each wave is than the one before, in percent. If this is above 0, the
    /// waves repeat for ever.
    #[serde(default)]
    pub growth: u8,
    /// The ids of the enemies in each wave, from front to back.
    pub waves: Vec<Vec<String>>,
    /// The last turn on which a win earns three stars, and the last on which it earns two.
    #[serde(rename = "stars")]
    pub star_turns: [u16; 2],
    /// The player loses if they have not won by the end of this turn.
    #[serde(rename = "limit")]
    pub turn_limit: Option<u16>,
    #[serde(rename = "bounty")]
    pub reward: BaseReward,
    /// The hero level that the battle is balanced for, if the player is told it.
    pub hero_level: Option<u8>,
    /// Advice on the team to bring. It may be empty.
    #[serde(default)]
    pub hint: String,
    /// What is said before the battle.
    #[serde(default, rename = "before")]
    pub dialogue_before: Vec<DialogueLine>,
    /// What is said after a win.
    #[serde(default, rename = "after")]
    pub dialogue_after: Vec<DialogueLine>,
}

/// The background that a level is fought against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scenery {
    Market,
    Foundry,
    Archive,
    Spire,
    Carnival,
    Harbour,
    Greenhouse,
    Observatory,
    Vault,
    /// Where heroes are rolled for.
    Shrine,
}

/// The reward for a win with one star. In Endless, it is the reward for each wave that is beaten.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BaseReward {
    pub coins: u16,
    pub experience: u16,
    pub shards: u16,
    /// The energy for the first win, whatever its stars.
    #[serde(default, skip_serializing_if = "is_default")]
    pub energy: u16,
    /// The id of an item that may drop.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loot: Option<String>,
}

impl Level {
    /// Checks every field, including the ids that refer to other things in `content`.
    pub(super) fn validate(&self, content: &Content) -> Result<(), FieldError> {
        let table = format!("levels.{}", self.id.escape_debug());
        let fields = Validator::new(&table);

        fields.require_id(&self.id)?;
        fields.require("name", is_valid_text(&self.name, 1..=24), "1 to 24 characters")?;
        fields.require(
            "needs",
            self.is_reachable(content),
            "the id of another level, with no loop of needs",
        )?;
        fields.require("energy", (1..=60).contains(&self.energy), "from 1 to 60")?;
        fields.require("might", self.might > 0, "at least 1")?;

        let is_growth_valid = (self.growth > 0) == (self.id == ENDLESS);
        fields.require(
            "growth",
            is_growth_valid,
            "above 0 for the endless level, and 0 for all others",
        )?;

        let has_valid_waves = are_valid_waves(&self.waves, &content.characters);
        fields.require("waves", has_valid_waves, "1 to 50 lists of 1 to 3 known characters")?;

        let are_stars_in_order = self.star_turns.is_sorted();
        fields.require("stars", are_stars_in_order, "two numbers of turns, the smaller first")?;
        fields.require("limit", self.turn_limit != Some(0), "at least 1")?;
        fields.require("hint", is_valid_text(&self.hint, 0..=72), "at most 72 characters")?;

        let is_loot_known = self.reward.loot.as_ref().is_none_or(|id| content.item(id).is_some());
        fields.require("bounty.loot", is_loot_known, "a known item")?;

        for (field, lines) in [("before", &self.dialogue_before), ("after", &self.dialogue_after)] {
            let is_valid = lines.iter().all(|(speaker, text)| {
                content.character(speaker).is_some() && is_valid_text(text, 1..=200)
            });
            fields.require(
                field,
                is_valid,
                "a list of [speaker's id, text] pairs, each text 1 to 200 characters",
            )?;
        }
        Ok(())
    }

    /// Returns true if the chain of required levels ends at a level that is open from the start.
    fn is_reachable(&self, content: &Content) -> bool {
        let chain =
            iter::successors(Some(self), |level| content.level(level.required_level.as_ref()?));
        // A chain that is longer than the list of levels must be a loop.
        chain.take(content.levels.len()).any(|level| level.required_level.is_none())
    }
}

/// Returns true if the number of waves and their sizes are allowed, and every enemy is in `known`.
pub(super) fn are_valid_waves(waves: &[Vec<String>], known: &BTreeMap<String, Character>) -> bool {
    let is_valid_wave = |wave: &Vec<String>| {
        (1..=TEAM_SIZE).contains(&wave.len()) && wave.iter().all(|id| known.contains_key(id))
    };
    (1..=MAX_WAVES).contains(&waves.len()) && waves.iter().all(is_valid_wave)
}
