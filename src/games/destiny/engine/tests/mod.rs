//! Tests of the rules, which need no files and no screens.

mod balance;
mod progress;
mod turns;
