//! `helo race`: play against other people or against bots, or print the table of ratings.

use anyhow::ensure;
use clap::Args;

use super::display::DisplayArgs;
use super::launch::{self, FirstScreen};
use super::output::{Status, print_output};
use super::paths::PathArgs;
use crate::games;
use crate::host::Client;
use crate::matches::{JoinRequest, MatchRules, RoomCode};
use crate::play::{NO_RATINGS, PlayerStore, rating_lines};

pub const NAME: &str = "race";
pub const DESCRIPTION: &str = "Race or duel other players on a server, or bots";

// The arguments of `helo race`.
#[derive(Args)]
pub struct RaceArgs {
    /// Enter the room with this code, or open a private one with it [default: a quick match]
    #[arg(value_parser = str::parse::<RoomCode>)]
    code: Option<RoomCode>,
    /// The game to play in a quick match or a new room [default: maze]
    #[arg(long, value_name = "GAME", value_parser = parse_match_game)]
    game: Option<MatchRules>,
    /// Open the lobby, instead of going straight to a room
    #[arg(long, conflicts_with_all = ["code", "game"])]
    lobby: bool,
    /// Print the table of ratings
    #[arg(long, conflicts_with_all = ["code", "game", "lobby"])]
    pub ratings: bool,
    #[command(flatten)]
    pub display: DisplayArgs,
}

fn parse_match_game(name: &str) -> Result<MatchRules, String> {
    let game = super::args::parse_game(name)?;
    let card = game.card.versus.ok_or_else(|| format!("{} has no matches", game.name()))?;
    Ok(card.rules)
}

impl RaceArgs {
    /// Returns the lobby with the room that was asked for, or an error if `client` cannot show it.
    pub fn first_screen(&self, client: &Client) -> anyhow::Result<FirstScreen> {
        let is_text_mode = self.display.text_style(client).is_some();
        ensure!(!is_text_mode, "a race needs the full screen of a terminal; with ssh, add -t");

        let default_rules = games::default_game().card.versus.map(|card| card.rules);
        let rules = self.game.or(default_rules);
        Ok(FirstScreen::Lobby(match self.code.clone() {
            _ if self.lobby => None,
            Some(code) => Some(JoinRequest::Code(code, rules)),
            None => rules.map(JoinRequest::Quick),
        }))
    }
}

pub fn run(args: &RaceArgs, paths: &PathArgs) -> anyhow::Result<Status> {
    let store = paths.open_remembered_player_store()?;
    if args.ratings {
        // Matches that are waiting in the outbox should be in the ratings too.
        store.flush_outbox();
        let lines = rating_table(&store)?;
        print_output(|console| console.print_lines(&lines))?;
    } else {
        let first_screen = args.first_screen(&Client::local())?;
        launch::run_full_screen(store, first_screen, &args.display, paths, Vec::new())?;
    }
    Ok(Status::Success)
}

/// Returns the lines that `--ratings` prints.
pub fn rating_table(store: &PlayerStore) -> anyhow::Result<Vec<String>> {
    let rows = store.rating_table()?;
    Ok(if rows.is_empty() { vec![NO_RATINGS.into()] } else { rating_lines(&rows) })
}
