//! How the scrollers look. Their screens are those of every [real-time game](crate::kits::realtime::tui).
//!
//!  A world is drawn in [`pixels`] or in [`letters`].

mod letters;
mod pixels;
mod scenery;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
pub use scenery::Scene;

use super::engine::{Actor, Role, World};
use crate::gfx::sheet::Sheet;
use crate::kits::realtime::def::clock;
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::model::realtime::{Point, TICKS};
use crate::play::sentence;
use crate::tui::canvas::{Canvas, take_left, take_top};
use crate::tui::theme::Theme;
use crate::tui::{Appearance, Colours, TileSet};

/// How one scroller looks.
pub struct ScrollerArt {
    /// For the help: the name of a sprite, and a few words about it.
    pub legend: &'static [(&'static str, &'static str)],
    /// The colours of each stretch of the course. After the last comes the first again.
    pub scenes: &'static [Scene],
    /// How many levels, or pieces of an endless course, each scene lasts.
    pub pieces_per_scene: usize,
}

pub static SPRITES: Sheet = Sheet::new(include_str!("../assets/sprites.txt"));

fn is_in_letters(look: &Appearance) -> bool {
    look.tiles == TileSet::Ascii || look.terminal.colours == Colours::None
}

/// The name of the sprite that shows an actor as it is now.
fn sprite_of<'a>(world: &'a World, actor: &Actor) -> &'a str {
    let (name, thing) = (world.rules.name_of(actor.symbol), world.rules.thing(actor.symbol));
    match thing {
        Some(thing) if actor.is_lurking(thing) => "warning",
        Some(thing)
            if thing.role == Role::Checkpoint && actor.home.x() <= world.state.checkpoint.x() =>
        {
            "passed"
        }
        _ if SPRITES.get(name).is_some() => name,
        _ => "unknown",
    }
}

/// Whether the player is shown in white, as they are when hurt and by turns afterwards.
fn is_flashing(world: &World) -> bool {
    world.state.lives == 0 || world.state.player.grace % 8 >= 5
}

pub fn counters(world: &World) -> Vec<(&'static str, i64)> {
    let (state, can_kill) = (&world.state, world.rules.player().shot.is_some());
    let always = [
        ("lives", state.lives.into()),
        ("points", state.points.into()),
        ("gold", state.gold.into()),
    ];
    always.into_iter().chain(can_kill.then_some(("kills", state.kills.into()))).collect()
}

pub fn draw(
    world: &World,
    world_canvas: &mut WorldCanvas,
    ghost: Option<Point>,
    art: &ScrollerArt,
) {
    let place = world.place() as usize / art.pieces_per_scene;
    let scene = &art.scenes[place % art.scenes.len()];
    match is_in_letters(world_canvas.canvas.appearance) {
        true => letters::draw(world_canvas, world, scene, ghost),
        false => pixels::draw(world_canvas, world, scene, ghost),
    }
}

pub fn gauges(world: &World, theme: &Theme, columns: u16) -> [Line<'static>; 2] {
    let is_roomy = columns >= 56;
    let figure = |name: &str, value: String| {
        [Span::styled(format!(" {name} "), theme.dim), Span::styled(value + " ", theme.number)]
    };
    let mut figures = counters(world).into_iter().map(|(name, value)| {
        figure(&sentence(if name == "points" { "score" } else { name }), value.to_string())
    });
    // In a narrow window the rest go below.
    let mut top = Line::from_iter(figures.by_ref().take(if is_roomy { 4 } else { 2 }).flatten());
    top.extend(figure("Time", clock(world.state.tick)));
    let mut bottom = Line::from_iter(figures.flatten());

    if let Some((_, boss, thing)) = world.cast().find(|(.., it)| it.role == Role::Boss) {
        let (most, length) = (usize::from(thing.armour) + 1, if is_roomy { 18 } else { 6 });
        let left = (most.saturating_sub(boss.hits.into()) * length).div_ceil(most);
        let bar = format!(" {}{} ", "■".repeat(left), "·".repeat(length - left));
        bottom.push_span(Span::styled(bar, theme.bad));
    }
    if let Some(levels) = world.rules.course().levels().filter(|_| is_roomy) {
        let name = world.terrain().name(world.place());
        bottom.push_span(Span::styled(
            format!(" {}/{levels} {name} ", world.place() + 1),
            theme.title,
        ));
    }
    for (power, &ticks) in &world.state.player.powers {
        let seconds = u32::from(ticks).div_ceil(TICKS);
        bottom
            .push_span(Span::styled(format!(" {} {seconds} ", sentence(power.name())), theme.good));
    }
    [top, bottom]
}

pub fn draw_legend(canvas: &mut Canvas, area: Rect, art: &ScrollerArt) -> u16 {
    let (mut rest, theme) = (area, canvas.theme);
    for entries in art.legend.chunks((area.width / 18).clamp(1, 4).into()) {
        let mut row = take_top(&mut take_top(&mut rest, 3), 2);
        for &(name, about) in entries {
            let mut cell = take_left(&mut row, 19);
            let mut world_canvas = WorldCanvas::still(canvas.reborrow(), take_left(&mut cell, 6));
            match is_in_letters(world_canvas.canvas.appearance) {
                true => letters::sprite(
                    &mut world_canvas,
                    name,
                    Point::new(3, 4).times(Point::PIXEL, 1),
                ),
                false => pixels::sample(&mut world_canvas, name),
            }
            let title = Span::styled(format!(" {}", sentence(name)), theme.title);
            canvas.text(take_top(&mut cell, 1), title);
            canvas.text(cell, Span::styled(format!(" {about}"), theme.dim));
        }
    }
    (rest.y - area.y).saturating_sub(1)
}
