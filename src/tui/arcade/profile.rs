//! The form that creates a profile, or edits the player's own.

use std::path::PathBuf;

use ratatui::layout::Alignment;

use super::centre::Centre;
use super::login::Remember;
use super::portrait;
use crate::play::{Account, HashedPassword, PlayError, PlayResult};
use crate::store::{BadName, Identity, Portrait};
use crate::tui::Key;
use crate::tui::canvas::{take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{Chooser, alert, confirm_loss};
use crate::tui::screen::{Context, Screen};
use crate::tui::text_field::TextField;

const OLDEST: u8 = 150;

pub struct Form {
    /// The profile as it was when the form opened. A guest has none, and is creating one.
    before: Option<Identity>,
    name: TextField,
    password: TextField,
    repeat: TextField,
    age: TextField,
    picture: Portrait,
    remember: Remember,
    chosen_file: Pending<PathBuf>,
    import: Pending<Result<Portrait, String>>,
    /// What the form holds, once its password has been hashed.
    hashed: Pending<Result<(Identity, Option<HashedPassword>), String>>,
    stored: Pending<PlayResult<Account>>,
    doomed: Pending<()>,
    then: fn(&mut Context),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Name,
    Password,
    Repeat,
    Age,
    Picture(isize),
    Import,
    Remember,
    Save,
    Delete,
    Cancel,
}

impl Form {
    /// Opens the form, which goes on with `then` once it has been stored.
    pub fn open(cx: &mut Context, then: fn(&mut Context)) {
        let before = cx.account.identity.clone();
        let age = before.as_ref().and_then(|it| it.age).map(|age| age.to_string());
        let (chosen_file, import, hashed, stored, doomed) = Default::default();
        cx.open(Self {
            name: TextField::new(before.as_ref().map_or("", |it| it.name.as_str()), ""),
            password: TextField::masked(if before.is_some() { "unchanged" } else { "" }),
            repeat: TextField::masked(""),
            age: TextField::new(age.unwrap_or_default(), "optional"),
            picture: before.as_ref().map_or_else(portrait::first, |it| it.picture.clone()),
            remember: Remember::new(cx),
            before,
            chosen_file,
            import,
            hashed,
            stored,
            doomed,
            then,
        });
    }

    fn identity(&self) -> Result<Identity, String> {
        let name = self.name.text().parse().map_err(|error: BadName| error.to_string())?;
        let age = Some(self.age.text().trim()).filter(|text| !text.is_empty());
        let age = age.map(|text| text.parse().ok().filter(|age| (1..=OLDEST).contains(age)));
        let age = age
            .map(|age| age.ok_or(format!("an age is a whole number from 1 to {OLDEST}")))
            .transpose()?;
        if self.password.text() != self.repeat.text() {
            return Err("the two passwords differ".into());
        }
        Ok(Identity { name, age, picture: self.picture.clone() })
    }

    /// Hashing is slow, so it is done aside. The writing then takes its turn with other jobs.
    fn hash(&mut self, cx: &mut Context) {
        let (identity, password) = (self.identity(), self.password.text().to_owned());
        let is_unchanged = self.before.is_some() && password.is_empty();
        self.hashed = cx.run_background(move |player_store| {
            Ok((
                identity?,
                (!is_unchanged).then(|| player_store.hash_password(&password)).transpose()?,
            ))
        });
    }

    fn store(&mut self, identity: Identity, secret: Option<HashedPassword>, cx: &mut Context) {
        let (before, id, is_remembered) = (self.before.clone(), cx.seeds.id(), self.remember.is_on);
        self.stored = cx.run_job(move |player_store| match (before, secret) {
            (Some(before), secret) => {
                player_store.edit_profile(&before, &identity, secret, is_remembered)
            }
            (None, secret) => player_store.create_profile(
                id,
                identity,
                secret.ok_or(PlayError::EmptyPassword)?,
                is_remembered,
            ),
        });
    }
}

impl Screen for Form {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let is_new = self.before.is_none();
        let mut commands = vec![
            bind(Command::Picture(-1), "◄", &[]),
            bind(Command::Picture(1), "►", &[]),
            bind(Command::Import, "Import a PNG", &[]).needing_files(),
            bind(Command::Save, if is_new { "Create" } else { "Save" }, &[Key::Enter])
                .hinted("done"),
            bind(Command::Cancel, "Cancel", &[Key::Esc]).hinted("cancel"),
        ];
        commands.extend(self.remember.binding(Command::Remember));
        commands.extend((!is_new).then(|| bind(Command::Delete, "Delete profile", &[])));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let title = if self.before.is_some() { "Edit profile" } else { "Create a profile" };
        let popup =
            frame.popup(title, (64, 12), &[&[Command::Save, Command::Delete, Command::Cancel]]);
        let mut beside = popup.content;
        take_top(&mut beside, 1);
        let mut rest = take_left(&mut beside, 40);
        if beside.width >= portrait::SIZE.0 {
            portrait::draw(frame, take_top(&mut beside, 9), &self.picture);
        }

        self.name.draw_labelled(frame, take_top(&mut rest, 2), "Name", Command::Name);
        self.password.draw_labelled(frame, take_top(&mut rest, 2), "Password", Command::Password);
        self.repeat.draw_labelled(frame, take_top(&mut rest, 2), "Once more", Command::Repeat);
        self.age.draw_labelled(frame, take_top(&mut rest, 2), "Age", Command::Age);
        let mut row = take_top(&mut rest, 2);
        row.height = 1;
        frame.text(take_left(&mut row, TextField::LABEL), "Picture");
        frame.button(take_left(&mut row, 3), Command::Picture(-1));
        frame.text(take_left(&mut row, 10), format!(" {}", portrait::name(&self.picture)));
        frame.button(take_left(&mut row, 3), Command::Picture(1));
        frame.buttons(
            take_top(&mut rest, 1),
            &[Command::Import, Command::Remember],
            Alignment::Left,
        );
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Picture(by) => self.picture = portrait::turned(&self.picture, by),
            Command::Import => self.chosen_file = Chooser::open(cx, "Import a picture", "png"),
            Command::Remember => self.remember.is_on ^= true,
            Command::Delete => {
                let question = "Delete this profile for good, with its coins, saves and replays?";
                self.doomed = confirm_loss(cx, question.into(), ());
            }
            Command::Cancel => cx.close(),
            Command::Name | Command::Password | Command::Repeat | Command::Age | Command::Save => {
                self.hash(cx)
            }
        }
    }

    fn first_focus(&self) -> Option<Command> {
        Some(Command::Name)
    }

    fn field(&mut self, command: Command) -> Option<&mut TextField> {
        match command {
            Command::Name => Some(&mut self.name),
            Command::Password => Some(&mut self.password),
            Command::Repeat => Some(&mut self.repeat),
            Command::Age => Some(&mut self.age),
            _ => None,
        }
    }

    fn next_blank(&self) -> Option<Command> {
        match (self.password.text(), self.repeat.text()) {
            ("", _) => self.before.is_none().then_some(Command::Password),
            (_, repeat) => repeat.is_empty().then_some(Command::Repeat),
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        if let Some(path) = self.chosen_file.take() {
            self.import = cx.run_job(move |player_store| {
                player_store.files()?.read_portrait(&path).map_err(|why| why.to_string())
            });
        }
        let imported = self.import.take().map(|read| read.map(|picture| self.picture = picture));
        let hashed = self
            .hashed
            .take()
            .map(|made| made.map(|(identity, secret)| self.store(identity, secret, cx)));
        let stored = self.stored.take().map(|done| {
            cx.adopt(done?);
            (self.then)(cx);
            Ok(())
        });
        if let Some(Err(why)) = imported.or(hashed).or(stored) {
            alert(cx, "Not done", &why);
        }
        if self.doomed.take().is_some() {
            Centre::change_player(cx, |player_store| player_store.delete_profile());
        }
    }

    fn is_waiting(&self) -> bool {
        self.import.is_asked() || self.hashed.is_asked() || self.stored.is_asked()
    }
}
