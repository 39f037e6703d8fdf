//! Tests of Magic Simulation's rules.

use proptest::prelude::*;

use super::state::Enemy;
use super::*;
use crate::model::{Record, overlay};
use crate::testing::seeded;

const PIXEL: i32 = Point::PIXEL;
const DUMMY_HEALTH: u32 = 1_000;

/// Returns the default rules, overridden by the TOML text `changes`.
fn rules_with(changes: &str) -> Result<Rules, toml::de::Error> {
    let defaults = toml::Table::try_from(Rules::default()).unwrap();
    overlay(defaults, changes.parse().unwrap()).try_into()
}

/// Starts a game in which the player has only `power` and no enemies spawn. A dummy, which is an
/// enemy that does not chase, stands at each of `offsets`, in pixels from the player.
fn with_dummies(power: Option<Power>, offsets: &[(i32, i32)]) -> Magic {
    let rules = rules_with("spawns.most = 0\nenemies.easy.speed = 0").unwrap();
    let mut magic = Magic::start(&rules, Seed::new(0));

    for slot in &mut magic.state.powers {
        slot.stacks = 0;
    }
    if let Some(power) = power {
        magic.state.slot_mut(power).stacks = 1;
    }

    for &(x, y) in offsets {
        let position = magic.state.player + Point::new(x * PIXEL, y * PIXEL);
        magic.state.enemies.push(Enemy::new(Breed::Easy, position, DUMMY_HEALTH, 0));
    }
    magic
}

/// Plays orders that are separated by spaces, and returns all their events.
fn play(magic: &mut Magic, orders: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for word in orders.split(' ') {
        let order: Order<Dial> = word.parse().unwrap();
        events.extend(magic.act(order).unwrap());
    }
    events
}

/// Returns the health that each dummy has lost.
fn damage_taken(magic: &Magic) -> Vec<u32> {
    magic.state.enemies.iter().map(|enemy| DUMMY_HEALTH - enemy.health).collect()
}

fn base_damage(power: Power) -> u32 {
    Rules::default().power(power).damage.into()
}

#[test]
fn fire_explodes_at_the_first_enemy_and_damages_those_beside_it() {
    let mut magic = with_dummies(Some(Power::Fire), &[(10, 0), (10, 4), (20, 0)]);
    play(&mut magic, "+30");

    let hit = base_damage(Power::Fire);
    assert_eq!(damage_taken(&magic), [hit, hit, 0]);
}

#[test]
fn water_passes_through_a_line_of_enemies_and_hits_each_once() {
    let mut magic = with_dummies(Some(Power::Water), &[(10, 0), (20, 0), (30, 0), (-20, 0)]);
    play(&mut magic, "+45");

    let hit = base_damage(Power::Water);
    assert_eq!(damage_taken(&magic), [hit, hit, hit, 0]);
}

#[test]
fn lightning_jumps_between_a_limited_number_of_nearby_enemies() {
    let offsets = [(15, 0), (25, 0), (35, 0), (35, 8), (-20, 0)];
    let mut magic = with_dummies(Some(Power::Lightning), &offsets);
    play(&mut magic, "+1");

    let hit = base_damage(Power::Lightning);
    assert_eq!(damage_taken(&magic), [hit, hit, hit, 0, 0]);
}

#[test]
fn wind_pushes_enemies_back_on_every_side() {
    let mut magic = with_dummies(Some(Power::Wind), &[(6, 0), (-6, 0), (0, 6), (0, -6)]);
    play(&mut magic, "+30");

    for (_, position) in magic.view().enemies() {
        assert!(!position.is_within(10 * PIXEL, magic.position()));
    }
}

#[test]
fn stones_spiral_outward() {
    let mut magic = with_dummies(Some(Power::Earth), &[]);
    // A stone makes a quarter of a turn in about 13 ticks.
    let offsets: [Point; 4] = std::array::from_fn(|_| {
        play(&mut magic, "+13");
        magic.state.shots[0].position - magic.position()
    });

    assert!(offsets.is_sorted_by_key(|offset| offset.square()));
    assert_eq!(offsets.map(Stick::toward).map(String::from), ["d", "l", "u", "r"]);
}

#[test]
fn a_pickup_adds_a_stack_and_a_power_that_is_off_neither_fires_nor_appears() {
    let mut magic = with_dummies(Some(Power::Lightning), &[(10, 0)]);
    magic.state.pickups.push((Power::Lightning, magic.position()));
    assert_eq!(play(&mut magic, "+1"), [Event::Gained(Power::Lightning), Event::Hit]);

    play(&mut magic, "lightning=false +2000");
    assert_eq!(damage_taken(&magic), [base_damage(Power::Lightning) * 3 / 2]);
    assert_eq!(magic.view().pickups().count(), 4);
    assert!(magic.view().pickups().all(|(power, _)| power != Power::Lightning));
}

#[test]
fn touching_an_enemy_costs_health_at_intervals_until_the_player_dies() {
    let mut magic = with_dummies(None, &[(1, 0)]);
    assert_eq!(play(&mut magic, "+24"), [Event::Hurt(8)]);
    assert_eq!(play(&mut magic, "+1"), [Event::Hurt(8)]);

    assert_eq!(play(&mut magic, "+100000").last(), Some(&Event::Died));
    assert_eq!(magic.outcome(), Some(Outcome::new(false, 9)));
    assert_eq!(magic.act(Order::Wait(1)), Err(Refusal::Over));
}

#[test]
fn enemies_on_one_spot_spread_out() {
    let mut magic = with_dummies(None, &[(15, 0); 12]);
    play(&mut magic, "+90");

    let positions: Vec<Point> = magic.view().enemies().map(|(_, position)| position).collect();
    for &position in &positions {
        let nearby = positions.iter().filter(|other| other.is_within(2 * PIXEL, position));
        assert_eq!(nearby.count(), 1, "only the enemy itself is near its position");
    }
}

#[test]
fn the_gap_between_spawns_shrinks_under_classic_rules_and_grows_under_sparse_rules() {
    struct Spawn {
        gap: u16,
        health_percent: u32,
    }

    fn spawn_after(rule_set: &str, tick: u32) -> Spawn {
        let mut magic = Magic::start(&Rules::named(rule_set).unwrap(), Seed::new(0));
        magic.state.tick = tick;
        play(&mut magic, "+1");

        let enemy = magic.state.enemies[0];
        let base_health = u32::from(magic.rules.enemy(enemy.breed).health.get());
        Spawn { gap: magic.state.spawn_timer, health_percent: enemy.health * 100 / base_health }
    }

    let ticks = [1, 6_000, 20_000];
    let classic = ticks.map(|tick| spawn_after("classic", tick));
    let sparse = ticks.map(|tick| spawn_after("sparse", tick));
    assert!(classic.is_sorted_by(|earlier, later| earlier.gap > later.gap));
    assert!(sparse.is_sorted_by(|earlier, later| earlier.gap < later.gap));
    assert!(sparse[2].health_percent > classic[2].health_percent);
}

#[test]
fn errors_name_the_bad_rule_or_order() {
    let rules_error = |changes: &str| rules_with(changes).unwrap_err().to_string();
    assert!(rules_error("arena.width = 10").contains("width or height (200 to 20000)"));
    assert!(rules_error("player.luck = 1").contains("luck"));

    let order_error = |word: &str| word.parse::<Order<Dial>>().unwrap_err().to_string();
    assert_eq!(order_error("speed=1"), "speed must be from 25 to 300");
    assert_eq!(order_error("fire=2"), "fire must be true or false");
}

#[test]
fn a_seed_gives_the_same_run_in_every_release() {
    let run = |seed| {
        let mut magic = Magic::start(&Rules::default(), Seed::new(seed));
        play(&mut magic, "r +40 dl +50 stop +100000");
        format!(
            "{} ticks, {} kills, ended at {:?}",
            magic.ticks(),
            magic.view().kills(),
            magic.position()
        )
    };
    insta::assert_snapshot!([1, 2, 3, 4, 5, u64::MAX].map(run).join("\n"));
}

/// Generates mostly steering and waiting, and sometimes a setting, which may be out of range.
fn any_order() -> impl Strategy<Value = Order<Dial>> {
    let steer = prop::sample::select(Vec::from_iter(Stick::all())).prop_map(Order::Steer);
    let wait = (0..150u32).prop_map(Order::Wait);
    let dials = prop::sample::select(Dial::ALL);
    let values = prop::sample::select(&[0, 1, 150][..]);
    let set = (dials, values).prop_map(|(dial, value)| Order::Set(dial, value));
    prop_oneof![4 => steer, 4 => wait, 1 => set]
}

/// Splits a wait into single ticks, which is how a screen plays it. A record joins them again.
fn split_wait(order: Order<Dial>) -> Vec<Order<Dial>> {
    match order {
        Order::Wait(ticks) => vec![Order::Wait(1); ticks as usize],
        _ => vec![order],
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_game_stays_in_bounds_survives_saving_and_replays_exactly(
        seed: u64,
        rule_set in prop::sample::select(&["classic", "sparse", "octagon"][..]),
        orders in prop::collection::vec(any_order(), 0..60),
    ) {
        let mut record = Record::<Magic>::new(Rules::named(rule_set).unwrap(), Seed::new(seed));
        let mut magic = record.start();
        for order in orders {
            for part in split_wait(order) {
                if magic.act(part).is_ok() {
                    record.push(part);
                }
            }
            magic = Magic::restore(record.setup(), record.seed(), magic.snapshot()).unwrap();
            prop_assert_eq!(magic.view().arena().clamp(magic.position(), 0), magic.position());
        }

        for &order in record.actions() {
            prop_assert_eq!(order.to_string().parse::<Order<Dial>>(), Ok(order));
        }
        prop_assert_eq!(record.replay().unwrap(), magic);
    }
}
