//! The commands of the battle screen, and their keys.

use super::Fight;
use crate::games::destiny::engine::{MoveKind, Position};
use crate::tui::Key::{self, Char, F};
use crate::tui::commands::{Binding, bind};

/// The key for each entry in the list of moves.
const MOVE_KEYS: [&[Key]; 6] =
    [&[Char('1')], &[Char('2')], &[Char('3')], &[Char('4')], &[Char('5')], &[Char('6')]];

/// The entries of the menu.
pub const MENU: [(&str, Command); 5] = [
    ("Save", Command::Save),
    ("Load", Command::Load),
    ("Rules", Command::Rules),
    ("High scores", Command::Scores),
    ("Retreat", Command::AskToRetreat),
];

/// A command on the battle screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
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
            bind(Command::Rules, "", &[Char('?'), F(1)]),
            bind(Command::Save, "", &[Key::Ctrl('s'), F(2)]),
            bind(Command::Load, "", &[Key::Ctrl('o'), F(3)]),
        ]);
        bindings
    }

    fn planning_bindings(&self) -> Vec<Binding<Command>> {
        let battle = self.session.game();
        let mut bindings = Vec::new();

        if self.planner.chooser().is_some() {
            bindings.extend([
                bind(Command::CycleMove(-1), "", &[Key::Up, Key::WheelUp]).with_hint("action"),
                bind(Command::CycleMove(1), "", &[Key::Down, Key::WheelDown]).with_hint("action"),
                bind(Command::CycleTarget(-1), "", &[Key::Left]).with_hint("target"),
                bind(Command::CycleTarget(1), "", &[Key::Right]).with_hint("target"),
                bind(Command::Confirm, "", &[Key::Enter, Char(' ')]).with_hint("choose"),
            ]);
            for (kind, keys) in MoveKind::ALL.into_iter().zip(MOVE_KEYS) {
                bindings.push(bind(Command::PickMove(kind), "", keys));
            }
            // The player may be looking at a choice again, in a plan that is already complete.
            if self.planner.complete_plan(battle).is_some() {
                bindings.push(bind(Command::PlayTurn, "Fight", &[Char('f')]));
            }
        } else {
            let keys = &[Key::Enter, Char(' '), Char('f')];
            bindings.push(bind(Command::PlayTurn, "Fight", keys).with_hint("fight"));
        }

        bindings.push(bind(Command::CycleChooser(1), "", &[Key::Tab]));
        bindings.push(bind(Command::CycleChooser(-1), "", &[Key::BackTab, Key::Backspace]));
        if !battle.setup().is_ranked() {
            bindings.push(bind(Command::StartAuto, "Auto", &[Char('a')]).with_hint("auto"));
        }
        bindings.push(bind(Command::Stats, "", &[Char('i')]).with_hint("stats"));
        bindings.push(bind(Command::Foes, "Foes", &[Char('e')]).with_hint("foes"));
        bindings
    }
}
