//! What the benchmarks need from the gauntlet. It is not part of the public API.

use rayon::prelude::*;

use super::engine::bots::{Bot, Picking, Steering};
use super::engine::{Character, Danger, Gauntlet, Power, RUN_TICKS, Setup, crowded_run};
use crate::model::realtime::{Live, TICKS};
use crate::model::{Game, Seed};

/// How many seconds a lap takes, for the bots that circle blind.
const LAP_SECONDS: [u32; 5] = [2, 4, 8, 12, 16];

/// Has a bot play seeds from 1 to `seeds`. The first power is each element in turn.
fn play_seeds(steering: Steering, picking: Picking, setup: Setup, seeds: u64) -> Vec<Gauntlet> {
    let play = |seed: u64| {
        let first_power = Power::ELEMENTS[(seed - 1) as usize % Power::ELEMENTS.len()];
        let (run, _) =
            Bot { steering, picking, first_power }.play(setup, Seed::new(seed), RUN_TICKS);
        run
    };
    (1..=seeds).into_par_iter().map(play).collect()
}

/// Returns a row with the share of wins, and the least, median and most seconds survived.
fn row<'a>(label: &str, runs: impl IntoIterator<Item = &'a Gauntlet>) -> String {
    let mut seconds = Vec::new();
    let mut wins = 0;
    for run in runs {
        seconds.push(run.ticks() / TICKS);
        wins += usize::from(run.is_won());
    }
    seconds.sort_unstable();
    let percent = 100.0 * wins as f64 / seconds.len() as f64;
    let [least, median, most] =
        [0, seconds.len() / 2, seconds.len() - 1].map(|index| seconds[index]);
    format!("{label:<32} {percent:>5.1}% {least:>6} {median:>7} {most:>5}")
}

/// Reports how each bot does as the Adept at danger 0, one line at a time. `seeds` must be at least
/// five.
pub fn balance(seeds: u64, report: &mut dyn FnMut(String)) {
    let play = |steering, picking| play_seeds(steering, picking, Setup::default(), seeds);
    report(format!("gauntlet, {seeds} seeds                wins  least  median  most seconds"));
    report(row("standing still", &play(Steering::Still, Picking::Sensible)));
    for seconds in LAP_SECONDS {
        let runs = play(Steering::Circling(seconds * TICKS), Picking::Sensible);
        report(row(&format!("circling blind, {seconds} s a lap"), &runs));
    }

    for (label, picking) in [("at random", Picking::Random), ("sensibly", Picking::Sensible)] {
        let runs = play(Steering::Dodging, picking);
        report(row(&format!("dodging, picking {label}"), &runs));
        for (index, element) in Power::ELEMENTS.into_iter().enumerate() {
            let with_element = runs.iter().skip(index).step_by(Power::ELEMENTS.len());
            report(row(&format!("  starting with {}", element.stats().name), with_element));
        }

        let winners: Vec<_> = runs.iter().filter(|run| run.is_won()).collect();
        let shares = Power::FUSIONS.map(|fusion| {
            let count = winners.iter().filter(|run| run.view().build.rank_of(fusion) > 0).count();
            format!("{} {}%", fusion.stats().name, 100 * count / winners.len().max(1))
        });
        report(format!("  in winning builds: {}", shares.join(", ")));
    }
}

/// Reports how the bot that dodges and picks sensibly does with the other characters and dangers.
pub fn characters_and_dangers(seeds: u64, report: &mut dyn FnMut(String)) {
    let characters = Character::ALL.map(|character| Setup { character, ..Setup::default() });
    let dangers = Danger::ALL.map(|danger| Setup { danger, ..Setup::default() });
    for &setup in characters.iter().chain(&dangers).filter(|&&setup| setup != Setup::default()) {
        let label = format!("{} at danger {}", setup.character.stats().name, setup.danger);
        report(row(&label, &play_seeds(Steering::Dodging, Picking::Sensible, setup, seeds)));
    }
}

/// Returns a run in an arena that `enemy_count` enemies fill.
pub fn crowd(enemy_count: i32) -> impl Live {
    crowded_run(enemy_count)
}

/// Returns the commands with which a bot plays `seed`, or `None` if it does not win.
pub fn winning_script(seed: u64) -> Option<String> {
    let first_power = Power::ELEMENTS[seed as usize % Power::ELEMENTS.len()];
    let bot = Bot { steering: Steering::Dodging, picking: Picking::Sensible, first_power };
    let (run, record) = bot.play(Setup::default(), Seed::new(seed), RUN_TICKS);
    run.is_won().then(|| record.actions().iter().map(|order| format!("{order}\n")).collect())
}
