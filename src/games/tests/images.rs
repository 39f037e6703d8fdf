//! Tests of the real screens with images, and of the maze's animations.

use ratatui::layout::Rect;

use super::*;
use crate::gfx::colour::{is_light, to_rgb};
use crate::gfx::render::{ImagePainter, Protocol};
use crate::gfx::tile::FIGURES;
use crate::gfx::{Sheet, sheet};
use crate::testing::image_terminal::{ImageTerminal, Picture};

/// The size of a cell when a protocol is named and the terminal has given no size.
const CELL: (i32, i32) = ImageSupport::DEFAULT_CELL_SIZE;
const WINDOW: Rect = Rect::new(0, 0, 80, 24);

static MAZE_ART: Sheet =
    sheet!("../../kits/grid/assets/art/items.txt", "../../kits/grid/assets/art/effects.txt");

/// Returns preferences with which scenes are drawn as images.
pub fn with_images() -> PreferenceSources {
    let flags = [("graphics".into(), "kitty".into())].into();
    monochrome().for_player(terminal_with(ColourDepth::True, true), flags)
}

fn start(setup: Setup) -> TestRig {
    let mut rig = TestRig::with(with_images(), setup);
    rig.resize(WINDOW.width, WINDOW.height);
    rig
}

/// Starts a game on `map`, under the built-in `rules`.
fn start_on(rules: &str, map: &str) -> TestRig {
    let mut rig = start(Setup::with_map(Rules::named(rules).unwrap(), map.parse().unwrap()));
    rig.type_keys("\n").screen();
    rig
}

/// Returns what a new terminal shows after being sent the current frame.
fn picture(rig: &mut TestRig) -> Picture {
    let mut terminal = ImageTerminal::new(WINDOW, CELL);
    let frame = rig.app.frame();
    terminal.apply(&ImagePainter::new(Protocol::Kitty).paint(frame.images, frame.text, false));
    terminal.picture()
}

/// Returns the top left corner of each place where `picture` shows the whole of a sprite, at twice
/// its size.
fn find(picture: &Picture, sheet: &Sheet, name: &str) -> Vec<(i32, i32)> {
    let sprite = sheet.get(name).unwrap();
    let (width, height) = sprite.size();
    let mut opaque = Vec::new();
    for index in 0..width * height {
        let (x, y) = (index % width, index / width);
        if let Some(colour) = sprite.pixel(x, y) {
            opaque.push((2 * (y * picture.width + x), Some(to_rgb(colour))));
        }
    }

    // Each place also matches one pixel to the right and down, so only every second one is tried.
    let mut found = Vec::new();
    for y in (0..=picture.height - 2 * height).step_by(2) {
        for x in (0..=picture.width - 2 * width).step_by(2) {
            let start = y * picture.width + x;
            if opaque.iter().all(|&(offset, rgb)| picture.pixels[(start + offset) as usize] == rgb)
            {
                found.push((x, y));
            }
        }
    }
    found
}

#[test]
fn all_three_protocols_show_the_same_picture_from_screen_to_screen() {
    let mut rig = start(Setup::default());
    let protocols = [Protocol::Kitty, Protocol::Sixel, Protocol::Iterm];
    let mut terminals =
        protocols.map(|protocol| (ImagePainter::new(protocol), ImageTerminal::new(WINDOW, CELL)));

    // The start screen, a game, a move, the menu over it, and the help.
    for keys in ["", "\n", "d", "m", "\n?"] {
        let expected = picture(rig.type_keys(keys));
        assert!(expected.pixels.iter().any(Option::is_some));
        let frame = rig.app.frame();
        for (painter, terminal) in &mut terminals {
            terminal.apply(&painter.paint(frame.images, frame.text, false));
            assert_eq!(terminal.picture().first_difference(&expected), None, "{keys:?}");
        }
    }
}

#[test]
fn no_image_shows_in_a_cell_that_has_text() {
    let mut rig = start(Setup::default());
    let picture = picture(rig.type_keys("\nm").assert_shows("Paused"));
    let text = rig.app.frame().text;
    for cell in WINDOW.positions().filter(|&cell| text[cell].symbol() != " ") {
        let centre =
            (i32::from(cell.y) * CELL.1 + 10) * picture.width + i32::from(cell.x) * CELL.0 + 5;
        assert_eq!(picture.pixels[centre as usize], None, "{cell}");
    }
}

#[test]
fn the_whole_of_the_ruins_is_in_view_with_large_sprites() {
    let mut rig =
        start(Setup::generated(Rules::named("ruins").unwrap(), "0".parse().unwrap()).unwrap());
    let picture = picture(rig.type_keys("\n").assert_hides("Zoom"));
    assert_eq!(find(&picture, &FIGURES, "wanderer").len(), 1);
    assert_eq!(find(&picture, &MAZE_ART, "exit").len(), 1);
}

#[test]
fn the_player_walks_in_four_directions_and_then_the_screen_is_still() {
    let mut rig = start_on("classic", ". . . >\n. @ . .\n. . . .");
    let [(x, y)] = find(&picture(&mut rig), &FIGURES, "wanderer")[..] else { panic!() };

    // A tile is 40 pixels, and the first frame is already a quarter of the way.
    assert_eq!(find(&picture(rig.type_keys("d")), &FIGURES, "wanderer side 2"), [(x + 10, y)]);
    assert_eq!(find(&picture(rig.type_keys("w")), &FIGURES, "wanderer up 1"), [(x + 40, y - 10)]);
    assert_eq!(find(&picture(rig.type_keys("s")), &FIGURES, "wanderer down 2"), [(x + 40, y - 30)]);

    // Facing left, the sprite is mirrored.
    let facing_left = picture(rig.type_keys("a").run_for_millis(100));
    assert_eq!(find(&facing_left, &FIGURES, "wanderer side"), []);
    assert_eq!(rig.app.next_wake(), None);
}

#[test]
fn each_event_has_its_own_effect() {
    for (map, sheet, sprite) in [
        ("@ + >", &MAZE_ART, "heal 1"),
        ("@ ^ >", &MAZE_ART, "trap 1"),
        ("@ M >", &MAZE_ART, "slash 1"),
        ("@ $ >", &MAZE_ART, "coin"),
        ("@ > .", &FIGURES, "wanderer cheer"),
    ] {
        let mut rig = start_on("classic", &format!(". . .\n{map}"));
        assert_eq!(find(&picture(&mut rig), sheet, sprite), [], "{sprite}");

        // A number or a particle may cover a part of the sprite in some frames.
        rig.type_keys("d");
        let is_shown =
            (0..8).any(|_| !find(&picture(rig.run_for_millis(100)), sheet, sprite).is_empty());
        assert!(is_shown, "{sprite}");
    }
}

#[test]
fn the_result_waits_for_the_last_animation_but_a_key_does_not() {
    let mut rig = start_on("classic", ". . .\n@ > .");
    rig.type_keys("d").assert_hides("Play again").run_until_idle().assert_shows("Play again");

    // Here `r` is the result's key for Retry, pressed before the result has appeared.
    rig.type_keys("r").assert_shows("Steps 0").type_keys("dr").assert_shows("Steps 0");
}

#[test]
fn a_busy_server_shows_a_move_without_its_animation() {
    let mut rig = start_on("classic", ". . .\n@ . >");
    rig.app.set_host_busy(true);
    rig.type_keys("d").assert_shows("Steps 1");
    assert_eq!(rig.app.next_wake(), None);

    rig.app.set_host_busy(false);
    assert!(rig.type_keys("w").app.next_wake().is_some());
}

#[test]
fn the_result_shows_the_route_on_the_board_as_it_began() {
    let mut rig = start(Setup::default());
    rig.type_keys("\n").type_keys(WIN_142).run_until_idle().assert_shows("Yours, 18 steps");
    let picture = picture(&mut rig);
    assert_eq!(find(&picture, &MAZE_ART, "treasure").len(), 8);

    let best_route = rig.app.appearance().theme.good.fg.map(to_rgb);
    assert!(picture.pixels.iter().filter(|&&pixel| pixel == best_route).count() > 2_000);
}

#[test]
fn nothing_that_the_fog_hides_shows_in_an_image() {
    let pictures_on = |map| {
        let mut rig = start_on("fog", map);
        ["", "d", "d"].map(|keys| picture(rig.type_keys(keys).run_until_idle()).pixels)
    };
    // The two maps differ only behind the wall.
    assert!(
        pictures_on("@ . > # $ M ^\n. . . # . # +") == pictures_on("@ . > # # + .\n. . . # M $ .")
    );
}

#[test]
fn the_board_follows_the_light_theme_with_half_blocks() {
    let flags = [("theme".into(), "light".into())].into();
    let preferences = monochrome().for_player(terminal_with(ColourDepth::True, true), flags);
    let mut rig = TestRig::with(preferences, Setup::default());
    let earth = rig.app.appearance().theme.earth;
    assert!(is_light(earth));

    let cells = &rig.type_keys("\n").app.frame().text.content;
    assert!(cells.iter().filter(|cell| cell.bg == earth).count() > 500);
}
