//! Offers the last good copy of a profile that was changed by hand.

use crate::play::{Account, PlayResult, PlayerStore};
use crate::tui::jobs::Pending;
use crate::tui::popups::{alert, confirm};
use crate::tui::screen::Context;

const OFFER: &str = "Your profile's file was changed outside Helo, so nothing can be added to it. Go back to the last good copy, which is what you see now? The changed file is kept.";

#[derive(Default)]
pub struct Restore {
    has_asked: bool,
    agreed: Pending<()>,
    restored: Pending<PlayResult<Account>>,
}

impl Restore {
    pub fn wake(&mut self, cx: &mut Context) {
        if cx.account.is_changed && !std::mem::replace(&mut self.has_asked, true) {
            self.agreed = confirm(cx, "Restore", OFFER.into(), ());
        }
        if self.agreed.take().is_some() {
            self.restored = cx.run_job(PlayerStore::restore_profile);
        }
        match self.restored.take() {
            Some(Ok(account)) => cx.adopt(account),
            Some(Err(why)) => alert(cx, "Not restored", &why),
            None => {}
        }
    }
}
