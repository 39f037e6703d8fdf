//! The things that a player can do between battles, and the reasons that they can be refused.

use crate::games::destiny::engine::{Content, Passive};
use crate::model::Seed;

/// The price of a hero's second skin, in coins.
pub const SKIN_PRICE: u32 = 1_500;

/// Something that a player does between battles. Every string is an id.
#[derive(Clone, Debug, PartialEq)]
pub enum ProgressAction {
    /// Begins the game with three heroes. `seed` decides all the player's rolls, gifts and loot.
    ChooseStarters { starters: Vec<String>, seed: Seed },
    /// Chooses the heroes who fight, from front to back.
    SetTeam(Vec<String>),
    /// Spends the energy for a level, which the current team will fight with this seed.
    PayForBattle { level: String, seed: Seed },

    /// Spends the energy for a level that has three stars, and takes its reward without a battle.
    /// It pays no more coins than `coin_limit`.
    Sweep { level: String, coin_limit: Option<u64> },
    /// Buys one random hero.
    RollOne,
    /// Buys ten random heroes.
    RollTen,
    /// Raises a hero by one level, for coins.
    Train(String),
    /// Teaches a hero a skill, for that hero's experience and the player's shards.
    Learn { hero: String, skill: Passive },
    /// Teaches a hero their signature skill, which is paid for in the same way.
    LearnSignature(String),
    /// Puts a hero's second skin on or takes it off. The first time, this buys the skin.
    ToggleSkin(String),
    /// Buys an item, for coins.
    BuyItem(String),
    /// Raises an item by one rank, for coins.
    EnhanceItem(String),
    /// Puts an item on a hero, or takes it off if `wearer` is `None`.
    Wear { item: String, wearer: Option<String> },
    /// Buys [`ENERGY_PACK_SIZE`](super::ENERGY_PACK_SIZE) energy, for coins.
    BuyEnergy,
    /// Takes the daily gift.
    ClaimGift,
    /// Takes the reward for a completed quest.
    ClaimQuest(String),
}

/// What an action depends on, apart from the player's progress and coins.
#[derive(Clone, Copy)]
pub struct ActionContext<'a> {
    pub content: &'a Content,
    /// The time, in seconds since 1970.
    pub now: i64,
    /// Whether the player has bought premium.
    pub is_premium: bool,
}

/// The reason that a [`ProgressAction`] was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    #[error("you need {missing} more {}", currency_noun(currency, *missing))]
    NotEnough { missing: u32, currency: &'static str },
    /// Nothing of this kind, such as "item" or "level", has this id.
    #[error("there is no {kind} '{id}'")]
    UnknownId { kind: &'static str, id: String },
    /// The player does not own the hero or item with this name.
    #[error("you do not have {0}")]
    NotOwned(String),
    #[error("win level {required_level} first")]
    Locked { required_level: String },
    #[error("that chapter needs premium")]
    NeedsPremium,
    /// Any other reason, as a message for the player.
    #[error("{0}")]
    NotAllowed(&'static str),
}

/// Returns the name of a currency as it is written after `amount`, such as "coin" after 1.
fn currency_noun(plural: &str, amount: u32) -> &str {
    if amount == 1 { plural.trim_end_matches('s') } else { plural }
}
