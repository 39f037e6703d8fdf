//! Has the linker put the code that the maze runs in one place.
//!
//! Linux pages a program in 64 KiB at a time. Scattered among the rest, the maze's functions would
//! bring in nearly all of it, and so start later and take more memory with every game that is added.
//! `front-door.txt` names them, and `trace` rewrites it. A name that is out of date does no harm.

use std::path::PathBuf;
use std::{env, fs, io};

const FUNCTIONS: &str = include_str!("front-door.txt");

#[expect(clippy::print_stdout, reason = "that is how Cargo is told things")]
fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let variable = |name| env::var(name).unwrap_or_default();
    // Not every linker reads scripts, so one that somebody has chosen is left alone.
    let is_usual_linker = variable("RUSTC_LINKER").is_empty()
        && !variable("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if variable("CARGO_CFG_TARGET_OS") == "linux"
        && variable("PROFILE") == "release"
        && is_usual_linker
    {
        let sections: String = FUNCTIONS
            .lines()
            .map(|name| format!(".text.{name}* .text.unlikely.{name}* "))
            .collect();
        let script = PathBuf::from(variable("OUT_DIR")).join("front-door.ld");
        fs::write(
            &script,
            format!(
                "SECTIONS {{ .text.maze : {{ *(.text .text.main .text.startup {sections}) }} }} INSERT BEFORE .text;"
            ),
        )?;
        println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    }
    Ok(())
}
