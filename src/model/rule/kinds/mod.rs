//! The kinds of rule that a puzzle can list, beside its rows, columns, boxes, diagonals and cages.

use super::Kind;

macro_rules! kinds {
    ($($file:ident,)*) => {
        $(mod $file;)*
        pub const ALL: &[&Kind] = &[$(&$file::KIND,)*];
    };
}

kinds! {
    anti_knight,
    region,
    thermo,
}
