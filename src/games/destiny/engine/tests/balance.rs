//! A sample of what `cargo bench --bench destiny` measures in full.

use crate::games::destiny::engine::{Content, ENDLESS, Tier, balance};
use crate::model::Seed;

#[test]
fn the_codex_has_its_cast_and_every_level_ends_in_somebody_big() {
    let codex = Content::built_in();
    assert_eq!((codex.heroes().len(), codex.starters().len(), codex.story().len()), (28, 20, 23));
    assert!(codex.heroes().iter().all(|it| it.skills.len() == 4));
    let biggest =
        |wave: &Vec<String>| wave.iter().map(|id| codex.character(id).unwrap().tier).max().unwrap();
    for (number, level) in (1..=20).zip(codex.story()) {
        assert_eq!(
            biggest(level.waves.last().unwrap()),
            if number % 5 == 0 { Tier::Boss } else { Tier::MiniBoss },
            "{number}"
        );
    }
    assert!(codex.story()[..20].is_sorted_by_key(|it| it.might));
    assert!(
        (1..)
            .zip(&codex.level(ENDLESS).unwrap().waves)
            .all(|(number, it)| (biggest(it) == Tier::Boss) == (number % 5 == 0))
    );
}

#[test]
fn any_three_starters_win_level_1() {
    assert_eq!(balance::first_level_wins(&Content::built_in()), 1_140);
}

#[test]
fn the_story_can_be_finished_without_buying_energy_but_not_at_random() {
    let codex = Content::built_in();
    let teams = balance::teams(&codex).into_iter().step_by(60);
    let all: Vec<_> = (0..)
        .zip(teams)
        .map(|(seed, it)| balance::campaign(&codex, &it, Seed::new(seed)))
        .collect();
    assert!(all.iter().all(|it| it.is_finished && it.turns_on_first_energy >= 200));
    assert!(
        all.iter().map(|it| it.random_wins * 4).sum::<u32>()
            < all.iter().map(|it| it.random_tries).sum()
    );
}

#[test]
fn no_starter_is_in_more_than_half_of_the_best_teams() {
    let shares = balance::shares(&Content::built_in(), 1);
    assert!((15..=50).contains(&shares[0].0), "{shares:?}");
}
