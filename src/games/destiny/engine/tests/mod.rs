//! Tests of the rules, which need no files and no screens.

mod abilities;
mod balance;
mod economy;
mod endings;
mod fixtures;
mod habits;
mod player;
mod progress;
mod turns;
