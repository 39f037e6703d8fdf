//! What happens when the player touches an actor, or only just misses one.

use super::damage::FLINCH_TICKS;
use super::physics::Size;
use super::{ActiveActor, Actor, EffectKind, Event, HurtCause, Role, World};
use crate::model::realtime::Point;

/// How many hits a stomp counts as.
const STOMP_HITS: u16 = 3;
/// Passing within this many pixels of something harmful is a near miss.
const NEAR_MISS_PIXELS: u8 = 2;

/// A copy of an actor that the player is touching.
struct Contact {
    index: usize,
    actor: Actor,
    role: Role,
    size: Size,
    is_guarded: bool,
}

impl World {
    /// Returns true if a box of `size` at `position` overlaps `other`, and that can be touched.
    pub(super) fn is_touching(&self, position: Point, size: Size, other: &ActiveActor) -> bool {
        let offset = self.layout().offset(position, other.actor.body.position);
        size.overlaps(offset, other.thing.size) && !other.is_off()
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
            .map(|active| Contact {
                index: active.index,
                actor: *active.actor,
                role: active.thing.role,
                size: active.thing.size,
                is_guarded: active.is_guarded(),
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
        let harm = HurtCause::Thing(contact.actor.symbol);
        match contact.role {
            Role::Boss if contact.is_guarded => self.hurt_player(harm, events),
            Role::Enemy | Role::Boss if self.is_stomping(contact, previous_position) => {
                let player = &mut self.state.player;
                player.launch(self.rules.player().rise_speed);
                events.push(Event::Stomped);
                player.invulnerable_ticks = player.invulnerable_ticks.max(FLINCH_TICKS);
                self.damage_enemy(index, STOMP_HITS, events);
            }
            Role::Enemy | Role::Boss | Role::Spiky | Role::Hazard | Role::Bolt => {
                self.hurt_player(harm, events);
            }
            Role::Coin => {
                self.collect(contact);
                self.state.gold = self.state.gold.saturating_add(1);
                events.push(Event::CollectedCoin);
            }
            Role::Life | Role::Heart | Role::Power(..) | Role::Vehicle => {
                self.collect(contact);
                self.give_power_up(contact.actor.symbol, events);
            }
            Role::Secret => {
                self.collect(contact);
                events.push(Event::FoundSecret);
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

    /// Scores a near miss when the player gets clear of something harmful that they were close to.
    pub(super) fn score_near_miss(&mut self, events: &mut Vec<Event>) {
        let points = self.rules.scoring().per_near_miss;
        if points == 0 {
            return;
        }
        let player = &self.state.player;
        if player.invulnerable_ticks > 0 || self.is_interrupted() {
            self.state.player.is_grazing = false;
            return;
        }

        let is_grazing = self.is_close_to_harm();
        if player.is_grazing && !is_grazing {
            self.add_points(1, points);
            self.effects.add(EffectKind::Glitter, self.player_centre());
            events.push(Event::NearMiss);
        }
        self.state.player.is_grazing = is_grazing;
    }

    /// Returns true if something harmful is within [`NEAR_MISS_PIXELS`] of the player.
    pub(super) fn is_close_to_harm(&self) -> bool {
        let size = self.rules.player().size.grown(NEAR_MISS_PIXELS);
        let mut body = self.state.player.body;
        body.position += Point::new(0, i32::from(NEAR_MISS_PIXELS) * Point::PIXEL);
        body.is_in_harmful_tile(size, self.terrain())
            || self.active_actors().any(|active| {
                active.thing.role.is_harmful() && self.is_touching(body.position, size, &active)
            })
    }

    /// Gives the player whatever the thing with this symbol gives, if it is a power-up.
    pub(super) fn give_power_up(&mut self, symbol: char, events: &mut Vec<Event>) {
        let player = &mut self.state.player;
        match self.rules.thing(symbol).map(|thing| thing.role) {
            Some(Role::Life) => {
                self.state.lives = self.state.lives.saturating_add(1);
                events.push(Event::GainedLife);
            }
            Some(Role::Heart) => {
                player.wounds = player.wounds.saturating_sub(1);
                events.push(Event::GainedHeart);
            }
            Some(Role::Power(power, ticks)) => {
                player.powers.insert(power, ticks);
                events.push(Event::GainedPower(power));
            }
            Some(Role::Vehicle) => {
                player.leave_vehicle();
                player.vehicle = Some(symbol);
                // This leaves time to get used to the new controls.
                player.invulnerable_ticks = self.rules.player().invulnerable_ticks;
                events.push(Event::Boarded);
            }
            _ => {}
        }
    }

    /// Removes an actor that the player has picked up, and awards its points.
    fn collect(&mut self, contact: &Contact) {
        self.effects.add(EffectKind::Glitter, contact.actor.body.centre(contact.size));
        self.remove_and_score(contact.index);
    }

    /// Removes an actor and awards its points. In a level, it does not come back after a lost life.
    pub(super) fn remove_and_score(&mut self, index: usize) {
        let actor = self.state.actors.remove(index);
        let points = self.rules.thing(actor.symbol).map_or(0, |thing| thing.points);
        self.add_points(1, points);

        let used = &mut self.state.used_spawn_points;
        if self.rules.course().has_levels() && !used.contains(&actor.spawn_point) {
            used.push(actor.spawn_point);
        }
    }
}
