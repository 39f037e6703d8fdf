//! Turns the events of a battle into the lines of its log.

use super::words;
use crate::games::destiny::engine::{Battle, Event, MoveKind};

/// Splits a turn's events into groups, each of which is one line of the log. A group is usually one
/// character's action followed by its results.
pub fn group_events(events: &[Event]) -> impl Iterator<Item = &[Event]> {
    events.chunk_by(|_, next| is_result(next))
}

/// Returns true for the events that are shown as the result of an earlier one.
fn is_result(event: &Event) -> bool {
    matches!(
        event,
        Event::Damaged(..) | Event::Healed(..) | Event::ManaChanged(..) | Event::Disabled(..)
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
    let name = |position| &before.character(position).name;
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
        Event::Died(position) => format!("{} falls", name(position)),
        Event::WaveArrived(number) => format!("Wave {number}"),
        Event::Won => "Victory!".into(),
        Event::Lost => "Defeat".into(),
        Event::ManaChanged(..) => return None,
    };
    Some(text)
}
