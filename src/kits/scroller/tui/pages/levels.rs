//! The list of levels, with the player's best time in each.

use ratatui::text::{Line, Span};

use super::ProgressAccess;
use crate::kits::realtime::def::format_clock;
use crate::kits::realtime::extras::PageResult;
use crate::kits::scroller::engine::{Loadout, Rules};
use crate::kits::scroller::play::{Progress, words};
use crate::model::realtime::TICKS;
use crate::tui::Key;
use crate::tui::canvas::{fit, take_bottom};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::theme::Theme;
use crate::tui::widgets::{List, ListCommand};

const WIDTH: u16 = 52;

pub struct LevelsPopup {
    rules: Rules,
    progress: Pending<Progress>,
    list: List,
    result: Pending<PageResult<Rules>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    Play,
    Close,
}

impl LevelsPopup {
    pub fn open(
        cx: &mut Context,
        rules: &Rules,
        access: ProgressAccess,
    ) -> Pending<PageResult<Rules>> {
        let result = Pending::requested();
        let mut list = List::default();
        list.selected = rules.first_slot() as usize;
        let progress = cx.run_job(access.read);
        cx.open(Self { rules: rules.clone(), progress, list, result: result.clone() });
        result
    }

    fn level_count(&self) -> usize {
        self.rules.course().pieces.len()
    }

    fn selected_number(&self) -> u8 {
        self.list.selected as u8 + 1
    }

    fn is_selected_open(&self) -> bool {
        self.progress.get().is_some_and(|progress| progress.is_level_open(self.selected_number()))
    }
}

fn level_line(
    rules: &Rules,
    progress: &Progress,
    index: usize,
    width: u16,
    theme: &Theme,
) -> Line<'static> {
    let number = index as u8 + 1;
    let record = progress.level(number);
    let time = match record.best_ticks {
        _ if !progress.is_level_open(number) => "locked".into(),
        0 => "-".into(),
        ticks => format!("{}.{}", format_clock(ticks), ticks % TICKS * 10 / TICKS),
    };
    let secret = if record.has_secret { '◆' } else { '·' };
    let right = format!(" {time:>7} {secret} ");

    let title = format!(" {}", words::level_title(rules, index as i32));
    let title = fit(&title, width.saturating_sub(right.chars().count() as u16));
    if progress.is_level_open(number) {
        Line::from(vec![Span::raw(title), Span::styled(right, theme.gold)])
    } else {
        Line::styled(title + &right, theme.dim)
    }
}

impl Screen for LevelsPopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Vec::from(List::commands(Command::List));
        if self.is_selected_open() {
            commands.push(bind(Command::Play, "Play", &[Key::Enter]).with_hint("play"));
        }
        commands
            .push(bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).with_hint("close"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let theme = frame.theme;
        let level_count = self.level_count();
        let size = (WIDTH, level_count as u16 + 1);
        let mut popup = frame.popup("Levels", size, &[&[Command::Play, Command::Close]]);
        let note = Span::styled(" Best times. ◆ is a secret found.", theme.dim);
        frame.text(take_bottom(&mut popup.content, 1), note);

        if let Some(progress) = self.progress.get() {
            let line = |index, width| level_line(&self.rules, progress, index, width, theme);
            self.list.draw(frame, popup.content, level_count, Command::List, line);
        }
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::List(command) => {
                if self.list.handle(command, self.level_count()) {
                    self.run(Command::Play, cx);
                }
            }
            Command::Play if self.is_selected_open() => {
                let loadout = Loadout { level: Some(self.selected_number()), ..Loadout::default() };
                self.result.set(PageResult::Start(self.rules.with_loadout(loadout)));
                cx.close();
            }
            Command::Play => {}
            Command::Close => cx.close(),
        }
    }

    fn is_waiting(&self) -> bool {
        self.progress.get().is_none()
    }
}
