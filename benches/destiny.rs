//! Measures Destiny Roll's balance: `cargo bench --bench destiny`.
//!
//! A bot plays the whole story with every team of three starting characters. The report says how
//! many battles and how much energy that takes, and which characters are in the best teams. Nothing
//! is timed, so the figures are the same on every machine.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let report = helo::bench::destiny_balance();
    writeln!(io::stdout(), "{}", report.join("\n"))
}
