//! The line of advice under the board.

use crate::games::expedition::engine::content::Guard;
use crate::games::expedition::engine::{Action, CellSet, Direction, Event, View};

/// Returns the one line that a boss, or the floor that teaches the game, needs.
pub fn advice(view: View) -> Option<&'static str> {
    let floor = view.floor;
    if floor.is_finished() {
        return None;
    }
    if let Some(boss) = floor.boss() {
        return Some(match boss.kind.guard {
            Guard::Armour if boss.dazed > 0 => "It is dazed: shove it now!",
            Guard::Armour => "Dodge its charge next to a wall.",
            Guard::Hide => "Shove her brood into her.",
            _ if floor.pylons_of(boss).next().is_some() => "Break the pylons, or have them shot.",
            _ => "Its shield is down: shove it!",
        });
    }
    if floor.is_cleared() {
        return Some("All clear. Look, or click, to walk anywhere.");
    }
    if !view.setup.has_lesson || floor.number > 1 {
        return None;
    }

    let shoves =
        Direction::ALL.into_iter().filter(|&way| floor.enemy_at(floor.player.step(way)).is_some());
    let hurts = |way: Direction| {
        let events = floor.clone().play(Action::Move(way)).unwrap_or_default();
        events.iter().any(|event| matches!(event, Event::EnemyHurt { .. } | Event::Killed { .. }))
    };
    let shoves: Vec<bool> = shoves.map(hurts).collect();
    let near = CellSet::of(floor.player).with_neighbours();
    Some(if shoves.contains(&true) {
        "Walk into it to shove it."
    } else if !shoves.is_empty() {
        "Get a wall, pit or trap behind it."
    } else if !(floor.threats().marked & near).is_empty() {
        "Marked cells are hit after your move."
    } else if floor.enemies.iter().any(|enemy| enemy.has_key) {
        "Take an exit. The key opens the better."
    } else {
        "Treasure is points, or money at a shop."
    })
}
