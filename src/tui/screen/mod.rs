//! What a screen is, and what it can ask of the app.
//!
//! A [`Screen`] is handed a [`Context`], through which it opens other screens and other games. So
//! these types refer to each other, and share one module.

mod adapter;
mod card;
mod context;
mod focus;
mod open;
mod requests;

use std::time::Duration;

pub use adapter::DynScreen;
pub use card::{GameCard, MatchCard};
pub use context::{AppInit, Context, Now};
pub use open::OpenScreen;
use ratatui::layout::Position;
pub use requests::{Effect, Navigation};

use super::Key;
use super::commands::Binding;
use super::frame::Frame;
use super::text_field::TextField;
use crate::play::Sound;
use crate::store::Id;
use crate::tui::ScreenCommand;

/// A page or a popup of the interface, such as a menu, a game in play, or a question.
///
/// A screen deals only in its own commands. It lists them in [`commands`](Self::commands), gives
/// them buttons in [`draw`](Self::draw), and carries them out in [`run`](Self::run). The app turns
/// keys and clicks into those commands, and keeps track of the focus. The other methods are
/// optional.
pub trait Screen: Send + 'static {
    /// What the player can ask this screen to do. It is usually a small enum.
    type Command: ScreenCommand;

    /// True if the screen beneath stays visible around this one. A screen that is not a popup must
    /// draw every cell of the window.
    const IS_POPUP: bool;
    /// True if a click on this screen, or on a popup over it, leaves a ripple.
    const HAS_RIPPLES: bool = false;
    /// True if this screen is to be told of [released keys](Self::key_released).
    const USES_KEY_RELEASES: bool = false;

    /// Returns the commands that can be given at the moment, with their labels and keys. A command
    /// that is left out has no key, and its button is not drawn.
    fn commands(&self) -> Vec<Binding<Self::Command>>;

    /// Draws the screen, and marks the areas that can be clicked.
    fn draw(&mut self, frame: &mut Frame<Self::Command>);

    /// Carries out a command that the player gave with a key or a click.
    fn run(&mut self, command: Self::Command, cx: &mut Context);

    /// Called on the top screen after anything has happened. This is the place to check for the
    /// results of jobs and popups, and to move animations on to the current time.
    fn update(&mut self, _cx: &mut Context) {}

    /// Returns when the screen next changes by itself, measured like [`Now::elapsed`]. With `None`,
    /// the program sleeps until there is input.
    fn next_wake(&self) -> Option<Duration> {
        None
    }

    /// Returns true if the screen cannot take commands until a job has finished. The app queues the
    /// player's input until then.
    fn is_waiting(&self) -> bool {
        false
    }

    /// Returns the button or text field that has the focus when the screen opens.
    fn initial_focus(&self) -> Option<Self::Command> {
        None
    }

    /// Returns the text field that `command` stands for, if it stands for one.
    fn text_field(&mut self, _command: Self::Command) -> Option<&mut TextField> {
        None
    }

    /// Returns the text field that must be filled in next. While there is one, Enter in any other
    /// field moves the focus there instead of giving a command.
    fn next_empty_field(&self) -> Option<Self::Command> {
        None
    }

    /// Sees each key before the bindings do. Returns true to stop the key from going any further.
    fn intercept_key(&mut self, _key: Key, _cx: &mut Context) -> bool {
        false
    }

    /// Returns true if holding the mouse button down, where a click would give `command`, is to
    /// [inspect](Self::inspect) it. Such a click takes effect when the button is released.
    fn can_hold(&self, _command: Self::Command) -> bool {
        false
    }

    /// Called on a right click, at a position where a left click would give `command`.
    fn inspect(&mut self, _command: Self::Command, _cx: &mut Context) {}

    /// Returns true while the screen wants to be told where the mouse is [pointing](Self::hover).
    /// Each move of the mouse then wakes the program.
    fn uses_hover(&self) -> bool {
        false
    }

    /// Called when the mouse has moved to where a click would give `command`, or would give none.
    fn hover(&mut self, _command: Option<Self::Command>) {}

    /// Called when a key that gives `command` is released. Only some terminals report this.
    fn key_released(&mut self, _command: Self::Command) {}

    /// Called on a click where there is nothing to click. A real-time screen is also called as the
    /// mouse moves with its button held, and with `None` when the button is released.
    fn drag(&mut self, _position: Option<Position>) {}

    /// Returns true while a game is running in real time on this screen.
    fn is_real_time(&self) -> bool {
        false
    }

    /// Called when the player is about to be unable to play: another screen or tab is covering this
    /// one, the window is too small or has lost the focus, or the terminal has stopped responding.
    fn pause(&mut self, _cx: &mut Context) {}

    /// Called when what the screen has read from the store may be out of date, such as when the
    /// player comes back to its tab.
    fn refresh(&mut self, _cx: &mut Context) {}

    /// Called when the screen's tab is being closed, or the program is about to end. This is the
    /// last chance to autosave. It is not called for [`Context::close`] or [`Context::close_all`].
    fn shut_down(&mut self, _cx: &mut Context) {}

    /// Returns the id under which the game on this screen is autosaved.
    fn autosave_id(&self) -> Option<Id> {
        None
    }

    /// Returns the music to play while this screen fills the window. A popup is not asked.
    fn music(&self) -> Option<Sound> {
        None
    }
}
