//! The page that lists the quests, and claims their rewards.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::games::destiny::engine::ProgressAction;
use crate::games::destiny::engine::progress::QuestStatus;
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::tui::Key;
use crate::tui::canvas::{centred, fit, take_bottom};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;
use crate::tui::theme::Theme;
use crate::tui::widgets::{List, ListCommand};

const PANEL_WIDTH: u16 = 76;
const PANEL_HEIGHT: u16 = 19;
/// A row that is no wider than this leaves out the "Today" label and the progress bar.
const MAX_NARROW_WIDTH: u16 = 60;
const NAME_WIDTH: u16 = 27;
const NARROW_NAME_WIDTH: u16 = 17;
const BAR_WIDTH: u32 = 12;

/// The page of quests.
#[derive(Default)]
pub struct Quests {
    list: List,
}

/// A command on the page of quests.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    /// Claims the selected quest. If that one is not complete, claims the first one that is.
    Claim,
}

/// Returns a quest's row in the list: its name, its progress and its reward.
fn quest_line(status: &QuestStatus, width: u16, theme: &Theme) -> Line<'static> {
    let quest = status.quest;
    let is_wide = width > MAX_NARROW_WIDTH;

    let mut line = Line::default();
    if is_wide {
        let label = if status.is_daily { "Today" } else { "" };
        line.push_span(Span::styled(format!(" {label:<6}"), theme.title));
        line.push_span(fit(&quest.name, NAME_WIDTH));

        let filled = status.done * BAR_WIDTH / quest.goal;
        line.push_span(Span::styled("■".repeat(filled as usize), theme.good));
        line.push_span(Span::styled("·".repeat((BAR_WIDTH - filled) as usize), theme.border));
    } else {
        line.push_span(fit(&quest.name, NARROW_NAME_WIDTH));
    }
    line.push_span(format!("{:>5}/{:<5}", status.done, quest.goal));

    let reward = if status.is_claimed {
        Span::styled("paid", theme.dim)
    } else if status.is_claimable() {
        Span::styled(format!("● {}", quest.coins), theme.good)
    } else {
        let unit = if is_wide { " coins" } else { "" };
        Span::styled(format!("{}{unit}", quest.coins), theme.gold)
    };
    line.push_span(reward);
    line
}

impl MenuPage for Quests {
    type Command = Command;
    const TITLE: &'static str = "Quests";

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        let mut commands = Vec::from(List::commands(Command::List));
        commands.push(bind(Command::Claim, "Claim", &[Key::Enter]).with_hint("claim"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let theme = frame.theme;
        let statuses = page_cx.progress.quest_statuses(&page_cx.content);

        let panel = centred(area, PANEL_WIDTH, PANEL_HEIGHT);
        let mut rest = frame.panel(panel, "Daily and permanent quests").inner(Margin::new(1, 0));
        let button_row = take_bottom(&mut rest, 1);

        let line = |index: usize, width: u16| quest_line(&statuses[index], width, theme);
        self.list.draw(frame, rest, statuses.len(), |command| Own(Command::List(command)), line);
        frame.buttons(button_row, &[Own(Command::Claim)], Alignment::Center);
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        let statuses = page_cx.progress.quest_statuses(&page_cx.content);
        match command {
            Command::List(list_command) => {
                self.list.handle(list_command, statuses.len());
            }
            Command::Claim => {
                let mut status = &statuses[self.list.selected];
                if !status.is_claimable() {
                    // If none can be claimed, the selected one is tried, so that the reason is
                    // shown.
                    status = statuses.iter().find(|other| other.is_claimable()).unwrap_or(status);
                }
                page_cx.submit(ProgressAction::ClaimQuest(status.quest.id.clone()), cx);
            }
        }
    }
}
