//! Popups that serve any game.

mod chooser;
mod confirm;
mod load;
mod page;
mod save;

pub use chooser::Chooser;
pub use confirm::{alert, confirm, confirm_loss};
pub use load::{Load, resume};
pub use page::Page;
pub use save::Save;
