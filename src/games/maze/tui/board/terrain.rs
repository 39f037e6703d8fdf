//! Draws the ground, the land around the map, and the fog.

use std::ops::Range;

use ratatui::style::Color;

use super::SpriteBoard;
use crate::games::maze::engine::{Cell, Direction, Position};
use crate::gfx::{Bounds, Sprite, Texture, Tint, noise, palette_colour};
use crate::tui::ColourDepth;

/// The palette's letter for bare ground. The art's earth is shifted from it to the theme's.
const BARE_GROUND: u8 = b'0';
/// How bright the land around the map is, in percent of the ground on it.
const SURROUNDINGS_PERCENT: u16 = 74;

/// How many sprites there are of `debris N` and of `prop N`.
const DEBRIS_KINDS: u32 = 12;
const PROP_KINDS: u32 = 10;
/// About one in this many cells has debris.
const DEBRIS_RARITY: u32 = 4;
/// The side of the squares around the map, each of which may have a prop, in pixels of the art.
const PROP_SLOT: i32 = 42;
/// The same for half blocks, where debris is large enough to serve as props.
const SMALL_PROP_SLOT: i32 = 14;

impl SpriteBoard<'_> {
    /// Draws everything that is flat or never moves. The cells in `danger` are shaded.
    pub fn draw_terrain(&mut self, danger: &[Position]) {
        self.draw_surroundings();
        self.draw_rim();

        let theme = &self.appearance.theme;
        let map = self.map;
        let ground = self.ground(theme.earth);
        self.scene.tile(ground.clone(), self.field());
        self.cover_tiles(&ground.darkened(true), |position| map.is_remembered[position]);

        if !danger.is_empty() {
            let is_dangerous = |position| danger.binary_search(&position).is_ok();
            self.cover_tiles(&Texture::plain(theme.danger[0]), is_dangerous);
            if let Some(stripes) = self.terrain_art("danger") {
                let stripe_colour = theme.bad.fg.unwrap_or(theme.danger[1]);
                self.cover_tiles(&stripes.tinted(Tint::Solid(stripe_colour)), is_dangerous);
            }
        }

        let marks = Texture::new(&self.corner_marks());
        self.cover_tiles(&marks, |position| !map.is_remembered[position]);
        self.draw_debris();
        self.draw_walls();
    }

    /// Returns the tint that turns the earth in the art into the theme's.
    pub fn earth_tint(&self) -> Tint {
        shift_earth_to(self.appearance.theme.earth)
    }

    /// Returns false with sixteen colours, which would turn a texture's shades into colours that
    /// are nothing like each other.
    fn has_shades(&self) -> bool {
        self.scale.is_full_resolution() || self.appearance.terminal.colours > ColourDepth::Ansi
    }

    /// Returns a texture of cracked ground in shades of `colour`.
    fn ground(&self, colour: Color) -> Texture {
        match self.terrain_art("ground") {
            Some(ground) if self.has_shades() => ground.tinted(shift_earth_to(colour)),
            _ => Texture::plain(colour),
        }
    }

    /// Returns a tile with only a faint mark at its corner, so that the player can count cells.
    fn corner_marks(&self) -> Sprite {
        let (width, height) = self.camera.tile.pixels;
        let colour = match self.appearance.theme.earth {
            earth @ Color::Rgb(48.., ..) => {
                shade(earth, if self.scale.is_full_resolution() { 82 } else { 88 })
            }
            _ => Color::DarkGray,
        };
        let thickness = self.scaled(1);
        let arm = if self.scale.is_full_resolution() { self.scaled(2) } else { 0 };
        // The mark is a small cross. Each arm that leaves the tile is drawn by its neighbour.
        let is_on_line = |at: i32, length: i32| at >= length - thickness;
        let is_near_line = |at: i32, length: i32| at >= length - thickness - arm || at < arm;
        Sprite::from_fn((width, height), |x, y| {
            let is_across = is_on_line(y, height) && is_near_line(x, width);
            let is_down = is_on_line(x, width) && is_near_line(y, height);
            (is_across || is_down).then_some(colour)
        })
    }

    fn draw_debris(&mut self) {
        if !self.scale.is_full_resolution() {
            return;
        }
        for (position, tile) in self.tiles_in_view() {
            let roll = noise(position.x().into(), position.y().into());
            if self.map.cells[position] == Some(Cell::Empty)
                && roll.is_multiple_of(DEBRIS_RARITY)
                && let Some(debris) = self.art(&format!("debris {}", 1 + roll / 7 % DEBRIS_KINDS))
            {
                let debris =
                    debris.tinted(self.earth_tint()).darkened(self.map.is_remembered[position]);
                self.scatter(debris, tile, roll);
            }
        }
    }

    /// Draws `texture` somewhere in `room`, at a place that `roll` decides.
    fn scatter(&mut self, texture: Texture, room: Bounds, roll: u32) {
        let (width, height) = texture.size();
        let factor = self.scale.factor;
        let offset = |spare: i32, roll: u32| roll as i32 % (spare / factor + 1).max(1) * factor;
        let x = room.x + offset(room.width - width, roll / 3);
        let y = room.y + offset(room.height - height, roll / 11);
        self.scene.sprite(texture, (x, y));
    }

    /// Fills the view with darker land and scenery, or with fog if the map has any.
    fn draw_surroundings(&mut self) {
        let view = self.scene.bounds();
        if self.map.has_fog {
            return self.scene.tile(self.fog(), view);
        }
        let colour = shade(self.appearance.theme.earth, SURROUNDINGS_PERCENT);
        self.scene.tile(self.ground(colour), view);
        if self.appearance.backdrop.is_none() || !matches!(colour, Color::Rgb(..)) {
            return;
        }

        let (name, kinds, slot) = if self.scale.is_full_resolution() {
            ("prop", PROP_KINDS, self.scaled(PROP_SLOT))
        } else {
            ("debris", DEBRIS_KINDS, SMALL_PROP_SLOT)
        };
        let field = self.field().grown(self.scaled(5));
        for (column, x) in slots_around(field.x, field.right(), slot, view.x..view.right()) {
            for (row, y) in slots_around(field.y, field.bottom(), slot, view.y..view.bottom()) {
                let room = Bounds::new((x, y), (slot, slot));
                let roll = noise(column, row);
                // Stepping through the kinds keeps equal props from being neighbours.
                let kind = 1 + (3 * row + 4 * column).rem_euclid(kinds as i32);
                if !room.overlaps(field)
                    && !roll.is_multiple_of(4)
                    && let Some(prop) = self.art(&format!("{name} {kind}"))
                {
                    // A prop is moved towards the map if it would be mostly out of view.
                    let (width, _) = prop.size();
                    let is_left = x < field.x;
                    let near_width = room.intersection(view).width.max(width).min(slot);
                    let near_x = if is_left { room.right() - near_width } else { x };
                    let near = Bounds { x: near_x, width: near_width, ..room };
                    self.scatter(prop.tinted(shift_earth_to(colour)), near, roll);
                }
            }
        }
    }

    /// Draws the low wall around the map.
    fn draw_rim(&mut self) {
        let Some(across) = self.terrain_art("rim") else { return };
        let (_, thickness) = across.size();
        let down = self.terrain_art("rim side").unwrap_or_else(|| across.clone());
        let outer = self.field().grown(thickness);
        for x in [outer.x, outer.right() - thickness] {
            self.scene.tile_from(down.clone(), Bounds { x, width: thickness, ..outer }, (x, 0));
        }
        for y in [outer.y, outer.bottom() - thickness] {
            self.scene.tile_from(across.clone(), Bounds { y, height: thickness, ..outer }, (0, y));
        }
    }

    fn fog(&self) -> Texture {
        match self.terrain_art("fog") {
            Some(fog) if self.has_shades() => fog,
            _ => Texture::plain(self.appearance.theme.unseen),
        }
    }

    /// Hides the cells that have never been seen, and frays the fog's edge over their neighbours.
    pub fn draw_fog(&mut self) {
        let map = self.map;
        if !map.has_fog {
            return;
        }
        self.cover_tiles(&self.fog(), |position| map.cells[position].is_none());

        let (Some(across), Some(down)) =
            (self.terrain_art("fog edge"), self.terrain_art("fog edge side"))
        else {
            return;
        };
        let (_, depth) = across.size();
        for (position, tile) in self.tiles_in_view() {
            for side in Direction::ALL {
                if map.cells[position].is_none() || map.cells.get(position.step(side)) != Some(None)
                {
                    continue;
                }
                let fringe = match side {
                    Direction::Up | Direction::Down => {
                        across.clone().upside_down(side == Direction::Down)
                    }
                    Direction::Left | Direction::Right => {
                        down.clone().mirrored(side == Direction::Right)
                    }
                };
                let strip = edge(tile, side, depth);
                self.scene.tile_from(fringe, strip, strip.top_left());
            }
        }
    }
}

/// Returns the strip of `tile` that is along one `side`.
pub fn edge(tile: Bounds, side: Direction, thickness: i32) -> Bounds {
    match side {
        Direction::Up => Bounds { height: thickness, ..tile },
        Direction::Down => Bounds { y: tile.bottom() - thickness, height: thickness, ..tile },
        Direction::Left => Bounds { width: thickness, ..tile },
        Direction::Right => Bounds { x: tile.right() - thickness, width: thickness, ..tile },
    }
}

/// Divides one axis into slots of `length`, so that one ends at `start` and another begins at
/// `end`. Returns the number and the first pixel of each slot that is in `view`.
fn slots_around(start: i32, end: i32, length: i32, view: Range<i32>) -> Vec<(i32, i32)> {
    let inner_count = (end - start) / length;
    let mut slots = Vec::new();
    for number in (view.start - start).div_euclid(length)..=(view.end - start) / length {
        let beyond = number - inner_count;
        slots.push((
            number,
            if beyond < 0 { start + number * length } else { end + beyond * length },
        ));
    }
    slots
}

fn shift_earth_to(colour: Color) -> Tint {
    Tint::Shift { from: palette_colour(BARE_GROUND).unwrap_or_default(), to: colour }
}

/// Returns `colour` at `percent` of its brightness. A named colour is returned as it is.
fn shade(colour: Color, percent: u16) -> Color {
    let Color::Rgb(red, green, blue) = colour else { return colour };
    let [red, green, blue] =
        [red, green, blue].map(|level| (u16::from(level) * percent / 100) as u8);
    Color::Rgb(red, green, blue)
}
