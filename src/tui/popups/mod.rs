//! Popups that any game can use.

mod chooser;
mod confirm;
mod load;
mod page;
mod save;

pub use chooser::Chooser;
pub use confirm::{alert, confirm, confirm_deletion};
pub use load::{Load, resume};
pub use page::Page;
pub use save::Save;
