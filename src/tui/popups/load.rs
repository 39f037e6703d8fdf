//! The popup that lists a game's saves and kept games, so that the player can load or delete one.

use std::path::PathBuf;

use ratatui::text::{Line, Span};

use super::chooser::FileChooser;
use super::{confirm_deletion, resume};
use crate::play::{GameInfo, PlayResult, SaveEntry, SaveLocation, Session, capitalise};
use crate::store::Saved;
use crate::tui::Key;
use crate::tui::canvas::{fit, take_bottom, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::{Frame, Popup};
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::theme::Theme;
use crate::tui::widgets::{List, ListCommand};

const WIDTH: u16 = 80;
const MIN_LIST_ROWS: usize = 6;
const MAX_LIST_ROWS: usize = 12;
const MAX_MESSAGE_ROWS: usize = 8;
const MIN_TITLE_WIDTH: u16 = 10;
/// A row that is narrower than this shows only the day and the month of a save.
const MIN_WIDTH_FOR_FULL_DATE: u16 = 60;

/// A popup that loads a game from the list of saves, or from any file.
pub struct LoadPopup<G: GameInfo> {
    listing: Pending<Listing<G>>,
    list: List,
    /// Gets an entry if the player confirms that it should be deleted.
    entry_to_delete: Pending<SaveEntry<G>>,
    /// Gets a path if the player picks one in the file chooser.
    chosen_file: Pending<PathBuf>,
    /// The job that is reading the chosen file.
    loaded_file: Pending<PlayResult<Saved<G>>>,
    /// Why the chosen file could not be loaded.
    file_error: Option<String>,
    /// Opens the game's own screen on a game that has been loaded.
    play: fn(&mut Context, Session<G>),
    /// A line to show under the list.
    note: Option<String>,
}

/// The result of reading the list of saves.
struct Listing<G: GameInfo> {
    entries: Vec<SaveEntry<G>>,
    /// Why the deletion that came just before the reading failed, if it did.
    delete_error: Option<String>,
}

/// The commands of the load popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    Load,
    Delete,
    OpenFile,
    Cancel,
}

impl<G: GameInfo> LoadPopup<G> {
    /// Opens the popup. If the player loads a game, it is passed to `play`.
    pub fn open(cx: &mut Context, play: fn(&mut Context, Session<G>)) {
        Self::open_with_note(cx, play, None);
    }

    /// Like [`open`](Self::open), with a line to show under the list while there is no error.
    pub fn open_with_note(
        cx: &mut Context,
        play: fn(&mut Context, Session<G>),
        note: Option<String>,
    ) {
        let listing =
            cx.run_job(|store| Listing { entries: store.list_saves(), delete_error: None });
        cx.open(Self {
            listing,
            list: List::default(),
            entry_to_delete: Pending::default(),
            chosen_file: Pending::default(),
            loaded_file: Pending::default(),
            file_error: None,
            play,
            note,
        });
    }

    /// Returns the entries, or nothing while they are being read.
    fn entries(&self) -> &[SaveEntry<G>] {
        self.listing.get().map_or(&[], |listing| &listing.entries)
    }

    fn selected_entry(&self) -> Option<&SaveEntry<G>> {
        // After a deletion, the selection may be past the end until the list is next drawn.
        let entries = self.entries();
        entries.get(self.list.selected).or(entries.last())
    }

    /// Returns the error to show under the list: the latest failure, or else the reason why the
    /// selected entry cannot be read.
    fn error(&self) -> Option<String> {
        let listing = self.listing.get()?;
        if let Some(error) = self.file_error.as_ref().or(listing.delete_error.as_ref()) {
            return Some(error.clone());
        }
        let read_error = self.selected_entry()?.saved.as_ref().err()?;
        Some(read_error.to_string())
    }
}

impl<G: GameInfo> Screen for LoadPopup<G> {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        bindings(self.selected_entry().is_some_and(|entry| entry.saved.is_ok()))
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let theme = frame.theme;
        let message = match self.error() {
            Some(error) => Span::styled(capitalise(error), theme.bad),
            None => Span::styled(self.note.clone().unwrap_or_default(), theme.dim),
        };
        let hides_seeds = frame.account.is_remote();
        let entries = self.listing.get().map(|listing| &listing.entries);
        let line = |index: usize, width| match entries {
            Some(entries) => entry_line(&entries[index], hides_seeds, width, theme),
            None => Line::default(),
        };
        draw_popup(frame, &mut self.list, entries.map(Vec::len), &line, message);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        self.file_error = None;
        match command {
            Command::List(command) => {
                let is_second_click = self.list.handle(command, self.entries().len());
                if is_second_click {
                    self.run(Command::Load, cx);
                }
            }
            Command::Load => {
                if let Some(entry) = self.selected_entry() {
                    resume(cx, entry.clone(), self.play);
                }
            }
            Command::Delete => {
                if let Some(entry) = self.selected_entry() {
                    let title = entry_title(entry, cx.account.is_remote());
                    let question = format!("Permanently delete {title}?");
                    self.entry_to_delete = confirm_deletion(cx, question, entry.clone());
                }
            }
            Command::OpenFile => self.chosen_file = FileChooser::open(cx, "Open a game", "toml"),
            Command::Cancel => cx.close(),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(entry) = self.entry_to_delete.take() {
            self.listing = cx.run_job(move |store| {
                let delete_error = store.delete_save(&entry).err().map(|error| error.to_string());
                Listing { entries: store.list_saves(), delete_error }
            });
        }
        if let Some(path) = self.chosen_file.take() {
            self.loaded_file = cx.run_job(move |store| store.load(&SaveLocation::Path(path)));
        }
        match self.loaded_file.take() {
            Some(Ok(saved)) => {
                let session = Session::load(saved, &mut cx.seeds);
                (self.play)(cx, session);
            }
            Some(Err(error)) => self.file_error = Some(error.to_string()),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.listing.get().is_none() || self.loaded_file.is_requested()
    }
}

fn bindings(is_selection_readable: bool) -> Vec<Binding<Command>> {
    let mut commands = Vec::from(List::commands(Command::List));
    if is_selection_readable {
        commands.push(bind(Command::Load, "Load", &[Key::Enter]).with_hint("load"));
        commands.push(bind(Command::Delete, "Delete", &[Key::Delete]).with_hint("delete"));
    }
    commands.extend([
        bind(Command::OpenFile, "Open file", &[Key::Char('o')])
            .with_hint("open file")
            .requiring_file_access(),
        bind(Command::Cancel, "Cancel", &[Key::Esc, Key::Char('q')]).with_hint("cancel"),
    ]);
    commands
}

/// Draws the list, with a message below it. `entry_count` is `None` while the list is being read,
/// and `line(index, width)` returns one of its rows.
fn draw_popup(
    frame: &mut Frame<Command>,
    list: &mut List,
    entry_count: Option<usize>,
    line: &dyn Fn(usize, u16) -> Line<'static>,
    message: Span,
) {
    let theme = frame.theme;
    let width = frame.area().width.min(WIDTH);
    let length = entry_count.unwrap_or(0);
    let list_rows = length.clamp(MIN_LIST_ROWS, MAX_LIST_ROWS) as u16;
    let message_rows = if message.content.is_empty() {
        0
    } else {
        wrap(&message.content, width - Popup::SIDE_COLUMNS).len().min(MAX_MESSAGE_ROWS) as u16
    };

    let size = (width, list_rows + message_rows);
    let buttons = [Command::Load, Command::Delete, Command::OpenFile, Command::Cancel];
    let mut popup = frame.popup("Load a save, or a (kept game)", size, &[&buttons]);
    frame.paragraph(take_bottom(&mut popup.content, message_rows), &message.content, message.style);
    if entry_count == Some(0) {
        frame.text(popup.content, Span::styled("No saved games yet.", theme.dim));
    }
    list.draw(frame, popup.content, length, Command::List, line);
    popup.draw_buttons(frame);
}

/// Returns a save's name. A kept game has no name that the player chose, so it is described in
/// brackets instead.
fn entry_title<G: GameInfo>(entry: &SaveEntry<G>, hides_seeds: bool) -> String {
    match &entry.saved {
        Ok(Saved { daily: Some(day), .. }) if entry.is_kept() => format!("(daily {day})"),
        Ok(saved) if entry.is_kept() && hides_seeds => {
            format!("({})", G::title_without_seed(&saved.record))
        }
        Ok(saved) if entry.is_kept() => format!("({})", G::title(&saved.record)),
        _ => entry.name.clone(),
    }
}

/// Returns a row of the list: the title, when the game was saved, and how far it had got.
fn entry_line<G: GameInfo>(
    entry: &SaveEntry<G>,
    hides_seeds: bool,
    width: u16,
    theme: &Theme,
) -> Line<'static> {
    let title_width = (width / 4).max(MIN_TITLE_WIDTH);
    let title = Span::raw(format!(" {} ", fit(&entry_title(entry, hides_seeds), title_width)));
    let Ok(saved) = &entry.saved else {
        return Line::from(vec![title, Span::styled("cannot be read", theme.bad)]);
    };

    let date_format = if width < MIN_WIDTH_FOR_FULL_DATE { "%d/%m " } else { "%d/%m/%Y %H:%M  " };
    let date = saved.when.format(date_format).to_string();
    let progress_width = width.saturating_sub((title.width() + date.len()) as u16);
    let progress = fit(&saved.game.progress(), progress_width);
    Line::from(vec![title, Span::styled(date, theme.dim), Span::raw(progress)])
}
