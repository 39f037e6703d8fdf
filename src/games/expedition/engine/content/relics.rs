//! The keys of `relics.toml`, `gadgets.toml` and `characters.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Ref;

/// Something that the player keeps for the rest of a run, and that changes a rule.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relic {
    pub id: String,
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub perks: BTreeMap<Perk, u8>,
    pub trigger: Option<Trigger>,
}

/// A rule that a relic or a character changes by some amount. The amounts add up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Perk {
    // Shoves.
    ShoveDistance,
    Domino,
    Flail,
    Throw,
    Recoil,
    AcidShove,
    // Steps and waiting.
    Lance,
    Sickle,
    Jump,
    Dig,
    Magnet,
    Parry,
    KillGrantsTurn,
    // Damage to enemies.
    WallDamage,
    CrashDamage,
    OpenDamage,
    AcidDamage,
    BlastDamage,
    DazedDamage,
    FriendlyFire,
    Thorns,
    DazeTurns,
    // Protection.
    OwnTraps,
    AcidProof,
    BlastProof,
    MaxLife,
    Revival,
    // Gadgets, floors and traders.
    Charges,
    FreeGadget,
    StormDelay,
    ExtraBarrels,
    ExtraTreasures,
    /// This must stay last, for [`Perk::COUNT`].
    DiscountPercent,
}

impl Perk {
    pub const COUNT: usize = Self::DiscountPercent as usize + 1;
}

/// An effect that a relic has whenever something happens.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub when: Moment,
    /// With this, only every so many counted kills or treasures have the effect.
    pub every: Option<u16>,
    pub effect: Effect,
    pub amount: u8,
}

/// Something that a [`Trigger`] waits for.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Moment {
    /// A floor begins.
    Arrival,
    Kill,
    /// An enemy that was not hatched dies. A floor has only so many, so these cannot be farmed.
    CountedKill,
    Treasure,
    Key,
}

/// What a [`Trigger`] does.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    Heal,
    Shield,
    Recharge,
    /// Hurts the enemies next to the place where it happened.
    Splash,
    /// Dazes the enemies that are at most `amount` steps from there.
    Daze,
}

/// Something that the player can use a few times on each floor.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gadget {
    pub id: String,
    pub name: String,
    pub text: String,
    pub effect: GadgetEffect,
    pub charges: u8,
    pub reach: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GadgetEffect {
    Dash,
    Hook,
    Decoy,
    Mine,
    Swap,
    Shockwave,
    Flare,
    Keg,
    Airgun,
}

impl Gadget {
    pub fn needs_direction(&self) -> bool {
        !matches!(self.effect, GadgetEffect::Shockwave | GadgetEffect::Flare)
    }
}

/// Someone to play as.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub id: String,
    pub name: String,
    pub text: String,
    pub life: u8,
    pub gadgets: Vec<Ref<Gadget>>,
    #[serde(default)]
    pub perks: BTreeMap<Perk, u8>,
    /// The id of the achievement that earns the character.
    pub unlocked_by: Option<String>,
}
