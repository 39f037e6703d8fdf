//! A race: each player plays a copy of the same game, on the same seed and at the same time.
//!
//! A game that implements [`RaceGame`] gets its [`MatchRules`] from [`rules`].
//!
//! The constants here and in each `RaceGame` decide how stored races play back, so they must not
//! change.

mod bot;
mod round;

use std::sync::Arc;

use round::Race;

use super::{MAX_PLAYERS, MatchRules};
use crate::model::realtime::TICKS;
use crate::model::{Dice, Game, Outcome, Seed};
use crate::store::{Millis, RoundSetup};

/// A game that can be raced.
pub trait RaceGame: Game {
    /// The longest that a round lasts.
    const TIME_LIMIT: Millis;
    const PACE: Pace<Self::Action>;

    fn race_setup(seed: Seed) -> Self::Setup;

    /// Returns what the player would score if the round ended now. It must never fall.
    fn race_score(&self) -> i64;

    /// Decides between players who have the same score and the same time. Higher is better.
    fn race_tiebreak(&self) -> i64;

    /// Returns how the player's race has ended, if it has. A race may end before its game does.
    fn race_outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    /// Returns up to 14 characters for the standings, such as `$3, step 12`.
    fn race_status(&self) -> String;

    /// Like [`race_status`](Self::race_status), for when the round is over. It should show why
    /// players who got equally far have different places.
    fn race_summary(&self) -> String {
        self.race_status()
    }

    /// Returns a bot's next actions. In a real-time game they must include a wait. A bot should
    /// make some mistakes, so that a person can beat it.
    fn bot_actions(&self, dice: &mut Dice) -> Vec<Self::Action>;
}

/// How time passes in a game whose actions are of type `A`.
#[derive(Clone, Copy)]
pub enum Pace<A> {
    /// The game waits for the player. A bot takes about this long over each move.
    Turns { bot_interval: Millis },
    /// The server plays this action for every player in each tick.
    RealTime { tick: A },
}

/// One player's game after a move, or after some ticks.
pub struct Step<G: Game> {
    /// Counts the player's steps. The game at its start is step 0.
    pub number: u32,
    /// What happened since the step before.
    pub events: Vec<G::Event>,
    pub game: G,
}

/// One player's game, as everybody in the room sees it.
#[derive(Clone)]
pub struct RacerView<G: Game> {
    pub latest: Arc<Step<G>>,
    /// A few steps before that one, oldest first. With these, a screen that is a little behind can
    /// still show every event.
    pub earlier: Vec<Arc<Step<G>>>,
    pub is_done: bool,
}

/// What [`Round::view`](super::Round::view) gives for a race: each seat's game.
pub type RaceView<G> = Vec<RacerView<G>>;

/// Returns the rules for races in the game `G`.
pub fn rules<G: RaceGame>(title: &'static str, goal: &'static str, rounds: usize) -> MatchRules {
    MatchRules {
        game: G::NAME,
        title,
        goal,
        max_players: MAX_PLAYERS,
        rounds,
        new_setup: |seed| RoundSetup::new(G::RULES_VERSION, seed, &G::race_setup(seed)),
        start: |round, bots| {
            let (version, setup) = round.read(G::RULES_VERSION)?;
            Ok(Box::new(Race::new(G::start_version(version, &setup, round.seed), bots)))
        },
    }
}

/// Returns the time at which the tick with this number is played. The first tick is number 1.
fn time_of_tick(tick: u32) -> Millis {
    (tick * 1_000).div_ceil(TICKS)
}

/// Returns how many ticks have been played by `time`.
fn ticks_by(time: Millis) -> u32 {
    time * TICKS / 1_000
}
