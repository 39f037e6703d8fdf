//! Picks upgrades as a player who knows the game would. It has no favourite element or fusion.

use crate::games::magic::gauntlet::engine::{Passive, State, Upgrade};

/// Returns the number of the best upgrade in the offer, counting from 1.
pub fn sensible_pick(state: &State) -> u8 {
    let mut best = (0, 1);
    for (number, &upgrade) in (1..).zip(&state.offer) {
        let worth = worth_of(upgrade, state);
        if worth > best.0 {
            best = (worth, number);
        }
    }
    best.1
}

/// Fusions come first, then whatever leads to one, then damage, and then staying alive.
fn worth_of(upgrade: Upgrade, state: &State) -> u8 {
    let build = &state.build;
    let is_badly_hurt = state.player.health * 2 < build.max_health();
    match upgrade {
        Upgrade::Power(power) => match build.rank_of(power) {
            0 if power.is_fusion() => 100,
            _ if power.is_fusion() => 75,
            0 if build.powers.len() < 2 => 90,
            0 => 62,
            rank if rank < build.character.stats().fusion_rank => 80 + rank,
            _ => 50,
        },
        Upgrade::Passive(Passive::Echo) => 78,
        Upgrade::Passive(Passive::Might | Passive::Haste) => 70,
        Upgrade::Passive(Passive::Mending) if build.passive_rank(Passive::Mending) == 0 => 76,
        Upgrade::Passive(Passive::Mending) => 65,
        Upgrade::Passive(Passive::Plating | Passive::Reach) => 45,
        Upgrade::Passive(Passive::Vigour) => 40,
        Upgrade::Passive(_) => 20,
        Upgrade::Repair if is_badly_hurt => 95,
        Upgrade::Overcharge => 15,
        Upgrade::Repair | Upgrade::Bounty => 5,
    }
}
