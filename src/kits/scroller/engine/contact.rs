//! What comes of touching.

use super::{Event, Power, Role, World};
use crate::model::realtime::Point;

const FLINCH: u8 = 4;
/// The hits that a stomp counts for.
const STOMP: u16 = 3;

impl World {
    pub(super) fn hit_enemies(&mut self, events: &mut Vec<Event>) {
        while let Some((shot, enemy)) = self.next_hit().filter(|_| !self.is_halted()) {
            self.state.actors.remove(shot);
            self.wound(enemy - usize::from(shot < enemy), 1, events);
        }
    }

    /// A shot, and an enemy that it has reached.
    fn next_hit(&self) -> Option<(usize, usize)> {
        let mut shots = self.cast().filter(|(.., thing)| thing.role == Role::Shot);
        shots.find_map(|(index, shot, own)| {
            let mut enemies = self.cast().filter(|(.., thing)| thing.role.is_enemy());
            let enemy = enemies.find(|(_, it, thing)| {
                own.size.overlaps(self.layout().between(shot.body.at, it.body.at), thing.size)
            });
            Some((index, enemy?.0))
        })
    }

    /// Acts on all that the player is touching. `before` is where they were a tick ago.
    pub(super) fn touch(&mut self, before: Point, events: &mut Vec<Event>) {
        let (own, body) = (*self.rules.player(), self.state.player.body);
        let touched = self.cast().filter(|(_, actor, thing)| {
            own.size.overlaps(self.layout().between(body.at, actor.body.at), thing.size)
        });
        let touched: Vec<_> =
            touched.map(|(index, &actor, it)| (index, actor, it.role, it.size)).collect();
        // From the last, so that taking one away moves none of the rest.
        for (index, actor, role, size) in touched.into_iter().rev() {
            let is_from_above =
                body.at.y() > before.y() && before.y() <= actor.body.at.y() - size.height() / 2;
            match role {
                _ if self.is_halted() => return,
                Role::Enemy | Role::Boss if is_from_above => {
                    self.state.player.launch(own.rise);
                    self.state.player.grace = self.state.player.grace.max(FLINCH);
                    self.wound(index, STOMP, events);
                }
                Role::Enemy | Role::Boss | Role::Spiky | Role::Hazard | Role::Bolt => {
                    self.hurt(events)
                }
                Role::Coin | Role::Life | Role::Power(..) => self.collect(index, role, events),
                Role::Checkpoint if actor.home.x() > self.state.checkpoint.x() => {
                    self.state.checkpoint = actor.home;
                    events.push(Event::Checkpoint);
                }
                Role::Exit => {
                    self.take_away(index);
                    self.end_level(events);
                }
                _ => {}
            }
        }
        let depth = body.at.y() - own.size.height() - self.camera().y();
        if self.is_halted() {
        } else if depth > self.layout().view().y() {
            self.lose_life(events);
        } else if body.is_in_harm(own.size, self.terrain()) {
            self.hurt(events);
        }
    }

    fn collect(&mut self, index: usize, role: Role, events: &mut Vec<Event>) {
        self.take_away(index);
        events.push(match role {
            Role::Power(power, ticks) => {
                self.state.player.powers.insert(power, ticks);
                Event::Gained(power)
            }
            Role::Life => {
                self.state.lives = self.state.lives.saturating_add(1);
                Event::GainedLife
            }
            _ => {
                self.state.gold = self.state.gold.saturating_add(1);
                Event::Collected
            }
        });
    }

    fn hurt(&mut self, events: &mut Vec<Event>) {
        let (grace, player) = (self.rules.player().grace, &mut self.state.player);
        if player.grace > 0 || player.has(Power::Rocket) {
        } else if player.powers.remove(&Power::Shield).is_some() {
            player.grace = grace;
            events.push(Event::LostShield);
        } else {
            self.lose_life(events);
        }
    }

    fn wound(&mut self, index: usize, hits: u16, events: &mut Vec<Event>) {
        let actor = &mut self.state.actors[index];
        let Some(thing) = self.rules.thing(actor.symbol) else { return };
        (actor.hits, actor.flinch) = (actor.hits.saturating_add(hits), FLINCH);
        if actor.hits <= thing.armour {
            return events.push(Event::Hit);
        }
        let is_boss = thing.role == Role::Boss;
        self.state.puffs.push((actor.body.at, 0));
        self.state.kills = self.state.kills.saturating_add(1);
        self.take_away(index);
        events.push(Event::Killed);
        is_boss.then(|| self.end_level(events));
    }

    /// Removes an actor for its points.
    fn take_away(&mut self, index: usize) {
        let actor = self.state.actors.remove(index);
        self.earn(1, self.rules.thing(actor.symbol).map_or(0, |it| it.points));
        if self.rules.course().levels().is_some() && !self.state.gone.contains(&actor.home) {
            self.state.gone.push(actor.home);
        }
    }
}
