//! The benchmarks: a command natively, and a function for `scripts/bench` to call in wasm.

#[cfg(not(target_family = "wasm"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut arguments, start) = (std::env::args().skip(1), std::time::Instant::now());
    let name = arguments.next().unwrap_or_else(|| "all".into());
    let file = arguments.next().map(std::fs::read).transpose()?.unwrap_or_default();
    println!("{}", ninefold::bench::run(&name, &file, &|| start.elapsed().as_secs_f64() * 1000.0)?);
    Ok(())
}

#[cfg(target_family = "wasm")]
fn main() {}

#[cfg(target_family = "wasm")]
mod exported {
    use wasm_bindgen::prelude::{JsError, wasm_bindgen};

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance)]
        fn now() -> f64;
    }

    #[wasm_bindgen]
    pub fn run(name: &str, file: &[u8]) -> Result<String, JsError> {
        let report = ninefold::bench::run(name, file, &now).map_err(|error| JsError::new(&error.to_string()))?;
        Ok(format!("{report}\nmemory: {} MB", std::arch::wasm32::memory_size::<0>().div_ceil(16)))
    }
}
