//! The end of a game: how it went, how it compares with par, and what to do next.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::game::{self, Assist};
use super::routes::{self, Chart};
use super::view::MazeView;
use crate::games::maze::engine::{Ending, Event, Maze, Par};
use crate::games::maze::play::{Summary, words};
use crate::model::Game;
use crate::play::{FinishResult, Playback, Session};
use crate::store::{Filter, Scores};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{Canvas, take_left, take_top, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::scores;
use crate::tui::screen::{Context, Screen};
use crate::tui::watch::ReplayViewer;

/// The least width that a Top 5 can be shown in.
const TABLE_WIDTH: u16 = 18;

/// The jobs that follow the end of a game.
#[derive(Clone, Default)]
pub struct EndJobs {
    par: Pending<Par>,
    receipt: Pending<Option<FinishResult>>,
    streak: Pending<usize>,
}

impl EndJobs {
    /// Records a game that has just ended.
    pub fn of_finished(session: &Session<Maze>, cx: &mut Context) -> Self {
        let (receipt, daily) = (cx.finish(session), session.daily());
        let recorded = receipt.clone();
        let streak = daily.map(|day| {
            cx.run_background(move |store| recorded.wait().map_or(0, |_| store.streak(day)))
        });
        Self { receipt, streak: streak.unwrap_or_default(), ..Self::of_loaded(session, cx) }
    }

    /// For a game that had ended before it was loaded, and so is not recorded again.
    pub fn of_loaded(session: &Session<Maze>, cx: &mut Context) -> Self {
        let record = session.record().clone();
        Self { par: cx.run_background(move |store| store.par_of(&record)), ..Self::default() }
    }

    pub fn summary(&self) -> Summary {
        Summary {
            par: self.par.get().cloned(),
            receipt: self.receipt.get().cloned().flatten(),
            streak: self.streak.get().copied().unwrap_or(0),
        }
    }
}

pub struct End {
    session: Session<Maze>,
    end_jobs: EndJobs,
    scores_before: Pending<Scores>,
    choice: Pending<game::Command>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Something for the game screen to do.
    Relay(game::Command),
    Replay,
    Close,
}

const AGAIN: Command = Command::Relay(game::Command::Again);
const RETRY: Command = Command::Relay(game::Command::Retry);
const UNDO: Command = Command::Relay(game::Command::Assist(Assist::Undo));
const NEW: Command = Command::Relay(game::Command::New);
const QUIT: Command = Command::Relay(game::Command::Quit);

impl End {
    /// Opens the popup. The answer is what the player chose to do next.
    pub fn open(
        cx: &mut Context,
        session: &Session<Maze>,
        end_jobs: EndJobs,
        scores_before: Pending<Scores>,
    ) -> Pending<game::Command> {
        let choice = Pending::asked();
        cx.open(Self { session: session.clone(), end_jobs, scores_before, choice: choice.clone() });
        choice
    }

    /// The verdict, in lines of at most `width` columns.
    fn verdict(&self, summary: &Summary, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
        let (maze, theme) = (self.session.game(), canvas.theme);
        let view = maze.view();
        let ending = view.ending().map(|it| words::event(Event::Ended(it), view.rules()));
        let tone = if view.ending() == Some(Ending::Escaped) { theme.good } else { theme.bad };
        let stars = summary.stars(maze).filter(|&stars| stars > 0);
        let stars =
            stars.map(|it| "★ ".repeat(it) + &"☆ ".repeat(3 - it) + " ").unwrap_or_default();
        let par = summary.par_line(maze).map_or("Working out par…".into(), |line| stars + &line);
        let coins = summary.receipt.as_ref().map(|it| it.coins).filter(|&coins| coins > 0);
        let par = par + &coins.map(|coins| format!("  Coins +{coins}")).unwrap_or_default();
        let news = if summary.rank(Filter::AllTime).is_some() { theme.title } else { theme.dim };

        let parts = [
            (ending.map(|it| it + "."), tone.bold()),
            // A narrow window breaks the sum between its terms, not inside one.
            (words::arithmetic(maze).map(|sum| sum.replace(" - ", "\u{a0}-\u{a0}")), theme.number),
            (Some(par), theme.gold),
            (summary.standing_line(), news),
            (summary.share_line(&self.session), theme.text),
        ];
        let lines = |(text, style): (Option<String>, _)| {
            let wrapped = text.map(|text| wrap(&text, width)).unwrap_or_default();
            wrapped
                .into_iter()
                .map(move |line| Line::styled(line.replace('\u{a0}', " "), style).centered())
        };
        parts.into_iter().flat_map(lines).collect()
    }

    fn draw_routes(&self, canvas: &mut Canvas, mut area: Rect, chart: &Chart, summary: &Summary) {
        let (maze, theme) = (self.session.game(), canvas.theme);
        let mut column = |canvas: &mut Canvas, width, title: String| {
            let mut column = take_left(&mut area, width);
            take_left(&mut area, 2);
            canvas.text(take_top(&mut column, 1), Span::styled(title, theme.title));
            column
        };
        let (width, record) = (chart.width().max(20), self.session.record());
        let yours = column(canvas, width, format!("Yours, {} steps", maze.view().steps()));
        chart.draw(canvas, yours, &routes::walked(record), theme.number);
        if let Some(best) = summary.best_route(maze) {
            let area = column(canvas, width, format!("Best, {} steps", best.len()));
            chart.draw(canvas, area, &routes::planned(record, best), theme.good);
        }

        let area = column(canvas, u16::MAX, self.session.table().title());
        self.draw_table(canvas, area, summary);
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect, summary: &Summary) {
        let scores = summary.scores().or(self.scores_before.get());
        scores::draw_table(canvas, area, scores, &self.session.table(), summary.score());
    }
}

impl Screen for End {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(AGAIN, "Play again", &[Key::Enter]).hinted("again"),
            bind(RETRY, "Retry this map", &[Char('r')]).hinted("retry"),
            bind(Command::Close, "Close", &[Key::Esc]).hinted("close"),
            bind(Command::Replay, "Replay", &[Char('p')]).hinted("replay"),
            bind(UNDO, "Undo", &[Char('u')]).hinted("undo"),
            bind(NEW, "Start screen", &[Char('n')]).hinted("start"),
            bind(QUIT, "Quit", &[Char('q')]).hinted("quit"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (window, summary) = (frame.area(), self.end_jobs.summary());
        let width = window.width.min(if window.width >= 100 { 92 } else { 80 });
        let verdict = self.verdict(&summary, frame, width - 4);
        // Room is left for lines that are still to come, so that the popup does not jump.
        let top = (verdict.len() as u16).max(4 + u16::from(self.session.daily().is_some())) + 1;

        let room = ((width - 8 - TABLE_WIDTH) / 2, window.height.saturating_sub(top + 4));
        let chart = (!frame.is_compact()).then(|| Chart::new(&self.session, room));
        let rows = top + chart.as_ref().map_or(5, |chart| chart.height().max(5) + 1);
        let is_win = self.session.game().outcome().is_some_and(|outcome| outcome.is_win());
        let all = [AGAIN, RETRY, Command::Replay, UNDO, NEW, Command::Close, QUIT];
        let buttons: &[&[_]] =
            if width < 80 { &[&all[..2], &all[2..5], &all[5..]] } else { &[&all] };
        let mut popup =
            frame.popup(if is_win { "Escaped" } else { "Game over" }, (width, rows), buttons);

        for (row, line) in take_top(&mut popup.content, top).rows().zip(verdict) {
            frame.text(row, line);
        }
        match &chart {
            Some(chart) => self.draw_routes(frame, popup.content, chart, &summary),
            None => self.draw_table(frame, popup.content, &summary),
        }
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Relay(command) => {
                self.choice.answer(command);
                cx.close();
            }
            Command::Replay => {
                if let Ok(playback) = Playback::new(self.session.record().clone()) {
                    ReplayViewer::<MazeView>::open(cx, playback);
                }
            }
            Command::Close => cx.close(),
        }
    }
}
