//! One round of a race: the players' games, and when it ends.

use std::any::Any;
use std::sync::Arc;

use super::{Pace, RaceGame, RaceView, RacerView, Step, bot, ticks_by, time_of_tick};
use crate::matches::{BotJob, BotPlan, RoomError, Round, Standing};
use crate::model::{Dice, GameAction};
use crate::store::Millis;

/// Once a person has finished, the round ends if nobody moves for this long.
const MAX_SILENCE: Millis = 15_000;
/// The clock shows only this much of the end of a silence. Otherwise every move would set it back.
const SILENCE_WARNING: Millis = 10_000;
/// How many steps before the latest are kept for the screens.
const EARLIER_STEPS: usize = 4;

#[derive(Clone)]
pub struct Race<G: RaceGame> {
    racers: Vec<Racer<G>>,
    now: Millis,
    last_move_at: Millis,
    ended_at: Option<Millis>,
}

#[derive(Clone)]
struct Racer<G: RaceGame> {
    view: RacerView<G>,
    is_bot: bool,
    /// When their game ended, if it has. A forfeit does not count.
    finished_at: Option<Millis>,
}

impl<G: RaceGame> Racer<G> {
    fn game(&self) -> &G {
        &self.view.latest.game
    }

    /// Plays an action at the time `now`, and keeps the result as a new step.
    fn act(&mut self, action: G::Action, now: Millis) -> Result<(), G::Refusal> {
        let mut game = self.game().clone();
        let events = game.act(action)?;
        if game.race_outcome().is_some() {
            self.view.is_done = true;
            self.finished_at = Some(now);
        }

        let step = Arc::new(Step { number: self.view.latest.number + 1, events, game });
        if self.view.earlier.len() == EARLIER_STEPS {
            self.view.earlier.remove(0);
        }
        self.view.earlier.push(std::mem::replace(&mut self.view.latest, step));
        Ok(())
    }
}

impl<G: RaceGame> Race<G> {
    /// Gives each seat a copy of `game`. `bots` says for each seat whether a bot has it.
    pub fn new(game: G, bots: &[bool]) -> Self {
        let latest = Arc::new(Step { number: 0, events: Vec::new(), game });
        let view = RacerView { latest, earlier: Vec::new(), is_done: false };
        let racer = |&is_bot| Racer { view: view.clone(), is_bot, finished_at: None };
        Self { racers: bots.iter().map(racer).collect(), now: 0, last_move_at: 0, ended_at: None }
    }

    /// Returns when the round ends, unless somebody moves first.
    fn end_time(&self) -> Millis {
        let people = self.racers.iter().filter(|racer| !racer.is_bot);
        match people.filter_map(|racer| racer.finished_at).max() {
            Some(finished_at) => {
                G::TIME_LIMIT.min(finished_at.max(self.last_move_at) + MAX_SILENCE)
            }
            None => G::TIME_LIMIT,
        }
    }

    /// Plays one tick for everyone who is still in the race.
    fn play_tick(&mut self, tick: G::Action) {
        for racer in &mut self.racers {
            if !racer.view.is_done {
                // Only a game that is over refuses a tick.
                _ = racer.act(tick, self.now);
            }
        }
        self.end_if_decided();
    }

    /// Ends the round if playing on could not change any person's place. That is so when nobody is
    /// left, or when those who are left are one person or only bots, and are already ahead.
    fn end_if_decided(&mut self) {
        let (done, playing): (Vec<_>, Vec<_>) =
            self.racers.iter().partition(|racer| racer.view.is_done);
        let are_all_bots = playing.iter().all(|racer| racer.is_bot);
        if !are_all_bots && playing.len() > 1 {
            return;
        }

        let to_beat = done.iter().filter(|racer| !(are_all_bots && racer.is_bot));
        let score_to_beat = to_beat.map(|racer| racer.game().race_score()).max();
        if playing.iter().all(|racer| Some(racer.game().race_score()) > score_to_beat) {
            self.ended_at.get_or_insert(self.now);
        }
    }
}

impl<G: RaceGame> Round for Race<G> {
    fn advance(&mut self, time: Millis) {
        while self.ended_at.is_none() {
            let next_change = self.next_change();
            if next_change > time {
                self.now = self.now.max(time);
                return;
            }
            let is_tick_due = ticks_by(next_change) > ticks_by(self.now);
            self.now = next_change;
            if let Pace::RealTime { tick } = G::PACE
                && is_tick_due
            {
                self.play_tick(tick);
            }
            if self.now >= self.end_time() {
                self.ended_at = Some(self.now);
            }
        }
    }

    fn play(&mut self, seat: usize, word: &str) -> Result<(), RoomError> {
        let action: G::Action = word.parse().map_err(RoomError::refused)?;
        let passes_time = matches!(G::PACE, Pace::RealTime { .. }) && action.steps() > 0;
        if action.is_rule_change() || passes_time {
            return Err(RoomError::refused("that is not allowed in a race"));
        }
        let racer = &mut self.racers[seat];
        if racer.view.is_done {
            return Err(RoomError::NotPlaying);
        }
        racer.act(action, self.now).map_err(RoomError::refused)?;
        self.last_move_at = self.now;
        self.end_if_decided();
        Ok(())
    }

    fn retire(&mut self, seat: usize) {
        self.racers[seat].view.is_done = true;
        self.end_if_decided();
    }

    fn ended_at(&self) -> Option<Millis> {
        self.ended_at
    }

    fn deadline(&self) -> Millis {
        let end_time = self.end_time();
        if end_time <= self.now + SILENCE_WARNING { end_time } else { G::TIME_LIMIT }
    }

    fn next_change(&self) -> Millis {
        let warning_time = self.end_time().saturating_sub(SILENCE_WARNING);
        match G::PACE {
            Pace::Turns { .. } if self.now < warning_time => warning_time,
            Pace::Turns { .. } => self.end_time(),
            Pace::RealTime { .. } => self.end_time().min(time_of_tick(ticks_by(self.now) + 1)),
        }
    }

    fn standing(&self, seat: usize) -> Standing {
        let racer = &self.racers[seat];
        let game = racer.game();
        let has_won = game.race_outcome().is_some_and(|outcome| outcome.is_win());
        let finish_time = racer.finished_at.filter(|_| has_won);

        let mut text =
            if self.ended_at.is_some() { game.race_summary() } else { game.race_status() };
        if let Some(time) = finish_time {
            text += &format!(" {}.{}s", time / 1_000, time % 1_000 / 100);
        }
        Standing {
            score: game.race_score(),
            finish_time,
            tiebreak: game.race_tiebreak(),
            is_done: racer.view.is_done,
            text,
        }
    }

    fn view(&self) -> Box<dyn Any + Send> {
        let view: RaceView<G> = self.racers.iter().map(|racer| racer.view.clone()).collect();
        Box::new(view)
    }

    fn bot_job(&self, seat: usize, plan: &BotPlan, dice: Dice) -> Option<BotJob> {
        let racer = &self.racers[seat].view;
        if racer.is_done || plan.until > self.now + bot::LEAD {
            return None;
        }
        let step = racer.latest.clone();
        let plan = plan.clone();
        let now = self.now;
        Some(Box::new(move || bot::extend_plan(step.game.clone(), now, &plan, dice)))
    }

    fn boxed_clone(&self) -> Box<dyn Round> {
        Box::new(self.clone())
    }
}
