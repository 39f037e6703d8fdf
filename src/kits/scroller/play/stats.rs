//! A player's statistics in one scroller, with their missions and achievements.

use super::missions::ActiveMission;
use super::{Goals, Progress, missions, words};
use crate::play::stats::StatsLine::{self, Heading, Note, Text};
use crate::play::stats::{achievement_lines, achievement_rows};

pub fn stats_lines(progress: &Progress, goals: &Goals) -> Vec<StatsLine> {
    let Progress { games, best_score, best_distance, .. } = progress;
    let reach = match best_distance {
        0 => format!("Levels {}  Secrets {}", progress.levels_won(), progress.secrets_found()),
        _ => format!("Best distance {best_distance}"),
    };
    let totals =
        if *games == 0 { String::new() } else { format!("  Best score {best_score}  {reach}") };
    let mut lines = vec![Text(format!("Games {games}{totals}")), Text(String::new())];

    lines.push(Heading(words::mission_list(progress, goals).heading));
    for active in progress.missions.active(goals.missions) {
        let ActiveMission { mission, goal, count } = active;
        lines.push(Text(format!("{}: {} ({count}/{goal})", mission.name, active.text())));
    }
    lines.push(Note(format!(
        "Each pays {} gold, and every third raises your rank.",
        missions::REWARD
    )));
    lines.push(Text(String::new()));

    let rows = achievement_rows(goals.achievements, &progress.achievements);
    lines.extend(achievement_lines(&rows));
    lines.push(Note(
        "A game counts when it ends, if its rules have missions and are unchanged.".into(),
    ));
    lines
}
