//! Makes a hard puzzle and tells its way to the solution: `cargo run --example explain`.

use ninefold::{Explainer, Generator, Position};

fn main() -> Result<(), ninefold::Error> {
    let position = Position::from(Generator::new().grade("hard".parse()?).generate(1)?);
    print!("{}", ninefold::write(&position, "grid".parse()?)?);
    for step in Explainer::new().path(&position).steps {
        println!("{:.1} {}: {}", step.rating(), step.technique(), step.text());
    }
    Ok(())
}
