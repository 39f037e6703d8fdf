//! The arena and all that is in it, from the floor up.

use ratatui::style::{Color, Style};

use super::neon::{self, BREEDS, GHOST, GRID, POWERS, WHITE};
use crate::games::magic::engine::{Flash, Power, Shot, View};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::model::realtime::Point;
use crate::tui::Colours;

pub fn draw(world_canvas: &mut WorldCanvas, view: View, ghost: Option<Point>) {
    let (state, look) = (view.state, world_canvas.canvas.appearance);
    floor(world_canvas, view);
    ghost.into_iter().for_each(|at| neon::ghost(look).draw(world_canvas, at, GHOST));
    state.flashes.iter().for_each(|&(it, age)| flash(world_canvas, it, age.into()));
    state.shots.iter().for_each(|it| shot(world_canvas, it, view.girth(it)));
    for enemy in &state.enemies {
        let figure = &BREEDS[enemy.breed as usize];
        figure.draw(
            world_canvas,
            enemy.at,
            if enemy.is_flinching() { WHITE } else { figure.colour },
        );
    }
    for (power, at) in view.pickups() {
        let element = &POWERS[power as usize];
        world_canvas.letters(
            at,
            &[&format!("[{}]", element.letter)],
            Style::new().fg(element.colour).bold().reversed(),
        );
    }
    let player = neon::player(look);
    player.draw(
        world_canvas,
        state.player,
        if state.grace % 8 >= 4 || view.health() == 0 { WHITE } else { player.colour },
    );
}

fn floor(world_canvas: &mut WorldCanvas, view: View) {
    let (arena, pitch) = (view.arena(), 6 * world_canvas.aim.scale);
    let is_plain = world_canvas.canvas.appearance.terminal.colours == Colours::None;
    let is_bevelled = arena.bevel.units() > 0;
    world_canvas.floor(|(x, y), at| match ((x + pitch / 2) % pitch, (y + 4) % pitch) {
        _ if is_bevelled && arena.confine(at, 0) != at => Some(('░', GHOST)),
        // With no colour to dim it, a cross would look like an enemy.
        (0, 0) if is_plain => Some(('·', GRID)),
        (0, 0) if is_bevelled => Some(('╳', GRID)),
        (0, 0) => Some(('┼', GRID)),
        _ => None,
    });
}

fn glyph(world_canvas: &mut WorldCanvas, at: Point, (fine, plain): (&str, &str), colour: Color) {
    world_canvas.letters(
        at,
        &[if world_canvas.is_ascii() { plain } else { fine }],
        Style::new().fg(colour),
    );
}

fn shot(world_canvas: &mut WorldCanvas, shot: &Shot, girth: i32) {
    let colour = POWERS[shot.power as usize].colour;
    match shot.power {
        Power::Earth => glyph(world_canvas, shot.at, ("◆", "%"), colour),
        Power::Wind => glyph(world_canvas, shot.at, ("○", "'"), colour),
        Power::Water => {
            let (aside, behind) =
                (shot.way.sideways().with_length(girth), shot.way.with_length(girth / 3));
            [shot.at + aside, shot.at - aside]
                .into_iter()
                .for_each(|tip| world_canvas.line(shot.at, tip - behind, '~', colour));
        }
        Power::Fire | Power::Lightning => glyph(world_canvas, shot.at, ("●", "*"), colour),
    }
}

fn flash(world_canvas: &mut WorldCanvas, flash: Flash, age: i32) {
    match flash {
        // It grows in two steps, since each costs the whole ring in bytes.
        Flash::Burst(at, reach) => {
            for angle in (0..Point::TURN).step_by(4) {
                let dot =
                    world_canvas.dot_of(at + Point::at_angle(angle, reach * (age / 3 + 1) / 2));
                world_canvas.dot(dot, '*', POWERS[Power::Fire as usize].colour);
            }
        }
        Flash::Bolt(from, to) if age < 4 => {
            let (way, colour) = (to - from, POWERS[Power::Lightning as usize].colour);
            let kink = way.sideways().times(1, 8);
            let corners = [from, from + way.times(2, 5) + kink, from + way.times(3, 5) - kink, to];
            corners.windows(2).for_each(|pair| world_canvas.line(pair[0], pair[1], ':', colour));
        }
        Flash::Death(at, breed)
            if world_canvas.canvas.appearance.preference("animation") != "off" =>
        {
            for angle in [8, 24, 40, 56] {
                glyph(
                    world_canvas,
                    at + Point::at_angle(angle, (2 + age / 3 * 2) * Point::PIXEL),
                    ("·", "."),
                    BREEDS[breed as usize].colour,
                );
            }
        }
        Flash::Bolt(..) | Flash::Death(..) => {}
    }
}
