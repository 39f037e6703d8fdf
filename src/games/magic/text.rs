//! Magic Simulation in text. Scripts depend on every name here: add fields, and rename none.

use serde_json::{Value, json};

use super::engine::{Event, Magic, Power};
use crate::kits::realtime::text::pixels;
use crate::model::Game;
use crate::model::realtime::{Live, Point};

/// The characters of the chart, whatever the size of the arena.
const CHART: (i32, i32) = (78, 20);

pub const STEERING: &str = "\
u d l r, ul ur dl dr   steer that way from now on
stop                   stand still";

pub fn json_fields(magic: &Magic) -> Value {
    let view = magic.view();
    json!({
        "arena": pixels(view.arena().size()),
        "powers": Value::from_iter(Power::ALL.iter().map(|&it| (it.name(), view.stacks(it)))),
        "enemies": Value::from_iter(view.enemies().map(|(kind, at)| json!({ "kind": kind, "position": pixels(at) }))),
        "pickups": Value::from_iter(view.pickups().map(|(kind, at)| json!({ "kind": kind, "position": pixels(at) }))),
    })
}

pub fn chart(magic: &Magic) -> Vec<String> {
    let (view, mut rows) = (magic.view(), [[' '; CHART.0 as usize]; CHART.1 as usize]);
    let size = view.arena().size();
    let index =
        |place: i32, count: i32, length: i32| (place * count / length).clamp(0, count - 1) as usize;
    let enemies = view.enemies().map(|(breed, at)| (['o', 'x', '#'][breed as usize], at));
    let pickups = view.pickups().map(|(_, at)| ('+', at));
    for (symbol, at) in
        enemies.chain(pickups).chain::<[(char, Point); 1]>([('@', magic.position())])
    {
        rows[index(at.y(), CHART.1, size.y())][index(at.x(), CHART.0, size.x())] = symbol;
    }
    let edge = format!("+{}+", "-".repeat(CHART.0 as usize));
    let held = Power::ALL
        .iter()
        .filter(|&&it| view.stacks(it) > 0)
        .map(|&it| format!(" {} {}", it.name(), view.stacks(it)));
    let rows = rows.iter().map(|row| format!("|{}|", String::from_iter(row)));
    [edge.clone()]
        .into_iter()
        .chain(rows)
        .chain([edge, format!("Powers:{}", String::from_iter(held))])
        .collect()
}

pub fn describe(event: &Event) -> Option<(Value, String)> {
    Some(match *event {
        Event::Gained(power) => {
            (json!({ "type": "power", "kind": power }), format!("You gain {}", power.name()))
        }
        Event::Hurt(damage) => {
            (json!({ "type": "hurt", "damage": damage }), format!("You are hit: -{damage} health"))
        }
        Event::Died => (json!({ "type": "lost" }), "Game Over".into()),
        Event::Hit | Event::Killed(_) => return None,
    })
}
