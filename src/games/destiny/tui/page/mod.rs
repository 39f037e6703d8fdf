//! The frame around every menu page: the header with the player's coins and energy, the Back and
//! Options buttons, and the footer.

mod context;

use std::sync::Arc;
use std::time::Duration;

use context::Notice;
pub use context::PageContext;
use ratatui::layout::{Alignment, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::options::{self, Options};
use crate::games::destiny::engine::{Content, Progress, Reward};
use crate::games::destiny::sounds;
use crate::play::Sound;
use crate::tui::Key::{self, Char};
use crate::tui::ScreenCommand;
use crate::tui::arcade::RestoreOffer;
use crate::tui::canvas::{Canvas, centred, fit, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;

use crate::tui::screen::{Context, Screen};

/// The [`MenuPage::MAX_SIZE`] of a page that has pictures to fill a large window with.
pub const LARGE_PAGE: Size = Size::new(200, 60);
/// The columns that the Back and Options buttons take at the right of the header.
const HEADER_BUTTONS_WIDTH: u16 = 17;

/// The part of a menu page that differs from one page to the next.
pub trait MenuPage: Send + Sized + 'static {
    type Command: ScreenCommand;

    const TITLE: &'static str;

    /// In a larger window, the page is centred at this size.
    const MAX_SIZE: Size = Size::new(106, 30);

    /// Returns the page's own commands. Back, Options and Help are added to them.
    fn commands(&self, page_cx: &PageContext) -> Vec<Binding<Self::Command>>;

    /// Draws the page in `area`, which lies between the header and the footer.
    fn draw(
        &mut self,
        frame: &mut Frame<PageCommand<Self::Command>>,
        area: Rect,
        page_cx: &PageContext,
    );

    fn run(&mut self, command: Self::Command, page_cx: &mut PageContext, cx: &mut Context);

    /// Returns true if a click gives `command` on a hero's portrait.
    fn is_portrait(_command: Self::Command) -> bool {
        false
    }

    /// Handles a right click or a held click on a portrait that a click would turn into `command`.
    fn inspect(&mut self, _command: Self::Command, _page_cx: &mut PageContext, _cx: &mut Context) {}

    /// Called when an action that was given to [`PageContext::submit`] has succeeded. By default,
    /// it lists the rewards in the footer.
    fn on_action_done(
        &mut self,
        rewards: Vec<Reward>,
        page_cx: &mut PageContext,
        _cx: &mut Context,
    ) {
        page_cx.show_rewards(&rewards);
    }

    /// Advances the page's own animations, and collects the results of its own jobs.
    fn wake(&mut self, _page_cx: &mut PageContext, _cx: &mut Context) {}

    /// Returns the time at which the page's animation next needs [`wake`](Self::wake) to be called.
    fn next_wake(&self) -> Option<Duration> {
        None
    }

    /// Returns true while the page is waiting for a job of its own.
    fn is_waiting(&self) -> bool {
        false
    }

    /// Opens the page on top of the current screen.
    fn open(self, cx: &mut Context, content: &Arc<Content>) {
        let page_cx = PageContext::new(content.clone(), cx);
        cx.open(PageScreen { page: self, page_cx, restore_prompt: RestoreOffer::default() });
    }
}

/// A command on a menu page: one of the page's own, or one that every page has.
#[derive(Clone, Copy, PartialEq)]
pub enum PageCommand<C> {
    Own(C),
    Back,
    Options,
    Help,
}

/// Makes a [`MenuPage`] into a [`Screen`].
struct PageScreen<P> {
    page: P,
    page_cx: PageContext,
    /// Offers the last good copy of a profile that was changed outside Helo.
    restore_prompt: RestoreOffer,
}

impl<P: MenuPage> Screen for PageScreen<P> {
    type Command = PageCommand<P::Command>;
    const IS_POPUP: bool = false;
    const HAS_RIPPLES: bool = true;

    fn commands(&self) -> Vec<Binding<Self::Command>> {
        let mut commands = Vec::new();
        for binding in self.page.commands(&self.page_cx) {
            commands.push(binding.map(PageCommand::Own));
        }

        commands.extend([
            bind(PageCommand::Back, "Back", &[Char('q'), Key::Backspace]).with_hint("back"),
            bind(PageCommand::Options, "Options", &[Key::Esc]).with_hint("options"),
            bind(PageCommand::Help, "Help", &[Char('?'), Key::F(1)]).with_hint("help"),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Self::Command>) {
        let theme = frame.theme;
        let window = frame.area();
        frame.fill(window, theme.text);

        let mut body = centred(window, P::MAX_SIZE.width, P::MAX_SIZE.height);
        let mut header = take_top(&mut body, 1);
        let footer = take_bottom(&mut body, 1);
        self.page.draw(frame, body, &self.page_cx);

        frame.buttons(header, &[PageCommand::Back, PageCommand::Options], Alignment::Right);
        header.width -= HEADER_BUTTONS_WIDTH;
        let coins = frame.account.data.coins;
        let title_area = draw_balances(frame, header, coins, &self.page_cx.progress);
        if !frame.is_compact() {
            let title = format!(" {}", P::TITLE.to_uppercase());
            frame.text(title_area, Span::styled(title, theme.title));
            frame.reserve_tab_strip(title_area);
        }

        match &self.page_cx.notice {
            Some(notice) => draw_notice(frame, footer, notice),
            None => frame.key_bar(footer),
        }
    }

    fn run(&mut self, command: Self::Command, cx: &mut Context) {
        self.page_cx.notice = None;
        match command {
            PageCommand::Own(command) => self.page.run(command, &mut self.page_cx, cx),
            PageCommand::Back => cx.close(),
            PageCommand::Options => Options::open(cx, self.commands()),
            PageCommand::Help => options::open_rules(cx, self.commands()),
        }
    }

    fn can_hold(&self, command: Self::Command) -> bool {
        matches!(command, PageCommand::Own(command) if P::is_portrait(command))
    }

    fn inspect(&mut self, command: Self::Command, cx: &mut Context) {
        if let PageCommand::Own(command) = command {
            self.page.inspect(command, &mut self.page_cx, cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(rewards) = self.page_cx.poll_jobs(cx) {
            self.page.on_action_done(rewards, &mut self.page_cx, cx);
        }
        self.restore_prompt.update(cx);
        self.page.wake(&mut self.page_cx, cx);
    }

    fn refresh(&mut self, _: &mut Context) {
        self.page_cx.needs_account = true;
    }

    fn music(&self) -> Option<Sound> {
        Some(sounds::THEME_MUSIC)
    }

    fn next_wake(&self) -> Option<Duration> {
        self.page.next_wake()
    }

    fn is_waiting(&self) -> bool {
        self.page_cx.account_job.is_requested()
            || self.page_cx.action_job.is_requested()
            || self.page.is_waiting()
    }
}

/// Draws the player's coins, energy and shards at the right of `row`, and returns the rest of the
/// row. A small window has no room for the shards.
fn draw_balances(canvas: &mut Canvas, mut row: Rect, coins: u64, progress: &Progress) -> Rect {
    let balances =
        [("Coins", coins), ("Energy", progress.energy.into()), ("Shards", progress.shards.into())];
    let shown = if canvas.is_compact() { &balances[..2] } else { &balances[..] };

    let mut line = Line::default();
    for (name, amount) in shown {
        line.push_span(Span::styled(format!(" {name} "), canvas.theme.dim));
        line.push_span(Span::styled(format!("{amount} "), canvas.theme.gold));
    }

    let unused_width = row.width.saturating_sub(line.width() as u16);
    let unused = take_left(&mut row, unused_width);
    canvas.text(row, line);
    unused
}

fn draw_notice(canvas: &mut Canvas, footer: Rect, notice: &Notice) {
    let (text, style) = match notice {
        Notice::Success(text) => (text, canvas.theme.good),
        Notice::Error(text) => (text, canvas.theme.bad),
    };
    let area = footer.inner(Margin::new(1, 0));
    let text = fit(text, area.width);
    canvas.text(area, Line::styled(text.trim_end(), style).centered());
}
