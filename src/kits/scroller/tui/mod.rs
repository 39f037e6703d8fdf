//! How the scrollers look. Their screens are those of every [real-time game](crate::kits::realtime::tui).
//!
//! What is each game's own is in [`skins`]. A world is drawn in [`pixels`] or in [`letters`].

mod letters;
mod pixels;
mod scenery;
mod skins;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use skins::Skinned;

use super::engine::{Actor, Role, Scroller, World};
use crate::gfx::sheet::Sheet;
use crate::kits::realtime::play::{RealTimeInfo, clock};
use crate::kits::realtime::tui::{Controls, RealTimeUi, WorldCanvas};
use crate::model::Game;
use crate::model::realtime::{Live, Point, TICKS};
use crate::play::{MusicId, sentence};
use crate::tui::art::Picture;
use crate::tui::canvas::{Canvas, take_left, take_top};
use crate::tui::games::GameCard;
use crate::tui::theme::Theme;
use crate::tui::{Appearance, Colours, TileSet};

static SPRITES: Sheet = Sheet::new(include_str!("../assets/sprites.txt"));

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

impl<K: Skinned> RealTimeUi for Scroller<K> {
    const TUNES: [MusicId; 2] = [K::TUNE; 2];
    const GOAL: &'static str = K::GOAL;
    const CONTROLS: Controls = K::CONTROLS;

    fn card() -> &'static GameCard {
        &K::art().0
    }

    fn logos() -> [&'static Picture; 2] {
        K::art().1.each_ref()
    }

    fn draw_scene(canvas: &mut Canvas) {
        K::SCENES[0].fill(canvas);
    }

    fn world(&self) -> Point {
        self.view().layout().view()
    }

    fn focus(&self) -> Point {
        self.position() - self.view().camera()
    }

    fn draw(&self, world_canvas: &mut WorldCanvas, ghost: Option<Point>) {
        let world = self.view();
        let place = world.place() as usize / K::PIECES_TO_A_SCENE;
        let scene = &K::SCENES[place % K::SCENES.len()];
        match is_in_letters(world_canvas.canvas.appearance) {
            true => letters::draw(world_canvas, world, scene, ghost),
            false => pixels::draw(world_canvas, world, scene, ghost),
        }
    }

    fn gauges(&self, theme: &Theme, columns: u16) -> [Line<'static>; 2] {
        let (world, is_roomy) = (self.view(), columns >= 56);
        let figure = |name: &str, value: String| {
            [Span::styled(format!(" {name} "), theme.dim), Span::styled(value + " ", theme.number)]
        };
        let mut figures = self.counters().into_iter().map(|(name, value)| {
            figure(&sentence(if name == "points" { "score" } else { name }), value.to_string())
        });
        // In a narrow window the rest go below.
        let mut top =
            Line::from_iter(figures.by_ref().take(if is_roomy { 4 } else { 2 }).flatten());
        top.extend(figure("Time", clock(self.ticks())));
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
            bottom.push_span(Span::styled(
                format!(" {} {seconds} ", sentence(power.name())),
                theme.good,
            ));
        }
        [top, bottom]
    }

    fn draw_legend(canvas: &mut Canvas, area: Rect) -> u16 {
        let (mut rest, theme) = (area, canvas.theme);
        for entries in K::LEGEND.chunks((area.width / 18).clamp(1, 4).into()) {
            let mut row = take_top(&mut take_top(&mut rest, 3), 2);
            for &(name, about) in entries {
                let mut cell = take_left(&mut row, 19);
                let mut world_canvas =
                    WorldCanvas::still(canvas.reborrow(), take_left(&mut cell, 6));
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kits::scroller::engine::{RuinRunner, ScrapJet, TowerHop};

    fn names<K: Skinned>() -> Vec<String> {
        let rules = K::rules("classic").unwrap();
        let things = ('!'..='~').map(|it| rules.name_of(it)).filter(|it| !it.is_empty());
        things.chain(K::LEGEND.iter().map(|it| it.0)).map(Into::into).collect()
    }

    #[test]
    fn everything_has_a_sprite_in_pixels_and_in_letters() {
        let special = ["warning", "passed", "unknown", "puff"].map(String::from).into();
        for name in
            [names::<RuinRunner>(), names::<ScrapJet>(), names::<TowerHop>(), special].concat()
        {
            assert!(SPRITES.get(&name).is_some_and(|it| it.size().1 > 0), "{name}");
            assert!(SPRITES.rows(&format!("{name} in letters")).next().is_some(), "{name}");
        }
    }
}
