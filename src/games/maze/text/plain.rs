//! Replies as text for people, and the result line for scripts.

use std::io;

use super::command::HELP;
use super::reply::{Answer, MazeReply, Scene};
use crate::games::maze::engine::{Maze, Position, View};
use crate::games::maze::play::{Summary, words};
use crate::model::Game;
use crate::store::RankFlag;
use crate::text::Console;

pub fn print(console: &mut Console, scene: Scene, reply: &MazeReply) -> io::Result<()> {
    let view = scene.maze.view();
    let mut lines = match &reply.answer {
        Answer::Nothing => Vec::new(),
        Answer::Began => [heading(scene), position(scene, &[])].concat(),
        Answer::Moved => position(scene, &[]),
        Answer::Refused(why) => [position(scene, &[]), vec![format!("Refused: {why}")]].concat(),
        Answer::Saved(place) => vec![format!("Saved as {place}")],
        Answer::Hint(direction) => vec![format!("Hint: {}", direction.name())],
        Answer::Piloted(moves) => {
            [position(scene, &[]), vec![format!("Autopilot: {}", words::moves(moves))]].concat()
        }
        Answer::Danger => {
            let key = "A mutant can strike next on each cell with ! after it.".into();
            [position(scene, &view.danger()), vec![key]].concat()
        }
        Answer::Scores(listing) => listing.lines(),
        Answer::Help => help(view),
    };
    lines.extend(reply.events.iter().map(|&event| words::event(event, view.rules())));
    lines.extend(reply.summary.iter().flat_map(|summary| ending(scene, summary)));
    lines.iter().try_for_each(|line| console.say(line))
}

/// The last line of every run.
pub fn result_line(scene: Scene) -> String {
    let (view, outcome) = (scene.maze.view(), scene.maze.outcome());
    format!(
        "result={} score={} steps={} treasures={} life={} seed={} difficulty={}",
        outcome.map_or("unfinished", |it| if it.is_win() { "won" } else { "lost" }),
        outcome.map_or("none".into(), |it| it.score().to_string()),
        view.steps(),
        view.treasures(),
        view.life(),
        scene.record.seed(),
        scene.record.setup().mutants(),
    )
}

fn heading(scene: Scene) -> Vec<String> {
    let (seed, setup) = (scene.record.seed(), scene.record.setup());
    let rules = setup.rules().name().unwrap_or("custom");
    let game = format!("{rules} rules, difficulty {}, seed {seed}", setup.mutants());
    let Some(session) = scene.session else {
        let moves = scene.record.actions().len();
        let commands = "Type next, back, play, take (to play on from here) or stop.";
        return vec![format!("Replay of {moves} moves: {game}"), commands.into()];
    };
    let mut lines = vec![format!("Helo: {game}"), "Move with u d l r, or type help.".into()];
    lines.extend(session.is(RankFlag::Edited).then(|| words::EDITED_WARNING.into()));
    lines
}

/// The board and the counters. The board has no border, so that its rows are a map file.
fn position(scene: Scene, danger: &[Position]) -> Vec<String> {
    let view = scene.maze.view();
    let spaced = |(y, row): (u8, Vec<char>)| {
        let after = |x| if danger.binary_search(&Position::new(x, y)).is_ok() { '!' } else { ' ' };
        let text: String = (0..).zip(row).flat_map(|(x, symbol)| [symbol, after(x)]).collect();
        text.trim_end().to_owned()
    };
    let mut lines = vec![String::new()];
    lines.extend((0..).zip(symbols(view)).map(spaced));
    lines.push(format!(
        "Time {}  Steps {}  Life {}  Treasures {}/{}",
        view.time_left(),
        view.steps(),
        view.life(),
        view.treasures(),
        view.all_treasures(),
    ));
    lines.extend((view.shields() > 0).then(|| format!("Shields {}", view.shields())));
    lines.extend(scene.ghost.map(|ghost| match ghost.position(view) {
        Some(at) => format!("{}; it is at {at}", ghost.standing(scene.maze)),
        None => ghost.standing(scene.maze),
    }));
    lines
}

fn symbols(view: View) -> Vec<Vec<char>> {
    let mut rows: Vec<Vec<char>> = view.rows().iter().map(|row| row.chars().collect()).collect();
    for (at, symbol) in view.mutants().map(|at| (at, 'M')).chain([(view.player(), '@')]) {
        rows[usize::from(at.y())][usize::from(at.x())] = symbol;
    }
    rows
}

fn ending(scene: Scene, summary: &Summary) -> Vec<String> {
    let maze: &Maze = scene.maze;
    let stars = summary.stars(maze).filter(|&stars| stars > 0);
    let stars = stars.map(|stars| format!(" Stars: {}", "*".repeat(stars))).unwrap_or_default();
    let routes = summary.best_route(maze).map(|best| {
        let yours = words::route(scene.record.actions());
        [format!("Your route: {yours}"), format!("Best route: {}", words::moves(best))]
    });
    let lines =
        words::arithmetic(maze).into_iter().chain(summary.par_line(maze).map(|it| it + &stars));
    let coins = summary.receipt.as_ref().filter(|it| it.coins > 0 && scene.has_profile);
    let coins = coins.map(|receipt| format!("Coins: +{}", receipt.coins));
    let share = scene.session.and_then(|session| summary.share_line(session));
    lines
        .chain(routes.into_iter().flatten())
        .chain(summary.standing_line())
        .chain(coins)
        .chain(share)
        .collect()
}

pub fn help(view: View) -> Vec<String> {
    let rules = view.rules();
    let legend = words::legend(rules)
        .into_iter()
        .map(|(symbol, name, use_)| format!("{symbol}  {name}: {use_}"));
    let mut lines = vec![words::goal(rules), words::scoring(rules), String::new()];
    lines.extend(legend);
    lines.extend(rules.sight().map(|_| format!("{}  Not seen yet", View::UNSEEN)));
    lines.extend([""].into_iter().chain(HELP.lines()).map(str::to_owned));
    lines
}
