//! The popup at the end of a game. It shows the result, compares it with par, and asks what is
//! next.

mod draw;
mod minimap;

use super::game::{self, Assist};
use super::view::MazeView;
use crate::games::maze::engine::{Maze, Par};
use crate::games::maze::play::Summary;
use crate::play::{FinishResult, Playback, Session};
use crate::store::Scores;
use crate::tui::Key::{self, Char};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::watch::ReplayViewer;

/// The results of the background jobs that start when a game ends.
#[derive(Clone, Default)]
pub struct EndJobs {
    par: Pending<Par>,
    finish_result: Pending<Option<FinishResult>>,
    /// How many daily maps the player has won in a row.
    streak: Pending<usize>,
}

impl EndJobs {
    /// Starts recording a game that has just ended, and finding its par.
    pub fn for_finished_game(session: &Session<Maze>, cx: &mut Context) -> Self {
        let finish_result = cx.finish_session(session);

        let mut streak = Pending::default();
        if let Some(date) = session.daily() {
            // The streak must include this game, so the job waits until the game is recorded.
            let recorded = finish_result.clone();
            streak =
                cx.run_background(move |store| recorded.wait().map_or(0, |_| store.streak(date)));
        }

        Self { finish_result, streak, par: find_par(session, cx) }
    }

    /// Starts finding par for a game that had ended before it was loaded. It is not recorded again.
    pub fn for_loaded_game(session: &Session<Maze>, cx: &mut Context) -> Self {
        Self { par: find_par(session, cx), ..Self::default() }
    }

    /// Returns what the jobs have found so far.
    pub fn summary(&self) -> Summary {
        Summary {
            par: self.par.get().cloned(),
            finish_result: self.finish_result.get().cloned().flatten(),
            streak: self.streak.get().copied().unwrap_or(0),
        }
    }
}

fn find_par(session: &Session<Maze>, cx: &mut Context) -> Pending<Par> {
    let record = session.record().clone();
    cx.run_background(move |store| store.par_of(&record))
}

/// The popup that shows the result of a game.
pub struct EndPopup {
    session: Session<Maze>,
    jobs: EndJobs,
    /// The scores from before this game, which are shown until it has been recorded.
    scores_before: Pending<Scores>,
    /// Carries the player's choice back to the game screen.
    choice: Pending<game::Command>,
}

/// Something that the player can do in the end popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Closes the popup, and passes this command to the game screen.
    Game(game::Command),
    /// Opens the replay of this game.
    Replay,
    Close,
}

const AGAIN: Command = Command::Game(game::Command::PlayAgain);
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
        cx.open(Self { session: session.clone(), jobs, scores_before, choice: choice.clone() });
        choice
    }
}

impl Screen for EndPopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(AGAIN, "Play again", &[Key::Enter]).with_hint("again"),
            bind(RETRY, "Retry this map", &[Char('r')]).with_hint("retry"),
            bind(Command::Close, "Close", &[Key::Esc]).with_hint("close"),
            bind(Command::Replay, "Replay", &[Char('p')]).with_hint("replay"),
            bind(UNDO, "Undo", &[Char('u')]).with_hint("undo"),
            bind(NEW, "Start screen", &[Char('n')]).with_hint("start"),
            bind(QUIT, "Quit", &[Char('q')]).with_hint("quit"),
        ]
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
            Command::Close => cx.close(),
        }
    }
}
