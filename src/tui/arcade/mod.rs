//! The arcade's screens: logging in, profiles and the game centre. The pause menu, the preferences
//! and the premium popup are here too, because every game shares them.

mod broadcasts;
mod centre;
mod help;
mod home;
mod login;
mod menu;
mod portrait;
mod preferences;
mod premium;
mod profile;
mod restore;

pub use menu::PauseMenu;
pub use preferences::PreferencesPopup;
pub use premium::PremiumPopup;
pub use profile::ProfileForm;
pub use restore::RestoreOffer;

use super::matches::LobbyScreen;
use super::popups::alert;
use super::screen::{Context, GameCard};
use crate::matches::JoinRequest;

/// The most games that can be open at once. More autosaves than this are kept, so none is lost.
const MAX_OPEN_GAMES: usize = 9;

/// Opens a game in a new tab, or shows an error if too many are open.
pub fn open_game(cx: &mut Context, game: GameCard) {
    if cx.open_game_count >= MAX_OPEN_GAMES {
        return alert(cx, "Too many games", "close one from its menu first; it will be kept");
    }
    cx.new_tab(game);
    (game.open)(cx);
}

/// Opens the lobby, and then the room that `request` asks for, if there is one.
pub fn open_lobby(cx: &mut Context, request: Option<JoinRequest>) {
    LobbyScreen::open(cx, request, centre::GameCentre::open);
}

/// Opens the arcade's first screen. A player who is already logged in skips the home screen.
pub(super) fn enter(cx: &mut Context) {
    if cx.account.identity.is_some() {
        centre::GameCentre::open(cx);
    } else {
        cx.switch_to(home::HomeScreen);
    }
}
