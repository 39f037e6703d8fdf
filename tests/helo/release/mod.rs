//! What the first release promised to programs and scripts. These tests must pass in every release.

mod api;
mod transcripts;
