//! Draws the ground, the walls, the storm, the cells that will be hit, and everything that lies on
//! the floor.

use ratatui::style::{Color, Style};

use super::SpriteBoard;
use crate::games::expedition::engine::{
    Cell, CellSet, Direction, Exit, Position, SIDE, all_positions,
};
use crate::games::expedition::play::words;
use crate::games::expedition::tui::art::{self, BLACK, BLOOD_RED, DARK_RED, GREEN, VIOLET, colour};
use crate::gfx::colour::darker;
use crate::gfx::{Bounds, Sprite, Texture, noise};

/// How many sprites a region has of `debris N`, and of `prop N`.
const SCENERY_KINDS: u32 = 4;
/// About one in this many cells has debris.
const DEBRIS_RARITY: u32 = 6;
/// The side of the squares beside the board, each of which may have a prop, in pixels of the art.
const PROP_SLOT: i32 = 26;
/// The thickness of the wall around the board, in pixels of the art.
const RIM: i32 = 4;

impl SpriteBoard<'_> {
    pub fn draw_terrain(&mut self) {
        self.draw_ground();
        self.draw_storm();
        self.draw_threats();
        self.draw_walls();
        for position in all_positions() {
            self.draw_object(position);
        }
    }

    /// Returns one of the region's patterns, or a plain colour if there are no shades.
    fn region_pattern(&self, name: &str, plain: Color) -> Texture {
        let pattern = art::pattern(&format!("{} {name}", self.floor.region().id), self.scale);
        pattern.filter(|_| self.has_shades).unwrap_or_else(|| Texture::plain(plain))
    }

    fn draw_scenery(&mut self, name: &str, roll: u32, place: Bounds) {
        let name = format!("{} {name} {}", self.floor.region().id, 1 + roll / 7 % SCENERY_KINDS);
        self.draw_sprite(&name, place);
    }

    fn draw_ground(&mut self) {
        let ground = self.region_pattern("ground", Color::Black);
        let last = Position::new(SIDE - 1, SIDE - 1);
        let field = self.grid.bounds_of(Position::new(0, 0)).union(self.grid.bounds_of(last));
        let with_rim =
            field.grown(if self.scale.is_full_resolution() { self.scaled(RIM) } else { 1 });

        self.scene.tile(ground.clone().darkened(true), self.scene.bounds());
        self.draw_props(with_rim);
        self.scene.tile(self.region_pattern("wall top", Color::Gray), with_rim);
        if self.scale.is_full_resolution() {
            self.scene.fill(field.grown(self.scaled(1)), colour(BLACK));
        }
        self.scene.tile(ground, field);
        self.scene.tile(Texture::new(&self.grid_lines()), field);

        for position in self.floor.board.find_all(Cell::Ground).iter() {
            let roll =
                noise(position.x().into(), i32::from(position.y() + SIDE * self.floor.number));
            if roll.is_multiple_of(DEBRIS_RARITY) {
                self.draw_scenery("debris", roll, self.grid.bounds_of(position));
            }
        }
    }

    fn draw_props(&mut self, board: Bounds) {
        let view = self.scene.bounds();
        let slot = self.scaled(PROP_SLOT);
        for row in view.y.div_euclid(slot)..=view.bottom() / slot {
            for column in 0..=(board.x - view.x) / slot {
                for x in [board.x - (column + 1) * slot, board.right() + column * slot] {
                    let roll = noise(x, row + i32::from(self.floor.number));
                    if roll.is_multiple_of(2) {
                        self.draw_scenery("prop", roll, Bounds::new((x, row * slot), (slot, slot)));
                    }
                }
            }
        }
    }

    /// Returns a tile with only faint marks at its edges, so that the player can count cells.
    fn grid_lines(&self) -> Sprite {
        let (width, height) = self.grid.tile.pixels;
        let ground = art::BOARD_ART.get(&format!("{} ground", self.floor.region().id));
        let shade = ground
            .and_then(Sprite::main_colour)
            .filter(|_| self.has_shades)
            .map_or(Color::DarkGray, darker);
        let dot = self.scaled(1);
        Sprite::from_fn((width, height), |x, y| {
            let is_right = x >= width - dot;
            let is_bottom = y >= height - dot;
            let is_dotted = self.scale.is_full_resolution()
                && ((is_right && y / dot % 2 == 1) || (is_bottom && x / dot % 2 == 1));
            (is_dotted || (is_right && is_bottom)).then_some(shade)
        })
    }

    fn draw_storm(&mut self) {
        let cells = self.floor.storm_cells();
        let ground = if self.has_shades { colour(VIOLET) } else { Color::Magenta };
        self.cover(&Texture::plain(ground), cells);
        if let Some(dust) = art::pattern("storm", self.scale).filter(|_| self.has_shades) {
            self.cover(&dust, cells);
        }
    }

    fn draw_threats(&mut self) {
        let cells = match self.sliding() {
            Some(animation) => animation.attacked,
            None => self.threats.marked,
        };
        if !self.scale.is_full_resolution() {
            // Small red sprites would be lost on bright red.
            let is_bare = |&at: &Position| {
                self.floor.enemy_at(at).is_none() && self.floor.board.get(at) != Cell::Barrel
            };
            let bare: CellSet = cells.iter().filter(is_bare).collect();
            self.cover(&Texture::plain(colour(DARK_RED)), cells - bare);
            return self.cover(&Texture::plain(colour(BLOOD_RED)), bare);
        }
        let hatching = art::sprite("threat", self.scale);
        for position in cells.iter() {
            let tile = self.grid.bounds_of(position);
            let inside = tile.grown(-self.scaled(1));
            self.scene.fill(tile, colour(BLOOD_RED));
            self.scene.fill(inside, colour(DARK_RED));
            if let Some(hatching) = &hatching {
                self.scene.tile_from(hatching.clone(), inside, inside.top_left());
            }
        }
    }

    fn draw_walls(&mut self) {
        let walls = self.floor.board.find_all(Cell::Wall);
        if self.scale.is_full_resolution() {
            for position in walls.iter() {
                self.scene.fill(self.grid.bounds_of(position).grown(self.scaled(1)), colour(BLACK));
            }
        }
        self.cover(&self.region_pattern("wall top", Color::Gray), walls);

        let face = self.region_pattern("wall face", Color::DarkGray);
        let (_, height) = face.size();
        for position in walls.iter().filter(|wall| !walls.contains(wall.step(Direction::Down))) {
            let tile = self.grid.bounds_of(position);
            let strip = Bounds { y: tile.bottom() - height, height, ..tile };
            self.scene.tile_from(face.clone(), strip, (0, strip.y));
        }
    }

    fn draw_object(&mut self, position: Position) {
        // What the turn uses up stays in view until everyone has moved.
        let board = self
            .sliding()
            .filter(|animation| animation.is_players_part())
            .map_or(&self.floor.board, |animation| &animation.before.board);
        let name = match board.get(position) {
            Cell::Ground | Cell::Wall => return,
            Cell::Exit => {
                if let Some(exit) = self.floor.exit_at(position) {
                    self.draw_exit(exit);
                }
                return;
            }
            Cell::Pit if self.scale.is_full_resolution() => {
                format!("{} pit", self.floor.region().id)
            }
            Cell::Belt(direction) => format!("belt {}", direction.name()),
            Cell::Pit => "pit".into(),
            Cell::Trap => "trap".into(),
            Cell::Barrel => "barrel".into(),
            // A small figure would hide a small pool.
            Cell::Acid
                if !self.scale.is_full_resolution() && self.floor.enemy_at(position).is_some() =>
            {
                return self.scene.fill(self.grid.bounds_of(position), colour(GREEN));
            }
            Cell::Acid => "acid".into(),
            Cell::Rubble => "rubble".into(),
            Cell::Door => "door".into(),
            Cell::Mine => "mine".into(),
            Cell::Decoy => "decoy".into(),
            Cell::Treasure => "treasure".into(),
        };
        self.draw_sprite(&name, self.grid.bounds_of(position));
    }

    /// Half blocks are too coarse for a sign, so there the exit is labelled.
    fn draw_exit(&mut self, exit: Exit) {
        let tile = self.grid.bounds_of(exit.position);
        let prize = words::prize_name(exit.prize);
        self.draw_sprite(&format!("exit {prize}"), tile);
        if !self.scale.is_full_resolution() {
            let style = Style::new().fg(colour(BLACK)).bg(art::prize_colour(exit.prize)).bold();
            let width = tile.width as usize;

            self.scene.label((tile.x, tile.bottom() - 1), format!("{prize:^width$}"), style);
            if tile.height <= 4 {
                self.scene.label(tile.top_left(), format!("{:^width$}", "EXIT"), style);
            }
        }
    }
}
