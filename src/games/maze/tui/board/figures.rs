//! Draws the ghost, the mutants and the player, each in the pose and the place that the animation
//! has reached.

use ratatui::style::Color;

use super::{Overlay, SpriteBoard, count_label};
use crate::games::maze::engine::{Cell, Direction, Ending, Event, Position, View};
use crate::games::maze::tui::animation::{Phase, Stride, TurnAnimation};
use crate::games::maze::tui::tiles::{EXIT, GHOST, MUTANT};
use crate::gfx::tile::TileScale;
use crate::gfx::{Bounds, Texture, Tint};
use crate::kits::grid::art::facing_pose;

/// The tints of a player who has just been hurt, and of one who is escaping.
const HURT: Tint = Tint::Solid(Color::from_u32(0xff5f5f));
const SHINING: Tint = Tint::Solid(Color::from_u32(0xffffff));
/// An attacking mutant stops this many percent of the way to the player, so that both can be seen.
const LUNGE_PERCENT: i32 = 50;

pub fn ghost_texture(view: View, scale: TileScale) -> Option<Texture> {
    GHOST.pose(if view.steps().is_multiple_of(2) { "" } else { "1" }, scale)
}

impl SpriteBoard<'_> {
    pub fn draw_figures(&mut self, view: View, overlay: &Overlay) {
        for &position in &overlay.ghosts {
            self.draw_ghost(position, view);
        }
        match overlay.turn {
            Some((turn, Phase::Slide(percent))) => self.draw_sliding(turn, percent),
            _ => {
                self.draw_standing_mutants(view);
                self.draw_standing_player(view, overlay);
            }
        }
    }

    /// Preloads the poses of a walk.
    pub fn preload_figures(&mut self) {
        let player = self.appearance.character;
        let mut textures = Vec::new();
        for pose in ["up", "up 1", "up 2", "down 1", "down 2"] {
            textures.push(player.pose(pose, self.scale));
        }
        let mirrored_poses =
            [(player, ["side", "side 1", "side 2", "hurt"]), (&MUTANT, ["", "1", "2", "attack"])];
        for (tile, poses) in mirrored_poses {
            for pose in poses {
                textures.push(tile.pose(pose, self.scale));
                textures.push(tile.pose(pose, self.scale).map(|texture| texture.mirrored(true)));
            }
        }
        for texture in textures.into_iter().flatten() {
            self.scene.preload(texture);
        }
    }

    /// Returns the pixels of a tile that is `percent` of the way along `stride`.
    pub fn along(&self, stride: Stride, percent: i32) -> Bounds {
        // Half blocks are too coarse for more than one picture on the way.
        let percent =
            if self.scale.is_full_resolution() { percent } else { (percent + 25) / 50 * 50 };
        let from = self.camera.bounds_of(stride.from);
        let to = self.camera.bounds_of(stride.to);
        let factor = self.scale.factor;
        let part = |distance: i32| distance * percent / 100 / factor * factor;
        from.shifted((part(to.x - from.x), part(to.y - from.y)))
    }

    /// Returns where a mutant that attacks along `stride` is when it strikes.
    pub fn lunge(&self, stride: Stride) -> Bounds {
        self.along(stride, LUNGE_PERCENT)
    }

    fn draw_ghost(&mut self, position: Position, view: View) {
        let Some(Some(cell)) = self.map.cells.get(position) else { return };
        let tile = self.camera.bounds_of(position);

        // The ghost must not hide an item or the exit, because the player still needs to see those.
        if !matches!(cell, Cell::Empty | Cell::Entrance) {
            self.draw_badge(&GHOST, tile);
        } else if let Some(texture) = ghost_texture(view, self.scale) {
            self.scene.centred_sprite(texture, tile);
        }
    }

    fn draw_sliding(&mut self, turn: &TurnAnimation, percent: i32) {
        // Feet alternate from one turn to the next, and pass each other half way.
        let foot = if percent == 50 { 0 } else { 1 + (turn.steps + u32::from(percent > 50)) % 2 };
        for &stride in &turn.mutants {
            let pose = if stride.from == stride.to { String::new() } else { foot.to_string() };
            self.draw_mutant(&pose, stride, self.along(stride, percent));
        }
        for &stride in &turn.attackers {
            self.draw_mutant("attack", stride, self.along(stride, percent.min(LUNGE_PERCENT)));
        }

        if self.scale.is_full_resolution()
            && let Some(dust) = self.art(&format!("dust {}", percent / 25))
        {
            let start = self.camera.bounds_of(turn.player.from);
            self.scene.centred_sprite(dust, start.shifted((0, self.scaled(6))));
        }

        let direction = turn.player.direction().unwrap_or(Direction::Down);
        let tile = self.along(turn.player, percent);
        let mut pose = facing_pose(direction).to_owned();
        if self.scale.is_full_resolution() && foot > 0 {
            pose += &format!(" {foot}");
        }
        self.draw_player(&pose, direction, Tint::None, tile);
    }

    fn draw_mutant(&mut self, pose: &str, stride: Stride, tile: Bounds) {
        if let Some(texture) = MUTANT.pose(pose, self.scale) {
            self.stand(texture.mirrored(stride.direction() == Some(Direction::Left)), tile);
        }
    }

    fn draw_standing_mutants(&mut self, view: View) {
        let mut positions: Vec<_> = view.mutants().collect();
        positions.sort_unstable();
        for group in positions.chunk_by(|first, second| first == second) {
            let position = group[0];
            let tile = self.camera.bounds_of(position);
            self.draw_mutant("", Stride { from: position, to: position }, tile);

            if group.len() > 1 {
                self.draw_count(&count_label(group.len()), tile);
            } else if self.map.cells[position] == Some(Cell::Exit)
                && !self.scale.is_full_resolution()
            {
                // A small mutant hides the gate.
                self.draw_badge(&EXIT, tile);
            }
        }
    }

    fn draw_standing_player(&mut self, view: View, overlay: &Overlay) {
        let mut tile = self.camera.bounds_of(view.player());
        // A small figure is easiest to recognise from the front.
        let facing = if self.scale.is_full_resolution() { overlay.facing } else { Direction::Down };
        let is_hurt =
            overlay.turn.is_some_and(|(turn, _)| turn.events.iter().any(|&event| is_wound(event)));

        let (pose, tint) = match (overlay.turn.map(|(_, phase)| phase), view.ending()) {
            (Some(Phase::Effect(frame)), _) if is_hurt => {
                ("hurt", if frame % 2 == 0 { HURT } else { Tint::None })
            }
            (Some(Phase::Effect(_)), _) | (_, None) => (facing_pose(facing), Tint::None),
            (Some(Phase::Ending(frame)), Some(Ending::Escaped)) => {
                // The player jumps for joy, and then shines in the gate's light.
                if frame % 2 == 0 {
                    tile.y -= tile.height / 4;
                }
                ("cheer", if frame >= 5 { SHINING } else { Tint::None })
            }
            (_, Some(Ending::Escaped)) => ("cheer", Tint::None),
            (_, Some(Ending::Died)) => ("dead", Tint::None),
            (_, Some(Ending::OutOfTime)) => ("hurt", Tint::None),
        };
        self.draw_player(pose, facing, tint, tile);
    }

    pub fn draw_player(&mut self, pose: &str, facing: Direction, tint: Tint, tile: Bounds) {
        if let Some(texture) = self.appearance.character.pose(pose, self.scale) {
            self.stand(texture.mirrored(facing == Direction::Left).tinted(tint), tile);
        }
    }
}

fn is_wound(event: Event) -> bool {
    matches!(event, Event::Trap { damage: 1.. } | Event::Mutant { damage: 1.. })
}
