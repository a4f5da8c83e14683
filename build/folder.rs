//! Reads one language's folder of Fluent files.

use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser;

pub fn listing(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("the catalogue's folder is there");
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.expect("the folder can be listed").path()).collect();
    paths.sort();
    paths
}

/// Shows `take` each message's id and pattern. It gives what could not be read or taken, each with its place.
pub fn read(folder: &Path, mut take: impl FnMut(&str, &Pattern<&str>) -> Result<(), String>) -> Vec<String> {
    let mut faults = Vec::new();
    for file in listing(folder).into_iter().filter(|file| file.extension().is_some_and(|it| it == "ftl")) {
        let mut report = |place: &str, fault: String| faults.push(format!("{}: {place}: {fault}", file.display()));
        let text = fs::read_to_string(&file).unwrap_or_else(|error| {
            report("the file", error.to_string());
            String::new()
        });
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let resource = parser::parse_runtime(text.as_str()).unwrap_or_else(|(resource, errors)| {
            for error in errors {
                let line = text.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count() + 1;
                report(&format!("line {line}"), error.to_string());
            }
            resource
        });
        for entry in &resource.body {
            match entry {
                Entry::Message(message) => {
                    let pattern = message.value.as_ref().filter(|_| message.attributes.is_empty());
                    let taken =
                        pattern.ok_or("attributes are not supported".into()).and_then(|it| take(message.id.name, it));
                    taken.unwrap_or_else(|fault| report(message.id.name, fault));
                }
                Entry::Term(term) => report(term.id.name, "terms are not supported".into()),
                _ => {}
            }
        }
    }
    faults
}
