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

use super::App;
use super::context::Context;

/// Opens `app` on the arcade.
pub fn open(app: &mut App) {
    app.begin(Context::go_to_arcade);
}

/// Shows the arcade's first screen. A player who is remembered skips the login.
pub(super) fn enter(cx: &mut Context) {
    if cx.account.identity.is_some() { centre::Centre::show(cx) } else { cx.switch_to(home::Home) }
}
