//! Shows a battle as JSON and as lines of text.
//!
//! Scripts depend on every JSON key in this file. Keys may be added, but never renamed.

use serde_json::{Value, json};

use crate::games::destiny::engine::{Battle, Choice, Event, Position, Side, Status};
use crate::games::destiny::play::{battle_log, words};

/// Returns the damage or healing that each target of a choice can expect.
fn expected_amounts(battle: &Battle, actor: Position, choice: Choice) -> Vec<u32> {
    let targets = battle.targets(actor, choice).unwrap_or_default();
    targets.into_iter().map(|target| battle.expected_amount(actor, choice.kind, target)).collect()
}

pub fn to_json(battle: &Battle) -> Value {
    let fighters = |side| -> Value {
        battle.positions(side).map(|position| fighter_to_json(battle, position)).collect()
    };
    let setup = battle.setup();
    json!({
        "level": setup.level_id,
        "turns": battle.turns(),
        "limit": setup.turn_limit,
        "overtime_in": battle.turns_until_overtime(),
    "wave": battle.wave_number(),
        "waves": setup.wave_count(),
        "points": battle.damage_dealt(),
        "team": fighters(Side::Team),
        "enemy": fighters(Side::Enemy),
    })
}

fn fighter_to_json(battle: &Battle, position: Position) -> Value {
    let mut choices = Vec::new();
    for choice in battle.legal_choices(position) {
        let expected = expected_amounts(battle, position, choice);
        choices.push(json!({ "word": choice.to_string(), "expected": expected }));
    }

    let character = battle.character(position);
    let unit = battle.unit(position);
    json!({
        "id": character.id,
        "health": unit.health,
        "max_health": character.max_health,
        "mana": unit.mana,
        "max_mana": character.max_mana,
        "held": unit.disable,
        "statuses": unit.statuses,
        "element": character.element,
        "fears": character.fears,
        "resists": character.resists,
        "phase": unit.phase + 1,
        "wound_up": unit.is_wound_up,
        "incoming": battle.announced_damage(position),
        "choices": choices,
    })
}

pub fn event_to_json(event: &Event) -> Value {
    match *event {
        Event::Acted(actor, kind) => fighter_event("action", actor, "action", json!(kind.letter())),
        Event::MissedTurn(actor, disable) => fighter_event("missed", actor, "held", json!(disable)),
        Event::Damaged(target, damage) => fighter_event("hurt", target, "damage", json!(damage)),
        Event::Healed(target, health) => fighter_event("healed", target, "healing", json!(health)),
        Event::ManaChanged(target, mana) => fighter_event("mana", target, "mana", json!(mana)),
        Event::Disabled(target, disable) => fighter_event("held", target, "held", json!(disable)),
        Event::GainedStatus(target, status) => {
            fighter_event("status", target, "status", json!(status))
        }
        Event::LostStatus(target, status) => {
            fighter_event("removed", target, "status", json!(status))
        }
        Event::UsedAbility(owner, index) => {
            fighter_event("ability", owner, "ability", json!(index + 1))
        }
        Event::SufferedPoison(target) => {
            fighter_event("poison", target, "status", json!(Status::Poisoned))
        }
        Event::WoundUp(foe) => fighter_event("wind-up", foe, "wound_up", json!(true)),
        Event::Interrupted(foe) => fighter_event("interrupted", foe, "wound_up", json!(false)),
        // A foe starts in phase 1, so the first of their later phases is phase 2.
        Event::BeganPhase(foe, index) => fighter_event("phase", foe, "phase", json!(index + 2)),
        Event::Overtime => json!({ "type": "overtime" }),
        Event::Died(position) => fighter_event("fell", position, "health", json!(0)),
        Event::WaveArrived(number) => json!({ "type": "wave", "wave": number }),
        Event::Won => json!({ "type": "won" }),
        Event::Lost => json!({ "type": "lost" }),
    }
}

/// Returns an event about one fighter, which has `detail` under the key `detail_key`.
fn fighter_event(event_type: &str, position: Position, detail_key: &str, detail: Value) -> Value {
    json!({
        "type": event_type,
        "side": position.side,
        "place": position.index + 1,
        detail_key: detail,
    })
}

/// Returns a heading, followed by one line for each fighter, and any warnings.
pub fn to_lines(battle: &Battle) -> Vec<String> {
    let setup = battle.setup();
    let mut heading =
        format!("{}, wave {}, turn {}", setup.level_name, battle.wave_number(), battle.turns() + 1);
    if let Some(limit) = setup.turn_limit {
        heading += &format!(" of {limit}");
    }

    if battle.is_overtime() {
        heading += ", overtime";
    }

    let mut lines = vec![heading];
    lines.extend(battle.all_positions().map(|position| fighter_line(battle, position)));
    lines.extend(battle_log::warnings(battle));
    lines
}

/// Returns a fighter's health and mana, followed by their statuses and any element they fear. For a
/// member of the team who can act, it lists each move that they can use, as in `s1=31+28`.
fn fighter_line(battle: &Battle, position: Position) -> String {
    let character = battle.character(position);
    let unit = battle.unit(position);
    let mut line = format!(
        "{:<5} {} {:<10} {:>4}/{:<4} mana {}/{:<2}",
        words::variant_name(position.side),
        position.index + 1,
        character.name,
        unit.health,
        character.max_health,
        unit.mana,
        character.max_mana,
    );

    if let Some(element) = character.fears {
        line += &format!(" fears {}", words::variant_key(element));
    }
    for status in unit.statuses.active() {
        line += &format!(" {}", words::variant_key(status));
    }
    if let Some(disable) = unit.disable {
        line += &format!(" {}", words::variant_key(disable));
    } else if position.side == Side::Team {
        for choice in battle.legal_choices(position) {
            let amounts: Vec<_> =
                expected_amounts(battle, position, choice).iter().map(u32::to_string).collect();
            if !amounts.is_empty() {
                line += &format!(" {choice}={}", amounts.join("+"));
            }
        }
    }
    line.trim_end().to_owned()
}
