//! The help pages of the lobby and of a match.

use ratatui::layout::Rect;

use crate::matches::MatchRules;
use crate::tui::canvas::{Canvas, take_top};
use crate::tui::commands::Binding;
use crate::tui::popups::PagePopup;
use crate::tui::screen::Context;
use crate::tui::widgets::help::draw_keys;

const LOBBY_HELP: [&str; 5] = [
    "Choose a game for a quick match with whoever else is waiting. If nobody is, you can play bots. \
     Choose a room to join it, or to watch its match.",
    "A private room is not listed. Friends enter it with its code.",
    "Press / in a room or a match to send an emote.",
    "If your connection drops, come back to the lobby within 60 seconds to get your seat back. \
     Otherwise you forfeit.",
    "A match is rated if two or more of its players have profiles. To log in, go to the arcade. \
     Matches pay no coins, and do not enter the Top 5.",
];

const RACE_NOTE: &str = "The race does not wait while you read. Your rivals are ghosts, who each have a \
    game of their own. Once a person has finished, the round ends if nobody moves for 15 seconds. It \
    also ends when the last player is already ahead.";

pub fn open_for_lobby(cx: &mut Context) {
    cx.open(PagePopup::with_paragraphs("Races and duels", &LOBBY_HELP));
}

/// What the help of a match shows.
pub struct MatchHelp {
    pub rules: MatchRules,
    /// True if the reader has a seat in a race.
    pub is_racing: bool,
    /// Only their labels and keys are needed.
    pub bindings: Vec<Binding<()>>,
    /// See [`MatchView::draw_help`](super::MatchView::draw_help).
    pub draw_game_help: fn(&mut Canvas, &mut Rect),
}

impl MatchHelp {
    pub fn open(self, cx: &mut Context) {
        cx.open(PagePopup::new("Help", move |canvas, _| {
            let theme = canvas.theme;
            let mut rest = canvas.area();
            canvas.take_paragraph(&mut rest, self.rules.goal, theme.number);
            if self.is_racing {
                canvas.take_paragraph(&mut rest, RACE_NOTE, theme.text);
            }
            take_top(&mut rest, 1);
            draw_keys(canvas, &mut rest, self.bindings.clone());
            take_top(&mut rest, 1);
            (self.draw_game_help)(canvas, &mut rest);
            rest.y
        }));
    }
}
