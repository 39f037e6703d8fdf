//! The popup in which the player chooses a file, by browsing folders or by typing a path.

use std::path::{Path, PathBuf};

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
use crate::tui::theme::Theme;
use crate::tui::widgets::{List, ListCommand};

const WIDTH: u16 = 66;
const ROWS: u16 = 14;
const LABEL_WIDTH: u16 = 5;

/// A popup that chooses the path of a file. The caller then reads or writes the file.
pub struct FileChooser {
    title: &'static str,
    /// Only folders, and files with this extension, are listed.
    extension: &'static str,
    /// The file name to suggest when saving. It is empty when a file is being opened.
    suggested_name: &'static str,
    /// The folder that is being shown.
    folder: PathBuf,
    entries: Vec<FolderEntry>,
    list: List,
    path_field: TextField,
    /// The job that is finding out what is at the path that the player entered.
    lookup: Pending<Result<Found, String>>,
    /// Why the last folder could not be listed.
    error: Option<String>,
    /// Gets the path of the file that the player chooses.
    chosen: Pending<PathBuf>,
}

/// What is at a path.
#[derive(Clone)]
enum Found {
    Folder {
        path: PathBuf,
        entries: Vec<FolderEntry>,
    },
    /// Anything that is not a folder. It may not exist: the caller reports that when it opens it.
    File(PathBuf),
}

/// The commands of the file chooser.
/// Each text field has one too, so that it can have the focus.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    PathField,
    List(ListCommand),
    Open,
    Cancel,
}

impl FileChooser {
    /// Opens the popup in the working folder, listing the files that have this extension. The
    /// result gets a path if the player chooses one.
    pub fn open(
        cx: &mut Context,
        title: &'static str,
        extension: &'static str,
    ) -> Pending<PathBuf> {
        Self::open_with(cx, title, extension, "")
    }

    /// Like [`open`](Self::open), to choose where a TOML file is saved.
    pub fn open_for_saving(
        cx: &mut Context,
        title: &'static str,
        suggested_name: &'static str,
    ) -> Pending<PathBuf> {
        Self::open_with(cx, title, "toml", suggested_name)
    }

    fn open_with(
        cx: &mut Context,
        title: &'static str,
        extension: &'static str,
        suggested_name: &'static str,
    ) -> Pending<PathBuf> {
        let chosen = Pending::requested();
        let mut chooser = Self {
            title,
            extension,
            suggested_name,
            folder: PathBuf::new(),
            entries: Vec::new(),
            list: List::default(),
            path_field: TextField::new(suggested_name, "type one, or choose below"),
            lookup: Pending::default(),
            error: None,
            chosen: chosen.clone(),
        };
        chooser.start_lookup(".".into(), cx);
        cx.open(chooser);
        chosen
    }

    /// Starts a job that looks at `path`, which may be relative to the folder that is being shown.
    fn start_lookup(&mut self, path: String, cx: &mut Context) {
        let folder = self.folder.clone();
        let extension = self.extension;
        self.lookup = cx.run_job(move |store| look_up(store, &folder, &path, extension));
    }

    /// Returns the path that the player typed, or else the name in the selected row.
    fn entered_path(&self) -> Option<String> {
        let typed = self.path_field.text().trim();
        if typed.is_empty() {
            self.entries.get(self.list.selected).map(|entry| entry.name.clone())
        } else {
            Some(typed.to_owned())
        }
    }
}

impl Screen for FileChooser {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let is_saving = !self.suggested_name.is_empty() && !self.path_field.text().is_empty();
        let (label, hint) = if is_saving { ("Save", "save") } else { ("Open", "open") };

        let mut commands = Vec::from(List::commands(Command::List));
        commands.push(bind(Command::Open, label, &[Key::Enter]).with_hint(hint));
        commands.push(bind(Command::Cancel, "Cancel", &[Key::Esc]).with_hint("cancel"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let theme = frame.theme;
        let mut popup =
            frame.popup(self.title, (WIDTH, ROWS), &[&[Command::Open, Command::Cancel]]);

        let mut path_row = take_top(&mut popup.content, 1);
        frame.text(take_left(&mut path_row, LABEL_WIDTH), "Path");
        self.path_field.draw(frame, path_row, Command::PathField);

        let status_row = take_top(&mut popup.content, 1);
        let status = match &self.error {
            Some(error) => Span::styled(fit(error, status_row.width), theme.bad),
            None => {
                let location = format!("In {}", self.folder.display());
                Span::styled(fit(&location, status_row.width), theme.dim)
            }
        };
        frame.text(status_row, status);

        let line = |index: usize, width| entry_line(&self.entries[index], width, theme);
        self.list.draw(frame, popup.content, self.entries.len(), Command::List, line);
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::List(command) => {
                // Text in the field takes priority over the list. While there is some, a click on
                // the highlighted row only clears the field, and does not open the row.
                let was_using_list = self.path_field.text().is_empty();
                self.path_field.set_text("");
                let is_second_click = self.list.handle(command, self.entries.len());
                if is_second_click && was_using_list {
                    self.run(Command::Open, cx);
                }
            }
            Command::PathField | Command::Open => {
                if let Some(path) = self.entered_path() {
                    self.start_lookup(path, cx);
                }
            }
            Command::Cancel => cx.close(),
        }
    }

    fn initial_focus(&self) -> Option<Command> {
        Some(Command::PathField)
    }

    fn text_field(&mut self, command: Command) -> Option<&mut TextField> {
        (command == Command::PathField).then_some(&mut self.path_field)
    }

    fn update(&mut self, cx: &mut Context) {
        match self.lookup.take() {
            Some(Ok(Found::Folder { path, entries })) => {
                self.folder = path;
                self.entries = entries;
                self.list = List::default();
                self.error = None;
                self.path_field.set_text(self.suggested_name);
            }
            Some(Ok(Found::File(path))) => {
                self.chosen.set(path);
                cx.close();
            }
            Some(Err(error)) => self.error = Some(error),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.lookup.is_requested()
    }
}

/// Finds out what is at `path`, relative to `folder`. If it is a folder, this also lists it.
fn look_up(
    store: &PlayerStore,
    folder: &Path,
    path: &str,
    extension: &str,
) -> Result<Found, String> {
    let files = store.files()?;
    let path = folder.join(files.expand(path));
    let path = match path.canonicalize() {
        Ok(canonical) if canonical.is_dir() => canonical,
        _ => return Ok(Found::File(path)),
    };

    let mut entries = files.list_folder(&path, extension).map_err(|error| error.to_string())?;
    if path.parent().is_some() {
        entries.insert(0, FolderEntry { is_file: false, name: "..".into() });
    }
    Ok(Found::Folder { path, entries })
}

/// Returns a row of the list. A folder is highlighted, and has a slash after its name.
fn entry_line(entry: &FolderEntry, width: u16, theme: &Theme) -> Line<'static> {
    if entry.is_file {
        Line::from(fit(&format!(" {}", entry.name), width))
    } else {
        Line::styled(fit(&format!(" {}/", entry.name), width), theme.title)
    }
}
