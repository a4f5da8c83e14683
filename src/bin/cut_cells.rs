//! `cut_cells FILE DIGITS` writes a labelled photo's cells, for the training script.

use std::io::Write;

fn main() -> std::io::Result<()> {
    let [file, digits] = [1, 2].map(|at| std::env::args().nth(at).unwrap_or_default());
    std::io::stdout().write_all(&ninefold::scan::cutting::labelled_cells(file.as_ref(), &digits))
}
