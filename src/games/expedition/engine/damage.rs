//! Damage, death, explosions, and the relics that answer them.

use super::content::{Effect, Guard, Moment, Perk, RULES};
use super::{Cause, Cell, CellSet, Enemy, Event, Floor, Intent, Position};

impl Floor {
    /// Hits whoever and whatever is in a cell. `attacker` is the index of the enemy that does it.
    pub(super) fn strike(
        &mut self,
        at: Position,
        damage: u8,
        cause: Cause,
        attacker: Option<usize>,
    ) {
        let cell = self.board.get(at);
        if !cell.is_solid() {
            self.events.push(Event::Struck { at, damage, cause });
        }

        if at == self.player {
            self.hurt_player(damage, cause);
            if let Some(attacker) = attacker {
                self.answer_attack(attacker);
            }
        } else if let Some(victim) = self.index_at(at) {
            let bonus = if cause.is_blast() { Perk::BlastDamage } else { Perk::FriendlyFire };
            self.hurt_enemy(victim, damage + self.hero.perk(bonus), cause);
        } else {
            self.break_terrain(at);
        }
    }

    /// Destroys a barrel, rubble or a decoy. Any other cell stays as it is.
    pub(super) fn break_terrain(&mut self, at: Position) {
        match self.board.get(at) {
            Cell::Barrel => {
                self.board.set(at, Cell::Ground);
                self.explode_barrel(at);
            }
            cell @ (Cell::Rubble | Cell::Decoy) => {
                self.board.set(at, Cell::Ground);
                self.events.push(Event::Smashed { at, cell });
            }
            _ => {}
        }
    }

    pub(super) fn explode_barrel(&mut self, at: Position) {
        self.explode(at, RULES.blast_damage, Cause::Barrel);
    }

    /// Hits a cell and the eight around it.
    pub(super) fn explode(&mut self, at: Position, damage: u8, cause: Cause) {
        self.events.push(Event::Exploded { at });
        for position in CellSet::of(at).with_surroundings().iter() {
            self.strike(position, damage, cause, None);
        }
    }

    pub(super) fn hurt_player(&mut self, damage: u8, cause: Cause) {
        let hero = &mut self.hero;
        if hero.life == 0 || hero.is_immune_to(cause) {
            return;
        }
        if self.is_parrying && (matches!(cause, Cause::Attack(_)) || cause.is_blast()) {
            return self.events.push(Event::Parried);
        }
        if hero.shields > 0 {
            hero.shields -= 1;
            return self.events.push(Event::Blocked);
        }

        hero.life = hero.life.saturating_sub(damage);
        self.events.push(Event::PlayerHurt { damage, cause });
        if hero.life > 0 {
            return;
        }
        if hero.has(Perk::Revival) && !hero.has_revived {
            hero.has_revived = true;
            hero.heal(hero.perk(Perk::Revival));
            self.events.push(Event::Revived);
        } else {
            hero.killed_by = Some(cause);
        }
    }

    /// Applies a parry and thorns to an enemy that has hit the player.
    fn answer_attack(&mut self, attacker: usize) {
        if self.is_parrying {
            self.daze(attacker);
        }
        self.hurt_enemy(attacker, self.hero.perk(Perk::Thorns), Cause::Relic);
    }

    /// Makes an enemy lose the action that it has announced, and those of the next turns.
    pub(super) fn daze(&mut self, index: usize) {
        let enemy = &mut self.enemies[index];
        if enemy.kind.guard != Guard::Total {
            enemy.dazed = enemy.dazed.max(self.hero.daze_length());
            enemy.intent = Intent::Rest;
        }
    }

    pub(super) fn hurt_enemy(&mut self, index: usize, damage: u8, cause: Cause) {
        let enemy = self.enemies[index];
        let Enemy { kind, position: at, .. } = enemy;
        if damage == 0 || !enemy.is_alive() || kind.guard == Guard::Total {
            return;
        }
        if self.is_guarded(&enemy, cause) {
            return self.events.push(Event::Deflected { kind, at });
        }

        let damage = damage + if enemy.dazed > 0 { self.hero.perk(Perk::DazedDamage) } else { 0 };
        self.events.push(Event::EnemyHurt { kind, at, damage, cause });
        if damage < enemy.life {
            self.enemies[index].life -= damage;
        } else {
            self.kill(index, cause);
        }
    }

    /// Returns true if the enemy takes no damage from `cause` at the moment.
    pub fn is_guarded(&self, enemy: &Enemy, cause: Cause) -> bool {
        match enemy.kind.guard {
            Guard::None => false,
            Guard::Armour => {
                enemy.dazed == 0 && !cause.is_blast() && !matches!(cause, Cause::Trap | Cause::Mine)
            }
            Guard::Hide => !cause.is_blast() && cause != Cause::Crash,
            Guard::Pylons => self.pylons_of(enemy).next().is_some(),
            Guard::Total => true,
        }
    }

    /// Returns the living enemies of the kind that `boss` raises.
    pub fn pylons_of(&self, boss: &Enemy) -> impl Iterator<Item = &Enemy> {
        let raised = boss.kind.get().phases.iter().find_map(|phase| phase.raises.as_ref());
        self.enemies.iter().filter(move |enemy| enemy.is_alive() && raised == Some(&enemy.kind.id))
    }

    pub(super) fn kill(&mut self, index: usize, cause: Cause) {
        let Enemy { kind, position: at, has_key, is_hatched, .. } = self.enemies[index];
        self.enemies[index].life = 0;
        if kind.guard == Guard::Total {
            return;
        }
        self.events.push(Event::Killed { kind, at, cause });

        if has_key {
            for door in self.board.find_all(Cell::Door).iter() {
                self.board.set(door, Cell::Ground);
            }
            self.events.push(Event::Key);
            self.trigger(Moment::Key, at);
        }
        if kind.is_boss {
            self.end_boss_fight();
            self.hero.bosses_killed = self.hero.bosses_killed.saturating_add(1);
        }
        if !is_hatched {
            self.hero.kills = self.hero.kills.saturating_add(1);
            self.trigger(Moment::CountedKill, at);
        }
        self.trigger(Moment::Kill, at);
    }

    /// The other enemies flee, the floor's treasure is won, and the storm holds off for long enough
    /// to reach an exit.
    fn end_boss_fight(&mut self) {
        for enemy in &mut self.enemies {
            enemy.life = 0;
        }
        self.buried.clear();
        self.storm_turn = self.storm_turn.max(self.turn.saturating_add(RULES.calm_turns));
        self.heal(RULES.boss_healing);
        for at in self.board.find_all(Cell::Treasure).iter() {
            self.collect_treasure(at);
        }
    }

    pub(super) fn heal(&mut self, amount: u8) {
        if self.hero.life == 0 {
            return;
        }
        let gained = self.hero.heal(amount);
        if gained > 0 {
            self.events.push(Event::Healed(gained));
        }
    }

    /// Runs the trigger of each relic that waits for `moment`, which has happened at `at`.
    pub(super) fn trigger(&mut self, moment: Moment, at: Position) {
        let count = match moment {
            Moment::Treasure => self.hero.treasures_found,
            _ => self.hero.kills,
        };
        for index in 0..self.hero.relics().len() {
            let relic = self.hero.relics()[index];
            if let Some(trigger) = relic.trigger
                && trigger.when == moment
                && count.is_multiple_of(trigger.every.unwrap_or(1))
            {
                self.events.push(Event::Triggered(relic));
                self.apply_effect(trigger.effect, trigger.amount, at);
            }
        }
    }

    fn apply_effect(&mut self, effect: Effect, amount: u8, at: Position) {
        match effect {
            Effect::Heal => self.heal(amount),
            Effect::Shield => self.hero.shields = self.hero.shields.saturating_add(amount),
            Effect::Recharge => self.hero.recharge(amount),
            Effect::Splash => {
                for position in CellSet::of(at).with_neighbours().iter() {
                    if let Some(index) = self.index_at(position) {
                        self.hurt_enemy(index, amount, Cause::Relic);
                    }
                }
            }
            Effect::Daze => {
                self.daze_around(at, amount);
            }
        }
    }

    /// Dazes the enemies within `steps` of `centre`, apart from bosses. Returns true if there
    /// were any.
    pub(super) fn daze_around(&mut self, centre: Position, steps: u8) -> bool {
        let mut has_dazed = false;
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.is_alive() && !enemy.kind.is_boss && enemy.position.steps_to(centre) <= steps {
                self.daze(index);
                has_dazed = true;
            }
        }
        has_dazed
    }
}
