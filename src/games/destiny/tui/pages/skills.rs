//! The page that shows a hero's skill tree, and teaches them skills.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::games::destiny::engine::progress::{OwnedHero, SKILL_TREE};
use crate::games::destiny::engine::{Character, Passive, ProgressAction};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::play::capitalise;
use crate::tui::Key;
use crate::tui::canvas::{Canvas, centred, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;

const PANEL_WIDTH: u16 = 52;
const PANEL_HEIGHT: u16 = 14;
const TREE_WIDTH: u16 = 35;
const TREE_HEIGHT: u16 = 5;
const NODE_WIDTH: u16 = 15;

/// The lines that join the nodes, for each row of the tree.
const CONNECTORS: [&str; TREE_HEIGHT as usize] =
    ["", "        ╭────────┴────────╮", "", "        ╰────────┬────────╯", ""];
/// The column and the row of each node of [`SKILL_TREE`].
const NODE_OFFSETS: [(u16, u16); 4] = [(10, 0), (1, 2), (19, 2), (10, 4)];

/// The skills page.
pub struct Skills {
    hero: Character,
    /// The index of the selected node. An imported hero may have no skills to select.
    selected: usize,
}

/// A command on the skills page.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Selects the next skill (1), or the previous one (-1).
    MoveSelection(isize),
    /// Selects the skill with this index.
    Select(usize),
    Learn,
}

impl Skills {
    pub fn new(hero: Character) -> Self {
        Self { hero, selected: 0 }
    }

    fn selected_skill(&self) -> Option<Passive> {
        self.hero.skills.get(self.selected).copied()
    }

    fn draw_tree(&self, frame: &mut Frame<PageCommand<Command>>, area: Rect, owned: &OwnedHero) {
        let theme = frame.theme;
        for (row, connector) in area.rows().zip(CONNECTORS) {
            frame.text(row, Span::styled(connector, theme.border));
        }

        for (index, (skill, (x, y))) in self.hero.skills.iter().zip(NODE_OFFSETS).enumerate() {
            let is_learnt = owned.skills.contains(skill);
            let style = if index == self.selected {
                theme.selected
            } else if is_learnt {
                theme.text.patch(theme.good)
            } else if owned.is_skill_unlocked(&self.hero.skills, index) {
                theme.button
            } else {
                theme.text.patch(theme.dim)
            };
            let marker = if is_learnt { '●' } else { '○' };
            let label = format!("{marker} {}", words::variant_name(skill));

            let node = Rect::new(area.x + x, area.y + y, NODE_WIDTH, 1);
            frame.fill(node, style);
            frame.text(node, Line::from(label).centered());
            frame.click_area(node, Own(Command::Select(index)));
        }
    }

    /// Draws what the selected skill does, what it costs, and what the player has to spend.
    fn draw_details(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        skill: Passive,
        owned: &OwnedHero,
        page_cx: &PageContext,
    ) {
        let effect = words::describe_passive(skill, page_cx.content.skill_strength(skill));
        let price = if owned.skills.contains(&skill) {
            "Learnt".into()
        } else {
            let node = &SKILL_TREE[self.selected];
            format!("Needs {} experience, {} shards", node.experience, node.shards)
        };
        let funds = format!(
            "{} has {}; you have {} shards",
            self.hero.name, owned.experience, page_cx.progress.shards
        );

        let lines = [
            Line::styled(capitalise(&effect), canvas.theme.title),
            Line::from(price),
            Line::styled(funds, canvas.theme.dim),
        ];
        for (row, line) in area.rows().zip(lines) {
            canvas.text(row, line.centered());
        }
    }
}

impl MenuPage for Skills {
    type Command = Command;
    const TITLE: &'static str = "Skills";

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        vec![
            bind(Command::MoveSelection(-1), "", &[Key::Up, Key::Left]).with_hint("choose"),
            bind(Command::MoveSelection(1), "", &[Key::Down, Key::Right]).with_hint("choose"),
            bind(Command::Learn, "Learn", &[Key::Enter]).with_hint("learn"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let Some(owned) = page_cx.progress.heroes.get(&self.hero.id) else { return };
        let title = format!("{}'s skills", self.hero.name);
        let mut rest = frame.panel(centred(area, PANEL_WIDTH, PANEL_HEIGHT), &title);

        take_top(&mut rest, 1);
        let tree_area = centred(take_top(&mut rest, TREE_HEIGHT), TREE_WIDTH, TREE_HEIGHT);
        self.draw_tree(frame, tree_area, owned);

        if let Some(skill) = self.selected_skill() {
            frame.buttons(take_bottom(&mut rest, 1), &[Own(Command::Learn)], Alignment::Center);
            self.draw_details(frame, rest.inner(Margin::new(0, 1)), skill, owned, page_cx);
        }
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        match command {
            Command::MoveSelection(step) => {
                let last = self.hero.skills.len().saturating_sub(1);
                self.selected = self.selected.saturating_add_signed(step).min(last);
            }
            Command::Select(index) => self.selected = index,
            Command::Learn => {
                if let Some(skill) = self.selected_skill() {
                    page_cx.submit(ProgressAction::Learn { hero: self.hero.id.clone(), skill }, cx);
                }
            }
        }
    }
}
