//! The tutorial: a battle that plays itself, with a caption before each turn.

use crate::games::destiny::engine::{Battle, Content, Level, Order, Setup, auto};
use crate::model::{Game, Record, Seed};

const TEAM: [&str; 3] = ["bram", "pip", "moss"];
const LEVEL_ID: &str = "1";

/// One scripted turn of the tutorial.
struct Lesson {
    /// The text that is shown before the turn and during it.
    caption: &'static str,
    /// The team's order, as it is written in a record.
    order: &'static str,
}

/// The first turns of the tutorial. The computer chooses for the team after these.
const LESSONS: [Lesson; 5] = [
    Lesson {
        caption: "Your team is on the left. Each turn, each of them gets one action. A basic \
                  attack costs 1 mana. Bram reaches only the front; Pip, anyone.",
        order: "a1/a2/a1",
    },
    Lesson {
        caption: "The upper bar is health, and the lower one mana. A turn spent charging brings \
                  mana back.",
        order: "c/c/c",
    },
    Lesson {
        caption: "Blocks take effect first, and stop most of the damage. Pip's special costs \
                  more, and hits two enemies.",
        order: "b/s1/a1",
    },
    Lesson {
        caption: "Both sides choose in secret, and all damage lands at once. The fallen leave, \
                  and those behind move up.",
        order: "c/c/c",
    },
    Lesson {
        caption: "Ultimates are worth saving for. Bram's stuns, which costs its target a turn. \
                  Healing comes after damage.",
        order: "u1/u1/s1",
    },
];

/// The caption for all the turns after the lessons.
const FINAL_CAPTION: &str = "Every level ends with a big enemy. Win in few turns for three stars, \
    and spend the coins on levels, items and rolls.";

/// Returns the caption to show after `turns_shown` turns.
pub fn caption(turns_shown: u32) -> &'static str {
    LESSONS.get(turns_shown as usize).map_or(FINAL_CAPTION, |lesson| lesson.caption)
}

/// Returns true if the caption changes after `turns_shown` turns, so that it needs time to be read.
pub fn has_new_caption(turns_shown: u32) -> bool {
    turns_shown as usize <= LESSONS.len()
}

/// Plays the tutorial's battle, and returns its record. Returns `None` only if the lessons do not
/// fit the built-in content, which a test rules out.
pub fn record() -> Option<Record<Battle>> {
    let content = Content::built_in();
    let team = TEAM.into_iter().filter_map(|id| content.character(id).cloned()).collect();
    let level = Level { name: "Tutorial".into(), ..content.level(LEVEL_ID)?.clone() };
    let mut record = Record::<Battle>::new(Setup::new(&content, &level, team), Seed::new(1));

    let mut battle = record.start();
    while battle.outcome().is_none() {
        let order: Order = match LESSONS.get(record.actions().len()) {
            Some(lesson) => lesson.order.parse().ok()?,
            None => auto::plan(&battle).into(),
        };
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
        let record = record().unwrap();
        let played: Vec<_> = record.actions().iter().map(Order::to_string).collect();
        assert_eq!(played[..LESSONS.len()], LESSONS.map(|lesson| lesson.order));
        assert!(played.len() > LESSONS.len());
        assert!(record.replay().unwrap().is_won());
    }
}
