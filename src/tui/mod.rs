//! The full-screen interface.
//!
//! The [`App`] takes [`Input`], draws into a buffer, and asks its host to carry out [`Effect`]s. It
//! owns no terminal, thread, clock or file, so the same app serves a real terminal, an ssh
//! connection and a test.
//!
//! Each open game has a tab, which holds a stack of [`screen`]s. A screen lists its [`commands`] in
//! one table, and its keys, buttons, key bar and help all come from that table. It draws on a
//! [`frame`], which adds buttons and popups to the text and scenes of a [`canvas`].
//!
//! To write a screen, start with [`screen::Screen`]. The arcade's home screen, in `arcade/home.rs`,
//! is a short example.

mod any_command;
mod app;
mod appearance;
pub mod arcade;
pub mod art;
pub mod broadcast;
pub mod canvas;
pub mod commands;
pub mod frame;
mod input;
pub mod jobs;
pub mod matches;
pub mod popups;
mod preferences;
pub mod scores;
pub mod screen;
mod tabs;
mod terminal;
pub mod text_field;
pub mod theme;
pub mod ticker;
pub mod tile;
pub mod watch;
pub mod widgets;
mod wrap;

pub use any_command::ScreenCommand;
pub use app::App;
pub use appearance::{Appearance, TileSet};
pub use broadcast::HubHandle;
#[cfg(feature = "serve")]
pub use broadcast::SpectatorHub;
pub use canvas::is_wide;
pub use input::{Input, Key, latin_letter};
pub use jobs::{Job, JobQueue, Pending};
pub use preferences::PreferenceSources;
pub use screen::{AppInit, Effect, Now};
pub use terminal::{
    ColourDepth, GraphicsChoice, ImageMode, ImageSupport, InputModes, TerminalCaps, TerminalCursor,
};
pub use wrap::wrap_index;
