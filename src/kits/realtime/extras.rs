//! The optional parts of a real-time game: offers, options in its menu, progress, a career, and a
//! second mode.

use std::sync::Arc;

use ratatui::style::Color;

use crate::model::{Game, Seed};
use crate::play::stats::{Earned, StatsLine};
use crate::play::{GameInfo, PlayerStore, Session};
use crate::store::{Saved, StoreResult, Timestamp};
use crate::tui::jobs::Pending;
use crate::tui::screen::Context;
use crate::tui::{Key, popups};

/// Some choices, of which the player must [pick](crate::model::realtime::Order::Pick) one before
/// any more time passes.
pub struct Offer {
    pub title: String,
    pub choices: Vec<Choice>,
    /// A line under the choices, such as what the player already has.
    pub footer: String,
}

pub struct Choice {
    pub name: String,
    /// A few words beside the name, such as `new`.
    pub tag: String,
    pub text: String,
    /// Advice on what the choice leads to. It is left out if there is no room.
    pub hint: String,
    pub colour: Color,
}

/// A part of the setup that the player chooses on the title screen, such as a character.
pub struct SetupOption<Setup> {
    pub label: &'static str,
    /// The word for it in the key bar.
    pub hint: &'static str,
    pub keys: &'static [Key],
    /// Returns the name of the value that is chosen.
    pub value: fn(&Setup) -> &'static str,
    /// Describes that value in a few words.
    pub description: fn(&Setup) -> &'static str,
    /// Returns what a player with these achievements must still do to earn that value.
    pub unmet_goal: fn(&Setup, &Earned) -> Option<&'static str>,
    /// Changes to the next value.
    pub choose_next: fn(&mut Setup),
}

/// How a game keeps a player's statistics and achievements.
pub struct ProgressFns<G: Game> {
    /// See [`GameInfo::record_progress`].
    pub record: fn(&PlayerStore, &Saved<G>) -> StoreResult<Vec<&'static str>>,
    pub earned: fn(&PlayerStore) -> Earned,
    pub stats: fn(&PlayerStore) -> StoreResult<Vec<StatsLine>>,
}

/// What a game has if the player's progress changes how it is set up: missions, pages such as a
/// shop, and a daily game.
pub struct Career<Setup: 'static> {
    /// Returns the rules that the full screen opens on. A script still gets the first rule set.
    pub opening_setup: fn() -> Setup,
    /// Returns true if games with this setup are part of the career.
    pub includes: fn(&Setup) -> bool,
    /// Adds to a setup whatever the player has earned and chosen.
    pub equip: fn(&PlayerStore, Setup) -> Setup,
    /// Describes in a few words what `equip` has added.
    pub describe: fn(&Setup) -> String,
    pub missions: fn(&PlayerStore) -> MissionList,
    pub pages: &'static [CareerPage<Setup>],
    /// Returns the rules of the daily game that has this seed.
    pub daily_setup: fn(Seed) -> Setup,
}

/// What the player is working towards, in words.
#[derive(Clone)]
pub struct MissionList {
    pub heading: String,
    /// The text of each mission, and how far along it is.
    pub missions: Vec<(String, String)>,
}

/// A popup that the title screen has a button for.
pub struct CareerPage<Setup> {
    pub label: &'static str,
    /// The word for it in the key bar.
    pub hint: &'static str,
    pub keys: &'static [Key],
    pub is_offered: fn(&Setup) -> bool,
    pub open: fn(&mut Context, &Setup) -> Pending<PageResult<Setup>>,
}

/// How a [`CareerPage`] was closed.
#[derive(Clone)]
pub enum PageResult<Setup> {
    /// The player's progress may have changed.
    Closed,
    /// The player wants to play this.
    Start(Setup),
}

/// The game that follows a finished one.
pub struct NextGame<Setup> {
    pub setup: Setup,
    /// True if it is the next level, and false if it is another try.
    pub is_next_level: bool,
}

/// A game's other *mode*: more rule sets in the same menu, which have an engine of their own.
pub struct OtherMode {
    /// Returns the names of its rule sets.
    pub rule_names: fn() -> Vec<&'static str>,
    /// Replaces the title screen with that of the other mode.
    pub switch_to: fn(&mut Context, Option<Seed>),
    pub kept_game: fn(&PlayerStore) -> Option<KeptGame>,
}

/// An autosaved game of any type, which can be continued.
#[derive(Clone)]
pub struct KeptGame {
    pub when: Timestamp,
    /// See [`GameInfo::progress`].
    pub progress: String,
    pub resume: Arc<dyn Fn(&mut Context) + Send + Sync>,
}

impl KeptGame {
    /// Returns the player's latest kept game of `G`. Resuming it passes it to `play`.
    pub fn latest<G: GameInfo>(
        store: &PlayerStore,
        play: fn(&mut Context, Session<G>),
    ) -> Option<Self> {
        let entry = store.latest_autosave::<G>()?;
        let saved = entry.saved.as_ref().ok()?;
        Some(Self {
            when: saved.when,
            progress: saved.game.progress(),
            resume: Arc::new(move |cx| popups::resume(cx, entry.clone(), play)),
        })
    }
}
