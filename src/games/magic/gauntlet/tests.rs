//! Tests of the gauntlet's progress, and of the words that describe its upgrades.

use chrono::NaiveDate;

use super::engine::{Character, Danger, Gauntlet, Kind, Power, RUN_TICKS, Setup, State, Upgrade};
use super::play::{Progress, goal_for_character, goal_for_danger, words};
use crate::model::{Game, Seed};
use crate::store::Id;

const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2024, 4, 20).unwrap();

fn run_where(setup: Setup, edit: impl FnOnce(&mut State)) -> Gauntlet {
    let mut state = Gauntlet::start(&setup, Seed::new(1)).snapshot();
    state.tally.first_hurt_tick = Some(0);
    edit(&mut state);
    Gauntlet::restore(&setup, Seed::new(1), state).unwrap()
}

fn fuse(state: &mut State, fusion: Power) {
    for element in fusion.stats().elements.unwrap().repeat(3) {
        state.build.add_power(element);
    }
    state.build.add_power(fusion);
}

#[test]
fn achievements_unlock_the_characters_and_a_run_counts_once() {
    let mut progress = Progress::default();
    let earned = |progress: &Progress| {
        Character::ALL.map(|character| {
            let setup = Setup { character, ..Setup::default() };
            goal_for_character(&setup, &progress.achievements).is_none()
        })
    };
    assert_eq!(earned(&progress), [true, false, false, false]);

    let run = run_where(Setup::default(), |state| {
        state.tally.bosses.push(Kind::Prism);
        state.tally.kills = 999;
        fuse(state, Power::Meteor);
        fuse(state, Power::Blizzard);
    });
    assert_eq!(progress.add(Id(1), &run, TODAY), ["Reaction", "Shattered (the Comet)"]);
    assert!(progress.add(Id(1), &run, TODAY).is_empty());
    assert_eq!((progress.runs, earned(&progress)), (1, [true, true, false, false]));

    let run = run_where(Setup::default(), |state| {
        state.tally.kills = 1_000;
        fuse(state, Power::Ion);
    });
    progress.add(Id(2), &run, TODAY);
    assert_eq!(earned(&progress), [true; 4]);
}

#[test]
fn a_win_earns_the_next_danger() {
    let mut progress = Progress::default();
    let setups = Danger::ALL.map(|danger| Setup { danger, ..Setup::default() });
    for (index, expected) in
        [[true, false, false], [true, true, false], [true; 3]].iter().enumerate()
    {
        let earned = setups.map(|setup| goal_for_danger(&setup, &progress.achievements).is_none());
        assert_eq!(earned, *expected);
        progress.add(
            Id(index as u64),
            &run_where(setups[index], |state| state.tick = RUN_TICKS),
            TODAY,
        );
    }
    assert_eq!(progress.wins[&Character::Adept], 3);
}

#[test]
fn an_upgrade_says_what_it_changes_and_what_it_leads_to() {
    let run = run_where(Setup::default(), |state| {
        state.build.add_power(Power::Earth);
        state.build.add_power(Power::Wind);
    });
    let build = &run.view().build;
    let earth = Upgrade::Power(Power::Earth);
    assert_eq!(words::upgrade_text(build, earth), "3 stones instead of 2, 16% more damage.");
    assert_eq!(
        words::upgrade_hint(build, earth),
        "Fuses with Wind (Sandstorm) when both have rank 3."
    );
}
