//! wasm-bindgen's test runner. Built here instead of installed, it matches the locked version and
//! shares most of its dependencies with `site`.

fn main() -> anyhow::Result<()> {
    wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(std::env::args_os())
}
