//! The games that other players are showing: as a card in the centre, and as a popup to choose from.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::Key;
use crate::tui::broadcast::Broadcast;
use crate::tui::canvas::{Canvas, fit};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::{Context, GameCard, Screen};
use crate::tui::theme::Theme;
use crate::tui::widgets::{List, ListCommand};

/// How long a list rests after a change, so that a busy arcade does not keep its lobby drawing.
const REST: Duration = Duration::from_secs(2);

/// The list, kept up to date.
#[derive(Clone)]
pub struct BroadcastList {
    games: Vec<GameCard>,
    shows: Arc<Vec<Broadcast>>,
    resting_until: Option<Duration>,
}

impl BroadcastList {
    pub fn new(cx: &Context) -> Self {
        Self { games: cx.games.clone(), shows: Arc::default(), resting_until: None }
    }

    fn game_of(&self, broadcast: &Broadcast) -> Option<&GameCard> {
        self.games.iter().find(|game| game.name == broadcast.game)
    }

    fn line(&self, show: &Broadcast, width: u16, theme: &Theme) -> Line<'static> {
        let title = self.game_of(show).map_or("", |game| game.title);
        let name = fit(show.player.as_str(), width.saturating_sub(title.len() as u16 + 3));
        Line::from(vec![
            Span::styled(format!(" {name} "), theme.gold),
            Span::styled(title, theme.dim),
        ])
    }

    pub fn wake(&mut self, cx: &Context) {
        self.resting_until.take_if(|&mut until| until <= cx.now.elapsed);
        if let (Some(hub_handle), None) = (&cx.hub_handle, self.resting_until) {
            let shows = hub_handle.shows();
            self.resting_until = (shows != self.shows).then_some(cx.now.elapsed + REST);
            self.shows = shows;
        }
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.resting_until
    }

    /// Draws as many as fit, and returns the row of each.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Vec<Rect> {
        if self.shows.is_empty() {
            canvas.text(area, Span::styled(" Nobody is playing.", canvas.theme.dim));
        }
        let rows = area.rows().zip(self.shows.iter());
        rows.map(|(row, show)| {
            canvas.text(row, self.line(show, row.width, canvas.theme));
            row
        })
        .collect()
    }

    pub fn len(&self) -> usize {
        self.shows.len()
    }

    pub fn watch(&self, index: usize, cx: &mut Context) {
        if let Some((game, show)) =
            self.shows.get(index).and_then(|it| Some((self.game_of(it)?, it)))
        {
            (game.spectate)(cx, show.clone());
        }
    }
}

/// The popup. Its list stands still, so that no row moves as it is being chosen.
pub struct BroadcastPicker {
    broadcasts: BroadcastList,
    list: List,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    Watch,
    Close,
}

impl BroadcastPicker {
    pub fn open(cx: &mut Context) {
        let mut broadcasts = BroadcastList::new(cx);
        broadcasts.wake(cx);
        cx.open(Self { broadcasts, list: List::default() });
    }
}

impl Screen for BroadcastPicker {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Vec::from(List::commands(Command::List));
        commands.extend(
            (self.broadcasts.len() > 0)
                .then(|| bind(Command::Watch, "Watch", &[Key::Enter]).hinted("watch")),
        );
        commands.push(bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).hinted("close"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (theme, shows) = (frame.theme, &self.broadcasts.shows);
        let popup = frame.popup(
            "Games in progress",
            (44, shows.len().clamp(4, 14) as u16),
            &[&[Command::Watch, Command::Close]],
        );
        if shows.is_empty() {
            self.broadcasts.draw(frame, popup.content);
        }
        self.list.draw(frame, popup.content, shows.len(), Command::List, |index, width| {
            self.broadcasts.line(&shows[index], width, theme)
        });
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::List(pick) if !self.list.pick(pick, self.broadcasts.len()) => {}
            Command::Close => cx.close(),
            Command::List(_) | Command::Watch => {
                cx.close();
                self.broadcasts.watch(self.list.selected, cx);
            }
        }
    }
}
