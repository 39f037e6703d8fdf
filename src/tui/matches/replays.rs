//! The list of recent matches, from which one can be watched again.

use ratatui::text::{Line, Span};

use super::{card_named, match_cards};
use crate::matches::{MatchSource, Replay};
use crate::play::{PlayerStore, capitalise};
use crate::store::{MatchRecord, StoreResult};
use crate::tui::Key;
use crate::tui::canvas::fit;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::alert;
use crate::tui::screen::{Context, MatchCard, Screen};
use crate::tui::theme::Theme;
use crate::tui::widgets::{List, ListCommand};

const WIDTH: u16 = 74;
const ROWS: u16 = 12;
const TITLE_COLUMNS: u16 = 16;

/// Opens the replay of a match, or says why it cannot be shown.
pub fn watch(cx: &mut Context, record: MatchRecord) {
    let Some(card) = card_named(cx, &record.game) else {
        return alert(cx, "Replay", "this Helo does not have that match's game");
    };
    match Replay::new(&card.rules, record) {
        Ok(replay) => (card.open)(cx, card.rules, MatchSource::Replay(Box::new(replay))),
        Err(cause) => alert(cx, "Replay", format!("that match cannot be shown: {cause}")),
    }
}

pub struct ReplayList {
    cards: Vec<MatchCard>,
    matches: Pending<StoreResult<Vec<MatchRecord>>>,
    list: List,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    Watch,
    Close,
}

impl ReplayList {
    pub fn open(cx: &mut Context) {
        let matches = cx.run_background(PlayerStore::recent_matches);
        cx.open(Self { cards: match_cards(cx), matches, list: List::default() });
    }
}

/// Returns the matches that a job has read, or none if it has not succeeded.
fn loaded(matches: &Pending<StoreResult<Vec<MatchRecord>>>) -> &[MatchRecord] {
    match matches.get() {
        Some(Ok(matches)) => matches,
        _ => &[],
    }
}

/// Returns a row of the list: when the match was, its game, and its players from first to last.
fn line(record: &MatchRecord, cards: &[MatchCard], width: u16, theme: &Theme) -> Line<'static> {
    let card = cards.iter().find(|card| card.rules.game == record.game);
    let title = card.map_or(record.game.as_str(), |card| card.rules.title);

    let name = |seat: usize| {
        let star = if record.is_winner(seat) { "★ " } else { "" };
        format!("{star}{}", record.players[seat].name.as_str())
    };
    let names: Vec<_> = record.seats_by_place().into_iter().map(name).collect();

    let when = record.when.format(" %d/%m %H:%M ").to_string();
    let names_width = width.saturating_sub(when.len() as u16 + TITLE_COLUMNS);
    Line::from(vec![
        Span::styled(when, theme.dim),
        Span::raw(fit(title, TITLE_COLUMNS)),
        Span::styled(fit(&names.join(", "), names_width), theme.gold),
    ])
}

impl Screen for ReplayList {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Vec::from(List::commands(Command::List));
        if !loaded(&self.matches).is_empty() {
            commands.push(bind(Command::Watch, "Watch", &[Key::Enter]).with_hint("watch"));
        }
        commands
            .push(bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).with_hint("close"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let theme = frame.theme;
        let popup =
            frame.popup("Recent matches", (WIDTH, ROWS), &[&[Command::Watch, Command::Close]]);
        match self.matches.get() {
            Some(Err(error)) => _ = frame.paragraph(popup.content, &capitalise(error), theme.bad),
            Some(Ok(matches)) if matches.is_empty() => {
                frame.text(popup.content, Span::styled("No match has been played yet.", theme.dim));
            }
            _ => {}
        }
        let matches = loaded(&self.matches);
        let line = |index, width| line(&matches[index], &self.cards, width, theme);
        self.list.draw(frame, popup.content, matches.len(), Command::List, line);
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let matches = loaded(&self.matches);
        match command {
            Command::List(command) => {
                let is_second_click = self.list.handle(command, matches.len());
                if is_second_click {
                    self.run(Command::Watch, cx);
                }
            }
            Command::Watch => {
                if let Some(record) = matches.get(self.list.selected) {
                    watch(cx, record.clone());
                }
            }
            Command::Close => cx.close(),
        }
    }

    fn is_waiting(&self) -> bool {
        self.matches.get().is_none()
    }
}
