//! Tests of the store as a whole. Smaller tests are next to the code that they test.

mod contract;
mod fixtures;
mod parsers;
mod scores;
