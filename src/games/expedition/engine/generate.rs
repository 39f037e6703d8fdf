//! Makes a floor from the seed.

use super::cell::Board;
use super::cell_set::UNREACHABLE;
use super::content::{EnemyKind, FIRST_FLOOR, Moment, Perk, RULES, Ref, Region};
use super::layout::{Layout, SYMMETRIES};
use super::{Cell, CellSet, Exit, FLOOR_COUNT, Floor, Hero, Position, Prize, Setup};
use crate::model::{Dice, Seed};

/// No enemy starts fewer steps than this from the entrance.
const ENEMY_DISTANCE: u8 = 5;
/// How many of its region's scattered cells a boss's floor gets.
const BOSS_SCATTER: usize = 2;

// Each use of the dice has its own stream, so that a relic which adds barrels, say, does not change
// the layout or the exits.
const LAYOUT_STREAM: u64 = 1;
const PRIZE_STREAM: u64 = 2;
const TERRAIN_STREAM: u64 = 3;
const ENEMY_STREAM: u64 = 4;
const LAIR_STREAM: u64 = 5;

/// Which floor to make.
#[derive(Clone, Copy)]
pub struct FloorRequest<'a> {
    pub setup: &'a Setup,
    pub seed: Seed,
    pub number: u8,
    pub is_lair: bool,
}

impl FloorRequest<'_> {
    pub fn generate(self, hero: Hero) -> Floor {
        let is_lesson = self.setup.has_lesson && self.number == 1;
        let layout = if is_lesson { Layout::parse(FIRST_FLOOR) } else { self.choose_layout() };
        let mut floor = Floor::from_layout(layout, self.number, hero);
        floor.is_lair = self.is_lair;
        floor.extra_life =
            floor.region().extra_life + self.setup.danger.total(|level| level.enemy_life);
        floor.extra_damage = self.setup.danger.total(|level| level.enemy_damage);
        floor.storm_turn = self.storm_turn(&floor.hero, is_lesson);
        for (exit, prize) in floor.exits.iter_mut().zip(self.choose_prizes()) {
            exit.prize = prize;
        }
        for boss in floor.enemies.iter_mut().filter(|enemy| enemy.kind.is_boss) {
            boss.life += self.setup.danger.total(|level| level.boss_life);
        }

        if !is_lesson {
            self.scatter_terrain(&mut floor);
            self.scatter_enemies(&mut floor);
        }
        let can_carry_key =
            floor.enemies.iter_mut().filter(|enemy| enemy.kind.speed > 0 || enemy.kind.is_boss);
        let carrier = can_carry_key.max_by_key(|enemy| {
            (enemy.kind.is_boss, enemy.life, enemy.position.steps_to(floor.entrance))
        });
        if let Some(carrier) = carrier {
            carrier.has_key = true;
        }

        if is_lesson {
            floor.plan_intents();
        } else {
            floor.plan_walks();
        }
        floor.trigger(Moment::Arrival, floor.player);
        floor
    }

    fn dice(self, stream: u64) -> Dice {
        Dice::new(self.seed, &[stream, self.number.into()])
    }

    /// Returns dice that are the same for every floor of the region.
    fn region_dice(self, stream: u64) -> Dice {
        Self { number: self.first_floor_of_region(), ..self }.dice(stream)
    }

    fn first_floor_of_region(self) -> u8 {
        self.number - self.place_in_region() as u8
    }

    fn place_in_region(self) -> usize {
        usize::from(self.number - 1) % Region::FLOORS
    }

    fn choose_layout(self) -> Layout {
        let region = Region::of_floor(self.number);
        if Region::is_boss_floor(self.number) {
            return Layout::parse_turned(
                &region.boss_layout,
                self.dice(LAYOUT_STREAM).roll(SYMMETRIES),
            );
        }
        // All the floors of a region draw from one bag, so no layout comes twice.
        let mut dice = self.region_dice(LAYOUT_STREAM);
        let mut bag: Vec<&str> = region.layouts.iter().map(String::as_str).collect();
        let mut chosen = ("", 0);
        for _ in self.first_floor_of_region()..=self.number {
            chosen = (dice.draw(&mut bag).unwrap_or_default(), dice.roll(SYMMETRIES));
        }
        Layout::parse_turned(chosen.0, chosen.1)
    }

    fn storm_turn(self, hero: &Hero, is_lesson: bool) -> u16 {
        let region = Region::of_floor(self.number);
        let is_long = is_lesson || Region::is_boss_floor(self.number);
        let usual = if is_long { region.boss_storm_turn } else { region.storm_turn };
        let lost = self.setup.danger.total(|level| level.storm_turns_lost);
        usual + u16::from(hero.perk(Perk::StormDelay)) - u16::from(lost)
    }

    /// Returns the prizes of the open exit and of the locked one.
    fn choose_prizes(self) -> [Prize; 2] {
        if self.number == FLOOR_COUNT {
            return [Prize::Home; 2];
        }
        if Region::is_boss_floor(self.number) {
            return [Prize::Relic, Prize::Medic];
        }
        // A region has each open prize once, and a run begins with a second gadget.
        let mut prizes = vec![Prize::Gadget, Prize::Trader, Prize::Medic];
        let mut dice = self.region_dice(PRIZE_STREAM);
        let mut open = Prize::Gadget;
        for number in self.first_floor_of_region()..=self.number {
            open = prizes.swap_remove(if number == 1 { 0 } else { dice.roll(prizes.len()) });
        }

        let may_have_lair = self.number > 1 && !Region::is_boss_floor(self.number + 1);
        let locked = if may_have_lair && self.dice(LAIR_STREAM).roll(3) == 0 {
            Prize::Lair
        } else {
            Prize::Relic
        };
        [open, locked]
    }

    fn scatter_terrain(self, floor: &mut Floor) {
        let mut dice = self.dice(TERRAIN_STREAM);
        let mut treasures: Vec<_> = floor.board.find_all(Cell::Treasure).iter().collect();
        let extra = usize::from(self.is_lair) + usize::from(floor.hero.perk(Perk::ExtraTreasures));
        while treasures.len() > RULES.treasures_per_floor + extra
            && let Some(spare) = dice.draw(&mut treasures)
        {
            floor.board.set(spare, Cell::Ground);
        }

        let mut cells: Vec<_> =
            floor.region().scatter.chars().filter_map(Cell::from_symbol).collect();
        if Region::is_boss_floor(self.number) {
            cells.truncate(BOSS_SCATTER);
        }
        cells.extend(std::iter::repeat_n(Cell::Barrel, floor.hero.perk(Perk::ExtraBarrels).into()));

        let near_entrance = CellSet::of(floor.entrance).with_surroundings();
        let free = floor.board.find_all(Cell::Ground) - near_entrance - floor.enemy_cells();
        let mut places: Vec<_> = free.iter().collect();
        for cell in cells {
            while let Some(place) = dice.draw(&mut places) {
                if !would_cut_off(&floor.board, floor.entrance, place) {
                    floor.board.set(place, cell);
                    break;
                }
            }
        }
    }

    fn scatter_enemies(self, floor: &mut Floor) {
        let region = floor.region();
        let mut dice = self.dice(ENEMY_STREAM);
        let mut budget = region.budgets[self.place_in_region()];
        if !Region::is_boss_floor(self.number) {
            budget += self.setup.danger.total(|level| level.budget);
        }
        if self.is_lair {
            budget += RULES.lair_budget;
        }

        let is_far = |place: &Position| place.steps_to(floor.entrance) >= ENEMY_DISTANCE;
        let free = floor.board.find_all(Cell::Ground) - floor.enemy_cells();
        let mut places: Vec<_> = free.iter().filter(is_far).collect();
        let roster = &region.get().enemies[..region.enemies_known[self.place_in_region()]];
        let mut kinds = draw_enemies(roster, budget, &mut dice);
        while let Some(place) = dice.draw(&mut places)
            && let Some(kind) = kinds.pop()
        {
            floor.add_enemy(kind, place);
        }

        let mut buried_budget = region.buried_budgets[self.place_in_region()];
        if !Region::is_boss_floor(self.number) {
            buried_budget += self.setup.danger.total(|level| level.buried_budget);
        }
        let walkers: Vec<_> = roster.iter().copied().filter(|kind| kind.speed > 0).collect();
        floor.buried = draw_enemies(&walkers, buried_budget, &mut dice);
    }
}

/// Draws enemies from `roster` until their costs have used up `budget`.
fn draw_enemies(roster: &[Ref<EnemyKind>], mut budget: u8, dice: &mut Dice) -> Vec<Ref<EnemyKind>> {
    let mut drawn: Vec<Ref<EnemyKind>> = Vec::new();
    loop {
        let is_allowed = |kind: &Ref<EnemyKind>| {
            let count = drawn.iter().filter(|&other| other == kind).count();
            // The first must be able to move, so that there is always one to carry the key.
            let is_too_early = kind.speed == 0 && drawn.is_empty();
            kind.cost <= budget && count < kind.most && !is_too_early
        };
        let mut allowed: Vec<_> = roster.iter().copied().filter(is_allowed).collect();
        let Some(kind) = dice.draw(&mut allowed) else { return drawn };
        budget -= kind.cost;
        drawn.push(kind);
    }
}

/// Returns true if blocking `place` would leave some cell without a harmless way to it.
fn would_cut_off(board: &Board, entrance: Position, place: Position) -> bool {
    let doorways = board.cells_where(|cell| matches!(cell, Cell::Exit | Cell::Door));
    let harmless =
        board.cells_where(|cell| matches!(cell, Cell::Ground | Cell::Treasure | Cell::Rubble));
    let rest = harmless - CellSet::of(place);
    let before = harmless.distances_from(entrance);
    let after = rest.distances_from(entrance);
    let is_cut_off = |cell| before.to(cell) != UNREACHABLE && after.to(cell) == UNREACHABLE;
    doorways.with_neighbours().contains(place) || rest.iter().any(is_cut_off)
}

impl Floor {
    /// Returns a floor with only what its layout has. No enemy has an intent yet.
    pub(super) fn from_layout(layout: Layout, number: u8, mut hero: Hero) -> Self {
        hero.shields = 0;
        hero.parry_wait = 0;
        hero.recharge(u8::MAX);
        let exit = |index: usize| Exit {
            position: layout.exits.get(index).copied().unwrap_or(layout.entrance),
            prize: Prize::Relic,
        };
        let mut floor = Self {
            number,
            is_lair: false,
            exits: [exit(0), exit(1)],
            board: layout.board,
            player: layout.entrance,
            entrance: layout.entrance,
            turn: 0,
            storm_turn: u16::MAX,
            extra_life: 0,
            extra_damage: 0,
            pools: Vec::new(),
            posts: layout
                .enemies
                .iter()
                .filter(|(kind, _)| !kind.is_boss)
                .map(|&(_, at)| at)
                .collect(),
            next_enemy_id: 0,
            last_step: None,
            hero,
            enemies: Vec::new(),
            buried: Vec::new(),
            is_parrying: false,
            events: Vec::new(),
        };
        for (kind, position) in layout.enemies {
            floor.add_enemy(kind, position);
        }
        floor
    }
}
