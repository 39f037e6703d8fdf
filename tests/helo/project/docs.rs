//! The code that the docs show is the code that the project has.

use std::fs;
use std::path::Path;

use crate::support::ROOT;

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The text without indentation or empty lines, since an excerpt may change those.
fn without_layout(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    lines.join("\n")
}

/// The contents of each Rust code block in a Markdown page.
fn rust_blocks(page: &str) -> Vec<&str> {
    let after_openings = page.split("```rust\n").skip(1);
    after_openings.map(|rest| rest.split_once("```").unwrap().0).collect()
}

#[test]
fn the_pages_show_the_examples_in_full() {
    for (page, example) in
        [("docs/bots.md", "examples/arena_bot.py"), ("docs/scripting.md", "examples/ci.sh")]
    {
        assert!(read(page).contains(&read(example)), "{page} differs from {example}");
    }
}

/// An excerpt's first line is a comment that names its file. `// ...` marks lines left out.
#[test]
fn every_excerpt_is_in_the_file_that_it_names() {
    for page_path in ["docs/design.md", "docs/adding-a-game.md"] {
        let page = read(page_path);
        let excerpts = rust_blocks(&page);
        assert!(!excerpts.is_empty(), "{page_path} has no excerpts");

        for excerpt in excerpts {
            let (first_line, code) = excerpt.split_once('\n').unwrap();
            let source_path = first_line.strip_prefix("// ").expect("an excerpt names its file");
            let source = without_layout(&read(source_path));
            let mut rest = source.as_str();
            for part in code.split("// ...").map(without_layout) {
                let Some((_, after)) = rest.split_once(&part) else {
                    panic!("{page_path} shows code that is not in {source_path}:\n{part}");
                };
                rest = after;
            }
        }
    }
}
