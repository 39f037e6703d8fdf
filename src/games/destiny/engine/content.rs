//! The game's data: the files in `assets/`, and any characters and levels that were imported.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::validate::{FieldError, Validator};
use super::{Character, Item, Level, Passive, Quest, Rules, Setup};

const BUILT_IN_RULES: &str = include_str!("../assets/rules.toml");
const BUILT_IN_PACKS: [&str; 3] = [
    include_str!("../assets/heroes.toml"),
    include_str!("../assets/foes.toml"),
    include_str!("../assets/levels.toml"),
];

const SECOND_ACT_PACKS: [&str; 2] =
    [include_str!("../assets/act-two/foes.toml"), include_str!("../assets/act-two/levels.toml")];

/// Added to the id of a level or a foe of the second act, when an imported file takes that id.
const DISPLACED_SUFFIX: &str = "-story";
/// An imported character may have this many abilities, which leaves room for a signature skill and
/// for items.
const MAX_IMPORTED_ABILITIES: usize = 4;

static BUILT_IN: LazyLock<Arc<Content>> = LazyLock::new(|| {
    const REASON: &str = "the tests check that the built-in content is valid";
    let mut content: Content = toml::from_str(BUILT_IN_RULES).expect(REASON);
    for text in BUILT_IN_PACKS {
        let pack = toml::from_str(text).expect(REASON);
        content = content.with_pack(pack).expect(REASON);
    }
    let mut second_act = SecondAct::default();
    for text in SECOND_ACT_PACKS {
        let pack: Pack = toml::from_str(text).expect(REASON);
        second_act.foes.extend(pack.characters.keys().cloned());
        second_act.levels.extend(pack.levels.keys().cloned());
        content = content.with_pack(pack).expect(REASON);
    }
    Arc::new(Content { second_act, ..content })
});

/// All of the game's rules, items, quests, characters and levels.
///
/// It is read from `assets/rules.toml`. The characters and levels are then added from [`Pack`]s.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    #[serde(rename = "terms")]
    pub rules: Rules,
    /// The strength that each passive has when a hero learns it as a skill.
    #[serde(rename = "passives")]
    pub(super) skill_strengths: BTreeMap<Passive, u16>,
    pub items: Vec<Item>,
    /// The permanent quests, each of which can be completed once.
    pub(super) quests: Vec<Quest>,
    /// The pool from which each day's quests are picked.
    pub(super) daily_quests: Vec<Quest>,
    /// The heroes and the enemies, by id.
    #[serde(skip)]
    pub(super) characters: BTreeMap<String, Character>,
    /// The levels, by id.
    #[serde(skip)]
    pub(super) levels: BTreeMap<String, Level>,
    #[serde(skip)]
    second_act: SecondAct,
}

/// The ids of the second act's levels and foes.
///
/// Imported files may be older than that act, and use the same ids for something else. So these
/// levels and foes are not replaced by an import, but move to other ids.
#[derive(Clone, Debug, Default)]
struct SecondAct {
    levels: BTreeSet<String>,
    foes: BTreeSet<String>,
}

/// A file of characters and levels. Each one replaces any existing one that has the same id,
/// unless that belongs to the [`SecondAct`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    /// The version of the file's format. The code that reads the file has checked it already.
    #[serde(rename = "version")]
    _version: i64,
    #[serde(default)]
    characters: BTreeMap<String, Character>,
    #[serde(default)]
    levels: BTreeMap<String, Level>,
}

impl Content {
    /// Returns the content that is compiled into the program.
    pub fn built_in() -> Arc<Self> {
        BUILT_IN.clone()
    }

    /// Returns a copy with the pack's characters and levels added, or the first invalid field.
    pub fn with_pack(&self, pack: Pack) -> Result<Self, FieldError> {
        let mut extended = self.clone();

        for id in pack.characters.keys() {
            extended.displace_foe(id);
        }
        for id in pack.levels.keys() {
            extended.displace_level(id);
        }
        let existing = extended.clone();

        for (id, mut character) in pack.characters {
            existing.validate_new_character(&id, &character)?;
            character.id = id.clone();
            if character.sprite.is_empty() {
                character.sprite = id.clone();
            }
            extended.characters.insert(id, character);
        }

        for (id, mut level) in pack.levels {
            level.id = id.clone();
            // A line of dialogue keeps its letter case when it is read, and so does its speaker's
            // id.
            for (speaker, _) in level.dialogue_before.iter_mut().chain(&mut level.dialogue_after) {
                speaker.make_ascii_lowercase();
            }
            extended.levels.insert(id, level);
        }

        // Levels refer to each other, so they can only be checked once all of them are in place.
        for level in extended.levels.values() {
            level.validate(&extended)?;
        }
        Ok(extended)
    }

    /// Moves a foe of the second act to another id, if they have this one.
    fn displace_foe(&mut self, id: &str) {
        if !self.second_act.foes.remove(id) {
            return;
        }
        let Some(foe) = self.characters.remove(id) else { return };
        let new_id = format!("{id}{DISPLACED_SUFFIX}");

        for level in self.second_act_levels_mut() {
            let lines = level.dialogue_before.iter_mut().chain(&mut level.dialogue_after);
            let speakers = lines.map(|(speaker, _)| speaker);
            for mention in level.waves.iter_mut().flatten().chain(speakers) {
                if mention == id {
                    mention.clone_from(&new_id);
                }
            }
        }
        self.characters.insert(new_id.clone(), Character { id: new_id, ..foe });
    }

    /// Moves a level of the second act to another id, if it has this one.
    fn displace_level(&mut self, id: &str) {
        if id.ends_with(DISPLACED_SUFFIX) || !self.second_act.levels.remove(id) {
            return;
        }
        let Some(displaced) = self.levels.remove(id) else { return };
        let new_id = format!("{id}{DISPLACED_SUFFIX}");

        for level in self.second_act_levels_mut() {
            if level.required_level.as_deref() == Some(id) {
                level.required_level = Some(new_id.clone());
            }
        }
        self.second_act.levels.insert(new_id.clone());
        self.levels.insert(new_id.clone(), Level { id: new_id, ..displaced });
    }

    fn second_act_levels_mut(&mut self) -> impl Iterator<Item = &mut Level> {
        self.levels.values_mut().filter(|level| self.second_act.levels.contains(&level.id))
    }

    /// Checks a character that is about to be added under `id`.
    fn validate_new_character(&self, id: &str, character: &Character) -> Result<(), FieldError> {
        let table = format!("characters.{}", id.escape_debug());
        character.validate(&table)?;

        let fields = Validator::new(&table);
        fields.require_id(id)?;
        let has_room = character.abilities.len() <= MAX_IMPORTED_ABILITIES;
        fields.require("abilities", has_room, "up to four")?;

        let stays_on_same_side = self
            .character(id)
            .is_none_or(|replaced| replaced.tier.is_hero() == character.tier.is_hero());
        fields.require("tier", stays_on_same_side, "on the same side as the one it replaces")?;

        let is_sprite_known = character.sprite.is_empty()
            || self.characters.values().any(|known| known.sprite == character.sprite);
        fields.require("sprite", is_sprite_known, "the id of a built-in character")
    }

    pub fn character(&self, id: &str) -> Option<&Character> {
        self.characters.get(id)
    }

    pub fn level(&self, id: &str) -> Option<&Level> {
        self.levels.get(id)
    }

    /// Returns the level that a battle is fought on. The daily challenge has none.
    pub fn level_of(&self, setup: &Setup) -> Option<&Level> {
        if setup.is_daily { None } else { self.level(&setup.level_id) }
    }

    pub fn item(&self, id: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.id == id)
    }

    /// Returns the strength that a passive has when a hero learns it as a skill.
    pub fn skill_strength(&self, skill: Passive) -> u16 {
        self.skill_strengths.get(&skill).copied().unwrap_or(0)
    }

    /// Returns the enemies of a level's last wave, from front to back.
    pub fn final_enemies(&self, level: &Level) -> Vec<&Character> {
        let Some(last_wave) = level.waves.last() else { return Vec::new() };
        last_wave.iter().filter_map(|id| self.character(id)).collect()
    }

    /// Returns the different enemies of a level, in the order in which they first appear.
    pub fn enemies_of(&self, level: &Level) -> Vec<&Character> {
        let mut seen = BTreeSet::new();
        let ids = level.waves.iter().flatten().filter(|&id| seen.insert(id));
        ids.filter_map(|id| self.character(id)).collect()
    }

    /// Returns every hero, sorted by tier and then by id.
    pub fn heroes(&self) -> Vec<&Character> {
        let mut heroes: Vec<_> =
            self.characters.values().filter(|character| character.tier.is_hero()).collect();
        heroes.sort_by_key(|hero| hero.tier);
        heroes
    }

    /// Returns the heroes from which a new player picks their first team.
    pub fn starters(&self) -> Vec<&Character> {
        self.heroes().into_iter().filter(|hero| hero.is_starter).collect()
    }

    /// Returns every level except Endless. The numbered levels come first, in order.
    pub fn story_levels(&self) -> Vec<&Level> {
        let mut levels: Vec<_> = self.levels.values().filter(|level| level.growth == 0).collect();
        levels.sort_by_key(|level| {
            level.id.trim_end_matches(DISPLACED_SUFFIX).parse().unwrap_or(u32::MAX)
        });
        levels
    }

    /// Returns the levels of the second act, in order.
    pub fn second_act_levels(&self) -> Vec<&Level> {
        let mut levels = self.story_levels();
        levels.retain(|level| self.second_act.levels.contains(&level.id));
        levels
    }
}
