//! The gauntlet in text mode: its JSON fields, its ASCII chart and its event messages.
//!
//! Scripts depend on the JSON keys and values here. Fields may be added, but never renamed.

use serde_json::{Map, Value, json};

use super::engine::{Enemy, Event, Gauntlet, Item, Pickup, State, Upgrade, VIEW_SIZE, Zone};
use super::play::words;
use crate::games::magic::chart::Chart;
use crate::kits::realtime::text::to_pixels;
use crate::model::Game;
use crate::model::realtime::Point;

pub const HELP: &str = "\
u d l r, ul ur dl dr   steer that way from now on
stop                   stand still
pick N                 take an upgrade; no time passes while there is an offer
stats                  show your statistics, fusions and achievements";

/// Returns the fields that the gauntlet adds to each line of `--json`. They cover only what is on
/// the screen.
pub fn json_fields(run: &Gauntlet) -> Value {
    let state = run.view();
    let build = &state.build;
    let powers = build.powers.iter().map(|held| (id_of(Upgrade::Power(held.power)), held.rank));
    let passives =
        build.passives.iter().map(|held| (id_of(Upgrade::Passive(held.passive)), held.rank));
    let shots = state.visible_bullets().map(|bullet| {
        json!({
            "kind": if bullet.is_mine() { "mine" } else { "shot" },
            "position": to_pixels(bullet.position),
            "velocity": to_pixels(bullet.velocity),
        })
    });
    let zones = state.visible_enemies().flat_map(Enemy::attack_zones);

    json!({
        "arena": to_pixels(state.arena),
        "character": run.setup().character,
        "danger": run.setup().danger,
        "max_health": build.max_health(),
        "points": run.points(),
        "experience": state.experience / 100,
        "experience_needed": state.experience_needed().div_ceil(100),
        "pressure": state.pressure(),
        "powers": Value::from_iter(powers),
        "passives": Value::from_iter(passives),
        "damage": state.tally.damage,
        "offer": offer_json(state),
        "enemies": Value::from_iter(state.visible_enemies().map(enemy_json)),
        "shots": Value::from_iter(shots),
        "warnings": Value::from_iter(zones.map(zone_json)),
        "pickups": Value::from_iter(state.known_pickups().map(pickup_json)),
    })
}

fn id_of(upgrade: Upgrade) -> String {
    words::upgrade_name(upgrade).to_lowercase()
}

fn offer_json(state: &State) -> Option<Vec<Value>> {
    let mut choices = Vec::new();
    for (number, &upgrade) in (1..).zip(&state.offer) {
        let (kind, rank) = match upgrade {
            Upgrade::Power(power) if power.is_fusion() => ("fusion", state.build.next_rank(power)),
            Upgrade::Power(power) => ("element", state.build.next_rank(power)),
            Upgrade::Passive(passive) => ("passive", state.build.next_passive_rank(passive)),
            _ => ("bonus", None),
        };
        choices.push(json!({
            "pick": number,
            "id": id_of(upgrade),
            "kind": kind,
            "rank": rank,
            "text": words::upgrade_text(&state.build, upgrade),
        }));
    }
    (!choices.is_empty()).then_some(choices)
}

fn enemy_json(enemy: &Enemy) -> Value {
    json!({
        "kind": enemy.kind,
        "position": to_pixels(enemy.position),
        "velocity": to_pixels(enemy.velocity),
        "radius": length_in_pixels(enemy.radius()),
        "health": enemy.health,
        "shield": enemy.shield,
        "elite": enemy.is_elite,
    })
}

fn zone_json(zone: Zone) -> Value {
    json!({
        "from": to_pixels(zone.from),
        "to": to_pixels(zone.to),
        "radius": length_in_pixels(zone.radius),
    })
}

fn length_in_pixels(units: i32) -> f64 {
    to_pixels(Point::new(units, 0))[0]
}

fn pickup_json(pickup: &Pickup) -> Map<String, Value> {
    let mut fields = Map::new();
    fields.insert("kind".into(), item_id(pickup.item).into());
    fields.insert("position".into(), json!(to_pixels(pickup.position)));
    if let Item::Gem(experience) = pickup.item {
        fields.insert("experience".into(), experience.into());
    }
    fields
}

fn item_id(item: Item) -> &'static str {
    match item {
        Item::Gem(_) => "gem",
        Item::Heart => "heart",
        Item::Prize => "prize",
    }
}

/// Returns a picture of the screen as lines of ASCII, followed by the build.
pub fn chart(state: &State) -> Vec<String> {
    let top_left = state.player.position - VIEW_SIZE.scaled(1, 2);
    let mut chart = Chart::new(VIEW_SIZE);
    let zones: Vec<Zone> = state.visible_enemies().flat_map(Enemy::attack_zones).collect();
    chart.shade('!', |point| zones.iter().any(|zone| zone.touches(top_left + point, 0)));
    chart.shade('#', |point| state.inside_walls(top_left + point, 0) != top_left + point);

    // A prize that is off the screen is shown on its edge.
    let mut plot = |position: Point, symbol| chart.plot(position - top_left, symbol);
    for pickup in state.known_pickups() {
        let symbol = match pickup.item {
            Item::Gem(_) => '+',
            Item::Heart => '&',
            Item::Prize => '$',
        };
        plot(pickup.position, symbol);
    }
    for enemy in state.visible_enemies() {
        let is_large = enemy.is_elite || enemy.kind.stats().is_boss;
        plot(enemy.position, if is_large { 'O' } else { 'o' });
    }
    for bullet in state.visible_bullets() {
        plot(bullet.position, if bullet.is_mine() { 'X' } else { '*' });
    }
    plot(state.player.position, '@');

    let held = state.build.upgrades().map(|upgrade| words::name_and_rank(&state.build, upgrade));
    let mut lines = chart.into_lines();
    if state.picks > 0 {
        lines.push(format!("Build: {}", held.collect::<Vec<_>>().join(", ")));
    }
    lines
}

/// Returns an event as JSON and as a sentence, or `None` for events too frequent to report.
pub fn describe(event: &Event) -> Option<(Value, String)> {
    Some(match *event {
        Event::Killed(kind) if kind.stats().is_boss => (
            json!({ "type": "boss_defeated", "kind": kind }),
            format!("You destroy {}", words::enemy_name(kind)),
        ),
        Event::Collected(item @ (Item::Heart | Item::Prize)) => (
            json!({ "type": "pickup", "kind": item_id(item) }),
            format!("You pick up a {}", item_id(item)),
        ),
        Event::LevelledUp(level) => {
            (json!({ "type": "level", "level": level }), format!("You reach level {level}"))
        }
        Event::Took(upgrade) => (
            json!({ "type": "upgrade", "id": id_of(upgrade) }),
            format!("You take {}", words::upgrade_name(upgrade)),
        ),
        Event::Arrived(formation, kind) => (
            json!({ "type": "arrival", "formation": formation, "kind": kind }),
            words::arrival(formation, kind),
        ),
        Event::Hurt { damage, source } => (
            json!({ "type": "hurt", "damage": damage, "kind": source }),
            format!("You are hit by {}: -{damage} health", words::enemy_name(source)),
        ),
        Event::Died => (json!({ "type": "lost" }), "Game Over".into()),
        Event::Won => (json!({ "type": "won" }), "You won".into()),
        _ => return None,
    })
}
