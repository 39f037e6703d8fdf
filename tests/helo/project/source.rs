//! Reads the source files, and finds the full path of everything that each one refers to.

use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use walkdir::WalkDir;

use crate::support::ROOT;

/// A path from the crate's root, as in `["tui", "app", "App"]`.
pub type FullPath = Vec<String>;

pub struct SourceFile {
    /// Relative to `src`, as in `tui/tabs.rs`.
    pub name: String,
    pub text: String,
    pub module: FullPath,
    /// Every path that starts with `crate`, `super` or a child module, in imports and in code.
    pub paths: Vec<FullPath>,
}

/// Every Rust file under `src`.
pub fn all() -> Vec<SourceFile> {
    let root = Path::new(ROOT).join("src");
    let mut files = Vec::new();
    for entry in WalkDir::new(&root).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            files.push(SourceFile::new(&name, &fs::read_to_string(&path).unwrap()));
        }
    }
    files
}

impl SourceFile {
    pub fn new(name: &str, text: &str) -> Self {
        let parts = name.trim_end_matches(".rs").split('/');
        let module: FullPath =
            parts.filter(|part| !["mod", "lib", "main"].contains(part)).map(String::from).collect();
        let mut paths = Vec::new();
        find_paths(text.parse().unwrap(), &module, &mut paths);
        Self { name: name.into(), text: text.into(), module, paths }
    }

    pub fn is_in(&self, folder: &str) -> bool {
        self.name.starts_with(&format!("{folder}/"))
    }

    pub fn is_test(&self) -> bool {
        self.module.iter().any(|part| part == "tests" || part == "testing")
    }
}

/// Works on tokens, so that it skips comments and strings but looks inside macro calls.
fn find_paths(stream: TokenStream, module: &[String], found: &mut Vec<FullPath>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let words: Vec<String> = tokens.iter().map(word).collect();
    let is_child = |name: &str| words.windows(2).any(|pair| pair[0] == "mod" && pair[1] == name);
    for (index, token) in tokens.iter().enumerate() {
        let before = |distance| index.checked_sub(distance).map_or("", |at| words[at].as_str());
        let is_continued = words.get(index + 1).is_some_and(|next| next == ":");
        let is_first = before(1) != ":" || before(2) != ":";
        match token {
            TokenTree::Group(group) if before(2) == "mod" => {
                find_paths(group.stream(), &[module, &[before(1).to_owned()]].concat(), found);
            }
            TokenTree::Group(group) if is_first => find_paths(group.stream(), module, found),
            TokenTree::Ident(name) if is_first && is_continued => {
                let name = name.to_string();
                if name == "crate" || name == "super" || is_child(&name) {
                    read_path(&tokens[index..], module.to_vec(), found);
                }
            }
            _ => {}
        }
    }
}

/// Reads the path at the start of `tokens`. Braces, as in `a::{b, c}`, give several paths.
fn read_path(mut tokens: &[TokenTree], mut path: FullPath, found: &mut Vec<FullPath>) {
    loop {
        match tokens.first() {
            Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace => {
                let inner: Vec<TokenTree> = group.stream().into_iter().collect();
                for branch in inner.split(|token| word(token) == ",") {
                    if !branch.is_empty() {
                        read_path(branch, path.clone(), found);
                    }
                }
                return;
            }
            Some(TokenTree::Ident(name)) if name == "crate" => path.clear(),
            Some(TokenTree::Ident(name)) if name == "super" => _ = path.pop(),
            Some(TokenTree::Ident(name)) if name != "self" => path.push(name.to_string()),
            _ => break,
        }
        match tokens {
            [_, first, second, rest @ ..] if word(first) == ":" && word(second) == ":" => {
                tokens = rest
            }
            _ => break,
        }
    }
    found.push(path);
}

/// The text of a name or a punctuation mark. It is empty for any other token.
fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Ident(_) | TokenTree::Punct(_) => token.to_string(),
        _ => String::new(),
    }
}

#[test]
fn every_way_to_write_a_path_is_found() {
    let text = r#"
        use crate::games::maze::Maze;
        use crate::{store::{self, Id}, tui::*};
        use super::super::jet;
        // use crate::comment;
        fn run(app: crate::tui::App) { println!("crate::string {}", super::sounds::HIT); }
        mod tests { use super::super::super::hop::Hop; }
    "#;
    let paths = SourceFile::new("games/magic/text.rs", text).paths;
    let paths: Vec<_> = paths.iter().map(|path| path.join("::")).collect();
    let expected = [
        "games::maze::Maze",
        "store",
        "store::Id",
        "tui",
        "games::jet",
        "tui::App",
        "games::magic::sounds::HIT",
        "games::hop::Hop",
    ];
    assert_eq!(paths, expected);
}
