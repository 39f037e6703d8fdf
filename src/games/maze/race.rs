//! The rules of a maze race.

use super::engine::{Action, LOSS_SCORE, Maze, Setup, autopilot};
use crate::matches::MatchRules;
use crate::matches::race::{self, Pace, RaceGame};
use crate::model::{Dice, Game, Outcome, Seed};
use crate::store::Millis;

const ROUNDS: usize = 3;
/// A bot makes a random move once in this many.
const MOVES_PER_MISTAKE: usize = 5;

pub fn rules() -> MatchRules {
    let goal = "Best of three. In each round the highest score wins, and then the fastest time. \
                Only reaching the exit scores.";
    race::rules::<Maze>("Maze race", goal, ROUNDS)
}

impl RaceGame for Maze {
    const TIME_LIMIT: Millis = 90_000;
    const PACE: Pace<Action> = Pace::Turns { bot_interval: 500 };

    fn race_setup(_: Seed) -> Setup {
        Setup::default()
    }

    fn race_score(&self) -> i64 {
        self.outcome().map_or(LOSS_SCORE, Outcome::score)
    }

    fn race_tiebreak(&self) -> i64 {
        self.view().treasures().into()
    }

    fn race_status(&self) -> String {
        let view = self.view();
        match self.outcome() {
            None => format!("${}, step {}", view.treasures(), view.steps()),
            Some(outcome) if outcome.is_win() => format!("{} pts", outcome.score()),
            Some(_) if view.life() == 0 => "died".into(),
            Some(_) => "out of steps".into(),
        }
    }

    fn bot_actions(&self, dice: &mut Dice) -> Vec<Action> {
        let view = self.view();
        let direction = if dice.roll(MOVES_PER_MISTAKE) == 0 {
            dice.draw(&mut view.moves().collect())
        } else {
            autopilot(view)
        };
        direction.map(Action::from).into_iter().collect()
    }
}
