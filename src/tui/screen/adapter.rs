//! A screen on the stack: it turns keys and clicks into the screen's commands, and holds the focus.

use std::time::Duration;

use ratatui::layout::{Position, Rect};

use super::{Context, Screen};
use crate::play::{Account, Sound, sound};
use crate::store::Id;
use crate::tui::canvas::Canvas;
use crate::tui::commands::Binding;
use crate::tui::frame::{Frame, Target};
use crate::tui::{Appearance, Input, Key};

/// A screen of any type.
pub trait DynScreen: Send {
    fn is_popup(&self) -> bool;
    fn ripples(&self) -> bool;
    /// Draws, and returns where the tabs may go.
    fn draw(&mut self, canvas: Canvas, account: &Account, is_top: bool) -> Option<Rect>;
    /// Whether `input` is about something drawn, so that the drawing must be up to date.
    fn needs_layout(&self, input: &Input) -> bool;
    fn handle(&mut self, input: Input, cx: &mut Context);
    fn wake(&mut self, cx: &mut Context);
    fn refresh(&mut self, cx: &mut Context);
    fn leave(&mut self, cx: &mut Context);
    fn next_wake(&self) -> Option<Duration>;
    fn is_waiting(&self) -> bool;
    fn pause(&mut self, cx: &mut Context);
    fn is_live(&self) -> bool;
    fn autosave_id(&self) -> Option<Id>;
    fn music(&self) -> Option<Sound>;
}

pub struct ScreenAdapter<S: Screen> {
    screen: S,
    focus: Option<S::Command>,
    /// What was last drawn that can be clicked, in the order of drawing.
    targets: Vec<Target<S::Command>>,
}

impl<S: Screen> ScreenAdapter<S> {
    pub fn new(screen: S) -> Self {
        Self { focus: screen.first_focus(), screen, targets: Vec::new() }
    }

    /// The commands that this player can give now, with the keys that they chose.
    fn bindings(&self, appearance: &Appearance, account: &Account) -> Vec<Binding<S::Command>> {
        let mut bindings = appearance.rebind(self.screen.commands());
        bindings.retain(|it| it.is_open_to(account));
        bindings
    }

    fn bound_to(&self, key: Key, cx: &Context) -> Option<S::Command> {
        let key = key.lowercase();
        self.bindings(&cx.appearance, &cx.account)
            .into_iter()
            .find(|it| it.keys.contains(&key))
            .map(|it| it.command)
    }

    fn press(&mut self, key: Key, cx: &mut Context) {
        if self.screen.intercept_key(key, cx) {
            return;
        }
        let button = self.focus.filter(|&it| self.screen.field(it).is_none());
        let blank =
            self.screen.next_blank().filter(|&it| button.is_none() && self.focus != Some(it));
        if key == Key::Enter && blank.is_some() {
            return self.set_focus(blank);
        }
        let is_offered =
            |button: &S::Command| self.screen.commands().iter().any(|it| it.command == *button);
        let pressed =
            button.filter(|_| matches!(key, Key::Enter | Key::Char(' '))).filter(is_offered);
        if pressed.is_some() {
            cx.sound(sound::CLICK);
        }
        if let Some(command) = pressed.or_else(|| self.bound_to(key, cx)) {
            return self.screen.run(command, cx);
        }
        if self.focus.and_then(|it| self.screen.field(it)).is_some_and(|field| field.press(key)) {
            return;
        }
        match key {
            Key::Tab | Key::Down | Key::Right => self.shift_focus(false),
            Key::BackTab | Key::Up | Key::Left => self.shift_focus(true),
            Key::Esc => self.set_focus(self.screen.first_focus()),
            _ => {}
        }
    }

    fn shift_focus(&mut self, is_backwards: bool) {
        let stops = self.targets.iter().filter(|it| it.takes_focus).map(|it| it.command);
        let mut stops: Vec<_> = stops.collect();
        if is_backwards {
            stops.reverse();
        }
        let after = stops.iter().skip_while(|&&it| Some(it) != self.focus).nth(1);
        self.set_focus(after.or(stops.first()).copied());
    }

    fn set_focus(&mut self, focus: Option<S::Command>) {
        self.focus = focus;
        if let Some(field) = focus.and_then(|it| self.screen.field(it)) {
            field.select_all();
        }
    }

    fn command_at(&self, at: Position) -> Option<S::Command> {
        self.targets.iter().rfind(|target| target.area.contains(at)).map(|target| target.command)
    }

    fn click(&mut self, at: Position, cx: &mut Context) {
        match self.command_at(at) {
            Some(field) if self.screen.field(field).is_some() => self.set_focus(Some(field)),
            Some(command) => {
                cx.sound(sound::CLICK);
                self.screen.run(command, cx);
            }
            None => self.screen.drag(Some(at)),
        }
    }
}

impl<S: Screen> DynScreen for ScreenAdapter<S> {
    fn is_popup(&self) -> bool {
        S::IS_POPUP
    }

    fn ripples(&self) -> bool {
        S::RIPPLES
    }

    fn draw(&mut self, mut canvas: Canvas, account: &Account, is_top: bool) -> Option<Rect> {
        let commands = self.bindings(canvas.appearance, account);
        let mut frame = Frame::new(canvas.reborrow(), account, commands, self.focus, is_top);
        self.screen.draw(&mut frame);
        let (targets, tab_strip) = frame.finish();
        self.targets = targets;
        tab_strip
    }

    fn needs_layout(&self, input: &Input) -> bool {
        match *input {
            Input::Click(_) | Input::Inspect(_) | Input::Key(Key::Tab | Key::BackTab) => true,
            Input::Key(key) => {
                key.is_arrow() && self.screen.commands().iter().all(|it| !it.keys.contains(&key))
            }
            _ => false,
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Key(key) => self.press(key, cx),
            Input::Click(at) => self.click(at, cx),
            Input::Inspect(at) => {
                self.command_at(at).into_iter().for_each(|it| self.screen.inspect(it, cx))
            }
            Input::Drag(at) => self.screen.drag(at),
            Input::Release(key) => {
                self.bound_to(key, cx).into_iter().for_each(|it| self.screen.release(it))
            }
            Input::Paste(text) => {
                if let Some(field) = self.focus.and_then(|it| self.screen.field(it)) {
                    field.insert(text.trim_matches(['\r', '\n']));
                }
            }
            Input::Resize(_) | Input::Notice(_) | Input::Wake => {}
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.screen.wake(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.screen.refresh(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.screen.leave(cx);
    }

    fn next_wake(&self) -> Option<Duration> {
        self.screen.next_wake()
    }

    fn is_waiting(&self) -> bool {
        self.screen.is_waiting()
    }

    fn pause(&mut self, cx: &mut Context) {
        self.screen.pause(cx);
    }

    fn is_live(&self) -> bool {
        self.screen.is_live()
    }

    fn autosave_id(&self) -> Option<Id> {
        self.screen.autosave_id()
    }

    fn music(&self) -> Option<Sound> {
        self.screen.music()
    }
}
