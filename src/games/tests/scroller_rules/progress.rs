//! Tests of what lasts from one game to the next.

use super::*;
use crate::kits::scroller::play::{PlayDate, Progress, equip, next_game};
use crate::store::Id;

const TODAY: PlayDate = PlayDate { date: chrono::NaiveDate::MIN, is_daily: false };

/// Returns a won game of a level that has 60 coins and a secret.
fn rich_win() -> Runner {
    let coins = "o".repeat(30);
    let level: &[&str] = &[&format!(".{coins}"), &format!("@{coins}$E"), &"#".repeat(40)];
    let mut game = on_levels_of("worlds", &[level, level], "");
    play(&mut game, "r +200");
    game
}

fn add(progress: &mut Progress, id: u64, game: &Runner, when: PlayDate) -> Vec<&'static str> {
    progress.add(Id(id), game.view(), when, &RunnerKind::def().goals)
}

#[test]
fn a_win_pays_gold_opens_the_next_level_and_counts_only_once() {
    let game = rich_win();
    let mut progress = Progress::default();
    assert_eq!(add(&mut progress, 1, &game, TODAY), ["Collector", "Nosy", "Gentle"]);
    assert_eq!(progress.gold, 60 + 30);
    assert_eq!([1, 2, 3].map(|level| progress.is_level_open(level)), [true, true, false]);
    assert_eq!(progress.level(1).best_ticks, game.ticks());

    let before = progress.clone();
    assert!(add(&mut progress, 1, &game, TODAY).is_empty());
    assert_eq!(progress, before);
}

#[test]
fn a_daily_game_opens_no_level() {
    let mut progress = Progress::default();
    add(&mut progress, 1, &rich_win(), PlayDate { is_daily: true, ..TODAY });
    assert_eq!((progress.dailies, progress.levels_won()), (1, 0));
}

#[test]
fn a_finished_mission_is_replaced_and_every_third_raises_the_rank() {
    let missions = RunnerKind::def().goals.missions;
    let texts =
        |progress: &Progress| progress.missions.active(missions).map(|active| active.text());
    let game = rich_win();
    let mut progress = Progress::default();
    assert_eq!(texts(&progress), ["Collect 50 gold", "Defeat 10 enemies", "Win 2 levels"]);

    let earned: Vec<_> = (0..4).flat_map(|id| add(&mut progress, id, &game, TODAY)).collect();
    assert_eq!(earned.last(), Some(&"Scavenger rank"));
    assert_eq!(texts(&progress), ["Stomp 8 times", "Defeat 10 enemies", "Defeat 2 bosses"]);

    for def in [RunnerKind::def(), JetKind::def(), HopKind::def()] {
        assert!(def.goals.missions.len().is_multiple_of(3));
    }
}

#[test]
fn gear_is_bought_once_and_then_worn_or_taken_off() {
    let mut progress = Progress::default();
    progress.gold = 150;
    assert_eq!(
        progress.buy_or_wear("sprinters", 200).unwrap_err().to_string(),
        "you need 50 more gold"
    );

    let worlds = rules_named::<Runner>("worlds");
    let mut hearts = Vec::new();
    for _ in 0..3 {
        progress.buy_or_wear("plate", 100).unwrap();
        hearts.push(equip(&worlds, &progress).player().hearts);
    }
    assert_eq!((progress.gold, hearts), (50, vec![4, 3, 4]));
}

#[test]
fn the_next_game_is_the_next_level_or_another_try_at_the_best_distance() {
    let next = next_game(rich_win().view());
    assert!(next.is_next_level);
    assert_eq!(next.setup.loadout().level, Some(2));

    let mut jet = Jet::start(&rules_named::<Jet>("voyage"), Seed::new(1));
    play(&mut jet, "+9000");
    let next = next_game(jet.view());
    assert!(!next.is_next_level);
    assert_eq!(next.setup.loadout().best_distance, jet.view().distance());
}
