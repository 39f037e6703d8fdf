//! Tests every renderer by decoding its output, and comparing that with the scene.

use proptest::prelude::*;
use ratatui::style::Color;

use super::*;
use crate::gfx::colour::to_rgb;
use crate::gfx::{Bounds, Scene, Sprite, Texture};
use crate::testing::image_terminal::{ImageTerminal, Picture};
use crate::testing::seeded;

const PROTOCOLS: [Protocol; 3] = [Protocol::Kitty, Protocol::Sixel, Protocol::Iterm];
const WINDOW: Rect = Rect::new(0, 0, 12, 7);
/// The scenes leave the window's first column and last row free.
const AREA: Rect = Rect::new(1, 0, 11, 6);
/// An odd height makes sixel's bands straddle the cells.
const CELL: (i32, i32) = (7, 13);

/// One step in drawing a frame.
#[derive(Clone, Debug)]
enum Step {
    /// Covers `bounds` with copies of a sprite.
    Tile { sprite: usize, scale: i32, is_mirrored: bool, bounds: Bounds },
    /// Covers some cells with text.
    Popup(Rect),
}

/// Returns one of several small sprites, each of its own size and colours, and with some holes.
fn sprite(number: usize) -> Sprite {
    let side = 2 + number as i32;
    Sprite::from_fn((side, side + 1), |x, y| {
        let is_hole = number > 0 && (x + 2 * y) % 5 == 0;
        (!is_hole).then_some(Color::Rgb(x as u8 * 40, y as u8 * 30, number as u8 * 60))
    })
}

fn any_step() -> impl Strategy<Value = Step> {
    let any_bounds = (-20..80, -20..80, 1..90, 1..90).prop_map(|(x, y, width, height)| Bounds {
        x,
        y,
        width,
        height,
    });
    prop_oneof![
        4 => (0..4_usize, 1..4, any::<bool>(), any_bounds)
            .prop_map(|(sprite, scale, is_mirrored, bounds)| {
                Step::Tile { sprite, scale, is_mirrored, bounds }
            }),
        1 => (0..12_u16, 0..7_u16, 1..6_u16, 1..4_u16)
            .prop_map(|(x, y, width, height)| Step::Popup(Rect::new(x, y, width, height))),
    ]
}

/// Returns a scene with the tiles of `step`, unless it is a popup.
fn scene_of(step: &Step, cell_size: (i32, i32)) -> Scene {
    let mut scene = Scene::new(AREA, cell_size);
    if let Step::Tile { sprite: number, scale, is_mirrored, bounds } = *step {
        let texture = Texture::new(&sprite(number)).scaled(scale).mirrored(is_mirrored);
        scene.tile_from(texture, bounds, bounds.top_left());
    }
    scene
}

/// Works out what `steps` should look like, one pixel at a time and without any of the renderers.
fn expected_picture(steps: &[Step], cell_size: (i32, i32)) -> Picture {
    let (width, height) = Bounds::of_cells(WINDOW, cell_size).size();
    let area = Bounds::of_cells(AREA, cell_size);
    let mut pixels = vec![None; (width * height) as usize];
    for step in steps {
        let (covered, source) = match *step {
            Step::Popup(cells) => (Bounds::of_cells(cells.intersection(WINDOW), cell_size), None),
            Step::Tile { sprite: number, scale, is_mirrored, bounds } => {
                let bounds = bounds.shifted(area.top_left());
                (bounds.intersection(area), Some((sprite(number), scale, is_mirrored, bounds)))
            }
        };
        for y in covered.y..covered.bottom() {
            for x in covered.x..covered.right() {
                let pixel = &mut pixels[(y * width + x) as usize];
                let Some((sprite, scale, is_mirrored, bounds)) = &source else {
                    *pixel = None;
                    continue;
                };
                let (sprite_width, sprite_height) = sprite.size();
                let column = (x - bounds.x) / scale % sprite_width;
                let column = if *is_mirrored { sprite_width - 1 - column } else { column };
                *pixel = sprite
                    .pixel(column, (y - bounds.y) / scale % sprite_height)
                    .map(to_rgb)
                    .or(*pixel);
            }
        }
    }
    Picture { width, height, pixels }
}

fn layer_of(steps: &[Step]) -> (ImageLayer, Buffer) {
    let mut text = Buffer::empty(WINDOW);
    let mut layer = ImageLayer::new(WINDOW, Some(CELL));
    for step in steps {
        match *step {
            Step::Popup(cells) => layer.cover(cells),
            Step::Tile { .. } => layer.add_scene(scene_of(step, CELL), &mut text),
        }
    }
    (layer, text)
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Each frame replaces one step of the one before, so most of the picture stays as it was.
    #[test]
    fn a_terminal_ends_up_showing_each_frame(
        mut steps in prop::collection::vec(any_step(), 6),
        changes in prop::collection::vec((0..6_usize, any_step()), 4),
    ) {
        let mut terminals = PROTOCOLS.map(|protocol| {
            (protocol, ImagePainter::new(protocol), ImageTerminal::new(WINDOW, CELL))
        });
        for (index, step) in changes {
            steps[index] = step;
            let (layer, text) = layer_of(&steps);
            let expected = expected_picture(&steps, CELL);
            for (protocol, painter, terminal) in &mut terminals {
                terminal.apply(&painter.paint(&layer, &text, false));
                let difference = terminal.picture().first_difference(&expected);
                prop_assert_eq!(difference, None, "{:?}", protocol);
                prop_assert_eq!(painter.paint(&layer, &text, false).output, "");
            }
        }
    }

    #[test]
    fn half_blocks_show_the_scene(mut steps in prop::collection::vec(any_step(), 12)) {
        steps.retain(|step| matches!(step, Step::Tile { .. }));
        let mut text = Buffer::empty(WINDOW);
        for step in &steps {
            let scene = scene_of(step, Scene::HALF_BLOCKS);
            draw_with_blocks(&scene, &mut text, BlockStyle::HalfBlocks);
        }

        let expected = expected_picture(&steps, Scene::HALF_BLOCKS);
        for position in WINDOW.positions() {
            let cell = &text[position];
            let halves = match cell.symbol() {
                "▀" => [cell.fg, cell.bg],
                "▄" => [cell.bg, cell.fg],
                _ => [cell.bg, cell.bg],
            };
            for (y, colour) in (2 * position.y..).zip(halves) {
                let shown = (colour != Color::Reset).then(|| to_rgb(colour));
                prop_assert_eq!(shown, expected.pixels[usize::from(y * WINDOW.width + position.x)]);
            }
        }
    }
}

/// Returns a layer that has just `texture`, at `x` pixels from the left of `window`.
fn one_sprite(window: Rect, texture: Texture, x: i32) -> (ImageLayer, Buffer) {
    let mut text = Buffer::empty(window);
    let mut layer = ImageLayer::new(window, Some(CELL));
    let mut scene = Scene::new(window, CELL);
    scene.sprite(texture, (x, 0));
    layer.add_scene(scene, &mut text);
    (layer, text)
}

#[test]
fn kitty_moves_a_sprite_with_one_command_and_frees_it_at_the_end() {
    let mut painter = ImagePainter::new(Protocol::Kitty);
    let mut terminal = ImageTerminal::new(WINDOW, CELL);
    let mut paint_at = |x| {
        let (layer, text) = one_sprite(WINDOW, Texture::new(&sprite(1)), x);
        painter.paint(&layer, &text, false)
    };
    terminal.apply(&paint_at(0));
    assert_eq!(paint_at(9).output, "\x1b[1;2H\x1b_Ga=p,i=1,p=1,z=1,X=2,C=1,q=2\x1b\\");

    assert_eq!(terminal.images.len(), 1);
    terminal.process(&painter.remove_images());
    assert_eq!(terminal.images.len(), 0);
}

#[test]
fn kitty_is_not_left_holding_every_image_that_it_was_ever_sent() {
    let mut painter = ImagePainter::new(Protocol::Kitty);
    let mut terminal = ImageTerminal::new(WINDOW, CELL);
    for rgb in 0..700 {
        let (layer, text) = one_sprite(WINDOW, Texture::plain(Color::from_u32(rgb)), 0);
        terminal.apply(&painter.paint(&layer, &text, true));
    }
    assert_eq!(terminal.images.len(), 100);
    assert_eq!(terminal.picture().pixels[0], Some(to_rgb(Color::from_u32(699))));
}

#[test]
fn a_wide_picture_with_too_many_colours_arrives_whole_in_the_nearest_ones() {
    let window = Rect::new(0, 0, 160, 2);
    let size = (160 * CELL.0, CELL.1);
    // Beyond the 255th column, each colour is one step of blue away from an earlier one.
    let colour_at = |x: i32| Color::Rgb((x % 255) as u8, 0, u8::from(x >= 255));
    let sprite = Sprite::from_fn(size, |x, _| Some(colour_at(x)));
    let (layer, text) = one_sprite(window, Texture::new(&sprite), 0);

    for protocol in PROTOCOLS {
        let mut terminal = ImageTerminal::new(window, CELL);
        terminal.apply(&ImagePainter::new(protocol).paint(&layer, &text, true));
        for (x, shown) in (0..size.0).zip(terminal.picture().pixels) {
            let [red, _, _] = to_rgb(colour_at(x));
            assert!(shown.unwrap()[0].abs_diff(red) <= 2, "{protocol:?} at {x}");
        }
    }
}
