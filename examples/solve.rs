//! Solves the puzzle line that it is given, or else one of its own: `cargo run --example solve`.

use ninefold::{Puzzle, Verdict};

const PUZZLE: &str = "1...5.2..4......39..71.6....2..15.4....8.9....8.64..5....2.15..51......3..2.7...6";

fn main() -> Result<(), ninefold::ParseError> {
    let puzzle: Puzzle = std::env::args().nth(1).as_deref().unwrap_or(PUZZLE).parse()?;
    match ninefold::solve(&puzzle) {
        Verdict::Unique(solution) => println!("{solution}"),
        Verdict::Multiple(solution) => println!("{solution} is one of several"),
        Verdict::None => println!("There is no solution."),
        Verdict::Unknown => println!("The search gave up."),
    }
    Ok(())
}
