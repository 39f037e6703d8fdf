//! What the searching bot wants, as one number for any state of a floor.
//!
//! The number is what the bot has, plus the best plan that it still has for the floor: to leave by
//! one of the exits, perhaps by way of a treasure or of a fight for the key. A plan is worth a bit
//! less than having carried it out, so the bot makes progress.

use crate::games::expedition::engine::cell_set::{Distances, UNREACHABLE};
use crate::games::expedition::engine::content::{Guard, Perk, RULES};
use crate::games::expedition::engine::{
    Cause, Cell, CellSet, Direction, Enemy, Floor, GADGET_SLOTS, Hero, Position, Prize,
};

pub const DEATH: i32 = -1_000_000;
const LIFE: i32 = 300;
/// The last few lives are each worth this much more.
const LOW_LIFE: i32 = 200;
const SHIELD: i32 = 200;
const CHARGE: i32 = 45;
const TREASURE: i32 = 130;
const ENEMY_LIFE: i32 = 30;
const HATCHED_LIFE: i32 = 15;
const KEY_CARRIER_LIFE: i32 = 70;
const BOSS_LIFE: i32 = 400;
const PYLON_LIFE: i32 = 60;
const CORNERED: i32 = 12;
const RELIC: i32 = 700;
/// A step costs this much, and more when the storm is near.
const STEP: i32 = 6;
const HASTE: i32 = 16;

/// Returns the number of turns that it takes from each cell to the nearest of `goals`. A cell that
/// hurts or delays counts as several.
pub fn travel_costs(floor: &Floor, goals: CellSet) -> Distances {
    let mut costs = Distances::NONE;
    let mut queue = std::collections::VecDeque::new();
    for goal in goals.iter() {
        costs.set(goal, 0);
        queue.push_back(goal);
    }
    while let Some(to) = queue.pop_front() {
        for direction in Direction::ALL {
            let from = to.step(direction.opposite());
            let Some(cost) = cost_of_entering(floor, to, direction) else { continue };
            let total = costs.to(to).saturating_add(cost);
            let can_stand =
                floor.can_dig(from) || !matches!(floor.board.get(from), Cell::Wall | Cell::Exit);
            if can_stand && total < costs.to(from) {
                costs.set(from, total);
                queue.push_back(from);
            }
        }
    }
    costs
}

fn cost_of_entering(floor: &Floor, position: Position, direction: Direction) -> Option<u8> {
    let hero = &floor.hero;
    match floor.board.get(position) {
        Cell::Wall if floor.can_dig(position) => Some(3),
        Cell::Pit | Cell::Trap if hero.has(Perk::Jump) => Some(2),
        Cell::Wall | Cell::Pit => None,
        Cell::Belt(carries) if carries == direction.opposite() => Some(20),
        Cell::Trap if !hero.is_immune_to(Cause::Trap) => Some(14),
        Cell::Acid if !hero.is_immune_to(Cause::Acid) => Some(9),
        Cell::Barrel if floor.board.get(position.step(direction)).is_solid() => None,
        Cell::Barrel => Some(3),
        Cell::Belt(_) => Some(3),
        Cell::Rubble | Cell::Decoy => Some(2),
        _ => Some(1),
    }
}

/// The places worth going to on a floor, worked out once for each decision.
pub struct Goals {
    exits: [ExitGoal; 2],
    treasures: Vec<(Position, Distances)>,
    /// The costs to the enemy that has to be killed next, from where it was at the start.
    to_quarry: Distances,
    step_cost: i32,
}

struct ExitGoal {
    costs: Distances,
    worth: i32,
}

impl Goals {
    pub fn new(floor: &Floor) -> Self {
        let costs_to = |position| travel_costs(floor, CellSet::of(position));
        let exits = floor.exits.map(|exit| ExitGoal {
            costs: costs_to(exit.position),
            worth: prize_worth(exit.prize, &floor.hero),
        });
        let treasures = floor.board.find_all(Cell::Treasure);

        // The storm takes as long to reach the exits as the player would.
        let late_turns = i32::from(floor.turn) + 4 - i32::from(floor.storm_turn);
        let haste = if floor.boss().is_some() {
            0
        } else if floor.is_stormy(floor.player) {
            2 * LIFE
        } else {
            HASTE * late_turns.max(0)
        };
        Self {
            exits,
            treasures: treasures.iter().map(|at| (at, costs_to(at))).collect(),
            to_quarry: travel_costs(floor, quarry_cells(floor)),
            step_cost: STEP + haste,
        }
    }

    /// Rates a state. `turns_saved` is how many turns sooner than the others it has ended.
    pub fn rate(&self, floor: &Floor, turns_saved: usize) -> i32 {
        if floor.hero.life == 0 {
            return DEATH - turns_saved as i32;
        }
        let holdings = hero_worth(&floor.hero) - enemies_worth(floor);
        if let Some(index) = floor.exits.iter().position(|exit| exit.position == floor.player) {
            return holdings + self.exits[index].worth + self.step_cost * turns_saved as i32;
        }
        let plans = [0, 1].map(|index| self.plan_worth(floor, index));
        holdings + plans[0].max(plans[1]) - Self::risk_of_being_cornered(floor)
    }

    /// A cell with few ways out is a bad place to be while enemies are near.
    fn risk_of_being_cornered(floor: &Floor) -> i32 {
        let is_way_out =
            |&way: &Direction| floor.board.get(floor.player.step(way)).is_safe_footing();
        let ways_out = Direction::ALL.into_iter().filter(is_way_out).count() as i32;
        let is_near = |enemy: &&Enemy| enemy.position.steps_to(floor.player) <= 4;
        let near_enemies = floor.enemies.iter().filter(is_near).count() as i32;
        CORNERED * (3 - ways_out).max(0) * near_enemies
    }

    /// Returns the worth of the best plan that ends at the exit with this index.
    fn plan_worth(&self, floor: &Floor, index: usize) -> i32 {
        let exit = &self.exits[index];
        let cost = |steps: u8| self.step_cost * i32::from(steps);

        if floor.is_locked(floor.exits[index]) {
            let Some(carrier) = floor.enemies.iter().find(|enemy| enemy.has_key) else {
                return DEATH / 2;
            };
            let steps_to_fight = if carrier.kind.is_boss {
                self.to_quarry.to(floor.player).min(30)
            } else {
                floor.player.steps_to(carrier.position).min(4)
                    + self.to_quarry.to(floor.player).min(30) / 2
            };
            // A fight that is still going on when the storm comes is given up.
            let haste = self.step_cost - STEP;
            let fight = cost(steps_to_fight) + cost(14 + 3 * carrier.life.min(4)) + 10 * haste;
            // A boss with armour is open to as many shoves as it stays dazed after the bot arrives.
            let openings = match carrier.kind.guard {
                Guard::Armour => {
                    carrier.dazed.saturating_sub(floor.player.steps_to(carrier.position) - 1)
                }
                _ => 0,
            };
            return exit.worth * 4 / 5 - fight
                + BOSS_LIFE / 2 * i32::from(openings.min(carrier.life));
        }

        let direct = exit.costs.to(floor.player);
        if direct == UNREACHABLE {
            return DEATH / 2;
        }
        let mut best = -cost(direct);
        for (at, costs) in &self.treasures {
            if floor.board.get(*at) == Cell::Treasure {
                let detour = cost(costs.to(floor.player)) + cost(exit.costs.to(*at));
                best = best.max(TREASURE * 4 / 5 - detour);
            }
        }
        exit.worth + best
    }
}

/// Returns the cells to head for in order to get the key.
fn quarry_cells(floor: &Floor) -> CellSet {
    let Some(carrier) = floor.enemies.iter().find(|enemy| enemy.has_key) else {
        return CellSet::EMPTY;
    };
    let pylons: CellSet = floor.pylons_of(carrier).map(|pylon| pylon.position).collect();
    let own_cell = CellSet::of(carrier.position);
    match carrier.kind.guard {
        Guard::Pylons if !pylons.is_empty() => pylons,
        // Its brood hatches next to it, and has to be shoved from one cell further out.
        Guard::Hide => {
            let two_away = Direction::ALL.map(|way| carrier.position.step(way).step(way));
            two_away.into_iter().filter(|&cell| floor.board.get(cell) == Cell::Ground).collect()
        }
        _ => own_cell,
    }
}

fn hero_worth(hero: &Hero) -> i32 {
    let charges: i32 = hero.gadgets.iter().map(|gadget| i32::from(gadget.charges)).sum();
    let spare_life = if hero.has_revived { 0 } else { hero.perk(Perk::Revival) };
    LIFE * (i32::from(hero.life) + 2 * i32::from(spare_life))
        + LOW_LIFE * i32::from(hero.life.min(3))
        + SHIELD * i32::from(hero.shields)
        + CHARGE * charges
        + TREASURE * i32::from(hero.treasures)
}

fn enemies_worth(floor: &Floor) -> i32 {
    let worth_of_life = |enemy: &Enemy| match enemy {
        Enemy { kind, .. } if kind.is_boss => BOSS_LIFE,
        Enemy { kind, .. } if kind.is_heavy && floor.boss().is_some() => PYLON_LIFE,
        Enemy { has_key: true, .. } => KEY_CARRIER_LIFE,
        Enemy { is_hatched: true, .. } => HATCHED_LIFE,
        _ => ENEMY_LIFE,
    };
    let above: i32 =
        floor.enemies.iter().map(|enemy| worth_of_life(enemy) * i32::from(enemy.life)).sum();
    let below: i32 = floor.buried.iter().map(|kind| ENEMY_LIFE * i32::from(kind.life)).sum();
    above + below
}

fn prize_worth(prize: Prize, hero: &Hero) -> i32 {
    let missing_life = i32::from(hero.max_life - hero.life);
    let healing = |most: u8| LIFE * missing_life.min(most.into());
    match prize {
        Prize::Home => 5 * RELIC,
        Prize::Relic => RELIC,
        Prize::Lair if hero.life > hero.max_life / 2 => RELIC * 5 / 4,
        Prize::Lair => RELIC / 2,
        Prize::Gadget if hero.gadgets.len() < GADGET_SLOTS => RELIC * 3 / 4,
        Prize::Gadget => 0,
        Prize::Medic => healing(RULES.medic_healing).max(LIFE),
        Prize::Trader if hero.treasures >= RULES.prices.relic => RELIC / 2 + healing(2),
        Prize::Trader => healing(2),
    }
}
