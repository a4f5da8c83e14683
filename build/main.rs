//! The build script.

mod catalogue;
#[path = "../src/model/message/code.rs"]
mod code;
mod folder;
mod languages;
mod pattern;
mod translation;

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build");
    choose_layers();
    languages::compile();
}

/// The library has the engine with no feature at all, so only `page` on its own leaves it out.
fn choose_layers() {
    let has = |feature: &str| env::var_os(format!("CARGO_FEATURE_{feature}")).is_some();
    println!("cargo::rustc-check-cfg=cfg(has_engine)");
    println!("cargo::rustc-check-cfg=cfg(has_rules)");
    if !has("PAGE") && !has("WORKER") || has("RULES") || has("CLI") || has("BENCH") {
        println!("cargo::rustc-cfg=has_rules");
    }
    if !has("PAGE") || has("WORKER") || has("SCAN") || has("CLI") || has("BENCH") {
        println!("cargo::rustc-cfg=has_engine");
    }
}
