//! How Magic Simulation looks. Its screens are those of every [real-time game](crate::kits::realtime::tui).

pub mod arena;
mod neon;
pub mod scene;

use neon::{BREEDS, POWERS, player};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::engine::{Dial, Magic, Power};
use crate::kits::realtime::def::clock;
use crate::kits::realtime::input::{Control, Controls};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::model::Game;
use crate::model::realtime::{Live, Point, Stick};
use crate::play::sentence;
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{Canvas, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::theme::Theme;

const ADVICE: &str = "Hold a key to move, or two for a diagonal. If your terminal cannot tell when a key \
                      comes up, you keep going until you turn or stop. Holding the mouse steers too. F9 mutes.";

pub const CONTROLS: Controls = Controls { keys, lead, click: None, advice: ADVICE };

fn keys() -> Vec<Binding<Control>> {
    let steer = |x, y, (label, name), keys| {
        bind(Control::Steer(x, y), label, keys).named(name).hinted("move")
    };
    vec![
        steer(-1, 0, ("Left", "left"), &[Key::Left, Char('a')]),
        steer(0, -1, ("Up", "up"), &[Key::Up, Char('w')]),
        steer(0, 1, ("Down", "down"), &[Key::Down, Char('s')]),
        steer(1, 0, ("Right", "right"), &[Key::Right, Char('d')]),
        bind(Control::Stop, "Stop", &[Char(' ')]).hinted("stop"),
    ]
}

fn lead(way: Point) -> Stick {
    if way.square() < i64::from(Point::PIXEL).pow(2) {
        Stick::default()
    } else {
        Stick::toward(way)
    }
}

pub fn gauges(magic: &Magic, theme: &Theme, columns: u16) -> [Line<'static>; 2] {
    let (view, is_roomy) = (magic.view(), columns >= 70);
    let label = |text: &str| Span::styled(format!(" {text} "), theme.dim);
    let number = |text: String| Span::styled(text, theme.number);
    let bar = |full: u16, length: u16, style| {
        [
            Span::styled("■".repeat(full.into()), style),
            Span::styled("·".repeat((length - full).into()), theme.border),
        ]
    };

    let (health, most) = (u32::from(view.health()), u32::from(view.most_health()));
    let tone = if health * 4 <= most || view.state.grace > 0 { theme.bad } else { theme.good };
    let mut top = Line::from(vec![label("Health"), number(format!("{health:<3}"))]);
    if is_roomy {
        top.extend(
            [Span::raw(" ")]
                .into_iter()
                .chain(bar((health * 20).div_ceil(most) as u16, 20, tone))
                .chain([Span::raw(" ")]),
        );
    }
    top.extend([
        label("Kills"),
        number(format!("{:<4}", view.kills())),
        label("Time"),
        number(format!("{:<6}", clock(magic.ticks()))),
    ]);

    let mut belt = Line::default();
    for &power in Power::ALL.iter().filter(|&&it| view.stacks(it) > 0) {
        let (look, steps) = (&POWERS[power as usize], if is_roomy { 3 } else { 1 });
        let name = if is_roomy { sentence(power.name()) + " " } else { look.letter.into() };
        belt.extend([
            Span::raw(" "),
            Span::styled(format!("{name}{}", view.stacks(power)), look.style(theme)),
            Span::raw(" "),
        ]);
        match magic.setting(Dial::Power(power)) {
            0 => belt.push_span(Span::styled(if is_roomy { "off" } else { "x" }, theme.dim)),
            _ => belt.extend(bar(view.readiness(power, steps + 1).min(steps), steps, theme.dim)),
        }
    }
    belt.push_span(" ");
    [top, belt]
}

pub fn draw_legend(canvas: &mut Canvas, area: Rect) -> u16 {
    let (mut rest, theme, own) = (area, canvas.theme, player(canvas.appearance));
    for figures in
        [&own, &BREEDS[0], &BREEDS[1], &BREEDS[2]].chunks((area.width / 18).clamp(1, 4).into())
    {
        let mut row = take_top(&mut rest, 3);
        for figure in figures {
            let mut cell = take_left(&mut row, 19);
            let middle = Point::new(7 * Point::PIXEL / 2, 5 * Point::PIXEL / 2);
            figure.draw(
                &mut WorldCanvas::still(canvas.reborrow(), take_left(&mut cell, 7)),
                middle,
                figure.colour,
            );
            canvas.text(
                take_top(&mut cell, 1),
                Span::styled(format!(" {}", figure.name), theme.title),
            );
            canvas.text(cell, Span::styled(format!(" {}", figure.habit), theme.dim));
        }
    }
    for (look, power) in POWERS.iter().zip(Power::ALL) {
        let chip = Span::styled(
            format!("[{}]", look.letter),
            Style::new().fg(look.colour).bg(theme.unseen).bold(),
        );
        let name = Span::styled(format!(" {:<10}", sentence(power.name())), theme.title);
        canvas.text(
            take_top(&mut rest, 1),
            Line::from(vec![chip, name, Span::styled(look.habit, theme.dim)]),
        );
    }
    rest.y - area.y
}
