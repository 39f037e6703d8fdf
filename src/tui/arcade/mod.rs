//! The arcade: profiles, the game centre, and the menu, preferences and premium that games share.

mod broadcasts;
mod centre;
mod home;
mod login;
mod menu;
mod portrait;
mod preferences;
mod premium;
mod profile;
mod restore;

pub use menu::Menu;
pub use preferences::Preferences;
pub use premium::Premium;
pub use profile::Form;
pub use restore::Restore;

use super::popups::alert;
use super::screen::{Context, GameCard};

/// The most games that can be open. It is below the number that are autosaved, so none is lost.
const MOST_OPEN_GAMES: usize = 9;

/// Opens a game in a new tab, if there is room for one.
pub fn open_game(cx: &mut Context, game: GameCard) {
    if cx.open_games >= MOST_OPEN_GAMES {
        return alert(cx, "Too many games", "close one from its menu first; it will be kept");
    }
    cx.new_tab(game);
    (game.open)(cx);
}

/// Shows the arcade's first screen. A player who is remembered skips the login.
pub(super) fn enter(cx: &mut Context) {
    if cx.account.identity.is_some() { centre::Centre::show(cx) } else { cx.switch_to(home::Home) }
}
