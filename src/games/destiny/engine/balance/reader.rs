//! Two bots that read the foes. One only blocks wind-ups, as any attentive player would. The other
//! has learnt the foes' habits too, and thinks one turn ahead.

use crate::games::destiny::engine::{
    Battle, Choice, MoveKind, Plan, Position, Side, Status, TEAM_SIZE, auto, tactics,
};

/// A hero blocks an announced attack that would take this percentage of the health they have left.
const BLOCK_THRESHOLD_PERCENT: u32 = 30;

/// How many times each hero's choice is reconsidered in the light of the others'.
const PASSES: usize = 2;
/// Being alive is worth this many turns of a character's attacks.
const TURNS_OF_LIFE: i64 = 4;
/// Mana is valued at this share of the damage that it buys, so that spending beats hoarding.
const MANA_PERCENT: i64 = 85;
/// The last part of a hero's health, up to this percentage, counts twice.
const DANGER_PERCENT: i64 = 40;
/// More than any difference in health is worth.
const VALUE_OF_WIN: i64 = 1_000_000;

/// Each character's damage per turn, indexed by side and then by slot.
type DamageRates = [[i64; TEAM_SIZE]; 2];

/// Returns the plan of `Auto`, except that heroes block the attacks that have been wound up.
pub fn blocking_wind_ups(battle: &Battle) -> Plan {
    let mut plan = auto::plan(battle);
    for hero in battle.positions(Side::Team) {
        let unit = battle.unit(hero);
        let threshold = unit.health * BLOCK_THRESHOLD_PERCENT / 100;
        if battle.announced_damage(hero) > threshold && unit.disable.is_none() {
            plan[hero.index] = MoveKind::Block.into();
        }
    }
    plan
}

/// Returns the plan that leaves the team best off, if the foes keep to their habits. The bot cannot
/// see the dice, so a foe who strays takes it by surprise.
pub fn knowing_habits(battle: &Battle) -> Plan {
    let mut enemy_plan = tactics::best_plan(battle, Side::Enemy);
    for foe in battle.positions(Side::Enemy) {
        if let Some(choice) = battle.habitual_choice(foe) {
            enemy_plan[foe.index] = choice;
        }
    }

    let mut rates = DamageRates::default();
    for position in battle.all_positions() {
        rates[position.side as usize][battle.unit(position).slot] = damage_rate(battle, position);
    }
    let value_of = |team_plan: Plan| {
        let mut after = battle.clone();
        after.play_turn([team_plan, enemy_plan]);
        let is_wave_beaten = after.wave_number() > battle.wave_number();
        let enemy = if is_wave_beaten { 0 } else { side_value(&after, Side::Enemy, &rates) };
        let bonus = if after.is_won() { VALUE_OF_WIN } else { 0 };
        side_value(&after, Side::Team, &rates) - enemy + bonus
    };

    let mut best_plan = auto::plan(battle);
    let mut best_value = value_of(best_plan);
    for _ in 0..PASSES {
        for hero in battle.positions(Side::Team) {
            for choice in battle.legal_choices(hero) {
                let mut plan = best_plan;
                plan[hero.index] = choice;
                if plan == best_plan || choice.kind == MoveKind::Nothing {
                    continue;
                }
                let value = value_of(plan);
                if value > best_value {
                    best_plan = plan;
                    best_value = value;
                }
            }
        }
    }
    best_plan
}

/// Returns the damage of a character's best attack, averaged over the turns that it takes to
/// charge for it and use it.
fn damage_rate(battle: &Battle, actor: Position) -> i64 {
    let character = battle.character(actor);
    let mut best = 0;
    for kind in MoveKind::ALL {
        let Some(attack) = character.get_move(kind).filter(|used| !used.effect.heals()) else {
            continue;
        };
        let mut damage = 0;
        for target in battle.reach(actor, Choice::from(kind)) {
            damage += battle.expected_amount(actor, kind, target).min(battle.unit(target).health);
        }
        let charge = i64::from(character.charge);
        best = best.max(i64::from(damage) * charge / (charge + i64::from(attack.cost)));
    }
    best
}

/// Returns what one side's characters are worth, in points of health.
fn side_value(battle: &Battle, side: Side, rates: &DamageRates) -> i64 {
    let rules = &battle.setup().rules;
    let mut value = 0;
    for position in battle.positions(side) {
        let unit = battle.unit(position);
        let character = battle.character(position);
        let rate = rates[side as usize][unit.slot];
        let health = i64::from(unit.health);
        let max_health = i64::from(character.max_health);

        value += health + TURNS_OF_LIFE * rate;
        if side == Side::Team {
            value += health.min(max_health * DANGER_PERCENT / 100);
            value += rate * i64::from(unit.mana) * MANA_PERCENT / 100 / i64::from(character.charge);
        }
        if unit.disable.is_some() {
            value -= rate;
        }
        if unit.is_wound_up {
            value += 2 * rate;
        }
        for status in unit.statuses.active() {
            let per_turn = if status == Status::Poisoned {
                max_health * i64::from(rules.poison_percent_for(character.tier)) / 100
            } else {
                rate * i64::from(rules.status_percent) / 100
            };
            let total = per_turn * i64::from(unit.statuses.turns_left(status));
            value += if status.is_harmful() { -total } else { total };
        }
    }
    value
}
