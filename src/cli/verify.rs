//! `helo verify`: play a stored game's moves again, and check that they give its stored result.

use anyhow::Context;
use clap::Args;

use super::output::{Status, print_output};
use super::paths::PathArgs;
use crate::games;
use crate::matches::Replay;
use crate::store::MatchRecord;

// The arguments of `helo verify`.
#[derive(Args)]
pub struct VerifyArgs {
    /// The path of a replay, a save or a match, or the name of a save
    file: String,
}

pub fn run(args: &VerifyArgs, paths: &PathArgs) -> anyhow::Result<Status> {
    let file = &args.file;
    let store = paths.open_remembered_player_store()?;
    let description = match store.files()?.read_match(file.as_ref()) {
        Some(record) => verify_match(record?).with_context(|| file.clone())?,
        None => (games::stored_at(&store, file).stored_games.verify)(&store, file)?,
    };
    print_output(|console| console.print_line(&format!("{file} is verified: {description}")))?;
    Ok(Status::Success)
}

fn verify_match(record: MatchRecord) -> anyhow::Result<String> {
    let card = games::named(&record.game).and_then(|game| game.card.versus);
    let rules = card.with_context(|| format!("no game named {:?} has matches", record.game))?.rules;
    let description = format!("{}, {} players", rules.title, record.players.len());
    Replay::new(&rules, record)?.verify()?;
    Ok(description)
}
