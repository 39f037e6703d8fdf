//! Turns a direction, a click or a gadget's key into an action, according to the mode.

use super::{GameScreen, Mode};
use crate::games::expedition::engine::bots::safe_step_towards;
use crate::games::expedition::engine::{Action, Cell, CellSet, Direction, Floor, Position};
use crate::model::Game;
use crate::play::capitalise;
use crate::tui::screen::Context;

impl GameScreen {
    pub(super) fn on_direction(&mut self, direction: Direction, mode: Mode, cx: &mut Context) {
        let choices = self.view().choices().len();
        if choices > 0 {
            let step = if direction == Direction::Up { choices - 1 } else { 1 };
            self.selected_choice = (self.selected_choice + step) % choices;
            return;
        }
        match mode {
            Mode::Looking(cursor) => {
                let next = cursor.step(direction);
                self.mode = Mode::Looking(if CellSet::ALL.contains(next) { next } else { cursor });
            }
            Mode::Aiming(slot) => self.attempt(Action::Use(slot, Some(direction)), mode, cx),
            // The same arrow again confirms an aimed gadget too.
            Mode::Warned(action @ Action::Use(_, aimed)) if aimed == Some(direction) => {
                self.attempt(action, mode, cx)
            }
            _ => self.attempt(Action::Move(direction), mode, cx),
        }
    }

    pub(super) fn on_cell(&mut self, position: Position, mode: Mode, cx: &mut Context) {
        let floor = self.view().floor;
        let is_aiming = matches!(mode, Mode::Aiming(_) | Mode::Warned(Action::Use(..)));
        let direction = if is_aiming {
            line_to(floor.player, position)
        } else {
            floor.player.direction_to(position)
        };
        let is_clear = floor.is_cleared();

        match (mode, direction) {
            (Mode::Looking(_), _) if !is_clear => self.mode = Mode::Looking(position),
            _ if self.session.is_over() => self.hovered = Some(position),
            (Mode::Looking(_), _) => self.walk_to(position, cx),
            (_, Some(direction)) => self.on_direction(direction, mode, cx),
            _ if is_aiming => {}
            _ if position == floor.player => self.attempt(Action::Wait, mode, cx),
            _ if is_clear => self.walk_to(position, cx),
            _ => self.hovered = Some(position),
        }
    }

    pub(super) fn on_gadget(&mut self, slot: u8, mode: Mode, cx: &mut Context) {
        let gadget = self.view().hero.gadgets.get(usize::from(slot - 1));
        if !gadget.is_some_and(|gadget| gadget.charges > 0 && gadget.kind.needs_direction()) {
            self.attempt(Action::Use(slot, None), mode, cx);
        } else if mode != Mode::Aiming(slot) {
            self.mode = Mode::Aiming(slot);
        }
    }

    /// Moves the cursor to the next enemy or exit, or on a cleared floor to treasure too. After the
    /// last of them, it stops looking.
    pub(super) fn look_at_next(&mut self, mode: Mode) {
        let floor = self.view().floor;
        let mut places: Vec<_> = floor.enemies.iter().map(|enemy| enemy.position).collect();
        if floor.is_cleared() {
            places.extend(floor.board.find_all(Cell::Treasure).iter());
        }
        places.sort_by_key(|place| place.steps_to(floor.player));
        places.extend(floor.exits.map(|exit| exit.position));

        let current = places.iter().position(|&place| mode == Mode::Looking(place));
        let next = places.get(current.map_or(0, |index| index + 1));
        self.mode = next.map_or(Mode::Playing, |&place| Mode::Looking(place));
    }

    /// Plays an action, unless it would kill the player and they have not been warned of that.
    pub(super) fn attempt(&mut self, action: Action, mode: Mode, cx: &mut Context) {
        if mode != Mode::Warned(action) && is_fatal(self.view().floor, action) {
            self.mode = Mode::Warned(action);
        } else {
            self.play_action(action, cx);
        }
    }

    /// Plays an action, and shows what happened or why it was refused.
    pub(super) fn play_action(&mut self, action: Action, cx: &mut Context) {
        if let Action::Move(direction) | Action::Use(_, Some(direction)) = action {
            self.stage.facing = Some(direction);
        }
        let before = self.view().floor.clone();
        match self.session.act(action) {
            Ok(events) => {
                self.stage.show_turn(before, &events, cx);
                self.stage.introduce_enemy(self.session.game().view().floor);
                self.after_change(cx);
            }
            Err(refusal) => self.stage.log(capitalise(refusal)),
        }
    }

    /// Walks at once to a cell, for as long as no step would hurt.
    pub(super) fn walk_to(&mut self, goal: Position, cx: &mut Context) {
        while let Some(direction) = safe_step_towards(self.view().floor, goal) {
            self.play_action(Action::Move(direction), cx);
        }
    }
}

pub fn is_fatal(floor: &Floor, action: Action) -> bool {
    let mut after = floor.clone();
    after.play(action).is_ok() && after.hero.life == 0
}

/// Returns the direction in which `to` lies, if it is in the same row or column as `from`.
fn line_to(from: Position, to: Position) -> Option<Direction> {
    let is_in_line = from.x() == to.x() || from.y() == to.y();
    let is_nearer = |&way: &Direction| from.step(way).steps_to(to) < from.steps_to(to);
    Direction::ALL.into_iter().find(is_nearer).filter(|_| is_in_line)
}
