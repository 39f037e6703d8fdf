//! `Auto`, which chooses for the player's team. It knows nothing of habits or wind-ups, so a player
//! who watches those does better.
//!
//! It weighs its choices as the enemy does. Those tactics value mana by the damage that it could
//! deal, even if nobody is left to take that much, and so would save up for ever against weak
//! enemies. `Auto` corrects that and nothing else, because scripts rely on its choices.

use super::{Battle, Choice, MoveKind, Plan, Position, Side, TEAM_SIZE, tactics};

/// A hero outclasses the enemy if their basic move has this many times the power of any enemy's.
const OUTCLASSING_FACTOR: u32 = 3;

/// The health that each enemy is expected to have left, from front to back.
type HealthLeft = [u32; TEAM_SIZE];

/// Returns the team's plan for the coming turn.
pub fn plan(battle: &Battle) -> Plan {
    let mut plan = tactics::best_plan(battle, Side::Team);
    for hero in battle.positions(Side::Team) {
        let is_idle = !plan[hero.index].kind.has_target();
        if is_idle && let Some(attack) = attack_on_weak_enemy(battle, hero, &plan) {
            plan[hero.index] = attack;
        }
    }
    plan
}

/// Returns a basic attack that finishes an enemy whom `plan` leaves alive. For a hero who
/// outclasses the enemy, returns the attack that adds most to the plan's damage instead.
fn attack_on_weak_enemy(battle: &Battle, hero: Position, plan: &Plan) -> Option<Choice> {
    let health_after = |choice| {
        let mut changed = *plan;
        changed[hero.index] = choice;
        health_left(battle, &changed)
    };
    let before = health_left(battle, plan);
    let mut choices = battle.legal_choices(hero).into_iter();

    if outclasses_enemy(battle, hero) {
        let total = |health: HealthLeft| health.iter().sum::<u32>();
        let best = choices.min_by_key(|&choice| total(health_after(choice)))?;
        (total(health_after(best)) < total(before)).then_some(best)
    } else {
        let survivors = |health: HealthLeft| health.iter().filter(|&&left| left > 0).count();
        choices.find(|&choice| {
            choice.kind == MoveKind::Basic && survivors(health_after(choice)) < survivors(before)
        })
    }
}

fn outclasses_enemy(battle: &Battle, hero: Position) -> bool {
    let power = |position| battle.character(position).basic.power;
    battle.positions(Side::Enemy).all(|enemy| power(hero) >= OUTCLASSING_FACTOR * power(enemy))
}

/// Works out what a plan leaves of each enemy, if none of them blocks.
fn health_left(battle: &Battle, plan: &Plan) -> HealthLeft {
    let mut health = HealthLeft::default();
    for enemy in battle.positions(Side::Enemy) {
        health[enemy.index] = battle.unit(enemy).health;
    }
    for hero in battle.positions(Side::Team) {
        let choice = plan[hero.index];
        for target in battle.reach(hero, choice) {
            if target.side == Side::Enemy {
                let damage = battle.expected_amount(hero, choice.kind, target);
                health[target.index] = health[target.index].saturating_sub(damage);
            }
        }
    }
    health
}
