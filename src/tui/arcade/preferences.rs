//! The preferences popup. Every change shows at once, and is stored at once.

use std::path::PathBuf;

use ratatui::layout::Rect;

use crate::play::{Account, PlayResult, sentence};
use crate::store::Settings;
use crate::tui::Key;
use crate::tui::canvas::{take_bottom, take_left};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{Chooser, alert};
use crate::tui::preferences::{CHOICES, KEYS};
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::{Stepper, StepperCommand, Steppers};

#[derive(Default)]
pub struct Preferences {
    /// The key of each row, and how many of its values need premium that the player lacks.
    rows: Vec<(String, usize)>,
    steppers: Steppers,
    /// Whether the next key is to be bound to the selected action.
    is_listening: bool,
    remark: String,
    stored: Pending<PlayResult<Account>>,
    export_to: Pending<PathBuf>,
    exported: Pending<Result<String, String>>,
    import_from: Pending<PathBuf>,
    imported: Pending<Result<Settings, String>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Steppers(StepperCommand),
    Export,
    Import,
    Reset,
    Close,
}

impl Preferences {
    pub fn open(cx: &mut Context) {
        let is_locked =
            |&(_, needs_premium): &(&str, bool)| needs_premium && !cx.account.data.premium;
        let choices = CHOICES.map(|key| {
            (
                key.to_owned(),
                cx.preference_sources.options(key).into_iter().filter(is_locked).count(),
            )
        });
        let rows = choices
            .into_iter()
            .filter(|(key, _)| match key.as_str() {
                "spectators" => cx.hub_handle.is_some(),
                "sound" | "volume" | "music" | "effects" => cx.hub_handle.is_none(),
                _ => true,
            })
            .chain(
                cx.preference_sources
                    .games
                    .actions
                    .iter()
                    .map(|(action, _)| (format!("{KEYS}{action}"), 0)),
            );
        cx.open(Self { rows: rows.collect(), ..Self::default() });
    }

    fn turn(&mut self, key: String, by: isize, cx: &mut Context) {
        if let Some(action) = key.strip_prefix(KEYS) {
            (self.is_listening, self.remark) =
                (true, format!("Press the new key for {action}, or Esc."));
            return;
        }
        self.stored = cx.turn_preference(&key, by);
    }

    fn bind_key(&mut self, symbol: char, cx: &mut Context) {
        let wanted = [(self.rows[self.steppers.selected()].0.clone(), symbol.to_string())];
        let (good, bad) =
            cx.preference_sources.sift(&cx.appearance.preferences, wanted.into(), false);
        self.remark =
            bad.into_values().next().map(|why| format!("Refused: {why}.")).unwrap_or_default();
        self.stored = cx.prefer(good);
    }

    fn import(&mut self, file: &Settings, cx: &mut Context) {
        let (good, complaints) =
            cx.preference_sources.read(&cx.appearance.preferences, file, cx.account.data.premium);
        if good.is_empty() {
            return alert(
                cx,
                "Nothing was loaded",
                complaints.first().map_or("the file is empty", String::as_str),
            );
        }
        (self.stored, self.remark) = (cx.prefer(good), "Loaded.".into());
        if !complaints.is_empty() {
            alert(cx, "The rest was loaded", &complaints.join(". "));
        }
    }
}

impl Screen for Preferences {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Steppers::commands(Command::Steppers);
        commands.extend([
            bind(Command::Export, "Save to file", &[]).needing_files(),
            bind(Command::Import, "Load from file", &[]).needing_files(),
            bind(Command::Reset, "Defaults", &[]),
            bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).hinted("close"),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (appearance, theme) = (frame.appearance, frame.theme);
        let dial = |(key, locked): &(String, usize)| Stepper {
            label: sentence(&key.replace(KEYS, "key: ")),
            value: appearance.preference(key).into(),
            note: if *locked > 0 { format!("+{locked} with premium") } else { String::new() },
        };
        let steppers: Vec<_> = self.rows.iter().map(dial).collect();
        let all = [Command::Export, Command::Import, Command::Reset, Command::Close];
        let buttons: &[&[_]] =
            if frame.area().width < 54 { &[&all[..2], &all[2..]] } else { &[&all] };
        let mut popup = frame.popup("Preferences", (68, 14), buttons);

        let mut beside = popup.content;
        frame.paragraph(
            take_bottom(&mut beside, 1 + u16::from(buttons.len() > 1)),
            &self.remark,
            theme.title,
        );
        popup.content = take_left(&mut beside, 55);
        self.steppers.draw(frame, popup.content, &steppers, Command::Steppers);
        if beside.width > 8 {
            let preview = Rect::new(beside.x + 1, beside.y + 1, 8, 4);
            appearance.character.draw_alone(frame, preview);
        }
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        (self.is_listening, self.remark) = Default::default();
        match command {
            Command::Steppers(turn) => {
                if let Some((row, by)) = self.steppers.take(turn, self.rows.len()) {
                    self.turn(self.rows[row].0.clone(), by, cx);
                }
            }
            Command::Export => {
                self.export_to = Chooser::to_save(cx, "Save preferences", "preferences.toml")
            }
            Command::Import => self.import_from = Chooser::open(cx, "Load preferences", "toml"),
            Command::Reset => {
                self.stored = cx.prefer(
                    cx.appearance
                        .preferences
                        .keys()
                        .map(|key| (key.clone(), String::new()))
                        .collect(),
                )
            }
            Command::Close => cx.close(),
        }
    }

    fn intercept_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let was_listening = std::mem::take(&mut self.is_listening);
        match key {
            _ if !was_listening => {}
            Key::Char(symbol) if symbol != ' ' => self.bind_key(symbol, cx),
            Key::Esc => self.remark.clear(),
            _ => self.remark = "Refused: only a character can be chosen.".into(),
        }
        was_listening
    }

    fn wake(&mut self, cx: &mut Context) {
        if let Some(path) = self.export_to.take() {
            let values = cx.appearance.preferences.clone();
            self.exported = cx.run_job(move |store| {
                store.files()?.write_preferences(&path, &values).map_err(|why| why.to_string())?;
                Ok(format!("Saved as {}.", path.file_name().unwrap_or_default().display()))
            });
        }
        if let Some(path) = self.import_from.take() {
            self.imported = cx.run_job(move |store| {
                store.files()?.read_settings(&path).map_err(|why| why.to_string())
            });
        }
        let exported = self.exported.take().map(|done| done.map(|remark| self.remark = remark));
        let imported = self.imported.take().map(|read| read.map(|file| self.import(&file, cx)));
        if let Some(Err(why)) = exported
            .or(imported)
            .or_else(|| self.stored.take().map(|done| done.map(drop).map_err(String::from)))
        {
            alert(cx, "Not done", &why);
        }
    }

    fn is_waiting(&self) -> bool {
        self.exported.is_asked() || self.imported.is_asked()
    }
}
