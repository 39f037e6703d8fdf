//! The measurements that `benches/expedition.rs` prints. `docs/performance.md` has the results.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use rayon::prelude::*;

use super::engine::bots::balance::{RunSummary, Trial};
use super::engine::bots::{AUTOPILOT_DEPTH, Bot, autopilot};
use super::engine::content::{Character, Gadget, Ref, Relic};
use super::engine::{Danger, Setup};
use crate::model::{Game, Seed};

const STRONG_BOT: Bot = Bot::Searcher(AUTOPILOT_DEPTH);

/// The runs of one [`Trial`], in the order of their seeds.
struct Results(Vec<RunSummary>);

impl Results {
    fn of(trial: &Trial, seeds: u64) -> Self {
        Self(
            (1..=seeds)
                .into_par_iter()
                .map(|seed| trial.play(Seed::new(seed), |_, _| {}))
                .collect(),
        )
    }

    fn mean(&self, value: impl Fn(&RunSummary) -> f64) -> f64 {
        self.0.iter().map(value).sum::<f64>() / self.0.len() as f64
    }

    fn win_percent(&self) -> f64 {
        self.mean(|run| if run.killed_by.is_none() { 100.0 } else { 0.0 })
    }

    fn row(&self, name: &str) -> String {
        let floor = self.mean(|run| run.last_floor.into());
        let steps = self.mean(|run| run.steps.into());
        format!(
            "{name:<28} wins {:5.1}%  mean last floor {floor:4.1}  mean steps {steps:3.0}",
            self.win_percent()
        )
    }

    /// Lists what ended the lost runs, and what took life in them.
    fn causes(&self) -> [String; 2] {
        let mut deaths = BTreeMap::new();
        let mut damage = BTreeMap::new();
        for run in &self.0 {
            let Some(cause) = run.killed_by else { continue };
            *deaths.entry(cause.id()).or_default() += 1;
            for (&cause, &amount) in &run.damage_taken {
                *damage.entry(cause).or_default() += amount;
            }
        }
        [
            format!("  deaths: {}", shares(deaths)),
            format!("  damage in those runs: {}", shares(damage)),
        ]
    }

    /// Returns how much higher the mean score is than in `base`, and the standard error of that.
    /// Runs on the same seed are compared with each other.
    fn score_gain_over(&self, base: &Self) -> (f64, f64) {
        let gains: Vec<f64> =
            self.0.iter().zip(&base.0).map(|(run, base)| (run.score - base.score) as f64).collect();
        let count = gains.len() as f64;
        let mean = gains.iter().sum::<f64>() / count;
        let variance = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / (count - 1.0);
        (mean, (variance / count).sqrt())
    }
}

/// Lists the largest of `counts`, as percentages of their total.
fn shares(counts: BTreeMap<&str, u32>) -> String {
    let total: u32 = counts.values().sum();
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let largest =
        counts.iter().take(6).map(|(name, count)| format!("{name} {}%", 100 * count / total));
    largest.collect::<Vec<_>>().join(", ")
}

/// Reports each bot at danger 0, and the strongest at the highest danger and with each character.
pub fn report_depth(seeds: u64, print: &mut dyn FnMut(String)) {
    let usual = Setup::default();
    for bot in [Bot::Random, Bot::Runner, Bot::Dodger, Bot::Searcher(2), Bot::Searcher(3)] {
        print(Results::of(&Trial::new(bot, usual), seeds).row(&format!("{bot:?}")));
    }
    for character in Ref::<Character>::all() {
        for danger in [Danger::default(), Danger::MAX] {
            let results =
                Results::of(&Trial::new(STRONG_BOT, Setup { character, danger, ..usual }), seeds);
            print(results.row(&format!("{STRONG_BOT:?}, {}, {danger}", character.id)));
            if character == usual.character {
                for line in results.causes() {
                    print(line);
                }
            }
        }
    }
}

/// Reports what each relic and gadget adds at the highest danger, when the strongest bot has it
/// from the start. With any `ids`, only those are tried.
pub fn report_items(seeds: u64, character: &str, ids: &[String], print: &mut dyn FnMut(String)) {
    let Some(character) = Ref::named(character) else {
        return print(format!("there is no {character}"));
    };
    let base = Trial::new(STRONG_BOT, Setup { character, danger: Danger::MAX, ..Setup::default() });
    let base_results = Results::of(&base, seeds);
    print(base_results.row("nothing"));

    let relics =
        Ref::<Relic>::all().map(|relic| (&relic.get().id, Trial { relic: Some(relic), ..base }));
    let new_gadgets = Ref::<Gadget>::all().filter(|gadget| !character.gadgets.contains(gadget));
    let gadgets =
        new_gadgets.map(|gadget| (&gadget.get().id, Trial { gadget: Some(gadget), ..base }));
    for (id, trial) in relics.chain(gadgets).filter(|(id, _)| ids.is_empty() || ids.contains(id)) {
        let results = Results::of(&trial, seeds);
        let factor = results.win_percent() / base_results.win_percent();
        let (gain, error) = results.score_gain_over(&base_results);
        print(format!("{}  x{factor:.2}  score {gain:+5.0} ± {error:.0}", results.row(id)));
    }
}

/// Times every turn of some runs, and every choice of the autopilot. `clock` returns the time now.
pub fn time_turns(seeds: u64, clock: &dyn Fn() -> Duration) -> [Vec<Duration>; 2] {
    let mut turns = Vec::new();
    let mut choices = Vec::new();
    for seed in 1..=seeds {
        Trial::new(STRONG_BOT, Setup::default()).play(Seed::new(seed), |run, action| {
            let mut copy = run.clone();
            let start = clock();
            std::hint::black_box(autopilot(run.view()));
            let chosen = clock();
            std::hint::black_box(copy.act(action).is_ok());
            turns.push(clock() - chosen);
            choices.push(chosen - start);
        });
    }
    [turns, choices]
}
