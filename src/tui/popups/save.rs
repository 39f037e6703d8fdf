//! Asks for a name and saves the game under it.

use super::confirm;
use crate::play::{GameInfo, PlayResult, SaveLocation, Session, sentence};
use crate::tui::Key;
use crate::tui::canvas::{take_left, take_top, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::text_field::TextField;

pub struct Save<G: GameInfo> {
    session: Session<G>,
    name: TextField,
    attempt: Pending<PlayResult<Attempt>>,
    overwrite: Pending<()>,
    error: Option<String>,
    /// Gets the name as it was typed, once the game is saved.
    saved_as: Pending<String>,
}

#[derive(Clone)]
enum Attempt {
    Saved,
    Taken(SaveLocation),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Name,
    Save,
    Cancel,
}

impl<G: GameInfo> Save<G> {
    /// Opens the popup with the name `offered`. The answer is the name that the game was saved as.
    pub fn open(cx: &mut Context, session: &Session<G>, offered: &str) -> Pending<String> {
        let (attempt, overwrite, error) = Default::default();
        let (session, name, saved_as) =
            (session.clone(), TextField::new(offered, ""), Pending::asked());
        cx.open(Self { session, name, attempt, overwrite, error, saved_as: saved_as.clone() });
        saved_as
    }

    fn save(&mut self, may_overwrite: bool, cx: &mut Context) {
        let (name, session) = (self.name.text().to_owned(), self.session.clone());
        self.attempt = cx.run_job(move |store| match store.save_location(&name)? {
            place if store.is_taken::<G>(&place) && !may_overwrite => Ok(Attempt::Taken(place)),
            place => store.save(&place, &session).map(|()| Attempt::Saved),
        });
    }
}

impl<G: GameInfo> Screen for Save<G> {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(Command::Save, "Save", &[Key::Enter]).hinted("save"),
            bind(Command::Cancel, "Cancel", &[Key::Esc]).hinted("cancel"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (width, theme) = (frame.area().width.min(56), frame.theme);
        let (note, style) = match &self.error {
            Some(error) => (sentence(error), theme.bad),
            None if frame.account.has_files => {
                ("A name, or a path with a / in it.".into(), theme.dim)
            }
            None if frame.account.identity.is_none() => {
                ("A guest's saves end with the visit.".into(), theme.dim)
            }
            None => ("It is saved in your profile.".into(), theme.dim),
        };
        let rows = 3 + wrap(&note, width - 4).len() as u16;
        let mut popup =
            frame.popup("Save game", (width, rows), &[&[Command::Save, Command::Cancel]]);
        take_top(&mut popup.content, 1);
        let mut row = take_top(&mut popup.content, 2);
        frame.text(take_left(&mut row, 5), "Name");
        self.name.draw(frame, take_top(&mut row, 1), Command::Name);
        frame.paragraph(popup.content, &note, style);
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Name | Command::Save => self.save(false, cx),
            Command::Cancel => cx.close(),
        }
    }

    fn first_focus(&self) -> Option<Command> {
        Some(Command::Name)
    }

    fn field(&mut self, command: Command) -> Option<&mut TextField> {
        (command == Command::Name).then_some(&mut self.name)
    }

    fn wake(&mut self, cx: &mut Context) {
        if self.overwrite.take().is_some() {
            self.save(true, cx);
        }
        match self.attempt.take() {
            Some(Ok(Attempt::Saved)) => {
                self.saved_as.answer(self.name.text().trim().to_owned());
                cx.close();
            }
            Some(Ok(Attempt::Taken(place))) => {
                self.overwrite =
                    confirm(cx, "Overwrite", format!("{place} already exists. Replace it?"), ());
            }
            Some(Err(error)) => self.error = Some(error.into()),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.attempt.is_asked()
    }
}
