//! Draws what lies on the map: the items, the entrance and the gate.

use super::{Overlay, SpriteBoard};
use crate::games::maze::engine::{Cell, Event, Position};
use crate::games::maze::tui::animation::Phase;
use crate::games::maze::tui::tiles::{self, EXIT, LOCKED_EXIT};
use crate::gfx::Texture;

impl SpriteBoard<'_> {
    pub fn draw_items(&mut self, overlay: &Overlay) {
        self.draw_map_items();
        let Some((turn, phase)) = overlay.turn else { return };
        let destination = turn.player.to;

        match (phase, turn.events.first()) {
            // The engine has already used the item up, but the player has not got there yet.
            (Phase::Slide(_), Some(Event::Treasure)) => self.draw_item(Cell::Treasure, destination),
            (Phase::Slide(_), Some(Event::Medical { .. })) => {
                self.draw_item(Cell::Medical, destination)
            }
            (Phase::Slide(_), Some(Event::Trap { .. })) => self.draw_item(Cell::Trap, destination),
            (Phase::Slide(_), Some(Event::Shield)) => self.draw_item(Cell::Shield, destination),
            (Phase::Ending(frame), _) if self.map.cells[destination] == Some(Cell::Exit) => {
                if let Some(glow) = EXIT.pose(&(1 + frame % 2).to_string(), self.scale) {
                    self.draw_gate(glow, destination);
                }
            }
            _ => {}
        }
    }

    /// Draws every item that the player knows of.
    pub fn draw_map_items(&mut self) {
        for (position, _) in self.tiles_in_view() {
            if let Some(cell) = self.map.cells[position] {
                self.draw_item(cell, position);
            }
        }
    }

    fn draw_item(&mut self, cell: Cell, position: Position) {
        let tile = match cell {
            Cell::Wall => None,
            Cell::Exit if !self.map.is_exit_open => Some(&LOCKED_EXIT),
            _ => tiles::for_cell(cell),
        };
        let Some(texture) = tile.and_then(|tile| tile.texture(self.scale)) else { return };
        let texture = texture.darkened(self.map.is_remembered[position]);

        let bounds = self.camera.bounds_of(position);
        if cell == Cell::Exit {
            self.draw_gate(texture, position);
        } else if self.map.is_remembered[position] {
            self.scene.centred_sprite(texture, bounds);
        } else {
            self.stand(texture, bounds);
        }
    }

    /// The gate may be larger than its tile. It is kept inside the map, where it is never cut off.
    fn draw_gate(&mut self, texture: Texture, position: Position) {
        let gate = self.camera.bounds_of(position).centred(texture.size());
        let field = self.field();
        let x = gate.x.min(field.right() - gate.width).max(0);
        let y = gate.y.min(field.bottom() - gate.height).max(0);
        self.scene.sprite(texture, (x, y));
    }
}
