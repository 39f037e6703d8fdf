//! The keys of `enemies.toml`.

use serde::Deserialize;

/// One kind of enemy.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyKind {
    pub id: String,
    pub name: String,
    /// Its letter in layouts and in ASCII.
    pub symbol: char,
    pub text: String,
    pub life: u8,
    #[serde(default = "one")]
    pub damage: u8,
    /// How much of a floor's budget it takes.
    #[serde(default)]
    pub cost: u8,
    /// The most that are drawn for the start of a floor, and again for under its ground.
    #[serde(default = "three")]
    pub most: usize,
    /// How many cells it walks in a turn.
    #[serde(default = "one")]
    pub speed: u8,
    /// How far it can spit, throw, burrow or hook.
    #[serde(default)]
    pub range: u8,
    /// How many more cells than usual a shove sends it.
    #[serde(default)]
    pub extra_slide: u8,
    /// How many more turns than usual it is dazed when it charges into something.
    #[serde(default)]
    pub crash_daze: u8,
    /// True if nothing can move it, and a shove does not daze it.
    #[serde(default)]
    pub is_heavy: bool,
    #[serde(default)]
    pub is_boss: bool,
    #[serde(default)]
    pub can_fly: bool,
    #[serde(default)]
    pub guard: Guard,
    /// Only a boss has more than one.
    pub phases: Vec<Phase>,
}

fn one() -> u8 {
    1
}

fn three() -> usize {
    3
}

/// How an enemy behaves during one part of a fight.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// A later phase begins when the enemy's life has fallen to this.
    #[serde(default)]
    pub from_life: u8,
    /// The message for when the phase begins.
    #[serde(default)]
    pub text: String,
    pub pattern: Vec<Vec<Tactic>>,
    /// The id of the enemy that it hatches or throws.
    pub hatches: Option<String>,
    /// The id of the enemy that comes back to its places in the layout when the phase begins.
    pub raises: Option<String>,
}

/// What protects an enemy from damage.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Guard {
    #[default]
    None,
    /// Unless it is dazed, only blasts, traps and mines hurt it.
    Armour,
    /// Only blasts, and enemies that are shoved into it, hurt it.
    Hide,
    /// Nothing hurts it while any of the enemies that it raises is alive.
    Pylons,
    /// Nothing hurts it.
    Total,
}

/// A way for an enemy to choose its intent. `planning.rs` has what each one aims at.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tactic {
    Rest,
    Walk,
    Bite,
    Pounce,
    Charge,
    Shoot,
    Hook,
    Sweep,
    Lash,
    Sting,
    Stomp,
    Cross,
    Star,
    Spit,
    Flood,
    Throw,
    Burrow,
    Hatch,
    Burst,
    Fuse,
}
