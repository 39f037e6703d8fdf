//! The arguments that more than one subcommand takes, and the list of subcommands.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};

use super::{arcade, launch, profile, replay, scores, serve, store, verify};
use crate::games::each_game;
use crate::games::maze::cli as play;
use crate::games::maze::cli::{simulate, solve};
use crate::games::maze::engine::{Difficulty, Map, Rules, Setup};
use crate::host::system;
use crate::play::{GameInfo, PlayerStore};
use crate::store::encoding::is_unprintable;
use crate::store::{Files, Saved, Store};
use crate::tui::PreferenceSources;

const EXAMPLES: &str = "\
Examples:
  helo                          play
  helo --daily                  play today's map, the same for everyone
  helo --rules fog -d 3         a walled maze, seen by line of sight
  echo uuuuuuuuurrrrrrrrr | helo --text --seed 1
                                play a scripted game
  helo -q --seed 1 --expect won < moves.txt
                                check a script in CI
  helo arcade                   profiles, preferences and the game centre
  helo scores --week            this week's Top 5

Exit status: 0 if the game was played, 1 on a failure, 2 on wrong usage, 3 if --expect was not met.";

/// Cross the wasteland, take the treasure, dodge the mutants and reach the exit in 100 steps.
#[derive(Default, Parser)]
#[command(name = "helo", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: play::Play,
    /// Give a remote player the games and nothing else, under OpenSSH's ForceCommand
    #[arg(long, help_heading = "Files")]
    pub kiosk: bool,
    #[command(flatten)]
    pub places: PathArgs,
}

// Only the flags of the one that is named are described, so more games do not slow the maze.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Open the arcade: profiles, the game centre and preferences
    Arcade(arcade::Arcade),
    #[command(flatten)]
    Game(launch::Games),
    /// List the profiles, or reset a password
    #[command(subcommand)]
    Profile(profile::Profile),
    /// Show the Top 5
    Scores(scores::Scores),
    /// Watch a replay or a save
    Replay(replay::Replay),
    /// Check that the moves in a replay or a save give its result
    Verify(verify::Verify),
    /// Find par: the best score on a map without its mutants
    Solve(solve::Solve),
    /// Have a bot play many games
    Simulate(simulate::Simulate),
    /// Host the arcade over ssh
    Serve(serve::Serve),
    /// Move an arcade between a folder and a database, or add levels to it
    #[command(subcommand)]
    Store(store::Store),
    /// Print completions for a shell
    Completions {
        /// The shell to print them for
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

impl Cli {
    /// Parses the process's arguments, and ends it with status 2 if they are wrong.
    pub fn from_command_line() -> Self {
        // Plain `helo` has nothing to parse, and need not wait for every subcommand to be described.
        if std::env::args_os().len() == 1 {
            return Self::default();
        }
        let cli: Self = parse(std::env::args_os().collect()).unwrap_or_else(|error| error.exit());
        if cli.command.is_some() && (cli.kiosk || cli.play != play::Play::default()) {
            let message = "only --data-dir, --scores and --store may come before a subcommand";
            Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        cli
    }
}

/// clap quotes a wrong argument as it came. This keeps control characters and passwords out of that.
pub fn parse<T: Parser>(arguments: Vec<OsString>) -> Result<T, clap::Error> {
    T::try_parse_from(&arguments).map_err(|error| {
        let quotes_url = arguments
            .iter()
            .filter_map(|it| it.to_str())
            .any(|it| PathArgs::is_url(it) && error.to_string().contains(it));
        let complaint =
            match arguments.iter().any(|it| it.to_string_lossy().contains(is_unprintable)) {
                true if error.use_stderr() => "an argument holds a control character",
                _ if quotes_url => "a URL stands where none is expected",
                _ => return error,
            };
        T::command().error(error.kind(), complaint)
    })
}

#[derive(Args, Default)]
#[command(next_help_heading = "Files")]
pub struct PathArgs {
    /// The folder for scores, saves and replays [env: HELO_DATA_DIR]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// A score table elsewhere, such as one that a server's users share [env: HELO_SCORES]
    #[arg(long, global = true, value_name = "FILE")]
    scores: Option<PathBuf>,
    /// Keep everything in a database, at a mongodb:// URL [env: HELO_STORE]
    #[arg(long, global = true, value_name = "URL")]
    store: Option<String>,
}

impl PathArgs {
    /// The folder of `config.toml` and `themes/`. A data folder that was given holds them too.
    fn config_folder(&self) -> Option<PathBuf> {
        self.data_dir
            .clone()
            .or_else(|| system::path_in("HELO_DATA_DIR"))
            .or_else(system::config_folder)
    }

    pub fn data_folder(&self) -> Option<PathBuf> {
        self.data_dir.clone().or_else(system::data_folder)
    }

    fn scores(&self) -> Option<PathBuf> {
        self.scores.clone().or_else(|| system::path_in("HELO_SCORES"))
    }

    pub fn is_url(place: &str) -> bool {
        place.contains("://")
    }

    pub fn store(&self) -> anyhow::Result<Store> {
        match self.store.clone().or_else(|| system::variable("HELO_STORE")) {
            Some(place) => self.store_at(&place),
            None => Ok(Store::new(self.data_folder(), self.scores())),
        }
    }

    /// The store at a URL, or else in a folder.
    pub fn store_at(&self, place: &str) -> anyhow::Result<Store> {
        if Self::is_url(place) {
            Ok(Store::connect(place, self.data_folder())?)
        } else if place.contains('@') && place.contains(':') {
            bail!("a database's URL starts with mongodb://")
        } else {
            Ok(Store::new(Some(place.into()), self.scores()))
        }
    }

    /// A clerk for the profile that is remembered, or else for a guest.
    pub fn remembered_clerk(&self) -> anyhow::Result<PlayerStore> {
        self.player_store().inspect(PlayerStore::recall)
    }

    /// A clerk for a guest.
    pub fn player_store(&self) -> anyhow::Result<PlayerStore> {
        Ok(PlayerStore::new(self.store()?, system::login_name(), system::now).with_files(files()))
    }

    /// The machine's preferences and themes, with a warning for each thing that is wrong in them.
    pub fn preference_sources(&self, warnings: &mut Vec<String>) -> PreferenceSources {
        let Some(folder) = self.config_folder() else {
            return PreferenceSources::new(Default::default());
        };
        let config = files().read_settings(&folder.join("config.toml"));
        warnings.extend(
            config.as_ref().err().filter(|why| !why.is_not_found()).map(ToString::to_string),
        );
        let mut preference_sources = PreferenceSources::new(config.unwrap_or_default());
        for (name, theme) in files().read_all_settings(&folder.join("themes")) {
            warnings.extend(theme.map_or_else(
                |why| vec![why.to_string()],
                |it| preference_sources.add_theme(&name, &it),
            ));
        }
        warnings.extend(preference_sources.complaints());
        preference_sources
    }
}

pub fn files() -> Files {
    Files::new(system::home())
}

/// The rules that `--rules` names: a built-in set, or else a file.
pub fn rules(files: Option<&Files>, name_or_file: Option<&Path>) -> anyhow::Result<Rules> {
    let Some(wanted) = name_or_file else { return Ok(Rules::default()) };
    if let Some(named) = wanted.to_str().and_then(Rules::named) {
        return Ok(named);
    }
    let names = Rules::names().collect::<Vec<_>>().join(", ");
    match files.with_context(|| format!("the rules must be one of {names}"))?.read_rules(wanted) {
        Err(error) if error.is_not_found() => {
            bail!("cannot load rules {error}, and it is none of {names}")
        }
        read => read.context("cannot load rules"),
    }
}

/// Reads a map file, with a warning if its exit is out of reach.
pub fn map(files: &Files, path: &Path, rules: &Rules) -> anyhow::Result<(Map, Option<String>)> {
    let map = files.read_map(path).context("cannot load map")?;
    let limit = rules.time_limit();
    let is_hopeless = map.shortest_way_out().is_none_or(|steps| steps > limit);
    let warning = || format!("{}: the exit cannot be reached within {limit} steps", path.display());
    Ok((map, is_hopeless.then(warning)))
}

pub fn generated(rules: Rules, difficulty: Difficulty) -> anyhow::Result<Setup> {
    Setup::generated(rules, difficulty).context("these rules cannot work")
}

/// Reads a replay or a save, given as a file or by the name of a save.
pub fn game<G: GameInfo>(player_store: &PlayerStore, argument: &str) -> anyhow::Result<Saved<G>> {
    player_store
        .find(argument)
        .and_then(|place| player_store.load(&place))
        .map_err(anyhow::Error::msg)
}

/// The place in the list of games of the one that such an argument is. In doubt it is the maze.
pub fn which_game(player_store: &PlayerStore, argument: &str) -> usize {
    let holds = |place| each_game!(G => player_store.holds::<G>(&place)).iter().position(|&it| it);
    player_store.find(argument).ok().and_then(holds).unwrap_or(0)
}

/// Why a game that was read from `file` is not what it claims to be, if it is not.
pub fn verification_error<G: GameInfo>(saved: &Saved<G>, file: &str) -> Option<String> {
    saved.verify().err().map(|why| format!("{file} is not genuine: {why}"))
}
