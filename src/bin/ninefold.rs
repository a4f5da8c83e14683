//! The `ninefold` command.

/// Explaining makes many small strings and lists, which this serves faster than the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ninefold::cli::main()
}
