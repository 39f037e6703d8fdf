//! Prints replies as plain text for people, and makes the result line for scripts.

use std::io;

use super::command::HELP;
use super::lists::{DayRow, LevelRow};
use super::reply::{MazeReply, ReplyKind, Scene};
use crate::games::maze::engine::{Position, Trip, View, score_for_leaving};
use crate::games::maze::play::share::Share;
use crate::games::maze::play::{Level, Summary, messages, review};
use crate::model::Game;
use crate::play::EDITED_WARNING;
use crate::store::RankFlag;
use crate::text::Console;
use crate::text::reply::status_word;

/// Prints the answer, then the events, and then the summary if the game has just ended.
pub fn print(console: &mut Console, scene: Scene, reply: &MazeReply) -> io::Result<()> {
    let rules = scene.maze.view().rules();
    let mut lines = answer_lines(scene, &reply.kind);
    for &event in &reply.events {
        lines.push(messages::event(event, rules));
    }
    if let Some(summary) = &reply.summary {
        lines.extend(summary_lines(scene, summary));
    }

    for line in &lines {
        console.print_line(line)?;
    }
    Ok(())
}

/// Returns the line of `key=value` pairs that ends every run.
pub fn result_line(scene: Scene) -> String {
    let view = scene.maze.view();
    let outcome = scene.maze.outcome();
    format!(
        "result={} score={} steps={} treasures={} life={} seed={} difficulty={}{}",
        status_word(outcome, "unfinished"),
        outcome.map_or("none".into(), |outcome| outcome.score().to_string()),
        view.steps(),
        view.treasures(),
        view.life(),
        scene.record.seed(),
        scene.record.setup().mutants(),
        scene.fairness().suffix(),
    )
}

/// Returns the help: the goal, the scoring, the legend and the commands.
pub fn help_lines(view: View) -> Vec<String> {
    let rules = view.rules();
    let mut lines = vec![messages::goal(rules), messages::scoring(rules), String::new()];

    for entry in messages::legend(rules) {
        lines.push(format!("{}  {}: {}", entry.symbol, entry.name, entry.description));
    }
    if rules.sight().is_some() {
        lines.push(format!("{}  Not seen yet", View::UNSEEN));
    }

    lines.push(String::new());
    lines.extend(HELP.lines().map(str::to_owned));
    lines
}

fn answer_lines(scene: Scene, answer: &ReplyKind) -> Vec<String> {
    let view = scene.maze.view();
    let board_and_note = |danger: &[Position], note: String| {
        let mut lines = board_lines(scene, danger);
        lines.push(note);
        lines
    };

    match answer {
        ReplyKind::Nothing => Vec::new(),
        ReplyKind::Started => [heading_lines(scene), board_lines(scene, &[])].concat(),
        ReplyKind::Changed => board_lines(scene, &[]),
        ReplyKind::Refused(refusal) => board_and_note(&[], format!("Refused: {refusal}")),
        ReplyKind::Saved(location) => vec![format!("Saved as {location}")],
        ReplyKind::Hint(advice) => {
            let reason = messages::reason(*advice, view);
            vec![format!("Hint: {}", advice.direction.name()), format!("Why: {reason}")]
        }
        ReplyKind::Path(trip) => path_lines(view, trip.as_ref()),
        ReplyKind::Walked { moves, has_stopped } => {
            let mut lines = board_and_note(&[], format!("Walked: {}", messages::moves(moves)));
            if *has_stopped {
                lines.push(messages::WALK_STOPPED.into());
            }
            lines
        }
        ReplyKind::Review(marks) => {
            let mut lines = vec![format!("Review: {}", review::overview(marks))];
            lines.extend(marks.iter().map(|mark| format!("Step {}: {}", mark.step, mark.text)));
            lines
        }
        ReplyKind::Share(share) => share_lines(share),
        ReplyKind::Stats(stats) => stats.plain_lines(),
        ReplyKind::Levels(rows) => rows.iter().map(LevelRow::to_line).collect(),
        ReplyKind::Calendar(rows) => rows.iter().map(DayRow::to_line).collect(),
        ReplyKind::AutoPlayed(moves) => {
            board_and_note(&[], format!("Autopilot: {}", messages::moves(moves)))
        }
        ReplyKind::Danger => {
            let note = "A mutant can strike next on each cell with ! after it.";
            board_and_note(&view.danger(), note.into())
        }
        ReplyKind::Scores(listing) => listing.lines(),
        ReplyKind::Help => help_lines(view),
    }
}

fn path_lines(view: View, trip: Option<&Trip>) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(trip) = trip {
        lines.push(format!(
            "Path: {} ({})",
            messages::moves(&trip.directions()),
            messages::trip(trip, view.rules())
        ));
    }
    lines.push(match score_for_leaving(view) {
        Some(score) => format!("Leaving now would score {score}."),
        None => "You cannot leave from here.".into(),
    });
    lines
}

fn share_lines(share: &Share) -> Vec<String> {
    let mut lines = vec![share.line.clone()];
    lines.extend(share.grid.iter().map(|bar| bar.to_text("#", ".")));
    lines
}

/// Returns the lines that introduce a game or a replay.
fn heading_lines(scene: Scene) -> Vec<String> {
    let setup = scene.record.setup();
    let rules_name = setup.rules().name().unwrap_or("custom");
    let description =
        format!("{rules_name} rules, difficulty {}, seed {}", setup.mutants(), scene.record.seed());

    let Some(session) = scene.session else {
        return vec![
            format!("Replay of {} moves: {description}", scene.record.actions().len()),
            "Type next, back, play, take (to play on from here) or stop.".into(),
        ];
    };

    let mut lines = vec![format!("Helo: {description}"), "Move with u d l r, or type help.".into()];
    if let Some(level) = Level::of(setup) {
        lines.push(format!("Level {}, {}. {}", level.number, level.name, level.idea));
    }
    if session.has_flag(RankFlag::Edited) {
        lines.push(EDITED_WARNING.into());
    }
    lines
}

/// Returns a blank line, the map and the counters. Each cell in `danger`, which must be sorted, has
/// `!` after it.
///
/// The map has no border, so that its rows can be pasted into a map file.
fn board_lines(scene: Scene, danger: &[Position]) -> Vec<String> {
    let view = scene.maze.view();
    let mut lines = vec![String::new()];
    lines.extend(picture(view, danger));
    if let Some(ghost) = scene.ghost {
        let lead = ghost.describe_lead(scene.maze);
        lines.push(match ghost.position(view) {
            Some(position) => format!("{lead}; it is at {position}"),
            None => lead,
        });
    }
    lines
}

/// Returns the map, with a `!` after each cell in `danger`, and then the counters.
pub fn picture(view: View, danger: &[Position]) -> Vec<String> {
    let mut lines = Vec::new();

    for (y, row) in (0..).zip(map_symbols(view)) {
        let mut line = String::new();
        for (x, symbol) in (0..).zip(row) {
            let is_dangerous = danger.binary_search(&Position::new(x, y)).is_ok();
            line.push(symbol);
            line.push(if is_dangerous { '!' } else { ' ' });
        }
        lines.push(line.trim_end().to_owned());
    }

    lines.push(format!(
        "Time {}  Steps {}  Life {}  Treasures {}/{}",
        view.time_left(),
        view.steps(),
        view.life(),
        view.treasures(),
        view.all_treasures(),
    ));
    if view.shields() > 0 {
        lines.push(format!("Shields {}", view.shields()));
    }
    lines
}

/// Returns the symbols in each row of the map, with the mutants and the player on top.
fn map_symbols(view: View) -> Vec<Vec<char>> {
    let mut rows: Vec<Vec<char>> = view.rows().iter().map(|row| row.chars().collect()).collect();
    let mut put = |position: Position, symbol| {
        rows[usize::from(position.y())][usize::from(position.x())] = symbol;
    };

    for mutant in view.mutants() {
        put(mutant, 'M');
    }
    put(view.player(), '@');
    rows
}

/// Returns the lines that follow the end of a game.
fn summary_lines(scene: Scene, summary: &Summary) -> Vec<String> {
    let maze = scene.maze;
    let mut lines = Vec::new();
    lines.extend(messages::score_breakdown(maze));

    lines.extend(summary.perfect_line(maze));
    if let Some(mut par_line) = summary.par_line(maze) {
        if let Some(stars @ 1..) = summary.stars(maze) {
            par_line += &format!(" Stars: {}", "*".repeat(stars));
        }
        lines.push(par_line);
    }
    if let Some(best_route) = summary.perfect_route(maze) {
        lines.push(format!("Your route: {}", messages::moves_in(scene.record.actions())));
        lines.push(format!("Best route: {}", messages::moves(best_route)));
    }

    lines.extend(summary.rank_line());
    if summary.coins() > 0 && scene.has_profile {
        lines.push(format!("Coins: +{}", summary.coins()));
    }
    if let Some(stars @ 1..) = summary.level_stars(scene.record.setup(), maze) {
        lines.push(format!("Level stars: {}", "*".repeat(stars)));
    }
    lines.extend(summary.achievements_line());
    if summary.is_daily_practice() {
        lines.push(messages::PRACTICE_NOTE.into());
    }
    if let Some(share) = scene.session.and_then(|session| Share::new(session, summary)) {
        lines.extend(share_lines(&share));
    }
    lines
}
