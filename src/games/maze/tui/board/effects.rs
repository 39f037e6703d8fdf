//! Draws what goes in front of the figures: the effects of events, numbers, badges and the hint.

use ratatui::style::{Color, Style};

use super::{Overlay, SpriteBoard};
use crate::games::maze::engine::{Direction, Ending, Event, View};
use crate::games::maze::tui::animation::{EFFECT_FRAMES, ENDING_FRAMES, Phase, TurnAnimation};
use crate::games::maze::tui::log::flash_text;
use crate::games::maze::tui::tiles::{GHOST, TRAP};
use crate::gfx::tile::{Tile, TileScale};
use crate::gfx::{Bounds, Burst, Texture, palette_colour};
use crate::kits::grid::art::{DIGIT_HEIGHT, arrow, draw_number};

/// The palette's letters for the colours of gains and losses.
const GOLD: u8 = b'y';
const GREEN: u8 = b'g';
const RED: u8 = b'r';
const BLUE: u8 = b'z';
const WHITE: u8 = b'w';

impl SpriteBoard<'_> {
    pub fn draw_effects(&mut self, view: View, overlay: &Overlay) {
        let player = self.camera.bounds_of(view.player());
        if let Some(direction) = overlay.hint {
            self.draw_hint(direction, self.camera.bounds_of(view.player().step(direction)));
        }

        match overlay.turn {
            Some((turn, Phase::Effect(frame))) => self.draw_events(turn, frame, view),
            Some((_, Phase::Ending(frame))) => self.draw_ending(view.ending(), frame, player),
            _ => {}
        }

        if !self.scale.is_full_resolution()
            && let Some((text, style)) = &overlay.flash
        {
            let above =
                Bounds { y: (player.y - 1).max(self.scene.bounds().y), height: 1, ..player };
            self.write(text, self.appearance.theme.text.patch(*style).bold(), above);
        }
    }

    /// Preloads the frames of the common effects.
    pub fn preload_effects(&mut self) {
        for name in ["dust", "sparkle", "heal", "slash", "poof", "trap"] {
            for frame in 1..=EFFECT_FRAMES {
                if let Some(texture) = self.art(&format!("{name} {frame}")) {
                    self.scene.preload(texture);
                }
            }
        }
    }

    fn draw_events(&mut self, turn: &TurnAnimation, frame: u32, view: View) {
        let player = self.camera.bounds_of(turn.player.to);
        if !self.scale.is_full_resolution() {
            // Half blocks have room for only a few sparks.
            if let Some(&event) =
                turn.events.iter().rfind(|event| !matches!(event, Event::Ended(_)))
            {
                self.throw(Texture::plain(colour_of(event)), player, frame, EFFECT_FRAMES);
            }
            return;
        }

        for &stride in &turn.attackers {
            self.play("poof", frame, self.lunge(stride));
        }
        for &event in &turn.events {
            match event {
                Event::Treasure => {
                    self.play("sparkle", frame, player);
                    if let Some(coin) = self.art("coin") {
                        self.throw(coin, player, frame, EFFECT_FRAMES);
                    }
                }
                Event::Medical { .. } => self.play("heal", frame, player),
                Event::Trap { .. } => self.snap_trap(frame, player),
                Event::Mutant { .. } => self.play("slash", frame, player),
                Event::Shield | Event::Blocked => self.play("block", frame, player),
                Event::Ended(_) => {}
            }
        }

        // Each number floats upwards. If there are several, the later ones start higher.
        let mut rise = 4 + 2 * frame as i32;
        for &event in &turn.events {
            if let Some(text) = flash_text(event, view.rules()) {
                let (x, _) = player.centre();
                self.draw_number(
                    &text,
                    colour_of(event),
                    Bounds::new((x, player.y - self.scaled(rise)), (0, 0)),
                );
                rise += DIGIT_HEIGHT;
            }
        }
    }

    /// Draws the jaws closing round the player's legs. In the last frame they are gone.
    fn snap_trap(&mut self, frame: u32, player: Bounds) {
        if frame + 1 < EFFECT_FRAMES
            && let Some(jaws) = TRAP.pose(if frame == 0 { "1" } else { "2" }, self.scale)
        {
            self.scene.centred_sprite(jaws, player.shifted((0, self.scaled(5))));
        }
    }

    fn draw_ending(&mut self, ending: Option<Ending>, frame: u32, player: Bounds) {
        match ending {
            Some(Ending::Escaped) => {
                if self.scale.is_full_resolution() && frame >= EFFECT_FRAMES {
                    self.play("beam", frame - EFFECT_FRAMES, player.shifted((0, -self.scaled(7))));
                }
                let spark = Texture::plain(palette_colour(GOLD).unwrap_or_default());
                let spark = self.terrain_art("coin").unwrap_or(spark);
                self.throw(spark, player, frame, ENDING_FRAMES);
            }
            // The player's spirit drifts away.
            Some(Ending::Died) => {
                if let Some(spirit) = GHOST.pose(&(frame % 2).to_string(), self.scale) {
                    let rise = player.height * (frame as i32 + 2) / 6;
                    self.scene.centred_sprite(spirit, player.shifted((0, -rise)));
                }
            }
            Some(Ending::OutOfTime) | None => {}
        }
    }

    /// Draws one frame, counted from 0, of the effect whose sprites are `NAME 1` and so on.
    fn play(&mut self, name: &str, frame: u32, tile: Bounds) {
        if let Some(texture) = self.art(&format!("{name} {}", frame + 1)) {
            self.scene.centred_sprite(texture, tile);
        }
    }

    /// Draws one of the `frame_count` frames of a burst of particles from `tile`.
    fn throw(&mut self, texture: Texture, tile: Bounds, frame: u32, frame_count: u32) {
        let count = if frame_count > EFFECT_FRAMES { 8 } else { 4 };
        let reach = if self.scale.is_full_resolution() { tile.height * 2 / 3 } else { tile.height };
        let burst =
            Burst { texture, origin: tile.centre(), count, reach: reach * count as i32 / 4 };
        burst.draw(&mut self.scene, (100 * (frame + 1) / frame_count) as i32);
    }

    fn draw_hint(&mut self, direction: Direction, tile: Bounds) {
        match self.terrain_art(&format!("arrow {}", direction.name())) {
            Some(texture) => self.scene.centred_sprite(texture, tile),
            None => {
                self.write(&arrow(direction).repeat(2), self.appearance.theme.selected.bold(), tile)
            }
        }
    }

    /// Writes how many mutants are on `tile`, in its bottom right corner.
    pub fn draw_count(&mut self, text: &str, tile: Bounds) {
        if self.scale.is_full_resolution() {
            let corner = (tile.right() - self.scaled(3), tile.bottom() - self.scaled(4));
            let white = palette_colour(WHITE).unwrap_or_default();
            self.draw_number(text, white, Bounds::new(corner, (0, 0)));
        } else {
            self.write_in_corner(text, tile);
        }
    }

    /// Shows in the corner of `tile` that `thing` is there too.
    pub fn draw_badge(&mut self, thing: &Tile, tile: Bounds) {
        let half_size = TileScale::for_tile(tile.height / 2);
        match thing.texture(half_size).filter(|_| self.scale.is_full_resolution()) {
            Some(texture) => {
                let (width, height) = texture.size();
                self.scene.sprite(texture, (tile.right() - width, tile.bottom() - height));
            }
            None => self.write_in_corner(thing.symbol, tile),
        }
    }

    fn draw_number(&mut self, text: &str, colour: Color, place: Bounds) {
        draw_number(&mut self.scene, self.scale, text, colour, place);
    }

    /// Writes `text` in characters, in the middle of `place`.
    fn write(&mut self, text: &str, style: Style, place: Bounds) {
        let (cell_width, _) = self.camera.tile.cell_size;
        let start = place.centred((text.chars().count() as i32 * cell_width, 1)).top_left();
        self.scene.label(start, text, style);
    }

    fn write_in_corner(&mut self, text: &str, tile: Bounds) {
        let theme = &self.appearance.theme;
        self.scene.label(
            (tile.right() - 1, tile.bottom() - 1),
            text,
            theme.text.patch(theme.number),
        );
    }
}

fn colour_of(event: Event) -> Color {
    let letter = match event {
        Event::Treasure | Event::Ended(_) => GOLD,
        Event::Medical { .. } => GREEN,
        Event::Trap { .. } | Event::Mutant { .. } => RED,
        Event::Shield | Event::Blocked => BLUE,
    };
    palette_colour(letter).unwrap_or_default()
}
