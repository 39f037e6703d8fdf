//! A match that is being played: its clock, its bots' plans, and the record of its moves.

use std::time::Duration;

use crate::matches::series::{FORFEIT, Match};
use crate::matches::{BotJob, BotPlan, MatchRules, Phase, RoomError};
use crate::model::{Dice, Seed};
use crate::store::{Cause, Millis, RoundSetup, TimedMove};

/// The most moves that one player may make in a match. It keeps every record small enough to store.
const MAX_MOVES: usize = 20_000;

pub struct Running {
    pub series: Match,
    pub setups: Vec<RoundSetup>,
    pub moves: Vec<TimedMove>,
    /// The number of moves that each seat has made.
    move_counts: Vec<usize>,
    bots: Vec<Bot>,
    started_at: Duration,
}

struct Bot {
    seat: usize,
    /// The index of the round that `plan` is for.
    round_index: usize,
    plan: BotPlan,
    /// True while a job is working out more moves.
    is_thinking: bool,
}

/// Says which bot a [`BotJob`] is for.
#[derive(Clone, Copy)]
pub struct BotJobId {
    bot_index: usize,
    round_index: usize,
}

impl Running {
    /// Starts a match, with a new seed for each round. `bots` says which seats bots have.
    pub fn start(
        rules: &MatchRules,
        bots: &[bool],
        dice: &mut Dice,
        now: Duration,
    ) -> Result<Self, Cause> {
        let mut setups = Vec::new();
        for _ in 0..rules.rounds {
            setups.push((rules.new_setup)(Seed::new(dice.bits()))?);
        }
        let new_bot =
            |seat| Bot { seat, round_index: 0, plan: BotPlan::default(), is_thinking: false };
        Ok(Self {
            series: Match::new(rules, &setups, bots)?,
            setups,
            moves: Vec::new(),
            move_counts: vec![0; bots.len()],
            bots: (0..bots.len()).filter(|&seat| bots[seat]).map(new_bot).collect(),
            started_at: now,
        })
    }

    /// Lets time pass, and plays the bots' moves as they come due. Returns true if anything changed.
    pub fn advance(&mut self, now: Duration) -> bool {
        let has_changed = self.next_change().is_some_and(|time| time <= now);
        let time = now.saturating_sub(self.started_at).as_millis() as Millis;
        while let Some((due, bot_index)) = self.next_bot_move()
            && due <= time
        {
            self.series.advance(due);
            let bot = &mut self.bots[bot_index];
            if let Some((_, word)) = bot.plan.moves.pop_front()
                && bot.round_index == self.series.round_index()
            {
                let seat = bot.seat;
                // A move that was planned too late may no longer be allowed.
                _ = self.play(seat, &word);
            }
        }
        self.series.advance(time);
        has_changed
    }

    /// Returns when the match next changes without a person's move.
    pub fn next_change(&self) -> Option<Duration> {
        let next_change = self.series.next_change()?;
        let time = self.next_bot_move().map_or(next_change, |(due, _)| due.min(next_change));
        Some(self.started_at + Duration::from_millis(time.into()))
    }

    /// Plays a move, and records it if the game accepts it.
    pub fn play(&mut self, seat: usize, word: &str) -> Result<(), RoomError> {
        if self.move_counts[seat] >= MAX_MOVES && word != FORFEIT {
            return Err(RoomError::TooManyMoves(MAX_MOVES));
        }
        let time = self.series.now();
        self.series.play(seat, word)?;
        self.move_counts[seat] += 1;
        self.moves.push(TimedMove { time, seat, word: word.into() });
        Ok(())
    }

    /// Returns a job for each bot that needs more moves.
    pub fn take_bot_jobs(&mut self, dice: &mut Dice) -> Vec<(BotJobId, BotJob)> {
        let mut jobs = Vec::new();
        if self.series.phase() != Phase::Playing {
            return jobs;
        }
        let round_index = self.series.round_index();
        for (bot_index, bot) in self.bots.iter_mut().enumerate() {
            if bot.round_index != round_index {
                bot.round_index = round_index;
                bot.plan = BotPlan::default();
            }
            if bot.is_thinking {
                continue;
            }
            let own_dice = Dice::new(Seed::new(dice.bits()), &[]);
            if let Some(job) = self.series.round().bot_job(bot.seat, &bot.plan, own_dice) {
                bot.is_thinking = true;
                jobs.push((BotJobId { bot_index, round_index }, job));
            }
        }
        jobs
    }

    /// Adds the result of a job to its bot's plan, unless the round has changed since.
    pub fn extend_plan(&mut self, job_id: BotJobId, next: BotPlan) {
        let bot = &mut self.bots[job_id.bot_index];
        bot.is_thinking = false;
        if job_id.round_index == bot.round_index {
            bot.plan.moves.extend(next.moves);
            bot.plan.until = next.until;
        }
    }

    /// Returns the time in the match of the earliest move that a bot has planned, and that bot's
    /// index.
    fn next_bot_move(&self) -> Option<(Millis, usize)> {
        if self.series.phase() != Phase::Playing {
            return None;
        }
        let first_move = |(index, bot): (usize, &Bot)| {
            let (time, _) = bot.plan.moves.front()?;
            Some((self.series.round_start() + time, index))
        };
        self.bots.iter().enumerate().filter_map(first_move).min()
    }
}
