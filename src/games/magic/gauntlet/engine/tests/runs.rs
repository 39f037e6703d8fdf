//! Whole runs: that they repeat, and that they can be saved at any moment.

use insta::assert_snapshot;

use super::bots::{Bot, Picking, Steering};
use super::*;

fn bot(picking: Picking, first_power: Power) -> Bot {
    Bot { steering: Steering::Dodging, picking, first_power }
}

/// If this changes, released replays no longer verify. The change needs a new rules version.
#[test]
fn the_content_is_the_same_in_every_release() {
    let files = [
        include_str!("../../assets/content/characters.toml"),
        include_str!("../../assets/content/enemies.toml"),
        include_str!("../../assets/content/passives.toml"),
        include_str!("../../assets/content/powers.toml"),
        include_str!("../../assets/content/waves.toml"),
    ];
    let mut numbers = String::new();
    for line in files.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#')) {
        numbers.extend(line.matches(char::is_numeric));
    }
    assert_snapshot!(crate::store::Id::hash_of(numbers.as_bytes()).to_string());
}

/// If this changes, released replays no longer verify. The change needs a new rules version.
#[test]
fn a_seed_gives_the_same_run_in_every_release() {
    let mut lines = Vec::new();
    for (index, character) in Character::ALL.into_iter().enumerate() {
        let setup = Setup { character, danger: Danger::ALL[index % 3] };
        let bot = bot(Picking::Sensible, Power::ELEMENTS[index + 1]);
        let (run, record) = bot.play(setup, Seed::new(index as u64), 150 * TICKS);
        assert_eq!(record.replay().unwrap(), run);
        let State { tick, player, tally, .. } = run.view();
        lines.push(format!(
            "{character:?} {tick} {} {} {:?}",
            player.health, tally.kills, tally.damage
        ));
    }
    assert_snapshot!(lines.join("\n"));
}

#[test]
fn every_power_and_every_boss_can_be_saved_and_restored_in_mid_fight() {
    for (index, power) in all_powers().enumerate() {
        let mut run = armed_with(power, MAX_RANK);
        run.state.build.passives.push(build::HeldPassive { passive: Passive::Reach, rank: 4 });
        run.state.tick = 10 * 60 * TICKS;
        // Shots and beams reach furthest beyond the walls from a corner.
        run.state.player.position = Point::new(2 * PIXEL, 2 * PIXEL);
        run.add([Kind::Prism, Kind::Hive, Kind::Nexus][index % 3], (20, 10));

        for _ in 0..400 {
            run.state.player.health = 100;
            run.state.offer.clear();
            run.act(Order::Wait(1)).unwrap();
            assert_eq!(run.state.validate(&run.setup), Ok(()), "{power:?}");
        }
        let text = toml::to_string(&run.snapshot()).unwrap();
        assert_eq!(
            Gauntlet::restore(&run.setup, run.seed, toml::from_str(&text).unwrap()),
            Ok(run)
        );
    }
}

#[test]
fn a_higher_danger_hurts_more_and_scores_more() {
    let [usual, _, hardest] = Danger::ALL.map(|danger| {
        let mut run = unarmed();
        run.setup.danger = danger;
        run.state.tally.kills = 100;
        run.add(Kind::Hulk, (0, 0));
        run.wait(1);
        (run.health_lost(), run.points())
    });
    assert_eq!([usual, hardest], [(20, 100), (30, 150)]);
}
