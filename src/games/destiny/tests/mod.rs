//! Tests of Destiny Roll that need more than its engine.

mod files;
mod storage;
