//! The popup at the end of a run: how it ended, the route, the build and the rewards.

use ratatui::style::Style;
use ratatui::text::Span;

use super::game::Command;
use crate::games::expedition::engine::content::Region;
use crate::games::expedition::engine::{Ending, Expedition, View};
use crate::games::expedition::play::{describe, words};
use crate::model::Game;
use crate::play::{FinishResult, count_of};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::wrap;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::theme::Theme;

const WIDTH: u16 = 62;
const BUTTONS: [Command; 5] =
    [Command::PlayAgain, Command::Replay, Command::New, Command::Scores, Command::Cancel];

pub struct EndPopup {
    run: Expedition,
    /// Nothing arrives if the run had ended before it was loaded.
    result: Pending<Option<FinishResult>>,
    answer: Pending<Command>,
}

impl EndPopup {
    /// Opens the popup. The result gets the command of the button that closes it.
    pub fn open(
        cx: &mut Context,
        run: Expedition,
        result: Pending<Option<FinishResult>>,
    ) -> Pending<Command> {
        let answer = Pending::requested();
        cx.open(Self { run, result, answer: answer.clone() });
        answer
    }

    fn paragraphs(&self, theme: &Theme, is_compact: bool) -> Vec<(String, Style)> {
        let view = self.run.view();
        let ending = match view.ending() {
            Some(Ending::Died(cause)) => (
                format!("Killed by {} on floor {}.", words::cause(cause), view.floor.number),
                theme.bad,
            ),
            _ => ("You made it home!".into(), theme.good),
        };
        let kills = count_of(view.hero.kills.into(), "kill");
        let treasures = count_of(view.hero.treasures.into(), "treasure");
        let score = format!("Score {}, with {kills} and {treasures}.", view.points());
        let mut paragraphs = vec![ending, (score, theme.number)];

        if let Some(Some(result)) = self.result.get() {
            paragraphs.extend(result.rank_message().map(|message| (message, theme.title)));
            let mut rewards = words::earned(result);
            if view.ending() == Some(Ending::Won)
                && result.score().is_some()
                && let Some(next) = view.setup.danger.next()
            {
                rewards.push(format!("Next, try danger {next}."));
            }
            if result.coins > 0 {
                rewards.push(format!("Coins +{}", result.coins));
            }
            paragraphs.extend(rewards.into_iter().map(|line| (line, theme.gold)));
        }

        let gap = (!is_compact).then(|| (String::new(), theme.text));
        paragraphs.extend(gap.clone());
        paragraphs.extend(route_lines(view).into_iter().map(|line| (line, theme.dim)));
        paragraphs.extend(gap);
        let names: Vec<_> = describe::build(view.hero).into_iter().map(|part| part.name).collect();
        paragraphs.push((format!("Build: {}.", names.join(", ")), theme.text));
        paragraphs
    }
}

/// Returns a line for each region that was reached, with the exits that were taken in it.
fn route_lines(view: View) -> Vec<String> {
    let mut exits: Vec<&str> = view.route.iter().copied().map(words::prize_name).collect();
    if view.ending() != Some(Ending::Won) {
        exits.push("died");
    }
    let first_floors = (1..).step_by(Region::FLOORS);
    let line = |(exits, first_floor): (&[&str], u8)| {
        format!("{}: {}", Region::of_floor(first_floor).name, exits.join(" → "))
    };
    exits.chunks(Region::FLOORS).zip(first_floors).map(line).collect()
}

impl Screen for EndPopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(Command::PlayAgain, "Again", &[Key::Enter]).with_hint("again"),
            bind(Command::Replay, "Replay", &[Char('p')]).with_hint("replay"),
            bind(Command::New, "New", &[Char('n')]).rebindable_as("new").with_hint("new"),
            bind(Command::Scores, "Top 5", &[Char('t'), Key::F(6)]).rebindable_as("scores"),
            bind(Command::Cancel, "Close", &[Key::Esc]).with_hint("close"),
            bind(Command::Quit, "Quit", &[Char('q')]).rebindable_as("quit").with_hint("quit"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let width = frame.area().width.min(WIDTH);
        let mut lines = Vec::new();
        for (text, style) in self.paragraphs(frame.theme, frame.is_compact()) {
            lines.extend(wrap(&text, width - 4).into_iter().map(|line| Span::styled(line, style)));
        }

        let title = if self.run.view().ending() == Some(Ending::Won) {
            "Victory"
        } else {
            "The run is over"
        };
        let popup = frame.popup(title, (width, lines.len() as u16), &[&BUTTONS]);
        for (row, line) in popup.content.rows().zip(lines) {
            frame.text(row, line);
        }
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        self.answer.set(command);
        cx.close();
    }
}
