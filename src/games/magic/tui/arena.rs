//! The arena and all that is in it, from the floor up.

use ratatui::style::{Color, Style};

use super::neon::{self, BREEDS, GHOST, GRID, POWERS, WHITE};
use crate::games::magic::engine::{Flash, Power, Shot, View};
use crate::kits::realtime::tui::Lens;
use crate::model::realtime::Point;
use crate::tui::Colours;

pub fn draw(lens: &mut Lens, view: View, ghost: Option<Point>) {
    let (state, look) = (view.state, lens.canvas.look);
    floor(lens, view);
    ghost.into_iter().for_each(|at| neon::ghost(look).draw(lens, at, GHOST));
    state.flashes.iter().for_each(|&(it, age)| flash(lens, it, age.into()));
    state.shots.iter().for_each(|it| shot(lens, it, view.girth(it)));
    for enemy in &state.enemies {
        let figure = &BREEDS[enemy.breed as usize];
        figure.draw(lens, enemy.at, if enemy.is_flinching() { WHITE } else { figure.colour });
    }
    for (power, at) in view.pickups() {
        let element = &POWERS[power as usize];
        lens.letters(
            at,
            &[&format!("[{}]", element.letter)],
            Style::new().fg(element.colour).bold().reversed(),
        );
    }
    let player = neon::player(look);
    player.draw(
        lens,
        state.player,
        if state.grace % 8 >= 4 || view.health() == 0 { WHITE } else { player.colour },
    );
}

fn floor(lens: &mut Lens, view: View) {
    let (arena, pitch) = (view.arena(), 6 * lens.aim.scale);
    let is_plain = lens.canvas.look.device.colours == Colours::None;
    let is_bevelled = arena.bevel.units() > 0;
    lens.floor(|(x, y), at| match ((x + pitch / 2) % pitch, (y + 4) % pitch) {
        _ if is_bevelled && arena.confine(at, 0) != at => Some(('░', GHOST)),
        // With no colour to dim it, a cross would look like an enemy.
        (0, 0) if is_plain => Some(('·', GRID)),
        (0, 0) if is_bevelled => Some(('╳', GRID)),
        (0, 0) => Some(('┼', GRID)),
        _ => None,
    });
}

fn glyph(lens: &mut Lens, at: Point, (fine, plain): (&str, &str), colour: Color) {
    lens.letters(at, &[if lens.is_ascii() { plain } else { fine }], Style::new().fg(colour));
}

fn shot(lens: &mut Lens, shot: &Shot, girth: i32) {
    let colour = POWERS[shot.power as usize].colour;
    match shot.power {
        Power::Earth => glyph(lens, shot.at, ("◆", "%"), colour),
        Power::Wind => glyph(lens, shot.at, ("○", "'"), colour),
        Power::Water => {
            let (aside, behind) =
                (shot.way.sideways().with_length(girth), shot.way.with_length(girth / 3));
            [shot.at + aside, shot.at - aside]
                .into_iter()
                .for_each(|tip| lens.line(shot.at, tip - behind, '~', colour));
        }
        Power::Fire | Power::Lightning => glyph(lens, shot.at, ("●", "*"), colour),
    }
}

fn flash(lens: &mut Lens, flash: Flash, age: i32) {
    match flash {
        // It grows in two steps, since each costs the whole ring in bytes.
        Flash::Burst(at, reach) => {
            for angle in (0..Point::TURN).step_by(4) {
                let dot = lens.dot_of(at + Point::at_angle(angle, reach * (age / 3 + 1) / 2));
                lens.dot(dot, '*', POWERS[Power::Fire as usize].colour);
            }
        }
        Flash::Bolt(from, to) if age < 4 => {
            let (way, colour) = (to - from, POWERS[Power::Lightning as usize].colour);
            let kink = way.sideways().times(1, 8);
            let corners = [from, from + way.times(2, 5) + kink, from + way.times(3, 5) - kink, to];
            corners.windows(2).for_each(|pair| lens.line(pair[0], pair[1], ':', colour));
        }
        Flash::Death(at, breed) if lens.canvas.look.preference("animation") != "off" => {
            for angle in [8, 24, 40, 56] {
                glyph(
                    lens,
                    at + Point::at_angle(angle, (2 + age / 3 * 2) * Point::PIXEL),
                    ("·", "."),
                    BREEDS[breed as usize].colour,
                );
            }
        }
        Flash::Bolt(..) | Flash::Death(..) => {}
    }
}
