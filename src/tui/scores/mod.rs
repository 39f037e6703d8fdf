//! Shows the Top 5, either as part of another screen or as a popup with all of a game's tables.

mod table;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use table::{TABLE_ROWS, score_line};
pub use table::{draw_table, table_height};

use super::screen::Context;
use super::watch::{GameView, ReplayViewer};
use crate::model::Record;
use crate::play::{PlayResult, ScoreTable, capitalise, tables};
use crate::store::{Filter, Score, Scores};
use crate::tui::Key;
use crate::tui::canvas::{take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::Screen;
use crate::tui::widgets::{List, ListCommand};
use crate::tui::wrap_index;

const POPUP_WIDTH: u16 = 58;
const POPUP_ROWS: u16 = 10;
/// The rows that the popup gains while it shows an error.
const EXTRA_ERROR_ROWS: u16 = 2;
const ARROW_BUTTON_WIDTH: u16 = 3;

/// A popup in which the player can browse a game's score tables, and watch the replay of any score.
pub struct ScoresPopup<V: GameView> {
    browser: TableBrowser,
    /// True if the selected row's replay should be opened as soon as the scores have been read.
    wants_replay: bool,
    /// The job that is reading a replay.
    replay: Pending<PlayResult<Record<V::Game>>>,
}

/// The commands of the scores popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    PreviousFilter,
    NextFilter,
    NextRules,
    /// Switches between the tables for people and for scripts.
    ToggleScripts,
    Watch,
    Close,
}

impl<V: GameView> ScoresPopup<V> {
    /// Opens the popup on `table`. If `row_to_watch` is given, the replay of the score with that
    /// index is opened on top of it.
    pub fn open(cx: &mut Context, table: ScoreTable, row_to_watch: Option<usize>) {
        let browser = TableBrowser::new(cx, table, row_to_watch.unwrap_or(0));
        cx.open(Self { browser, wants_replay: row_to_watch.is_some(), replay: Pending::default() });
    }
}

impl<V: GameView> Screen for ScoresPopup<V> {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        self.browser.commands()
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        self.browser.draw(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let browser = &mut self.browser;
        browser.error = None;
        match command {
            Command::List(command) => {
                let length = browser.rows().len();
                self.wants_replay = browser.list.handle(command, length);
            }
            Command::PreviousFilter => browser.cycle_filter(-1),
            Command::NextFilter => browser.cycle_filter(1),
            Command::NextRules => browser.cycle_rules(&ScoreTable::all::<V::Game>()),
            Command::ToggleScripts => browser.table.is_for_scripts = !browser.table.is_for_scripts,
            Command::Watch => self.wants_replay = true,
            Command::Close => cx.close(),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.wants_replay && self.browser.has_scores() {
            self.wants_replay = false;
            if let Some(score) = self.browser.selected_score() {
                self.replay =
                    cx.run_job(move |store| store.ranked_replay(&score).map(|saved| saved.record));
            }
        }
        match self.replay.take() {
            Some(Ok(record)) => {
                let opened = ReplayViewer::<V>::open_record(cx, record);
                self.browser.error = opened.err().map(|error| error.to_string());
            }
            Some(Err(error)) => self.browser.error = Some(error.to_string()),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        !self.browser.has_scores() || self.replay.is_requested()
    }
}

/// The part of the popup that is the same for every game.
struct TableBrowser {
    scores: Pending<Scores>,
    /// The table that is being shown.
    table: ScoreTable,
    /// The filters that the arrows go through, in order.
    filters: Vec<Filter>,
    list: List,
    /// Why the last replay could not be opened.
    error: Option<String>,
}

impl TableBrowser {
    /// Starts reading the scores.
    fn new(cx: &mut Context, table: ScoreTable, selected_row: usize) -> Self {
        let this_week = Filter::week_of(cx.now.wall_clock.date_naive());
        let mut filters = vec![Filter::AllTime, this_week, Filter::FirstAttempts];
        // Only a game that has difficulties has a daily map.
        if table.max_difficulty() > 0 {
            let day = if let Filter::Daily(day) = table.filter { day } else { cx.now.utc_date() };
            filters.push(Filter::Daily(day));
            filters.extend((0..=table.max_difficulty()).map(Filter::Difficulty));
        }

        let mut list = List::default();
        list.selected = selected_row;
        Self {
            scores: cx.run_job(|store| store.scores_or_empty()),
            table,
            filters,
            list,
            error: None,
        }
    }

    /// Returns true once the scores have been read.
    fn has_scores(&self) -> bool {
        self.scores.get().is_some()
    }

    /// Returns the scores in the table that is being shown, best first.
    fn rows(&self) -> Vec<Score> {
        match self.scores.get() {
            Some(scores) => self.table.rows(scores).into_iter().cloned().collect(),
            None => Vec::new(),
        }
    }

    /// Returns the selected score, or the last one if the selection is past the end of the table.
    fn selected_score(&self) -> Option<Score> {
        let rows = self.rows();
        rows.get(self.list.selected).or(rows.last()).cloned()
    }

    /// Shows the next filter if `step` is 1, or the previous one if it is -1.
    fn cycle_filter(&mut self, step: isize) {
        let index =
            self.filters.iter().position(|&filter| filter == self.table.filter).unwrap_or(0);
        self.table.filter = self.filters[wrap_index(index, step, self.filters.len())];
    }

    /// Shows the next of a game's `tables`, which has one for each set of rules. The filter is
    /// kept.
    fn cycle_rules(&mut self, tables: &[ScoreTable]) {
        let index = tables.iter().position(|table| table.rules == self.table.rules).unwrap_or(0);
        let next = &tables[(index + 1) % tables.len()];
        self.table.rules.clone_from(&next.rules);
    }

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = vec![
            bind(Command::PreviousFilter, "◄", &[Key::Left]).with_hint("table"),
            bind(Command::NextFilter, "►", &[Key::Right]).with_hint("table"),
        ];
        commands.extend(List::commands(Command::List));
        if !self.rows().is_empty() {
            commands.push(bind(Command::Watch, "Watch", &[Key::Enter]).with_hint("watch"));
        }
        commands
            .push(bind(Command::NextRules, "Other rules", &[Key::Char('r')]).with_hint("rules"));
        if self.table.is_for_scripts {
            commands.push(bind(Command::ToggleScripts, "People", &[Key::Char('s')]));
        } else if self
            .scores
            .get()
            .is_some_and(|all| !self.table.for_scripts().rows(all).is_empty())
        {
            commands.push(bind(Command::ToggleScripts, "Scripts", &[Key::Char('s')]));
        }
        commands
            .push(bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).with_hint("close"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let theme = frame.theme;
        let players = if self.table.is_for_scripts { " for scripts" } else { "" };
        let title = format!("Top 5{players}, {} rules", self.table.rules);
        let rows = if self.error.is_some() { POPUP_ROWS + EXTRA_ERROR_ROWS } else { POPUP_ROWS };
        let buttons = [Command::Watch, Command::NextRules, Command::ToggleScripts, Command::Close];
        let popup = frame.popup(&title, (POPUP_WIDTH, rows), &[&buttons]);
        let mut rest = popup.content;

        take_top(&mut rest, 1);
        self.draw_filter(frame, take_top(&mut rest, 1));
        take_top(&mut rest, 1);
        self.draw_scores(frame, take_top(&mut rest, TABLE_ROWS));
        take_top(&mut rest, 1);
        match &self.error {
            Some(error) => frame.paragraph(rest, &capitalise(error), theme.bad),
            None => frame.paragraph(
                rest,
                &self.table.key_to_rows(&self.rows().iter().collect::<Vec<_>>(), usize::MAX),
                theme.dim,
            ),
        };
        popup.draw_buttons(frame);
    }

    /// Draws the name of the filter, between the two arrows that change it.
    fn draw_filter(&self, frame: &mut Frame<Command>, mut row: Rect) {
        let name =
            Line::styled(capitalise(tables::filter_label(self.table.filter)), frame.theme.number);
        frame.button(take_left(&mut row, ARROW_BUTTON_WIDTH), Command::PreviousFilter);
        let name_width = row.width.saturating_sub(ARROW_BUTTON_WIDTH);
        frame.text(take_left(&mut row, name_width), name.centered());
        frame.button(row, Command::NextFilter);
    }

    fn draw_scores(&mut self, frame: &mut Frame<Command>, area: Rect) {
        let theme = frame.theme;
        let scores = self.rows();
        if scores.is_empty() {
            frame.text(area, Span::styled("No scores yet.", theme.dim));
        }
        let line =
            |index: usize, width| score_line(&self.table, index + 1, &scores[index], width, theme);
        self.list.draw(frame, area, scores.len(), Command::List, line);
    }
}
