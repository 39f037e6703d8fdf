use proptest::prelude::*;

use super::state::Enemy;
use super::*;
use crate::model::{Record, overlay};
use crate::testing::seeded;

const PIXEL: i32 = Point::PIXEL;

fn rules(changes: &str) -> Result<Rules, toml::de::Error> {
    overlay(toml::Table::try_from(Rules::default()).unwrap(), changes.parse().unwrap()).try_into()
}

/// An arena into which no enemy comes, with dummies at these pixels from the player.
fn range(power: Option<Power>, dummies: &[(i32, i32)]) -> Magic {
    let mut magic =
        Magic::start(&rules("spawns.most = 0\nenemies.easy.speed = 0").unwrap(), Seed::new(0));
    (0..5).for_each(|index| {
        magic.state.belt[index].stacks = (power == Some(Power::ALL[index])).into()
    });
    let dummy = |&(x, y): &(i32, i32)| {
        let at = magic.state.player + Point::new(x * PIXEL, y * PIXEL);
        Enemy { breed: Breed::Easy, at, life: 1_000, born: 0, spared: [0; 5], reeling: 0 }
    };
    magic.state.enemies = dummies.iter().map(dummy).collect();
    magic
}

fn play(magic: &mut Magic, orders: &str) -> Vec<Event> {
    orders
        .split(' ')
        .flat_map(|word| magic.act(word.parse::<Order<Dial>>().unwrap()).unwrap())
        .collect()
}

fn wounds(magic: &Magic) -> Vec<u32> {
    magic.state.enemies.iter().map(|it| 1_000 - it.life).collect()
}

fn damage(power: Power) -> u32 {
    Rules::default().might(power).damage.into()
}

#[test]
fn fire_bursts_at_the_first_enemy_and_catches_those_beside_it() {
    let mut magic = range(Some(Power::Fire), &[(10, 0), (10, 4), (20, 0)]);
    play(&mut magic, "+30");
    assert_eq!(wounds(&magic), [damage(Power::Fire), damage(Power::Fire), 0]);
}

#[test]
fn water_pierces_a_line_and_hits_each_once() {
    let mut magic = range(Some(Power::Water), &[(10, 0), (20, 0), (30, 0), (-20, 0)]);
    play(&mut magic, "+45");
    assert_eq!(wounds(&magic), [1, 1, 1, 0].map(|hits| hits * damage(Power::Water)));
}

#[test]
fn lightning_chains_as_far_as_it_can_leap() {
    let mut magic = range(Some(Power::Lightning), &[(15, 0), (25, 0), (35, 0), (35, 8), (-20, 0)]);
    play(&mut magic, "+1");
    assert_eq!(wounds(&magic), [1, 1, 1, 0, 0].map(|hits| hits * damage(Power::Lightning)));
}

#[test]
fn wind_pushes_back_on_every_side() {
    let mut magic = range(Some(Power::Wind), &[(6, 0), (-6, 0), (0, 6), (0, -6)]);
    play(&mut magic, "+30");
    assert!(magic.view().enemies().all(|(_, at)| !at.is_within(10 * PIXEL, magic.position())));
}

#[test]
fn stones_circle_ever_further_out() {
    let mut magic = range(Some(Power::Earth), &[]);
    let path = [0; 4].map(|_| {
        play(&mut magic, "+13");
        magic.state.shots[0].at - magic.position()
    });
    assert!(path.is_sorted_by_key(|it| it.square()));
    assert_eq!(path.map(Stick::toward).map(String::from), ["d", "l", "u", "r"]);
}

#[test]
fn a_pickup_stacks_and_a_switch_silences_a_power() {
    let mut magic = range(Some(Power::Lightning), &[(10, 0)]);
    magic.state.pickups.push((Power::Lightning, magic.position()));
    assert_eq!(play(&mut magic, "+1"), [Event::Gained(Power::Lightning), Event::Hit]);
    play(&mut magic, "lightning=false +2000");
    assert_eq!(wounds(&magic), [damage(Power::Lightning) * 3 / 2]);
    assert!(
        magic.view().pickups().count() == 4
            && magic.view().pickups().all(|(power, _)| power != Power::Lightning)
    );
}

#[test]
fn contact_costs_health_with_a_moment_of_grace_until_none_is_left() {
    let mut magic = range(None, &[(1, 0)]);
    assert_eq!(
        (play(&mut magic, "+24"), play(&mut magic, "+1")),
        (vec![Event::Hurt(8)], vec![Event::Hurt(8)])
    );
    assert_eq!(play(&mut magic, "+100000").last(), Some(&Event::Died));
    assert_eq!(
        (magic.outcome(), magic.act(Order::Wait(1))),
        (Some(Outcome::new(false, 9)), Err(Refusal::Over))
    );
}

#[test]
fn enemies_on_one_spot_spread_out() {
    let mut magic = range(None, &[(15, 0); 12]);
    play(&mut magic, "+90");
    let places: Vec<_> = magic.view().enemies().map(|(_, at)| at).collect();
    assert!(
        places
            .iter()
            .all(|&at| places.iter().filter(|it| it.is_within(2 * PIXEL, at)).count() == 1)
    );
}

#[test]
fn the_gap_between_spawns_shrinks_or_under_sparse_rules_grows() {
    let gaps = |name| {
        [1, 6_000, 20_000].map(|tick| {
            let mut magic = Magic::start(&Rules::named(name).unwrap(), Seed::new(0));
            magic.state.tick = tick;
            play(&mut magic, "+1");
            (
                magic.state.lull,
                magic.state.enemies[0].life * 100
                    / u32::from(magic.rules.build(magic.state.enemies[0].breed).life.get()),
            )
        })
    };
    let (classic, sparse) = (gaps("classic"), gaps("sparse"));
    assert!(
        classic.is_sorted_by(|a, b| a.0 > b.0)
            && sparse.is_sorted_by(|a, b| a.0 < b.0)
            && sparse[2].1 > classic[2].1
    );
}

#[test]
fn a_bad_rule_or_order_is_named() {
    assert!(
        rules("arena.width = 10")
            .unwrap_err()
            .to_string()
            .contains("width or height (200 to 20000)")
    );
    assert!(rules("player.luck = 1").unwrap_err().to_string().contains("luck"));
    let why = |word: &str| word.parse::<Order<Dial>>().unwrap_err().to_string();
    assert_eq!(
        [why("speed=1"), why("fire=2")],
        ["speed is from 25 to 300", "fire is true or false"]
    );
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

fn any_order() -> impl Strategy<Value = Order<Dial>> {
    prop_oneof![
        4 => prop::sample::select(Vec::from_iter(Stick::all())).prop_map(Order::Steer),
        4 => (0..150u32).prop_map(Order::Wait),
        1 => (prop::sample::select(Dial::ALL), prop::sample::select(&[0, 1, 150][..])).prop_map(|(dial, value)| Order::Set(dial, value)),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_play_stays_in_bounds_survives_a_save_and_replays_tick_for_tick(
        seed: u64,
        name in prop::sample::select(&["classic", "sparse", "octagon"][..]),
        orders in prop::collection::vec(any_order(), 0..60),
    ) {
        let mut record = Record::<Magic>::new(Rules::named(name).unwrap(), Seed::new(seed));
        let mut magic = record.start();
        for order in orders {
            // Waits are played a tick at a time, as on a screen, and replayed whole.
            let pieces = if let Order::Wait(ticks) = order { vec![Order::Wait(1); ticks as usize] } else { vec![order] };
            pieces.into_iter().filter(|&it| magic.act(it).is_ok()).for_each(|it| record.push(it));
            magic = Magic::restore(record.setup(), record.seed(), magic.snapshot()).unwrap();
            prop_assert_eq!(magic.view().arena().confine(magic.position(), 0), magic.position());
        }
        prop_assert!(record.actions().iter().all(|it| it.to_string().parse().as_ref() == Ok(it)));
        prop_assert_eq!(record.replay().unwrap(), magic);
    }
}
