//! The popup that asks for a name, and saves the game under it.

use super::confirm;
use crate::play::{Account, GameInfo, PlayResult, SaveLocation, Session, capitalise};
use crate::tui::Key;
use crate::tui::canvas::{take_left, take_top, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::{Frame, Popup};
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::text_field::TextField;

const WIDTH: u16 = 56;
/// The rows above the note: the name field, with a blank row above and below it.
const FIELD_ROWS: u16 = 3;
const LABEL_WIDTH: u16 = 5;

/// A popup that saves a game. It asks before replacing another save.
pub struct SavePopup<G: GameInfo> {
    session: Session<G>,
    name: TextField,
    /// The job that is trying to save.
    attempt: Pending<PlayResult<SaveOutcome>>,
    /// Gets a value if the player agrees to replace an existing save.
    overwrite_confirmed: Pending<()>,
    /// Why the last attempt failed.
    error: Option<String>,
    /// Gets the name that was typed, once the game has been saved.
    saved_as: Pending<String>,
}

/// The result of an attempt to save that met no error.
#[derive(Clone)]
enum SaveOutcome {
    Saved,
    /// Nothing was saved, because there is already a save here.
    AlreadyExists(SaveLocation),
}

/// The commands of the save popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Identifies the text field, so that it can have the focus.
    NameField,
    Save,
    Cancel,
}

impl<G: GameInfo> SavePopup<G> {
    /// Opens the popup. If the game gets saved, the returned `Pending` receives the save's name.
    pub fn open(cx: &mut Context, session: &Session<G>, suggested_name: &str) -> Pending<String> {
        let saved_as = Pending::requested();
        cx.open(Self {
            session: session.clone(),
            name: TextField::new(suggested_name, ""),
            attempt: Pending::default(),
            overwrite_confirmed: Pending::default(),
            error: None,
            saved_as: saved_as.clone(),
        });
        saved_as
    }

    fn start_saving(&mut self, may_overwrite: bool, cx: &mut Context) {
        self.error = None;
        let name = self.name.text().to_owned();
        let session = self.session.clone();
        self.attempt = cx.run_job(move |store| {
            let location = store.save_location(&name)?;
            if store.would_overwrite::<G>(&location) && !may_overwrite {
                return Ok(SaveOutcome::AlreadyExists(location));
            }
            store.save(&location, &session)?;
            Ok(SaveOutcome::Saved)
        });
    }
}

impl<G: GameInfo> Screen for SavePopup<G> {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(Command::Save, "Save", &[Key::Enter]).with_hint("save"),
            bind(Command::Cancel, "Cancel", &[Key::Esc]).with_hint("cancel"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        draw_popup(frame, &self.name, self.error.as_deref());
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::NameField | Command::Save => self.start_saving(false, cx),
            Command::Cancel => cx.close(),
        }
    }

    fn initial_focus(&self) -> Option<Command> {
        Some(Command::NameField)
    }

    fn text_field(&mut self, command: Command) -> Option<&mut TextField> {
        (command == Command::NameField).then_some(&mut self.name)
    }

    fn update(&mut self, cx: &mut Context) {
        if self.overwrite_confirmed.take().is_some() {
            self.start_saving(true, cx);
        }
        match self.attempt.take() {
            Some(Ok(SaveOutcome::Saved)) => {
                self.saved_as.set(self.name.text().trim().to_owned());
                cx.close();
            }
            Some(Ok(SaveOutcome::AlreadyExists(location))) => {
                let question = format!("{location} already exists. Replace it?");
                self.overwrite_confirmed = confirm(cx, "Overwrite", question, ());
            }
            Some(Err(error)) => self.error = Some(error.to_string()),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.attempt.is_requested()
    }
}

/// Draws the name field, and below it the error or else a note on where the game will be saved.
fn draw_popup(frame: &mut Frame<Command>, name: &TextField, error: Option<&str>) {
    let (note, note_style) = match error {
        Some(error) => (capitalise(error), frame.theme.bad),
        None => (location_note(frame.account).into(), frame.theme.dim),
    };
    let width = frame.area().width.min(WIDTH);
    let rows = FIELD_ROWS + wrap(&note, width - Popup::SIDE_COLUMNS).len() as u16;
    let mut popup = frame.popup("Save game", (width, rows), &[&[Command::Save, Command::Cancel]]);

    let mut field_area = take_top(&mut popup.content, FIELD_ROWS);
    take_top(&mut field_area, 1);
    frame.text(take_left(&mut field_area, LABEL_WIDTH), "Name");
    name.draw(frame, take_top(&mut field_area, 1), Command::NameField);

    frame.paragraph(popup.content, &note, note_style);
    popup.draw_buttons(frame);
}

fn location_note(account: &Account) -> &'static str {
    if account.has_file_access {
        "A name, or a path (with a / or ending in .toml)."
    } else if account.identity.is_none() {
        "Guest saves are deleted when you disconnect."
    } else {
        "It is saved in your profile."
    }
}
