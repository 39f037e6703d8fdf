//! The form that creates a profile, or edits the player's own.

use std::path::PathBuf;

use ratatui::layout::{Alignment, Rect};

use super::centre::GameCentre;
use super::login::RememberToggle;
use super::portrait;
use crate::play::{Account, HashedPassword, PlayError, PlayResult, PlayerStore, is_same_password};
use crate::store::{BadName, Identity, Portrait};
use crate::tui::Key;
use crate::tui::canvas::{take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{FileChooser, alert, confirm_deletion};
use crate::tui::screen::{Context, Screen};
use crate::tui::text_field::TextField;

const MAX_AGE: u8 = 150;

const WIDTH: u16 = 64;
const ROWS: u16 = 12;
/// The width of the column of fields. The picture goes to its right, if there is room.
const FIELDS_WIDTH: u16 = 40;
const ARROW_BUTTON_WIDTH: u16 = 3;
const PICTURE_NAME_WIDTH: u16 = 10;

/// A popup with a field for each part of a profile.
///
/// Saving takes two jobs. Hashing the password is slow, so that is done in the background. The
/// profile is then written in order with the other jobs.
pub struct ProfileForm {
    /// The profile as it was when the form opened, or `None` if a guest is creating one.
    original: Option<Identity>,
    name: TextField,
    password: TextField,
    repeated_password: TextField,
    age: TextField,
    picture: Portrait,
    remember: RememberToggle,
    /// Gets a path if the player chooses a picture to import.
    picture_path: Pending<PathBuf>,
    /// The job that is reading that picture.
    imported_picture: Pending<Result<Portrait, String>>,
    /// The job that is hashing the password.
    submission: Pending<Result<Submission, String>>,
    /// The job that is writing the profile.
    stored: Pending<PlayResult<Account>>,
    /// Gets a value if the player confirms that the profile should be deleted.
    deletion_confirmed: Pending<()>,
    /// Called once the profile has been written.
    on_saved: fn(&mut Context),
}

/// The contents of the form, checked and ready to store.
#[derive(Clone)]
struct Submission {
    identity: Identity,
    /// `None` if an existing profile keeps its password.
    password: Option<HashedPassword>,
}

/// The commands of the profile form.
/// Each text field has one too, so that it can have the focus.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    NameField,
    PasswordField,
    RepeatedPasswordField,
    AgeField,
    PreviousPicture,
    NextPicture,
    ImportPicture,
    ToggleRemember,
    Save,
    Delete,
    Cancel,
}

impl ProfileForm {
    /// Opens the form on the player's profile, or empty for a guest. Once the profile has been
    /// saved, the form calls `on_saved`, which must close or replace it.
    pub fn open(cx: &mut Context, on_saved: fn(&mut Context)) {
        let original = cx.account.identity.clone();
        let name = original.as_ref().map_or("", |identity| identity.name.as_str());
        let age = original.as_ref().and_then(|identity| identity.age);
        let picture =
            original.as_ref().map_or_else(portrait::default, |identity| identity.picture.clone());
        cx.open(Self {
            name: TextField::new(name, ""),
            password: TextField::masked(if original.is_some() { "unchanged" } else { "" }),
            repeated_password: TextField::masked(""),
            age: TextField::new(age.map(|age| age.to_string()).unwrap_or_default(), "optional"),
            picture,
            remember: RememberToggle::new(cx),
            original,
            picture_path: Pending::default(),
            imported_picture: Pending::default(),
            submission: Pending::default(),
            stored: Pending::default(),
            deletion_confirmed: Pending::default(),
            on_saved,
        });
    }

    /// Returns true if the form is creating a profile, and false if it is editing one.
    fn is_new(&self) -> bool {
        self.original.is_none()
    }

    /// Checks the fields, and returns the identity that they describe.
    fn validate(&self) -> Result<Identity, String> {
        let name = self.name.text().parse().map_err(|error: BadName| error.to_string())?;
        let age = parse_age(self.age.text())?;
        if !is_same_password(self.password.text(), self.repeated_password.text()) {
            return Err("the two passwords differ".into());
        }
        Ok(Identity { name, age, picture: self.picture.clone() })
    }

    fn start_hashing(&mut self, cx: &mut Context) {
        let identity = self.validate();
        let password = self.password.text().to_owned();
        let keeps_password = !self.is_new() && password.is_empty();
        self.submission = cx.run_background(move |store| {
            let identity = identity?;
            let password =
                if keeps_password { None } else { Some(store.hash_password(&password)?) };
            Ok(Submission { identity, password })
        });
    }

    fn start_storing(&mut self, submission: Submission, cx: &mut Context) {
        let Submission { identity, password } = submission;
        let original = self.original.clone();
        let new_id = cx.seeds.id();
        let remember = self.remember.is_on;
        self.stored = cx.run_job(move |store| match original {
            Some(original) => store.edit_profile(&original, &identity, password, remember),
            None => {
                let password = password.ok_or(PlayError::EmptyPassword)?;
                store.create_profile(new_id, identity, password, remember)
            }
        });
    }

    /// Acts on the results of any jobs that have finished.
    fn check_jobs(&mut self, cx: &mut Context) -> Result<(), String> {
        if let Some(picture) = self.imported_picture.take() {
            self.picture = picture?;
        }
        if let Some(submission) = self.submission.take() {
            self.start_storing(submission?, cx);
        }
        if let Some(account) = self.stored.take() {
            cx.set_account(account?);
            (self.on_saved)(cx);
        }
        Ok(())
    }

    /// Draws the name of the picture, between the two arrows that change it.
    fn draw_picture_row(&self, frame: &mut Frame<Command>, mut row: Rect) {
        let name = format!(" {}", portrait::name(&self.picture));
        frame.text(take_left(&mut row, TextField::LABEL_WIDTH), "Picture");
        frame.button(take_left(&mut row, ARROW_BUTTON_WIDTH), Command::PreviousPicture);
        frame.text(take_left(&mut row, PICTURE_NAME_WIDTH), name);
        frame.button(take_left(&mut row, ARROW_BUTTON_WIDTH), Command::NextPicture);
    }
}

impl Screen for ProfileForm {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let save_label = if self.is_new() { "Create" } else { "Save" };
        let mut commands = vec![
            bind(Command::PreviousPicture, "◄", &[]),
            bind(Command::NextPicture, "►", &[]),
            bind(Command::ImportPicture, "Import a PNG", &[]).requiring_file_access(),
            bind(Command::Save, save_label, &[Key::Enter]).with_hint("done"),
            bind(Command::Cancel, "Cancel", &[Key::Esc]).with_hint("cancel"),
        ];
        if let Some(label) = self.remember.label() {
            commands.push(bind(Command::ToggleRemember, label, &[]));
        }
        if !self.is_new() {
            commands.push(bind(Command::Delete, "Delete profile", &[]));
        }
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let title = if self.is_new() { "Create a profile" } else { "Edit profile" };
        let buttons = [Command::Save, Command::Delete, Command::Cancel];
        let popup = frame.popup(title, (WIDTH, ROWS), &[&buttons]);

        let mut rest = popup.content;
        take_top(&mut rest, 1);
        let mut column = take_left(&mut rest, FIELDS_WIDTH);
        if rest.width >= portrait::WIDTH {
            portrait::draw(frame, take_top(&mut rest, portrait::HEIGHT + 1), &self.picture);
        }

        for (field, label, command) in [
            (&self.name, "Name", Command::NameField),
            (&self.password, "Password", Command::PasswordField),
            (&self.repeated_password, "Repeat", Command::RepeatedPasswordField),
            (&self.age, "Age", Command::AgeField),
        ] {
            field.draw_labelled(frame, take_top(&mut column, 2), label, command);
        }
        self.draw_picture_row(frame, Rect { height: 1, ..take_top(&mut column, 2) });

        let options = [Command::ImportPicture, Command::ToggleRemember];
        frame.buttons(take_top(&mut column, 1), &options, Alignment::Left);
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::PreviousPicture => self.picture = portrait::cycle(&self.picture, -1),
            Command::NextPicture => self.picture = portrait::cycle(&self.picture, 1),
            Command::ImportPicture => {
                self.picture_path = FileChooser::open(cx, "Import a picture", "png")
            }
            Command::ToggleRemember => self.remember.toggle(),
            Command::Delete => {
                let question =
                    "Permanently delete this profile, with its coins, saves and replays?";
                self.deletion_confirmed = confirm_deletion(cx, question.into(), ());
            }
            Command::Cancel => cx.close(),
            Command::NameField
            | Command::PasswordField
            | Command::RepeatedPasswordField
            | Command::AgeField
            | Command::Save => self.start_hashing(cx),
        }
    }

    fn initial_focus(&self) -> Option<Command> {
        Some(Command::NameField)
    }

    fn text_field(&mut self, command: Command) -> Option<&mut TextField> {
        match command {
            Command::NameField => Some(&mut self.name),
            Command::PasswordField => Some(&mut self.password),
            Command::RepeatedPasswordField => Some(&mut self.repeated_password),
            Command::AgeField => Some(&mut self.age),
            _ => None,
        }
    }

    fn next_empty_field(&self) -> Option<Command> {
        if self.password.text().is_empty() {
            // An existing profile can leave the field empty, to keep its password.
            self.is_new().then_some(Command::PasswordField)
        } else {
            self.repeated_password.text().is_empty().then_some(Command::RepeatedPasswordField)
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(path) = self.picture_path.take() {
            self.imported_picture = cx.run_job(move |store| {
                store.files()?.read_portrait(&path).map_err(|error| error.to_string())
            });
        }
        if let Err(error) = self.check_jobs(cx) {
            alert(cx, "Cannot save or load", error);
        }
        if self.deletion_confirmed.take().is_some() {
            GameCentre::change_player(cx, PlayerStore::delete_profile);
        }
    }

    fn is_waiting(&self) -> bool {
        self.imported_picture.is_requested()
            || self.submission.is_requested()
            || self.stored.is_requested()
    }
}

/// Parses the age field, which may be left empty.
fn parse_age(text: &str) -> Result<Option<u8>, String> {
    let text = text.trim();
    if text.is_empty() {
        return Ok(None);
    }
    match text.parse() {
        Ok(age @ 1..=MAX_AGE) => Ok(Some(age)),
        _ => Err(format!("an age must be a whole number from 1 to {MAX_AGE}")),
    }
}
