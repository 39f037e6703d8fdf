//! The full-screen game, as a value.
//!
//! The [`App`] takes [`Input`], draws into a buffer, and asks for [`Effect`]s. It owns no terminal,
//! thread, clock or file, so the same app serves a real terminal and a test. It is a stack of
//! screens, each of which lists its [`commands`] in one table; keys, buttons, the key bar and the
//! help all come from that table.

pub mod app;
pub mod arcade;
pub mod art;
pub mod canvas;
pub mod commands;
pub mod context;
pub mod frame;
pub mod games;
pub mod input;
pub mod jobs;
pub mod layer;
pub mod look;
pub mod popups;
pub mod preferences;
pub mod screen;
pub mod stands;
pub mod tabs;
pub mod theme;
pub mod tile;
pub mod widgets;

pub use app::{App, Modes};
pub use canvas::is_wide;
pub use context::{Arrival, Effect, Now};
pub use input::{Input, Key};
pub use jobs::{Job, Pace};
pub use look::{Colours, Device, Look, TileSet};
pub use preferences::Wardrobe;
pub use stands::Seat;
#[cfg(feature = "serve")]
pub use stands::Stands;
