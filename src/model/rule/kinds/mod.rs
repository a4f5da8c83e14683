//! The kinds of rule that a puzzle can list, beside its rows, columns, boxes, diagonals and cages.

use super::RuleKind;

macro_rules! kinds {
    ($($file:ident,)*) => {
        $(mod $file;)*
        pub const ALL: &[&RuleKind] = &[$(&$file::KIND,)*];
    };
}

kinds! {
    anti_knight,
    region,
    renban,
    thermo,
}
