//! Turns a direction, a click or a gadget's key into actions, according to the mode.
//!
//! The game screen and the race screen both use this. Each plays the actions in its own way.

use std::time::Duration;

use super::commands::{self, Command};
use crate::games::expedition::engine::bots::safe_step_towards;
use crate::games::expedition::engine::{
    Action, Cell, CellSet, Direction, Expedition, Floor, Position, View,
};
use crate::model::Game;
use crate::tui::Key;
use crate::tui::commands::{Binding, bind};

/// What the player is in the middle of choosing.
#[derive(Default)]
pub struct Controls {
    pub mode: Mode,
    /// The cell that the mouse has moved to since the last command.
    pub hovered: Option<Position>,
    /// The index of the choice that Enter would pick.
    pub selected_choice: usize,
}

/// What the next key means.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mode {
    #[default]
    Playing,
    /// A direction will use the gadget in this slot.
    Aiming(u8),
    /// A direction will move the cursor, which is here.
    Looking(Position),
    /// This action would kill the player, and is played only if it is asked for again.
    Warned(Action),
    /// The autopilot is on, and plays its next action at this time.
    Auto(Duration),
}

impl Controls {
    /// Returns the bindings for a run that is not over.
    pub fn bindings(&self, view: View) -> Vec<Binding<Command>> {
        match self.mode {
            Mode::Auto(_) => commands::bindings_with_cancel("stop"),
            _ if view.offer.is_some() => commands::bindings_for_offer(view.choices().len()),
            Mode::Aiming(_) => commands::bindings_with_cancel("aim"),
            Mode::Looking(cursor) if view.floor.is_cleared() => {
                let mut bindings = commands::bindings_with_cancel("point");
                bindings.insert(
                    0,
                    bind(Command::Cell(cursor), "", &[Key::Enter]).with_hint("walk there"),
                );
                bindings
            }
            Mode::Looking(_) => commands::bindings_with_cancel("point"),
            Mode::Playing | Mode::Warned(_) => commands::all_bindings(),
        }
    }

    /// Handles any command, and returns the actions that it asks for. There are usually none or one.
    pub fn run(&mut self, command: Command, run: &Expedition) -> Vec<Action> {
        self.hovered = None;
        // Every command ends the mode that it was given in. Those that continue it set it again.
        let mode = std::mem::take(&mut self.mode);
        let view = run.view();
        match command {
            _ if matches!(mode, Mode::Auto(_)) => Vec::new(),
            Command::Direction(direction) => self.on_direction(direction, mode, view),
            Command::Cell(position) => self.on_cell(position, mode, run),
            Command::Wait => self.attempt(Action::Wait, mode, view),
            Command::Gadget(slot) => self.on_gadget(slot, mode, view),
            Command::Look => {
                self.mode =
                    next_place_to_look_at(mode, view.floor).map_or(Mode::Playing, Mode::Looking);
                Vec::new()
            }
            Command::Pick(number) => vec![Action::Pick(number)],
            Command::PickSelected => vec![Action::Pick(self.selected_choice as u8 + 1)],
            _ => Vec::new(),
        }
    }

    fn on_direction(&mut self, direction: Direction, mode: Mode, view: View) -> Vec<Action> {
        let choices = view.choices().len();
        match mode {
            _ if choices > 0 => {
                let step = if direction == Direction::Up { choices - 1 } else { 1 };
                self.selected_choice = (self.selected_choice + step) % choices;
                Vec::new()
            }
            Mode::Looking(cursor) => {
                let next = cursor.step(direction);
                self.mode = Mode::Looking(if CellSet::ALL.contains(next) { next } else { cursor });
                Vec::new()
            }
            Mode::Aiming(slot) => self.attempt(Action::Use(slot, Some(direction)), mode, view),
            // The same arrow again confirms an aimed gadget too.
            Mode::Warned(action @ Action::Use(_, aimed)) if aimed == Some(direction) => {
                self.attempt(action, mode, view)
            }
            _ => self.attempt(Action::Move(direction), mode, view),
        }
    }

    fn on_cell(&mut self, position: Position, mode: Mode, run: &Expedition) -> Vec<Action> {
        let view = run.view();
        let floor = view.floor;
        let is_aiming = matches!(mode, Mode::Aiming(_) | Mode::Warned(Action::Use(..)));
        let direction = if is_aiming {
            line_to(floor.player, position)
        } else {
            floor.player.direction_to(position)
        };
        let is_clear = floor.is_cleared();

        match (mode, direction) {
            (Mode::Looking(_), _) if !is_clear => self.mode = Mode::Looking(position),
            _ if run.outcome().is_some() => self.hovered = Some(position),
            (Mode::Looking(_), _) => return walk_to(position, run),
            (_, Some(direction)) => return self.on_direction(direction, mode, view),
            _ if is_aiming => {}
            _ if position == floor.player => return self.attempt(Action::Wait, mode, view),
            _ if is_clear => return walk_to(position, run),
            _ => self.hovered = Some(position),
        }
        Vec::new()
    }

    fn on_gadget(&mut self, slot: u8, mode: Mode, view: View) -> Vec<Action> {
        let gadget = view.hero.gadgets.get(usize::from(slot - 1));
        if !gadget.is_some_and(|gadget| gadget.charges > 0 && gadget.kind.needs_direction()) {
            return self.attempt(Action::Use(slot, None), mode, view);
        }
        if mode != Mode::Aiming(slot) {
            self.mode = Mode::Aiming(slot);
        }
        Vec::new()
    }

    /// Returns an action, unless it would kill the player and they have not been warned of that.
    fn attempt(&mut self, action: Action, mode: Mode, view: View) -> Vec<Action> {
        if mode != Mode::Warned(action) && is_fatal(view.floor, action) {
            self.mode = Mode::Warned(action);
            return Vec::new();
        }
        vec![action]
    }
}

/// Returns the next enemy or exit, or on a cleared floor treasure too. After the last of them, it
/// returns `None`.
fn next_place_to_look_at(mode: Mode, floor: &Floor) -> Option<Position> {
    let mut places: Vec<_> = floor.enemies.iter().map(|enemy| enemy.position).collect();
    if floor.is_cleared() {
        places.extend(floor.board.find_all(Cell::Treasure).iter());
    }
    places.sort_by_key(|place| place.steps_to(floor.player));
    places.extend(floor.exits.map(|exit| exit.position));

    let current = places.iter().position(|&place| mode == Mode::Looking(place));
    places.get(current.map_or(0, |index| index + 1)).copied()
}

/// Returns the moves that lead to a cell, for as long as no step would hurt.
fn walk_to(goal: Position, run: &Expedition) -> Vec<Action> {
    let mut run = run.clone();
    let mut actions = Vec::new();
    while let Some(action) = safe_step_towards(run.view().floor, goal).map(Action::Move)
        && run.act(action).is_ok()
    {
        actions.push(action);
    }
    actions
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
