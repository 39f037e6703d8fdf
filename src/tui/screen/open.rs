//! A screen that is open. This turns keys and clicks into the screen's commands, and keeps track of
//! the keyboard's focus.

use std::time::Duration;

use ratatui::layout::{Position, Rect};

use super::Context;
use super::adapter::DynScreen;
use super::focus::next_focus;
use crate::play::{Account, sound};
use crate::tui::any_command::AnyCommand;
use crate::tui::canvas::Canvas;
use crate::tui::commands::Binding;
use crate::tui::frame::{ClickTarget, UntypedFrame};
use crate::tui::text_field::TextField;
use crate::tui::{Appearance, Input, Key, TerminalCursor, latin_letter};

/// How long the mouse button must stay down to count as held.
const HOLD_TIME: Duration = Duration::from_millis(400);

/// A press of the mouse button that is not yet known to be a click or a hold.
struct Press {
    command: AnyCommand,
    /// The time at which it becomes a hold.
    held_at: Duration,
}

/// A screen on a tab's stack, with the state that the app keeps for it.
pub struct OpenScreen {
    pub screen: Box<dyn DynScreen>,
    /// The command of the button or text field that has the keyboard's focus.
    focus: Option<AnyCommand>,
    /// What could be clicked in the last frame, in the order of drawing.
    targets: Vec<ClickTarget>,
    /// Where the last frame put the terminal's cursor.
    pub cursor: Option<TerminalCursor>,
    press: Option<Press>,
}

impl OpenScreen {
    pub fn new(screen: Box<dyn DynScreen>) -> Self {
        Self {
            focus: screen.initial_focus(),
            screen,
            targets: Vec::new(),
            cursor: None,
            press: None,
        }
    }

    /// Returns when the mouse button will count as held, if it is down on something that can be.
    pub fn hold_time(&self) -> Option<Duration> {
        self.press.as_ref().map(|press| press.held_at)
    }

    /// Inspects whatever the mouse button has been held on, and then updates the screen.
    pub fn update(&mut self, cx: &mut Context) {
        if let Some(press) = self.press.take_if(|press| cx.now.elapsed >= press.held_at) {
            self.screen.inspect(&press.command, cx);
        }
        self.screen.update(cx);
    }

    /// Draws the screen. Returns the row that it reserved for the tab strip, if it reserved one.
    pub fn draw(&mut self, mut canvas: Canvas, account: &Account, is_top: bool) -> Option<Rect> {
        let frame = self.screen.draw(UntypedFrame {
            bindings: self.bindings(canvas.appearance, account),
            canvas: canvas.reborrow(),
            account,
            focus: self.focus.clone(),
            is_top,
            targets: Vec::new(),
            tab_strip: None,
            cursor: None,
        });
        self.targets = frame.targets;
        self.cursor = frame.cursor;
        frame.tab_strip
    }

    /// Returns true if the effect of `input` depends on what is drawn where, so that the frame must
    /// be brought up to date first.
    pub fn needs_layout(&self, input: &Input) -> bool {
        match *input {
            Input::Click(_)
            | Input::RightClick(_)
            | Input::Hover(_)
            | Input::Key(Key::Tab | Key::BackTab) => true,
            // An arrow key that has no command moves the focus.
            Input::Key(key) if key.without_word().is_arrow() => {
                self.screen.commands().iter().all(|binding| !binding.keys.contains(&key))
            }
            _ => false,
        }
    }

    /// Passes a key, a mouse event or pasted text to the screen.
    pub fn handle(&mut self, input: Input, cx: &mut Context) {
        // Anything but a move of the mouse shows that the button is up again.
        let is_move = matches!(input, Input::Drag(Some(_)) | Input::Hover(_));
        if !is_move && let Some(press) = self.press.take() {
            self.press_button(&press.command, cx);
        }
        match input {
            Input::Key(key) => self.handle_key(key, cx),
            Input::Click(position) => self.handle_click(position, cx),
            Input::RightClick(position) => {
                if let Some(command) = self.command_at(position) {
                    self.screen.inspect(&command, cx);
                }
            }
            Input::Hover(position) => self.screen.hover(self.command_at(position)),
            Input::Drag(position) => self.screen.drag(position),
            Input::KeyRelease(key) => {
                if let Some(command) = self.command_for_key(key, cx) {
                    self.screen.key_released(&command);
                }
            }
            Input::Paste(text) => {
                if let Some(field) = self.focused_field() {
                    field.insert(text.trim_matches(['\r', '\n']));
                }
            }
            Input::Resize(_) | Input::Focus(_) | Input::Notice(_) | Input::Wake => {}
        }
    }

    /// Offers a key to the screen itself, the focused button, the bindings and the focused text
    /// field, in that order. A key that none of them uses may move the focus.
    fn handle_key(&mut self, key: Key, cx: &mut Context) {
        let key = if self.focused_field().is_some() { key } else { key.without_word() };
        if self.screen.intercept_key(key, cx) {
            return;
        }

        let focused_button = if self.focused_field().is_some() { None } else { self.focus.clone() };
        if key == Key::Enter && focused_button.is_none() {
            // In a form, Enter first goes to the next field that is still empty.
            let empty_field = self.screen.next_empty_field();
            if empty_field.is_some() && empty_field != self.focus {
                return self.set_focus(empty_field);
            }
        }
        if let Some(button) = focused_button
            && matches!(key, Key::Enter | Key::Char(' '))
            && self.screen.commands().iter().any(|binding| binding.command == button)
        {
            return self.press_button(&button, cx);
        }

        if let Some(command) = self.command_for_key(key, cx) {
            return self.screen.run(&command, cx);
        }
        if let Some(field) = self.focused_field()
            && field.handle_key(key)
        {
            return;
        }
        self.move_focus(key);
    }

    fn handle_click(&mut self, position: Position, cx: &mut Context) {
        match self.command_at(position) {
            Some(command) if self.screen.text_field(&command).is_some() => {
                self.set_focus(Some(command))
            }
            Some(command) if self.screen.can_hold(&command) => {
                self.press = Some(Press { command, held_at: cx.now.elapsed + HOLD_TIME });
            }
            Some(command) => self.press_button(&command, cx),
            None => self.screen.drag(Some(position)),
        }
    }

    fn press_button(&mut self, command: &AnyCommand, cx: &mut Context) {
        cx.play_sound(sound::CLICK);
        self.screen.run(command, cx);
    }

    /// Returns the commands that this player can give at the moment, with the keys that they chose.
    fn bindings(&self, appearance: &Appearance, account: &Account) -> Vec<Binding<AnyCommand>> {
        let mut bindings = appearance.apply_chosen_keys(self.screen.commands());
        bindings.retain(|binding| binding.is_available_to(account));
        bindings
    }

    fn command_for_key(&mut self, key: Key, cx: &Context) -> Option<AnyCommand> {
        let key = key.lowercase();
        let bindings = self.bindings(&cx.appearance, &cx.account);
        let bound_to = |key| bindings.iter().find(|binding| binding.keys.contains(&key));

        let mut binding = bound_to(key);
        // A character that has no command of its own may stand for another on the same key.
        if binding.is_none()
            && self.focused_field().is_none()
            && let Key::Char(symbol) = key
        {
            binding = match key.number_pad_arrow() {
                // Only a game's controls can be rebound, so digits do not move through menus.
                Some(arrow) => bound_to(arrow).filter(|binding| binding.action.is_some()),
                None => bound_to(Key::Char(latin_letter(symbol))),
            };
        }
        Some(binding?.command.clone())
    }

    /// Returns the command of the topmost target at `position`.
    fn command_at(&self, position: Position) -> Option<AnyCommand> {
        let target = self.targets.iter().rfind(|target| target.area.contains(position))?;
        Some(target.command.clone())
    }

    fn focused_field(&mut self) -> Option<&mut TextField> {
        self.screen.text_field(self.focus.as_ref()?)
    }

    /// Moves the focus on Tab or an arrow key, and puts it back where it started on Esc.
    fn move_focus(&mut self, key: Key) {
        if key == Key::Esc {
            return self.set_focus(self.screen.initial_focus());
        }
        let stops: Vec<_> = self.targets.iter().filter(|target| target.takes_focus).collect();
        let areas: Vec<_> = stops.iter().map(|stop| stop.area).collect();
        let current = stops.iter().position(|stop| Some(&stop.command) == self.focus.as_ref());
        if let Some(next) = next_focus(&areas, current, key) {
            self.set_focus(Some(stops[next].command.clone()));
        }
    }

    /// Moves the focus. A text field that gets it has its text selected.
    fn set_focus(&mut self, focus: Option<AnyCommand>) {
        self.focus = focus;
        if let Some(field) = self.focused_field() {
            field.select_all();
        }
    }
}
