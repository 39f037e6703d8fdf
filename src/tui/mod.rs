//! The full-screen game, as a value.
//!
//! The [`App`] takes [`Input`], draws into a buffer, and asks for [`Effect`]s. It owns no terminal,
//! thread, clock or file, so the same app serves a real terminal and a test. It is a stack of
//! screens, each of which lists its [`commands`] in one table; keys, buttons, the key bar and the
//! help all come from that table.

pub mod app;
pub mod appearance;
pub mod arcade;
pub mod art;
pub mod broadcast;
pub mod canvas;
pub mod commands;
pub mod context;
pub mod frame;
pub mod games;
pub mod input;
pub mod jobs;
pub mod layer;
pub mod popups;
pub mod preferences;
pub mod screen;
pub mod tabs;
pub mod theme;
pub mod tile;
pub mod widgets;

pub use app::{App, Modes};
pub use appearance::{Appearance, Colours, TerminalCaps, TileSet};
pub use broadcast::HubHandle;
#[cfg(feature = "serve")]
pub use broadcast::SpectatorHub;
pub use canvas::is_wide;
pub use context::{AppInit, Effect, Now};
pub use input::{Input, Key};
pub use jobs::{Job, JobQueue};
pub use preferences::PreferenceSources;
