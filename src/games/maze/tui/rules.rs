//! The popup in which the player edits the rules of the current game.
//!
//! The rules in [`Change::KEYS`] take effect as soon as the popup closes. The others only take
//! effect if the player restarts the game. The edited rules can also be saved as a rules file.

use std::path::PathBuf;

use super::game;
use crate::games::maze::engine::{Change, Maze, Rules, RulesDraft, RulesError, Setup};
use crate::model::{Game, Seed};
use crate::play::{Session, capitalise};
use crate::tui::Key;
use crate::tui::arcade::PremiumPopup;
use crate::tui::canvas::take_bottom;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{FileChooser, alert};
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::{Stepper, StepperCommand, Steppers};

/// The popup's width in columns, and the rows of its content.
const SIZE: (u16, u16) = (60, 19);
/// How much one press changes the time limit, in steps. Every other number changes by 1.
const TIME_LIMIT_INCREMENT: i32 = 10;

const UNRANKED_MESSAGE: &str = "A change makes the game unranked.";
const RESTART_MESSAGE: &str = "Choose Restart to apply these changes.";

/// The rules editor. It has one stepper for each rule.
pub struct RulesPopup {
    /// The setup and the seed of the current game, which a restart reuses.
    setup: Setup,
    seed: Seed,
    /// The rules that the game had when the popup opened.
    current_rules: Rules,
    /// The rules as the player has edited them. Every value stays within its range.
    draft: RulesDraft,
    steppers: Steppers,
    /// The line under the steppers.
    message: String,
    /// The path that the player picks in the file chooser.
    save_path: Pending<PathBuf>,
    /// The message that says either that the file was saved, or why it was not.
    save_result: Pending<Result<String, String>>,
    /// Carries the changes back to the game screen.
    changes: Pending<Vec<Change>>,
}

/// Something that the player can do in the rules editor.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Selects a rule, or changes its value.
    Steppers(StepperCommand),
    /// Starts the game again, with the same seed and the edited rules.
    Restart,
    /// Saves the edited rules to a file.
    Save,
    /// Closes the popup, and applies the changes that do not need a restart.
    Done,
}

/// Returns the key of the rule in each row. The rules that can change during a game come first.
fn rule_keys() -> Vec<&'static str> {
    let all_keys = RulesDraft::KEYS.iter().map(|&(key, _)| key);
    let mut keys = Vec::from(Change::KEYS);
    keys.extend(all_keys.filter(|key| needs_restart(key)));
    keys
}

/// Returns true if the rule with this key cannot change during a game.
fn needs_restart(key: &str) -> bool {
    !Change::KEYS.contains(&key)
}

/// Turns a key into a label: `trap_damage` becomes `Trap damage`, and `traps_on` `Traps in play`.
fn label(key: &str) -> String {
    match key.strip_suffix("_on") {
        Some(things) => capitalise(things) + " in play",
        None => capitalise(key.replace('_', " ")),
    }
}

impl RulesPopup {
    /// Opens the popup, and returns the changes to make to the game once the player is done.
    pub fn open(cx: &mut Context, session: &Session<Maze>) -> Pending<Vec<Change>> {
        let current_rules = *session.game().view().rules();
        let changes = Pending::requested();
        cx.open(Self {
            setup: session.record().setup().clone(),
            seed: session.record().seed(),
            current_rules,
            draft: current_rules.into(),
            steppers: Steppers::default(),
            message: UNRANKED_MESSAGE.into(),
            save_path: Pending::default(),
            save_result: Pending::default(),
            changes: changes.clone(),
        });
        changes
    }

    /// Returns the row to draw for the rule with this key.
    fn stepper(&self, key: &str, has_premium: bool) -> Stepper {
        let value = match self.draft.get(key) {
            number if !RulesDraft::is_switch(key) => number.to_string(),
            0 => "off".into(),
            _ => "on".into(),
        };
        let note = if key == "shields" && !has_premium {
            "needs premium"
        } else if needs_restart(key) {
            "needs a restart"
        } else {
            "no restart needed"
        };
        Stepper { label: label(key), value, note: note.into() }
    }

    fn handle_stepper(&mut self, command: StepperCommand, cx: &mut Context) {
        let keys = rule_keys();
        if let Some((row, amount)) = self.steppers.handle(command, keys.len()) {
            if keys[row] == "shields" && !cx.account.data.premium {
                PremiumPopup::open(cx);
            } else {
                self.adjust(keys[row], amount as i32);
            }
        }

        let current = RulesDraft::from(self.current_rules);
        let is_edited = |key| self.draft.get(key) != current.get(key);
        let is_restart_needed = keys.iter().any(|key| needs_restart(key) && is_edited(key));
        self.message = if is_restart_needed { RESTART_MESSAGE } else { UNRANKED_MESSAGE }.into();
    }

    /// Flips a switch, or moves a number by `amount` increments. It refuses to go out of range.
    fn adjust(&mut self, key: &str, amount: i32) {
        let old_value = self.draft.get(key);
        let new_value = if RulesDraft::is_switch(key) {
            u32::from(old_value == 0)
        } else {
            let increment = if key == "time_limit" { TIME_LIMIT_INCREMENT } else { 1 };
            old_value.saturating_add_signed(amount * increment)
        };

        let edited = self.draft.with(key, new_value);
        if Rules::try_from(edited).is_ok() {
            self.draft = edited;
        }
    }

    /// Returns the game's setup with the edited rules, or why those rules cannot make its map.
    fn edited_setup(&self) -> Result<Setup, RulesError> {
        let rules = self.draft.try_into()?;
        match self.setup.given_map() {
            Some(map) => Ok(Setup::with_map(rules, map.clone())),
            None => Setup::generated(rules, self.setup.difficulty().unwrap_or_default()),
        }
    }

    /// Returns the edited setup. If it cannot work, this tells the player why and returns `None`.
    fn edited_setup_or_alert(&self, cx: &mut Context) -> Option<Setup> {
        match self.edited_setup() {
            Ok(setup) => Some(setup),
            Err(error) => {
                alert(cx, "These rules cannot work", error.to_string());
                None
            }
        }
    }

    /// Returns a change for each edited rule that can change during a game.
    fn immediate_changes(&self) -> Vec<Change> {
        let edited_rules = self.draft.try_into().unwrap_or(self.current_rules);
        let current = Change::all_from_rules(&self.current_rules);
        let edited = Change::all_from_rules(&edited_rules);
        edited.into_iter().filter(|change| !current.contains(change)).collect()
    }
}

impl Screen for RulesPopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Steppers::commands(Command::Steppers);
        commands.extend([
            bind(Command::Restart, "Restart", &[Key::Char('r')]).with_hint("restart"),
            bind(Command::Save, "Save to file", &[]).requiring_file_access(),
            bind(Command::Done, "Done", &[Key::Esc, Key::Char('q')]).with_hint("done"),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let has_premium = frame.account.data.premium;
        let rows: Vec<_> =
            rule_keys().into_iter().map(|key| self.stepper(key, has_premium)).collect();

        let buttons = [Command::Restart, Command::Save, Command::Done];
        let mut popup = frame.popup("Rules of this game", SIZE, &[&buttons]);
        let message_style = frame.theme.title;
        frame.paragraph(take_bottom(&mut popup.content, 1), &self.message, message_style);
        self.steppers.draw(frame, popup.content, &rows, Command::Steppers);
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Steppers(command) => self.handle_stepper(command, cx),
            Command::Restart => {
                if let Some(setup) = self.edited_setup_or_alert(cx) {
                    let session = Session::start(setup, Some(self.seed), &mut cx.seeds);
                    game::play(cx, session);
                }
            }
            Command::Save => {
                if self.edited_setup_or_alert(cx).is_some() {
                    self.save_path = FileChooser::open_for_saving(cx, "Save rules", "rules.toml");
                }
            }
            Command::Done => {
                self.changes.set(self.immediate_changes());
                cx.close();
            }
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(path) = self.save_path.take()
            && let Ok(rules) = Rules::try_from(self.draft)
        {
            self.save_result = cx.run_job(move |store| {
                store.files()?.write_rules(&path, &rules).map_err(|error| error.to_string())?;
                Ok(format!("Saved as {}.", path.file_name().unwrap_or_default().display()))
            });
        }

        match self.save_result.take() {
            Some(Ok(message)) => self.message = message,
            Some(Err(error)) => alert(cx, "Not saved", &error),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.save_result.is_requested()
    }
}
