//! Eight queens as an exact cover: `cargo run --example queens`.

use ninefold::cover::{OptionError, Problem};

const SIZE: usize = 8;

fn main() -> Result<(), OptionError> {
    // Every rank and file needs a queen. A diagonal may have one or none, so those are secondary.
    let mut problem = Problem::new(2 * SIZE, 4 * SIZE);
    for rank in 0..SIZE {
        for file in 0..SIZE {
            problem.add_option([rank, SIZE + file, 2 * SIZE + rank + file, 5 * SIZE + rank - file])?;
        }
    }
    let covers = problem.solve(usize::MAX, 10_000_000);
    println!("There are {} solutions. One is:", covers.solutions.len());
    for file in covers.solutions[0].iter().map(|square| square % SIZE) {
        println!("{}Q{}", ". ".repeat(file), " .".repeat(SIZE - 1 - file));
    }
    Ok(())
}
