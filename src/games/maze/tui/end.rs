//! The popup at the end of a game. It shows the result, compares it with par, and asks what is
//! next.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::TOP_5_HEIGHT;
use super::game::{self, Assist};
use super::minimap::{self, Minimap};
use super::view::MazeView;
use crate::games::maze::engine::{Ending, Event, Maze, Par};
use crate::games::maze::play::{Summary, messages};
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
use crate::tui::theme::Theme;
use crate::tui::watch::ReplayViewer;

/// The usual width of the popup, in columns. All its buttons fit in one row of this width.
const WIDTH: u16 = 80;
/// The width of the popup in a window that is at least [`WIDE_WINDOW`] columns wide.
const WIDE_WIDTH: u16 = 92;
const WIDE_WINDOW: u16 = 100;
/// The columns that the popup's border and padding take up, on both sides together.
const FRAME_WIDTH: u16 = 4;
/// The rows that the popup's border, its buttons and the titles of the minimaps take up.
const FRAME_HEIGHT: u16 = 4;

/// The rows that are kept for the result. A daily map has one more, for its share line.
const MIN_RESULT_HEIGHT: u16 = 4;
/// The narrowest that a minimap's column can be, so that its title fits.
const MIN_MINIMAP_COLUMN_WIDTH: u16 = 20;
/// The narrowest that the Top 5 can be.
const MIN_TABLE_WIDTH: u16 = 18;
/// The blank columns after each minimap.
const COLUMN_GAP: u16 = 2;

/// A space at which text is not wrapped.
const NO_BREAK_SPACE: char = '\u{a0}';

/// The results of the background jobs that start when a game ends.
#[derive(Clone, Default)]
pub struct EndJobs {
    par: Pending<Par>,
    finish_result: Pending<Option<FinishResult>>,
    /// How many daily maps the player has won in a row.
    streak: Pending<usize>,
}

impl EndJobs {
    /// Starts recording a game that has just ended, and finding its par.
    pub fn for_finished_game(session: &Session<Maze>, cx: &mut Context) -> Self {
        let finish_result = cx.finish_session(session);

        let mut streak = Pending::default();
        if let Some(date) = session.daily() {
            // The streak must include this game, so the job waits until the game is recorded.
            let recorded = finish_result.clone();
            streak =
                cx.run_background(move |store| recorded.wait().map_or(0, |_| store.streak(date)));
        }

        Self { finish_result, streak, par: find_par(session, cx) }
    }

    /// Starts finding par for a game that had ended before it was loaded. It is not recorded again.
    pub fn for_loaded_game(session: &Session<Maze>, cx: &mut Context) -> Self {
        Self { par: find_par(session, cx), ..Self::default() }
    }

    /// Returns what the jobs have found so far.
    pub fn summary(&self) -> Summary {
        Summary {
            par: self.par.get().cloned(),
            finish_result: self.finish_result.get().cloned().flatten(),
            streak: self.streak.get().copied().unwrap_or(0),
        }
    }
}

fn find_par(session: &Session<Maze>, cx: &mut Context) -> Pending<Par> {
    let record = session.record().clone();
    cx.run_background(move |store| store.par_of(&record))
}

/// The popup that shows the result of a game.
pub struct EndPopup {
    session: Session<Maze>,
    jobs: EndJobs,
    /// The scores from before this game, which are shown until it has been recorded.
    scores_before: Pending<Scores>,
    /// Carries the player's choice back to the game screen.
    choice: Pending<game::Command>,
}

/// Something that the player can do in the end popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Closes the popup, and passes this command to the game screen.
    Game(game::Command),
    /// Opens the replay of this game.
    Replay,
    Close,
}

const AGAIN: Command = Command::Game(game::Command::PlayAgain);
const RETRY: Command = Command::Game(game::Command::Retry);
const UNDO: Command = Command::Game(game::Command::Assist(Assist::Undo));
const NEW: Command = Command::Game(game::Command::New);
const QUIT: Command = Command::Game(game::Command::Quit);

/// The buttons in a single row.
const BUTTONS: &[&[Command]] = &[&[AGAIN, RETRY, Command::Replay, UNDO, NEW, Command::Close, QUIT]];
/// The buttons in three rows, for a narrow window.
const NARROW_BUTTONS: &[&[Command]] =
    &[&[AGAIN, RETRY], &[Command::Replay, UNDO, NEW], &[Command::Close, QUIT]];

impl EndPopup {
    /// Opens the popup, and returns the command that the player chooses for the game screen.
    pub fn open(
        cx: &mut Context,
        session: &Session<Maze>,
        jobs: EndJobs,
        scores_before: Pending<Scores>,
    ) -> Pending<game::Command> {
        let choice = Pending::requested();
        cx.open(Self { session: session.clone(), jobs, scores_before, choice: choice.clone() });
        choice
    }

    /// Returns the text at the top of the popup, wrapped into centred lines of at most `width`.
    fn result_lines(&self, summary: &Summary, theme: &Theme, width: u16) -> Vec<Line<'static>> {
        let maze = self.session.game();
        let mut lines = Vec::new();
        let mut add = |text: &str, style: Style| {
            for line in wrap(text, width) {
                lines.push(Line::styled(line.replace(NO_BREAK_SPACE, " "), style).centered());
            }
        };

        if let Some(ending) = maze.view().ending() {
            let text = messages::event(Event::Ended(ending), maze.view().rules()) + ".";
            let style = if ending == Ending::Escaped { theme.good } else { theme.bad };
            add(&text, style.bold());
        }
        if let Some(breakdown) = messages::score_breakdown(maze) {
            // In a narrow window, the line must not break at the minus sign inside its brackets.
            let minus = format!("{NO_BREAK_SPACE}-{NO_BREAK_SPACE}");
            add(&breakdown.replace(" - ", &minus), theme.number);
        }
        add(&rewards_line(summary, maze), theme.gold);
        if let Some(text) = summary.rank_line() {
            let is_in_top_5 = summary.rank(Filter::AllTime).is_some();
            add(&text, if is_in_top_5 { theme.title } else { theme.dim });
        }
        if let Some(text) = summary.share_line(&self.session) {
            add(&text, theme.text);
        }
        lines
    }

    /// Draws the player's route, the best route if it may be shown, and the Top 5, side by side.
    fn draw_columns(
        &self,
        canvas: &mut Canvas,
        mut rest: Rect,
        minimap: &Minimap,
        summary: &Summary,
    ) {
        let theme = canvas.theme;
        let maze = self.session.game();
        let record = self.session.record();
        let width = minimap.width().max(MIN_MINIMAP_COLUMN_WIDTH);

        let title = format!("Yours, {} steps", maze.view().steps());
        let area = take_column(canvas, &mut rest, width, &title);
        minimap.draw(canvas, area, &minimap::played_route(record), theme.number);

        if let Some(moves) = summary.best_route(maze) {
            let area =
                take_column(canvas, &mut rest, width, &format!("Best, {} steps", moves.len()));
            minimap.draw(canvas, area, &minimap::route_of_moves(record, moves), theme.good);
        }

        let remaining_width = rest.width;
        let area = take_column(canvas, &mut rest, remaining_width, &self.session.table().title());
        self.draw_top_5(canvas, area, summary);
    }

    fn draw_top_5(&self, canvas: &mut Canvas, area: Rect, summary: &Summary) {
        let scores = summary.scores().or(self.scores_before.get());
        scores::draw_table(canvas, area, scores, &self.session.table(), summary.score());
    }
}

/// Returns the line with the stars, the comparison with par, and the coins.
fn rewards_line(summary: &Summary, maze: &Maze) -> String {
    let mut line = String::new();
    if let Some(stars @ 1..) = summary.stars(maze) {
        line += &"★ ".repeat(stars);
        line += &"☆ ".repeat(Summary::MAX_STARS - stars);
        line += " ";
    }
    line += summary.par_line(maze).as_deref().unwrap_or("Working out par…");
    if summary.coins() > 0 {
        line += &format!("  Coins +{}", summary.coins());
    }
    line
}

/// Takes a column from the left of `rest` and draws its title. Returns the area under the title.
fn take_column(canvas: &mut Canvas, rest: &mut Rect, width: u16, title: &str) -> Rect {
    let mut column = take_left(rest, width);
    take_left(rest, COLUMN_GAP);
    canvas.text(take_top(&mut column, 1), Span::styled(title, canvas.theme.title));
    column
}

impl Screen for EndPopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(AGAIN, "Play again", &[Key::Enter]).with_hint("again"),
            bind(RETRY, "Retry this map", &[Char('r')]).with_hint("retry"),
            bind(Command::Close, "Close", &[Key::Esc]).with_hint("close"),
            bind(Command::Replay, "Replay", &[Char('p')]).with_hint("replay"),
            bind(UNDO, "Undo", &[Char('u')]).with_hint("undo"),
            bind(NEW, "Start screen", &[Char('n')]).with_hint("start"),
            bind(QUIT, "Quit", &[Char('q')]).with_hint("quit"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let window = frame.area();
        let width = if window.width >= WIDE_WINDOW { WIDE_WIDTH } else { WIDTH.min(window.width) };
        let content_width = width - FRAME_WIDTH;

        let summary = self.jobs.summary();
        let result_lines = self.result_lines(&summary, frame.theme, content_width);
        // Space is kept for the lines that the jobs have yet to supply, so that the popup does not
        // change size when they arrive. One blank row follows the result.
        let min_result_height = MIN_RESULT_HEIGHT + u16::from(self.session.daily().is_some());
        let result_height = (result_lines.len() as u16).max(min_result_height) + 1;

        // A compact window has no space for the minimaps, and shows only the Top 5.
        let max_minimap_size = Size::new(
            (content_width - 2 * COLUMN_GAP - MIN_TABLE_WIDTH) / 2,
            window.height.saturating_sub(result_height + FRAME_HEIGHT),
        );
        let minimap = (!frame.is_compact()).then(|| Minimap::new(&self.session, max_minimap_size));
        let details_height = match &minimap {
            Some(minimap) => 1 + minimap.height().max(TOP_5_HEIGHT),
            None => TOP_5_HEIGHT,
        };

        let is_win = self.session.game().outcome().is_some_and(|outcome| outcome.is_win());
        let title = if is_win { "Escaped" } else { "Game over" };
        let buttons = if width < WIDTH { NARROW_BUTTONS } else { BUTTONS };
        let mut popup = frame.popup(title, (width, result_height + details_height), buttons);

        let result_area = take_top(&mut popup.content, result_height);
        for (row, line) in result_area.rows().zip(result_lines) {
            frame.text(row, line);
        }
        match &minimap {
            Some(minimap) => self.draw_columns(frame, popup.content, minimap, &summary),
            None => self.draw_top_5(frame, popup.content, &summary),
        }
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Game(command) => {
                self.choice.set(command);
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
