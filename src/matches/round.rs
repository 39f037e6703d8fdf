//! What a game supplies so that it can be played as a match.

use std::any::Any;
use std::collections::VecDeque;

use super::RoomError;
use crate::model::{Dice, Seed};
use crate::store::{Cause, Millis, RoundSetup};

/// How one game is played as a match.
#[derive(Clone, Copy)]
pub struct MatchRules {
    /// The game's [`Game::NAME`](crate::model::Game::NAME).
    pub game: &'static str,
    /// The name that players see, such as `Maze race`.
    pub title: &'static str,
    /// One or two sentences on how to win.
    pub goal: &'static str,
    pub max_players: usize,
    /// The most rounds in a match. It ends sooner if a player has won more than half that many.
    pub rounds: usize,
    /// Returns the setup of a new round, for a seed that the server has picked.
    pub new_setup: fn(Seed) -> Result<RoundSetup, Cause>,
    pub start: StartRound,
}

/// Starts a round from a setup, which may come from a file. The slice says for each seat whether a
/// bot has it.
pub type StartRound = fn(&RoundSetup, &[bool]) -> Result<Box<dyn Round>, Cause>;

/// One round of a match. Times count from its start.
///
/// A round is a pure state machine, as a game is. The same moves at the same times must give the
/// same round, however often [`advance`](Self::advance) is called in between. Replays rely on that.
pub trait Round: Send {
    /// Lets time pass until `time`, or until the round ends.
    fn advance(&mut self, time: Millis);

    /// Plays a move for the player in `seat`. A refused move changes nothing.
    fn play(&mut self, seat: usize, word: &str) -> Result<(), RoomError>;

    /// Takes a player who has forfeited out of the round.
    fn retire(&mut self, seat: usize);

    /// Returns when the round ended, if it has.
    fn ended_at(&self) -> Option<Millis>;

    /// Returns the time that the players' clock counts down to.
    fn deadline(&self) -> Millis;

    /// Returns when the round next changes without any move.
    fn next_change(&self) -> Millis {
        self.deadline()
    }

    fn standing(&self, seat: usize) -> Standing;

    /// Returns what the players and the spectators may see, so it must hold nobody's secrets. Only
    /// the game's own screen knows the type.
    fn view(&self) -> Box<dyn Any + Send>;

    /// Returns the work that finds a bot's next moves, or `None` if it needs none yet. `plan` has the
    /// moves that it has already decided on.
    fn bot_job(&self, seat: usize, plan: &BotPlan, dice: Dice) -> Option<BotJob>;

    fn boxed_clone(&self) -> Box<dyn Round>;
}

impl Clone for Box<dyn Round> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

/// How one player is doing in a round. Players are ranked by the first three fields, in order.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// What the player would score if the round ended now.
    pub score: i64,
    /// When they reached the goal, if they have. Sooner is better.
    pub finish_time: Option<Millis>,
    /// Decides between players who are otherwise level. Higher is better.
    pub tiebreak: i64,
    /// True once the player has nothing more to do in this round.
    pub is_done: bool,
    /// A few words for the standings, such as `$3, step 12`.
    pub text: String,
}

/// The moves that a bot has decided on, each with the time at which it is to be played.
#[derive(Clone, Default)]
pub struct BotPlan {
    pub moves: VecDeque<(Millis, String)>,
    /// The time up to which the bot has planned.
    pub until: Millis,
}

/// Works out a bot's next moves, which follow those that it already has. It may be slow.
pub type BotJob = Box<dyn FnOnce() -> BotPlan + Send>;
