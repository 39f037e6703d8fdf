//! A sample of what `cargo bench --bench destiny` measures in full.

use std::collections::BTreeSet;

use crate::games::destiny::engine::balance::{first_act, second_act};
use crate::games::destiny::engine::{Content, ENDLESS, HabitStep, Tier, balance};
use crate::model::Seed;

#[test]
fn the_first_act_is_complete_and_every_level_of_it_ends_with_a_boss_or_mini_boss() {
    let content = Content::built_in();
    let levels = content.story_levels();
    assert_eq!(content.heroes().len(), 28);
    assert_eq!(content.starters().len(), 20);
    assert_eq!(levels.len(), 43);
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
fn the_second_act_has_twelve_new_foes_and_four_bosses_who_have_phases_and_wind_up() {
    let content = Content::built_in();
    let levels = content.second_act_levels();
    assert_eq!(levels.len(), 20);

    let mut foes: Vec<_> = levels.iter().flat_map(|level| content.enemies_of(level)).collect();
    foes.retain(|foe| foe.habit.contains(&HabitStep::WindUp) && foe.fears.is_some());
    let ids: BTreeSet<_> = foes.iter().map(|foe| &foe.id).collect();
    assert_eq!(ids.len(), 12 + 4);

    foes.retain(|foe| foe.tier == Tier::Boss && !foe.phases.is_empty());
    assert_eq!(foes.len(), 4);
}

#[test]
fn no_two_heroes_have_signature_skills_that_do_the_same() {
    let content = Content::built_in();
    let signatures: Vec<_> =
        content.heroes().iter().map(|hero| hero.signature.as_ref().unwrap()).collect();
    for (index, first) in signatures.iter().enumerate() {
        for second in &signatures[..index] {
            assert_ne!((first.when, first.who, first.does), (second.when, second.who, second.does));
        }
    }
}

#[test]
fn any_three_starters_win_level_1() {
    // This is the number of ways to choose 3 of the 20 starters.
    let team_count = 20 * 19 * 18 / 6;
    assert_eq!(first_act::count_first_level_wins(&Content::built_in()), team_count);
}

#[test]
fn the_first_act_can_be_finished_with_little_waiting_and_random_play_usually_loses() {
    let content = Content::built_in();
    // Every 120th team gives a sample of 10.
    let teams = balance::starter_teams(&content).into_iter().step_by(120);

    let mut random_wins = 0;
    let mut random_tries = 0;
    for (seed, team) in (0..).zip(teams) {
        let campaign = first_act::play_campaign(&content, &team, Seed::new(seed));
        assert!(campaign.is_finished);
        assert!(campaign.player.seconds_waited <= 3_600);
        random_wins += campaign.random_wins;
        random_tries += campaign.random_tries;
    }
    assert!(random_wins * 4 < random_tries);
}

#[test]
fn in_the_second_act_a_fixed_rule_loses_and_blocking_wind_ups_wins() {
    let setups = second_act::picked_battles(&Content::built_in(), 4);
    let [fixed_rule, .., blocking, _] =
        second_act::STRATEGIES.map(|(_, strategy)| second_act::win_percent(&setups, strategy));
    assert!(fixed_rule < 25 && blocking > 80, "{fixed_rule}% and {blocking}%");
}

#[test]
fn the_second_act_can_be_finished_with_nobody_above_rare() {
    let content = Content::built_in();
    let spending = second_act::Spending { rolls: true, best_tier: Tier::Rare };
    let players = second_act::players_after_first_act(&content, 1);
    let finished = second_act::play_campaign(&players[0], spending).unwrap();
    assert!(finished.progress.has_won("40"));
}
