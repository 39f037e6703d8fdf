//! Draws what lies over the arena: news, a boss's health, arrows, and signs of being hurt.

use ratatui::style::{Color, Style};

use super::neon::Neon;
use super::pen::{Medium, Pen};
use super::{colours, floor};
use crate::games::magic::gauntlet::engine::{Activity, Enemy, Item, Notice, State};
use crate::games::magic::gauntlet::play::words;
use crate::gfx::Bounds;
use crate::model::realtime::Point;

const BOSS_BAR_LENGTH: u32 = 16;
/// The edge of the screen is red for this many ticks after a hit.
const HURT_BORDER_TICKS: u8 = 4;
/// The length of the bar under the player, in pixels of the world.
const HEALTH_BAR_LENGTH: i32 = 5;

pub fn draw(pen: &mut Pen, state: &State) {
    if pen.medium != Medium::Letters {
        draw_health_bar(pen, state);
        let is_just_hurt =
            state.player.ticks_since_hurt().is_some_and(|ticks| ticks < HURT_BORDER_TICKS);
        if is_just_hurt && pen.allows("flashing") {
            let thickness = (pen.scale / 2).max(1);
            for side in floor::sides_of(pen.scene.bounds().grown(-thickness), thickness) {
                pen.scene.fill(side, colours::WARNING);
            }
        }
    }
    for pickup in state.pickups.iter().filter(|pickup| pickup.item == Item::Prize) {
        point_at(pen, pickup.position, colours::GOLD);
    }

    let mut row = 0;
    if let Some(boss) = state.boss() {
        write_row(pen, row, &boss_line(boss), colours::of_enemy(boss.kind));
        point_at(pen, boss.position, colours::FLASH);
        row += 1;
    }
    if let Some((notice, _)) = state.notice {
        let colour = match notice {
            Notice::Took(upgrade) => colours::of_upgrade(upgrade),
            Notice::Defeated(_) | Notice::Prize => colours::GOLD,
            Notice::Arrived(..) | Notice::Mines => colours::FLASH,
        };
        write_row(pen, row, &words::notice(notice, &state.build), colour);
    }
}

/// Draws a small bar under a player who is badly hurt, since that is where they are looking.
fn draw_health_bar(pen: &mut Pen, state: &State) {
    let health = i32::from(state.player.health);
    let max_health = i32::from(state.build.max_health());
    if health * 2 > max_health && state.player.hurt_ticks == 0 {
        return;
    }
    let (x, y) = pen.pixel_of(state.player.position);
    let size = (HEALTH_BAR_LENGTH * pen.scale, (pen.scale / 3).max(1));
    let bar = Bounds::new((x - size.0 / 2, y + 3 * pen.scale), size);
    let filled_width = (bar.width * health + max_health - 1) / max_health;
    pen.scene.fill(bar, colours::GHOST);
    pen.scene.fill(Bounds { width: filled_width, ..bar }, colours::HEART);
}

/// Draws an arrow at the edge of the view, if `position` is beyond it.
fn point_at(pen: &mut Pen, position: Point, colour: Color) {
    let view = pen.scene.bounds();
    let (x, y) = pen.pixel_of(position);
    if Bounds::new((x, y), (1, 1)).overlaps(view) {
        return;
    }
    // This keeps it clear of the rows of news.
    let inner = view.grown(-5 * pen.scale);
    let edge = (x.max(inner.x).min(inner.right()), y.max(inner.y).min(inner.bottom()));
    let arrow = Neon::new("arrow", 3 * Point::PIXEL / 2, colour);
    pen.draw_at(arrow.facing(position - pen.camera), edge);
}

/// Returns a boss's name and health, and the name of the attack that it is winding up.
fn boss_line(boss: &Enemy) -> String {
    let filled = (boss.health * BOSS_BAR_LENGTH).div_ceil(boss.max_health);
    let bar = "■".repeat(filled as usize) + &"·".repeat((BOSS_BAR_LENGTH - filled) as usize);
    let attack = match boss.next_attack() {
        Some(attack) if boss.activity == Activity::WindingUp => {
            words::attack_name(attack).to_uppercase() + "!"
        }
        _ => String::new(),
    };
    format!("{:>7} {bar} {attack:<7}", boss.kind.stats().name)
}

fn write_row(pen: &mut Pen, row: i32, text: &str, colour: Color) {
    let (x, _) = pen.scene.bounds().centre();
    let (_, cell_height) = pen.cell_size();
    pen.write((x, row * cell_height), &[&format!(" {text} ")], Style::new().fg(colour).bold());
}
