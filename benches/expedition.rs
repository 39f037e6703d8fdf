//! Expedition's depth, balance and speed, as its bots show them.
//!
//! ```sh
//! cargo bench --bench expedition                   # speed, and each bot on 500 seeds
//! cargo bench --bench expedition -- depth 100      # the same on fewer seeds
//! cargo bench --bench expedition -- items 200 wanderer [ID...]
//! ```

#![allow(clippy::print_stdout)]

use std::time::Instant;

use helo::bench::expedition;

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let argument = |index: usize| arguments.get(index).map(String::as_str);
    let seeds = argument(1).map_or(500, |count| count.parse().expect("a number of seeds"));
    let mut print = |line| println!("{line}");

    if argument(0) == Some("items") {
        let ids = arguments.get(3..).unwrap_or_default();
        expedition::report_items(seeds, argument(2).unwrap_or("wanderer"), ids, &mut print);
    } else {
        print_speed();
        expedition::report_depth(seeds, &mut print);
    }
}

fn print_speed() {
    let start = Instant::now();
    let timings = expedition::time_turns(20, &|| start.elapsed());
    for (name, mut times) in ["a turn", "a move of auto"].into_iter().zip(timings) {
        times.sort_unstable();
        let percentile = |percent: usize| times[(times.len() - 1) * percent / 100];
        println!(
            "{name}: median {:.1?}, p99 {:.1?}, worst {:.1?}",
            percentile(50),
            percentile(99),
            percentile(100)
        );
    }
}
