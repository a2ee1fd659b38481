//! Rust to wasm, wasm to bindings, and everything to `dist/`.

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::setup::{self, WASM};
use crate::shell::{run as shell, target_dir};

pub fn run() -> Result<()> {
    setup::for_building()?;
    shell(&format!(
        "cargo rustc --lib --crate-type cdylib --no-default-features --profile wasm --target {WASM}"
    ))?;
    Bindgen::new()
        .input_path(target_dir().join(WASM).join("wasm/gridwalk.wasm"))
        .out_name("core")
        .web(true)?
        .typescript(true)
        .generate("www/generated")?;
    crate::panics::strip("www/generated/core_bg.wasm")?;
    shell("node xtask/bundle.mjs")
}
