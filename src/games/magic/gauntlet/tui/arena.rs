//! Draws the arena from back to front. The player and the enemies' shots come last, so that nothing
//! hides them.

use ratatui::style::{Color, Style};

use super::neon::Neon;
use super::pen::{FIGURES, Medium, Pen};
use super::{colours, floor, overlay, powers, threats};
use crate::games::magic::gauntlet::engine::{Character, Effect, Item, Pickup, State};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::model::realtime::Point;

const PIXEL: i32 = Point::PIXEL;
const CHARACTER_RADIUS: i32 = 17 * PIXEL / 10;
/// A gem with at least this much experience is drawn large.
const LARGE_GEM_EXPERIENCE: u16 = 15;
/// The screen shakes for this many ticks.
const SHAKE_TICKS: u8 = 4;
/// The wave that ends a won run is drawn at radii that are multiples of this.
const FINALE_STEP: i32 = 4 * PIXEL;
const MAX_FINALE_RADIUS: i32 = 44 * PIXEL;

pub fn draw(world: &mut WorldCanvas, state: &State, ghosts: &[Point]) {
    let player = state.player.position;
    let mut pen = Pen::new(world, player);
    if pen.allows("shaking") {
        pen.camera += shake(state);
    }
    let pen = &mut pen;

    floor::draw(pen, state);
    for &position in ghosts {
        draw_character(pen, state.build.character, position, Point::default(), colours::GHOST);
    }
    for pickup in &state.pickups {
        draw_pickup(pen, pickup);
    }
    powers::draw(pen, state);
    powers::draw_effects(pen, state);
    if let Some(radius) = state.finale_radius().filter(|&radius| radius < MAX_FINALE_RADIUS) {
        pen.draw(Neon::new("tempest", radius / FINALE_STEP * FINALE_STEP, colours::PLAYER), player);
    }

    threats::draw_warnings(pen, state);
    for enemy in state.visible_enemies() {
        threats::draw_enemy(pen, enemy, player);
    }
    for &bullet in state.visible_bullets() {
        threats::draw_bullet(pen, bullet);
    }
    draw_player(pen, state);
    overlay::draw(pen, state);
}

/// Returns how far the camera is knocked aside, by a hit on the player or by an explosion.
fn shake(state: &State) -> Point {
    let is_fresh_strike =
        |&(effect, age): &(Effect, u8)| matches!(effect, Effect::Strike(_)) && age < SHAKE_TICKS;
    let is_shaking = state.player.ticks_since_hurt().is_some_and(|ticks| ticks < SHAKE_TICKS)
        || state.effects.iter().any(is_fresh_strike);
    if !is_shaking {
        return Point::default();
    }
    Point::new(if state.tick % 4 < 2 { PIXEL } else { -PIXEL }, 0)
}

pub fn draw_pickup(pen: &mut Pen, pickup: &Pickup) {
    let centre = pen.floor_pixel_of(pickup.position);
    let shape = match pickup.item {
        // A character is finer than a half block, and so cannot be taken for an enemy.
        Item::Gem(..LARGE_GEM_EXPERIENCE) if pen.medium == Medium::Blocks => {
            return pen.write(centre, &["◆"], Style::new().fg(colours::GEM));
        }
        Item::Gem(..LARGE_GEM_EXPERIENCE) => Neon::new("gem", PIXEL / 2, colours::GEM),
        Item::Gem(_) => Neon::new("large-gem", PIXEL, colours::GEM),
        Item::Heart => Neon::new("heart", 3 * PIXEL / 2, colours::HEART),
        Item::Prize => Neon::new("prize", 2 * PIXEL, colours::GOLD),
    };
    pen.draw_at(shape, centre);
}

fn draw_player(pen: &mut Pen, state: &State) {
    let position = state.player.position;
    let velocity = state.player_velocity();
    if pen.scale > 1 && pen.has_animation() && !state.is_standing_still() {
        let trail =
            Neon { half_size: (2 * PIXEL, 2 * PIXEL), ..Neon::new("trail", 0, colours::TRAIL) };
        pen.draw(trail.facing(velocity), position - velocity.with_length(4 * PIXEL));
    }
    let colour = if state.player.hurt_ticks > 0 { colours::PLAYER_HURT } else { colours::PLAYER };
    draw_character(pen, state.build.character, position, velocity, colour);
}

/// Draws a character, who faces up unless they have a `velocity`.
pub fn draw_character(
    pen: &mut Pen,
    character: Character,
    position: Point,
    velocity: Point,
    colour: Color,
) {
    let name = character.stats().name.to_lowercase();
    if pen.medium == Medium::Letters && colour != colours::GHOST {
        let style = Style::new().fg(colour).bold().reversed();
        return pen.write(pen.pixel_of(position), &FIGURES.letters(&name), style);
    }
    let direction = if velocity == Point::default() { Point::new(0, -1) } else { velocity };
    pen.draw(Neon::new(&name, CHARACTER_RADIUS, colour).facing(direction), position);
}
