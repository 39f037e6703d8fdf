//! Draws the player's powers, and the effects of everything that explodes.

use super::colours;
use super::neon::{Neon, angle_of};
use super::pen::{Medium, Pen};
use crate::games::magic::gauntlet::engine::{
    Effect, METEOR_FALL_TICKS, Power, STONE_RADIUS, Shot, State, Zone,
};
use crate::gfx::colour::darker;
use crate::model::realtime::Point;

const PIXEL: i32 = Point::PIXEL;
/// An effect changes its picture once in this many ticks. Each change has to be sent.
const TICKS_PER_STAGE: u8 = 3;

pub fn draw(pen: &mut Pen, state: &State) {
    let colour_of =
        |power| if state.is_casting() { colours::of_power(power) } else { colours::GHOST };
    if state.build.rank_of(Power::Steam) > 0 {
        let size = state.build.strength(Power::Steam).size;
        // It never moves on the screen, so it need not be simplified.
        pen.draw(Neon::new("cloud", size, colour_of(Power::Steam)), state.player.position);
    }
    for &shot in &state.shots {
        draw_shot(pen, shot, state.build.strength(shot.power).size);
    }
    for stone in state.stone_positions() {
        pen.draw(Neon::new("earth", STONE_RADIUS, colour_of(Power::Earth)), stone);
    }
}

/// Without images, a large shape is replaced by one with few pixels. A full one would hide the
/// enemies, and would change too many cells whenever it moved.
fn simplified<'a>(neon: Neon<'a>, pen: &Pen) -> Neon<'a> {
    let name = match neon.name {
        _ if pen.medium == Medium::Image => neon.name,
        "cloud" | "mire" | "ring" => "dotted-ring",
        "wildfire" | "sandstorm" if pen.scale == 1 => "whirl",
        "water" => "crest",
        "tempest" => "ring",
        other => other,
    };
    Neon { name, ..neon }
}

fn draw_shot(pen: &mut Pen, shot: Shot, size: i32) {
    let colour = colours::of_power(shot.power);
    let name = shot.power.stats().name.to_lowercase();
    let shape = |radius| Neon::new(&name, radius, colour);
    let stage = shot.age.div_ceil(TICKS_PER_STAGE);

    // A volley leaves the player in one heap, which would hide them.
    if shot.age < 2 && shot.velocity != Point::default() {
        return;
    }
    let mut position = shot.position;
    let neon = match shot.power {
        Power::Fire | Power::Ion => shape(2 * PIXEL).facing(shot.velocity),
        Power::Wind | Power::Blizzard => shape(size).facing(shot.velocity),
        Power::Water => Neon { half_size: (2 * PIXEL, size), ..shape(size) }.facing(shot.velocity),
        Power::Wildfire | Power::Sandstorm => shape(size * 3 / 4).turned(u32::from(stage % 4) * 16),
        Power::Meteor if shot.age < METEOR_FALL_TICKS => {
            let height = i32::from(METEOR_FALL_TICKS - shot.age) * 2 * PIXEL;
            position = position - Point::new(height, height);
            shape(3 * PIXEL)
        }
        Power::Meteor => Neon::new("cloud", size, darker(colour)),
        Power::Pylon => shape(2 * PIXEL),
        Power::Tempest => {
            let age = stage.saturating_mul(TICKS_PER_STAGE).min(shot.power.stats().lifetime);
            shape(Shot { age, ..shot }.ring_radius(size))
        }
        _ => shape(size),
    };

    let is_still = shot.velocity == Point::default();
    let centre = if is_still { pen.floor_pixel_of(position) } else { pen.pixel_of(position) };
    pen.draw_at(simplified(neon, pen), centre);
}

pub fn draw_effects(pen: &mut Pen, state: &State) {
    for &(effect, age) in &state.effects {
        let stage = i32::from(age / TICKS_PER_STAGE);
        match effect {
            Effect::Death(centre, kind) if pen.has_animation() => {
                let radius = kind.stats().radius + (1 + 2 * stage) * PIXEL;
                pen.draw_on_floor(
                    Neon::new("sparks", radius, darker(colours::of_enemy(kind))),
                    centre,
                );
            }
            Effect::Blast(zone, power) if zone.is_circle() => {
                let colour = colours::of_power(power);
                let ring = match stage {
                    0 => Neon::new("ring", zone.radius * 2 / 3, colour),
                    _ => Neon::new("sparks", zone.radius, colour),
                };
                pen.draw_on_floor(simplified(ring, pen), zone.from);
            }
            Effect::Blast(zone, power) => {
                let core = Zone { radius: zone.radius / 3, ..zone };
                pen.draw_along("beam", core, darker(colours::of_power(power)));
            }
            Effect::Bolt(from, to) => draw_bolt(pen, from, to),
            _ => {}
        }
    }
}

/// Lengths and angles are rounded, so that a few sprites serve for every bolt.
fn draw_bolt(pen: &mut Pen, from: Point, to: Point) {
    let line = to - from;
    let half_length = (line.rough_length() / 2 + PIXEL) / (2 * PIXEL) * (2 * PIXEL);
    let bolt = Neon {
        name: "lightning",
        half_size: (half_length.clamp(PIXEL, 16 * PIXEL), PIXEL),
        angle: angle_of(line).next_multiple_of(2) % (Point::FULL_TURN / 2),
        colour: colours::of_power(Power::Lightning),
    };
    pen.draw_on_floor(bolt, from + line.scaled(1, 2));
}
