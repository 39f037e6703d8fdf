//! The tutorial: a battle that plays itself, with a caption before each turn.

use crate::games::destiny::engine::{Battle, Content, Level, Order, Setup, Side, tactics};
use crate::model::{Game, Record, Seed};

/// The first turns of the tutorial, each with what is said before it. The team chooses the rest.
const LESSONS: [(&str, &str); 5] = [
    (
        "a1/a2/a1",
        "Your team is on the left. Each turn, each of them gets one action. A basic attack costs 1 mana. Bram reaches only the front; Pip, anyone.",
    ),
    (
        "c/c/c",
        "The upper bar is health, and the lower one mana. A turn spent charging brings mana back.",
    ),
    (
        "b/s1/a1",
        "Blocks go up first, and take most of the sting out of a blow. Pip's special costs more, and hits two.",
    ),
    (
        "c/c/c",
        "Both sides choose in secret, and all damage lands at once. The fallen leave, and those behind move up.",
    ),
    (
        "u1/u1/s1",
        "Ultimates are worth saving for. Bram's stuns, which costs its target a turn. Healing comes after damage.",
    ),
];
const LAST_LESSON: &str = "Every level ends in somebody big. Win in few turns for three stars, and spend the coins on levels, items and rolls.";

/// What is said once `turns` turns have been shown.
pub fn caption(turns: u32) -> &'static str {
    LESSONS.get(turns as usize).map_or(LAST_LESSON, |(_, caption)| caption)
}

/// Returns true if the caption changes after `turns` turns, so that it needs time to be read.
pub fn has_new_caption(turns: u32) -> bool {
    turns as usize <= LESSONS.len()
}

pub fn demonstration() -> Option<Record<Battle>> {
    let codex = Content::built_in();
    let team = ["bram", "pip", "moss"].into_iter().filter_map(|id| codex.character(id).cloned());
    let level = Level { name: "Tutorial".into(), ..codex.level("1")?.clone() };
    let mut record =
        Record::<Battle>::new(Setup::new(&codex, &level, team.collect()), Seed::new(1));
    let mut battle = record.start();
    while battle.outcome().is_none() {
        let lesson = LESSONS.get(record.actions().len()).and_then(|it| it.0.parse::<Order>().ok());
        let order = lesson.unwrap_or_else(|| tactics::best(&battle, Side::Team).into());
        battle.act(order).ok()?;
        record.push(order);
    }
    Some(record)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tutorial_plays_every_lesson_and_is_won() {
        let record = demonstration().unwrap();
        let played: Vec<_> = record.actions().iter().map(Order::to_string).collect();
        assert_eq!(played[..LESSONS.len()], LESSONS.map(|it| it.0));
        assert!(
            played.len() > LESSONS.len() && record.replay().unwrap().outcome().unwrap().is_win()
        );
    }
}
