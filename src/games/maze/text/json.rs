//! Replies as JSON lines. Scripts depend on every name here: add fields, and rename none.

use std::io;

use serde::Serialize;

use super::plain;
use super::reply::{Answer, MazeReply, Scene};
use crate::games::maze::engine::{Ending, Event, Position, Refusal};
use crate::games::maze::play::{Summary, words};
use crate::model::{Game, Seed};
use crate::store::encoding::printable;
use crate::store::{Filter, RankFlag};
use crate::text::Console;
use crate::text::scores::Row;

#[derive(Serialize)]
struct Line<'a> {
    seed: Seed,
    difficulty: u32,
    status: &'static str,
    steps: u32,
    time_left: u32,
    life: u32,
    treasures: u32,
    score: Option<i64>,
    player: Position,
    mutants: Vec<Position>,
    map: Vec<String>,
    events: Vec<JsonEvent>,
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    shields: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ghost: Option<GhostField>,
    #[serde(flatten)]
    answer: Option<AnswerField<'a>>,
    #[serde(flatten)]
    end: Option<End>,
}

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

#[derive(Serialize)]
struct GhostField {
    position: Option<Position>,
    lead: i64,
}

/// The one field that a command adds to the state.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum AnswerField<'a> {
    Error(String),
    Saved(&'a str),
    Hint(String),
    Moves(String),
    Danger(Vec<Position>),
    Scores(&'a [Row]),
    Help(String),
}

/// The fields of the object that ends a game.
#[derive(Serialize)]
struct End {
    rank: Option<usize>,
    par: Option<i64>,
    par_exact: bool,
    stars: Option<usize>,
    coins: u64,
    best_route: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Daily>,
}

#[derive(Serialize)]
struct Daily {
    date: chrono::NaiveDate,
    rank: Option<usize>,
    streak: usize,
    share: Option<String>,
}

pub fn print(console: &mut Console, scene: Scene, reply: &MazeReply) -> io::Result<()> {
    let (view, outcome) = (scene.maze.view(), scene.maze.outcome());
    let mut events: Vec<_> = reply.events.iter().copied().map(json_event).collect();
    let answer = match &reply.answer {
        Answer::Nothing => {
            reply.error.as_ref().map(|why| AnswerField::Error(printable(why).into()))
        }
        Answer::Began | Answer::Moved => None,
        Answer::Refused(refusal) => {
            events.push(JsonEvent::Refused { reason: reason(*refusal) });
            None
        }
        Answer::Saved(place) => Some(AnswerField::Saved(place)),
        Answer::Hint(direction) => Some(AnswerField::Hint(direction.to_string())),
        Answer::Piloted(moves) => Some(AnswerField::Moves(words::moves(moves))),
        Answer::Danger => Some(AnswerField::Danger(view.danger())),
        Answer::Scores(listing) => Some(AnswerField::Scores(&listing.rows)),
        Answer::Help => Some(AnswerField::Help(plain::help(view).join("\n"))),
    };
    console.json(&Line {
        seed: scene.record.seed(),
        difficulty: scene.record.setup().mutants(),
        status: outcome.map_or("playing", |it| if it.is_win() { "won" } else { "lost" }),
        steps: view.steps(),
        time_left: view.time_left(),
        life: view.life(),
        treasures: view.treasures(),
        score: outcome.map(|it| it.score()),
        player: view.player(),
        mutants: view.mutants().collect(),
        map: view.rows(),
        events,
        shields: Some(view.shields()).filter(|&held| held > 0),
        assisted: scene.session.is_some_and(|session| session.is(RankFlag::Assisted)),
        ghost: scene
            .ghost
            .map(|it| GhostField { position: it.position(view), lead: it.lead(scene.maze) }),
        answer,
        end: reply.summary.as_ref().map(|summary| end(scene, summary)),
    })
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

fn reason(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Edge => "edge",
        Refusal::Wall => "wall",
        Refusal::Locked => "locked",
        Refusal::Over => "over",
    }
}

fn end(scene: Scene, summary: &Summary) -> End {
    let daily = |session: &crate::play::Session<_>| {
        let date = session.daily()?;
        let (rank, share) = (summary.rank(Filter::Daily(date)), summary.share_line(session));
        Some(Daily { date, rank, streak: summary.streak, share })
    };
    End {
        rank: summary.rank(Filter::AllTime),
        par: summary.par.as_ref().and_then(|par| par.score()),
        par_exact: summary.par.as_ref().is_some_and(|par| par.is_exact()),
        coins: summary.receipt.as_ref().map_or(0, |receipt| receipt.coins),
        stars: summary.stars(scene.maze),
        best_route: summary.best_route(scene.maze).map(words::moves),
        daily: scene.session.and_then(daily),
    }
}
