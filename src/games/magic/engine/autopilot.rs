//! A bot that dodges enemies and collects pick-ups. It is used to balance the game's numbers.
//!
//! The bot predicts where each direction would take the player, gives each prediction a cost, and
//! picks the cheapest direction.

use super::View;
use crate::model::realtime::{Point, Stick};

/// Each direction is judged by where it leads after these numbers of ticks.
const LOOKAHEAD_TICKS: [i32; 3] = [3, 7, 12];
/// Enemies further away than this are ignored.
const THREAT_RANGE: i32 = 20 * Point::PIXEL;
/// The cost of an enemy is this weight divided by the square of its distance.
const THREAT_WEIGHT: i64 = 4_000_000_000;

/// Returns the direction in which a simple bot would steer for the next few ticks.
pub fn autopilot(view: View) -> Stick {
    let player = view.state.player;
    let nearest_pickup = view
        .pickups()
        .map(|(_, position)| position)
        .min_by_key(|&position| (position - player).square());

    let cost_after = |stick: Stick, ticks: i32| {
        let position = predict_player(view, stick, ticks);
        threat_cost(view, position, ticks) + travel_cost(view, position, nearest_pickup)
    };
    let total_cost =
        |&stick: &Stick| LOOKAHEAD_TICKS.iter().map(|&ticks| cost_after(stick, ticks)).sum::<i64>();
    Stick::all().min_by_key(total_cost).unwrap_or_default()
}

/// Returns where the player would be after steering with `stick` for this many ticks.
fn predict_player(view: View, stick: Stick, ticks: i32) -> Point {
    let movement = stick.step(i32::from(view.rules.player().speed) * ticks);
    view.rules.arena().clamp(view.state.player + movement, Point::PIXEL)
}

/// Returns how dangerous `position` would be after this many ticks, if every enemy nearby headed
/// straight for it.
fn threat_cost(view: View, position: Point, ticks: i32) -> i64 {
    let mut cost = 0;
    for (breed, enemy) in view.enemies() {
        if !enemy.is_within(THREAT_RANGE, position) {
            continue;
        }
        let stats = view.rules.enemy(breed);
        let predicted = enemy + (position - enemy).with_length(i32::from(stats.speed) * ticks);
        let gap = distance(predicted, position) - i64::from(stats.radius.units());
        let gap = gap.max(Point::PIXEL.into());
        cost += THREAT_WEIGHT / (gap * gap);
    }
    cost
}

/// Returns a cost that draws the bot strongly towards `pickup`, or else gently towards the centre.
fn travel_cost(view: View, position: Point, pickup: Option<Point>) -> i64 {
    match pickup {
        Some(pickup) => distance(pickup, position) * 2,
        None => distance(view.rules.arena().centre(), position) / 4,
    }
}

fn distance(from: Point, to: Point) -> i64 {
    (from - to).square().isqrt()
}
