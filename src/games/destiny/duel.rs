//! A [duel](super::engine::duel) as a match: the turn clock, and keeping each choice secret.

use std::any::Any;

use super::engine::Battle;
use super::engine::duel::{Decision, Duel, DuelSetup};
use crate::matches::{BotJob, BotPlan, MatchRules, RoomError, Round, Standing};
use crate::model::{Dice, Game};
use crate::store::{Cause, Millis, RoundSetup};

const PICK_TIME: Millis = 20_000;
const TURN_TIME: Millis = 30_000;
/// A player who let their clock run out is waited for only this long, until they show that they
/// are back.
const ABSENT_TIME: Millis = 8_000;
const BOT_THINKING_TIME: Millis = 1_500;

/// The move with which an absent player gets their full time back.
pub const HERE: &str = "here";

pub fn rules() -> MatchRules {
    MatchRules {
        game: Battle::NAME,
        title: "Destiny duel",
        goal: "Draft three heroes, and beat the other team. You both choose in secret, against the clock.",
        max_players: 2,
        rounds: 1,
        new_setup: |seed| RoundSetup::new(Battle::RULES_VERSION, seed, &DuelSetup::new(seed)),
        start: |round, _| {
            let (_, setup) = round.read(Battle::RULES_VERSION)?;
            let duel = Duel::new(setup).map_err(Cause::damaged)?;
            Ok(Box::new(DuelRound {
                duel,
                players: Default::default(),
                now: 0,
                step_start: 0,
                ended_at: None,
            }))
        },
    }
}

/// What a screen is shown of a duel. It is the same for everyone, and has no place for a decision.
#[derive(Clone)]
pub struct DuelView {
    pub duel: Duel,
    pub has_decided: [bool; 2],
    pub is_absent: [bool; 2],
}

#[derive(Clone)]
struct DuelRound {
    duel: Duel,
    players: [Player; 2],
    now: Millis,
    /// When the players began to decide on the current step.
    step_start: Millis,
    ended_at: Option<Millis>,
}

#[derive(Clone, Copy, Default)]
struct Player {
    /// Their decision for the current step. It does not leave this file until both have decided.
    decision: Option<Decision>,
    /// True if their clock ran out, and they have done nothing since.
    is_absent: bool,
}

impl DuelRound {
    /// Plays the current step, with the default decision for a player who has made none.
    fn play_step(&mut self) {
        let decisions = [0, 1].map(|seat| {
            let decision = self.players[seat].decision.take();
            self.players[seat].is_absent = decision.is_none();
            decision.unwrap_or_else(|| self.duel.default_decision(seat))
        });
        self.duel.play(decisions);
        self.step_start = self.now;
        if self.duel.is_over() {
            self.ended_at = Some(self.now);
        }
    }
}

impl Round for DuelRound {
    fn advance(&mut self, time: Millis) {
        while self.ended_at.is_none() && self.deadline() <= time {
            self.now = self.deadline();
            self.play_step();
        }
        self.now = self.now.max(time);
    }

    fn play(&mut self, seat: usize, word: &str) -> Result<(), RoomError> {
        if self.players[seat].decision.is_some() {
            return Err(RoomError::refused("you have already chosen"));
        }
        if word != HERE {
            let decision = word.parse().map_err(RoomError::refused)?;
            self.duel.check(seat, decision).map_err(RoomError::refused)?;
            self.players[seat].decision = Some(decision);
        }
        self.players[seat].is_absent = false;
        Ok(())
    }

    fn retire(&mut self, _: usize) {
        self.ended_at.get_or_insert(self.now);
    }

    fn ended_at(&self) -> Option<Millis> {
        self.ended_at
    }

    /// Returns `now` once both have decided, so that the step is played at once.
    fn deadline(&self) -> Millis {
        let full_time = if self.duel.battle(0).is_some() { TURN_TIME } else { PICK_TIME };
        let time_for = |player: Player| match player.decision {
            Some(_) => 0,
            None if player.is_absent => ABSENT_TIME,
            None => full_time,
        };
        let [first, second] = self.players.map(time_for);
        self.now.max(self.step_start + first.max(second))
    }

    fn standing(&self, seat: usize) -> Standing {
        let health = self.duel.health_percent(seat);
        let is_done = self.ended_at.is_some();
        let text = match self.players[seat].decision {
            _ if is_done && health == 0 => "fallen".into(),
            _ if is_done => format!("{health}% left"),
            Some(_) => "ready".into(),
            None => "choosing".into(),
        };
        Standing { score: health.into(), is_done, text, ..Standing::default() }
    }

    fn view(&self) -> Box<dyn Any + Send> {
        Box::new(DuelView {
            duel: self.duel.clone(),
            has_decided: self.players.map(|player| player.decision.is_some()),
            is_absent: self.players.map(|player| player.is_absent),
        })
    }

    fn bot_job(&self, seat: usize, plan: &BotPlan, mut dice: Dice) -> Option<BotJob> {
        if self.players[seat].decision.is_some() || !plan.moves.is_empty() {
            return None;
        }
        let duel = self.duel.clone();
        let until = self.now + BOT_THINKING_TIME;
        Some(Box::new(move || {
            let word = duel.bot_decision(seat, &mut dice).to_string();
            BotPlan { moves: [(until, word)].into(), until }
        }))
    }

    fn boxed_clone(&self) -> Box<dyn Round> {
        Box::new(self.clone())
    }
}
