//! All that the worker does.
