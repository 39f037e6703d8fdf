//! The requests that a screen makes through its [`Context`]. They are queued, and carried out after
//! the screen has returned.

use super::{Context, DynScreen, GameCard};
use crate::play::Sound;
use crate::tui::jobs::Job;

/// A request for something that only the host can do.
pub enum Effect {
    /// Run a job, and wake the app when it has finished.
    Run(Job),
    /// Play a sound effect.
    Sound(Sound),
    /// Put text on the clipboard of the player's terminal.
    Copy(String),
    /// Paint the whole window again, not just the cells that have changed.
    Repaint,
    /// Suspend the program and return to the shell, as Ctrl-Z usually does.
    Suspend,
    Quit,
}

/// Code to run later, once the screens have changed.
type Callback = Box<dyn FnOnce(&mut Context) + Send>;

/// A request to change the screens or the tabs.
pub enum Navigation {
    /// Opens a screen on top of the active tab's others.
    Open(Box<dyn DynScreen>),
    /// Closes the top screen, and also the game's tab if no screen is left in it.
    Close,
    /// Closes every screen of the active tab, and leaves the tab open.
    CloseAll,
    /// Opens an empty tab for a game, and switches to it.
    NewTab(GameCard),
    /// Autosaves the active game, and closes its tab.
    CloseTab,
    /// Autosaves every game, and closes their tabs.
    CloseGames,
    /// Switches to the arcade's tab, and opens its first screen if it has none.
    GoToArcade,
    /// If another tab is playing the game that is autosaved under this name, closes the active tab
    /// and switches to that one. If not, calls `otherwise`.
    GoToTabPlaying { autosave_name: String, otherwise: Callback },
    /// Calls a function once the earlier requests have been carried out.
    Then(Callback),
}
