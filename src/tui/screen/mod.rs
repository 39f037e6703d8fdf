//! What a screen is, and what it can ask of the app.
//!
//! A [`Screen`] is handed a [`Context`], through which it opens other screens and other games. So
//! these types refer to each other, and share one module.

mod adapter;
mod card;
mod context;
mod open;

use std::time::Duration;

pub use adapter::DynScreen;
pub use card::GameCard;
pub use context::{AppInit, Context, Effect, Now, Step};
pub use open::OpenScreen;
use ratatui::layout::Position;

use super::Key;
use super::commands::Binding;
use super::frame::Frame;
use super::text_field::TextField;
use crate::play::Sound;
use crate::store::Id;
use crate::tui::ScreenCommand;

/// A screen deals only in its own commands. Keys, clicks and focus are turned into them for it.
pub trait Screen: Send + 'static {
    type Command: ScreenCommand;

    /// Whether the screen beneath shows round it. If not, it must draw every cell of the window.
    const IS_POPUP: bool;
    /// Whether a click on it, or on a popup over it, leaves a ripple.
    const RIPPLES: bool = false;

    /// The commands that can be given now.
    fn commands(&self) -> Vec<Binding<Self::Command>>;

    fn draw(&mut self, frame: &mut Frame<Self::Command>);

    fn run(&mut self, command: Self::Command, cx: &mut Context);

    /// What has the focus when the screen opens.
    fn first_focus(&self) -> Option<Self::Command> {
        None
    }

    /// The text field that `command` stands for, if it is one.
    fn field(&mut self, _command: Self::Command) -> Option<&mut TextField> {
        None
    }

    /// The field that must be filled in next. Enter in another goes there, and gives no command.
    fn next_blank(&self) -> Option<Self::Command> {
        None
    }

    /// Offered every key first. It returns whether it has taken it.
    fn intercept_key(&mut self, _key: Key, _cx: &mut Context) -> bool {
        false
    }

    /// Called on a right click where a click would give `command`.
    fn inspect(&mut self, _command: Self::Command, _cx: &mut Context) {}

    /// Called when the key that gives `command` comes up.
    fn release(&mut self, _command: Self::Command) {}

    /// Called while the mouse is held somewhere that is no button, and with `None` when it is let go.
    fn drag(&mut self, _at: Option<Position>) {}

    /// Called when the player is about to be unable to play.
    fn pause(&mut self, _cx: &mut Context) {}

    /// Whether it is running in real time.
    fn is_live(&self) -> bool {
        false
    }

    /// The name under which the game on this screen is kept.
    fn autosave_id(&self) -> Option<Id> {
        None
    }

    fn music(&self) -> Option<Sound> {
        None
    }

    /// Called on the top screen after anything has happened, to act on answers and on the time.
    fn wake(&mut self, _cx: &mut Context) {}

    /// Called when what the screen has read from the store may be out of date.
    fn refresh(&mut self, _cx: &mut Context) {}

    /// Called when the program is about to end.
    fn leave(&mut self, _cx: &mut Context) {}

    /// When the screen next changes by itself. With `None` the program is fully idle.
    fn next_wake(&self) -> Option<Duration> {
        None
    }

    /// Whether it cannot take commands until a job has answered. Keys typed ahead are held.
    fn is_waiting(&self) -> bool {
        false
    }
}
