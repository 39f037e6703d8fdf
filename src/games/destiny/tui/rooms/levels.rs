//! The grid of levels, with their stars and their locks.

use ratatui::layout::{Alignment, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::team::Team;
use crate::games::destiny::engine::progress::Denial;
use crate::games::destiny::engine::{Codex, Level, Tier};
use crate::games::destiny::tui::room::Do::{self, Own};
use crate::games::destiny::tui::room::{Desk, Room};
use crate::games::destiny::tui::stage::stars;
use crate::play::sentence;
use crate::tui::Key;
use crate::tui::arcade::Premium;
use crate::tui::canvas::{centred, fit, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::context::Context;
use crate::tui::frame::Frame;
use crate::tui::widgets::{Grid, Nudge};

pub struct Levels(Grid);

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Grid(Nudge),
    Choose,
}

impl Levels {
    /// Starts on the first level that is still to be won.
    pub fn new(codex: &Codex, cx: &Context) -> Self {
        Self(Grid::at(
            codex
                .story()
                .iter()
                .position(|it| cx.account.holdings.destiny.stars(&it.id) == 0)
                .unwrap_or(0),
        ))
    }

    fn draw_details(frame: &mut Frame<Do<Command>>, area: Rect, level: &Level, desk: &Desk) {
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
            .filter_map(|id| Some(desk.codex.character(id)?.name.as_str()))
            .collect();
        let loot = level
            .bounty
            .loot
            .as_ref()
            .and_then(|id| desk.codex.item(id))
            .map(|it| format!(" May drop: {}.", it.name));
        let about = format!(
            "{} waves, ending in {}.{}",
            level.waves.len(),
            foes.join(", "),
            loot.unwrap_or_default()
        );
        frame.text(take_top(&mut rest, 1), Span::styled(fit(&about, rest.width), theme.dim));
        match desk.progress.lock(level, frame.account.holdings.premium) {
            Some(why) => frame.text(rest, Span::styled(sentence(&why.to_string()), theme.bad)),
            None => frame.text(rest, format!("{} energy", level.energy)),
        }
        frame.buttons(rest, &[Own(Command::Choose)], Alignment::Right);
    }
}

impl Room for Levels {
    type Command = Command;
    const TITLE: &'static str = "Story";

    fn commands(&self, _: &Desk) -> Vec<Binding<Command>> {
        let mut commands = Grid::commands(Command::Grid);
        commands.push(bind(Command::Choose, "Go", &[Key::Enter]).hinted("go"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Do<Command>>, area: Rect, desk: &Desk) {
        let (mut rest, story, theme) = (centred(area, 80, 21), desk.codex.story(), frame.theme);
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
                .filter_map(|id| desk.codex.character(id))
                .any(|it| it.tier == Tier::Boss);
            let (mark, style) = match desk.progress.lock(level, frame.account.holdings.premium) {
                Some(Denial::Premium) => ("premium".into(), theme.dim),
                Some(_) => ("locked".into(), theme.dim),
                None => (stars(desk.progress.stars(&level.id)), theme.gold),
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
            .for_each(|level| Self::draw_details(frame, details, level, desk));
    }

    fn run(&mut self, command: Command, desk: &mut Desk, cx: &mut Context) {
        let story = desk.codex.story();
        let Some(level) = story.get(self.0.selected) else { return };
        match (command, desk.progress.lock(level, cx.account.holdings.premium)) {
            (Command::Grid(nudge), _) if nudge != Nudge::Tile(self.0.selected) => {
                self.0.take(nudge, story.len())
            }
            (_, Some(Denial::Premium)) => Premium::open(cx),
            (_, Some(why)) => desk.remark = Err(why.to_string()),
            (_, None) => Team::for_level(&level.id, desk).open(cx, &desk.codex),
        }
    }
}
