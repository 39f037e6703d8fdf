//! What a remote player gets, from `helo serve` or from `helo --kiosk`: a confined clerk, and the
//! flags of a game. There is nothing else for them to ask for.

use std::io::Write;
use std::sync::Arc;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use super::args::{self, Places};
use super::launch::{self, Games, Launch};
use super::{Status, console_on};
use crate::games::maze::cli::Play;
use crate::host::{self, Call, Client, Program, Streams, system};
use crate::play::{Clerk, Venue, Visitor};
use crate::store::Store;
use crate::text::Style;
use crate::tui::{self, Wardrobe};

const EXAMPLES: &str = "\
Examples:
  ssh HOST                                   open the arcade
  ssh -t HOST -- --daily                     play today's map
  ssh HOST -- --text --seed 1 < moves.txt    play a scripted game";

/// This is the Helo arcade. It has games, and no other commands.
#[derive(Parser)]
#[command(name = "helo", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Remote {
    #[command(subcommand)]
    game: Option<Games>,
    #[command(flatten)]
    play: Play,
}

pub struct Reception {
    pub store: Store,
    pub venue: Arc<Venue>,
    pub wardrobe: Wardrobe,
}

fn parse(command: &str) -> Result<Box<dyn Launch>, clap::Error> {
    let words = shlex::split(command)
        .ok_or_else(|| Remote::command().error(ErrorKind::InvalidValue, "a quote is not closed"))?;
    let flags = words
        .iter()
        .map(String::as_str)
        .skip(usize::from(words.first().is_some_and(|it| it == "helo")));
    args::parse::<Remote>(["helo"].into_iter().chain(flags).map(Into::into).collect())
        .map(|it| it.game.map_or(Box::new(it.play) as Box<dyn Launch>, Games::launch))
}

impl Reception {
    #[cfg(feature = "serve")]
    pub fn answer(&self, call: Call, command: &str) -> (Clerk, Program) {
        self.receive(call, parse(command))
    }

    pub fn clerk(&self, visitor: Visitor) -> Clerk {
        Clerk::for_visitor(&self.store, self.venue.clone(), visitor, system::now)
    }

    fn receive(&self, call: Call, play: Result<Box<dyn Launch>, clap::Error>) -> (Clerk, Program) {
        let (mut clerk, client) = (self.clerk(call.visitor.clone()), call.client.clone());
        // Whoever connects under the name of a profile stays a plain guest.
        _ = call.user.parse().and_then(|name| clerk.name_guest(name));
        let program = match play {
            Ok(play) => self.program(play, &mut clerk, call).unwrap_or_else(|why| {
                Program::Script(Box::new(move |_, Streams { out, err, .. }| {
                    console_on(out, err, &client, Style::Plain).complain(&format!("{why:#}"));
                    Status::Failed as u8
                }))
            }),
            Err(usage) => Program::Script(Box::new(move |_, streams| {
                let mut stream = if usage.use_stderr() { streams.err } else { streams.out };
                _ = stream.write_all(usage.render().to_string().as_bytes());
                usage.exit_code() as u8
            })),
        };
        (clerk, program)
    }

    fn program(
        &self,
        play: Box<dyn Launch>,
        clerk: &mut Clerk,
        Call { client, seat, .. }: Call,
    ) -> anyhow::Result<Program> {
        play.manner().enrol(clerk)?;
        if let Some(style) = play.manner().display.text_style(&client) {
            return Ok(Program::Script(Box::new(move |clerk, streams| {
                launch::in_text(&*play, clerk, &client, streams, style) as u8
            })));
        }
        let (mut fresh, mut warnings) = (system::fresh(), Vec::new());
        let opening = play
            .names_a_game()
            .then(|| play.prepare(clerk, &mut fresh, &mut warnings))
            .transpose()?;
        let wardrobe = play.manner().display.fit(self.wardrobe.clone(), &client);
        Ok(Program::Screen(Box::new(launch::app(
            clerk,
            fresh,
            (wardrobe, seat),
            warnings,
            |app| match opening {
                Some(opening) => opening.on_screen(app),
                None => tui::arcade::open(app),
            },
        ))))
    }
}

/// Receives the one player whom OpenSSH has let in. What they asked it to run is read as flags.
pub fn kiosk(play: Play, places: &Places) -> anyhow::Result<u8> {
    let reception = Reception {
        store: places.store()?,
        venue: Arc::default(),
        wardrobe: places.wardrobe(&mut Vec::new()),
    };
    let address = system::variable("SSH_CLIENT").unwrap_or_default().split(' ').take(1).collect();
    let visitor = Visitor { label: String::new(), address, key: None };
    reception.clerk(visitor.clone()).catch_up();
    let call = Call { visitor, user: String::new(), client: Client::local(), seat: None };
    let play = system::variable("SSH_ORIGINAL_COMMAND")
        .map_or(Ok(Box::new(play) as Box<dyn Launch>), |command| parse(&command));
    Ok(match reception.receive(call, play) {
        (clerk, Program::Script(script)) => script(&clerk, Streams::local()),
        (clerk, Program::Screen(mut app)) => {
            host::run(&mut app, clerk).map(|()| Status::Done as u8)?
        }
    })
}
