//! All that the game is made of: the files under `assets/`, and what a host adds to them.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::setup::{Rules, StarReward, are_waves};
use super::{BadField, Character, Passive, check, is_text};

/// The level that has no end.
pub const ENDLESS: &str = "endless";

const PACKS: [&str; 3] = [
    include_str!("../assets/heroes.toml"),
    include_str!("../assets/foes.toml"),
    include_str!("../assets/levels.toml"),
];

static BUILT_IN: LazyLock<Arc<Content>> = LazyLock::new(|| {
    const TESTED: &str = "a test reads the built-in codex";
    let rules: Content = toml::from_str(include_str!("../assets/rules.toml")).expect(TESTED);
    let add = |codex: Content, text: &&str| {
        codex.with(toml::from_str(text).expect(TESTED)).expect(TESTED)
    };
    Arc::new(PACKS.iter().fold(rules, add))
});

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    pub(super) terms: Rules,
    /// The strength of each passive when it is learnt as a skill.
    pub passives: BTreeMap<Passive, u16>,
    pub items: Vec<Item>,
    pub(super) quests: Vec<Quest>,
    /// Three of these are drawn for each day.
    pub(super) daily_quests: Vec<Quest>,
    #[serde(skip)]
    characters: BTreeMap<String, Character>,
    #[serde(skip)]
    levels: BTreeMap<String, Level>,
}

/// A file of characters and levels. Each takes the place of any that has its id.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    /// It is checked by whoever reads the file.
    #[serde(rename = "version")]
    _version: i64,
    #[serde(default)]
    pub characters: BTreeMap<String, Character>,
    #[serde(default)]
    pub levels: BTreeMap<String, Level>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    #[serde(skip)]
    pub id: String,
    pub name: String,
    pub scene: Scenery,
    /// The level that must be won first.
    pub needs: Option<String>,
    #[serde(default)]
    pub premium: bool,
    pub energy: u16,
    /// The percentage of their own health and power that its enemies have.
    pub might: u16,
    /// If it is not 0, the waves come round for ever, each stronger by this percentage.
    #[serde(default)]
    pub growth: u8,
    pub waves: Vec<Vec<String>>,
    /// The most turns that earn three stars, and two.
    pub stars: [u16; 2],
    /// The turn after which it is lost.
    pub limit: Option<u16>,
    pub bounty: StarReward,
    /// Dialogue: the id of who speaks, and what they say.
    #[serde(default)]
    pub before: Vec<(String, String)>,
    #[serde(default)]
    pub after: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scenery {
    Market,
    Foundry,
    Archive,
    Spire,
    Carnival,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: String,
    pub name: String,
    pub stat: Stat,
    /// What it adds for each rank.
    pub amount: u32,
    pub price: u32,
}

/// What an item raises. Health and power rise by a percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stat {
    Health,
    Power,
    BasicDefence,
    SpecialDefence,
    StartingMana,
    Mana,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub id: String,
    pub name: String,
    pub feat: QuestStat,
    pub goal: u32,
    pub coins: u32,
}

/// Something that is counted for quests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum QuestStat {
    Wins,
    Stars,
    Felled,
    Bosses,
    Damage,
    Healing,
    Blocks,
    Specials,
    Ultimates,
    Rolls,
    Recruits,
    Trainings,
    Enhancements,
    Skills,
}

impl Content {
    pub fn built_in() -> Arc<Self> {
        BUILT_IN.clone()
    }

    /// This codex with a pack added, unless that would leave anything in it wrong.
    pub fn with(&self, pack: Pack) -> Result<Self, BadField> {
        let mut codex = self.clone();
        for (id, it) in pack.characters {
            let table = format!("characters.{}", id.escape_debug());
            let keeps_side =
                self.character(&id).is_none_or(|old| old.tier.is_hero() == it.tier.is_hero());
            it.check(&table)?;
            let is_drawn = it.sprite.is_empty()
                || self.characters.values().any(|known| known.sprite == it.sprite);
            check(
                &table,
                &[
                    id_check(&id),
                    ("tier", keeps_side, "of the side that it was on"),
                    ("sprite", is_drawn, "the id of a built-in character"),
                ],
            )?;
            let sprite = if it.sprite.is_empty() { id.clone() } else { it.sprite.clone() };
            codex.characters.insert(id.clone(), Character { id, sprite, ..it });
        }
        codex
            .levels
            .extend(pack.levels.into_iter().map(|(id, it)| (id.clone(), Level { id, ..it })));
        codex.levels.values().try_for_each(|level| codex.check_level(level)).map(|()| codex.clone())
    }

    fn check_level(&self, level: &Level) -> Result<(), BadField> {
        const DIALOGUE: &str = "lines of a character's id and up to 200 characters";
        let is_line = |(who, words): &(String, String)| {
            self.character(who).is_some() && is_text(words, 1..=200)
        };
        let needs = std::iter::successors(Some(level), |it| self.level(it.needs.as_ref()?));
        let is_reachable = needs.take(self.levels.len()).any(|it| it.needs.is_none());
        check(
            &format!("levels.{}", level.id.escape_debug()),
            &[
                id_check(&level.id),
                ("name", is_text(&level.name, 1..=24), "1 to 24 characters"),
                ("needs", is_reachable, "another level that can be reached"),
                ("energy", (1..=60).contains(&level.energy), "from 1 to 60"),
                ("might", level.might > 0, "at least 1"),
                (
                    "growth",
                    (level.growth > 0) == (level.id == ENDLESS),
                    "above 0 for endless, and for no other",
                ),
                (
                    "waves",
                    are_waves(&level.waves, &self.characters),
                    "1 to 50 lists of 1 to 3 known characters",
                ),
                (
                    "stars",
                    level.stars[0] <= level.stars[1],
                    "two numbers of turns, the lesser first",
                ),
                ("limit", level.limit != Some(0), "at least 1"),
                (
                    "bounty.loot",
                    level.bounty.loot.iter().all(|it| self.item(it).is_some()),
                    "a known item",
                ),
                ("before", level.before.iter().all(is_line), DIALOGUE),
                ("after", level.after.iter().all(is_line), DIALOGUE),
            ],
        )
    }

    pub fn character(&self, id: &str) -> Option<&Character> {
        self.characters.get(id)
    }

    pub fn level(&self, id: &str) -> Option<&Level> {
        self.levels.get(id)
    }

    pub fn item(&self, id: &str) -> Option<&Item> {
        self.items.iter().find(|it| it.id == id)
    }

    /// The revolutionaries, by tier.
    pub fn heroes(&self) -> Vec<&Character> {
        let mut heroes: Vec<_> = self.characters.values().filter(|it| it.tier.is_hero()).collect();
        heroes.sort_by_key(|it| it.tier);
        heroes
    }

    pub fn starters(&self) -> Vec<&Character> {
        self.heroes().into_iter().filter(|it| it.starter).collect()
    }

    /// Every level that has an end, the numbered ones first.
    pub fn story(&self) -> Vec<&Level> {
        let mut levels: Vec<_> = self.levels.values().filter(|it| it.growth == 0).collect();
        levels.sort_by_key(|it| it.id.parse().unwrap_or(u32::MAX));
        levels
    }
}

/// An id is one word in a script.
fn id_check(id: &str) -> (&'static str, bool, &'static str) {
    let is_plain = id.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    ("id", is_plain && is_text(id, 1..=16), "1 to 16 small letters, digits or dashes")
}
