//! One tick, in the order in which things happen.

use super::spatial_grid::Member;
use super::state::{Enemy, Flash, MOST_STACKS};
use super::tick_context::TickContext;
use super::{Breed, Event, Magic, Power};
use crate::model::Dice;
use crate::model::realtime::{Point, TICKS};

/// The purposes of the dice.
const ENEMIES: u64 = 1;
const PICKUPS: u64 = 2;

const MINUTE: u64 = TICKS as u64 * 60;
/// Half the width of the player's shape. Less than that can be hit, which feels fair.
const BODY: i32 = 3 * Point::PIXEL / 2;
/// How near the player must come to a pick-up, and how far from them an enemy comes in at least.
const GRASP: i32 = 3 * Point::PIXEL;
const FAIR_WARNING: i32 = 16 * Point::PIXEL;
/// How many neighbours an enemy gives way to. It bounds the work in a heap.
const NEIGHBOURS: usize = 8;

impl Magic {
    pub(super) fn tick(&mut self, events: &mut Vec<Event>) {
        let (state, rules) = (&mut self.state, &self.rules.0);
        state.tick += 1;
        state.grace = state.grace.saturating_sub(1);
        state.flashes.retain_mut(|(_, age)| {
            *age += 1;
            *age < Flash::TICKS
        });
        state.player =
            rules.arena.confine(state.player + state.stick.step(rules.player.speed.into()), BODY);

        let mut field = TickContext::new(&self.rules, state, events);
        field.collect();
        field.cast();
        field.fly();
        field.bite();
        field.close_in();
        self.send_enemy();
        self.drop_pickup();
    }

    fn send_enemy(&mut self) {
        let (state, spawns, arena) = (&mut self.state, self.rules.0.spawns, self.rules.0.arena);
        state.lull = state.lull.saturating_sub(1);
        if state.lull > 0 || state.enemies.len() >= spawns.most.into() {
            return;
        }
        let (tick, ramp) = (u64::from(state.tick), u64::from(spawns.ramp.get()));
        let gone = tick.min(ramp);
        state.lull = ((u64::from(spawns.first_gap) * (ramp - gone)
            + u64::from(spawns.last_gap) * gone)
            / ramp) as u16;

        let mut dice = Dice::new(self.seed, &[ENEMIES, tick]);
        let due =
            Breed::ALL.into_iter().filter(|&it| state.tick >= self.rules.build(it).from.into());
        let mut bag = due
            .flat_map(|it| std::iter::repeat_n(it, self.rules.build(it).weight.into()))
            .collect();
        let Some(breed) = dice.draw(&mut bag) else { return };
        let (size, build) = (arena.size(), self.rules.build(breed));
        let along = dice.roll((size.x() + size.y()) as usize) as i32;
        let edge =
            if along < size.x() { Point::new(along, 0) } else { Point::new(0, along - size.x()) };
        let sides = if dice.roll(2) == 0 { [edge, size - edge] } else { [size - edge, edge] };
        let at = arena.confine(
            sides[usize::from(sides[0].is_within(FAIR_WARNING, state.player))],
            build.radius.units(),
        );
        // Powers grow by steps, so life must grow faster than that for every run to end.
        let percent =
            100 + u64::from(spawns.growth) * tick * (tick + 3 * MINUTE) / (4 * MINUTE * MINUTE);
        let life = (u64::from(build.life.get()) * percent / 100).min(u32::MAX.into()) as u32;
        state.enemies.push(Enemy { breed, at, life, born: state.tick, spared: [0; 5], reeling: 0 });
    }

    fn drop_pickup(&mut self) {
        let (state, rules) = (&mut self.state, &self.rules.0);
        if !state.tick.is_multiple_of(rules.pickups.interval.get().into()) {
            return;
        }
        let mut dice = Dice::new(self.seed, &[PICKUPS, state.tick.into()]);
        let [x, y] = [rules.arena.size().x(), rules.arena.size().y()]
            .map(|side| dice.roll(side as usize) as i32);
        let power = dice.draw(
            &mut Power::ALL.iter().copied().filter(|&it| state.belt[it as usize].is_on).collect(),
        );
        state
            .pickups
            .extend(power.map(|power| (power, rules.arena.confine(Point::new(x, y), 2 * GRASP))));
        state.pickups.drain(..state.pickups.len().saturating_sub(rules.pickups.most.into()));
    }
}

impl TickContext<'_> {
    fn collect(&mut self) {
        let (state, rules) = (&mut *self.state, &self.rules.0);
        for (power, _) in state.pickups.extract_if(.., |(_, at)| at.is_within(GRASP, state.player))
        {
            let held = &mut state.belt[power as usize];
            held.stacks = (held.stacks + 1).min(MOST_STACKS);
            state.health =
                state.health.saturating_add(rules.pickups.healing).min(rules.player.health.get());
            self.events.push(Event::Gained(power));
        }
    }

    fn cast(&mut self) {
        for &power in Power::ALL {
            let held = &mut self.state.belt[power as usize];
            held.wait = held.wait.saturating_sub(1);
            let charge = self.rules.might(power).stacked(held.stacks);
            if held.is_on && held.stacks > 0 && held.wait == 0 && power.spell().cast(self, charge) {
                self.state.belt[power as usize].wait = charge.cooldown;
            }
        }
    }

    fn fly(&mut self) {
        let (mut shots, size) = (std::mem::take(&mut self.state.shots), self.rules.0.arena.size());
        shots.retain_mut(|shot| {
            let might = self.rules.might(shot.power);
            shot.age += 1;
            let flies_on = shot.age <= might.lifetime
                && shot.power.spell().fly(shot, self, might.stacked(shot.stacks));
            // A stone may swing out of the arena and back.
            let off = shot.at - size.times(1, 2);
            flies_on && off.x().abs() < size.x() && off.y().abs() < size.y()
        });
        self.state.shots = shots;
    }

    fn bite(&mut self) {
        let player = self.rules.0.player;
        let biters = self
            .touching(self.state.player, player.radius.units())
            .into_iter()
            .map(|it| self.state.enemies[it].breed);
        if let (Some(damage), 0) =
            (biters.map(|it| self.rules.build(it).damage).max(), self.state.grace)
        {
            (self.state.health, self.state.grace) =
                (self.state.health.saturating_sub(damage), player.grace);
            self.events.push(Event::Hurt(damage));
        }
    }

    fn close_in(&mut self) {
        let mut steps: Vec<_> =
            (0..self.state.enemies.len()).map(|index| self.stride(index)).collect();
        self.crowd.members.iter().for_each(|member| steps[member.index] += self.jostle(member));
        for (enemy, step) in self.state.enemies.iter_mut().zip(steps) {
            enemy.at =
                self.rules.0.arena.confine(enemy.at + step, self.radii[enemy.breed as usize]);
            enemy.reeling = enemy.reeling.saturating_sub(1);
            enemy.spared = enemy.spared.map(|ticks| ticks.saturating_sub(1));
        }
        self.state.enemies.retain(|enemy| enemy.life > 0);
    }

    fn stride(&self, index: usize) -> Point {
        let (enemy, tick) = (&self.state.enemies[index], self.state.tick);
        let (way, radius) = (self.state.player - enemy.at, self.radii[enemy.breed as usize]);
        let percent = 100 + u64::from(self.rules.0.spawns.haste) * u64::from(tick) / MINUTE;
        let speed =
            (u64::from(self.rules.build(enemy.breed).speed) * percent / 100).min(3_000) as i32;
        match enemy.reeling {
            0 if way.is_within(radius, Point::default()) => Point::default(),
            0 => enemy.breed.gait().step(way.with_length(speed), tick - enemy.born),
            _ => way.with_length(-Self::RECOIL),
        }
    }

    /// The step that takes an enemy out of those that it overlaps.
    fn jostle(&self, &Member { at, radius, index }: &Member) -> Point {
        let (mut step, mut met) = (Point::default(), 0);
        // They keep a pixel apart, so that each shape can be told from the next.
        self.crowd.touching(at, radius + Point::PIXEL, |other| {
            if other.index != index {
                let (apart, room) = (at - other.at, radius + Point::PIXEL + other.radius);
                step += match apart.rough_length() {
                    0 => Point::at_angle(index as u32 * 23, room / 4),
                    length => apart.times((room - length).max(0), 4 * length),
                };
                met += 1;
            }
            met < NEIGHBOURS
        });
        step
    }
}
