//! What the screens between battles share: the purse, a way back, the options, and errands.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use super::options::{self, Options};
use crate::games::destiny::engine::{Content, Progress, ProgressAction, Reward};
use crate::games::destiny::play::{ProgressError, progress_of, words};
use crate::games::destiny::sounds;
use crate::play::{Account, PlayResult, PlayerStore, Sound, sentence, sound};
use crate::tui::Key::{self, Char};
use crate::tui::ScreenCommand;
use crate::tui::arcade::Restore;
use crate::tui::canvas::{centred, fit, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};

/// The inside of one such screen.
pub trait MenuPage: Send + Sized + 'static {
    type Command: ScreenCommand;

    const TITLE: &'static str;
    const WAY_BACK: &'static str = "Back";

    fn commands(&self, page_cx: &PageContext) -> Vec<Binding<Self::Command>>;

    fn draw(
        &mut self,
        frame: &mut Frame<PageCommand<Self::Command>>,
        area: Rect,
        page_cx: &PageContext,
    );

    fn run(&mut self, command: Self::Command, page_cx: &mut PageContext, cx: &mut Context);

    fn inspect(&mut self, _command: Self::Command, _desk: &mut PageContext, _cx: &mut Context) {}

    /// Called when an errand has been done.
    fn receive(&mut self, gains: Vec<Reward>, page_cx: &mut PageContext, _cx: &mut Context) {
        page_cx.remark = Ok(gains
            .iter()
            .map(|it| words::gain(it, &page_cx.codex))
            .collect::<Vec<_>>()
            .join(", "));
    }

    fn wake(&mut self, _desk: &mut PageContext, _cx: &mut Context) {}

    fn next_wake(&self) -> Option<Duration> {
        None
    }

    fn is_waiting(&self) -> bool {
        false
    }

    fn open(self, cx: &mut Context, codex: &Arc<Content>) {
        let (news, errand, progress, restore) = (
            cx.run_job(PlayerStore::account),
            Pending::default(),
            Progress::default(),
            Restore::default(),
        );
        let mut page_cx = PageContext {
            codex: codex.clone(),
            progress,
            is_guest: true,
            remark: Ok(String::new()),
            news,
            errand,
        };
        page_cx.read(cx);
        cx.open(PageScreen { room: self, page_cx, restore });
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum PageCommand<C> {
    Own(C),
    Back,
    Options,
    Help,
}

/// What a room knows, and its way to the clerk.
pub struct PageContext {
    pub codex: Arc<Content>,
    /// As it stands at this moment.
    pub progress: Progress,
    pub is_guest: bool,
    /// What came of the last command. It takes the key bar's place until the next.
    pub remark: Result<String, String>,
    news: Pending<PlayResult<Account>>,
    errand: Pending<Result<(Account, Vec<Reward>), ProgressError>>,
}

impl PageContext {
    pub fn send(&mut self, errand: ProgressAction, cx: &mut Context) {
        let codex = self.codex.clone();
        self.errand = cx.run_job(move |store| store.errand(&codex, &errand));
    }

    fn read(&mut self, cx: &Context) {
        self.progress = progress_of(&cx.account.data).at(cx.now.wall.timestamp());
        self.is_guest = cx.account.identity.is_none();
    }
}

struct PageScreen<R> {
    room: R,
    page_cx: PageContext,
    restore: Restore,
}

impl<R: MenuPage> Screen for PageScreen<R> {
    type Command = PageCommand<R::Command>;
    const IS_POPUP: bool = false;
    const RIPPLES: bool = true;

    fn commands(&self) -> Vec<Binding<Self::Command>> {
        let own = self.room.commands(&self.page_cx).into_iter().map(|it| it.map(PageCommand::Own));
        own.chain([
            bind(PageCommand::Back, R::WAY_BACK, &[Char('q'), Key::Backspace])
                .hinted(if R::WAY_BACK == "Back" { "back" } else { "exit" }),
            bind(PageCommand::Options, "Options", &[Key::Esc]).hinted("options"),
            bind(PageCommand::Help, "", &[Char('?'), Key::F(1)]),
        ])
        .collect()
    }

    fn draw(&mut self, frame: &mut Frame<Self::Command>) {
        let (window, theme, progress) = (frame.area(), frame.theme, &self.page_cx.progress);
        frame.fill(window, theme.text);
        let mut body = centred(window, 106, 30);
        let (mut header, footer) = (take_top(&mut body, 1), take_bottom(&mut body, 1));
        self.room.draw(frame, body, &self.page_cx);

        frame.buttons(header, &[PageCommand::Back, PageCommand::Options], Alignment::Right);
        header.width -= 17;
        let stocks = [
            ("Coins", frame.account.data.coins),
            ("Energy", progress.energy.into()),
            ("Shards", progress.shards.into()),
        ];
        let stocks = stocks.into_iter().take(if frame.is_compact() { 2 } else { 3 });
        let purse = Line::from_iter(stocks.flat_map(|(name, amount)| {
            [
                Span::styled(format!(" {name} "), theme.dim),
                Span::styled(format!("{amount} "), theme.gold),
            ]
        }));
        let width = header.width.saturating_sub(purse.width() as u16);
        let tabs = take_left(&mut header, width);
        frame.text(header, purse);
        if !frame.is_compact() {
            frame.text(tabs, Span::styled(format!(" {}", R::TITLE.to_uppercase()), theme.title));
            frame.leave_room_for_tabs(tabs);
        }
        let (text, style) = self
            .page_cx
            .remark
            .as_ref()
            .map_or_else(|why| (sentence(why), theme.bad), |it| (it.clone(), theme.good));
        match fit(&text, footer.width - 2).trim_end() {
            "" => frame.key_bar(footer),
            text => {
                frame.text(footer.inner(Margin::new(1, 0)), Line::styled(text, style).centered())
            }
        }
    }

    fn run(&mut self, command: Self::Command, cx: &mut Context) {
        self.page_cx.remark = Ok(String::new());
        match command {
            PageCommand::Own(command) => self.room.run(command, &mut self.page_cx, cx),
            PageCommand::Back => cx.close(),
            PageCommand::Options => cx.open(Options::default()),
            PageCommand::Help => options::help(cx),
        }
    }

    fn inspect(&mut self, command: Self::Command, cx: &mut Context) {
        if let PageCommand::Own(command) = command {
            self.room.inspect(command, &mut self.page_cx, cx);
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.page_cx.news.take().into_iter().flatten().for_each(|account| cx.adopt(account));
        match self.page_cx.errand.take() {
            Some(Ok((account, gains))) => {
                cx.adopt(account);
                cx.sound(sound::TREASURE);
                self.page_cx.read(cx);
                self.room.receive(gains, &mut self.page_cx, cx);
            }
            Some(Err(why)) => self.page_cx.remark = Err(why.into()),
            None => {}
        }
        self.page_cx.read(cx);
        self.restore.wake(cx);
        self.room.wake(&mut self.page_cx, cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.page_cx.news = cx.run_job(PlayerStore::account);
    }

    fn music(&self) -> Option<Sound> {
        Some(sounds::THEME_MUSIC)
    }

    fn next_wake(&self) -> Option<Duration> {
        self.room.next_wake()
    }

    fn is_waiting(&self) -> bool {
        self.page_cx.news.is_asked() || self.page_cx.errand.is_asked() || self.room.is_waiting()
    }
}
