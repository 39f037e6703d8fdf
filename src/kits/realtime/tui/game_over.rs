//! The popup at the end of a real-time game, which shows its totals, its rank, the Top 5, and the
//! game's own summary if it has one.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::commands::Command as PlayingCommand;
use super::missions;
use super::view::RealTimeView;
use crate::kits::realtime::def::{RealTimeGame, format_clock, gauge};
use crate::kits::realtime::extras::{MissionList, NextGame};
use crate::kits::realtime::info::table_for_record;
use crate::model::Outcome;
use crate::play::{FinishResult, Session, capitalise};
use crate::store::Filter;
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{Canvas, take_bottom, take_left, take_top, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::{Frame, Popup};
use crate::tui::jobs::Pending;
use crate::tui::popups::alert;
use crate::tui::scores::draw_table;
use crate::tui::screen::{Context, Screen};
use crate::tui::theme::Theme;
use crate::tui::watch::ReplayViewer;

/// The popup's width, and the rows of its content.
const POPUP_SIZE: (u16, u16) = (58, 11);

/// The width of a popup that has a summary beside the Top 5, and the columns that the Top 5 takes.
const WIDE_POPUP_WIDTH: u16 = 80;
const TABLE_WIDTH: u16 = 32;
/// The rows of the Top 5 and of the message above it.
const RANKING_ROWS: u16 = 9;
const ACHIEVEMENT_ROWS: u16 = 2;

const TOTALS_ROWS: u16 = 3;
const RANK_MESSAGE_ROWS: u16 = 3;

/// How many totals go on a row, when they do not all fit on one.
const TOTALS_PER_NARROW_ROW: usize = 3;

/// The label and the value of one total, such as `Kills 31`.
type Total = [Span<'static>; 2];

/// The popup that is shown over a finished game.
pub struct GameOver<G: RealTimeGame> {
    session: Session<G>,
    /// The rank and the coins, which appear once the game has been recorded.
    result: Pending<Option<FinishResult>>,
    /// Where the player's choice is sent.
    choice: Pending<PlayingCommand>,
    /// The player's missions, which are read once this game has been counted towards them.
    missions: Pending<MissionList>,
}

/// Returns what follows a finished game, if the game says. A daily game leads nowhere.
pub fn next_game<G: RealTimeGame>(session: &Session<G>) -> Option<NextGame<G::Setup>> {
    if session.is_over() && session.daily().is_none() { session.game().next_game() } else { None }
}

/// Something that the player can do in the popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Closes the popup, and passes a command to the playing screen under it.
    Forward(PlayingCommand),
    Replay,
}

impl<G: RealTimeGame> GameOver<G> {
    /// Opens the popup. When it closes, the returned value holds what the player chose to do next.
    pub fn open(
        cx: &mut Context,
        session: &Session<G>,
        result: Pending<Option<FinishResult>>,
    ) -> Pending<PlayingCommand> {
        let choice = Pending::requested();
        let missions = Pending::default();
        cx.open(Self { session: session.clone(), result, choice: choice.clone(), missions });
        choice
    }

    fn result(&self) -> Option<&FinishResult> {
        self.result.get()?.as_ref()
    }

    /// Draws what happened to the score, and the Top 5 under that.
    fn draw_ranking(&self, canvas: &mut Canvas, mut area: Rect) {
        let result = self.result();
        // Beside a summary, the message is narrower and needs another row.
        let rows = RANK_MESSAGE_ROWS + u16::from(area.width <= TABLE_WIDTH);
        draw_rank_message(canvas, take_top(&mut area, rows), result);

        let day = result.and_then(FinishResult::score).and_then(|score| score.daily);

        let table = table_for_record(self.session.record()).for_day(day);
        let scores = result.and_then(|result| result.scores.as_ref());
        draw_table(canvas, area, scores, &table, result.and_then(FinishResult::score));
    }

    /// Draws the summary, with the ranking beside it if there is room, and new achievements below.
    fn draw_with_summary(&self, canvas: &mut Canvas, mut area: Rect, summary: Vec<Line>) {
        if let Some(result) = self.result()
            && !result.achievements.is_empty()
        {
            let text = format!("Earned: {}", result.achievements.join(", "));
            canvas.paragraph(take_bottom(&mut area, ACHIEVEMENT_ROWS), &text, canvas.theme.gold);
        }

        let mut summary_area = area;
        if !canvas.is_compact() {
            let summary_width = area.width - TABLE_WIDTH;
            summary_area = take_left(&mut area, summary_width);
            self.draw_ranking(canvas, area);
        }
        for (row, line) in summary_area.rows().zip(summary) {
            canvas.text(row, line);
        }
    }

    /// Returns the time, the game's counters, and any coins that were earned.
    fn totals(&self, result: Option<&FinishResult>, theme: &Theme) -> Vec<Total> {
        let game = self.session.game();
        let mut totals = vec![gauge("Time", format_clock(game.ticks()), theme)];
        // The first counter is the one that runs out, such as health, so it says nothing here.
        for (name, value) in game.counters().into_iter().skip(1) {
            totals.push(gauge(&capitalise(name), value, theme));
        }
        if let Some(result) = result
            && result.coins > 0
        {
            // A game that has a shop has money of its own, which these must not be taken for.
            let label = if G::CAREER.is_some() { "Arcade coins" } else { "Coins" };
            totals.push(gauge(label, format!("+{}", result.coins), theme));
        }
        totals
    }
}

/// Draws the totals on the middle row of `area`, or on several rows if they do not fit on one.
fn draw_totals(canvas: &mut Canvas, mut area: Rect, totals: &[Total]) {
    let width: usize = totals.iter().flatten().map(Span::width).sum();
    let totals_per_row = if width <= area.width.into() {
        take_top(&mut area, 1);
        totals.len()
    } else {
        TOTALS_PER_NARROW_ROW
    };
    for (row, row_totals) in area.rows().zip(totals.chunks(totals_per_row)) {
        canvas.text(row, Line::from(row_totals.concat()).centered());
    }
}

/// Says what happened to the score. The text is highlighted if it is in the all-time Top 5.
fn draw_rank_message(canvas: &mut Canvas, area: Rect, result: Option<&FinishResult>) {
    let is_in_top_five = result.is_some_and(|result| result.rank(Filter::AllTime).is_some());
    let style = if is_in_top_five { canvas.theme.title } else { canvas.theme.dim };
    let message = result.and_then(FinishResult::rank_message).unwrap_or_default();
    for (row, line) in area.rows().zip(wrap(&message, area.width)) {
        canvas.text(row, Line::styled(line, style).centered());
    }
}

impl<G: RealTimeGame> Screen for GameOver<G> {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        use PlayingCommand::{PlayAgain, Retry, Title};
        let is_next_level = next_game(&self.session).is_some_and(|next| next.is_next_level);
        let (label, hint) = if is_next_level { ("Next", "next level") } else { ("Again", "again") };
        vec![
            bind(Command::Forward(PlayAgain), label, &[Key::Enter]).with_hint(hint),
            bind(Command::Forward(Title), "New", &[Char('n'), Key::Esc, Char('m')])
                .with_hint("new"),
            bind(Command::Forward(Retry), "Retry", &[Char('r')]).with_hint("retry"),
            bind(Command::Replay, "Replay", &[Char('p')]).with_hint("replay"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let is_win = self.session.game().outcome().is_some_and(Outcome::is_win);
        let title = if is_win { "You won" } else { "Game Over" };
        let buttons: Vec<_> = self.commands().iter().map(|binding| binding.command).collect();
        let width = frame.area().width.min(WIDE_POPUP_WIDTH) - Popup::SIDE_COLUMNS;
        let summary_width = if frame.is_compact() { width } else { width - TABLE_WIDTH - 2 };
        let mut summary = self.session.game().summary(frame.theme, summary_width);
        if let Some(list) = self.missions.get() {
            summary.push(Line::styled(list.heading.clone(), frame.theme.title));
            summary.extend(missions::lines(list, frame.theme, summary_width));
        }
        let size = if summary.is_empty() {
            POPUP_SIZE
        } else {
            let body_rows = RANKING_ROWS.max(summary.len() as u16);
            (WIDE_POPUP_WIDTH, TOTALS_ROWS + body_rows + 1 + ACHIEVEMENT_ROWS)
        };
        let mut popup = frame.popup(title, size, &[&buttons]);

        let totals = self.totals(self.result(), frame.theme);
        draw_totals(frame, take_top(&mut popup.content, TOTALS_ROWS), &totals);
        if summary.is_empty() {
            self.draw_ranking(frame, popup.content);
        } else {
            self.draw_with_summary(frame, popup.content, summary);
        }
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Forward(choice) => {
                self.choice.set(choice);
                cx.close();
            }
            Command::Replay => {
                let record = self.session.record().clone();
                if let Err(error) = ReplayViewer::<RealTimeView<G>>::open_record(cx, record) {
                    alert(cx, "No replay", error);
                }
            }
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(career) = G::CAREER
            && (career.includes)(self.session.record().setup())
            && self.result().is_some()
            && !self.missions.is_requested()
        {
            self.missions = cx.run_job(career.missions);
        }
    }

    /// Ignores the arrow keys. The player is probably still steering, which would move the focus.
    fn intercept_key(&mut self, key: Key, _: &mut Context) -> bool {
        key.is_arrow()
    }
}
