//! The scrollers in text. Scripts depend on every name here: add fields, and rename none.

use serde_json::{Value, json};

use super::engine::{Event, TILE, World};
use crate::kits::realtime::text::pixels;
use crate::model::realtime::Point;

/// The commands that move the player, for the help.
pub const MOVES: &str = "\
l, r, stop             run that way from now on, or stand; Scrap Jet runs by itself
jump                   jump, flap, or give a burst of thrust; Tower Hop bounces by itself
u, ul, ur              the same as stop, l and r, while holding jump down
fire                   shoot, except in Scrap Jet";

/// The column and the row of a place.
fn cell_of(at: Point) -> (i32, i32) {
    (at.x().div_euclid(TILE), at.y().div_euclid(TILE))
}

/// The tiles that are in view, each as it is written in a map.
fn tiles(world: &World) -> Vec<Vec<char>> {
    let (camera, terrain) = (world.camera(), world.terrain());
    let (first, last) =
        (cell_of(camera), cell_of(camera + world.layout().view() - Point::new(1, 1)));
    let row = |y| (first.0..=last.0).map(|x| terrain.tile((x, y)).symbol()).collect();
    (first.1..=last.1).map(row).collect()
}

pub fn json_fields(world: &World) -> Value {
    let player = &world.state.player;
    let things = world.cast().map(|(_, actor, thing)| {
            let (kind, body) = (world.rules.name_of(actor.symbol), actor.body);
            json!({ "kind": kind, "position": pixels(body.at), "velocity": pixels(body.speed), "size": thing.size })
        });
    let (column, row) = cell_of(world.camera());
    json!({
        "level": world.rules.course().levels().map(|_| world.place() + 1),
        "velocity": pixels(player.body.speed),
        "grounded": world.is_grounded(),
        "powers": player.powers,
        "things": Value::from_iter(things),
        "tiles": Value::from_iter(tiles(world).into_iter().map(String::from_iter)),
        "origin": pixels(Point::new(column * TILE, row * TILE)),
    })
}

pub fn chart(world: &World) -> Vec<String> {
    let mut rows = tiles(world);
    let (left, top) = cell_of(world.camera());
    let actors =
        world.cast().map(|(_, it, thing)| (it.symbol, it.body.at, thing.size.half_width()));
    for (symbol, at, reach) in actors.chain([('@', world.state.player.body.at, 0)]) {
        // A platform is as wide as it is.
        for step in -(reach / TILE)..=reach / TILE {
            let (x, y) = cell_of(at + Point::new(step * TILE, -1));
            let row = usize::try_from(y - top).ok().and_then(|y| rows.get_mut(y));
            let cell = row.and_then(|row| row.get_mut(usize::try_from(x - left).ok()?));
            cell.into_iter().for_each(|it| *it = symbol);
        }
    }
    let held = world.state.player.powers.keys().map(|it| format!(" {}", it.name()));
    let powers = Some(String::from_iter(held)).filter(|it| !it.is_empty());
    let spaced = |row: Vec<char>| row.iter().map(char::to_string).collect::<Vec<_>>().join(" ");
    rows.into_iter().map(spaced).chain(powers.map(|it| format!("Powers:{it}"))).collect()
}

pub fn describe(event: &Event) -> Option<(Value, String)> {
    let (kind, words) = match *event {
        Event::Gained(power) => {
            let words = format!("You gain a {}", power.name());
            return Some((json!({ "type": "power", "kind": power }), words));
        }
        Event::Level(level) => {
            return Some((
                json!({ "type": "level", "level": level }),
                format!("On to level {level}"),
            ));
        }
        Event::Collected => ("coin", "You take a coin"),
        Event::GainedLife => ("life", "You gain a life"),
        Event::Killed => ("kill", "An enemy falls"),
        Event::LostShield => ("shielded", "Your shield breaks"),
        Event::LostLife => ("hurt", "You lose a life"),
        Event::Checkpoint => ("checkpoint", "You pass a checkpoint"),
        Event::Won => ("won", "You won"),
        Event::Lost => ("lost", "Game Over"),
        Event::Jumped | Event::Shot | Event::Hit => return None,
    };
    Some((json!({ "type": kind }), words.into()))
}
