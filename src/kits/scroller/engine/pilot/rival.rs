//! The bot that takes a seat in a race. It plans only a short way ahead, and now and then it does
//! nothing for a moment, so that a person can beat it.

use super::{Move, Search, orders_for};
use crate::kits::scroller::engine::{Dial, Layout, World};
use crate::model::Dice;
use crate::model::realtime::Order;

/// How far ahead the bot plans, and how hard it tries.
const PLAN_TICKS: u32 = 48;
const MAX_PLAN_NODES: usize = 1_500;
/// It plans again after this many moves.
const MOVES_PER_PLAN: usize = 3;
/// It does nothing instead of one plan in this many. In a level that mostly just costs time, but on
/// an endless course it can end the game.
const PLANS_PER_LAPSE_IN_LEVEL: usize = 6;
const PLANS_PER_LAPSE: usize = 35;

/// Returns the bot's orders for the next moment.
pub fn next_orders(start: &World, dice: &mut Dice) -> Vec<Order<Dial>> {
    let mut moves = Vec::new();
    let plans_per_lapse =
        if start.layout() == Layout::Levels { PLANS_PER_LAPSE_IN_LEVEL } else { PLANS_PER_LAPSE };
    if dice.roll(plans_per_lapse) > 0 {
        let end = start.state.tick + PLAN_TICKS;
        let is_goal = |world: &World| world.state.tick >= end;
        moves = Search { max_nodes: MAX_PLAN_NODES, ..Search::new(&is_goal) }
            .run(start)
            .unwrap_or_default();
    }
    moves.resize(MOVES_PER_PLAN, Move::default());
    orders_for(start, &moves)
}
