//! The `ninefold` command.
