//! Opens a save or a kept game. Taking a kept game over is a job, so a popup waits for it.

use super::alert;
use crate::play::{GameInfo, PlayResult, SaveEntry, Session};
use crate::tui::canvas::centred;
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};

const MESSAGE: &str = " Opening the game... ";

/// Opens a save or a kept game, and passes it to `play`. If another tab is still playing that game,
/// it switches to that tab instead.
pub fn resume<G: GameInfo>(
    cx: &mut Context,
    entry: SaveEntry<G>,
    play: fn(&mut Context, Session<G>),
) {
    cx.go_to_tab_playing(entry.name.clone(), move |cx| {
        let mut seeds = cx.seeds.split();
        let session = cx.run_job(move |store| store.open_entry(entry, &mut seeds));
        cx.open(OpeningPopup { session, play });
    });
}

/// The popup that is shown until the game has been opened.
struct OpeningPopup<G: GameInfo> {
    session: Pending<PlayResult<Session<G>>>,
    play: fn(&mut Context, Session<G>),
}

impl<G: GameInfo> Screen for OpeningPopup<G> {
    type Command = ();
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<()>> {
        Vec::new()
    }

    fn draw(&mut self, frame: &mut Frame<()>) {
        let area = centred(frame.area(), MESSAGE.len() as u16 + 2, 3);
        let inside = frame.panel(area, "");
        frame.text(inside, MESSAGE);
    }

    fn run(&mut self, (): (), _cx: &mut Context) {}

    fn update(&mut self, cx: &mut Context) {
        let Some(result) = self.session.take() else { return };
        cx.close();
        match result {
            Ok(session) => (self.play)(cx, session),
            Err(error) => alert(cx, "Not loaded", error),
        }
    }

    fn is_waiting(&self) -> bool {
        true
    }
}
