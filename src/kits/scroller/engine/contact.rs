//! What happens when shots touch enemies, and when the player touches actors or harmful tiles.

use super::physics::Size;
use super::{ActiveActor, Actor, Event, Power, Role, World};
use crate::model::realtime::Point;

/// How many ticks an enemy flashes after a hit. A stomp protects the player for just as long, so
/// that an enemy that survives it does not hurt them as they bounce off.
const FLINCH_TICKS: u8 = 4;
/// How many hits a shot and a stomp count as.
const SHOT_HITS: u16 = 1;
const STOMP_HITS: u16 = 3;

/// A copy of an actor that the player is touching.
struct Contact {
    index: usize,
    actor: Actor,
    role: Role,
    size: Size,
}

impl World {
    /// Damages each enemy that one of the player's shots is touching, and removes the shot.
    pub(super) fn resolve_shots(&mut self, events: &mut Vec<Event>) {
        while !self.is_interrupted() {
            let Some((shot_index, enemy_index)) = self.find_shot_hit() else { break };
            self.state.actors.remove(shot_index);

            // Removing the shot has moved every later actor down by one.
            let enemy_index = if shot_index < enemy_index { enemy_index - 1 } else { enemy_index };
            self.damage_enemy(enemy_index, SHOT_HITS, events);
        }
    }

    /// Returns the indices of a shot and of an enemy that it is touching, if there is such a pair.
    fn find_shot_hit(&self) -> Option<(usize, usize)> {
        for shot in self.active_actors().filter(|active| active.thing.role == Role::Shot) {
            for enemy in self.active_actors().filter(|active| active.thing.role.is_enemy()) {
                if self.is_touching(shot.actor.body.position, shot.thing.size, &enemy) {
                    return Some((shot.index, enemy.index));
                }
            }
        }
        None
    }

    /// Returns true if a box of `size` at `position` overlaps `other`.
    fn is_touching(&self, position: Point, size: Size, other: &ActiveActor) -> bool {
        let offset = self.layout().offset(position, other.actor.body.position);
        size.overlaps(offset, other.thing.size)
    }

    /// Applies the effect of every actor that the player is touching. `previous_position` is where
    /// the player was at the start of the tick.
    pub(super) fn resolve_player_contacts(
        &mut self,
        previous_position: Point,
        events: &mut Vec<Event>,
    ) {
        let position = self.state.player.body.position;
        let size = self.rules.player().size;
        let contacts: Vec<Contact> = self
            .active_actors()
            .filter(|active| self.is_touching(position, size, active))
            .map(|ActiveActor { index, actor, thing }| Contact {
                index,
                actor: *actor,
                role: thing.role,
                size: thing.size,
            })
            .collect();

        // Go backwards, so that removing an actor does not change the indices still to come.
        for contact in contacts.iter().rev() {
            if self.is_interrupted() {
                break;
            }
            self.resolve_contact(contact, previous_position, events);
        }
    }

    fn resolve_contact(
        &mut self,
        contact: &Contact,
        previous_position: Point,
        events: &mut Vec<Event>,
    ) {
        let index = contact.index;
        match contact.role {
            Role::Enemy | Role::Boss if self.is_stomping(contact, previous_position) => {
                let player = &mut self.state.player;
                player.launch(self.rules.player().rise_speed);
                player.invulnerable_ticks = player.invulnerable_ticks.max(FLINCH_TICKS);
                self.damage_enemy(index, STOMP_HITS, events);
            }
            Role::Enemy | Role::Boss | Role::Spiky | Role::Hazard | Role::Bolt => {
                self.hurt_player(events);
            }
            Role::Coin => {
                self.remove_and_score(index);
                self.state.gold = self.state.gold.saturating_add(1);
                events.push(Event::CollectedCoin);
            }
            Role::Life => {
                self.remove_and_score(index);
                self.state.lives = self.state.lives.saturating_add(1);
                events.push(Event::GainedLife);
            }
            Role::Power(power, ticks) => {
                self.remove_and_score(index);
                self.state.player.powers.insert(power, ticks);
                events.push(Event::GainedPower(power));
            }
            Role::Checkpoint => {
                if !self.has_reached_checkpoint(&contact.actor) {
                    self.state.checkpoint = contact.actor.spawn_point;
                    events.push(Event::ReachedCheckpoint);
                }
            }
            Role::Exit => {
                self.remove_and_score(index);
                self.finish_level(events);
            }
            Role::Shot | Role::Platform | Role::Crumbling(_) | Role::Spring(_) => {}
        }
    }

    /// Returns true if the player has already touched this checkpoint, or one further to the right.
    pub fn has_reached_checkpoint(&self, checkpoint: &Actor) -> bool {
        checkpoint.spawn_point.x() <= self.state.checkpoint.x()
    }

    /// Returns true if the player is falling, and their feet began the tick above the enemy's
    /// middle.
    fn is_stomping(&self, enemy: &Contact, previous_position: Point) -> bool {
        let is_falling = self.state.player.body.position.y() > previous_position.y();
        let enemy_middle = enemy.actor.body.position.y() - enemy.size.height() / 2;
        is_falling && previous_position.y() <= enemy_middle
    }

    /// Takes a life if the player has fallen out of view, or hurts them if they are in a harmful
    /// tile.
    pub(super) fn resolve_terrain_hazards(&mut self, events: &mut Vec<Event>) {
        if self.is_interrupted() {
            return;
        }

        let body = self.state.player.body;
        let size = self.rules.player().size;
        let head_y_in_view = body.position.y() - size.height() - self.camera().y();
        if head_y_in_view > self.layout().view_size().y() {
            self.lose_life(events);
        } else if body.is_in_harmful_tile(size, self.terrain()) {
            self.hurt_player(events);
        }
    }

    /// Takes the player's shield, or else a life, unless they are invulnerable.
    fn hurt_player(&mut self, events: &mut Vec<Event>) {
        let player = &mut self.state.player;
        if player.invulnerable_ticks > 0 || player.has_power(Power::Rocket) {
            return;
        }

        let had_shield = player.powers.remove(&Power::Shield).is_some();
        if had_shield {
            player.invulnerable_ticks = self.rules.player().invulnerable_ticks;
            events.push(Event::LostShield);
        } else {
            self.lose_life(events);
        }
    }

    /// Adds `hits` to an enemy's total, and kills it if that is more than its armour.
    fn damage_enemy(&mut self, index: usize, hits: u16, events: &mut Vec<Event>) {
        let actor = &mut self.state.actors[index];
        let Some(thing) = self.rules.thing(actor.symbol) else { return };
        actor.hits = actor.hits.saturating_add(hits);
        actor.flinch_ticks = FLINCH_TICKS;
        if actor.hits <= thing.armour {
            events.push(Event::Hit);
            return;
        }

        let is_boss = thing.role == Role::Boss;
        self.state.puffs.push((actor.body.position, 0));
        self.state.kills = self.state.kills.saturating_add(1);
        self.remove_and_score(index);
        events.push(Event::Killed);
        if is_boss {
            self.finish_level(events);
        }
    }

    /// Removes an actor and awards its points. In a level, it does not come back after a lost life.
    fn remove_and_score(&mut self, index: usize) {
        let actor = self.state.actors.remove(index);
        let points = self.rules.thing(actor.symbol).map_or(0, |thing| thing.points);
        self.add_points(1, points);

        let used = &mut self.state.used_spawn_points;
        if self.rules.course().has_levels() && !used.contains(&actor.spawn_point) {
            used.push(actor.spawn_point);
        }
    }
}
