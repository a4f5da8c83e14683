//! Words are in the catalogue and not in the source, and the catalogue has none to spare.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// What these are given is for programmers.
const FOR_PROGRAMMERS: [&str; 7] = ["assert", "assert_eq", "debug_assert", "expect", "panic", "unreachable", "custom"];

/// Where a phrase may stand in the source: the start of a path, and the start of the literal.
const EXCEPTIONS: &[(&str, &str)] = &[
    // Tools for programmers, and the errors of a library that knows nothing of Sudoku.
    ("src/bench/", ""),
    ("src/bin/bench.rs", ""),
    ("src/scan/sample.rs", ""),
    ("src/engine/cover/mod.rs", ""),
    ("src/model/", "out of range"),
    ("src/model/grid/digit.rs", "a digit is"),
    // CSS selectors.
    ("src/page/platform/", "button, a,"),
    // The command's help.
    ("src/cli/arguments.rs", "\\"),
    // Parts of a file format: sentences that are read back, and lists of keys.
    ("src/engine/format/ruleset.rs", ""),
    ("src/engine/format/partial.rs", "the rule “"),
    ("src/engine/format/value.rs", "recursion limit"),
    ("src/engine/format/fpuzzles/keys.rs", "thermometer palindrome"),
    ("src/engine/format/fpuzzles/mod.rs", "size grid"),
    ("src/engine/format/fpuzzles/rules.rs", "arrow difference"),
    ("src/engine/format/sudokumaker.rs", "diagonal outside"),
    ("src/model/recipe.rs", "diagonal jigsaw"),
    ("src/engine/format/json_keys.rs", ""),
    ("src/engine/format/matrices.rs", "givens puzzle"),
    ("src/engine/format/variant.rs", ""),
    ("src/page/store/backup.rs", "Ninefold backup"),
];

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() { files.extend(files_under(&path)) } else { files.push(path) }
    }
    files
}

/// Each source file that is built into the product, with its tokens.
fn product() -> Vec<(String, Vec<TokenTree>)> {
    let is_for_tests =
        |path: &str| ["tests.rs", "/tests/", "/testing", "restock.rs"].iter().any(|it| path.contains(it));
    let mut sources = Vec::new();
    for file in files_under(Path::new("src")) {
        let path = file.to_string_lossy().replace('\\', "/");
        if path.ends_with(".rs") && !is_for_tests(&path) {
            let mut tokens = Vec::new();
            flatten(fs::read_to_string(file).unwrap().parse().unwrap(), &mut tokens);
            sources.push((path, tokens));
        }
    }
    sources
}

/// Leaves out attributes, and so documentation; items for tests; and what is for programmers.
fn flatten(stream: TokenStream, flat: &mut Vec<TokenTree>) {
    let mut tokens = stream.into_iter();
    let mut latest = String::new();
    while let Some(token) = tokens.next() {
        match &token {
            TokenTree::Group(group) if latest == "#" => {
                if group.stream().to_string().replace(' ', "") == "cfg(test)" {
                    tokens.find(ends_item);
                } else if group.stream().to_string().starts_with("prop_or") {
                    // A component's default is code.
                    flatten(group.stream(), flat);
                }
                latest.clear();
            }
            TokenTree::Group(_) if FOR_PROGRAMMERS.contains(&latest.as_str()) => latest.clear(),
            TokenTree::Group(group) => flatten(group.stream(), flat),
            TokenTree::Punct(mark) if mark.as_char() == '!' => {}
            _ => {
                latest = token.to_string();
                flat.push(token);
            }
        }
    }
}

fn ends_item(token: &TokenTree) -> bool {
    match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        TokenTree::Punct(mark) => mark.as_char() == ';',
        _ => false,
    }
}

/// Three words in a row, or a capitalised one with more after it. Less could be markup or CSS classes, and is left to
/// the tests in the pseudo-language.
fn is_phrase(text: &str) -> bool {
    let is_word = |word: &str| {
        let letters = word.trim_end_matches(['.', ',', ':', '?', '!']);
        !letters.is_empty() && letters.chars().all(|letter| letter.is_ascii_alphabetic())
    };
    let words: Vec<&str> = text.split(' ').collect();
    let starts_sentence = words.len() > 1 && is_word(words[0]) && text.starts_with(char::is_uppercase);
    starts_sentence || words.windows(3).any(|run| run.iter().all(|word| is_word(word)))
}

#[test]
fn no_phrase_is_left_in_the_source() {
    let mut phrases = Vec::new();
    for (path, tokens) in product() {
        for token in tokens.iter().filter(|token| matches!(token, TokenTree::Literal(_))) {
            let literal = token.to_string();
            let text = literal.split_once('"').map_or("", |(_, text)| text.trim_end_matches(['"', '#']));
            let is_excepted = EXCEPTIONS.iter().any(|(file, start)| path.starts_with(file) && text.starts_with(start));
            if is_phrase(text) && !is_excepted {
                phrases.push(format!("{path}: {literal}"));
            }
        }
    }
    assert!(phrases.is_empty(), "these belong in static/locales/en:\n{}", phrases.join("\n"));
}

#[test]
fn every_message_is_used() {
    let mut called = HashSet::new();
    for (_, tokens) in product() {
        let words: Vec<String> = tokens.iter().map(TokenTree::to_string).collect();
        for path in words.windows(4).filter(|path| path[..3] == ["msg", ":", ":"]) {
            called.insert(path[3].replace('_', "-"));
        }
    }
    let mut ids = Vec::new();
    for file in files_under(Path::new("static/locales/en")) {
        let catalogue = fs::read_to_string(file).unwrap();
        let openings = catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic));
        ids.extend(openings.filter_map(|line| Some(line.split_once('=')?.0.trim().to_owned())));
    }
    assert!(ids.iter().any(|id| id == "list-and"), "the catalogue was not read");
    let script = fs::read_to_string("static/code/start.js").unwrap();
    ids.retain(|id| !called.contains(id) && !script.contains(&format!("\"{id}\"")));
    assert!(ids.is_empty(), "nothing says {ids:?}");
}
