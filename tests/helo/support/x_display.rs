//! Runs a real terminal on a display that has no monitor, and looks for sprites on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::pty::Process;
use super::{ROOT, Sandbox};

type Rgb = [u8; 3];

/// The most by which a colour may differ from the palette's. Sixel rounds it to whole percent.
const TOLERANCE: u8 = 3;

/// An Xvfb server. Dropping it ends the server.
pub struct XDisplay<'a> {
    sandbox: &'a Sandbox,
    /// The value of `DISPLAY`.
    name: String,
    _server: Process,
}

impl<'a> XDisplay<'a> {
    /// Starts a server on a free display. It keeps its pixels in a file in the sandbox.
    pub fn start(sandbox: &'a Sandbox) -> Self {
        let mut command = sandbox.command_for("Xvfb");
        command.args(
            "-displayfd 1 -nolisten tcp -noreset -dpi 96 -screen 0 1000x640x24 -fbdir .".split(' '),
        );
        let mut server =
            Process(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());

        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { sandbox, name: format!(":{}", number.trim()), _server: server }
    }

    /// Builds a command that runs a program on this display.
    pub fn command(&self, program: &str) -> Command {
        let mut command = self.sandbox.command_for(program);
        command.env("DISPLAY", &self.name).env("HOME", self.sandbox.path(""));
        command
    }

    /// Uses the keyboard or the mouse. `arguments` are those of `xdotool`.
    pub fn input(&self, arguments: &str) {
        let status =
            self.command("xdotool").args(arguments.split(' ')).stdout(Stdio::null()).status();
        assert!(status.unwrap().success(), "xdotool {arguments}");
    }

    /// Returns the top left corner of each place that shows the whole of `sprite`, at twice its
    /// size.
    pub fn find(&self, sprite: &Sprite) -> Vec<(usize, usize)> {
        // The file is an X Window Dump: a header of 32-bit numbers, a colour map, and the pixels.
        let dump = fs::read(self.sandbox.path("Xvfb_screen0")).unwrap();
        let field =
            |index: usize| u32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap()) as usize;
        let width = field(4);
        let height = field(5);
        let pixels = &dump[field(0) + 12 * field(19)..];
        let is_colour = |x: usize, y: usize, [red, green, blue]: Rgb| {
            let shown = &pixels[4 * (y * width + x)..];
            shown[2].abs_diff(red) <= TOLERANCE
                && shown[1].abs_diff(green) <= TOLERANCE
                && shown[0].abs_diff(blue) <= TOLERANCE
        };

        // Checking two opposite corners of each enlarged pixel leaves one match for each sprite.
        let mut found = Vec::new();
        for top in 0..height - 2 * Sprite::MAX_SIDE {
            for left in 0..width - 2 * Sprite::MAX_SIDE {
                let is_shown = |&(x, y, rgb): &(usize, usize, Rgb)| {
                    is_colour(left + 2 * x, top + 2 * y, rgb)
                        && is_colour(left + 2 * x + 1, top + 2 * y + 1, rgb)
                };
                if sprite.0.iter().all(is_shown) {
                    found.push((left, top));
                }
            }
        }
        found
    }
}

/// The `x`, the `y` and the colour of each opaque pixel of a sprite.
pub struct Sprite(Vec<(usize, usize, Rgb)>);

impl Sprite {
    const MAX_SIDE: usize = 20;

    /// Reads the sprite `name` from the project's sheet at `path`.
    pub fn read(path: &str, name: &str) -> Self {
        let palette = fs::read_to_string(format!("{ROOT}/assets/palette.txt")).unwrap();
        let colour_of = |letter: char| {
            let line = palette.lines().find(|line| line.starts_with(&format!("{letter} ")))?;
            let [_, red, green, blue] = u32::from_str_radix(&line[2..8], 16).unwrap().to_be_bytes();
            Some([red, green, blue])
        };

        let sheet = fs::read_to_string(format!("{ROOT}/{path}")).unwrap();
        let (_, rest) = sheet.split_once(&format!("[{name}]\n")).unwrap();
        let mut pixels = Vec::new();
        for (y, row) in rest.lines().take_while(|row| !row.is_empty()).enumerate() {
            for (x, letter) in row.chars().enumerate() {
                pixels.extend(colour_of(letter).map(|rgb| (x, y, rgb)));
            }
        }
        Self(pixels)
    }

    /// Returns as much of a large sprite as can be searched for.
    pub fn top_left_corner(mut self) -> Self {
        self.0.retain(|&(x, y, _)| x < Self::MAX_SIDE && y < Self::MAX_SIDE);
        self
    }
}
