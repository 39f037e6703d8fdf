//! The commands with which a turn is planned, and their keys and clickable areas.

use super::Planner;
use crate::games::destiny::engine::{Battle, MoveKind, Position, Refusal};
use crate::games::destiny::tui::stage::Areas;
use crate::tui::Key::{self, Char};
use crate::tui::ScreenCommand;
use crate::tui::commands::{Binding, bind, bind_to_numbers};
use crate::tui::frame::Frame;

#[derive(Clone, Copy, PartialEq)]
pub enum PlanCommand {
    /// Highlights the next move in the list (1), or the previous one (-1).
    CycleMove(isize),
    /// Highlights the next target to the right (1), or to the left (-1).
    CycleTarget(isize),
    /// Switches to the next member of the team (1), or to the previous one (-1).
    CycleChooser(isize),
    /// Chooses the highlighted move and target.
    Confirm,
    /// Picks a move directly, by its number or with the mouse.
    PickMove(MoveKind),
    /// A click on a character.
    ClickFighter(Position),
}

impl Planner {
    /// Returns the bindings for planning. `wrap` turns a command into one of the screen's, and
    /// `play_turn` is the screen's command for a plan that is complete.
    pub fn bindings<C>(
        &self,
        battle: &Battle,
        wrap: fn(PlanCommand) -> C,
        play_turn: C,
    ) -> Vec<Binding<C>> {
        use PlanCommand::{Confirm, CycleChooser, CycleMove, CycleTarget, PickMove};

        let mut bindings = Vec::new();
        if self.chooser.is_some() {
            bindings.extend([
                bind(wrap(CycleMove(-1)), "", &[Key::Up, Key::WheelUp]).with_hint("action"),
                bind(wrap(CycleMove(1)), "", &[Key::Down, Key::WheelDown]).with_hint("action"),
                bind(wrap(CycleTarget(-1)), "", &[Key::Left]).with_hint("target"),
                bind(wrap(CycleTarget(1)), "", &[Key::Right]).with_hint("target"),
                bind(wrap(Confirm), "Choose", &[Key::Enter, Char(' ')]).with_hint("choose"),
            ]);
            bindings.extend(bind_to_numbers(MoveKind::ALL.map(|kind| wrap(PickMove(kind)))));
            // The player may be looking at a choice again, in a plan that is already complete.
            if self.complete_plan(battle).is_some() {
                bindings.push(bind(play_turn, "Fight", &[Char('f')]));
            }
        } else {
            bindings.push(
                bind(play_turn, "Fight", &[Key::Enter, Char(' '), Char('f')]).with_hint("fight"),
            );
        }
        bindings.push(bind(wrap(CycleChooser(1)), "Next", &[Key::Tab]));
        bindings.push(bind(wrap(CycleChooser(-1)), "Back", &[Key::Backspace]));
        bindings.push(bind(wrap(CycleChooser(-1)), "", &[Key::BackTab]));
        bindings
    }

    /// Carries out a command, or returns the reason that the player's choice is not allowed.
    pub fn run(&mut self, command: PlanCommand, battle: &Battle) -> Result<(), Refusal> {
        match command {
            PlanCommand::CycleMove(step) => self.cycle_move(step),
            PlanCommand::CycleTarget(step) => self.cycle_target(step, battle),
            PlanCommand::CycleChooser(step) => self.cycle_chooser(step, battle),
            PlanCommand::Confirm => self.confirm(battle)?,
            PlanCommand::PickMove(kind) => self.pick_move(kind, battle)?,
            PlanCommand::ClickFighter(position) => self.click_fighter(position, battle)?,
        }
        Ok(())
    }

    /// Draws the list of moves, and makes it and the fighters clickable.
    pub fn draw_controls<C: ScreenCommand>(
        &self,
        frame: &mut Frame<C>,
        areas: &Areas,
        battle: &Battle,
        wrap: fn(PlanCommand) -> C,
    ) {
        for &(position, area) in &areas.fighters {
            frame.click_area(area, wrap(PlanCommand::ClickFighter(position)));
        }
        for (kind, row) in self.draw(frame, areas.panel, battle) {
            frame.click_area(row, wrap(PlanCommand::PickMove(kind)));
        }
    }
}
