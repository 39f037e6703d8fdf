//! The tabs: one for the arcade, and one for each open game. Each holds a stack of screens.
//!
//! Only the active tab is updated, so switching away from a game pauses it.

use std::time::Duration;

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::canvas::{Canvas, take_left};
use super::screen::{Context, DynScreen, GameCard, Navigation, OpenScreen};
use super::{Input, Key};
use crate::play::Account;
use crate::store::Id;

/// The index of the arcade's tab.
const ARCADE: usize = 0;
/// The index of the first game's tab.
const FIRST_GAME: usize = 1;

/// The screens of one game, or of the arcade.
#[derive(Default)]
struct Tab {
    /// `None` for the arcade's tab.
    game: Option<GameCard>,
    /// The last screen is on top.
    screens: Vec<OpenScreen>,
}

impl Tab {
    /// Returns true if this tab is playing the game that is autosaved as `autosave_name`.
    fn is_playing(&self, autosave_name: &str) -> bool {
        self.autosave_id().is_some_and(|id| id.to_string() == autosave_name)
    }

    fn autosave_id(&self) -> Option<Id> {
        self.screens.iter().find_map(|open| open.screen.autosave_id())
    }

    /// Returns the text in the tab strip. A game has its number, and optionally the first word of
    /// its title.
    fn label(&self, index: usize, with_title: bool) -> String {
        match self.game {
            None => " Arcade ".into(),
            Some(game) if with_title => {
                let first_word = game.title.split(' ').next().unwrap_or_default();
                format!(" {index} {first_word} ")
            }
            Some(_) => format!(" {index} "),
        }
    }
}

/// All the open tabs, one of which is active.
pub struct Tabs {
    /// The arcade's tab is always there, and comes first. It is empty until the player goes to it.
    tabs: Vec<Tab>,
    /// The index of the tab that is showing.
    active: usize,
    /// Where each tab's label was last drawn.
    label_areas: Vec<Rect>,
}

impl Default for Tabs {
    fn default() -> Self {
        Self { tabs: vec![Tab::default()], active: ARCADE, label_areas: Vec::new() }
    }
}

impl Tabs {
    /// Returns the number of open games.
    pub fn game_count(&self) -> usize {
        self.tabs.len() - FIRST_GAME
    }

    /// Returns the game in the active tab, or `None` in the arcade.
    pub fn active_game(&self) -> Option<&GameCard> {
        self.tabs[self.active].game.as_ref()
    }

    /// Returns the id under which the game in the active tab is autosaved.
    pub fn autosave_id(&self) -> Option<Id> {
        self.tabs[self.active].autosave_id()
    }

    /// Returns the active tab's top screen, which receives the input.
    pub fn top_screen(&self) -> Option<&dyn DynScreen> {
        self.tabs[self.active].screens.last().map(|top| &*top.screen)
    }

    /// Like [`top_screen`](Self::top_screen), but mutable, and with the screen's focus and layout.
    pub fn top_mut(&mut self) -> Option<&mut OpenScreen> {
        self.stack().last_mut()
    }

    /// Returns when the mouse button will count as held on the top screen, if it is down.
    pub fn hold_time(&self) -> Option<Duration> {
        self.tabs[self.active].screens.last()?.hold_time()
    }

    /// Returns the screen that fills the window, beneath any popups.
    pub fn base_screen(&self) -> Option<&dyn DynScreen> {
        let screens = &self.tabs[self.active].screens;
        screens.iter().map(|open| &*open.screen).rfind(|screen| !screen.is_popup())
    }

    /// Returns the screens of every tab. The active tab's come last, so that when all the games are
    /// autosaved, the active game is the most recent.
    pub fn all_screens(&mut self) -> impl Iterator<Item = &mut OpenScreen> {
        let (up_to_active, after_active) = self.tabs.split_at_mut(self.active + 1);
        after_active.iter_mut().chain(up_to_active).flat_map(|tab| &mut tab.screens)
    }

    /// Carries out a screen's request to change the screens or the tabs.
    pub fn navigate(&mut self, navigation: Navigation, cx: &mut Context) {
        match navigation {
            Navigation::Open(screen) => {
                self.pause(cx);
                self.stack().push(OpenScreen::new(screen));
            }
            Navigation::Close => {
                self.stack().pop();
                if self.stack().is_empty() {
                    self.close_active_game(cx);
                    self.leave_unopened_arcade(cx);
                }
            }
            Navigation::CloseAll => self.stack().clear(),
            Navigation::NewTab(game) => {
                self.tabs.push(Tab { game: Some(game), screens: Vec::new() });
                self.active = self.tabs.len() - 1;
            }
            Navigation::CloseTab => self.close_active_game(cx),
            Navigation::CloseGames => self.close(FIRST_GAME..self.tabs.len(), cx),
            Navigation::GoToArcade => {
                let is_first_visit = !self.has_entered_arcade();
                self.activate(ARCADE, cx);
                if is_first_visit {
                    super::arcade::enter(cx);
                }
            }
            Navigation::GoToTabPlaying { autosave_name, otherwise } => {
                match self.tabs.iter().position(|tab| tab.is_playing(&autosave_name)) {
                    Some(index) if index != self.active => self.leave_game_for(index, cx),
                    _ => otherwise(cx),
                }
            }
            Navigation::Then(next) => next(cx),
        }
    }

    /// Switches tabs on Ctrl-N, Ctrl-P or a click on a label. Returns false for any other input.
    pub fn handle(&mut self, input: &Input, cx: &mut Context) -> bool {
        let count = self.tabs.len();
        let wanted = match *input {
            Input::Key(Key::Ctrl('n')) if self.has_entered_arcade() => {
                Some((self.active + 1) % count)
            }
            Input::Key(Key::Ctrl('p')) if self.has_entered_arcade() => {
                Some((self.active + count - 1) % count)
            }
            Input::Click(position) => self.tab_at(position),
            _ => None,
        };
        let Some(index) = wanted else { return false };
        self.activate(index, cx);
        true
    }

    /// Pauses the top screen.
    pub fn pause(&mut self, cx: &mut Context) {
        // The active tab may have just been closed.
        if let Some(tab) = self.tabs.get_mut(self.active)
            && let Some(top) = tab.screens.last_mut()
        {
            top.screen.pause(cx);
        }
    }

    /// Draws the active tab: the screen that fills the window, the tab strip, and then each popup
    /// over a darkened background.
    pub fn draw(&mut self, canvas: &mut Canvas, account: &Account) {
        let shows_strip = self.has_entered_arcade() || self.active == ARCADE;
        let count = self.stack().len();
        let base = self.stack().iter().rposition(|open| !open.screen.is_popup()).unwrap_or(0);

        for index in base..count {
            if index > base {
                canvas.darken();
            }
            let is_top = index + 1 == count;
            let strip = self.stack()[index].draw(canvas.reborrow(), account, is_top);
            if index == base {
                self.label_areas.clear();
                if shows_strip && let Some(strip) = strip {
                    self.draw_strip(canvas, strip);
                }
            }
        }
    }

    fn draw_strip(&mut self, canvas: &mut Canvas, mut strip: Rect) {
        let theme = canvas.theme;
        let width_with_titles: usize =
            self.tabs.iter().enumerate().map(|(index, tab)| tab.label(index, true).len()).sum();
        let titles_fit = width_with_titles <= strip.width.into();

        for (index, tab) in self.tabs.iter().enumerate() {
            let label = tab.label(index, titles_fit);
            let area = take_left(&mut strip, label.len() as u16);
            let style =
                if index == self.active { theme.selected } else { theme.text.patch(theme.dim) };
            canvas.fill(area, style);
            canvas.text(area, label);
            self.label_areas.push(area);
        }
    }

    /// Returns the active tab's screens.
    fn stack(&mut self) -> &mut Vec<OpenScreen> {
        &mut self.tabs[self.active].screens
    }

    /// Returns true once the player has been to the arcade. Until then, the tabs are hidden.
    fn has_entered_arcade(&self) -> bool {
        !self.tabs[ARCADE].screens.is_empty()
    }

    /// Returns the index of the tab whose label was drawn at `position`.
    fn tab_at(&self, position: Position) -> Option<usize> {
        let index = self.label_areas.iter().position(|area| area.contains(position))?;
        (index < self.tabs.len()).then_some(index)
    }

    /// Switches to a tab, and refreshes its screens.
    fn activate(&mut self, index: usize, cx: &mut Context) {
        self.pause(cx);
        self.active = index;
        cx.end_broadcast();
        for open in self.stack() {
            open.screen.refresh(cx);
        }
    }

    /// Closes the active game's tab, and switches to the tab that is at `index` before the closing.
    fn leave_game_for(&mut self, index: usize, cx: &mut Context) {
        let index_after_closing = if index > self.active { index - 1 } else { index };
        self.close_active_game(cx);
        self.activate(index_after_closing, cx);
    }

    /// Closes the active tab, unless it is the arcade's.
    fn close_active_game(&mut self, cx: &mut Context) {
        self.close(self.active.max(FIRST_GAME)..self.active + 1, cx);
    }

    /// The arcade's tab is empty until it has been visited. A player who got to a game from another
    /// game goes back to that one, and anyone else enters the arcade.
    fn leave_unopened_arcade(&mut self, cx: &mut Context) {
        if self.has_entered_arcade() {
            return;
        }
        match self.tabs.len() - 1 {
            ARCADE => cx.go_to_arcade(),
            last_game => self.activate(last_game, cx),
        }
    }

    /// Closes a range of tabs, letting each screen autosave, and switches to the arcade's tab.
    fn close(&mut self, range: Range<usize>, cx: &mut Context) {
        for tab in self.tabs.drain(range) {
            for mut open in tab.screens {
                open.screen.shut_down(cx);
            }
        }
        self.activate(ARCADE, cx);
    }
}
