//! The full-screen game, as a value.
//!
//! The [`App`] takes [`Input`], draws into a buffer, and asks for [`Effect`]s. It owns no terminal,
//! thread, clock or file, so the same app serves a real terminal and a test. It is a stack of
//! screens, each of which lists its [`commands`] in one table; keys, buttons, the key bar and the
//! help all come from that table.

mod app;
pub mod arcade;
mod art;
mod canvas;
mod commands;
mod context;
pub mod destiny;
mod frame;
mod games;
mod input;
mod jobs;
mod layer;
pub mod live;
mod look;
mod magic;
pub mod maze;
mod preferences;
mod screen;
mod screens;
mod scroller;
mod sheet;
mod stands;
mod tabs;
#[cfg(test)]
mod tests;
mod theme;
mod tile;
mod widgets;

pub use app::{App, Modes};
pub use canvas::is_wide;
pub use context::{Arrival, Effect, Now};
pub use input::{Input, Key};
pub use jobs::{Job, Pace};
pub use look::{Colours, Device};
use look::{Look, TileSet};
pub use preferences::Wardrobe;
pub use stands::Seat;
#[cfg(feature = "serve")]
pub use stands::Stands;
