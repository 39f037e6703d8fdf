//! Draws what goes in front of the figures: the effects of events, numbers, arrows and the cursor.

use ratatui::style::Style;

use super::SpriteBoard;
use crate::games::expedition::engine::{Cause, Event, Position};
use crate::games::expedition::tui::art::{
    self, BLACK, BLOOD_RED, BLUE, GOLD, GREEN, RED, WHITE, colour,
};
use crate::gfx::Bounds;
use crate::kits::grid::art::{arrow, draw_number};

/// The effects are sprites named `NAME 1` to `NAME 4`.
const EFFECTS: [&str; 8] = ["slash", "ray", "splash", "blast", "crash", "poof", "sparkle", "heal"];

impl SpriteBoard<'_> {
    pub fn draw_effects(&mut self) {
        if self.sliding().is_none() {
            self.draw_damage_labels();
        }
        match self.overlay.animation {
            Some(animation) => {
                for (event, frame) in animation.effects() {
                    self.draw_event(event, frame);
                }
            }
            None => self.preload_effects(),
        }

        for &(position, direction) in self.overlay.arrows {
            let tile = self.grid.bounds_of(position);
            if self.scale.is_full_resolution() {
                self.draw_sprite(&format!("arrow {}", direction.name()), tile);
            } else {
                self.write(arrow(direction), label_style(BLACK, BLUE), tile);
            }
        }
        if let Some(position) = self.overlay.cursor {
            self.draw_cursor(self.grid.bounds_of(position));
        }
    }

    fn preload_effects(&mut self) {
        for name in EFFECTS {
            for number in 1..=4 {
                if let Some(texture) = art::sprite(&format!("{name} {number}"), self.scale) {
                    self.scene.preload(texture);
                }
            }
        }
    }

    /// With half blocks, each attacked cell says how much it will hurt, so that it does not depend
    /// on its colour alone. An enemy's tile has no room for that.
    fn draw_damage_labels(&mut self) {
        if self.scale.is_full_resolution() {
            return;
        }
        for position in self.threats.marked.iter().filter(|&at| self.floor.enemy_at(at).is_none()) {
            let tile = self.grid.bounds_of(position);
            let style = label_style(WHITE, BLOOD_RED);
            if position != self.floor.player {
                self.scene.label((tile.right() - 1, tile.y), "!", style);
            }
            let damage = format!("-{}", self.threats.damage_at(position).min(9));
            self.scene.label((tile.right() - 2, tile.bottom() - 1), damage, style);
        }
    }

    fn draw_event(&mut self, event: Event, frame: u32) {
        let player = self.floor.player;
        match event {
            Event::Struck { at, cause, .. } => self.draw_effect(strike_effect(cause), at, frame),
            Event::EnemyHurt { at, damage, cause, .. } => {
                if matches!(cause, Cause::Slam | Cause::Crash | Cause::Relic) {
                    self.draw_effect("crash", at, frame);
                }
                self.float(&format!("-{damage}"), WHITE, at, frame);
            }
            Event::Crashed { at, .. } => self.draw_effect("crash", at, frame),
            Event::Killed { at, .. }
            | Event::Smashed { at, .. }
            | Event::Hatched { at, .. }
            | Event::Surfaced { at, .. } => {
                self.draw_effect("poof", at, frame);
            }
            Event::Deflected { at, .. } => self.float("0", BLUE, at, frame),
            Event::Blocked | Event::Parried => self.draw_effect("block", player, frame),
            Event::PlayerHurt { damage, .. } => {
                self.float(&format!("-{damage}"), RED, player, frame)
            }
            Event::Healed(amount) => {
                self.draw_effect("heal", player, frame);
                self.float(&format!("+{amount}"), GREEN, player, frame);
            }
            Event::Treasure { at } => {
                self.draw_effect("sparkle", at, frame);
                self.float("+1", GOLD, at, frame);
            }
            _ => {}
        }
    }

    /// With half blocks, an effect is only a short flash in the middle of the tile.
    fn draw_effect(&mut self, name: &str, at: Position, frame: u32) {
        let tile = self.grid.bounds_of(at);
        if self.scale.is_full_resolution() {
            self.draw_sprite(&format!("{name} {}", 1 + frame / 2), tile);
        } else if frame < 4 {
            let flash = match name {
                "blast" | "sparkle" => GOLD,
                "splash" | "heal" => GREEN,
                _ => WHITE,
            };
            self.scene.fill(if name == "blast" { tile } else { tile.grown(-1) }, colour(flash));
        }
    }

    /// Draws a number that rises from a tile.
    fn float(&mut self, text: &str, letter: u8, at: Position, frame: u32) {
        let tile = self.grid.bounds_of(at);
        if self.scale.is_full_resolution() {
            let place = tile.shifted((0, -self.scaled(4 + frame as i32)));
            draw_number(&mut self.scene, self.scale, text, colour(letter), place);
        } else {
            self.write(text, label_style(letter, BLACK), Bounds { height: 1, ..tile });
        }
    }

    fn write(&mut self, text: &str, style: Style, place: Bounds) {
        let start = place.centred((text.chars().count() as i32, 1)).top_left();
        self.scene.label(start, text, style);
    }

    fn draw_cursor(&mut self, tile: Bounds) {
        if self.scale.is_full_resolution() {
            return self.draw_sprite("cursor", tile);
        }
        for y in [tile.y, tile.bottom() - 1] {
            self.scene.label((tile.x, y), "[", label_style(BLACK, WHITE));
            self.scene.label((tile.right() - 1, y), "]", label_style(BLACK, WHITE));
        }
    }
}

fn label_style(text: u8, background: u8) -> Style {
    Style::new().fg(colour(text)).bg(colour(background)).bold()
}

fn strike_effect(cause: Cause) -> &'static str {
    match cause.id() {
        _ if cause.is_blast() => "blast",
        "sniper" | "sentry" | "overseer" => "ray",
        "spitter" | "broodmother" => "splash",
        _ => "slash",
    }
}
