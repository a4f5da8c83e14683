//! Files and links.
