//! The `ninefold` command.

/// Explaining makes many small strings and lists, and this takes a tenth off its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ninefold::cli::main()
}
