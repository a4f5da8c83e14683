//! The kinds of rule that a puzzle can list, beside its rows, columns, boxes, diagonals and cages.

use super::RuleKind;

/// The programs that a classic first visit downloads are built without them, and without all that this guards.
pub const ARE_BUILT_IN: bool = cfg!(has_rules);

macro_rules! kinds {
    ($($file:ident,)*) => {
        $(mod $file;)*
        pub const ALL: &[&RuleKind] = if ARE_BUILT_IN { &[$(&$file::KIND,)*] } else { &[] };
    };
}

kinds! {
    anti_king,
    anti_knight,
    arrow,
    between,
    clone,
    difference,
    digits,
    disjoint,
    entropic,
    greater,
    index,
    less,
    lockout,
    negative,
    palindrome,
    quadruple,
    ratio,
    region,
    region_sum,
    renban,
    sandwich,
    skyscraper,
    sum,
    thermo,
    whisper,
    x_sum,
    zipper,
}
