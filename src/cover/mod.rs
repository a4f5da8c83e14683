//! Algorithm X on any exact cover problem.
