//! Finds a file: by walking through folders, or by typing its path.

use std::path::PathBuf;

use ratatui::text::{Line, Span};

use crate::play::PlayerStore;
use crate::store::FolderEntry;
use crate::tui::Key;
use crate::tui::canvas::{fit, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::text_field::TextField;
use crate::tui::widgets::{List, ListCommand};

pub struct Chooser {
    title: &'static str,
    extension: &'static str,
    /// The name to save under. It is empty when a file is being opened.
    offered: &'static str,
    folder: PathBuf,
    entries: Vec<FolderEntry>,
    list: List,
    typed: TextField,
    visit: Pending<Result<Found, String>>,
    error: Option<String>,
    chosen: Pending<PathBuf>,
}

#[derive(Clone)]
enum Found {
    Folder(PathBuf, Vec<FolderEntry>),
    /// Anything else, even something that is not there: whoever asked will say what is wrong.
    File(PathBuf),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Path,
    List(ListCommand),
    Open,
    Cancel,
}

impl Chooser {
    /// Opens the popup in the working folder. It lists files with this extension.
    pub fn open(
        cx: &mut Context,
        title: &'static str,
        extension: &'static str,
    ) -> Pending<PathBuf> {
        Self::start(cx, title, extension, "")
    }

    /// Like [`open`](Self::open), to choose where a TOML file is saved. It offers the name `offered`.
    pub fn to_save(
        cx: &mut Context,
        title: &'static str,
        offered: &'static str,
    ) -> Pending<PathBuf> {
        Self::start(cx, title, "toml", offered)
    }

    fn start(
        cx: &mut Context,
        title: &'static str,
        extension: &'static str,
        offered: &'static str,
    ) -> Pending<PathBuf> {
        let (folder, entries, list, visit, error) = Default::default();
        let (typed, chosen) =
            (TextField::new(offered, "type one, or choose below"), Pending::asked());
        let mut chooser = Self {
            title,
            extension,
            offered,
            folder,
            entries,
            list,
            typed,
            visit,
            error,
            chosen: chosen.clone(),
        };
        chooser.go_to(".".into(), cx);
        cx.open(chooser);
        chosen
    }

    fn go_to(&mut self, name: String, cx: &mut Context) {
        let (folder, extension) = (self.folder.clone(), self.extension);
        self.visit = cx.run_job(move |store: &PlayerStore| {
            let files = store.files()?;
            let path = folder.join(files.expand(&name));
            let Some(folder) = path.canonicalize().ok().filter(|it| it.is_dir()) else {
                return Ok(Found::File(path));
            };
            let mut entries = files.browse(&folder, extension).map_err(|why| why.to_string())?;
            entries.splice(
                ..0,
                folder.parent().map(|_| FolderEntry { is_file: false, name: "..".into() }),
            );
            Ok(Found::Folder(folder, entries))
        });
    }
}

impl Screen for Chooser {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Vec::from(List::commands(Command::List));
        let is_saving = !self.offered.is_empty() && !self.typed.text().is_empty();
        let (label, word) = if is_saving { ("Save", "save") } else { ("Open", "open") };
        commands.push(bind(Command::Open, label, &[Key::Enter]).hinted(word));
        commands.push(bind(Command::Cancel, "Cancel", &[Key::Esc]).hinted("cancel"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let theme = frame.theme;
        let mut popup = frame.popup(self.title, (66, 14), &[&[Command::Open, Command::Cancel]]);
        let mut row = take_top(&mut popup.content, 1);
        frame.text(take_left(&mut row, 5), "Path");
        self.typed.draw(frame, row, Command::Path);

        let row = take_top(&mut popup.content, 1);
        frame.text(
            row,
            match &self.error {
                Some(error) => Span::styled(fit(error, row.width), theme.bad),
                None => Span::styled(
                    fit(&format!("In {}", self.folder.display()), row.width),
                    theme.dim,
                ),
            },
        );
        let line = |index: usize, width| match &self.entries[index] {
            FolderEntry { is_file: true, name } => Line::from(fit(&format!(" {name}"), width)),
            FolderEntry { name, .. } => Line::styled(fit(&format!(" {name}/"), width), theme.title),
        };
        self.list.draw(frame, popup.content, self.entries.len(), Command::List, line);
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::List(pick) => {
                // With a name on offer, the first row has not been chosen yet.
                let was_chosen = self.typed.text().is_empty();
                self.typed.set("");
                if self.list.pick(pick, self.entries.len()) && was_chosen {
                    self.run(Command::Open, cx);
                }
            }
            Command::Path | Command::Open => {
                let typed = Some(self.typed.text().trim()).filter(|text| !text.is_empty());
                let listed = self.entries.get(self.list.selected).map(|it| it.name.as_str());
                if let Some(name) = typed.or(listed) {
                    self.go_to(name.to_owned(), cx);
                }
            }
            Command::Cancel => cx.close(),
        }
    }

    fn first_focus(&self) -> Option<Command> {
        Some(Command::Path)
    }

    fn field(&mut self, command: Command) -> Option<&mut TextField> {
        (command == Command::Path).then_some(&mut self.typed)
    }

    fn wake(&mut self, cx: &mut Context) {
        match self.visit.take() {
            Some(Ok(Found::Folder(folder, entries))) => {
                (self.folder, self.entries, self.list, self.error) =
                    (folder, entries, List::default(), None);
                self.typed.set(self.offered);
            }
            Some(Ok(Found::File(path))) => {
                self.chosen.answer(path);
                cx.close();
            }
            Some(Err(error)) => self.error = Some(error),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.visit.is_asked()
    }
}
