//! Enemies, their attacks, and how they arrive.

use super::*;

#[test]
fn a_splitter_leaves_shards_and_an_elite_leaves_a_prize() {
    let mut run = armed_with(Power::Lightning, 1);
    run.add(Kind::Splitter, (15, 0)).health = 1;
    let elite = run.add(Kind::Mote, (18, 5));
    *elite = Enemy { health: 1, ..elite.clone().into_elite() };
    run.wait(1);

    assert_eq!(run.count_of(Kind::Shard), 3);
    assert!(run.state.pickups.iter().any(|pickup| pickup.item == Item::Prize));

    // The prize gives an offer but no level.
    run.state.player.position = run.state.pickups.last().unwrap().position;
    run.wait(1);
    assert_eq!((run.state.offer.len(), run.state.level), (3, 1));
}

#[test]
fn a_shield_stops_hits_however_hard_they_are() {
    let mut run = armed_with(Power::Laser, 5);
    run.add(Kind::Warden, (15, 0));
    run.wait(1);
    let warden = &run.state.enemies[0];
    assert_eq!((warden.shield, warden.health), (0, warden.max_health));
}

#[test]
fn every_attack_is_announced_before_it_does_anything() {
    for kind in Kind::ALL {
        for attacks_made in 0..kind.stats().attacks.len() as u8 {
            let mut run = unarmed();
            let distance = if kind == Kind::Bomber { 6 } else { 17 };
            let enemy = run.add(kind, (distance, 0));
            enemy.attacks_made = attacks_made;
            enemy.timer = 1;
            run.wait(1);

            let zones = run.state.enemies[0].attack_zones();
            let wind_up = kind.stats().wind_up;
            assert!(!zones.is_empty(), "{kind:?} {attacks_made}");
            assert!(wind_up >= if kind.stats().is_boss { 30 } else { 14 });

            run.wait(u32::from(wind_up) - 1);
            assert_eq!(run.state.enemies[0].attack_zones(), zones, "the marks must not move");
            assert!(run.health_lost() == 0 && run.state.bullets.is_empty());

            // A player who ignores the warning is hurt by it.
            run.wait(60);
            assert!(run.health_lost() > 0 || kind == Kind::Blinker, "{kind:?} {attacks_made}");
        }
    }
}

#[test]
fn a_beam_hurts_only_inside_its_marks() {
    let health_lost_at = |y: i32| {
        let mut run = unarmed();
        run.add(Kind::Nexus, (20, 0)).timer = 1;
        run.wait(1);
        run.state.player.position += Point::new(0, y * PIXEL);
        run.wait(Kind::Nexus.stats().wind_up.into());
        run.health_lost()
    };
    assert_eq!([health_lost_at(2), health_lost_at(3)], [Kind::Nexus.stats().damage, 0]);
}

#[test]
fn nothing_attacks_from_off_the_screen() {
    let mut run = unarmed();
    run.add(Kind::Gunner, (0, 30)).timer = 1;
    run.wait(20);
    assert_eq!(run.state.enemies[0].activity, Activity::Moving);
}

#[test]
fn an_enemy_that_is_left_behind_comes_back_from_the_front() {
    let mut run = unarmed();
    run.add(Kind::Mote, (-60, 0));
    run.wait(1);
    let offset = run.state.enemies[0].position - run.state.player.position;
    assert_eq!((offset.x() / PIXEL, offset.y()), (42, 0));
}

#[test]
fn a_mine_is_harmless_until_it_is_armed() {
    let mut run = unarmed();
    run.state.tick = 48 * TICKS - 1;
    run.wait(2 * TICKS);
    assert_eq!((run.state.bullets.len(), run.health_lost()), (1, 0));
    run.wait(1);
    assert_eq!((run.state.bullets.len(), run.state.tally.last_hurt_by), (0, Some(Kind::Mine)));
}

#[test]
fn every_kind_arrives_in_a_run_and_always_off_the_screen() {
    let mut seen = std::collections::BTreeSet::from([Kind::Mine, Kind::Shard]);
    let mut arrivals_by_second = [0; 60];
    let mut run = unarmed();
    // A corner leaves the fewest ways in.
    run.state.player.position = Point::new(2 * PIXEL, 2 * PIXEL);
    while run.outcome().is_none() {
        run.state.player.health = 100;
        run.act(Order::Wait(1)).unwrap();
        assert_eq!(
            run.state.visible_enemies().filter(|enemy| enemy.radius() < 3 * PIXEL).count(),
            0
        );
        arrivals_by_second[(run.ticks() / TICKS % 60) as usize] += run.state.enemies.len();
        seen.extend(run.state.enemies.drain(..).map(|enemy| enemy.kind));
    }

    assert_eq!(seen, Kind::ALL.into());
    assert!(run.is_won() && run.ticks() == 12 * 60 * TICKS);
    let arrivals_in =
        |seconds: std::ops::Range<usize>| arrivals_by_second[seconds].iter().sum::<usize>();
    assert!(arrivals_in(30..40) > 4 * arrivals_in(50..60), "each minute surges and then ebbs");
}
