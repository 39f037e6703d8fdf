//! How long one tap of a key should steer for, on a terminal that reports no key releases.

use super::{Cell, Event, TILE, Tile, World};
use crate::model::realtime::{Order, Stick};

/// How far ahead a tap in a tower looks for a platform, and how long it lasts if there is none.
const MAX_TAP_TICKS: u32 = 30;
const DEFAULT_TAP_TICKS: u32 = 10;
/// A tap goes on for up to this long after reaching a platform, so as not to stop on its very edge.
const MARGIN_TICKS: u32 = 3;
/// Platforms that are further above the player than this are not looked for.
const MAX_RISE: i32 = 20 * TILE;

/// Returns how long a jump's key must be held for its full height, even if it was pressed early.
pub fn full_jump_ticks(world: &World) -> u32 {
    let stats = world.player_stats();
    u32::from(stats.rise_speed / stats.gravity.max(1)) + u32::from(stats.input_buffer_ticks)
}

/// Returns how long a bouncing player must steer in `direction` to be above the next platform on
/// that side. One that is higher than where they would land anyway is preferred.
pub fn ticks_to_next_platform(world: &World, direction: i32) -> u32 {
    let usual_landing = landing_height(world);
    let landings = landings_while_steering(world, direction);

    let is_higher = |landing: &Option<i32>| {
        landing.is_some_and(|y| usual_landing.is_none_or(|usual_y| y < usual_y))
    };
    let first_change = landings.iter().position(|&landing| landing != usual_landing);
    let next_of_any_height = first_change
        .and_then(|start| (start..landings.len()).find(|&index| landings[index].is_some()));
    let Some(index) = landings.iter().position(is_higher).or(next_of_any_height) else {
        return DEFAULT_TAP_TICKS;
    };

    let is_same_platform = |landing: &&Option<i32>| {
        landing.zip(landings[index]).is_some_and(|(y, first_y)| (y - first_y).abs() < TILE)
    };
    let ticks_above = landings[index..].iter().take_while(is_same_platform).count() as u32;
    index as u32 + 1 + (ticks_above / 2).min(MARGIN_TICKS)
}

/// Returns where the player would land if they stopped after each further tick of steering.
fn landings_while_steering(world: &World, direction: i32) -> Vec<Option<i32>> {
    let mut future = world.clone();
    future.state.stick = Stick::new(direction, 0);

    let mut landings = Vec::new();
    for _ in 0..MAX_TAP_TICKS {
        match future.apply(Order::Wait(1)) {
            Ok(events) if !events.contains(&Event::LostLife) => {
                landings.push(landing_height(&future));
            }
            _ => break,
        }
    }
    landings
}

/// Returns the `y` of the platform in view that the player would come down on if they did not
/// steer.
fn landing_height(world: &World) -> Option<i32> {
    let stats = world.player_stats();
    let body = world.state.player.body;
    let gravity = i32::from(stats.gravity.max(1));
    let rise_speed = if world.is_grounded() { stats.rise_speed.into() } else { -body.velocity.y() };
    let rise_left = (rise_speed * (rise_speed - gravity) / (2 * gravity)).max(0);
    let highest = body.position.y() - if rise_speed > 0 { rise_left.min(MAX_RISE) } else { 0 };
    let bottom = world.camera().y() + world.layout().view_size().y();

    let column = Cell::containing(body.position).column;
    let first_row = (highest + TILE - 1).div_euclid(TILE);
    let tile_top = (first_row..=bottom.div_euclid(TILE))
        .find(|&row| {
            matches!(world.terrain().tile(Cell::new(column, row)), Tile::Solid | Tile::Thin)
        })
        .map(|row| row * TILE);

    let actor_tops = world.active_actors().filter_map(|active| {
        let offset = world.layout().offset(body.position, active.actor.body.position);
        let top = active.actor.body.position.y() - active.thing.size.height();
        let is_below = offset.x().abs() < active.thing.size.half_width() && top >= highest;
        (active.thing.role.is_platform() && is_below && top <= bottom).then_some(top)
    });
    actor_tops.chain(tile_top).min()
}
