//! Writes a tournament's results out: as text, as a CSV file, and as replays.

use std::path::Path;

use super::play::Results;
use super::summary::{BotSummary, Comparison, Summary};
use crate::host::system;
use crate::play::count_of;
use crate::store::Files;
use crate::store::encoding::printable;

/// How many different reasons for forfeits the text shows for a bot, and how many lines of
/// standard error for each.
const REASONS_SHOWN: usize = 3;
const STDERR_LINES_SHOWN: usize = 6;

pub fn lines(summary: &Summary) -> Vec<String> {
    let games = count_of(summary.bots.first().map_or(0, |bot| bot.games as u64), "game");
    let mut lines = vec![format!(
        "{}: {games} from seed {}, with 95% intervals in brackets",
        summary.game, summary.seed
    )];
    for bot in &summary.bots {
        lines.push(String::new());
        lines.extend(bot_lines(bot));
    }
    for comparison in &summary.comparisons {
        lines.push(String::new());
        lines.extend(comparison_lines(comparison));
    }
    lines
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn bracketed(interval: Option<[f64; 2]>) -> String {
    interval.map(|[low, high]| format!(" ({low:.1} to {high:.1})")).unwrap_or_default()
}

fn bot_lines(bot: &BotSummary) -> Vec<String> {
    let [low, high] = bot.win_rate_interval.map(percent);
    let mut lines = vec![
        bot.name.clone(),
        format!("  Win rate    {} ({low} to {high})", percent(bot.win_rate)),
        format!("  Mean score  {:.1}{}", bot.mean_score, bracketed(bot.mean_score_interval)),
    ];
    if let (Some(share), Some(games)) = (bot.perfect_share, bot.perfect_games) {
        lines.push(format!(
            "  Of perfect  {}, with {}",
            percent(share),
            count_of(games as u64, "perfect game")
        ));
    }
    lines.push(format!("  Forfeits    {}", bot.forfeits));

    let mut reasons = Vec::new();
    for forfeit in &bot.forfeited {
        if reasons.len() < REASONS_SHOWN && !reasons.contains(&&forfeit.reason) {
            reasons.push(&forfeit.reason);
            lines.push(format!("    seed {}: {}", forfeit.seed, forfeit.reason));
            let hidden = forfeit.stderr.lines().count().saturating_sub(STDERR_LINES_SHOWN);
            lines.extend(forfeit.stderr.lines().skip(hidden).map(|line| format!("      | {line}")));
        }
    }
    if let Some(worst) = bot.replays.first() {
        lines.push(format!(
            "  Worst game  helo replay {}",
            shlex::try_quote(worst).unwrap_or_default()
        ));
    }
    lines
}

fn comparison_lines(comparison: &Comparison) -> [String; 3] {
    let verdict = |is_significant: bool, p_value: f64| {
        let word = if is_significant { "significant" } else { "not significant" };
        if p_value < 0.001 {
            format!("{word} (p < 0.001)")
        } else {
            format!("{word} (p = {p_value:.3})")
        }
    };
    let [first, second] = &comparison.bots;
    [
        format!("{first}, against {second}"),
        format!(
            "  Win rate    {:+.1} points: {}",
            100.0 * comparison.win_rate_difference,
            verdict(comparison.win_rate_significant, comparison.win_rate_p_value)
        ),
        format!(
            "  Mean score  {:+.1}{}: {}",
            comparison.score_difference,
            bracketed(comparison.score_difference_interval),
            verdict(comparison.significant, comparison.score_p_value)
        ),
    ]
}

pub fn write_csv(path: &Path, names: &[String], results: &Results) -> csv::Result<()> {
    let mut writer = csv::Writer::from_path(path)?;
    writer.write_record([
        "bot", "seed", "result", "score", "perfect", "moves", "forfeit", "stderr",
    ])?;
    for (name, games) in names.iter().zip(&results.games) {
        for (index, game) in games.iter().enumerate() {
            let (result, reason, stderr) = match &game.forfeit {
                Some(forfeit) => ("forfeit", forfeit.reason.as_str(), forfeit.stderr.as_str()),
                None => (if game.is_win { "won" } else { "lost" }, "", ""),
            };
            let perfect = results.perfect_scores.as_ref().map(|scores| scores[index]);
            let row = (
                as_text(name),
                game.seed,
                result,
                game.score,
                perfect,
                game.moves,
                as_text(reason),
                as_text(stderr),
            );
            writer.serialize(row)?;
        }
    }
    Ok(writer.flush()?)
}

/// Makes text safe for a cell. A spreadsheet would run text that begins like a formula, unless an
/// apostrophe comes first. Where `;` separates the columns, a cell also begins after each `;`.
fn as_text(text: &str) -> String {
    let one_line = text.lines().collect::<Vec<_>>().join(" | ");
    let protect = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    printable(&one_line).split(';').map(protect).collect::<Vec<_>>().join(";")
}

/// Writes each bot's worst games, and adds their paths to `summary`.
pub fn write_replays(
    files: &Files,
    folder: &Path,
    results: &Results,
    summary: &mut Summary,
) -> anyhow::Result<()> {
    for (number, (bot, games)) in (1..).zip(summary.bots.iter_mut().zip(&results.worst_games)) {
        let player = format!("bot{number}");
        for kept in games {
            let path = folder.join(format!("{player}-{}-{}.toml", summary.game, kept.seed));
            kept.game.write_replay(files, &path, player.parse()?, system::now())?;
            bot.replays.push(path.display().to_string());
        }
    }
    Ok(())
}

#[test]
fn no_cell_can_be_taken_for_a_formula() {
    assert_eq!(as_text("=1+1"), "'=1+1");
    assert_eq!(as_text(" @x\n-y;+z"), "' @x | -y;'+z");
    assert_eq!(as_text("python3 -u bot.py"), "python3 -u bot.py");
}
