//! Turns a game's bot into timed moves.
//!
//! A bot thinks on another thread, and a real-time game does not wait for it. So it plans ahead, on
//! a copy of its game that has already played the moves that are still to come.

use super::{Pace, RaceGame, ticks_by, time_of_tick};
use crate::matches::BotPlan;
use crate::model::{Dice, GameAction};
use crate::store::Millis;

/// A bot plans more moves once it has planned less than this far ahead.
pub const LEAD: Millis = 600;
/// A bot that has no plan makes its first move after this long.
const REACTION_TIME: Millis = 300;

/// Returns the moves that follow `plan`. `game` is the bot's game at the time `now`.
pub fn extend_plan<G: RaceGame>(
    mut game: G,
    now: Millis,
    plan: &BotPlan,
    mut dice: Dice,
) -> BotPlan {
    let start = plan.until.max(now + REACTION_TIME);
    let mut played_until = now;
    for (time, word) in &plan.moves {
        pass_time(&mut game, played_until, *time);
        played_until = played_until.max(*time);
        if let Ok(action) = word.parse::<G::Action>() {
            _ = game.act(action);
        }
    }
    pass_time(&mut game, played_until, start);

    let mut next = BotPlan { until: start, ..BotPlan::default() };
    for action in game.bot_actions(&mut dice) {
        match G::PACE {
            Pace::Turns { bot_interval } => {
                next.until += bot_interval / 2 + dice.roll(bot_interval as usize) as Millis;
                next.moves.push_back((next.until, action.to_string()));
            }
            Pace::RealTime { .. } if action.steps() > 0 => {
                next.until = time_of_tick(ticks_by(next.until) + action.steps());
            }
            Pace::RealTime { .. } => next.moves.push_back((next.until, action.to_string())),
        }
    }
    // A bot whose game is about to end has no actions, and must not be asked again at once.
    if next.until == start {
        next.until += LEAD;
    }
    next
}

/// Plays the ticks that the server will play between two times.
fn pass_time<G: RaceGame>(game: &mut G, from: Millis, to: Millis) {
    if let Pace::RealTime { tick } = G::PACE {
        for _ in ticks_by(from)..ticks_by(to) {
            _ = game.act(tick);
        }
    }
}
