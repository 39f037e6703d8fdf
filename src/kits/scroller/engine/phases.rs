//! Things that fight in phases, as bosses do.
//!
//! Such a thing waits until the view has reached the end of its level, which is its *arena*. It
//! then makes one attack after another, each picked at random. Only an attack that the player
//! dodges leaves it open to damage, so no fixed rhythm of keys can win.

use super::actors::Attack;
use super::physics::{Body, Size};
use super::thing::Thing;
use super::{Actor, World};
use crate::model::Dice;
use crate::model::realtime::Point;

/// Keeps the dice that pick attacks apart from those that build the course.
const ATTACK_DICE: u64 = u64::MAX;

impl World {
    /// Keeps an actor in its arena, and starts its next attack once the last is over.
    pub(super) fn continue_fight(&self, actor: &mut Actor, thing: &Thing) {
        if !self.has_reached_arena() {
            return;
        }
        self.keep_in_view(&mut actor.body, thing.size);
        if actor.current_step(thing).is_none() {
            actor.attack = self.next_attack(actor, thing);
        }
    }

    /// Returns true if the view can scroll no further. An endless course is all arena.
    fn has_reached_arena(&self) -> bool {
        let limits = self.terrain().scroll_limits(self.state.player.body.position);
        !self.rules.course().has_levels() || self.state.scrolled >= *limits.end()
    }

    /// Picks one of the attacks of the actor's phase at random, but not the same one twice running.
    fn next_attack(&self, actor: &Actor, thing: &Thing) -> Option<Attack> {
        let names = thing.phases.get(thing.phase(actor.hits))?;
        let last_index = actor.attack.map(|attack| attack.index);
        let mut indices: Vec<u8> = (0..)
            .zip(thing.attacks.keys())
            .filter(|(_, name)| names.contains(name))
            .map(|(index, _)| index)
            .collect();
        if indices.len() > 1 {
            indices.retain(|&index| Some(index) != last_index);
        }
        let index =
            Dice::new(self.seed, &[ATTACK_DICE, self.state.tick.into(), 0]).draw(&mut indices)?;
        Some(Attack { index, began: actor.age, opening: thing.opening.unwrap_or(u16::MAX) })
    }

    fn keep_in_view(&self, body: &mut Body, size: Size) {
        let camera = self.camera();
        let view_size = self.layout().view_size();
        let in_view = body.position - camera;
        let x = in_view.x().min(view_size.x() - size.half_width()).max(size.half_width());
        let y = in_view.y().min(view_size.y()).max(size.height());
        body.position = camera + Point::new(x, y);
    }
}
