//! wasm-pack asks this for its version, and then looks for the test runner beside it.

fn main() -> anyhow::Result<()> {
    wasm_bindgen_cli::wasm_bindgen::run_cli(std::env::args_os()).map(drop)
}
