//! The review of a game: each hit, and the few moves that cost the most.
//!
//! A move is judged by what the player could see when they made it. So bad luck is never called a
//! mistake, and a gamble that happened to pay off still is.

use serde::Serialize;

use super::messages;
use crate::games::maze::engine::{
    Action, Direction, Event, Maze, Risk, View, advise, cost_of_move,
};
use crate::model::{Game, Record};
use crate::play::count_of;

/// The most moves that are marked as mistakes.
const MAX_MISTAKES: usize = 3;
/// A move that costs fewer points than this is no mistake. A step the wrong way costs two.
const MIN_MISTAKE_COST: f64 = 1.5;
/// A risky move that costs this much is mostly a chance of dying, and its points would mean little.
const MIN_GAMBLE_COST: u32 = 30;
/// Judging a move on a large map is slow, so only this many moves at the end of a game are judged.
const MAX_JUDGED_MOVES: u32 = 300;

/// A comment on one move. The names of the fields are JSON keys.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mark {
    /// The number of the move, counting from 1.
    pub step: u32,
    /// True if a trap or a mutant struck in that turn.
    pub hit: bool,
    /// About how many points the move gave up, if it is one of the costliest.
    pub cost: Option<u32>,
    /// The move that would have been better, if it is one of those.
    #[serde(serialize_with = "serialize_move")]
    pub better: Option<Direction>,
    /// The comment, in one or two sentences.
    pub text: String,
}

fn serialize_move<S: serde::Serializer>(
    direction: &Option<Direction>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    direction.map(|direction| direction.to_string()).serialize(serializer)
}

/// One move of the game that is being reviewed.
struct Turn {
    before: Maze,
    direction: Direction,
    hit: Option<Event>,
    is_fatal: bool,
    cost: f64,
}

/// Returns the moves of `record`, without any changes of the rules.
pub fn moves_of(record: &Record<Maze>) -> Vec<Direction> {
    let as_move = |action: &Action| match action {
        Action::Move(direction) => Some(*direction),
        _ => None,
    };
    record.actions().iter().filter_map(as_move).collect()
}

/// Returns the marks for the game of `record`, in the order of their moves.
pub fn review(record: &Record<Maze>) -> Vec<Mark> {
    let last_step = moves_of(record).len() as u32;
    let mut maze = record.start();
    let mut turns = Vec::new();
    for &action in record.actions() {
        let before = maze.clone();
        let Ok(events) = maze.act(action) else { break };
        let Action::Move(direction) = action else { continue };

        let is_judged = last_step - before.view().steps() <= MAX_JUDGED_MOVES;
        let cost = if is_judged { cost_of_move(before.view(), direction) } else { 0.0 };
        let hit = events
            .into_iter()
            .rfind(|event| matches!(event, Event::Trap { .. } | Event::Mutant { .. }));
        if hit.is_some() || cost >= MIN_MISTAKE_COST {
            turns.push(Turn { before, direction, hit, is_fatal: maze.view().life() == 0, cost });
        }
    }

    // The sort is stable, so of equal mistakes the earliest are marked.
    turns.sort_by(|first, second| second.cost.total_cmp(&first.cost));
    let mut marks = Vec::new();
    for (index, turn) in turns.iter().enumerate() {
        let is_mistake = index < MAX_MISTAKES && turn.cost >= MIN_MISTAKE_COST;
        if is_mistake || turn.hit.is_some() {
            marks.push(turn.to_mark(is_mistake));
        }
    }
    marks.sort_by_key(|mark| mark.step);
    marks
}

impl Turn {
    fn to_mark(&self, is_mistake: bool) -> Mark {
        let view = self.before.view();
        let advice = advise(view).filter(|_| is_mistake);
        let cost = is_mistake.then(|| self.cost.round() as u32);

        let mut sentences = Vec::new();
        if let Some(hit) = self.hit {
            sentences.push(self.describe_hit(hit, view));
        }
        if self.is_fatal {
            sentences.push("That was fatal.".into());
        }
        if let (Some(cost), Some(advice)) = (cost, advice) {
            let reason = messages::reason(advice, view);
            let played = self.direction.name();
            let is_gamble =
                cost >= MIN_GAMBLE_COST && Risk::of_move(view, self.direction) != Risk::None;
            let verdict = if is_gamble {
                "risked the whole game".into()
            } else {
                format!("cost about {cost} points")
            };
            sentences.push(format!(
                "Going {played} {verdict}. Better was {}: {reason}.",
                advice.direction.name()
            ));
        } else if self.cost < MIN_MISTAKE_COST {
            sentences.push("No other move was clearly better.".into());
        }

        Mark {
            step: view.steps() + 1,
            hit: self.hit.is_some(),
            cost,
            better: advice.map(|advice| advice.direction),
            text: sentences.join(" "),
        }
    }

    fn describe_hit(&self, hit: Event, view: View) -> String {
        match (hit, Risk::of_move(view, self.direction)) {
            (Event::Trap { .. }, _) => "You stepped on a trap.".into(),
            (_, Risk::MutantThere) => "You walked into a mutant.".into(),
            (_, Risk::Trap) => "You stepped on a trap, and a mutant struck.".into(),
            (_, Risk::MutantsNearby(1)) => "A mutant struck, with one chance in five.".into(),
            (_, Risk::MutantsNearby(count)) => {
                format!("One of {count} mutants within reach struck.")
            }
            (_, Risk::None) => "A mutant struck from out of sight.".into(),
        }
    }
}

/// Returns one sentence that sums up `marks`.
pub fn overview(marks: &[Mark]) -> String {
    let hits = marks.iter().filter(|mark| mark.hit).count();
    let mistakes = marks.iter().filter(|mark| mark.cost.is_some()).count();
    format!("{} and {}.", count_of(hits as u64, "hit"), count_of(mistakes as u64, "costly move"))
}
