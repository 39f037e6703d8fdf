//! What each gadget does.

use super::content::{Gadget, GadgetEffect, Perk, Ref};
use super::{Cell, Direction, Event, Floor, Position, Refusal};

impl Floor {
    /// Uses the gadget in `slot`, which is counted from 1.
    pub(super) fn use_gadget(
        &mut self,
        slot: u8,
        direction: Option<Direction>,
    ) -> Result<(), Refusal> {
        let slot = usize::from(slot).checked_sub(1).ok_or(Refusal::NoGadget)?;
        let carried = *self.hero.gadgets.get(slot).ok_or(Refusal::NoGadget)?;
        if carried.charges == 0 {
            return Err(Refusal::NoCharge);
        }

        // The charge is spent first, because a kill may give it back.
        self.hero.gadgets[slot].charges -= 1;
        self.events.push(Event::UsedGadget(carried.kind));
        let result = self.apply_gadget(carried.kind, direction);
        if result.is_err() {
            self.hero.gadgets[slot] = carried;
            self.events.clear();
        }
        result
    }

    /// Each gadget finds any reason to refuse before it changes anything.
    fn apply_gadget(
        &mut self,
        gadget: Ref<Gadget>,
        direction: Option<Direction>,
    ) -> Result<(), Refusal> {
        let reach = gadget.reach;
        match (gadget.effect, direction) {
            (GadgetEffect::Shockwave, None) => self.shockwave(reach),
            (GadgetEffect::Flare, None) => {
                if self.daze_around(self.player, reach) {
                    Ok(())
                } else {
                    Err(Refusal::NoTarget)
                }
            }
            (GadgetEffect::Shockwave | GadgetEffect::Flare, _) => Err(Refusal::TakesNoDirection),
            (_, None) => Err(Refusal::NeedsDirection),
            (GadgetEffect::Dash, Some(direction)) => self.dash(direction, reach),
            (GadgetEffect::Hook, Some(direction)) => self.hook_enemy(direction, reach),
            (GadgetEffect::Swap, Some(direction)) => self.swap(direction, reach),
            (GadgetEffect::Airgun, Some(direction)) => self.fire_airgun(direction, reach),
            (GadgetEffect::Keg, Some(direction)) => self.roll_keg(direction),
            (GadgetEffect::Decoy, Some(direction)) => self.put_down(Cell::Decoy, direction),
            (GadgetEffect::Mine, Some(direction)) => self.put_down(Cell::Mine, direction),
        }
    }

    /// Returns the first cell in a line from the player that is solid or has an enemy.
    fn first_obstacle(&self, direction: Direction, reach: u8) -> Option<Position> {
        let mut position = self.player;
        for _ in 0..reach {
            position = position.step(direction);
            if !self.is_clear(position) {
                return Some(position);
            }
        }
        None
    }

    /// Returns the index of the first enemy in a line from the player, if it can be moved.
    fn first_light_enemy(&self, direction: Direction, reach: u8) -> Result<usize, Refusal> {
        let index = self.first_obstacle(direction, reach).and_then(|at| self.index_at(at));
        index.filter(|&index| !self.enemies[index].kind.is_heavy).ok_or(Refusal::NoTarget)
    }

    fn dash(&mut self, direction: Direction, reach: u8) -> Result<(), Refusal> {
        let mut landing = None;
        let mut position = self.player;
        for _ in 0..reach {
            position = position.step(direction);
            if self.board.get(position) == Cell::Exit || self.is_safe_landing(position) {
                landing = Some(position);
            }
            if !self.is_clear(position) {
                break;
            }
        }
        self.step(landing.ok_or(Refusal::NoRoom)?, direction);
        Ok(())
    }

    fn hook_enemy(&mut self, direction: Direction, reach: u8) -> Result<(), Refusal> {
        let index = self.first_light_enemy(direction, reach)?;
        self.drag_enemy(index, direction.opposite());
        self.daze(index);
        Ok(())
    }

    /// Moves an enemy in a line until something stops it. It is not hurt by what it comes up to.
    pub(super) fn drag_enemy(&mut self, index: usize, direction: Direction) {
        loop {
            let next = self.enemies[index].position.step(direction);
            if !self.is_clear(next) || !self.move_enemy(index, next) {
                return;
            }
        }
    }

    fn swap(&mut self, direction: Direction, reach: u8) -> Result<(), Refusal> {
        let index = self.first_light_enemy(direction, reach)?;
        let mine = self.player;
        let theirs = self.enemies[index].position;
        if self.board.get(theirs) == Cell::Pit {
            return Err(Refusal::Pit);
        }
        self.move_player(theirs);
        self.move_enemy(index, mine);
        Ok(())
    }

    fn fire_airgun(&mut self, direction: Direction, reach: u8) -> Result<(), Refusal> {
        let target = self.first_obstacle(direction, reach).ok_or(Refusal::NoTarget)?;
        match self.index_at(target) {
            Some(index) => self.push(index, direction, 1 + self.hero.perk(Perk::ShoveDistance)),
            None if self.board.get(target) == Cell::Barrel => self.break_terrain(target),
            None => return Err(Refusal::NoTarget),
        }
        Ok(())
    }

    fn shockwave(&mut self, distance: u8) -> Result<(), Refusal> {
        let targets = self.enemies_around_player();
        if targets.is_empty() {
            return Err(Refusal::NoTarget);
        }
        self.push_away(targets, distance + self.hero.perk(Perk::ShoveDistance));
        Ok(())
    }

    fn roll_keg(&mut self, direction: Direction) -> Result<(), Refusal> {
        let start = self.player.step(direction);
        if !self.is_clear(start) {
            return Err(Refusal::NoRoom);
        }
        self.roll_barrel(start, direction);
        Ok(())
    }

    fn put_down(&mut self, cell: Cell, direction: Direction) -> Result<(), Refusal> {
        let at = self.player.step(direction);
        if self.board.get(at) != Cell::Ground || self.is_occupied(at) {
            return Err(Refusal::NoRoom);
        }
        self.board.set(at, cell);
        Ok(())
    }
}
