//! The graphics layer, which every game draws its pictures through.
//!
//! A game describes a [`Scene`], from back to front, with [`Sprite`]s from its [`Sheet`]s:
//!
//! ```text
//! let mut scene = canvas.new_scene(area);
//! scene.tile(sky, scene.bounds());
//! scene.set_camera((scrolled, 0));
//! scene.sprite(Texture::new(hero).scaled(2).mirrored(true), (x, y));
//! canvas.draw_scene(scene);
//! ```
//!
//! One of the renderers in [`render`] then turns the scene into what the terminal can show. Nothing
//! here reads or writes a terminal.

pub mod backdrops;
pub mod colour;
mod geometry;
mod palette;
mod particles;
mod pixmap;
pub mod render;
mod scene;
mod sheet;
mod sprite;
mod texture;
pub mod tile;

pub use geometry::{Bounds, Pixel, merge_cells, noise};
pub use palette::{palette_colour, palette_symbol};
pub use particles::Burst;
pub use scene::Scene;
pub use sheet::Sheet;
pub(crate) use sheet::sheet;
pub use sprite::Sprite;
pub use texture::{Texture, Tint};
