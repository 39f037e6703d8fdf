//! Lists the saves and the kept games, to load or delete one.

use ratatui::text::{Line, Span};

use super::chooser::Chooser;
use super::{alert, confirm_loss};
use crate::play::{GameInfo, PlayResult, SaveEntry, SaveLocation, Session, sentence};
use crate::store::Saved;
use crate::tui::Key;
use crate::tui::canvas::{fit, take_bottom, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::theme::Theme;
use crate::tui::widgets::{List, ListCommand};

pub struct Load<G: GameInfo> {
    /// The games, and why the last one to be deleted could not be.
    games: Pending<(Vec<SaveEntry<G>>, Option<String>)>,
    list: List,
    doomed: Pending<SaveEntry<G>>,
    chosen_file: Pending<std::path::PathBuf>,
    file: Pending<PlayResult<Saved<G>>>,
    error: Option<String>,
    play: fn(&mut Context, Session<G>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    Load,
    Delete,
    OpenFile,
    Cancel,
}

impl<G: GameInfo> Load<G> {
    /// Opens the popup, which hands the game that is loaded to `play`.
    pub fn open(cx: &mut Context, play: fn(&mut Context, Session<G>)) {
        let games = cx.run_job(|store| (store.saves(), None));
        let (list, doomed, chosen_file, file, error) = Default::default();
        cx.open(Self { games, list, doomed, chosen_file, file, error, play });
    }

    fn games(&self) -> &[SaveEntry<G>] {
        self.games.get().map_or(&[], |(games, _)| games)
    }

    fn selected(&self) -> Option<&SaveEntry<G>> {
        self.games().get(self.list.selected.min(self.games().len().saturating_sub(1)))
    }

    /// What to say under the list: the latest failure, or why the selected game is unreadable.
    fn trouble(&self) -> Option<String> {
        let unreadable = || Some(self.selected()?.saved.as_ref().err()?.to_string());
        self.error.clone().or(self.games.get()?.1.clone()).or_else(unreadable)
    }
}

fn title<G: GameInfo>(game: &SaveEntry<G>) -> String {
    match &game.saved {
        Ok(Saved { daily: Some(day), .. }) if game.is_kept() => format!("(daily {day})"),
        Ok(saved) if game.is_kept() => format!("({})", G::title(&saved.record)),
        _ => game.name.clone(),
    }
}

fn row<G: GameInfo>(game: &SaveEntry<G>, width: u16, theme: &Theme) -> Line<'static> {
    let name = Span::raw(format!(" {} ", fit(&title(game), (width / 4).max(10))));
    let Ok(saved) = &game.saved else {
        return Line::from(vec![name, Span::styled("cannot be read", theme.bad)]);
    };
    let when =
        saved.when.format(if width < 60 { "%d/%m " } else { "%d/%m/%Y %H:%M  " }).to_string();
    let room = width.saturating_sub((name.width() + when.len()) as u16);
    Line::from(vec![name, Span::styled(when, theme.dim), fit(&saved.game.progress(), room).into()])
}

impl<G: GameInfo> Screen for Load<G> {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Vec::from(List::commands(Command::List));
        if self.selected().is_some_and(|game| game.saved.is_ok()) {
            commands.push(bind(Command::Load, "Load", &[Key::Enter]).hinted("load"));
            commands.push(bind(Command::Delete, "Delete", &[Key::Delete]).hinted("delete"));
        }
        commands.push(
            bind(Command::OpenFile, "Open file", &[Key::Char('o')])
                .hinted("open file")
                .needing_files(),
        );
        commands
            .push(bind(Command::Cancel, "Cancel", &[Key::Esc, Key::Char('q')]).hinted("cancel"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (width, theme, pending) = (frame.area().width.min(80), frame.theme, self.games.clone());
        let games = pending.get().map_or(&[][..], |(games, _)| games);
        let trouble = self.trouble().map(|why| sentence(why)).unwrap_or_default();
        let trouble_rows =
            if trouble.is_empty() { 0 } else { wrap(&trouble, width - 4).len().min(8) as u16 };

        let rows = games.len().clamp(6, 12) as u16 + trouble_rows;
        let buttons = [Command::Load, Command::Delete, Command::OpenFile, Command::Cancel];
        let mut popup = frame.popup("Load a save, or a (kept game)", (width, rows), &[&buttons]);
        frame.paragraph(take_bottom(&mut popup.content, trouble_rows), &trouble, theme.bad);
        if games.is_empty() && pending.get().is_some() {
            frame.text(popup.content, Span::styled("No saved games yet.", theme.dim));
        }
        let line = |index, width| row(&games[index], width, theme);
        self.list.draw(frame, popup.content, games.len(), Command::List, line);
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        self.error = None;
        match (command, self.selected().cloned()) {
            (Command::List(pick), _) => {
                if self.list.pick(pick, self.games().len()) {
                    self.run(Command::Load, cx);
                }
            }
            (Command::Load, Some(game)) => resume(cx, game, self.play),
            (Command::Delete, Some(game)) => {
                self.doomed = confirm_loss(cx, format!("Delete {} for good?", title(&game)), game);
            }
            (Command::Load | Command::Delete, None) => {}
            (Command::OpenFile, _) => self.chosen_file = Chooser::open(cx, "Open a game", "toml"),
            (Command::Cancel, _) => cx.close(),
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        if let Some(game) = self.doomed.take() {
            self.games = cx.run_job(move |store| {
                let failure = store.delete(&game).err().map(String::from);
                (store.saves(), failure)
            });
        }
        if let Some(path) = self.chosen_file.take() {
            self.file = cx.run_job(move |store| store.load(&SaveLocation::Path(path)));
        }
        match self.file.take() {
            Some(Ok(saved)) => {
                let session = Session::load(saved, &mut cx.seeds);
                (self.play)(cx, session);
            }
            Some(Err(error)) => self.error = Some(error.into()),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.games.get().is_none() || self.file.is_asked()
    }
}

/// Has `play` continue a game from a list, unless that game is still open in another tab.
pub fn resume<G: GameInfo>(
    cx: &mut Context,
    entry: SaveEntry<G>,
    play: fn(&mut Context, Session<G>),
) {
    cx.go_to_tab_playing(entry.name.clone(), move |cx| match entry.open(&mut cx.seeds) {
        Ok(session) => play(cx, session),
        Err(error) => alert(cx, "Not loaded", error),
    });
}
