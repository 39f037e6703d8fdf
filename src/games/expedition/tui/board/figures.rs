//! Draws the player and the enemies, with each enemy's life and intent.

use ratatui::style::Style;

use super::{SpriteBoard, intent_symbol};
use crate::games::expedition::engine::{
    Cause, Cell, Direction, Enemy, Event, Intent, Position, Prize, Unit,
};
use crate::games::expedition::tui::animation::{Slide, TurnAnimation};
use crate::games::expedition::tui::art::{
    self, BLACK, BLOOD_RED, CYAN, GOLD, GREY, RED, WHITE, colour,
};
use crate::gfx::{Bounds, Texture, Tint};
use crate::kits::grid::art::GHOST;
use crate::kits::grid::art::facing_pose;

/// How far someone who shoves or bites leans towards their target, in percent of a cell.
const LEAN_PERCENT: i32 = 35;

impl SpriteBoard<'_> {
    pub fn draw_figures(&mut self) {
        for &position in self.overlay.ghosts {
            if self.floor.board.get(position) == Cell::Ground
                && let Some(texture) = GHOST.pose("", self.scale)
            {
                self.scene.centred_sprite(texture, self.grid.bounds_of(position));
            }
        }
        let animation = self.overlay.animation.filter(|animation| animation.is_sliding());
        if let Some(animation) = animation {
            return self.draw_sliding(animation);
        }

        for enemy in &self.floor.enemies {
            self.draw_enemy(enemy, self.grid.bounds_of(enemy.position));
        }
        self.draw_player(Slide::at_rest(self.floor.player));
        if self.floor.is_finished() {
            return;
        }
        for enemy in &self.floor.enemies {
            if self.scale.is_full_resolution() {
                self.draw_intent(enemy);
                self.draw_life(enemy);
            } else {
                self.label_enemy(enemy);
            }
        }
        self.mark_player();
    }

    fn draw_sliding(&mut self, animation: &TurnAnimation) {
        for enemy in &animation.before.enemies {
            let slide = animation.slide_of(Unit::Enemy(enemy.id), enemy.position);
            let is_its_death =
                |event: &Event| matches!(event, Event::Killed { at, .. } if *at == slide.from);
            if animation.is_players_part() || !animation.own_events().iter().any(is_its_death) {
                self.draw_enemy(enemy, self.along(slide));
            }
        }

        let mut slide = animation.slide_of(Unit::Player, animation.before.player);
        let has_shoved = matches!(animation.own_events().first(), Some(Event::Shoved { .. }));
        if has_shoved
            && animation.is_players_part()
            && slide.percent < 100
            && slide.from == slide.to
        {
            slide =
                Slide { to: slide.from.step(self.overlay.facing), percent: LEAN_PERCENT, ..slide };
        }
        self.draw_player(slide);

        if animation.is_players_part() {
            for event in animation.own_events() {
                if let Event::Rolled { from, to } = *event {
                    self.draw_sprite(
                        "barrel",
                        self.along(Slide { from, to, percent: animation.slide_percent() }),
                    );
                }
            }
        }
    }

    /// Returns the pixels of a tile that is part of the way along a slide.
    fn along(&self, slide: Slide) -> Bounds {
        let from = self.grid.bounds_of(slide.from);
        let to = self.grid.bounds_of(slide.to);
        let factor = self.scale.factor;
        let part = |distance: i32| distance * slide.percent / 100 / factor * factor;
        from.shifted((part(to.x - from.x), part(to.y - from.y)))
    }

    /// Draws someone on `tile`, with a shadow if there is room for one.
    fn stand(&mut self, texture: Texture, tile: Bounds) {
        let body = tile.centred(texture.size());
        self.draw_sprite("shadow", Bounds { y: body.bottom() - self.scaled(1), height: 0, ..body });
        self.scene.sprite(texture, body.top_left());
    }

    /// Returns true in the frames in which someone who has been hurt at `position` flashes.
    fn is_flashing(&self, position: Position) -> bool {
        let is_hit = |(event, frame): (Event, u32)| match event {
            Event::EnemyHurt { at, .. } => at == position && frame < 4,
            Event::PlayerHurt { .. } => position == self.floor.player && frame < 4,
            _ => false,
        };
        self.overlay.animation.is_some_and(|animation| animation.effects().any(is_hit))
    }

    fn draw_enemy(&mut self, enemy: &Enemy, tile: Bounds) {
        let pose = match enemy {
            _ if enemy.is_enraged() => "angry",
            _ if enemy.intent.is_attack() => "attack",
            _ => "",
        };
        let faces_left = match enemy.intent.direction() {
            Some(Direction::Left) => true,
            Some(Direction::Right) => false,
            _ => self.floor.player.x() < enemy.position.x(),
        };
        let tint =
            if self.is_flashing(enemy.position) { Tint::Solid(colour(WHITE)) } else { Tint::None };
        if let Some(texture) = art::posed(&enemy.kind.id, pose, self.scale) {
            self.stand(texture.mirrored(faces_left).tinted(tint), tile);
        }
        if self.floor.is_guarded(enemy, Cause::Crash) && enemy.kind.is_boss {
            self.draw_sprite("shielded", tile);
        }
    }

    fn draw_player(&mut self, slide: Slide) {
        let hero = &self.floor.hero;
        let is_home =
            self.floor.exit_at(self.floor.player).is_some_and(|exit| exit.prize == Prize::Home);
        let is_hurt = self.is_flashing(self.floor.player);
        // A small figure is easiest to recognise from the front.
        let facing =
            if self.scale.is_full_resolution() { self.overlay.facing } else { Direction::Down };
        let pose = match facing_pose(facing) {
            _ if is_hurt => "hurt".into(),
            pose if slide.percent < 100 && slide.from != slide.to => {
                format!("{pose} {}", 1 + slide.percent / 50)
            }
            _ if hero.life == 0 && self.sliding().is_none() => "dead".into(),
            _ if is_home => "cheer".into(),
            pose => pose.to_owned(),
        };

        let tint = if is_hurt { Tint::Solid(colour(RED)) } else { Tint::None };
        let tile = self.along(slide);
        if let Some(texture) = art::posed(&hero.character().id, &pose, self.scale) {
            self.stand(texture.mirrored(facing == Direction::Left).tinted(tint), tile);
        }
        if hero.shields > 0 {
            self.draw_sprite("shielded", tile);
        }
    }

    /// Makes the player easy to find in a crowd, with a frame or with a label.
    fn mark_player(&mut self) {
        let tile = self.grid.bounds_of(self.floor.player);
        if self.scale.is_full_resolution() {
            if let Some(frame) = art::sprite("cursor", self.scale) {
                self.scene.centred_sprite(
                    frame.tinted(Tint::Replace { from: colour(WHITE), to: colour(CYAN) }),
                    tile,
                );
            }
        } else {
            let style = Style::new().fg(colour(BLACK)).bg(colour(CYAN)).bold();
            self.scene.label((tile.right() - 1, tile.y), "@", style);
        }
    }

    /// Draws an arrow across the edge that the enemy will go or strike over, or marks its target.
    fn draw_intent(&mut self, enemy: &Enemy) {
        let tile = self.grid.bounds_of(enemy.position);
        if let Some(direction) = enemy.intent.direction() {
            let (kind, length) = match enemy.intent {
                Intent::Walk(_, length) => ("move", length),
                _ => ("attack", 1),
            };
            let mut from = enemy.position;
            for _ in 0..length {
                let edge = self.edge_of(from, direction);
                self.draw_sprite(&format!("{kind} {}", direction.name()), edge);
                from = from.step(direction);
            }
        } else if let Some(target) = enemy.intent.target() {
            let mark = if enemy.intent.is_attack() { "target" } else { "egg" };
            // The mark would hide the player, whose cell is red already.
            if target != self.floor.player {
                self.draw_sprite(mark, self.grid.bounds_of(target));
            }
        } else if enemy.dazed > 0 {
            self.draw_sprite("dazed", Bounds { height: self.scaled(4), ..tile });
        }

        if enemy.has_key && !enemy.kind.is_boss {
            self.draw_sprite("key", Bounds::new(tile.top_left(), (self.scaled(7), self.scaled(5))));
        }
    }

    /// Returns a tile that lies half way between `position` and its neighbour.
    pub fn edge_of(&self, position: Position, direction: Direction) -> Bounds {
        let tile = self.grid.bounds_of(position);
        tile.shifted(match direction {
            Direction::Up => (0, -tile.height / 2),
            Direction::Down => (0, tile.height / 2),
            Direction::Left => (-tile.width / 2, 0),
            Direction::Right => (tile.width / 2, 0),
        })
    }

    /// Draws a square for each life, in rows at the enemy's feet.
    fn draw_life(&mut self, enemy: &Enemy) {
        const SQUARES_IN_A_ROW: i32 = 5;
        const SPACING: i32 = 3;
        let tile = self.grid.bounds_of(enemy.position);
        let life = i32::from(enemy.life).min(3 * SQUARES_IN_A_ROW);
        let size = (self.scaled(SPACING + 1), self.scaled(SPACING + 1));
        for index in 0..life {
            let x = tile.x + self.scaled(SPACING * (index % SQUARES_IN_A_ROW));
            let y = tile.bottom() - self.scaled(1 + SPACING * (1 + index / SQUARES_IN_A_ROW));
            let square = Bounds::new((x, y), size);
            self.scene.fill(square, colour(BLACK));
            self.scene.fill(square.grown(-self.scaled(1)), colour(WHITE));
        }
    }

    /// With half blocks, the last column of the tile has the intent, and below it the life.
    fn label_enemy(&mut self, enemy: &Enemy) {
        let tile = self.grid.bounds_of(enemy.position);
        let plain = Style::new().fg(colour(WHITE)).bg(colour(BLACK)).bold();
        let intent_style = if enemy.intent.is_attack() {
            plain.bg(colour(BLOOD_RED))
        } else {
            plain.fg(colour(GREY))
        };
        let life_style =
            if enemy.has_key { plain.fg(colour(BLACK)).bg(colour(GOLD)) } else { plain };

        let life = enemy.life.to_string();
        self.scene.label((tile.right() - 1, tile.y), intent_symbol(enemy), intent_style);
        self.scene.label((tile.right() - life.len() as i32, tile.bottom() - 1), life, life_style);
    }
}
