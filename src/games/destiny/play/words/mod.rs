//! The names and descriptions that both front ends show to the player.

mod abilities;
mod foes;

pub use abilities::{describe_ability, describe_status, describe_traits};
pub use foes::{describe_elements, describe_habit, feared_elements};
use serde::Serialize;
use serde_json::Value;

use crate::games::destiny::engine::{
    Character, Content, Effect, Item, Move, MoveKind, Passive, Range, Reward, Stat,
};
use crate::play::capitalise;

pub const GUEST_WARNING: &str = "A guest's progress ends when Helo exits. \
    Create a profile at any time, and you will keep all of it.";

/// Returns the name that an enum's variant has in files, such as `super-rare`.
pub fn variant_key(variant: impl Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(Value::String(key)) => key,
        _ => String::new(),
    }
}

/// Returns the name of an enum's variant for display, such as `Super Rare`.
pub fn variant_name(variant: impl Serialize) -> String {
    let words: Vec<_> = variant_key(variant).split('-').map(capitalise).collect();
    words.join(" ")
}

/// Returns the name of one of a character's six actions, such as `Hot Oil` or `Block`.
pub fn move_name(character: &Character, kind: MoveKind) -> &str {
    match kind {
        MoveKind::Basic => &character.basic.name,
        MoveKind::Special => &character.special.name,
        MoveKind::Ultimate => &character.ultimate.name,
        MoveKind::Block => "Block",
        MoveKind::Charge => "Charge",
        MoveKind::Nothing => "Nothing",
    }
}

/// Describes a move's range and any special effect, such as `front two, stun`.
pub fn range_and_effect(described: &Move) -> String {
    let range = match described.range {
        Range::Front => "front",
        Range::FrontTwo => "front two",
        Range::Any => "any one",
        Range::All => "all",
    };
    let mut parts = vec![range.to_owned()];
    if described.effect != Effect::Damage {
        parts.push(variant_key(described.effect));
    }
    if let Some(status) = described.status {
        parts.push(variant_key(status));
    }
    parts.join(", ")
}

/// Explains a move's special effect in a few words. It is empty for plain damage or healing.
pub fn explain_effect(effect: Effect) -> &'static str {
    match effect {
        Effect::Damage | Effect::Heal => "",
        Effect::Pierce => "ignores defence",
        Effect::Drain => "heals the attacker",
        Effect::Sap => "takes mana away",
        Effect::Guard => "blocks as well",
        Effect::Stun => "they miss a turn",
        Effect::Petrify => "they miss a turn, and take less",
        Effect::Freeze => "they miss a turn, and take more",
        Effect::Rally => "heals, and gives mana",
    }
}

pub fn describe_passive(passive: Passive, strength: u16) -> String {
    match passive {
        Passive::Fury => format!("deals {strength}% more damage"),
        Passive::Finisher => format!("+{strength}% on a half-dead target"),
        Passive::Mender => format!("heals {strength}% more"),
        Passive::Leech => format!("heals by {strength}% of damage dealt"),
        Passive::Thorns => format!("returns {strength}% of damage taken"),
        Passive::Hide => format!("+{strength} to both defences"),
        Passive::SecondWind => format!("once, heals {strength}% at low health"),
        Passive::Spring => format!("+{strength} mana every turn"),
        Passive::Steadfast => "cannot be held".into(),
    }
}

/// Describes what an item adds at the given rank, such as `+8% health`.
pub fn describe_bonus(item: &Item, rank: u8) -> String {
    let unit = if matches!(item.stat, Stat::Health | Stat::Power) { "%" } else { "" };
    let stat = variant_name(item.stat).to_lowercase();
    format!("+{}{unit} {stat}", item.bonus(rank))
}

pub fn describe_reward(reward: &Reward, content: &Content) -> String {
    let name_and_tier = |id: &str| match content.character(id) {
        Some(hero) => format!("{} ({})", hero.name, variant_name(hero.tier)),
        None => id.to_owned(),
    };
    match reward {
        Reward::Coins { amount } => format!("+{amount} coins"),
        Reward::Energy { amount } => format!("+{amount} energy"),
        Reward::Shards { amount: 1 } => "+1 shard".into(),
        Reward::Shards { amount } => format!("+{amount} shards"),
        Reward::Experience { amount } => format!("+{amount} experience"),
        Reward::Item { id } => {
            format!("New item: {}", content.item(id).map_or(id, |item| &item.name))
        }
        Reward::Hero { id } => format!("{} joins you", name_and_tier(id)),
        Reward::Duplicate { id, shards } => {
            format!("{} again: +{shards} shards", name_and_tier(id))
        }
        Reward::LevelUp { level, coins, energy } => {
            format!("Your level is {level}: +{coins} coins, +{energy} energy")
        }
        Reward::Prize { points, coins, shards } => {
            format!("Past {points} points: +{coins} coins, +{shards} shards")
        }
    }
}

/// Returns a character's description as a sentence, or an empty string if they have none.
pub fn describe_character(character: &Character) -> String {
    if character.description.is_empty() {
        String::new()
    } else {
        capitalise(&character.description) + "."
    }
}
