//! Draws the arena and everything in it.

use ratatui::style::{Color, Style};

use super::sprites::{Figure, PowerIcon, SHAPES};
use crate::games::magic::engine::{Breed, Flash, Power, Shot, View};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::model::realtime::Point;
use crate::tui::ColourDepth;

/// The colour of the player or an enemy that has just been hit.
const HIT_COLOUR: Color = Color::from_u32(0xffffff);
/// The colour of the ghost, and of the arena's cut-off corners.
const FADED_COLOUR: Color = Color::from_u32(0x5f5f87);
const GRID_COLOUR: Color = Color::from_u32(0x301860);

/// The distance between the marks on the floor, in pixels.
const GRID_SPACING: i32 = 6;
/// The invulnerable player is white for half of each period of this many ticks.
const BLINK_PERIOD: u16 = 8;
/// An explosion or a spark moves outward once in this many ticks. Moving on every tick would send
/// many more bytes to the terminal.
const TICKS_PER_FLASH_STAGE: i32 = 3;
/// How long a lightning bolt is visible.
const BOLT_TICKS: u8 = 4;
/// The four diagonals, in 64ths of a turn.
const SPARK_ANGLES: [u32; 4] = [8, 24, 40, 56];

/// Something too small to have a shape in half blocks, where it is drawn as one character.
struct Glyph {
    character: &'static str,
    /// The name of the sprite that is drawn instead in an image, or in ASCII.
    shape: &'static str,
}

const BALL: Glyph = Glyph { character: "●", shape: "ball" };
const STONE: Glyph = Glyph { character: "◆", shape: "stone" };
const GUST: Glyph = Glyph { character: "○", shape: "gust" };
const SPARK: Glyph = Glyph { character: "·", shape: "spark" };

impl Glyph {
    fn draw(&self, world_canvas: &mut WorldCanvas, position: Point, colour: Color) {
        if world_canvas.is_ascii() || world_canvas.uses_images() {
            world_canvas.sprite(&SHAPES, self.shape, position, Some(colour));
        } else {
            world_canvas.text(position, &[self.character], Style::new().fg(colour));
        }
    }
}

/// Draws the arena from back to front, so that the player is never hidden.
pub fn draw(world_canvas: &mut WorldCanvas, view: View, ghosts: &[Point]) {
    let state = view.state;
    let appearance = world_canvas.appearance;

    draw_floor(world_canvas, view);
    for &position in ghosts {
        Figure::ghost(appearance).draw(world_canvas, position, FADED_COLOUR);
    }
    for &(flash, age) in &state.flashes {
        draw_flash(world_canvas, flash, age);
    }
    for shot in &state.shots {
        draw_shot(world_canvas, shot, view.shot_radius(shot));
    }
    for enemy in &state.enemies {
        let figure = Figure::enemy(enemy.breed);
        let colour = if enemy.is_flinching() { HIT_COLOUR } else { figure.colour };
        figure.draw(world_canvas, enemy.position, colour);
    }
    for (power, position) in view.pickups() {
        let icon = PowerIcon::of(power);
        let style = Style::new().fg(icon.colour).bold().reversed();
        world_canvas.text(position, &[&icon.pickup_text()], style);
    }

    let player = Figure::player(appearance);
    let is_blinking = state.invulnerable_ticks % BLINK_PERIOD >= BLINK_PERIOD / 2;
    let colour = if is_blinking || view.health() == 0 { HIT_COLOUR } else { player.colour };
    player.draw(world_canvas, state.player, colour);
}

/// Draws a grid of marks on the floor, and shades any corners that are cut off.
fn draw_floor(world_canvas: &mut WorldCanvas, view: View) {
    let arena = view.arena();
    let is_bevelled = arena.bevel.units() > 0;
    let spacing = GRID_SPACING * world_canvas.viewport.scale;
    let mark = if world_canvas.appearance.terminal.colours == ColourDepth::None {
        // Without a colour to dim it, a cross would look like an enemy.
        '·'
    } else if is_bevelled {
        '╳'
    } else {
        '┼'
    };

    world_canvas.fill_pattern(|(x, y), position| {
        let is_outside = is_bevelled && arena.clamp(position, 0) != position;
        // The offsets keep the first marks away from the left and top edges.
        let is_on_grid = (x + spacing / 2) % spacing == 0 && (y + 4) % spacing == 0;
        if is_outside {
            Some(('░', FADED_COLOUR))
        } else if is_on_grid {
            Some((mark, GRID_COLOUR))
        } else {
            None
        }
    });
}

fn draw_shot(world_canvas: &mut WorldCanvas, shot: &Shot, radius: i32) {
    let colour = PowerIcon::of(shot.power).colour;
    match shot.power {
        Power::Fire | Power::Lightning => BALL.draw(world_canvas, shot.position, colour),
        Power::Earth => STONE.draw(world_canvas, shot.position, colour),
        Power::Wind => GUST.draw(world_canvas, shot.position, colour),
        Power::Water => {
            // A wave is a shallow V whose tips trail behind its centre.
            let to_side = shot.velocity.perpendicular().with_length(radius);
            let lag = shot.velocity.with_length(radius / 3);
            for tip in [shot.position + to_side, shot.position - to_side] {
                world_canvas.line(shot.position, tip - lag, '~', colour);
            }
        }
    }
}

fn draw_flash(world_canvas: &mut WorldCanvas, flash: Flash, age: u8) {
    // A flash lasts for two stages, numbered 1 and 2.
    let stage = i32::from(age) / TICKS_PER_FLASH_STAGE + 1;
    match flash {
        Flash::Burst(centre, radius) => draw_explosion(world_canvas, centre, radius * stage / 2),
        Flash::Bolt(from, to) => {
            if age < BOLT_TICKS {
                draw_bolt(world_canvas, from, to);
            }
        }
        Flash::Death(centre, breed) => {
            if world_canvas.appearance.preference("animation") != "off" {
                draw_sparks(world_canvas, centre, 2 * Point::PIXEL * stage, breed);
            }
        }
    }
}

/// Draws a ring of 16 dots.
fn draw_explosion(world_canvas: &mut WorldCanvas, centre: Point, radius: i32) {
    let colour = PowerIcon::of(Power::Fire).colour;
    for angle in (0..Point::FULL_TURN).step_by(4) {
        let dot = world_canvas.dot_of(centre + Point::at_angle(angle, radius));
        world_canvas.dot(dot, '*', colour);
    }
}

/// Draws a zigzag of three lines.
fn draw_bolt(world_canvas: &mut WorldCanvas, from: Point, to: Point) {
    let colour = PowerIcon::of(Power::Lightning).colour;
    let span = to - from;
    let kink = span.perpendicular().scaled(1, 8);
    let first_corner = from + span.scaled(2, 5) + kink;
    let second_corner = from + span.scaled(3, 5) - kink;

    world_canvas.line(from, first_corner, ':', colour);
    world_canvas.line(first_corner, second_corner, ':', colour);
    world_canvas.line(second_corner, to, ':', colour);
}

/// Draws four sparks around the spot where an enemy died, in that enemy's colour.
fn draw_sparks(world_canvas: &mut WorldCanvas, centre: Point, distance: i32, breed: Breed) {
    let colour = Figure::enemy(breed).colour;
    for angle in SPARK_ANGLES {
        SPARK.draw(world_canvas, centre + Point::at_angle(angle, distance), colour);
    }
}
