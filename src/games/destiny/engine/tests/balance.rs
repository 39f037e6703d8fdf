//! A sample of what `cargo bench --bench destiny` measures in full.

use crate::games::destiny::engine::{Content, ENDLESS, Tier, balance};
use crate::model::Seed;

#[test]
fn the_built_in_content_is_complete_and_every_main_level_ends_with_a_boss_or_mini_boss() {
    let content = Content::built_in();
    let levels = content.story_levels();
    assert_eq!(content.heroes().len(), 28);
    assert_eq!(content.starters().len(), 20);
    assert_eq!(levels.len(), 23);
    assert!(content.heroes().iter().all(|hero| hero.skills.len() == 4));

    let highest_tier =
        |wave: &[String]| wave.iter().map(|id| content.character(id).unwrap().tier).max().unwrap();
    for (number, level) in (1..=20).zip(&levels) {
        let expected = if number % 5 == 0 { Tier::Boss } else { Tier::MiniBoss };
        assert_eq!(highest_tier(level.waves.last().unwrap()), expected, "level {number}");
    }
    assert!(levels[..20].is_sorted_by_key(|level| level.might));

    for (number, wave) in (1..).zip(&content.level(ENDLESS).unwrap().waves) {
        assert_eq!(highest_tier(wave) == Tier::Boss, number % 5 == 0, "Endless wave {number}");
    }
}

#[test]
fn any_three_starters_win_level_1() {
    // This is the number of ways to choose 3 of the 20 starters.
    let team_count = 20 * 19 * 18 / 6;
    assert_eq!(balance::count_first_level_wins(&Content::built_in()), team_count);
}

#[test]
fn the_story_can_be_finished_without_buying_energy_and_random_play_usually_loses() {
    let content = Content::built_in();
    // Every 60th team gives a sample of 19.
    let teams = balance::starter_teams(&content).into_iter().step_by(60);

    let mut random_wins = 0;
    let mut random_tries = 0;
    for (seed, team) in (0..).zip(teams) {
        let campaign = balance::play_campaign(&content, &team, Seed::new(seed));
        assert!(campaign.is_finished);
        assert!(campaign.turns_before_waiting >= 200);
        random_wins += campaign.random_wins;
        random_tries += campaign.random_tries;
    }
    assert!(random_wins * 4 < random_tries);
}

#[test]
fn no_starter_is_in_more_than_half_of_the_best_teams() {
    let seed_count = 1;
    let shares = balance::starter_shares(&Content::built_in(), seed_count);
    // If all 20 starters were equally good, each would be in 15% of the best teams of three.
    assert!((15..=50).contains(&shares[0].percent), "{shares:?}");
}
