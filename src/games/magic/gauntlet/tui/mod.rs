//! Draws the gauntlet.
//!
//! [`arena`] lists what is drawn, from back to front. Everything in it is a [`neon`] shape, which a
//! [`pen`] puts on the screen as an image, as half blocks or as letters.

pub mod arena;
mod colours;
mod floor;
pub mod gauges;
pub mod legend;
mod neon;
pub mod offer;
mod outline;
mod overlay;
mod pen;
mod powers;
mod sprite_cache;
pub mod summary;
#[cfg(test)]
mod tests;
mod threats;
pub mod title;
