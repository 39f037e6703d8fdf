//! A battle in text. Scripts depend on every name here: add fields, and rename none.

use serde_json::{Value, json};

use crate::games::destiny::engine::{Battle, Choice, Event, Place, Side};
use crate::games::destiny::play::words;

/// Each target of a choice, with the damage or healing to expect.
fn forecast(battle: &Battle, who: Place, choice: Choice) -> Vec<u32> {
    let targets = battle.targets(who, choice).unwrap_or_default();
    targets.into_iter().map(|it| battle.strength(who, choice.deed, it)).collect()
}

pub fn value(battle: &Battle) -> Value {
    let fighter = |who: Place| {
        let (own, unit) = (battle.character(who), battle.unit(who));
        let choices = battle
            .choices(who)
            .into_iter()
            .map(|it| json!({ "word": it.to_string(), "expected": forecast(battle, who, it) }));
        json!({
            "id": own.id, "health": unit.health, "max_health": own.health, "mana": unit.mana, "max_mana": own.mana,
            "held": unit.held, "choices": Value::from_iter(choices),
        })
    };
    let [team, enemy] =
        [Side::Team, Side::Enemy].map(|side| Value::from_iter(battle.places(side).map(fighter)));
    let setup = battle.setup();
    json!({
        "level": setup.level, "turns": battle.turns(), "limit": setup.limit, "wave": battle.wave(),
        "waves": setup.wave_count(), "points": battle.damage_dealt(), "team": team, "enemy": enemy,
    })
}

pub fn event(event: &Event) -> Value {
    let about = |kind: &str, who: Place, (name, detail): (&str, Value)| json!({ "type": kind, "side": who.side, "place": who.index + 1, name: detail });
    match *event {
        Event::Did(who, deed) => about("action", who, ("action", deed.letter().to_string().into())),
        Event::Missed(who, hold) => about("missed", who, ("held", json!(hold))),
        Event::Hurt(who, damage) => about("hurt", who, ("damage", damage.into())),
        Event::Healed(who, health) => about("healed", who, ("healing", health.into())),
        Event::Mana(who, mana) => about("mana", who, ("mana", mana.into())),
        Event::Held(who, hold) => about("held", who, ("held", json!(hold))),
        Event::Fell(who) => about("fell", who, ("health", 0.into())),
        Event::Wave(number) => json!({ "type": "wave", "wave": number }),
        Event::Won => json!({ "type": "won" }),
        Event::Lost => json!({ "type": "lost" }),
    }
}

pub fn picture(battle: &Battle) -> Vec<String> {
    let row = |who: Place| {
        let (own, unit) = (battle.character(who), battle.unit(who));
        let offer = |choice: Choice| {
            let amounts: Vec<_> =
                forecast(battle, who, choice).iter().map(u32::to_string).collect();
            (!amounts.is_empty()).then(|| format!(" {choice}={}", amounts.join("+")))
        };
        let note = match (unit.held, who.side) {
            (Some(hold), _) => format!(" {}", words::key(hold)),
            (None, Side::Team) => battle.choices(who).into_iter().filter_map(offer).collect(),
            (None, Side::Enemy) => String::new(),
        };
        let line = format!(
            "{:<5} {} {:<10} {:>4}/{:<4} mana {}/{:<2}{note}",
            words::name(who.side),
            who.index + 1,
            own.name,
            unit.health,
            own.health,
            unit.mana,
            own.mana
        );
        line.trim_end().to_owned()
    };
    let limit = battle.setup().limit.map(|it| format!(" of {it}")).unwrap_or_default();
    let heading = format!(
        "{}, wave {}, turn {}{limit}",
        battle.setup().name,
        battle.wave(),
        battle.turns() + 1
    );
    [heading].into_iter().chain(battle.everyone().map(row)).collect()
}
