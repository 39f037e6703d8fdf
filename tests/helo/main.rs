//! Tests that run the real `helo` program, through pipes, pseudo-terminals and ssh.
//!
//! They are all in one test binary, so that linking happens only once. Start with `support`, which
//! has the sandbox that every test uses. Tests that need other programs or root are ignored by
//! default, and `.ci/run` runs them.

#![allow(clippy::unwrap_used, reason = "in a test's helper, a panic is the right way to fail")]

#[cfg(unix)]
mod arcade;
#[cfg(unix)]
mod arena;
mod bots;
#[cfg(unix)]
mod connections;
#[cfg(all(feature = "mongodb", feature = "serve"))]
mod database;
#[cfg(all(unix, feature = "mongodb"))]
mod database_setups;
#[cfg(unix)]
mod destiny;
#[cfg(unix)]
mod disks;
mod expedition;
mod exports;
mod fairness;
mod formats;
mod gauntlet;
#[cfg(feature = "serve")]
mod hosting;
#[cfg(unix)]
mod images;
mod improving;
mod inputs;
mod json;
mod magic;
mod project;
#[cfg(unix)]
mod races;
#[cfg(target_os = "linux")]
mod real_terminals;
mod release;
mod replays;
mod saves;
mod scores;
#[cfg(unix)]
mod screen;
#[cfg(feature = "serve")]
mod scripts;
mod scrollers;
#[cfg(unix)]
mod servers;
#[cfg(target_os = "linux")]
mod sound;
mod support;
#[cfg(unix)]
mod survival;
#[cfg(unix)]
mod terminals;
mod text;
