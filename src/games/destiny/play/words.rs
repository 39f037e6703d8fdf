//! Destiny Roll's words and sounds, for both front ends.

use serde::Serialize;

use crate::games::destiny::engine::{
    Battle, Character, Content, Effect, Event, Item, Move, MoveKind, Passive, Range, Reward, Stat,
};
use crate::games::destiny::sounds;
use crate::play::{Sound, sentence, sound};

pub const RULES: [&str; 5] = [
    "Give each of your team one action, and lock them in. The enemy chooses without seeing yours.",
    "Then blocks go up; all damage lands at once; healing follows, for those still standing; and mana comes last. The fallen leave, and those behind move up. If both sides fall, you lose.",
    "A block lets a third of the damage through, stops a hold, and brings 1 mana. Charging brings more. Basic defence lessens basic attacks, and special defence the rest.",
    "Stun, petrify and freeze cost the target its next turn, in which stone takes less damage and ice takes more. It then cannot be held for two turns.",
    "A battle costs energy, which comes back by itself and from the arcade's other games. Fewer turns earn more stars, and more stars earn more. Nothing ever costs money.",
];

/// A variant's name in a file, such as `super-rare`.
pub fn key(variant: impl Serialize) -> String {
    serde_json::to_value(variant)
        .ok()
        .and_then(|it| it.as_str().map(Into::into))
        .unwrap_or_default()
}

/// A variant's name for people, such as `Super Rare`.
pub fn name(variant: impl Serialize) -> String {
    key(variant).split('-').map(sentence).collect::<Vec<_>>().join(" ")
}

pub fn deed(deed: MoveKind, of: &Character) -> &str {
    match (deed.of(of), deed) {
        (Some(it), _) => &it.name,
        (_, MoveKind::Block) => "Block",
        (_, MoveKind::Charge) => "Charge",
        _ => "Nothing",
    }
}

/// Whom a move reaches and what else it does, such as `front two, stun`.
pub fn reach(it: &Move) -> String {
    let range = match it.range {
        Range::Front => "front",
        Range::FrontTwo => "front two",
        Range::Any => "any one",
        Range::All => "all",
    };
    if it.effect == Effect::Damage { range.into() } else { format!("{range}, {}", key(it.effect)) }
}

pub fn passive(passive: Passive, strength: u16) -> String {
    match passive {
        Passive::Fury => format!("deals {strength}% more damage"),
        Passive::Finisher => format!("+{strength}% on a half-dead target"),
        Passive::Mender => format!("heals {strength}% more"),
        Passive::Leech => format!("heals by {strength}% of damage dealt"),
        Passive::Thorns => format!("returns {strength}% of damage taken"),
        Passive::Hide => format!("+{strength} to both defences"),
        Passive::SecondWind => format!("once, heals {strength}% at low health"),
        Passive::Spring => format!("+{strength} mana every turn"),
    }
}

pub fn bonus(item: &Item, rank: u8) -> String {
    let unit = if matches!(item.stat, Stat::Health | Stat::Power) { "%" } else { "" };
    format!("+{}{unit} {}", item.amount * u32::from(rank), name(item.stat).to_lowercase())
}

pub fn gain(gain: &Reward, codex: &Content) -> String {
    let hero = |id: &String| {
        codex.character(id).map_or(id.clone(), |it| format!("{} ({})", it.name, name(it.tier)))
    };
    match gain {
        Reward::Coins { amount } => format!("+{amount} coins"),
        Reward::Energy { amount } => format!("+{amount} energy"),
        Reward::Shards { amount } => {
            format!("+{amount} shard{}", if *amount == 1 { "" } else { "s" })
        }
        Reward::Experience { amount } => format!("+{amount} experience"),
        Reward::Item { id } => format!("New item: {}", codex.item(id).map_or(id, |it| &it.name)),
        Reward::Hero { id } => format!("{} joins you", hero(id)),
        Reward::Duplicate { id, shards } => format!("{} again: +{shards} shards", hero(id)),
        Reward::Rank { level, coins, energy } => {
            format!("Your level is {level}: +{coins} coins, +{energy} energy")
        }
        Reward::Prize { points, coins, shards } => {
            format!("Past {points} points: +{coins} coins, +{shards} shards")
        }
    }
}

/// Whether an event starts something, rather than follows from the one before.
fn leads(event: &Event) -> bool {
    !matches!(event, Event::Hurt(..) | Event::Healed(..) | Event::Mana(..) | Event::Held(..))
}

/// The events of a turn in groups, each of which is one line of the log.
pub fn beats(events: &[Event]) -> impl Iterator<Item = &[Event]> {
    events.chunk_by(|_, next| !leads(next))
}

/// A line of the log. `before` is the battle as it stood at the start of the turn.
pub fn beat(beat: &[Event], before: &Battle) -> String {
    let name = |who| &before.character(who).name;
    let part = |event: &Event| {
        Some(match *event {
            Event::Did(who, MoveKind::Block) => format!("{} blocks", name(who)),
            Event::Did(who, MoveKind::Charge) => format!("{} charges", name(who)),
            Event::Did(who, done) => {
                format!("{}'s {}", name(who), deed(done, before.character(who)))
            }
            Event::Missed(who, hold) => format!("{} is {}", name(who), key(hold)),
            Event::Hurt(who, damage) => format!("{} -{damage}", name(who)),
            Event::Healed(who, health) => format!("{} +{health}", name(who)),
            Event::Held(_, hold) => key(hold),
            Event::Fell(who) => format!("{} falls", name(who)),
            Event::Wave(number) => format!("Wave {number}"),
            Event::Won => "Victory!".into(),
            Event::Lost => "Defeat".into(),
            Event::Mana(..) => return None,
        })
    };
    match &beat.iter().filter_map(part).collect::<Vec<_>>()[..] {
        [first, rest @ ..] if !rest.is_empty() => format!("{first}: {}", rest.join(", ")),
        parts => parts.concat(),
    }
}

pub fn cue(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Did(_, MoveKind::Block) => sounds::BLOCK,
        Event::Did(_, MoveKind::Ultimate) => sound::POWER,
        Event::Did(_, MoveKind::Charge) => sounds::CHARGE,
        Event::Hurt(..) => sounds::STRIKE,
        Event::Healed(..) => sound::HEAL,
        Event::Held(..) => sound::TRAP,
        Event::Fell(_) => sound::KILL,
        Event::Won => sound::WON,
        Event::Lost => sound::LOST,
        _ => return None,
    })
}

/// Who a character is, as a sentence, if their file says.
pub fn about(character: &Character) -> String {
    if character.about.is_empty() { String::new() } else { sentence(&character.about) + "." }
}
