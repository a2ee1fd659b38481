//! Rust to wasm, wasm to bindings, and everything to `dist/`.

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::setup::{self, WASM};
use crate::shell::{command, finish, target_dir};

pub fn run() -> Result<()> {
    setup::for_building()?;
    core("core", "playground")?;
    core("lean", "")?;
    finish(command("node xtask/bundle.mjs").arg(target_dir().join("packed")))
}

/// The playground's core is the lean one with more exports, so only its types are written.
fn core(name: &str, features: &str) -> Result<()> {
    // Each has a folder of its own, or they would overwrite each other and never be up to date.
    let folder = target_dir().join(name);
    let line = format!("cargo rustc --lib --crate-type cdylib --profile wasm --target {WASM}");
    finish(
        command(&line)
            .args(["--no-default-features", "--features", features, "--target-dir"])
            .arg(&folder),
    )?;
    Bindgen::new()
        .input_path(folder.join(WASM).join("wasm/gridwalk.wasm"))
        .out_name(name)
        .web(true)?
        .typescript(!features.is_empty())
        .generate("www/generated")?;
    crate::panics::strip(&format!("www/generated/{name}_bg.wasm"))
}
