//! Magic Simulation's drawing and controls. The screens around them, such as the menu and the help,
//! are [shared by all real-time games](crate::kits::realtime::tui).

pub mod arena;
pub mod backdrop;
mod controls;
pub mod gauges;
mod legend;
mod sprites;

pub use controls::CONTROLS;
pub use gauges::gauges;
pub use legend::draw_legend;
