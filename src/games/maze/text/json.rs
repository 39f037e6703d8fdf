//! Prints each reply as one line of JSON.
//!
//! The names of the fields and variants here are the JSON keys, and scripts depend on them. Fields
//! may be added, but never renamed.

use std::io;

use serde::Serialize;

use super::lists::{DayRow, LevelRow};
use super::plain;
use super::reply::{MazeReply, ReplyKind, Scene};
use crate::games::maze::engine::{
    Ending, Event, Maze, Position, Refusal, Rules, Setup, View, score_for_leaving,
};
use crate::games::maze::play::review::Mark;
use crate::games::maze::play::share::Share;
use crate::games::maze::play::stats::Stats;
use crate::games::maze::play::{Summary, messages};
use crate::model::{Game, Outcome, Seed};
use crate::play::Session;
use crate::store::Filter;
use crate::store::encoding::printable;
use crate::text::reply::status_word;
use crate::text::scores::ScoreRow;
use crate::text::{Console, Fairness};

/// The object that is printed for every reply: the whole visible state, and what the command added.
#[derive(Serialize)]
struct JsonReply<'a> {
    seed: Seed,
    #[serde(flatten)]
    state: JsonState<'a>,
    #[serde(flatten)]
    fairness: Fairness,
    #[serde(skip_serializing_if = "Option::is_none")]
    ghost: Option<JsonGhost>,
    #[serde(flatten)]
    answer: Option<JsonAnswer<'a>>,
    /// The reason for a hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    script_scores: Option<&'a [ScoreRow]>,
    #[serde(flatten)]
    summary: Option<JsonSummary>,
}

/// What the player can see. A bot in the arena is told only this.
#[derive(Serialize)]
pub struct JsonState<'a> {
    difficulty: u32,
    /// `playing`, `won` or `lost`.
    status: &'static str,
    steps: u32,
    time_left: u32,
    life: u32,
    treasures: u32,
    /// The final score, which is null until the game has ended.
    score: Option<i64>,
    player: Position,
    mutants: Vec<Position>,
    map: Vec<String>,
    events: Vec<JsonEvent>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shields: Option<u32>,
    legal: Vec<String>,
    rules: &'a Rules,
}

impl<'a> JsonState<'a> {
    pub fn new(maze: &'a Maze, setup: &Setup, events: &[Event]) -> Self {
        let view = maze.view();
        Self {
            difficulty: setup.mutants(),
            status: status_word(maze.outcome(), "playing"),
            steps: view.steps(),
            time_left: view.time_left(),
            life: view.life(),
            treasures: view.treasures(),
            score: maze.outcome().map(Outcome::score),
            player: view.player(),
            mutants: view.mutants().collect(),
            map: view.rows(),
            events: events.iter().copied().map(json_event).collect(),
            shields: (view.shields() > 0).then_some(view.shields()),
            legal: view.moves().map(|direction| direction.to_string()).collect(),
            rules: view.rules(),
        }
    }
}

/// An [`Event`], or a refused move.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum JsonEvent {
    Refused { reason: &'static str },
    Treasure,
    Medical { healed: u32 },
    Trap { damage: u32 },
    Mutant { damage: u32 },
    Shield,
    Blocked,
    Won,
    Lost { reason: &'static str },
}

/// The ghost that the player is racing.
#[derive(Serialize)]
struct JsonGhost {
    /// The ghost's position, which is null while it is out of sight.
    position: Option<Position>,
    /// How many points the player is ahead of the ghost.
    lead: i64,
}

/// The one extra field that some commands add. The variant's name is the key.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum JsonAnswer<'a> {
    Error(String),
    Saved(&'a str),
    Hint(String),
    Moves(String),
    Danger(Vec<Position>),
    Scores(&'a [ScoreRow]),
    Help(String),
    Path { moves: String, treasures: u32, traps: u32, leave_now: Option<i64> },
    Walk { moves: String, stopped: bool },
    Review(&'a [Mark]),
    Share(String),
    Stats(&'a Stats),
    Levels(&'a [LevelRow]),
    Calendar(&'a [DayRow]),
}

/// The extra fields in the reply to the command that ends a game.
#[derive(Serialize)]
struct JsonSummary {
    rank: Option<usize>,
    par: Option<i64>,
    par_exact: bool,
    stars: Option<usize>,
    coins: u64,
    /// The route that scores par, if no mutant interferes.
    best_route: Option<String>,
    perfect: Option<i64>,
    perfect_exact: bool,
    perfect_moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level_stars: Option<usize>,
    achievements: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<JsonDaily>,
}

/// The part of the summary that only a daily map has.
#[derive(Serialize)]
struct JsonDaily {
    date: chrono::NaiveDate,
    rank: Option<usize>,
    streak: usize,
    practice: bool,
    share: Option<String>,
    /// `share` with its grid of emoji.
    grid: Option<String>,
}

pub fn print(console: &mut Console, scene: Scene, reply: &MazeReply) -> io::Result<()> {
    let view = scene.maze.view();
    let mut state = JsonState::new(scene.maze, scene.record.setup(), &reply.events);
    if let ReplyKind::Refused(refusal) = reply.kind {
        state.events.push(JsonEvent::Refused { reason: refusal_reason(refusal) });
    }
    let ghost = scene.ghost.map(|ghost| JsonGhost {
        position: ghost.position(view),
        lead: ghost.player_lead(scene.maze),
    });

    console.print_json(&JsonReply {
        seed: scene.record.seed(),
        state,
        fairness: scene.fairness(),
        ghost,
        answer: json_answer(view, reply),
        why: match reply.kind {
            ReplyKind::Hint(advice) => Some(messages::reason(advice, view)),
            _ => None,
        },
        script_scores: match &reply.kind {
            ReplyKind::Scores(listing) => listing.scripts.as_ref().map(|table| &table.rows[..]),
            _ => None,
        },
        summary: reply.summary.as_ref().map(|summary| json_summary(scene, summary)),
    })
}

fn json_answer<'a>(view: View, reply: &'a MazeReply) -> Option<JsonAnswer<'a>> {
    match &reply.kind {
        ReplyKind::Nothing => {
            reply.error.as_ref().map(|error| JsonAnswer::Error(printable(error).into()))
        }
        ReplyKind::Started | ReplyKind::Changed | ReplyKind::Refused(_) => None,
        ReplyKind::Saved(location) => Some(JsonAnswer::Saved(location)),
        ReplyKind::Hint(advice) => Some(JsonAnswer::Hint(advice.direction.to_string())),
        ReplyKind::Path(trip) => Some(JsonAnswer::Path {
            moves: trip
                .as_ref()
                .map(|trip| messages::moves(&trip.directions()))
                .unwrap_or_default(),
            treasures: trip.as_ref().map_or(0, |trip| trip.treasures),
            traps: trip.as_ref().map_or(0, |trip| trip.traps),
            leave_now: score_for_leaving(view),
        }),
        ReplyKind::Walked { moves, has_stopped } => {
            Some(JsonAnswer::Walk { moves: messages::moves(moves), stopped: *has_stopped })
        }
        ReplyKind::Review(marks) => Some(JsonAnswer::Review(marks)),
        ReplyKind::Share(share) => Some(JsonAnswer::Share(share.to_emoji())),
        ReplyKind::Stats(stats) => Some(JsonAnswer::Stats(stats)),
        ReplyKind::Levels(rows) => Some(JsonAnswer::Levels(rows)),
        ReplyKind::Calendar(rows) => Some(JsonAnswer::Calendar(rows)),
        ReplyKind::AutoPlayed(moves) => Some(JsonAnswer::Moves(messages::moves(moves))),
        ReplyKind::Danger => Some(JsonAnswer::Danger(view.danger())),
        ReplyKind::Scores(listing) => Some(JsonAnswer::Scores(&listing.rows)),
        ReplyKind::Help => Some(JsonAnswer::Help(plain::help_lines(view).join("\n"))),
    }
}

fn json_event(event: Event) -> JsonEvent {
    match event {
        Event::Treasure => JsonEvent::Treasure,
        Event::Medical { healed } => JsonEvent::Medical { healed },
        Event::Trap { damage } => JsonEvent::Trap { damage },
        Event::Mutant { damage } => JsonEvent::Mutant { damage },
        Event::Shield => JsonEvent::Shield,
        Event::Blocked => JsonEvent::Blocked,
        Event::Ended(Ending::Escaped) => JsonEvent::Won,
        Event::Ended(Ending::Died) => JsonEvent::Lost { reason: "life" },
        Event::Ended(Ending::OutOfTime) => JsonEvent::Lost { reason: "time" },
    }
}

fn refusal_reason(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Edge => "edge",
        Refusal::Wall => "wall",
        Refusal::Locked => "locked",
        Refusal::Over => "over",
    }
}

fn json_summary(scene: Scene, summary: &Summary) -> JsonSummary {
    let solution = summary.solution.as_ref();
    JsonSummary {
        rank: summary.rank(Filter::AllTime),
        par: solution.and_then(|solution| solution.par.score()),
        par_exact: solution.is_some_and(|solution| solution.par.is_exact()),
        stars: summary.stars(scene.maze),
        coins: summary.coins(),
        best_route: summary.par_route(scene.maze).map(messages::moves),
        perfect: solution.and_then(|solution| solution.perfect.score()),
        perfect_exact: solution.is_some_and(|solution| solution.perfect.is_exact()),
        perfect_moves: summary.perfect_route(scene.maze).map(messages::moves),
        level_stars: summary.level_stars(scene.record.setup(), scene.maze),
        achievements: summary.achievements().into(),
        daily: scene.session.and_then(|session| json_daily(session, summary)),
    }
}

/// Returns `None` unless the game is a daily map.
fn json_daily(session: &Session<Maze>, summary: &Summary) -> Option<JsonDaily> {
    let date = session.daily()?;
    let share = Share::new(session, summary);
    Some(JsonDaily {
        date,
        rank: summary.rank(Filter::Daily(date)),
        streak: summary.streak,
        practice: summary.is_daily_practice(),
        grid: share.as_ref().map(Share::to_emoji),
        share: share.map(|share| share.line),
    })
}
