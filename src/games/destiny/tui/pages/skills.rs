//! A revolutionary's skill tree.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::games::destiny::engine::progress::SKILLS;
use crate::games::destiny::engine::{Character, ProgressAction};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::play::sentence;
use crate::tui::Key;
use crate::tui::canvas::{centred, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;

const BRANCHES: [&str; 5] =
    ["", "        ╭────────┴────────╮", "", "        ╰────────┬────────╯", ""];
/// The column and the row of each place in the tree.
const PLACES: [(u16, u16); 4] = [(10, 0), (1, 2), (19, 2), (10, 4)];

pub struct Skills {
    hero: Character,
    selected: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    By(isize),
    Place(usize),
    Learn,
}

impl Skills {
    pub fn of(hero: Character) -> Self {
        Self { hero, selected: 0 }
    }
}

impl MenuPage for Skills {
    type Command = Command;
    const TITLE: &'static str = "Skills";

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        vec![
            bind(Command::By(-1), "", &[Key::Up, Key::Left]).hinted("choose"),
            bind(Command::By(1), "", &[Key::Down, Key::Right]).hinted("choose"),
            bind(Command::Learn, "Learn", &[Key::Enter]).hinted("learn"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let (Some(recruit), theme) = (page_cx.progress.heroes.get(&self.hero.id), frame.theme)
        else {
            return;
        };
        let mut rest = frame.panel(centred(area, 52, 14), &format!("{}'s skills", self.hero.name));
        take_top(&mut rest, 1);
        let tree = centred(take_top(&mut rest, 5), 35, 5);
        tree.rows()
            .zip(BRANCHES)
            .for_each(|(row, line)| frame.text(row, Span::styled(line, theme.border)));
        for (place, (skill, (x, y))) in self.hero.skills.iter().zip(PLACES).enumerate() {
            let (node, is_learnt) =
                (Rect::new(tree.x + x, tree.y + y, 15, 1), recruit.skills.contains(skill));
            let style = match (is_learnt, recruit.can_reach(&self.hero.skills, place)) {
                _ if place == self.selected => theme.selected,
                (true, _) => theme.text.patch(theme.good),
                (_, true) => theme.button,
                (_, false) => theme.text.patch(theme.dim),
            };
            frame.fill(node, style);
            frame.text(
                node,
                Line::from(format!("{} {}", if is_learnt { '●' } else { '○' }, words::name(skill)))
                    .centered(),
            );
            frame.click_area(node, Own(Command::Place(place)));
        }
        let Some(&skill) = self.hero.skills.get(self.selected) else { return };
        frame.buttons(take_bottom(&mut rest, 1), &[Own(Command::Learn)], Alignment::Center);
        let (price, strength) =
            (&SKILLS[self.selected], page_cx.codex.passives.get(&skill).copied().unwrap_or(0));
        let lines = [
            Line::styled(sentence(&words::passive(skill, strength)), theme.title),
            Line::from(if recruit.skills.contains(&skill) {
                "Learnt".into()
            } else {
                format!("Needs {} experience, {} shards", price.experience, price.shards)
            }),
            Line::styled(
                format!(
                    "{} has {}; you have {} shards",
                    self.hero.name, recruit.experience, page_cx.progress.shards
                ),
                theme.dim,
            ),
        ];
        rest.inner(Margin::new(0, 1))
            .rows()
            .zip(lines)
            .for_each(|(row, line)| frame.text(row, line.centered()));
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        match (command, self.hero.skills.get(self.selected)) {
            (Command::By(by), Some(_)) => {
                self.selected =
                    self.selected.saturating_add_signed(by).min(self.hero.skills.len() - 1)
            }
            (Command::Place(place), _) => self.selected = place,
            (Command::Learn, Some(&skill)) => {
                page_cx.send(ProgressAction::Learn(self.hero.id.clone(), skill), cx)
            }
            (_, None) => {}
        }
    }
}
