//! What other programs' JSON says of a puzzle's kind, such as `"variant":"diagonal"`.

use super::json_keys;
use super::json_keys::is_listed;
use super::partial::Unread;
use super::value::Value;
use crate::model::grid::Layout;

/// Keys whose value names rules.
const NAMING_KEYS: &str = "variant variants variation constraint constraints";
/// Keys whose value may name or describe rules, or may be a mere remark.
const TELLING_KEYS: &str = "type kind mode style genre rule rules ruleset instructions";
const PROSE_KEYS: &str = "rule rules ruleset instructions";
const NESTING_KEYS: &str = "meta metadata";
const PLAIN_NAMES: &str = "classic standard normal regular plain vanilla default none";
const DIAGONAL_NAMES: &str = "diagonal diagonals x";

/// Whether the entry says something of the rules.
pub fn tells(key: &str, value: &Value) -> bool {
    is_listed(key, NAMING_KEYS) || is_listed(key, TELLING_KEYS) || is_listed(key, NESTING_KEYS) || is_switch(key, value)
}

/// Whether it is read here, where anything else that is not a remark is refused.
pub fn is_understood(key: &str, value: &Value) -> bool {
    let is_names = !value.items().is_empty() && value.items().iter().all(|item| !item.text().is_empty());
    is_listed(key, NAMING_KEYS) && is_names || is_switch(key, value) && is_listed(&bare(key), DIAGONAL_NAMES)
}

/// A rule by its own name, turned on. A 1 is as often a count, so it needs a name that only a rule has.
fn is_switch(key: &str, value: &Value) -> bool {
    match value {
        Value::Bool(is_on) => *is_on,
        Value::Integer(1) => ["diag", "anti", "consecutive"].iter().any(|part| key.to_ascii_lowercase().contains(part)),
        _ => is_listed(value.text(), "true yes"),
    }
}

/// `X-Sudoku` and `sudoku_x` are both `x`.
fn bare(name: &str) -> String {
    name.to_ascii_lowercase().replace("sudoku", "").replace([' ', '-', '_'], "")
}

/// The rules text, if it has one.
pub fn prose(object: &Value) -> &str {
    let nested = NESTING_KEYS.split(' ').flat_map(|key| object.get(key).entries());
    let mut entries = object.entries().iter().chain(nested);
    entries.find(|(key, _)| is_listed(key, PROSE_KEYS)).map_or("", |(_, value)| value.text())
}

/// Adds the rules that it knows to the layout, and notes the rest.
pub fn read(object: &Value, layout: &mut Layout, unread: &mut Unread) {
    for (key, value) in object.entries() {
        if is_listed(key, NESTING_KEYS) {
            read(value, layout, unread);
        } else if is_listed(key, NAMING_KEYS) || is_listed(key, TELLING_KEYS) {
            let names = value.items().iter().map(Value::text).chain(value.text().split([',', '+']));
            for name in names {
                match take_name(name, layout) {
                    true => {}
                    false if is_listed(key, NAMING_KEYS) => unread.add_rule(name.trim()),
                    false => unread.has_text = true,
                }
            }
        } else if is_switch(key, value) && !json_keys::is_known(key) && !take_name(key, layout) {
            unread.add_rule(key);
        }
    }
}

/// Tells whether the layout now has the rule of this name.
fn take_name(name: &str, layout: &mut Layout) -> bool {
    match bare(name).as_str() {
        name if is_listed(name, DIAGONAL_NAMES) => {
            if layout.diagonals == [false; 2] {
                layout.diagonals = [true; 2];
            }
            true
        }
        "jigsaw" | "irregular" => layout.regions.is_some(),
        "killer" => !layout.cages.is_empty(),
        name => name.is_empty() || is_listed(name, PLAIN_NAMES) || name == format!("{0}x{0}", layout.size),
    }
}
