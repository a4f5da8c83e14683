//! A grid in LaTeX: the `sudoku` package's `|5| |3|.`, or a table's `5 & & 3 \\`.

use crate::model::grid::MIN_SIZE;

/// Commands whose argument is a cell's content.
const STYLES: [&str; 5] = ["textbf", "mathbf", "textit", "emph", "text"];

/// The rows on a line of LaTeX, which may be none.
pub fn rows(line: &str, is_within: bool) -> Option<Vec<String>> {
    let is_command = line.strip_prefix('\\').is_some_and(|name| name.starts_with(char::is_alphabetic));
    if !(is_command || is_within || line.contains("\\\\") || line.starts_with('|')) {
        return None;
    }
    let content = content(line.split('%').next().unwrap_or(line));
    let rows: Vec<Vec<&str>> = if content.ends_with("|.") {
        content.split_terminator("|.").map(|row| row.split('|').skip(1).collect()).collect()
    } else {
        content.lines().map(|row| row.split('&').collect()).collect()
    };
    // With no command in sight, only the package's own width tells its closing dot from a blank.
    let is_certain = is_command || is_within || content.contains('&');
    let is_row = |cells: &Vec<&str>| cells.len() == 9 || is_certain && cells.len() >= MIN_SIZE;
    match rows.iter().all(is_row) {
        true if !rows.is_empty() => Some(rows.iter().map(|cells| cells.join(",")).collect()),
        _ => (is_command || line.starts_with('%')).then(Vec::new),
    }
}

/// The line without commands, braces and spaces, and with a line break for each `\\`.
fn content(line: &str) -> String {
    let mut content = String::new();
    let mut symbols = line.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\\' if symbols.next_if_eq(&'\\').is_some() => content.push('\n'),
            '\\' => {
                let name: String = std::iter::from_fn(|| symbols.next_if(char::is_ascii_alphabetic)).collect();
                while !STYLES.contains(&name.as_str()) && symbols.next_if(|next| "{[".contains(*next)).is_some() {
                    symbols.find(|next| "}]".contains(*next));
                }
            }
            '{' | '}' | '$' | '~' | ' ' | '\t' => {}
            _ => content.push(symbol),
        }
    }
    content
}
