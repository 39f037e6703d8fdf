//! The popups that a scroller's title screen leads to.

mod levels;
mod shop;

pub use levels::LevelsPopup;
pub use shop::ShopPopup;

use crate::kits::scroller::play::Progress;
use crate::play::PlayerStore;
use crate::store::StoreResult;

/// Changes a player's progress as one step. It may be called more than once.
type Edit<'a> = &'a mut dyn FnMut(&mut Progress);

/// The way to one game's progress. With this, the popups need not be generic.
#[derive(Clone, Copy)]
pub struct ProgressAccess {
    pub read: fn(&PlayerStore) -> Progress,
    pub update: fn(&PlayerStore, Edit) -> StoreResult<()>,
}
