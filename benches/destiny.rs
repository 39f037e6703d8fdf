//! Destiny Roll's balance: `cargo bench --bench destiny`.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    writeln!(io::stdout(), "{}", helo::bench::destiny_balance().join("\n"))
}
