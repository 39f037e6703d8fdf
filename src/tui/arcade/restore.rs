//! Offers to restore the last good copy of a profile whose file was changed outside Helo.

use crate::play::{Account, PlayResult, PlayerStore};
use crate::tui::jobs::Pending;
use crate::tui::popups::{alert, confirm};
use crate::tui::screen::Context;

const QUESTION: &str = "Your profile's file was changed outside Helo, so nothing can be added to \
                        it. Go back to the last good copy, which is what you see now? The changed \
                        file is kept.";

/// The state of the offer. A screen that shows the player's progress keeps one, and updates it.
#[derive(Default)]
pub struct RestoreOffer {
    /// True once the question has been asked. It is asked only once.
    has_asked: bool,
    /// Gets a value if the player agrees.
    confirmed: Pending<()>,
    /// The job that is restoring the profile.
    restored: Pending<PlayResult<Account>>,
}

impl RestoreOffer {
    /// Asks the question if the profile has been changed, and acts on the answer.
    pub fn update(&mut self, cx: &mut Context) {
        if cx.account.was_edited_by_hand && !self.has_asked {
            self.has_asked = true;
            self.confirmed = confirm(cx, "Restore", QUESTION.into(), ());
        }
        if self.confirmed.take().is_some() {
            self.restored = cx.run_job(PlayerStore::restore_profile);
        }
        match self.restored.take() {
            Some(Ok(account)) => cx.set_account(account),
            Some(Err(error)) => alert(cx, "Not restored", error),
            None => {}
        }
    }
}
