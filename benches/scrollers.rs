//! Measures the scrollers' balance: `cargo bench --bench scrollers`.
//!
//! A clumsy bot plays Ruin Runner's levels, blind rhythms fight its bosses, and a perfect bot plays
//! five minutes of Scrap Jet and Tower Hop.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    writeln!(io::stdout(), "{}", helo::bench::scroller_balance().join("\n"))
}
