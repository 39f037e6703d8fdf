//! The keys of `rules.toml` and `terrain.toml`. The first of those files explains its own.

use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub slam_damage: u8,
    pub blast_damage: u8,
    pub daze_turns: u8,
    pub parry_recovery_turns: u8,
    pub max_hatched: usize,
    pub max_pools: usize,
    pub treasures_per_floor: usize,
    pub boss_healing: u8,
    pub calm_turns: u16,
    pub medic_healing: u8,
    pub trader_healing: u8,
    pub tonic_life: u8,
    pub lair_budget: u8,
    pub prices: Prices,
    pub points: Points,
    pub danger: Vec<DangerRules>,
}

/// What a trader asks, in treasures.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    pub relic: u16,
    pub gadget: u16,
    pub healing: u16,
}

/// What each thing adds to the score.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Points {
    pub treasure: i64,
    pub kill: i64,
    pub boss: i64,
    pub floor: i64,
    pub win: i64,
    /// For each life that is left after a win.
    pub life: i64,
    pub danger_percent: i64,
}

/// What one level of danger changes.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DangerRules {
    pub text: String,
    /// Added to the budget of each floor.
    pub budget: u8,
    pub buried_budget: u8,
    pub storm_turns_lost: u8,
    pub enemy_life: u8,
    pub enemy_damage: u8,
    pub boss_life: u8,
    pub healing_lost: u8,
    pub life_lost: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub ground: TerrainInfo,
    pub wall: TerrainInfo,
    pub pit: TerrainInfo,
    pub trap: TerrainInfo,
    pub barrel: TerrainInfo,
    pub acid: TerrainInfo,
    pub rubble: TerrainInfo,
    pub door: TerrainInfo,
    pub belt: TerrainInfo,
    pub mine: TerrainInfo,
    pub decoy: TerrainInfo,
    pub treasure: TerrainInfo,
    pub exit: TerrainInfo,
    pub storm: TerrainInfo,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainInfo {
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub damage: u8,
}
