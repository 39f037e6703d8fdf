//! Says what is in a cell, what an action would lead to, and what the player is carrying.

use super::words::{self, ChoiceWords};
use crate::games::expedition::engine::content::TERRAIN;
use crate::games::expedition::engine::{Action, Cell, Choice, Event, Floor, Hero, Position};
use crate::play::capitalise;

pub struct Description {
    pub title: String,
    pub sentences: Vec<String>,
}

/// Describes whoever or whatever is at `position`.
pub fn cell(floor: &Floor, position: Position) -> Description {
    let mut description = thing(floor, position);
    let cell = floor.board.get(position);
    let is_covered = position == floor.player || floor.enemy_at(position).is_some();
    if is_covered && cell != Cell::Ground {
        description.sentences.push(format!("Under it: {}.", cell.info().name.to_lowercase()));
    }

    let aiming = floor.enemies.iter().filter(|enemy| floor.open_reach(enemy).contains(position));
    for enemy in aiming {
        description.sentences.push(format!(
            "The {} {} here.",
            enemy.kind.id,
            words::intent_verb(enemy)
        ));
    }
    if floor.is_stormy(position) && !cell.is_solid() {
        description.sentences.push(format!("{}: {}", TERRAIN.storm.name, TERRAIN.storm.text));
    }
    description
}

fn thing(floor: &Floor, position: Position) -> Description {
    if position == floor.player {
        let character = floor.hero.character();
        return Description {
            title: format!("You, the {}", character.name),
            sentences: vec![character.text.clone()],
        };
    }
    if let Some(enemy) = floor.enemy_at(position) {
        let mut sentences = vec![words::intent_sentence(enemy, floor), enemy.kind.text.clone()];
        if enemy.has_key {
            sentences.push("It has the key.".into());
        }
        return Description {
            title: format!("{}, {} life", enemy.kind.name, enemy.life),
            sentences,
        };
    }
    if let Some(exit) = floor.exit_at(position) {
        let mut sentences = vec![words::prize_text(exit.prize).to_owned()];
        if floor.is_locked(exit) {
            sentences.push("Kill the enemy with the key to open its door.".into());
        }
        return Description {
            title: format!("Exit: {}", words::prize_name(exit.prize)),
            sentences,
        };
    }
    let info = floor.board.get(position).info();
    Description { title: info.name.clone(), sentences: vec![info.text.clone()] }
}

/// Says what would come of an action, such as `Mutant falls into a pit`. It is empty if nothing
/// worth telling would happen.
pub fn preview(floor: &Floor, action: Action) -> Vec<String> {
    match floor.clone().play(action) {
        Ok(mut events) => {
            events
                .retain(|event| !matches!(event, Event::Surfaced { .. } | Event::NewPhase { .. }));
            words::events(&events)
        }
        Err(refusal) => vec![capitalise(refusal)],
    }
}

/// The one thing that matters most about what an action would lead to.
#[derive(Debug, PartialEq)]
pub enum Outcome {
    Refused,
    Death,
    Hurt(u8),
    /// An enemy would die, and the player would take this much damage.
    CostlyKill(u8),
    Kill,
    /// An enemy would be hurt, and not the player.
    Hit,
    Safe,
}

pub fn outcome(floor: &Floor, action: Action) -> Outcome {
    let mut after = floor.clone();
    let Ok(events) = after.play(action) else { return Outcome::Refused };
    let mut outcome = Outcome::Safe;
    let mut damage_taken = 0_u8;
    for event in events {
        match event {
            Event::PlayerHurt { damage, .. } => damage_taken = damage_taken.saturating_add(damage),
            Event::Killed { .. } => outcome = Outcome::Kill,
            Event::EnemyHurt { .. } if outcome == Outcome::Safe => outcome = Outcome::Hit,
            _ => {}
        }
    }
    match damage_taken {
        0 => outcome,
        _ if after.hero.life == 0 => Outcome::Death,
        damage if outcome == Outcome::Kill => Outcome::CostlyKill(damage),
        damage => Outcome::Hurt(damage),
    }
}

/// Returns the character, the gadgets and the relics.
pub fn build(hero: &Hero) -> Vec<ChoiceWords> {
    let character = hero.character();
    let mut parts = vec![ChoiceWords {
        id: character.id.clone(),
        name: character.name.clone(),
        text: character.text.clone(),
    }];
    let gadgets = hero.gadgets.iter().map(|gadget| Choice::Gadget(gadget.kind));
    let relics = hero.relics().iter().copied().map(Choice::Relic);
    parts.extend(gadgets.chain(relics).map(|choice| words::choice(choice, hero)));
    parts
}
