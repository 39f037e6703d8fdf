//! The state and the events as JSON. Scripts depend on every key here: add to them, rename none.

use serde_json::{Map, Value, json};

use crate::games::expedition::engine::content::{RULES, TERRAIN};
use crate::games::expedition::engine::{
    Action, Choice, Enemy, Event, Expedition, FLOOR_COUNT, Floor, Hero, Intent, Offer, Refusal,
};
use crate::games::expedition::play::words;
use crate::model::{Game, Outcome};
use crate::text::reply::{into_fields, status_word};

/// Returns what the player can see. A bot in the arena is told only this.
pub fn state(run: &Expedition) -> Map<String, Value> {
    let view = run.view();
    let floor = view.floor;
    let hero = view.hero;

    let legal: Vec<_> = view.legal_actions().into_iter().map(Action::command).collect();
    let enemies: Vec<_> = floor.enemies.iter().map(|enemy| self::enemy(enemy, floor)).collect();
    let threats: Vec<_> = floor.threats().cells().iter().collect();
    let exits = floor.exits.map(|exit| {
        json!({ "position": exit.position, "prize": exit.prize, "locked": floor.is_locked(exit) })
    });
    let gadgets: Vec<_> = (1..)
        .zip(&hero.gadgets)
        .map(|(slot, gadget)| json!({ "slot": slot, "id": gadget.kind, "charges": gadget.charges }))
        .collect();
    let buried: Vec<_> = floor.buried.iter().rev().collect();

    into_fields(json!({
        "status": status_word(run.outcome(), "playing"),

        "danger": view.setup.danger,
        "character": view.setup.character,

        "score": run.outcome().map(Outcome::score),
        "points": view.points(),
        "steps": view.steps,
        "life": hero.life,
        "max_life": hero.max_life,
        "shields": hero.shields,
        "treasures": hero.treasures,
        "relics": hero.relics(),
        "gadgets": gadgets,
        "floor": floor.number,
        "region": floor.region(),
        "storm_in": floor.turns_to_storm(),
        "player": floor.player,
        "map": floor.board,
        "exits": exits,
        "enemies": enemies,
        "buried": buried,
        "threats": threats,
        "offer": view.offer.map(|offer| choices(offer, hero)).unwrap_or_default(),
        "legal": legal,
    "rules": rules(floor),
        "events": [],
    }))
}

/// Returns the numbers that are not told with each enemy or choice.
fn rules(floor: &Floor) -> Value {
    json!({
        "floors": FLOOR_COUNT,
        "slam_damage": RULES.slam_damage,
        "blast_damage": RULES.blast_damage,
        "trap_damage": TERRAIN.trap.damage,
        "acid_damage": TERRAIN.acid.damage,
        "mine_damage": TERRAIN.mine.damage,
        "storm_damage": TERRAIN.storm.damage,
        "storm_turn": floor.storm_turn,
        "points": RULES.points,
    })
}

fn enemy(enemy: &Enemy, floor: &Floor) -> Value {
    let kind = match enemy.intent {
        Intent::Rest => "rest",
        Intent::Walk(..) => "walk",
        Intent::Dash(..) => "dash",
        Intent::Strike(_) => "strike",
        Intent::Hook(_) => "hook",
        Intent::Spit(_) | Intent::Flood(..) => "spit",
        Intent::Throw(_) => "throw",
        Intent::Burrow(_) => "burrow",
        Intent::Hatch(_) => "hatch",
        Intent::Burst => "burst",
    };
    let cells: Vec<_> = floor.open_reach(enemy).iter().collect();
    json!({
        "id": enemy.id,
        "kind": enemy.kind,
        "position": enemy.position,
        "life": enemy.life,
        "dazed": enemy.dazed,
        "key": enemy.has_key,
        "intent": {
            "type": kind,
            "text": words::intent(enemy),
            "direction": enemy.intent.direction().map(|direction| direction.to_string()),
            "target": enemy.intent.target(),
            "cells": cells,
            "damage": if enemy.intent.is_attack() { floor.damage_of(enemy.kind) } else { 0 },
        },
    })
}

fn choices(offer: &Offer, hero: &Hero) -> Vec<Value> {
    let describe = |choice: Choice| {
        let words = words::choice(choice, hero);
        let text = format!("{}: {}", words.name, words.text);
        json!({ "id": words.id, "text": text, "price": offer.price(choice, hero) })
    };
    offer.choices(hero).into_iter().map(describe).collect()
}

pub fn refusal(refusal: Refusal) -> Value {
    let reason = match refusal {
        Refusal::Pit => "pit",
        Refusal::Locked => "locked",
        Refusal::NoRoom => "barrel",
        _ => "wall",
    };
    json!({ "type": "refused", "reason": reason })
}

pub fn events(events: &[Event]) -> Vec<Value> {
    events.iter().filter_map(|&event| self::event(event)).collect()
}

/// The events that only serve the animation have no JSON.
fn event(event: Event) -> Option<Value> {
    Some(match event {
        Event::Shoved { kind, at } => json!({ "type": "shove", "kind": kind, "position": at }),
        Event::UsedGadget(gadget) => json!({ "type": "gadget", "id": gadget }),
        Event::Exploded { at } => json!({ "type": "explosion", "position": at }),
        Event::Hatched { kind, at } | Event::Surfaced { kind, at } => {
            json!({ "type": "spawn", "kind": kind, "position": at })
        }
        Event::PlayerHurt { damage, cause } => {
            json!({ "type": "hurt", "damage": damage, "cause": cause.id() })
        }
        Event::Blocked | Event::Parried => json!({ "type": "blocked" }),
        Event::Revived => json!({ "type": "revived" }),
        Event::Healed(amount) => json!({ "type": "medical", "healed": amount }),
        Event::EnemyHurt { kind, at, damage, cause } => {
            json!({ "type": "hit", "kind": kind, "position": at, "damage": damage, "cause": cause.id() })
        }
        Event::Killed { kind, at, cause } => {
            json!({ "type": "kill", "kind": kind, "position": at, "cause": cause.id() })
        }
        Event::NewPhase { kind, phase } => {
            json!({ "type": "phase", "kind": kind, "phase": phase + 1 })
        }
        Event::Treasure { .. } => json!({ "type": "treasure" }),
        Event::Key => json!({ "type": "key" }),
        Event::Triggered(relic) => json!({ "type": "relic", "id": relic }),
        Event::FreeTurn => json!({ "type": "free_turn" }),
        Event::StormArrived => json!({ "type": "storm" }),
        Event::Left => json!({ "type": "exit" }),
        Event::Picked(_) => json!({ "type": "pick" }),
        Event::Arrived(number) => json!({ "type": "floor", "floor": number }),
        Event::Won => json!({ "type": "won" }),
        Event::Lost(cause) => json!({ "type": "lost", "reason": cause.id() }),
        Event::Rolled { .. }
        | Event::Smashed { .. }
        | Event::EnemiesAct
        | Event::Moved { .. }
        | Event::Struck { .. }
        | Event::Crashed { .. }
        | Event::Deflected { .. } => return None,
    })
}
