//! The messages and sounds that describe a game. Both front ends use these, so they always agree.

use crate::games::maze::engine::{
    Action, Advice, Direction, Ending, Event, Goal, LOSS_SCORE, Maze, Refusal, Risk, Rules, Trip,
    View,
};
use crate::games::maze::sounds;
use crate::model::Game;
use crate::play::{Sound, capitalise, count_of, sound};

/// The reason why a walk has stopped before its end.
pub const WALK_STOPPED: &str = "Stopped: a mutant is within reach";
/// The note on a game of a daily map that does not count for its day.
pub const PRACTICE_NOTE: &str = "Practice: only a first try on the day counts for the daily table.";

/// Describes an event in one line.
pub fn event(event: Event, rules: &Rules) -> String {
    match event {
        Event::Treasure => format!("Treasure! +{} points", rules.reward()),
        Event::Medical { healed: 0 } => "Medical unit wasted at full life".into(),
        Event::Medical { healed } => format!("Medical unit: +{healed} life"),
        Event::Trap { .. } => format!("A trap! -{} life", strength_of(event, rules)),
        Event::Mutant { .. } => format!("A mutant attacks! -{} life", strength_of(event, rules)),
        Event::Shield => "A shield: it blocks the next hit".into(),
        Event::Blocked => "Your shield blocked it, and broke".into(),
        Event::Ended(Ending::Escaped) => "You won: you reached the exit".into(),
        Event::Ended(Ending::Died) => "You lost: your life ran out".into(),
        Event::Ended(Ending::OutOfTime) => "You lost: your time ran out".into(),
    }
}

/// Returns how hard a hit was. A killing blow can be harder than the life that its event says was
/// lost. A hit that a shield blocked counts as 0.
pub fn strength_of(hit: Event, rules: &Rules) -> u32 {
    match hit {
        Event::Trap { damage: 1.. } => rules.trap_damage(),
        Event::Mutant { damage: 1.. } => rules.mutant_damage(),
        _ => 0,
    }
}

/// Says why the autopilot advises a move, as in
/// `2 treasures this way, and no mutant can reach you`.
pub fn reason(advice: Advice, view: View) -> String {
    let goal = match advice.goal {
        Goal::Escape if advice.risk == Risk::None => {
            return "nothing left is worth staying for".into();
        }
        Goal::Escape => "the exit is there".into(),
        Goal::Heal => "a medical unit is there".into(),
        Goal::Treasures(count) => format!("{} this way", count_of(count as u64, "treasure")),
        Goal::WayOut => "this is the way out".into(),
        Goal::Search => "there is more to find this way".into(),
        Goal::Detour => "it steps round the danger".into(),
    };
    let risk = match advice.risk {
        Risk::None if view.mutants().next().is_none() => return goal,
        Risk::None if view.rules().sight().is_some() => "and no mutant in sight can reach you",
        Risk::None => "and no mutant can reach you",
        Risk::MutantsNearby(_) => "though a mutant may strike",
        Risk::MutantThere => "though a mutant will strike",
        Risk::Trap => "though it costs a trap",
    };
    format!("{goal}, {risk}")
}

/// Describes a day's first try at the daily map, given its score.
pub fn daily_result(score: Option<i64>) -> String {
    match score {
        Some(score @ 0..) => format!("won with {score}"),
        Some(_) => "lost".into(),
        None => "no result".into(),
    }
}

/// Says what a trip would cost and bring, as in `5 steps, +20 points, -2 life`.
pub fn trip(trip: &Trip, rules: &Rules) -> String {
    let mut text = count_of(trip.moves.len() as u64, "step");
    if trip.treasures > 0 {
        text += &format!(", +{} points", trip.treasures * rules.reward());
    }
    if trip.traps > 0 {
        text += &format!(", -{} life", trip.traps * rules.trap_damage());
    }
    text
}

/// Says in one line why a move was refused.
pub fn refusal(refusal: Refusal) -> String {
    capitalise(refusal)
}

/// Writes moves as one word, such as `uurr`.
pub fn moves(moves: &[Direction]) -> String {
    moves.iter().map(ToString::to_string).collect()
}

/// Writes the moves among `actions` as one word, leaving out any rule changes.
pub fn moves_in(actions: &[Action]) -> String {
    let moves = actions.iter().filter(|action| matches!(action, Action::Move(_)));
    moves.map(ToString::to_string).collect()
}

/// Gives the score of a finished game, and shows how it adds up. An unfinished game has none.
pub fn score_breakdown(maze: &Maze) -> Option<String> {
    let outcome = maze.outcome()?;
    let score = outcome.score();
    if !outcome.is_win() {
        return Some(format!("Score {score}, the score for any loss"));
    }

    let view = maze.view();
    let reward = view.rules().reward();
    let limit = view.rules().time_limit();
    let treasures = count_of(view.treasures().into(), "treasure");
    let steps = view.steps();
    Some(format!("Score {score} = {reward} x {treasures} + ({limit} - {steps} steps)"))
}

/// Explains the goal of the game, for the help.
pub fn goal(rules: &Rules) -> String {
    let limit = rules.time_limit();
    let lock = if rules.locks_exit() { " It opens only with every treasure." } else { "" };
    format!("Collect treasure and reach the exit alive within {limit} steps.{lock}")
}

/// Explains how a game is scored, for the help.
pub fn scoring(rules: &Rules) -> String {
    let reward = rules.reward();
    let limit = rules.time_limit();
    format!("A win scores {reward} x treasures + ({limit} - steps). A loss scores {LOSS_SCORE}.")
}

/// One of the things that can be on the map, as the help explains it.
pub struct LegendEntry {
    /// The symbol that text mode uses.
    pub symbol: char,
    pub name: &'static str,
    /// What the thing does, in a few words.
    pub description: String,
}

/// Returns the legend for the help. It only includes shields if the rules have some.
pub fn legend(rules: &Rules) -> Vec<LegendEntry> {
    let entry = |symbol, name, description| LegendEntry { symbol, name, description };
    let mut legend = vec![
        entry('@', "You", format!("start with {} life", rules.life())),
        entry('>', "Exit", "step on it to win".into()),
        entry('$', "Treasure", format!("+{} points", rules.reward())),
        entry('+', "Medical unit", format!("+{} life", rules.healing())),
        entry('^', "Trap", format!("-{} life", rules.trap_damage())),
        entry('M', "Mutant", format!("-{} life; roams", rules.mutant_damage())),
        entry('<', "Entrance", "where you start".into()),
        entry('#', "Wall", "blocks the way".into()),
    ];
    if rules.shields() > 0 {
        legend.push(entry('[', "Shield", "blocks the next hit".into()));
    }
    legend
}

/// Returns the sound effect for an event.
pub fn event_sound(event: Event) -> Sound {
    match event {
        Event::Treasure => sound::TREASURE,
        Event::Medical { .. } | Event::Shield => sound::HEAL,
        Event::Trap { .. } | Event::Blocked => sound::TRAP,
        Event::Mutant { .. } => sounds::MUTANT,
        Event::Ended(Ending::Escaped) => sound::WON,
        Event::Ended(_) => sound::LOST,
    }
}
