//! The words for intents, prizes, choices and events, which both front ends use.

use super::unlocking_achievement;
use crate::games::expedition::engine::content::{Character, Guard, Perk, Ref};
use crate::games::expedition::engine::{
    Cause, Choice, Enemy, Event, Floor, Hero, Intent, Offer, OfferKind, Prize, Shape,
};
use crate::play::{FinishResult, capitalise, count_of};

/// The rules, in the paragraphs with which both kinds of help begin.
pub const RULES: [&str; 4] = [
    "Get through twelve floors alive. Each has an open exit, and a better one behind a door that \
     opens when the enemy with the key dies. Every fourth floor has a boss.",
    "Every enemy shows what it will do next, and does exactly that after your action. The marked \
     cells will be hit, whoever is in them by then.",
    "Walk into an enemy to shove it one cell. Its attack moves with it. It is hurt and dazed if it \
     hits a wall or another enemy, and dies in a pit. Two shoves in a row also daze it.",
    "Treasure is points, or money at a trader. Buried enemies come up three steps from you, and a storm \
     spreads from the entrance, so you cannot take everything.",
];

/// Returns a word or two for what an enemy will do, such as `bites left`.
pub fn intent(enemy: &Enemy) -> String {
    let verb = intent_verb(enemy);
    match enemy.intent.direction() {
        Some(direction) => format!("{verb} {}", direction.name()),
        None => verb.into(),
    }
}

pub fn intent_verb(enemy: &Enemy) -> &'static str {
    match enemy.intent {
        Intent::Rest if enemy.dazed > 0 => "is dazed",
        Intent::Rest => "waits",
        Intent::Walk(_, 1) => "steps",
        Intent::Walk(..) => "runs two",
        Intent::Dash(_, 1) => "bites",
        Intent::Dash(_, 2) => "pounces",
        Intent::Dash(..) => "charges",
        Intent::Strike(Shape::Line(_)) => "shoots",
        Intent::Strike(Shape::Cross) => "fires straight",
        Intent::Strike(Shape::Star) => "fires diagonally",
        Intent::Strike(Shape::Arc(_)) => "swings",
        Intent::Strike(Shape::Sides) => "lashes out",
        Intent::Strike(Shape::Corners) => "stings",
        Intent::Strike(Shape::Ring) => "stomps",
        Intent::Hook(_) => "hooks",
        Intent::Spit(_) | Intent::Flood(..) => "spits",
        Intent::Throw(_) => "throws a bomb",
        Intent::Burrow(_) => "burrows",
        Intent::Hatch(_) if enemy.kind.speed == 0 => "hatches",
        Intent::Hatch(_) => "calls for help",
        Intent::Burst => "explodes",
    }
}

/// Returns a sentence on what an enemy will do, and how hard.
pub fn intent_sentence(enemy: &Enemy, floor: &Floor) -> String {
    if enemy.dazed > 0 {
        return format!("It is dazed for {}.", count_of(enemy.dazed.into(), "turn"));
    }
    let damage = floor.damage_of(enemy.kind);
    let force =
        if enemy.intent.is_attack() { format!(", for {damage} damage") } else { String::new() };
    format!("Next it {}{force}.", intent(enemy))
}

/// Returns the prize's name, which fits on a tile.
pub fn prize_name(prize: Prize) -> &'static str {
    match prize {
        Prize::Relic => "relic",
        Prize::Gadget => "gear",
        Prize::Trader => "shop",
        Prize::Medic => "medic",
        Prize::Lair => "lair",
        Prize::Home => "home",
    }
}

pub fn prize_text(prize: Prize) -> &'static str {
    match prize {
        Prize::Relic => "Choose one of three relics. Each changes a rule for the whole run.",
        Prize::Gadget => "Choose one of three gadgets. You can carry two.",
        Prize::Trader => "Spend treasure on relics, a gadget or healing.",
        Prize::Medic => "Heal, or get more life for the rest of the run.",
        Prize::Lair => "A relic now, then a harder floor, and another relic when you leave that.",
        Prize::Home => "The way home. Reach it to win.",
    }
}

/// Returns the name of a floor, such as `Dust Flats` or `Acid Mire lair`.
pub fn floor_name(floor: &Floor) -> String {
    format!("{}{}", floor.region().name, if floor.is_lair { " lair" } else { "" })
}

/// Says what the exits lead to, and which are locked.
pub fn exits(floor: &Floor) -> String {
    let [first, second] = floor.exits.map(|exit| prize_name(exit.prize));
    let names = if first == second { first.into() } else { format!("{first}, {second}") };
    match floor.exits.map(|exit| floor.is_locked(exit)) {
        [true, true] => format!("Locked exits: {names}"),
        [_, true] => format!("Exits: {names} (locked)"),
        _ => format!("Exits: {names}"),
    }
}

pub fn storm(floor: &Floor) -> String {
    match floor.turns_to_storm() {
        0 => "The storm is here".into(),
        turns => format!("Storm in {}", count_of(turns.into(), "turn")),
    }
}

/// Says which enemy will come up from the ground next, and when, if any is left.
pub fn buried(floor: &Floor) -> Option<String> {
    let next = floor.buried.last()?;
    Some(format!("{} buried: {} in {}", floor.buried.len(), next.id, floor.turns_to_surfacing()))
}

pub fn offer_title(offer: &Offer) -> String {
    match offer.kind {
        OfferKind::Relic => "Choose a relic".into(),
        OfferKind::Gadget => "Choose a gadget".into(),
        OfferKind::Trader => "The trader".into(),
        OfferKind::Medic => "The medic".into(),
        OfferKind::Replace(_) => "You can carry two gadgets".into(),
    }
}

/// The words for one choice of an offer.
pub struct ChoiceWords {
    /// What scripts know it by.
    pub id: String,
    pub name: String,
    pub text: String,
}

pub fn choice(choice: Choice, hero: &Hero) -> ChoiceWords {
    let words =
        |id: &str, name: &str, text: String| ChoiceWords { id: id.into(), name: name.into(), text };
    let life = format!("You have {} of {}.", hero.life, hero.max_life);
    match choice {
        Choice::Relic(relic) if hero.has_revived && relic.perks.contains_key(&Perk::Revival) => {
            words(&relic.id, &relic.name, "It has been used.".into())
        }
        Choice::Relic(relic) => words(&relic.id, &relic.name, relic.text.clone()),
        Choice::Gadget(gadget) => {
            let uses = count_of(hero.full_charges(gadget).into(), "use");
            words(&gadget.id, &gadget.name, format!("{} {uses} a floor.", gadget.text))
        }
        Choice::Heal(amount) => words("heal", "Bandages", format!("Heal {amount} life. {life}")),
        Choice::Tonic(amount) => words(
            "tonic",
            "Tonic",
            format!("You have {amount} more life, for the rest of the run."),
        ),
        Choice::Drop(gadget) => words(
            &format!("drop-{}", gadget.id),
            &format!("Leave {} behind", gadget.name),
            gadget.text.clone(),
        ),
        Choice::Leave => {
            words("leave", "Leave", "Treasure that you keep counts for points.".into())
        }
    }
}

/// Returns what did some damage, such as `a sniper` or `the storm`.
pub fn cause(cause: Cause) -> String {
    match cause {
        Cause::Attack(kind) | Cause::Burst(kind) if kind.is_boss => format!("the {}", kind.name),
        Cause::Attack(kind) | Cause::Burst(kind) => {
            let article = if kind.id.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
            format!("{article} {}", kind.id)
        }
        Cause::Acid => "acid".into(),
        Cause::Storm => "the storm".into(),
        Cause::Barrel
        | Cause::Trap
        | Cause::Mine
        | Cause::Pit
        | Cause::Slam
        | Cause::Crash
        | Cause::Relic => {
            format!("a {}", cause.id())
        }
    }
}

/// Describes an event in a few words. An event that the board shows well enough has none.
pub fn event(event: Event) -> Option<String> {
    Some(match event {
        Event::PlayerHurt { damage, cause: by } => format!("Hurt by {}: -{damage}", cause(by)),
        Event::Blocked => "Your shield blocks a hit".into(),
        Event::Parried => "You parry".into(),
        Event::Smashed { cell, .. } => format!("{} breaks", cell.info().name),
        Event::Revived => "The Last Match saves you".into(),
        Event::Healed(amount) => format!("You heal {amount}"),
        Event::EnemyHurt { kind, damage, cause: Cause::Slam, .. } => {
            format!("{} is slammed: -{damage}", kind.name)
        }
        Event::EnemyHurt { kind, damage, cause: Cause::Relic, .. } => {
            format!("Your relic hurts the {}: -{damage}", kind.id)
        }
        Event::EnemyHurt { kind, damage, cause: by, .. } => {
            format!("{} -{damage} from {}", kind.name, cause(by))
        }
        Event::Killed { kind, cause: Cause::Pit, .. } => format!("{} falls into a pit", kind.name),
        Event::Killed { kind, .. } => format!("{} dies", kind.name),
        Event::Deflected { kind, .. } => match kind.guard {
            Guard::Armour => "No harm: it is not dazed".into(),
            Guard::Hide => "No harm: shove her brood at her".into(),
            _ => "No harm while a pylon stands".into(),
        },
        Event::Crashed { kind, .. } => format!("{} hits a wall, dazed", kind.name),
        Event::Surfaced { kind, .. } => {
            format!("{} comes up", capitalise(cause(Cause::Attack(kind))))
        }
        Event::NewPhase { kind, phase } => kind.phases[usize::from(phase)].text.clone(),
        Event::Shoved { kind, .. } => format!("You shove the {}", kind.id),
        Event::Treasure { .. } => "Treasure!".into(),
        Event::Key => "The key! The door opens".into(),
        Event::FreeTurn => "You act again".into(),
        Event::StormArrived => "The storm has come. It hurts, and it spreads.".into(),
        Event::Won => "You are home. You win!".into(),
        Event::Lost(by) => format!("Killed by {}", cause(by)),
        _ => return None,
    })
}

/// Describes the events of one turn. A wound that kills is told only as the kill.
pub fn events(events: &[Event]) -> Vec<String> {
    let is_told_later = |index: usize| match (events[index], events.get(index + 1)) {
        (Event::EnemyHurt { at, .. }, Some(&Event::Killed { at: killed_at, .. })) => {
            at == killed_at
        }
        // A shove needs telling only if nothing comes of it.
        (Event::Shoved { .. }, _) => events.iter().any(|later| {
            matches!(
                later,
                Event::EnemyHurt { .. } | Event::Killed { .. } | Event::Deflected { .. }
            )
        }),
        _ => false,
    };
    let told = (0..events.len()).filter(|&index| !is_told_later(index));
    told.filter_map(|index| event(events[index])).collect()
}

/// Returns a line for the achievements that a run earned, and one for each character.
pub fn earned(result: &FinishResult) -> Vec<String> {
    let mut lines = Vec::new();
    if !result.achievements.is_empty() {
        lines.push(format!("Achieved: {}", result.achievements.join(", ")));
    }
    for character in Ref::<Character>::all() {
        if unlocking_achievement(character)
            .is_some_and(|achievement| result.achievements.contains(&achievement.name))
        {
            lines.push(format!("You can now play as the {}!", character.name));
        }
    }
    lines
}
