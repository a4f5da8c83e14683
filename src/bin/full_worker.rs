//! The engine with listed rules, for a Web Worker.

mod worker;

fn main() {
    worker::main();
}
