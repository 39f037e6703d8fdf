//! Draws the counters, the gadgets, the list of enemies and the log.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::board::{intent_symbol, thin_arrow};
use super::stage::LogLine;
use crate::games::expedition::engine::{
    Action, Direction, Enemy, Floor, GADGET_SLOTS, Hero, Position, View,
};
use crate::games::expedition::play::describe::{self, Outcome};
use crate::games::expedition::play::words;
use crate::tui::TileSet;
use crate::tui::canvas::{Canvas, fit, take_bottom, take_left, take_top, wrap};
use crate::tui::theme::Theme;

/// The storm's line is a warning from this many turns before it comes.
const STORM_WARNING_TURNS: u16 = 5;
/// A sidebar with more rows than this gives some of them to the relics and the log.
const USUAL_HEIGHT: u16 = 20;

pub struct Sidebar<'a> {
    pub view: View<'a>,
    pub floor_count: u8,
    /// The cell to describe, in place of the list of enemies.
    pub cursor: Option<Position>,
    /// A title and a text to show there instead.
    pub note: Option<(&'a str, &'a str)>,
    pub aimed_slot: Option<u8>,
    pub log: &'a [LogLine],
}

/// The parts of the sidebar that can be clicked.
#[derive(Default)]
pub struct SidebarAreas {
    pub gadgets: Vec<Rect>,
    pub relics: Rect,
    /// A row that is left empty for the caller's buttons.
    pub buttons: Rect,
}

pub fn floor_title(floor: &Floor, floor_count: u8) -> String {
    // A player who has finished a race is on the floor after its last.
    format!("{} {}/{floor_count}", words::floor_name(floor), floor.number.min(floor_count))
}

impl Sidebar<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> SidebarAreas {
        let theme = canvas.theme;
        let floor = self.view.floor;
        let mut rest = canvas.panel(area, &floor_title(floor, self.floor_count));
        let spare_rows = rest.height.saturating_sub(USUAL_HEIGHT);

        canvas.text(take_top(&mut rest, 1), life_line(self.view.hero, theme));
        canvas.text(take_top(&mut rest, 1), self.treasure_line(theme));
        canvas.text(take_top(&mut rest, 1), storm_span(floor, theme));
        let gadgets = draw_gadgets(canvas, take_top(&mut rest, 1), self.view.hero);
        let relics = take_top(&mut rest, 1 + spare_rows / 5);
        draw_relics(canvas, relics, self.view.hero);

        let buttons = take_bottom(&mut rest, 1);
        let log = take_bottom(&mut rest, 3 + spare_rows / 3);
        let outcomes = take_bottom(&mut rest, 1);
        canvas.divider(take_bottom(&mut rest, 1), "What each move does");
        let is_tight = self.outcomes_line(theme, false).width() > usize::from(outcomes.width) + 1;
        canvas.text(outcomes, self.outcomes_line(theme, is_tight));
        self.draw_log(canvas, log);

        match (self.note, self.cursor) {
            (Some((title, text)), _) => {
                canvas.divider(take_top(&mut rest, 1), title);
                canvas.paragraph(rest, text, theme.text);
            }
            (None, Some(position)) => self.describe(canvas, rest, position),
            (None, None) => draw_list(canvas, rest, floor),
        }
        SidebarAreas { gadgets, relics, buttons }
    }

    /// Draws the three rows that stand for the sidebar in a compact window.
    pub fn draw_compact(&self, canvas: &mut Canvas, area: Rect) -> SidebarAreas {
        let theme = canvas.theme;
        let hero = self.view.hero;
        let mut rest = area.inner(Margin::new(area.width.saturating_sub(40) / 2, 0));
        let counters = vec![
            Span::styled(format!("Life {}/{}  ", hero.life, hero.max_life), theme.number),
            Span::styled(format!("${}  ", hero.treasures), theme.gold),
            storm_span(self.view.floor, theme),
        ];
        canvas.text(take_top(&mut rest, 1), Line::from(counters));
        let gadgets = draw_gadgets(canvas, take_top(&mut rest, 1), hero);
        SidebarAreas { gadgets, relics: Rect::default(), buttons: rest }
    }

    /// Returns a word for what would come of each move and of waiting, or of each way of aiming.
    /// A tight line gives only the cost of a kill that has one.
    fn outcomes_line(&self, theme: &Theme, is_tight: bool) -> Line<'static> {
        let mut options = Vec::new();
        for direction in [Direction::Left, Direction::Up, Direction::Down, Direction::Right] {
            let action = self
                .aimed_slot
                .map_or(Action::Move(direction), |slot| Action::Use(slot, Some(direction)));
            options.push((thin_arrow(direction), action));
        }
        if self.aimed_slot.is_none() {
            options.push((".", Action::Wait));
        }

        let mut line = Line::default();
        for (symbol, action) in options {
            let (word, style) = match describe::outcome(self.view.floor, action) {
                Outcome::Refused => continue,
                Outcome::Death => ("die".into(), theme.bad),
                Outcome::CostlyKill(damage) if !is_tight => (format!("kill-{damage}"), theme.bad),
                Outcome::CostlyKill(damage) | Outcome::Hurt(damage) => {
                    (format!("-{damage}"), theme.bad)
                }

                Outcome::Kill => ("kill".into(), theme.good),
                Outcome::Hit => ("bash".into(), theme.good),
                Outcome::Safe => ("ok".into(), theme.text),
            };
            line.extend([Span::styled(symbol, theme.title), Span::styled(word, style), " ".into()]);
        }
        line
    }

    fn treasure_line(&self, theme: &Theme) -> Line<'static> {
        Line::from(vec![
            Span::styled("Treasure ", theme.dim),
            Span::styled(self.view.hero.treasures.to_string(), theme.gold),
            Span::styled("   Points ", theme.dim),
            Span::styled(self.view.points().to_string(), theme.number),
        ])
    }

    /// Says what is in a cell and, if the player could move there, what would come of that.
    fn describe(&self, canvas: &mut Canvas, mut rest: Rect, position: Position) {
        let theme = canvas.theme;
        let floor = self.view.floor;
        let description = describe::cell(floor, position);
        canvas.divider(take_top(&mut rest, 1), &description.title);

        if let Some(direction) = floor.player.direction_to(position) {
            let outcome = describe::preview(floor, Action::Move(direction));
            if !outcome.is_empty() {
                let text = format!("If you go {}: {}.", direction.name(), outcome.join(". "));
                canvas.take_paragraph(&mut rest, &text, theme.gold);
            }
        }
        canvas.paragraph(rest, &description.sentences.join(" "), theme.text);
    }

    /// Draws as many of the latest lines as fit.
    fn draw_log(&self, canvas: &mut Canvas, area: Rect) {
        let mut lines = Vec::new();
        for line in self.log {
            let style = if line.is_new { canvas.theme.text } else { canvas.theme.dim };
            lines.extend(
                wrap(&line.text, area.width).into_iter().map(|text| Span::styled(text, style)),
            );
        }
        let hidden = lines.len().saturating_sub(area.height.into());
        for (row, line) in area.rows().zip(lines.drain(hidden..)) {
            canvas.text(row, line);
        }
    }
}

fn life_line(hero: &Hero, theme: &Theme) -> Line<'static> {
    let style = if hero.life <= 2 { theme.bad } else { theme.good };
    let shields = if hero.shields > 0 { format!("+{} ", hero.shields) } else { String::new() };
    Line::from(vec![
        Span::styled("Life ", theme.dim),
        Span::styled(format!("{}/{} ", hero.life, hero.max_life), theme.number),
        Span::styled(shields, theme.title),
        Span::styled("■".repeat(hero.life.into()), style),
        Span::styled("·".repeat((hero.max_life - hero.life).into()), theme.dim),
    ])
}

fn storm_span(floor: &Floor, theme: &Theme) -> Span<'static> {
    let is_near = floor.turns_to_storm() <= STORM_WARNING_TURNS;
    Span::styled(words::storm(floor), if is_near { theme.bad } else { theme.dim })
}

/// Draws each gadget as a button with its number and its charges. Returns their areas.
fn draw_gadgets(canvas: &mut Canvas, mut row: Rect, hero: &Hero) -> Vec<Rect> {
    let theme = canvas.theme;
    let width = (row.width + 1) / GADGET_SLOTS as u16;
    let mut areas = Vec::new();
    for (slot, gadget) in (1..).zip(&hero.gadgets) {
        let area = take_left(&mut row, width - 1);
        take_left(&mut row, 1);
        let name = fit(&gadget.kind.name, area.width.saturating_sub(5));
        canvas.fill(
            area,
            if gadget.charges > 0 { theme.button } else { theme.text.patch(theme.dim) },
        );
        canvas.text(area, format!("{slot} {} x{}", name.trim_end(), gadget.charges));
        areas.push(area);
    }
    areas
}

fn draw_relics(canvas: &mut Canvas, area: Rect, hero: &Hero) {
    let theme = canvas.theme;
    let mut names: Vec<&str> =
        hero.relics().iter().rev().map(|relic| relic.get().name.as_str()).collect();
    if hero.can_parry() {
        names.insert(0, "Parry ready");
    }
    if names.is_empty() {
        return canvas.text(area, Span::styled("No relics yet", theme.dim));
    }
    let text =
        fit(&names.join(", "), (area.width * area.height).saturating_sub(8 * (area.height - 1)));
    canvas.paragraph(area, text.trim_end(), theme.gold);
}

/// Lists the exits, and the enemies with the nearest first.
fn draw_list(canvas: &mut Canvas, mut rest: Rect, floor: &Floor) {
    let theme = canvas.theme;
    canvas.divider(take_top(&mut rest, 1), "");
    canvas.text(take_top(&mut rest, 1), Span::styled(words::exits(floor), theme.dim));
    if let Some(buried) = words::buried(floor) {
        canvas.text(take_bottom(&mut rest, 1), Span::styled(buried, theme.dim));
    }

    let mut enemies: Vec<_> = floor.enemies.iter().collect();
    enemies.sort_by_key(|enemy| (!enemy.kind.is_boss, enemy.position.steps_to(floor.player)));
    if enemies.len() > rest.height.into() {
        let row = take_bottom(&mut rest, 1);
        let more = enemies.len() - usize::from(rest.height);
        canvas.text(row, Span::styled(format!("and {more} more"), theme.dim));
    }
    for (row, enemy) in rest.rows().zip(enemies) {
        let mut line = enemy_line(enemy, theme);
        if canvas.appearance.tiles != TileSet::Pixel {
            line.spans.insert(0, Span::styled(format!("{} ", enemy.kind.symbol), theme.title));
        }
        canvas.text(row, line);
    }
}

fn enemy_line(enemy: &Enemy, theme: &Theme) -> Line<'static> {
    let style = if enemy.intent.is_attack() { theme.bad } else { theme.dim };
    let key = if enemy.has_key && !enemy.kind.is_boss { " key" } else { "" };
    let detail = match enemy.intent.direction() {
        Some(_) => intent_symbol(enemy).to_owned(),
        None if enemy.dazed > 0 => format!("for {}", enemy.dazed),
        None => String::new(),
    };
    Line::from(vec![
        Span::raw(format!("{} ", enemy.kind.name)),
        Span::styled(enemy.life.to_string(), theme.number),
        Span::styled(key, theme.gold),
        Span::styled(format!(": {} {detail}", words::intent_verb(enemy)), style),
    ])
}
