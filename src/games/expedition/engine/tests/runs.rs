//! Whole runs: offers, records and the score.

use proptest::prelude::*;

use super::super::bots::Bot;
use super::super::bots::balance::Trial;
use super::properties::play_randomly;
use super::*;
use crate::model::{Dice, Game, Record, Seed};
use crate::store::Id;
use crate::testing::seeded;

/// Every action that could be typed, with some that are never legal.
fn all_actions() -> Vec<Action> {
    let mut actions = vec![Action::Wait];
    actions.extend(Direction::ALL.map(Action::Move));
    for number in 0..=6 {
        actions.extend([Action::Pick(number), Action::Use(number, None)]);
        actions.extend(Direction::ALL.map(|direction| Action::Use(number, Some(direction))));
    }
    actions
}

/// A bot that is quick, and still gets through several floors.
fn quick_trial(seed: u64) -> Trial {
    Trial::new(
        Bot::Searcher(2),
        Setup { character: Ref::nth(seed as usize % 3), ..Setup::default() },
    )
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn exactly_the_legal_actions_are_accepted_and_a_refusal_changes_nothing(seed: u64) {
        quick_trial(seed).play(Seed::new(seed), |run, _| {
            let legal = run.view().legal_actions();
            for action in all_actions() {
                let mut after = run.clone();
                let is_accepted = after.act(action).is_ok();
                assert_eq!(is_accepted, legal.contains(&action), "{action}");
                assert_eq!(is_accepted, after != *run, "{action}");
            }
        });
    }

    #[test]
    fn a_record_and_a_snapshot_each_give_the_same_run(seed: u64) {
        let trial = quick_trial(seed);
        let mut record = Record::<Expedition>::new(trial.setup, Seed::new(seed));
        let summary = trial.play(record.seed(), |run, action| {
            let text = serde_json::to_string(&run.snapshot()).unwrap();
            let restored = Expedition::restore(&trial.setup, Seed::new(seed), serde_json::from_str(&text).unwrap());
            assert_eq!(restored.as_ref(), Ok(run));
            record.push(action.to_string().parse::<Action>().unwrap());
        });

        let end = record.replay().unwrap();
        prop_assert_eq!(end.outcome().unwrap().score(), summary.score);
        prop_assert!(end.view().legal_actions().is_empty());
        prop_assert_eq!(Expedition::restore(&trial.setup, record.seed(), end.snapshot()), Ok(end));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The player has every relic, and does all that they can to stay alive without leaving.
    #[test]
    fn nobody_can_stay_on_a_floor_for_ever_or_farm_it(seed: u64) {
        let mut run = Expedition::start_with(&Setup::default(), Seed::new(seed), |hero| {
            for relic in Ref::all() {
                hero.add_relic(relic);
            }
        });
        let floor = run.view().floor;
        let most_kills = floor.enemies.len() + floor.buried.len();
        let most_treasures = floor.board.find_all(Cell::Treasure).count();

        let mut dice = Dice::new(Seed::new(seed), &[]);
        while run.outcome().is_none() {
            prop_assert!(run.view().steps < 150);
            let mut results = Vec::new();
            for action in run.view().legal_actions() {
                let mut after = run.clone();
                after.act(action).unwrap();
                if after.view().route.is_empty() {
                    results.push((after.view().hero.life, dice.bits(), after));
                }
            }
            run = results.into_iter().max_by_key(|result| (result.0, result.1)).unwrap().2;
        }
        prop_assert!(usize::from(run.view().hero.kills) <= most_kills);
        prop_assert!(u32::from(run.view().hero.treasures) <= most_treasures);
    }
}

#[test]
fn a_trader_sells_until_the_player_leaves_and_a_third_gadget_replaces_one() {
    let mut hero = Hero::new(Ref::nth(0), Danger::default());
    hero.gadgets.push(CarriedGadget { kind: Ref::nth(1), charges: 0 });
    hero.treasures = 3;
    let trader = Offer::trader(&hero, Danger::default(), &mut Dice::new(Seed::new(1), &[]));
    let [gadget @ Choice::Gadget(kind), Choice::Heal(_), Choice::Leave] = trader.choices(&hero)[..]
    else {
        panic!("the relics should cost too much: {trader:?}");
    };

    let [replacement, trader] = <[Offer; 2]>::try_from(trader.take(gadget, &mut hero)).unwrap();
    assert_eq!((hero.treasures, trader.choices(&hero)), (1, vec![Choice::Leave]));
    assert_eq!(replacement.take(Choice::Drop(Ref::nth(0)), &mut hero), []);
    assert_eq!(hero.gadgets[0].kind, kind);
    assert_eq!(trader.take(Choice::Leave, &mut hero), []);
}

/// Stored runs hold none of the content's numbers. If this fails, they may no longer replay: the
/// change needs a new rules version.
#[test]
fn version_1_of_the_rules_has_not_changed() {
    let mut text = String::new();
    for seed in 0..400 {
        play_randomly(seed, |floor| {
            let enemies: Vec<_> =
                floor.enemies.iter().map(|enemy| (enemy.position, enemy.life)).collect();
            text += &serde_json::json!([floor.board, floor.player, floor.hero.life, enemies])
                .to_string();
        });
    }
    assert_eq!(Id::hash_of(text.as_bytes()).to_string(), "af04957e1f7305ce");
}
