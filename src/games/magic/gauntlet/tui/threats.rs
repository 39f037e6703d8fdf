//! Draws the enemies, their warnings and their shots.

use ratatui::style::Style;

use super::colours;
use super::neon::Neon;
use super::pen::{FIGURES, Medium, Pen};
use crate::games::magic::gauntlet::engine::{
    Activity, Attack, Bullet, Effect, Enemy, Kind, State, Zone,
};
use crate::model::realtime::Point;

/// Marks the ground that attacks are about to cover, and shows those that are going off.
pub fn draw_warnings(pen: &mut Pen, state: &State) {
    for enemy in &state.enemies {
        let is_volley = matches!(enemy.next_attack(), Some(Attack::Fan(_) | Attack::Ring(_)));
        for zone in enemy.attack_zones() {
            if zone.is_circle() {
                pen.draw_on_floor(Neon::new("target", zone.radius, colours::WARNING), zone.from);
            } else if is_volley {
                // Only the outer part is drawn, or the lines would run together.
                let from = zone.from + (zone.to - zone.from).scaled(2, 3);
                pen.draw_along("sight", Zone { from, ..zone }, colours::WARNING);
            } else {
                pen.draw_along("lane", zone, colours::WARNING);
            }
        }
    }

    // Without flashing, an attack goes off as an outline instead of a bright area.
    let (circle, line) =
        if pen.allows("flashing") { ("explosion", "beam") } else { ("sparks", "sight") };
    for &(effect, _) in &state.effects {
        match effect {
            Effect::Strike(zone) if zone.is_circle() => {
                pen.draw_on_floor(Neon::new(circle, zone.radius, colours::HARM), zone.from);
            }
            Effect::Strike(zone) => pen.draw_along(line, zone, colours::HARM),
            _ => {}
        }
    }
}

pub fn draw_enemy(pen: &mut Pen, enemy: &Enemy, player: Point) {
    let stats = enemy.kind.stats();
    // A boss or an elite is hit all the time, and would never stop flashing.
    let is_leader = stats.is_boss || enemy.is_elite;
    let colour = if enemy.flash_ticks > 0 && !is_leader && pen.allows("flashing") {
        colours::FLASH
    } else if enemy.is_elite {
        colours::GOLD
    } else {
        colours::of_enemy(enemy.kind)
    };

    let name = stats.name.to_lowercase();
    let body = Neon::new(&name, enemy.radius(), colour);
    let aim = if enemy.activity == Activity::Moving { player } else { enemy.target };
    let body = match enemy.kind {
        Kind::Dart => body.facing(enemy.velocity),
        Kind::Lancer if enemy.activity == Activity::Lunging => body.facing(enemy.velocity),
        Kind::Gunner | Kind::Lancer | Kind::Prism => body.facing(aim - enemy.position),
        Kind::Spinner | Kind::Nexus if pen.has_animation() => {
            body.turned(u32::from(enemy.age / 4 % 8) * 2)
        }
        _ => body,
    };

    // Half blocks have one size of each figure, so a ring shows how large an elite is.
    if enemy.is_elite && (pen.scale == 1 || pen.medium == Medium::Letters) {
        pen.draw(Neon::new("ring", enemy.radius() + Point::PIXEL, colour), enemy.position);
    }
    if enemy.shield > 0 {
        pen.draw(Neon::new("shield", enemy.radius(), colours::SHIELD), enemy.position);
    }
    pen.draw(body, enemy.position);
}

pub fn draw_bullet(pen: &mut Pen, bullet: Bullet) {
    let (name, colour) = match (bullet.is_mine(), bullet.is_armed()) {
        (true, true) => ("mine", colours::HARM),
        (true, false) => ("unarmed-mine", colours::UNARMED),
        (false, _) => ("bullet", colours::HARM),
    };
    let position = bullet.position;
    let centre =
        if bullet.is_mine() { pen.floor_pixel_of(position) } else { pen.pixel_of(position) };
    if pen.medium == Medium::Letters && bullet.is_armed() {
        pen.write(centre, &FIGURES.letters(name), Style::new().fg(colour).bold().reversed());
    } else {
        // It looks a little larger than it is, so that it stands out and a near miss feels fair.
        pen.draw_at(Neon::new(name, bullet.radius() + Point::PIXEL / 5, colour), centre);
    }
}
