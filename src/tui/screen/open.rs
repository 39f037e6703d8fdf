//! A screen on the stack. This turns keys and clicks into its commands, and holds its focus.

use ratatui::layout::{Position, Rect};

use super::Context;
use super::adapter::DynScreen;
use crate::play::{Account, sound};
use crate::tui::any_command::AnyCommand;
use crate::tui::canvas::Canvas;
use crate::tui::commands::Binding;
use crate::tui::frame::{Target, UntypedFrame};
use crate::tui::text_field::TextField;
use crate::tui::{Appearance, Input, Key};

pub struct OpenScreen {
    pub screen: Box<dyn DynScreen>,
    /// The command of the button or text field that has the keyboard's focus.
    focus: Option<AnyCommand>,
    /// What can be clicked in the last frame, in the order of drawing.
    targets: Vec<Target>,
}

impl OpenScreen {
    pub fn new(screen: Box<dyn DynScreen>) -> Self {
        Self { focus: screen.first_focus(), screen, targets: Vec::new() }
    }

    /// Draws the screen, and returns where the tabs may go.
    pub fn draw(&mut self, mut canvas: Canvas, account: &Account, is_top: bool) -> Option<Rect> {
        let frame = self.screen.draw(UntypedFrame {
            bindings: self.bindings(canvas.appearance, account),
            canvas: canvas.reborrow(),
            account,
            focus: self.focus.clone(),
            is_top,
            targets: Vec::new(),
            tab_strip: None,
        });
        self.targets = frame.targets;
        frame.tab_strip
    }

    /// Returns true if `input` refers to something drawn, so that the frame must be up to date.
    pub fn needs_layout(&self, input: &Input) -> bool {
        match *input {
            Input::Click(_) | Input::Inspect(_) | Input::Key(Key::Tab | Key::BackTab) => true,
            // An arrow key that has no command moves the focus.
            Input::Key(key) if key.is_arrow() => {
                self.screen.commands().iter().all(|binding| !binding.keys.contains(&key))
            }
            _ => false,
        }
    }

    pub fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Key(key) => self.press(key, cx),
            Input::Click(at) => self.click(at, cx),
            Input::Inspect(at) => {
                if let Some(command) = self.command_at(at) {
                    self.screen.inspect(&command, cx);
                }
            }
            Input::Drag(at) => self.screen.drag(at),
            Input::Release(key) => {
                if let Some(command) = self.bound_to(key, cx) {
                    self.screen.release(&command);
                }
            }
            Input::Paste(text) => {
                if let Some(field) = self.focused_field() {
                    field.insert(text.trim_matches(['\r', '\n']));
                }
            }
            Input::Resize(_) | Input::Notice(_) | Input::Wake => {}
        }
    }

    /// The commands that this player can give now, with the keys that they chose.
    fn bindings(&self, appearance: &Appearance, account: &Account) -> Vec<Binding<AnyCommand>> {
        let mut bindings = appearance.rebind(self.screen.commands());
        bindings.retain(|binding| binding.is_open_to(account));
        bindings
    }

    fn bound_to(&self, key: Key, cx: &Context) -> Option<AnyCommand> {
        let key = key.lowercase();
        let mut bindings = self.bindings(&cx.appearance, &cx.account).into_iter();
        bindings.find(|binding| binding.keys.contains(&key)).map(|binding| binding.command)
    }

    fn focused_field(&mut self) -> Option<&mut TextField> {
        self.screen.field(self.focus.as_ref()?)
    }

    fn press(&mut self, key: Key, cx: &mut Context) {
        if self.screen.intercept_key(key, cx) {
            return;
        }
        let focused_button = if self.focused_field().is_some() { None } else { self.focus.clone() };
        if key == Key::Enter && focused_button.is_none() {
            // In a form, Enter first goes to the next field that is still empty.
            let blank = self.screen.next_blank();
            if blank.is_some() && blank != self.focus {
                return self.set_focus(blank);
            }
        }
        if let Some(button) = focused_button
            && matches!(key, Key::Enter | Key::Char(' '))
            && self.screen.commands().iter().any(|binding| binding.command == button)
        {
            cx.sound(sound::CLICK);
            return self.screen.run(&button, cx);
        }
        if let Some(command) = self.bound_to(key, cx) {
            return self.screen.run(&command, cx);
        }
        if self.focused_field().is_some_and(|field| field.press(key)) {
            return;
        }
        match key {
            Key::Tab | Key::Down | Key::Right => self.focus_next(self.tab_stops()),
            Key::BackTab | Key::Up | Key::Left => {
                self.focus_next(self.tab_stops().into_iter().rev().collect())
            }
            Key::Esc => self.set_focus(self.screen.first_focus()),
            _ => {}
        }
    }

    fn tab_stops(&self) -> Vec<AnyCommand> {
        let stops = self.targets.iter().filter(|target| target.takes_focus);
        stops.map(|target| target.command.clone()).collect()
    }

    /// Moves the focus to the next of `stops`, or from the last back to the first.
    fn focus_next(&mut self, stops: Vec<AnyCommand>) {
        let current = stops.iter().position(|stop| Some(stop) == self.focus.as_ref());
        let next = current.and_then(|index| stops.get(index + 1));
        self.set_focus(next.or(stops.first()).cloned());
    }

    fn set_focus(&mut self, focus: Option<AnyCommand>) {
        self.focus = focus;
        if let Some(field) = self.focused_field() {
            field.select_all();
        }
    }

    /// The command of the topmost target at a place.
    fn command_at(&self, at: Position) -> Option<AnyCommand> {
        let target = self.targets.iter().rfind(|target| target.area.contains(at))?;
        Some(target.command.clone())
    }

    fn click(&mut self, at: Position, cx: &mut Context) {
        match self.command_at(at) {
            Some(command) if self.screen.field(&command).is_some() => self.set_focus(Some(command)),
            Some(command) => {
                cx.sound(sound::CLICK);
                self.screen.run(&command, cx);
            }
            None => self.screen.drag(Some(at)),
        }
    }
}
