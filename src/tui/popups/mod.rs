//! Popups that any game can use.

mod chooser;
mod confirm;
mod load;
mod page;
mod save;

pub use chooser::FileChooser;
pub use confirm::{alert, confirm, confirm_deletion};
pub use load::{LoadPopup, resume};
pub use page::PagePopup;
pub use save::SavePopup;
