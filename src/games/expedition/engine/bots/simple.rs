//! The bots that look no more than one turn ahead.

use std::cmp::Reverse;

use super::goals::travel_costs;
use crate::games::expedition::engine::cell_set::Distances;
use crate::games::expedition::engine::{Action, CellSet, Direction, Event, Floor, Position};

/// Returns the cost of the way from each cell to the nearest open exit. If both are locked, the
/// goal is the boss, or any of its pylons.
fn costs_to_goal(floor: &Floor) -> Distances {
    let open_exits = floor.exits.iter().filter(|&&exit| !floor.is_locked(exit));
    let mut goals: Vec<_> = open_exits.map(|exit| exit.position).collect();
    if let Some(boss) = floor.boss() {
        goals.extend(floor.pylons_of(boss).map(|pylon| pylon.position));
        if goals.is_empty() {
            goals.push(boss.position);
        }
    }
    travel_costs(floor, goals.into_iter().collect())
}

/// Takes the first step of the way, and shoves whatever is on it.
pub fn run_for_goal(floor: &Floor) -> Option<Action> {
    let costs = costs_to_goal(floor);
    let is_legal = |action: Action| floor.clone().play_action(action).is_ok();
    let directions = Direction::ALL.into_iter().filter(|&way| is_legal(Action::Move(way)));
    let best = directions.min_by_key(|&way| costs.to(floor.player.step(way)));
    Some(best.map_or(Action::Wait, Action::Move)).filter(|&action| is_legal(action))
}

/// Plays each action on a copy of the floor, gadgets included. It prefers to keep its life, then to
/// hurt an enemy, and then to get nearer to its goal.
pub fn dodge_towards_goal(floor: &Floor) -> Option<Action> {
    let costs = costs_to_goal(floor);
    let mut rated = Vec::new();
    for action in floor.candidate_actions() {
        let mut after = floor.clone();
        if after.play(action).is_err() {
            continue;
        }
        let counted = after.enemies.iter().filter(|enemy| !enemy.is_hatched || enemy.kind.is_heavy);
        let enemy_life: u32 = counted.map(|enemy| u32::from(enemy.life)).sum();
        // A shove or a smash does not move the bot, but counts as the step that it clears.
        let heading_for = match action {
            Action::Move(way) if after.player == floor.player => floor.player.step(way),
            _ => after.player,
        };
        let health = (after.hero.life, after.hero.shields);
        rated.push(((Reverse(health), enemy_life, costs.to(heading_for)), action));
    }
    rated.into_iter().min_by_key(|(rating, _)| *rating).map(|(_, action)| action)
}

/// Returns a step that gets the player nearer to `goal` without harm, if there is one.
pub fn safe_step_towards(floor: &Floor, goal: Position) -> Option<Direction> {
    let costs = travel_costs(floor, CellSet::of(goal));
    let cost_after = |direction: Direction| {
        let mut after = floor.clone();
        let events = after.play(Action::Move(direction)).ok()?;
        let is_hit = |event: &Event| matches!(event, Event::PlayerHurt { .. } | Event::Blocked);
        let cost = costs.to(after.player);
        (!events.iter().any(is_hit) && cost < costs.to(floor.player)).then_some((cost, direction))
    };
    let (_, direction) =
        Direction::ALL.into_iter().filter_map(cost_after).min_by_key(|&(cost, _)| cost)?;
    Some(direction)
}
