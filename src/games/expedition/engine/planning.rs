//! How each enemy chooses its next intent. There is no chance in it.
//!
//! The enemies choose in turn, and work together. Once one has aimed at the player's cell, the
//! next prefers a cell that the player could step to.

use super::attacks::POUNCE_LENGTH;
use super::cell_set::Distances;
use super::content::{Perk, RULES, Ref, Tactic};
use super::{Cell, CellSet, Direction, Enemy, Event, Floor, Intent, Position, SIDE, Shape};

/// The most extra steps that an enemy takes to get round the others.
const MAX_DETOUR: u8 = 6;
/// An enemy that is further than this from its target walks two cells a turn.
const HURRY_DISTANCE: u8 = 4;

/// What the enemies know while they choose.
struct Plan {
    /// The player's cell, or a decoy's.
    target: Position,
    /// The cells next to the target that it could step to.
    escapes: CellSet,
    /// The cells that an enemy on foot is willing to enter.
    walkable: CellSet,
    /// How far each of those is from the target.
    distances: Distances,
    /// The same, on a way round the other enemies.
    open_distances: Distances,
    enemy_cells: CellSet,
    /// The cells that the enemies so far have aimed at.
    attacked: CellSet,
    /// The cells that the enemies so far will move or hatch into.
    claimed: CellSet,
}

impl Floor {
    /// Has every enemy announce its next action.
    pub(super) fn plan_intents(&mut self) {
        self.advance_phases();
        if self.enemies.is_empty() {
            return;
        }
        let mut plan = self.new_plan();
        // The far ones choose first. A shove cannot stop them, so they should get the player's
        // cell.
        let mut order: Vec<usize> = (0..self.enemies.len()).collect();
        order.sort_by_key(|&index| self.enemies[index].position.steps_to(plan.target) <= 2);
        for index in order {
            let enemy = &mut self.enemies[index];
            enemy.dazed = enemy.dazed.saturating_sub(1);
            let intent =
                if enemy.dazed > 0 { Intent::Rest } else { self.follow_pattern(index, &plan) };
            self.announce(index, intent, &mut plan);
        }
    }

    /// Has every enemy announce only a walk. A floor begins like this, so its first turn is safe.
    pub(super) fn plan_walks(&mut self) {
        let mut plan = self.new_plan();
        for index in 0..self.enemies.len() {
            let intent = self.walk(&self.enemies[index], &plan);
            self.announce(index, intent, &mut plan);
        }
    }

    fn new_plan(&self) -> Plan {
        let target = self.board.find_all(Cell::Decoy).iter().next().unwrap_or(self.player);
        let avoids_traps = !self.hero.has(Perk::OwnTraps);
        let walkable = self.board.cells_where(|cell| match cell {
            Cell::Pit | Cell::Acid => false,
            Cell::Trap => !avoids_traps,
            _ => !cell.is_solid(),
        });
        let enemy_cells = self.enemy_cells();
        let around = CellSet::of(target).with_neighbours() - CellSet::of(target);
        Plan {
            target,
            escapes: (around & walkable) - enemy_cells,
            walkable,
            distances: walkable.distances_from(target),
            open_distances: (walkable - enemy_cells).distances_from(target),
            enemy_cells,
            attacked: CellSet::EMPTY,
            claimed: CellSet::EMPTY,
        }
    }

    fn announce(&mut self, index: usize, intent: Intent, plan: &mut Plan) {
        self.enemies[index].intent = intent;
        let enemy = &self.enemies[index];
        let reach = self.reach(enemy, intent);
        plan.attacked |= reach;
        match intent {
            Intent::Walk(direction, _) => plan.claimed.insert(enemy.position.step(direction)),
            Intent::Dash(..) | Intent::Burrow(_) | Intent::Throw(_) => plan.claimed |= reach,
            Intent::Hatch(at) => plan.claimed.insert(at),
            _ => {}
        }
    }

    /// Starts a boss's next phase, once its life is low enough.
    fn advance_phases(&mut self) {
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            let kind = enemy.kind;
            let Some(next) = kind.get().phases.get(usize::from(enemy.phase) + 1) else { continue };
            if enemy.life > next.from_life {
                continue;
            }
            enemy.phase += 1;
            enemy.pattern_step = 0;
            enemy.dazed = 0;
            self.events.push(Event::NewPhase { kind, phase: enemy.phase });

            if let Some(raised) = next.raises.as_deref().and_then(Ref::named) {
                for post in self.posts.clone() {
                    self.hatch(raised, post);
                }
            }
        }
    }

    fn follow_pattern(&mut self, index: usize, plan: &Plan) -> Intent {
        let enemy = self.enemies[index];
        let pattern = &enemy.current_phase().pattern;
        let step = usize::from(enemy.pattern_step) % pattern.len();
        for &tactic in &pattern[step] {
            if let Some(intent) = self.try_tactic(&enemy, tactic, plan) {
                self.enemies[index].pattern_step = ((step + 1) % pattern.len()) as u8;
                return intent;
            }
        }
        self.walk(&enemy, plan)
    }

    /// Returns the best intent of a tactic, or `None` if it has nothing to aim at.
    fn try_tactic(&self, enemy: &Enemy, tactic: Tactic, plan: &Plan) -> Option<Intent> {
        let on_target = CellSet::of(plan.target);
        let near_target = on_target | (plan.escapes - plan.attacked);
        let each_way = |intent: fn(Direction) -> Intent| Direction::ALL.map(intent);
        let strike = |shape| [Intent::Strike(shape)];
        let in_range = |cells: CellSet| {
            cells.iter().filter(|cell| cell.steps_to(enemy.position) <= enemy.kind.range)
        };

        match tactic {
            Tactic::Rest => Some(Intent::Rest),
            Tactic::Walk => Some(self.walk(enemy, plan)),
            Tactic::Fuse => Some(Intent::Burst),
            Tactic::Cross => Some(Intent::Strike(Shape::Cross)),
            Tactic::Star => Some(Intent::Strike(Shape::Star)),
            Tactic::Hatch => self.hatching_place(enemy, plan).map(Intent::Hatch),

            // These only attack the target itself.
            Tactic::Pounce if enemy.position.steps_to(plan.target) == 1 => None,
            Tactic::Pounce => {
                self.best(enemy, each_way(|way| Intent::Dash(way, POUNCE_LENGTH)), on_target, plan)
            }
            Tactic::Charge => {
                self.best(enemy, each_way(|way| Intent::Dash(way, SIDE)), on_target, plan)
            }
            Tactic::Sweep => {
                self.best(enemy, each_way(|way| Intent::Strike(Shape::Arc(way))), near_target, plan)
            }
            Tactic::Stomp => self.best(enemy, strike(Shape::Ring), on_target, plan),
            Tactic::Burst => self.best(enemy, [Intent::Burst], on_target, plan),
            Tactic::Flood => {
                let floods = Direction::ALL.map(|way| Intent::Flood(plan.target, way));
                self.best(enemy, floods, on_target, plan)
            }

            // These also cut off a way of escape.
            Tactic::Bite => {
                self.best(enemy, each_way(|way| Intent::Dash(way, 1)), near_target, plan)
            }
            Tactic::Shoot if enemy.position.steps_to(plan.target) == 1 => None,
            Tactic::Shoot => self.best(
                enemy,
                each_way(|way| Intent::Strike(Shape::Line(way))),
                near_target,
                plan,
            ),
            Tactic::Hook => self.best(enemy, each_way(Intent::Hook), near_target, plan),
            Tactic::Lash => self.best(enemy, strike(Shape::Sides), near_target, plan),
            Tactic::Sting => self.best(enemy, strike(Shape::Corners), near_target, plan),
            Tactic::Spit => {
                self.best(enemy, in_range(near_target).map(Intent::Spit), near_target, plan)
            }
            Tactic::Burrow => {
                self.best(enemy, in_range(near_target).map(Intent::Burrow), near_target, plan)
            }
            Tactic::Throw => {
                // A bomb must not land where its blast would reach an enemy.
                let places = plan.escapes - plan.claimed - plan.enemy_cells.with_surroundings();
                self.best(enemy, in_range(places).map(Intent::Throw), places, plan)
            }
        }
    }

    /// Returns the most useful of the `intents` that reach any of the `wanted` cells.
    #[inline]
    fn best(
        &self,
        enemy: &Enemy,
        intents: impl IntoIterator<Item = Intent>,
        wanted: CellSet,
        plan: &Plan,
    ) -> Option<Intent> {
        let mut best = None;
        let mut best_value = i32::MIN;
        for intent in intents {
            let reach = self.reach(enemy, intent);
            // Only a charge is wild enough to run into a cell that another enemy is heading for.
            let is_careful =
                matches!(intent, Intent::Dash(_, ..=POUNCE_LENGTH) | Intent::Burrow(_));
            if (reach & wanted).is_empty() || (is_careful && !(reach & plan.claimed).is_empty()) {
                continue;
            }
            let new_cells = reach - plan.attacked;
            let value = 8 * i32::from(new_cells.contains(plan.target))
                + 3 * (new_cells & plan.escapes).count() as i32
                + 2 * i32::from(reach.contains(plan.target))
                - 4 * (reach & plan.enemy_cells).count() as i32;
            if value > best_value {
                best = Some(intent);
                best_value = value;
            }
        }
        best.filter(|_| best_value > 0)
    }

    /// Returns the free cell next to `enemy` that is nearest to the target.
    fn hatching_place(&self, enemy: &Enemy, plan: &Plan) -> Option<Position> {
        let hatched = self.enemies.iter().filter(|other| other.is_hatched && other.kind.speed > 0);
        if hatched.count() >= RULES.max_hatched {
            return None;
        }
        let around = CellSet::of(enemy.position).with_neighbours();
        let free = self.board.cells_where(|cell| matches!(cell, Cell::Ground | Cell::Acid))
            - plan.enemy_cells
            - plan.claimed
            - CellSet::of(self.player);
        (around & free).iter().min_by_key(|cell| cell.steps_to(plan.target))
    }

    /// Returns a walk towards the target, or a rest if there is no free cell that is nearer.
    fn walk(&self, enemy: &Enemy, plan: &Plan) -> Intent {
        // It goes round the others if that is not much further, and so comes from another side.
        let nearest_open =
            Direction::ALL.map(|way| plan.open_distances.to(enemy.position.step(way)));
        let detour_limit = plan.distances.to(enemy.position).saturating_add(MAX_DETOUR);
        let goes_round = nearest_open.iter().any(|&steps| steps < detour_limit);
        let distance = |position: Position| {
            if enemy.kind.can_fly {
                position.steps_to(plan.target)
            } else if goes_round {
                plan.open_distances.to(position)
            } else {
                plan.distances.to(position)
            }
        };
        let taken = plan.enemy_cells | plan.claimed | CellSet::of(plan.target);
        let is_free = |position: Position| {
            let can_enter = if enemy.kind.can_fly {
                !self.board.get(position).is_solid()
            } else {
                plan.walkable.contains(position)
            };
            can_enter && !taken.contains(position)
        };
        // Of two equal steps, it takes the one that leaves it nearer to a straight line.
        let rating = |direction: &Direction| {
            let to = enemy.position.step(*direction);
            (distance(to), to.x().abs_diff(plan.target.x()).min(to.y().abs_diff(plan.target.y())))
        };

        let free_ways = Direction::ALL.into_iter().filter(|&way| is_free(enemy.position.step(way)));
        let Some(direction) = free_ways.min_by_key(rating) else { return Intent::Rest };

        let mut length = 0;
        let mut position = enemy.position;
        let is_far = enemy.position.steps_to(plan.target) > HURRY_DISTANCE;
        let speed = if is_far && enemy.kind.speed == 1 { 2 } else { enemy.kind.speed };
        while length < speed {
            let next = position.step(direction);
            // An enemy that is too close to use any tactic may step back.
            let is_too_close = position.steps_to(plan.target) == 1 && length == 0;
            if !is_free(next) || (distance(next) >= distance(position) && !is_too_close) {
                break;
            }
            position = next;
            length += 1;
        }
        if length == 0 { Intent::Rest } else { Intent::Walk(direction, length) }
    }
}
