//! What the screens between battles share: the purse, a way back, the options, and errands.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use super::options::{self, Options};
use crate::games::destiny::engine::{Codex, Errand, Gain, Progress};
use crate::games::destiny::play::words;
use crate::play::{Account, Clerk, Cue, Tune, sentence};
use crate::tui::Key::{self, Char};
use crate::tui::arcade::Restore;
use crate::tui::canvas::{centred, fit, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::context::Context;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::Screen;

/// The inside of one such screen.
pub trait Room: Send + Sized + 'static {
    type Command: Copy + PartialEq + Send;

    const TITLE: &'static str;
    const WAY_BACK: &'static str = "Back";

    fn commands(&self, desk: &Desk) -> Vec<Binding<Self::Command>>;

    fn draw(&mut self, frame: &mut Frame<Do<Self::Command>>, area: Rect, desk: &Desk);

    fn run(&mut self, command: Self::Command, desk: &mut Desk, cx: &mut Context);

    fn inspect(&mut self, _command: Self::Command, _desk: &mut Desk, _cx: &mut Context) {}

    /// Called when an errand has been done.
    fn receive(&mut self, gains: Vec<Gain>, desk: &mut Desk, _cx: &mut Context) {
        desk.remark =
            Ok(gains.iter().map(|it| words::gain(it, &desk.codex)).collect::<Vec<_>>().join(", "));
    }

    fn wake(&mut self, _desk: &mut Desk, _cx: &mut Context) {}

    fn alarm(&self) -> Option<Duration> {
        None
    }

    fn is_waiting(&self) -> bool {
        false
    }

    fn open(self, cx: &mut Context, codex: &Arc<Codex>) {
        let (news, errand, progress, restore) =
            (cx.ask(Clerk::account), Pending::default(), Progress::default(), Restore::default());
        let mut desk = Desk {
            codex: codex.clone(),
            progress,
            is_guest: true,
            remark: Ok(String::new()),
            news,
            errand,
        };
        desk.read(cx);
        cx.open(Furnished { room: self, desk, restore });
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Do<C> {
    Own(C),
    Back,
    Options,
    Help,
}

/// What a room knows, and its way to the clerk.
pub struct Desk {
    pub codex: Arc<Codex>,
    /// As it stands at this moment.
    pub progress: Progress,
    pub is_guest: bool,
    /// What came of the last command. It takes the key bar's place until the next.
    pub remark: Result<String, String>,
    news: Pending<Result<Account, String>>,
    errand: Pending<Result<(Account, Vec<Gain>), String>>,
}

impl Desk {
    pub fn send(&mut self, errand: Errand, cx: &mut Context) {
        let codex = self.codex.clone();
        self.errand = cx.ask(move |clerk| clerk.errand(&codex, &errand));
    }

    fn read(&mut self, cx: &Context) {
        self.progress = cx.account.holdings.destiny.at(cx.now.wall.timestamp());
        self.is_guest = cx.account.identity.is_none();
    }
}

struct Furnished<R> {
    room: R,
    desk: Desk,
    restore: Restore,
}

impl<R: Room> Screen for Furnished<R> {
    type Command = Do<R::Command>;
    const IS_POPUP: bool = false;
    const RIPPLES: bool = true;

    fn commands(&self) -> Vec<Binding<Self::Command>> {
        let own = self.room.commands(&self.desk).into_iter().map(|it| it.map(Do::Own));
        own.chain([
            bind(Do::Back, R::WAY_BACK, &[Char('q'), Key::Backspace])
                .hinted(if R::WAY_BACK == "Back" { "back" } else { "exit" }),
            bind(Do::Options, "Options", &[Key::Esc]).hinted("options"),
            bind(Do::Help, "", &[Char('?'), Key::F(1)]),
        ])
        .collect()
    }

    fn draw(&mut self, frame: &mut Frame<Self::Command>) {
        let (window, theme, progress) = (frame.area(), frame.theme, &self.desk.progress);
        frame.fill(window, theme.text);
        let mut body = centred(window, 106, 30);
        let (mut header, footer) = (take_top(&mut body, 1), take_bottom(&mut body, 1));
        self.room.draw(frame, body, &self.desk);

        frame.buttons(header, &[Do::Back, Do::Options], Alignment::Right);
        header.width -= 17;
        let stocks = [
            ("Coins", frame.account.holdings.coins),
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
            .desk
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
        self.desk.remark = Ok(String::new());
        match command {
            Do::Own(command) => self.room.run(command, &mut self.desk, cx),
            Do::Back => cx.close(),
            Do::Options => cx.open(Options::default()),
            Do::Help => options::help(cx),
        }
    }

    fn inspect(&mut self, command: Self::Command, cx: &mut Context) {
        if let Do::Own(command) = command {
            self.room.inspect(command, &mut self.desk, cx);
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.desk.news.take().into_iter().flatten().for_each(|account| cx.adopt(account));
        match self.desk.errand.take() {
            Some(Ok((account, gains))) => {
                cx.adopt(account);
                cx.sound(Cue::Treasure);
                self.desk.read(cx);
                self.room.receive(gains, &mut self.desk, cx);
            }
            Some(Err(why)) => self.desk.remark = Err(why),
            None => {}
        }
        self.desk.read(cx);
        self.restore.wake(cx);
        self.room.wake(&mut self.desk, cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.desk.news = cx.ask(Clerk::account);
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::DestinyTheme)
    }

    fn alarm(&self) -> Option<Duration> {
        self.room.alarm()
    }

    fn is_waiting(&self) -> bool {
        self.desk.news.is_asked() || self.desk.errand.is_asked() || self.room.is_waiting()
    }
}
