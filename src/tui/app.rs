//! The open screens, and what applies to all of them: the window, notices and a few keys.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::canvas::Canvas;
use super::jobs::Pending;
use super::screen::{AppInit, Context, DynScreen, Effect, Now};
use super::tabs::Tabs;
use super::widgets::{Banner, Ripple};
use super::{Colours, Input, Key};
use crate::model::Outcome;
use crate::play::{PlayerStore, Sound, sound};
use crate::store::Timestamp;

/// The smallest window that can be played in.
const SMALLEST: Size = Size::new(40, 16);
/// A window is used up to this size, so that none can take unbounded memory.
const LARGEST: Size = Size::new(1_000, 400);
/// How many inputs are held while the top screen waits for a job.
const TYPE_AHEAD: usize = 4_096;

/// What the app wants to hear of from the terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modes {
    pub has_mouse: bool,
    /// A game is running in real time, and would like to know of keys coming up and of dragging.
    pub is_live: bool,
}

pub struct App {
    cx: Context,
    tabs: Tabs,
    typed_ahead: VecDeque<Input>,
    banner: Banner,
    ripple: Option<Ripple>,
    chore: Pending<()>,
    buffer: Buffer,
    is_drawn: bool,
}

impl App {
    /// An app with no screen yet, and a window of no size.
    pub fn new(init: AppInit, wall: Timestamp) -> Self {
        let cx = Context::new(Now { elapsed: Duration::ZERO, wall }, init);
        let (tabs, typed_ahead, banner, chore, buffer) = Default::default();
        Self { cx, tabs, typed_ahead, banner, ripple: None, chore, buffer, is_drawn: false }
    }

    /// Opens the first screens.
    pub fn begin(&mut self, open: impl FnOnce(&mut Context)) {
        open(&mut self.cx);
        self.settle();
    }

    pub fn colours(&self) -> Colours {
        self.cx.appearance.terminal.colours
    }

    pub fn modes(&self) -> Modes {
        Modes {
            has_mouse: self.cx.appearance.preference("mouse") == "on",
            is_live: self.tabs.top().is_some_and(DynScreen::is_live),
        }
    }

    /// The music that should be playing, and the volume of all sound from 0 to 100.
    pub fn sound(&self) -> (Option<Sound>, u8) {
        let option = self.tabs.game().and_then(|game| game.music_option);
        let is_wanted = match self.cx.appearance.preference("music") {
            "off" => false,
            chosen => option.is_none_or(|option| option == chosen),
        };
        let music = self.tabs.base().and_then(DynScreen::music);
        (music.filter(|_| is_wanted), self.cx.appearance.volume())
    }

    /// Stops any game that is running in real time.
    pub fn pause(&mut self) {
        self.tabs.pause(&mut self.cx);
        self.is_drawn = false;
    }

    pub fn handle(&mut self, input: Input, now: Now) {
        // A debug build can be made to crash, so that tests can see what a crash leaves behind.
        #[cfg(all(debug_assertions, not(test)))]
        assert!(input != Input::Key(Key::F(17)), "F17 was pressed in a debug build");
        self.cx.now = now;
        self.ripple.take_if(|it| !it.spread(now.elapsed));
        match input {
            Input::Key(Key::Ctrl('c')) => self.cx.quit(),
            Input::Key(Key::Ctrl('z')) => {
                self.pause();
                self.cx.effects.push(Effect::Suspend);
            }
            Input::Key(Key::F(9) | Key::Ctrl('t')) => {
                let other =
                    if self.cx.appearance.preference("sound") == "on" { "off" } else { "on" };
                self.cx.prefer([("sound".into(), other.into())].into());
                self.cx.sound(sound::CLICK);
                self.banner.remark(format!("Sound is {other}."));
            }
            Input::Release(_) | Input::Drag(_) if !self.modes().is_live => return,
            Input::Key(Key::Ctrl('l')) => self.cx.effects.push(Effect::Repaint),
            Input::Resize(Size { width, height }) => {
                self.buffer.resize(Rect::new(
                    0,
                    0,
                    width.min(LARGEST.width),
                    height.min(LARGEST.height),
                ));
                self.cx.effects.push(Effect::Repaint);
            }
            Input::Notice(text) => self.warn(text),
            Input::Wake => {}
            Input::Key(Key::Char('q' | 'Q')) if self.is_too_small() => self.cx.quit(),
            _ if self.is_too_small() || self.typed_ahead.len() == TYPE_AHEAD => {}
            _ => {
                self.banner.dismiss(now.elapsed);
                self.typed_ahead.push_back(input);
            }
        }
        self.settle();
        while !self.cx.has_quit && !self.is_too_small() && !self.is_waiting() {
            let Some(input) = self.typed_ahead.pop_front() else { break };
            self.deliver(input);
        }
    }

    /// Has the clerk do something that may take a while, and then brings the screens up to date.
    pub fn run_at_start(&mut self, chore: fn(&PlayerStore)) {
        self.chore = self.cx.run_background(chore);
    }

    /// Shows a warning across the top of the screen.
    pub fn warn(&mut self, text: String) {
        self.banner.post(text, self.cx.now.elapsed);
    }

    /// Has every screen put its affairs in order, as the program is about to end.
    pub fn leave(&mut self) {
        self.tabs.every_layer().for_each(|layer| layer.screen.leave(&mut self.cx));
    }

    /// What the host is asked to do, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.cx.effects)
    }

    /// When to send [`Input::Wake`] if nothing else has happened, counted as [`Now::elapsed`] is.
    pub fn next_wake(&self) -> Option<Duration> {
        let top = self.tabs.top().filter(|_| !self.is_too_small())?;
        top.next_wake().into_iter().chain(self.ripple.as_ref().and_then(Ripple::next_wake)).min()
    }

    /// The screen as it should look now.
    pub fn frame(&mut self) -> &Buffer {
        if !std::mem::replace(&mut self.is_drawn, true) {
            self.draw();
        }
        &self.buffer
    }

    /// How the latest game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.cx.outcome
    }

    /// The name of the latest game, if it is unfinished and safe on the disk.
    pub fn kept_game(&self) -> Option<&'static str> {
        *self.cx.kept.get()?
    }

    /// Whether the next run will not know who this player is.
    pub fn needs_login(&self) -> bool {
        self.cx.account.identity.is_some() && !self.cx.account.is_remembered
    }

    #[cfg(feature = "serve")]
    pub fn has_profile(&self) -> bool {
        self.cx.account.identity.is_some()
    }

    /// The notices that the player has had no time to read.
    pub fn unread_notices(&self) -> Vec<String> {
        self.banner.unread(self.cx.now.elapsed)
    }

    fn is_too_small(&self) -> bool {
        self.buffer.area.width < SMALLEST.width || self.buffer.area.height < SMALLEST.height
    }

    /// Whether keys would only be held until a job has answered.
    pub fn is_waiting(&self) -> bool {
        !self.is_too_small() && self.tabs.top().is_some_and(DynScreen::is_waiting)
    }

    fn deliver(&mut self, input: Input) {
        if self.tabs.stack().last().is_some_and(|top| top.needs_layout(&input)) {
            self.frame();
        }
        if let Input::Click(at) = input
            && self.tabs.base().is_some_and(DynScreen::ripples)
        {
            self.ripple = Ripple::new(at, &self.cx);
        }
        match input {
            Input::Key(Key::Ctrl(key @ ('n' | 'p'))) if self.tabs.has_arcade() => {
                self.tabs.turn(key == 'p', &mut self.cx)
            }
            Input::Click(at) if self.tabs.click(at, &mut self.cx) => {}
            _ => {
                if let Some(top) = self.tabs.stack().last_mut() {
                    top.handle(input, &mut self.cx);
                }
            }
        }
        self.settle();
    }

    /// Takes the steps that screens have asked for, and wakes whichever ends up on top.
    fn settle(&mut self) {
        if self.chore.take().is_some() {
            self.tabs.every_layer().for_each(|layer| layer.screen.refresh(&mut self.cx));
        }
        loop {
            while !self.cx.steps.is_empty() {
                let step = self.cx.steps.remove(0);
                self.tabs.take(step, &mut self.cx);
            }
            self.cx.open_games = self.tabs.games();
            let is_too_small = self.is_too_small();
            match self.tabs.stack().last_mut() {
                // Until its size is known the window is empty, which is no reason to pause.
                Some(_) if self.buffer.area.is_empty() => {}
                Some(top) if is_too_small => top.screen.pause(&mut self.cx),
                Some(top) => top.screen.wake(&mut self.cx),
                None => self.cx.quit(),
            }
            if self.cx.steps.is_empty() {
                break;
            }
        }
        self.is_drawn = false;
    }

    fn draw(&mut self) {
        let is_too_small = self.is_too_small();
        let mut canvas = Canvas::new(&mut self.buffer, &self.cx.appearance);
        let area = canvas.area();
        if is_too_small {
            canvas.fill(area, canvas.theme.text);
            let (wanted, have) = (SMALLEST, area.as_size());
            let plea = format!(
                "Too small: Helo needs {} x {}, and this window is {} x {}.",
                wanted.width, wanted.height, have.width, have.height
            );
            canvas.paragraph(area, &plea, canvas.theme.text);
        } else {
            let mut layers = std::mem::take(self.tabs.stack());
            let (lowest, count) = (
                layers.iter().rposition(|layer| !layer.screen.is_popup()).unwrap_or(0),
                layers.len(),
            );
            let has_arcade = self.tabs.has_arcade() || self.tabs.is_in_arcade();
            for (index, layer) in layers.iter_mut().enumerate().skip(lowest) {
                if index > lowest {
                    canvas.darken(area);
                }
                let strip = layer.draw(canvas.reborrow(), &self.cx.account, index + 1 == count);
                if index == lowest {
                    self.tabs.draw(&mut canvas, strip.filter(|_| has_arcade));
                }
            }
            *self.tabs.stack() = layers;
            self.ripple.iter().for_each(|it| it.draw(&mut canvas));
            self.banner.draw(&mut canvas);
        }
        self.cx.appearance.make_showable(&mut self.buffer);
    }
}
