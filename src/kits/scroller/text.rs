//! The scrollers in text mode: their JSON fields, their ASCII chart and their event messages.
//!
//! Scripts depend on the JSON keys and values here. Fields may be added, but never renamed.

use serde_json::{Value, json};

use super::engine::{ActiveActor, Cell, Event, TILE, World};
use crate::kits::realtime::text::to_pixels;
use crate::model::realtime::Point;

/// The lines of text mode's help that describe how to move.
pub const MOVEMENT_HELP: &str = "\
l, r, stop             run that way from now on, or stand; Scrap Jet runs by itself
jump                   jump, flap, or give a burst of thrust; Tower Hop bounces by itself
u, ul, ur              the same as stop, l and r, while holding jump down
fire                   shoot, except in Scrap Jet
swap                   change weapon, once you have won one
stats                  show your missions and achievements";

/// The cells that are at least partly in view, with one character for each.
struct CellGrid {
    /// The cell at the top left.
    origin: Cell,
    rows: Vec<Vec<char>>,
}

impl CellGrid {
    /// Returns the tiles in view, in the characters that a map uses.
    fn of_tiles(world: &World) -> Self {
        let terrain = world.terrain();
        let top_left = Cell::containing(world.camera());
        let last_visible_point = world.camera() + world.layout().view_size() - Point::new(1, 1);
        let bottom_right = Cell::containing(last_visible_point);

        let mut rows = Vec::new();
        for row in top_left.row..=bottom_right.row {
            let columns = top_left.column..=bottom_right.column;
            rows.push(columns.map(|column| terrain.shown_symbol(Cell::new(column, row))).collect());
        }
        Self { origin: top_left, rows }
    }

    /// Writes `symbol` in the cell that a body at `position` stands in, if that cell is in view.
    fn plot(&mut self, position: Point, symbol: char) {
        // A body's position is on its bottom edge, which may already be part of the cell below.
        let cell = Cell::containing(position - Point::new(0, 1));
        if let Some(character) = self.get_mut(cell) {
            *character = symbol;
        }
    }

    fn get_mut(&mut self, cell: Cell) -> Option<&mut char> {
        let row = usize::try_from(cell.row - self.origin.row).ok()?;
        let column = usize::try_from(cell.column - self.origin.column).ok()?;
        self.rows.get_mut(row)?.get_mut(column)
    }
}

/// Returns the fields that a scroller adds to each line of `--json` output.
pub fn json_fields(world: &World) -> Value {
    let player = &world.state.player;
    let level = world.rules.course().has_levels().then(|| world.current_slot() + 1);
    let things = world.active_actors().map(|active| {
        let ActiveActor { actor, thing, .. } = active;
        json!({
            "kind": world.rules.thing_name(actor.symbol),
            "position": to_pixels(actor.body.position),
            "velocity": to_pixels(actor.body.velocity),
            "size": thing.size,
            "warns": active.is_warning() || active.is_lurking(),
            "guarded": active.is_guarded(),
            "off": active.is_off(),
        })
    });
    let grid = CellGrid::of_tiles(world);

    json!({
        "level": level,
        "velocity": to_pixels(player.body.velocity),
        "grounded": world.is_grounded(),
        "powers": player.powers,
        "things": Value::from_iter(things),
        "tiles": Value::from_iter(grid.rows.iter().map(String::from_iter)),
        "origin": to_pixels(grid.origin.top_left()),
        "distance": world.distance(),
        "zone": world.zone_index().map(|index| &world.rules.zones()[index].name),
        "hearts": hearts_left(world),
        "weapon": world.weapon().map(|symbol| world.rules.thing_name(symbol)),
        "vehicle": player.vehicle.map(|symbol| world.rules.thing_name(symbol)),
        "flood": world.flood_surface().map(|y| to_pixels(Point::new(0, y))[1]),
    })
}

/// Returns how many more hits would cost a life, if the rules have hearts.
fn hearts_left(world: &World) -> Option<u8> {
    let hearts = world.rules.player().hearts;
    (hearts > 0).then(|| hearts - world.state.player.wounds)
}

/// Returns a picture of the view as lines of ASCII, followed by the player's powers if they have
/// any.
pub fn chart(world: &World) -> Vec<String> {
    let player = &world.state.player;

    let mut grid = CellGrid::of_tiles(world);
    for ActiveActor { actor, thing, .. } in world.active_actors().filter(|active| !active.is_off())
    {
        // A wide thing, such as a platform, also fills cells on each side of its centre.
        let side_cells = thing.size.half_width() / TILE;
        for offset in -side_cells..=side_cells {
            grid.plot(actor.body.position + Point::new(offset * TILE, 0), actor.symbol);
        }
    }
    grid.plot(player.body.position, '@');

    let mut lines: Vec<String> = grid.rows.iter().map(|row| join_with_spaces(row)).collect();
    if !player.powers.is_empty() {
        let names: Vec<&str> = player.powers.keys().map(|power| power.name()).collect();
        lines.push(format!("Powers: {}", names.join(" ")));
    }
    if let Some(hearts) = hearts_left(world) {
        lines.push(format!("Hearts: {hearts}"));
    }
    if let Some(surface_y) = world.flood_surface() {
        lines.push(format!("Flood: {} tiles below", (surface_y - player.body.position.y()) / TILE));
    }
    lines
}

/// Puts a space between the characters, which makes each cell look about square.
fn join_with_spaces(row: &[char]) -> String {
    let cells: Vec<String> = row.iter().map(char::to_string).collect();
    cells.join(" ")
}

/// Returns an event as JSON and as a sentence, or `None` for events too frequent to report.
pub fn describe(event: &Event) -> Option<(Value, String)> {
    let simple = |kind: &str, message: &str| Some((json!({ "type": kind }), message.to_string()));
    match *event {
        Event::GainedPower(power) => {
            let message = format!("You gain a {}", power.name());
            Some((json!({ "type": "power", "kind": power }), message))
        }
        Event::NextLevel(level) => {
            let message = format!("On to level {level}");
            Some((json!({ "type": "level", "level": level }), message))
        }
        Event::NextZone(zone) => {
            Some((json!({ "type": "zone", "zone": zone }), format!("On to zone {zone}")))
        }
        Event::NextPhase(phase) => Some((
            json!({ "type": "phase", "phase": phase }),
            format!("The boss enters phase {phase}"),
        )),
        Event::Warned => simple("warning", "An attack is coming"),
        Event::GainedWeapon(_) => simple("weapon", "You gain a weapon"),
        Event::LostHeart => simple("wounded", "You lose a heart"),
        Event::GainedHeart => simple("heart", "You take a heart"),
        Event::FoundSecret => simple("secret", "You find the secret"),
        Event::Boarded => simple("boarded", "You board a vehicle"),
        Event::LostVehicle => simple("wrecked", "Your vehicle is wrecked"),
        Event::NearMiss => simple("near-miss", "A near miss"),
        Event::CollectedCoin => simple("coin", "You take a coin"),
        Event::GainedLife => simple("life", "You gain a life"),
        Event::Killed => simple("kill", "An enemy falls"),
        Event::LostShield => simple("shielded", "Your shield breaks"),
        Event::LostLife => simple("hurt", "You lose a life"),
        Event::ReachedCheckpoint => simple("checkpoint", "You pass a checkpoint"),
        Event::Won => simple("won", "You won"),
        Event::Lost => simple("lost", "Game Over"),
        Event::Jumped
        | Event::Sprang
        | Event::Stomped
        | Event::Fired
        | Event::Hit
        | Event::Blocked
        | Event::KilledBoss => None,
    }
}
