//! A bot that dodges and collects. The game is balanced with it.

use super::View;
use crate::model::realtime::{Point, Stick};

/// The ticks ahead at which each direction is judged.
const LOOKS: [i32; 3] = [3, 7, 12];

/// The way to steer for the next few ticks.
pub fn autopilot(view: View) -> Stick {
    let (rules, player) = (view.rules, view.state.player);
    let middle = rules.0.arena.size().times(1, 2);
    let goal = view.pickups().map(|(_, at)| at).min_by_key(|&at| (at - player).square());
    let cost = |stick: Stick, ticks: i32| {
        let at = rules
            .0
            .arena
            .confine(player + stick.step(i32::from(rules.0.player.speed) * ticks), Point::PIXEL);
        let threat = |(breed, enemy): (_, Point)| {
            let build = rules.build(breed);
            let then = enemy + (at - enemy).with_length(i32::from(build.speed) * ticks);
            let gap = ((then - at).square().isqrt() - i64::from(build.radius.units()))
                .max(Point::PIXEL.into());
            4_000_000_000 / (gap * gap)
        };
        let longing = goal
            .map_or((middle - at).square().isqrt() / 4, |goal| (goal - at).square().isqrt() * 2);
        view.enemies()
            .filter(|&(_, it)| it.is_within(20 * Point::PIXEL, at))
            .map(threat)
            .sum::<i64>()
            + longing
    };
    Stick::all()
        .min_by_key(|&stick| LOOKS.iter().map(|&ticks| cost(stick, ticks)).sum::<i64>())
        .unwrap_or_default()
}
