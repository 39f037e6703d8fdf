//! The open games, each a stack of screens of its own, and the arcade's stack beside them.
//!
//! Only the stack in front is woken, so leaving a game pauses it.

use ratatui::layout::{Position, Rect};

use super::canvas::{Canvas, take_left};
use super::screen::{Context, DynScreen, GameCard, OpenScreen, Step};

struct Tab {
    /// `None` for the arcade's tab.
    game: Option<GameCard>,
    layers: Vec<OpenScreen>,
}

pub struct Tabs {
    /// The arcade comes first. It has no screens until the player goes there.
    tabs: Vec<Tab>,
    front: usize,
    /// Where each tab was last drawn.
    areas: Vec<Rect>,
}

impl Default for Tabs {
    fn default() -> Self {
        Self { tabs: vec![Tab { game: None, layers: Vec::new() }], front: 0, areas: Vec::new() }
    }
}

impl Tabs {
    pub fn stack(&mut self) -> &mut Vec<OpenScreen> {
        &mut self.tabs[self.front].layers
    }

    pub fn top(&self) -> Option<&dyn DynScreen> {
        self.tabs[self.front].layers.last().map(|top| &*top.screen)
    }

    /// Those in front come last, so that their game is the latest to be kept.
    pub fn every_layer(&mut self) -> impl Iterator<Item = &mut OpenScreen> {
        let (to_front, rest) = self.tabs.split_at_mut(self.front + 1);
        rest.iter_mut().chain(to_front).flat_map(|tab| &mut tab.layers)
    }

    pub fn games(&self) -> usize {
        self.tabs.len() - 1
    }

    /// The game in front, unless the arcade is.
    pub fn game(&self) -> Option<&GameCard> {
        self.tabs[self.front].game.as_ref()
    }

    pub fn is_in_arcade(&self) -> bool {
        self.front == 0
    }

    /// Whether the arcade has been entered. Until then there are no tabs to show.
    pub fn has_arcade(&self) -> bool {
        !self.tabs[0].layers.is_empty()
    }

    pub fn take(&mut self, step: Step, cx: &mut Context) {
        match step {
            Step::Open(screen) => {
                self.pause(cx);
                self.stack().push(OpenScreen::new(screen));
            }
            Step::Close => {
                self.stack().pop();
                if self.stack().is_empty() {
                    self.take(Step::CloseTab, cx);
                }
            }

            Step::CloseAll => self.stack().clear(),
            Step::NewTab(game) => {
                self.tabs.push(Tab { game: Some(game), layers: Vec::new() });
                self.front = self.games();
            }
            Step::CloseTab => self.close(self.front.max(1)..self.front + 1, cx),
            Step::CloseGames => self.close(1..self.tabs.len(), cx),
            Step::ToArcade if self.has_arcade() => self.show(0, cx),
            Step::ToArcade => {
                self.show(0, cx);
                super::arcade::enter(cx);
            }
            Step::UnlessOpen(name, next) => {
                let plays = |tab: &Tab| {
                    tab.layers
                        .iter()
                        .filter_map(|it| it.screen.autosave_id())
                        .any(|it| it.to_string() == name)
                };
                match self.tabs.iter().position(plays).filter(|&index| index != self.front) {
                    Some(index) => {
                        let index = index - usize::from(index > self.front);
                        self.take(Step::CloseTab, cx);
                        self.show(index, cx);
                    }
                    None => next(cx),
                }
            }
            Step::Then(next) => next(cx),
        }
    }

    pub fn pause(&mut self, cx: &mut Context) {
        let front = self.tabs.get_mut(self.front).and_then(|tab| tab.layers.last_mut());
        front.into_iter().for_each(|top| top.screen.pause(cx));
    }

    /// The screen in front, beneath any popups.
    pub fn base(&self) -> Option<&dyn DynScreen> {
        self.tabs[self.front]
            .layers
            .iter()
            .map(|layer| &*layer.screen)
            .rfind(|screen| !screen.is_popup())
    }

    fn close(&mut self, games: std::ops::Range<usize>, cx: &mut Context) {
        self.tabs
            .drain(games)
            .flat_map(|tab| tab.layers)
            .for_each(|mut layer| layer.screen.leave(cx));
        self.show(0, cx);
    }

    fn show(&mut self, index: usize, cx: &mut Context) {
        self.pause(cx);
        self.front = index;
        cx.end_broadcast();
        self.stack().iter_mut().for_each(|layer| layer.screen.refresh(cx));
    }

    /// Goes to the next tab, or to the one before.
    pub fn turn(&mut self, is_backwards: bool, cx: &mut Context) {
        let count = self.tabs.len();
        self.show((self.front + if is_backwards { count - 1 } else { 1 }) % count, cx);
    }

    /// Goes to the tab at `at`, and returns whether there is one.
    pub fn click(&mut self, at: Position, cx: &mut Context) -> bool {
        let hit =
            self.areas.iter().position(|area| area.contains(at)).filter(|&it| it < self.tabs.len());
        hit.map(|index| self.show(index, cx)).is_some()
    }

    /// Draws the tabs in `strip`, if there is one.
    pub fn draw(&mut self, canvas: &mut Canvas, strip: Option<Rect>) {
        self.areas.clear();
        let Some(mut rest) = strip else { return };
        let label = |(index, tab): (usize, &Tab), has_room: bool| match tab.game {
            None => " Arcade ".into(),
            Some(game) if has_room => {
                format!(" {index} {} ", game.title.split(' ').next().unwrap_or_default())
            }
            _ => format!(" {index} "),
        };
        let has_room = self.tabs.iter().enumerate().map(|it| label(it, true).len()).sum::<usize>()
            <= rest.width.into();
        for (index, tab) in self.tabs.iter().enumerate() {
            let (text, theme) = (label((index, tab), has_room), canvas.theme);
            let area = take_left(&mut rest, text.len() as u16);
            canvas.fill(
                area,
                if index == self.front { theme.selected } else { theme.text.patch(theme.dim) },
            );
            canvas.text(area, text);
            self.areas.push(area);
        }
    }
}
