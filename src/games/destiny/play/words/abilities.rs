//! Describes abilities and statuses. The text is made from their data, so it is always true.

use super::{describe_passive, variant_key, variant_name};
use crate::games::destiny::engine::{
    Ability, AbilityEffect, Character, Rules, Status, Subject, Trigger,
};

/// Returns a line for each passive and each ability that a character has in effect.
pub fn describe_traits(character: &Character) -> Vec<String> {
    let mut lines = Vec::new();
    for (&passive, &strength) in &character.passives {
        lines.push(format!("{}: {}.", variant_name(passive), describe_passive(passive, strength)));
    }
    for ability in &character.abilities {
        lines.push(format!("{}. {}", ability.name, describe_ability(ability, &character.name)));
    }
    lines
}

/// Describes an ability in a sentence, such as `After Bram blocks: heals allies by 14%.`
///
/// `owner` is what to call whoever has the ability.
pub fn describe_ability(ability: &Ability, owner: &str) -> String {
    let effect = describe_effect(ability.does, &describe_subject(ability.who, owner));
    let when = match ability.when {
        Trigger::Always => "Always".into(),
        Trigger::AgainstHeld => "Against a held target".into(),
        Trigger::AgainstPoisoned => "Against a poisoned target".into(),
        Trigger::AgainstFearful => "Against a target who fears the element".into(),
        Trigger::Wave => "When a wave begins".into(),
        Trigger::Turn => "Every turn".into(),
        Trigger::Basic => format!("After {owner}'s basic move"),
        Trigger::Special => format!("After {owner}'s special move"),
        Trigger::Ultimate => format!("After {owner}'s ultimate move"),
        Trigger::Heal => format!("When {owner} heals"),
        Trigger::Block => format!("After {owner} blocks"),
        Trigger::Charge => format!("After {owner} charges"),
        Trigger::Hit => format!("When {owner} is hit"),
        Trigger::AllyBlocks => "When an ally blocks".into(),
        Trigger::AllySpecial => "After an ally's special move".into(),
        Trigger::AllyUltimate => "After an ally's ultimate move".into(),
        Trigger::FoeHeld => "When an opponent is held".into(),
        Trigger::FoeFalls => "When an opponent falls".into(),
        Trigger::AllyFalls => "When an ally falls".into(),
        Trigger::Falls => format!("When {owner} falls"),
    };
    format!("{when}: {effect}.")
}

fn describe_subject(who: Subject, owner: &str) -> String {
    match who {
        Subject::Owner => owner.into(),
        Subject::Team => "the team".into(),
        Subject::Allies => "allies".into(),
        Subject::Ahead => format!("those in front of {owner}"),
        Subject::Behind => format!("those behind {owner}"),
        Subject::MostHurt => "the most hurt of the team".into(),
        Subject::SameElement => format!("all who share {owner}'s element"),
        Subject::OtherElements => "allies of other elements".into(),
        Subject::Targets => "the targets".into(),
        Subject::Attackers => "the attackers".into(),
        Subject::Foes => "all opponents".into(),
        Subject::FrontFoe => "the front opponent".into(),
        Subject::BackFoe => "the back opponent".into(),
    }
}

fn describe_effect(effect: AbilityEffect, whom: &str) -> String {
    match effect {
        AbilityEffect::Power(percent) => format!("{percent}% more damage from {whom}"),
        AbilityEffect::Armour(percent) => format!("{percent}% less damage to {whom}"),
        AbilityEffect::Mana(change) => format!("{change:+} mana for {whom}"),
        AbilityEffect::Heal(percent) => format!("heals {whom} by {percent}%"),
        AbilityEffect::Damage(percent) => format!("hits {whom} for {percent}% of a basic move"),
        AbilityEffect::Status(status) => format!("leaves {whom} {}", variant_key(status)),
        AbilityEffect::Cure => format!("cures {whom} of harmful statuses"),
        AbilityEffect::Dispel => format!("strips boosts and wards from {whom}"),
    }
}

/// Says what a status does, such as `deals 35% more damage`.
pub fn describe_status(status: Status, rules: &Rules) -> String {
    let percent = rules.status_percent;
    match status {
        Status::Poisoned => format!(
            "loses {}% of their health each turn, or {}% if a boss",
            rules.poison_percent, rules.boss_poison_percent
        ),
        Status::Weakened => format!("deals {percent}% less damage"),
        Status::Exposed => format!("takes {percent}% more damage"),
        Status::Boosted => format!("deals {percent}% more damage"),
        Status::Warded => format!("takes {percent}% less damage"),
    }
}
