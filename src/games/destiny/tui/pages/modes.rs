//! The story or Endless, and the ways to get energy for them.

use ratatui::layout::{Alignment, Margin, Rect};

use super::levels::Levels;
use super::team::Team;
use crate::games::destiny::engine::progress::{ARCADE_ENERGY, ENERGY_PACK, FULL_ENERGY, RECHARGE};
use crate::games::destiny::engine::{ENDLESS, ProgressAction};
use crate::games::destiny::play::endless_table;
use crate::games::destiny::tui::figure::{Figure, SIDE};
use crate::games::destiny::tui::intro::line_up;
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::games::destiny::tui::scene;
use crate::games::destiny::tui::view::BattleView;
use crate::play::PlayerStore;
use crate::store::Scores;
use crate::tui::Key::{self, Char};
use crate::tui::arcade;
use crate::tui::canvas::{centred, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::scores::{Tables, draw_table};
use crate::tui::screen::{Context, GameCard};

pub struct Modes {
    scores: Pending<Scores>,
    /// The games that are offered as a way to earn energy.
    short_games: Vec<GameCard>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Story,
    Endless,
    Scores,
    Recharge,
    /// One of the short games, by its index.
    Other(usize),
}

impl Modes {
    pub fn new(cx: &mut Context) -> Self {
        let short_games = cx.games.iter().filter(|game| game.is_short).copied().collect();
        Self { short_games, scores: cx.run_job(PlayerStore::scores_or_none) }
    }

    fn draw_story(frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let (story, style) = (page_cx.codex.story(), frame.theme.text);
        let stars: usize = story.iter().map(|it| usize::from(page_cx.progress.stars(&it.id))).sum();
        let next = story.iter().find(|it| page_cx.progress.stars(&it.id) == 0).or(story.last());
        let mut rest = frame.panel(area, "Story");
        frame.click_area(area, Own(Command::Story));
        frame.buttons(take_bottom(&mut rest, 1), &[Own(Command::Story)], Alignment::Center);
        if let Some(level) = next.filter(|_| rest.height > 8) {
            let picture = take_top(&mut rest, 8);
            scene::draw(frame, picture, level.scene, picture.bottom() - 1);
            let foe = |id: &String| {
                Some(Figure { faces_left: true, ..Figure::of(page_cx.codex.character(id)?) })
            };
            line_up(
                frame,
                Rect { y: picture.y + 1, height: SIDE / 2, ..picture },
                &Vec::from_iter(level.waves.last().into_iter().flatten().map(foe)),
            );
        }
        let summary = format!(
            "{stars} of {} stars. Next: {}.",
            3 * story.len(),
            next.map_or("", |it| &it.name)
        );
        frame.paragraph(rest.inner(Margin::new(1, 0)), &summary, style);
    }

    fn draw_endless(
        &self,
        frame: &mut Frame<PageCommand<Command>>,
        area: Rect,
        page_cx: &PageContext,
    ) {
        let (mut rest, style) =
            (frame.panel(area, "Endless").inner(Margin::new(1, 0)), frame.theme.text);
        frame.buttons(
            take_bottom(&mut rest, 1),
            &[Own(Command::Endless), Own(Command::Scores)],
            Alignment::Center,
        );
        let prize = format!(
            "The next prize is at {} points.",
            (u64::from(page_cx.progress.prizes) + 1) * 1_000
        );
        let about = if rest.height > 8 {
            "Ever stronger waves, and a point for each point of damage. "
        } else {
            ""
        };
        frame.paragraph(take_top(&mut rest, 4), &format!("{about}{prize}"), style);
        draw_table(frame, rest, self.scores.get(), &endless_table(), None);
    }
}

impl MenuPage for Modes {
    type Command = Command;
    const TITLE: &'static str = "Play";

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        let quick = self.short_games.iter().enumerate();
        let own = [
            bind(Command::Story, "Story", &[Key::Enter, Char('s')]).hinted("story"),
            bind(Command::Endless, "Endless", &[Char('e')]).hinted("endless"),
            bind(Command::Scores, "Top 5", &[Char('t')]).hinted("top 5"),
            bind(Command::Recharge, "Buy energy", &[Char('b')]).hinted("buy energy"),
        ];
        own.into_iter()
            .chain(quick.map(|(index, it)| bind(Command::Other(index), it.title, &[])))
            .collect()
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let (mut rest, is_compact, style) =
            (centred(area, 80, 21), frame.is_compact(), frame.theme.dim);
        let energy = take_bottom(&mut rest, if is_compact { 6 } else { 7 });
        let story = if is_compact { take_top(&mut rest, 4) } else { take_left(&mut rest, 41) };
        Self::draw_story(frame, story, page_cx);
        self.draw_endless(frame, rest, page_cx);

        let mut rest =
            frame.panel(energy, &format!("Energy {} of {FULL_ENERGY}", page_cx.progress.energy));
        let mut buttons: Vec<_> =
            self.commands(page_cx).iter().skip(3).map(|it| Own(it.command)).collect();
        let games = buttons.split_off(if is_compact { 1 } else { buttons.len() });
        [games, buttons]
            .iter()
            .filter(|it| !it.is_empty())
            .for_each(|row| frame.buttons(take_bottom(&mut rest, 1), row, Alignment::Center));
        let (amount, price) = ENERGY_PACK;
        let ways = match is_compact {
            true => format!(
                "{amount} cost {price} coins. Any other game that you finish earns {ARCADE_ENERGY}."
            ),
            false => format!(
                "A point comes back every {} minutes, even while you are away. {amount} cost {price} coins. Any other game of the arcade earns {ARCADE_ENERGY} when you finish it, and coins too.",
                RECHARGE / 60
            ),
        };
        frame.paragraph(rest.inner(Margin::new(1, 0)), &ways, style);
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        match command {
            Command::Story => Levels::new(&page_cx.codex, cx).open(cx, &page_cx.codex),
            Command::Endless => Team::for_level(ENDLESS, page_cx).open(cx, &page_cx.codex),
            Command::Scores => Tables::<BattleView>::open(cx, endless_table(), None),
            Command::Recharge => page_cx.send(ProgressAction::Recharge, cx),
            Command::Other(index) => arcade::open_game(cx, self.short_games[index]),
        }
    }
}
