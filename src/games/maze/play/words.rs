//! The sentences that both front ends use, so that they cannot tell different stories.

use crate::games::maze::engine::{Action, Direction, Ending, Event, Maze, Refusal, Rules};
use crate::games::maze::sounds;
use crate::model::Game;
use crate::play::{Sound, sentence, sound};

/// Said before the first hint, auto or undo of a game.
pub const ASSIST_WARNING: &str =
    "Hint, auto and undo make this game assisted: it will not enter the Top 5.";
pub const EDITED_WARNING: &str = "This save was edited: it plays, but will not be ranked.";

pub fn event(event: Event, rules: &Rules) -> String {
    match event {
        Event::Treasure => format!("Treasure! +{} points", rules.reward()),
        Event::Medical { healed: 0 } => "Medical unit wasted at full life".into(),
        Event::Medical { healed: life } => format!("Medical unit: +{life} life"),
        Event::Trap { damage: life } => format!("A trap! -{life} life"),
        Event::Mutant { damage: life } => format!("A mutant attacks! -{life} life"),
        Event::Shield => "A shield: it takes the next hurt".into(),
        Event::Blocked => "Your shield took it, and broke".into(),
        Event::Ended(Ending::Escaped) => "You won: you reached the exit".into(),
        Event::Ended(Ending::Died) => "You lost: your life ran out".into(),
        Event::Ended(Ending::OutOfTime) => "You lost: your time ran out".into(),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    sentence(&refusal.to_string())
}

/// Moves as one word, such as `uurr`.
pub fn moves(moves: &[Direction]) -> String {
    moves.iter().map(ToString::to_string).collect()
}

/// The moves among `actions`, as one word.
pub fn route(actions: &[Action]) -> String {
    actions.iter().filter(|it| matches!(it, Action::Move(_))).map(ToString::to_string).collect()
}

/// The score of a finished game, and how it adds up.
pub fn arithmetic(maze: &Maze) -> Option<String> {
    let (outcome, view) = (maze.outcome()?, maze.view());
    let (rules, score) = (view.rules(), outcome.score());
    Some(if outcome.is_win() {
        let (reward, limit) = (rules.reward(), rules.time_limit());
        let (treasures, steps) = (view.treasures(), view.steps());
        let plural = if treasures == 1 { "" } else { "s" };
        format!(
            "Score {score} = {reward} x {treasures} treasure{plural} + ({limit} - {steps} steps)"
        )
    } else {
        format!("Score {score}, as for every loss")
    })
}

pub fn goal(rules: &Rules) -> String {
    let limit = rules.time_limit();
    let lock = if rules.locks_exit() { " It opens only with every treasure." } else { "" };
    format!("Collect treasure and reach the exit alive within {limit} steps.{lock}")
}

pub fn scoring(rules: &Rules) -> String {
    let (reward, limit) = (rules.reward(), rules.time_limit());
    format!("A win scores {reward} x treasures + ({limit} - steps). A loss scores -1.")
}

/// Each symbol, its name, and what it does.
pub fn legend(rules: &Rules) -> Vec<(char, &'static str, String)> {
    let shield = (rules.shields() > 0).then(|| ('[', "Shield", "takes the next hurt".into()));
    [
        ('@', "You", format!("start with {} life", rules.life())),
        ('>', "Exit", "step on it to win".into()),
        ('$', "Treasure", format!("+{} points", rules.reward())),
        ('+', "Medical unit", format!("+{} life", rules.healing())),
        ('^', "Trap", format!("-{} life", rules.trap_damage())),
        ('M', "Mutant", format!("-{} life; roams", rules.mutant_damage())),
        ('<', "Entrance", "where you start".into()),
        ('#', "Wall", "blocks the way".into()),
    ]
    .into_iter()
    .chain(shield)
    .collect()
}

pub fn cue(event: Event) -> Sound {
    match event {
        Event::Treasure => sound::TREASURE,
        Event::Medical { .. } | Event::Shield => sound::HEAL,
        Event::Trap { .. } | Event::Blocked => sound::TRAP,
        Event::Mutant { .. } => sounds::MUTANT,
        Event::Ended(Ending::Escaped) => sound::WON,
        Event::Ended(_) => sound::LOST,
    }
}
