//! Describes what a player can learn about foes: their elements and their habits.

use std::collections::BTreeSet;

use super::{move_name, variant_key};
use crate::games::destiny::engine::{Aim, Character, Element, HabitStep};

/// Describes a character's elements, such as `flame` or `fears storm, resists tide`. It is empty if
/// they have none.
pub fn describe_elements(character: &Character) -> String {
    let mut parts = Vec::new();
    for (prefix, element) in
        [("", character.element), ("fears ", character.fears), ("resists ", character.resists)]
    {
        if let Some(element) = element {
            parts.push(format!("{prefix}{}", variant_key(element)));
        }
    }
    parts.join(", ")
}

/// Returns every element that any of `foes` fears, in any phase.
pub fn feared_elements(foes: &[&Character]) -> BTreeSet<Element> {
    let mut elements = BTreeSet::new();
    for foe in foes {
        elements.extend(foe.fears);
        elements.extend(foe.phases.iter().filter_map(|phase| phase.fears));
    }
    elements
}

/// Describes a foe's habit in a sentence or two, if they have one.
pub fn describe_habit(foe: &Character) -> Option<String> {
    if foe.habit.is_empty() {
        return None;
    }
    let describe_step = |&step: &HabitStep| match step {
        HabitStep::WindUp => format!("winds up, {}", foe.ultimate.name),
        _ => move_name(foe, step.kind()).to_owned(),
    };
    let steps: Vec<_> = foe.habit.iter().map(describe_step).collect();
    let aim = match foe.aim {
        Some(Aim::Back) => " Aims at the back hero.",
        Some(Aim::Weakest) => " Aims at the hero with least health.",
        Some(Aim::MostMana) => " Aims at the hero with most mana.",
        None => "",
    };
    Some(format!("Usually repeats: {}.{aim}", steps.join(", ")))
}
