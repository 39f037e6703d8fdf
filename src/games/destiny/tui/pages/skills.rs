//! The page that shows a hero's skill tree, and teaches them skills.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::games::destiny::engine::progress::{OwnedHero, SIGNATURE_NODE, SKILL_TREE, SkillNode};
use crate::games::destiny::engine::{Character, Content, ProgressAction};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::play::capitalise;
use crate::tui::Key;
use crate::tui::canvas::{Canvas, centred, take_bottom, take_top, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;

const PANEL_WIDTH: u16 = 60;
const PANEL_HEIGHT: u16 = 17;
const TREE_WIDTH: u16 = 35;
const TREE_HEIGHT: u16 = 7;

/// The lines that join the nodes, for each row of the tree, which grows upwards.
const CONNECTORS: [&str; TREE_HEIGHT as usize] = [
    "",
    "                 │",
    "",
    "        ╭────────┴────────╮",
    "",
    "        ╰────────┬────────╯",
    "",
];
/// The place in the tree of each node of [`SKILL_TREE`], and of the signature skill.
const SKILL_AREAS: [Rect; 4] = [
    Rect::new(10, 6, 15, 1),
    Rect::new(1, 4, 15, 1),
    Rect::new(19, 4, 15, 1),
    Rect::new(10, 2, 15, 1),
];
const SIGNATURE_AREA: Rect = Rect::new(6, 0, 23, 1);

/// The skills page.
pub struct Skills {
    hero: Character,
    /// The index of the selected skill. An imported hero may have no skills to select.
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

/// One skill of the tree, as the page shows it.
struct Skill {
    name: String,
    effect: String,
    /// Its place, from the top left of the tree.
    area: Rect,
    price: &'static SkillNode,
    is_learnt: bool,
    is_unlocked: bool,
    learn: ProgressAction,
}

/// Returns a hero's skills, from the bottom of the tree to the top.
fn skills_of(hero: &Character, owned: &OwnedHero, content: &Content) -> Vec<Skill> {
    let mut skills = Vec::new();
    for (index, &skill) in hero.skills.iter().enumerate() {
        skills.push(Skill {
            name: words::variant_name(skill),
            effect: capitalise(words::describe_passive(skill, content.skill_strength(skill))),
            area: SKILL_AREAS[index],
            price: &SKILL_TREE[index],
            is_learnt: owned.skills.contains(&skill),
            is_unlocked: owned.is_skill_unlocked(&hero.skills, index),
            learn: ProgressAction::Learn { hero: hero.id.clone(), skill },
        });
    }
    if let Some(signature) = &hero.signature {
        skills.push(Skill {
            name: signature.name.clone(),
            effect: words::describe_ability(signature, &hero.name),
            area: SIGNATURE_AREA,
            price: &SIGNATURE_NODE,
            is_learnt: owned.has_signature,
            is_unlocked: owned.is_signature_unlocked(&hero.skills),
            learn: ProgressAction::LearnSignature(hero.id.clone()),
        });
    }
    skills
}

impl Skills {
    pub fn new(hero: Character) -> Self {
        Self { hero, selected: 0 }
    }

    fn draw_tree(&self, frame: &mut Frame<PageCommand<Command>>, area: Rect, skills: &[Skill]) {
        let theme = frame.theme;
        for (row, connector) in area.rows().zip(CONNECTORS) {
            frame.text(row, Span::styled(connector, theme.border));
        }

        for (index, skill) in skills.iter().enumerate() {
            let style = if index == self.selected {
                theme.selected
            } else if skill.is_learnt {
                theme.text.patch(theme.good)
            } else if skill.is_unlocked {
                theme.button
            } else {
                theme.text.patch(theme.dim)
            };
            let marker = if skill.is_learnt { '●' } else { '○' };

            let node = Rect { x: area.x + skill.area.x, y: area.y + skill.area.y, ..skill.area };
            frame.fill(node, style);
            frame.text(node, Line::from(format!("{marker} {}", skill.name)).centered());
            frame.click_area(node, Own(Command::Select(index)));
        }
    }
}

/// Draws what a skill does, and what it costs beside what there is to spend.
fn draw_details(canvas: &mut Canvas, area: Rect, skill: &Skill, experience: u32, shards: u32) {
    let price = if skill.is_learnt {
        "Learnt".into()
    } else {
        let SkillNode { experience: experience_needed, shards: shards_needed, .. } = skill.price;
        format!("Experience {experience}/{experience_needed}, shards {shards}/{shards_needed}")
    };

    let effect = wrap(&skill.effect, area.width).into_iter();
    let lines =
        effect.map(|line| Line::styled(line, canvas.theme.title)).chain([Line::from(price)]);
    for (row, line) in area.rows().zip(lines.collect::<Vec<_>>()) {
        canvas.text(row, line.centered());
    }
}

impl MenuPage for Skills {
    type Command = Command;
    const TITLE: &'static str = "Skills";

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        vec![
            bind(Command::MoveSelection(1), "", &[Key::Up, Key::Right]).with_hint("choose"),
            bind(Command::MoveSelection(-1), "", &[Key::Down, Key::Left]).with_hint("choose"),
            bind(Command::Learn, "Learn", &[Key::Enter]).with_hint("learn"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let Some(owned) = page_cx.progress.heroes.get(&self.hero.id) else { return };
        let skills = skills_of(&self.hero, owned, &page_cx.content);
        let title = format!("{}'s skills", self.hero.name);
        let mut rest = frame.panel(centred(area, PANEL_WIDTH, PANEL_HEIGHT), &title);

        let gap = u16::from(!frame.is_compact());
        take_top(&mut rest, gap);
        self.draw_tree(
            frame,
            centred(take_top(&mut rest, TREE_HEIGHT), TREE_WIDTH, TREE_HEIGHT),
            &skills,
        );

        if let Some(skill) = skills.get(self.selected) {
            frame.buttons(take_bottom(&mut rest, 1), &[Own(Command::Learn)], Alignment::Center);
            let details_area = rest.inner(Margin::new(1, gap));
            draw_details(frame, details_area, skill, owned.experience, page_cx.progress.shards);
        }
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        let Some(owned) = page_cx.progress.heroes.get(&self.hero.id) else { return };
        let skills = skills_of(&self.hero, owned, &page_cx.content);
        match command {
            Command::MoveSelection(step) => {
                let last = skills.len().saturating_sub(1);
                self.selected = self.selected.saturating_add_signed(step).min(last);
            }
            Command::Select(index) => self.selected = index,
            Command::Learn => {
                if let Some(skill) = skills.get(self.selected) {
                    page_cx.submit(skill.learn.clone(), cx);
                }
            }
        }
    }
}
