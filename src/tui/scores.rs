//! The Top 5: as a block for other screens, and as a popup with every table.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::screen::Context;
use super::watch::{GameView, ReplayViewer};
use crate::model::Record;
use crate::play::{PlayResult, ScoreTable, sentence, tables};
use crate::store::{Filter, Score, Scores};
use crate::tui::Key;
use crate::tui::canvas::{Canvas, fit, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::Screen;
use crate::tui::theme::Theme;
use crate::tui::widgets::{List, ListCommand};

/// A row in `width` columns. The name and the difficulty follow where there is room.
fn row(table: &ScoreTable, rank: usize, score: &Score, width: u16, theme: &Theme) -> Line<'static> {
    let mut line = Line::from(table.row_start(rank, score));
    if let Some(room) = width.checked_sub(line.width() as u16 + 7).filter(|&room| room >= 3) {
        line.push_span(Span::styled(format!(" {} ", fit(score.name.as_str(), room)), theme.gold));
        line.push_span(Span::styled(table.row_end(score), theme.dim));
    }
    line
}

/// Draws a table with the row of `own` highlighted, and returns where its rows are.
pub fn draw_table(
    canvas: &mut Canvas,
    area: Rect,
    scores: Option<&Scores>,
    table: &ScoreTable,
    own: Option<&Score>,
) -> Vec<Rect> {
    let (Some(scores), theme) = (scores, canvas.theme) else { return Vec::new() };
    let top = table.rows(scores);
    for (index, place) in area.rows().enumerate().take(5) {
        canvas.text(
            place,
            match top.get(index).map(|&it| (it, row(table, index + 1, it, place.width, theme))) {
                Some((score, line)) if Some(score) == own => {
                    Line::styled(fit(&line.to_string(), place.width), theme.selected)
                }
                Some((_, line)) => line,
                None if index == 0 => Line::styled("No scores yet.", theme.dim),
                None => Line::styled("·", theme.border),
            },
        );
    }
    area.rows().take(top.len()).collect()
}

/// The popup.
pub struct Tables<V: GameView> {
    scores: Pending<Scores>,
    table: ScoreTable,
    /// The views to go through, in order.
    filters: Vec<Filter>,
    list: List,
    replay: Pending<PlayResult<Record<V::Game>>>,
    /// Whether to open the selected row's replay as soon as the scores are there.
    is_eager: bool,
    error: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    Earlier,
    Later,
    Rules,
    Watch,
    Close,
}

impl<V: GameView> Tables<V> {
    /// Opens the popup on `table`, and goes straight on to the replay of `row` if one is given.
    pub fn open(cx: &mut Context, table: ScoreTable, row: Option<usize>) {
        let week = Filter::week_of(cx.now.wall.date_naive());
        let daily = if let Filter::Daily(day) = table.filter { day } else { cx.now.utc_date() };
        let mut filters = vec![Filter::AllTime, week, Filter::FirstAttempts];
        if table.max_difficulty() > 0 {
            filters.extend(
                [Filter::Daily(daily)]
                    .into_iter()
                    .chain((0..=table.max_difficulty()).map(Filter::Difficulty)),
            );
        }

        let (scores, (mut list, replay, error)) =
            (cx.run_job(|store| store.scores_or_none()), Default::default());
        List::pick(&mut list, ListCommand::Row(row.unwrap_or(0)), usize::MAX);
        cx.open(Self { scores, table, filters, list, replay, is_eager: row.is_some(), error });
    }

    fn rows(&self) -> Vec<Score> {
        self.scores.get().iter().flat_map(|scores| self.table.rows(scores)).cloned().collect()
    }

    fn turn(&mut self, by: usize) {
        let now = self.filters.iter().position(|&it| it == self.table.filter).unwrap_or(0);
        self.table.filter = self.filters[(now + by) % self.filters.len()];
    }
}

impl<V: GameView> Screen for Tables<V> {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = vec![
            bind(Command::Earlier, "◄", &[Key::Left]).hinted("table"),
            bind(Command::Later, "►", &[Key::Right]).hinted("table"),
        ];
        commands.extend(List::commands(Command::List));
        if !self.rows().is_empty() {
            commands.push(bind(Command::Watch, "Watch", &[Key::Enter]).hinted("watch"));
        }
        commands.push(bind(Command::Rules, "Other rules", &[Key::Char('r')]).hinted("rules"));
        commands.push(bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).hinted("close"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (theme, rows) = (frame.theme, self.rows());
        let title = format!("Top 5, {} rules", self.table.rules);
        let size = (58, if self.error.is_some() { 12 } else { 10 });
        let mut popup =
            frame.popup(&title, size, &[&[Command::Watch, Command::Rules, Command::Close]]);
        let content = &mut popup.content;

        take_top(content, 1);
        let mut tabs = take_top(content, 1);
        frame.button(take_left(&mut tabs, 3), Command::Earlier);
        let (width, name) =
            (tabs.width.saturating_sub(3), sentence(&tables::filter(self.table.filter)));
        frame.text(take_left(&mut tabs, width), Line::styled(name, theme.number).centered());
        frame.button(tabs, Command::Later);
        take_top(content, 1);

        let list = take_top(content, 5);
        if rows.is_empty() {
            frame.text(list, Span::styled("No scores yet.", theme.dim));
        }
        let line = |index: usize, width| row(&self.table, index + 1, &rows[index], width, theme);
        self.list.draw(frame, list, rows.len(), Command::List, line);
        take_top(content, 1);
        match &self.error {
            Some(error) => frame.paragraph(*content, &sentence(error), theme.bad),
            None => frame.paragraph(*content, tables::MARK_KEY, theme.dim),
        };
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        self.error = None;
        match command {
            Command::List(pick) => self.is_eager = self.list.pick(pick, self.rows().len()),
            Command::Earlier => self.turn(self.filters.len() - 1),
            Command::Later => self.turn(1),
            Command::Rules => {
                let all = ScoreTable::all::<V::Game>();
                let index =
                    all.iter().position(|table| table.rules == self.table.rules).unwrap_or(0);
                self.table = all[(index + 1) % all.len()].clone().filtered(self.table.filter);
            }
            Command::Watch => self.is_eager = true,
            Command::Close => cx.close(),
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        if self.scores.get().is_some()
            && std::mem::take(&mut self.is_eager)
            && let Some(score) = self.rows().into_iter().take(self.list.selected + 1).next_back()
        {
            self.replay =
                cx.run_job(move |store| store.replay_of(&score).map(|saved| saved.record));
        }
        match self.replay.take() {
            Some(Ok(record)) => {
                self.error =
                    ReplayViewer::<V>::open_record(cx, record).err().map(|error| error.to_string())
            }
            Some(Err(error)) => self.error = Some(error.to_string()),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.scores.get().is_none() || self.replay.is_asked()
    }
}
