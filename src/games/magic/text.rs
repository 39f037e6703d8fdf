//! Magic Simulation in text mode: its JSON fields, its ASCII chart and its event messages.
//!
//! Scripts depend on the JSON keys and values here. Fields may be added, but never renamed.

use serde_json::{Value, json};

use super::chart::Chart;
use super::engine::{Breed, Event, Magic, Power, View};
use crate::kits::realtime::text::to_pixels;
use crate::model::Game;
use crate::model::realtime::Live;

/// The lines of text mode's help that describe how to move.
pub const MOVEMENT_HELP: &str = "\
u d l r, ul ur dl dr   steer that way from now on
stop                   stand still";

/// Returns the fields that this game adds to each line of `--json` output.
pub fn json_fields(magic: &Magic) -> Value {
    let view = magic.view();
    let powers = Power::ALL.iter().map(|&power| (power.name(), view.stacks(power)));
    let enemies = view
        .enemies()
        .map(|(breed, position)| json!({ "kind": breed, "position": to_pixels(position) }));
    let pickups = view
        .pickups()
        .map(|(power, position)| json!({ "kind": power, "position": to_pixels(position) }));

    json!({
        "arena": to_pixels(view.arena().size()),
        "powers": Value::from_iter(powers),
        "enemies": Value::from_iter(enemies),
        "pickups": Value::from_iter(pickups),
    })
}

/// Returns a picture of the arena as lines of ASCII, followed by a list of the player's powers.
pub fn chart(magic: &Magic) -> Vec<String> {
    let view = magic.view();
    let mut chart = Chart::new(view.arena().size());
    for (breed, position) in view.enemies() {
        chart.plot(position, enemy_symbol(breed));
    }
    for (_, position) in view.pickups() {
        chart.plot(position, '+');
    }
    chart.plot(magic.position(), '@');

    let mut lines = chart.into_lines();
    lines.push(powers_line(view));
    lines
}

fn enemy_symbol(breed: Breed) -> char {
    match breed {
        Breed::Easy => 'o',
        Breed::Medium => 'x',
        Breed::Hard => '#',
    }
}

/// Returns a line such as `Powers: fire 2 wind 1`.
fn powers_line(view: View) -> String {
    let mut line = String::from("Powers:");
    for &power in Power::ALL {
        let stacks = view.stacks(power);
        if stacks > 0 {
            line += &format!(" {} {stacks}", power.name());
        }
    }
    line
}

/// Returns an event as JSON and as a sentence, or `None` for events too frequent to report.
pub fn describe(event: &Event) -> Option<(Value, String)> {
    match *event {
        Event::Gained(power) => {
            let message = format!("You gain {}", power.name());
            Some((json!({ "type": "power", "kind": power }), message))
        }
        Event::Hurt(damage) => {
            let message = format!("You are hit: -{damage} health");
            Some((json!({ "type": "hurt", "damage": damage }), message))
        }
        Event::Died => Some((json!({ "type": "lost" }), "Game Over".into())),
        Event::Hit | Event::Killed(_) => None,
    }
}
