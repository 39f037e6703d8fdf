//! All that is settled before a battle, with every number that it uses.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::content::Scenery;
use super::{BadField, Character, Content, Level, TEAM, check, is_text, percent};
use crate::model::{Dice, Seed};

/// No battle lasts longer, whatever its level.
const LAST_TURN: u16 = 999;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub level: String,
    pub name: String,
    pub scene: Scenery,
    /// A digest of all the rest, by which an edited save is known.
    proof: Seed,
    might: u16,
    growth: u8,
    pub stars: [u16; 2],
    pub limit: Option<u16>,
    waves: Vec<Vec<String>>,
    pub(super) bounty: StarReward,
    pub(super) terms: Rules,
    pub team: Vec<Character>,
    foes: BTreeMap<String, Character>,
}

/// What one star earns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StarReward {
    pub coins: u16,
    pub experience: u16,
    pub shards: u16,
    /// An item that may drop.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loot: Option<String>,
}

/// The numbers of the rules. `assets/rules.toml` says what each means.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rules {
    pub blocked: u8,
    pub block_mana: u8,
    pub petrified: u8,
    pub frozen: u8,
    pub wary: u8,
    pub drained: u8,
    pub sapped: u8,
    pub rallied: u8,
    pub low_health: u8,
    pub rest: u8,
}

pub(super) fn are_waves(waves: &[Vec<String>], known: &BTreeMap<String, Character>) -> bool {
    let is_wave = |wave: &Vec<String>| {
        (1..=TEAM).contains(&wave.len()) && wave.iter().all(|id| known.contains_key(id))
    };
    (1..=50).contains(&waves.len()) && waves.iter().all(is_wave)
}

impl Setup {
    pub fn new(codex: &Content, level: &Level, team: Vec<Character>) -> Self {
        let foes = level.waves.iter().flatten().filter_map(|id| codex.character(id));
        let setup = Self {
            level: level.id.clone(),
            name: level.name.clone(),
            scene: level.scene,
            proof: Seed::new(0),
            might: level.might,
            growth: level.growth,
            stars: level.stars,
            limit: level.limit,
            waves: level.waves.clone(),
            bounty: level.bounty.clone(),
            terms: codex.terms,
            team,
            foes: foes.map(|it| (it.id.clone(), it.clone())).collect(),
        };
        Self { proof: setup.digest(), ..setup }
    }

    fn digest(&self) -> Seed {
        let text =
            serde_json::to_vec(&Self { proof: Seed::new(0), ..self.clone() }).unwrap_or_default();
        Seed::new(Dice::new(Seed::new(0), &Vec::from_iter(text.into_iter().map(u64::from))).bits())
    }

    /// Whether it is as the game made it.
    pub fn is_intact(&self) -> bool {
        self.proof == self.digest()
    }

    /// Stands for this battle on this seed.
    pub fn ticket(&self, seed: Seed) -> Seed {
        Seed::new(Dice::new(seed, &[self.digest().get()]).bits())
    }

    /// How many waves there are, unless they never end.
    pub fn wave_count(&self) -> Option<usize> {
        (self.growth == 0).then_some(self.waves.len())
    }

    pub(super) fn last_turn(&self) -> u16 {
        self.limit.unwrap_or(LAST_TURN).min(LAST_TURN)
    }

    /// The enemies of a wave, at their strength there.
    pub(super) fn wave(&self, index: u16) -> Vec<Character> {
        let might = (0..index)
            .fold(self.might.into(), |might, _| percent(might, 100 + u32::from(self.growth)));
        let ids = &self.waves[usize::from(index) % self.waves.len()];
        ids.iter().map(|id| self.foes[id].clone().scaled(might, might)).collect()
    }

    pub(super) fn check(&self) -> Result<(), BadField> {
        self.team.iter().try_for_each(|it| it.check("setup.team"))?;
        self.foes.values().try_for_each(|it| it.check("setup.foes"))?;
        check(
            "setup",
            &[
                ("level", is_text(&self.level, 1..=16), "1 to 16 characters"),
                ("name", is_text(&self.name, 1..=24), "1 to 24 characters"),
                ("team", (1..=TEAM).contains(&self.team.len()), "1 to 3 characters"),
                (
                    "waves",
                    are_waves(&self.waves, &self.foes),
                    "1 to 50 lists of 1 to 3 of the foes",
                ),
            ],
        )
    }
}
