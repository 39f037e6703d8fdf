//! Draws the board in characters, so that it can be read with no colour at all.
//!
//! A tile of two rows has the thing on top, and below it an intent or the damage to come. A cell
//! that will be hit has `!` down both sides, and one in the storm has `:`.
//!
//! ```text
//! ! @ ! M2k  #####
//! !-1 ! <<<  #####
//! ```
//!
//! A tile of one row has that mark, the thing's symbol, and its intent.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::{Grid, Overlay, intent_symbol};
use crate::games::expedition::engine::{
    Cell, Direction, Enemy, Event, Floor, Intent, Position, Threats, all_positions,
};
use crate::games::expedition::play::words;
use crate::kits::grid::art::arrow;
use crate::tui::ColourDepth;
use crate::tui::canvas::Canvas;
use crate::tui::theme::Theme;

/// What one tile shows.
struct Face {
    /// The two rows of a large tile.
    rows: [String; 2],
    /// The whole of a small one, apart from its first column.
    short: String,
    style: Style,
}

pub fn draw(canvas: &mut Canvas, grid: Grid, floor: &Floor, threats: &Threats, overlay: Overlay) {
    let theme = canvas.theme;
    let has_colour = canvas.appearance.terminal.colours > ColourDepth::None;
    for position in all_positions() {
        let area = grid.area_of(position);
        let mut face = face_of(floor, position, theme);
        let is_attacked = threats.marked.contains(position);
        let is_occupied = position == floor.player || floor.enemy_at(position).is_some();
        if is_occupied && floor.board.get(position) == Cell::Acid {
            face.rows[0] = format!("~{}~", face.rows[0]);
        }
        if is_attacked && floor.enemy_at(position).is_none() {
            face.rows[1] = format!("-{}", threats.damage_at(position));
        }
        if let Some(text) = passing_text(position, overlay) {
            face = Face {
                rows: [face.rows[0].clone(), text.clone()],
                short: text,
                style: theme.title,
            };
        }

        let shade = usize::from(position.x() + position.y()) % 2;
        let background = match (has_colour, is_attacked) {
            (true, true) => theme.text.bg(theme.danger[shade]),
            (true, false) => theme.text.bg(theme.ground[shade]),
            (false, true) => theme.text.add_modifier(Modifier::REVERSED),
            (false, false) => theme.text,
        };
        let edges = if overlay.cursor == Some(position) {
            Some(["[", "]"])
        } else if is_attacked {
            Some(["!", "!"])
        } else if floor.is_stormy(position) && !floor.board.get(position).is_solid() {
            Some([":", ":"])
        } else {
            None
        };
        canvas.fill(area, background);
        draw_face(canvas, area, &face, edges);
    }
}

fn draw_face(canvas: &mut Canvas, area: Rect, face: &Face, edges: Option<[&str; 2]>) {
    let style = Style { bg: None, ..face.style };
    let edge_style = Style { bg: None, ..canvas.theme.bad };
    if area.height < 2 {
        let first = if face.short == "##" { "#" } else { " " };
        let edge =
            edges.map_or(Span::styled(first, style), |[left, _]| Span::styled(left, edge_style));
        return canvas.text(area, Line::from(vec![edge, Span::styled(&face.short, style)]));
    }
    for (row, text) in area.rows().zip(&face.rows) {
        canvas.text(row, Line::styled(text.as_str(), style).centered());
        if let Some([left, right]) = edges {
            canvas.text(row, Span::styled(left, edge_style));
            canvas.text(row, Line::styled(right, edge_style).right_aligned());
        }
    }
}

/// Returns what a tile shows only for the moment: an arrow, or what has just happened there.
fn passing_text(position: Position, overlay: Overlay) -> Option<String> {
    if let Some(&(_, direction)) = overlay.arrows.iter().find(|(at, _)| *at == position) {
        return Some(arrow(direction).into());
    }
    let text_of = |(event, _)| match event {
        Event::Killed { at, .. } if at == position => Some("xx".into()),
        Event::EnemyHurt { at, damage, .. } if at == position => Some(format!("-{damage}")),
        Event::Struck { at, cause, .. } if at == position && cause.is_blast() => Some("**".into()),
        _ => None,
    };
    overlay.animation?.effects().filter_map(text_of).last()
}

fn face_of(floor: &Floor, position: Position, theme: &Theme) -> Face {
    let face = |top: &str, bottom: &str, short: &str, style| Face {
        rows: [top.into(), bottom.into()],
        short: short.into(),
        style,
    };
    if position == floor.player {
        return face("@", "/ \\", "@", theme.number.add_modifier(Modifier::BOLD));
    }
    if let Some(enemy) = floor.enemy_at(position) {
        return enemy_face(enemy, theme);
    }
    if let Some(exit) = floor.exit_at(position) {
        let label = words::prize_name(exit.prize);
        return face("EXIT", label, &format!(">{}", &label[..1]), theme.title);
    }

    match floor.board.get(position) {
        Cell::Ground | Cell::Exit => face(".", "", ".", theme.dim),
        Cell::Wall => face("#####", "#####", "##", theme.border),
        Cell::Pit => face("PIT", "\\_/", "O", theme.text),
        Cell::Trap => face("^^^", "trap", "^", theme.bad),
        Cell::Barrel => face("TNT", "(_)", "0", theme.bad),
        Cell::Acid => face("~~~", "acid", "~", theme.good),
        Cell::Rubble => face("%%%%", "rock", "%", theme.border),
        Cell::Door => face("|-+-|", "door", "+", theme.gold),
        Cell::Mine => face("", "(*)", "*", theme.number),
        Cell::Decoy => face("&", "/ \\", "&", theme.number),
        Cell::Treasure => face("$$", "$$", "$", theme.gold),
        Cell::Belt(direction) => {
            let chevron = match direction {
                Direction::Up => "^",
                Direction::Down => "v",
                Direction::Left => "<",
                Direction::Right => ">",
            };
            face(
                &format!("={chevron}="),
                &format!("={chevron}="),
                &format!("={chevron}"),
                theme.dim,
            )
        }
    }
}

fn enemy_face(enemy: &Enemy, theme: &Theme) -> Face {
    let symbol = enemy.kind.symbol;
    let key = if enemy.has_key { "k" } else { "" };
    let intent = intent_symbol(enemy);
    let is_attack = enemy.intent.is_attack();
    let below = match enemy.intent {
        _ if enemy.dazed > 0 => format!("z{}", enemy.dazed),
        Intent::Walk(_, length) => intent.repeat(length.min(3).into()),
        _ => intent.repeat(if is_attack { 3 } else { 1 }),
    };
    Face {
        rows: [format!("{symbol}{}{key}", enemy.life), below],
        short: format!("{symbol}{intent}"),
        style: if is_attack { theme.bad } else { theme.good }.add_modifier(Modifier::BOLD),
    }
}
