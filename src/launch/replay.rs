//! What `helo replay` and `helo verify` do with a stored game.

use anyhow::Context as _;

use super::args::{LaunchContext, PreparedGame};
use crate::play::{GameInfo, Playback, PlayerStore, SaveLocation, SeedSource, count_of};
use crate::store::{RankFlag, Saved};
use crate::text::{Repl, RunResult};
use crate::tui::screen::Context;
use crate::tui::watch::{GameView, ReplayViewer};

/// Functions on one game's saves and replays, for callers that do not know the game's type.
#[derive(Clone, Copy)]
pub struct StoredGameFns {
    /// Returns true if the save or replay at a location belongs to this game.
    pub is_at: fn(&PlayerStore, &SaveLocation) -> bool,
    /// Checks the file or the save that an argument names, and describes it in a few words.
    pub verify: fn(&PlayerStore, &str) -> anyhow::Result<String>,
}

impl StoredGameFns {
    pub fn of<G: GameInfo>() -> Self {
        Self { is_at: PlayerStore::has_game_at::<G>, verify: verify::<G> }
    }
}

/// Verifies a stored game, and returns a description such as `step 12, life 8 after 12 moves`.
fn verify<G: GameInfo>(store: &PlayerStore, file: &str) -> anyhow::Result<String> {
    let saved = store.load::<G>(&store.locate_argument(file)?)?;
    saved.verify().with_context(|| format!("{file} is not genuine"))?;

    let moves = count_of(saved.record.actions().len() as u64, "move");
    let assisted = if saved.marks.contains(&RankFlag::Assisted) { ", assisted" } else { "" };
    Ok(format!("{} after {moves}{assisted}", saved.game.progress()))
}

/// A game's function for showing a replay in text mode.
type TextReplay<G> = fn(Repl, SeedSource, Saved<G>, Playback<G>) -> RunResult;

/// A replay that has been loaded, and can be shown in either front end.
pub struct PreparedReplay<V: GameView> {
    saved: Saved<V::Game>,
    playback: Playback<V::Game>,
    show_as_text: TextReplay<V::Game>,
    is_recorded_in_text: bool,
}

impl<V: GameView> PreparedReplay<V> {
    /// Loads the file or the save that `file` names. One that fails verification gives a warning,
    /// and can still be watched.
    pub fn load(
        file: &str,
        launch: &mut LaunchContext,
        show_as_text: TextReplay<V::Game>,
    ) -> anyhow::Result<Self> {
        let saved = launch.load(file)?;
        launch.warn_unless_genuine(&saved, file);
        let playback = Playback::new(saved.record.clone()).context(file.to_owned())?;
        Ok(Self { saved, playback, show_as_text, is_recorded_in_text: false })
    }

    /// Turns recording on in text mode. A game needs this if the watcher can go from its replay to
    /// playing a game of their own.
    pub fn recorded_in_text(self) -> Self {
        Self { is_recorded_in_text: true, ..self }
    }
}

impl<V: GameView> PreparedGame for PreparedReplay<V> {
    fn open_screen(self: Box<Self>, cx: &mut Context) {
        ReplayViewer::<V>::open(cx, self.playback);
    }

    fn run_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult {
        (self.show_as_text)(repl, seeds, self.saved, self.playback)
    }

    fn is_recorded_in_text(&self) -> bool {
        self.is_recorded_in_text
    }
}
