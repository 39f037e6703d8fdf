//! The preferences popup. Every change takes effect at once, and is stored at once.

use std::path::PathBuf;

use ratatui::layout::Rect;

use crate::play::{Account, PlayResult, capitalise};
use crate::store::Settings;
use crate::tui::canvas::{take_bottom, take_left};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{FileChooser, alert};
use crate::tui::preferences::{CHOICE_KEYS, KEY_PREFIX, Values};
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::{Stepper, StepperCommand, Steppers};
use crate::tui::{Appearance, Key};

const WIDTH: u16 = 68;
const ROWS: u16 = 16;
const LIST_WIDTH: u16 = 55;
/// The width of the picture of the player's character, beside the list.
const PREVIEW_WIDTH: u16 = 8;
/// In a window that is narrower than this, the buttons take two rows.
const MIN_WIDTH_FOR_ONE_BUTTON_ROW: u16 = 54;

/// A popup that lists the preferences and key bindings, and lets the player change them.
#[derive(Default)]
pub struct PreferencesPopup {
    rows: Vec<Row>,
    steppers: Steppers,
    /// True if the next key that is pressed is to be bound to the selected action.
    is_capturing_key: bool,
    /// The message under the list.
    status: String,
    /// The job that is storing the latest change.
    stored: Pending<PlayResult<Account>>,
    /// Gets a path if the player chooses a file to save the preferences to.
    export_path: Pending<PathBuf>,
    /// The job that is writing that file. It returns the message to show.
    exported: Pending<Result<String, String>>,
    /// Gets a path if the player chooses a file to load preferences from.
    import_path: Pending<PathBuf>,
    /// The job that is reading that file.
    imported: Pending<Result<Settings, String>>,
}

/// One preference in the list.
struct Row {
    /// The preference's name in a settings file, such as `theme`.
    name: String,
    /// How many of its values the player cannot choose because they do not have premium.
    locked_choices: usize,
}

impl Row {
    fn to_stepper(&self, appearance: &Appearance) -> Stepper {
        let note = match self.locked_choices {
            0 if self.name == "graphics" => graphics_note(appearance).into(),
            0 => String::new(),
            count => format!("+{count} with premium"),
        };
        Stepper {
            label: capitalise(self.name.replace(KEY_PREFIX, "key: ")),
            value: appearance.preference(&self.name).into(),
            note,
        }
    }
}

/// Says what the `graphics` preference has led to, or warns if the terminal may not have that.
fn graphics_note(appearance: &Appearance) -> &'static str {
    let detected = appearance.image_support.protocol;
    match appearance.image_mode() {
        Some(mode) if Some(mode.protocol) != detected => "no picture? use auto",
        Some(_) => "using images",
        None => "no images",
    }
}

/// The commands of the preferences popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Steppers(StepperCommand),
    Export,
    Import,
    Reset,
    Close,
}

impl PreferencesPopup {
    pub fn open(cx: &mut Context) {
        let is_on_server = cx.hub_handle.is_some();
        let has_premium = cx.account.data.premium;

        let mut rows = Vec::new();
        for key in CHOICE_KEYS {
            // Only a server has spectators, and it cannot play sound.
            let applies = match key {
                "spectators" => is_on_server,
                "sound" | "volume" | "music" | "effects" => !is_on_server,
                _ => true,
            };
            if applies {
                let choices = cx.preference_sources.choices(key);
                let locked = choices.iter().filter(|choice| !choice.is_available(has_premium));
                rows.push(Row { name: key.to_owned(), locked_choices: locked.count() });
            }
        }
        for (action, _) in &cx.preference_sources.games.actions {
            rows.push(Row { name: format!("{KEY_PREFIX}{action}"), locked_choices: 0 });
        }
        cx.open(Self { rows, ..Self::default() });
    }

    /// Steps the preference in a row to another value. For a key binding, it asks for the new key.
    fn change_row(&mut self, index: usize, step: isize, cx: &mut Context) {
        let key = &self.rows[index].name;
        if let Some(action) = key.strip_prefix(KEY_PREFIX) {
            self.is_capturing_key = true;
            self.status = format!("Press the new key for {action}, or Esc.");
        } else {
            self.stored = cx.cycle_preference(key, step);
        }
    }

    /// Makes `character` the key for the selected action, unless another action has it.
    fn bind_key(&mut self, character: char, cx: &mut Context) {
        let row = &self.rows[self.steppers.selected()];
        let change = Values::from([(row.name.clone(), character.to_string())]);
        let has_premium = cx.account.data.premium;
        let result =
            cx.preference_sources.validate(&cx.appearance.preferences, change, has_premium);

        self.status = match result.errors.values().next() {
            Some(error) => format!("Refused: {error}."),
            None => String::new(),
        };
        self.stored = cx.set_preferences(result.valid);
    }

    /// Clears all the player's preferences, so that the defaults apply.
    fn reset(&mut self, cx: &mut Context) {
        let keys = cx.appearance.preferences.keys();
        let empty_values = keys.map(|key| (key.clone(), String::new())).collect();
        self.stored = cx.set_preferences(empty_values);
    }

    fn start_export(&mut self, path: PathBuf, cx: &mut Context) {
        let values = cx.appearance.preferences.clone();
        self.exported = cx.run_job(move |store| {
            store.files()?.write_preferences(&path, &values).map_err(|error| error.to_string())?;
            Ok(format!("Saved as {}.", path.file_name().unwrap_or_default().display()))
        });
    }

    fn start_import(&mut self, path: PathBuf, cx: &mut Context) {
        self.imported = cx.run_job(move |store| {
            store.files()?.read_settings(&path).map_err(|error| error.to_string())
        });
    }

    /// Applies the valid preferences in a file, and tells the player about any others.
    fn finish_import(&mut self, file: &Settings, cx: &mut Context) {
        let has_premium = cx.account.data.premium;
        let (valid, warnings) =
            cx.preference_sources.validate_file(&cx.appearance.preferences, file, has_premium);
        if valid.is_empty() {
            let reason = warnings.first().map_or("the file is empty", String::as_str);
            return alert(cx, "Nothing was loaded", reason);
        }

        self.stored = cx.set_preferences(valid);
        self.status = "Loaded.".into();
        if !warnings.is_empty() {
            alert(cx, "Some preferences were skipped", warnings.join(". "));
        }
    }

    /// Acts on the result of a job, if one has finished.
    fn check_jobs(&mut self, cx: &mut Context) -> Result<(), String> {
        if let Some(message) = self.exported.take() {
            self.status = message?;
        } else if let Some(file) = self.imported.take() {
            self.finish_import(&file?, cx);
        } else if let Some(Err(error)) = self.stored.take() {
            return Err(error.to_string());
        }
        Ok(())
    }
}

impl Screen for PreferencesPopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Steppers::commands(Command::Steppers);
        commands.extend([
            bind(Command::Export, "Save to file", &[]).requiring_file_access(),
            bind(Command::Import, "Load from file", &[]).requiring_file_access(),
            bind(Command::Reset, "Defaults", &[]),
            bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).with_hint("close"),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let appearance = frame.appearance;
        let is_narrow = frame.area().width < MIN_WIDTH_FOR_ONE_BUTTON_ROW;
        let buttons: &[&[Command]] = if is_narrow {
            &[&[Command::Export, Command::Import], &[Command::Reset, Command::Close]]
        } else {
            &[&[Command::Export, Command::Import, Command::Reset, Command::Close]]
        };
        let popup = frame.popup("Preferences", (WIDTH, ROWS), buttons);
        let mut rest = popup.content;

        let status_area = take_bottom(&mut rest, if is_narrow { 2 } else { 1 });
        frame.paragraph(status_area, &self.status, appearance.theme.title);

        let steppers: Vec<_> = self.rows.iter().map(|row| row.to_stepper(appearance)).collect();
        self.steppers.draw(frame, take_left(&mut rest, LIST_WIDTH), &steppers, Command::Steppers);

        if rest.width > PREVIEW_WIDTH {
            let preview = Rect::new(rest.x + 1, rest.y + 1, PREVIEW_WIDTH, PREVIEW_WIDTH / 2);
            appearance.character.draw_on_ground(frame, preview);
        }
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        self.is_capturing_key = false;
        self.status.clear();
        match command {
            Command::Steppers(command) => {
                if let Some((index, step)) = self.steppers.handle(command, self.rows.len()) {
                    self.change_row(index, step, cx);
                }
            }
            Command::Export => {
                self.export_path =
                    FileChooser::open_for_saving(cx, "Save preferences", "preferences.toml");
            }
            Command::Import => self.import_path = FileChooser::open(cx, "Load preferences", "toml"),
            Command::Reset => self.reset(cx),
            Command::Close => cx.close(),
        }
    }

    fn intercept_key(&mut self, key: Key, cx: &mut Context) -> bool {
        if !self.is_capturing_key {
            return false;
        }
        self.is_capturing_key = false;
        match key {
            Key::Char(character) if character != ' ' => self.bind_key(character, cx),
            Key::Esc => self.status.clear(),
            _ => self.status = "Choose a letter, a digit or a symbol.".into(),
        }
        true
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(path) = self.export_path.take() {
            self.start_export(path, cx);
        }
        if let Some(path) = self.import_path.take() {
            self.start_import(path, cx);
        }
        if let Err(error) = self.check_jobs(cx) {
            alert(cx, "Cannot save or load", error);
        }
    }

    fn is_waiting(&self) -> bool {
        self.exported.is_requested() || self.imported.is_requested()
    }
}
