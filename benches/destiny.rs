//! Measures Destiny Roll's balance: `cargo bench --bench destiny`.
//!
//! Bots play the first act with every team of three starting heroes, each level of the second act
//! with several tactics, and the whole second act with several ways of spending coins. Nothing is
//! timed, so the figures are the same on every machine.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let report = helo::bench::destiny_balance();
    writeln!(io::stdout(), "{}", report.join("\n"))
}
