//! Turns the events of a battle into the lines of its log.

use super::words;
use crate::games::destiny::engine::{Battle, Event, MoveKind, Position, Side, TEAM_SIZE};

/// Splits a turn's events into groups, each of which is one line of the log. A group is usually one
/// character's action followed by its results.
pub fn group_events(events: &[Event]) -> impl Iterator<Item = &[Event]> {
    events.chunk_by(|_, next| is_result(next))
}

/// Returns true for the events that are shown as the result of an earlier one.
fn is_result(event: &Event) -> bool {
    matches!(
        event,
        Event::Damaged(..)
            | Event::Healed(..)
            | Event::ManaChanged(..)
            | Event::Disabled(..)
            | Event::GainedStatus(..)
            | Event::LostStatus(..)
    )
}

/// Returns the line for a group of events, such as `Bram's Oven Door: Clerk -60, stunned`. There is
/// no line for a group that only changes mana.
///
/// `before` is the battle as it was at the start of the turn.
pub fn describe_group(group: &[Event], before: &Battle) -> Option<String> {
    let parts: Vec<_> = group.iter().filter_map(|&event| describe_event(event, before)).collect();
    let (first, results) = parts.split_first()?;
    if results.is_empty() {
        Some(first.clone())
    } else {
        Some(format!("{first}: {}", results.join(", ")))
    }
}

fn describe_event(event: Event, before: &Battle) -> Option<String> {
    let name = |position: Position| {
        let name = &before.character(position).name;
        // Both sides of a duel may have the same hero.
        let is_rival = before.setup().is_duel && position.side == Side::Enemy;
        if is_rival && before.setup().team.iter().any(|hero| hero.name == *name) {
            format!("Rival {name}")
        } else {
            name.clone()
        }
    };
    let text = match event {
        Event::Acted(actor, MoveKind::Block) => format!("{} blocks", name(actor)),
        Event::Acted(actor, MoveKind::Charge) => format!("{} charges", name(actor)),
        Event::Acted(actor, kind) => {
            format!("{}'s {}", name(actor), words::move_name(before.character(actor), kind))
        }
        Event::MissedTurn(actor, disable) => {
            format!("{} is {}", name(actor), words::variant_key(disable))
        }
        Event::Damaged(target, damage) => format!("{} -{damage}", name(target)),
        Event::Healed(target, health) => format!("{} +{health}", name(target)),
        Event::Disabled(_, disable) => words::variant_key(disable),
        Event::GainedStatus(target, status) => {
            format!("{} {}", name(target), words::variant_key(status))
        }
        Event::LostStatus(target, status) => {
            format!("{} no longer {}", name(target), words::variant_key(status))
        }
        Event::UsedAbility(owner, index) => {
            format!("{}'s {}", name(owner), before.character(owner).abilities.get(index)?.name)
        }
        Event::SufferedPoison(_) => "Poison".into(),
        Event::Overtime => "Overtime".into(),
        Event::WoundUp(foe) => format!("{} winds up!", name(foe)),
        Event::Interrupted(foe) => format!("{} is interrupted", name(foe)),
        Event::BeganPhase(foe, index) => {
            let phase = before.character(foe).phases.get(usize::from(index))?;
            format!("{}: \"{}\"", name(foe), phase.says)
        }
        Event::Died(position) => format!("{} falls", name(position)),
        Event::WaveArrived(number) => format!("Wave {number}"),
        Event::Won => "Victory!".into(),
        Event::Lost => "Defeat".into(),
        Event::ManaChanged(..) => return None,
    };
    Some(text)
}

/// Returns a warning about each attack that has been wound up for the coming turn, such as
/// `Bosun's Anchor Drop will hit Bram and Pip`.
pub fn warnings(battle: &Battle) -> Vec<String> {
    let mut warnings = Vec::new();
    for foe in battle.positions(Side::Enemy) {
        let Some(attack) = battle.announced_attack(foe) else { continue };
        let targets = battle.reach(foe, attack);
        let names: Vec<_> =
            targets.iter().map(|&hero| battle.character(hero).name.as_str()).collect();
        let whom = if names.len() == TEAM_SIZE { "everyone".into() } else { names.join(" and ") };
        let character = battle.character(foe);
        warnings.push(format!("{}'s {} will hit {whom}", character.name, character.ultimate.name));
    }
    warnings
}

/// Returns true if the attacks that have been wound up would kill a hero even if they blocked.
pub fn is_block_useless(battle: &Battle) -> bool {
    let percent = u64::from(battle.setup().rules.blocked_damage_percent);
    battle.positions(Side::Team).any(|hero| {
        u64::from(battle.announced_damage(hero)) * percent / 100 >= battle.unit(hero).health.into()
    })
}
