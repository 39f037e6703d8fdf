//! The quest board.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::games::destiny::engine::ProgressAction;
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::tui::Key;
use crate::tui::canvas::{centred, fit, take_bottom};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;
use crate::tui::widgets::{List, ListCommand};

#[derive(Default)]
pub struct Quests(List);

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    Claim,
}

impl MenuPage for Quests {
    type Command = Command;
    const TITLE: &'static str = "Quests";

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        let mut commands = Vec::from(List::commands(Command::List));
        commands.push(bind(Command::Claim, "Claim", &[Key::Enter]).hinted("claim"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let (board, theme) = (page_cx.progress.board(&page_cx.codex), frame.theme);
        let mut rest = frame
            .panel(centred(area, 76, 19), "Three a day, and a dozen that last")
            .inner(Margin::new(1, 0));
        let buttons = take_bottom(&mut rest, 1);
        let line = |index: usize, width: u16| {
            let (it, is_wide) = (&board[index], width > 60);
            let (quest, full) = (it.quest, (it.done * 12 / it.quest.goal) as usize);
            let reward = match (it.is_claimed, it.is_ready()) {
                (true, _) => Span::styled("paid", theme.dim),
                (_, true) => Span::styled(format!("● {}", quest.coins), theme.good),
                _ => Span::styled(
                    quest.coins.to_string() + if is_wide { " coins" } else { "" },
                    theme.gold,
                ),
            };
            let day = Span::styled(if it.is_daily { " Today " } else { "       " }, theme.title);
            let bar = [
                Span::styled("■".repeat(full), theme.good),
                Span::styled("·".repeat(12 - full), theme.border),
            ];
            let mut line = Line::from_iter(is_wide.then_some(day));
            line.push_span(fit(&quest.name, if is_wide { 27 } else { 17 }));
            line.extend(bar.into_iter().filter(|_| is_wide));
            line.extend([format!("{:>5}/{:<5}", it.done, quest.goal).into(), reward]);
            line
        };
        self.0.draw(frame, rest, board.len(), |it| Own(Command::List(it)), line);
        frame.buttons(buttons, &[Own(Command::Claim)], Alignment::Center);
    }

    /// If the selected quest is not ready, the first that is will be claimed.
    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        let board = page_cx.progress.board(&page_cx.codex);
        if let Command::List(pick) = command {
            self.0.pick(pick, board.len());
            return;
        }
        let selected = &board[self.0.selected];
        let id = [selected]
            .into_iter()
            .chain(&board)
            .find(|it| it.is_ready())
            .unwrap_or(selected)
            .quest
            .id
            .clone();
        page_cx.send(ProgressAction::Claim(id), cx);
    }
}
