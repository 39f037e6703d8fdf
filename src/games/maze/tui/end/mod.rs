//! The popup at the end of a game. It shows the result, compares it with perfect play, and asks
//! what is next.

mod draw;
mod jobs;
mod minimap;
mod result;
mod share;

pub use jobs::EndJobs;
use share::SharePopup;

use super::game::{self, Assist};
use super::review::ReviewScreen;
use super::view::MazeView;
use crate::games::maze::engine::Maze;
use crate::games::maze::play::Level;
use crate::model::Game;
use crate::play::{Playback, Session};
use crate::store::Scores;
use crate::tui::Key::{self, Char};
use crate::tui::arcade::ProfileForm;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::watch::ReplayViewer;

/// The popup that shows the result of a game.
pub struct EndPopup {
    session: Session<Maze>,
    jobs: EndJobs,
    /// The scores from before this game, which are shown until it has been recorded.
    scores_before: Pending<Scores>,
    /// Carries the player's choice back to the game screen.
    choice: Pending<game::Command>,
    /// True if this is where a guest is told that a profile would keep their coins.
    offers_profile: bool,
    /// True once the player has pressed Tab. Until then the arrow keys do nothing, because they are
    /// probably moves that came too late.
    is_choosing_button: bool,
}

/// Something that the player can do in the end popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Closes the popup, and passes this command to the game screen.
    Game(game::Command),
    /// Opens the replay of this game.
    Replay,
    Review,
    /// Copies and shows the result of a daily map.
    Share,
    CreateProfile,
    Close,
}

const AGAIN: Command = Command::Game(game::Command::PlayAgain);
const NEXT_LEVEL: Command = Command::Game(game::Command::NextLevel);
const RETRY: Command = Command::Game(game::Command::Retry);
const UNDO: Command = Command::Game(game::Command::Assist(Assist::Undo));
const NEW: Command = Command::Game(game::Command::New);
const QUIT: Command = Command::Game(game::Command::Quit);

impl EndPopup {
    /// Opens the popup, and returns the command that the player chooses for the game screen.
    pub fn open(
        cx: &mut Context,
        session: &Session<Maze>,
        jobs: EndJobs,
        scores_before: Pending<Scores>,
    ) -> Pending<game::Command> {
        let choice = Pending::requested();
        cx.open(Self {
            session: session.clone(),
            jobs,
            scores_before,
            choice: choice.clone(),
            offers_profile: false,
            is_choosing_button: false,
        });
        choice
    }

    fn is_win(&self) -> bool {
        self.session.game().outcome().is_some_and(|outcome| outcome.is_win())
    }
}

impl Screen for EndPopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let next_level = Level::of(self.session.record().setup()).and_then(Level::next);
        let mut commands = vec![if self.is_win() && next_level.is_some() {
            bind(NEXT_LEVEL, "Next level", &[Key::Enter]).with_hint("next")
        } else {
            bind(AGAIN, "Play again", &[Key::Enter]).with_hint("again")
        }];
        if self.session.daily().is_some() {
            commands.push(bind(Command::Share, "Share", &[Char('c')]).with_hint("share"));
        }
        if self.offers_profile {
            commands.push(
                bind(Command::CreateProfile, "Keep them", &[Char('e')]).with_hint("keep coins"),
            );
        }
        commands.extend([
            bind(RETRY, "Retry", &[Char('r')]).with_hint("retry"),
            bind(Command::Review, "Review", &[Char('v')]).with_hint("review"),
            bind(Command::Close, "Close", &[Key::Esc]).with_hint("close"),
            bind(Command::Replay, "Replay", &[Char('p')]).with_hint("replay"),
            bind(UNDO, "Undo", &[Char('u')]).with_hint("undo"),
            bind(NEW, "New", &[Char('n')]).with_hint("new"),
            bind(QUIT, "Quit", &[Char('q')]).with_hint("quit"),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        self.draw_popup(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Game(command) => {
                self.choice.set(command);
                cx.close();
            }
            Command::Replay => {
                if let Ok(playback) = Playback::new(self.session.record().clone()) {
                    ReplayViewer::<MazeView>::open(cx, playback);
                }
            }
            Command::Review => ReviewScreen::open(cx, self.session.record()),
            Command::Share => SharePopup::open(cx, self.session.clone(), self.jobs.clone()),
            Command::CreateProfile => ProfileForm::open(cx, |cx| cx.close()),
            Command::Close => cx.close(),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if cx.account.identity.is_some() {
            self.offers_profile = false;
        } else if !cx.has_offered_profile && self.jobs.summary().coins() > 0 {
            cx.has_offered_profile = true;
            self.offers_profile = true;
        }
    }

    fn intercept_key(&mut self, key: Key, _: &mut Context) -> bool {
        self.is_choosing_button |= matches!(key, Key::Tab | Key::BackTab);
        key.is_arrow() && !self.is_choosing_button
    }
}
