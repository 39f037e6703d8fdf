//! Damage to enemies and to the player.

use super::{EffectKind, Event, HurtCause, Power, Role, World};
use crate::model::realtime::Point;

/// How many ticks an enemy flashes after a hit. A stomp protects the player for just as long, so
/// that an enemy that survives it does not hurt them as they bounce off.
pub(super) const FLINCH_TICKS: u8 = 4;

impl World {
    /// Damages each enemy that one of the player's shots is touching, and removes the shot.
    pub(super) fn resolve_shots(&mut self, events: &mut Vec<Event>) {
        while !self.is_interrupted() {
            let Some((shot_index, enemy_index)) = self.find_shot_hit() else { break };
            let shot = self.state.actors.remove(shot_index);
            let hits = self.rules.thing(shot.symbol).map_or(1, |thing| thing.damage.max(1));
            self.effects.add(EffectKind::Sparks, shot.body.position);

            // Removing the shot has moved every later actor down by one.
            let enemy_index = if shot_index < enemy_index { enemy_index - 1 } else { enemy_index };
            self.damage_enemy(enemy_index, hits.into(), events);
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

    /// Takes a life if the player has fallen out of view or into the flood, or hurts them if they
    /// are in a harmful tile.
    pub(super) fn resolve_terrain_hazards(&mut self, events: &mut Vec<Event>) {
        if self.is_interrupted() {
            return;
        }

        let body = self.state.player.body;
        let size = self.rules.player().size;
        let head_y_in_view = body.position.y() - size.height() - self.camera().y();
        let is_drowned = self.flood_surface().is_some_and(|y| self.player_centre().y() > y);
        if head_y_in_view > self.layout().view_size().y() || is_drowned {
            self.effects.last_harm =
                Some(if is_drowned { HurtCause::Flood } else { HurtCause::Fall });
            self.lose_life(events);
        } else if body.is_in_harmful_tile(size, self.terrain()) {
            self.hurt_player(HurtCause::Tile, events);
        }
    }

    /// Takes the player's shield, their vehicle, a heart or a life, whichever comes first. It does
    /// nothing while they are invulnerable.
    pub(super) fn hurt_player(&mut self, harm: HurtCause, events: &mut Vec<Event>) {
        let stats = self.rules.player();
        let player = &mut self.state.player;
        if player.invulnerable_ticks > 0 || player.has_power(Power::Rocket) {
            return;
        }

        self.effects.last_harm = Some(harm);
        let (event, effect) = if player.powers.remove(&Power::Shield).is_some() {
            (Event::LostShield, EffectKind::Sparks)
        } else if player.vehicle.is_some() {
            player.leave_vehicle();
            (Event::LostVehicle, EffectKind::Explosion)
        } else if player.wounds + 1 < stats.hearts {
            player.wounds += 1;
            (Event::LostHeart, EffectKind::Sparks)
        } else {
            return self.lose_life(events);
        };
        player.invulnerable_ticks = stats.invulnerable_ticks;
        for attack in self.state.actors.iter_mut().filter_map(|actor| actor.attack.as_mut()) {
            attack.opening = 0;
        }
        self.effects.add(effect, self.player_centre());
        events.push(event);
    }

    /// Adds `hits` to an enemy's total, and kills it if that is more than its armour.
    pub(super) fn damage_enemy(&mut self, index: usize, mut hits: u16, events: &mut Vec<Event>) {
        if self.active_actors().any(|active| active.index == index && active.is_guarded()) {
            return events.push(Event::Blocked);
        }

        let actor = &mut self.state.actors[index];
        let Some(thing) = self.rules.thing(actor.symbol) else { return };
        if let Some(attack) = &mut actor.attack {
            hits = hits.min(attack.opening);
            attack.opening -= hits;
        }
        let old_phase = thing.phase(actor.hits);
        actor.hits = actor.hits.saturating_add(hits);
        actor.flinch_ticks = FLINCH_TICKS;
        let centre = actor.body.centre(thing.size);
        if actor.hits <= thing.armour {
            events.push(Event::Hit);
            let phase = thing.phase(actor.hits);
            if phase != old_phase {
                self.effects.add(EffectKind::Explosion, centre);
                events.push(Event::NextPhase(phase + 1));
            }
            return;
        }

        let is_boss = thing.role == Role::Boss;
        let corner = Point::new(thing.size.half_width(), thing.size.height() / 2);
        let weapon = thing.yields;
        self.state.puffs.push((actor.body.position, 0));
        self.effects.add(EffectKind::Explosion, centre);
        self.state.kills = self.state.kills.saturating_add(1);
        self.remove_and_score(index);
        events.push(Event::Killed);

        if let Some(weapon) = weapon
            && self.state.player.weapons.insert(weapon)
        {
            self.state.player.weapon = Some(weapon);
            events.push(Event::GainedWeapon(weapon));
        }
        if is_boss {
            self.effects.add(EffectKind::Explosion, centre + corner);
            self.effects.add(EffectKind::Explosion, centre - corner);
            events.push(Event::KilledBoss);
            self.finish_level(events);
        }
    }
}
