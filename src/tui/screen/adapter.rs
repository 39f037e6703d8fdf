//! Erases a screen's type, so that screens with different types of command can share one stack.

use std::time::Duration;

use ratatui::layout::Position;

use super::{Context, Screen};
use crate::play::Sound;
use crate::store::Id;
use crate::tui::Key;
use crate::tui::any_command::{AnyCommand, ScreenCommand};
use crate::tui::commands::Binding;
use crate::tui::frame::{Frame, UntypedFrame};
use crate::tui::text_field::TextField;

/// A [`Screen`] of any type. Each method stands for that trait's method or constant of the same
/// name, with [`AnyCommand`] in place of the screen's own command type.
pub trait DynScreen: Send {
    fn is_popup(&self) -> bool;
    fn has_ripples(&self) -> bool;
    fn uses_key_releases(&self) -> bool;
    fn commands(&self) -> Vec<Binding<AnyCommand>>;
    fn draw<'a>(&mut self, frame: UntypedFrame<'a>) -> UntypedFrame<'a>;
    fn run(&mut self, command: &AnyCommand, cx: &mut Context);
    fn inspect(&mut self, command: &AnyCommand, cx: &mut Context);
    fn can_hold(&self, command: &AnyCommand) -> bool;
    fn uses_hover(&self) -> bool;
    fn hover(&mut self, command: Option<AnyCommand>);
    fn key_released(&mut self, command: &AnyCommand);
    fn text_field(&mut self, command: &AnyCommand) -> Option<&mut TextField>;
    fn initial_focus(&self) -> Option<AnyCommand>;
    fn next_empty_field(&self) -> Option<AnyCommand>;
    fn update(&mut self, cx: &mut Context);
    fn refresh(&mut self, cx: &mut Context);
    fn shut_down(&mut self, cx: &mut Context);
    fn pause(&mut self, cx: &mut Context);
    fn intercept_key(&mut self, key: Key, cx: &mut Context) -> bool;
    fn drag(&mut self, position: Option<Position>);
    fn next_wake(&self) -> Option<Duration>;
    fn is_waiting(&self) -> bool;
    fn is_real_time(&self) -> bool;
    fn autosave_id(&self) -> Option<Id>;
    fn music(&self) -> Option<Sound>;
}

/// Wraps a [`Screen`] so that it can be used as a [`DynScreen`].
pub struct ScreenAdapter<S>(pub S);

impl<S: Screen> DynScreen for ScreenAdapter<S> {
    fn is_popup(&self) -> bool {
        S::IS_POPUP
    }

    fn has_ripples(&self) -> bool {
        S::HAS_RIPPLES
    }

    fn uses_key_releases(&self) -> bool {
        S::USES_KEY_RELEASES
    }

    fn commands(&self) -> Vec<Binding<AnyCommand>> {
        erase(self.0.commands())
    }

    fn draw<'a>(&mut self, frame: UntypedFrame<'a>) -> UntypedFrame<'a> {
        let mut frame = Frame::new(frame);
        self.0.draw(&mut frame);
        frame.into_untyped()
    }

    fn run(&mut self, command: &AnyCommand, cx: &mut Context) {
        if let Some(command) = command.get() {
            self.0.run(command, cx);
        }
    }

    fn inspect(&mut self, command: &AnyCommand, cx: &mut Context) {
        if let Some(command) = command.get() {
            self.0.inspect(command, cx);
        }
    }

    fn can_hold(&self, command: &AnyCommand) -> bool {
        command.get().is_some_and(|command| self.0.can_hold(command))
    }

    fn uses_hover(&self) -> bool {
        self.0.uses_hover()
    }

    fn hover(&mut self, command: Option<AnyCommand>) {
        self.0.hover(command.and_then(|command| command.get()));
    }

    fn key_released(&mut self, command: &AnyCommand) {
        if let Some(command) = command.get() {
            self.0.key_released(command);
        }
    }

    fn text_field(&mut self, command: &AnyCommand) -> Option<&mut TextField> {
        self.0.text_field(command.get()?)
    }

    fn initial_focus(&self) -> Option<AnyCommand> {
        self.0.initial_focus().map(AnyCommand::new)
    }

    fn next_empty_field(&self) -> Option<AnyCommand> {
        self.0.next_empty_field().map(AnyCommand::new)
    }

    fn update(&mut self, cx: &mut Context) {
        self.0.update(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.0.refresh(cx);
    }

    fn shut_down(&mut self, cx: &mut Context) {
        self.0.shut_down(cx);
    }

    fn pause(&mut self, cx: &mut Context) {
        self.0.pause(cx);
    }

    fn intercept_key(&mut self, key: Key, cx: &mut Context) -> bool {
        self.0.intercept_key(key, cx)
    }

    fn drag(&mut self, position: Option<Position>) {
        self.0.drag(position);
    }

    fn next_wake(&self) -> Option<Duration> {
        self.0.next_wake()
    }

    fn is_waiting(&self) -> bool {
        self.0.is_waiting()
    }

    fn is_real_time(&self) -> bool {
        self.0.is_real_time()
    }

    fn autosave_id(&self) -> Option<Id> {
        self.0.autosave_id()
    }

    fn music(&self) -> Option<Sound> {
        self.0.music()
    }
}

/// Erases the type of each command. This is compiled once for each screen, so it is a plain loop,
/// which makes less code than a chain of iterators.
fn erase<C: ScreenCommand>(bindings: Vec<Binding<C>>) -> Vec<Binding<AnyCommand>> {
    let mut erased = Vec::with_capacity(bindings.len());
    for binding in bindings {
        erased.push(binding.map(AnyCommand::new));
    }
    erased
}
