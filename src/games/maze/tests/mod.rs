//! Tests of the maze that need more than its engine.

mod files;
