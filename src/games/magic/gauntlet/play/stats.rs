//! A player's statistics, with the list of fusions and the achievements.

use super::achievements::ACHIEVEMENTS;
use super::{Progress, words};
use crate::games::magic::gauntlet::engine::{Character, Power};
use crate::kits::realtime::def::format_clock;
use crate::model::realtime::TICKS;
use crate::play::stats::StatsLine::{self, Heading, Note, Text};
use crate::play::stats::{achievement_lines, achievement_rows};

pub fn lines(progress: &Progress) -> Vec<StatsLine> {
    let Progress { runs, kills, best_score, .. } = progress;
    let longest = format_clock(progress.best_seconds.saturating_mul(TICKS));
    let wins = Character::ALL.map(|character| {
        format!("{} {}", character.stats().name, progress.wins.get(&character).unwrap_or(&0))
    });
    let mut lines = vec![
        Text(format!("Runs {runs}  Kills {kills}  Longest {longest}  Best score {best_score}")),
        Text(format!("Wins: {}", wins.join("  "))),
        Text(String::new()),
    ];

    let found = Power::FUSIONS.iter().filter(|fusion| progress.fusions.contains(fusion)).count();
    lines.push(Heading(format!("Fusions found, {found} of {}", Power::FUSIONS.len())));
    for fusion in Power::FUSIONS {
        let recipe = words::recipe(fusion);
        lines.push(if progress.fusions.contains(&fusion) {
            Text(format!("[x] {recipe:<18} {}", fusion.stats().name))
        } else {
            Note(format!("[ ] {recipe:<18} ?"))
        });
    }

    lines.push(Text(String::new()));
    lines.extend(achievement_lines(&achievement_rows(&ACHIEVEMENTS, &progress.achievements)));
    lines.push(Note("A run counts when it ends, unless it was assisted.".into()));
    lines
}
