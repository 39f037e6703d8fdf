//! The words of the end popup: the result, and what each number in it means.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::{Command, EndPopup};
use crate::games::maze::engine::{Event, Maze};
use crate::games::maze::play::{Summary, messages};
use crate::games::maze::tui::star_row;
use crate::model::Game;
use crate::play::Session;
use crate::store::Filter;
use crate::tui::canvas::{centred, take_left, wrap};
use crate::tui::frame::Frame;
use crate::tui::theme::Theme;

/// A space at which text is not wrapped.
const NO_BREAK_SPACE: char = '\u{a0}';

const OFFER: &str = "Coins need a profile. ";
const OFFER_BUTTON_WIDTH: u16 = 11;

impl EndPopup {
    /// Returns the result, wrapped into lines of at most `width`.
    pub(super) fn result_lines(
        &self,
        summary: &Summary,
        theme: &Theme,
        width: u16,
    ) -> Vec<Line<'static>> {
        let maze = self.session.game();
        let mut lines = Vec::new();
        let mut add = |text: Option<String>, style: Style| {
            for line in text.iter().flat_map(|text| wrap(text, width)) {
                lines.push(Line::styled(line.replace(NO_BREAK_SPACE, " "), style));
            }
        };

        let ending = maze
            .view()
            .ending()
            .map(|ending| messages::event(Event::Ended(ending), maze.view().rules()) + ".");
        add(ending, if self.is_win() { theme.good.bold() } else { theme.bad.bold() });
        // In a narrow window, the line must not break at the minus sign inside its brackets.
        let minus = format!("{NO_BREAK_SPACE}-{NO_BREAK_SPACE}");
        add(messages::score_breakdown(maze).map(|text| text.replace(" - ", &minus)), theme.number);

        let perfect = summary.perfect_line(maze).unwrap_or("Working out the best route…".into());
        add(Some(perfect.replace(" short", &format!("{NO_BREAK_SPACE}short"))), theme.good);
        add(summary.par_meaning().map(|text| text + "."), theme.dim);

        let is_in_top_5 = summary.rank(Filter::AllTime).is_some();
        add(summary.rank_line(), if is_in_top_5 { theme.title } else { theme.dim });
        add(self.daily_line(summary), theme.text);
        add(summary.achievements_line(), theme.gold);
        add(rewards_line(summary, &self.session), theme.gold);
        lines
    }

    fn daily_line(&self, summary: &Summary) -> Option<String> {
        self.session.daily()?;
        if summary.is_daily_practice() {
            Some("Practice: not in the daily table.".into())
        } else {
            (summary.streak > 0).then(|| format!("Daily streak: {}", summary.streak))
        }
    }

    /// Draws the warning that a guest's coins do not last, with the button that makes a profile.
    pub(super) fn draw_offer(
        &self,
        frame: &mut Frame<Command>,
        mut row: Rect,
        alignment: Alignment,
    ) {
        if alignment == Alignment::Center {
            row = centred(row, OFFER.len() as u16 + OFFER_BUTTON_WIDTH, 1);
        }
        frame.text(take_left(&mut row, OFFER.len() as u16), OFFER);
        frame.button(take_left(&mut row, OFFER_BUTTON_WIDTH), Command::CreateProfile);
    }
}

/// Returns the stars and the coins that the game earned, if there are any.
fn rewards_line(summary: &Summary, session: &Session<Maze>) -> Option<String> {
    let maze = session.game();
    let stars = summary.level_stars(session.record().setup(), maze).or(summary.stars(maze));
    let mut parts = Vec::new();
    if let Some(stars @ 1..) = stars {
        parts.push(star_row(stars));
    }
    if summary.coins() > 0 {
        parts.push(format!("Coins +{}", summary.coins()));
    }
    (!parts.is_empty()).then(|| parts.join("   "))
}
