//! The grid of levels, with their stars and their locks.

use ratatui::layout::{Alignment, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::team::Team;
use crate::games::destiny::engine::progress::ActionError;
use crate::games::destiny::engine::{Content, Level, Tier};
use crate::games::destiny::play::progress_of;
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::games::destiny::tui::stage::stars;
use crate::play::sentence;
use crate::tui::Key;
use crate::tui::arcade::Premium;
use crate::tui::canvas::{centred, fit, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;
use crate::tui::widgets::{Grid, GridCommand};

pub struct Levels(Grid);

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Grid(GridCommand),
    Choose,
}

impl Levels {
    /// Starts on the first level that is still to be won.
    pub fn new(codex: &Content, cx: &Context) -> Self {
        Self(Grid::at(
            codex
                .story()
                .iter()
                .position(|it| progress_of(&cx.account.data).stars(&it.id) == 0)
                .unwrap_or(0),
        ))
    }

    fn draw_details(
        frame: &mut Frame<PageCommand<Command>>,
        area: Rect,
        level: &Level,
        page_cx: &PageContext,
    ) {
        let theme = frame.theme;
        let mut rest = frame
            .panel(area, &format!("{}. {}", level.id.to_uppercase(), level.name))
            .inner(Margin::new(1, 0));
        let [three, two] = level.stars;
        let limit = level.limit.map(|it| Span::styled(format!("  lost after {it}"), theme.bad));
        let terms = [
            Span::styled("★★★", theme.gold),
            format!(" {three} turns  ").into(),
            Span::styled("★★", theme.gold),
            format!(" {two}").into(),
        ];
        frame.text(take_top(&mut rest, 1), Line::from_iter(terms.into_iter().chain(limit)));
        let foes: Vec<_> = level
            .waves
            .last()
            .into_iter()
            .flatten()
            .filter_map(|id| Some(page_cx.codex.character(id)?.name.as_str()))
            .collect();
        let loot = level
            .bounty
            .loot
            .as_ref()
            .and_then(|id| page_cx.codex.item(id))
            .map(|it| format!(" May drop: {}.", it.name));
        let about = format!(
            "{} waves, ending in {}.{}",
            level.waves.len(),
            foes.join(", "),
            loot.unwrap_or_default()
        );
        frame.text(take_top(&mut rest, 1), Span::styled(fit(&about, rest.width), theme.dim));
        match page_cx.progress.lock(level, frame.account.data.premium) {
            Some(why) => frame.text(rest, Span::styled(sentence(&why.to_string()), theme.bad)),
            None => frame.text(rest, format!("{} energy", level.energy)),
        }
        frame.buttons(rest, &[Own(Command::Choose)], Alignment::Right);
    }
}

impl MenuPage for Levels {
    type Command = Command;
    const TITLE: &'static str = "Story";

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        let mut commands = Grid::commands(Command::Grid);
        commands.push(bind(Command::Choose, "Go", &[Key::Enter]).hinted("go"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let (mut rest, story, theme) = (centred(area, 80, 21), page_cx.codex.story(), frame.theme);
        let details = take_bottom(&mut rest, 5);
        let tile = if frame.is_compact() { Size::new(13, 1) } else { Size::new(15, 3) };
        for (index, place) in
            self.0.lay_out(frame, rest, (tile, story.len()), |it| Own(Command::Grid(it)))
        {
            let level = story[index];
            let has_boss = level
                .waves
                .concat()
                .iter()
                .filter_map(|id| page_cx.codex.character(id))
                .any(|it| it.tier == Tier::Boss);
            let (mark, style) = match page_cx.progress.lock(level, frame.account.data.premium) {
                Some(ActionError::Premium) => ("premium".into(), theme.dim),
                Some(_) => ("locked".into(), theme.dim),
                None => (stars(page_cx.progress.stars(&level.id)), theme.gold),
            };
            let (id, mut inside) = (level.id.to_uppercase(), place);
            let mark = if place.height == 3 {
                inside = frame.border(place, &if has_boss { format!("{id} Boss") } else { id });
                mark
            } else {
                format!("{id:>2} {mark:<7}")
            };
            let style =
                if index == self.0.selected { theme.selected } else { theme.text.patch(style) };
            frame.fill(inside, style);
            frame.text(inside, Line::from(mark).centered());
        }
        story
            .get(self.0.selected)
            .into_iter()
            .for_each(|level| Self::draw_details(frame, details, level, page_cx));
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        let story = page_cx.codex.story();
        let Some(level) = story.get(self.0.selected) else { return };
        match (command, page_cx.progress.lock(level, cx.account.data.premium)) {
            (Command::Grid(nudge), _) if nudge != GridCommand::Tile(self.0.selected) => {
                self.0.take(nudge, story.len())
            }
            (_, Some(ActionError::Premium)) => Premium::open(cx),
            (_, Some(why)) => page_cx.remark = Err(why.to_string()),
            (_, None) => Team::for_level(&level.id, page_cx).open(cx, &page_cx.codex),
        }
    }
}
