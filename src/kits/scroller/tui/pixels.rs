//! Describes a world as a scene, from back to front.

use ratatui::style::Color;

use super::ground::Ground;
use super::pen::Pen;
use super::scenery::Scenery;
use super::{GHOST, best_marker, is_near_view, is_player_highlighted, marker_above, sprite_name};
use crate::gfx::render::Protocol;
use crate::gfx::{Bounds, Tint};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::kits::scroller::engine::{EFFECT_TICKS, EffectKind, Layout, Power, TILE, World};
use crate::model::realtime::Point;
use crate::tui::{Appearance, ColourDepth};

/// The colour of the player or an enemy that has just been hit, and of a crumbling platform.
const HIGHLIGHT: Tint = Tint::Solid(Color::from_u32(0xffffff));
/// How far below the player's feet the flame of a jet pack or a rocket ends.
const FLAME_LENGTH: i32 = 3 * Point::PIXEL;

/// The ticks for which each frame of an animation is shown.
const ACTOR_FRAME_TICKS: u32 = 6;
const PLAYER_FRAME_TICKS: u32 = 3;
const CRUMBLE_FRAME_TICKS: u32 = 2;
/// The player is at the peak of a jump while they are rising or falling more slowly than this.
const PEAK_SPEED: i32 = 180;

pub fn draw(canvas: &mut WorldCanvas, world: &World, scenery: &Scenery, ghosts: &[Point]) {
    let appearance = canvas.appearance;
    let is_animated = appearance.preference("animation") != "off";
    let is_second_frame = is_animated && is_odd_frame(world.state.tick, 2 * ACTOR_FRAME_TICKS);
    let layout = world.layout();
    let mut pen = Pen::new(canvas);

    // With only sixteen colours, the sky would be as bright as the player.
    if appearance.backdrop.is_some() && appearance.terminal.colours > ColourDepth::Ansi {
        let scrolls = is_animated && can_scroll_backdrop(appearance);
        let camera = if scrolls { world.camera() } else { Point::default() };
        scenery.draw_backdrop(&mut pen, appearance, layout, layout.view_size(), camera);
    }

    pen.look_from(world.camera());
    pen.wrap_width = (layout == Layout::Tower).then_some(layout.view_size().x());
    let ground = Ground::in_view(world, is_animated);
    ground.draw_behind(&mut pen, scenery, is_second_frame);
    if let Some(feet) = best_marker(world) {
        pen.draw_named("best", is_second_frame, feet);
    }
    draw_actors(&mut pen, world, is_animated);
    ground.draw_in_front(&mut pen, scenery);

    let hero = appearance.character.name;
    for &feet in ghosts.iter().filter(|&&feet| is_near_view(world, feet)) {
        if let Some(texture) = pen.texture(&format!("{hero} stand")) {
            pen.draw(texture.tinted(Tint::Solid(GHOST)), feet);
        }
    }
    draw_player(&mut pen, world, hero, is_animated);
    if let Some(position) = marker_above(world) {
        pen.draw_named("above", false, position);
    }
    if is_animated {
        draw_effects(&mut pen, world);
    }
    draw_flood(&mut pen, world, is_second_frame);
}

/// Sixel and iTerm2 cannot move a picture, so a backdrop that scrolled would have to be sent again
/// in every frame.
fn can_scroll_backdrop(appearance: &Appearance) -> bool {
    appearance.image_mode().is_none_or(|mode| mode.protocol == Protocol::Kitty)
}

fn is_odd_frame(ticks: u32, ticks_per_frame: u32) -> bool {
    ticks / ticks_per_frame % 2 == 1
}

fn draw_actors(pen: &mut Pen, world: &World, is_animated: bool) {
    for active in world.active_actors() {
        let actor = active.actor;
        let Some(name) = sprite_name(world, &active) else { continue };
        let is_second_frame = is_animated && is_odd_frame(actor.age, ACTOR_FRAME_TICKS);
        let Some(texture) = pen.frame(&name, is_second_frame) else { continue };

        let is_blinking = actor
            .crumble_timer
            .is_some_and(|ticks| !is_odd_frame(ticks.into(), CRUMBLE_FRAME_TICKS));
        let tint = if actor.flinch_ticks > 0 || is_blinking { HIGHLIGHT } else { Tint::None };
        // The sprites in the sheet face left.
        pen.draw(texture.mirrored(!actor.body.faces_left).tinted(tint), actor.body.position);
    }
}

/// Returns the frame of the player's run or jump.
fn pose(world: &World, is_animated: bool) -> &'static str {
    let state = &world.state;
    let velocity = state.player.body.velocity;
    let has_just_died = state.respawn_timer > 0 && state.player.invulnerable_ticks > 0;
    let stride = (state.tick / PLAYER_FRAME_TICKS % 4) as usize;

    if has_just_died {
        "hurt"
    } else if world.is_grounded() || state.tick == 0 {
        let is_running = is_animated && velocity.x() != 0 && state.respawn_timer == 0;
        if is_running { ["run 1", "run 2", "run 3", "run 4"][stride] } else { "stand" }
    } else if velocity.y() < -PEAK_SPEED {
        "jump"
    } else if velocity.y() > PEAK_SPEED {
        "fall"
    } else {
        "peak"
    }
}

/// Draws the player or their vehicle, in front of any flame, jet pack or shield that they have.
fn draw_player(pen: &mut Pen, world: &World, hero: &str, is_animated: bool) {
    let player = &world.state.player;
    let feet = player.body.position;
    let is_second_frame = is_animated && is_odd_frame(world.state.tick, PLAYER_FRAME_TICKS);

    let vehicle = player.vehicle.and_then(|symbol| {
        pen.frame(&format!("{} ride", world.rules.sprite_name(symbol)), is_second_frame)
    });
    if vehicle.is_none() {
        if world.is_thrusting() {
            pen.draw_named("flame", is_second_frame, feet + Point::new(0, FLAME_LENGTH));
        }
        if world.layout() == Layout::Track {
            pen.draw_named("pack", false, feet);
        }
    }
    if player.has_power(Power::Shield) {
        pen.draw_named("bubble", false, feet);
    }

    let on_foot = || pen.texture(&format!("{hero} {}", pose(world, is_animated)));
    let Some(texture) = vehicle.or_else(on_foot) else { return };
    let tint = if is_player_highlighted(world) { HIGHLIGHT } else { Tint::None };
    // These sprites face right.
    let texture = texture.mirrored(player.body.faces_left).upside_down(player.is_flipped);
    pen.draw(texture.tinted(tint), feet);
}

fn draw_effects(pen: &mut Pen, world: &World) {
    for effect in &world.effects.active {
        let (name, frame_count) = match effect.kind {
            EffectKind::Dust => ("dust", 3),
            EffectKind::Sparks => ("sparks", 3),
            EffectKind::Glitter => ("glitter", 3),
            EffectKind::Splash => ("splash", 3),
            EffectKind::Explosion => ("explosion", 4),
        };
        let frame = effect.age * frame_count / EFFECT_TICKS + 1;
        let Some(texture) = pen.texture(&format!("{name} {frame}")) else { continue };
        if effect.kind == EffectKind::Dust {
            pen.draw(texture, effect.position);
        } else {
            pen.draw_centred(texture, effect.position);
        }
    }
}

fn draw_flood(pen: &mut Pen, world: &World, is_second_frame: bool) {
    let Some(surface_y) = world.flood_surface() else { return };
    let view = pen.scene.bounds();
    let (_, top) = pen.to_pixel(Point::new(0, surface_y));
    let (_, depths_top) = pen.to_pixel(Point::new(0, surface_y + TILE));

    if let Some(surface) = pen.frame("flood top", is_second_frame) {
        pen.scene.tile_from(surface, Bounds { y: top, height: depths_top - top, ..view }, (0, top));
    }
    if let Some(depths) = pen.texture("flood tile") {
        let area = Bounds { y: depths_top, height: view.bottom() - depths_top, ..view };
        pen.scene.tile_from(depths, area, (0, depths_top));
    }
}

/// Draws one sprite at `feet`, for a legend.
pub fn draw_thumbnail(canvas: &mut WorldCanvas, name: &str, feet: Point) {
    Pen::new(canvas).draw_named(name, false, feet);
}
