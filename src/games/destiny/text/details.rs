//! The replies that describe one hero, or the foes of one level.

use crate::games::destiny::engine::progress::{SIGNATURE_NODE, SKILL_TREE, SkillNode};
use crate::games::destiny::engine::{Character, Content, Level, Progress};
use crate::games::destiny::play::words;
use crate::text::Reply;

/// Returns the stats, moves and skills of one hero, with the player's upgrades applied.
pub fn hero(base: &Character, content: &Content, progress: &Progress) -> Reply {
    let hero = progress.upgraded_hero(content, base);
    let owned = progress.heroes.get(&hero.id);

    let tier = words::variant_name(hero.tier);
    let heading = format!("{}, {tier}. {}", hero.name, words::describe_character(&hero));
    let mut lines = vec![heading.trim_end().to_owned()];
    if let Some(element) = hero.element {
        lines.push(format!("Element: {}", words::variant_key(element)));
    }
    if let Some(owned) = owned {
        lines.push(format!("Level {}, {} experience", owned.level, owned.experience));
    }
    lines.push(format!(
        "Health {}  Mana {}/{}  Charge {}  Defence {} basic, {} special",
        hero.max_health,
        hero.starting_mana,
        hero.max_mana,
        hero.charge,
        hero.basic_defence,
        hero.special_defence,
    ));

    for own_move in hero.moves() {
        let range = words::range_and_effect(own_move);
        lines.push(format!(
            "{:<20} {} mana {:>5}  {range}",
            own_move.name, own_move.cost, own_move.power
        ));
    }

    for (&skill, node) in hero.skills.iter().zip(SKILL_TREE) {
        let effect = words::describe_passive(skill, content.skill_strength(skill));
        let note = price_or_learnt(&node, hero.passive_strength(skill) > 0);
        lines.push(format!("{:<12} {effect:<32} {note}", words::variant_key(skill)));
    }
    if let Some(signature) = &hero.signature {
        let is_learnt = owned.is_some_and(|owned| owned.has_signature);
        let note = price_or_learnt(&SIGNATURE_NODE, is_learnt);
        lines.push(format!("{:<12} {:<32} {note}", "signature", signature.name));
        lines.push(format!("  {}", words::describe_ability(signature, &hero.name)));
    }

    Reply::default().field("hero", &hero).field("recruit", owned).lines(lines)
}

fn price_or_learnt(node: &SkillNode, is_learnt: bool) -> String {
    if is_learnt {
        "learnt".into()
    } else {
        format!("{} experience, {} shards", node.experience, node.shards)
    }
}

/// Returns what there is to know about each enemy of a level.
pub fn foes(level: &Level, content: &Content) -> Reply {
    let foes = content.enemies_of(level);
    let mut lines = Vec::new();
    if !level.hint.is_empty() {
        lines.push(level.hint.clone());
    }
    for foe in &foes {
        let heading = format!("{:<11} {}", foe.name, words::describe_elements(foe));
        lines.push(heading.trim_end().to_owned());
        if let Some(habit) = words::describe_habit(foe) {
            lines.push(format!("  {habit}"));
        }
        lines.extend(words::describe_traits(foe).iter().map(|line| format!("  {line}")));
    }
    Reply::default().field("foes", foes).lines(lines)
}
