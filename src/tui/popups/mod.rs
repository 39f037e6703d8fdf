//! Popups that serve any game.

mod chooser;
mod confirm;
mod load;
mod page;
mod save;
pub mod scores;

pub use chooser::Chooser;
pub use confirm::{TAKE_OVER, alert, confirm, confirm_loss};
pub use load::Load;
pub use page::Page;
pub use save::Save;
