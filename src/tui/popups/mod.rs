//! Popups that any game can use.

mod chooser;
mod confirm;
mod daily;
mod load;
mod page;
mod resume;
mod save;
mod stats;

pub use chooser::FileChooser;
pub use confirm::{alert, confirm, confirm_deletion};
pub use daily::open_daily;
pub use load::LoadPopup;
pub use page::PagePopup;
pub use resume::resume;
pub use save::SavePopup;
pub use stats::open_stats;
