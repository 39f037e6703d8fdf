//! The things that enemies drop, and the levels that gems give.

use super::Event;
use super::power::Passive;
use super::state::{Item, MAX_PICKUPS, Notice, Pickup};
use super::tick::Tick;
use crate::model::realtime::Point;

pub const HEART_HEALTH: u16 = 20;
/// A gem that is dropped this close to another joins it, which keeps the floor readable.
const MERGE_DISTANCE: i32 = 7 * Point::PIXEL;
/// Beyond this many pick-ups, a new gem joins the nearest one however far away that is.
const MAX_SEPARATE_GEMS: usize = 50;
/// How close the player must come to a heart or a prize. A Magnet does not pull those.
const GRAB_RANGE: i32 = 5 * Point::PIXEL;
const PULL_SPEED: i32 = 520;

impl Tick<'_> {
    pub fn drop_item(&mut self, item: Item, position: Point) {
        let position = self.state.inside_walls(position, 2 * Point::PIXEL);
        let pickups = &mut self.state.pickups;
        let is_crowded = pickups.len() >= MAX_SEPARATE_GEMS;

        if let Item::Gem(added) = item {
            let gems = pickups.iter_mut().filter(|pickup| matches!(pickup.item, Item::Gem(_)));
            if let Some(nearest) = gems.min_by_key(|gem| (gem.position - position).square())
                && (is_crowded || nearest.position.is_within(MERGE_DISTANCE, position))
                && let Item::Gem(experience) = &mut nearest.item
            {
                *experience = experience.saturating_add(added);
                return;
            }
        }
        if item == Item::Heart {
            // A new heart replaces the last one, so that they cannot be hoarded for the end.
            pickups.retain(|pickup| pickup.item != Item::Heart || pickup.is_pulled);
        }
        if pickups.len() < MAX_PICKUPS {
            pickups.push(Pickup { item, position, is_pulled: false });
        }
    }

    /// Pulls in the pick-ups that are in range, and collects those that have arrived.
    pub fn update_pickups(&mut self) {
        let player = self.state.player.position;
        let gem_range = self.state.build.pickup_range();
        let is_hurt = self.state.player.health < self.state.build.max_health();

        let mut collected = Vec::new();
        self.state.pickups.retain_mut(|pickup| {
            let is_within = |range| pickup.position.is_within(range, player);
            pickup.is_pulled |= match pickup.item {
                Item::Gem(_) => is_within(gem_range),
                // A heart waits until it is needed.
                Item::Heart => is_hurt && is_within(GRAB_RANGE),
                Item::Prize => is_within(GRAB_RANGE),
            };
            let has_arrived = pickup.is_pulled && is_within(PULL_SPEED);
            if has_arrived {
                collected.push(pickup.item);
            } else if pickup.is_pulled {
                pickup.position += pickup.position.heading_to(player, PULL_SPEED);
            }
            !has_arrived
        });

        for item in collected {
            self.collect(item);
        }
    }

    fn collect(&mut self, item: Item) {
        self.events.push(Event::Collected(item));
        match item {
            Item::Gem(experience) => self.gain_experience(experience.into()),
            Item::Heart => self.state.heal(HEART_HEALTH),
            Item::Prize => {
                self.state.tally.prizes = self.state.tally.prizes.saturating_add(1);
                self.state.offers_owed = self.state.offers_owed.saturating_add(1);
                self.state.show_notice(Notice::Prize);
                for pickup in &mut self.state.pickups {
                    pickup.is_pulled |= matches!(pickup.item, Item::Gem(_));
                }
            }
        }
    }

    fn gain_experience(&mut self, experience: u32) {
        let state = &mut *self.state;
        state.experience += experience * (100 + state.build.bonus(Passive::Insight));
        while state.experience >= state.experience_needed() {
            state.experience -= state.experience_needed();
            state.level += 1;
            state.offers_owed = state.offers_owed.saturating_add(1);
            self.events.push(Event::LevelledUp(state.level));
        }
    }
}
