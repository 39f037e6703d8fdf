//! The calendar of daily maps. It shows the result of each first try, and starts any day's map.

use chrono::{Datelike, Days, Months, NaiveDate, TimeDelta};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::game;
use crate::games::maze::play::{FIRST_DAILY, Progress, messages};
use crate::play::Session;
use crate::tui::Key;
use crate::tui::canvas::{centred, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};

const WIDTH: u16 = 52;
/// The most weeks that a month touches.
const WEEKS: u16 = 6;
const DAY_WIDTH: u16 = 5;
/// The rows for the names of the weekdays, two for each week, and one about the selected day.
const ROWS: u16 = 2 * WEEKS + 2;

pub struct CalendarPopup {
    progress: Pending<Progress>,
    today: NaiveDate,
    selected: NaiveDate,
}

/// Something that the player can do in the calendar.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Moves the selection by this many days.
    Move(i64),
    PreviousMonth,
    NextMonth,
    /// Selects a day that has been clicked, or plays it if it is selected.
    Select(NaiveDate),
    Play,
    Close,
}

impl CalendarPopup {
    pub fn open(cx: &mut Context) {
        let today = cx.now.utc_date().max(FIRST_DAILY);
        let progress = cx.run_job(|store| store.maze_progress());
        cx.open(Self { progress, today, selected: today });
    }

    fn score_on(&self, day: NaiveDate) -> Option<i64> {
        self.progress.get()?.dailies.get(&day).copied()
    }

    fn select(&mut self, day: NaiveDate) {
        self.selected = day.clamp(FIRST_DAILY, self.today);
    }

    fn play_selected(&self, cx: &mut Context) {
        let today = cx.now.utc_date();
        if self.selected == today {
            game::play_daily(cx);
        } else if let Ok(session) = Session::start_daily_of(self.selected, today, &mut cx.seeds) {
            game::play(cx, session);
        }
    }

    /// Draws the day's number and, if `area` has a second row, its result.
    fn draw_day(&self, frame: &mut Frame<Command>, mut area: Rect, day: NaiveDate) {
        let theme = frame.theme;
        if day <= self.today {
            frame.click_area(area, Command::Select(day));
        }
        let (result, style) = match self.score_on(day) {
            Some(score @ 0..) => (score.to_string(), theme.good),
            Some(_) => ("lost".into(), theme.bad),
            None if day > self.today => (String::new(), theme.border),
            None => (String::new(), theme.text),
        };

        let number = if day == self.selected {
            Span::styled(format!("[{:>2}]", day.day()), theme.focus)
        } else {
            Span::styled(format!(" {:>2} ", day.day()), style)
        };
        frame.text(take_top(&mut area, 1), number);
        frame.text(area, Span::styled(format!("{result:>3}"), style));
    }
}

impl Screen for CalendarPopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let play_label = if self.selected == self.today && self.score_on(self.today).is_none() {
            "Play"
        } else {
            "Practise"
        };
        vec![
            bind(Command::Move(-1), "", &[Key::Left]).with_hint("move"),
            bind(Command::Move(-7), "", &[Key::Up]).with_hint("move"),
            bind(Command::Move(7), "", &[Key::Down]).with_hint("move"),
            bind(Command::Move(1), "", &[Key::Right]).with_hint("move"),
            bind(Command::Play, play_label, &[Key::Enter]).with_hint("play"),
            bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).with_hint("close"),
            bind(Command::PreviousMonth, "◄", &[Key::PageUp, Key::WheelUp]),
            bind(Command::NextMonth, "►", &[Key::PageDown, Key::WheelDown]),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let theme = frame.theme;
        let title = format!("Daily maps, {}", self.selected.format("%B %Y"));
        let buttons = [Command::PreviousMonth, Command::NextMonth, Command::Play, Command::Close];
        let popup = frame.popup(&title, (WIDTH, ROWS), &[&buttons]);
        let mut rest = popup.content;

        let result = messages::daily_result(self.score_on(self.selected));
        frame.text(
            take_bottom(&mut rest, 1),
            Line::from(format!("{}: {result}", self.selected)).centered(),
        );

        let mut month = centred(rest, 7 * DAY_WIDTH, rest.height);
        frame.text(
            take_top(&mut month, 1),
            Span::styled(" Mo   Tu   We   Th   Fr   Sa   Su", theme.dim),
        );
        let day_height = month.height / WEEKS;
        let first = self.selected - Days::new(self.selected.day0().into());
        let days = first.iter_days().take_while(|day| day.month() == first.month());
        for (slot, day) in (first.weekday().num_days_from_monday() as u16..).zip(days) {
            let area = Rect::new(
                month.x + slot % 7 * DAY_WIDTH,
                month.y + slot / 7 * day_height,
                DAY_WIDTH,
                day_height,
            );
            self.draw_day(frame, area, day);
        }
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Move(days) => self.select(self.selected + TimeDelta::days(days)),
            Command::PreviousMonth => self.select(self.selected - Months::new(1)),
            Command::NextMonth => self.select(self.selected + Months::new(1)),
            Command::Select(day) if day != self.selected => self.select(day),
            Command::Select(_) | Command::Play => self.play_selected(cx),
            Command::Close => cx.close(),
        }
    }
}
