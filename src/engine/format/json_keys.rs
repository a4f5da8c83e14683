//! What the keys of a JSON puzzle can be.

pub const KEYS: &str = "regions diagonals cages symbols entries allowed struck notes partial drawings";

/// Keys that describe a puzzle, and cannot be rules.
const DESCRIPTIONS: &str = "title name comment comments description author source url date created id _id uid \
    size solution solutions solved answer verdict difficulty level grade rating seed clues tags version licence \
    license meta metadata note $schema";

pub fn is_listed(key: &str, keys: &str) -> bool {
    keys.split(' ').any(|listed| listed.eq_ignore_ascii_case(key))
}

pub fn is_description(key: &str) -> bool {
    is_listed(key, DESCRIPTIONS)
}

pub fn is_rule(key: &str) -> bool {
    matches!(key, "regions" | "diagonals" | "cages")
}

pub fn is_known(key: &str) -> bool {
    KEYS.split(' ').any(|known| known == key) || is_description(key)
}
