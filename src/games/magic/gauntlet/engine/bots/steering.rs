//! Steers around enemies and towards pick-ups. It uses only what is on the screen.
//!
//! It predicts where each direction would take the player, gives each prediction a cost, and
//! chooses the cheapest direction.

use crate::games::magic::gauntlet::engine::enemy::Movement;
use crate::games::magic::gauntlet::engine::state::PLAYER_RADIUS;
use crate::games::magic::gauntlet::engine::tick::WALL_MARGIN;
use crate::games::magic::gauntlet::engine::{Activity, Enemy, Item, State, Zone};
use crate::model::realtime::{Point, Stick};

/// Each direction is judged by where it leads after these numbers of ticks.
const LOOKAHEAD_TICKS: [i32; 5] = [2, 5, 8, 12, 17];
/// A threat costs nothing from further away than this.
const CAUTION_RANGE: i32 = 7 * Point::PIXEL;
/// The cost of touching a threat. Walking a pixel further from the goal costs 300.
const CONTACT_COST: i64 = 60_000;
/// Closer to a wall than this, the player could be trapped.
const WALL_RANGE: i32 = 14 * Point::PIXEL;

/// Returns the best direction, for a player who keeps their present one for `delay` more ticks.
pub fn dodge(state: &State, delay: i32) -> Stick {
    let speed = state.build.speed();
    let start = state.player.position + state.stick.step(speed * delay);
    let start = state.inside_walls(start, WALL_MARGIN);
    let goal = choose_goal(state, start);
    let enemies: Vec<&Enemy> = state.visible_enemies().collect();
    let zones: Vec<Zone> = enemies.iter().flat_map(|enemy| enemy.attack_zones()).collect();

    let cost_of = |stick: Stick| {
        let mut cost = 0;
        for ticks in LOOKAHEAD_TICKS {
            let position = state.inside_walls(start + stick.step(speed * ticks), WALL_MARGIN);
            let threat = threat_cost(state, &enemies, &zones, position, delay + ticks);
            // A threat that is further in the future can still be dodged later.
            cost += threat * 10 / i64::from(8 + ticks);
            cost += i64::from((goal - position).rough_length());
            cost +=
                2 * i64::from((state.inside_walls(position, WALL_RANGE) - position).rough_length());
        }
        cost
    };
    Stick::all().min_by_key(|&stick| cost_of(stick)).unwrap_or_default()
}

/// Returns the pick-up that is most worth the walk, or else the middle of the arena.
fn choose_goal(state: &State, start: Point) -> Point {
    let is_hurt = state.player.health * 4 < state.build.max_health() * 3;
    let mut best = (0, state.arena.scaled(1, 2));
    for pickup in state.known_pickups() {
        let worth = match pickup.item {
            _ if pickup.is_pulled => 0,
            Item::Gem(experience) => 3 + i32::from(experience.min(20)),
            Item::Heart if is_hurt => 60,
            Item::Heart => 0,
            Item::Prize => 100,
        };
        let appeal =
            worth * 100_000 / ((pickup.position - start).rough_length() + 5 * Point::PIXEL);
        if appeal > best.0 {
            best = (appeal, pickup.position);
        }
    }
    best.1
}

/// Returns how dangerous `position` will be after `ticks`.
fn threat_cost(
    state: &State,
    enemies: &[&Enemy],
    zones: &[Zone],
    position: Point,
    ticks: i32,
) -> i64 {
    let mut cost = 0;
    for enemy in enemies {
        let distance = (predict(state, enemy, position, ticks) - position).rough_length();
        cost += closeness_cost(distance - enemy.radius());
    }
    for bullet in state.visible_bullets() {
        let predicted = bullet.position + bullet.velocity.scaled(ticks, 1);
        cost += closeness_cost((predicted - position).rough_length() - bullet.radius());
    }
    for zone in zones {
        if zone.touches(position, PLAYER_RADIUS + Point::PIXEL) {
            cost += CONTACT_COST / 2;
        }
    }
    cost
}

/// Returns where an enemy will be after `ticks`, if the player is at `player` by then.
fn predict(state: &State, enemy: &Enemy, player: Point, ticks: i32) -> Point {
    let stats = enemy.kind.stats();
    let keeps_its_course = enemy.activity == Activity::Lunging
        || matches!(stats.movement, Movement::Straight | Movement::Distant);
    if enemy.activity == Activity::WindingUp {
        enemy.position
    } else if keeps_its_course {
        enemy.position + enemy.velocity.scaled(ticks, 1)
    } else {
        let to_player = player - enemy.position;
        let distance = to_player.rough_length();
        enemy.position
            + to_player.scaled(distance.min(state.speed_of(enemy.kind) * ticks), distance)
    }
}

/// Returns a cost that rises steeply as the gap to the edge of a threat closes.
fn closeness_cost(gap: i32) -> i64 {
    let closeness = i64::from((CAUTION_RANGE + PLAYER_RADIUS - gap).clamp(0, CAUTION_RANGE));
    CONTACT_COST * closeness.pow(3) / i64::from(CAUTION_RANGE).pow(3)
}
