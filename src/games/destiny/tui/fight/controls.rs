//! The commands of the battle screen, and their keys.

use super::Fight;
use crate::games::destiny::tui::planner::PlanCommand;
use crate::tui::Key::{self, Char, F};
use crate::tui::commands::{Binding, bind};

/// The entries of the menu.
pub const MENU: [(&str, Command); 5] = [
    ("Save", Command::Save),
    ("Load", Command::Load),
    ("Rules and keys", Command::Rules),
    ("Top 5", Command::Scores),
    ("Retreat", Command::AskToRetreat),
];

/// A command on the battle screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Plan(PlanCommand),
    /// Lets the computer play turn after turn, until it is stopped.
    StartAuto,
    StopAuto,
    /// Plays the turn as it has been planned.
    PlayTurn,
    SkipAnimation,
    ToggleSpeed,
    Stats,
    /// Describes the enemies that are on the field.
    Foes,
    Menu,
    Options,
    Rules,
    Save,
    Load,
    Scores,
    /// Asks the player whether they really want to retreat.
    AskToRetreat,
    Retreat,
}

impl Fight {
    /// Returns the commands that are available at the moment.
    pub(super) fn bindings(&self) -> Vec<Binding<Command>> {
        let mut bindings = if self.auto_turn_time.is_some() && !self.session.is_over() {
            vec![
                bind(Command::StopAuto, "Stop Auto", &[Char('a'), Key::Enter, Char(' ')])
                    .with_hint("stop Auto"),
            ]
        } else if self.is_planning() {
            self.planning_bindings()
        } else {
            vec![bind(Command::SkipAnimation, "Skip", &[Key::Enter, Char(' ')]).with_hint("skip")]
        };
        bindings.extend([
            bind(Command::ToggleSpeed, self.stage.speed_button_label(), &[Char('x')])
                .with_hint("speed"),
            bind(Command::Menu, "Menu", &[Char('m'), F(10)])
                .rebindable_as("menu")
                .with_hint("menu"),
            bind(Command::Options, "Options", &[Key::Esc]).with_hint("options"),
            bind(Command::Rules, "Help", &[Char('?'), F(1)]).with_hint("help"),
            bind(Command::Save, "Save", &[Key::Ctrl('s'), F(2)]),
            bind(Command::Load, "Load", &[Key::Ctrl('o'), F(3)]),
        ]);
        bindings
    }

    fn planning_bindings(&self) -> Vec<Binding<Command>> {
        let battle = self.session.game();
        let mut bindings = self.planner.bindings(battle, Command::Plan, Command::PlayTurn);
        if !battle.setup().is_ranked() {
            bindings.push(bind(Command::StartAuto, "Auto", &[Char('a')]).with_hint("auto"));
        }
        bindings.push(bind(Command::Stats, "Stats", &[Char('i')]).with_hint("stats"));
        bindings.push(bind(Command::Foes, "Foes", &[Char('e')]).with_hint("foes"));
        bindings
    }
}
