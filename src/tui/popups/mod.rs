//! Popups that any game can use.

mod chooser;
mod confirm;
mod load;
mod page;
mod resume;
mod save;

pub use chooser::FileChooser;
pub use confirm::{alert, confirm, confirm_deletion};
pub use load::LoadPopup;
pub use page::PagePopup;
pub use resume::resume;
pub use save::SavePopup;
