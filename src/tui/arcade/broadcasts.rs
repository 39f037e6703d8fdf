//! Lists the other players' games that can be watched: on a card in the game centre, and in a
//! popup.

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

/// The least time between two changes to a list. Without it, a busy server would keep redrawing the
/// game centre for every player who is there.
const MIN_UPDATE_INTERVAL: Duration = Duration::from_secs(2);
/// The spaces in a row: before the player's name, after it, and after the game's title.
const ROW_PADDING: u16 = 3;

const PICKER_WIDTH: u16 = 44;
const MIN_PICKER_ROWS: usize = 4;
const MAX_PICKER_ROWS: usize = 14;

/// A copy of the server's list of games that can be watched.
pub struct BroadcastList {
    games: Vec<GameCard>,
    broadcasts: Arc<Vec<Broadcast>>,
    /// After a change, the list is not read again until this time.
    next_update: Option<Duration>,
}

impl BroadcastList {
    /// Creates a list that is empty until it is first updated.
    pub fn new(cx: &Context) -> Self {
        Self { games: cx.games.clone(), broadcasts: Arc::default(), next_update: None }
    }

    /// Reads the server's list again, unless this one has changed very recently.
    pub fn update(&mut self, cx: &Context) {
        let now = cx.now.elapsed;
        if self.next_update.is_some_and(|due| now < due) {
            return;
        }
        self.next_update = None;

        let Some(hub_handle) = &cx.hub_handle else { return };
        let latest = hub_handle.broadcasts();
        if latest != self.broadcasts {
            self.next_update = Some(now + MIN_UPDATE_INTERVAL);
        }
        self.broadcasts = latest;
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.next_update
    }

    pub fn len(&self) -> usize {
        self.broadcasts.len()
    }

    fn is_empty(&self) -> bool {
        self.broadcasts.is_empty()
    }

    /// Starts watching the game with this index.
    pub fn spectate(&self, index: usize, cx: &mut Context) {
        if let Some(broadcast) = self.broadcasts.get(index)
            && let Some(game) = self.card_for(broadcast)
        {
            (game.spectate)(cx, broadcast.clone());
        }
    }

    /// Draws as many games as fit, and returns the row of each.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Vec<Rect> {
        if self.is_empty() {
            canvas.text(area, Span::styled(" No game to watch.", canvas.theme.dim));
        }
        let rows: Vec<_> = area.rows().take(self.len()).collect();
        for (index, &row) in rows.iter().enumerate() {
            canvas.text(row, self.line(index, row.width, canvas.theme));
        }
        rows
    }

    /// Returns a row of the list: the player's name, and the title of their game.
    fn line(&self, index: usize, width: u16, theme: &Theme) -> Line<'static> {
        let broadcast = &self.broadcasts[index];
        let title = self.card_for(broadcast).map_or("", |game| game.title);
        let name_width = width.saturating_sub(title.len() as u16 + ROW_PADDING);
        let name = fit(broadcast.player.as_str(), name_width);
        Line::from(vec![
            Span::styled(format!(" {name} "), theme.gold),
            Span::styled(title, theme.dim),
        ])
    }

    fn card_for(&self, broadcast: &Broadcast) -> Option<GameCard> {
        self.games.iter().flat_map(|game| game.with_mode()).find(|game| game.name == broadcast.game)
    }
}

/// A popup in which the player chooses a game to watch. Its list is read only once, so that a row
/// cannot move just as it is being chosen.
pub struct BroadcastPicker {
    broadcasts: BroadcastList,
    list: List,
}

/// The commands of the broadcast picker.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    Watch,
    Close,
}

impl BroadcastPicker {
    pub fn open(cx: &mut Context) {
        let mut broadcasts = BroadcastList::new(cx);
        broadcasts.update(cx);
        cx.open(Self { broadcasts, list: List::default() });
    }
}

impl Screen for BroadcastPicker {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Vec::from(List::commands(Command::List));
        if !self.broadcasts.is_empty() {
            commands.push(bind(Command::Watch, "Watch", &[Key::Enter]).with_hint("watch"));
        }
        commands
            .push(bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).with_hint("close"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let theme = frame.theme;
        let length = self.broadcasts.len();
        let size = (PICKER_WIDTH, length.clamp(MIN_PICKER_ROWS, MAX_PICKER_ROWS) as u16);
        let popup = frame.popup("Games in progress", size, &[&[Command::Watch, Command::Close]]);

        if self.broadcasts.is_empty() {
            // This says that nobody is playing.
            self.broadcasts.draw(frame, popup.content);
        }
        let line = |index, width| self.broadcasts.line(index, width, theme);
        self.list.draw(frame, popup.content, length, Command::List, line);
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::List(command) => {
                let is_second_click = self.list.handle(command, self.broadcasts.len());
                if is_second_click {
                    self.run(Command::Watch, cx);
                }
            }
            Command::Watch => {
                cx.close();
                self.broadcasts.spectate(self.list.selected, cx);
            }
            Command::Close => cx.close(),
        }
    }
}
