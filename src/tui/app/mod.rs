//! The app: the open screens, and what applies to all of them, such as the size of the window,
//! warnings, and the keys that work everywhere.

mod draw;
mod presence;

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::jobs::Pending;
use super::screen::{AppInit, Context, DynScreen, Effect, Now};
use super::tabs::Tabs;
use super::widgets::{Banner, Ripple};
use super::{Input, InputModes, Key};
use crate::gfx::render::ImageLayer;
use crate::matches::MatchClient;
use crate::model::Outcome;
use crate::play::{PlayerStore, Sound, sound};
use crate::store::{Id, Timestamp};

/// The smallest window that can be played in.
const MIN_WINDOW: Size = Size::new(40, 16);
/// No more of a window than this is used, so that a huge one cannot take unbounded memory.
const MAX_WINDOW: Size = Size::new(1_000, 400);
/// The most inputs that are queued while the top screen waits for a job.
const MAX_QUEUED_INPUTS: usize = 4_096;

/// The whole interface for one player.
///
/// A host drives it in a loop: pass an input to [`handle`](Self::handle), carry out the
/// [effects](Self::take_effects), paint the [`frame`](Self::frame), and sleep until the next input
/// or [`next_wake`](Self::next_wake).
pub struct App {
    cx: Context,
    tabs: Tabs,
    /// Inputs that have not been passed to a screen yet, oldest first.
    queued_inputs: VecDeque<Input>,
    /// The autosave ids of the open games that another window has taken over.
    taken_over: BTreeSet<Id>,
    banner: Banner,
    ripple: Option<Ripple>,
    /// The job that was given to [`run_at_start`](Self::run_at_start).
    startup_job: Pending<()>,
    buffer: Buffer,
    images: ImageLayer,
    /// True if `buffer` and `images` may be out of date.
    needs_redraw: bool,
}

impl App {
    /// Creates an app with no screens. Its window is empty until the first [`Input::Resize`].
    pub fn new(init: AppInit, start_time: Timestamp) -> Self {
        Self {
            cx: Context::new(Now { elapsed: Duration::ZERO, wall_clock: start_time }, init),
            tabs: Tabs::default(),
            queued_inputs: VecDeque::new(),
            taken_over: BTreeSet::new(),
            banner: Banner::default(),
            ripple: None,
            startup_job: Pending::default(),
            buffer: Buffer::default(),
            images: ImageLayer::default(),
            needs_redraw: true,
        }
    }

    /// Calls `open`, which should open the first screens.
    pub fn open_first_screens(&mut self, open: impl FnOnce(&mut Context)) {
        open(&mut self.cx);
        self.update_screens();
    }

    /// Connects the app to the host's match service.
    pub fn connect_to_matches(&mut self, client: MatchClient) {
        self.cx.matches = Some(client);
    }

    /// Tells the app whether the host is too busy to draw the animation of each move.
    #[cfg(any(feature = "serve", test))]
    pub fn set_host_busy(&mut self, is_busy: bool) {
        self.cx.is_host_busy = is_busy;
    }

    /// Runs a slow job in the background, and refreshes every screen when it has finished.
    pub fn run_at_start(&mut self, job: fn(&PlayerStore)) {
        self.startup_job = self.cx.run_background(job);
    }

    /// Handles one input, which arrived at the time `now`.
    pub fn handle(&mut self, input: Input, now: Now) {
        // A debug build can be made to crash, so that tests can see what a crash leaves behind.
        #[cfg(all(debug_assertions, not(test)))]
        assert!(input != Input::Key(Key::F(17)), "F17 was pressed in a debug build");

        self.pause_after_sleep(now);
        self.cx.now = now;
        self.update_ripple();

        match input {
            Input::Key(Key::Ctrl('c')) => self.cx.quit(),
            Input::Key(Key::Ctrl('z')) => {
                self.pause();
                self.cx.effects.push(Effect::Suspend);
            }
            Input::Key(Key::F(9) | Key::Ctrl('t')) => self.toggle_sound(),
            Input::Key(Key::Ctrl('l')) => self.cx.effects.push(Effect::Repaint),
            Input::Key(Key::Char('q' | 'Q')) if self.is_too_small() => self.cx.quit(),
            Input::KeyRelease(_) if !self.input_modes().wants_key_releases => return,
            Input::KeyRelease(_) => {
                self.cx.has_key_releases = true;
                self.queue(input);
            }
            // A release may end a press that is still in the queue.
            Input::Drag(None)
                if self.tabs.hold_time().is_some() || !self.queued_inputs.is_empty() =>
            {
                self.queued_inputs.push_back(input);
            }
            Input::Drag(_) if !self.input_modes().is_real_time => return,
            Input::Hover(_) if !self.input_modes().wants_hover => return,
            // Reports may still arrive after the mouse has been switched off.
            _ if input.is_from_mouse() && !self.input_modes().wants_mouse => return,
            Input::Focus(has_focus) => self.change_focus(has_focus),
            Input::Resize(size) => self.resize(size),
            Input::Notice(notice) => self.handle_notice(notice),
            Input::Wake => {}
            _ => self.queue(input),
        }

        self.update_screens();
        while !self.cx.has_quit && !self.is_too_small() && !self.is_waiting() {
            let Some(input) = self.queued_inputs.pop_front() else { break };
            self.dispatch(input);
        }
    }

    /// Shows a warning across the top of the window.
    pub fn warn(&mut self, text: String) {
        self.banner.warn(text, self.cx.now.elapsed);
        self.needs_redraw = true;
    }

    /// Shows a message across the top of the window, until the next key.
    pub fn show_status(&mut self, text: String) {
        self.banner.set_status(text);
        self.needs_redraw = true;
    }

    /// Pauses any game that is running in real time.
    pub fn pause(&mut self) {
        self.tabs.pause(&mut self.cx);
        self.needs_redraw = true;
    }

    /// Tells every screen that the program is about to end, so that games can be autosaved. The
    /// host must still carry out the resulting effects.
    pub fn shut_down(&mut self) {
        for open in self.tabs.all_screens() {
            open.screen.shut_down(&mut self.cx);
        }
        self.cx.end_broadcast();
    }

    /// Returns what the host has been asked to do since the last call, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.cx.effects)
    }

    /// Returns when the host should send [`Input::Wake`] if nothing else has happened by then. The
    /// time is measured in the same way as [`Now::elapsed`].
    pub fn next_wake(&self) -> Option<Duration> {
        if self.is_too_small() {
            return None;
        }
        let screen_wake = self.tabs.top_screen()?.next_wake();
        let ripple_wake = self.ripple.as_ref().and_then(Ripple::next_wake);
        [screen_wake, ripple_wake, self.tabs.hold_time()].into_iter().flatten().min()
    }

    /// Returns true if the top screen is waiting for a job, so that input would only be queued.
    pub fn is_waiting(&self) -> bool {
        !self.is_too_small() && self.tabs.top_screen().is_some_and(DynScreen::is_waiting)
    }

    /// Returns the kinds of input that the terminal should report at the moment.
    pub fn input_modes(&self) -> InputModes {
        InputModes {
            wants_mouse: self.cx.appearance.is_on("mouse"),
            wants_hover: self.tabs.top_screen().is_some_and(DynScreen::uses_hover),
            wants_key_releases: self.tabs.top_screen().is_some_and(DynScreen::uses_key_releases),
            is_real_time: self.tabs.top_screen().is_some_and(DynScreen::is_real_time),
        }
    }

    /// Returns the music that should be playing, and the volume of all sound from 0 to 100.
    pub fn music_and_volume(&self) -> (Option<Sound>, u8) {
        let required_option = self.tabs.active_game().and_then(|game| game.music_option);
        let wants_music = match self.cx.appearance.preference("music") {
            "off" => false,
            chosen => required_option.is_none_or(|required| required == chosen),
        };
        let music =
            if wants_music { self.tabs.base_screen().and_then(DynScreen::music) } else { None };
        (music, self.cx.appearance.volume())
    }

    /// Returns the outcome of the latest game, if that game has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.cx.outcome
    }

    /// Returns which game was played last, such as `maze`, if it is unfinished and was autosaved.
    pub fn autosaved_game(&self) -> Option<&'static str> {
        self.cx.autosaved_game.get().copied().flatten()
    }

    /// Returns true if the player has a profile, and will have to log in to it next time.
    pub fn needs_login(&self) -> bool {
        self.cx.account.identity.is_some() && !self.cx.account.is_remembered
    }

    /// Returns true if the player is logged in, and false for a guest.
    #[cfg(feature = "serve")]
    pub fn has_profile(&self) -> bool {
        self.cx.account.identity.is_some()
    }

    /// Returns the warnings that the player has not had time to read.
    pub fn unread_warnings(&self) -> Vec<String> {
        self.banner.unread(self.cx.now.elapsed)
    }

    fn is_too_small(&self) -> bool {
        self.buffer.area.width < MIN_WINDOW.width || self.buffer.area.height < MIN_WINDOW.height
    }

    fn resize(&mut self, size: Size) {
        let width = size.width.min(MAX_WINDOW.width);
        let height = size.height.min(MAX_WINDOW.height);
        self.buffer.resize(Rect::new(0, 0, width, height));
        self.cx.effects.push(Effect::Repaint);
    }

    fn toggle_sound(&mut self) {
        let value = if self.cx.appearance.is_on("sound") { "off" } else { "on" };
        self.cx.set_preferences([("sound".into(), value.into())].into());
        self.cx.play_sound(sound::CLICK);
        self.banner.set_status(format!("Sound is {value}."));
    }

    fn update_ripple(&mut self) {
        if let Some(ripple) = &mut self.ripple {
            ripple.update(self.cx.now.elapsed);
            if ripple.is_over() {
                self.ripple = None;
            }
        }
    }

    /// Queues an input for the top screen. It is dropped if the screen is hidden because the window
    /// is too small, or if the queue is full.
    fn queue(&mut self, input: Input) {
        if !self.is_too_small() && self.queued_inputs.len() < MAX_QUEUED_INPUTS {
            if !matches!(input, Input::Hover(_)) {
                self.banner.dismiss(self.cx.now.elapsed);
            }
            self.queued_inputs.push_back(input);
        }
    }

    /// Passes an input to the tabs, or else to the top screen.
    fn dispatch(&mut self, input: Input) {
        if self.tabs.top_mut().is_some_and(|top| top.needs_layout(&input)) {
            self.redraw_if_needed();
        }
        if let Input::Click(position) = input
            && self.tabs.base_screen().is_some_and(DynScreen::has_ripples)
        {
            self.ripple = Ripple::new(position, &self.cx);
        }

        if !self.tabs.handle(&input, &mut self.cx)
            && let Some(top) = self.tabs.top_mut()
        {
            top.handle(input, &mut self.cx);
        }
        if let Some(key) = self.cx.repeated_key.take() {
            self.queued_inputs.push_front(Input::Key(key));
        }
        self.update_screens();
    }

    /// Opens and closes screens as requested, and updates whichever one ends up on top. An update
    /// may open or close more screens, so this repeats until no request is left.
    fn update_screens(&mut self) {
        if self.startup_job.take().is_some() {
            for open in self.tabs.all_screens() {
                open.screen.refresh(&mut self.cx);
            }
        }

        loop {
            while let Some(navigation) = self.cx.navigations.pop_front() {
                self.tabs.navigate(navigation, &mut self.cx);
            }
            self.cx.open_game_count = self.tabs.game_count();
            self.close_game_if_taken_over();
            if !self.cx.navigations.is_empty() {
                continue;
            }

            let is_too_small = self.is_too_small();
            match self.tabs.top_mut() {
                // The window is empty until its size is known, which is no reason to pause.
                Some(_) if self.buffer.area.is_empty() => {}
                Some(top) if is_too_small => top.screen.pause(&mut self.cx),
                Some(top) => top.update(&mut self.cx),
                None => self.cx.quit(),
            }
            if self.cx.navigations.is_empty() {
                break;
            }
        }
        self.needs_redraw = true;
    }
}
