//! Drawing a stage: the two lines face to face, their bars, and the log.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::{Actor, Stage};
use crate::games::destiny::engine::{Event, MoveKind, Place, Side, TEAM};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::figure::{Figure, Pose, SIDE, on_dark};
use crate::games::destiny::tui::scene;
use crate::model::Game;
use crate::tui::ScreenCommand;
use crate::tui::canvas::{Canvas, centred, fit, take_bottom, take_left, take_top, wrap};
use crate::tui::frame::Frame;
use crate::tui::theme::Theme;

/// What a player who is choosing has added to the stage.
#[derive(Default)]
pub struct Marks {
    pub chooser: Option<Place>,
    /// What stands above each target of the choice in hand.
    pub forecasts: Vec<(Place, String)>,
    /// What each of the team has chosen.
    pub choices: [String; TEAM],
}

/// The room that is left for a screen's own things.
pub struct Areas {
    pub header: Rect,
    pub panel: Rect,
    pub buttons: Rect,
    pub actors: Vec<(Place, Rect)>,
}

pub fn stars(count: u8) -> String {
    "★".repeat(count.into()) + &"☆".repeat(3_usize.saturating_sub(count.into()))
}

/// A bar with its number after it.
fn bar(canvas: &mut Canvas, row: Rect, (now, most): (u32, u32), style: Style) {
    let length = u32::from(row.width.saturating_sub(5));
    let full = (now * length).div_ceil(most) as usize;
    let number = if now > 9_999 { format!(" {}k", now / 1_000) } else { format!(" {now}") };
    let theme = canvas.theme;
    canvas.text(
        row,
        vec![
            Span::styled("■".repeat(full), style),
            Span::styled("·".repeat(length as usize - full), theme.border),
            Span::styled(number, theme.number),
        ],
    );
}

impl Stage {
    pub fn draw<C: ScreenCommand>(&self, frame: &mut Frame<C>, marks: &Marks) -> Areas {
        let (window, theme, is_compact) = (frame.area(), frame.theme, frame.is_compact());
        frame.fill(window, theme.text);
        let mut rest = centred(window, 104, if is_compact { 16 } else { 28 });
        let header = take_top(&mut rest, 1);
        frame.text(take_top(&mut rest, 1), self.status(theme, is_compact));
        frame.key_bar(take_bottom(&mut rest, u16::from(!is_compact)));
        let mut lower = take_bottom(&mut rest, 8);
        let actors = if is_compact {
            self.draw_rows(frame, rest, marks)
        } else {
            self.draw_lines(frame, rest, marks)
        };
        if is_compact {
            let (buttons, log) = (take_bottom(&mut lower, 1), take_bottom(&mut lower, 1));
            self.draw_log(frame, log);
            return Areas { header, panel: lower, buttons, actors };
        }
        let tabs = Rect { width: header.width - 40, ..header };
        frame.text(
            tabs,
            Span::styled(format!(" {}", self.battle.setup().name.to_uppercase()), theme.title),
        );
        frame.leave_room_for_tabs(tabs);
        let name = marks.chooser.map_or("", |it| &self.battle.character(it).name);
        let panel = frame.panel(take_left(&mut lower, 47), name);
        let mut log = frame.panel(lower, "Log");
        let buttons = take_bottom(&mut log, 1);
        self.draw_log(frame, log.inner(Margin::new(1, 0)));
        Areas { header, panel, buttons, actors }
    }

    fn status(&self, theme: &Theme, is_compact: bool) -> Line<'static> {
        let (battle, setup) = (&self.battle, self.battle.setup());
        let turn = battle.turns() + u16::from(battle.outcome().is_none());
        let figure = |label: &str, now: u32, most: Option<usize>| {
            [
                Span::styled(format!(" {label} "), theme.dim),
                Span::styled(now.to_string(), theme.number),
                format!("{} ", most.map(|it| format!("/{it}")).unwrap_or_default()).into(),
            ]
        };
        let mut line = Line::from_iter(
            [
                figure("Wave", battle.wave().into(), setup.wave_count()),
                figure("Turn", turn.into(), setup.limit.map(Into::into)),
            ]
            .concat(),
        );
        if setup.wave_count().is_none() {
            line.extend(figure("Points", battle.damage_dealt(), None));
        } else {
            let until = setup.stars.iter().find(|&&most| turn <= most).map(|most| {
                format!(" {}{most}", if is_compact { "to " } else { "if won by turn " })
            });
            line.extend([
                Span::styled(format!(" {}", stars(battle.stars_after(turn))), theme.gold),
                Span::styled(until.unwrap_or_default(), theme.dim),
            ]);
        }
        line
    }

    fn draw_log(&self, canvas: &mut Canvas, mut area: Rect) {
        for (age, entry) in self.log.iter().rev().enumerate() {
            let (lines, style) = (
                wrap(entry, area.width),
                if age == 0 { canvas.theme.text } else { canvas.theme.dim },
            );
            if age > 0 && lines.len() > area.height.into() {
                break;
            }
            take_bottom(&mut area, lines.len() as u16)
                .rows()
                .zip(lines)
                .for_each(|(row, line)| canvas.text(row, Span::styled(line, style)));
        }
    }

    /// What stands above an actor, and its colour.
    fn sign(&self, actor: &Actor, marks: &Marks) -> Option<(String, u32)> {
        let news = self.beat.iter().rev().find_map(|&event| match event {
            Event::Hurt(who, damage) if who == actor.place && self.has_landed => {
                Some((format!("-{damage}"), 0xff5f5f))
            }
            Event::Healed(who, health) if who == actor.place && self.has_landed => {
                Some((format!("+{health}"), 0x87ff5f))
            }
            Event::Did(who, MoveKind::Charge) if who == actor.place => {
                Some(("Charge".into(), 0x5fd7ff))
            }
            Event::Did(who, deed) if who == actor.place => {
                Some((words::deed(deed, self.battle.character(who)).into(), 0xffffff))
            }
            _ => None,
        });
        news.or_else(|| {
            marks
                .forecasts
                .iter()
                .find(|it| it.0 == actor.place)
                .map(|it| (format!("▼ {}", it.1), 0xffd700))
        })
    }

    /// What is worth a word under an actor's bars.
    fn note(actor: &Actor, marks: &Marks) -> String {
        match (actor.held, actor.place.side) {
            (Some(hold), _) => words::key(hold),
            _ if actor.is_blocking => "blocking".into(),
            (_, Side::Team) => marks.choices[actor.place.index].clone(),
            (_, Side::Enemy) => String::new(),
        }
    }

    fn draw_bars(&self, canvas: &mut Canvas, [health, mana]: [Rect; 2], actor: &Actor) {
        let (own, theme) = (self.battle.character(actor.place), canvas.theme);
        bar(
            canvas,
            health,
            (actor.health, own.health),
            if actor.health * 3 <= own.health { theme.bad } else { theme.good },
        );
        bar(canvas, mana, (actor.mana, own.mana), Style::new().fg(Color::from_u32(0x0087ff)));
    }

    fn draw_lines(&self, canvas: &mut Canvas, area: Rect, marks: &Marks) -> Vec<(Place, Rect)> {
        let (mut picture, theme) = (area, canvas.theme);
        let plates = take_bottom(&mut picture, 4);
        let (ground, pitch) = (picture.bottom() - 1, area.width / 6);
        scene::draw(canvas, picture, self.battle.setup().scene, ground);
        let column = |place: Place| {
            let offset = place.index as u16 * pitch + (pitch - SIDE).div_ceil(2);
            let x = if place.side == Side::Team {
                area.width / 2 - offset - SIDE
            } else {
                area.width / 2 + offset
            };
            Rect::new(area.x + x, ground - SIDE / 2 - 1, SIDE, SIDE / 2 + 6)
        };
        // Whoever lunges is drawn last, in front of the rest.
        let mut actors: Vec<_> = self.actors.iter().collect();
        actors.sort_by_key(|it| self.pose(it) == Pose::Attack);
        for actor in actors {
            let (mut rest, own) = (column(actor.place), self.battle.character(actor.place));
            let above = take_top(&mut rest, 1);
            Figure { of: own, pose: self.pose(actor), faces_left: actor.place.side == Side::Enemy }
                .draw(canvas, take_top(&mut rest, SIDE / 2));
            if let Some((text, colour)) = self.sign(actor, marks) {
                let place = centred(
                    Rect { x: above.x.saturating_sub(3), width: SIDE + 6, ..above },
                    text.chars().count() as u16 + 2,
                    1,
                );
                canvas.fill(place, on_dark(canvas, Color::from_u32(colour), 0x121212).bold());
                canvas.text(place, format!(" {text}"));
            }
            let [name, health, mana, note] =
                [0, 1, 2, 3].map(|row| Rect { y: plates.y + row, height: 1, ..rest });
            canvas.text(
                name,
                Span::styled(fit(&own.name, SIDE), marks.name_style(actor.place, theme)),
            );
            self.draw_bars(canvas, [health, mana], actor);
            canvas.text(note, Span::styled(fit(&Self::note(actor, marks), SIDE), theme.gold));
        }
        self.actors.iter().map(|it| (it.place, column(it.place))).collect()
    }

    /// In a small window there are no sprites, and each side is a list from front to back.
    fn draw_rows(&self, canvas: &mut Canvas, area: Rect, marks: &Marks) -> Vec<(Place, Rect)> {
        let (theme, half) = (canvas.theme, area.width / 2);
        let draw = |actor: &Actor| {
            let place = Rect::new(
                area.x + actor.place.side as u16 * half,
                area.y + actor.place.index as u16 * 2,
                half - 1,
                2,
            );
            let mut bars = place;
            let mut top = take_top(&mut bars, 1);
            let style = marks.name_style(actor.place, theme);
            canvas.text(
                take_left(&mut top, 10),
                Span::styled(fit(&self.battle.character(actor.place).name, 9), style),
            );
            let note = self.sign(actor, marks).map_or_else(|| Self::note(actor, marks), |it| it.0);
            canvas.text(top, Span::styled(fit(&note, top.width), theme.gold));
            let health = take_left(&mut bars, half / 2);
            take_left(&mut bars, 1);
            self.draw_bars(canvas, [health, bars], actor);
            (actor.place, place)
        };
        self.actors.iter().map(draw).collect()
    }
}

impl Marks {
    fn name_style(&self, who: Place, theme: &Theme) -> Style {
        match who.side {
            _ if self.chooser == Some(who) => theme.selected,
            Side::Team => theme.title,
            Side::Enemy => theme.bad,
        }
    }
}
