//! Plays a few moves in a real xterm and a real kitty, and checks the pictures that they show.

use std::process::Stdio;

use crate::support::Sandbox;
use crate::support::pty::{Process, eventually};
use crate::support::x_display::{Sprite, XDisplay};

const FIGURES: &str = "assets/art/figures.txt";
const ITEMS: &str = "src/kits/grid/assets/art/items.txt";

/// Runs Helo, says so once it has ended, and then keeps the terminal open.
const SCRIPT: &str = "$HELO --seed 1 -d 0 --mute; touch ended; exec cat";

/// Starts `program`, which must be given `arguments` and then the command that it is to run.
fn play_in(program: &str, arguments: &str) {
    let sandbox = Sandbox::new();
    let display = XDisplay::start(&sandbox);
    let mut command = display.command(program);
    command.args(arguments.split_whitespace()).args(["sh", "-c", SCRIPT]).stderr(Stdio::null());
    // Kitty needs OpenGL, for which there is no graphics card.
    let _terminal = Process(command.env("LIBGL_ALWAYS_SOFTWARE", "1").spawn().unwrap());

    let treasure = Sprite::read(ITEMS, "treasure");
    let wait_for = |sprite: &Sprite, count: usize| {
        let mut found = Vec::new();
        eventually(|| {
            found = display.find(sprite);
            found.len() == count
        });
        found
    };

    // A corner of the logo shows that Helo has found out about the terminal's images by itself.
    wait_for(&Sprite::read("assets/art/logo.txt", "logo").top_left_corner(), 1);
    display.input(&format!("search --onlyvisible --class {program} windowfocus --sync"));
    display.input("key Return");
    wait_for(&treasure, 8);
    let (x, y) = wait_for(&Sprite::read(FIGURES, "wanderer"), 1)[0];

    // One step to the right gives the width of a tile, and a click on the next tile takes another.
    let facing_right = Sprite::read(FIGURES, "wanderer side");
    display.input("key Right");
    eventually(
        || matches!(display.find(&facing_right)[..], [(new_x, new_y)] if new_x >= x + 32 && new_y == y),
    );
    let tile_width = display.find(&facing_right)[0].0 - x;
    // The pointer is moved away again, because it is part of the picture.
    display.input(&format!(
        "mousemove {} {} click 1 mousemove 0 0",
        x + 2 * tile_width + 16,
        y + 16
    ));
    eventually(|| display.find(&facing_right) == [(x + 2 * tile_width, y)]);
    // That tile had a treasure.
    let treasures = wait_for(&treasure, 7);

    // The help covers the board, and has one treasure in its legend.
    display.input("key F1");
    wait_for(&treasure, 1);
    display.input("key q ctrl+l");
    eventually(|| display.find(&treasure) == treasures);

    display.input("key q");
    eventually(|| sandbox.path("ended").exists());
    wait_for(&treasure, 0);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xterm"]
fn xterm_shows_the_game_with_sixel() {
    play_in("xterm", "-ti vt340 -u8 -fa DejaVuSansMono -fs 12 -geometry 80x24+0+0 -e");
}

#[test]
#[ignore = "needs Xvfb, xdotool and kitty"]
fn kitty_shows_the_game_with_its_own_protocol() {
    // The size of the sprites depends on the font, so the machine's default is not used.
    let font = "-o font_family=DejaVuSansMono -o font_size=12";
    let size =
        "-o remember_window_size=no -o initial_window_width=80c -o initial_window_height=24c";
    play_in("kitty", &format!("--config NONE {font} {size}"));
}
