//! The frame around every menu page: the header with the player's coins and energy, the Back and
//! Options buttons, the footer, and the jobs that update the player's progress.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use super::options::{self, Options};
use crate::games::destiny::engine::{Content, Progress, ProgressAction, Reward};
use crate::games::destiny::play::{ProgressError, progress_of, words};
use crate::games::destiny::sounds;
use crate::play::{Account, PlayResult, PlayerStore, Sound, capitalise, sound};
use crate::tui::Key::{self, Char};
use crate::tui::ScreenCommand;
use crate::tui::arcade::RestoreOffer;
use crate::tui::canvas::{Canvas, centred, fit, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};

/// In a larger window, a page is centred at this size.
const MAX_WIDTH: u16 = 106;
const MAX_HEIGHT: u16 = 30;
/// The columns that the Back and Options buttons take at the right of the header.
const HEADER_BUTTONS_WIDTH: u16 = 17;

/// The part of a menu page that differs from one page to the next.
pub trait MenuPage: Send + Sized + 'static {
    type Command: ScreenCommand;

    const TITLE: &'static str;
    /// True for the first page, whose Back button is labelled Exit.
    const IS_HOME: bool = false;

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

    /// Handles a right click on something that a left click would turn into `command`.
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

/// The result of the player's last command. It replaces the key bar until their next command.
enum Notice {
    Success(String),
    Error(String),
}

/// The data that every page can read, and its way to change the player's progress.
pub struct PageContext {
    pub content: Arc<Content>,
    /// The player's progress as it is at this moment.
    pub progress: Progress,
    pub is_guest: bool,
    notice: Option<Notice>,
    /// Reads the account again, in case another window has changed it.
    account_job: Pending<PlayResult<Account>>,
    /// Carries out the action that was last submitted.
    action_job: Pending<Result<(Account, Vec<Reward>), ProgressError>>,
}

impl PageContext {
    fn new(content: Arc<Content>, cx: &mut Context) -> Self {
        let mut page_cx = Self {
            content,
            progress: Progress::default(),
            is_guest: true,
            notice: None,
            account_job: cx.run_job(PlayerStore::account),
            action_job: Pending::default(),
        };
        page_cx.update_from_account(cx);
        page_cx
    }

    /// Starts a job that carries out an action. If it succeeds, [`MenuPage::on_action_done`] is
    /// called. If it fails, the footer shows the reason.
    pub fn submit(&mut self, action: ProgressAction, cx: &mut Context) {
        let content = self.content.clone();
        self.action_job = cx.run_job(move |store| store.apply_progress_action(&content, &action));
    }

    /// Shows an error message in the footer.
    pub fn show_error(&mut self, message: &str) {
        self.notice = Some(Notice::Error(capitalise(message)));
    }

    fn show_rewards(&mut self, rewards: &[Reward]) {
        let descriptions: Vec<_> =
            rewards.iter().map(|reward| words::describe_reward(reward, &self.content)).collect();
        self.notice = if descriptions.is_empty() {
            None
        } else {
            Some(Notice::Success(descriptions.join(", ")))
        };
    }

    fn update_from_account(&mut self, cx: &Context) {
        self.progress = progress_of(&cx.account.data).at_time(cx.now.wall_clock.timestamp());
        self.is_guest = cx.account.identity.is_none();
    }

    /// Collects the results of any finished jobs. Returns the rewards if an action has just
    /// succeeded.
    fn poll_jobs(&mut self, cx: &mut Context) -> Option<Vec<Reward>> {
        if let Some(Ok(account)) = self.account_job.take() {
            cx.set_account(account);
        }

        let mut new_rewards = None;
        match self.action_job.take() {
            Some(Ok((account, rewards))) => {
                cx.set_account(account);
                cx.play_sound(sound::TREASURE);
                new_rewards = Some(rewards);
            }
            Some(Err(error)) => self.show_error(&error.to_string()),
            None => {}
        }

        self.update_from_account(cx);
        new_rewards
    }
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

        let (back_label, back_hint) = if P::IS_HOME { ("Exit", "exit") } else { ("Back", "back") };
        commands.extend([
            bind(PageCommand::Back, back_label, &[Char('q'), Key::Backspace]).with_hint(back_hint),
            bind(PageCommand::Options, "Options", &[Key::Esc]).with_hint("options"),
            bind(PageCommand::Help, "", &[Char('?'), Key::F(1)]),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Self::Command>) {
        let theme = frame.theme;
        let window = frame.area();
        frame.fill(window, theme.text);

        let mut body = centred(window, MAX_WIDTH, MAX_HEIGHT);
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
            PageCommand::Options => cx.open(Options::default()),
            PageCommand::Help => options::open_rules(cx),
        }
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

    fn refresh(&mut self, cx: &mut Context) {
        self.page_cx.account_job = cx.run_job(PlayerStore::account);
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
